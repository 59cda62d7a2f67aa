"""Scales in all keys, simulated with real players' noise; and how often pieces are taken for scales.

python -m benchmarks.scales [DATA] [--tuning] [--rounds N] [--pieces]
"""

import argparse
import csv
from collections import defaultdict
from itertools import product
from pathlib import Path

import numpy as np

from assessor.errors import InputError
from assessor.listening.scales.judging import hear_scales
from assessor.listening.scales.spec import load_patterns
from assessor.music.notes import pitch_name
from assessor.music.reading import read
from assessor.reports.text import table
from benchmarks.simulated_scales import OCTAVES, line, pitches, take

# The right thumb's keys in major scales, by the keynote's pitch class.
THUMBS = {key: (key, (key + 5) % 12) for key in (0, 2, 4, 7, 9, 11)} | {6: (11, 5)}
THUMBS |= dict.fromkeys((1, 3, 5, 8, 10), (0, 5))
NEAR_SECONDS = 1.2
BASELINE_BUMP = 1.25  # the longest gap, beside the median


def noise(data, tuning):
    """Each clean take's gaps as shares of their median. Odd-numbered players tune, and the even report."""
    with (data / "tominaga/index.csv").open() as sheet:
        rows = list(csv.DictReader(sheet))
    for row in rows:
        exercise = (row["piece"], row["label_status"], row["condition"])
        if (
            exercise == ("FiveFingerExercise", "clean", "performing")
            and int(row["performer"][-2:]) % 2 == tuning
        ):
            gaps = np.diff(read(data / "tominaga" / row["file"], hands="right").notes["onset_seconds"])
            gaps = np.concatenate([gaps[:31], gaps[33:64]])  # without the close of each half, or the rests
            yield gaps / np.median(gaps)


def simulate(kind, key, fault, pool, rng):
    """A take, its upper line, and when its fault is played."""
    octaves = int(rng.integers(1, 3 if "broken" in kind else 5))
    manner = rng.choice(["one", "similar", "contrary"][: 2 if "broken" in kind or octaves > 2 else 3])
    keynote = (60 if octaves < 3 else 48) + key
    keys = pitches(kind, keynote, octaves)
    shares = pool[rng.integers(len(pool))]
    gaps = np.resize(np.roll(shares, rng.integers(len(shares))), len(keys)) * rng.uniform(0.17, 0.55)
    other = pitches(kind, keynote - 12, octaves, falling=manner == "contrary")
    at = int(rng.integers(2, len(keys) - 2))
    if fault == "wrong note":
        keys[at] += int(rng.choice([-2, -1, 1, 2]))
    elif fault == "one bump":
        at += at == (len(keys) + 1) // 2  # the top note may be held
        gaps[at - 1] *= 1.6
    elif fault == "thumb bumps":
        for place in range(1, len(keys) - 1):
            upper = max(keys[place - 1 : place + 1])
            gaps[place - 1] *= 1.3 if upper % 12 in THUMBS[key] and upper != max(keys) else 1
    elif fault == "restart":
        back = int(rng.integers(0, at - 1))
        keys, other = (one[: at + 1] + one[back:] for one in (keys, other))
        gaps = np.concatenate([gaps[:at], [gaps[at] * 3], gaps[back:]])
        at += 1
    lines = [line(keys, gaps, velocities=rng.normal(64, 4, len(keys)))]
    if manner != "one":
        lines.append(line(other, gaps, velocities=rng.normal(60, 4, len(keys))))
        lines[1]["onset_seconds"] += rng.normal(0, 0.012, len(keys))
    return (
        take(*lines),
        lines[0],
        (octaves, None if manner == "one" else manner),
        lines[0]["onset_seconds"][at],
    )


def baseline(upper):
    """The lowest note is the keynote, and the nearest set of pitch classes names it. It is given one hand."""
    low, gaps = int(upper["pitch"].min()), np.diff(upper["onset_seconds"])
    heard = set(((upper["pitch"] - low) % 12).tolist())
    kind = min(OCTAVES, key=lambda kind: len(heard ^ set().union(*OCTAVES[kind])))
    return (
        kind,
        low % 12,
        bool(heard - set().union(*OCTAVES[kind])),
        gaps.max() > BASELINE_BUMP * np.median(gaps),
    )


def found(fault, advice, moment):
    if fault == "thumb bumps":
        return any(one.topic == "rhythm" and one.cause == "thumb" for one in advice)
    topics = {"wrong note": ["notes"], "one bump": ["rhythm", "pauses"], "restart": ["pauses"]}.get(fault)
    if topics is None:
        return bool(advice)
    return any(
        one.topic in topics and abs(at.start - moment) < NEAR_SECONDS for one in advice for at in one.places
    )


def simulated(data, tuning, rounds):
    pool, rng, spec = list(noise(data, tuning)), np.random.default_rng(int(tuning)), load_patterns()
    counts = defaultdict(list)
    for fault in ("none", "wrong note", "one bump", "thumb bumps", "restart"):
        kinds = ["major"] * len(OCTAVES) if fault == "thumb bumps" else OCTAVES
        for _, kind, key in product(range(rounds), kinds, range(12)):
            played, upper, shape, moment = simulate(kind, key, fault, pool, rng)
            scales = hear_scales(played, spec, hand="right").scales
            keynotes = {pitch_name(key)[:-2], {1: "Db", 8: "G#"}.get(key)}
            named = [(one.name, one.octaves, one.motion) for one in scales] in (
                [(f"{keynote} {kind}", *shape)] for keynote in keynotes
            )
            raised = found(fault, [advice for one in scales for advice in one.advice], moment)
            guess, low, foreign, bump = baseline(upper)
            flagged = {"none": foreign or bump, "wrong note": foreign}.get(fault, bump)
            counts[fault].append((named, (guess, low) == (kind, key), raised, flagged))
    rows = [
        (fault, len(cases), *(f"{one:.1%}" for one in np.mean(cases, axis=0)))
        for fault, cases in counts.items()
    ]
    print(f"Noise from {len(pool)} takes. With no fault, whatever is raised is a false alarm.")
    print(table(("Planted", "Scales", "Named", "Baseline", "Raised", "Baseline"), rows, align="lrrrrr"))


def pieces(data):
    spec, rows = load_patterns(), []
    for folder in ("expert_novice", "vienna4x22", "rach3_sample", "hannds", "easy"):
        files = sorted(path for path in (data / folder).rglob("*") if path.suffix in (".mid", ".mxl", ".krn"))
        files = [path for path in files if "scales" not in path.name]
        taken, count = [], 0
        for path in files[:: max(len(files) // 20, 1)]:
            try:
                scales = hear_scales(read(path, hands="right"), spec).scales
            except InputError:
                continue
            count += 1
            taken += [f"{path.name} ({len(scales)})"] * bool(scales)
        rows.append((folder, count, len(taken), ", ".join(taken)))
    print(table(("Set", "Files", "With scales", "Which"), rows, align="lrrl"))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", nargs="?", type=Path, default=Path("../shared/data"))
    parser.add_argument("--tuning", action="store_true", help="use the players that thresholds were set on")
    parser.add_argument("--rounds", type=int, default=2)
    parser.add_argument("--pieces", action="store_true", help="look for scales in ordinary pieces instead")
    args = parser.parse_args()
    pieces(args.data) if args.pieces else simulated(args.data, args.tuning, args.rounds)
