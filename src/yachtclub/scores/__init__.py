"""What finished games add up to: leaderboards, ratings, stats and cards."""
