"""Reading a stream's chat. Another service is one more file like `twitch.py`."""
