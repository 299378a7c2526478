import pytest

from rights_assets.reading.contracts.earlier_wordings import with_earlier_wordings
from rights_assets.reading.contracts.extraction.formats import paginate
from rights_assets.reading.contracts.worker import agreement_of
from rights_assets_tests.reading.contracts.papers import LAW, RENEWAL, TERM, agreement

REVIEWED = f"{TERM} {RENEWAL}\n\n{LAW}"  # more than is selected now


@pytest.mark.parametrize(
    ("text", "holds"),
    [
        (agreement(), True),
        (agreement().replace("ninety (90)", "sixty (60)"), False),
        (agreement(term=TERM), False),
        (agreement("9. Renewal", "The Licensee may also renew this Agreement for two years."), False),
        (agreement(term=f"{TERM} {RENEWAL} That option to renew is waived."), False),
        (agreement("9. General", "Clause 2 is deleted."), False),
    ],
    ids=["same file", "figure changed", "words removed", "option added", "waived", "amended"],
)
def test_a_review_of_an_earlier_selection_holds_only_while_the_file_says_the_same(text, holds):
    contract = with_earlier_wordings(agreement_of(paginate(text)), [REVIEWED])
    assert contract.earlier_wordings == ((REVIEWED,) if holds else ())
