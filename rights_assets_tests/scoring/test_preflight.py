"""Each check passes on the committed corpus, and fails on one thing broken in it."""

import shutil
from dataclasses import replace
from pathlib import Path

import msgspec
import pytest

from evals.kit.corpus import corpus_files, write_files
from evals.kit.planting import FEWEST_TITLES
from rights_assets.scoring import pages
from rights_assets.scoring.preflight import findings_in, prompts_differ_only_in_state, survey
from rights_assets_tests.scoring.books import KIT, Q1

FIRST = "corpus/KIT-0001-R2.txt"


@pytest.fixture(scope="module")
def files():
    return corpus_files(FEWEST_TITLES, seed=1)


@pytest.fixture
def book(files):
    write_files(files, Path("book"))
    return Path("book")


def surveyed(book):
    return survey(book, [], Q1.previous, sending=False)


def failures(book):
    return {name: found for name, found in findings_in(surveyed(book)).items() if found}


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def test_the_committed_corpus_passes():
    assert len(surveyed(KIT).outgoing) == 120
    assert failures(KIT) == {}


def test_a_renamed_section(book):
    edit(book / FIRST, "Rights Holder Contact", "People")
    assert failures(book) == {
        "sections_parse": [
            f'{FIRST} lacks the section "Rights Holder Contact"',
            f'{FIRST} has a section "People", which is not one of the nine',
        ]
    }
    assert not any("Invented Administrator" in each.stateful.user for each in surveyed(book).outgoing)


@pytest.mark.parametrize("run", [1, 2, 3])
def test_a_missing_run(book, run):
    (book / f"corpus/KIT-0001-R{run}.txt").unlink()
    assert failures(book) == {"runs_have_no_gap": [f"KIT-0001 has no extract for 2026-Q{run}"]}


def test_a_key_edited_by_hand(book):
    edit(book / "gold.jsonl", '"raise_flag":"YES"', '"raise_flag":"NO"')
    ((name, found),) = failures(book).items()
    assert name == "key_replays"
    assert found[0].endswith("the key's raise_flag is NO, and the rules give YES")


def test_a_generated_corpus_without_its_key(book):
    (book / "gold.jsonl").unlink()
    assert f"gold.jsonl has no planted facts for {FIRST}" in failures(book)["key_replays"]


def test_an_answer_that_never_occurs_matters_only_in_the_generated_corpus(book):
    edit(book / "gold.jsonl", '"feed_complete":false', '"feed_complete":true')
    edit(book / "gold.jsonl", "CANNOT_CONFIRM", "NO")
    assert failures(book) == {"every_answer_occurs": ["no exploitation_breach in the key is CANNOT_CONFIRM"]}
    shutil.move(book / "corpus-stats.json", "elsewhere.json")
    assert not any(findings_in(survey(book, [], Q1, sending=True)).values())


def test_a_contact_copied_into_the_notes(book):
    text = (book / FIRST).read_text()
    name = next(line for line in text.splitlines() if line.startswith("Rights administrator")).split(": ")[1]
    (book / FIRST).write_text(f"{text}Ask {name.upper()} about this.\n")
    assert list(failures(book)) == ["contact_is_withheld"]


def test_the_contact_would_leak_without_the_allow_list(book, monkeypatch):
    monkeypatch.setattr(pages, "SECTIONS_SENT", (*pages.SECTIONS_SENT, "Rights Holder Contact"))
    assert len(failures(book)["contact_is_withheld"]) == 3 * FEWEST_TITLES


def test_prompts_that_differ_in_more_than_the_state_or_in_nothing(book):
    found = surveyed(book)
    pair = found.outgoing[0]
    for control in (msgspec.structs.replace(pair.stateless, system="Be brief."), pair.stateful):
        broken = replace(found, outgoing=[msgspec.structs.replace(pair, stateless=control)])
        assert len(list(prompts_differ_only_in_state(broken))) == 1
