"""A small book in the working folder, taken through the statement reader, the rules and the matcher."""

from datetime import date
from pathlib import Path

from msgspec.structs import replace

from rights_assets.book.settings import load_settings
from rights_assets.rules.answers import Facts
from rights_assets.rules.carry import advance
from rights_assets.rules.quarter import Quarter
from rights_assets.rules.records import Licence, Policy
from rights_assets.rules.terms import Reading, RenewalType, Terms
from rights_assets.usage.load import load_statements
from rights_assets.usage.mappings import mappings_in
from rights_assets.usage.matching import Matcher

QUARTER = Quarter(2026, 3)
POLICY = Policy(last_day_licensed=True)
NO_RENEWAL = Reading(Terms(RenewalType.NONE))
HEADER = "Title,When,Units,Where,How,Who,Type,Net,Ref,Code"
SOURCE = """
[statements.north]
platform = "Northlight"
territory = "GB"
medium = "SVOD"
[statements.north.columns]
Title = "title"
When = "date"
Units = "quantity"
Where = "territory"
How = "medium"
Who = "platform"
Type = "type"
Net = "amount"
Ref = "licence_id"
Code = "title_id"
"""


def grant(key="L1", start="2024-01-01", end="2026-06-30", reading=NO_RENEWAL, instruments=(), faults=(), **fields):
    fields = {"title": "Night Ferry", "licensee": "Northlight Ltd", "territory": "UK", "media": "SVOD"} | fields
    days = (day and date.fromisoformat(day) for day in (start, end))
    licence = Licence(key, **dict(zip(("commencement_date", "expiration_date"), days, strict=True)), **fields)
    return Facts(licence, reading, tuple(instruments), faults=tuple(faults))


def table(*rows):
    """Rows under HEADER, each with its missing cells filled in as blanks."""
    return "\n".join([HEADER, *(row + "," * (HEADER.count(",") - row.count(",")) for row in rows)]) + "\n"


def read(files, settings=SOURCE):
    Path("book.toml").write_text(settings, encoding="utf-8")
    for name, content in files.items():
        path = Path("statements", name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
    return load_statements(Path(), load_settings(Path()), QUARTER)


def matcher(grants, policy=POLICY):
    policy = replace(load_settings(Path()).policy, last_day_licensed=policy.last_day_licensed)
    states = [advance(facts, None, QUARTER.snapshot, policy) for facts in grants]
    return Matcher(states, mappings_in(load_settings(Path())), QUARTER.snapshot, policy)


def judge(row, *grants, settings="", policy=POLICY):
    (line,) = read({"north.csv": table(row)}, SOURCE + settings).lines
    return matcher(grants or [grant()], policy).match(line)
