import pytest

from rights_assets.reading.contracts.citations import cite, place
from rights_assets.reading.contracts.extraction.formats import paginate
from rights_assets.reading.contracts.read import read_agreements, visible_texts
from rights_assets.reading.contracts.whole_text import LONGEST
from rights_assets.reading.contracts.worker import agreement_of
from rights_assets_tests.reading.contracts.papers import LAW, RENEWAL, TERM, agreement, contract_of, docx_of, pdf_of

DUTY = "The Licensee shall keep true books of account and shall let the Licensor inspect them on fair notice."


def passages_of(*paragraphs):
    return agreement_of(paginate("\n\n".join(paragraphs))).passages


def test_each_clause_is_a_passage_with_its_page_number_and_headings():
    passages = passages_of(
        "4. Accounts",
        f"4.1 Audit. {DUTY}",
        f"\f4.2 {DUTY}",
        f"5. Credits. {DUTY}",
        "\fSchedule 2",
        f"1. {DUTY}",
    )
    assert [(each.position, each.page, each.section, each.heading) for each in passages] == [
        (0, 1, "4.1", "Accounts; Audit"),
        (1, 2, "4.2", "Accounts"),
        (2, 2, "5", "Credits"),
        (3, 3, "Schedule 2, 1", ""),
    ]


def test_a_long_clause_is_cut_at_its_items_and_loses_no_word():
    items = [f"({label}) {' '.join([DUTY] * 14)}" for label in ("g", "h", "i", "j")]
    paragraphs = ["7. Records", *items, f"(i) {DUTY[:-1] * 40}."]
    passages = passages_of(*paragraphs)
    assert list(dict.fromkeys(each.section for each in passages)) == ["7(g)", "7(h)", "7(i)", "7(j)", "7(j)(i)"]
    assert {each.heading for each in passages} == {"Records"}
    assert max(len(each.text) for each in passages) <= LONGEST
    assert " ".join(each.text for each in passages).split() == " ".join(paragraphs).split()


@pytest.mark.parametrize(
    ("turn", "citation"), [("", "clause 2.1"), ("\f", "page 2")], ids=["no page breaks", "page breaks"]
)
def test_words_are_cited_by_clause_where_there_are_no_pages(turn, citation):
    contract = contract_of(agreement(term=f"{TERM}\n\n{turn}2.1 {RENEWAL}"))
    start = contract.clause.index("ninety")
    assert cite(contract, start, start + 6) == citation


def test_a_search_result_is_placed_by_what_is_known():
    assert [place(3, "4.2"), place(None, "Schedule 1, 3"), place(None, "")] == [
        "page 3, clause 4.2",
        "Schedule 1, 3",
        "",
    ]


def test_any_file_gives_its_words_or_its_fault(tmp_path):
    (tmp_path / "letter.docx").write_bytes(docx_of("Dear Sirs,", "We give notice."))
    (tmp_path / "typed.pdf").write_bytes(pdf_of(LAW))
    (tmp_path / "partly.docx").write_bytes(docx_of("We give notice.", "<w:altChunk/>"))
    texts = visible_texts(tmp_path, ["letter.docx", "typed.pdf", "gone.pdf", "partly.docx"], None)
    assert [(each.text.split(), each.fault[:22]) for each in texts] == [
        (["Dear", "Sirs,", "We", "give", "notice."], ""),
        (LAW.split(), ""),
        ([], "is missing"),
        (["We", "give", "notice."], "holds another document"),
    ]
    assert {each.page for each in read_agreements(tmp_path, ["letter.docx"], None)[0].passages} == {None}
