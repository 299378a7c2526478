"""What has changed about a grant since the run that it is compared with, in the desk's words."""

from collections.abc import Iterator

from rights_assets.reports.desk_words import STAGE_NAMES, where_it_stands
from rights_assets.reports.formatting import day
from rights_assets.reports.lines import Line
from rights_assets.rules.answers import Case, Stage
from rights_assets.rules.wording import sentence

_BECAME = {
    Stage.WINDOW_OPEN: "the window is now open",
    Stage.WINDOW_CLOSING: "the window is now closing",
    Stage.REVERTED: "no renewal is now left",
    Stage.CONTEXT_INCOMPLETE: "it now needs a person",
}


def what_changed(line: Line) -> str:
    return " ".join([*map(sentence, _changes(line)), where_it_stands(line)])


def _changes(line: Line) -> Iterator[str]:
    if line.previous_stage is None:
        yield "new to the watch"
    else:
        yield from _changes_to_the_term(line, line.previous_stage)
    if line.breach_case is not line.previous_case:
        became = {Case.OPEN: "use after the term was found", Case.CLOSED: "its case was closed"}
        yield became[line.breach_case] if line.breach_case else "its case no longer stands"
    if line.newly_missing:
        yield "the book no longer holds it"


def _changes_to_the_term(line: Line, previous_stage: Stage) -> Iterator[str]:
    if line.term > line.previous_term:
        yield f"it has renewed, to {day(line.term_ends_on)}" if line.term_ends_on else "it has renewed"
        return
    if previous_stage is not line.stage:
        yield _BECAME.get(line.stage) or f"it was “{STAGE_NAMES[previous_stage].lower()}”"
    for name, was, now in (
        ("deadline", line.previous_close, line.window_close),
        ("end of the term", line.previous_end, line.term_ends_on),
    ):
        if was != now:
            yield f"the {name} was {day(was)}" if was else f"the {name} is now known"
