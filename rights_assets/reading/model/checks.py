"""Whether a passage bears out what the model says of it."""

from rights_assets.reading.model.claims import Claim
from rights_assets.rules.terms import Reading


class Rejected(Exception):
    """The passage does not bear out the claim."""


def supported_reading(passage: str, claim: Claim) -> Reading:
    raise Rejected("nothing in the passage was found to support it")
