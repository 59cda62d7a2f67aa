"""Slips and marked mistakes that are found, and false alarms: python -m benchmarks.slips ../shared/data"""

import argparse
from collections import Counter, defaultdict
from functools import cache
from pathlib import Path

import numpy as np

from assessor.listening.analysis.hearing import Hearing
from assessor.listening.grammar import DEFAULT_GRAMMAR, Grammar, load_grammar
from assessor.listening.results import Finding
from assessor.listening.review import review
from assessor.music.reading import read
from assessor.reports.text import table
from benchmarks.aligned_sets import entries, rows_of
from refit import trouble
from refit.recordings import Research

_KINDS = ("wrong", "missed", "extra")
_TOLERANCES_SECONDS = (0.1, 1.0)
_read_score = cache(read)


def _hits(findings: list[Finding], labels: list[dict[str, str]], tolerance: float) -> int:
    """Findings and labels of one kind, paired one to one. A label of a missed note spans its neighbours."""
    left = list(findings)
    for label in sorted(labels, key=lambda label: float(label["start_s"])):
        start = float(label["start_s"])
        end = float(label["end_s"]) if label["type"] == "missed" else start
        near = [
            one
            for one in left
            if one.kind == label["type"] and start - tolerance <= one.start <= end + tolerance
        ]
        if near:
            left.remove(near[0])
    return len(findings) - len(left)


def slips(data: Path, grammar: Grammar) -> str:
    """The settings were chosen on the players with even numbers."""
    folder = data / "tominaga"
    labels = defaultdict(list)
    for row in rows_of(folder / "mistakes.csv"):
        labels[row["file"]].append(row)
    counts: dict[str, Counter[str | float]] = {"left out": Counter(), "tuned on": Counter()}
    for row in rows_of(folder / "index.csv"):
        if row["label_status"] != "unlocated":
            heard = review(
                read(folder / row["file"]), grammar=grammar, score=_read_score(folder / row["score_file"])
            )
            found, marked = [one for one in heard.findings if one.kind in _KINDS], labels[row["file"]]
            count = counts["left out" if int(row["performer"][-2:]) % 2 else "tuned on"]
            count.update({"takes": 1, "found": len(found), "marked": len(marked)})
            count.update({tolerance: _hits(found, marked, tolerance) for tolerance in _TOLERANCES_SECONDS})
    rows = [
        (
            players,
            *(count[key] for key in ("takes", "marked", "found")),
            *(f"{2 * count[key] / (count['found'] + count['marked']):.3f}" for key in _TOLERANCES_SECONDS),
        )
        for players, count in counts.items()
    ]
    headers = ("Players", "Takes", "Slips", "Found", *(f"F at {key:g} s" for key in _TOLERANCES_SECONDS))
    return table(headers, rows, align="lrrrrr")


def professionals(data: Path, grammar: Grammar) -> str:
    spots, minutes = Counter[tuple[str, bool]](), defaultdict[tuple[str, bool], float](float)
    for entry in entries(data, "vienna4x22"):
        take, key = read(entry.take), (entry.piece, entry.tuned_on)
        spots[key] += len(review(take, grammar=grammar, score=_read_score(entry.score)).trouble)
        minutes[key] += np.ptp(take.notes["onset_seconds"]) / 60
    rows = [
        (piece, "tuned on" if tuned else "left out", f"{total:.0f}", f"{2 * spots[piece, tuned] / total:.2f}")
        for (piece, tuned), total in minutes.items()
    ]
    return table(("Professionals", "Piece", "Minutes", "Trouble spots in two minutes"), rows, align="llrr")


def mistakes(data: Path, grammar: Grammar) -> str:
    """Trouble spots without a score. The baseline points at the two longest waits of each take."""
    research = Research(data)
    marked = trouble.marked_mistakes(research)
    judges: dict[str, trouble.Counts] = {
        "Fitted without the piece": trouble.held_out(trouble.trials(research, grammar)),
        "As shipped": defaultdict(lambda: np.zeros(3, int)),
        "The two longest waits": defaultdict(lambda: np.zeros(3, int)),
    }
    for row in research.rows("expert_novice"):
        take, regions = research.piece("expert_novice", row["file"]), marked[row["file"]]
        spots = [(one.start, one.end) for one in review(take, grammar=grammar).trouble]
        judges["As shipped"][row["piece"]] += trouble.tally(spots, regions)
        hearing = Hearing(take, grammar)
        seconds = hearing.origin_seconds + hearing.skeleton.seconds
        waits = [(seconds[gap], seconds[gap + 1]) for gap in np.sort(hearing.gaps.argsort()[-2:])]
        judges["The two longest waits"][row["piece"]] += trouble.tally(waits, regions)
    rows = []
    for judge, counts in judges.items():
        others = np.sum([own for piece, own in counts.items() if piece != "TheEntertainer"], axis=0)
        for pieces, own in (("Four", others), ("The Entertainer", counts["TheEntertainer"])):
            rows.append((judge, pieces, *own.tolist(), f"{trouble.f_measure(own):.2f}"))
    return table(("Settings", "Pieces", "Found", "Spots", "Marked", "F"), rows, align="llrrrr")


PARTS = {part.__name__: part for part in (slips, professionals, mistakes)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    args, grammar = parser.parse_args(), load_grammar(DEFAULT_GRAMMAR)
    for name in args.only:
        print(PARTS[name](args.data, grammar), end="\n\n")


if __name__ == "__main__":
    main()
