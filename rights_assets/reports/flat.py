"""The old name of `plain_text`."""

from rights_assets.reports.plain_text import as_text, inert, printable, rows_of

__all__ = ["as_text", "inert", "printable", "rows_of"]
