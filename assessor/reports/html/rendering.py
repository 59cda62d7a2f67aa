"""The only way that text enters a page: through a template, which escapes it."""

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from assessor.reports.text import printable
from assessor.words import counted, sentence_case


def _shown(value: object) -> object:
    """Views hold their figures as words, so a float in a template is a place on a canvas."""
    if isinstance(value, float):
        return f"{round(value, 1):g}"
    if isinstance(value, str) and not isinstance(value, Markup):
        return printable(value)
    return value


_TEMPLATES = Environment(
    loader=PackageLoader(__package__),
    autoescape=True,
    undefined=StrictUndefined,
    finalize=_shown,
    trim_blocks=True,
    lstrip_blocks=True,
    keep_trailing_newline=True,
    auto_reload=False,
)
_TEMPLATES.filters.update(counted=counted, sentence_case=sentence_case)


def render(template: str, **context: object) -> str:
    return _TEMPLATES.get_template(template).render(context)
