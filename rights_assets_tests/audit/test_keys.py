import os
import stat
from pathlib import Path

import pytest

from rights_assets.audit.keys import load_public_key, signing_key
from rights_assets.errors import Unusable
from rights_assets_tests.desk import rights

KEY, PUBLIC = Path("keys/key.pem"), Path("keys/key.pem.pub")
posix = pytest.mark.skipif(os.name != "posix", reason="Windows has no modes")


@posix
def test_the_first_seal_makes_a_key_for_its_owner_alone_and_says_where(store, tmp_path):
    result = rights("seal", "2026-Q1", "--store", store)
    (key,) = (tmp_path / "home").rglob("signing-key.pem")
    assert stat.S_IMODE(key.stat().st_mode) == 0o600
    assert f"Made a signing key at {key}." in result.out
    assert f"Public key: {key}.pub" in result.out
    assert "Made" not in rights("seal", "2026-Q2", "--store", store).out


def test_the_setting_names_the_key_and_the_option_outranks_it(store, monkeypatch):
    monkeypatch.setenv("RIGHTS_SIGNING_KEY", "set")
    assert "Public key: set.pub" in rights("seal", "2026-Q1", "--store", store).out
    assert "Public key: given.pub" in rights("seal", "2026-Q2", "--store", store, "--key", "given").out


def test_a_key_inside_the_book_or_the_store_is_refused_and_not_made(store, ran):
    for name, key in (("book", ran / "book" / "keys" / "key"), ("store", store / "key")):
        result = rights("seal", "2026-Q1", "--store", store, "--key", key)
        assert (result.code, f"is inside the {name}" in result.err, key.exists()) == (2, True, False)


@posix
def test_a_link_does_not_hide_a_key_inside_the_book():
    signing_key(KEY, {})
    Path("link").symlink_to(KEY)
    with pytest.raises(Unusable, match="inside the book"):
        signing_key(Path("link"), {"book": KEY.parent})


@posix
@pytest.mark.parametrize("mode", [0o640, 0o604, 0o620])
def test_a_key_that_others_can_open_is_refused(mode):
    signing_key(KEY, {})
    KEY.chmod(mode)
    with pytest.raises(Unusable, match="chmod 600"):
        signing_key(KEY, {})


def test_a_lost_public_half_is_written_again_and_a_lost_private_half_is_not_replaced():
    first = signing_key(KEY, {}).public_key()
    PUBLIC.unlink()
    assert signing_key(KEY, {}).public_key() == first == load_public_key(PUBLIC)
    KEY.unlink()
    with pytest.raises(Unusable, match="is missing, though its public half is there"):
        signing_key(KEY, {})


def test_another_keys_public_half_is_not_overwritten():
    other = signing_key(Path("other"), {}).public_key()
    signing_key(KEY, {})
    Path("other.pub").replace(PUBLIC)
    with pytest.raises(Unusable, match="belongs to another signing key"):
        signing_key(KEY, {})
    assert load_public_key(PUBLIC) == other


def test_each_half_is_refused_in_the_others_place():
    signing_key(KEY, {})
    with pytest.raises(Unusable, match=r"is a private key.*Give key\.pem\.pub"):
        load_public_key(KEY)
    with pytest.raises(Unusable, match="is not an Ed25519 private key"):
        signing_key(PUBLIC, {})
