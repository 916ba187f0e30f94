"""The games. Everything here is pure: no I/O, no clock and no global randomness."""
