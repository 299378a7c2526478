"""Rules for references to a date: the register's four, anniversaries of them, printed dates and pronouns."""
