import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from msgspec.structs import replace

from rights_assets.audit import seal
from rights_assets.files import sha256_of
from rights_assets.rules import carry
from rights_assets.rules.answers import Stage
from rights_assets.rules.quarter import Quarter
from rights_assets.store.store import Store
from rights_assets.store.writing import locked, record
from rights_assets_tests.desk import OPTION, Outcome, book_of, licence, rights

Q1, Q2 = Quarter(2026, 1), Quarter(2026, 2)
PACKS = {quarter: Path("store", "packs", f"{quarter}.pack.json") for quarter in (Q1, Q2)}


def seal_quarter(quarter=Q2, *more):
    return rights("seal", quarter, "--store", "store", "--key", "key", *more)


def verify_chain():
    return rights("verify", PACKS[Q2], "--key", "key.pub", "--previous", PACKS[Q1])


def sections(quarter):
    return json.loads(PACKS[quarter].read_bytes())["sections"]


def sealed(store):
    return [label for label, stored in Store(store).manifest.quarters.items() if stored.seal]


def test_sealing_a_quarter_seals_those_before_it_into_one_chain(store):
    result = seal_quarter(Q2, "-o", "copy.json")
    assert (result.code, sealed(store)) == (0, ["2026-Q1", "2026-Q2"])
    assert Path("copy.json").read_bytes() == PACKS[Q2].read_bytes()
    assert sections(Q1)["run"]["previous"] is None
    assert sections(Q2)["run"]["previous"] == Store(store).stored(Q1).seal
    shutil.move(store / "packs", "kept")
    shutil.rmtree(store)
    verified = rights("verify", "copy.json", "--key", "key.pub", "--previous", "kept/2026-Q1.pack.json")
    assert (verified.code, verified.out.splitlines()[0]) == (0, "ACCEPTED 2026-Q2")


def test_a_row_that_changes_its_id_keeps_its_place_in_the_chain():
    for quarter, key in ((Q1, "OLD"), (Q2, "NEW")):
        ran = rights("run", book_of(licence(key, title="Wren")), "--through", quarter, "--store", "store")
        assert ran.code == 0
    assert seal_quarter().code == verify_chain().code == 0
    assert [(each["id"], each["formerly"]) for each in sections(Q2)["licences"]] == [("NEW", "OLD")]


def test_a_later_quarter_stays_open_until_it_is_sealed(store):
    assert (seal_quarter(Q1).code, sealed(store)) == (0, ["2026-Q1"])
    assert "Sealed 2026-Q1" not in seal_quarter(Q2).out
    assert verify_chain().code == 0


def test_the_pack_holds_the_answers_the_opening_state_and_the_hashes(store, ran):
    seal_quarter()
    pack = sections(Q2)
    licences = {each["id"]: each for each in pack["licences"]}
    assert licences["open"]["opening"]["flagged_terms"] == [0]
    assert [licences["open"]["answer"][key] for key in ("stage", "raise_flag")] == ["WINDOW_CLOSING", "NO"]
    assert licences["renewed"]["answer"]["term_ends_on"] == "2028-09-30"
    assert licences["breach"]["answer"]["exploitation_gap_days"] == 122
    assert [entry["source"] for entry in licences["breach"]["entries"]] == ["activity.csv:3"]
    assert [clause["text"] for clause in pack["clauses"]].count(OPTION) == 1
    assert pack["run"]["policy"]["holidays"] == ["2026-01-01", "2026-12-25"]
    assert [reader["name"] for reader in pack["run"]["readers"]] == ["contracts", "grammar"]
    files = ["activity.csv", "book.toml", "contracts/one.txt", "instruments.csv", "tracker.csv"]
    assert pack["inputs"] == [{"file": name, "sha256": sha256_of(ran / "book" / name)} for name in files]


def test_private_words_stay_out_of_the_pack(store, ran):
    seal_quarter()
    text = PACKS[Q2].read_text(encoding="utf-8")
    assert [word for word in ("secret", "987654.", "memo", "/home", "users", str(ran)) if word in text.lower()] == []
    assert ("'two.pdf'" in text, "'three.pdf'" in text) == (True, True)


def test_sealing_again_gives_the_same_pack_even_after_it_is_lost_or_damaged(store):
    seal_quarter()
    first = {path: path.read_bytes() for path in PACKS.values()}
    assert "2026-Q2 was already sealed" in seal_quarter().out
    PACKS[Q1].unlink()
    PACKS[Q2].write_bytes(first[PACKS[Q2]].replace(b"Beta", b"Bete"))
    assert [seal_quarter(quarter).code for quarter in (Q1, Q2)] == [0, 0]
    assert {path: path.read_bytes() for path in PACKS.values()} == first


def test_another_key_never_replaces_a_seal(store):
    seal_quarter()
    pack = PACKS[Q2].read_bytes()
    again = rights("seal", Q2, "--store", store, "--key", "other")
    assert (again.code, "signed with another key" in again.out, PACKS[Q2].read_bytes()) == (0, True, pack)
    PACKS[Q2].unlink()
    lost = rights("seal", Q2, "--store", store, "--key", "other")
    assert (lost.code, "cannot be made again" in lost.err, PACKS[Q2].exists()) == (2, True, False)


@pytest.mark.parametrize(("change", "cause"), [({"forecast": True}, "a forecast"), ({"opened_from": "old"}, "stale")])
def test_a_forecast_or_a_stale_quarter_is_refused_before_anything_is_made(store, change, cause):
    record(Store(store), Q2, replace(Store(store).stored(Q2), **change))
    result = seal_quarter()
    assert (result.code, f"2026-Q2 cannot be sealed, as it is {cause}" in result.err) == (2, True)
    assert (sealed(store), Path("key").exists(), (store / "packs").exists()) == ([], False, False)


def test_a_quarter_that_is_not_stored_is_refused(store):
    assert seal_quarter("2026-Q3") == Outcome(2, "", "rights: The store holds no 2026-Q3. It holds 2026-Q1, 2026-Q2.\n")


def test_answers_that_the_rules_do_not_give_are_never_signed(store, monkeypatch):
    def other_rules(*facts):
        state = carry.advance(*facts)
        return replace(state, answer=replace(state.answer, stage=Stage.RENEWED))

    monkeypatch.setattr("rights_assets.audit.recompute.advance", other_rules)
    result = seal_quarter()
    assert (result.code, "ANSWER_DIFFERS at licences[address].answer.stage" in result.err) == (2, True)
    assert (sealed(store), (store / "packs").exists()) == ([], False)


def test_sealing_is_refused_while_a_run_holds_the_store(store):
    with locked(store), ThreadPoolExecutor(1) as other:
        result = other.submit(seal_quarter).result()
    assert (result.code, "Another run is using the store" in result.err, sealed(store)) == (2, True, [])


@pytest.mark.parametrize("step", ["write_whole", "mark_sealed"])
def test_a_seal_that_is_cut_short_ends_with_the_same_bytes(store, ran, monkeypatch, step):
    def die(*_):
        (store / "packs").mkdir(exist_ok=True)
        (store / "packs" / ".left.partial").write_text("half")
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(seal, step, die)
        assert (seal_quarter().code != 0, sealed(store)) == (True, [])
    assert seal_quarter().code == 0
    undisturbed = Path(shutil.copytree(ran / "store", "undisturbed"))
    rights("seal", Q2, "--store", undisturbed, "--key", "key")
    packs = [{path.name: path.read_bytes() for path in (each / "packs").iterdir()} for each in (store, undisturbed)]
    assert packs[0] == packs[1]


@pytest.mark.parametrize("output", [".", "store/packs/2026-Q1.pack.json", "key", "key.pub"])
def test_the_copy_never_lands_on_a_folder_the_store_or_the_key(store, output):
    assert (seal_quarter(Q2, "-o", output).code, sealed(store)) == (2, [])
