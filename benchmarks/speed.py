"""Times whole processes beside a bare music21 parse, and prints the table of docs/speed.md.

python -m benchmarks.speed ../shared/data [--only movement folder ...] [--cpu]

Needs Linux, for pinning to one core, and psutil, which the cluster extra brings.
"""

import argparse
import compileall
import os
import platform
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

import psutil

import assessor
from benchmarks import speed_inputs

ASSESS = (sys.executable, "-m", "assessor")
# Without forceSource, music21 would read its own pickle of an earlier parse.
PARSE = "import sys, music21\nfor path in sys.argv[1:]: music21.converter.parse(path, forceSource=True)"
HEADERS = ("Work", "Time", "Peak memory", "Compared with", "Result", "Target")
Row = tuple[str, ...]


class Timing(NamedTuple):
    seconds: float
    mebibytes: float  # of the process and its workers together


class Bench:
    def __init__(self, data: Path, scratch: Path, *, cpu: bool) -> None:
        self.data, self.scratch, self.cpu = data, scratch, cpu
        self._caches = count()

    def new_cache(self) -> Path:
        return self.scratch / f"cache {next(self._caches)}"

    def assess(self, *arguments: object, cores: int = 2, runs: int = 3, cache: Path | None = None) -> Timing:
        """The best of some runs, each with an empty cache unless one is given."""
        return min(self.time([*ASSESS, *arguments], cores, cache) for _ in range(runs))

    def python(self, program: str, *arguments: object, runs: int = 3) -> Timing:
        return min(self.time([sys.executable, "-c", program, *arguments], 1, None) for _ in range(runs))

    def time(self, command: list[object], cores: int, cache: Path | None) -> Timing:
        allowed = os.sched_getaffinity(0)
        settings = os.environ | {"ASSESS_CACHE_DIR": str(cache or self.new_cache()), "PYTHONUNBUFFERED": ""}
        with tempfile.TemporaryFile("w+") as errors:
            os.sched_setaffinity(0, sorted(allowed)[:cores])
            began = time.perf_counter()
            process = subprocess.Popen(
                list(map(str, command)), stdout=subprocess.DEVNULL, stderr=errors, env=settings
            )
            os.sched_setaffinity(0, allowed)
            sizes, ended = [0], threading.Event()
            threading.Thread(target=_watch_memory, args=(process.pid, sizes, ended)).start()
            _, process.returncode, usage = os.wait4(process.pid, 0)
            seconds = usage.ru_utime + usage.ru_stime if self.cpu else time.perf_counter() - began
            ended.set()
            if process.returncode:
                errors.seek(0)
                raise ChildProcessError(
                    f"{' '.join(map(str, command[1:6]))} failed:\n{errors.read()[-2000:]}"
                )
        return Timing(seconds, max(usage.ru_maxrss / 1024, max(sizes) / 2**20))

    def shelf(self, name: str, files: list[Path]) -> Path:
        (folder := self.scratch / name).mkdir()
        for file in files:
            shutil.copy(file, folder / f"{file.parent.name} {file.name}")
        return folder

    def build(self, function: Callable[..., None], *arguments: object) -> None:
        """In another process, because a child's peak memory starts at its parent's."""
        with ProcessPoolExecutor(1) as pool:
            pool.submit(function, *arguments).result()


def _watch_memory(pid: int, sizes: list[int], ended: threading.Event) -> None:
    while not ended.wait(0.5):
        with suppress(psutil.Error):
            process = psutil.Process(pid)
            sizes.append(sum(one.memory_info().rss for one in (process, *process.children(recursive=True))))


def row(
    work: str,
    ours: Timing,
    other: tuple[str, Timing] | None = None,
    target: str = "",
    *,
    growth: bool = False,
) -> Row:
    compared = result = ""
    if other:
        ratio = other[1].seconds / ours.seconds
        compared = f"{other[0]}: {other[1].seconds:.2f} s"
        result = f"{1 / ratio:.1f}x the time" if growth else f"{ratio:.2f}x as fast"
    return work, f"{ours.seconds:.2f} s", f"{ours.mebibytes:.0f} MiB", compared, result, target


def movement(bench: Bench) -> Iterator[Row]:
    for name, file in (
        ("Mozart K. 332/1", "Mozart_Piano_Sonatas_12_1"),
        ("Beethoven op. 53/1", "Beethoven_Piano_Sonatas_21_1_no_repeat"),
    ):
        score = bench.data / "asap" / file / "score.mxl"
        parse = ("parse", bench.python(PARSE, score, runs=2))
        yield row(f"`grade` {name}, MusicXML, uncached", bench.assess("grade", score), parse, "3x, 100 MiB")


def folder(bench: Bench) -> Iterator[Row]:
    pieces = sorted((bench.data / "asap").glob("*/score.mxl"))[::6]
    shelf = bench.shelf(
        "sample", [score.with_suffix(suffix) for score in pieces for suffix in (".mxl", ".mid")]
    )
    parse = ("parse", bench.python(PARSE, *shelf.iterdir(), runs=1))
    work = f"`grade` {2 * len(pieces)} files, MusicXML and MIDI, uncached, one core"
    yield row(work, bench.assess("grade", shelf, cores=1, runs=2), parse, "25x")


def cores(bench: Bench) -> Iterator[Row]:
    shelf, cache = bench.data / "asap", bench.new_cache()
    files = [file for file in shelf.rglob("*") if file.suffix in (".mxl", ".mid")]
    one = bench.assess("grade", shelf, cores=1, runs=1)
    two = bench.assess("grade", shelf, runs=1, cache=cache)
    target = "1.7x, which CPU time cannot show" if bench.cpu else "1.7x"
    yield row(f"`grade` {len(files)} files, uncached, two cores", two, ("one core", one), target)
    yield row("The same folder again", bench.assess("grade", shelf, cache=cache), ("first run", two), "10x")
    after = bench.data / "asap/Mozart_Piano_Sonatas_12_1/score.mxl"
    yield row(
        "`suggest` from that folder, cached", bench.assess("suggest", shelf, "--after", after, cache=cache)
    )


def progress(bench: Bench) -> Iterator[Row]:
    old, new, score = _lesson(bench)
    parse = ("parse of one take", bench.python(PARSE, old, runs=2))
    yield row("`progress`, two five-minute takes", bench.assess("progress", old, new), parse, "1x")
    yield row("The same with `--score`", bench.assess("progress", old, new, "--score", score), parse, "1x")


def library(bench: Bench) -> Iterator[Row]:
    small, timings = sorted((bench.data / "mikrokosmos").glob("*.mxl")), []
    for files in (1_000, 10_000):
        bench.build(speed_inputs.distinct_copies, small, files, bench.scratch / f"{files} files")
        timings.append(bench.assess("grade", bench.scratch / f"{files} files", runs=1))
    work = "`grade` 10,000 short pieces, uncached"
    yield row(work, timings[1], ("1,000", timings[0]), "about 10x, 500 MiB", growth=True)


def formats(bench: Bench) -> Iterator[Row]:
    shelf, cache = bench.scratch / "linked", bench.new_cache()
    scores = sorted((bench.data / "asap").glob("*/score.mxl"))[::4]
    bench.build(speed_inputs.linked_copies, scores, 10_000, shelf)
    bench.assess("grade", *scores, runs=1, cache=cache)
    for options in (
        ["--format", "table"],
        ["--format", "json"],
        ["--format", "csv"],
        ["--html", bench.scratch / "shelf.html"],
    ):
        timing = bench.assess("grade", shelf, *options, runs=1, cache=cache)
        yield row(
            f"`grade` 10,000 concert pieces, cached, `{' '.join(option for option in options if isinstance(option, str))}`",
            timing,
            target="500 MiB",
        )


def long_piece(bench: Bench) -> Iterator[Row]:
    for notes in (5_000, 50_000):
        scores = sorted((bench.data / "batik/scores").glob("*.mxl"))
        bench.build(speed_inputs.long_piece, scores, notes, bench.scratch / str(notes))
    for name, suffix in (("MusicXML", "musicxml"), ("MIDI", "mid")):
        short, long = (
            bench.assess("grade", bench.scratch / f"{notes}.{suffix}", runs=2) for notes in (5_000, 50_000)
        )
        yield row(f"`grade` 50,000 notes, {name}", long, ("5,000", short), "about 10x, 500 MiB", growth=True)


def long_take(bench: Bench) -> Iterator[Row]:
    takes, score = bench.data / "rach3_sample/midi", bench.data / "rach3_sample/scores/rach3_first.mxl"
    long, short, other = (
        takes / f"P1_{day}_rach3_first.mid" for day in ("2020-10-01", "2021-06-15", "2024-08-15")
    )
    for work, arguments in (
        ("`grade` a 47-minute take", ["grade"]),
        ("`review` it", ["review"]),
        ("`review` it with `--score`", ["review", "--score", score]),
        ("`progress` to it with `--score`", ["progress", "--score", score, other]),
    ):
        usual = ("a 4-minute take", bench.assess(*arguments, short, runs=1))
        yield row(work, bench.assess(*arguments, long, runs=1), usual, "about 11x, 500 MiB", growth=True)


def commands(bench: Bench) -> Iterator[Row]:
    old, new, score = _lesson(bench)
    cache = bench.new_cache()
    for work, arguments in {
        "`--help`": ["--help"],
        "`notes` of a sonata movement": ["notes", score],
        "`grade` it from MIDI": ["grade", score.with_suffix(".mid")],
        "`review` a five-minute take": ["review", old],
        "`review` it with `--score`": ["review", old, "--score", score],
        "`rubric show henle`": ["rubric", "show", "henle"],
        "`rubric check henle`": ["rubric", "check", "henle"],
        "`grammar check classical`": ["grammar", "check", "classical"],
        "`examples`": ["examples", bench.scratch / "examples"],
        "`completion bash`": ["completion", "bash"],
    }.items():
        yield row(work, bench.assess(*arguments, runs=1 if arguments[0] == "examples" else 3))
    labels = bench.data / "mikrokosmos/index.csv"
    fitted = ["rubric", "fit", labels, "--output", bench.scratch / "fitted.yaml"]
    yield row("`rubric fit` to 147 pieces, uncached", bench.assess(*fitted, runs=1, cache=cache))
    yield row("`analyze` them, cached", bench.assess("analyze", labels, runs=1, cache=cache))
    for call, files in (("grade", [score]), ("review", [old]), ("progress", [old, new])):
        program = f"import sys, assessor; assessor.{call}(*sys.argv[1:])"
        yield row(f"`assessor.{call}()` in a new Python", bench.python(program, *files))


def _lesson(bench: Bench) -> tuple[Path, Path, Path]:
    piece = bench.data / "asap/Mozart_Piano_Sonatas_12_3"
    return piece / "WuuE04M.mid", piece / "MunA05M.mid", piece / "score.mxl"


GROUPS = {
    group.__name__.replace("_", "-"): group
    for group in (movement, folder, cores, progress, library, formats, long_piece, long_take, commands)
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path, help="the folder with asap, batik, mikrokosmos and rach3_sample")
    parser.add_argument("--only", nargs="+", choices=GROUPS, default=list(GROUPS))
    parser.add_argument("--cpu", action="store_true", help="report CPU time, for a busy machine")
    args = parser.parse_args()
    compileall.compile_dir(Path(assessor.__file__).parent, quiet=1)  # as pip does, and has done for music21
    machine = f"{platform.system()} on {platform.machine()}, {len(os.sched_getaffinity(0))} cores"
    print(f"{machine}, Python {platform.python_version()}. {'CPU' if args.cpu else 'Wall-clock'} time.\n")
    print(_line(HEADERS), _line(("---",) * len(HEADERS)), sep="\n")
    failures = []
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(args.data, Path(scratch), cpu=args.cpu)
        for name in args.only:
            try:
                for cells in GROUPS[name](bench):
                    print(_line(cells), flush=True)
            except ChildProcessError as error:
                failures.append(str(error))
    if failures:
        sys.exit("\n".join(failures))


def _line(cells: Row) -> str:
    return f"| {' | '.join(cells)} |"


if __name__ == "__main__":
    main()
