"""A rubric as YAML that is pleasant to edit, and the starter for a new one."""

import textwrap
from collections.abc import Iterable, Sequence
from pathlib import Path

from assessor.grading.descriptors.catalogue import CATALOGUE
from assessor.grading.rubric import RUBRIC
from assessor.music.note_values import in_note_names
from assessor.reports.text import WIDTH, printable
from assessor.scoring.spec import RubricSpec
from assessor.specs.loading import Kind, load
from assessor.specs.writing import inline
from assessor.words import counted

_ROWS = (
    "A row earns 12% of its weight at `easy`, half of it midway and 88% at `hard`. With `log`, ratios count "
    "and not differences. For every descriptor, run: assess rubric show --descriptors"
)
_LEVELS = "The points at which each level starts, easiest first."
_SPREAD = "The likely range covers this many points either side of the score."
_RULES = "A rule raises a level (at_least) or caps it (at_most). Rules apply in order."
_NAMED = "A rule with an inherited name changes that rule. Drop one with {name: NAME, remove: true}."
_TYPICAL = (
    "Each row's value in the typical piece of each level. Explanations compare a piece with these. "
    "They change no grade, and the section may be deleted."
)


def rubric_text(spec: RubricSpec, *, header: Iterable[str] = ()) -> str:
    """The whole file. `header` is sentences for the comment at its top."""
    rules = [f"  - {inline(rule.written())}" for rule in spec.rules]
    blocks = [
        [
            *(line for sentence in header for line in comment(sentence)),
            f"version: {RUBRIC.version}",
            f"description: {inline(spec.description)}",
        ],
        *(
            [
                [*comment(_ROWS), "descriptors:", *indented(_rows(spec))],
                [*comment(_LEVELS), "levels:", *indented(_levels(spec))],
                [*comment(_SPREAD), f"spread: {inline(spec.spread)}"],
            ]
            if spec.descriptors
            else [[f"levels: {inline(list(spec.levels))}"]]
        ),
        [*comment(_RULES), "rules:", *(rules or [f"  # {_example_rule(spec)}"])],
        [*comment(_TYPICAL), "typical:", *indented(_typical(spec))] if spec.typical else [],
    ]
    return joined(blocks)


def rubric_starter(kind: Kind[RubricSpec], parent: str, source: Path) -> str:
    """A rubric that changes nothing yet. Any of its commented entries is valid once the `# ` is removed."""
    spec = load(kind, source)
    named = [f"  # - {inline(rule.written())}" for rule in spec.rules if rule.name]
    blocks = [
        [
            *comment(
                "A rubric of your own. It lists only what differs from the one that it extends, whose "
                "entries follow as comments. To change one, remove its `# ` and edit it. Then run:"
            ),
            "#   assess rubric check FILE",
            "#   assess rubric diff OLD FILE FOLDER_OF_PIECES",
            f"version: {RUBRIC.version}",
            f"extends: {inline(parent)}",
            "description: My rubric",
        ],
        *(_scale_to_edit(spec) if spec.descriptors else []),
        [*comment(_RULES), *comment(_NAMED) * bool(named), "rules:", f"  # {_example_rule(spec)}", *named],
    ]
    return joined(blocks)


def _scale_to_edit(spec: RubricSpec) -> list[list[str]]:
    return [
        [
            *comment(_ROWS),
            *comment("Add a row by naming its descriptor. Remove one with `name: null`."),
            "descriptors:",
            *indented(_rows(spec), "  # "),
        ],
        [
            *comment(
                f"{_LEVELS} List a level to move it. A list that has a level at 0 is a whole new scale, "
                "with any names, such as {Starter: 0, Book 1: 2.5, Book 2: 4}."
            ),
            "levels:",
            *indented(_levels(spec)[1:], "  # "),
        ],
    ]


def rubric_summary(spec: RubricSpec) -> str:
    counts = f"{counted(len(spec.descriptors), 'row')}, {counted(len(spec.rules), 'rule')}"
    return f"{counts}; levels {', '.join(spec.levels)}"


def joined(blocks: Iterable[list[str]]) -> str:
    return "\n\n".join("\n".join(block) for block in blocks if block) + "\n"


def comment(text: str) -> list[str]:
    safe = "".join(character if character.isprintable() else " " for character in printable(text))
    return textwrap.wrap(safe, WIDTH, initial_indent="# ", subsequent_indent="# ", break_on_hyphens=False)


def indented(lines: Iterable[str], indent: str = "  ") -> list[str]:
    return [indent + line for line in lines]


def aligned(rows: Sequence[Sequence[str]], pad: str = "<") -> list[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return [
        " ".join(f"{cell:{pad}{width}}" for cell, width in zip(row, widths, strict=True)).rstrip()
        for row in rows
    ]


def _rows(spec: RubricSpec) -> list[str]:
    cells = []
    for name, row in spec.descriptors.items():
        measure = CATALOGUE[name].measure
        cells.append(
            (
                f"{name}:",
                f"{{weight: {inline(row.weight)},",
                f"easy: {inline(row.easy)},",
                f"hard: {inline(row.hard)}{',' if row.log else '}'}",
                "log: true}" * row.log,
                in_note_names(f" # {measure.unit}: {measure.meaning}"),
            )
        )
    return aligned(cells)


def _levels(spec: RubricSpec) -> list[str]:
    return aligned([(f"{inline(name)}:", inline(start)) for name, start in spec.levels.items()])


def _typical(spec: RubricSpec) -> list[str]:
    numbers = [[f"{inline(value)}," for value in values] for values in spec.typical.values()]
    lists = aligned(numbers, ">")
    return aligned([(f"{name}:", f"[{text[:-1]}]") for name, text in zip(spec.typical, lists, strict=True)])


def _example_rule(spec: RubricSpec) -> str:
    level = list(spec.levels)[len(spec.levels) // 2]
    rule = {"when": "either.widest_chord", "above": 12, "at_least": level, "because": "needs a large hand"}
    return f"- {inline(rule)}"
