"""Takes heard from sound: python -m benchmarks.audio ../shared/data WORK [PART ...]

WORK keeps the simulated recordings and their transcriptions, so only the first run is slow.
The parts that cost time on every run are `speed`, `cores` and `memory`.
"""

import argparse
import json
import os
import subprocess
import sys
import time
from collections import Counter
from dataclasses import replace
from functools import partial
from itertools import combinations, product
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
from assessor.music.alignment.transposition import FLAT_PIANO, KEYS_IN_DOUBT, KEYS_RAISED, in_key_of
from assessor.music.performance import Trust
from assessor.music.readers.tuning import semitone_flat
from assessor.music.reading import read
from assessor.words import counted
from benchmarks.phones import like_a_phone, load, rendered
from refit.recordings import Research
from tests.sounds import write

TOLERANCE_SECONDS = 0.05
TIMED = ("smd/chopin_op28_11.opus", "mozart_k265/short1.opus")
EXPRESSIVE = (
    *("broken_slurs", "held_staccatos", "balance", "drowned_tune"),
    *("tune_shaping", "dynamic_range", "missed_dynamics", "pedal_blur"),
)
# The allowances for a microphone and the trust in each field were set on every second take of the first three pieces.
PIECES = {"set": ("CielitoLindo", "LavendersBlue", "TheBlues"), "unseen": ("OverTheWaves", "TheEntertainer")}
TUNINGS = (16, 8, -70, -85, -95, -100)  # cents; the first two are A = 444 and 442 Hz
TUNED = {  # each with its score and how far it is from A = 440 Hz already
    "mozart_k265/short_fast2.opus": ("mozart_k265/short.musicxml", 0),
    "phone_learner/together_1.m4a": ("phone_learner/score_together.mid", 0),
    "smd/chopin_op28_11.opus": ("smd/chopin_op28_11.mid", 7),
}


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


def tuning(args):
    """Real recordings at other pitches: how many of the same notes are heard, alone and beside something else."""
    for name, (written, own) in TUNED.items():
        path = args.data / "audio" / name
        usual, score = read(path), read(args.data / "audio" / written)
        for cents in TUNINGS:
            sound = partial(load, path, cents - own)
            take = made(args.work / f"tuned{cents}-{path.stem}.flac", sound)
            readings = {"alone": take, "score": in_key_of(take, score), "other take": in_key_of(take, usual)}
            truth = strikes(usual, 2 ** ((own - cents) / 1200))
            found = ", ".join(
                f"{how} {f_measure([(truth, strikes(one))]):.2f}" for how, one in readings.items()
            )
            said = [
                one.code for one in take.assumptions if one.code in (FLAT_PIANO, KEYS_RAISED, KEYS_IN_DOUBT)
            ]
            print(f"{path.name} at {cents:+} cents: F {found} {said}")


def keys(args):
    """From the notes alone, of pieces and of their openings. The limits were set on all but the last three sets."""
    for source in ("easy", "mikrokosmos", "expert_novice", "hannds", "fingered", "asap", "haptic_retention"):
        files = {row["file"] for row in Research(args.data).rows(source)}
        pieces = [read(args.data / source / file, hands="right").notes for file in sorted(files)]
        wrongly = [sum(semitone_flat(notes[:count], 10) for notes in pieces) for count in (None, 200, 60, 30)]
        for notes in pieces:
            notes["pitch"] -= 1
        print(
            f"{source}, {len(pieces)} files: {sum(semitone_flat(notes, 10) for notes in pieces)} known to be 90 cents "
            f"flat; raised at A = 442.5 Hz, whole and in 200, 60 and 30 notes: {wrongly}"
        )


def real_pairs(args, condition):
    return [
        (read(path.with_suffix(".mid")), heard)
        for path in with_midi(args)
        for name, heard, _ in conditions(args, path)
        if name == condition
    ]


def simulated(args):
    """For each take: its score, its MIDI, and that rendered and heard through a phone."""
    folder, found = args.data / "expert_novice", []
    rows = enumerate(Research(args.data).rows("expert_novice"))
    chosen = [(seed, row) for seed, row in rows if row["piece"] in PIECES[args.pieces]]
    for seed, row in chosen[:: 2 if args.pieces == "set" else 1]:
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


def expression(args):
    """Were every field trusted: how each measure of a take correlates with its MIDI's, and the advice that is false."""
    grammar, mozart = load_grammar("classical"), args.data / "audio/mozart_k265/short.musicxml"
    real = [(mozart, *pair) for pair in real_pairs(args, "phone") if "k265" in pair[0].file]
    for name, takes in {"simulated": simulated(args), "real, like a phone": real}.items():
        reviews = [
            [
                review(take, grammar=grammar, score=read(score))
                for take in (midi, replace(heard, trust=Trust()))
            ]
            for score, midi, heard in takes
        ]
        print(f"{name}, {len(takes)} takes:")
        for measure in EXPRESSIVE:
            values = np.array([[one.metrics[measure] for one in both] for both in reviews], float)
            values = values[~np.isnan(values).any(axis=1)]
            if len(values) > 2 and values.std(axis=0).all():
                print(f"  {measure}: r {np.corrcoef(values.T)[0, 1]:.2f} over {len(values)}")
        topics = [[{one.topic for one in result.advice} for result in both] for both in reviews]
        print(f"  advice from both: {dict(Counter(topic for a, b in topics for topic in a & b))}")
        print(f"  advice only from sound: {dict(Counter(topic for a, b in topics for topic in b - a))}")


def learner(args):
    """Each real phone take alone, with its score, and after each other take of its exercise."""
    folder, grammar = args.data / "audio/phone_learner", load_grammar("classical")

    def said(findings, advice):
        found = [f"{one.kind} at {one.start:.1f} s" for one in findings]
        return f"advice {[one.topic for one in advice]}; findings {found}"

    for path in sorted(folder.glob("*.m4a")):
        exercise = path.stem.split("_")[0]
        print(path.name)
        for how, score in {"with the score": read(folder / f"score_{exercise}.mid"), "alone": None}.items():
            result = review(read(path), grammar=grammar, score=score)
            print(f"  {how}: {said(result.findings, result.advice)}")
        for other in sorted(set(folder.glob(f"{exercise}_*.m4a")) - {path}):
            judged = progress(read(other), read(path), grammar=grammar)
            print(f"  after {other.name}: {judged.verdict}; {said(judged.new_findings, judged.new.advice)}")
            for sentence in (one for one in judged.assumed if "only a score can say" in one):
                print(f"    {sentence}")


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


def itself(args):
    """A take against its own transcription, in both orders."""
    grammar, mozart = load_grammar("classical"), args.data / "audio/mozart_k265/short.musicxml"
    real = [pair for name in ("clean", "phone") for pair in real_pairs(args, name)]
    groups = {
        "simulated": simulated(args),
        "real": [(mozart if "k265" in a.file else None, a, b) for a, b in real],
    }
    for (name, takes), with_score in product(groups.items(), (True, False)):
        verdicts = [
            (both[1].file, verdict(*both[::way], grammar, read(score) if with_score and score else None))
            for score, *both in takes
            for way in (1, -1)
        ]
        others = [(Path(file).name, said) for file, said in verdicts if said != "same"]
        how = "with the score" if with_score else "by ear"
        print(f"{name}, {how}: same in {len(verdicts) - len(others)} of {len(verdicts)} {others}")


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


def ours(path, threads):
    heard = transcribe(path, threads=threads).intervals
    return np.column_stack([heard["start"], heard["key"]])[heard["key"] > 0]


def timed(args, engines):
    """What each engine hears in the timed clips."""
    paths = [args.data / "audio" / name for name in TIMED]
    truths = [strikes(read(path.with_suffix(".mid"))) for path in paths]
    seconds = sum(len(load(path)) for path in paths) / RATE
    for name, run in engines.items():
        began = np.array([time.process_time(), time.monotonic()])
        heard = list(map(run, paths))
        cpu, wall = (np.array([time.process_time(), time.monotonic()]) - began) / seconds
        score = f_measure(list(zip(truths, heard, strict=True)))
        print(f"{name}: {cpu:.3f} CPU s and {wall:.3f} s for each of {seconds:.0f} s; F {score:.4f}")
        yield np.concatenate(heard), wall


def speed(args):
    list(timed(args, {"ours, with loading": partial(ours, threads=1), "Transkun": shipped_transkun()}))


def cores(args):
    """One recording at a time, once the model is loaded. It needs two idle cores."""
    ours(args.data / "audio/phone_learner/RH_3.m4a", 2)
    (one, slow), (two, fast) = timed(args, {counted(n, "thread"): partial(ours, threads=n) for n in (1, 2)})
    print(
        f"{slow / fast:.2f} times as fast; the notes are {'the same' if np.array_equal(one, two) else 'NOT the same'}"
    )


def memory(args):
    """Playing without a break, for two lengths of time; and 45 minutes of video, with three of playing."""
    music = np.resize(like_a_phone(load(args.data / "audio" / TIMED[0]))[: 30 * RATE], (60, RATE))
    noise = np.random.default_rng(0).normal(0, 0.005, (60, RATE))
    plans = {f"playing-{count}": [music] * count for count in args.minutes}
    plans["lesson-45"] = ([music] + [noise] * 14) * 3
    code = (
        "import sys, resource; from assessor.music.reading import read; notes = len(read(sys.argv[1]).notes); "
        "print(notes, 'notes in', resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024, 'MiB')"
    )
    for name, minutes in plans.items():
        if not (video := args.work / f"{name}.mov").exists():
            write(video, (second for minute in minutes for second in minute), "alac", video=True)
        print(video.name, end=": ", flush=True)
        uncached = os.environ | {"ASSESS_CACHE_DIR": os.devnull}
        subprocess.run([sys.executable, "-c", code, video], check=True, env=uncached)


PARTS = {
    part.__name__: part
    for part in (memory, onsets, tuning, keys, survival, expression, learner, lessons, itself, speed, cores)
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("work", type=Path)
    parser.add_argument("parts", nargs="*", help=f"default: {' '.join(PARTS)}")
    parser.add_argument("--pieces", choices=PIECES, default="unseen", help="of the simulated takes")
    parser.add_argument("--minutes", type=int, nargs="+", default=(1, 4), help="of playing, for `memory`")
    args = parser.parse_args()
    args.work.mkdir(parents=True, exist_ok=True)
    os.environ["ASSESS_CACHE_DIR"] = str(args.work / "cache")
    for name in args.parts or PARTS:
        PARTS[name](args)


if __name__ == "__main__":
    main()
