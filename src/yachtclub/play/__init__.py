"""Games in progress: sealed and stored games, matchmaking, rooms, clocks and live sockets."""
