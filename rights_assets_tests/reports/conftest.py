import pytest

from rights_assets.reports.period_answers import PeriodAnswers
from rights_assets_tests.desk_book import Q3, desk_store
from rights_assets_tests.reports.deal_book import TODAY, deal_store


@pytest.fixture(scope="session")
def store(tmp_path_factory):
    return desk_store(tmp_path_factory)


@pytest.fixture(scope="session")
def quarter(store):
    """One-row licences, at a quarter's end."""
    with PeriodAnswers(store, Q3) as answers:
        answers.hold_in_memory()
        yield answers


@pytest.fixture(scope="session")
def position(tmp_path_factory):
    """Deals of every kind, on a day inside a quarter."""
    with PeriodAnswers(deal_store(tmp_path_factory), TODAY) as answers:
        answers.hold_in_memory()
        yield answers
