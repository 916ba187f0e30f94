"""Turns the files that people upload into small, upright, square JPEGs that hold nothing but pixels."""
