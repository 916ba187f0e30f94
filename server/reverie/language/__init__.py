"""Word forms: finds the names of cards in a story, however they are inflected or mistyped."""
