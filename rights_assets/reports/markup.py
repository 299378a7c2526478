"""The templates' environment, shared by the page and the report. Everything that it prints is escaped."""

import re
from importlib.resources import files

from jinja2 import ChoiceLoader, Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from rights_assets.reports import desk_words, evidence, formatting, views
from rights_assets.reports.clause import FACT_NAMES, citation_of
from rights_assets.reports.schedules import DEAL, FIGURES
from rights_assets.rules.wording import counted

_PACKAGE = "rights_assets.reports"


def environment(*packages: str) -> Environment:
    """`packages` each add their own templates/ folder."""
    loaders = [PackageLoader(package) for package in (*packages, _PACKAGE)]
    templates = Environment(
        loader=ChoiceLoader(loaders), autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    templates.globals.update(words=desk_words, formatting=formatting, views=views, entry_words=evidence)
    templates.globals.update(FACT_NAMES=FACT_NAMES, citation_of=citation_of, DEAL=DEAL, FIGURES=FIGURES)
    templates.filters.update(
        day=formatting.day, shown=formatting.shown, sums=formatting.sums, counted=counted, prose=prose
    )
    return templates


def prose(text: str) -> Markup:
    """The watch's own sentences, escaped, with every date written the same way and kept on one line."""
    return Markup(formatting.DATE_IN_PROSE.sub(_on_one_line, escape(formatting.readable(text))))


def _on_one_line(found: re.Match[str]) -> str:
    return found[0] if found[0].startswith("“") else f'<span class="nowrap">{found[0]}</span>'


def stylesheet(*packages: str) -> str:
    """Every style sheet among the templates, the shared ones first."""
    folders = [files(package) / "templates" for package in (_PACKAGE, *packages)]
    sheets = [each for folder in folders for each in sorted(folder.iterdir(), key=str) if each.name.endswith(".css")]
    return "\n".join(sheet.read_text(encoding="utf-8") for sheet in sheets)
