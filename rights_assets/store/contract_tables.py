"""The tables made from the whole text of the book's agreements. Both are empty for a book that names none."""

from rights_assets.reading.records import ContractPassage
from rights_assets.rules.records import ContractDates
from rights_assets.store.table import Table

CONTRACT_PASSAGES = Table(
    "contract_passages", ContractPassage, "a passage of an agreement's whole text, with its page and clause number"
)
CONTRACT_DATES = Table("contract_dates", ContractDates, "an agreement, with the dates of its term and their words")
