"""What a paper would do to a deal, worked out by the rules before it is saved."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from datetime import date

from msgspec.structs import replace

from rights_assets.book.recorded import SCOPE
from rights_assets.reports.formatting import day
from rights_assets.rules.answers import Answer, Case, ChangeKind, Facts, Outlook
from rights_assets.rules.assess import assess
from rights_assets.rules.deals import spread
from rights_assets.rules.records import Instrument, Kind, Licence, Policy
from rights_assets.rules.standing import course_of
from rights_assets.rules.terms import Record
from rights_assets.rules.wording import counted, sentence
from rights_assets.web.what_if import as_a_run_would

NOTICES = (Kind.RENEWAL_NOTICE, Kind.NON_RENEWAL_NOTICE)


class PaperEffect(Record, frozen=True):
    words: str
    is_a_warning: bool = False  # the paper would not do what such a paper is sent to do


def parts_of(paper: Instrument, deal: Sequence[Facts], chosen: Collection[str], policy: Policy) -> list[Instrument]:
    """The paper as it is filed: once for the whole deal, or once for each chosen grant.

    A grant's id changes when its row is retyped, so a grant is named by its rights wherever they tell it apart.
    """
    if not chosen or len(deal) == 1:
        return [paper]
    parts = []
    for licence in (facts.licence for facts in deal if facts.licence.licence_id in chosen):
        named = replace(paper, **{name: getattr(licence, name) for name in SCOPE})
        reached = [key for key, share in spread([replace(named, kind=Kind.MEMO)], deal, policy).items() if share]
        parts.append(named if reached == [licence.licence_id] else replace(paper, licence_id=licence.licence_id))
    return parts


def effects_of(
    parts: Sequence[Instrument],
    deal: Sequence[Facts],
    last_quarters_ends: Mapping[str, date | None],
    today: date,
    policy: Policy,
) -> dict[PaperEffect, list[Licence]]:
    """The grants that the paper concerns, grouped by what it does to them."""
    on_file = [
        replace(each, licence_id=facts.licence.licence_id, **dict.fromkeys(SCOPE, ""))
        for facts in deal
        for each in facts.instruments
    ]
    shares, effects = spread([*on_file, *parts], deal, policy), dict[PaperEffect, list[Licence]]()
    for facts in deal:
        key = facts.licence.licence_id
        for paper in (each for each in shares[key] if not each.file):  # only the new paper is in no file yet
            with_it = replace(facts, instruments=(*facts.instruments, paper))
            with_it = as_a_run_would(with_it, last_quarters_ends.get(key), today, policy)
            effects.setdefault(_effect(paper, facts, with_it, today, policy), []).append(facts.licence)
    return effects


def _effect(paper: Instrument, facts: Facts, with_it: Facts, today: date, policy: Policy) -> PaperEffect:
    if paper.kind is Kind.MEMO and not paper.supersedes:
        confirmed = list(_edits_confirmed(paper, facts))
        return PaperEffect(" ".join(["It is kept with the deal, and moves no date.", *confirmed]), bool(confirmed))
    if paper.kind is Kind.RETIRED:
        return (
            PaperEffect("It is still in the tracker, so it stays listed.", True)
            if facts.in_book
            else PaperEffect("It leaves every list.")
        )
    if copy := next((each for each in facts.instruments if _says(each) == _says(paper)), None):
        return PaperEffect(
            f"The same paper is already on file{copy.instrument_id and f', as {copy.instrument_id}'}.", True
        )
    before, after = (assess(each, None, today, policy).answer for each in (facts, with_it))
    if paper.kind is Kind.CASE_CLOSED:
        return _of_a_closure(before, after)
    if paper.kind in NOTICES and after.reason:
        return PaperEffect(f"It cannot be judged yet, and will count once this is settled: {after.reason}", True)
    verdict = _verdict(paper, with_it, before, after, today, policy) if paper.kind in NOTICES else PaperEffect("")
    cautions = list(_cautions(paper, facts, before, after, today))
    changes = sentence("; ".join(filter(None, (verdict.words, *_changes(paper, before, after, today)))))
    return PaperEffect(" ".join([changes, *cautions]), verdict.is_a_warning or bool(cautions))


def _cautions(paper: Instrument, facts: Facts, before: Answer, after: Answer, today: date) -> Iterator[str]:
    if asked := [each.words for each in after.questions if each not in before.questions]:
        yield from asked
    elif after.reason:
        yield f"It is still to be checked: {after.reason}"
    yield from _edits_confirmed(paper, facts)
    if any(each.kind is Kind.UNREAD and each.instrument_id in paper.supersedes for each in facts.instruments):
        yield "Nothing else in the paper that it replaces will count. If that changes the clause, review the clause."
    if (ends := after.term_ends_on) and ends != before.term_ends_on:
        if after.commences_on and ends < after.commences_on:
            yield f"That is before the licence starts, on {day(after.commences_on)}."
        elif ends < min(today, before.term_ends_on or today):
            # The stored facts keep only the use that followed the term as it was, so the case cannot be shown here.
            yield "Any use since then will count as use after the term."
        elif paper.kind is Kind.TERMINATION and ends > (before.term_ends_on or ends):
            yield f"That is later than it would have ended anyway, on {day(before.term_ends_on)}."


def _edits_confirmed(paper: Instrument, facts: Facts) -> Iterator[str]:
    """Any note settles the edits before it, whatever it was written for."""
    for change in facts.changes if paper.kind is Kind.MEMO else ():
        if change.kind is ChangeKind.MOVED_AN_ANSWER and change.noticed_on <= paper.recorded_on:
            yield f"It confirms that the book was meant to lose {' and '.join(change.lost)}."


def _says(paper: Instrument) -> tuple[object, ...]:
    return paper.kind, paper.dated, paper.field, paper.new_date, paper.supersedes


def _verdict(
    notice: Instrument, facts: Facts, before: Answer, after: Answer, today: date, policy: Policy
) -> PaperEffect:
    course = course_of(facts, today, policy)
    for invalid in course.invalid_notices if course else ():
        if invalid.notice is notice and invalid.days_late:
            return PaperEffect(
                f"{counted(abs(invalid.days_late), 'day')} {'late' if invalid.days_late > 0 else 'early'}", True
            )
        if invalid.notice is notice:
            return PaperEffect(f"it {invalid.why}", True)
    if (before.term_ends_on, before.outlook) == (after.term_ends_on, after.outlook):
        return PaperEffect("it changes nothing, as the papers on file have already settled this term", True)
    return PaperEffect("in time")


def _changes(paper: Instrument, before: Answer, after: Answer, today: date) -> Iterator[str]:
    if after.commences_on and after.commences_on != before.commences_on:
        yield f"the licence starts on {day(after.commences_on)}"
    if after.outlook is Outlook.REFUSED and before.outlook is not Outlook.REFUSED:
        yield "it will not renew"
    yield _end_of_term(before, after, today)
    if after.outlook is Outlook.RENEWABLE and after.window_close != before.window_close:
        yield f"the {'next ' if paper.kind in NOTICES else ''}deadline for notice is {day(after.window_close)}"
    elif after.outlook is Outlook.LAPSED and before.outlook is not Outlook.LAPSED:
        yield f"the option lapsed on {day(after.window_close)}"
    if before.breach_case is Case.OPEN and after.breach_case is None:
        yield "its case of use after the term falls away"


def _end_of_term(before: Answer, after: Answer, today: date) -> str:
    if after.outlook in (Outlook.PERPETUAL, Outlook.ROLLING):
        return "the term has no end"
    if after.term_ends_on is None:
        return "the end of the term is not known"
    if after.term_ends_on < today:
        return f"the term ended on {day(after.term_ends_on)}"
    return (
        f"the term {'still' if after.term_ends_on == before.term_ends_on else 'now'} ends on {day(after.term_ends_on)}"
    )


def _of_a_closure(before: Answer, after: Answer) -> PaperEffect:
    if before.breach_case is not Case.OPEN:
        return PaperEffect("No case is open, so nothing changes.", True)
    if after.breach_case is Case.OPEN:
        return PaperEffect(f"The case stays open: there is later use, up to {day(after.last_evidence_on)}.", True)
    return PaperEffect("The case is closed. Any later use will open it again.")
