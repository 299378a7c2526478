"""Instruments in prose: what each does and on what day, or why a person must read it."""
