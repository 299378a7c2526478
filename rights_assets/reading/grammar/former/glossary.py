"""What a passage's defined terms stand for. Each one that is a date or a period joins the vocabulary."""

import re
from functools import lru_cache

from rights_assets.reading.grammar.definitions import Definition, find_definitions
from rights_assets.reading.grammar.former import refusals
from rights_assets.reading.grammar.former.bounds.marks import as_point
from rights_assets.reading.grammar.former.lexer import Lexicon, Meaning, tokenise, words_of
from rights_assets.reading.grammar.former.parser import parse
from rights_assets.reading.grammar.former.patterns import Pattern
from rights_assets.reading.grammar.former.references.points import COMMENCEMENT, EXPIRY, MEASURED_FROM, Point, overrides
from rights_assets.reading.grammar.former.tokens import Phrase, Refusal, Token
from rights_assets.rules.terms import Quote, Unit

_MOST_HOPS = 12
_NOT_A_DATE = re.compile(
    r"(?<!notice )\b(?:term|terms|period|agreement|licen[cs]e|licensee|licensor|part(?:y|ies)|notice|option|renewal"
    r"|extension|fees?|year|business days?|working days?|it|this|there|time|guarantee|territory)$"
)
_A_DATE = re.compile(r"\b(?:date|day|deadline|anniversary)$")
_THE_DEADLINE = re.compile("(?:(?:notice|exercise|option|renewal|extension) )*deadline$")
_RENEWED_PERIOD = re.compile(
    r"(?:xtend|enew|rolong)\s+(?:the|this|your|its)\s+([A-Z][\w-]+\s+(?:Period|Window))"
    r"|he\s+([A-Z][\w-]+\s+Period)\s+(?:shall\s+|will\s+|may\s+)?(?:be\s+|automatically\s+){0,2}(?:renew|extend|roll)"
)
_FIRST_DAY = re.compile(
    r"\b(?:[Tt]erm|Agreement|[Ll]icen[cs]e)\b[^.;]{0,60}?\b(?:commenc\w+|begin\w*|start\w*|effective)"
    r"\s+(?:on|upon|as\s+of)\s+the\s+((?:[A-Z][\w-]+\s+){1,3}Date)\b"
)
_ANNIVERSARY_OF = re.compile(r"nniversary\s+of\s+the\s+([A-Z][\w-]+(?:\s+[A-Z][\w-]+){0,3})")
_OTHER_YEAR = re.compile("calendar|fiscal|financial|tax|first|second|third|renewal|option|extension")
_PLAIN_BODY = Pattern(
    "^ (on|BE|DATE_WORD|which|that|a|COMMA|COLON|MEANS|it){0,4} [POINT|MARK]"
    " ($ | COMMA|OPEN|CLOSE|and|as|in|WORD|with|for|to|by|IF|WILL|at ~MARK|DURATION|WHICHEVER|or|EVENT* $)"
)
_A_PERIOD = Pattern("^ (a? TERM of)? [DURATION] $")
_OPENS_A_REFERENCE = Pattern("DATE_WORD|UNIT|which|SMALL|TENS|DIGITS|POINT")
_REGISTER_NAMES = re.compile("(?:expir|commencement|delivery|effective|minimum guarantee|mg )")
_ELSEWHERE = Pattern("SCHEDULE|REFERENCE")
_ENDS_THEN = Pattern("(POINT on|at? | RUN|CONTINUE ~MARK|POINT{0,4}) POINT|MARK $")
_LABELLED = Pattern("[POINT|MARK] $")
_OPERATIVE = Pattern("RENEW|NOTICE|OPTION|LENGTH|DECLINE")


class Glossary:
    """The defined terms of one cleaned passage. Definitions, decoys included, stay out of the clause proper."""

    def __init__(self, cleaned: str) -> None:
        self.names = Lexicon()
        self._cleaned = cleaned
        self._definitions: dict[str, list[Definition]] = {}
        self._meanings: dict[str, Meaning | None] = {}
        self._spent: list[Definition] = []
        if "Period" in cleaned or "Window" in cleaned:
            for found in _RENEWED_PERIOD.finditer(cleaned):
                self.names.learn(words_of(found[1] or found[2]), ("TERM", "term"))
        for found in _FIRST_DAY.finditer(cleaned) if "Date" in cleaned else ():
            if not _REGISTER_NAMES.match(name := words_of(found[1])) and _usual_meaning(name) is None:
                self.names.learn(name, ("EFFECTIVE_DATE", name))
        for found in _ANNIVERSARY_OF.finditer(cleaned) if "nniversary" in cleaned else ():
            name = words_of(found[1])
            if _usual_meaning(name) is None and f"years from the {name}" in words_of(cleaned):
                self.names.learn(name, ("POINT", MEASURED_FROM))
        for definition in find_definitions(cleaned):
            name = words_of(definition.name)
            if name.endswith(" year") and definition.is_label and not _OTHER_YEAR.search(name):
                self.names.learn(name, ("UNIT", Unit.YEAR))
            if name and not _NOT_A_DATE.search(name):
                self._definitions.setdefault(name, []).append(definition)
        lowered = " ".join(cleaned.lower().split()) if self._definitions else ""
        for name, definitions in self._definitions.items():
            if lowered.count(definitions[0].name.lower()) > 1 or (
                _A_DATE.search(name) and not _THE_DEADLINE.match(name)
            ):
                self._follow(name, 0)

    def operative_text(self) -> str:
        """The passage, with the definitions that have been taken into the vocabulary blanked out."""
        text = self._cleaned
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
        words = f" {words_of(self._cleaned[start:end])} " if self._definitions else ""
        return [name for name in self._definitions if f" {name} " in words]

    def _follow(self, name: str, hops: int) -> None:
        if name in self._meanings:
            return
        usual = _usual_meaning(name)
        self._meanings[name] = None
        if usual is None and _A_DATE.search(name):
            self.names.learn(name, ("POINT", refusals.CIRCULAR))  # until it is known to be anything else
        meanings = {self._read(name, each, usual, hops) for each in self._definitions[name]} - {None}
        meaning = ("POINT", refusals.DEFINED_TWICE) if len(meanings) > 1 else next(iter(meanings), None)
        self._meanings[name] = meaning
        if meaning:
            self.names.learn(name, meaning)
        elif usual is None and _A_DATE.search(name):
            self.names.learn(name, ("POINT", refusals.UNKNOWN_DATE))

    def _read(self, name: str, definition: Definition, usual: Point | None, hops: int) -> Meaning | None:
        if hops < _MOST_HOPS:
            for used in self._used_in(definition.body_start, definition.body_end):
                self._follow(used, hops + 1)
        body = tokenise(self._cleaned, definition.body_start, definition.body_end, self.names)
        body = parse(body if definition.is_label else _as_reference(body))
        meaning = _labelled(body) if definition.is_label else _stated(name, body)
        if usual and not (meaning and isinstance(meaning[1], Point) and overrides(meaning[1], usual)):
            is_an_event = body.has("EVENT") and not definition.is_label and not _REGISTER_NAMES.match(name)
            return ("POINT", refusals.NOT_IN_REGISTER) if is_an_event else None
        if meaning is None and not definition.is_label and body.has("MARK") and "window" in name:
            return "WINDOW", name
        if meaning and not definition.is_label and not _OPERATIVE.within(body):
            self._spent.append(definition)
        return meaning


def _as_reference(body: Phrase) -> Phrase:
    """The body of a definition refers to a date as the words after "on" do, so the same rules must see it that way."""
    if not body.tokens or _OPENS_A_REFERENCE.starts_at(body, 0):
        return body
    return Phrase([Token("which", body.tokens[0].start, body.tokens[0].start), *body.tokens])


@lru_cache(maxsize=1024)
def _usual_meaning(name: str) -> Point | None:
    """The register's date that a name such as "Expiry Date" would mean if it had not been defined."""
    tokens = parse(tokenise(name)).tokens
    return tokens[0].value if len(tokens) == 1 and isinstance(tokens[0].value, Point) else None


def _point(value: object) -> Point | Refusal | None:
    return as_point(value) if isinstance(value, tuple) else value if isinstance(value, Point | Refusal) else None


def _stated(name: str, body: Phrase) -> Meaning | None:
    if (found := _PLAIN_BODY.find(body)) and (point := _point(found[0].value)):
        return "POINT", point
    if found := _A_PERIOD.find(body):
        return "DURATION", found[0].value
    if not _A_DATE.search(name):
        return None
    if body.has("WHICHEVER"):
        return "POINT", refusals.TWO_ANCHORS
    if body.has("BLANK"):
        return "POINT", refusals.BLANK
    if _ELSEWHERE.within(body):
        return "POINT", refusals.DEFINED_ELSEWHERE
    return "POINT", refusals.NOT_IN_REGISTER if body.has("EVENT") else refusals.UNKNOWN_DATE


def _labelled(body: Phrase) -> Meaning | None:
    if (found := _ENDS_THEN.find(body)) and not _OPERATIVE.within(body):
        verb = found[0].value if found[0].kind == "POINT" else EXPIRY
        if verb in (EXPIRY, COMMENCEMENT):
            return "POINT", verb
    if found := _LABELLED.find(body):
        point = _point(found[0].value)
        return ("POINT", point) if point else None
    return None
