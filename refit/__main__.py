"""Refit everything fitted that ships. Each step is seeded, and one that lacks its data is passed over."""

import argparse
import os
import shutil
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path

from assessor.reports.text import paragraph
from assessor.words import listed
from refit.changes import SHIPPED, changes, snapshot
from refit.steps import STEPS, lacking

TREE = Path(__file__).resolve().parents[1]
_CODE = ("assessor", "benchmarks", "refit", "tests")
# Sums come out alike only when one thread adds them in one order.
_REPEATABLE = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1", "PYTHONHASHSEED": "0"}


def copy_tree(copy: Path) -> None:
    """Enough of the checkout to run `assess` and the benchmarks on other models."""
    for folder in (*_CODE, *SHIPPED):
        shutil.copytree(TREE / folder, copy / folder, ignore=shutil.ignore_patterns("__pycache__"))


def refit(names: Iterable[str], data: Path, tree: Path) -> int:
    """The exit status: 1 if a step fails, which ends the run, or if no step has its data."""
    done, passed_over = [], []
    for name in names:
        if lacks := lacking(data, STEPS[name].needs):
            print(paragraph(f"{name}: not refitted, for lack of {listed(lacks)}"), flush=True)
            passed_over.append(name)
        elif _run(name, data, tree):
            done.append(name)
        else:
            print(f"{name}: failed, so no later step was run", file=sys.stderr)
            return 1
    summary = f"Refitted in {tree}: {listed(done) or 'nothing'}."
    print(f"\n{paragraph(summary + bool(passed_over) * f' Not refitted: {listed(passed_over)}.')}")
    return 0 if done else 1


def _run(name: str, data: Path, tree: Path) -> bool:
    """In a process of its own, since a process reads each model once and would not see an earlier step's."""
    print(f"refitting {name}", file=sys.stderr)
    before, start = snapshot(tree), _cpu_seconds()
    command = [sys.executable, "-m", "refit.steps", name, str(data)]
    environment = os.environ | _REPEATABLE | {"PYTHONPATH": str(tree)}
    failed = subprocess.run(command, cwd=tree, env=environment, stdout=2, check=False).returncode
    found = list(changes(before, snapshot(tree)))
    if found or not failed:
        lacks = lacking(data, STEPS[name].better_with)
        without = f", without {listed(lacks)}" if lacks else ""
        outcome = "changed" if found else "unchanged"
        print(f"{name}: {outcome}, in {_cpu_seconds() - start:.0f} s of CPU{without}")
        print("".join(f"  {line}\n" for line in found), end="", flush=True)
    return not failed


def _cpu_seconds() -> float:
    """Of the steps that have ended."""
    times = os.times()
    return times.children_user + times.children_system


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m refit", description=__doc__)
    parser.add_argument("data", type=Path, help="the data folder, as `python -m refit.data` builds it")
    parser.add_argument(
        "--only", nargs="+", choices=STEPS, default=STEPS, metavar="NAME", help=f"of: {', '.join(STEPS)}"
    )
    parser.add_argument(
        "--copy", type=Path, metavar="DIR", help="leave this checkout alone, and refit a copy in a new folder"
    )
    args = parser.parse_args(arguments)
    if not args.data.is_dir():
        parser.error(f"{args.data}: no such folder")
    tree = args.copy.resolve() if args.copy else TREE
    if args.copy:
        if tree.exists() or tree.is_relative_to(TREE):
            parser.error(f"{args.copy}: name a folder that does not exist yet, outside this checkout")
        copy_tree(tree)
    return refit([name for name in STEPS if name in args.only], args.data.resolve(), tree)


if __name__ == "__main__":
    sys.exit(main())
