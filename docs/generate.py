"""Rewrite the reference from the code's own tables, and the guides' output from real runs.

python -m docs.generate
"""

import argparse
import ast
import inspect
import tempfile
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import yaml

import assessor
from assessor.cli.main import COMMANDS, build_parser
from assessor.grading.descriptors import catalogue as descriptors
from assessor.grading.descriptors.figures.table import figure_table
from assessor.grading.descriptors.printed.page import Printed
from assessor.grading.rubric import RUBRIC
from assessor.listening import catalogue as listening
from assessor.listening.advice.catalogue import HABITS
from assessor.listening.evaluators.evaluator import Needs
from assessor.listening.grammar import GRAMMAR
from assessor.listening.marking.spec import MARKING
from assessor.listening.scales.spec import PATTERNS
from assessor.listening.scales.wording import HABITS as SCALE_HABITS
from assessor.music import limits
from assessor.music.marks.kinds import KINDS as MARKS
from assessor.music.readers.sound import SOUND_SUFFIXES
from assessor.music.reading import SUFFIXES
from assessor.sheets import cells, label_sheets, level_names, spreadsheet, tempos
from assessor.specs import document, loading, parsing
from assessor.specs.schema import json_schema
from assessor.words import listed
from docs.transcripts import rerun

ROOT = Path(__file__).parents[1]
COMMAND = "python -m docs.generate"
TRANSCRIBED = ("README.md", "docs/teachers/week.md")
SHARED_BY = 3  # an option that so many commands have alike is explained once
SHORT_HELP = 30  # characters; a longer text that an earlier command has is not repeated
GROUPS = {  # a command that takes all of a group names the group
    "output": ("--format", "--html", "--force", "--note-names"),
    "folder": ("--jobs", "--no-cache", "--scheduler", "--send-recordings"),
    "lesson": ("--score", "--tempo", "--bars", "--grammar", "--marking"),
    "pupil": ("--grammar", "--marking", "--dates", "--one-pupil"),
    "sheet": ("--column", "--scale", "--levels", "--skip-unreadable"),
}

# What a user may need to know of a reader is in its module's docstring, after the first paragraph.
READING = {
    "Parts": ("music/readers/ensemble.py",),
    "Hands": ("music/rendering/staves.py", "music/rendering/reach.py", "music/hands.py"),
    "Repeats": ("music/rendering/repeats.py",),
    "Tempo": ("music/rendering/tempo.py",),
    "A keyboard's layers, splits and accompaniment": ("music/readers/midi_sounds.py",),
    "A take in another key": ("music/alignment/transposition.py",),
    "LilyPond's MIDI": ("music/readers/lilypond.py",),
    "MuseScore": ("music/readers/musescore/reader.py",),
    "ABC": ("music/readers/abc/__init__.py",),
    "MEI": ("music/readers/mei/__init__.py",),
    "Dates in names": ("studio/date_names.py",),
}


def table(headers: Iterable[str], rows: Iterable[Iterable[object]]) -> str:
    headers = list(headers)
    lines = (
        [str(cell).replace("|", "\\|") for cell in row] for row in [headers, ["---"] * len(headers), *rows]
    )
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def entries(pairs: Iterable[tuple[str, str]]) -> str:
    return "\n".join(f"- {name}: {text}" if text else f"- {name}" for name, text in pairs)


def names(words: Iterable[object]) -> str:
    return ", ".join(f"`{word}`" for word in words)


def _commands(parser: argparse.ArgumentParser) -> Iterator[argparse.ArgumentParser]:
    inner = [one for one in parser._actions if isinstance(one, argparse._SubParsersAction)]
    if not inner:
        yield parser
    for action in inner:
        for command in action.choices.values():
            yield from _commands(command)


def _arguments(command: argparse.ArgumentParser) -> Iterator[tuple[str, str]]:
    for action in sorted(command._actions, key=lambda action: bool(action.option_strings)):
        if action.dest == "help" or action.help == argparse.SUPPRESS:
            continue
        value = action.metavar or "|".join(map(str, action.choices or ())) or action.dest.upper()
        value = "" if action.nargs == 0 else f"{value}..." if action.nargs in ("+", "*") else value
        typed = f"{max(action.option_strings, key=len, default='')} {value}".strip()
        yield typed, (action.help or "") % vars(action)


def _taken(options: list[str]) -> str:
    groups = [name for name, group in GROUPS.items() if set(group) <= set(options)]
    others = [f"`{one}`" for one in options if not any(one in GROUPS[name] for name in groups)]
    return listed([f"the {listed(groups)} options"] * bool(groups) + others)


def commands() -> Iterator[str]:
    yield "# Commands"
    yield (
        "Results go to stdout, and progress and errors to stderr. The exit status is 0 when done, 1 if an input "
        "was refused and 2 for wrong usage."
    )
    every = {command: list(_arguments(command)) for command in _commands(build_parser(list(COMMANDS)))}
    uses = Counter(one for arguments in every.values() for one in arguments if one[0].startswith("-"))
    commonest = {
        typed: (typed, text) for (typed, text), count in uses.most_common()[::-1] if count >= SHARED_BY
    }
    shared = sorted(commonest.values())
    yield "## Shared options"
    yield entries((f"`{typed}`", text) for typed, text in shared)
    yield table(("Group", "Options"), ((name, names(group)) for name, group in GROUPS.items()))
    explained: dict[tuple[str, str], str] = {}
    for command, arguments in every.items():
        name = command.prog.removeprefix("assess ")
        yield f"## {name}"
        also = [one[0].split()[0] for one in arguments if one in shared]
        yield f"{command.description} It takes {_taken(also)}." if also else str(command.description)
        own, alike = [], defaultdict(list)
        for typed, text in (one for one in arguments if one not in shared):
            if len(text) < SHORT_HELP or explained.setdefault((typed, text), name) == name:
                own.append((f"`{typed}`", text))
            else:
                alike[explained[typed, text]].append(typed)
        yield entries(own + [(names(typed), f"as for `{first}`") for first, typed in alike.items()])
        if epilog := command.epilog:
            yield f"```text\n{epilog}\n```" if "\n" in epilog else epilog


def functions() -> Iterator[str]:
    yield "# Python functions"
    yield "[The Python API](api.md) has an example, and says what these return."
    rows = []
    for name in assessor.__all__:
        if inspect.isfunction(function := getattr(assessor, name)):
            typed = inspect.signature(function).parameters.values()
            bare = inspect.Signature([one.replace(annotation=one.empty) for one in typed])
            rows.append((f"`{name}{bare}`", " ".join(str(inspect.getdoc(function)).split())))
    yield entries(rows)


def _descriptor(key: str, scopes: list[str]) -> tuple[str, str]:
    descriptor = descriptors.CATALOGUE[f"{scopes[0]}.{key}"]
    measure, name = descriptor.measure, f"`{key}`"
    unit = "a set" if descriptor.notation.is_set else measure.unit
    star = "\\*" * (not measure.portable and not isinstance(measure, Printed))
    return f"{name}{star} ({unit})" if unit else name, measure.meaning


def descriptor_list() -> Iterator[str]:
    yield "# Descriptors"
    yield (
        "A [rubric](../designers/rubrics.md) names a descriptor after its scope, as in `left.peak_speed`. `either` "
        "is the hand that has it harder, and `both` is the hands together. Those marked \\* can differ between a "
        "score and a recording of it. `assess rubric show --descriptors` adds typical values, and the words that "
        "a rule may use for each."
    )
    figures = {figure.descriptor for figure in figure_table().figures.values()}
    scopes: dict[tuple[str, str, str], list[str]] = defaultdict(list)
    for one in descriptors.CATALOGUE.values():
        key = one.measure.key
        family = "What is printed" if isinstance(one.measure, Printed) else "What is played"
        scopes["Figures" if key in figures else family, key, one.measure.meaning].append(one.scope)
    groups: dict[str, dict[str, list[tuple[str, str]]]] = defaultdict(lambda: defaultdict(list))
    for (family, key, _), allowed in scopes.items():
        groups[family][names(allowed)].append(_descriptor(key, allowed))
    for family, lists in groups.items():
        yield f"## {family}"
        if family == "Figures":
            yield "[`corpora/figures.yaml`](../../corpora/figures.yaml) defines each figure, and explains its format."
        for allowed, found in lists.items():
            yield f"### For {allowed}"
            yield entries(found)


def _causes(habits: dict[str, Any]) -> str:
    topics = defaultdict(list)
    for name, habit in habits.items():
        cause = f" (`{habit.cause}`)" if habit.cause else ""
        topics[habit.topic].append(
            f"`{name}`{cause}" + "\\*" * (getattr(habit, "needs", None) == Needs.SCORE)
        )
    return table(("Topic", "Habits"), ((f"`{topic}`", ", ".join(said)) for topic, said in topics.items()))


def listening_tables() -> Iterator[str]:
    yield "# Metrics, findings and habits"
    yield "## Metrics"
    yield (
        "Reports and marking rubrics use the unit that is given here. JSON, CSV and Python hold a percentage or a "
        "rate per 100 as a share from 0 to 1, ms as seconds, and `pace` for each second. A gap is the time from "
        "one note or chord to the next."
    )
    yield entries(
        (f"`{one.name}`" + f" ({one.unit})" * bool(one.unit), f"{one.label}. {one.meaning}".strip())
        for one in listening.METRICS.values()
    )
    yield "## Findings"
    yield "A finding's `strength` is 1 for a plain case. A score replaces every guess by ear but the ornaments."
    yield entries(
        (f"`{one.name}`", one.meaning or f"{one.one.capitalize()}.") for one in listening.KINDS.values()
    )
    yield "## Habits"
    yield (
        "A grammar names a habit under `advice.habits`. Advice gives its `topic`, and the `cause` in brackets or "
        "else null. Those marked \\* need a score. Some habits also give a finer cause: `ottava` for an octave, "
        "`bar_lines`, `leaps` or `restarts` for pauses, and `repeated_notes` or `pedalled_staccato` for articulation."
    )
    yield _causes(HABITS)
    yield "### In scales"
    yield "A file of patterns names these under `habits`."
    yield _causes(SCALE_HABITS)


def _described(node: dict[str, Any], but: Iterable[str] = ()) -> str:
    keys = {key: inner for key, inner in node["properties"].items() if key not in but}
    return entries((f"`{key}`", inner.get("description", "") + _most(inner)) for key, inner in keys.items())


def _most(node: dict[str, Any]) -> str:
    most = node.get("maxItems") or node.get("maxProperties")
    return f" Up to {most:,}." if most else ""


def _sections(node: dict[str, Any], path: str = "") -> Iterator[tuple[str, str]]:
    for key, section in node["properties"].items():
        if "properties" in section:
            keys = [name for name, inner in section["properties"].items() if "properties" not in inner]
            yield f"**`{path}{key}`**", f"{section['description']} {names(keys)}".strip()
            yield from _sections(section, f"{path}{key}.")


def file_keys() -> Iterator[str]:
    rubric, marking, grammar, patterns = map(json_schema, (RUBRIC, MARKING, GRAMMAR, PATTERNS))
    yield "# The keys of rubrics and grammars"
    yield "## A rubric"
    yield _described(rubric)
    yield "### A row"
    yield _described(rubric["$defs"]["Row"])
    yield "### A rule"
    yield _described(rubric["$defs"]["Rule"])
    yield "## A marking rubric"
    yield "It has a rubric's `version`, `extends`, `description` and `rules`, and these:"
    yield _described(marking, but=rubric["properties"])
    yield "### A measure"
    yield _described(marking["$defs"]["MarkingRow"])
    yield "## A grammar"
    yield (
        "These are its sections and their keys. [`grammars/classical.yaml`](../../grammars/classical.yaml) explains "
        "each key beside its value, and `assess grammar schema` gives an editor the same."
    )
    yield entries(_sections(grammar))
    yield f"A grammar that extends nothing must have {names(grammar['then']['required'])}."
    yield "## A pattern of scales"
    yield _described(patterns["$defs"]["Pattern"])


def _rules_of(module: str) -> str:
    paragraphs = str(ast.get_docstring(ast.parse((ROOT / "assessor" / module).read_bytes()))).split("\n\n")
    assert len(paragraphs) > 1, f"the docstring of {module} no longer says how it reads"
    return paragraphs[-1]


def reading() -> Iterator[str]:
    yield "# How files are read"
    yield f"Folders are searched for {names(SUFFIXES)}."
    yield f"In a folder of takes, these are also heard as sound or video: {names(SOUND_SUFFIXES)}."
    for heading, modules in READING.items():
        yield f"## {heading}"
        yield from map(_rules_of, modules)
    yield "## Marks"
    yield "A mark lasts to its printed end, or else to the next mark that replaces it, or to the end of the piece."
    governed = defaultdict(list)
    for name, kind in MARKS.items():
        governed["Both hands" if kind.scope == "piece" else f"One {kind.scope}"].append(name)
    yield entries((scope, names(kinds)) for scope, kinds in governed.items())
    yield _rules_of("music/touch.py")
    yield "## A sheet's columns"
    yield entries(
        (f"`{name}`", f"also {names(others)}")
        for name, *others in (label_sheets.FILE, label_sheets.LEVEL, tempos.TEMPO)
    )
    yield "## Limits"
    yield "Input past a limit is refused in one line. XML loads no DTD and no external entity."
    sizes = ", ".join(f"{name} {size // limits.MIB} MiB" for name, size in limits.FORMAT_BYTES.items())
    yield entries(
        {
            "A music file": f"{limits.FILE_BYTES // limits.MIB} MiB, also when unzipped, or less by format: {sizes}. "
            f"{limits.XML_TAGS:,} XML tags, {limits.TEXT_LINES:,} lines of kern or {limits.ARCHIVE_MEMBERS:,} "
            "files in a zip.",
            "A piece, with its repeats": f"{limits.NOTES:,} notes or marks, {limits.BARS:,} bars, {limits.PARTS} "
            f"parts and {limits.HOURS} hours, at {limits.SLOWEST_BPM} to {limits.FASTEST_BPM:,} quarter notes a minute.",
            "A rubric or grammar": f"{document.MAX_BYTES:,} bytes, {parsing.MAX_VALUES:,} values nested up to "
            f"{parsing.MAX_DEPTH} deep, and {loading.MAX_ANCESTORS} ancestors.",
            "A sheet": f"{cells.MAX_BYTES:,} bytes, {spreadsheet.MAX_ROWS:,} rows, {label_sheets.MAX_FILES:,} files "
            f"and {level_names.MAX_LEVELS} levels.",
        }.items()
    )


def data_credits() -> Iterator[str]:
    yield "# Data and credit"
    yield (
        "The shipped models were fitted or tested on these data sets, and none of their files is included. Much of "
        "the data is for non-commercial use or states no licence, so check the terms before you use the fitted "
        "models commercially. [`corpora/manifests/`](../../corpora/manifests) has each source's terms, repository "
        "and commit."
    )
    credited = []
    for path in sorted((ROOT / "corpora/manifests").glob("*.yaml")):
        sources = yaml.safe_load(path.read_bytes())["sources"]
        people = dict.fromkeys(source["credit"].removeprefix("Scores: ").rstrip(".") for source in sources)
        credited.append((f"`{path.stem}`", ". ".join(people) + "."))
    yield entries(credited)


PAGES = {
    "commands": commands,
    "functions": functions,
    "descriptors": descriptor_list,
    "listening": listening_tables,
    "keys": file_keys,
    "reading": reading,
    "credits": data_credits,
}


def reference_page(name: str) -> str:
    return "\n\n".join(filter(None, [f"<!-- Written by `{COMMAND}`. -->", *PAGES[name]()])) + "\n"


def main() -> None:
    for name in PAGES:
        (ROOT / f"docs/reference/{name}.md").write_text(reference_page(name), encoding="utf-8")
    for page in (ROOT / name for name in TRANSCRIBED):
        with tempfile.TemporaryDirectory() as folder:
            page.write_text(rerun(page.read_text(encoding="utf-8"), Path(folder)), encoding="utf-8")


if __name__ == "__main__":
    main()
