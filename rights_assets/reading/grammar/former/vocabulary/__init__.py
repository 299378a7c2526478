"""The words that the grammar knows, as data: each kind of token, and the phrases that are of that kind."""
