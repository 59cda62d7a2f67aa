"""Sections that a grammar may leave out, in whole or in part, even if it extends nothing."""

from functools import cache
from typing import Any, ClassVar, Self

from assessor.specs.builtin import data_folder
from assessor.specs.compiled import compiled
from assessor.specs.constraints import model_validator
from assessor.specs.document import Table, overlay
from assessor.specs.fields import Strict

_DEFAULTS = data_folder("grammars") / "classical.yaml"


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
        return compiled(
            _DEFAULTS, lambda: cls.model_validate(_default_grammar()[cls.section]), part=cls.__name__
        )


@cache
def _default_grammar() -> Table:
    from assessor.specs.parsing import shared_document

    return shared_document(_DEFAULTS.read_bytes(), str(_DEFAULTS))[0]
