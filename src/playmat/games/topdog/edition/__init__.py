"""Top Dog's boards, decks and questions: reading, checking and writing them."""
