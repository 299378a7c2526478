"""Rules that settle words with two senses, before any date or time limit is read."""
