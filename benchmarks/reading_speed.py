"""CPU time of reading alone, beside a bare music21 parse of the same files.

python -m benchmarks.reading_speed ../shared/data
"""

import sys
import time
import warnings
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from music21 import converter

from assessor.music.reading import read

SAMPLE = 12


def cpu_seconds(reader: Callable[[Path], object], paths: list[Path]) -> float:
    start = time.process_time()
    for path in paths:
        reader(path)
    return time.process_time() - start


def bare_parse(path: Path) -> None:
    """A file that music21 cannot read counts for the time that it took to fail."""
    with warnings.catch_warnings(action="ignore"), suppress(Exception):
        converter.parse(path, forceSource=True, storePickle=False)


def main(data: Path) -> None:
    print("format  files  ours (ms a file)  music21 (ms a file)  ratio")
    for suffix in (".mxl", ".mid", ".krn"):
        every = sorted((data / "graded").rglob(f"*{suffix}"))
        paths = every[:: len(every) // SAMPLE][:SAMPLE]
        cpu_seconds(read, paths[:1])  # imports are not reading
        ours, theirs = (1000 * cpu_seconds(reader, paths) / len(paths) for reader in (read, bare_parse))
        print(f"{suffix:7} {len(paths):5} {ours:17.1f} {theirs:20.0f} {theirs / ours:6.0f}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
