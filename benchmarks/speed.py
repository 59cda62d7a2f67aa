"""Times whole processes beside a bare music21 parse, and prints the table of docs/speed.md.

python -m benchmarks.speed DATA [--only movement folder ...] [--cpu] [--against CHECKOUT]

Every run has an empty cache of measurements, unless its row says otherwise. Sound, the keyboard and the UI's later
screens have benchmarks of their own. Needs Linux, for pinning to one core, and the train extra.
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
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

import psutil

import assessor
from assessor.specs import compiled
from benchmarks import speed_inputs

ASSESS = (sys.executable, "-P", "-m", "assessor")
# Without forceSource, music21 would read its own pickle of an earlier parse.
PARSE = "import sys, music21\nfor path in sys.argv[1:]: music21.converter.parse(path, forceSource=True)"
SUFFIXES = (".krn", ".mxl", ".mid")
CALL = "import sys, assessor; {}"
HEADERS = ("Work", "Time", "Peak memory", "Compared with")
MOVEMENTS = {  # from the shortest sonata movement in the data to one of the longest
    "Beethoven op. 14 no. 1/2": "Beethoven_Piano_Sonatas_9_2_no_trio",
    "Haydn Hob. XVI:32/1": "Haydn_Keyboard_Sonatas_32_1",
    "Mozart K. 332/1": "Mozart_Piano_Sonatas_12_1",
    "Beethoven op. 10 no. 3/1": "Beethoven_Piano_Sonatas_7_1",
    "Beethoven op. 53/1": "Beethoven_Piano_Sonatas_21_1_no_repeat",
}
Row = tuple[str, ...]


class Timing(NamedTuple):
    seconds: float
    mebibytes: float  # of the process and its workers together


Beside = tuple[str, Timing] | None


class Bench:
    def __init__(self, data: Path, scratch: Path, *, cpu: bool, against: Path | None) -> None:
        self.data, self.scratch, self.cpu, self.against = data, scratch, cpu, against
        self._caches = count()

    def new_cache(self) -> Path:
        return self.scratch / f"cache {next(self._caches)}"

    def assess(self, *arguments: object, cores: int = 2, runs: int = 3, cache: Path | None = None) -> Timing:
        """The best of some runs, each with an empty cache unless one is given."""
        return min(self.time([*ASSESS, *arguments], cores, cache) for _ in range(runs))

    def first_start(self, *arguments: object) -> Timing:
        """As after an install, before any built-in file has been kept."""

        def once() -> Timing:
            for kept in (*compiled.FOLDER.glob("*.json"), *compiled.FOLDER.glob("template.*")):
                kept.unlink()
            return self.assess(*arguments, runs=1)

        return min(once(), once())

    def earlier(self, *arguments: object, runs: int = 3, warming: list[object] | None = None) -> Beside:
        """The same command in the checkout that `--against` names, after another that fills its cache."""
        if self.against is None:
            return None
        cache = self.new_cache() if warming else None
        if warming:
            self.time([*ASSESS, *warming], 2, cache, self.against)
        return self.against.name, min(
            self.time([*ASSESS, *arguments], 2, cache, self.against) for _ in range(runs)
        )

    def python(self, program: str, *arguments: object, runs: int = 1) -> Timing:
        return min(self.time([sys.executable, "-P", "-c", program, *arguments], 1, None) for _ in range(runs))

    def time(
        self, command: list[object], cores: int, cache: Path | None, checkout: Path | None = None
    ) -> Timing:
        allowed = os.sched_getaffinity(0)
        settings = os.environ | {
            "ASSESS_CACHE_DIR": str(cache or self.new_cache()),
            "PYTHONPATH": str(checkout or Path(assessor.__file__).parents[1]),
            "PYTHONUNBUFFERED": "",
        }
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
                    f"{' '.join(map(str, command[1:7]))} failed:\n{errors.read()[-2000:]}"
                )
        return Timing(seconds, max(usage.ru_maxrss / 1024, max(sizes) / 2**20))

    def shelf(self, name: str, files: list[Path]) -> Path:
        (folder := self.scratch / name).mkdir()
        for file in files:
            shutil.copy(file, folder / f"{file.parent.name} {file.name}")
        return folder


def elsewhere(function: Callable[..., Any], *arguments: object) -> Any:
    """A call in another process, because a child's peak memory starts at its parent's."""
    with ProcessPoolExecutor(1) as pool:
        return pool.submit(function, *arguments).result()


def _watch_memory(pid: int, sizes: list[int], ended: threading.Event) -> None:
    while not ended.wait(0.5):
        with suppress(psutil.Error):
            process = psutil.Process(pid)
            sizes.append(sum(one.memory_info().rss for one in (process, *process.children(recursive=True))))


def row(work: str, ours: Timing, other: Beside = None, *, growth: bool = False) -> Row:
    compared = ""
    if other:
        ratio = other[1].seconds / ours.seconds
        times = f"{1 / ratio:.1f} times as long" if growth else f"{ratio:.1f} times as fast"
        compared = f"{times} as {other[0]} ({other[1].seconds:.2f} s)"
    return work, f"{ours.seconds:.2f} s", f"{ours.mebibytes:.0f} MiB", compared


def in_turns(*works: Callable[[], Timing], runs: int = 3) -> list[Timing]:
    """The best time of each. They take turns, so that a slow spell of the machine falls on them all."""
    return [min(timings) for timings in zip(*([work() for work in works] for _ in range(runs)), strict=True)]


def movement(bench: Bench) -> Iterator[Row]:
    for name, piece in MOVEMENTS.items():
        score = bench.data / "asap" / piece / "score.mxl"
        ours, parse = in_turns(partial(bench.assess, "grade", score), partial(bench.python, PARSE, score))
        yield row(f"`grade` {name}, MusicXML", ours, ("the parse", parse))
    yield row(
        "The same, first start after an install", bench.first_start("grade", score), ("the parse", parse)
    )
    called = bench.python(CALL.format("assessor.grade(sys.argv[1])"), score, runs=3)
    yield row("The same by `assessor.grade()` in a new Python", called, ("the parse", parse))
    yield row(
        "Python importing numpy and lxml, and nothing else", bench.python("import numpy, lxml.etree", runs=3)
    )


def folder(bench: Bench) -> Iterator[Row]:
    pieces = sorted((bench.data / "asap").glob("*/score.mxl"))[::6]
    shelf = bench.shelf(
        "sample", [score.with_suffix(suffix) for score in pieces for suffix in (".mxl", ".mid")]
    )
    parse = ("the parse", bench.python(PARSE, *shelf.iterdir()))
    work = f"`grade` {2 * len(pieces)} concert pieces, MusicXML and MIDI, one core"
    yield row(work, bench.assess("grade", shelf, cores=1), parse)
    as_json = bench.assess("grade", shelf, "--format", "json", cores=1, runs=2)
    yield row("The same as JSON, which measures everything", as_json, parse)
    called = bench.python(CALL.format("list(assessor.grade_folder(sys.argv[1]))"), shelf, runs=2)
    yield row("The same by `assessor.grade_folder()`, which does too", called, parse)
    opened = bench.time([sys.executable, "-P", "-m", "benchmarks.speed_ui", shelf], 1, None)
    yield row("The same in the UI, which does too", opened, parse)
    graded = sorted(file for file in (bench.data / "graded").rglob("*") if file.suffix in SUFFIXES)[::20]
    shelf = bench.shelf("all levels", graded)
    parse = ("the parse", bench.python(PARSE, *shelf.iterdir()))
    work = f"`grade` {len(graded)} pieces of all levels, kern, MusicXML and MIDI, one core"
    yield row(work, bench.assess("grade", shelf, cores=1), parse)


def cores(bench: Bench) -> Iterator[Row]:
    shelf, cache = bench.data / "asap", bench.new_cache()
    files = [file for file in shelf.rglob("*") if file.suffix in SUFFIXES]
    one = bench.assess("grade", shelf, cores=1, runs=1)
    two = bench.assess("grade", shelf, runs=1, cache=cache)
    yield row(f"`grade` {len(files)} files, two cores", two, ("one core", one))
    yield row("The same folder again", bench.assess("grade", shelf, cache=cache), ("the first run", two))


def progress(bench: Bench) -> Iterator[Row]:
    old, new, score = _lesson(bench)
    with_score = ("progress", old, new, "--score", score)
    ours, one = in_turns(partial(bench.assess, *with_score, runs=2), partial(bench.python, PARSE, old))
    parse = ("the parse of one", one)
    yield row("`progress --score`, two five-minute takes", ours, parse)
    yield row("The same, first start after an install", bench.first_start(*with_score), parse)
    program = CALL.format("assessor.progress(*sys.argv[1:3], score=sys.argv[3])")
    called = bench.python(program, old, new, score, runs=3)
    yield row("The same by `assessor.progress()` in a new Python", called, parse)
    yield row("`progress` without the score", bench.assess("progress", old, new), parse)
    review = ("review", old, "--score", score)
    yield row("`review --score`, one of them", bench.assess(*review, runs=5), bench.earlier(*review, runs=5))


def cached(bench: Bench) -> Iterator[Row]:
    shelf, cache = bench.scratch / "linked", bench.new_cache()
    scores = sorted((bench.data / "asap").glob("*/score.mxl"))[::4]
    elsewhere(speed_inputs.linked_copies, scores, 10_000, shelf)
    for form in ("table", "json", "csv"):
        warming, command = ["grade", *scores, "--format", form], ("grade", shelf, "--format", form)
        bench.assess(*warming, runs=1, cache=cache)
        timing, earlier = (
            bench.assess(*command, runs=1, cache=cache),
            bench.earlier(*command, runs=1, warming=warming),
        )
        yield row(f"`grade --format {form}`, 10,000 cached concert pieces", timing, earlier)
    page = bench.assess("grade", shelf, "--html", bench.scratch / "shelf.html", runs=1, cache=cache)
    yield row("The same with `--html`", page)


def labelled(bench: Bench) -> Iterator[Row]:
    labels, cache = bench.data / "mikrokosmos/index.csv", bench.new_cache()
    fit = ("rubric", "fit", labels, "--output", bench.scratch / "fitted.yaml")
    yield row("`rubric fit` to 147 pieces", bench.assess(*fit, runs=1, cache=cache))
    earlier = bench.earlier("analyze", labels, runs=1, warming=["grade", *labels.parent.glob("*.mxl")])
    yield row("`analyze` them, cached", bench.assess("analyze", labels, runs=2, cache=cache), earlier)
    yield row("`evaluate` them, cached", bench.assess("evaluate", labels, runs=1, cache=cache))


def commands(bench: Bench) -> Iterator[Row]:
    old, _, score = _lesson(bench)
    page, rubric, grammar = (bench.scratch / name for name in ("page.html", "rubric.yaml", "grammar.yaml"))
    rubric.write_text("extends: henle\nspread: 1\n")
    grammar.write_text("extends: classical\n")
    for work, arguments in {
        "`--help`": ["--help"],
        "`notes` of a sonata movement": ["notes", score],
        "`grade` it from MIDI": ["grade", score.with_suffix(".mid")],
        "`grade` it by a rubric of one's own": ["grade", score, "--rubric", rubric],
        "`grade` it with `--html`": ["grade", score, "--html", page, "--force"],
        "`review` a five-minute take": ["review", old],
        "`review` it by a grammar of one's own": ["review", old, "--grammar", grammar],
        "`review` it with `--score --html`": ["review", old, "--score", score, "--html", page, "--force"],
        "`mark` it": ["mark", old, "--score", score],
        "`rubric show henle`": ["rubric", "show", "henle"],
        "`rubric check henle`": ["rubric", "check", "henle"],
        "`grammar check classical`": ["grammar", "check", "classical"],
        "`examples`": ["examples", bench.scratch / "examples"],
        "`completion bash`": ["completion", "bash"],
    }.items():
        yield row(work, bench.assess(*arguments, runs=2))
    seconds = min(elsewhere(_first_screen, score.parent)[bench.cpu] for _ in range(3))
    yield "`ui`, until its first screen", f"{seconds:.2f} s", "", ""


def _first_screen(shown: Path) -> tuple[float, float]:
    from benchmarks.ui import first_screen

    return first_screen(shown)


def _tenfold(
    bench: Bench, usual: str, jobs: dict[str, Callable[[int], list[object]]], cache: Path | None = None
) -> Iterator[Row]:
    """Each job's arguments are asked for at 1 and at 10 times the usual size."""
    for work, arguments in jobs.items():
        small, large = (bench.assess(*arguments(times), runs=1, cache=cache) for times in (1, 10))
        yield row(work, large, (usual, small), growth=True)


def long_piece(bench: Bench) -> Iterator[Row]:
    scores = sorted((bench.data / "batik/scores").glob("*.mxl"))
    for times in (1, 10):
        elsewhere(speed_inputs.long_piece, scores, 5_000 * times, bench.scratch / f"piece {times}")

    def file(times: int, name: str) -> Path:
        return bench.scratch / f"piece {times}" / name

    def score(times: int) -> list[object]:
        return ["--score", file(times, "score.musicxml")]

    page = ["--html", bench.scratch / "page.html", "--force"]
    jobs: dict[str, Callable[[int], list[object]]] = {
        "`grade` 50,000 notes of MusicXML": lambda times: ["grade", file(times, "score.musicxml")],
        "`grade` them from MIDI": lambda times: ["grade", file(times, "score.mid")],
        "`notes --all` of them": lambda times: ["notes", "--all", file(times, "score.musicxml")],
        "`review` a simulated take of them": lambda times: ["review", file(times, "old.mid")],
        "`review --score --html`": lambda times: ["review", file(times, "old.mid"), *score(times), *page],
        "`mark --score`": lambda times: ["mark", file(times, "old.mid"), *score(times)],
        "`progress --score`": lambda times: [
            "progress",
            file(times, "old.mid"),
            file(times, "new.mid"),
            *score(times),
        ],
    }
    yield from _tenfold(bench, "5,000 notes", jobs)


def long_practice(bench: Bench) -> Iterator[Row]:
    sample = bench.data / "rach3_sample"
    takes = {
        1: sample / "midi/P1_2021-06-15_rach3_first.mid",
        10: sample / "midi/P1_2020-10-01_rach3_first.mid",
    }
    score = ["--score", sample / "scores/rach3_first.mxl"]
    jobs: dict[str, Callable[[int], list[object]]] = {
        "`practice`, 47 minutes of it": lambda times: ["practice", takes[times]],
        "`practice --score`": lambda times: ["practice", takes[times], *score],
        "`review --score` of the same": lambda times: ["review", takes[times], *score],
    }
    yield from _tenfold(bench, "4 minutes", jobs)
    for times in (1, 10):
        elsewhere(speed_inputs.scale_practice, 12 * times, bench.scratch / f"scales {times}.mid")
    scales = {"`scales`, 120 simulated ones": lambda times: ["scales", bench.scratch / f"scales {times}.mid"]}
    yield from _tenfold(bench, "12", scales)


def library(bench: Bench) -> Iterator[Row]:
    pieces = sorted((bench.data / "mikrokosmos").glob("*.mxl"))
    shelves = {times: bench.scratch / f"library {times}" for times in (1, 10)}
    for times, shelf in shelves.items():
        elsewhere(speed_inputs.distinct_copies, pieces, len(pieces) * times, shelf)

    def sheet(times: int) -> Path:
        return shelves[times] / "levels.csv"

    fitted = ["--output", bench.scratch / "fitted.yaml", "--force"]
    jobs: dict[str, Callable[[int], list[object]]] = {
        f"`grade` {10 * len(pieces):,} short pieces": lambda times: ["grade", shelves[times]],
        "`suggest` from them": lambda times: ["suggest", shelves[times], "--after", pieces[20]],
    }
    yield from _tenfold(bench, str(len(pieces)), jobs)
    jobs = {
        "`audit` a sheet of them": lambda times: ["audit", sheet(times), "--rubric", "henle"],
        "`rubric fit` to it, cached": lambda times: ["rubric", "fit", sheet(times), *fitted],
        "`analyze` it, cached": lambda times: ["analyze", sheet(times)],
    }
    yield from _tenfold(bench, str(len(pieces)), jobs, bench.new_cache())


def pupils(bench: Bench) -> Iterator[Row]:
    for times in (1, 10):
        elsewhere(speed_inputs.school, bench.data, times, bench.scratch / f"school {times}")

    def inside(times: int, name: str) -> Path:
        return bench.scratch / f"school {times}" / name

    score = ["--score", bench.data / "expert_novice/scores/CielitoLindo.mxl"]
    jobs: dict[str, Callable[[int], list[object]]] = {
        "`mark` 200 simulated takes": lambda times: ["mark", inside(times, "class"), *score],
        "`history` of 200": lambda times: ["history", inside(times, "one/Pupil 1")],
        "`studio` of 200, by ten pupils": lambda times: ["studio", inside(times, "many")],
    }
    yield from _tenfold(bench, "20", jobs)


def _lesson(bench: Bench) -> tuple[Path, Path, Path]:
    piece = bench.data / "asap/Mozart_Piano_Sonatas_12_3"
    return piece / "WuuE04M.mid", piece / "MunA05M.mid", piece / "score.mxl"


GROUPS = {
    group.__name__.replace("_", "-"): group
    for group in (
        movement,
        folder,
        cores,
        progress,
        cached,
        labelled,
        commands,
        long_piece,
        long_practice,
        library,
        pupils,
    )
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path, help="the research data")
    parser.add_argument("--only", nargs="+", choices=GROUPS, default=list(GROUPS))
    parser.add_argument("--cpu", action="store_true", help="report CPU time, for a busy machine")
    parser.add_argument("--against", type=Path, metavar="CHECKOUT", help="an earlier release to compare with")
    args = parser.parse_args()
    compileall.compile_dir(Path(assessor.__file__).parent, quiet=1)  # as pip does, and has done for music21
    machine = f"{platform.system()} on {platform.machine()}, {len(os.sched_getaffinity(0))} cores"
    print(f"{machine}, Python {platform.python_version()}. {'CPU' if args.cpu else 'Wall-clock'} time.\n")
    print(_line(HEADERS), _line(("---",) * len(HEADERS)), sep="\n")
    failures = []
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(args.data.resolve(), Path(scratch), cpu=args.cpu, against=args.against)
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
