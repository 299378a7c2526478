import json
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from evals.conformance import build
from evals.conformance.defects import SOUND, changed
from evals.conformance.generate import FOLDER, KEY_FILE
from rights_assets import limits
from rights_assets.audit.canonical import canonical, require_canonical
from rights_assets.audit.refusal import Refused
from rights_assets.audit.verify import verify_pack
from rights_assets_tests.desk import Outcome, rights

KEY, ACCEPTED = FOLDER / KEY_FILE, FOLDER / "accepted"
seeded = settings(derandomize=True, deadline=None, database=None, max_examples=60)


def test_the_output_says_whether_the_link_was_checked():
    first, second = ACCEPTED / "changes-q1.json", ACCEPTED / "changes.json"
    assert "first pack of its chain" in rights("verify", first, "--key", KEY).out
    alone, chained = rights("verify", second, "--key", KEY), rights("verify", second, "--key", KEY, "--previous", first)
    assert (alone.code, "NOT CHECKED: the link to the previous seal" in alone.out) == (0, True)
    assert (chained.code, "NOT CHECKED" in chained.out, "follows the previous seal" in chained.out) == (0, False, True)


def test_a_refusal_exits_1_with_its_reason_and_place():
    assert rights("verify", FOLDER / "refused" / "answer-differs--stage.json", "--key", KEY) == Outcome(
        1,
        'REFUSED ANSWER_DIFFERS at licences[A].answer.stage\n  the pack says "RENEWED", and the rules give "PENDING"\n',
        "",
    )


def test_a_packs_words_cannot_forge_a_line_of_output():
    forged = changed(changed(SOUND, "licences/0/id", "A\nACCEPTED\x1b[2K"), "licences/0/retired", True)
    Path("pack").write_bytes(build.signed(forged))
    first, _ = rights("verify", "pack", "--key", KEY).out.splitlines()
    assert first == r"REFUSED ANSWER_DIFFERS at licences[A\nACCEPTED\x1b[2K].retired"


@pytest.mark.parametrize(
    ("pack", "key", "cause"),
    [
        ("missing", KEY, "The pack missing cannot be read"),
        (".", KEY, "The pack . cannot be read"),
        (ACCEPTED / "empty.json", "missing", "The key missing cannot be read"),
        (ACCEPTED / "empty.json", ACCEPTED / "empty.json", "is not an Ed25519 public key"),
    ],
)
def test_an_unusable_call_exits_2(pack, key, cause):
    result = rights("verify", pack, "--key", key)
    assert (result.code, result.out, cause in result.err) == (2, "", True)


def test_a_pack_over_the_limit_is_not_read(monkeypatch):
    monkeypatch.setattr(limits, "PACK_BYTES", 10)
    assert "larger than the limit" in rights("verify", ACCEPTED / "empty.json", "--key", KEY).err


def test_verifying_loads_neither_dagster_nor_a_store():
    command = [
        sys.executable,
        "-X",
        "importtime",
        "-m",
        "rights_assets",
        "verify",
        ACCEPTED / "text.json",
        "--key",
        KEY,
    ]
    imported = subprocess.run(command, capture_output=True, text=True, check=True).stderr.split()
    assert {"rights_assets.audit.verify", "dagster", "duckdb", "pyarrow"} & set(imported) == {
        "rights_assets.audit.verify"
    }


@pytest.mark.parametrize("content", [b"", b"null", b"[" * 100_000, b"9" * 5000, b'{"seal":{"format":1}}', b"1e999"])
def test_junk_is_refused(content):
    with pytest.raises(Refused):
        verify_pack(content, build.KEY.public_key())


def test_no_byte_can_change_unnoticed():
    sound = build.signed(SOUND)
    for position, byte in enumerate(sound):
        with pytest.raises(Refused):
            verify_pack(sound[:position] + bytes([byte ^ 1]) + sound[position + 1 :], build.KEY.public_key())


def paths_in(value, above=""):
    children = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    for key, child in children:
        yield f"{above}{key}"
        yield from paths_in(child, f"{above}{key}/")


AWKWARD = [None, True, 0, -1, 999_999_999, 10**30, "", "0001-01-01", "9999-12-31", "2199-Q4", "FIXED_DATE", [], {}]


def test_a_signed_pack_with_any_one_awkward_value_is_accepted_or_refused_and_nothing_else():
    sections = json.loads((ACCEPTED / "r13-automatic.json").read_bytes())["sections"]
    sections = changed(sections, "licences", [each for each in sections["licences"] if each["id"] == "refused-late"])
    accepted = tried = 0
    for path in paths_in(sections):
        for value in AWKWARD:
            tried += 1
            with suppress(Refused):
                verify_pack(build.signed(changed(sections, path, value)), build.KEY.public_key())
                accepted += 1
    assert 0 < accepted < tried / 4


JSON_VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(-(2**53), 2**53) | st.text(),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(), inner, max_size=4),
    max_leaves=8,
)


@seeded
@given(JSON_VALUES)
def test_canonical_json_is_what_the_manual_says(value):
    assert canonical(value) == build.canonical(value)
    require_canonical(build.canonical(value))
