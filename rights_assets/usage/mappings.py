"""What book.toml says of statements: each source's layout, the saved aliases and the territory groups."""

import json
import re
from fnmatch import fnmatchcase
from typing import Literal, Self

from pydantic import BaseModel, ConfigDict, ValidationError, field_validator, model_validator
from pydantic_core import ErrorDetails

from rights_assets.book.dates import DateOrder
from rights_assets.book.layout import header_key
from rights_assets.book.settings import SETTINGS_FILE, BookSettings, OneOrMore, Words
from rights_assets.errors import Unusable
from rights_assets.rules.scope.media import MediaReader
from rights_assets.rules.scope.territories import TerritoryReader

NAMING = ("title", "licence_id", "title_id")
DATING = ("date", "month", "quarter", "period_start", "period_end")
FIXABLE = ("platform", "territory", "medium", "currency")
COLUMNS = (*NAMING, *DATING, *FIXABLE, "season", "episode", "channel", "quantity", "amount", "type")

NOT_A_USAGE_DATE = re.compile(
    r"payment|payout|payable|paydate|^paid|paid(?:on|date|in)?$|invoice|remit|settle|posted|posting|duedate"
    r"|(?:statement|report|issue)date"
)


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, strict=True)


class StatementSource(_Strict):
    """One sender's layout. A fixed platform, territory, medium or currency stands in for a missing or blank cell."""

    columns: dict[Words, str] = {}  # the statement's header to our name; with none, everyday headers are recognised
    files: OneOrMore | None = None
    platform: str = ""
    territory: str = ""
    medium: str = ""
    currency: str = ""
    every: Literal["month", "quarter", "never"] | None = None
    date_order: DateOrder | None = None
    types: dict[str, Literal["play", "return", "adjustment"]] = {}
    title_ids: dict[str, Words] = {}
    replaces: dict[Words, OneOrMore] = {}

    @field_validator("columns")
    @classmethod
    def _name_a_title_and_a_period(cls, columns: dict[str, str]) -> dict[str, str]:
        ours = list(columns.values())
        for header, column in columns.items():
            if column not in COLUMNS:
                hint = "the statement's header goes on the left" if header in COLUMNS else f"use {', '.join(COLUMNS)}"
                raise ValueError(f'"{header}" = "{column}" names no column of a statement; {hint}')
            if ours.count(column) > 1:
                raise ValueError(f"two headers are given for {column}")
            if column in DATING and NOT_A_USAGE_DATE.search(header_key(header)):
                raise ValueError(f'"{header}" dates a payment or the statement, not the use; map the date of use')
        if not set(ours) & set(NAMING):
            raise ValueError("no header is given for title, licence_id or title_id")
        if set(ours) & set(DATING) not in ({"date"}, {"month"}, {"quarter"}, {"period_start", "period_end"}):
            raise ValueError("give a header for one of date, month and quarter, or for period_start and period_end")
        return columns

    @model_validator(mode="after")
    def _name_the_platform(self) -> Self:
        if self.columns and not self.platform.strip() and "platform" not in self.columns.values():
            raise ValueError('say whose statements these are, with platform = "Its name" or a header for platform')
        return self


class Aliases(_Strict):
    """A name as a statement writes it, and as the tracker does."""

    titles: dict[Words, Words] = {}
    licensees: dict[Words, OneOrMore] = {}
    media: dict[Words, OneOrMore] = {}


class Mappings(_Strict):
    statements: dict[str, StatementSource] = {}
    aliases: Aliases = Aliases()
    territories: dict[Words, OneOrMore] = {}

    @model_validator(mode="after")
    def _no_group_holds_itself(self) -> Self:
        if self.territories:
            TerritoryReader(self.territories)
        MediaReader(self.aliases.media)
        return self

    def claiming(self, name: str) -> list[str]:
        """The sources whose patterns fit a path inside statements/. By default a path begins with its source's name."""
        return [
            source
            for source, layout in self.statements.items()
            if any(fits(name, pattern) for pattern in layout.files or [f"{source}*"])
        ]


def fits(name: str, pattern: str) -> bool:
    return fnmatchcase(name.casefold(), pattern.casefold())


def mappings_in(settings: BookSettings) -> Mappings:
    try:
        return Mappings.model_validate({name: getattr(settings, name) for name in Mappings.model_fields})
    except ValidationError as error:
        raise Unusable(f"{SETTINGS_FILE}: " + "; ".join(map(_cause, error.errors()))) from None


def quoted(text: str) -> str:
    """As TOML would have it."""
    return json.dumps(text, ensure_ascii=False)


def _cause(error: ErrorDetails) -> str:
    name = ".".join(map(str, error["loc"]))
    if error["type"] == "extra_forbidden":
        known = Aliases if error["loc"][0] == "aliases" else StatementSource
        return f"{name} is not a setting; there are {', '.join(known.model_fields)}"
    cause = "must be a table" if error["type"] == "model_type" else error["msg"].removeprefix("Value error, ")
    return f"{name}: {cause}" if name else cause
