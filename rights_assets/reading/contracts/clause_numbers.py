"""Follow an agreement's clause numbers, so that each sentence can be cited as "4.2(b)" or "Schedule 1, 3"."""

import re

SCHEDULE = re.compile(
    r"(exhibit|schedule|annex|annexure|appendix|attachment) [\"“]?([A-Z]|[IVX]+|\d{1,2})\b(?!\.\d)", re.IGNORECASE
)
NUMBER = re.compile(r"(?:section|article|clause)? ?(\d+(?:\.\d+)*)(?![\d)])|(?:section|article|clause) ([IVX]+)", re.I)
ITEM = re.compile(r"\w+")
ROMAN = re.compile(r"[ivx]+")


class ClauseNumbers:
    """Must be given the label and any heading of each paragraph, in order."""

    def __init__(self) -> None:
        self._schedule = ""
        self._number = ""
        self._items: dict[str, str] = {}  # the open lists, outermost first: each one's style and its latest item

    @property
    def current(self) -> str:
        clause = self._number + "".join(f"({item})" for item in self._items.values())
        return ", ".join(filter(None, (self._schedule, clause)))

    def meet(self, label: str, heading: str) -> None:
        if number := NUMBER.match(label):
            self._number, self._items = number[1] or number[2], {}
        elif item := ITEM.search(label):
            style = self._style_of(item[0])
            outer = list(self._items)[: list(self._items).index(style)] if style in self._items else self._items
            self._items = {each: self._items[each] for each in outer} | {style: item[0]}
        elif (self._number or self._schedule) and (schedule := SCHEDULE.match(heading)):
            self._schedule, self._number, self._items = f"{schedule[1].title()} {schedule[2]}", "", {}

    def _style_of(self, item: str) -> str:
        """An "(i)" is a letter after "(h)", and otherwise a Roman numeral."""
        if item.isdigit():
            return "1"
        letter, roman = ("a", "i") if item.islower() else ("A", "I")
        follows = len(item) == 1 and self._items.get(letter) == chr(ord(item) - 1)
        return roman if ROMAN.fullmatch(item.lower()) and not follows else letter
