"""Invented agreements, and writers that make a PDF, a scan or a DOCX of them."""

import io
import textwrap
import zipfile

import docx
import pypdfium2 as pdfium
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from PIL import Image, ImageFilter

from rights_assets.files import sha256_of
from rights_assets.reading.contracts.extraction.formats import paginate
from rights_assets.reading.contracts.processes import Request
from rights_assets.reading.contracts.read import reading_of
from rights_assets.reading.contracts.worker import agreement_of, answer
from rights_assets.reading.grammar.clause import read_clause

OPENING = (
    "PROGRAMME LICENCE\n\n"
    "This Agreement is made on 3 March 2024 between Heron Pictures Ltd of 14 Quay Street, Bristol, and Northlight "
    "Television Ltd.\n\n"
    "1. Grant. The Licensor grants to the Licensee the right to show the Programme in the Territory, and the Licensee "
    "shall pay the fee for it in the way that is set out below."
)
TERM = "2. Term. This Agreement starts on the date above and shall continue for five (5) years."
RENEWAL = (
    "This Agreement shall renew automatically for successive periods of one year unless either party gives written "
    "notice at least ninety (90) days before the end of the Term."
)
LAW = "3. Governing Law. The law of England governs, and each of the parties submits to the courts of that country."
SIGNATURES = "IN WITNESS WHEREOF the parties have signed.\n\nBy: ______________\n\nTitle: Director"


def agreement(*paragraphs, term=f"{TERM} {RENEWAL}"):
    return "\n\n".join([OPENING, term, LAW, *paragraphs])


def contract_of(text):
    return agreement_of(paginate(text)).contract


def result_of(path):
    """What a worker would answer, without the cost of starting one."""
    return answer(Request(str(path), sha256_of(path)))


def pdf_of(text, trailer="", drawn="", page_entries=""):
    """A typed PDF. Form feeds turn its pages. `drawn` is painted after the text."""
    pages = text.split("\f")
    kids = " ".join(f"{4 + 2 * index} 0 R" for index in range(len(pages)))
    objects = [
        "<</Type/Catalog/Pages 2 0 R>>",
        f"<</Type/Pages/Count {len(pages)}/Kids[{kids}]>>",
        "<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>",
    ]
    for page in pages:
        lines = [line for paragraph in page.split("\n") for line in textwrap.wrap(paragraph, 85) or [""]]
        shown = "".join(f"<{line.encode('cp1252').hex()}>'" for line in lines)
        stream = f"BT/F 11 Tf 15 TL 60 380 Td{shown} ET {drawn}"
        objects += [
            f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 420]/Resources<</Font<</F 3 0 R>>>>"
            f"/Contents {len(objects) + 2} 0 R{page_entries}>>",
            f"<</Length {len(stream)}>>stream\n{stream}\nendstream",
        ]
    body, table = "%PDF-1.4\n", f"xref\n0 {len(objects) + 1}\n0000000000 65535 f \n"
    for number, content in enumerate(objects, 1):
        table += f"{len(body):010} 00000 n \n"
        body += f"{number} 0 obj\n{content}\nendobj\n"
    return (
        f"{body}{table}trailer<</Size {len(objects) + 1}/Root 1 0 R{trailer}>>\nstartxref\n{len(body)}\n%%EOF".encode()
    )


def image_of(text, blur=0.0, ink=1.0, turn=0):
    """One page at 200 dots to the inch. `blur` is in dots, and `ink` is what is left of the black."""
    image = pdfium.PdfDocument(pdf_of(text))[0].render(scale=200 / 72).to_pil().convert("L")
    faded = Image.blend(Image.new("L", image.size, 255), image, ink)
    return faded.filter(ImageFilter.GaussianBlur(blur)).rotate(turn, expand=True)


def scan_of(image):
    file = io.BytesIO()
    image.save(file, "PDF", resolution=200, quality=90)
    return file.getvalue()


def with_figure(text, image):
    """A typed page with a picture pasted over its lower part."""
    document, file = pdfium.PdfDocument(pdf_of(text)), io.BytesIO()
    page, figure = document[0], pdfium.PdfImage.new(document)
    figure.set_bitmap(pdfium.PdfBitmap.from_pil(image))
    figure.set_matrix(pdfium.PdfMatrix().scale(425, 300))
    page.insert_obj(figure)
    page.gen_content()
    document.save(file)
    return file.getvalue()


def bound(*pdfs):
    whole, file = pdfium.PdfDocument.new(), io.BytesIO()
    for part in pdfs:
        whole.import_pages(pdfium.PdfDocument(part))
    whole.save(file)
    return file.getvalue()


def run(text, settings=""):
    return f'<w:r><w:rPr>{settings}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def docx_of(*blocks, lists="", styles=""):
    """Each block is a paragraph's words, or WordprocessingML."""
    document, file = docx.Document(), io.BytesIO()
    for block in blocks:
        markup = block if block.startswith("<") else f"<w:p>{run(block)}</w:p>"
        document.element.body[-1].addprevious(parse_xml(f"<w:body {nsdecls('w')}>{markup}</w:body>")[0])
    document.part.numbering_part.element.extend(parse_xml(f"<w:numbering {nsdecls('w')}>{lists}</w:numbering>"))
    document.styles.element.extend(parse_xml(f"<w:styles {nsdecls('w')}>{styles}</w:styles>"))
    document.save(file)
    return file.getvalue()


def repacked(content, change=lambda name, member: member, **added):
    """A DOCX with each member changed, and with more members under word/."""
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(content)) as old, zipfile.ZipFile(file, "w") as new:
        for name in old.namelist():
            new.writestr(name, change(name, old.read(name)))
        for name, member in added.items():
            new.writestr(f"word/{name}.xml", member)
    return file.getvalue()


def contract_in(content, folder):
    (folder / "contract").write_bytes(content)
    return result_of(folder / "contract").agreement.contract


def reading_in(content, folder):
    contract = contract_in(content, folder)
    return reading_of(contract, read_clause(contract.clause))
