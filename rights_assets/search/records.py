"""What a search is run over, and what it returns."""

from rights_assets.rules.terms import Record


class SearchedContract(Record, frozen=True):
    """A deal's agreement, and how much of it a search covers."""

    deal_id: str
    contract_file: str
    passages: int
    unread: str  # why all or some of its text is not searched; blank where all of it is


class Unread(Record, frozen=True):
    contract_file: str
    reason: str


class Hit(Record, frozen=True):
    """A passage that a search found. `matches` are the spans of `text` that it was found by."""

    deal_id: str
    contract_file: str
    page: int | None  # None where the file stores no page breaks
    section: str
    text: str
    matches: tuple[tuple[int, int], ...] = ()

    def pieces(self) -> list[tuple[str, bool]]:
        """The whole text in order, with True beside the words to pick out."""
        cuts = [0, *(offset for span in self.matches for offset in span), len(self.text)]
        pieces = ((self.text[cuts[at] : cuts[at + 1]], at % 2 == 1) for at in range(len(cuts) - 1))
        return [piece for piece in pieces if piece[0]]


class Findings(Record, frozen=True):
    """The hits of one search, deal by deal and best first, with what the search did and did not cover."""

    subject: str
    hits: tuple[Hit, ...]
    searched: int  # contract files
    unread: tuple[Unread, ...] = ()
    deals_without_contract: int = 0
    loose: bool = False  # no passage has all the words, so these have only some

    @property
    def coverage(self) -> str:
        words = [f"{counted(self.searched, 'contract')} searched."]
        if self.unread:
            words.append(f"{counted(len(self.unread), 'contract')} could not be read, in whole or in part.")
        if self.deals_without_contract:
            words.append(f"{counted(self.deals_without_contract, 'deal')} with no contract file could not be searched.")
        return " ".join(words)

    @property
    def summary(self) -> str:
        """A search can miss an unusual wording, so this never says that a contract has no such term."""
        if not self.hits:
            return f"Nothing was found, but a contract may say it in other words. {self.coverage}"
        passages, deals = counted(len(self.hits), "passage"), counted(len({hit.deal_id for hit in self.hits}), "deal")
        found = "No passage with all of the words was found. Some of them are in" if self.loose else "Found"
        return f"{found} {passages} in {deals}. Other wordings may have been missed. {self.coverage}"


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
