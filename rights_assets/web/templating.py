"""The page's templates and style sheet, with the words that every template may call on."""

import re
from functools import partial

from rights_assets.reading.contracts.citations import place
from rights_assets.reports import markup, schedules

_PACKAGE = "rights_assets.web"
_TEMPLATES = markup.environment(_PACKAGE)
_TEMPLATES.globals.update(place=place, OPEN_CONFLICTS=schedules.OPEN_CONFLICTS)
_TEMPLATES.filters.update(single_spaced=partial(re.compile(r"\n\s*\n").sub, "\n"))


def render(template: str, **content: object) -> str:
    return _TEMPLATES.get_template(template).render(content)


def stylesheet() -> str:
    return markup.stylesheet(_PACKAGE)
