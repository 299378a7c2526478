"""The generated corpus: titles with planted facts, their extracts, and a key computed from those facts."""
