"""Reviewing a clause, alone or as the next in the queue: the words, the form, the dates that it gives, and saving."""

from collections.abc import Mapping
from contextlib import suppress

from msgspec.structs import replace
from starlette.datastructures import FormData
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from rights_assets.book.edges import write_edge
from rights_assets.book.records import Review
from rights_assets.book.review_terms import TERMS_COLUMNS, parse_terms, write_terms
from rights_assets.book.reviews import append_reviews
from rights_assets.book.saved_tables import BadCell
from rights_assets.errors import Unusable
from rights_assets.reading.chosen_reading import reviewed
from rights_assets.reports.clause import FACT_NAMES, PARTY_NAMES
from rights_assets.reports.dossier import dossier_of
from rights_assets.reports.formatting import day
from rights_assets.rules.answers import Answer
from rights_assets.rules.assess import assess
from rights_assets.rules.rationale import about_the_course
from rights_assets.rules.standing import course_of
from rights_assets.rules.terms import Anchor, Party, Reader, Record, Terms
from rights_assets.rules.wording import counted
from rights_assets.web import forms
from rights_assets.web.clause_reviews import ClauseReviews, Covers, withdrawal_of
from rights_assets.web.forms import Fault
from rights_assets.web.lists import page_number
from rights_assets.web.visit import Updating, Visit
from rights_assets.web.what_if import as_a_run_would

LABELS = {
    **{name: FACT_NAMES[name] for name in TERMS_COLUMNS if name in FACT_NAMES},
    "party_name": "That party's name",
    "conditional": "It renews only if a condition is met",
    "notice_to_month_end": "Notice can end it only at a month's end",
    "negotiation_opens": "Negotiation opens",
    "negotiation_closes": "Negotiation closes",
    "negotiation_months": "Binds the rights for",
    "covers": "This review covers",
    "reviewer": "Your name",
    "note": "Note",
}
PARTIES = PARTY_NAMES | {Party.NAMED: "Another party"}
_FOLDED_AWAY = ("conditional", "notice_to_month_end", "last_run", *(name for name in LABELS if "negotiation" in name))


class ReviewPreview(Record, frozen=True):
    terms: Terms
    answer: Answer
    why: str
    covers: Covers
    replaces: list[Review]  # the separate reviews that it would withdraw
    digest: str


class _Reviewing:
    """One grant's clause, on its way through the form."""

    def __init__(self, visit: Visit, licence_id: str, reviews: ClauseReviews) -> None:
        dossier = dossier_of(visit.unfiltered, licence_id)
        if dossier is None:
            raise HTTPException(404, f"There is no licence with the id {licence_id!r}. {visit.answers.true_for}")
        self.visit, self.reviews, self.dossier, self.licence = visit, reviews, dossier, dossier.facts.licence
        self.covered = reviews.covered(self.licence)
        self.clause_digest = forms.digest_of(self.licence.clause)

    def filled_in(self) -> tuple[dict[str, str], str]:
        """The form with whatever is known already, and a sentence that says where that came from."""
        reading, holding = self.dossier.facts.reading, self.reviews.holding(self.licence)
        lapsed = self.reviews.lapsed(self.licence)
        sources = (
            (holding and not holding.fault and holding.terms, "the review that is in force"),
            (reading.terms, "the model's reading" if reading.read_by is Reader.MODEL else "the present reading"),
            (reading.suggested, "what the reader found but could not stand by"),
            (lapsed and lapsed.terms, "the review that has lapsed"),
        )
        terms, source = next(((terms, source) for terms, source in sources if terms), (None, ""))
        form = dict.fromkeys(LABELS, "") | {"anchor": Anchor.EXPIRATION.value} | (_as_typed(terms) if terms else {})
        if not (terms and terms.closes) and reading.terms is None and len(set(reading.possible_deadlines)) == 1:
            found, source = reading.possible_deadlines[0], source or "the one period that the reader found"
            form |= {"closes": write_edge(found.edge), "anchor": found.anchor.value}
        form |= {"covers": self._usual_cover(holding), "reviewer": forms.name_last_given(self.visit)}
        return form, source and f"Filled in from {source}. Check it against the words."

    def preview(self, form: Mapping[str, str]) -> ReviewPreview:
        """The dates that these terms give. Raises BadCell, which names the field at fault."""
        answers, covers = self.visit.answers, form["covers"] or Covers.GRANT
        if covers not in self.covered:
            raise BadCell("covers", "is no longer a choice, as the book has changed")
        terms = parse_terms(_as_cells(form), forms.date_reader(self.visit))
        facts = replace(self.dossier.facts, reading=reviewed(self.dossier.facts.reading, terms))
        facts = as_a_run_would(facts, self.dossier.line.previous_end, answers.day, answers.policy)
        course = course_of(facts, answers.day, answers.policy)
        if course and (window := course.window) and window.opens and window.opens > window.closes:
            raise BadCell("opens", f"on {day(window.opens)}, which is after it closes on {day(window.closes)}")
        answer = assess(facts, None, answers.day, answers.policy).answer
        # Nothing is said of use: the stored facts keep only what followed the term as it was then read.
        why = " ".join(about_the_course(course, answer.stage, answer.outlook, answers.day)) if course else ""
        *withdrawals, review = self.rows(terms, Covers(covers), form)
        replaces = [
            held for each in withdrawals if (held := self.reviews.index.filed_under(each.licence_id, each.clause))
        ]
        digest = forms.digest_of(terms, review.licence_id, review.contract, review.covered, replaces)
        return ReviewPreview(terms, answer, why, Covers(covers), replaces, digest)

    def rows(self, terms: Terms, covers: Covers, form: Mapping[str, str]) -> list[Review]:
        review = Review("", "", terms, form["reviewer"], self.visit.site.desk.today(), form["note"])
        return self.reviews.rows_for(review, self.licence, covers)

    def page(
        self, form: Mapping[str, str], preview: ReviewPreview | None, fault: Fault | None = None, source: str = ""
    ) -> Response:
        return self.visit.page(
            "review.html",
            422 if fault else 200,
            dossier=self.dossier,
            labels=LABELS,
            parties=PARTIES,
            form=form,
            source=source,
            periods_found=dict.fromkeys(
                write_edge(each.edge) for each in self.dossier.facts.reading.possible_deadlines
            ),
            unfolded=any(form[name] or (fault and fault.field == name) for name in _FOLDED_AWAY),
            clause_digest=self.clause_digest,
            covered=self.covered,
            history=self.reviews.history(self.licence),
            preview=preview,
            fault=fault,
            at=page_number(self.visit, "at") if _in_the_queue(self.visit) else None,
            waiting=len(self.reviews.queue()) if _in_the_queue(self.visit) else 0,
        )

    def _usual_cover(self, holding: Review | None) -> Covers:
        """A correction reaches as far as the review it corrects; a first review, as far as it overrules no other."""
        if holding is None:
            unreviewed = (kind for kind, grants in self.covered.items() if not any(map(self.reviews.holding, grants)))
            return [*unreviewed][-1]
        reach = {self.licence.deal_id: Covers.DEAL, "": Covers.EVERY}.get(holding.licence_id, Covers.GRANT)
        return reach if reach in self.covered else Covers.GRANT


def review_page(request: Request) -> Response:
    """The clause of the grant given by `id`, else the one that stands `at` that place in the queue."""
    visit = Visit(request, Updating.GO_ON, quarters=False)
    reviews = ClauseReviews(visit)
    if not (licence_id := visit.query.get("id", "")):
        queue, at = reviews.queue(), page_number(visit, "at")
        if at > len(queue):
            return visit.page("queue_end.html", skipped=len(queue))
        licence_id = queue[at - 1]
    reviewing = _Reviewing(visit, licence_id, reviews)
    (form, source), preview = reviewing.filled_in(), None
    with suppress(BadCell, Unusable):  # what was found may be only a part
        preview = reviewing.preview(form)
    return reviewing.page(form, preview, source=source)


def review_clause(request: Request, sent: FormData) -> Response:
    """Show the dates that the terms give or, if those very dates have been shown, save the review."""
    visit = Visit(request, Updating.GO_ON, quarters=False)
    reviewing = _Reviewing(visit, visit.query.get("id", ""), ClauseReviews(visit))
    form, preview = forms.text_of(sent, *LABELS), None
    try:
        if sent.get("clause_digest") != reviewing.clause_digest:
            raise Unusable("The clause has changed since this form was opened. Read it again.")
        preview = reviewing.preview(form)
        if sent.get("action") != "save":
            return reviewing.page(form, preview)
        if sent.get("previewed") != preview.digest:
            return reviewing.page(form, preview, forms.CHANGED_SINCE_THE_PREVIEW)
        append_reviews(visit.book, reviewing.rows(preview.terms, preview.covers, form))
    except (BadCell, Unusable) as error:
        return reviewing.page(form, preview, forms.fault_of(error, LABELS))
    licence = reviewing.licence
    if _in_the_queue(visit):
        saved = visit.go_to("/review", at=visit.query.get("at"), done="reviewed", of=licence.licence_id)
    else:
        saved = visit.go_to("/deal", id=licence.deal_id, grant=licence.licence_id, done="reviewed")
    return forms.remembering(form["reviewer"], saved)


def withdraw_review(request: Request, sent: FormData) -> Response:
    visit = Visit(request, Updating.WAIT, quarters=False)
    reviewing = _Reviewing(visit, visit.query.get("id", ""), ClauseReviews(visit))
    typed, licence = forms.text_of(sent, "row", "name", "why"), reviewing.licence
    index = reviewing.reviews.index
    try:
        standing = [each for each in index.history(licence) if index.stands(each) and str(each.row) == typed["row"]]
        if not standing:
            raise Unusable("That review has been replaced or withdrawn since this page was opened.")
        append_reviews(visit.book, [withdrawal_of(standing[-1], typed["name"], visit.site.desk.today(), typed["why"])])
    except (BadCell, Unusable) as error:
        return reviewing.page(reviewing.filled_in()[0], None, forms.fault_of(error, LABELS))
    saved = visit.go_to("/deal", id=licence.deal_id, grant=licence.licence_id, done="unreviewed")
    return forms.remembering(typed["name"], saved)


def _in_the_queue(visit: Visit) -> bool:
    return "at" in visit.query or "id" not in visit.query


def _as_typed(terms: Terms) -> dict[str, str]:
    length = counted(terms.renewal_months, "month") if terms.renewal_months else ""
    return write_terms(terms) | {"party": terms.party or "", "party_name": terms.party_name, "renewal_months": length}


def _as_cells(form: Mapping[str, str]) -> dict[str, str]:
    """The form hides the fields that its kind of renewal has no use for, so what they still hold is left out."""
    cells = {column: form[column] for column in TERMS_COLUMNS}
    if form["renewal_type"] in ("MUTUAL", "NONE"):
        cells |= dict.fromkeys(("opens", "closes", "notice_to_month_end"), "")
    if form["party"] == Party.NAMED and form["party_name"]:
        cells["party"] = form["party_name"]
    return cells
