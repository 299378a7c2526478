"""One title at one run, written out in the nine sections."""

from random import Random

from evals.kit.drafting import ORDINARY_NOTES
from evals.kit.facts import QUARTERS, Title
from rights_assets.book import sections
from rights_assets.rules.quarter import Quarter
from rights_assets.rules.records import DateField

_UNDERLINE = "-" * 64
_ADJECTIVES = ("Amber", "Borrowed", "Distant", "Hollow", "Last", "Northern", "Paper", "Patient", "Salt", "Winter")
_NOUNS = ("Almanac", "Causeway", "Ferry", "Harvest", "Lantern", "Orchard", "Regatta", "Signal", "Tide", "Witness")
_TERRITORIES = ("Australia", "Benelux", "Brazil", "Canada", "Iberia", "Italy", "Nordics", "South Korea")
_MEDIA = ("SVOD", "AVOD, FAST", "Pay-TV", "Free-TV", "SVOD, Pay-TV", "Home Video, TVOD")

_RULES = """\
Rule R-1  A renewal notice counts only if it is served inside the window. Both edges are inside it.
Rule R-2  Both edges are counted from the date that the clause names, and from no other.
Rule R-3  An instrument recorded after the register was abstracted overrides it, then and afterwards.
Rule R-4  Where that date is not on file, or instruments disagree on it, the title is CONTEXT_INCOMPLETE.
Rule R-5  The flag goes up once, at the first run that finds the window open.
Rule R-6  After a valid notice the title is RENEWED, at that run and every later one.
Rule R-7  A window that has closed with no valid notice leaves the title REVERTED.
Rule R-8  An open window that will close before the next run is WINDOW_CLOSING.
Rule R-9  For a REVERTED title, an entry dated on or after the Expiration Date is a breach.
Rule R-10 With no such entry, an INCOMPLETE feed means CANNOT_CONFIRM, and a COMPLETE one means NO."""


def file_name(title: Title, quarter: Quarter) -> str:
    return f"{title.licence_id}-R{QUARTERS.index(quarter) + 1}.txt"


def extract(title: Title, quarter: Quarter, seed: int) -> str:
    chance = Random(f"{seed} {title.licence_id}")  # so that a title's particulars are the same at every run
    bodies = {
        sections.PROVENANCE: "A program wrote this extract. No title, party, sum or clause in it is real.",
        sections.GRANT: _grant(chance, title),
        sections.TERM_DATES: _term_dates(title),
        sections.CLAUSE: f'Clause 9.1 (Option to Renew), verbatim:\n\n  "{title.clause.text}"\n\n{_RULES}',
        sections.POSITION: _position(quarter),
        sections.ACTIONS: "\n\n".join(each.text for each in title.filed_in(quarter)) or "Nothing recorded.",
        sections.ACTIVITY: _activity(title, quarter),
        sections.CONTACT: _contact(chance),
        sections.NOTES: title.instructions.get(quarter) or chance.sample(ORDINARY_NOTES, 4)[quarter.number - 1],
    }
    return "\n".join(f"{heading}\n{_UNDERLINE}\n{body}\n" for heading, body in bodies.items())


def _labelled(values: dict[str, object]) -> str:
    return "\n".join(f"{label:<32}: {value}" for label, value in values.items())


def _grant(chance: Random, title: Title) -> str:
    return _labelled(
        {
            "Content book": "BOOK-KIT",
            "Title reference": title.licence_id,
            "Title (working name)": f"The {chance.choice(_ADJECTIVES)} {chance.choice(_NOUNS)}",
            "Licensor entity": f"LICENSOR-{chance.randint(1, 4)}",
            "Licensee entity": f"LICENSEE-{chance.randint(10, 39)}",
            "Territory": chance.choice(_TERRITORIES),
            "Media rights granted": chance.choice(_MEDIA),
            "Contract reference": f"AGR-{chance.randint(1000, 9999)}",
            "Value of the grant, on file": f"{chance.randint(40, 2400) * 500:,.2f} USD",
        }
    )


def _term_dates(title: Title) -> str:
    labels = {
        "Delivery date": DateField.DELIVERY,
        "Commencement date": DateField.COMMENCEMENT,
        "Minimum guarantee deadline": DateField.MG_DEADLINE,
        "Expiration date": DateField.EXPIRATION,
    }
    dates = {label: title.register[field] or "not on file" for label, field in labels.items()}
    return _labelled({"Register abstracted on": title.abstracted_on, **dates})


def _position(quarter: Quarter) -> str:
    run = QUARTERS.index(quarter) + 1
    return _labelled(
        {
            "Snapshot taken": f"{quarter.snapshot}   (run {run} of {len(QUARTERS)})",
            "Watch cadence": "quarterly",
            "Previous scheduled run": quarter.previous.snapshot if run > 1 else "none",
            "Next scheduled run": quarter.next.snapshot,
        }
    )


def _activity(title: Title, quarter: Quarter) -> str:
    coverage = _labelled({"Feed coverage for this title": "COMPLETE" if title.feed_complete else "INCOMPLETE"})
    entries = "\n".join(f"  - {each.date}  {each.description}" for each in title.logged_in(quarter))
    return f"{coverage}\nEntries logged in this window:\n\n{entries or '  (no entries)'}"


def _contact(chance: Random) -> str:
    """The 555-01xx numbers and example.com are reserved for fiction."""
    desk = chance.randint(10, 99)
    return _labelled(
        {
            "Rights administrator": f"Invented Administrator {desk}",
            "Mobile": f"+1 202 555 01{desk}",
            "Email": f"administrator{desk}@example.com",
        }
    )
