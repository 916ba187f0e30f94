"""What travels between a Reverie server and its clients."""
