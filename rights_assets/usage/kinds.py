"""Whether a row reports a play, going by its type, its tab and the signs of its figures."""

from decimal import Decimal
from functools import lru_cache

from rights_assets.book.text import shown
from rights_assets.rules.scope.names import words_of
from rights_assets.usage import row_types
from rights_assets.usage.mappings import StatementSource
from rights_assets.usage.records import LineKind

_STATED = {
    LineKind.PLAY: row_types.PLAYS,
    LineKind.RETURN: row_types.RETURNS,
    LineKind.ADJUSTMENT: row_types.ADJUSTMENTS,
}


class Kinds:
    def __init__(self, name: str, source: StatementSource, tab: str) -> None:
        self.name, mapped = name, source.columns.values()
        self.has_quantity, self.has_amount = "quantity" in mapped, "amount" in mapped
        self.types = {_key(word) + s: k for k, words in _STATED.items() for word in words.split(",") for s in ("", "s")}
        self.types |= {_key(word): LineKind(kind.upper()) for word, kind in source.types.items()}
        # A tab or list called Returns holds returns, although its figures are positive.
        named = {self.types[word] for word in words_of(tab) if word in self.types}
        self.tab, self.tab_kind = tab, named.pop() if len(named) == 1 else LineKind.PLAY
        self.types.setdefault("", LineKind.PLAY)

    def of(self, stated: str, quantity: Decimal | None, amount: Decimal | None) -> tuple[LineKind, str]:
        """The kind and, unless it is a play, why. Raises ValueError for a type that nobody has explained."""
        if (kind := self.types.get(_key(stated))) is None:
            raise ValueError(
                f"the type {shown(stated)} is not known; under [statements.{self.name}.types] in book.toml "
                'call it "play", "return" or "adjustment"'
            )
        if kind is not LineKind.PLAY:
            return kind, f"its type is {shown(stated)}"
        if self.tab_kind is not LineKind.PLAY and not stated:
            return self.tab_kind, f"it stands under {shown(self.tab)}"
        if (quantity or 0) < 0 or (quantity and (amount or 0) < 0):
            return LineKind.RETURN, "its figures are negative"
        if amount and (amount < 0 or (self.has_quantity and not quantity)):
            return LineKind.ADJUSTMENT, "it moves money and reports no use"
        if not quantity and not amount and (self.has_quantity or self.has_amount):
            return LineKind.ZERO, "it reports no use"
        return LineKind.PLAY, ""


@lru_cache(maxsize=1024)
def _key(text: str) -> str:
    return "".join(words_of(text))
