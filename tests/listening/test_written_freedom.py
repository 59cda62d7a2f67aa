"""What a score asks for or leaves to the player is no fault: pauses, changes of tempo, swing and ornaments."""

from dataclasses import replace

import numpy as np
import pytest

from assessor.listening.grammar import load_grammar
from assessor.listening.review import review
from assessor.music.notes import LEFT, Ornament
from assessor.music.performance import Performance
from assessor.training.listening.simulation import retimed
from tests.made_up_music import changed, perform, row_at, tune, with_added, without
from tests.music.scores import musicxml, note, words

GRAMMAR = load_grammar()
NAMES = [f"{'CDEFGAB'[step % 7]}{4 + step // 7}" for step in np.random.default_rng(0).permutation(64) % 13]
FERMATA = "<notations><fermata/></notations>"


def line(before=None, after=None):
    """Sixteen bars of quarters, with some XML before or inside the notes, by index."""
    notes = [
        (before or {}).get(at, "") + note(name, after=(after or {}).get(at, ""))
        for at, name in enumerate(NAMES)
    ]
    return musicxml(*("".join(notes[at : at + 4]) for at in range(0, 64, 4)), tempo=120)


def played(score, stretches):
    """A take in which some gaps, by index, last so many times as long as written."""
    onsets = np.unique(score.notes["onset_seconds"])
    gaps = np.diff(onsets) * [stretches.get(at, 1) for at in range(len(onsets) - 1)]
    take = Performance("take.mid", score.notes.copy(), source="keyboard")
    take.notes["bar"] = -1
    return retimed(take, onsets, np.append(0, gaps.cumsum()))


def faults(take, score):
    result = review(take, grammar=GRAMMAR, score=score)
    return [one.kind for one in result.findings if one.kind != "ornament"], result.metrics


@pytest.mark.parametrize(
    ("marked", "stretches"),
    [
        (line(after={30: FERMATA}), {30: 3.5}),
        (line({28: words("rit."), 32: words("a tempo")}), {28: 1.1, 29: 1.2, 30: 1.3, 31: 2.4}),
        (line({28: words("ritenuto"), 32: words("a tempo")}), dict.fromkeys(range(28, 32), 1.7)),
        (line({28: words("accel."), 32: words("a tempo")}), {28: 0.7, 29: 0.6, 30: 0.5, 31: 0.5}),
        (line({28: words("Adagio"), 32: words("Allegro")}), dict.fromkeys(range(28, 32), 2)),
    ],
)
def test_a_marked_pause_or_change_of_tempo_is_a_fault_only_without_its_mark(marked, stretches):
    take = played(line(), stretches)
    kinds, metrics = faults(take, marked)
    assert (kinds, metrics["written_rhythm_error"], metrics["written_lost_time"]) == ([], 0, 0)
    assert faults(take, line())[0]


def test_a_fermata_excuses_no_endless_wait():
    assert faults(played(line(), {30: 16}), line(after={30: FERMATA}))[0] == ["stop"]


@pytest.mark.parametrize("upbeat", [0, 1])
@pytest.mark.parametrize("ratio", [1.6, 2, 2.6])
def test_a_mark_of_swing_is_followed(ratio, upbeat):
    def eighths(mark):
        notes = [note(name, 0.5) for name in NAMES[: 56 + upbeat]]
        bars = notes[:upbeat] + ["".join(notes[at : at + 8]) for at in range(upbeat, len(notes), 8)]
        return musicxml(mark + bars[0], *bars[1:], tempo=50)

    lengths = np.array([ratio, 1]) * 2 / (1 + ratio)
    swinging = played(eighths(""), {at: lengths[(at + upbeat) % 2] for at in range(64)})
    kinds, metrics = faults(swinging, eighths(words("Swing")))
    assert (kinds, metrics["written_tempo"]) == ([], pytest.approx(50, rel=0.02))
    assert metrics["written_rhythm_spread"] < faults(swinging, eighths(""))[1]["written_rhythm_spread"] / 1.5


@pytest.mark.parametrize("steps", [(2, 0), (-1, 0), (2, 0, -1, 0)])
@pytest.mark.parametrize("apart", [0.06, 0.1])
def test_an_added_mordent_or_turn_is_no_extra_notes(steps, apart):
    score = tune()
    key = score.notes["pitch"][row_at(score, 21)]
    added = [(11.52 + apart * at, key + step) for at, step in enumerate(steps, 1)]
    result = review(with_added(perform(score), *added, duration=apart), grammar=GRAMMAR, score=score)
    assert (result.metrics["extra_rate"], len(result.alignment.extra), result.trouble) == (0, 0, ())


def test_a_wrong_note_that_is_put_right_is_no_ornament():
    score = tune()
    key = score.notes["pitch"][row_at(score, 21)]
    assert faults(with_added(perform(score), (11.38, key + 1), duration=0.1), score)[0] == ["extra"]


def test_a_tremolo_between_two_chords_is_no_extra_notes():
    plain = tune()
    first, second = row_at(plain, 20, LEFT), row_at(plain, 22, LEFT)
    score = changed(changed(plain, first, pitch=43), second, pitch=55)
    notes = score.notes.copy()
    notes["ornament"][[first, second]] = Ornament.TREMOLO
    third = notes[first : first + 1].copy()  # in the chord, but the strokes are not on it
    third["pitch"], third["ornament"] = 47, 0
    strokes = [(11 + at / 8, key) for at in range(16) for key in ((43, 47), (55,))[at % 2]]
    take = with_added(without(perform(score), [first, second]), *strokes, duration=0.1)
    kinds, metrics = faults(take, replace(score, notes=np.insert(notes, first + 1, third)))
    assert (kinds, metrics["extra_rate"]) == ([], 0)
