from pathlib import Path

import pytest

from rights_assets.errors import Unusable
from rights_assets.settings import ModelSettings, model_settings, path_setting

URL = "http://127.0.0.1:9/v1"
DOTENV = f"RIGHTS_MODEL=small\r\nRIGHTS_BASE_URL={URL}\r\n# clé\r\nRIGHTS_API_KEY=sk-${{HOME}}-secret\r\n"


@pytest.fixture
def model(monkeypatch):
    monkeypatch.setenv("RIGHTS_MODEL", "small")
    monkeypatch.setenv("RIGHTS_BASE_URL", URL)


def test_no_model_unless_ours_is_named(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-other")
    monkeypatch.setenv("RIGHTS_BASE_URL", URL)
    assert model_settings() is None


def test_there_is_no_default_host(monkeypatch):
    monkeypatch.setenv("RIGHTS_MODEL", "small")
    monkeypatch.setenv("OPENAI_BASE_URL", URL)
    with pytest.raises(Unusable, match="RIGHTS_BASE_URL is not"):
        model_settings()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_dotenv_as_any_editor_saves_it(encoding):
    Path(".env").write_bytes(DOTENV.encode(encoding))
    assert model_settings() == ModelSettings("small", URL, "sk-${HOME}-secret")
    assert "secret" not in repr(model_settings())


def test_the_real_environment_wins_even_when_empty(monkeypatch):
    Path(".env").write_text(DOTENV, encoding="utf-8")
    monkeypatch.setenv("RIGHTS_MODEL", "large")
    assert model_settings().model == "large"
    monkeypatch.setenv("RIGHTS_MODEL", "")
    assert model_settings() is None


def test_every_setting(model):
    Path(".env").write_text(
        "RIGHTS_MAX_CALLS_PER_DAY=0\nRIGHTS_TIMEOUT_SECONDS=5\nRIGHTS_CONCURRENCY=2\n"
        "RIGHTS_CROSS_CHECK=Yes\nRIGHTS_FULL_PAGE=1\nRIGHTS_JUDGE_MODEL=judge\n"
        "RIGHTS_MAX_TOKENS=500\nRIGHTS_REASONING_EFFORT=Low\n"
    )
    assert model_settings() == ModelSettings("small", URL, "", 0, 5, 2, True, True, "judge", 500, "low")


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("RIGHTS_BASE_URL", "sk-secret"),
        ("RIGHTS_BASE_URL", "http://127.0.0.1:secret/v1"),
        ("RIGHTS_BASE_URL", "http://me:secret@127.0.0.1/v1"),
        ("RIGHTS_API_KEY", "“sk-secret”"),
        ("RIGHTS_MAX_CALLS_PER_DAY", "sk-secret"),
        ("RIGHTS_MAX_CALLS_PER_DAY", "-1"),
        ("RIGHTS_CONCURRENCY", "0"),
        ("RIGHTS_TIMEOUT_SECONDS", "1e9"),
        ("RIGHTS_MAX_TOKENS", "0"),
        ("RIGHTS_REASONING_EFFORT", "secret"),
        ("RIGHTS_CROSS_CHECK", "perhaps"),
    ],
)
def test_a_bad_value_is_named_and_not_repeated(model, monkeypatch, name, value):
    monkeypatch.setenv(name, value)
    with pytest.raises(Unusable, match=f"^{name}") as raised:
        model_settings()
    assert "secret" not in str(raised.value)


def test_paths(monkeypatch):
    Path(".env").write_text('RIGHTS_BOOK="C:\\titles\\new book"\nRIGHTS_STORE=~/store\n')
    assert path_setting("RIGHTS_BOOK") == Path("C:\\titles\\new book")
    assert path_setting("RIGHTS_STORE") == Path.home() / "store"
    assert path_setting("DAGSTER_HOME") is None
