"""rights ask"""

import json
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

import typer

from rights_assets.cli.find import COLUMNS, DealOption, indexed_desk
from rights_assets.cli.options import StoreOption

if TYPE_CHECKING:
    from rights_assets.search.records import CitedAnswer, Findings, Hit


class AnswerFormat(StrEnum):
    TEXT = "text"
    JSON = "json"


def ask(
    question: Annotated[list[str], typer.Argument(help='Such as "Which deals have a sell-off, and how long is it?"')],
    deal: DealOption = "",
    store: StoreOption = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Count the model calls, and make none.")] = False,
    kind: Annotated[AnswerFormat, typer.Option("--format")] = AnswerFormat.TEXT,
) -> None:
    """Answer a question from the agreements, with quotes. With no model set, show the passages that bear on it."""
    from rights_assets.cli.passages import show_answer, show_findings
    from rights_assets.cli.progress import shown_progress
    from rights_assets.reading.model.client import ModelClient
    from rights_assets.search.ask import Inquiry
    from rights_assets.search.find import candidates
    from rights_assets.store.writing import CACHE

    desk, words = indexed_desk(store), " ".join(question)
    findings, answer = candidates(desk.store, words, deal), None
    if desk.model is None:
        typer.echo("No model is set, so nothing leaves this machine and you get passages, not an answer.", err=True)
    elif findings.hits:
        client = ModelClient(desk.model, desk.store / CACHE / "model")
        if dry_run:
            verdicts, later_calls = Inquiry(client, words).estimate(findings.hits)
            typer.echo(f"{desk.model.model}, to judge {len(findings.hits):,} passages: {verdicts}")
            typer.echo(f"Then at most {later_calls:,} calls more, to read those that may be relevant and combine them.")
            return
        with shown_progress() as progress:
            answer = Inquiry(client, words, progress).answer(findings.hits)
    if kind is AnswerFormat.JSON:
        typer.echo(json.dumps(_as_json(words, findings, answer), indent=1))
    elif answer:
        show_answer(words, findings, answer)
    else:
        show_findings(findings)


def _as_json(question: str, findings: "Findings", answer: "CitedAnswer | None") -> dict[str, object]:
    def cells(hit: "Hit") -> dict[str, object]:
        return {column: getattr(hit, column) for column in COLUMNS}

    return {
        "question": question,
        "summary": f"{answer.summary} {findings.coverage}" if answer else findings.summary,
        "claims": [
            {"text": claim.text, "citations": [cells(it.passage) | {"quote": it.quote} for it in claim.citations]}
            for claim in (answer.claims if answer else ())
        ],
        "dropped_claims": answer.dropped_claims if answer else 0,
        "other_passages": [cells(hit) for hit in (answer.uncited if answer else findings.hits)],
        "contracts_searched": findings.searched,
        "contracts_unread": {each.contract_file: each.reason for each in findings.unread},
    }
