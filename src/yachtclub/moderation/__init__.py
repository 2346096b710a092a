"""Reports, and what admins see and do."""
