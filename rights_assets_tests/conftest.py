import os
from pathlib import Path

import pytest

# Set before anything imports Dagster or openai: no test may reach past this machine.
os.environ["DAGSTER_DISABLE_TELEMETRY"] = "1"
os.environ["OPENAI_BASE_URL"] = "http://127.0.0.1:9/v1"

SHARED = Path(__file__).resolve().parents[2] / "shared"


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    """Each test works in an empty folder, with none of the developer's settings."""
    for name in [name for name in os.environ if name.startswith("RIGHTS_") or name == "DAGSTER_HOME"]:
        monkeypatch.delenv(name)
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="session")
def shared():
    if not SHARED.is_dir():
        pytest.skip("needs the cases in ../shared")
    return SHARED
