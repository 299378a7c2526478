"""Open a DOCX: its XML parts, and the formatting that each paragraph and run inherits from styles."""

import io
import posixpath
import zipfile
from collections.abc import Iterator
from typing import TypeAlias

from lxml import etree

from rights_assets import limits
from rights_assets.reading.contracts.pages import Refused

Element: TypeAlias = etree._Element
W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
R = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}"
# Strict Open XML differs, for our purposes, only in the names of its namespaces.
STRICT = {
    b"http://purl.oclc.org/ooxml/wordprocessingml/main": W.strip("{}").encode(),
    b"http://purl.oclc.org/ooxml/officeDocument/relationships": R.strip("{}").encode(),
}


class Package:
    """Only the parts that are asked for are opened, so a broken link to another does no harm."""

    def __init__(self, content: bytes) -> None:
        self._archive = zipfile.ZipFile(io.BytesIO(content))
        members = self._archive.infolist()
        if sum(member.file_size for member in members) > limits.UNPACKED_DOCX_BYTES:
            raise Refused(f"unpacks to more than the limit of {limits.UNPACKED_DOCX_BYTES // limits.MB} MB")
        if not any(member.filename.startswith("word/") for member in members):
            raise Refused("is in an unsupported format, an archive with no Word document; save it as PDF, DOCX or text")
        main = self._links("")["officeDocument"]
        self.document, self._parts = self._xml(main), self._links(main)

    def part(self, kind: str) -> Element:
        """The part of this kind, such as "styles". One that is absent is empty."""
        return self._xml(self._parts[kind]) if kind in self._parts else etree.Element("absent")

    def linked(self, link_id: str) -> bytes:
        return self._archive.read(self._parts[link_id]) if link_id in self._parts else b""

    def _xml(self, name: str) -> Element:
        content = self._archive.read(name)
        for strict, usual in STRICT.items():
            content = content.replace(strict, usual)
        return etree.fromstring(content, etree.XMLParser(resolve_entities=False, remove_comments=True, remove_pis=True))

    def _links(self, source: str) -> dict[str, str]:
        """The members that a part links to, by the link's id and by its kind."""
        folder, name = posixpath.split(source)
        listing, members = posixpath.join(folder, "_rels", f"{name}.rels"), set(self._archive.namelist())
        links: dict[str, str] = {}
        for link in self._xml(listing) if listing in members else ():
            target = posixpath.normpath(posixpath.join("/", folder, link.get("Target", ""))).lstrip("/")
            if target in members:
                links[link.get("Id", "")] = links[link.get("Type", "").rpartition("/")[2]] = target
        return links


class Styles:
    def __init__(self, styles: Element) -> None:
        self._by_id = {style.get(f"{W}styleId"): style for style in styles.findall(f"{W}style")}
        self._default = styles.find(f"{W}docDefaults/{W}rPrDefault")
        usual = styles.find(f"{W}style[@{W}type='paragraph'][@{W}default='1']")
        self._usual_paragraph = "" if usual is None else usual.get(f"{W}styleId")

    def of_paragraph(self, paragraph: Element) -> list[Element]:
        """The paragraph and the styles behind it, nearest first."""
        return [paragraph, *self._chain(value_of(paragraph, "pPr", "pStyle") or self._usual_paragraph)]

    def of_run(self, run: Element) -> dict[str, Element]:
        """Each setting of the run's font, by name, from the run itself or the nearest style that has it."""
        sources = [run, *self._chain(value_of(run, "rPr", "rStyle"))]
        for paragraph in run.iterancestors(f"{W}p"):
            sources += self.of_paragraph(paragraph)[1:]
            break
        for table in run.iterancestors(f"{W}tbl"):
            sources += self._chain(value_of(table, "tblPr", "tblStyle"))
        sources += [] if self._default is None else [self._default]
        return {each.tag.removeprefix(W): each for source in sources[::-1] for each in source.iterfind(f"{W}rPr/*")}

    def _chain(self, name: str) -> Iterator[Element]:
        seen = set()
        while name in self._by_id and name not in seen:
            seen.add(name)
            yield self._by_id[name]
            name = value_of(self._by_id[name], "basedOn")


def value_of(element: Element | None, *path: str) -> str:
    found = element.find("/".join(W + step for step in path)) if path and element is not None else element
    return "" if found is None else str(found.get(f"{W}val", ""))


def switched_on(setting: Element | None) -> bool:
    return setting is not None and value_of(setting) not in ("0", "false", "off")
