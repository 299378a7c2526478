"""Rules for time limits, such as "not less than 90 days before expiry"."""
