from datetime import date

import pytest
from msgspec.structs import replace

from rights_assets.rules.answers import Facts
from rights_assets.rules.records import DateField, Entry, Instrument, Kind, Length, Licence, Policy
from rights_assets.rules.terms import Edge, Reading, RenewalType, Step, Terms, Unit
from rights_assets.web.paper_effects import effects_of, parts_of

TODAY = date(2027, 1, 20)
OPTION = Terms(
    RenewalType.OPTION,
    opens=Edge((Step(-120, Unit.DAY),)),
    closes=Edge((Step(-60, Unit.DAY),)),
    renewal_months=24,
    renewals=1,
)
AUTOMATIC = replace(OPTION, renewal_type=RenewalType.AUTO_RENEWAL, opens=None, renewal_months=12, renewals=None)
ENDS = {"commencement_date": date(2024, 3, 1), "expiration_date": date(2027, 2, 28)}


def grant(terms=OPTION, licence_id="D", instruments=(), entries=(), **row):
    licence = Licence(licence_id, deal_id="D", **ENDS | row)
    return Facts(licence, Reading(terms, reason="" if terms else "it is unclear"), instruments, entries)


def paper(kind, dated, **more):
    return Instrument("D", kind, date.fromisoformat(dated), TODAY, **more)


def on_file(kind, dated, **more):
    return (paper(kind, dated, file="instruments.csv", **more),)


def effect(facts, new, last_quarters_end=None):
    (only,) = effects_of([new], [facts], {"D": last_quarters_end}, TODAY, Policy())
    return only.words, only.is_a_warning


@pytest.mark.parametrize(
    ("terms", "kind", "served", "words", "warns"),
    [
        (OPTION, Kind.RENEWAL_NOTICE, "2026-12-30", "In time; the term now ends on 28 Feb 2029.", False),
        (OPTION, Kind.RENEWAL_NOTICE, "2027-01-08", "9 days late; the term still ends on 28 Feb 2027.", True),
        (OPTION, Kind.RENEWAL_NOTICE, "2026-10-30", "1 day early; the term still ends on 28 Feb 2027.", True),
        (OPTION, Kind.NON_RENEWAL_NOTICE, "2026-12-01", "It has no effect", True),
        (
            AUTOMATIC,
            Kind.NON_RENEWAL_NOTICE,
            "2026-12-01",
            "In time; it will not renew; the term now ends on 28 Feb 2027.",
            False,
        ),
        (
            AUTOMATIC,
            Kind.NON_RENEWAL_NOTICE,
            "2027-01-08",
            "9 days late; it will not renew; the term still ends on 28 Feb 2028.",
            True,
        ),
        (None, Kind.RENEWAL_NOTICE, "2026-12-01", "It cannot be judged yet", True),
    ],
)
def test_a_notice_is_judged_by_the_rules(terms, kind, served, words, warns):
    said, is_a_warning = effect(grant(terms), paper(kind, served))
    assert (said[: len(words)], is_a_warning) == (words, warns)


def test_a_second_notice_changes_nothing_and_a_copy_is_named():
    facts = grant(instruments=on_file(Kind.RENEWAL_NOTICE, "2026-12-01", instrument_id="N7"))
    assert effect(facts, paper(Kind.RENEWAL_NOTICE, "2026-12-01")) == (
        "The same paper is already on file, as N7.",
        True,
    )
    assert effect(facts, paper(Kind.RENEWAL_NOTICE, "2026-12-02"))[0].startswith("It changes nothing")


@pytest.mark.parametrize(
    ("terms", "last_quarters_end"), [(OPTION, None), (replace(OPTION, opens=None), date(2027, 2, 28))]
)
def test_a_notice_whose_renewal_is_already_typed_into_the_tracker_is_in_time(terms, last_quarters_end):
    typed = grant(terms, expiration_date=date(2029, 2, 28))
    said = effect(typed, paper(Kind.RENEWAL_NOTICE, "2026-12-01"), last_quarters_end)
    assert said == ("In time; the term still ends on 28 Feb 2029.", False)


def test_papers_that_move_a_date():
    amendment = paper(Kind.AMENDMENT, "2026-11-01", field=DateField.EXPIRATION, new_date=date(2027, 12, 31))
    assert effect(grant(), amendment)[0] == "The term now ends on 31 Dec 2027; the deadline for notice is 1 Nov 2027."
    assert (
        effect(grant(), paper(Kind.TERMINATION, "2026-11-01", new_date=date(2026, 12, 31)))[0]
        == "The term ended on 31 Dec 2026. Any use since then will count as use after the term."
    )
    lengths = (
        Length(DateField.COMMENCEMENT, DateField.DELIVERY),
        Length(DateField.EXPIRATION, DateField.DELIVERY, (Step(5, Unit.YEAR),)),
    )
    undelivered = grant(Terms(RenewalType.NONE), commencement_date=None, expiration_date=None, lengths=lengths)
    delivery = paper(Kind.CERTIFICATE, "2027-01-20", field=DateField.DELIVERY, new_date=date(2027, 1, 15))
    assert effect(undelivered, delivery)[0] == "The licence starts on 15 Jan 2027; the term now ends on 14 Jan 2032."


@pytest.mark.parametrize(
    ("used", "words"),
    [
        (date(2026, 8, 1), "The case is closed."),
        (date(2026, 12, 5), "The case stays open"),
        (date(2026, 1, 5), "No case is open"),
    ],
)
def test_a_closure_settles_only_use_up_to_its_date(used, words):
    facts = grant(Terms(RenewalType.NONE), entries=(Entry("D", used),), expiration_date=date(2026, 6, 30))
    assert effect(facts, paper(Kind.CASE_CLOSED, "2026-11-30"))[0].startswith(words)


@pytest.mark.parametrize(
    ("last_day", "caution"),
    [(date(2017, 1, 31), "before the licence starts, on 1 Mar 2024."), (date(2037, 1, 31), "anyway, on 28 Feb 2027.")],
)
def test_a_termination_with_a_mistyped_year_is_questioned(last_day, caution):
    said, is_a_warning = effect(grant(), paper(Kind.TERMINATION, "2027-01-10", new_date=last_day))
    assert is_a_warning and said.endswith(caution)


def test_a_paper_that_leaves_a_doubt_says_so_and_one_that_replaces_an_unread_paper_asks_about_the_clause():
    facts = grant(instruments=on_file(Kind.UNREAD, "2026-11-01", instrument_id="U1", reason="it is unclear"))
    amendment = paper(Kind.AMENDMENT, "2026-11-01", field=DateField.EXPIRATION, new_date=date(2027, 12, 31))
    said, is_a_warning = effect(facts, amendment)
    assert is_a_warning and "still to be checked" in said
    said, is_a_warning = effect(facts, replace(amendment, supersedes=("U1",)))
    assert is_a_warning and "1 Nov 2027" in said and said.endswith("review the clause.")


def test_a_chosen_grant_is_named_by_its_rights_only_where_they_tell_it_apart():
    deal = [grant(licence_id=f"D~{where}", title="Harbour", territory=where) for where in ("Japan", "France", "Europe")]
    notice = paper(Kind.RENEWAL_NOTICE, "2026-12-01")
    parts = parts_of(notice, deal, ["D~Japan", "D~France"], Policy())
    assert [(part.licence_id, part.territory) for part in parts] == [("D", "Japan"), ("D~France", "")]
    (renewed,) = effects_of(parts, deal, {}, TODAY, Policy()).values()
    assert [licence.territory for licence in renewed] == ["Japan", "France"]
    assert parts_of(notice, deal, [], Policy()) == [notice]
