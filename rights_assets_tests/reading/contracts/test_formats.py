import pytest

from rights_assets import limits
from rights_assets.reading.contracts.extraction.docx_text import text_of_docx
from rights_assets.reading.contracts.extraction.formats import extract
from rights_assets_tests.reading.contracts.papers import RENEWAL, TERM, agreement, docx_of, pdf_of, result_of, run

TEXT = agreement("\fThe Licensor’s “Films” are listed overleaf.")
LOCKED = f"/Encrypt<</Filter/Standard/V 1/R 2/P -4/O<{'11' * 32}>/U<{'22' * 32}>>>/ID[<00><00>]"
PAGE_BREAK = '<w:p><w:r><w:br w:type="page"/></w:r></w:p>'
LAID_OUT = "<w:r><w:lastRenderedPageBreak/></w:r>"


@pytest.fixture
def saved(tmp_path):
    def save(content):
        (tmp_path / "contract").write_bytes(content)
        return tmp_path / "contract"

    return save


@pytest.mark.parametrize(
    "content",
    [
        pytest.param(pdf_of(TEXT), id="pdf"),
        pytest.param(docx_of(*agreement().split("\n\n"), PAGE_BREAK, "Overleaf."), id="docx"),
        pytest.param(TEXT.replace("\n", "\r\n").encode("cp1252"), id="windows"),
        pytest.param(TEXT.encode() + b" " * 400 + b"\0", id="stray nul"),
        pytest.param(TEXT.replace(" ", "\u00a0").encode(), id="no-break spaces"),
        *(pytest.param(TEXT.encode(name), id=name) for name in ("utf-8-sig", "utf-16", "utf-32")),
    ],
)
def test_every_format_gives_the_same_clause(saved, content):
    contract = result_of(saved(content)).agreement.contract
    assert (contract.clause, contract.reason, len(contract.pages)) == (f"{TERM} {RENEWAL}", "", 2)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "is empty"),
        (b" \n", "holds no text"),
        (pdf_of(TEXT)[:90], "is corrupt: it does not open as a PDF"),
        (pdf_of(TEXT, LOCKED), "is encrypted"),
        (docx_of("words")[:900], "is corrupt: it does not open as a DOCX"),
        (b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"), "is encrypted"),
        (b"\xd0\xcf\x11\xe0", "is in an unsupported format, Office 97-2003"),
        (b"\x89PNG", "is in an unsupported format, a picture"),
        (b"{\\rtf1 words}", "is in an unsupported format, RTF"),
        (bytes(range(256)), "is corrupt or in an unsupported format"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_gives_its_cause(saved, content, cause):
    assert result_of(saved(content)).agreement.contract.reason.startswith(f"the contract {cause}")


@pytest.mark.parametrize(
    ("limit", "content", "cause"),
    [
        ("CONTRACT_PAGES", pdf_of(TEXT), "has 2 pages, and the limit is 1"),
        ("CONTRACT_PAGES", TEXT.encode(), "has 2 pages, and the limit is 1"),
        ("CONTRACT_CHARACTERS", b"words", "holds 5 characters, and the limit is 1"),
        ("CONTRACT_CHARACTERS", pdf_of("words"), "holds 5 characters, and the limit is 1"),
        ("UNPACKED_DOCX_BYTES", docx_of("words"), "unpacks to more than the limit"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_limit_is_named(saved, monkeypatch, limit, content, cause):
    monkeypatch.setattr(limits, limit, 1)
    assert cause in result_of(saved(content)).agreement.contract.reason


def test_tracked_insertions_are_in_and_deletions_out():
    changes = (
        f"<w:del><w:r><w:delText>thirty</w:delText></w:r></w:del><w:ins>{run('sixty')}</w:ins>"
        f"<w:moveFrom>{run(' moved')}</w:moveFrom>{run(' struck', '<w:strike/>')}{run(' hidden', '<w:vanish/>')}"
    )
    joined = f"<w:p><w:pPr><w:rPr><w:del/></w:rPr></w:pPr>{run('Give ')}{changes}</w:p>"
    assert text_of_docx(docx_of(joined, f"<w:p><w:moveTo>{run(' days')}</w:moveTo></w:p>"))[0] == "Give sixty days\n\n"


def test_a_table_row_reads_across_and_a_deleted_row_is_out(saved):
    def row(*cells, settings=""):
        return f"<w:tr>{settings}{''.join(f'<w:tc><w:p>{run(cell)}</w:p></w:tc>' for cell in cells)}</w:tr>"

    rows = row("Term", "5 years") + row("Renewal:", "1 year", settings="<w:trPr><w:del/></w:trPr>") + row("Fee", "£9")
    assert result_of(saved(docx_of(f"<w:tbl>{rows}</w:tbl>"))).agreement.contract.clause == "Term 5 years"


def test_automatic_numbers_are_written_out():
    levels = "".join(
        f'<w:lvl w:ilvl="{depth}"><w:start w:val="1"/><w:numFmt w:val="{form}"/><w:lvlText w:val="{text}"/></w:lvl>'
        for depth, (form, text) in enumerate([("upperRoman", "%1."), ("decimal", "%1.%2"), ("lowerLetter", "(%3)")])
    )
    lists = (
        f'<w:abstractNum w:abstractNumId="70">{levels}</w:abstractNum>'
        '<w:num w:numId="71"><w:abstractNumId w:val="70"/></w:num>'
    )
    paragraphs = [
        f'<w:p><w:pPr><w:numPr><w:ilvl w:val="{depth}"/><w:numId w:val="71"/></w:numPr></w:pPr></w:p>'
        for depth in (0, 1, 2, 2, 1, 0, 1, 2)
    ]
    labels = text_of_docx(docx_of(*paragraphs, lists=lists))[0].split()
    assert labels == ["I.", "I.1", "(a)", "(b)", "I.2", "II.", "II.1", "(a)"]


def test_a_typed_page_break_is_counted_once(saved):
    content = docx_of("one", PAGE_BREAK, f"<w:p>{LAID_OUT}{run('two')}{LAID_OUT}{run('three')}</w:p>")
    assert [page.text.strip() for page in extract(saved(content)).pages] == ["one", "two", "three"]
