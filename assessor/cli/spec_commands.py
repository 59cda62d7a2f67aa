"""The subcommands that rubrics and grammars share: list, show, new, check and schema."""

import argparse
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from assessor.cli.options import add_force, add_format
from assessor.reports.specs import builtins_report, check_report, settings_csv
from assessor.reports.text import json_text, paragraph
from assessor.specs.builtin import builtin_names
from assessor.specs.lineage import file_kind, lineage, upgrade_of
from assessor.specs.loading import Kind, find, load, parent_name, problems_of
from assessor.specs.saving import save
from assessor.specs.schema import json_schema
from assessor.specs.writing import resolved, starter_text

Action = Callable[[argparse.Namespace], int]


@dataclass(frozen=True)
class SpecFormat:
    """A YAML format, and how its files are written."""

    kind: Kind[Any]
    default: str  # a built-in name
    text: Callable[[Any], str]  # of a loaded model
    starter: Callable[[Kind[Any], str, Path], str] = starter_text  # from what it extends, as named and found
    summary: Callable[[Any], str] = lambda spec: ""  # what a sound file comes to, in a line


@dataclass(frozen=True)
class SpecCommands:
    """The commands of some formats that go by one name. The first is the usual one."""

    formats: Sequence[SpecFormat]

    def format_of(self, name_or_path: str) -> SpecFormat:
        """The one in which most of what the file extends is found, and whose entries it has."""

        def fit(form: SpecFormat) -> tuple[int, bool]:
            chain = lineage(form.kind, name_or_path)
            return len(chain), bool(chain) and file_kind(form.kind).holds(chain[-1])

        return max(self.formats, key=fit)

    def mount(self, parser: argparse.ArgumentParser) -> "Subcommands":
        """Add the shared subcommands. The result takes more."""
        commands, name, default = Subcommands(parser), self.formats[0].kind.name, self.formats[0].default
        add_format(commands.add("list", f"the built-in {name}s", self.list_builtins))

        show = commands.add("show", f"a {name} in full, with all that it inherits", self.show)
        show.add_argument(
            "name", nargs="?", default=default, metavar="NAME_OR_PATH", help="default: %(default)s"
        )
        add_format(show)

        new = commands.add("new", "write a commented starter", self.new)
        target = new.add_mutually_exclusive_group()
        target.add_argument("file", nargs="?", type=Path, metavar="FILE", help="default: print it")
        target.add_argument("--output", "-o", type=Path, metavar="FILE", help="the same as FILE")
        new.add_argument("--extends", default=default, metavar="NAME_OR_PATH", help="default: %(default)s")
        add_force(new)

        check = commands.add("check", "every problem of a file, with its line", self.check)
        check.add_argument("names", nargs="+", metavar="FILE")
        add_format(check)

        schema = commands.add("schema", "JSON Schema, for completion and checks in an editor", self.schema)
        schema.set_defaults(like=default)
        return commands

    def list_builtins(self, args: argparse.Namespace) -> int:
        builtins = [
            (name, name == self.formats[0].default, load(form.kind, name).description, form.kind.name)
            for form in self.formats
            for name in builtin_names(form.kind.folder)
        ]
        print(builtins_report(builtins, args.format))
        return 0

    def show(self, args: argparse.Namespace) -> int:
        form = self.format_of(args.name)
        spec = load(form.kind, args.name)
        if args.format == "table":
            print(form.text(spec), end="")
        else:
            entries = resolved(form.kind, spec)
            print(json_text(entries) if args.format == "json" else settings_csv(entries))
        return 0

    def new(self, args: argparse.Namespace) -> int:
        output: Path | None = args.file or args.output
        form = self.format_of(args.extends)
        load(form.kind, args.extends)
        source = find(form.kind, args.extends)
        parent = parent_name(form.kind, args.extends, folder=output.parent if output else Path())
        text = form.starter(form.kind, parent, source)
        if output is None:
            print(text, end="")
            return 0
        save(output, text, file_kind(form.kind), overwrite=args.force, inputs=lineage(form.kind, source))
        print(paragraph(f"Wrote {output}, which extends {parent}. After editing it, run:"))
        print(paragraph(f"assess {self.formats[0].kind.name} check {output}", indent="  "))
        return 0

    def check(self, args: argparse.Namespace) -> int:
        forms = {name: self.format_of(name) for name in args.names}
        checked = {name: problems_of(form.kind, name) for name, form in forms.items()}
        sound = {name: _summary(form, name) for name, form in forms.items() if not checked[name]}
        print(check_report(checked, sound, args.format))
        return 1 if any(checked.values()) else 0

    def schema(self, args: argparse.Namespace) -> int:
        print(json_text(json_schema(self.format_of(args.like).kind)))
        return 0


def _summary(form: SpecFormat, name: str) -> str:
    summary = form.summary(load(form.kind, name))
    if upgrade := upgrade_of(form.kind, name):
        summary += f". It keeps the numbers of {upgrade[0]}. To see what {upgrade[1]} would change, run: "
        summary += f"assess rubric diff {name} --upgrade"
    return summary


class Subcommands:
    """The subcommands of one command. `run` calls the one that was chosen."""

    def __init__(self, parser: argparse.ArgumentParser) -> None:
        self.choices = parser.add_subparsers(metavar="SUBCOMMAND", required=True)
        self.parsers: dict[str, argparse.ArgumentParser] = {}

    def add(self, name: str, summary: str, action: Action) -> argparse.ArgumentParser:
        parser = self.choices.add_parser(
            name, help=summary, description=summary[0].upper() + summary[1:] + "."
        )
        parser.set_defaults(action=action)
        self.parsers[name] = parser
        return parser


def run(args: argparse.Namespace) -> int:
    action: Action = args.action
    return action(args)
