"""What is free to sell, and what has been sold twice.

A grant's answer becomes a `Holding`, and a holding makes `Claim`s on some rights for some days. `avails.py` and
`conflicts.py` work on the claims of one title at a time.
"""
