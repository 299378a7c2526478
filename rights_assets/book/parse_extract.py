"""One extract, which is one title at one run, as records."""

import re
from collections.abc import Callable
from datetime import date
from functools import partial
from typing import TypeVar

from rights_assets.book import sections
from rights_assets.book.dates import DateOrder
from rights_assets.book.extract_prose import (
    BULLET,
    MISSING,
    action_items,
    clause_text,
    date_value,
    leading_date,
    says_nothing,
    without_remark,
)
from rights_assets.book.layout import header_key
from rights_assets.book.money import TypedAmount, parse_money
from rights_assets.book.records import Aside, Book, ExtractSection, Problem, ProseInstrument
from rights_assets.book.sections import NumberedLine, WrittenSection, labelled_lines, split_sections
from rights_assets.book.text import shown, squeeze
from rights_assets.book.tracker import parse_coverage
from rights_assets.rules.quarter import Quarter
from rights_assets.rules.records import Entry, Licence

Value = TypeVar("Value")

COVERAGE = "Feed coverage for this title"


class Extract:
    def __init__(self, file: str, text: str, licence_id: str, order: DateOrder | None) -> None:
        self.file, self.licence_id, self.order = file, licence_id, order
        self.sections = split_sections(text)
        self.named = {section.heading: section for section in reversed(self.sections)}  # the first of each
        self.problems: list[Problem] = []

    def add_to(self, book: Book, quarter: Quarter | None) -> None:
        """With no quarter, its actions and entries are left out: the next run would carry them as that quarter's."""
        self._check_sections()
        licence_id, file = self.licence_id, self.file
        book.licences.append(self._licence())
        book.asides.append(Aside(licence_id, self._text(sections.NOTES), self._text(sections.CONTACT)))
        book.extract_sections += (ExtractSection(licence_id, s.heading, s.text, file, s.row) for s in self.sections)
        book.rows_read += 1
        if quarter:
            actions = action_items(self._lines(sections.ACTIONS))
            book.prose_instruments += (
                ProseInstrument(licence_id, text, listed_in=str(quarter), file=file, row=row) for row, text in actions
            )
            entries, refused = self._entries(str(quarter))
            book.activity += entries
            book.rows_read += len(actions) + len(entries) + refused
            book.rows_refused += refused
        book.problems += self.problems

    def _text(self, heading: str) -> str:
        return self.named[heading].text if heading in self.named else ""

    def _report(self, row: int, cause: str, column: str = "", *, blocks: bool = True) -> None:
        self.problems.append(Problem(self.file, cause, "", row, column, self.licence_id, blocks))

    def _lines(self, heading: str) -> list[NumberedLine]:
        return self.named[heading].lines if heading in self.named else []

    def _check_sections(self) -> None:
        for heading in sections.HEADINGS:
            if heading not in self.named:
                self._report(1, f'the extract lacks the section "{heading}"', heading)
        for before, section in zip([None, *self.sections], self.sections, strict=False):
            if section.heading not in sections.HEADINGS:
                cause = f"the section {shown(section.heading)} is not one of the nine, so it is not read"
                cuts_short = before is not None and before.heading in sections.FREE_TEXT
                self._report(section.row, cause, blocks=cuts_short and not self._within_notes(section))
            elif section is not self.named[section.heading]:
                cause = f'the section "{section.heading}" is repeated, and only the first is read'
                self._report(section.row, cause, section.heading, blocks=not self._within_notes(section))

    def _within_notes(self, section: WrittenSection) -> bool:
        """Nothing written in the notes may change an answer, not even a line made to look like a heading."""
        return sections.NOTES in self.named and section.row > self.named[sections.NOTES].row

    def _value(self, heading: str, label: str, parse: Callable[[str], Value], *, blocks: bool = False) -> Value | None:
        lines = labelled_lines(self._lines(heading)).get(header_key(label), [])
        if not lines:
            if blocks and heading in self.named:
                self._report(self.named[heading].row, f'there is no line for "{label}"', label, blocks=False)
            return None
        try:
            if len(values := {parse(value) for _, value in lines}) > 1:
                raise ValueError("is given twice, with different values")
        except ValueError as error:
            self._report(lines[-1][0], f"{label} {error}", label, blocks=blocks)
            return None
        return values.pop()

    def _date(self, label: str, *, ending: bool = False) -> date | None:
        return self._value(
            sections.TERM_DATES, label, partial(date_value, order=self.order, ending=ending), blocks=True
        )

    def _words(self, label: str) -> str:
        return self._value(sections.GRANT, label, squeeze) or ""

    def _licence(self) -> Licence:
        money = self._value(sections.GRANT, "Value of the grant, on file", _money)
        return Licence(
            self.licence_id,
            title=self._words("Title (working name)"),
            licensee=self._words("Licensee entity"),
            territory=self._words("Territory"),
            media=self._words("Media rights granted"),
            value=money.amount if money else None,
            currency=money.currency if money else "",
            abstracted_on=self._date("Register abstracted on"),
            delivery_date=self._date("Delivery date"),
            commencement_date=self._date("Commencement date"),
            mg_deadline=self._date("Minimum guarantee deadline"),
            expiration_date=self._date("Expiration date", ending=True),
            feed_complete=bool(self._value(sections.ACTIVITY, COVERAGE, _coverage)),
            clause=clause_text(self._lines(sections.CLAUSE)),
            file=self.file,
            row=1,
        )

    def _entries(self, listed_in: str) -> tuple[list[Entry], int]:
        """The log's entries, and how many of its lines could not be read."""
        entries, refused = [], 0
        for row, text, bulleted in self._log_lines():
            if found := leading_date(text, self.order):
                description = found[1].lstrip("-–—:| ")
                entries.append(Entry(self.licence_id, found[0], description, self.file, "", row, listed_in))
            elif not _is_standing_text(text):
                refused += 1
                cause = f"the activity line {shown(text)} does not start with a date that can be read"
                self._report(row, cause, sections.ACTIVITY, blocks=bulleted or bool(re.search(r"\d", text)))
        return entries, refused

    def _log_lines(self) -> list[tuple[int, str, bool]]:
        """Each line with whether it has a bullet. A line that wraps, and so hangs indented, is joined up."""
        items: list[tuple[int, str, bool]] = []
        margin: int | None = None
        for row, line in self._lines(sections.ACTIVITY):
            bullet, indent = BULLET.match(line), len(line) - len(line.lstrip())
            text = squeeze(line[bullet.end() :] if bullet else line)
            if not text:
                margin = None
            elif margin is not None and indent > margin and not bullet and not text[0].isdigit():
                items[-1] = (items[-1][0], f"{items[-1][1]} {text}", items[-1][2])
            else:
                items.append((row, text, bool(bullet)))
                margin = None if text.endswith(":") else indent
        return items


def _money(value: str) -> TypedAmount | None:
    return None if MISSING.match(value[:80]) else parse_money(without_remark(value))


def _coverage(value: str) -> bool:
    word = re.match(r"(?:in)?complete\b", value, re.IGNORECASE)
    return parse_coverage(word[0] if word and word[0].lower() == "incomplete" else without_remark(value).rstrip("."))


def _is_standing_text(text: str) -> bool:
    """Whether a line of the log is its coverage, its caption, or a way of saying that it is empty."""
    if header_key(text.partition(":")[0]) == header_key(COVERAGE) or says_nothing(text):
        return True
    caption, colon, rest = text.partition(":")
    undated = not re.search(r"\d|\bdate\b", text, re.IGNORECASE)
    return undated and bool(MISSING.match(text[:80]) or (colon and "entries" in caption.lower() and says_nothing(rest)))
