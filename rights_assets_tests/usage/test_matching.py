from datetime import date

import pytest

from rights_assets.rules.records import DateField, Direction, Entry, Instrument, Kind, Policy, Status
from rights_assets.rules.terms import Edge, Reading, RenewalType, Step, Terms, Unit
from rights_assets_tests.usage.desk import grant, judge, matcher, read, table

JULY = "Night Ferry,2026-07,5"
FRESH = {"start": "2026-07-01", "end": "2028-06-30"}
UNREAD = Reading(reason="the clause could not be read")
SIGNED = date(2026, 3, 1)


def rolling(months):
    return Reading(
        Terms(RenewalType.AUTO_RENEWAL, closes=Edge((Step(-1, Unit.MONTH),)), renewal_months=months, renewals=1)
    )


EXTENDED = Instrument("L1", Kind.AMENDMENT, SIGNED, SIGNED, field=DateField.EXPIRATION, new_date=date(2026, 12, 31))
TERMINATED = Instrument("L1", Kind.TERMINATION, SIGNED, SIGNED, new_date=date(2026, 4, 30))

SELL_OFF = {"sell_off_length": Step(6, Unit.MONTH)}
SEASONS = [grant(season="1"), grant("L3", season="S3", **FRESH)]
DEAL = [grant(deal_id="D"), grant("L2", deal_id="D", title="Day Boat", **FRESH)]

CASES = {
    "in the term": ("Night Ferry,2026-06,5", [grant()], "COVERED L1"),
    "on the last day": ("Night Ferry,2026-06-30,5", [grant()], "COVERED L1"),
    "the day after": ("Night Ferry,2026-07-01,5", [grant()], "AFTER_TERM L1"),
    "before the start": ("Night Ferry,2023-12,5", [grant()], "BEFORE_START L1"),
    "a month in which the term starts": (JULY, [grant(start="2026-07-15", end="2028-01-01")], "COVERED L1"),
    "a month in which the term ends": (JULY, [grant(end="2026-07-30")], "STRADDLES_END L1"),
    "a period after the snapshot": ("Night Ferry,2026-09-01 to 2026-10-01,5", [grant()], "UNMATCHED"),
    "sell-off": (JULY, [grant(sell_off_until=date(2026, 7, 31))], "COVERED L1"),
    "the end of sell-off": (JULY, [grant(sell_off_until=date(2026, 7, 15))], "STRADDLES_END L1"),
    "perpetual": (JULY, [grant(end="9999-12-31")], "COVERED L1"),
    "renewed": (JULY, [grant(reading=rolling(12))], "COVERED L1"),
    "renewed for an unknown time": (JULY, [grant(reading=rolling(None))], "UNMATCHED L1"),
    "before such a renewal": ("Night Ferry,2026-05,5", [grant(reading=rolling(None))], "COVERED L1"),
    "extended": (JULY, [grant(instruments=[EXTENDED])], "COVERED L1"),
    "terminated": ("Night Ferry,2026-05,5", [grant(instruments=[TERMINATED])], "AFTER_TERM L1"),
    "no end on file": (JULY, [grant(end=None)], "UNMATCHED L1"),
    "an end before the start": (JULY, [grant(start="2026-01-01", end="2021-01-01")], "UNMATCHED L1"),
    "an unread clause may have renewed it": (JULY, [grant(reading=UNREAD)], "UNMATCHED L1"),
    "an unread clause, in the term": ("Night Ferry,2026-05,5", [grant(reading=UNREAD)], "COVERED L1"),
    "a faulty row": (JULY, [grant(faults=["Faulty row."], territory="FR")], "UNMATCHED L1"),
    "the next licensee": (JULY + ",,,Southwind", [grant(), grant("L2", licensee="Southwind", **FRESH)], "COVERED L2"),
    "the old licensee stays on": (JULY, [grant(), grant("L2", licensee="Southwind", **FRESH)], "AFTER_TERM L1"),
    "the next licensee quotes the old id": (
        ",2026-07,5,,,Southwind,,,l1",
        [grant(), grant("L2", licensee="Southwind", **FRESH)],
        "COVERED L2",
    ),
    "a stranger quotes the old id": (",2026-07,5,,,Southwind,,,L1", [grant()], "UNKNOWN_LICENSEE"),
    "an id and a title that disagree": (JULY + ",,,,,,L2", [grant(), grant("L2", title="Day Boat")], "UNMATCHED"),
    "a fresh grant": (JULY, [grant(), grant("L2", **FRESH)], "COVERED L2"),
    "a fresh grant with no dates": (JULY, [grant(), grant("L2", None, None)], "UNMATCHED L2"),
    "a fresh grant with no licensee": (JULY, [grant(), grant("L2", licensee="", **FRESH)], "UNMATCHED"),
    "a fresh grant to a sister": (
        JULY + ",,,Northlight Ltd",
        [grant(), grant("L2", licensee="Northlight GmbH", **FRESH)],
        "UNMATCHED",
    ),
    "a fresh grant, misspelt": (JULY, [grant(), grant("L2", title="Night Fery", **FRESH)], "UNMATCHED"),
    "a fresh grant, annotated": (JULY, [grant(), grant("L2", title="Night Ferry (renewal)", **FRESH)], "UNMATCHED"),
    "a fresh grant elsewhere": (JULY, [grant(), grant("L2", territory="France", **FRESH)], "AFTER_TERM L1"),
    "two grants end to end": (JULY, [grant(end="2026-07-14"), grant("L2", "2026-07-15", "2028-01-01")], "COVERED L2"),
    "a gap between grants": (JULY, [grant(), grant("L2", "2026-08-01", "2028-01-01")], "AFTER_TERM L1"),
    "a gap that ends in the period": (JULY, [grant(), grant("L2", "2026-07-20", "2028-01-01")], "COVERED L2"),
    "the later of two old grants": (JULY, [grant("L0", "2020-01-01", "2023-12-31"), grant()], "AFTER_TERM L1"),
    "either of two territories": (JULY + ",Narnia", [grant(), grant("L2", territory="FR", **FRESH)], "UNMATCHED"),
    "another territory": ("Night Ferry,2026-05,5,FR", [grant()], "OUTSIDE_GRANT L1"),
    "another territory, after the term": (JULY + ",FR", [grant()], "OUTSIDE_GRANT L1"),
    "another medium": ("Night Ferry,2026-05,5,,Free TV", [grant()], "OUTSIDE_GRANT L1"),
    "a sequel does not excuse it": (JULY, [grant(), grant("L2", title="Night Ferry II", **FRESH)], "AFTER_TERM L1"),
    "a sequel is another work": ("Night Ferry 2,2026-07,5", [grant()], "UNMATCHED"),
    "a year is not assumed away": ("Night Ferry (1998),2026-07,5", [grant()], "UNMATCHED"),
    "a remake may be meant": (JULY, [grant(), grant("L2", title="Night Ferry (2024)", **FRESH)], "UNMATCHED"),
    "two works told apart by year": (
        "Night Ferry (1998),2026-07,5",
        [grant(title="Night Ferry (1998)"), grant("L2", title="Night Ferry (2024)", **FRESH)],
        "AFTER_TERM L1",
    ),
    "a leading article": ("THE NIGHT-FERRY,2026-07,5", [grant()], "AFTER_TERM L1"),
    "a different article": ("A Night Ferry,2026-07,5", [grant(title="The Night Ferry")], "UNMATCHED"),
    "a built-in group": (JULY + ",BR", [grant(territory="Benelux", **FRESH)], "OUTSIDE_GRANT L1"),
    "a country left out": (JULY + ",US", [grant(territory="World excl. US/Canada", **FRESH)], "OUTSIDE_GRANT L1"),
    "a season that has ended": ("Night Ferry S1,2026-07,5", SEASONS, "AFTER_TERM L1"),
    "a season that runs on": ("Night Ferry - Series 3,2026-07,5", SEASONS, "COVERED L3"),
    "a season never granted": ("Night Ferry S2E4,2026-07,5", SEASONS, "OUTSIDE_GRANT L3"),
    "either of two seasons": (JULY, SEASONS, "UNMATCHED"),
    "a stream in a sell-off of discs": (JULY, [grant(media="DVD, SVOD", **SELL_OFF)], "AFTER_TERM L1"),
    "a disc in it": (JULY + ",,Blu-ray", [grant(media="DVD, SVOD", **SELL_OFF)], "COVERED L1"),
    "what may be a disc": (JULY + ",,Retail", [grant(media="All Rights", **SELL_OFF)], "COVERED L1"),
    "our own licence": (JULY, [grant(direction=Direction.IN)], "UNKNOWN_LICENSEE"),
    "an offer that ran out": (JULY, [grant(status=Status.OFFER)], "UNKNOWN_LICENSEE"),
    "a dead deal": (JULY, [grant(status=Status.DEAD)], "UNKNOWN_LICENSEE"),
    "an offer excuses nothing": (JULY, [grant(), grant("L2", status=Status.OFFER, **FRESH)], "AFTER_TERM L1"),
    "terminated, with none on file": (JULY, [grant(status=Status.TERMINATED, **FRESH)], "UNMATCHED L1"),
    "a deal's id and a title": (JULY + ",,,,,,D", DEAL, "AFTER_TERM L1"),
    "a deal's id alone": (",2026-07,5,,,,,,D", DEAL, "UNMATCHED"),
    "a near platform": (JULY + ",,,Northlite", [grant()], "UNKNOWN_LICENSEE"),
    "another legal form": (JULY + ",,,Northlight GmbH", [grant()], "UNKNOWN_LICENSEE"),
    "the same legal form": (JULY + ",,,NORTHLIGHT LIMITED", [grant()], "AFTER_TERM L1"),
}


def outcome(match):
    return f"{match.outcome} {match.licence_id}".strip()


@pytest.mark.parametrize(("row", "grants", "expected"), CASES.values(), ids=CASES)
def test_the_outcome(row, grants, expected):
    match = judge(row, *grants)
    assert outcome(match) == expected
    assert match.reason.endswith(".")
    assert judge(row, *reversed(grants)) == match


def test_the_last_day_follows_the_books_setting():
    assert outcome(judge("Night Ferry,2026-06-30,5", policy=Policy())) == "AFTER_TERM L1"
    assert outcome(judge("Night Ferry,2026-06,5", policy=Policy())) == "STRADDLES_END L1"


def test_an_unknown_territory_is_no_proof_and_says_so():
    match = judge("Night Ferry,2026-05,5,Narnia")
    assert outcome(match) == "COVERED L1"
    assert "“Narnia” needs a meaning under [territories] in book.toml, which is no proof" in match.reason


@pytest.mark.parametrize(
    ("row", "table_name", "line"),
    [
        ("Nite Ferry,2026-07,5", "titles", '"Nite Ferry" = "Night Ferry"'),
        ("Night Ferry (1998),2026-07,5", "titles", '"Night Ferry (1998)" = "Night Ferry"'),
        (JULY + ",,,Northlight Plus", "licensees", '"Northlight Plus" = "Northlight Ltd"'),
    ],
)
def test_a_suggestion_counts_once_it_is_saved(row, table_name, line):
    before = judge(row)
    assert not before.licence_id
    assert f"under [aliases.{table_name}] in book.toml put {line}" in before.suggestion
    assert outcome(judge(row, settings=f"[aliases.{table_name}]\n{line}")) == "AFTER_TERM L1"


def test_a_sequel_is_not_suggested():
    assert judge("Night Ferry 2,2026-07,5").suggestion == ""


@pytest.mark.parametrize(("meant", "expected"), [("Night Fury", "COVERED L2"), ("Night Furry", "AFTER_TERM L1")])
def test_a_person_settles_two_titles_that_look_alike(meant, expected):
    grants = grant(title="Night Furry"), grant("L2", title="Night Fury", **FRESH)
    assert f'"Night Furry" = "{meant}"' in judge("Night Furry,2026-07,5", *grants).suggestion
    saved = f'[aliases.titles]\n"Night Furry" = "{meant}"'
    assert outcome(judge("Night Furry,2026-07,5", *grants, settings=saved)) == expected


def test_a_platforms_own_code_is_never_taken_for_a_licence_id():
    row = ",2026-07,5,,,,,,,L1"
    assert outcome(judge(row)) == "UNMATCHED"
    assert outcome(judge(row, settings='[statements.north.title_ids]\nL1 = "Night Ferry"')) == "AFTER_TERM L1"


def test_only_plays_after_the_term_are_admissions():
    rows = "Night Ferry,2026-06,5", JULY, "Night Ferry,2026-08,0", "Night Ferry,2026-09,-2", "Night Ferry,2026-10,9"
    lines = read({"north.csv": table(*rows)}).lines
    words = "Reported by Northlight, SVOD, GB, quantity 5"
    entry = Entry("L1", date(2026, 7, 1), words, "statements/north.csv", row=3, reported_through=date(2026, 7, 31))
    assert matcher([grant()]).entries(lines) == {"L1": [entry]}


def test_a_stream_that_a_sell_off_does_not_excuse_is_marked_for_the_rules():
    lines = read({"north.csv": table(JULY)}).lines
    (entry,) = matcher([grant(media="DVD, SVOD", **SELL_OFF)]).entries(lines)["L1"]
    assert entry.outside_sell_off


def test_only_a_dated_broadcast_uses_a_run():
    rows = "2026-05-01,1,,Free TV", "2026-05-02,2,,Free TV", "2026-05-03,900,,Catch-up", "2026-04,3,,Free TV"
    lines = read({"north.csv": table(*(f"Night Ferry,{row}" for row in rows))}).lines
    limited, unlimited = (matcher([grant(media="Free TV + Catch-up", runs=runs)]) for runs in (4, None))
    assert [entry.date.day for entry in limited.entries(lines)["L1"]] == [1, 2, 2]
    assert unlimited.entries(lines) == {}


def test_a_near_title_says_what_is_at_stake():
    match = judge("Night Ferry (Nachtfähre),2026-07,5")
    assert outcome(match) == "UNMATCHED"
    assert "If it is 'Night Ferry', the use is after the term of L1." in match.reason
