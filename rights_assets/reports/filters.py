"""What a person has narrowed the lists to. The same filter serves the page, the terminal and every export."""

import re

from rights_assets.rules.terms import Record


class Filter(Record, frozen=True):
    """A blank field narrows nothing."""

    search: str = ""  # every word must occur, whatever its case and accents
    owner: str = ""
    territory: str = ""
    stage: str = ""
    deal: str = ""  # the id of a deal, or of one grant

    def takes_owner(self, owner: str) -> bool:
        """A deal that is shared, as in "Ana / Ben", belongs to each of them."""
        names = (owner, *re.split(r"[,;/&]", owner))
        return not self.owner or name_key(self.owner) in map(name_key, names)

    def in_words(self) -> str:
        named = {
            "deal": self.deal,
            "owner": self.owner,
            "territory": self.territory,
            "stage": self.stage.replace("_", " ").lower(),
            "search": self.search and f"“{self.search}”",
        }
        return ", ".join(f"{name} {value}" for name, value in named.items() if value)


EVERYTHING = Filter()


def name_key(text: str) -> str:
    return " ".join(text.casefold().split())
