import csv
from concurrent.futures import ThreadPoolExecutor
from datetime import date

import pytest
from msgspec.structs import replace

from rights_assets.book.records import Review
from rights_assets.book.reviews import ReviewIndex, append_reviews, contract_state
from rights_assets.book.saved_tables import BadCell
from rights_assets.errors import Unusable
from rights_assets.rules.records import Licence
from rights_assets.rules.terms import Anchor, Edge, RenewalType, Step, Terms, Unit
from rights_assets_tests.book.books import CLAUSE, TRACKER, faults, load, workbook, write

TERMS = Terms(RenewalType.OPTION, Anchor.DELIVERY, Edge(), Edge((Step(3, Unit.YEAR), Step(-6, Unit.MONTH))), 24, 2)
REVIEW = Review("L1", CLAUSE, TERMS, "Counsel", date(2026, 5, 1))
HEADER = "licence_id,reviewer,reviewed_on,renewal_type,anchor,opens,closes,renewals,clause\n"


@pytest.fixture
def folder():
    return write({"tracker.csv": TRACKER})


def saved():
    book = load({})
    assert not any(problem.blocks for problem in book.problems)
    return [replace(review, file="", sheet="", row=0) for review in book.reviews]


def append_review(folder, review):
    append_reviews(folder, [review])


def grant(licence_id, clause=CLAUSE, deal_id=""):
    return Licence(licence_id, clause=clause, deal_id=deal_id)


@pytest.mark.parametrize("text", ["=1+1", "'=1", "'tis", "-- a", "@x", "\t=1 ", ' a,"b"\r\nc; 東京\n', "\n+1"])
def test_text_comes_back_exactly_and_is_never_a_formula(folder, text):
    review = replace(REVIEW, clause=text, note=text, reviewer=text)
    append_review(folder, review)
    assert saved() == [review]
    with (folder / "reviews.csv").open(encoding="utf-8-sig", newline="") as table:
        assert not any(cell.lstrip().startswith(tuple("=+-@")) for row in csv.reader(table) for cell in row)


def test_every_kind_of_terms_comes_back(folder):
    fixed = Terms(RenewalType.AUTO_RENEWAL, Anchor.FIXED_DATE, None, Edge(fixed=date(2027, 5, 31)), None, None)
    reviews = [replace(REVIEW, licence_id="", terms=terms) for terms in (fixed, Terms(RenewalType.MUTUAL))]
    reviews.append(replace(REVIEW, licence_id="-9", clause=""))
    for review in reviews:
        append_review(folder, review)
    assert saved() == reviews


def test_a_table_edited_in_excel_is_kept_whole(folder):
    text = "Our reviews\r\nclause;Who;When;Type;Matter\r\nCafé;Counsel;30.04.2026;none;M-1\r\n"
    write({"reviews.csv": text.encode("cp1252")})
    append_review(folder, REVIEW)
    assert saved() == [Review("", "Café", Terms(RenewalType.NONE), "Counsel", date(2026, 4, 30)), REVIEW]
    assert "M-1" in (folder / "reviews.csv").read_text(encoding="utf-8")


def test_a_workbook_of_reviews_is_left_alone(folder):
    data = workbook({"A": [["who", "when", "type", "clause"], ["Counsel", date(2026, 1, 1), "NONE", "Words"]]})
    append_review(write({"reviews.xlsx": data}), REVIEW)
    assert [review.clause for review in saved()] == ["Words", CLAUSE]
    assert (folder / "reviews.xlsx").read_bytes() == data


def test_writers_at_once_lose_nothing(folder):
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda n: append_review(folder, replace(REVIEW, note=str(n))), range(12)))
    assert sorted(int(review.note) for review in saved()) == list(range(12))


def test_a_write_that_fails_leaves_the_old_table(folder, monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    append_review(folder, REVIEW)
    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(Unusable, match="No space left"):
        append_review(folder, REVIEW)
    assert saved() == [REVIEW]


def test_a_review_that_could_not_be_read_back_is_not_saved(folder):
    with pytest.raises(BadCell, match="closes is missing"):
        append_review(folder, replace(REVIEW, terms=Terms(RenewalType.OPTION)))
    assert saved() == []


@pytest.mark.parametrize(
    ("cells", "column"),
    [
        (",2026-05-01,NONE,,,,", "reviewer"),
        ("A,,NONE,,,,", "reviewed_on"),
        ("A,2026-05-01,NONE,,,on the day,", "closes"),
        ("A,2026-05-01,OPTION,,,on the day,", "anchor"),
        ("A,2026-05-01,OPTION,FIXED_DATE,,on the day,", "closes"),
        ("A,2026-05-01,OPTION,Expiry date,,on the day,many", "renewals"),
    ],
)
def test_a_faulty_review_is_an_error_and_stands_in_the_way_of_its_clause(cells, column):
    book = load({"tracker.csv": TRACKER, "reviews.csv": f"{HEADER}L1,{cells},Words"})
    assert faults(book) == [(2, column, "", True)]
    index = ReviewIndex(book.reviews)
    assert index.review_of(grant("L1", "Words")).fault.startswith(f"the review at reviews.csv:2: {column} ")
    assert index.review_of(grant("L1", "Other words")) is None


@pytest.mark.parametrize("licence_id", ["L1", ""])
@pytest.mark.parametrize(
    "cells", ["A,03/04/2026,NONE,,,,", "A,2031-05-01,OPTION,EXPIRATION,,soon,", '"A,2026-05-01,NONE,,,,']
)
def test_a_fresh_review_replaces_a_faulty_row(licence_id, cells):
    folder = write({"tracker.csv": TRACKER, "reviews.csv": f"{HEADER}{licence_id},{cells},Words\n"})
    append_review(folder, replace(REVIEW, licence_id=licence_id, clause="Words"))
    book = load({})
    held = ReviewIndex(book.reviews).review_of(grant("L1", "Words"))
    assert (held.terms, held.fault) == (TERMS, "")
    assert [problem for problem in book.problems if problem.blocks and problem.licence_id] == []


def test_a_shifted_row_holds_up_its_licence_whatever_the_words():
    book = load(
        {
            "tracker.csv": TRACKER,
            "reviews.csv": f"{HEADER}L1,A,B,2026-05-01,NONE,,,,,Words\nL2,A,2026-05-01,NONE,,,,,Words\n",
        }
    )
    assert ReviewIndex(book.reviews).review_of(grant("L1")).fault


def test_a_book_that_has_moved_is_not_made_again(folder):
    folder.rename(folder.with_name("moved"))
    with pytest.raises(Unusable, match="no longer at"):
        append_review(folder, REVIEW)
    assert not folder.exists()


def test_the_last_releases_table_gains_the_new_columns_and_keeps_its_rows(folder):
    write({"reviews.csv": f"{HEADER}L2,Counsel,2026-04-01,OPTION,EXPIRATION,,90 days before,1,Words\n"})
    (before,) = saved()
    rolling = replace(
        REVIEW,
        terms=Terms(RenewalType.ROLLING, closes=Edge(), renewals=None, notice_to_month_end=True),
        covered=("L1",),
    )
    append_review(folder, rolling)
    assert saved() == [before, rolling]


def test_which_review_holds():
    older, same_day = replace(REVIEW, reviewed_on=date(2026, 1, 1)), replace(REVIEW, note="second thoughts")
    shared = replace(REVIEW, licence_id="", reviewed_on=date(2026, 9, 1))
    of_deal, no_clause = replace(REVIEW, licence_id="D"), replace(REVIEW, licence_id="L3", clause="")
    review_of = ReviewIndex([REVIEW, same_day, older, of_deal, shared, no_clause, replace(shared, clause="")]).review_of
    assert review_of(grant("L1", CLAUSE.replace(" ", "\n "), "D")) == same_day
    assert (review_of(grant("D/2", deal_id="D")), review_of(grant("D/3", "Other words", "D"))) == (of_deal, None)
    assert review_of(grant("L2")) == shared
    assert review_of(grant("L1", CLAUSE.replace("6", "9"))) is None
    assert (review_of(grant("L3", " ")), review_of(grant("L4", ""))) == (no_clause, None)


def test_a_withdrawn_review_gives_way_to_the_shared_one_even_if_it_is_dated_ahead():
    ahead, shared = replace(REVIEW, reviewed_on=date(2031, 1, 1)), replace(REVIEW, licence_id="")
    index = ReviewIndex([ahead, shared, replace(REVIEW, withdrawn=True)])
    assert index.review_of(grant("L1")) == shared
    assert len(index.history(grant("L1"))) == 3


@pytest.mark.parametrize("licence_id", ["D/1", "D", ""])
def test_a_review_that_lapses_leaves_a_trace_for_the_grants_that_it_covered(licence_id):
    review = replace(REVIEW, licence_id=licence_id, covered=("D/1",))
    index, changed = ReviewIndex([review]), grant("D/1", CLAUSE.replace("6", "9"), "D")
    assert (index.lapsed(changed), index.history(changed)) == (review, [review])
    assert index.lapsed(grant("D/1", deal_id="D")) is None
    assert index.lapsed(grant("D/2", "Other words", "D")) is None


@pytest.mark.parametrize("clause", ["", "Words"])
def test_a_review_of_a_faulty_contract_holds_only_for_that_file(clause):
    licence = grant("L1", clause)
    for reviewed, later in [("", "ab12"), ("ab12", "cd34"), ("ab12", "")]:
        review = replace(REVIEW, clause=clause, contract=contract_state(reviewed))
        index = ReviewIndex([review])
        assert (index.review_of(licence, reviewed), index.review_of(licence, later)) == (review, None)
        assert index.lapsed(licence, later) == review


def test_a_review_that_names_no_file_and_no_words_holds_only_while_the_contract_is_missing():
    index = ReviewIndex([review := replace(REVIEW, clause="")])
    assert (index.review_of(grant("L1", ""), ""), index.review_of(grant("L1", ""), "ab12")) == (review, None)
