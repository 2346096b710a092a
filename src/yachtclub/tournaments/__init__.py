"""Tournaments: everyone plays one deal at once, a round at a time, against one clock."""
