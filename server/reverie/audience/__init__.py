"""What a room's audience does: polls, standings, the queue for a seat, and chat. All beside the log."""
