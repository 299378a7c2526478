"""Packs outlive releases. The files in format_2/ are never written again: if this fails, the code is wrong."""

import json
import shutil
from pathlib import Path

import msgspec
import pytest

from evals import second_verifier
from rights_assets.audit.format_2 import Pack
from rights_assets.audit.keys import load_public_key
from rights_assets.audit.verify import verify_pack
from rights_assets_tests.desk import ran, rights

FOLDER = Path(__file__).with_name("format_2")
OLD_STORE = Path(__file__).parents[1] / "store" / "format-1"


def accepted_by_both(pack, key, previous):
    data, earlier = pack.read_bytes(), previous and previous.read_bytes()
    second_verifier.verify(data, second_verifier.read_key(key), earlier)
    return verify_pack(data, load_public_key(key), earlier)


@pytest.mark.parametrize(("pack", "previous"), [("2026-Q1", None), ("2026-Q2", "2026-Q1")])
def test_a_pack_of_format_2_is_still_accepted(pack, previous):
    earlier = previous and FOLDER / f"{previous}.pack.json"
    assert len(accepted_by_both(FOLDER / f"{pack}.pack.json", FOLDER / "key.pub", earlier).sections.licences) == 8


def test_format_2_has_gained_no_field_and_no_word():
    shapes = msgspec.json.schema(Pack)["$defs"]
    found = {name: sorted(shape.get("enum") or shape["properties"]) for name, shape in shapes.items()}
    assert found == json.loads((FOLDER / "shapes.json").read_bytes())


def test_a_store_of_the_last_release_seals_in_format_1_and_goes_on_in_format_2():
    shutil.copytree(OLD_STORE, ".", dirs_exist_ok=True)
    first, second, third = (Path("store", "packs", f"2026-Q{number}.pack.json") for number in (1, 2, 3))

    assert rights("seal", "2026-Q2", "--store", "store", "--key", "new-key").code == 0
    ran("book", "--through", "2026-Q3", "--store", "store", "--book-moved")
    assert rights("seal", "2026-Q3", "--store", "store", "--key", "new-key").code == 0

    formats = [json.loads(pack.read_bytes())["seal"]["format"] for pack in (first, second, third)]
    assert formats == [f"rights-watch-quarter/{number}" for number in (1, 1, 2)]
    assert first.read_bytes() == (OLD_STORE / first).read_bytes()
    accepted_by_both(first, Path("key.pub"), None)
    accepted_by_both(second, Path("new-key.pub"), first)
    accepted_by_both(third, Path("new-key.pub"), second)
