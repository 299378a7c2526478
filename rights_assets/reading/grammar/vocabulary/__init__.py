"""The words that the grammar knows, as data: each kind of token, and the phrases that are of that kind.

A phrase under `INFLECTED` also stands for its first word's forms in -s, -ed and -ing, unless another kind lists one.
"""
