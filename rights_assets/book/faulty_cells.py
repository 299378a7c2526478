"""Cells that cannot be taken at their word: a spreadsheet's errors, and text that is struck out or invisible.

The workbook reader marks the last two in the manner of the first, so that no reader takes one for a date or a name.
"""

import re

STRUCK = "#STRUCK OUT: "
INVISIBLE = "#INVISIBLE: "
UNCALCULATED = "#FORMULA with no saved value"
ERROR = re.compile(
    r"#(?:N/A|NAME\?|(?:REF|VALUE|DIV/0|NUM|NULL|SPILL|CALC|FIELD|ERROR|WERT|BEZUG|VALEUR)!|NV|GETTING_DATA|##+)\s*"
)


def fault_in(cell: str) -> str:
    """What is wrong with a cell, worded to follow its header, or ""."""
    if cell.startswith(STRUCK):
        return "is struck out; delete it, or remove the line through it"
    if cell.startswith(INVISIBLE):
        return "holds text that its formatting hides; delete it, or make it visible"
    if cell == UNCALCULATED:
        return "is a formula with no saved value, as the workbook was never calculated; open it in Excel and save it"
    return f"holds the spreadsheet error {cell.strip()}" if ERROR.fullmatch(cell) else ""


def words_in(cell: str) -> str:
    """The cell less any mark. An error has no words."""
    if not cell.startswith("#"):
        return cell
    return "" if cell == UNCALCULATED or ERROR.fullmatch(cell) else cell.removeprefix(STRUCK).removeprefix(INVISIBLE)
