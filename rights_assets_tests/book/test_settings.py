from datetime import date
from pathlib import Path

import pytest

from rights_assets.book.settings import load_settings
from rights_assets.errors import Unusable
from rights_assets.rules.quarter import Quarter
from rights_assets.rules.records import Policy
from rights_assets_tests.book.books import write


def settings(text):
    return load_settings(write({"book.toml": text}))


def test_every_setting_is_optional():
    assert load_settings(Path()).policy == Policy()


def test_settings_saved_by_notepad():
    text = 'first_quarter = "2026-Q1"\r\nlead_days = 90\r\nlast_day_licensed = true\r\n'
    text += 'holidays = [2026-12-25, "2027-01-01"]\r\n[statements.one]\r\nanything = 1\r\n'
    found = settings(text.encode("utf-16"))
    assert found.first_quarter == Quarter(2026, 1)
    assert found.policy == Policy(90, True, frozenset({date(2026, 12, 25), date(2027, 1, 1)}))
    assert found.statements == {"one": {"anything": 1}}


def test_holidays_by_region():
    chavez_day = date(2026, 3, 31)
    assert chavez_day in settings('holidays = "US-CA"').holidays
    assert chavez_day not in settings('holidays = "US"').holidays


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("lead_day = 5", "lead_day is not a setting .did you mean lead_days"),
        ('lead_days = "ninety"', "lead_days"),
        ("lead_days = true", "lead_days"),
        ('date_order = "ymd"', "date_order"),
        ('first_quarter = "2026-Q5"', "first_quarter.*2026-Q3"),
        ('first_quarter = "2026-Q3"\nlast_quarter = "2026-Q1"', "is after last_quarter"),
        ('holidays = "Atlantis"', "holidays.*country code"),
        ('holidays = "US-ZZ"', "no region 'ZZ'"),
        ('holidays = ["Christmas"]', "holidays.*Christmas"),
        ('[columns]\nEnd = "expiraton_date"', "did you mean expiration_date"),
        ('[columns]\nlicence_id = "Deal"', "header goes on the left"),
        ("[columns]\nlead_days = 90", r"lead_days must stand above \[columns\]"),
        ("lead_days =", "not valid TOML.*"),
    ],
)
def test_a_bad_setting_is_named(text, message):
    with pytest.raises(Unusable, match=message):
        settings(text)
