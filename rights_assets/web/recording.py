"""Recording a paper that has arrived: its form, its effect, and saving it with its letter."""

import hashlib
from collections.abc import Mapping

from msgspec.structs import replace
from starlette.datastructures import FormData, UploadFile
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from rights_assets.book.recorded import keep_letter, name_for_replacing, record, with_effect
from rights_assets.book.saved_tables import BadCell
from rights_assets.errors import Unusable
from rights_assets.limits import MB
from rights_assets.reports.deal import Deal
from rights_assets.reports.formatting import day, row_place, short_path
from rights_assets.rules.answers import Case, Facts, Need
from rights_assets.rules.records import DateField, Instrument, Kind, Licence
from rights_assets.rules.register import not_superseded
from rights_assets.rules.terms import Record, RenewalType
from rights_assets.rules.wording import DATE_NAMES
from rights_assets.web import forms
from rights_assets.web.deal import deal_asked_for, facts_of
from rights_assets.web.forms import Fault
from rights_assets.web.paper_effects import PaperEffect, effects_of, parts_of
from rights_assets.web.recorded import paper_in_words
from rights_assets.web.visit import Updating, Visit

LETTER_BYTES = 50 * MB
_LETTERS_HELD = 5
_STOPPED_BY_NOTICE = {RenewalType.AUTO_RENEWAL, RenewalType.ROLLING}
_GIVE_A_DATE = {Kind.AMENDMENT, Kind.CERTIFICATE}
_FIELDS = ("dated", "field", "new_date", "supersedes", "note", "recorded_by", "letter_name", "letter_digest")
_LABELS = {"supersedes": "Replaces", "letter": "The letter", "note": "Note", "recorded_by": "Your name"}


class PaperForm(Record, frozen=True):
    """The form for one kind of paper. `asks` holds the labels of the dates that it needs."""

    name: str
    about: str
    asks: dict[str, str]


FORMS = {
    Kind.RENEWAL_NOTICE: PaperForm("Renewal notice", "An option was exercised.", {"dated": "Served on"}),
    Kind.NON_RENEWAL_NOTICE: PaperForm(
        "Notice not to renew", "An automatic renewal or a rolling licence was stopped.", {"dated": "Served on"}
    ),
    Kind.AMENDMENT: PaperForm(
        "Amendment",
        "A date of the licence was moved. If the amendment changes the clause as well, review the clause afterwards.",
        {"dated": "Signed on", "field": "Date that it changes", "new_date": "New date"},
    ),
    Kind.CERTIFICATE: PaperForm("Delivery", "The materials were delivered.", {"new_date": "Delivered on"}),
    Kind.TERMINATION: PaperForm(
        "Termination", "The licence was ended early.", {"dated": "Served on", "new_date": "Last day of the term"}
    ),
    Kind.CASE_CLOSED: PaperForm("Closed case", "Use after the term was settled.", {"dated": "Settles use up to"}),
    Kind.MEMO: PaperForm(
        "Note", "It moves no date. It can say that an edit was meant, or that an unread paper changes nothing.", {}
    ),
    Kind.RETIRED: PaperForm("Retirement", "The row was taken out of the tracker on purpose.", {}),
}


class PaperPreview(Record, frozen=True):
    as_read: str
    parts: list[Instrument]
    effects: dict[PaperEffect, list[Licence]]
    digest: str


class _Recording:
    """One deal's form for one kind of paper."""

    def __init__(self, visit: Visit) -> None:
        self.visit = visit
        self.deal: Deal = deal_asked_for(visit)
        self.grants = list(map(_with_unread_papers_named, facts_of(visit, self.deal)))
        self.kind = _kind(visit.query.get("kind", ""), self.deal)
        self.labels = FORMS[self.kind].asks | _LABELS

    def paper(self, typed: Mapping[str, str]) -> Instrument:
        today, cells = self.visit.answers.day, {**typed, "kind": self.kind.value}
        recorded_on = forms.day_of_saving(self.visit)
        if "dated" not in self.labels:
            cells |= {"field": DateField.DELIVERY.value, "dated": recorded_on.isoformat()}
        blank = Instrument(self.deal.deal_id, self.kind, today, recorded_on, text=typed["note"])
        paper = with_effect(blank, cells, forms.date_reader(self.visit))
        field, happened = ("new_date", paper.new_date) if self.kind is Kind.CERTIFICATE else ("dated", paper.dated)
        if happened and happened > today:
            raise BadCell(field, f"{day(happened)} is after {day(today)}, the day that this page answers for")
        if self.kind is Kind.MEMO and not paper.text:
            raise BadCell("note", "is missing")
        if not typed["recorded_by"]:
            raise BadCell("recorded_by", "is missing")
        return replace(paper, recorded_by=typed["recorded_by"])

    def preview(self, typed: Mapping[str, str], chosen: list[str]) -> PaperPreview:
        answers, paper = self.visit.answers, self.paper(typed)
        if not {facts.licence.licence_id for facts in self.grants}.issuperset(chosen):
            raise Unusable("The deal's rows have changed since this form was opened. Choose the grants again.")
        parts = parts_of(paper, self.grants, chosen, answers.policy)
        earlier_ends = {line.licence_id: line.previous_end for line in self.deal.lines}
        effects = effects_of(parts, self.grants, earlier_ends, answers.day, answers.policy)
        digest = forms.digest_of([replace(each, text="", recorded_by="") for each in parts], list(effects))
        return PaperPreview(
            paper_in_words(paper.kind, day(paper.dated), paper.field, day(paper.new_date)), parts, effects, digest
        )

    def page(
        self,
        typed: Mapping[str, str],
        chosen: list[str],
        preview: PaperPreview | None = None,
        fault: Fault | None = None,
    ) -> Response:
        return self.visit.page(
            "record.html",
            422 if fault else 200,
            deal=self.deal,
            kinds={kind: form for kind, form in FORMS.items() if kind in (self.kind, *_kinds_offered(self.deal))},
            kind=self.kind,
            labels=self.labels,
            dates={field: name.capitalize() for field, name in DATE_NAMES.items()},
            replaceable=self._replaceable(),
            form=typed,
            chosen=chosen,
            preview=preview,
            fault=fault,
        )

    def _replaceable(self) -> dict[str, str]:
        """A paper that could not be read may turn out to be of any kind. One that gave a date needs another date."""
        on_file = not_superseded([each for facts in self.grants for each in facts.instruments])
        kinds = {Kind.UNREAD, *(_GIVE_A_DATE if self.kind in _GIVE_A_DATE else ())}
        return {
            each.instrument_id: f"{_label(each)}, "
            + ("which could not be read" if each.kind is Kind.UNREAD else f"dated {day(each.dated)}")
            for each in on_file
            if each.instrument_id and each.kind in kinds
        }


def _with_unread_papers_named(facts: Facts) -> Facts:
    def named(paper: Instrument) -> Instrument:
        return replace(paper, instrument_id=paper.instrument_id or name_for_replacing(paper))

    return replace(facts, instruments=tuple(named(e) if e.kind is Kind.UNREAD else e for e in facts.instruments))


def _label(paper: Instrument) -> str:
    if paper.instrument_id == name_for_replacing(paper):
        return f"The paper at {row_place(paper.file, paper.sheet, paper.row)}"
    return short_path(paper.instrument_id)


def record_page(request: Request) -> Response:
    visit = Visit(request, quarters=False)
    typed = {"field": DateField.EXPIRATION.value, "recorded_by": forms.name_last_given(visit)}
    return _Recording(visit).page(dict.fromkeys(_FIELDS, "") | typed, [])


def record_paper(request: Request, sent: FormData) -> Response:
    """Show the paper's effect or, if that very effect has been shown, save it."""
    visit = Visit(request, Updating.WAIT, quarters=False)
    recording, typed = _Recording(visit), forms.text_of(sent, *_FIELDS)
    chosen, preview = [str(each) for each in sent.getlist("grant")], None
    try:
        typed |= _held_letter(visit, sent, typed)
        forms.require_current(visit)
        preview = recording.preview(typed, chosen)
        if sent.get("action") != "save":
            return recording.page(typed, chosen, preview)
        if sent.get("previewed") != preview.digest:
            return recording.page(typed, chosen, preview, forms.CHANGED_SINCE_THE_PREVIEW)
        document = _kept_letter(visit, typed)
        entry = record(visit.book, [replace(part, document=document) for part in preview.parts])
    except (BadCell, Unusable) as error:
        return recording.page(typed, chosen, preview, forms.fault_of(error, recording.labels))
    landing = "/recorded" if recording.kind is Kind.RETIRED else "/deal"  # a retired deal has no page
    saved = visit.go_to(landing, id=recording.deal.deal_id, grant=next(iter(chosen), ""), done="recorded", entry=entry)
    return forms.remembering(typed["recorded_by"], saved)


def _kind(asked: str, deal: Deal) -> Kind:
    """With none asked for, the paper that the deal is most likely waiting for."""
    if asked and asked not in FORMS:
        raise HTTPException(404, f"{asked!r} is not a kind of paper that can be recorded.")
    needs, types = _needs(deal), {line.renewal_type for line in deal.lines}
    likely = {
        Kind.RETIRED: Need.ABSENT in needs,
        Kind.TERMINATION: Need.TERMINATION in needs,
        Kind.CASE_CLOSED: not deal.due and any(line.breach_case is Case.OPEN for line in deal.lines),
        Kind.NON_RENEWAL_NOTICE: RenewalType.OPTION not in types and bool(types & _STOPPED_BY_NOTICE),
    }
    return Kind(asked) if asked else next(filter(likely.get, likely), Kind.RENEWAL_NOTICE)


def _kinds_offered(deal: Deal) -> list[Kind]:
    return [kind for kind in FORMS if kind is not Kind.RETIRED or Need.ABSENT in _needs(deal)]


def _needs(deal: Deal) -> set[Need]:
    return {question.need for line in deal.lines for question in line.questions}


def _held_letter(visit: Visit, sent: FormData, typed: Mapping[str, str]) -> dict[str, str]:
    """A browser cannot be made to send a file twice, so the letter waits in memory until the paper is saved."""
    letters, upload = visit.site.letters, sent.get("letter")
    if not (isinstance(upload, UploadFile) and upload.filename):
        still_held = typed["letter_digest"] in letters
        if typed["letter_digest"] and not still_held and not sent.get("no_letter"):
            raise BadCell("letter", "is no longer held; attach it again")
        return {"letter_name": "", "letter_digest": ""} if sent.get("no_letter") else {}
    content = upload.file.read(LETTER_BYTES + 1)
    if not 0 < len(content) <= LETTER_BYTES:
        raise BadCell(
            "letter", f"is larger than the limit of {LETTER_BYTES // MB} MB" if content else "is an empty file"
        )
    digest = hashlib.sha256(content).hexdigest()
    letters[digest] = content
    while len(letters) > _LETTERS_HELD:
        letters.popitem(last=False)
    return {"letter_name": upload.filename, "letter_digest": digest}


def _kept_letter(visit: Visit, typed: Mapping[str, str]) -> str:
    content = visit.site.letters.get(typed["letter_digest"])
    return keep_letter(visit.book, typed["letter_name"], content) if content else ""
