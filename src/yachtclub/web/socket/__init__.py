"""The socket at /ws, and its read-only form at /ws/read."""
