import json

import pytest

from evals.conformance import generate
from rights_assets.audit import envelope, verify
from rights_assets.audit.format_2 import Alert
from rights_assets.audit.keys import load_public_key
from rights_assets.audit.refusal import Reason, Refused
from rights_assets.rules.answers import Breach, LicenceState, Outlook, Stage

VECTORS = generate.FOLDER
INDEX = json.loads((VECTORS / "index.json").read_text())


def outcome(vector):
    previous = (VECTORS / vector["previous"]).read_bytes() if vector["previous"] else None
    try:
        verify.verify_pack((VECTORS / vector["pack"]).read_bytes(), load_public_key(VECTORS / vector["key"]), previous)
    except Refused as refusal:
        return refusal.reason, refusal.place
    return None, None


@pytest.mark.parametrize("vector", INDEX, ids=lambda vector: vector["name"])
def test_each_vector_has_its_expected_outcome(vector):
    assert outcome(vector) == (vector["reason"], vector["place"])


def test_the_committed_corpus_is_what_the_generator_writes():
    files = [path for path in VECTORS.rglob("*") if path.is_file() and not path.name.startswith(".")]
    assert {path.relative_to(VECTORS).as_posix(): path.read_bytes() for path in files} == generate.files()


def test_every_reason_has_a_vector_and_stands_in_the_manual():
    manual = (VECTORS.parents[2] / "docs" / "sealing.md").read_text(encoding="utf-8")
    assert {vector["reason"] for vector in INDEX} == {None, *Reason}
    assert [reason for reason in Reason if f"| {reason} |" not in manual] == []


def test_the_accepted_vectors_show_every_alert_and_every_kind_of_answer():
    packs = [json.loads((VECTORS / vector["pack"]).read_bytes()) for vector in INDEX if not vector["reason"]]
    answers = [licence["answer"] for pack in packs for licence in pack["sections"]["licences"]]
    assert {alert for answer in answers for alert in answer["alerts"]} == set(Alert)
    kinds = {"stage": Stage, "outlook": Outlook, "licence_state": LicenceState, "exploitation_breach": Breach}
    for key, kind in kinds.items():
        assert {answer[key] for answer in answers} == set(kind)


CHECKS = [(module, name) for module in (envelope, verify) for name in vars(module) if "require_" in name]


@pytest.mark.parametrize(("module", "check"), CHECKS, ids=[name for _, name in CHECKS])
def test_dropping_any_check_fails_the_corpus(module, check, monkeypatch):
    def slips_through(vector):
        try:
            return outcome(vector) == (None, None)
        except (ValueError, LookupError):  # with a guard gone, a later check may crash instead
            return True

    monkeypatch.setattr(module, check, lambda *_: None)
    assert any(slips_through(vector) for vector in INDEX if vector["reason"])
