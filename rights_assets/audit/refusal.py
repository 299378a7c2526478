"""Why a signed file is not accepted. The codes and the places are part of the format: see docs/sealing.md."""

from enum import StrEnum


class Reason(StrEnum):
    NOT_CANONICAL = "NOT_CANONICAL"
    UNKNOWN_FORMAT = "UNKNOWN_FORMAT"
    MALFORMED = "MALFORMED"
    WRONG_SIGNER = "WRONG_SIGNER"
    BAD_SIGNATURE = "BAD_SIGNATURE"
    BAD_DIGEST = "BAD_DIGEST"
    UNKNOWN_RULES = "UNKNOWN_RULES"
    OUT_OF_ORDER = "OUT_OF_ORDER"
    NO_SUCH_CLAUSE = "NO_SUCH_CLAUSE"
    UNCHAINED_OPENING = "UNCHAINED_OPENING"
    WRONG_PREVIOUS = "WRONG_PREVIOUS"
    QUARTER_ORDER = "QUARTER_ORDER"
    LICENCE_VANISHED = "LICENCE_VANISHED"
    OPENING_DIFFERS = "OPENING_DIFFERS"
    ANSWER_DIFFERS = "ANSWER_DIFFERS"
    CLOSING_DIFFERS = "CLOSING_DIFFERS"


class Refused(Exception):
    """`reason` and `place` never change for a given file; the wording of `detail` may."""

    def __init__(self, reason: Reason, place: str, detail: str) -> None:
        super().__init__(f"{reason} at {place}: {detail}")
        self.reason, self.place, self.detail = reason, place, detail
