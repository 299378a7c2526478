import importlib.util
import shutil
import sys

import pytest
from PIL import Image, ImageDraw

from rights_assets.reading.contracts.extraction.legibility import of_text
from rights_assets.reading.records import Legibility, Page
from rights_assets_tests.reading.contracts.papers import (
    LAW,
    RENEWAL,
    SIGNATURES,
    TERM,
    agreement,
    bound,
    image_of,
    pdf_of,
    result_of,
    scan_of,
    with_figure,
)

needs_ocr = pytest.mark.skipif(
    not (shutil.which("tesseract") and importlib.util.find_spec("pytesseract")),
    reason="needs Tesseract and the ocr extra",
)
CLAUSE = f"{TERM} {RENEWAL}"


@pytest.fixture
def read(tmp_path, monkeypatch):
    monkeypatch.setenv("OMP_THREAD_LIMIT", "1")

    def read_pdfs(*pdfs):
        (tmp_path / "scan.pdf").write_bytes(bound(*pdfs))
        return result_of(tmp_path / "scan.pdf")

    return read_pdfs


@pytest.mark.parametrize(
    ("text", "legibility"),
    [
        (agreement(), Legibility.READABLE),
        (agreement().upper(), Legibility.READABLE),
        ("", Legibility.READABLE),
        (SIGNATURES, Legibility.READABLE),
        ("HP-101 Midnight Harbour 2019 HD 1,250.00 GBP 12%\n" * 30, Legibility.READABLE),
        (agreement().replace("the", "tlie").replace("ee", "e3").replace("on", "0n"), Legibility.DEGRADED),
        ("Wklv Djuhhphqw vkdoo uhqhz iru 90 gdbv " * 10, Legibility.UNREADABLE),
        ("le contrat est reconduit tacitement chaque année sauf dénonciation " * 10, Legibility.UNREADABLE),
        ("\ufffd" * 300, Legibility.UNREADABLE),
    ],
    ids=["prose", "capitals", "blank", "signatures", "table", "bad ocr", "wrong font", "french", "no font map"],
)
def test_text_is_judged_by_its_words(text, legibility):
    assert of_text(text) is legibility


@needs_ocr
@pytest.mark.parametrize(
    ("damage", "legibility"),
    [
        ({}, Legibility.READABLE),
        ({"turn": 180}, Legibility.READABLE),
        ({"blur": 2.2}, Legibility.DEGRADED),
        ({"ink": 0.15}, Legibility.DEGRADED),
    ],
)
def test_a_scan_is_read_and_judged(read, damage, legibility):
    contract = read(scan_of(image_of(CLAUSE, **damage))).agreement.contract
    assert contract.pages == (Page(1, legibility, ocr=True),)
    assert "ninety (90) days before the end of the Term" in contract.clause


@needs_ocr
@pytest.mark.parametrize("damage", [{"blur": 4.5}, {"blur": 9}, {"blur": 5, "ink": 0.1}])
def test_a_ruined_page_is_to_be_rescanned_and_gives_no_words(read, damage):
    contract = read(pdf_of(agreement(term=TERM)), scan_of(image_of(f"{RENEWAL} {LAW}", **damage))).agreement.contract
    assert contract.reason.startswith("rescan page 2:")
    assert contract.clause == TERM


@needs_ocr
def test_a_signed_page_is_readable(read):
    signed = image_of(SIGNATURES)
    ImageDraw.Draw(signed).line([(250 + step * 9, 190 + step * 37 % 50) for step in range(40)], fill=0, width=3)
    assert read(pdf_of(agreement()), scan_of(signed)).agreement.contract.pages[1].legibility is Legibility.READABLE


@needs_ocr
def test_a_pasted_picture_is_read_and_at_worst_degrades_its_page(read):
    clear, smeared = with_figure("Schedule 1", image_of(CLAUSE)), with_figure("Schedule 2", image_of(LAW, blur=6))
    contract = read(clear, smeared).agreement.contract
    assert (contract.clause, contract.reason) == (CLAUSE, "")
    assert [page.legibility for page in contract.pages] == [Legibility.READABLE, Legibility.DEGRADED]


def test_without_ocr_a_pasted_picture_degrades_its_page_for_now(read, monkeypatch):
    monkeypatch.setitem(sys.modules, "pytesseract", None)
    outcome = read(pdf_of(agreement()), with_figure("Schedule 1", image_of(LAW)))
    assert (outcome.agreement.contract.reason, outcome.agreement.contract.pages[1], outcome.lasting) == (
        "",
        Page(2, Legibility.DEGRADED),
        False,
    )


@pytest.mark.parametrize("picture", [Image.radial_gradient("L"), image_of("Title  Fee\n\nHarbour  9\n\nTide  12")])
def test_a_picture_with_no_prose_costs_no_ocr(read, monkeypatch, picture):
    monkeypatch.setitem(sys.modules, "pytesseract", None)
    outcome = read(pdf_of(agreement()), with_figure("Schedule 1", picture))
    assert (outcome.agreement.contract.pages[1], outcome.lasting) == (Page(2, Legibility.READABLE), True)


def test_a_blank_scan_needs_no_ocr(read, monkeypatch):
    monkeypatch.setitem(sys.modules, "pytesseract", None)
    outcome = read(pdf_of(agreement()), scan_of(image_of("")), pdf_of(""))
    assert (outcome.agreement.contract.clause, outcome.agreement.contract.reason, outcome.lasting) == (CLAUSE, "", True)


def test_without_the_extra_the_reason_says_what_to_install(read, monkeypatch):
    monkeypatch.setitem(sys.modules, "pytesseract", None)
    outcome = read(pdf_of(LAW), scan_of(image_of(CLAUSE)))
    assert (
        "needs OCR for page 2: install the Tesseract program, and run `pip install" in outcome.agreement.contract.reason
    )
    assert not outcome.lasting


def test_without_the_program_the_reason_says_what_to_install(read, monkeypatch):
    monkeypatch.setenv("PATH", "")
    assert "install the Tesseract program" in read(scan_of(image_of(CLAUSE))).agreement.contract.reason
