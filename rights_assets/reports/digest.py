"""What is due and what has changed since the last digest, as text and as a draft e-mail. Nothing is ever sent."""

import hashlib
import textwrap
from collections.abc import Iterator
from datetime import date
from email.message import EmailMessage
from email.policy import SMTP
from pathlib import Path

from rights_assets.files import renamed_into_place
from rights_assets.reports import desk_words, formatting, views
from rights_assets.reports.calendar_history import SENT
from rights_assets.reports.filters import EVERYTHING, Filter, name_key
from rights_assets.reports.lines import Line
from rights_assets.reports.listings import Listing
from rights_assets.reports.markup import environment
from rights_assets.reports.period_answers import PeriodAnswers
from rights_assets.reports.plain_text import printable
from rights_assets.rules.quarter import Period
from rights_assets.rules.terms import Record
from rights_assets.rules.wording import counted
from rights_assets.store.store import Store

_WIDTH = 78
_ALSO_DUE = (views.MISSED, views.OVERDUE, views.TERMS_ENDING)


class DigestItem(Record, frozen=True):
    when: str
    action: str
    name: str
    says: str


class DigestPart(Record, frozen=True):
    title: str
    items: list[DigestItem]


class Digest(Record, frozen=True):
    subject: str
    notes: list[str]  # the day, and any caveat
    parts: list[DigestPart]
    closing: str

    @property
    def text(self) -> str:
        return "\n".join(printable(line) for line in self._lines()) + "\n"

    @property
    def email(self) -> bytes:
        message = EmailMessage(SMTP.clone(cte_type="7bit"))
        message["Subject"] = " ".join(printable(self.subject).split())
        message["X-Unsent"] = "1"  # Outlook then opens it as a draft, to be addressed and sent
        message.set_content(self.text)
        message.add_alternative(environment().get_template("digest.html").render(digest=self), subtype="html")
        return message.as_bytes()

    def _lines(self) -> Iterator[str]:
        yield self.subject
        for note in self.notes:
            yield from _wrapped(note)
        for part in self.parts:
            yield from ("", part.title.upper())
            for item in part.items:
                yield ""
                yield from _wrapped(": ".join(filter(None, (item.when, item.action))), 2)
                yield from _wrapped(item.name, 4 if item.when else 2)
                yield from _wrapped(item.says, 4)
        yield ""
        yield from _wrapped(self.closing)


def digest_of(store: Store, period: Period, chosen: Filter = EVERYTHING) -> Digest:
    """Changes are counted from this owner's last digest or, for the first, from the last quarter's end."""
    owner = chosen.owner
    last = max(_marks(store, owner), default=None)
    with PeriodAnswers(store, period, compared_with=last) as everything:
        everything.hold_in_memory()
        answers = everything.narrowed(chosen)
        deadlines, changes = _items(answers, views.DEADLINES), _items(answers, views.CHANGES)
        parts = [
            DigestPart(f"Deadlines: {len(deadlines):,}", deadlines),
            *(
                DigestPart(f"{each.title}: {len(items):,}", items)
                for each in _ALSO_DUE
                if (items := _items(answers, each))
            ),
        ]
        if since := _since(answers, last):
            parts.append(DigestPart(f"Changed since {since}: {len(changes):,}", changes))
        cases, waiting = answers.tally(views.OPEN_CASES).count, answers.tally(views.WAITING).count
        counts = counted(len(deadlines), "deadline") + (f", {counted(len(changes), 'change')}" if since else "")
        return Digest(
            subject=f"Rights Watch{f' for {owner}' if owner else ''}, {formatting.day(answers.day)}: {counts}",
            notes=[answers.true_for, *map(str, (everything if chosen == Filter(owner=owner) else answers).caveats)],
            parts=parts,
            closing=f"In all: {counted(cases, 'open case')} of use after the term, and "
            f"{counted(waiting, 'matter')} waiting for a person.",
        )


def mark_as_sent(store: Store, period: Period, owner: str = "") -> None:
    """Keep these answers, for this owner's next digest to be compared with."""
    earlier, mark = _marks(store, owner), store.folder / SENT / f"{_prefix(owner)}{period.snapshot}.parquet"
    with PeriodAnswers(store, period) as answers, renamed_into_place(mark) as scratch:
        answers.keep_for_comparison(scratch)
    for path in earlier:
        if path != mark:
            path.unlink()


def _marks(store: Store, owner: str) -> list[Path]:
    return list((store.folder / SENT).glob(f"{_prefix(owner)}*.parquet"))


def _prefix(owner: str) -> str:
    return f"digest-{hashlib.sha256(name_key(owner).encode()).hexdigest()[:12]}-"


def _since(answers: PeriodAnswers, last: Path | None) -> str:
    if last:
        return f"the digest of {formatting.day(date.fromisoformat(last.stem.split('-', 2)[2]))}"
    return formatting.day(answers.previous.snapshot) if answers.previous else ""


def _items(answers: PeriodAnswers, listing: Listing) -> list[DigestItem]:
    return [_item(line, listing.says(line)) for line in answers.lines(listing)]


def _item(line: Line, says: str) -> DigestItem:
    names = (desk_words.name_of(line), desk_words.counterparty(line), desk_words.scope(line), line.owner)
    when = f"{formatting.day(line.due)}, {formatting.days_away(line.days_left or 0)}" if line.due_kind else ""
    action = desk_words.action(line.due_kind, line.whose) if line.due_kind else ""
    return DigestItem(when, action, " · ".join(filter(None, names)), says)


def _wrapped(text: str, indent: int = 0) -> list[str]:
    return textwrap.wrap(text, _WIDTH, initial_indent=" " * indent, subsequent_indent=" " * indent)
