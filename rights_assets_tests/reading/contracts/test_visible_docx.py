"""A DOCX is read as a person sees it."""

import io

import docx
import pytest
from docx.oxml.ns import nsdecls
from PIL import Image

from rights_assets.rules.terms import Edge, Step, Unit
from rights_assets_tests.reading.contracts.papers import (
    LAW,
    RENEWAL,
    TERM,
    contract_in,
    docx_of,
    image_of,
    reading_in,
    repacked,
    run,
)

OPTION = "The Licensee may renew this Agreement for two years by written notice given at least "
REST = " days before the end of the Term."
FORTY_FIVE_DAYS = Edge((Step(-45, Unit.DAY),))
STYLES = (
    '<w:style w:type="character" w:styleId="Cut"><w:rPr><w:strike/></w:rPr></w:style>'
    '<w:style w:type="character" w:styleId="CutAgain"><w:basedOn w:val="Cut"/></w:style>'
    '<w:style w:type="character" w:styleId="Up"><w:rPr><w:vertAlign w:val="superscript"/></w:rPr></w:style>'
    '<w:style w:type="paragraph" w:styleId="Guidance"><w:rPr><w:vanish/></w:rPr></w:style>'
)


def option_with(figure, before="", after=""):
    return docx_of(TERM, f"<w:p>{before}{run(OPTION)}{figure}{run(REST)}{after}</w:p>", LAW, styles=STYLES)


def linked(kind, target):
    link = f'<Relationship Id="rX" Type="http://example.org/{kind}" Target="{target}"/></Relationships>'.encode()
    return lambda name, member: member.replace(b"</Relationships>", link) if "document.xml" in name else member


@pytest.mark.parametrize(
    "unseen",
    [
        "<w:dstrike/>",
        '<w:rStyle w:val="Cut"/>',
        '<w:rStyle w:val="CutAgain"/>',
        "<w:vanish/>",
        '<w:color w:val="ffffff"/>',
        '<w:sz w:val="2"/>',
    ],
)
def test_a_struck_or_hidden_figure_is_left_out(unseen, tmp_path):
    assert reading_in(option_with(run("7", unseen) + run("45")), tmp_path).terms.closes == FORTY_FIVE_DAYS


@pytest.mark.parametrize(
    "seen",
    [
        '<w:rStyle w:val="Cut"/><w:strike w:val="0"/>',
        '<w:color w:val="FFFFFF"/><w:shd w:fill="203864"/>',
        '<w:highlight w:val="yellow"/><w:u w:val="double"/>',
    ],
)
def test_a_figure_that_is_only_dressed_up_is_read(seen, tmp_path):
    assert reading_in(option_with(run("45", seen)), tmp_path).terms.closes == FORTY_FIVE_DAYS


def test_a_paragraph_is_hidden_by_its_style(tmp_path):
    guidance = f'<w:p><w:pPr><w:pStyle w:val="Guidance"/></w:pPr>{run(RENEWAL)}</w:p>'
    assert contract_in(docx_of(TERM, guidance, LAW, styles=STYLES), tmp_path).clause == TERM


@pytest.mark.parametrize(
    ("figure", "cause"),
    [
        (run("45") + run("2", '<w:vertAlign w:val="superscript"/>'), "footnote"),
        (run("45") + run("2", '<w:rStyle w:val="Up"/>'), "footnote"),
        (run("45") + run("2", '<w:position w:val="8"/>'), "footnote"),
        (run("45²"), "footnote"),
        (run("45") + '<w:r><w:endnoteReference w:id="9"/></w:r>', "footnote"),
        (run("45", '<w:highlight w:val="black"/>'), "covered"),
        (run("45", '<w:color w:val="000000"/><w:shd w:fill="000000"/>'), "covered"),
        (
            f"<w:sdt><w:sdtPr><w:showingPlcHdr/></w:sdtPr><w:sdtContent>{run('45')}</w:sdtContent></w:sdt>",
            "placeholder",
        ),
        (run("45", '<w:rStyle w:val="PlaceholderText"/>'), "placeholder"),
    ],
    ids=lambda value: value if len(value) < 12 else "",
)
def test_a_raised_covered_or_unfilled_figure_refers_the_clause(figure, cause, tmp_path):
    reading = reading_in(option_with(figure), tmp_path)
    assert reading.terms is None
    assert cause in reading.reason


def test_a_raised_ordinal_is_part_of_its_date(tmp_path):
    ordinal = run("th", '<w:rStyle w:val="Up"/>')
    term = f"<w:p>{run('This Agreement shall expire on 30')}{ordinal}{run(' June 2031.')}</w:p>"
    contract = contract_in(docx_of(term, styles=STYLES), tmp_path)
    assert (contract.clause, contract.reason) == ("This Agreement shall expire on 30th June 2031.", "")


@pytest.mark.parametrize(
    ("box", "is_read"),
    [
        (run("☐ "), False),
        (run("[ ] "), False),
        ('<w:r><w:sym w:font="Wingdings" w:char="F0A8"/></w:r>', False),
        (
            '<w:r><w:fldChar><w:ffData><w:checkBox><w:default w:val="0"/></w:checkBox></w:ffData></w:fldChar></w:r>',
            False,
        ),
        ("<w:r><w:fldChar><w:ffData><w:checkBox><w:checked/></w:checkBox></w:ffData></w:fldChar></w:r>", True),
        (run("☒ "), True),
    ],
    ids=["typed", "brackets", "symbol", "form", "ticked form", "ticked"],
)
def test_an_option_stands_only_if_its_box_is_ticked(box, is_read, tmp_path):
    assert (reading_in(option_with(run("45"), before=box), tmp_path).terms is not None) is is_read


def test_a_drop_down_shows_its_choice(tmp_path):
    choices = '<w:result w:val="1"/><w:listEntry w:val="20"/><w:listEntry w:val="45"/>'
    field = f"<w:r><w:fldChar><w:ffData><w:ddList>{choices}</w:ddList></w:ffData></w:fldChar></w:r>"
    assert reading_in(option_with(field), tmp_path).terms.closes == FORTY_FIVE_DAYS


def test_a_footnote_matters_only_on_the_term_clause(tmp_path):
    note = f'<w:footnote w:id="3"><w:p>{run("Save for features.")}</w:p></w:footnote>'
    notes = f"<w:footnotes {nsdecls('w')}>{note}</w:footnotes>"
    sign = '<w:r><w:footnoteReference w:id="3"/></w:r>'
    on_the_option = option_with(run("45"), after=sign)
    elsewhere = docx_of(TERM, f"{OPTION}45{REST}", f"<w:p>{run(LAW)}{sign}</w:p>")
    first, second = (
        reading_in(repacked(content, linked("footnotes", "notes.xml"), notes=notes), tmp_path)
        for content in (on_the_option, elsewhere)
    )
    assert (first.terms, second.terms.closes) == (None, FORTY_FIVE_DAYS)


def test_an_embedded_document_refers_the_contract(tmp_path):
    assert "holds another document" in reading_in(docx_of(TERM, "<w:altChunk/>", LAW), tmp_path).reason


@pytest.mark.parametrize("prose", [True, False])
def test_a_picture_refers_the_contract_only_if_it_shows_prose(prose, tmp_path):
    picture, file, document = io.BytesIO(), io.BytesIO(), docx.Document(io.BytesIO(docx_of(TERM, LAW)))
    (image_of(f"{RENEWAL} {LAW}") if prose else Image.radial_gradient("L")).save(picture, "PNG")
    document.add_picture(picture)
    document.save(file)
    assert ("a picture of text" in contract_in(file.getvalue(), tmp_path).reason) is prose


def strict(name, member):
    member = member.replace(
        b"schemas.openxmlformats.org/wordprocessingml/2006", b"purl.oclc.org/ooxml/wordprocessingml"
    )
    return member.replace(b"schemas.openxmlformats.org/officeDocument/2006", b"purl.oclc.org/ooxml/officeDocument")


@pytest.mark.parametrize("change", [strict, linked("image", "NULL"), linked("footnotes", "../gone.xml")])
def test_strict_xml_and_broken_links_are_read(change, tmp_path):
    assert reading_in(repacked(option_with(run("45")), change), tmp_path).terms.closes == FORTY_FIVE_DAYS


def test_a_list_starts_where_it_is_told_to_and_another_carries_on(tmp_path):
    lists = (
        '<w:abstractNum w:abstractNumId="70"><w:lvl w:ilvl="0"><w:lvlText w:val="%1."/></w:lvl></w:abstractNum>'
        '<w:num w:numId="71"><w:abstractNumId w:val="70"/>'
        '<w:lvlOverride w:ilvl="0"><w:startOverride w:val="7"/></w:lvlOverride></w:num>'
        '<w:num w:numId="72"><w:abstractNumId w:val="70"/></w:num>'
    )
    paragraphs = [
        f'<w:p><w:pPr><w:numPr><w:numId w:val="{number}"/></w:numPr></w:pPr>{run(words)}</w:p>'
        for number, words in [(71, "Fee."), (71, "Law."), (72, f"Renewal. {RENEWAL}")]
    ]
    assert contract_in(docx_of(*paragraphs, lists=lists), tmp_path).clause.startswith("9. Renewal.")
