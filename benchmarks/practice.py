"""How well practice is taken apart, beside simple baselines.

`python -m benchmarks.practice ../shared/data [--only spliced structure recordings takes] [--tuning]`
"""

import argparse
import time
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path

import numpy as np
from scipy.optimize import linear_sum_assignment

from assessor.listening.grammar import Grammar, load_grammar
from assessor.listening.practice.attempts import HANDS, printed_bars
from assessor.listening.practice.pieces import shelved
from assessor.listening.practice.run_through import run_through
from assessor.listening.practice.session import take_apart
from assessor.music.alignment import align, fingerprint
from assessor.music.alignment.events import BOTH
from assessor.music.notes import silences
from assessor.music.performance import Performance
from assessor.music.reading import read
from assessor.reports.practice import practice_text
from assessor.reports.text import table
from benchmarks.aligned_sets import SETS, entries, musicxml_case, rows_of
from benchmarks.spliced_practice import Source, Spliced, source, splice

TUNED_EXCERPTS = ("Mozart_Var", "ponce_gav")  # of rach3_structure
_SHELF = 12  # scores to choose from
_SESSIONS = 40
_FRAME_SECONDS = 0.1


def sources(data: Path, *, tuning: bool) -> list[Source]:
    """One take each of up to 36 pieces, among those on which the aligner was tuned, or among the others."""
    takes = {one.piece: one for name in SETS for one in entries(data, name) if one.tuned_on == tuning}
    works = {piece.removesuffix("_no_repeat"): one for piece, one in takes.items()}
    chosen = np.random.default_rng(0).permutation(sorted(works))[: 3 * _SHELF]
    return [source(musicxml_case(works[piece])) for piece in chosen]


def _same_music(score: Performance, one: range, other: range) -> bool:
    """Whether two stretches of bars hold nearly the same keys in each bar, so that no listener could tell."""
    bars = printed_bars(score)
    first, second = (
        {
            (bar - part.start, key)
            for bar, key in zip(bars.tolist(), score.notes["pitch"].tolist(), strict=True)
            if bar in part
        }
        for part in (one, range(other.start, other.start + len(one)))
    )
    return abs(len(one) - len(other)) <= 1 and len(first & second) >= 0.9 * len(first | second)


def tally(found: Sequence[Spliced], truth: Sequence[Spliced], scores: Sequence[Performance]) -> Counter[str]:
    """An attempt is found if one that overlaps most of it, and mostly it, has its piece, hands and bars."""
    counts = Counter(found=len(found), spliced=len(truth))
    score_of = {score.file: score for score in scores}
    for true in truth:
        for one in found:
            shared = min(one.end, true.end) - max(one.start, true.start)
            if 2 * shared > max(one.end - one.start, true.end - true.start) and one[2::2] == true[2::2]:
                out = max(abs(one.bars.start - true.bars.start), abs(one.bars.stop - true.bars.stop))
                alike = out <= 1 or _same_music(score_of[true.score], true.bars, one.bars)
                counts.update(exact=out == 0, near=out <= 1, alike=alike)
    return counts


def by_passes(take: Performance, scores: Sequence[Performance]) -> list[Spliced]:
    """The baseline: the aligner's passes through the one score that shares most figures with the recording."""
    heard = fingerprint(take)
    score = max(scores, key=lambda one: np.isin(own := fingerprint(one), heard).sum() / np.sqrt(len(own)))
    bars, onsets = printed_bars(score), take.notes["onset_seconds"]
    return [
        Spliced(
            onsets[one.take[0]],
            onsets[one.take[-1]],
            score.file,
            range(bars[one.reference[0]], bars[one.reference[-1]] + 1),
            HANDS[BOTH if one.hand is None else one.hand],
        )
        for one in align(take, score).passes
    ]


def found_in(take: Performance, scores: Sequence[Performance], grammar: Grammar) -> list[Spliced]:
    return [
        Spliced(
            one.start, float(take.notes["onset_seconds"][one.notes[-1]]), one.score or "", one.bars, one.hands
        )
        for one in take_apart([take], list(map(shelved, scores)), grammar).attempts
    ]


def spliced(data: Path, grammar: Grammar, *, tuning: bool) -> str:
    """Simulated sessions of one to three pieces, given a folder of twelve scores."""
    pool, random = sources(data, tuning=tuning), np.random.default_rng(1)
    counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for session in range(_SESSIONS):
        shelf = [pool[at] for at in random.permutation(len(pool))[:_SHELF]]
        take, truth = splice(shelf[: 1 + session % 3], random)
        scores = sorted((one.score for one in shelf), key=lambda score: score.file)
        counts["assess practice"] += tally(found_in(take, scores, grammar), truth, scores)
        counts["Passes through the likeliest score"] += tally(by_passes(take, scores), truth, scores)
    rows = [
        (
            name,
            own["spliced"],
            own["found"],
            *(f"{2 * own[key] / (own['found'] + own['spliced']):.3f}" for key in ("exact", "near", "alike")),
        )
        for name, own in counts.items()
    ]
    return table(
        ("Simulated", "Spliced", "Found", "F, exact", "Within a bar", "Or twin"), rows, align="lrrrrr"
    )


def right_share(
    found: Sequence[tuple[float, float, object]], truth: Sequence[tuple[float, float, object]]
) -> tuple[int, int]:
    """Frames in the right group, and all that are labelled. Groups are paired one to one, as well as they can be.

    Where labelled fragments nest, either group is right.
    """
    frames = np.arange(0, max(end for _, end, _ in truth), _FRAME_SECONDS)

    def covers(spans: Sequence[tuple[float, float, object]]) -> np.ndarray:
        groups = {group: np.zeros(len(frames)) for _, _, group in spans}
        for start, end, group in spans:
            groups[group][(frames >= start) & (frames < end)] = 1
        return np.array(list(groups.values()))

    shared = covers(found) @ covers(truth).T
    return int(shared[linear_sum_assignment(shared, maximize=True)].sum()), int(
        covers(truth).any(axis=0).sum()
    )


def structure(data: Path, grammar: Grammar, *, tuning: bool) -> str:
    """Real excerpts with no score, against the groups that Morsi et al. marked. An attempt lasts until the next."""
    folder, rows = data / "rach3_structure", []
    fragments = rows_of(folder / "fragments.csv")
    totals: defaultdict[str, np.ndarray] = defaultdict(lambda: np.zeros((3, 2)))
    for row in rows_of(folder / "index.csv"):
        tuned = any(name in row["file"] for name in TUNED_EXCERPTS)
        if tuning and not tuned:
            continue
        take = read(folder / row["file"])
        truth = [
            (float(one["start_s"]), float(one["end_s"]), one["group"])
            for one in fragments
            if one["file"] == row["file"]
        ]
        attempts = take_apart([take], [], grammar).attempts
        starts = [*(one.start for one in attempts), np.inf]
        breaks = [0, *take.notes["onset_seconds"][silences(take.notes) >= 1], np.inf]
        shares = np.array(
            [
                right_share(
                    [(*span, one.group) for span, one in zip(pairwise(starts), attempts, strict=True)], truth
                ),
                right_share([(0, np.inf, None)], truth),
                right_share([(*span, span) for span in pairwise(breaks)], truth),
            ]
        )
        rows.append((Path(row["file"]).stem[-28:], shares))
        totals["Tuned on" if tuned else "Not tuned on"] += shares
        totals["All"] += shares
    cells = [
        (name, *(f"{right / whole:.2f}" for right, whole in shares))
        for name, shares in (*rows, *totals.items())
    ]
    return table(
        ("Share of time in the right group", "assess", "One group", "Cut at silences"), cells, align="lrrr"
    )


def recordings(data: Path, grammar: Grammar, *, tuning: bool) -> str:
    """Each real recording, given all twelve scores. The baseline is the score that shares most figures with it."""
    folder, rows = data / "rach3_sample", []
    scores = [read(file) for file in sorted((folder / "scores").iterdir())]
    prints, shelf = list(map(fingerprint, scores)), list(map(shelved, scores))
    for row in rows_of(folder / "index.csv"):
        take, wanted, began = read(folder / row["file"]), str(folder / row["score_file"]), time.process_time()
        practice = take_apart([take], shelf, grammar)
        lines, seconds = practice_text(practice).splitlines(), time.process_time() - began
        found = [piece.score.file for piece in practice.pieces if piece.score]
        heard = fingerprint(take)
        guess = scores[int(np.argmax([np.isin(one, heard).sum() for one in prints]))].file
        size = f"{max(map(len, lines))}x{len(lines)}"
        rows.append(
            (
                Path(row["file"]).stem[:26],
                found == [wanted],
                guess == wanted,
                size,
                f"{practice.seconds / 60:.0f}",
                f"{seconds:.1f}",
            )
        )
    return table(("Recording", "Right", "Baseline", "Screen", "Minutes", "CPU s"), rows, align="lllrrr")


def takes(data: Path, grammar: Grammar, *, tuning: bool) -> str:
    """Ordinary takes that `review` would cut down to a run-through. There should be none."""
    rows = []
    for name in ("expert_novice", *SETS):
        cut, index = np.zeros(2, int), rows_of(data / name / "index.csv")
        for row in index:
            take, score = (
                read(data / name / row["file"]),
                read(data / name / (row.get("score") or row["score_file"])),
            )
            cut += [run_through(take, one, grammar) is not take for one in (score, None)]
        rows.append((name, len(index), *cut))
    return table(("Set", "Takes", "Cut with the score", "Cut without"), rows, align="lrrr")


PARTS = {part.__name__: part for part in (spliced, structure, recordings, takes)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument(
        "--tuning", action="store_true", help="the pieces and excerpts on which settings are chosen"
    )
    args, grammar = parser.parse_args(), load_grammar()
    for name in args.only:
        print(PARTS[name](args.data, grammar, tuning=args.tuning), end="\n\n", flush=True)


if __name__ == "__main__":
    main()
