"""Audit accuracy claims: `python -m evals.claims ours|check|verify`."""

import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import msgspec
import typer

from evals.claims.evidence import Evidence
from evals.claims.ours import our_claims
from evals.claims.signing import Audit, audit, sign_audit, verify_audit
from rights_assets.audit.keys import load_public_key, signing_key
from rights_assets.audit.refusal import Refused
from rights_assets.errors import Unusable
from rights_assets.files import write_whole

app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False, rich_markup_mode=None)

Unseen = Annotated[
    list[Path] | None,
    typer.Option(
        metavar="FILE", help="Labelled clauses that the grammar has never been scored on. Repeat it for more."
    ),
]
Signing = Annotated[
    tuple[Path, Path] | None,
    typer.Option(metavar="KEY FOLDER", help="Sign each verdict with a private key, into a folder."),
]


@app.command()
def ours(
    cases: Annotated[Path | None, typer.Argument(exists=True)] = None, unseen: Unseen = None, sign: Signing = None
) -> None:
    """Audit our own figures. CASES holds clauses/*.jsonl and contracts/contracts.jsonl."""
    _audit_each(our_claims(cases, unseen or []), sign)


@app.command()
def check(evidence: Path, sign: Signing = None) -> None:
    """Audit the claim in a JSON file, shaped as in evidence.py."""
    _audit_each([(evidence.stem, msgspec.json.decode(evidence.read_bytes(), type=Evidence))], sign)


@app.command()
def verify(verdict: Path, key: Annotated[Path, typer.Option(metavar="PUBLIC_KEY")]) -> None:
    """Check a signed verdict, and work it out again from its evidence."""
    try:
        _show(verify_audit(verdict.read_bytes(), load_public_key(key)))
    except Refused as refusal:
        typer.echo(f"REFUSED {refusal}")
        raise typer.Exit(1) from None


def _audit_each(claims: Iterable[tuple[str, Evidence]], sign: tuple[Path, Path] | None) -> None:
    for name, evidence in claims:
        audited = audit(evidence)
        _show(audited)
        if sign:
            key, folder = sign
            signed = sign_audit(audited, signing_key(key, {"folder of verdicts": folder}))
            write_whole(folder / f"{name}.verdict.json", signed)


def _show(audited: Audit) -> None:
    typer.echo(f"{audited.verdict}  {audited.evidence.claim}: {audited.evidence.score}")
    for finding in audited.findings:
        typer.echo(f"  {finding.status:8}{finding.check.replace('_', ' ')}: {finding.why}")


if __name__ == "__main__":
    try:
        app()
    except (Unusable, OSError, msgspec.DecodeError) as cause:
        print(cause, file=sys.stderr)
        sys.exit(2)
