"""Takes heard from sound: python -m benchmarks.audio ../shared/data WORK [PART ...]

WORK keeps the simulated recordings and their transcriptions, so only the first run is slow.
"""

import argparse
import csv
import json
import os
import resource
import subprocess
import sys
import time
from collections import Counter
from itertools import combinations
from pathlib import Path
from unittest.mock import MagicMock

import numpy as np

from assessor.audio.checkpoint import transkun_weights
from assessor.audio.spectrum import RATE
from assessor.audio.transcriber import transcribe
from assessor.errors import InputError
from assessor.listening.compare.progress import progress
from assessor.listening.grammar import load_grammar
from assessor.listening.review import review
from assessor.music.reading import read
from benchmarks.phones import like_a_phone, load, rendered
from tests.sounds import write

TOLERANCE_SECONDS = 0.05
TIMED = ("smd/chopin_op28_11.opus", "mozart_k265/short1.opus")
NOTE_TOPICS = ("notes", "octave")


def matches(truth, heard):
    """Rows of (true note, heard note) on one key and within the tolerance. Both are (seconds, key), in order."""
    pairs, free = [], np.ones(len(heard), bool)
    for row, (seconds, key) in enumerate(truth):
        near = np.flatnonzero(free & (heard[:, 1] == key) & (abs(heard[:, 0] - seconds) <= TOLERANCE_SECONDS))
        if len(near):
            pairs.append((row, near[0]))
            free[near[0]] = False
    return np.array(pairs).reshape(-1, 2)


def strikes(take, stretch=1.0):
    return np.column_stack([take.notes["onset_seconds"] * stretch, take.notes["pitch"]])


def f_measure(clips):
    return 2 * sum(len(matches(*clip)) for clip in clips) / sum(len(one) for clip in clips for one in clip)


def made(path, sound):
    if not path.exists():
        write(path.with_stem("partial"), sound()).rename(path)
    return read(path)


def with_midi(args):
    return [path for path in sorted(args.data.glob("audio/*/*.opus")) if path.with_suffix(".mid").exists()]


def conditions(args, path):
    """A recording as it is, like a phone's and 50 cents flat, each with how much slower that makes it."""
    yield "clean", read(path), 1.0
    yield "phone", made(args.work / f"phone-{path.stem}.m4a", lambda: like_a_phone(load(path))), 1.0
    yield "flat", made(args.work / f"flat-{path.stem}.flac", lambda: load(path, -50)), 2 ** (50 / 1200)


def onsets(args):
    clips = {}
    for path in with_midi(args):
        for name, heard, stretch in conditions(args, path):
            clips.setdefault(name, []).append(
                (strikes(read(path.with_suffix(".mid")), stretch), strikes(heard))
            )
    for name, own in clips.items():
        worst, notes = min(f_measure([clip]) for clip in own), sum(len(truth) for truth, _ in own)
        print(f"{name}: onset F {f_measure(own):.4f} on {notes} notes; worst of {len(own)} clips {worst:.4f}")


def real_pairs(args, condition):
    return [
        (read(path.with_suffix(".mid")), heard)
        for path in with_midi(args)
        for name, heard, _ in conditions(args, path)
        if name == condition
    ]


def simulated(args):
    """Every second take of some pieces: its score, its MIDI, and that rendered and heard through a phone."""
    folder, found = args.data / "expert_novice", []
    with (folder / "index.csv").open() as index:
        rows = [(seed, row) for seed, row in enumerate(csv.DictReader(index)) if row["piece"] in args.pieces]
        for seed, row in rows[args.first :: 2]:
            take, name = read(folder / row["file"]), f"{Path(row['file']).stem}.m4a"
            heard = made(args.work / name, lambda: like_a_phone(rendered(take), seed))  # noqa: B023
            found.append((folder / row["score_file"], take, heard))
    return found


def pedal_down(take, seconds):
    return np.append(0, take.pedal["depth"])[np.searchsorted(take.pedal["time_seconds"], seconds)] >= 64


def survival(args):
    """The correlation of each field with the truth, within a take, at the median and in the worst tenth."""
    groups = {name: real_pairs(args, name) for name in ("clean", "phone")}
    for name, pairs in (groups | {"simulated": [one[1:] for one in simulated(args)]}).items():
        found = {"velocity": [], "held share": [], "pedal": []}
        lost, played, false_pedal, slopes = Counter(), Counter(), [], []
        for truth, heard in pairs:
            rows, own = matches(strikes(truth), strikes(heard)).T
            seconds = np.unique(truth.notes["onset_seconds"][rows])
            gap = np.append(seconds, np.inf)[
                np.searchsorted(seconds, truth.notes["onset_seconds"][rows] + 0.05)
            ]
            both = ((truth, rows), (heard, own))
            down = [pedal_down(take, seconds + 0.1) for take, _ in both]
            fields = {
                "velocity": [take.notes["velocity"][at] for take, at in both],
                "held share": [
                    np.minimum(
                        take.notes["duration_seconds"][at] / (gap - truth.notes["onset_seconds"][rows]), 1
                    )
                    for take, at in both
                ],
                "pedal": down,
            }
            for field, values in fields.items():
                if field != "pedal" or 0.1 < down[0].mean() < 0.9:
                    found[field].append(np.corrcoef(*values)[0, 1] if np.std(values[1]) else 0)
            slopes.append(np.polyfit(*fields["velocity"], 1)[0])
            false_pedal += [down[1].mean()] if down[0].mean() < 0.02 else []
            softer = (np.median(truth.notes["velocity"]) - truth.notes["velocity"]) >= 20
            played.update(softer.tolist())
            lost.update(np.delete(softer, rows).tolist())
        print(
            f"{name}, {len(pairs)} takes: onset F {f_measure([(strikes(a), strikes(b)) for a, b in pairs]):.3f}"
        )
        for field, values in found.items():
            print(
                f"  {field} r: {np.percentile(values, [50, 10]).round(2) if values else '-'} ({len(values)} takes)"
            )
        print(f"  a difference in velocity is heard as {np.median(slopes):.2f} of itself")
        print(f"  lost: {lost[True]} of {played[True]} soft notes, {lost[False]} of {played[False]} others")
        print(f"  pedal heard where there is none: {np.round(false_pedal, 2)}")


def learner(args):
    folder, grammar = args.data / "audio/phone_learner", load_grammar("classical")
    for path in sorted(folder.glob("*.m4a")):
        score = read(folder / f"score_{path.stem.split('_')[0]}.mid")
        for against in (score, None):
            result = review(read(path), grammar=grammar, score=against)
            found = [f"{one.kind} at {one.start:.1f} s" for one in result.findings]
            advice = [one.topic for one in result.advice]
            print(f"{path.name}, {'with' if against else 'no'} score: advice {advice}; findings {found}")


def verdict(old, new, grammar, score):
    try:
        return progress(old, new, grammar=grammar, score=score).verdict
    except InputError:
        return "refused"


def lessons(args):
    grammar, takes = load_grammar("classical"), simulated(args)
    scores = {path: read(path) for path, _, _ in takes}
    for with_score in (True, False):
        score = scores.get if with_score else lambda path: None
        print("With the score:" if with_score else "By ear:")
        pairs = [(score(a[0]), a[1:], b[1:]) for a, b in combinations(takes, 2) if a[0] == b[0]]
        true = [verdict(old[0], new[0], grammar, own) for own, old, new in pairs]
        for name, (first, second) in {"both sound": (1, 1), "MIDI, then sound": (0, 1)}.items():
            heard = [verdict(old[first], new[second], grammar, own) for own, old, new in pairs]
            same = sum(a == b for a, b in zip(true, heard, strict=True))
            opposite = sum({a, b} == {"better", "worse"} for a, b in zip(true, heard, strict=True))
            print(
                f"  {name}: the same verdict in {same} of {len(pairs)} ({same / len(pairs):.1%}), {opposite} opposite"
            )
        reviews = [
            [review(take, grammar=grammar, score=score(path)) for take in both] for path, *both in takes
        ]
        marks = np.array([[one.mark.total for one in both] for both in reviews])
        print(
            f"  marks: r {np.corrcoef(marks.T)[0, 1]:.3f}; sound is {np.diff(marks).mean():+.1f} on average"
        )
        topics = [[{one.topic for one in result.advice} for result in both] for both in reviews]
        print(f"  advice only from sound: {dict(Counter(topic for a, b in topics for topic in b - a))}")
        print(f"  advice only from MIDI: {dict(Counter(topic for a, b in topics for topic in a - b))}")
        mozart = read(args.data / "audio/mozart_k265/short.musicxml") if with_score else None
        real = [
            (mozart if "k265" in take.file else None, take, heard)
            for name in ("clean", "phone")
            for take, heard in real_pairs(args, name)
        ]
        for name, own in {"simulated": [(score(path), *both) for path, *both in takes], "real": real}.items():
            verdicts = Counter(
                verdict(*both[::way], grammar, against) for against, *both in own for way in (1, -1)
            )
            print(f"  a take and its own transcription, both ways, {name}: {dict(verdicts)}")


def shipped_transkun():
    """Transkun's own model and loop, from `pip install --no-deps transkun==2.0.1`. It never calls what is mocked."""
    import torch

    for name in ("torchaudio", "pretty_midi", "mir_eval", "ncls", "pydub", "soxr", "sox"):
        sys.modules[name] = MagicMock()
    weights = {name: torch.tensor(array) for name, array in transkun_weights().items()}
    sys.modules["torchaudio"].functional.melscale_fbanks = lambda **_: torch.zeros(2049, 229)
    import transkun.ModelTransformer as theirs

    torch.set_num_threads(1)
    torch.set_grad_enabled(False)
    config = theirs.Config()
    vars(config).update(
        json.loads(Path(theirs.__file__).with_name("pretrained").joinpath("2.0.conf").read_text())["Model"][
            "config"
        ]
    )
    model = theirs.TransKun(config).eval()
    model.load_state_dict(weights)
    return lambda path: np.array(
        [
            (note.start, note.pitch)
            for note in model.transcribe(torch.from_numpy(load(path))[:, None])
            if note.pitch > 0
        ]
    )


def speed(args):
    def ours(threads):
        def run(path):
            heard = transcribe(path, threads=threads).intervals
            return np.column_stack([heard["start"], heard["key"]])[heard["key"] > 0]

        return run

    paths = [args.data / "audio" / name for name in TIMED]
    seconds = sum(len(load(path)) for path in paths) / RATE
    engines = {"ours, one thread, with loading": ours(1), "ours, two threads": ours(2)}
    for name, run in (
        engines | ({} if args.ours_only else {"Transkun, one thread": shipped_transkun()})
    ).items():
        began = np.array([time.process_time(), time.monotonic()])
        clips = [(strikes(read(path.with_suffix(".mid"))), run(path)) for path in paths]
        cpu, wall = (np.array([time.process_time(), time.monotonic()]) - began) / seconds
        print(
            f"{name}: {cpu:.3f} CPU s and {wall:.3f} s for each of {seconds:.0f} s; F {f_measure(clips):.4f}"
        )


def memory(args):
    """A video of 45 minutes, of which `--playing` are playing and the rest is the noise of a room."""
    video, clip = args.work / f"long-{args.playing}.mov", like_a_phone(load(args.data / "audio" / TIMED[0]))
    if not video.exists():
        music, noise = np.resize(clip, (60, RATE)), np.random.default_rng(0).normal(0, 0.005, (60, RATE))
        minutes = (music if minute * args.playing % 45 < args.playing else noise for minute in range(45))
        write(video, (second for minute in minutes for second in minute), "alac", video=True)
    for path in (args.data / "audio" / TIMED[0], video):
        code = "import sys; from assessor.music.reading import read; print(len(read(sys.argv[1]).notes), 'notes')"
        subprocess.run(
            [sys.executable, "-c", code, path], check=True, env=os.environ | {"ASSESS_CACHE_DIR": os.devnull}
        )
        used = resource.getrusage(resource.RUSAGE_CHILDREN)
        print(
            f"{path.name}: at most {used.ru_maxrss / 1024:.0f} MiB; {used.ru_utime + used.ru_stime:.0f} CPU s so far"
        )


PARTS = {part.__name__: part for part in (memory, onsets, survival, learner, lessons, speed)}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("work", type=Path)
    parser.add_argument("parts", nargs="*", help=f"default: {' '.join(PARTS)}")
    parser.add_argument("--first", type=int, default=0, choices=(0, 1), help="which half of expert_novice")
    parser.add_argument("--pieces", nargs="+", default=("CielitoLindo", "LavendersBlue", "TheBlues"))
    parser.add_argument("--playing", type=int, default=45, help="minutes of playing in the long video")
    parser.add_argument("--ours-only", action="store_true", help="do not time Transkun as it is shipped")
    args = parser.parse_args()
    args.work.mkdir(parents=True, exist_ok=True)
    os.environ["ASSESS_CACHE_DIR"] = str(args.work / "cache")
    for name in args.parts or PARTS:
        PARTS[name](args)


if __name__ == "__main__":
    main()
