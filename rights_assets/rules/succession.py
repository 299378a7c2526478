"""R-18: telling a row that was renumbered or retyped from one that has left the book."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import partial

from rights_assets.rules.answers import Facts
from rights_assets.rules.records import Licence

_RIGHTS = ("title", "season", "territory", "media", "language")


def former_ids(left: Iterable[Facts], arrived: Iterable[Facts]) -> dict[str, str]:
    """The id that each new row had before, where exactly one row that has gone is like it."""
    old = {each.licence.licence_id: each for each in left}
    new = {each.licence.licence_id: each for each in arrived} if old else {}
    formerly = {}
    for likeness in _likenesses():
        before, after = _alone(old.values(), likeness), _alone(new.values(), likeness)
        for key in before.keys() & after.keys():
            formerly[after[key]] = before[key]
            del old[before[key]], new[after[key]]
    return formerly


def _likenesses() -> Iterator[Callable[[Licence], Hashable]]:
    """The surest first."""
    yield from (_same_number, _same_row, _same_rights_and_start, _same_rights)
    yield from (partial(_same_but_for, column) for column in _RIGHTS)
    yield _same_title_and_dates


def _alone(grants: Iterable[Facts], likeness: Callable[[Licence], Hashable]) -> dict[Hashable, str]:
    alike = defaultdict(list)
    for each in grants:
        alike[likeness(each.licence)].append(each.licence.licence_id)
    return {key: ids[0] for key, ids in alike.items() if key and len(ids) == 1}


def _same_number(licence: Licence) -> Hashable:
    """But for its case and leading zeros."""
    return licence.deal_id.lstrip("0").casefold(), _rights(licence)


def _same_row(licence: Licence) -> Hashable:
    """Under another deal's id. Rows with no title are too alike to tell."""
    return licence.title and (licence.licensee, _rights(licence), licence.commencement_date, licence.expiration_date)


def _same_rights_and_start(licence: Licence) -> Hashable:
    return licence.deal_id, _rights(licence), licence.commencement_date


def _same_rights(licence: Licence) -> Hashable:
    return licence.deal_id, _rights(licence)


def _same_title_and_dates(licence: Licence) -> Hashable:
    return licence.deal_id, licence.commencement_date, licence.expiration_date, licence.title


def _same_but_for(column: str, licence: Licence) -> Hashable:
    others = tuple(getattr(licence, name) for name in _RIGHTS if name != column)
    return licence.deal_id, licence.commencement_date, licence.expiration_date, others


def _rights(licence: Licence) -> tuple[str, ...]:
    return tuple(getattr(licence, name) for name in _RIGHTS)
