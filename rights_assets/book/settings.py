"""The book's own settings, from book.toml. All are optional, and a misspelt one is refused, not ignored."""

import tomllib
from collections.abc import Mapping
from datetime import date
from difflib import get_close_matches
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, PlainValidator, ValidationError, field_validator
from pydantic_core import ErrorDetails

from rights_assets import limits
from rights_assets.book.cell_words import OUR_WORDS
from rights_assets.book.columns import IGNORE, LAYOUTS
from rights_assets.book.dates import DateOrder, parse_date
from rights_assets.book.text import read_text
from rights_assets.errors import Unusable
from rights_assets.rules.quarter import Quarter
from rights_assets.rules.records import Policy, TerritoryGroup

SETTINGS_FILE = "book.toml"
HOLIDAY_YEARS = range(1990, 2101)


def _quarter(value: object) -> Quarter:
    return Quarter.parse(str(value))


def _holidays(value: object) -> frozenset[date]:
    if isinstance(value, str):
        return _public_holidays(value)
    if not isinstance(value, list):
        raise ValueError('give a list of dates, or a country code such as "GB" or "US-CA"')
    return frozenset(day for item in value if (day := parse_date(str(item))))


def _public_holidays(code: str) -> frozenset[date]:
    import holidays

    country, _, region = code.strip().upper().partition("-")
    if country not in holidays.list_supported_countries():
        raise ValueError(f'{code!r} is not a country code such as "GB" or "US-CA"')
    try:
        return frozenset(holidays.country_holidays(country, subdiv=region or None, years=HOLIDAY_YEARS))
    except NotImplementedError:
        raise ValueError(f"{country} has no region {region!r}") from None


def _day(value: object) -> date:
    if (day := parse_date(str(value))) is None:
        raise ValueError("give a day, like 2026-10-01")
    return day


def _lower(value: object) -> str:
    return str(value).lower()


def _our_word(value: object) -> str:
    ours = [word for words in OUR_WORDS.values() for word in words]
    if (word := str(value).upper()) not in ours:
        raise ValueError(f"give one of {', '.join(ours)}")
    return word


Words = Annotated[str, Field(pattern=r"\S")]
OneOrMore = Annotated[
    list[Words], BeforeValidator(lambda value: [value] if isinstance(value, str) else value), Field(min_length=1)
]


class BookSettings(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, strict=True)

    tracker: str = ""
    sheets: OneOrMore | None = None
    instrument_sheets: OneOrMore | None = None
    contracts: str = ""
    blank_clause: Annotated[Literal["refer", "none"], BeforeValidator(_lower)] = "refer"
    as_of: Annotated[date | None, PlainValidator(_day)] = None
    first_quarter: Annotated[Quarter | None, PlainValidator(_quarter)] = None
    last_quarter: Annotated[Quarter | None, PlainValidator(_quarter)] = None
    date_order: Annotated[DateOrder | None, BeforeValidator(_lower)] = None
    lead_days: int = Field(default=Policy().lead_days, ge=0, le=3660)
    last_day_licensed: bool = False
    holidays: Annotated[frozenset[date], PlainValidator(_holidays)] = frozenset()
    columns: dict[str, str] = {}
    words: dict[Words, Annotated[str, BeforeValidator(_our_word)]] = {}
    territories: dict[Words, OneOrMore] = {}
    # The statement reader validates these two.
    statements: dict[str, Any] = {}
    aliases: dict[str, Any] = {}

    @field_validator("columns")
    @classmethod
    def _name_our_columns(cls, columns: dict[str, str]) -> dict[str, str]:
        ours = [IGNORE, *(column for layout in LAYOUTS for column in layout.columns)]
        for header, column in columns.items():
            if column not in ours:
                hint = "; the desk's header goes on the left" if header in ours else _suggestion(column, ours)
                raise ValueError(f'"{header}" = "{column}" names no column of the watch{hint}')
        return columns

    @cached_property
    def policy(self) -> Policy:
        media = self.aliases.get("media")
        return Policy(
            self.lead_days,
            self.last_day_licensed,
            self.holidays,
            blank_clause_is_no_renewal=self.blank_clause == "none",
            territories=_groups(self.territories),
            media=_groups(media) if isinstance(media, dict) else (),
            day_first=self.date_order == "dmy" if self.date_order else None,
        )


def _groups(named: Mapping[str, object]) -> tuple[TerritoryGroup, ...]:
    listed = {name: members if isinstance(members, list) else [members] for name, members in named.items()}
    return tuple(TerritoryGroup(name, tuple(map(str, members))) for name, members in listed.items())


def load_settings(folder: Path) -> BookSettings:
    if not folder.is_dir():
        hint = f"; `rights init FOLDER --tracker {folder.name}` starts one from this file" if folder.exists() else ""
        raise Unusable(f"{folder} is not a folder, so it is not a book{hint}")
    if not (path := folder / SETTINGS_FILE).exists():
        return BookSettings()
    text = read_text(path, limits.SETTINGS_BYTES).replace("\xa0", " ")  # as pasted from an email
    try:
        settings = BookSettings.model_validate(tomllib.loads(text))
    except tomllib.TOMLDecodeError as error:
        raise Unusable(f"{SETTINGS_FILE} is not valid TOML: {error}") from None
    except ValidationError as error:
        raise Unusable(f"{SETTINGS_FILE}: " + "; ".join(map(_cause, error.errors()))) from None
    first, last = settings.first_quarter, settings.last_quarter
    if first and last and first > last:
        raise Unusable(f"{SETTINGS_FILE}: first_quarter {first} is after last_quarter {last}")
    return settings


def _cause(error: ErrorDetails) -> str:
    name = ".".join(map(str, error["loc"]))
    if error["type"] == "extra_forbidden":
        return f"{name} is not a setting{_suggestion(name, list(BookSettings.model_fields))}"
    if str(error["loc"][-1]) in BookSettings.model_fields and len(error["loc"]) > 1:
        return f"{error['loc'][-1]} must stand above [{error['loc'][0]}]"
    return f"{name}: {error['msg'].removeprefix('Value error, ')}"


def _suggestion(word: str, choices: list[str]) -> str:
    return "".join(f" (did you mean {match}?)" for match in get_close_matches(word, choices, 1))
