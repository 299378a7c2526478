import csv
import io

import pytest
from openpyxl import load_workbook

from rights_assets.reports import schedules, views
from rights_assets.reports.filters import Filter
from rights_assets.reports.formats import Format
from rights_assets_tests.reports.deal_book import copy_of, exported


@pytest.mark.parametrize(
    ("chosen", "expected"),
    [
        (Filter(territory="France"), ["BOUGHT", "MISSED", "PACK"]),  # Worldwide, FR, and a list
        (Filter(territory="Benelux"), ["BOUGHT", "PACK"]),
        (Filter(territory="Atlantis"), []),
        (Filter(owner="ANA"), ["BOUGHT", "PACK"]),
        (Filter(owner="An"), []),
        (Filter(search="soren's strasse"), ["L2"]),
        (Filter(search="SØREN’S"), ["L2"]),
        (Filter(search="maple buyer"), ["L10", "ONWARD"]),
        (Filter(search="L", stage="PENDING", owner="Ben", deal="L2"), ["L2"]),
        (Filter(deal="PACK"), ["PACK"]),
        (Filter(search="%"), []),
        (Filter(search="o'clock", owner="' OR ''='", territory="'; --", deal="?"), []),
    ],
)
def test_a_filter_means_what_it_says(position, chosen, expected):
    assert [line.deal_id for line in position.narrowed(chosen).lines(views.EVERY_DEAL)] == expected


def test_ids_sort_as_a_person_counts(position):
    ids = [line.deal_id for line in position.lines(views.EVERY_DEAL)]
    assert ids.index("L2") + 1 == ids.index("L10")


@pytest.mark.parametrize(
    ("schedule", "chosen", "count"),
    [
        (schedules.PLAYS_IN_DOUBT, Filter(search="nobody's lodz"), 1),  # it has no licence id
        (schedules.PLAYS_AFTER_TERM, Filter(deal="STREAM"), 2),
        (schedules.PLAYS_AFTER_TERM, Filter(owner="Ana"), 0),
        (schedules.REPORTED_OUTSIDE, Filter(territory="Latin America"), 1),
        (schedules.REPORTED_OUTSIDE, Filter(territory="Japan"), 0),
        (schedules.LOGGED_OUTSIDE, Filter(search="quince"), 1),  # it is filed under its deal
        (schedules.FAULTY_ROWS, Filter(search="wren ost"), 1),
        (schedules.FAULTY_ROWS, Filter(search="quince"), 0),
        (schedules.CONFLICTS, Filter(deal="TWICE"), 1),
        (schedules.CONFLICTS, Filter(deal="AGAIN"), 1),
        (schedules.CONFLICTS, Filter(deal="PACK"), 0),
    ],
)
def test_a_filter_reaches_the_rows_that_are_not_grants(position, schedule, chosen, count):
    answers = position.narrowed(chosen)
    assert answers.tally(schedule).count == len(list(answers.scheduled(schedule))) == count


@pytest.mark.parametrize("kind", Format)
def test_every_export_holds_only_what_was_chosen(position, tmp_path, kind):
    content = exported(kind, copy_of(position.store, tmp_path), chosen=Filter(owner="Ana"))
    if kind is Format.XLSX:
        text = str([list(sheet.values) for sheet in load_workbook(io.BytesIO(content))])
    else:
        text = content.decode().replace("\r\n ", "")
    assert "Damson" in text
    assert not [title for title in ("Gorse", "Slate", "Pine", "Quince", "Teak") if title in text]
    if kind is Format.CSV:
        assert len(list(csv.DictReader(io.StringIO(text)))) == 5
    elif kind in (Format.XLSX, Format.ICS, Format.HTML):
        assert "Only what matches owner Ana" in text
