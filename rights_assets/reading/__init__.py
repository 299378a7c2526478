"""Prose to typed facts, with the words that they came from."""
