"""The English names of months and numbers. They are listed here because the standard library's follow the locale."""

_MONTHS = "January February March April May June July August September October November December"
_ONES = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"

MONTH_NAMES = tuple(_MONTHS.split())
SHORT_MONTH_NAMES = tuple(name[:3] for name in MONTH_NAMES)

NUMBERS = {word: number for number, word in enumerate(f"{_ONES} eighteen nineteen".split(), 1)}
NUMBERS |= {word: 10 * number for number, word in enumerate(_TENS.split(), 2)}
UNDER_100 = f"(?:(?:{_TENS.replace(' ', '|')})[- ])?(?:{'|'.join(NUMBERS)})"  # a pattern, for lower case


def number_in(words: str) -> int:
    """The value of figures, or of words that match UNDER_100."""
    return int(words) if words.isdigit() else sum(NUMBERS[word] for word in words.replace("-", " ").split())
