"""Participants, seats, host controls and presence, around any game that keeps the contract."""
