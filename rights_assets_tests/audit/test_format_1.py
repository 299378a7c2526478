"""Packs outlive releases. The files in format_1/ are never written again: if this fails, the code is wrong."""

import json
from pathlib import Path

import msgspec
import pytest

from rights_assets.audit.format_1 import Pack
from rights_assets.audit.keys import load_public_key
from rights_assets.audit.verify import verify_pack

FOLDER = Path(__file__).with_name("format_1")


@pytest.mark.parametrize(
    ("pack", "previous", "licences"), [("2026-Q1", None, 8), ("2026-Q2", "2026-Q1", 8), ("terms", None, 9)]
)
def test_a_pack_of_format_1_is_still_accepted(pack, previous, licences):
    earlier = (FOLDER / f"{previous}.pack.json").read_bytes() if previous else None
    opened = verify_pack((FOLDER / f"{pack}.pack.json").read_bytes(), load_public_key(FOLDER / "key.pub"), earlier)
    assert len(opened.sections.licences) == licences


def test_format_1_has_gained_no_field_and_no_word():
    shapes = msgspec.json.schema(Pack)["$defs"]
    found = {name: sorted(shape.get("enum") or shape["properties"]) for name, shape in shapes.items()}
    assert found == json.loads((FOLDER / "shapes.json").read_bytes())
