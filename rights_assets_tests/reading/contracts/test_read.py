import hashlib
import multiprocessing
import subprocess
import sys

import pytest

from rights_assets import limits
from rights_assets.files import sha256_of
from rights_assets.reading.contracts import cache as caches
from rights_assets.reading.contracts import processes, read, worker
from rights_assets.reading.contracts.read import read_agreements, read_contract, reading_of
from rights_assets.reading.grammar.clause import read_clause
from rights_assets.rules.terms import Edge, RenewalType, Step, Unit
from rights_assets_tests.reading.contracts.papers import RENEWAL, TERM, agreement, image_of, pdf_of, scan_of

CLAUSE = f"{TERM} {RENEWAL}"
# Stands in for a parser that one file crashes and another hangs.
FRAGILE_WORKER = """
import os, runpy, time
from rights_assets.reading.contracts.extraction import formats
extract = formats.extract
def fragile(path):
    if path.name == "crash.txt": os._exit(139)
    if path.name == "hang.txt": time.sleep(60)
    return extract(path)
formats.extract = fragile
runpy.run_module("rights_assets.reading.contracts.worker", run_name="__main__")
"""


def read_contracts(*arguments):
    return [each.contract for each in read_agreements(*arguments)]


@pytest.fixture
def book(tmp_path):
    (tmp_path / "book" / "contracts").mkdir(parents=True)
    (tmp_path / "book" / "contracts" / "a.pdf").write_bytes(pdf_of(agreement()))
    return tmp_path / "book"


@pytest.fixture
def cache(tmp_path):
    return tmp_path / "cache"


@pytest.fixture
def opened(monkeypatch):
    seen = []
    monkeypatch.setattr(read, "read_apart", lambda requests: seen.extend(requests) or processes.read_apart(requests))
    return seen


def test_a_contract_is_read_alone(book):
    contract = read_contract(book / "contracts" / "a.pdf")
    assert (contract.clause, contract.sha256) == (CLAUSE, hashlib.sha256(pdf_of(agreement())).hexdigest())
    terms = reading_of(contract, read_clause(contract.clause)).terms
    assert (terms.renewal_type, terms.closes) == (RenewalType.AUTO_RENEWAL, Edge((Step(-90, Unit.DAY),)))
    assert read_contract(book / "none.pdf").reason == "the contract is missing"


def test_each_content_is_read_once_whatever_its_name(book, cache, opened):
    (book / "copy.pdf").write_bytes(pdf_of(agreement()))
    names, heard = ["contracts/a.pdf", "copy.pdf", "contracts\\a.pdf", "copy.pdf"], []
    contracts = read_contracts(book, iter(names), cache, lambda *counts: heard.append(counts))
    assert [(contract.contract_file, contract.clause) for contract in contracts] == [(name, CLAUSE) for name in names]
    assert read_contracts(book, names, cache) == contracts
    assert (len(opened), heard) == (1, [(1, 1)])


def test_a_damaged_cache_or_a_new_reader_reads_again(book, cache, opened, monkeypatch):
    first = read_contracts(book, ["contracts/a.pdf"], cache)
    for kept in cache.iterdir():
        kept.write_text("{")
    assert read_contracts(book, ["contracts/a.pdf"], cache) == first
    monkeypatch.setattr(caches, "reader_version", lambda: "next")
    assert read_contracts(book, ["contracts/a.pdf"], cache)[0].clause == CLAUSE
    assert len(opened) == 3


def test_a_bad_path_refers_that_name_with_the_cause(book, cache, tmp_path):
    (tmp_path / "private.txt").write_text(agreement())
    (book / "link.txt").symlink_to(tmp_path / "private.txt")
    (book / "loop.txt").symlink_to(book / "loop.txt")
    outside = ["../private.txt", "..\\private.txt", str(tmp_path / "private.txt"), "link.txt", "C:\\deals\\a.pdf"]
    causes = dict.fromkeys(outside, "is outside the book") | {
        "gone.pdf": "is missing",
        "contracts": "is not a file",
        "nul\0.pdf": "cannot be",
        "loop.txt": "cannot be",
    }
    for contract, cause in zip(read_contracts(book, causes, cache), causes.values(), strict=True):
        assert cause in contract.reason
        assert (contract.clause, contract.sha256) == ("", "")


def test_the_folder_that_the_settings_name_may_lie_outside_the_book(book, tmp_path):
    (tmp_path / "signed").mkdir()
    for folder in (tmp_path, tmp_path / "signed"):
        (folder / "a.txt").write_text(agreement())
    (book / "book.toml").write_text('contracts = "../signed"')
    inside, outside = read_contracts(book, ["../signed/a.txt", "../a.txt"], None)
    assert (inside.clause, outside.clause) == (CLAUSE, "")


def test_a_new_grammar_repeats_no_extraction(book, cache, monkeypatch):
    path = book / "contracts" / "a.pdf"
    request = processes.Request(str(path), sha256_of(path), str(cache))
    first = worker.answer(request)
    monkeypatch.setattr(worker, "extract", None)
    assert worker.answer(request) == first


def test_an_oversized_file_is_not_opened(book, cache, opened, monkeypatch):
    monkeypatch.setattr(limits, "CONTRACT_BYTES", 10)
    assert "larger than the limit" in read_contracts(book, ["contracts/a.pdf"], cache)[0].reason
    assert opened == []


def test_a_crash_refers_one_file_and_is_not_kept(book, cache, monkeypatch):
    (book / "crash.txt").write_text("words")
    monkeypatch.setattr(processes, "WORKER", (sys.executable, "-c", FRAGILE_WORKER))
    monkeypatch.setattr(processes, "AT_ONCE", 1)
    crashed, sound = read_contracts(book, ["crash.txt", "contracts/a.pdf"], cache)
    assert (crashed.reason, sound.clause) == (
        "the contract crashed its reader (exit code 139); it may be corrupt",
        CLAUSE,
    )
    assert {kept.name[:64] for kept in cache.iterdir()} == {sound.sha256}


def test_a_hang_is_cut_short_and_not_kept(book, cache, monkeypatch):
    (book / "hang.txt").write_text("words")
    monkeypatch.setattr(processes, "WORKER", (sys.executable, "-c", FRAGILE_WORKER))
    monkeypatch.setattr(limits, "CONTRACT_SECONDS", 0.2)
    assert "was not read within the limit" in read_contracts(book, ["hang.txt"], cache)[0].reason
    assert not cache.exists()


def test_a_result_without_ocr_is_not_kept(book, cache, monkeypatch):
    (book / "scan.pdf").write_bytes(scan_of(image_of(CLAUSE)))
    monkeypatch.setenv("PATH", "")
    assert "needs OCR for page 1" in read_contracts(book, ["scan.pdf"], cache)[0].reason
    assert not cache.exists()


def test_a_daemon_such_as_a_celery_worker_can_read(book, cache):
    with multiprocessing.get_context("spawn").Pool(1) as daemons:
        assert daemons.apply(read_agreements, (book, ["contracts/a.pdf"], cache))[0].contract.clause == CLAUSE


def test_importing_the_reader_loads_no_parser():
    script = "import sys, rights_assets.reading.contracts.read; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert not {"pypdfium2", "lxml", "PIL", "pytesseract", "rights_assets.reading.grammar.lexer"} & set(loaded)
