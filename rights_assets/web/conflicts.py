"""Conflicts with their grants side by side, and marking one as agreed."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

from starlette.datastructures import FormData
from starlette.requests import Request
from starlette.responses import Response

from rights_assets.book.agreed import AgreedConflict, agreed_history, append_agreed
from rights_assets.book.saved_tables import BadCell
from rights_assets.errors import Unusable
from rights_assets.reports import schedules
from rights_assets.rules.availability.conflicts import Conflict
from rights_assets.rules.carry import CarriedState
from rights_assets.rules.terms import Record
from rights_assets.store.availability_tables import CONFLICTS
from rights_assets.web import forms
from rights_assets.web.forms import Fault
from rights_assets.web.lists import filter_choices, page_number
from rights_assets.web.visit import Updating, Visit

CONFLICTS_ON_A_PAGE = 20
GRANTS_ON_A_SIDE = 3
_LISTS = {False: schedules.OPEN_CONFLICTS, True: replace(schedules.CONFLICTS, where="agreed_by <> ''")}
_LABELS = {"agreed_by": "Your name", "reason": "Reason"}


class Compared(Record, frozen=True):
    conflict: Conflict
    sides: tuple[list[CarriedState], list[CarriedState]]  # the first few grants of each
    lapsed: AgreedConflict | None  # a mark that was made before one of the grants changed


def conflicts_page(request: Request) -> Response:
    return _page(Visit(request, quarters=False))


def mark_conflict(request: Request, sent: FormData) -> Response:
    visit = Visit(request, Updating.WAIT, quarters=False)
    typed, agreed = forms.text_of(sent, "fingerprint", "name", "why"), sent.get("action") == "agree"
    try:
        forms.require_current(visit)
        conflict = next(visit.answers.rows(CONFLICTS, "WHERE fingerprint = ?", typed["fingerprint"]), None)
        if conflict is None:
            raise Unusable("One of its grants has changed since this page was opened. Look at the conflict again.")
        signed = typed["name"], visit.site.desk.today(), typed["why"]
        append_agreed(visit.book, AgreedConflict(conflict.fingerprint, *_name(conflict), *signed, not agreed))
    except (BadCell, Unusable) as error:
        return _page(visit, forms.fault_of(error, _LABELS))
    return forms.remembering(typed["name"], visit.go_to("/conflicts", done="agreed" if agreed else "reopened"))


def _page(visit: Visit, fault: Fault | None = None) -> Response:
    """The open conflicts, or the agreed ones, or the `one` with a given fingerprint."""
    answers, page = visit.answers, page_number(visit)
    agreed, one = visit.query.get("list") == "agreed", visit.query.get("one")
    if one:
        conflicts = answers.rows(CONFLICTS, "WHERE fingerprint = ?", one)
    else:
        conflicts = answers.schedule_rows(_LISTS[agreed], CONFLICTS_ON_A_PAGE, (page - 1) * CONFLICTS_ON_A_PAGE)
    return visit.page(
        "conflicts.html",
        422 if fault else 200,
        compared=_compared(visit, list(conflicts)),
        counts={is_agreed: answers.tally(schedule).count for is_agreed, schedule in _LISTS.items()},
        agreed=agreed,
        one=one,
        choices=filter_choices(visit),
        name=forms.name_last_given(visit),
        page=page,
        page_size=CONFLICTS_ON_A_PAGE,
        fault=fault,
    )


def _compared(visit: Visit, conflicts: Sequence[Conflict]) -> list[Compared]:
    wanted = [key for each in conflicts for side in _sides(each) for key in side]
    states, marks = visit.answers.states(wanted), _latest_marks(visit)
    compared = []
    for conflict in conflicts:
        one, other = ([states[key] for key in side if key in states] for side in _sides(conflict))
        mark = marks.get(_name(conflict))
        lapsed = mark if mark and not mark.withdrawn and mark.fingerprint != conflict.fingerprint else None
        compared.append(Compared(conflict, (one, other), lapsed))
    return compared


def _sides(conflict: Conflict) -> tuple[tuple[str, ...], ...]:
    return conflict.licence_ids[:GRANTS_ON_A_SIDE], conflict.other_licence_ids[:GRANTS_ON_A_SIDE]


def _latest_marks(visit: Visit) -> Mapping[tuple[str, ...], AgreedConflict]:
    with suppress(Unusable):  # the frame already says that the book cannot be read
        return {_name(mark): mark for mark in agreed_history(visit.book)}
    return {}


def _name(conflict: Conflict | AgreedConflict) -> tuple[str, str, str, str]:
    return conflict.kind, conflict.title, conflict.deal_id, conflict.other_deal_id
