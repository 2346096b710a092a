"""An account's whole life: making one by a nickname, renaming, banning, deleting and exporting."""
