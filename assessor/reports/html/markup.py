"""The only way that text enters a page. Everything but Markup is escaped, so nothing can be forgotten."""

from collections.abc import Iterable
from html import escape
from typing import TypeAlias

from markupsafe import Markup

from assessor.reports.text import printable

Content: TypeAlias = str | int | Iterable["Content"] | None

_VOID = ("meta", "br")
_SELF_CLOSING = ("path", "rect", "circle", "ellipse", "polygon", "polyline", "use")


def joined(*content: Content) -> Markup:
    """Content one after another. None is left out."""
    return Markup("".join(map(_text, content)))


def tag(name: str, /, *content: Content, **attributes: str | float | None) -> Markup:
    """An element. `class_` and `stroke_width` stand for `class` and `stroke-width`; None leaves one out."""
    opening = name + "".join(
        f' {key.rstrip("_").replace("_", "-")}="{_value(value)}"'
        for key, value in attributes.items()
        if value is not None
    )
    if name in _VOID:
        return Markup(f"<{opening}>")
    inside = joined(*content)
    return Markup(
        f"<{opening}/>" if name in _SELF_CLOSING and not inside else f"<{opening}>{inside}</{name}>"
    )


def _text(content: Content) -> str:
    if isinstance(content, Markup):
        return content
    if isinstance(content, str | int):
        return escape(printable(str(content)), quote=False)
    return "" if content is None else joined(*content)


def _value(value: str | float) -> str:
    return escape(printable(value)) if isinstance(value, str) else f"{round(float(value), 1):g}"
