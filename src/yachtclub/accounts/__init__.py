"""What reaches all of an account: making one by a nickname, renaming, banning, deleting and exporting it."""
