"""HTTP routes, sockets, and sending each change to everyone who should see it."""
