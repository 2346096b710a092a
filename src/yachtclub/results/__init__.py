"""What a player is shown of their finished games."""
