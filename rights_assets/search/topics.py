"""The desk's topics, read from topics.toml, which explains its own format."""

import re
from itertools import product
from pathlib import Path

import msgspec

from rights_assets.rules.terms import Record

WORD = re.compile(r"[^\W_]+")


class Cue(Record, frozen=True, forbid_unknown_fields=True):
    """Wording that counts for a topic, or against it where `weight` is negative."""

    weight: int
    words: str
    near: str = ""
    within: int = 10
    unless: str = ""
    heading: bool = False

    @property
    def query(self) -> str:
        """The cue in the syntax of FTS5."""
        options = phrases(self.words)
        if self.near:
            options = [f"NEAR({one} {other}, {self.within})" for one, other in product(options, phrases(self.near))]
        unless = f" NOT ({' OR '.join(phrases(self.unless))})" if self.unless else ""
        return f"{'heading' if self.heading else 'text'} : (({' OR '.join(options)}){unless})"


class Topic(Record, frozen=True, forbid_unknown_fields=True):
    label: str
    names: str
    cues: tuple[Cue, ...]

    @property
    def naming(self) -> re.Pattern[str]:
        """Matches the topic's label or any of its names, in the singular or plural, with or without hyphens."""
        names = sorted((self.label, *self.names.split(",")), key=len, reverse=True)
        spellings = (r"[\W_]*".join(WORD.findall(name)) for name in names)
        return re.compile(rf"\b(?:{'|'.join(spellings)})s?\b", re.I)


class _File(Record, frozen=True, forbid_unknown_fields=True):
    enough: int
    filler: str
    topic: tuple[Topic, ...]


def phrases(listed: str) -> list[str]:
    """Each phrase of a list, quoted for FTS5. Only letters and figures are kept, so no text is taken as syntax."""
    return [f'"{" ".join(words)}"' for phrase in listed.split(",") if (words := WORD.findall(phrase))]


_FILE = msgspec.toml.decode(Path(__file__).with_name("topics.toml").read_bytes(), type=_File)
TOPICS = _FILE.topic
ENOUGH = _FILE.enough
FILLER = frozenset(_FILE.filler.split())
