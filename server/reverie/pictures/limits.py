"""What an upload may be, and what it becomes."""

MAX_UPLOAD_BYTES = 15_000_000
MAX_PIXELS = 50_000_000
MAX_SIDE_PX = 900
MEDIA_TYPE = "image/jpeg"
