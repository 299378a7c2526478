"""Printing the passages that a search found, and a model's answer from them."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from rich.console import RenderableType
from rich.text import Text

from rights_assets.cli.terminal import heading, indented, plain, show
from rights_assets.reading.contracts.citations import place
from rights_assets.search.records import CitedAnswer, Findings, Hit


def show_findings(findings: Findings) -> None:
    show(
        [plain(findings.subject, "bold"), *_by_deal(findings.hits), plain(f"\n{findings.summary}"), *_unread(findings)]
    )


def show_answer(question: str, findings: Findings, answer: CitedAnswer) -> None:
    parts: list[RenderableType] = [plain(question, "bold")]
    for claim in answer.claims:
        parts.append(heading(claim.text))
        for each in claim.citations:
            quote = " ".join(each.quote.split())
            parts.append(indented(plain(f"“{quote}” ({each.passage.deal_id}, {_source(each.passage)})")))
    if answer.uncited:
        parts += [heading("These passages may also bear on it, and no claim cites them."), *_by_deal(answer.uncited)]
    show([*parts, plain(f"\n{answer.summary}"), plain(findings.coverage), *_unread(findings)])


def _by_deal(hits: Sequence[Hit]) -> Iterator[RenderableType]:
    for deal_id, passages in groupby(hits, lambda hit: hit.deal_id):
        yield heading(deal_id)
        for hit in passages:
            yield indented(plain(_source(hit), "dim"))
            pieces = (plain(words, "bold yellow" if matched else "") for words, matched in hit.pieces())
            yield indented(Text.assemble(*pieces), by=4)


def _source(hit: Hit) -> str:
    return ", ".join(filter(None, (hit.contract_file, place(hit.page, hit.section))))


def _unread(findings: Findings) -> list[RenderableType]:
    return [indented(plain(f"{each.contract_file}: {each.reason}")) for each in findings.unread]
