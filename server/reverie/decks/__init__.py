"""Decks: the built-in ones as data, and keeping any deck under the hash of its contents."""
