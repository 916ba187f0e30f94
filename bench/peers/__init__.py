"""The servers that Reverie is compared with. Each room sends what a move asks for, and stores nothing."""
