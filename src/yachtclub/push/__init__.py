"""Web Push. A push is a row that is written with its event, and is worded and sent afterwards."""
