"""Starting a book: from a template, or from the desk's own tracker with what was found in it."""

import csv
import io
from collections.abc import Mapping
from pathlib import Path

import tomlkit

from rights_assets import limits
from rights_assets.book.columns import IGNORE, LAYOUTS, TRACKER
from rights_assets.book.folder import table_files
from rights_assets.book.layout import header_key
from rights_assets.book.settings import SETTINGS_FILE, load_settings
from rights_assets.book.sheets import SUFFIXES
from rights_assets.book.text import read_bytes, read_text
from rights_assets.book.tracker_survey import TrackerSurvey, survey_tracker
from rights_assets.errors import Unusable
from rights_assets.files import write_whole

SETTINGS = """\
# Every setting is optional. Remove the # before one to use it.

# A row with no clause and no contract: "refer" has a person read it, and "none" means that it has no renewal.
# blank_clause = "none"

# Most terms include their last day, so a play on that day is not use after the term.
last_day_licensed = true

# How to read 03/04/2027 where no other date in the file settles it: "dmy" or "mdy".
# date_order = "dmy"

# The day to answer for, in place of today.
# as_of = 2026-10-01

# The first quarter to run, and the last.
# first_quarter = "2026-Q1"
# last_quarter = "2026-Q4"

# How many days ahead to flag a deadline that has no opening date.
# lead_days = 180

# Days that are not business days: a country code, or a list such as [2026-12-25, 2027-01-01].
# holidays = "GB-ENG"

# Your header on the left; on the right, the watch's column or "ignore".
[columns]
"""

EXAMPLE = {
    "licence_id": "EXAMPLE-1",
    "direction": "OUT",
    "status": "EXECUTED",
    "title": "An invented title: replace this row",
    "season": "",
    "licensee": "Example Broadcasting",
    "territory": "Japan",
    "media": "SVOD",
    "language": "All",
    "exclusive": "yes",
    "value": "25000.00",
    "currency": "USD",
    "delivery_date": "",
    "commencement_date": "2025-07-01",
    "expiration_date": "2030-06-30",
    "clause": "Licensee may renew this Licence for one further term of 24 months by written notice given not less than "
    "6 months nor more than 12 months before the Expiration Date.",
    **dict.fromkeys(("term", "runs", "holdback", "mg_deadline", "sell_off_until", "contract_file"), ""),
    "feed_coverage": "INCOMPLETE",
    **dict.fromkeys(("abstracted_on", "owner", "notes", "contact"), ""),
}
EMPTY_TABLES = {
    "instruments": "instrument_id licence_id kind dated recorded_on field new_date supersedes text title territory",
    "activity": "licence_id date description title season territory",
}


def start_book(folder: Path) -> None:
    tracker = _csv(list(EXAMPLE), list(EXAMPLE.values()))
    write_book(folder, SETTINGS + '# "Deal Ref" = "licence_id"\n', {"tracker.csv": tracker})


def start_book_from(folder: Path, source: Path, *, in_place: bool) -> TrackerSurvey:
    """Point the book at `source`, or copy that in byte for byte, and save what was found in it."""
    suffix = {".txt": ".tsv", ".xlsm": ".xlsx"}.get(source.suffix.lower(), source.suffix.lower())
    if suffix not in SUFFIXES:
        raise Unusable(f"{source.name} is not a .csv, .tsv or .xlsx file; save it as one of those")
    data = read_bytes(source, limits.TABLE_BYTES)
    findings = survey_tracker(data, source.name)
    choices: dict[str, object] = {"tracker": path_from(folder, source)} if in_place else {}
    # Where every tab is read none is listed, so that a tab added for a new region is read too.
    if findings.sheets and findings.unread_tabs:
        choices["sheets"] = findings.sheets
    if findings.instrument_sheets:
        choices["instrument_sheets"] = findings.instrument_sheets
    if in_place and (contracts := _contracts_beside(source)):
        choices["contracts"] = path_from(folder, contracts)
        findings.remarks.append(
            f"Agreements and letters in {contracts} are read, each for the deal whose id begins its name."
        )
    if in_place and source.parent.resolve() != folder.resolve():
        strays = (path for layout in LAYOUTS[1:] for path in table_files(source.parent, layout))
        findings.remarks.extend(f"{path} is not read where it is; move it into {folder}." for path in strays)
    if in_place and (folder / SETTINGS_FILE).exists():
        settled = _add_to_settings(folder, choices)
        findings.questions = [each for each in findings.questions if not any(f"{name} =" in each for name in settled)]
        findings.remarks.append(f"{SETTINGS_FILE} was there already. Its settings are kept, and only new ones added.")
        return findings
    questions = "".join(f"# To settle: {' '.join(question.split())}\n" for question in findings.questions)
    parts = tomlkit.dumps(choices), questions, SETTINGS + "".join(map(_setting, findings.columns.items()))
    write_book(folder, "\n".join(filter(None, parts)), {} if in_place else {f"tracker{suffix}": data})
    return findings


def _add_to_settings(folder: Path, choices: Mapping[str, object]) -> set[str]:
    """Returns the names of the settings that were there."""
    kept, text = load_settings(folder), read_text(folder / SETTINGS_FILE, limits.SETTINGS_BYTES)
    if kept.tracker not in (None, "", choices["tracker"]):
        raise Unusable(f"{folder} already reads {kept.tracker}; choose a new folder, as nothing is overwritten")
    new = {name: value for name, value in choices.items() if name not in kept.model_fields_set}
    write_whole(folder / SETTINGS_FILE, (tomlkit.dumps(new) + text.rstrip() + "\n").encode())
    return kept.model_fields_set


def path_from(folder: Path, path: Path) -> str:
    """As a setting names a file: from the book's folder if it is inside, so that the two can move together."""
    path, folder = path.parent.resolve() / path.name, folder.resolve()
    return (path.relative_to(folder) if path.is_relative_to(folder) else path).as_posix()


def _contracts_beside(tracker: Path) -> Path | None:
    folders = (path for path in sorted(tracker.parent.iterdir()) if path.is_dir())
    return next((path for path in folders if path.name.lower().endswith(("contracts", "agreements"))), None)


def _setting(mapping: tuple[str, str]) -> str:
    header, column = mapping
    line = f'{tomlkit.string(header).as_string()} = "{column or IGNORE}"\n'
    # [columns] speaks for every table, so a header that another table reads differently is left to be found again.
    key = header_key(header)
    shared = key in TRACKER.vague_meanings or any(len(layout.meanings.get(key, ())) > 1 for layout in LAYOUTS)
    return "" if header == column else line if column and not shared else f"# {line}"


def _csv(*rows: list[str]) -> bytes:
    out = io.StringIO()
    csv.writer(out).writerows(rows)
    return out.getvalue().encode("utf-8-sig")


def write_book(folder: Path, settings: str, trackers: Mapping[str, bytes]) -> None:
    """A book that has its own tracker also gets empty tables to fill in. Nothing is overwritten."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        needed = [*(table_files(folder, TRACKER) if trackers else ()), folder / SETTINGS_FILE]
        if taken := [path for path in needed if path.exists()]:
            raise Unusable(f"{folder} already has {taken[0].name}; choose a new folder, as nothing is overwritten")
        for name, content in trackers.items():
            (folder / name).write_bytes(content)
        (folder / SETTINGS_FILE).write_text(settings, encoding="utf-8")
        for layout in LAYOUTS if trackers else ():
            if layout.name in EMPTY_TABLES and not table_files(folder, layout):
                (folder / f"{layout.name}.csv").write_bytes(_csv(EMPTY_TABLES[layout.name].split()))
    except OSError as error:
        raise Unusable(f"{folder} cannot be written: {error.strerror}") from error
