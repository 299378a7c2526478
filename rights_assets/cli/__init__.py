"""The rights command."""
