import gc
import shutil
from contextlib import chdir
from pathlib import Path

import pytest

from rights_assets_tests import desk
from rights_assets_tests.audit.private_book import write_book


@pytest.fixture(autouse=True)
def own_home(tmp_path, monkeypatch):
    """The default key goes to the user's configuration folder, which must never be the real one."""
    for name in ("HOME", "XDG_CONFIG_HOME", "APPDATA"):
        monkeypatch.setenv(name, str(tmp_path / "home"))
    yield
    gc.enable()


@pytest.fixture(scope="package")
def ran(tmp_path_factory):
    folder = tmp_path_factory.mktemp("ran")
    with chdir(folder), pytest.MonkeyPatch.context() as patch:
        for name in ("RIGHTS_MODEL", "DAGSTER_HOME"):
            patch.delenv(name, raising=False)
        desk.ran(write_book(folder / "book"), "--from", "2026-Q1", "--through", "2026-Q2", "--store", "store")
    return folder


@pytest.fixture
def store(ran):
    """A store of 2026-Q1 and 2026-Q2 in the working folder, with nothing sealed."""
    return Path(shutil.copytree(ran / "store", "store"))
