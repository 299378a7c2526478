"""Instruments and use filed under a deal, clause cells that say little, and the position against a quarter."""

import random
from datetime import date, timedelta

import pytest

from rights_assets.reading.chosen_reading import gives_way_to_contract
from rights_assets.store.stray_use import STRAY_USE
from rights_assets.store.tables import DUE, WATCHLIST
from rights_assets_tests.desk import OPTION
from rights_assets_tests.pipeline.answering import Book, asked, grant, notice, play

ONE_EDGE = "Licensee may renew for 12 months by written notice given at least 90 days before the Expiration Date."
EVERGREEN = "It renews automatically for successive 12 month terms unless either party gives 60 days' notice."
MARLIN = {"licensee": "Marlin TV", "title": "Alder Point"}


def stages(book, column):
    return {key: answer.stage for key, answer in book.by(column).items()}


def test_a_notice_goes_to_the_grants_whose_window_closes_nearest():
    ends = {"1": "2026-09-30", "2": "2026-09-30", "3": "2027-03-31"}
    book = Book(
        *(grant("D", end, ONE_EDGE, season=season, **MARLIN) for season, end in ends.items()),
        instruments=[notice("D", "2026-06-20")],
    )
    book.position("2026-06-25")
    assert stages(book, "season") == {"1": "RENEWED", "2": "RENEWED", "3": "PENDING"}


def test_a_late_notice_is_not_passed_on_to_the_next_season():
    rows = [
        grant("D", "2026-09-30", ONE_EDGE, season="1", **MARLIN),
        grant("D", "2027-06-30", ONE_EDGE, season="2", **MARLIN),
    ]
    book = Book(*rows, instruments=[notice("D", "2026-07-06")])
    book.position("2026-07-10")
    assert stages(book, "season") == {"1": "REVERTED", "2": "PENDING"}


@pytest.mark.parametrize(
    ("territory", "expected"),
    [
        ("Portugal", {"PT": "RENEWED", "Benelux": "WINDOW_OPEN"}),
        ("Europe", {"PT": "RENEWED", "Benelux": "RENEWED"}),
        ("Belgium", {"PT": "WINDOW_OPEN", "Benelux": "CONTEXT_INCOMPLETE"}),
        ("Chile", {"PT": "CONTEXT_INCOMPLETE", "Benelux": "CONTEXT_INCOMPLETE"}),
    ],
)
def test_a_narrowed_notice_renews_only_what_it_wholly_covers(territory, expected):
    rows = [grant("D", "2026-12-31", OPTION, territory=each, **MARLIN) for each in expected]
    book = Book(*rows, instruments=[notice("D", "2026-07-06", territory=territory)])
    book.position("2026-07-10")
    assert stages(book, "territory") == expected


@pytest.mark.parametrize(
    ("relicence", "case"),
    [
        ({}, None),
        ({"licensee": "MARLIN TV Ltd", "territory": "Nordics"}, None),
        ({"clause": "Notice is due [***] days before expiry.", "expiration_date": "2026-05-31"}, None),
        ({"licensee": "Osprey"}, "OPEN"),
        ({"territory": "Spain"}, "OPEN"),
        ({"media": "SVOD"}, "OPEN"),
        ({"status": "Offer"}, "OPEN"),
        ({"commencement_date": "2026-07-01"}, "OPEN"),
    ],
)
def test_use_is_evidence_only_if_no_grant_to_that_licensee_covers_it(relicence, case):
    scope = {"territory": "Sweden", "media": "Free TV", **MARLIN}
    new = grant("NEW", "2029-04-30", commencement_date="2026-05-01", **scope) | relicence
    book = Book(grant("OLD", "2026-04-30", **scope), new, activity=[play("OLD", "2026-06-11")])
    assert book.quarter("2026-Q2")["OLD"].breach_case == case


def test_use_is_judged_season_by_season():
    rows = [grant("D", "2026-01-31", season="1", **MARLIN), grant("D", "2028-01-31", season="2", **MARLIN)]
    book = Book(
        *rows,
        activity=[play("D", "2026-04-04"), play("D", "2026-05-05", season="1"), play("D", "2026-06-06", season="2")],
    )
    book.quarter("2026-Q2")
    cases = {
        season: (answer.first_evidence_on, answer.last_evidence_on) for season, answer in book.by("season").items()
    }
    assert cases == {"1": (date(2026, 5, 5), date(2026, 5, 5)), "2": (None, None)}


def test_a_sell_off_excuses_the_discs_alone():
    row = grant("D", "2026-03-31", media="DVD, TVOD", sell_off_until="6 months", **MARLIN)
    log = [play("D", "2026-04-04", media="DVD"), play("D", "2026-04-05"), play("D", "2026-05-05", media="TVOD")]
    assert Book(row, activity=log).quarter("2026-Q2")["D"].first_evidence_on == date(2026, 5, 5)


def test_use_outside_every_grant_is_listed_and_opens_no_case():
    rows = [grant("D", "2026-03-31", territory="DACH", **MARLIN), grant("X", "2028-03-31", status="Cancelled")]
    book = Book(*rows, activity=[play("D", "2026-05-05", territory="Italy"), play("X", "2026-05-06")])
    assert [answer.breach_case for answer in book.quarter("2026-Q2").values()] == [None, None]
    italy, cancelled = (each.why for each in book.table(STRAY_USE))
    assert ("Italy" in italy, cancelled) == (True, "X was cancelled")


@pytest.mark.parametrize(("setting", "blank"), [("", "CONTEXT_INCOMPLETE"), ('blank_clause = "none"', "REVERTED")])
def test_a_cell_that_says_no_is_no_renewal_and_a_blank_is_as_the_book_says(setting, blank):
    cells = {"none": "None", "no": "NO", "dash": "–", "blank": "", "n/a": "N/A", "pointer": "See agreement, clause 7.2"}
    answers = Book(*(grant(key, "2026-01-31", cell) for key, cell in cells.items()), settings=setting).quarter(
        "2026-Q2"
    )
    expected = dict.fromkeys(cells, "REVERTED") | {"blank": blank, "n/a": blank, "pointer": "CONTEXT_INCOMPLETE"}
    assert {key: answer.stage for key, answer in answers.items()} == expected
    assert "names no contract file" in asked(answers["pointer"])


@pytest.mark.parametrize(
    ("cell", "points"),
    [
        ("per contract", True),
        ("Yes - see cl. 4(b)", True),
        ("Clause 12", True),
        ("As per long form", True),
        ("See contract: 90 days notice", False),
        ("In perpetuity", False),
    ],
)
def test_a_cell_that_only_points_elsewhere(cell, points):
    assert gives_way_to_contract(cell) is points


def test_a_cell_that_points_elsewhere_gives_way_to_the_contract():
    book = Book(grant("D", "2026-12-31", "See contract", contract_file="d.txt"))
    (book.folder / "d.txt").write_text(
        f"LICENCE AGREEMENT\n\n1. Term. The Term is five years.\n\n2. Renewal. {OPTION}\n\nSigned by both parties."
    )
    assert book.quarter("2026-Q2")["D"].window_close == date(2026, 9, 30)


@pytest.mark.parametrize("seed", range(3))
def test_the_position_on_a_quarters_last_day_is_that_quarter(seed):
    chance = random.Random(seed)

    def near():
        return str(date(2025, 10, 1) + timedelta(chance.randrange(540)))

    def deal():
        return f"D{chance.randrange(60)}"

    rows = [
        grant(
            deal(),
            near(),
            chance.choice([OPTION, ONE_EDGE, EVERGREEN, "None", "Notice is due [***] days before expiry."]),
            title=f"Title {n}",
            status=chance.choice(["", "", "", "Offer", "Terminated", "Cancelled"]),
            direction=chance.choice(["Out", "Out", "In"]),
            runs=chance.choice(["", "2"]),
        )
        for n in range(120)
    ]
    kinds = ["RENEWAL_NOTICE", "NON_RENEWAL_NOTICE", "TERMINATION", "AMENDMENT", "CASE_CLOSED"]
    filed = [notice(deal(), near(), chance.choice(kinds), field="expiration_date", new_date=near()) for _ in range(50)]
    book = Book(*rows, instruments=filed, activity=[play(deal(), near()) for _ in range(150)])
    book.quarter("2026-Q1")
    book.position("2026-05-15")
    book.position("2026-06-30")
    position = book.table(WATCHLIST), book.table(DUE)
    book.quarter("2026-Q2")
    assert position == (book.table(WATCHLIST), book.table(DUE))
    assert len({row.stage for row in position[0]}) >= 5


def test_a_note_sets_aside_a_paper_that_could_not_be_read():
    unread = {
        "licence_id": "D",
        "instrument_id": "P1",
        "dated": "2026-03-03",
        "text": "The Term is varied as discussed.",
    }
    book = Book(grant("D", "2028-01-31"), instruments=[unread, notice("D", "2026-05-05", "MEMO", supersedes="P1")])
    assert [book.position(day)["D"].stage for day in ("2026-05-04", "2026-05-05")] == ["CONTEXT_INCOMPLETE", "PENDING"]
