"""Find the terms that a passage defines for itself, such as `"Option Date" means the Delivery Date`."""

import re

from rights_assets.rules.terms import Record

_MOST_DEFINITIONS = 200
_NAME = r"[A-Za-z][\w-]{0,24}(?:\s{1,12}[\w-]{1,24}){0,4}"
_CAPITALISED = r"[A-Z][\w-]{0,24}(?:\s{1,12}[A-Z][\w-]{0,24}){0,3}"
_MEANS = r"""(?i:(?:(?:shall|will)\s+)?
    (?: means? | denotes | indicates | signifies | designates | stands\s+for | refers?\s+to | are\s+(?:references\s+)?to
      | (?:is|be|has|have)\s+the\s+same\s+(?:day\s+|date\s+|meaning\s+)?as
      | (?:it\s+)?is\s+meant | which\s+(?:is|means) | is\s+defined\s+as
      | is\s+understood(?:\s+(?:as|to\s+be|to\s+mean))?
      | is | be | being | falls?(?:\s+on)? | occurs?(?:\s+on)?
    )\b) | [=:]"""
_QUOTED = re.compile(
    rf"""["'](?P<name>{_NAME}),?["'] (?P<aside>[^"=:;.()]{{0,50}}?) \s
         (?:{_MEANS} | (?i:(?=has\s+the\s+meaning|shall\s+have\s+the\s+meaning|as\s+defined)))""",
    re.VERBOSE,
)
_UNQUOTED = re.compile(
    rf"""(?:[.;:,()\n]\s{{0,12}} | [ ](?=the\s(?:[A-Z][\w-]+\s){{1,3}}(?:Date|Day|Deadline)\s(?:is|means|shall)))
         (?:(?:where|and)\s)? (?:(?:[Uu]nder|[Bb]y|[Ww]ith|As)\s)? (?:[Tt]he\s|THE\s|Your\s)? (?P<name>{_CAPITALISED})
         \s{{0,12}} (?:(?<=\s)(?=[a-zMI])|(?=[=:])) (?:{_MEANS} | (?<=Date\s)(?=the\s) | (?<=Day\s)(?=the\s))""",
    re.VERBOSE,
)
_APPOSED = re.compile(
    r"[ ](?P<name>(?:[A-Z][\w-]{1,24}\s){1,3}(?:Date|Day)),\s"
    r"(?:(?:which|such\sdate|that)\s(?:is|falls|means|shall\sbe|being)|being|namely|by\swhich\sis\smeant)\b"
    r"(?:\sthe\sone\b)?"
)
_LABEL = re.compile(
    rf"""\( (?:[\w, ]{{0,40}}\s)? ["'](?P<name>{_NAME})["'] \)
       | [ ](?:is|be) (?:[ ]called|[ ]referred[ ]to[ ]as|[ ]known[ ]as)? [ ]the[ ]["'](?P<called>{_NAME})\.?["']""",
    re.VERBOSE,
)
_BODY_END = re.compile(
    r"""[.](?:\s+(?![a-z\d])|\s+\d+[.)]|$|["')])|;|\n\s*(?:\(?\w{1,2}[.)]\s|[-•]\s|[A-Z][\w ]{1,24}[:=])"""
)
_LONGEST_BODY = 400
_DANGLING = re.compile(r"(?i)(?:[\s,]|\b(?:and|the|while|whereas|by)\b){1,12}$")


class Definition(Record, frozen=True):
    """`text[start:end]` defines `name` as `text[body_start:body_end]`. A label, `(the "Name")`, follows its body."""

    name: str
    start: int
    end: int
    body_start: int
    body_end: int

    @property
    def is_label(self) -> bool:
        return self.body_end < self.end


def find_definitions(cleaned: str) -> list[Definition]:
    """Every definition in cleaned text, in order. Some are only sentences of that shape: `The Fee is due.`"""
    heads = [(found["name"], found.start(), found.end()) for found in _QUOTED.finditer(cleaned)]
    # The stop put in front lets the pattern begin with a character, which is much the quicker search.
    heads += [(found["name"], found.start("name") - 1, found.end() - 1) for found in _UNQUOTED.finditer(f".{cleaned}")]
    if "Date, " in cleaned or "Day, " in cleaned:
        heads += [(found["name"], found.end("name"), found.end()) for found in _APPOSED.finditer(cleaned)]
    heads = sorted(heads, key=lambda head: head[1])[:_MOST_DEFINITIONS]
    limits = [start for _, start, _ in heads[1:]] + [len(cleaned)]
    definitions = [_stated(cleaned, *head, limit) for head, limit in zip(heads, limits, strict=False)]
    definitions += [_labelled(cleaned, found) for found in _LABEL.finditer(cleaned)][:_MOST_DEFINITIONS]
    return sorted(definitions, key=lambda definition: definition.start)


def _stated(cleaned: str, name: str, start: int, body_start: int, next_start: int) -> Definition:
    limit = max(body_start, min(next_start, body_start + _LONGEST_BODY))
    stop = _BODY_END.search(cleaned, body_start, limit)
    end = stop.start() if stop else limit
    if not stop and (dangling := _DANGLING.search(cleaned, max(body_start, end - 24), end)):
        end = dangling.start()
    return Definition(" ".join(name.split()), start, end, body_start, end)


def _labelled(cleaned: str, found: re.Match[str]) -> Definition:
    earliest = max(0, found.start() - _LONGEST_BODY // 2)
    start = max(earliest, cleaned.rfind(". ", earliest, found.start()) + 1)
    return Definition(" ".join((found["name"] or found["called"]).split()), start, found.end(), start, found.start())
