"""The model arms that read a whole extract, and the pre-flight checks that come before any call of theirs."""

from collections.abc import Sequence
from inspect import getdoc

from rights_assets.pipeline.step import Source, Work, step
from rights_assets.rules.quarter import Quarter
from rights_assets.scoring.pages import Page, page_prompt, page_reading, pages_of
from rights_assets.scoring.preflight import CHECKS, findings_in, in_brief, require_clear, survey
from rights_assets.scoring.tables import PAGE_READINGS, Arm
from rights_assets.store import tables as t

_SWITCH = "RIGHTS_FULL_PAGE"


@step(
    writes=[PAGE_READINGS[Arm.FULL_PAGE]],
    reads=[t.EXTRACT_SECTIONS],
    remembers=[t.CARRIED_STATE],
    sources=[Source.EXTRACTS, Source.KEY],
    checks={check.__name__: getdoc(check) or "" for check in CHECKS},
    only=Quarter,
)
def full_page_readings(work: Work) -> None:
    """Empty unless RIGHTS_FULL_PAGE is set. It is measured, and never feeds the state or the watchlist."""
    pages = pages_in(work)
    found = survey(work.desk.book, pages, work.quarter, sending=_switched_on(work))
    findings = findings_in(found)
    for name, failures in findings.items():
        work.check(name, not failures, failures=len(failures), first=in_brief(failures), extracts=len(found.pages))
    if pages and _switched_on(work):
        require_clear(findings, _SWITCH)
    _read(work, Arm.FULL_PAGE, pages if _switched_on(work) else [])


@step(
    writes=[PAGE_READINGS[Arm.FULL_PAGE_STATELESS]],
    reads=[t.EXTRACT_SECTIONS],
    remembers=[t.CARRIED_STATE],
    sources=[Source.EXTRACTS, Source.KEY],
    only=Quarter,
)
def full_page_stateless(work: Work) -> None:
    """The control: the same prompt, told that there is no history. The difference is what the carried state buys."""
    pages = pages_in(work) if _switched_on(work) else []
    if pages:
        require_preflight(work, pages, _SWITCH)
    _read(work, Arm.FULL_PAGE_STATELESS, pages)


def pages_in(work: Work) -> list[Page]:
    found = work.staging.read(t.EXTRACT_SECTIONS)
    return pages_of(found, work.quarter, work.staging.opening(t.CARRIED_STATE)) if found else []


def require_preflight(work: Work, pages: Sequence[Page], setting: str) -> None:
    """Each step that spends keeps its own gate, whatever has run before it."""
    require_clear(findings_in(survey(work.desk.book, pages, work.quarter, sending=_switched_on(work))), setting)


def _switched_on(work: Work) -> bool:
    return work.desk.model is not None and work.desk.model.full_page


def _read(work: Work, arm: Arm, pages: Sequence[Page]) -> None:
    rows = []
    if pages and (client := work.model()):
        model, stateful = client.settings.model, arm is Arm.FULL_PAGE
        prompts = [page_prompt(page, model, stateful) for page in pages]
        # A bad reply is kept as it came. Asking again until one parses would flatter the model.
        replies = client.ask(prompts, work.progress(f"asking the model, {arm}"), well_formed=lambda text: True)
        rows = [page_reading(page, model, stateful, reply) for page, reply in zip(pages, replies, strict=True)]
        work.notes["new replies"] = sum(not reply.cached and not reply.fault for reply in replies)
    work.staging.write(PAGE_READINGS[arm], rows)
