"""Players and their records: accounts, friends, ratings, leaderboards, stats and history."""
