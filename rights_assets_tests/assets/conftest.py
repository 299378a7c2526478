from pathlib import Path

import dagster as dg
import pytest

from rights_assets.pipeline.desk import Desk
from rights_assets_tests.desk import book_of, licence


@pytest.fixture
def desk(monkeypatch):
    """A book of two quarters, both ended."""
    book = book_of(licence("A"), licence("B"))
    (book / "book.toml").write_text('first_quarter = "2025-Q1"\nlast_quarter = "2025-Q2"\nas_of = 2025-08-01')
    desk = Desk(book, Path("store").resolve())
    monkeypatch.setenv("RIGHTS_BOOK", str(desk.book))
    monkeypatch.setenv("RIGHTS_STORE", str(desk.store))
    return desk


@pytest.fixture
def instance():
    with dg.DagsterInstance.ephemeral() as ephemeral:
        yield ephemeral
