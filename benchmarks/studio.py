"""The speed of `history` and `studio`, and how often trends are right.

python -m benchmarks.studio ../shared/data [history] [studio] [trends] [--pupils 6 30] [--before COMMAND]

`--before` is an earlier release's `assess`, to be timed on the same folders. Memory needs psutil.
"""

import argparse
import csv
import os
import resource
import shlex
import shutil
import subprocess
import sys
import tempfile
import time
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date, timedelta
from pathlib import Path
from typing import NamedTuple

from assessor.batch.crew import Means
from assessor.library.history import history
from assessor.listening.grammar import load_grammar
from benchmarks.studio_inputs import assemble

_ASSESS = (sys.executable, "-m", "assessor")
_ADDED = "P2_2025-02-24_mozart_sonataF1.mid"  # 4.5 minutes, the latest take of a piece that has another


class Cost(NamedTuple):
    cpu: float
    wall: float
    mib: float  # the most that the command and its workers held together

    def __str__(self) -> str:
        return f"{self.cpu:6.2f} s CPU {self.wall:7.2f} s wall {self.mib:4.0f} MiB"


def cost(command: Sequence[object], cache: Path) -> Cost:
    import psutil  # type: ignore[import-untyped]

    def spent() -> float:
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])

    before, began, most = spent(), time.monotonic(), 0
    settings = os.environ | {"ASSESS_CACHE_DIR": str(cache)}
    with subprocess.Popen(list(map(str, command)), env=settings, stdout=subprocess.DEVNULL) as run:
        while run.poll() is None:
            with suppress(psutil.Error):
                top = psutil.Process(run.pid)
                most = max(most, sum(one.memory_info().rss for one in (top, *top.children(recursive=True))))
            with suppress(subprocess.TimeoutExpired):
                run.wait(0.3)
    if run.returncode:
        raise SystemExit(f"failed: {command}")
    return Cost(spent() - before, time.monotonic() - began, most / 2**20)


def history_speed(data: Path, work: Path, before: Sequence[str]) -> Iterator[str]:
    for label, parts in (("without scores", ["midi"]), ("with scores", ["midi", "scores"])):
        folder, cache = work / label / "takes", work / label / "cache"
        folder.mkdir(parents=True)
        for file in (file for part in parts for file in (data / "rach3_sample" / part).iterdir()):
            shutil.copyfile(file, folder / file.name)
        command = (*_ASSESS, "history", folder)
        if before:
            yield f"history {label}, before       {cost((*before, 'history', folder), cache)}"
        yield f"history {label}, uncached     {cost(command, cache / 'all')}"
        (folder / _ADDED).rename(work / _ADDED)
        cost(command, cache)
        (work / _ADDED).rename(folder / _ADDED)
        yield f"history {label}, a take added {cost(command, cache)}"
        yield f"history {label}, unchanged    {cost(command, cache)}"


def studio_speed(data: Path, work: Path, sizes: Sequence[int]) -> Iterator[str]:
    for pupils in sizes:
        folder, cache = work / f"studio of {pupils}", work / f"cache of {pupils}"
        assemble(data, folder, pupils)
        last = max((folder / "Pupil 1").iterdir(), key=lambda file: file.stem[-10:])
        last.rename(work / last.name)
        command, label = (*_ASSESS, "studio", folder), f"studio, {pupils} pupils, {50 * pupils} takes"
        yield f"{label}, first        {cost(command, cache)}"
        (work / last.name).rename(last)
        yield f"{label}, a take added {cost(command, cache)}"
        yield f"{label}, unchanged    {cost(command, cache)}"


def trends(data: Path, work: Path, most: int) -> Iterator[str]:
    """Real series: novices who learn a phrase should improve, and pianists who repeat an exercise should not move."""
    for name, keys, wanted in (
        ("haptic_retention", ("performer", "piece"), {"phase": "learn"}),
        ("tominaga", ("performer", "piece", "block"), {"block": "1"}),
    ):
        series = defaultdict(list)
        with (data / name / "index.csv").open(encoding="utf-8") as sheet:
            for row in csv.DictReader(sheet):
                if wanted.items() <= row.items():
                    series[tuple(map(row.get, keys))].append(row)
        found, baseline = Counter[str | None](), Counter[str | None]()
        for number, rows in enumerate(list(series.values())[:most]):
            for counts, chosen in ((found, rows), (baseline, [rows[0], rows[-1]])):
                folder = work / f"{name} {number} {len(chosen)}" / "takes"
                folder.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(data / name / rows[0]["score_file"], folder / "score.mid")
                for day, row in enumerate(chosen):
                    when = date(2026, 1, 1) + timedelta(day)
                    shutil.copyfile(data / name / row["file"], folder / f"tune {when}.mid")
                pieces = history(folder, grammar=load_grammar(), means=Means(jobs=1)).pieces
                counts[max(pieces, key=lambda piece: len(piece.takes)).trend if pieces else None] += 1
        yield f"{name}: all takes {dict(found)}; the last against the first {dict(baseline)}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("parts", nargs="*", default=["history", "studio", "trends"])
    parser.add_argument("--pupils", type=int, nargs="+", default=[6, 30])
    parser.add_argument("--series", type=int, default=60, help="the most of each data set")
    parser.add_argument("--before", type=shlex.split, default=[])
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        work = Path(name)
        os.environ["ASSESS_CACHE_DIR"] = str(work / "cache")
        parts = {
            "history": history_speed(args.data, work, args.before),
            "studio": studio_speed(args.data, work, args.pupils),
            "trends": trends(args.data, work, args.series),
        }
        for part in args.parts:
            for line in parts[part]:
                print(line, flush=True)


if __name__ == "__main__":
    main()
