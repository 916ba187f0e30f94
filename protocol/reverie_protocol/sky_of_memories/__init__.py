"""Sky of Memories on the wire: its options, action, view and events."""
