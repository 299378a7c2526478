"""Keep a person's review of an agreement when a later release selects its term clause a little differently.

A review is bound to the words that were selected when it was made. It still holds if the file still has all of those
words, and they include every figure and every word of renewal that is selected now.
"""

from collections import Counter
from collections.abc import Collection

from msgspec.structs import replace

from rights_assets.reading.contracts.sentence_tokens import phrase_of
from rights_assets.reading.grammar.patterns import kinds
from rights_assets.reading.records import Agreement, Contract, Verdict

BEARS_ON_A_DEADLINE = kinds("DURATION|DATE|RENEW|EVERGREEN|OPTION|DECLINE|DELETED|REWRITTEN|NOW_EXTENDED")


def with_earlier_wordings(agreement: Agreement, reviewed: Collection[str]) -> Contract:
    """The contract, with those of the `reviewed` clauses that are earlier selections from this same text."""
    contract = agreement.contract
    if contract.reason or not (others := set(reviewed) - {"", contract.clause}):
        return contract
    whole = _letters("".join(passage.text for passage in agreement.passages))
    found = (each for each in others if all(_letters(passage) in whole for passage in each.split("\n")))
    earlier = [each for each in found if not _facts_now(contract) - _facts(each)]
    return replace(contract, earlier_wordings=tuple(sorted(earlier)))


def _facts_now(contract: Contract) -> Counter[tuple[str, object]]:
    return _facts(
        "\n".join(each.text for each in contract.passages if each.verdict is Verdict.RELEVANT or each.may_change_window)
    )


def _facts(text: str) -> Counter[tuple[str, object]]:
    return Counter((each.kind, each.value) for each in phrase_of(text).tokens if each.kind in BEARS_ON_A_DEADLINE)


def _letters(text: str) -> str:
    return "".join(text.split())
