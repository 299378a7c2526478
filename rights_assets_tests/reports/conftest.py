import pytest
from rights_assets.reports.edition import Edition

from rights_assets_tests.desk_book import Q3, desk_store


@pytest.fixture
def store(tmp_path_factory):
    return desk_store(tmp_path_factory)


@pytest.fixture
def edition(store):
    with Edition(store, Q3) as opened:
        yield opened
