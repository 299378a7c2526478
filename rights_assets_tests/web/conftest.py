import pytest

from rights_assets_tests.desk_book import desk_store, own_copy


@pytest.fixture
def store(tmp_path_factory, tmp_path):
    """The page writes to the book, so each test has its own."""
    return own_copy(desk_store(tmp_path_factory), tmp_path)
