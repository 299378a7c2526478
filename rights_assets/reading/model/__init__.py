"""The optional model: the only code that opens a connection, and the checks on what comes back."""
