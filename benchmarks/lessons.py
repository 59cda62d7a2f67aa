"""Verdicts and trouble spots on recordings kept for testing: python -m benchmarks.lessons ../shared/data

`assess evaluate ../shared/data/expert_novice` measures the verdict against instructors.
"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from assessor.errors import InputError
from assessor.listening.analysis.hearing import Hearing
from assessor.listening.compare.progress import progress
from assessor.listening.compare.verdict import judge
from assessor.listening.grammar import Grammar, load_grammar
from assessor.listening.results import Review
from assessor.listening.review import review
from assessor.music.performance import Performance
from assessor.training.listening.pairs import Measurer
from assessor.training.listening.simulation import CLEAR_FAULTS, Faults, add_faults, perform
from refit.advice_cases import PLANTS
from refit.recordings import Research


def shares(verdicts: Iterable[str]) -> str:
    counts = Counter(verdicts)
    return f"{counts.total()} pairs: " + ", ".join(
        f"{name} {n / counts.total():.1%}" for name, n in counts.most_common()
    )


def verdict(old: Performance, new: Performance, grammar: Grammar, score: Performance | None = None) -> str:
    try:
        result = progress(old, new, grammar=grammar, score=score)
    except InputError:
        return "refused"
    return result.verdict or "too short"


def alike(data: Research, grammar: Grammar) -> None:
    """Real takes that should be judged the same."""
    measurer = Measurer(grammar)
    for name, pairs in (
        ("tominaga", data.repeated_takes(test=True)[::10]),
        ("vienna4x22", data.professionals(test=True)),
    ):
        for with_score in (False, True):
            examples = measurer.examples(pairs, with_score=with_score)
            verdicts = (judge(one.old, one.new, grammar, with_score=with_score).verdict for one in examples)
            print(f"{name}{', with the score' * with_score}: {shares(verdicts)}")


def learning(data: Research, grammar: Grammar) -> None:
    for test in (True, False):
        verdicts = Counter(verdict(one.old, one.new, grammar, one.score) for one in data.learners(test=test))
        print(f"haptic_retention, {'test' if test else 'development'} half, first to last: {dict(verdicts)}")


def false_alarms(data: Research, grammar: Grammar) -> None:
    for source in ("vienna4x22", "batik"):
        by_piece = defaultdict(list)
        for row in data.half(source, test=True):
            name = row["piece"] if source == "vienna4x22" else "all"
            by_piece[name].append(review(data.piece(source, row["file"]), grammar=grammar))
        by_piece["all"] = [one for reviews in by_piece.values() for one in reviews]
        print(
            f"{source}, trouble spots in two minutes:", {name: _rate(one) for name, one in by_piece.items()}
        )


def _rate(reviews: Sequence[Review]) -> float:
    return round(
        120 * sum(len(one.trouble) for one in reviews) / sum(one.metrics["seconds"] for one in reviews), 2
    )


def ornaments(data: Research, grammar: Grammar) -> None:
    """A figure of three or more notes finds a sign if it sounds at that note's time, within a third of it."""
    found, figures, ends = [], defaultdict(list), np.zeros(3)
    boundaries = data.rows("batik", "boundaries.csv")
    for row in data.half("batik", test=True):
        take, notes = data.piece("batik", row["file"]), data.rows("batik", row["alignment_file"])
        heard = [one for one in review(take, grammar=grammar).findings if one.kind == "ornament"]
        spans = np.array(
            [(one.start - 0.1, one.end + 0.1, take.notes["pitch"][one.notes[0]]) for one in heard]
        )
        played = [note for note in notes if note["label"] != "deletion"]
        onset, pitch = np.array([(float(note["onset_s"]), int(note["pitch"])) for note in played]).T
        near = (spans[:, :1] <= onset) & (spans[:, 1:2] >= onset) & (abs(spans[:, 2:] - pitch) <= 4)
        signed = np.array(["trill" in note["marks"] or "turn" in note["marks"] for note in played])
        decorating = signed | [note["label"] == "insertion" or "grace" in note["marks"] for note in played]
        found += near[[len(one.notes) > 2 for one in heard]][:, signed].any(axis=0).tolist()
        for one, touched in zip(heard, near, strict=True):
            for name in (one.detail, "trill or turn") if one.detail in ("trill", "turn") else (one.detail,):
                figures[name].append((touched[signed].any(), touched[decorating].any()))
        ends += _phrase_ends(
            Hearing(take, grammar), [one for one in boundaries if one["file"] == row["file"]]
        )
    print(f"batik: {np.mean(found):.1%} of {len(found)} trills and turns found")
    for name, hits in figures.items():
        signed, any_kind = np.mean(hits, axis=0)
        print(
            f"  {len(hits)} called {name}: {signed:.0%} at such a sign, {any_kind:.0%} at it, a grace or added notes"
        )
    print(
        f"batik: {ends[0] / ends[1]:.0%} of {ends[1]:.0f} phrase ends have one found within 1 s, among {ends[2]:.0f}"
    )


def _phrase_ends(hearing: Hearing, boundaries: list[dict[str, str]]) -> tuple[int, int, int]:
    marked = np.array([float(one["time_s"]) for one in boundaries if "}" in one["label"] and one["time_s"]])
    heard = hearing.origin_seconds + hearing.skeleton.seconds[:-1][hearing.phrase_ends > 0]
    return int((abs(marked[:, None] - heard).min(axis=1) <= 1).sum()), len(marked), len(heard)


def simulated(data: Research, grammar: Grammar) -> None:
    """Simulated faults in real takes: against the take itself, and against another clean take."""
    rng = np.random.default_rng(0)
    concert = [data.piece("batik", row["file"]) for row in data.half("batik", test=True)[::2]]
    rated = [row for row in data.rows("expert_novice") if float(row["rating"]) >= 3.5]
    others = [pair[:2] for pair in data.repeated_takes(test=True)[::100] + data.professionals(test=True)[::8]]
    takes = [old for old, _ in others] + [replace(take, notes=take.notes[:1500]) for take in concert]
    takes += [data.piece("expert_novice", row["file"]) for row in rated[1::2]]
    speeds = {"only 25% faster": Faults(speed=1.25), "only 20% slower": Faults(speed=0.8)}
    for against, pairs in (("itself", [(take, take) for take in takes]), ("another take", others)):
        every = []
        for name, faults in (CLEAR_FAULTS | speeds).items():
            verdicts = [verdict(old, add_faults(new, faults, rng)[0], grammar) for old, new in pairs]
            every += verdicts * (name in CLEAR_FAULTS)
            print(f"simulated, against {against}, {name}: {shares(verdicts)}")
        print(f"simulated, against {against}, all faults: {shares(every)}")


def habits(data: Research, grammar: Grammar) -> None:
    """A simulated take of an easy piece, and then the same with a habit. No verdict should be `better`."""
    rng, verdicts = np.random.default_rng(0), defaultdict(list)
    for row in data.rows("easy")[2::4]:
        score = data.piece("easy", row["file"])
        if not (score.bars and np.ptp(score.notes["hand"])):  # as some habits need
            continue
        take = perform(score, rng)
        alignment = review(take, grammar=grammar, score=score).alignment
        for name, habit in PLANTS.items():
            if habit.topic in ("notes", "rhythm", "articulation") and (planted := habit.plant(alignment)):
                verdicts[name].append(verdict(take, planted, grammar))
    for name, own in verdicts.items():
        print(f"simulated habit, without a score, {name}: {shares(own)}")


PARTS = {part.__name__: part for part in (alike, learning, false_alarms, ornaments, simulated, habits)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--grammar", default="classical")
    args = parser.parse_args()
    data, grammar = Research(args.data), load_grammar(args.grammar)
    for name in args.only:
        PARTS[name](data, grammar)


if __name__ == "__main__":
    main()
