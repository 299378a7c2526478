import csv
from concurrent.futures import ThreadPoolExecutor
from datetime import date

import pytest
from msgspec.structs import replace

from rights_assets.book.edges import parse_edge, write_edge
from rights_assets.book.records import Review
from rights_assets.book.reviews import ReviewIndex, append_review
from rights_assets.errors import Unusable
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


@pytest.mark.parametrize(
    ("text", "edge"),
    [
        ("", None),
        ("on the day", Edge()),
        ("3 years after, 6 months before", TERMS.closes),
        ("1 business day before", Edge((Step(-1, Unit.BUSINESS_DAY),))),
        ("2027-05-31", Edge(fixed=date(2027, 5, 31))),
        ("2027-05-31, 2 weeks after", Edge((Step(2, Unit.WEEK),), date(2027, 5, 31))),
    ],
)
def test_edges_both_ways(text, edge):
    assert (parse_edge(text.upper()), write_edge(edge)) == (edge, text)


@pytest.mark.parametrize("text", ["6 months", "-6 months before", "1.5 years after", "2027", "9000 years after", "TBD"])
def test_a_vague_edge_is_refused(text):
    with pytest.raises(ValueError):
        parse_edge(text)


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
    with pytest.raises(Unusable, match="not saved: No space"):
        append_review(folder, REVIEW)
    assert saved() == [REVIEW]


def test_a_review_that_could_not_be_read_back_is_not_saved(folder):
    with pytest.raises(Unusable, match="closes is missing"):
        append_review(folder, replace(REVIEW, terms=Terms(RenewalType.OPTION)))
    assert saved() == []


@pytest.mark.parametrize(
    ("cells", "column"),
    [
        (",2026-05-01,NONE,,,,", "reviewer"),
        ("A,,NONE,,,,", "reviewed_on"),
        ("A,2026-05-01,NONE,,,on the day,", "closes"),
        ("A,2026-05-01,OPTION,,,on the day,", "anchor"),
        ("A,2026-05-01,OPTION,FIXED_DATE,,on the day,", "anchor"),
        ("A,2026-05-01,OPTION,Expiry date,,on the day,many", "renewals"),
    ],
)
def test_a_faulty_review_blocks_its_licence(cells, column):
    book = load({"tracker.csv": TRACKER, "reviews.csv": f"{HEADER}L1,{cells},Words"})
    assert (book.reviews, faults(book)) == ([], [(2, column, "L1", True)])


def test_a_faulty_blanket_review_blocks_the_licences_it_was_for():
    book = load({"tracker.csv": "id,clause\nL1,Words\nL2,Other\n", "reviews.csv": HEADER + ",A,2026-05-01,?,,,,,Words"})
    assert {problem.licence_id for problem in book.problems if problem.blocks} == {"", "L1"}


def test_which_review_governs():
    older, same_day = replace(REVIEW, reviewed_on=date(2026, 1, 1)), replace(REVIEW, note="second thoughts")
    blanket = replace(REVIEW, licence_id="", reviewed_on=date(2026, 9, 1))
    no_clause = replace(REVIEW, licence_id="L3", clause="")
    governing = ReviewIndex([REVIEW, same_day, older, blanket, no_clause, replace(blanket, clause="")]).governing
    assert governing("L1", CLAUSE.replace(" ", "\n ")) == same_day
    assert governing("L2", CLAUSE) == blanket
    assert governing("L1", CLAUSE.replace("6", "9")) is None
    assert (governing("L3", " "), governing("L4", "")) == (no_clause, None)
