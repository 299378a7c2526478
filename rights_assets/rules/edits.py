"""R-30: the edits between two runs that a person should hear of."""

from collections.abc import Iterable, Iterator
from datetime import date
from textwrap import shorten
from zlib import crc32

from msgspec.structs import replace

from rights_assets.rules.answers import Answer, Change, ChangeKind, Facts, LicenceState, Outlook, Stage
from rights_assets.rules.assess import assess
from rights_assets.rules.carry import CarriedState
from rights_assets.rules.records import PERPETUITY, DateField, Instrument, Kind, Licence, Policy, Status
from rights_assets.rules.register import Register, known_instruments
from rights_assets.rules.scope.vocabulary import vocabulary_of
from rights_assets.rules.standing import course_of
from rights_assets.rules.terms import Record
from rights_assets.rules.typed_renewals import renewed_ends
from rights_assets.rules.wording import DATE_NAMES, KIND_NAMES, day_in_words, length_in_words

DAYS_LISTED = 90  # how long a moved answer stays listed if nobody notes it; the shortest quarter
_UNSHOWN = "\t"  # what follows it, a checksum, only tells two clauses apart that begin alike
_NOTED_BY = {ChangeKind.MOVED_AN_ANSWER: Kind.MEMO, ChangeKind.HID_A_CASE: Kind.CASE_CLOSED}


class Comparison:
    """A licence's facts now, against its state at an earlier run."""

    def __init__(self, earlier: CarriedState, facts: Facts, day: date, policy: Policy) -> None:
        self._earlier, self._facts, self._day, self._policy = earlier, facts, day, policy
        self._now = assess(facts, None, day, policy).answer

    def still_listed(self) -> list[Change]:
        return _not_noted(filter(self._still_stands, self._earlier.facts.changes), self._facts)

    def edits(self) -> list[Change]:
        facts, before = self._facts, replace(self._earlier.facts, changes=(), entries=self._facts.entries)
        if (before.licence, before.instruments) == (facts.licence, facts.instruments):
            return []
        changes: list[Change] = []
        # A new `abstracted_on` is the desk's own word that the row has been brought up to date.
        if before.licence.abstracted_on == facts.licence.abstracted_on:
            changes += _overridden_edits(before, facts, self._day, self._policy)
        else:
            before = replace(before, licence=facts.licence, reading=facts.reading, end_before_renewal=None)
        held = set(_inventory(facts, with_memos=True))
        lost = tuple(dict.fromkeys(each for each in _inventory(before) if each not in held))
        if not _covers_less(facts.licence, before.licence, self._policy):
            lost = tuple(each for each in lost if each != _scope_in_words(before.licence))  # only spelt another way
        if held.issuperset(_filed(each) for each in before.instruments if each.kind is not Kind.MEMO):
            before = replace(before, instruments=facts.instruments)  # what has been filed since is no edit
        was = assess(before, None, self._day, self._policy).answer
        freed = "what it holds may have changed" if set(lost) & set(_restrictions(before.licence)) else ""
        if lost and (moved := _what_moved(was, self._now) or freed):
            named = " or ".join(each.partition(_UNSHOWN)[0] for each in lost)
            words = f"The book no longer holds {named}, so {moved}. If that is right, record a note."
            ahead = was.act_by if was.outlook is Outlook.RENEWABLE else None
            put_off = ahead if ahead and ahead < (self._now.act_by or date.max) else None
            changes.append(Change(ChangeKind.MOVED_AN_ANSWER, self._day, lost, words, None, put_off, was.could_run_to))
        return _not_noted(changes, facts)

    def _still_stands(self, change: Change) -> bool:
        if change.kind is ChangeKind.REVIEW_LAPSED:
            return False  # the reviews table shows it afresh at each run
        if change.kind is ChangeKind.HID_A_CASE:
            return self._now.breach_case is None
        if change.field:
            by = _overriding(self._facts, change.field, self._day, self._policy)
            put_back = _typed_date(self._facts, change.field) in change.lost
            return by is not None and by.recorded_on <= change.noticed_on and not put_back
        put_back = set(change.lost) <= set(_inventory(self._facts))
        return not put_back and (self._day - change.noticed_on).days < DAYS_LISTED


class OpenCase(Record, frozen=True):
    """A case as an earlier run left it."""

    first_evidence_on: date
    last_evidence_on: date
    term_ends_on: date | None
    instruments: tuple[Instrument, ...]


def hidden_case(case: OpenCase, facts: Facts, now: Answer, day: date) -> list[Change]:
    """For a case that no longer shows. A new notice or amendment that has moved the end of the term explains that."""
    newly_filed = set(map(_filed, known_instruments(facts.instruments, day))) - set(map(_filed, case.instruments))
    if newly_filed and now.term_ends_on != case.term_ends_on:
        return []
    first, last = case.first_evidence_on, case.last_evidence_on
    use = f"on {first}" if first == last else f"from {first} to {last}"
    words = f"A case was open for use {use}, and the book no longer shows it. "
    in_doubt = now.stage is Stage.CONTEXT_INCOMPLETE or now.licence_state is LicenceState.UNKNOWN
    words += "It cannot be judged until the licence is settled." if in_doubt else "If it is over, record it as closed."
    return _not_noted([Change(ChangeKind.HID_A_CASE, last, (), words)], facts)


def _not_noted(changes: Iterable[Change], facts: Facts) -> list[Change]:
    filed = [each for each in facts.instruments if not each.is_trace]
    return [
        change
        for change in changes
        if not any(each.kind is _NOTED_BY.get(change.kind) and each.recorded_on >= change.noticed_on for each in filed)
    ]


def _inventory(facts: Facts, with_memos: bool = False) -> list[str]:
    """The facts that an answer rests on, in words. A document that has become a memo was set aside on purpose."""
    licence = facts.licence
    held = [_typed_date(facts, field) for field in DateField if getattr(licence, field)]
    held += (f"the {DATE_NAMES[each.gives]} “{length_in_words(each)}”" for each in licence.lengths)
    held += (f"the status {licence.status.lower()}", *_restrictions(licence))
    if words := " ".join(licence.clause.split()):
        opening = shorten(words[:80], 60, placeholder="…")
        held.append(f"the clause “{opening}”{_UNSHOWN}{crc32(words.encode())}")
    for each in facts.instruments:
        if each.kind is not Kind.MEMO:
            held.append(_filed(each))
        elif with_memos:
            held += (_filed(replace(each, kind=kind)) for kind in Kind)
    return held


def _restrictions(licence: Licence) -> list[str]:
    """What bears on a grant's rights and moves none of its dates. An offer may change as it likes."""
    held = {
        f"the direction {licence.direction}": True,
        _scope_in_words(licence): True,
        "its exclusivity": licence.exclusive,
        f"the holdback “{licence.holdback}”": licence.holdback,
        f"the limit of {licence.runs} runs": licence.runs,
        "its sell-off": licence.sell_off_until or licence.sell_off_length,
    }
    return [words for words, has_it in held.items() if has_it and licence.status is not Status.OFFER]


def _scope_in_words(licence: Licence) -> str:
    return (
        f"the rights “{', '.join(filter(None, (licence.season, licence.territory, licence.media, licence.language)))}”"
    )


def _covers_less(now: Licence, before: Licence, policy: Policy) -> bool:
    if _scope_in_words(now) == _scope_in_words(before):
        return False
    scope_of = vocabulary_of(policy).scope_of
    return not scope_of(before).sure.lies_within(scope_of(now).possible)


def _typed_date(facts: Facts, field: DateField) -> str:
    return f"the {DATE_NAMES[field]} {day_in_words(getattr(facts.licence, field))}"


def _filed(instrument: Instrument) -> str:
    giving = f" giving {day_in_words(instrument.new_date)}" if instrument.new_date else ""
    return f"the {KIND_NAMES[instrument.kind]} dated {instrument.dated}{giving}"


def _what_moved(before: Answer, now: Answer) -> str:
    """Nothing, where the answer was in doubt before: the edit then only settles it."""
    if before.stage is Stage.CONTEXT_INCOMPLETE or before.outlook is Outlook.OFFER:
        return ""
    if before.term_ends_on is None and before.could_run_to == PERPETUITY and now.term_ends_on:
        return f"a term that had no end now ends on {now.term_ends_on}"
    dates = (
        ("deadline", before.window_close, now.window_close),
        ("end of the term", before.term_ends_on, now.term_ends_on),
    )
    return " and ".join(
        f"the {name} has gone from {was} to {is_now}" if is_now else f"the {name}, {was}, is no longer shown"
        for name, was, is_now in dates
        if was and was != is_now
    )


def _overridden_edits(before: Facts, facts: Facts, day: date, policy: Policy) -> Iterator[Change]:
    for field in DateField:
        edited = getattr(before.licence, field) != getattr(facts.licence, field)
        if edited and (by := _overriding(facts, field, day, policy)):
            words = (
                f"The tracker now gives {_typed_date(facts, field)}, but {_filed(by)} outranks it. If the tracker is "
                "right, record the change as an amendment, or give the row a later date of abstraction."
            )
            yield Change(ChangeKind.OVERRIDDEN, day, (_typed_date(before, field),), words, field)


def _overriding(facts: Facts, field: DateField, day: date, policy: Policy) -> Instrument | None:
    """The instrument that keeps a typed date from counting, unless the two come to the same."""
    typed = getattr(facts.licence, field)
    settled = Register(facts.licence, known_instruments(facts.instruments, day)).settle(field, day)
    if typed is None or not settled.given_by:
        return None
    if any(each.new_date == typed and each.dated >= settled.given_by[0].dated for each in facts.instruments):
        return None  # which may be one that is filed after this day
    course = course_of(facts, day, policy) if field is DateField.EXPIRATION else None
    same = course and (typed == course.term_ends_on or typed in renewed_ends(course))
    return None if same else settled.given_by[-1]
