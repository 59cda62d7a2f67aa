"""CPU time and size of the HTML pages, apart from the grading or listening behind them.

python -m benchmarks.reports ../shared/data
"""

import argparse
import os
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from assessor import api
from assessor.grading.grade import brief_grade
from assessor.music.examples import FOLDER
from assessor.music.reading import read
from assessor.reports.html.grade import grade_page
from assessor.reports.html.progress import progress_page
from assessor.reports.html.review import review_page
from assessor.reports.html.shelf import shelf_page


def measure(name: str, page: Callable[[], str]) -> None:
    """The time includes that of verovio's process."""
    before = sum(os.times()[:4])
    size = len(page().encode())
    print(f"{name:58} {sum(os.times()[:4]) - before:5.2f} s {size / 1000:6.0f} kB", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    data = parser.parse_args().data
    minuet = api.grade(FOLDER / "minuet-in-g.musicxml")
    measure("grade, a minuet, engraved", partial(grade_page, minuet))
    ballade = api.grade(data / "asap/Chopin_Ballades_1/score.mxl")
    measure("grade, Chopin's first ballade, engraved", partial(grade_page, ballade))
    placing = brief_grade(minuet.profile, minuet.rubric)
    for count in (1_000, 10_000):
        placings = [replace(placing, file=f"shelf/{number}/score.mxl") for number in range(count)]
        measure(f"grade, a list of {count:,} copies of the minuet", partial(shelf_page, placings))
    lessons = data / "expert_novice"
    takes = (lessons / f"midi/CielitoLindo-0{number}.mid" for number in (1, 2))
    lesson = api.progress(*takes, score=lessons / "scores/CielitoLindo.mxl")
    measure("progress, two short takes, engraved", partial(progress_page, lesson))
    longest = max(
        map(read, (data / "rach3_sample/midi").iterdir()), key=lambda take: take.notes["onset_seconds"][-1]
    )
    name = f"review, {longest.notes['onset_seconds'][-1] / 60:.0f} minutes and {len(longest.notes):,} notes"
    measure(name, partial(review_page, api.review(longest.file)))


if __name__ == "__main__":
    main()
