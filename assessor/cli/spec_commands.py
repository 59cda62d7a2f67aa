"""The subcommands that rubrics and grammars share: list, show, new, check and schema."""

import argparse
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from assessor.cli.options import add_force, add_format
from assessor.reports.specs import builtins_report, check_report, settings_csv
from assessor.reports.text import json_text, paragraph
from assessor.specs.builtin import builtin_names
from assessor.specs.lineage import file_kind, lineage
from assessor.specs.loading import Kind, find, load, parent_name, problems_of
from assessor.specs.saving import save
from assessor.specs.schema import json_schema
from assessor.specs.writing import resolved, starter_text

Action = Callable[[argparse.Namespace], int]


@dataclass(frozen=True)
class SpecCommands:
    """A YAML format, and how its files are written."""

    kind: Kind[Any]
    default: str  # a built-in name
    text: Callable[[Any], str]  # of a loaded model
    starter: Callable[[Kind[Any], str, Path], str] = starter_text  # from what it extends, as named and found
    summary: Callable[[Any], str] = lambda spec: ""  # what a sound file comes to, in a line

    def mount(self, parser: argparse.ArgumentParser) -> "Subcommands":
        """Add the shared subcommands. The result takes more."""
        commands, name = Subcommands(parser), self.kind.name
        add_format(commands.add("list", f"the built-in {name}s", self.list_builtins))

        show = commands.add("show", f"a {name} in full, with all that it inherits", self.show)
        show.add_argument(
            "name", nargs="?", default=self.default, metavar="NAME_OR_PATH", help="default: %(default)s"
        )
        add_format(show)

        new = commands.add("new", "write a commented starter", self.new)
        target = new.add_mutually_exclusive_group()
        target.add_argument("file", nargs="?", type=Path, metavar="FILE", help="default: print it")
        target.add_argument("--output", "-o", type=Path, metavar="FILE", help="the same as FILE")
        new.add_argument(
            "--extends", default=self.default, metavar="NAME_OR_PATH", help="default: %(default)s"
        )
        add_force(new)

        check = commands.add("check", "every problem of a file, with its line", self.check)
        check.add_argument("names", nargs="+", metavar="FILE")
        add_format(check)

        commands.add("schema", "JSON Schema, for completion and checks in an editor", self.schema)
        return commands

    def list_builtins(self, args: argparse.Namespace) -> int:
        specs = {name: load(self.kind, name) for name in builtin_names(self.kind.folder)}
        print(builtins_report(specs, self.default, args.format))
        return 0

    def show(self, args: argparse.Namespace) -> int:
        spec = load(self.kind, args.name)
        if args.format == "table":
            print(self.text(spec), end="")
        else:
            entries = resolved(self.kind, spec)
            print(json_text(entries) if args.format == "json" else settings_csv(entries))
        return 0

    def new(self, args: argparse.Namespace) -> int:
        output: Path | None = args.file or args.output
        load(self.kind, args.extends)
        source = find(self.kind, args.extends)
        parent = parent_name(self.kind, args.extends, folder=output.parent if output else Path())
        text = self.starter(self.kind, parent, source)
        if output is None:
            print(text, end="")
            return 0
        save(output, text, file_kind(self.kind), overwrite=args.force, inputs=lineage(self.kind, source))
        print(paragraph(f"Wrote {output}, which extends {parent}. After editing it, run:"))
        print(paragraph(f"assess {self.kind.name} check {output}", indent="  "))
        return 0

    def check(self, args: argparse.Namespace) -> int:
        checked = {name: problems_of(self.kind, name) for name in args.names}
        sound = {name: self.summary(load(self.kind, name)) for name in checked if not checked[name]}
        print(check_report(checked, sound, args.format))
        return 1 if any(checked.values()) else 0

    def schema(self, args: argparse.Namespace) -> int:
        print(json_text(json_schema(self.kind)))
        return 0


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
