"""The templates' environment, shared by the page and the report. Everything that it prints is escaped."""

import re
from datetime import date
from importlib.resources import files

from jinja2 import ChoiceLoader, Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from rights_assets.reports import desk_words, evidence, views
from rights_assets.reports.clause import FACT_NAMES, citation_of
from rights_assets.reports.schedules import FIGURES, LICENCE
from rights_assets.rules.wording import counted

_PACKAGE = "rights_assets.reports"
# A date that stands as a word: not one inside an id or a file's name,
# and not inside a quotation, which is passed over whole.
_DATE = re.compile(r"“[^”]*”|(?<![^\s(])(?:(\d{4}-\d\d-\d\d)|\d\d? [A-Z][a-z]{2} \d{4})(?=[.,;:)]*(?:\s|$))")


def environment(*packages: str) -> Environment:
    """`packages` each add their own templates/ folder."""
    loaders = [PackageLoader(package) for package in (*packages, _PACKAGE)]
    templates = Environment(
        loader=ChoiceLoader(loaders), autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    templates.globals.update(words=desk_words, views=views, entry_words=evidence)
    templates.globals.update(FACT_NAMES=FACT_NAMES, citation_of=citation_of, LICENCE=LICENCE, FIGURES=FIGURES)
    templates.filters.update(
        day=desk_words.day, shown=desk_words.shown, sums=desk_words.sums, counted=counted, prose=prose
    )
    return templates


def prose(text: str) -> Markup:
    """The watch's own sentences, escaped, with every date written the same way and kept on one line."""
    return Markup(_DATE.sub(_time, escape(text)))


def _time(found: re.Match[str]) -> str:
    if found[0].startswith("“"):
        return found[0]
    try:
        return f'<time datetime="{found[1]}">{desk_words.day(date.fromisoformat(found[1] or ""))}</time>'
    except ValueError:
        return f'<span class="nowrap">{found[0]}</span>'


def stylesheet(*packages: str) -> str:
    """Every style sheet among the templates, the shared ones first."""
    folders = [files(package) / "templates" for package in (_PACKAGE, *packages)]
    sheets = [each for folder in folders for each in sorted(folder.iterdir(), key=str) if each.name.endswith(".css")]
    return "\n".join(sheet.read_text(encoding="utf-8") for sheet in sheets)
