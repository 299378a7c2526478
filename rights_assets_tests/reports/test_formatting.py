import pytest

from rights_assets.reports.formatting import readable


@pytest.mark.parametrize(
    ("stored", "shown"),
    [
        ("the expiration date (expiration_date), 2027-03-31", "the expiration date, 31 Mar 2027"),
        ("from the tracker as abstracted on 2026-01-05.", "from the tracker as it stood on 5 Jan 2026."),
        ("The play (../logs/As-run 2026.csv:8) was", "The play (As-run 2026.csv, row 8) was"),
        ("at S:/BA (UK)/Deals.xlsx[Notices]:4 and /a b/X 1.pdf", "at Deals.xlsx, tab Notices, row 4 and X 1.pdf"),
        ("see statements/july.csv:2", "see statements/july.csv, row 2"),
        ("Worldwide / All Media, from tracker.csv", "Worldwide / All Media, from tracker.csv"),
        ("it says “see /srv/a.pdf:3 (expiration_date)”", "it says “see /srv/a.pdf:3 (expiration_date)”"),
    ],
)
def test_the_rules_sentences_are_made_readable_and_quotations_are_left_alone(stored, shown):
    assert readable(stored) == readable(shown) == shown
