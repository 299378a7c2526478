import pytest

from rights_assets.web import visit
from rights_assets_tests.desk_book import desk_store, own_copy


@pytest.fixture(autouse=True)
def patient(monkeypatch):
    """A page waits for its update, however slow the computer is."""
    monkeypatch.setattr(visit, "PATIENCE_SECONDS", None)


@pytest.fixture
def store(tmp_path_factory, tmp_path):
    """The page writes to the book and the store, so each test has its own."""
    return own_copy(desk_store(tmp_path_factory), tmp_path)
