"""Rights Watch: renewal windows and use after the term, from a licensor's own files."""
