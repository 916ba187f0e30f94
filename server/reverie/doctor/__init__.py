"""Whether `reverie serve` would work, found out without changing anything."""
