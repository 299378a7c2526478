"""rights seal"""

import gc
import shlex
import shutil
from pathlib import Path
from typing import Annotated

import typer

from rights_assets.cli.options import StoreOption, open_store, parse_quarter
from rights_assets.errors import Unusable
from rights_assets.files import renamed_into_place
from rights_assets.rules.quarter import Quarter

_KEY_HELP = "The private key, made if there is none; else RIGHTS_SIGNING_KEY, else your own."


def seal(
    quarter: Annotated[Quarter, typer.Argument(parser=parse_quarter, metavar="QUARTER", help="Such as 2026-Q2.")],
    store: StoreOption = None,
    key: Annotated[Path | None, typer.Option("--key", metavar="FILE", help=_KEY_HELP)] = None,
    output: Annotated[Path | None, typer.Option("--output", "-o", metavar="FILE", help="Copy the pack here.")] = None,
) -> None:
    """Freeze a quarter, and those before it, as signed packs. It cannot be undone."""
    from rights_assets.audit.envelope import signer_of
    from rights_assets.audit.keys import public_path, signing_key
    from rights_assets.audit.seal import pack_path, quarters_to_seal, seal_through
    from rights_assets.settings import path_setting

    gc.disable()  # a pack is millions of records and no cycles, so collecting only costs time
    opened = open_store(store)
    key = key or path_setting("RIGHTS_SIGNING_KEY") or Path(typer.get_app_dir("rights-watch")) / "signing-key.pem"
    quarters_to_seal(opened, quarter)  # a refusal must come before a key is made
    if output:
        _check_output(output, opened.folder, (key, public_path(key)))
    had_a_key = key.exists()
    private = signing_key(key, {"book": opened.book, "store": opened.folder})
    if not had_a_key:
        typer.echo(f"Made a signing key at {key}. Back it up, and share it with nobody.")

    sealed = seal_through(opened.folder, quarter, private)
    for each in sealed:
        typer.echo(f"Sealed {each.quarter}." if each.new else f"{each.quarter} was already sealed.")
        typer.echo(f"  Seal: {each.seal.digest}\n  Pack: {each.path}")
    if output:
        with renamed_into_place(output.resolve()) as scratch:
            shutil.copyfile(sealed[-1].path, scratch)
        typer.echo(f"  Copy: {output}")
    if sealed[-1].seal.signer != signer_of(private.public_key()):
        typer.echo(f"It was signed with another key, {sealed[-1].seal.signer}. Verify it with that one.")
        return
    command = ["rights", "verify", output or sealed[-1].path, "--key", public_path(key)]
    if (previous := pack_path(opened, quarter.previous)).exists():
        command += ["--previous", previous]
    typer.echo(f"Public key: {public_path(key)}\nTo check: {shlex.join(map(str, command))}")


def _check_output(output: Path, store: Path, keys: tuple[Path, Path]) -> None:
    if output.exists() and not output.is_file():
        raise Unusable(f"{output} is not a file. Give -o the name of a file.")
    if output.resolve().is_relative_to(store):
        raise Unusable(f"{output} is inside the store, which keeps its own pack. Give -o a place outside it.")
    if output.resolve() in [each.resolve() for each in keys]:
        raise Unusable(f"{output} is the key. Give -o another name.")
