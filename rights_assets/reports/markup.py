"""The templates' environment, shared by the page and the report. Everything that it prints is escaped."""

from importlib.resources import files

from jinja2 import ChoiceLoader, Environment, PackageLoader, StrictUndefined

from rights_assets.reports import evidence, views, wording
from rights_assets.reports.clause import FACT_NAMES
from rights_assets.reports.schedules import FIGURES, LICENCE
from rights_assets.rules.wording import counted

_PACKAGE = "rights_assets.reports"


def environment(*packages: str) -> Environment:
    """`packages` each add their own templates/ folder."""
    loaders = [PackageLoader(package) for package in (*packages, _PACKAGE)]
    templates = Environment(
        loader=ChoiceLoader(loaders), autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    templates.globals.update(words=wording, views=views, entry_words=evidence)
    templates.globals.update(FACT_NAMES=FACT_NAMES, LICENCE=LICENCE, FIGURES=FIGURES)
    templates.filters.update(day=wording.day, shown=wording.shown, sums=wording.sums, counted=counted)
    return templates


def stylesheet(*packages: str) -> str:
    """Every style sheet among the templates, the shared ones first."""
    folders = [files(package) / "templates" for package in (_PACKAGE, *packages)]
    sheets = [each for folder in folders for each in sorted(folder.iterdir(), key=str) if each.name.endswith(".css")]
    return "\n".join(sheet.read_text(encoding="utf-8") for sheet in sheets)
