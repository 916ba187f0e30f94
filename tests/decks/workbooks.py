"""The least xlsx and ods that spreadsheets open."""

import io
import zipfile
from xml.sax.saxutils import escape

_MAIN = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
_RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
_ODF = "urn:oasis:names:tc:opendocument:xmlns"


def zipped(members):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return file.getvalue()


def _cell(place, value):
    if isinstance(value, str):
        return f'<c r="{place}" t="inlineStr"><is><t>{escape(value)}</t></is></c>'
    return f'<c r="{place}" t="{"b" if isinstance(value, bool) else "n"}"><v>{value + 0}</v></c>'


def xlsx(sheets, more_rows="", after=""):
    """`sheets` are rows by name. The other two are XML, for inside each sheet's data and after it."""
    members, listed, related = {}, "", ""
    for nth, (name, rows) in enumerate(sheets.items(), start=1):
        data = "".join(
            f'<row r="{number}">'
            + "".join(_cell(f"{'ABCDEF'[at]}{number}", value) for at, value in enumerate(row) if value != "")
            + "</row>"
            for number, row in enumerate(rows, start=1)
        )
        members[f"xl/worksheets/sheet{nth}.xml"] = (
            f'<worksheet xmlns="{_MAIN}"><sheetData>{data}{more_rows}</sheetData>{after}</worksheet>'
        )
        listed += f'<sheet name="{name}" sheetId="{nth}" r:id="r{nth}"/>'
        related += (
            f'<Relationship Id="r{nth}" Type="{_RELATIONS}/worksheet" Target="worksheets/sheet{nth}.xml"/>'
        )
    book = f'<Relationship Id="r" Type="{_RELATIONS}/officeDocument" Target="xl/workbook.xml"/>'
    members["_rels/.rels"] = f"<Relationships>{book}</Relationships>"
    members["xl/_rels/workbook.xml.rels"] = f"<Relationships>{related}</Relationships>"
    members["xl/workbook.xml"] = (
        f'<workbook xmlns="{_MAIN}" xmlns:r="{_RELATIONS}"><sheets>{listed}</sheets></workbook>'
    )
    return zipped(members)


def ods(rows, repeated=1):
    """As LibreOffice does, it pads the sheet with empty cells. Each cell and row stands `repeated` times."""

    def row(cells, times):
        padding = '<table:table-cell table:number-columns-repeated="1000"/>'
        return f'<table:table-row table:number-rows-repeated="{times}">{cells}{padding}</table:table-row>'

    def cell(text):
        return (
            f'<table:table-cell office:value-type="string" table:number-columns-repeated="{repeated}">'
            f"<text:p>{escape(text)}</text:p></table:table-cell>"
        )

    table = "".join(row("".join(map(cell, each)), repeated) for each in rows) + row("", 1_000_000)
    spaces = " ".join(f'xmlns:{name}="{_ODF}:{name}:1.0"' for name in ("office", "table", "text"))
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": f'<manifest:manifest xmlns:manifest="{_ODF}:manifest:1.0"/>',
            "content.xml": f"<office:document-content {spaces}><office:body><office:spreadsheet>"
            f'<table:table table:name="Sheet1">{table}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        }
    )
