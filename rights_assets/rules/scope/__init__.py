"""The one vocabulary of titles, parties, seasons, territories, media and languages. Start at `vocabulary.py`."""
