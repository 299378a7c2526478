"""rights verify"""

import gc
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from rights_assets import limits
from rights_assets.errors import Unusable

if TYPE_CHECKING:
    from rights_assets.audit.format_1 import Run

REFUSED = 1


def verify(
    pack: Annotated[Path, typer.Argument(metavar="PACK", help="A pack made by `rights seal`.")],
    key: Annotated[
        Path, typer.Option("--key", metavar="PUBLIC_KEY", help="The signer's key, from a source you trust.")
    ],
    previous: Annotated[Path | None, typer.Option(metavar="PACK", help="The pack of the quarter before.")] = None,
) -> None:
    """Check a sealed pack and recompute its answers. It needs no book and no store."""
    from rights_assets.audit.keys import load_public_key
    from rights_assets.audit.refusal import Refused
    from rights_assets.audit.verify import verify_pack
    from rights_assets.rules.wording import counted

    gc.disable()  # a pack is millions of records and no cycles, so collecting only costs time
    try:
        opened = verify_pack(_read(pack), load_public_key(key), _read(previous) if previous else None)
    except Refused as refusal:
        typer.echo(f"REFUSED {refusal.reason} at {_shown(refusal.place)}\n  {_shown(refusal.detail)}")
        raise typer.Exit(REFUSED) from None
    run, licences = opened.sections.run, counted(len(opened.sections.licences), "licence")
    typer.echo(
        f"ACCEPTED {run.quarter}\n  Seal: {opened.seal.digest}\n  Signer: {opened.seal.signer}\n"
        f"  The answers for {licences} follow from the pack's facts, under version {run.rules} of the rules.\n"
        f"  {_about_the_link(run, checked=previous is not None)}"
    )


def _about_the_link(run: "Run", checked: bool) -> str:
    if run.previous is None:
        return "It is the first pack of its chain."
    if checked:
        return f"It follows the previous seal, {run.previous}, and opens where that closed."
    return (
        f"NOT CHECKED: the link to the previous seal, {run.previous}. "
        "The opening state was taken on trust; add --previous PACK to check it."
    )


def _read(path: Path) -> bytes:
    try:
        if path.stat().st_size > limits.PACK_BYTES:
            raise Unusable(f"{path} is larger than the limit of {limits.PACK_BYTES // limits.MB} MB for a pack.")
        return path.read_bytes()
    except OSError as error:
        raise Unusable(f"The pack {path} cannot be read: {error.strerror}.") from None


def _shown(text: str) -> str:
    """A pack is a stranger's file, so its words must not drive the terminal or forge a line of ours."""
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in text)
