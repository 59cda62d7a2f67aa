"""The frame of a report, and the blocks that every report is made of."""

from collections.abc import Iterable, Sequence
from importlib.resources import files

from assessor.reports.html.markup import Content, Markup, joined, tag

_POLICY = "default-src 'none'; style-src 'unsafe-inline'; font-src data:; base-uri 'none'; form-action 'none'"


def document(kind: str, title: str, facts: Iterable[str | None], *body: Content) -> str:
    """A whole page. `kind` stands above the title, and `facts` in a line below it."""
    head = tag(
        "head",
        tag("meta", charset="utf-8"),
        tag("meta", http_equiv="Content-Security-Policy", content=_POLICY),
        tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
        tag("title", f"{title}: {kind.lower()}"),
        tag("style", Markup(files(__package__).joinpath("templates/style.css").read_text(encoding="utf-8"))),
    )
    header = tag("header", tag("p", kind, class_="kind"), tag("h1", title), fact_line(facts))
    footer = tag("footer", "Measured from the notes by assess. A teacher's ear has the last word.")
    return (
        f"<!DOCTYPE html>\n{tag('html', head, tag('body', tag('main', header, body, footer)), lang='en')}\n"
    )


def fact_line(facts: Iterable[str | None]) -> Markup:
    return tag("p", (tag("span", fact) for fact in facts if fact), class_="facts")


def section(heading: str, *content: Content, whole: bool = False) -> Markup | None:
    """A heading over content, or nothing if there is none. A `whole` section is printed on one sheet."""
    inside = joined(*content)
    return tag("section", tag("h2", heading), inside, class_="whole" if whole else None) if inside else None


def answer(headline: str, detail: str | None = None, *, tone: str = "") -> Markup:
    """The result, in large type."""
    return tag("p", tag("strong", headline), detail and [" ", tag("span", detail)], class_=f"answer {tone}")


def note(sentences: Iterable[str]) -> Markup:
    """The lesson note, a paragraph for each entry."""
    return tag("aside", tag("h2", "Lesson note"), (tag("p", sentence) for sentence in sentences if sentence))


def bullets(items: Iterable[Content], *, class_: str | None = None) -> Markup | None:
    listed = [tag("li", item) for item in items]
    return tag("ul", listed, class_=class_) if listed else None


def assumed(sentences: Iterable[str]) -> Markup | None:
    return section("What was assumed", bullets(sentences, class_="small"))


def caption(*content: Content) -> Markup:
    return tag("p", content, class_="caption")


def badge(label: str, tone: str = "hard") -> Markup:
    """The number by which a passage is known in the charts, the lists and the music."""
    return tag("span", label, class_=f"badge {tone}")


def table(headers: Sequence[str], rows: Iterable[Sequence[Content]], *, align: str = "") -> Markup | None:
    """`align` has `l`, `r` or `n` (a name, which may be long) for each column. None shows as a dash."""
    classes = [None if side == "l" else side for side in align.ljust(len(headers), "l")]
    body = [
        tag(
            "tr",
            (
                tag("td", "-" if cell is None else cell, class_=kind)
                for cell, kind in zip(row, classes, strict=True)
            ),
        )
        for row in rows
    ]
    head = (
        tag("th", header, class_=kind, scope="col") for header, kind in zip(headers, classes, strict=True)
    )
    return tag("table", tag("thead", tag("tr", head)), tag("tbody", body)) if body else None


def measurements(headers: Sequence[str], rows: Iterable[Sequence[Content]]) -> Markup | None:
    """A table of labels and their values."""
    inside = table(("What is measured", *headers), rows, align="l" + "r" * len(headers))
    return section("Measurements", inside and tag("div", inside, class_="measurements"))
