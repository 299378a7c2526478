"""A PDF is read as a person sees it. The figure stands at x=60 on the baseline y=200, in 11-point type."""

import pytest

from rights_assets.rules.terms import Edge, RenewalType, Step, Unit
from rights_assets_tests.reading.contracts.papers import LAW, TERM, pdf_of, reading_in

FORTY_FIVE_DAYS = Edge((Step(-45, Unit.DAY),))


def option_with(figure="(45)Tj", under="", over="", annotation="", entries=""):
    lead = "(3. Renewal. The Licensee may renew this Agreement for two years by written notice given at least)Tj"
    text = (
        f"BT/F 11 Tf 60 215 Td {lead} 0 -15 Td {figure} 0 g/F 11 Tf 0 Ts 0 Tr ( days before the end of the Term.)Tj ET"
    )
    entries += f"/Annots[<</Type/Annot{annotation}>>]" if annotation else ""
    return pdf_of(f"{LAW}\n\n{TERM}", drawn=f"q {under} Q {text} {over}", page_entries=entries)


SEEN_AS_FORTY_FIVE = {
    "struck by a bar": option_with("(70)Tj (45)Tj", over="60 203 12.2 .7 re f"),
    "struck by a line, in one run": option_with("(7045)Tj", over=".6 w 60 203.5 m 72.2 203.5 l S"),
    "struck twice, beneath the text": option_with("(70)Tj (45)Tj", under="60 203 m 72 203 l 60 204.5 m 72 204.5 l S"),
    "white": option_with("1 g (70)Tj 0 g (45)Tj"),
    "unpainted": option_with("3 Tr (70)Tj 0 Tr (45)Tj"),
    "tiny": option_with("/F 1 Tf (70)Tj /F 11 Tf (45)Tj"),
    "off the page": option_with(over="BT/F 11 Tf 60 -90 Td (Notice to renew is due 70 days before expiry.)Tj ET"),
    "underlined": option_with(over="60 198 12.2 .7 re f"),
    "crossed by a border": option_with(over="10 203 m 585 203 l S"),
    "white on black": option_with("1 g (45)Tj", under="59 197 14 13 re f"),
    "shaded": option_with(under="1 1 0 rg 59 197 80 13 re f"),
    "framed": option_with(over="40 180 530 60 re 42 182 526 56 re f*"),
    "highlighted": option_with(annotation="/Subtype/Highlight/Rect[59 197 73 210]/C[1 1 0]"),
    "linked": option_with(annotation="/Subtype/Link/Rect[59 197 73 210]"),
    **{f"turned {turn}": option_with(entries=f"/Rotate {turn}") for turn in (90, 180, 270)},
}
REFERRED = {
    "whited out": (option_with(over="1 g 59 197 14 12 re f 0 g BT/F 11 Tf 60 200 Td (70)Tj ET"), "covered"),
    "blacked out": (option_with(over="59 197 14 12 re f"), "covered"),
    "black on black": (option_with(under="59 197 14 12 re f"), "covered"),
    "under a white note": (option_with(annotation="/Subtype/Square/Rect[57 195 74 212]/IC[1 1 1]/C[1 1 1]"), "covered"),
    "raised": (option_with("(45)Tj /F 7 Tf 4 Ts (2)Tj"), "footnote"),
    "recoloured": (option_with("1 0 0 rg (7)Tj 0 0 1 rg (45)Tj"), "marked up"),
    "struck by a note": (option_with(annotation="/Subtype/StrikeOut/Rect[59 197 73 210]"), "marked up"),
    "inked": (option_with(annotation="/Subtype/Ink/Rect[55 195 80 210]"), "marked up"),
    "in the margin": (option_with(annotation="/Subtype/FreeText/Rect[5 197 50 210]/Contents(Now 70)"), "marked up"),
    "a form's field": (option_with(annotation="/Subtype/Widget/FT/Tx/Rect[59 197 73 210]/V(70)"), "filled in"),
    "a form's empty box": (option_with(annotation="/Subtype/Widget/FT/Btn/Rect[45 214 55 224]/AS/Off"), "not ticked"),
    "a drawn empty box": (option_with(over="45 214 9 9 re S"), "not ticked"),
}


@pytest.mark.parametrize("case", SEEN_AS_FORTY_FIVE)
def test_the_figure_that_a_person_sees_is_read(case, tmp_path):
    reading = reading_in(SEEN_AS_FORTY_FIVE[case], tmp_path)
    assert (reading.reason, reading.terms and reading.terms.closes) == ("", FORTY_FIVE_DAYS)


@pytest.mark.parametrize("case", REFERRED)
def test_what_words_cannot_carry_refers_the_clause(case, tmp_path):
    content, cause = REFERRED[case]
    reading = reading_in(content, tmp_path)
    assert reading.terms is None
    assert cause in reading.reason


def test_an_option_that_is_struck_whole_is_no_option(tmp_path):
    struck = option_with(over="60 218 485 .7 re 60 203 180 .7 re f")
    assert reading_in(struck, tmp_path).terms.renewal_type is RenewalType.NONE


def test_a_ticked_box_leaves_its_option_standing(tmp_path):
    ticked = option_with(over="45 214 9 9 re S 46 218 m 49 215 l 53 222 l S")
    assert reading_in(ticked, tmp_path).terms.closes == FORTY_FIVE_DAYS
