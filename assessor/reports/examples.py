"""The bundled examples, and where they were copied."""

from assessor.music.examples import Copy, Example
from assessor.reports import text


def examples_report(examples: list[Example], style: str) -> str:
    if style != "table":
        return text.rows_as(
            style, ("file", *Example._fields[1:]), [(str(one.path), *one[1:]) for one in examples]
        )
    rows = [(one.path.name, f"{one.composer}: {one.title} ({one.extent})") for one in examples]
    return text.page(
        text.table(("File", "Piece"), rows),
        text.paragraph(examples[0].licence),
        "To copy them, with some lesson takes, run: assess examples DIR",
    )


def copies_report(copies: list[Copy], style: str) -> str:
    if style != "table":
        return text.rows_as(style, ("file", "written"), [(str(copy.path), copy.written) for copy in copies])
    return text.page(
        text.section("Copied", (str(copy.path) for copy in copies if copy.written)),
        text.section(
            "Already there, and left alone", (str(copy.path) for copy in copies if not copy.written)
        ),
    )
