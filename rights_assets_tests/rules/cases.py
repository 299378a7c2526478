"""A licence and its paperwork in a few words, so that each test reads as a case."""

from datetime import date

from msgspec.structs import replace

from rights_assets.rules.answers import Facts
from rights_assets.rules.assess import assess
from rights_assets.rules.quarter import Quarter
from rights_assets.rules.records import PERPETUITY, DateField, Entry, Instrument, Kind, Licence, Policy
from rights_assets.rules.terms import Anchor, Edge, Reading, RenewalType, Step, Terms, Unit

NO_RENEWAL = Terms(RenewalType.NONE)


def day(text):
    return PERPETUITY if text == "perpetuity" else text and date.fromisoformat(text)


def months(amount):
    return Edge((Step(amount, Unit.MONTH),))


def days(amount):
    return Edge((Step(amount, Unit.DAY),))


def option(opens=months(-6), closes=months(-3), length=24, renewals=1, anchor=Anchor.EXPIRATION):  # noqa: B008
    return Terms(RenewalType.OPTION, anchor, opens, closes, length, renewals)


def evergreen(opens=None, closes=days(-90), length=12, renewals=None, anchor=Anchor.EXPIRATION):  # noqa: B008
    return Terms(RenewalType.AUTO_RENEWAL, anchor, opens, closes, length, renewals)


def filed(kind, dated, recorded=None, **more):
    return Instrument("L", Kind[kind], day(dated), day(recorded or dated), **more)


def amendment(dated, to, field=DateField.EXPIRATION, **more):
    return filed("AMENDMENT", dated, field=field, new_date=day(to), **more)


def certificate(dated, delivered, **more):
    return filed("CERTIFICATE", dated, field=DateField.DELIVERY, new_date=day(delivered), **more)


def termination(dated, ends):
    return filed("TERMINATION", dated, new_date=day(ends))


def facts(terms, expires, *instruments, plays=(), feed_complete=True, **dates):
    dates = {name: day(text) for name, text in dates.items()}
    licence = Licence("L", expiration_date=day(expires), feed_complete=feed_complete, **dates)
    entries = tuple(play if isinstance(play, Entry) else Entry("L", day(play)) for play in plays)
    return Facts(licence, Reading(terms, reason="" if terms else "the figure is redacted"), instruments, entries)


def watch(*quarterly_facts, first="2026-Q1", **policy):
    """The answers of one run for each set of facts, a quarter apart."""
    answers, memory, quarter = [], None, Quarter.parse(first)
    for each in quarterly_facts:
        assessed = assess(each, memory, quarter.snapshot, Policy(**policy))
        answers.append(assessed.answer)
        memory, quarter = assessed.memory, quarter.next
    return answers


def year(case, **policy):
    """The four answers of 2026."""
    return watch(*[case] * 4, **policy)


def at(quarter, case, **policy):
    return watch(case, first=quarter, **policy)[0]


def on(text, case, **policy):
    """The position's answer, with no earlier quarter."""
    return assess(case, None, day(text), Policy(**policy)).answer


def granting(case, **row):
    return replace(case, licence=replace(case.licence, **row))


def needs(answer):
    return [question.need for question in answer.questions]


def stages(answers):
    return [answer.stage for answer in answers]


def window(answer):
    return tuple(edge and str(edge) for edge in (answer.window_open, answer.window_close))
