"""Routes, pages, the socket, sign-in and guards."""
