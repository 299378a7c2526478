"""Words that carry a value: numbers, units and months."""

from rights_assets.rules.terms import Unit

_SMALL = """one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen
    eighteen nineteen"""
_SMALL_ORDINALS = """first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth
    fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth"""
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_MONTHS = "january february march april may june july august september october november december"

_UNITS = {
    Unit.DAY: "day, dy, calendar day, cal day, natural day, consecutive day, running day, full day",
    Unit.BUSINESS_DAY: "business day, working day, banking day, work day, workday, bus day, bus . day, biz day",
    Unit.WEEK: "week, wk, calendar week, full week",
    Unit.MONTH: "month, mo, mth, mnth, calendar month, full month, full calendar month, whole month, clear month",
    Unit.YEAR: "year, yr, full year, contract year, licence year, license year, broadcast year, lease year",
}
_LETTERS = {"d": Unit.DAY, "w": Unit.WEEK, "m": Unit.MONTH, "y": Unit.YEAR}

VALUED: dict[str, tuple[str, object]] = {
    **{word: ("SMALL", value) for value, word in enumerate(_SMALL.split(), 1)},
    **{word: ("TENS", 10 * value) for value, word in enumerate(_TENS.split(), 2)},
    **{word: ("ORDINAL", value) for value, word in enumerate(_SMALL_ORDINALS.split(), 1)},
    **{f"{word[:-1]}ieth": ("ORDINAL", 10 * value) for value, word in enumerate(_TENS.split(), 2)},
    **{name: ("MONTH", value) for value, word in enumerate(_MONTHS.split(), 1) for name in (word, word[:3])},
    **{word: ("UNIT", unit) for unit, words in _UNITS.items() for word in words.split(", ")},
    **{f"{word}s": ("UNITS", unit) for unit, words in _UNITS.items() for word in words.split(", ")},
    **{letter: ("LETTER_UNIT", unit) for letter, unit in _LETTERS.items()},
    **dict.fromkeys(("bd", "bds", "wd"), ("UNITS", Unit.BUSINESS_DAY)),
    **dict.fromkeys(("a single", "one single", "one only"), ("SMALL", 1)),
    "hundredth": ("ORDINAL", 100),
    "calendar years": ("UNITS", Unit.YEAR),
    "fourty": ("TENS", 40),
    "sept": ("MONTH", 9),
    "may": ("may", 5),  # a verb, unless a rule finds it beside a day or a year
    "once": ("TIMES", 1),
    "twice": ("TIMES", 2),
}
