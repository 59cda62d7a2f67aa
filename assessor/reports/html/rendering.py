"""The only way that text enters a page: through a template, which escapes it."""

import sys
from contextlib import suppress

from jinja2 import Environment, FileSystemBytecodeCache, PackageLoader, StrictUndefined, __version__
from jinja2.bccache import Bucket
from markupsafe import Markup

from assessor.reports.text import printable
from assessor.specs.compiled import code_stamp, kept_folder
from assessor.words import counted, sentence_case

_KEPT_AS = f"template.%s.{sys.implementation.cache_tag}.jinja-{__version__}"


class _Bytecode(FileSystemBytecodeCache):
    """A template that cannot be kept, or was kept badly, is compiled again."""

    def get_source_checksum(self, source: str) -> str:
        return super().get_source_checksum(source) + code_stamp().hex()  # the options below are compiled in

    def load_bytecode(self, bucket: Bucket) -> None:
        with suppress(Exception):
            super().load_bytecode(bucket)

    def dump_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError):
            super().dump_bytecode(bucket)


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
    bytecode_cache=_Bytecode(str(kept_folder()), _KEPT_AS),
)
_TEMPLATES.filters.update(counted=counted, sentence_case=sentence_case)


def render(template: str, **context: object) -> str:
    return _TEMPLATES.get_template(template).render(context)
