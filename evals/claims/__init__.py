"""An audit of our own accuracy figures: five checks on the evidence behind each, and a verdict."""
