"""A reading in one short line, such as "OPTION EXPIRATION -12m -9m", so that a table of cases stays legible."""

from rights_assets.reading.grammar.clause import read_clause
from rights_assets.reading.grammar.figures import read_figures


def edge(found):
    if found is None:
        return "none"
    steps = "".join(f"{step.amount:+}{step.unit[0]}" for step in found.steps)
    yearly = found.day_of_year and f"{found.day_of_year.day}/{found.day_of_year.month}"
    return f"{found.fixed or yearly or ''}{steps}" or "0"


def reading(text):
    terms = read_clause(text).terms
    if terms is None:
        return "referred"
    if terms.closes is None:
        return str(terms.renewal_type)
    return f"{terms.renewal_type} {terms.anchor} {edge(terms.opens)} {edge(terms.closes)}"


def cases(table):
    """The rows of a table written as `answer | wording`, one to a line."""
    rows = [line.split(" | ", 1) for line in table.strip().splitlines() if line.strip()]
    return [(wording.strip(), answer.strip()) for answer, wording in rows]


def lines(table):
    return [line.strip() for line in table.strip().splitlines()]


def quoted(text):
    return [(quote.fact, text[quote.start : quote.end]) for quote in read_clause(text).quotes]


def find_dates(text):
    return [token for token in read_figures(text) if token.kind == "DATE"]
