"""Build the data folder that `python -m refit` reads from checkouts of the sources in corpora/manifests/.

Without DATA, print the commands that clone them. Nothing is downloaded, and a set that is already there is kept.
Some easy pieces need LilyPond, which runs whatever code their sources hold.
"""

import argparse
import shlex
import shutil
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile

from assessor.errors import InputError, cause_of
from assessor.music.reading import read
from assessor.reports.text import csv_text, paragraph
from assessor.words import counted
from refit.manifests import Manifest, Source, manifests
from refit.steps import STEPS, lacking

_CONTAINER = '<container><rootfiles><rootfile full-path="score.xml"/></rootfiles></container>'


def needed() -> dict[str, Manifest]:
    names = {need.split("/")[0] for step in STEPS.values() for need in (*step.needs, *step.better_with)}
    return {name: manifest for name, manifest in manifests().items() if name in names}


def clone_commands(checkouts: Path) -> Iterator[str]:
    commits = {one.repository: one.commit for manifest in needed().values() for one in manifest.usable}
    for repository, commit in commits.items():
        folder = shlex.quote(str(checkouts / repository))
        yield f"git clone https://github.com/{repository} {folder} && git -C {folder} checkout {commit}"


def build(name: str, manifest: Manifest, checkouts: Path, data: Path) -> list[str]:
    """Make one set, whole or not at all. Its outcome comes first in the result, and then each shortfall."""
    if (data / name).exists():
        return [f"{name}: already there, and kept. Remove its folder to build it again."]
    columns = manifest.layout["index.csv"]
    rows: list[dict[str, str]] = []
    shortfalls: list[str] = []
    with TemporaryDirectory(dir=data, prefix=".partial-") as scratch:
        folder = Path(scratch, name)
        for source in manifest.usable:
            taken, troubles = _take(source, checkouts / source.repository, folder)
            rows += taken
            shortfalls += [f"{source.repository}: {trouble}" for trouble in troubles]
        if any(len(source.files) > 2 for source in manifest.usable) and rows:  # more than `from` and `to`
            cells = ([row.get(column, "") for column in columns] for row in rows)
            (folder / "index.csv").write_text(csv_text(columns, cells) + "\n", encoding="utf-8")
        if rows:
            folder.rename(data / name)
    outcome = counted(len(rows), "file") if rows else "not built"
    return [f"{name}: {outcome}. {manifest.gaps}", *shortfalls]


def _take(source: Source, checkout: Path, folder: Path) -> tuple[list[dict[str, str]], list[str]]:
    """A row for each of a source's files that is now in the set, and what went wrong."""
    if not checkout.is_dir():
        return [], ["not cloned"]
    troubles = [] if _is_at(checkout, source.commit) else [f"not known to be at commit {source.commit}"]
    rows, causes = [], Counter[str]()
    for path, place, cells in source.found(checkout):
        try:
            _place(path, folder / place)
        except InputError as error:
            causes[error.cause] += 1
        else:
            rows.append({"file": place, "files": place, **cells})
    if not rows and not causes:
        troubles.append(f"no file matches {source.files['from']}")
    return rows, troubles + [f"{counted(count, 'file')} left out: {cause}" for cause, count in causes.items()]


def _is_at(checkout: Path, commit: str) -> bool:
    head = checkout / ".git" / "HEAD"  # after `git checkout COMMIT`, it holds that commit's name
    return head.is_file() and head.read_text(encoding="utf-8").startswith(commit)


def _place(path: Path, target: Path) -> None:
    """Copy or convert a file. One that `assess` cannot read would stop the refit, so it is not kept."""
    if target.exists():
        raise InputError(path, "another file has the same place in the set")
    target.parent.mkdir(parents=True, exist_ok=True)
    if path.suffix == target.suffix:
        shutil.copyfile(path, target)
    else:
        {".musicxml": _zip, ".ly": _engrave}[path.suffix](path, target)
    try:
        read(target)
    except InputError:
        target.unlink()
        raise


def _zip(path: Path, target: Path) -> None:
    with ZipFile(target, "x", ZIP_DEFLATED) as archive:
        archive.writestr("META-INF/container.xml", _CONTAINER)
        archive.write(path, "score.xml")


def _engrave(path: Path, target: Path) -> None:
    """LilyPond's MIDI, which has a track for each staff."""
    if not shutil.which("lilypond"):
        raise InputError(path, "LilyPond is not installed")
    with TemporaryDirectory() as scratch:
        command = ["lilypond", "-dno-print-pages", "-I", str(path.parent), "-o", scratch, str(path)]
        subprocess.run(command, capture_output=True, check=False)
        made = sorted(Path(scratch).glob("*.mid*"))
        if not made:
            raise InputError(path, "LilyPond made no MIDI of it")
        shutil.move(made[0], target)


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m refit.data", description=__doc__)
    parser.add_argument("checkouts", type=Path, help="the folder that holds each source as OWNER/NAME")
    parser.add_argument("data", type=Path, nargs="?", help="the folder to build")
    args = parser.parse_args(arguments)
    if not args.data:
        print(*clone_commands(args.checkouts), sep="\n")
        return 0
    if not args.checkouts.is_dir():
        parser.error(f"{args.checkouts}: no such folder; leave out DATA for the commands that fill it")
    try:
        args.data.mkdir(parents=True, exist_ok=True)
        for name, manifest in needed().items():
            outcome, *shortfalls = build(name, manifest, args.checkouts.resolve(), args.data)
            print(outcome, *(f"  {line}" for line in shortfalls), sep="\n", flush=True)
    except OSError as error:
        parser.exit(1, f"{cause_of(error)}\n")
    ready = [name for name, step in STEPS.items() if not lacking(args.data, step.needs)]
    rest = [name for name in STEPS if name not in ready]
    print(paragraph(f"This can refit: {', '.join(ready)}. It cannot refit: {', '.join(rest) or 'none'}."))
    return 0


if __name__ == "__main__":
    sys.exit(main())
