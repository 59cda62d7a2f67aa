"""Sections that a grammar may leave out, in whole or in part, even if it extends nothing."""

from functools import cache
from typing import Any, ClassVar, Self

from assessor.specs.builtin import data_folder
from assessor.specs.constraints import model_validator
from assessor.specs.document import Table, overlay, parse_document
from assessor.specs.fields import Strict


class DefaultedSection(Strict):
    """Its default values live in `grammars/classical.yaml`, under `section`, and nowhere else."""

    section: ClassVar[str]

    @model_validator(mode="before")
    @classmethod
    def _with_defaults(cls, data: Any) -> Any:
        return overlay(_default_grammar()[cls.section], data) if isinstance(data, Table) else data

    @classmethod
    @cache
    def default(cls) -> Self:
        return cls.model_validate(_default_grammar()[cls.section])


@cache
def _default_grammar() -> Table:
    path = data_folder("grammars") / "classical.yaml"
    return parse_document(path.read_bytes(), str(path))[0]
