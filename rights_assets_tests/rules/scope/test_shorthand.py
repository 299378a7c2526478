"""A desk's shorthand means what its longhand does."""

import pytest

from rights_assets.errors import Unusable
from rights_assets.rules.availability.sale import Sale
from rights_assets.rules.scope.media import ALL_MEDIA
from rights_assets.rules.scope.seasons import seasons_in
from rights_assets.rules.scope.vocabulary import Vocabulary

WORDS = Vocabulary({}, {})


@pytest.mark.parametrize(
    ("read", "short", "long"),
    [
        (WORDS.territories.read, "Pan-Nordic", "Nordics"),
        (WORDS.territories.read, "Pan-regional LatAm", "Latin America"),
        (WORDS.territories.read, "WW x US", "Worldwide excluding United States"),
        (WORDS.territories.read, "FSE", "French-speaking Europe"),
        (WORDS.media.read, "TV (all forms)", "TV"),
        (WORDS.media.read, "Free TV (terrestrial & satellite)", "Free TV"),
        (WORDS.media.read, "Pay TV (cable, satellite, IPTV)", "Pay TV"),
        (WORDS.media.read, "Linear Free TV", "Free TV"),
        (WORDS.languages.read, "Local language(s)", "Local"),
        (WORDS.territories.read, "Central & South America", "Central America, South America"),
        (WORDS.territories.read, "Canada (English & French)", "English Canada, Quebec"),
        (WORDS.media.read, "STV, Linear free", "Pay TV, Free TV"),
        (WORDS.languages.read, "Portuguese (Brazil)", "Portuguese"),
        (WORDS.media.read, "Free-to-air linear, SVOD streaming", "Free TV, SVOD"),
        (WORDS.media.read, "SVOD, VOD", "VOD"),
        (WORDS.languages.read, "Eng., Span., Port.", "English, Spanish, Portuguese"),
        (WORDS.languages.read, "All langs", "All"),
        (seasons_in, "Mini-series", ""),
        (seasons_in, "1 x 90'", ""),
    ],
)
def test_names(read, short, long):
    assert (read(short).sure, read(short).possible) == (read(long).sure, read(long).possible)
    assert read(short).sure


@pytest.mark.parametrize(
    ("short", "long"),
    [
        ("6 months vs. Pay TV", "No Pay TV for 6 months"),
        ("FTA - 18 months from LP start", "No Free TV for 18 months"),
        ("No SVOD until 12 months after start", "No SVOD for 12 months"),
        ("SVOD 90 days post NOD", "No SVOD for 90 days from delivery"),
        ("Yes - SVOD barred for 18 months", "No SVOD for 18 months"),
        ("Can't sell AVOD for the duration", "No AVOD during the term"),
        ("SVOD up to 31/12/2027", "SVOD until 31/12/2027"),
        ("AVOD (term)", "No AVOD during the term"),
    ],
)
def test_holdbacks(short, long):
    assert WORDS.holdbacks(short) == WORDS.holdbacks(long)


def test_rights_off_the_screen_block_no_showing_and_cannot_be_asked_about():
    assert not WORDS.scope("", "France", "Merchandising, Publishing", "").possible.media & ALL_MEDIA
    with pytest.raises(Unusable, match="not tracked"):
        Sale(media="Remake").rights(WORDS)


def test_a_paraphrase_that_could_be_two_things_is_not_understood():
    assert WORDS.languages.read("Slov.").unknown
    assert WORDS.media.read("Linear Svod").unknown
