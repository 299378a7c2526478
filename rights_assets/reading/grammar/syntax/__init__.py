"""The rules that rewrite words and figures into references to dates, lengths of term and time limits."""
