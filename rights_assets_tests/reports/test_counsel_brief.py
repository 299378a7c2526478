import io
import shutil
import subprocess

import pypdfium2
import pytest
from docx import Document

from rights_assets.reports.counsel_brief import ON_CEASING_USE, write_brief
from rights_assets.reports.deal import deal_of
from rights_assets.reports.formats import Format
from rights_assets.search.topics import TOPICS
from rights_assets_tests.desk_book import CONTACT, ODD_ID
from rights_assets_tests.reports.deal_book import exported


def brief(answers, deal):
    write_brief(answers, deal_of(answers, deal), out := io.BytesIO())
    return out.getvalue()


def read(content):
    document = Document(io.BytesIO(content))
    rows = [[cell.text for cell in row.cells] for table in document.tables for row in table.rows]
    return "\n".join(each.text for each in document.paragraphs), rows


def test_it_gives_the_end_the_contracts_words_and_every_play_after_it(position):
    text, rows = read(brief(position, "OVER"))
    assert "Season 1. No renewal; rights returned on 30 Jun 2026. Case open: use from 14 Aug 2026 to 9 Oct 2026" in text
    assert "expires on 30 June 2026. This Agreement shall not be renewed.\ncontracts/over.txt, clause 2" in text
    assert "return or destroy all materials.\ncontracts/over.txt, clause 3" in text
    assert [row[:3] + row[-1:] for row in rows if "Canal Uno" in row] == [
        ["14 Aug 2026", "Canal Uno", "5", "activity.csv, row 3"],
        ["9 Oct 2026", "Canal Uno", "6", "activity.csv, row 4"],
    ]
    assert "activity.csv, row 6" in text.partition("outside any grant")[2]
    assert not [other for other in ("Slate", "Kite", "PACK") if other in text + str(rows)]


def test_use_with_no_known_end_is_never_called_use_after_the_term(position):
    text, rows = read(brief(position, "CUT"))
    assert "Use after the term\nNone is on file.\nUse that cannot be confirmed" in text
    assert rows[-1][0] == "5 Oct 2026"


def test_it_quotes_the_contract_even_where_the_tracker_gave_the_clause(position):
    text, _ = read(brief(position, "TYPO"))
    assert "contracts/typo.txt, clause 1" in text.partition("The words on the term")[2]
    assert "A search found no such words. The contract may say it in other words." in text


def test_it_holds_no_contact_and_takes_any_text(quarter):
    text, rows = read(brief(quarter, ODD_ID))
    assert "<script>" in text
    assert CONTACT not in text + str(rows)


def test_the_topics_that_it_quotes_are_ones_that_the_search_knows():
    assert set(ON_CEASING_USE) <= {topic.label for topic in TOPICS}


@pytest.mark.skipif(not shutil.which("soffice"), reason="LibreOffice is not installed")
def test_libreoffice_opens_the_brief_and_the_workbook(position, tmp_path):
    (tmp_path / "brief.docx").write_bytes(brief(position, "OVER"))
    (tmp_path / "watch.xlsx").write_bytes(exported(Format.XLSX, position.store))
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    convert = ["soffice", profile, "--headless", "--convert-to", "pdf", "brief.docx", "watch.xlsx"]
    subprocess.run(convert, cwd=tmp_path, check=True, capture_output=True, timeout=300)
    for name, words in {"brief": "Canal Uno", "watch": "Last day to renew"}.items():
        pages = pypdfium2.PdfDocument(tmp_path / f"{name}.pdf")
        assert any(words in page.get_textpage().get_text_range() for page in pages)
