"""A finished game is analysed once, into a summary for each seat, which is stored with it."""
