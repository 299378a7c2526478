import pytest

from evals.kit.running import run_book
from rights_assets_tests.scoring.books import KIT, Q1, Q2, Q3


@pytest.fixture(scope="session")
def kit_store(tmp_path_factory):
    """The committed corpus, run through Dagster with no model."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("RIGHTS_MODEL", "")
        return run_book(KIT, tmp_path_factory.mktemp("kit") / "store", [Q1, Q2, Q3])
