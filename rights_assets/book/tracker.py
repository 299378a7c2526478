"""The tracker: one row for each grant."""

import re
from collections.abc import Iterator, Mapping
from itertools import chain, islice, repeat
from unicodedata import normalize

from msgspec.structs import replace

from rights_assets.book.cell_words import (
    DIRECTIONS,
    letters,
    mentions_a_medium,
    parse_direction,
    parse_exclusive,
    parse_runs,
    parse_signed,
    parse_status,
    says_nothing,
)
from rights_assets.book.continued_rows import fill_from_above
from rights_assets.book.dates import UNKNOWN
from rights_assets.book.deals import with_grant_ids
from rights_assets.book.grant_dates import read_grant_dates
from rights_assets.book.header import ON_HOLDBACK, ON_RENEWAL
from rights_assets.book.ids import clean_id
from rights_assets.book.money import SIGNS, TypedAmount, currency_in, parse_money, proven_decimal_mark
from rights_assets.book.records import Aside, Book, Problem
from rights_assets.book.table import BookTable
from rights_assets.book.text import shown, squeeze
from rights_assets.rules.records import DateField, Direction, Licence, Status

COVERAGE = dict.fromkeys(("complete", "full", "yes", "y", "true"), True)
COVERAGE |= dict.fromkeys(("incomplete", "partial", "no", "n", "false"), False)
ON_NOTICE = re.compile(r"notice|deadline|exercis|window|\b(?:by|due)\b", re.IGNORECASE)
ON_FIRST_RIGHTS = re.compile(r"refusal|negotiation|matching|\bro[fl][nr]\b", re.IGNORECASE)
RENEWS = re.compile(r"renew|option|exten[ds]|roll", re.IGNORECASE)
WHO_IS_HELD_BACK = re.compile(r"licensee|buyer|client|\b(?:them|their|us|on|by)\b", re.IGNORECASE)
ASKS_IF_SIGNED = re.compile("(?:fully )?(?:signed|executed)", re.IGNORECASE)
# A cell that has only figures, such as "Yes - 2 years, 90 days notice", leaves it to its header to say what they are.
KIND_OF_RENEWAL = re.compile(r"(?:renewal |extension )?(option)s?(?: to (?:renew|extend))?|(auto)[- ]?renew(?:al)?")
ONLY_FIGURES = re.compile(
    r"(?:y(?:es)?\W+)?(\d(?:[\d\s,;/+x'’-]|(?:y|yrs?|years?|m|mos?|mths?|months?|d|days?|weeks?|notice|with|on)\b)+)\)?\.?",
    re.IGNORECASE,
)


def add_grants(tables: list[BookTable], book: Book) -> None:
    """All the tracker's tabs at once, since a deal may have rows on several."""
    for table in tables:
        fill_from_above(table)
    grants, problems = with_grant_ids(list(chain.from_iterable(map(_rows, tables))))
    book.licences += grants
    book.problems += problems
    remaining = iter(grants)
    for table in tables:
        own = list(islice(remaining, len(table.rows)))
        table.ids = [grant.licence_id for grant in own]
        by_row = dict(zip(table.rows, own, strict=True)) if table.problems else {}
        table.problems = [_of_grant(p, by_row[p.row]) if p.row in by_row else p for p in table.problems]
        if "notes" in table.cells or "contact" in table.cells:
            asides = map(Aside, table.ids, table.texts("notes"), table.texts("contact"))
            book.asides += (aside for aside in asides if aside.notes or aside.contact)


def _of_grant(problem: Problem, grant: Licence) -> Problem:
    """A row's fault holds up its own grant and not the whole deal. A dead deal has no answer to hold up."""
    return replace(problem, licence_id=grant.licence_id, blocks=problem.blocks and grant.status is not Status.DEAD)


def _rows(table: BookTable) -> Iterator[Licence]:
    values = _values(table)
    currencies = _currencies(table, values)
    dates = read_grant_dates(table)
    directions = _directions(table)
    read_status = parse_signed if ASKS_IF_SIGNED.match(table.header_of("status")) else parse_status
    # By position, in the order of Licence's fields: keywords would double the time that a large book takes.
    return map(
        Licence,
        table.ids,
        table.texts("title"),
        _counterparties(table, directions),
        table.texts("territory"),
        table.texts("media"),
        [money.amount if money else None for money in values],
        currencies,
        table.texts("owner"),
        table.parsed("abstracted_on", table.date),
        *(dates.typed[field] for field in DateField),
        dates.sell_off_until,
        map(bool, table.parsed("feed_coverage", parse_coverage, blocks=False)),
        _clauses(table),
        table.texts("contract_file"),
        repeat(table.sheet.file),
        repeat(table.sheet.name),
        table.rows,
        table.ids,
        directions,
        [status or Status.EXECUTED for status in table.parsed("status", read_status)],
        table.parsed("season", clean_id),
        table.texts("language"),
        table.parsed("exclusive", parse_exclusive, blocks=False),
        table.parsed("runs", parse_runs, blocks=False),
        _holdbacks(table),
        dates.lengths,
        dates.sell_off_lengths,
        dates.ends_with_last_run,
    )


def _directions(table: BookTable) -> list[Direction]:
    """A blank is OUT, except on a tab whose name, such as Acquisitions, says that its rights were acquired."""
    named = {DIRECTIONS.get(letters(words)) for words in (table.sheet.name, *table.sheet.name.split()) if words[2:]}
    usual = Direction.IN if named - {None} == {Direction.IN} and "direction" not in table.cells else Direction.OUT
    if usual is Direction.IN:
        table.note(table.header.row, "going by the tab's name, its rows are read as rights that we acquired")
    elif "licensor" in table.cells and not {"licensee", "direction"} & table.cells.keys():
        cause = "the rows name only a licensor, yet count as our sales; if we acquired them, add a column In/Out"
        table.note(table.header.row, cause)
    # A plain "Licence" is a sale only by contrast, where the column's other words are all for acquisitions.
    others = {DIRECTIONS.get(letters(cell)) for cell in table.distinct("direction")} - {None}
    sales = {"licence", "licencing"} if others == {Direction.IN} else set()
    ways = table.parsed("direction", lambda cell: None if letters(cell) in sales else parse_direction(cell))
    return [way or usual for way in ways]


def _counterparties(table: BookTable, directions: list[Direction]) -> list[str]:
    """Where both sides have a column, the other party to an acquisition is its licensor."""
    licensees = table.texts("licensee")
    if "licensor" not in table.cells:
        return licensees
    sides = zip(directions, licensees, table.texts("licensor"), strict=True)
    return [(licensor or licensee) if way is Direction.IN else licensee for way, licensee, licensor in sides]


def _related(table: BookTable, subject: re.Pattern[str]) -> dict[str, list[str]]:
    """The cells under each unknown header that speaks of `subject`."""
    headers = {at: table.header.cells[at] for at in table.header.related}
    return {header: table.texts(str(at)) for at, header in headers.items() if subject.search(header)}


def _clauses(table: BookTable) -> list[str]:
    others = _related(table, ON_RENEWAL)
    if any(map(ON_RENEWAL.search, table.distinct("term"))):
        others[table.header_of("term")] = [cell if ON_RENEWAL.search(cell) else "" for cell in table.texts("term")]
    clauses = list(table.texts("clause"))
    if kind := KIND_OF_RENEWAL.fullmatch(table.header_of("clause").lower().rstrip("?")):
        label = "Option" if kind[1] else "Auto-renew"
        terse = {cell: f"{label}: {found[1]}" for cell in set(clauses) if (found := ONLY_FIGURES.fullmatch(cell))}
        clauses = list(map(terse.get, clauses, clauses))
    for index, file in enumerate(table.texts("contract_file")) if others else ():
        if clauses[index] or not file:
            clauses[index] = _with_other_cells(clauses[index], {header: others[header][index] for header in others})
    return clauses


def _with_other_cells(clause: str, cells: Mapping[str, str]) -> str:
    """A row's other cells on renewal stand in for a blank clause.

    Any clause gains a time for notice, a renewal, or a first negotiation or refusal, that it lacks.
    """
    said = {header: cell for header, cell in cells.items() if not says_nothing(cell)}
    if says_nothing(clause):
        return "; ".join(f"{header}: {cell}" for header, cell in said.items()) or clause
    figures = set(re.findall(r"\d+", clause))
    lacking = (
        f"{header}: {cell}"
        for header, cell in said.items()
        if (ON_NOTICE.search(header) and set(re.findall(r"\d+", cell)) - figures)
        or (ON_FIRST_RIGHTS.search(f"{header} {cell}") and not ON_FIRST_RIGHTS.search(clause))
        or (RENEWS.search(cell) and not RENEWS.search(clause))
    )
    return "; ".join([clause, *lacking])


def _holdbacks(table: BookTable) -> list[str]:
    """A holdback's end may have a column of its own, and so may each medium that is held back."""
    holdbacks = list(table.texts("holdback"))
    for index, end in enumerate(table.texts("holdback_until")) if "holdback_until" in table.cells else ():
        if not says_nothing(end):
            holdbacks[index] = f"{holdbacks[index]} until {end}".strip()
    for header, cells in _related(table, ON_HOLDBACK).items():
        adds_nothing = not mentions_a_medium(header) and not WHO_IS_HELD_BACK.search(header)
        for index, cell in enumerate(cells):
            if not says_nothing(cell):
                earlier = "" if says_nothing(holdbacks[index]) else f"{holdbacks[index]}; "
                holdbacks[index] = earlier + (cell if adds_nothing and mentions_a_medium(cell) else f"{header}: {cell}")
    if any(" in " in cell for cell in set(holdbacks)):
        return list(map(_in_the_territory, holdbacks, table.texts("territory")))
    return holdbacks


def _in_the_territory(holdback: str, territory: str) -> str:
    """A holdback that repeats its row's whole territory means what one that names none does."""
    before, named, after = holdback.partition(f" in {territory}")
    is_whole = territory and named and re.match(r"$|[.;]| (?:for|until|during|before)\b", after)
    return f"{before} in the Territory{after}" if is_whole else holdback


def parse_coverage(text: str) -> bool:
    """Whether the feed is complete. Only a plain statement that it is makes it so."""
    word = squeeze(text).lower()
    if word not in COVERAGE and not UNKNOWN.fullmatch(word[:80]):
        raise ValueError(f"{shown(text)} is neither COMPLETE nor INCOMPLETE, so it counts as INCOMPLETE")
    return COVERAGE.get(word, False)


def _values(table: BookTable) -> list[TypedAmount | None]:
    sheet = table.sheet
    mark = proven_decimal_mark(set(table.written("value")) - sheet.numbers)
    return table.parsed("value", lambda cell: parse_money(cell, "." if cell in sheet.numbers else mark), blocks=False)


def _currency(cell: str) -> str:
    code = normalize("NFKC", cell).strip().rstrip(".").upper()
    return SIGNS.get(code) or code


def _currencies(table: BookTable, values: list[TypedAmount | None]) -> list[str]:
    """The currency column, else the sign beside the amount, else one in its header."""
    usual = currency_in(table.header_of("value"))
    currencies = [code or "" for code in table.parsed("currency", _currency)]
    for index, money in enumerate(values):
        if money and not currencies[index]:
            currencies[index] = money.currency or usual
        elif money and money.currency not in ("", currencies[index]):
            cause = f"is in {money.currency}, but the row's currency is {shown(currencies[index])}"
            table.report(index, "value", cause, blocks=False)
    return currencies
