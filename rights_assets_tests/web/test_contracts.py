"""Citations, the book's files, and searching the contracts."""

from urllib.parse import unquote

import docx
import pytest

from rights_assets_tests.desk import book_of, licence
from rights_assets_tests.desk_book import AGREEMENT
from rights_assets_tests.reading.contracts.papers import pdf_of
from rights_assets_tests.web.pages import Person, all_of, words

AUDIT = "4. Records. The Licensor may audit the Licensee's books & <b>records</b> once in each year."


@pytest.fixture(scope="module")
def person(tmp_path_factory):
    folder = tmp_path_factory.mktemp("contracts")
    files = {"PDF": "a.pdf", "WORD": "b.docx", "OUT": "../outside.txt"}
    rows = (licence(key, "2029-04-30", clause="", contract_file=name) for key, name in files.items())
    book = book_of(*rows, folder=folder / "book")
    (book / "a.pdf").write_bytes(pdf_of(AGREEMENT))
    document = docx.Document()
    for paragraph in filter(str.strip, [*AGREEMENT.splitlines(), AUDIT]):
        document.add_paragraph(paragraph)
    document.save(book / "b.docx")
    (folder / "outside.txt").write_text("Private")
    return Person(book)


def citation(person, deal_id):
    return person.opens("/deal", id=deal_id).xpath("//table[contains(@class, 'terms')]//a")[0]


def test_a_citation_opens_a_pdf_at_its_page(person):
    response = person.get(citation(person, "PDF").get("href"))
    assert unquote(response.history[0].headers["location"]) == "/file?name=a.pdf#page=2"
    assert (response.headers["content-type"], response.content) == (
        "application/pdf",
        (person.book / "a.pdf").read_bytes(),
    )


def test_a_word_file_with_no_pages_opens_at_its_clause(person):
    link = citation(person, "WORD")
    assert link.text == "clause 3"
    assert "The Licensee may renew" in words(person.opens(link.get("href")), "cited")


@pytest.mark.parametrize("name", ["tracker.csv", "../outside.txt", "../store/store.json", ""])
def test_only_the_books_own_contracts_and_letters_are_served(person, name):
    assert [person.get("/file", name=name).status_code, person.get("/contract", file=name).status_code] == [404, 404]


def test_a_search_picks_out_its_words_and_never_says_that_there_is_none(person):
    page = person.opens("/contracts", words="audit")
    assert "audit" in all_of(page, "//blockquote/mark") and "<b>records</b>" in words(page)
    assert all_of(page, "//figcaption") == ["b.docx, clause 4"]
    assert "The filter hides 1 deal" in words(person.opens("/contracts", words="audit", deal="PDF"))
    assert "may say it in other words" in words(person.opens("/contracts", words="holdback"))


def test_a_deals_page_lists_its_key_terms(person):
    page = person.opens("/deal", id="WORD")
    assert all_of(page, "//*[@id='key-terms']//summary") == ["Audit 1 passage"]
    assert "Not found, though the contract may say it in other words" in words(page, "key-terms")
