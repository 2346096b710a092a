"""Players' names and challenges' titles: what is a valid one, and which are refused."""
