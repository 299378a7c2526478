"""R-22: which of a deal's grants an instrument concerns."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import date
from operator import attrgetter

from msgspec.structs import replace

from rights_assets.rules.answers import Facts
from rights_assets.rules.records import Instrument, Kind, Licence, Policy, Status
from rights_assets.rules.scope.vocabulary import Fit, Narrowing, season_of, vocabulary_of
from rights_assets.rules.standing import course_of
from rights_assets.rules.wording import KIND_NAMES

_NOTICES = (Kind.RENEWAL_NOTICE, Kind.NON_RENEWAL_NOTICE)


def grants_by_id(licences: Iterable[Licence]) -> dict[str, list[str]]:
    """The grants that an id may mean: all of a deal's, or the one whose id it is."""
    meant: dict[str, list[str]] = defaultdict(list)
    for licence in licences:
        meant[licence.deal_id].append(licence.licence_id)
        if licence.licence_id != licence.deal_id:
            meant[licence.licence_id].append(licence.licence_id)
    return dict(meant)


def is_narrowed(filed: Narrowing) -> bool:
    return bool(filed.title or filed.season or filed.territory or filed.media)


def spread(instruments: Iterable[Instrument], deal: Sequence[Facts], policy: Policy) -> dict[str, list[Instrument]]:
    """Each grant's share of the instruments filed under the deal's id or a grant's, by the grant's id.

    Notices come last and in order, because each goes by the windows that everything before it has left.
    """
    grants = {each.licence.licence_id: each for each in deal}
    shares: dict[str, list[Instrument]] = {key: [] for key in grants}
    for each in sorted(instruments, key=lambda each: (each.kind in _NOTICES, each.dated)):
        named = deal if each.licence_id == deal[0].licence.deal_id else [grants[each.licence_id]]
        reached, unsure = _reach(each, named, policy)
        if each.kind in _NOTICES and len(reached) > 1:
            so_far = [replace(grant, instruments=tuple(shares[grant.licence.licence_id])) for grant in reached]
            reached = _nearest_to(each, so_far, policy)
        for grant in reached:
            shares[grant.licence.licence_id].append(each)
        for key, why in unsure.items():
            shares[key].append(_in_doubt(each, why))
    return {key: sorted(share, key=attrgetter("file", "sheet", "row")) for key, share in shares.items()}


def with_unread_set_aside(instruments: Sequence[Instrument], day: date) -> tuple[Instrument, ...]:
    """A person's memo that supersedes an unread paper says that the paper changes nothing."""
    notes = (each for each in instruments if each.kind is Kind.MEMO and each.recorded_on <= day)
    set_aside = {name for each in notes for name in each.supersedes if name}
    return tuple(
        replace(each, kind=Kind.MEMO) if each.kind is Kind.UNREAD and each.instrument_id in set_aside else each
        for each in instruments
    )


def _reach(instrument: Instrument, grants: Sequence[Facts], policy: Policy) -> tuple[Sequence[Facts], dict[str, str]]:
    """The grants that it surely concerns, and for each that it might, why that is not sure."""
    if not is_narrowed(instrument):
        return grants, {}
    reach = vocabulary_of(policy).reach
    judged = [(grant, reach(instrument, grant.licence)) for grant in grants]
    if all(judgement.fit is Fit.OUTSIDE for _, judgement in judged):
        return [], {grant.licence.licence_id: judgement.why for grant, judgement in judged}
    reached = [grant for grant, judgement in judged if judgement.fit is Fit.INSIDE]
    return reached, {grant.licence.licence_id: it.why for grant, it in judged if it.fit in (Fit.PARTLY, Fit.UNSURE)}


def _in_doubt(instrument: Instrument, why: str) -> Instrument:
    if instrument.kind in (Kind.MEMO, Kind.UNREAD):
        return instrument
    if instrument.kind in (Kind.CASE_CLOSED, Kind.RETIRED):
        return replace(instrument, kind=Kind.MEMO)  # in doubt, a case stays open and a licence stays listed
    reason = f"it is not clear that this {KIND_NAMES[instrument.kind]} covers the whole grant, as {why}"
    return replace(instrument, kind=Kind.UNREAD, reason=reason, dated=min(instrument.dated, instrument.recorded_on))


def _nearest_to(notice: Instrument, grants: Sequence[Facts], policy: Policy) -> list[Facts]:
    """Of grants that the notice does not tell apart, those whose window closes nearest to it.

    One whose window is not known keeps the notice too, so that it is there when a person settles the clause.
    """
    alike: dict[tuple[str, ...], list[Facts]] = defaultdict(list)
    for grant in grants:
        alike[_as_named_by(notice, grant.licence)].append(grant)
    nearest = []
    for group in alike.values():
        gaps = {grant.licence.licence_id: _days_to_a_close(grant, notice.dated, policy) for grant in group}
        least = min((gap for gap in gaps.values() if gap is not None), default=None)
        nearest += [each for each in group if gaps[each.licence.licence_id] == least or each.reading.terms is None]
    return nearest


def _as_named_by(notice: Instrument, licence: Licence) -> tuple[str, ...]:
    pairs = (
        (season_of(notice), season_of(licence)),
        (notice.territory, licence.territory),
        (notice.media, licence.media),
    )
    return tuple(granted for named, granted in pairs if named)


def _days_to_a_close(grant: Facts, served: date, policy: Policy) -> int | None:
    """A window that has just been used or missed counts, as the notice may be a second copy or a late one."""
    if grant.licence.status in (Status.OFFER, Status.DEAD):
        return None
    filed_in_time = tuple(replace(each, recorded_on=min(each.recorded_on, served)) for each in grant.instruments)
    course = course_of(replace(grant, instruments=filed_in_time), served, policy)
    windows = (course.window, course.used_window) if course else ()
    return min((abs((window.closes - served).days) for window in windows if window), default=None)
