"""The steps from a book to its stored answers, as plain functions. Dagster, the commands and the page all run these."""
