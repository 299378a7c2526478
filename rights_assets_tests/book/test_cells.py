from datetime import date
from decimal import Decimal

import pytest

from rights_assets.book.dates import EPOCH_1904, parse_date
from rights_assets.book.money import TypedAmount, parse_money, proven_decimal_mark
from rights_assets.book.text import decode
from rights_assets.errors import Unusable
from rights_assets.rules.records import PERPETUITY


@pytest.mark.parametrize(
    "text",
    [
        *("2027-06-30", "2027/6/30", "20270630", "30-Jun-27", "30JUN2027", "June 30, 2027", "Jun. 30th, 2027"),
        *("30th of June 2027", "Wednesday, 30 June 2027", "30.06.2027", "30/06/27", "6/30/2027", " 30\xa0June 2027 "),
        *("2027-06-30 00:00:00", "2027-06-30T23:59:59.5+02:00", "6/30/2027 11:59 PM", "46568", "46568.75"),
    ],
)
def test_one_day_however_it_is_typed(text):
    assert parse_date(text) == date(2027, 6, 30)


def test_a_serial_follows_its_epoch():
    assert parse_date("45106", epoch=EPOCH_1904) == date(2027, 6, 30)


@pytest.mark.parametrize("text", ["", "TBD", "t.b.c.", "n/a", "-", "-- not on file --", "(blank)", "NOT RECORDED"])
def test_unknown(text):
    assert parse_date(text) is None


@pytest.mark.parametrize("text", ["Perpetuity", "in perpetuity", "9999-12-31", "31/12/9999", "2958465"])
def test_only_an_ending_may_be_perpetual(text):
    assert parse_date(text, ending=True) == PERPETUITY
    with pytest.raises(ValueError, match="no end"):
        parse_date(text)


@pytest.mark.parametrize(
    "text",
    [
        "2027",
        "Q3 2027",
        "June 2027",
        "Jun-27",
        "06/2027",
        "2027-06",
        "2027-02-30",
        "1905-07-19",
        "#REF!",
        "30 June",
        "0",
    ],
)
def test_no_day_is_invented(text):
    with pytest.raises(ValueError):
        parse_date(text, "dmy")


def test_an_ambiguous_date_needs_an_order():
    assert parse_date("03/04/2027", "dmy") == date(2027, 4, 3)
    assert parse_date("03/04/2027", "mdy") == date(2027, 3, 4)
    assert parse_date("04/04/2027") == date(2027, 4, 4)
    with pytest.raises(ValueError, match=r"03/04/2027.*date_order"):
        parse_date("03/04/2027")


def test_two_digit_years():
    assert parse_date("30-Jun-45", ending=True).year == 2045
    assert parse_date("30-Jun-98").year == 1998
    with pytest.raises(ValueError, match="1999 or 2099"):
        parse_date("30-Jun-99", ending=True)


@pytest.mark.parametrize(
    ("text", "amount", "currency"),
    [
        ("$25,000", "25000", ""),
        ("1.234,50 €", "1234.50", "EUR"),
        ("£ 1,234.5", "1234.5", "GBP"),
        ("1\u202f234,50", "1234.50", ""),
        ("CHF 1'234.50", "1234.50", "CHF"),
        ("12,34,567 INR", "1234567", "INR"),
        ("1.234.567", "1234567", ""),
        ("($500.25)", "-500.25", ""),
        ("2.5E+04", "25000", ""),
        ("２５０", "250", ""),
    ],
)
def test_amounts(text, amount, currency):
    assert parse_money(text) == TypedAmount(Decimal(amount), currency)


@pytest.mark.parametrize("text", ["25k", "2 mil", "about 5", "1,23,4", "10-20", "25.000", "NaN", "1E99"])
def test_no_amount_is_invented(text):
    with pytest.raises(ValueError):
        parse_money(text)


def test_a_column_proves_its_decimal_mark():
    assert parse_money("25.000", proven_decimal_mark(["25.000", "12,50"])).amount == 25000
    assert proven_decimal_mark(["12.50", "12,50"]) == ""


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
def test_text_as_windows_saves_it(encoding):
    assert decode("“CAFÉ” in Côte d’Ivoire\r\n€5".encode(encoding)) == "“CAFÉ” in Côte d’Ivoire\n€5"


@pytest.mark.parametrize("data", ["id,title".encode("utf-16-le"), "id,title".encode("utf-16-be"), "、".encode("cp932")])
def test_other_encodings_are_refused(data):
    with pytest.raises(Unusable, match="save it as UTF-8"):
        decode(data)


def test_short_text_is_not_judged_by_how_its_words_look():
    assert [decode(text.encode()) for text in ("™ Côte", "", "½ €5 ÉÉ")] == ["™ Côte", "", "½ €5 ÉÉ"]
