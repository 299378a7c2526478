"""Searching the whole text of the agreements, and asking a model about what is found."""
