"""The desk's files to records and problems, each with its file and row."""
