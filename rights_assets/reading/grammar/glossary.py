"""What a passage's defined terms stand for. Each one that is a date or a period joins the vocabulary."""

import re
from functools import lru_cache

from rights_assets.reading.grammar.definitions import Definition, find_definitions
from rights_assets.reading.grammar.lexer import Lexicon, Meaning, tokenise, words_of
from rights_assets.reading.grammar.patterns import Pattern
from rights_assets.reading.grammar.refusals import Reason, Refusal
from rights_assets.reading.grammar.syntax.limits import as_point
from rights_assets.reading.grammar.syntax.parser import parse
from rights_assets.reading.grammar.syntax.points import COMMENCEMENT, EXPIRY, THAT_DATE, Point
from rights_assets.reading.grammar.tokens import Phrase, Token
from rights_assets.rules.terms import Anchor, Quote

_MOST_HOPS = 12
_NOT_A_DATE = re.compile(
    r"(?<!notice )\b(?:term|terms|period|agreement|licen[cs]e|licensee|licensor|part(?:y|ies)|notice|option|renewal"
    r"|extension|fees?|year|business days?|working days?|it|this|there|time|guarantee|territory)$"
)
_A_DATE = re.compile(r"\b(?:date|day|deadline|anniversary)$")
_A_STRETCH = re.compile(r"\b(?:period|window|corridor)$")
_A_NICKNAME = re.compile("(?!expir|commencement|delivery|effective|minimum guarantee|mg )")
_THE_DEADLINE = re.compile("(?:(?:notice|exercise|option|renewal|extension) )*deadline$")

_A_POINT = Pattern(
    "^ [on|BE|DAY|which|that|a|COMMA|COLON|MEANS|it+] {POINT|LIMIT} not_before(... LIMIT|DURATION|WHICHEVER|or|EVENT)"
)
_A_PERIOD = Pattern("^ MEANS [[a] TERM of] {DURATION} $")
_LABELLED = Pattern("{POINT|LIMIT|TERM_START|TERM_END} $")
_OPERATIVE = Pattern("RENEW|RENEWAL|NOTICE|OPTION|LENGTH|DECLINE")
_WHY_NO_DATE = {
    "WHICHEVER": Reason.TWO_ANCHORS,
    "BLANK": Reason.BLANK,
    "SCHEDULE": Reason.STATED_ELSEWHERE,
    "REFERENCE": Reason.STATED_ELSEWHERE,
    "EVENT": Reason.NOT_IN_REGISTER,
    "RUN": Reason.NOT_IN_REGISTER,
}


class Glossary:
    """The defined terms of one cleaned passage. Definitions of dates, decoys included, stay out of the clause."""

    def __init__(self, cleaned: str) -> None:
        self.names = Lexicon()
        self.text = cleaned
        self._definitions: dict[str, list[Definition]] = {}
        self._meanings: dict[str, Meaning | None] = {}
        self._spent: list[Definition] = []
        for definition in find_definitions(cleaned):
            name = words_of(definition.name)
            if name and (not _NOT_A_DATE.search(name) or self._is_a_window(name, definition)):
                self._definitions.setdefault(name, []).append(definition)
        lowered = " ".join(cleaned.lower().split()) if self._definitions else ""
        for name, definitions in self._definitions.items():
            is_used = lowered.count(definitions[0].name.lower()) > 1
            if is_used or (_A_DATE.search(name) and not _THE_DEADLINE.match(name)):
                self._follow(name, 0)

    def _is_a_window(self, name: str, definition: Definition) -> bool:
        """Whether a name such as "Relevant Period" is defined by limits that count back, or by two."""
        if definition.is_label or not _A_STRETCH.search(name) or not tokenise(name).has("WORD"):
            return False
        limits = self._body(definition).of_kind("LIMIT")
        return len(limits) > 1 or any(part.kind == "BEFORE" for token in limits for part in token.all_parts())

    def _body(self, definition: Definition) -> Phrase:
        words = tokenise(self.text, definition.body_start, definition.body_end, self.names)
        return parse(words if definition.is_label else _after_means(words))

    def operative_text(self) -> str:
        """The passage, with the definitions that have been taken into the vocabulary blanked out."""
        text = self.text
        for spent in self._spent:
            text = text[: spent.start] + " " * (spent.end - spent.start) + text[spent.end :]
        return text

    def quotes(self, start: int, end: int) -> list[Quote]:
        """The definitions that these words rely on, hop by hop."""
        names = self._used_in(start, end)
        for name in names:
            first = self._definitions[name][0]
            names += [used for used in self._used_in(first.body_start, first.body_end) if used not in names]
        followed = [self._definitions[name][0] for name in names if self._meanings.get(name)]
        return [Quote("definition", definition.start, definition.end) for definition in followed]

    def _used_in(self, start: int, end: int) -> list[str]:
        words = f" {words_of(self.text[start:end])} " if self._definitions else ""
        return [name for name in self._definitions if f" {name} " in words]

    def _follow(self, name: str, hops: int) -> None:
        if name in self._meanings:
            return
        self._meanings[name] = None
        new_date = _usual_meaning(name) is None and _A_DATE.search(name)
        if new_date:
            self.names.learn(name, ("POINT", Refusal(Reason.CIRCULAR)))  # until it is known to be anything else
        meanings = {meaning for each in self._definitions[name] if (meaning := self._read(name, each, hops))}
        meaning = ("POINT", Refusal(Reason.DEFINED_TWICE)) if len(meanings) > 1 else next(iter(meanings), None)
        self._meanings[name] = meaning
        if meaning or new_date:
            self.names.learn(name, meaning or ("POINT", Refusal(Reason.UNKNOWN_DATE)))

    def _read(self, name: str, definition: Definition, hops: int) -> Meaning | None:
        for used in self._used_in(definition.body_start, definition.body_end) if hops < _MOST_HOPS else ():
            self._follow(used, hops + 1)
        body = self._body(definition)
        if _A_STRETCH.search(name) and body.has("LIMIT") and not definition.is_label:
            return "WINDOW", name
        meaning = _labelled(body) if definition.is_label else _stated(name, body)
        if (usual := _usual_meaning(name)) and not (meaning and _overrides(meaning[1], usual)):
            is_an_event = (body.has("EVENT") or body.has("RUN")) and _A_NICKNAME.match(name) and not definition.is_label
            return ("POINT", Refusal(Reason.NOT_IN_REGISTER)) if is_an_event else None
        if meaning and not definition.is_label and not _OPERATIVE.within(body):
            self._spent.append(definition)
        return meaning


def _after_means(words: Phrase) -> Phrase:
    """Some rules know a date only after a word that takes one."""
    return Phrase([Token("MEANS", 0, 0), *words.tokens])


@lru_cache(maxsize=1024)
def _usual_meaning(name: str) -> Point | None:
    """The register's date that a name such as "Expiry Date" would mean if it had not been defined."""
    tokens = parse(_after_means(tokenise(name))).tokens[1:]
    return (
        tokens[0].value
        if len(tokens) == 1 and isinstance(tokens[0].value, Point) and tokens[0].value != THAT_DATE
        else None
    )


def _overrides(meaning: object, usual: Point) -> bool:
    """Saying when the Expiry Date falls leaves it the expiry date. Saying that it is another register date does not."""
    if not isinstance(meaning, Point):
        return False
    tells_when = (
        meaning.fixed
        or meaning.day_of_year
        or meaning.unplaced
        or (meaning.steps and meaning.anchor is Anchor.COMMENCEMENT)
    )
    return not tells_when or (meaning.anchor is usual.anchor and bool(meaning.steps))


def _date_in(token: Token) -> Meaning | None:
    point = token.value if isinstance(token.value, Refusal) else as_point(token.value)
    return ("POINT", point) if point else None


def _stated(name: str, body: Phrase) -> Meaning | None:
    if (found := _A_POINT.search(body)) and (meaning := _date_in(found.tokens[0])):
        return meaning
    if found := _A_PERIOD.search(body):
        return "DURATION", found.tokens[0].value
    reason = next((reason for kind, reason in _WHY_NO_DATE.items() if body.has(kind)), Reason.UNKNOWN_DATE)
    return ("POINT", Refusal(reason)) if _A_DATE.search(name) else None


def _labelled(body: Phrase) -> Meaning | None:
    if not (found := _LABELLED.search(body)):
        return None
    of_the_term = {"TERM_START": COMMENCEMENT, "TERM_END": EXPIRY}.get(found.tokens[0].kind)
    return ("POINT", of_the_term) if of_the_term else _date_in(found.tokens[0])
