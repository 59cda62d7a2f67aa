"""The smallest .xlsx and .ods files that hold some rows."""

import zipfile
from xml.sax.saxutils import escape

_MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
_RELATION = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


def _relations(targets):
    links = "".join(
        f'<Relationship Id="r{at}" Type="{_RELATION}/{kind}" Target="{to}"/>' for at, kind, to in targets
    )
    return f'<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">{links}</Relationships>'


def write_xlsx(path, tabs, *, merged=(), hidden=()):
    def cell(place, value):
        if isinstance(value, str):
            return f'<c r="{place}" t="inlineStr"><is><t>{escape(value)}</t></is></c>' * bool(value)
        return f'<c r="{place}"><v>{value}</v></c>'

    with zipfile.ZipFile(path, "w") as book:
        names = "".join(
            f'<sheet name="{name}" sheetId="{at}" state="{"hidden" if name in hidden else "visible"}" r:id="r{at}"/>'
            for at, name in enumerate(tabs, 1)
        )
        book.writestr("_rels/.rels", _relations([(1, "officeDocument", "xl/workbook.xml")]))
        book.writestr(
            "xl/workbook.xml", f'<workbook {_MAIN} xmlns:r="{_RELATION}"><sheets>{names}</sheets></workbook>'
        )
        places = [(at, "worksheet", f"worksheets/sheet{at}.xml") for at in range(1, len(tabs) + 1)]
        book.writestr("xl/_rels/workbook.xml.rels", _relations(places))
        for at, rows in enumerate(tabs.values(), 1):
            data = "".join(
                f'<row r="{line}">{"".join(cell(f"{chr(65 + n)}{line}", value) for n, value in enumerate(row))}</row>'
                for line, row in enumerate(rows, 1)
            )
            merges = "".join(f'<mergeCell ref="{cells}"/>' for cells in merged)
            tab = f"<worksheet {_MAIN}><sheetData>{data}</sheetData><mergeCells>{merges}</mergeCells></worksheet>"
            book.writestr(f"xl/worksheets/sheet{at}.xml", tab)
    return path


def write_ods(path, rows):
    def cell(value):
        if isinstance(value, str):
            return f'<table:table-cell office:value-type="string"><text:p>{escape(value)}</text:p></table:table-cell>'
        return f'<table:table-cell office:value-type="float" office:value="{value}"/>'

    data = "".join(f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in rows)
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    body = f'<office:spreadsheet><table:table table:name="One">{data}</table:table></office:spreadsheet>'
    with zipfile.ZipFile(path, "w") as book:
        book.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        book.writestr("META-INF/manifest.xml", "<manifest/>")
        book.writestr(
            "content.xml",
            f"<office:document-content {spaces}><office:body>{body}</office:body></office:document-content>",
        )
    return path
