"""Which reading of a licence's clause stands: a person's, else the grammar's or the model's."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from rights_assets.book.records import Review
from rights_assets.book.reviews import ReviewIndex
from rights_assets.reading.contracts.read import reading_of
from rights_assets.reading.records import Contract
from rights_assets.rules.records import Licence
from rights_assets.rules.terms import Reader, Reading

NO_CLAUSE = Reading(reason="the book gives no clause for this licence, and no contract_file", final=True)


class ChosenReadings:
    def __init__(self, readings: Mapping[str, Reading], contracts: Sequence[Contract], reviews: Sequence[Review]):
        self._readings = readings
        self._contracts = {contract.contract_file: contract for contract in contracts}
        self._reviews = ReviewIndex(reviews) if reviews else None

    def of(self, licence: Licence) -> tuple[Licence, Reading]:
        """The licence, with its contract's passages for a clause if it had none, and the reading that stands."""
        contract = None if licence.clause else self._contracts.get(licence.contract_file)
        if contract:
            licence = replace(licence, clause=contract.clause)
        reading = self._readings.get(licence.clause, NO_CLAUSE)
        return licence, self.reviewed(licence) or (reading_of(contract, reading) if contract else reading)

    def reviewed(self, licence: Licence) -> Reading | None:
        review = self._reviews.governing(licence.licence_id, licence.clause) if self._reviews else None
        return Reading(review.terms, read_by=Reader.REVIEW) if review else None
