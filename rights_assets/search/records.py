"""What a search is run over, what it returns, and what a model makes of that."""

from rights_assets.reading.records import Verdict
from rights_assets.rules.terms import Record
from rights_assets.rules.wording import counted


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
    left_out: int = 0  # weaker passages, beyond the most that one question may take

    @property
    def coverage(self) -> str:
        words = [f"{counted(self.searched, 'contract')} searched."]
        if self.unread:
            words.append(f"{counted(len(self.unread), 'contract')} could not be read, in whole or in part.")
        if self.deals_without_contract:
            words.append(f"{counted(self.deals_without_contract, 'deal')} with no contract file could not be searched.")
        if self.left_out:
            words.append(f"{counted(self.left_out, 'weaker passage')} left out; narrow the question to reach more.")
        return " ".join(words)

    @property
    def summary(self) -> str:
        """A search can miss an unusual wording, so this never says that a contract has no such term."""
        if not self.searched and not self.unread:
            return "There is nothing to search: no row names its agreement, and no folder of contracts holds one."
        if not self.hits:
            return f"Nothing was found, but a contract may say it in other words. {self.coverage}"
        passages, deals = counted(len(self.hits), "passage"), counted(len({hit.deal_id for hit in self.hits}), "deal")
        found = "No passage with all of the words was found. Some of them are in" if self.loose else "Found"
        return f"{found} {passages} in {deals}. Other wordings may have been missed. {self.coverage}"


class Citation(Record, frozen=True):
    passage: Hit
    quote: str  # the contract's own characters, not the model's copy of them


class CitedClaim(Record, frozen=True):
    """The `text` is a model's. Each of the citations has been checked, and there is at least one."""

    text: str
    citations: tuple[Citation, ...]


class CitedAnswer(Record, frozen=True):
    claims: tuple[CitedClaim, ...]
    uncited: tuple[Hit, ...]  # the passages that may be relevant and that no claim cites, for a person to read
    verdicts: tuple[Verdict, ...]  # one for each passage that was found
    dropped_claims: int  # for want of an exact quote
    faults: tuple[str, ...]  # one for each call that failed

    @property
    def summary(self) -> str:
        judged = ", ".join(f"{self.verdicts.count(verdict):,} {verdict}" for verdict in Verdict)
        words = [
            "A model wrote the claims. Their quotes are checked against the contracts, and their wording is not."
            if self.claims
            else "The model found no answer that it could quote, but a contract may still hold one.",
            f"It was shown {counted(len(self.verdicts), 'passage')}: {judged}.",
            f"{counted(self.dropped_claims, 'claim')} dropped for want of an exact quote.",
        ]
        if self.faults:
            words.append(f"{counted(len(self.faults), 'call')} failed: {'; '.join(dict.fromkeys(self.faults))}.")
        return " ".join(words)
