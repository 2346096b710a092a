"""The same dice for everyone: the daily game, challenges, attempts and standings."""
