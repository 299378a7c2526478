"""The formats of a pack. Each goes with one version of the rules, and a later one only adds to an earlier."""

from msgspec import convert

from rights_assets.audit import format_1, format_2
from rights_assets.audit.format_1 import Pack

FORMATS: dict[str, type[Pack]] = {format_1.FORMAT: format_1.Pack, format_2.FORMAT: format_2.Pack}
RULES_OF = {format_1.FORMAT: format_1.RULES, format_2.FORMAT: format_2.RULES}


def format_of(pack: Pack) -> str:
    return format_2.FORMAT if isinstance(pack, format_2.Pack) else format_1.FORMAT


def in_the_format_of_its_rules(pack: format_2.Pack) -> Pack:
    """A quarter that an earlier release answered is sealed as that release would have sealed it."""
    return convert(pack, format_1.Pack, from_attributes=True) if pack.run.rules == format_1.RULES else pack
