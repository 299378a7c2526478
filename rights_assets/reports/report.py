"""The working views as one self-contained HTML file, which opens with a briefing."""

import hashlib
from base64 import b64encode
from typing import BinaryIO
from urllib.parse import quote

from rights_assets.reports.briefing import briefing
from rights_assets.reports.caveats import period_name
from rights_assets.reports.lines import Line
from rights_assets.reports.listings import Listing, View
from rights_assets.reports.markup import environment, stylesheet
from rights_assets.reports.period_answers import PeriodAnswers
from rights_assets.reports.sections import Listed, Scheduled, section_of
from rights_assets.reports.views import LATER


def write_report(answers: PeriodAnswers, out: BinaryIO) -> None:
    def sections_in(view: View) -> list[Listed | Scheduled]:
        repeated = [each for each in view.lists if isinstance(each, Listing) and each.part_of]
        return [section_of(answers, each) for each in view.lists if each not in (*repeated, LATER)]

    style = stylesheet()
    answers.hold_in_memory()
    parts = (
        environment()
        .get_template("report.html")
        .generate(
            answers=answers,
            name=period_name(answers.store, answers.period),
            briefing=briefing(answers),
            sections_in=sections_in,
            row_id=_row_id,
            style=style,
            style_digest=b64encode(hashlib.sha256(style.encode()).digest()).decode(),
        )
    )
    out.writelines(part.encode() for part in parts)


def _row_id(listing: Listing, line: Line) -> str:
    """The anchor of a row, with nothing in it that a browser would decode."""
    row = f"{line.due_key} {line.due}" if line.due_key else line.licence_id
    return f"{listing.key}-{quote(row, safe='').replace('%', '!')}"
