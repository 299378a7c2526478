"""The floors, the model arms and the scorer."""
