"""Games that are played in the database."""
