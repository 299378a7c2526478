"""Limits set well above what any desk brings. Beyond them the watch refuses at once and says which."""

MB = 1024 * 1024

TABLE_ROWS = 20_000_000
TABLE_BYTES = 2048 * MB
UNPACKED_XLSX_BYTES = 2048 * MB
EXTRACT_BYTES = 2 * MB
CONTRACT_BYTES = 200 * MB
UNPACKED_DOCX_BYTES = 200 * MB
CONTRACT_PAGES = 2_000
CLAUSE_CHARACTERS = 50_000
