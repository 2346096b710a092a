"""What `deploy/install` runs. It needs only the standard library."""
