class Failure(Exception):
    """Something could not be measured. A missed target is a result, and never this."""
