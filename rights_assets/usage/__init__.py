"""Platform statements, matched against the grants and set beside the desk's own log."""
