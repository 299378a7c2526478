"""The second verifier agrees with the conformance corpus, needs each of its checks, and stands alone."""

import ast
import json
import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from evals import random_packs
from evals import second_verifier as verifier

SOURCE = Path(verifier.__file__)
CORPUS = SOURCE.parent / "conformance" / "vectors"
VECTORS = json.loads((CORPUS / "index.json").read_text(encoding="utf-8"))
REFUSED = [vector for vector in VECTORS if vector["reason"]]
CHAINED = next(vector for vector in VECTORS if vector["previous"] and not vector["reason"])
CHECK_LISTS = ("PACK_CHECKS", "CHAIN_CHECKS", "LICENCE_CHECKS")
CHECKS = [(name, check.__name__) for name in CHECK_LISTS for check in getattr(verifier, name)]
KEY = Ed25519PrivateKey.generate()
PUBLIC_KEY = KEY.public_key().public_bytes_raw()


def outcome(pack, key=PUBLIC_KEY, previous=None):
    try:
        verifier.verify(pack, key, previous)
    except verifier.Refusal as refusal:
        return refusal.reason, refusal.place
    return None, None


def passes(vector):
    pack, key = (CORPUS / vector["pack"]).read_bytes(), verifier.read_key(CORPUS / vector["key"])
    previous = vector["previous"] and (CORPUS / vector["previous"]).read_bytes()
    return outcome(pack, key, previous) == (vector["reason"], vector["place"])


def signed(sections, format_name):
    digests = {name: verifier.digest(section) for name, section in sections.items()}
    seal = {"digests": digests, "format": format_name, "signer": PUBLIC_KEY.hex()}
    signature = KEY.sign(verifier.canonical(seal)).hex()
    return verifier.canonical({"seal": seal, "sections": sections, "signature": signature})


def slots(value):
    """Every (container, key) within a JSON value."""
    if isinstance(value, dict | list):
        for key in list(value) if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from slots(value[key])


def arguments(vector):
    previous = ["--previous", str(CORPUS / vector["previous"])] if vector["previous"] else []
    return [str(CORPUS / vector["pack"]), "--key", str(CORPUS / vector["key"]), *previous]


@pytest.mark.parametrize("vector", VECTORS, ids=lambda vector: vector["name"])
def test_every_vector_has_its_expected_outcome(vector, capsys):
    code = verifier.main(arguments(vector))

    first_line = capsys.readouterr().out.splitlines()[0]
    if vector["reason"]:
        assert (code, first_line) == (1, f"REFUSED {vector['reason']} at {vector['place']}")
    else:
        quarter = json.loads((CORPUS / vector["pack"]).read_bytes())["sections"]["run"]["quarter"]
        assert (code, first_line) == (0, f"ACCEPTED {quarter}")


@pytest.mark.parametrize(("check_list", "dropped"), CHECKS)
def test_dropping_any_one_check_fails_the_corpus(check_list, dropped, monkeypatch):
    kept = [check for check in getattr(verifier, check_list) if check.__name__ != dropped]
    monkeypatch.setattr(verifier, check_list, kept)

    def still_passes(vector):
        # Later checks rely on earlier ones, so a defect that is let through may break one.
        with suppress(AttributeError, LookupError, TypeError, ValueError):
            return passes(vector)
        return False

    assert passes(CHAINED)
    assert not all(map(still_passes, REFUSED))


def test_the_previous_packs_envelope_is_checked_too():
    pack, key = (CORPUS / CHAINED["pack"]).read_bytes(), verifier.read_key(CORPUS / CHAINED["key"])
    previous = json.loads((CORPUS / CHAINED["previous"]).read_bytes()) | {"unsigned": "note"}

    assert outcome(pack, key, verifier.canonical(previous)) == ("MALFORMED", "previous:pack")


def test_it_imports_only_the_standard_library_and_cryptography():
    nodes = list(ast.walk(ast.parse(SOURCE.read_text(encoding="utf-8"))))
    modules = [alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names]
    modules += ["." * node.level + (node.module or "") for node in nodes if isinstance(node, ast.ImportFrom)]

    assert {module.split(".")[0] for module in modules} - sys.stdlib_module_names == {"cryptography"}


def test_a_copy_runs_on_its_own(tmp_path):
    command = [sys.executable, "-I", shutil.copy(SOURCE, tmp_path), *arguments(CHAINED)]

    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True)

    assert done.stdout.splitlines()[1] == "The link to the previous seal was checked."


@pytest.mark.parametrize("pack", [b"", b"[" * 100_000, b"NaN", b"1e999", b"\xff\xfe"], ids=lambda pack: repr(pack[:5]))
def test_what_is_not_json_is_refused(pack):
    assert outcome(pack) == ("NOT_CANONICAL", "pack")


def test_the_product_accepts_its_answers_for_random_licences():
    packs = [random_packs.random_sections(seed) for seed in range(1000)]

    assert {seed: str(refusal) for seed, pack in enumerate(packs) if (refusal := random_packs.disagreement(pack))} == {}


def test_the_comparison_notices_a_rule_that_differs(monkeypatch, capsys):
    monkeypatch.setattr(verifier, "sell_off_end", lambda *_: None)

    assert random_packs.main(100) == 1
    assert "ANSWER_DIFFERS at licences[A].answer.licence_state" in capsys.readouterr().out


@pytest.mark.parametrize("name", ["r01-notices", "r21-rolling"])
def test_a_signed_pack_with_any_one_odd_value_gets_an_outcome(name):
    pack = json.loads((CORPUS / "accepted" / f"{name}.json").read_bytes())
    sections, format_name = pack["sections"], pack["seal"]["format"]
    sections["licences"] = [next(licence for licence in sections["licences"] if licence["instruments"])]
    assert outcome(signed(sections, format_name)) == (None, None)

    reasons = set()
    for container, key in slots(sections):
        sound = container[key]
        for odd in (None, True, 0, 999_999_999, -999_999_999, "", "0001-01-01", "9999-12-31", [], {}):
            container[key] = odd
            reasons.add(outcome(signed(sections, format_name))[0])
        container[key] = sound

    assert reasons == {None, "MALFORMED", "UNKNOWN_RULES", "NO_SUCH_CLAUSE", "ANSWER_DIFFERS", "CLOSING_DIFFERS"}


@pytest.mark.parametrize(
    ("pack", "key", "message"),
    [("absent.json", "test-key.pem.pub", "absent.json"), ("index.json", "index.json", "not an Ed25519 public key")],
)
def test_an_unusable_file_exits_2(pack, key, message, capsys):
    assert verifier.main([str(CORPUS / pack), "--key", str(CORPUS / key)]) == 2
    assert message in capsys.readouterr().err
