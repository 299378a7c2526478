import pytest

from rights_assets.store import views_file
from rights_assets.web import visit
from rights_assets_tests.desk_book import desk_store, own_copy


@pytest.fixture(autouse=True)
def patient(monkeypatch):
    """A page waits for its update, however slow the computer is."""
    monkeypatch.setattr(visit, "PATIENCE_SECONDS", None)


@pytest.fixture(autouse=True)
def no_views_for_analysts(monkeypatch, tmp_path_factory):
    """The page never opens rights.duckdb, and writing it is a third of each update. The shared store keeps its own."""
    desk_store(tmp_path_factory)
    monkeypatch.setattr(views_file, "_write", lambda path, store: path.touch())


@pytest.fixture
def store(tmp_path_factory, tmp_path):
    """The page writes to the book and the store, so each test has its own."""
    return own_copy(desk_store(tmp_path_factory), tmp_path)
