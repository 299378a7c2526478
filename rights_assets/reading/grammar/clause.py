"""Read one renewal clause into typed terms with the words behind them, or refer it with a reason."""

from collections.abc import Iterable

from msgspec.structs import replace

from rights_assets.limits import CLAUSE_CHARACTERS
from rights_assets.reading.grammar.cleaning import clean
from rights_assets.reading.grammar.glossary import Glossary
from rights_assets.reading.grammar.lexer import tokenise
from rights_assets.reading.grammar.meaning.caution import possible_deadlines
from rights_assets.reading.grammar.meaning.conditions import find_conditions, find_last_run, must_be_checked
from rights_assets.reading.grammar.meaning.mechanism import find_mechanism
from rights_assets.reading.grammar.meaning.negotiation import find_negotiation
from rights_assets.reading.grammar.meaning.other_roles import HINT_OF_MORE
from rights_assets.reading.grammar.meaning.parties import find_party
from rights_assets.reading.grammar.meaning.renewals import read_renewals
from rights_assets.reading.grammar.meaning.setting import Setting
from rights_assets.reading.grammar.meaning.unaccounted import against_a_renewal, against_its_heading
from rights_assets.reading.grammar.meaning.window import NoticeWindow, find_window
from rights_assets.reading.grammar.patterns import Pattern
from rights_assets.reading.grammar.refusals import Reason, Refusal
from rights_assets.reading.grammar.roles import Role
from rights_assets.reading.grammar.statements import Statement, statements_in
from rights_assets.reading.grammar.syntax.points import EXPIRY, Point
from rights_assets.reading.grammar.tokens import Token
from rights_assets.rules.terms import Deadline, Quote, Reading, RenewalType, Terms

GRAMMAR_VERSION = 2
"""Raise this for a release that reads any clause differently."""

_MORE_THAN_A_MENTION = Pattern("LENGTH|OPTION|plus|FURTHER|YEARLY|THEREAFTER")


def read_clause(text: str) -> Reading:
    """The clause's terms and their quotes, or the reason that a person must read it."""
    if len(text) > CLAUSE_CHARACTERS:
        return _referred(Refusal(Reason.TOO_LONG))
    if not text.strip():
        return _referred(Refusal(Reason.NO_TEXT))
    return _Clause(clean(text)).read()


class _Clause:
    def __init__(self, cleaned: str) -> None:
        self.glossary = Glossary(cleaned)
        self.statements = statements_in(self.glossary)
        self.setting = Setting(self.statements)
        self.quotes: list[Quote] = []

    def read(self) -> Reading:
        mechanism = find_mechanism(self.statements)
        if isinstance(mechanism, Refusal):
            return self._refer(mechanism, self._likely_terms())
        kind, said = mechanism
        if refusal := against_its_heading(self.statements, kind):
            return self._refer(refusal, None)
        self._quote("renewal_type", said.cue)
        if kind in (RenewalType.MUTUAL, RenewalType.NONE):
            return Reading(self._completed(Terms(kind), [said]), tuple(self.quotes))
        window = find_window(self.statements, kind, self.setting)
        if isinstance(window, Refusal):
            # A term that runs "until terminated as provided below" is a fixed one unless a party may end it at will.
            ends_for_cause = kind is RenewalType.ROLLING and window.code is Reason.STATED_ELSEWHERE
            return self._refer(window, Terms(RenewalType.NONE) if ends_for_cause else self._without_window(kind, said))
        sets_it = [each for each in self.statements if window.closes and each.holds(window.closes.token)]
        terms = self._completed(self._renewing(kind, window), [said, *sets_it])
        if refusal := against_a_renewal(self.statements, said, terms):
            return self._refer(refusal, terms)
        return Reading(terms, tuple(dict.fromkeys(self.quotes)), possible_deadlines=_deadlines(window.other_closes))

    def _renewing(self, kind: RenewalType, window: NoticeWindow) -> Terms:
        opens, closes = window.opens.point if window.opens else None, window.closes.point if window.closes else EXPIRY
        for fact, bound in (("opens", window.opens), ("closes", window.closes)):
            if bound:
                self._quote("anchor", next((part for part in bound.token.all_parts() if part.kind == "POINT"), None))
                self._quote(fact, bound.token)
                self.quotes += self.glossary.quotes(bound.token.start, bound.token.end)
        renewals = read_renewals(self.statements, kind, self.setting.term, window)
        self._quote("renewal_months", renewals.months_words)
        self._quote("renewals", renewals.count_words)
        conditions = find_conditions(self.statements)
        self.quotes += [Quote("condition", each.tokens[0].start, each.tokens[-1].end) for each in conditions]
        return Terms(
            kind,
            opens.anchor if opens and closes.fixed else closes.anchor,
            opens.edge if opens else None,
            closes.edge,
            renewals.months,
            renewals.count,
            implied=window.closes is None,
            conditional=must_be_checked(conditions, kind),
            notice_to_month_end=any(each.phrase.has("MONTH_END") for each in self._about_the_notice()),
        )

    def _completed(self, terms: Terms, deciding: list[Statement]) -> Terms:
        """The terms with what any clause may add: a negotiation, a last run, and the party that must act."""
        if negotiation := find_negotiation(self.statements, terms.renewal_type, self.setting):
            terms = replace(terms, negotiation=negotiation[0])
            self._quote("negotiation", *negotiation[1])
        if last_run := find_last_run(self.statements):
            terms = replace(terms, last_run=last_run[0])
            self._quote("last_run", last_run[1])
        if not (terms.closes or terms.negotiation):
            return terms
        if giver := find_party(deciding + self._about_the_notice(), terms.renewal_type, self.glossary.text):
            terms = replace(terms, party=giver.party, party_name=giver.name)
            self._quote("party", giver.words)
        return terms

    def _about_the_notice(self) -> list[Statement]:
        return [each for each in self.statements if each.role in (Role.RENEWAL, Role.NOTICE, Role.ENDING)]

    def _quote(self, fact: str, *tokens: Token | None) -> None:
        self.quotes += [Quote(fact, token.start, token.end) for token in tokens if token]

    def _without_window(self, kind: RenewalType, said: Statement) -> Terms:
        """What is sure though the window is not, for a person to complete."""
        terms = self._completed(self._renewing(kind, NoticeWindow(None, None)), [said])
        return replace(terms, closes=None, implied=False)

    def _likely_terms(self) -> Terms | None:
        """What a clause that names no way of renewing would mean if it were the whole of the agreement."""
        bearing = [each for each in self.statements if each.role not in (Role.HEADING, Role.OTHER)]
        if bearing and all(each.role is Role.ENDING for each in bearing):
            window = find_window(self.statements, RenewalType.ROLLING, self.setting)
            return None if isinstance(window, Refusal) else self._renewing(RenewalType.ROLLING, window)
        hints = [each for each in bearing if each.role not in (Role.TERM, Role.ENDING)]
        mentions = [each.rule is HINT_OF_MORE and not _MORE_THAN_A_MENTION.within(each.phrase) for each in hints]
        return Terms(RenewalType.NONE) if mentions and all(mentions) else None

    def _refer(self, refusal: Refusal, suggested: Terms | None) -> Reading:
        reading = _referred(refusal, *self.glossary.quotes(refusal.start, refusal.end))
        deadlines = _deadlines(possible_deadlines(self.statements, self.setting, tokenise(self.glossary.text)))
        return replace(reading, possible_deadlines=deadlines, suggested=suggested)


def _deadlines(points: Iterable[Point]) -> tuple[Deadline, ...]:
    return tuple(Deadline(point.anchor, point.edge) for point in points)


def _referred(refusal: Refusal, *definitions: Quote) -> Reading:
    quotes = (Quote("refusal", refusal.start, refusal.end), *definitions) if refusal.end else ()
    return Reading(quotes=quotes, reason=refusal.reason, final=refusal.final, reason_code=refusal.code.value)
