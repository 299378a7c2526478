"""Packs that any verifier must accept or refuse. Nothing here imports the product."""
