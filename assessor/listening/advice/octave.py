"""A hand in the wrong octave, throughout or where an 8va sign is missed."""

from collections import defaultdict
from collections.abc import Iterator

import numpy as np

from assessor.listening.advice.habit import Habit, Heard, Sighting
from assessor.listening.evaluators.evaluator import Needs
from assessor.listening.facts import Words
from assessor.listening.results import Advice
from assessor.music.notes import HAND_NAMES


def _displaced(heard: Heard) -> Iterator[Sighting]:
    """The notes that are in another octave. Two hands that have moved alike are one habit."""
    alignment, score = heard.context.alignment, heard.context.score
    written = np.full(len(alignment.take.notes), -1)
    for pairs in (alignment.pairs, alignment.wrong):
        written[pairs[:, 0]] = pairs[:, 1]
    by_distance = defaultdict(list)
    for finding in heard.of_kind("octave"):
        by_distance[finding.facts.octaves].append(finding)
    for octaves, findings in by_distance.items():
        played = [note for finding in findings for note in finding.notes]
        rows, onsets = written[played], alignment.take.notes["onset_seconds"][played]
        hands = sorted({finding.hand for finding in findings if finding.hand})
        theirs = np.isin(score.notes["hand"][written[written >= 0]], [HAND_NAMES.index(one) for one in hands])
        throughout = len(rows) >= heard.settings.throughout * theirs.sum()
        signed = score.under("ottava")[rows[rows >= 0]].sum() > len(rows) / 2
        yield Sighting(
            len(rows),
            () if throughout else heard.places_at(onsets, onsets, np.ones(len(onsets))),
            hands[0] if len(hands) == 1 else None,
            {"octaves": octaves},
            "ottava" if signed else None,
        )


def _words(advice: Advice) -> Words:
    octaves = advice.numbers["octaves"]
    distance = f"{'an octave' if abs(octaves) == 1 else f'{abs(octaves)} octaves'} too {'high' if octaves > 0 else 'low'}"
    who = f"The {advice.hand} hand is" if advice.hand else "The hands are"
    if advice.cause == "ottava":
        return Words(
            f"{who} {distance} {advice.where}: look at the 8va sign.",
            f"Everything along its dotted line is played {'lower' if octaves > 0 else 'higher'} than it is written.",
        )
    return Words(f"{who} {distance} {advice.where}.", "Find the first note from middle C before starting.")


HABITS = (Habit("octave", "octave", None, _displaced, _words, Needs.SCORE),)
PRAISE = ()
