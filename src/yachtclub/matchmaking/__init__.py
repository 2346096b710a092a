"""The two ways to a match without a room: the queue and the rematch."""
