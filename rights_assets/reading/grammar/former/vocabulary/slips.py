"""Slips of the typist and the scanner in the words that a clause turns on."""

from collections.abc import Iterator

KEY_WORDS = """automatic automatically renew renewal renewed renewable extend extended extension successive consecutive
    additional expire expires expiry expiration terminate terminated termination anniversary commencement notice
    notifies notification unless prior before preceding thereafter initial agreement period months days years
    thirty forty sixty ninety twenty twelve eighty hundred guarantee delivery
    january february september october november december"""

_SHORTEST_TO_MISSPELL = 6  # one slip often turns a shorter word into another word


def slips_of(word: str) -> Iterator[str]:
    """The word broken in two, or with a letter after the first dropped, doubled or swapped with the next."""
    for place in range(1, len(word)):
        head, letter, tail = word[:place], word[place], word[place + 1 :]
        yield f"{head} {letter}{tail}"
        if len(word) >= _SHORTEST_TO_MISSPELL:
            yield from (head + tail, head + 2 * letter + tail, head + tail[:1] + letter + tail[1:])
