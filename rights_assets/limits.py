"""Limits set well above what any desk brings. Beyond them the watch refuses at once and says which."""

MB = 1024 * 1024

TABLE_ROWS = 20_000_000
TABLE_BYTES = 2048 * MB
SHEET_CELLS = 60_000_000
EMPTY_SHEET_CELLS = 3_000_000  # a tab may span this many cells, and ten more for each that is filled
ROW_LINES = 2_000
SETTINGS_BYTES = 20 * MB
UNPACKED_XLSX_BYTES = 2048 * MB
EXTRACT_BYTES = 2 * MB
CONTRACT_BYTES = 200 * MB
UNPACKED_DOCX_BYTES = 200 * MB
CONTRACT_PAGES = 2_000
CONTRACT_CHARACTERS = 10_000_000
CONTRACT_SECONDS = 180  # for each file, and as much again for each MB, since a scan needs OCR
OCR_PAGE_SECONDS = 120
CLAUSE_CHARACTERS = 50_000
PACK_BYTES = 2048 * MB
