"""Sealing and verifying a quarter."""
