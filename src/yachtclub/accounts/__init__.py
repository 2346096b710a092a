"""What reaches all of an account: renaming, banning, deleting and exporting it."""
