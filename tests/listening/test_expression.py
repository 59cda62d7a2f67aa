"""Touch, pedal, balance, dynamics and tempo marks, in sixteen bars of a tune over chords."""

from dataclasses import replace

import numpy as np
import pytest

from assessor.listening.evaluators.against_score import expression
from assessor.listening.evaluators.by_ear import touch
from assessor.listening.grammar import load_grammar
from assessor.listening.review import review
from assessor.music.performance import Trust
from assessor.music.reading import read
from tests.pinned.tiny_music import write_score, write_take

GRAMMAR = load_grammar()
BEAT = 0.5
TUNE = [72, 74, 76, 79, 77, 76, 74, 71, 72, 76, 77, 79, 81, 77, 74, 77] * 4  # a crotchet each
CHORDS = [(48, 52), (47, 55), (45, 52), (50, 53)] * 4  # one at the start of each bar
SHAPE = [round(76 + 12 * np.sin(beat * np.pi / 8)) for beat in range(64)]
EXPRESSIVE = {"articulation", "pedal", "balance", "dynamics", "tempo_marks"}
SLURS = dict.fromkeys(range(0, 64, 8), "({}") | dict.fromkeys(range(7, 64, 8), "{})")
PEDAL_EACH_BAR = [4 * BEAT * bar + lag for bar in range(16) for lag in (0.1, 4 * BEAT + 0.03)]


def kern(key):
    letter = "c d ef g a b"[key % 12]
    return letter * (key // 12 - 4) if key >= 60 else letter.upper() * (5 - key // 12)


@pytest.fixture
def score(tmp_path):
    def written(signs=None, dynamics=None, lines=None):
        """By beat: how the tune's note is marked, its dynamic, and an instruction before it."""
        rows = ["**kern\t**kern\t**dynam", "*M4/4\t*M4/4\t*", "*MM120\t*MM120\t*"]
        for beat, key in enumerate(TUNE):
            if not beat % 4:
                rows.append("\t".join([f"={beat // 4 + 1}"] * 3))
            if line := (lines or {}).get(beat):
                rows.append(f"{line[0]}\t{line}\t{line[0]}")
            chord = "." if beat % 4 else " ".join(f"1{kern(one)}" for one in CHORDS[beat // 4])
            note = (signs or {}).get(beat, "{}").format(f"4{kern(key)}")
            rows.append(f"{chord}\t{note}\t{(dynamics or {}).get(beat, '.')}")
        (tmp_path / "score.krn").write_text("\n".join([*rows, "*-\t*-\t*-", ""]))
        return read(tmp_path / "score.krn")

    return written


@pytest.fixture
def play(tmp_path):
    def played(*, held=1.0, tune=SHAPE, left=45, gaps=BEAT, pedal=(), lag=0.0, left_held=0.98):
        """`held` is the share of its gap for which a key stays down. Give one value, or one for each beat."""
        held, tune, left, gaps = (np.broadcast_to(one, 64).tolist() for one in (held, tune, left, gaps))
        at = np.append(0, np.cumsum(gaps)).tolist()
        right = [(at[beat], held[beat] * gaps[beat], key, round(tune[beat])) for beat, key in enumerate(TUNE)]
        chords = [
            (at[4 * bar] + lag, left_held * (at[4 * bar + 4] - at[4 * bar]), key, left[4 * bar])
            for bar, chord in enumerate(CHORDS)
            for key in chord
        ]
        return read(write_take(tmp_path / "take", right, chords, pedal))

    return played


def heard(take, score=None):
    return review(take, grammar=GRAMMAR, score=score)


def said(result):
    return [(one.topic, one.cause, one.hand, one.where) for one in result.advice if one.topic in EXPRESSIVE]


def in_bars(first, last, inside, outside):
    return np.where((np.arange(64) // 4 + 1 >= first) & (np.arange(64) // 4 < last), inside, outside)


def test_good_playing_is_praised_and_not_advised(play, score):
    result = heard(play(), score(SLURS))
    assert result.advice == heard(play()).advice == ()
    assert (result.metrics["broken_slurs"], result.metrics["drowned_tune"]) == (0, 0)


def test_slurs_played_staccato_are_named_with_their_hand_and_bars(play, score):
    result = heard(play(held=in_bars(5, 12, 0.3, 1)), score(SLURS))
    assert said(result) == [("articulation", "slurs", "right", "in bars 5-12")]


def test_the_pedal_joins_what_the_fingers_do_not(play, score):
    each_beat = [BEAT * beat + lag for beat in range(64) for lag in (0.1, BEAT + 0.02)]
    result = heard(play(held=0.4, pedal=each_beat), score(SLURS))
    assert (said(result), result.metrics["broken_slurs"], result.metrics["detached_tune"]) == ([], 0, 0)


def test_a_choppy_tune_is_heard_by_ear_unless_the_score_asks_for_it(play, score, tmp_path):
    dots = score(dict.fromkeys(range(64), "{}'"))
    assert said(heard(play(held=0.3))) == [("articulation", "legato", "right", "throughout")]
    assert said(heard(play(held=0.3), dots)) == []


@pytest.mark.parametrize(
    ("way", "cause"),
    [
        ({}, "staccato"),
        ({"held": 0.3, "pedal": np.arange(128) * BEAT / 2 + [0.1, 0.24] * 64}, "pedalled_staccato"),
    ],
)
def test_staccatos_may_be_held_by_finger_or_by_pedal(play, score, way, cause):
    result = heard(play(**way), score(dict.fromkeys(range(16), "{}'")))
    assert said(result) == [("articulation", cause, "right", "in bars 1-4")]


def test_long_notes_let_go(play, score):
    assert said(heard(play(left_held=0.2), score())) == [("articulation", "long_notes", "left", "throughout")]


def test_a_pedal_that_is_never_changed_blurs(play, score):
    for written in (None, score()):
        assert said(heard(play(pedal=[0.1]), written)) == [("pedal", "blur", None, "throughout")]


def test_a_pedal_mark_excuses_only_the_pedalling_that_it_asks_for(play, score):
    marked = score(lines=dict.fromkeys(range(0, 64, 4), "*ped"))
    assert heard(play(pedal=PEDAL_EACH_BAR)).metrics["pedal_blur"] > 0
    followed = heard(play(pedal=PEDAL_EACH_BAR), marked)
    assert (said(followed), followed.metrics["pedal_blur"], followed.metrics["missed_pedal"]) == ([], 0, 0)
    assert said(heard(play(pedal=[0.1]), marked)) == [("pedal", "blur", None, "throughout")]


def test_pedal_that_is_asked_for_and_missing(play, score):
    marked = score(lines=dict.fromkeys(range(0, 64, 4), "*ped"))
    half = heard(play(pedal=PEDAL_EACH_BAR[:8]), marked)
    assert (said(half), half.metrics["missed_pedal"]) == (
        [("pedal", "pedal_marks", None, "in bars 5-16")],
        0.75,
    )
    none = heard(play(), marked)
    assert none.metrics["missed_pedal"] is None and "none was recorded" in none.advice[0].text


def test_the_left_hand_drowns_the_tune(play, score):
    take = play(left=in_bars(9, 16, 95, 45))
    assert heard(take, score()).advice[0].words.heard == "The left hand drowns the tune in bars 9-16."
    assert said(heard(take)) == [("balance", "accompaniment", "left", "at 0:16-0:30")]


@pytest.mark.parametrize(
    ("chords", "expected"), [(45, []), (95, [("balance", "accompaniment", "right", "throughout")])]
)
def test_the_tune_may_be_in_the_left_hand(tmp_path, chords, expected):
    left = [(BEAT * beat, BEAT, key - 24, SHAPE[beat]) for beat, key in enumerate(TUNE)]
    right = [(BEAT * beat, 0.9 * BEAT, key, chords) for beat in range(64) for key in (64, 67, 72)]
    assert said(heard(read(write_take(tmp_path / "take", right, left)))) == expected


def test_a_dynamic_that_makes_no_difference(play, score):
    marked = score(dynamics={0: "f", 32: "p"})
    assert (
        heard(play(), marked).advice[0].words.heard
        == "Bar 9 is marked p, but is no softer than the f before it."
    )
    observed = heard(play(tune=SHAPE - in_bars(9, 16, 20, 0), left=30), marked)
    assert (said(observed), observed.metrics["missed_dynamics"]) == ([], 0)


def test_a_hairpin_that_goes_the_wrong_way(play, score):
    assert said(heard(play(), score(dynamics={4: ">", 12: "]"}))) == []
    assert said(heard(play(), score(dynamics={4: "<", 12: "["}))) == [
        ("dynamics", "hairpins", None, "in bars 2-3")
    ]


def test_a_flat_tune(play):
    assert said(heard(play(tune=70 + np.arange(64) * 3 % 7))) == [("dynamics", "flat", None, "throughout")]


@pytest.mark.parametrize(
    ("marks", "gaps", "cause", "where"),
    [
        ({"lines": {56: "!LO:TX:t=rit."}}, in_bars(15, 16, 1.4, 1), "ritardando", "in bars 15-16"),
        ({"lines": {56: "!LO:TX:t=accel."}}, in_bars(15, 16, 0.75, 1), "accelerando", "in bars 15-16"),
        ({"signs": {31: "{};"}}, 1 + (np.arange(64) == 31), "fermata", "in bar 8"),
    ],
)
def test_tempo_marks(play, score, marks, gaps, cause, where):
    assert said(heard(play(), score(**marks))) == [("tempo_marks", cause, None, where)]
    observed = heard(play(gaps=BEAT * gaps), score(**marks))
    assert (said(observed), observed.metrics["missed_tempo_marks"]) == ([], 0)


@pytest.mark.parametrize("lag", [0.03, 0.08, 0.12])
def test_hands_apart_is_measured_beyond_one_chord(play, score, lag):
    for written in (None, score()):
        result = heard(play(lag=lag, held=0.95), written)
        assert result.metrics["hands_apart"] == pytest.approx(lag, abs=0.001)
        assert lag == 0.08 or ("hands_apart" in [one.cause for one in result.advice]) == (lag > 0.1)


def test_hands_that_take_turns_are_not_apart(play):
    assert heard(play(lag=BEAT / 2)).metrics["hands_apart"] is None


def test_what_a_take_cannot_tell_is_not_judged(play, score):
    marked = score(SLURS, {0: "f", 32: "p"})
    doubtful = heard(replace(play(held=0.3, left=100, pedal=[0.1]), trust=Trust(0.3, 0.3, 0.3)), marked)
    fixed = heard(play(tune=64, left=64), marked)
    loudness = ["balance", "drowned_tune", "dynamic_range", "tune_shaping", "missed_dynamics"]
    pedal = ["pedalled", "pedal_blur", "missed_pedal"]
    for result, names in (
        (fixed, [*loudness, "pedalled", "missed_pedal"]),
        (doubtful, [*loudness, *pedal, "broken_slurs", "note_seconds"]),
    ):
        assert ({result.metrics[name] for name in names}, said(result)) == ({None}, [])
    assert fixed.metrics["pedal_blur"] == 0  # a keyboard with no pedal cannot blur


def test_what_a_midi_score_cannot_tell_is_not_judged(play, tmp_path):
    """Its lengths and velocities are one rendering's, and no marks."""
    right = [(beat, 1, key, 40 + beat) for beat, key in enumerate(TUNE)]
    left = [(4 * bar, 4, key) for bar, chord in enumerate(CHORDS) for key in chord]
    metrics = heard(play(), read(write_score(tmp_path / "score", right, left, bpm=120))).metrics
    names = ["broken_slurs", "held_staccatos", "missed_pedal", "missed_dynamics", "missed_tempo_marks"]
    assert {metrics[name] for name in names} == {None}


def test_a_part_of_the_piece_is_held_only_against_its_own_marks(play, score):
    take, marked = play(), score(dynamics={0: "f", 48: "p"}, lines={56: "!LO:TX:t=rit."})
    result = heard(replace(take, notes=take.notes[take.notes["onset_seconds"] < 32 * BEAT]), marked)
    assert (said(result), result.metrics["missed_dynamics"], result.metrics["missed_tempo_marks"]) == (
        [],
        None,
        None,
    )


def test_a_printed_score_has_no_touch_to_judge(score):
    marked = score(dict.fromkeys(range(16), "{}'"), {0: "p", 20: "<", 40: "f"}, {56: "!LO:TX:t=rit."})
    assert said(heard(marked, marked)) == []


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("seed", range(20))
def test_any_fragment_gives_shares_or_nothing(play, score, seed):
    random = np.random.default_rng(seed)
    marked = score(
        SLURS | {3: "{}'", 31: "{};"}, {0: "p", 20: "<", 40: "f"}, {0: "*ped", 56: "!LO:TX:t=rit."}
    )
    take = play(held=random.uniform(0, 3, 64), pedal=np.sort(random.uniform(0, 33, seed)).tolist())
    first = random.integers(len(take.notes))
    notes = take.notes[first : first + random.integers(1, 60)]
    for written in (None, marked):
        metrics = heard(replace(take, notes=notes), written).metrics
        shares = [metrics.get(one.name) for one in (*touch.METRICS, *expression.METRICS) if one.unit == "%"]
        assert all(share is None or 0 <= share <= 1 for share in shares)


@pytest.mark.parametrize("marks", [{"signs": "{}^"}, {"dynamics": "sf"}])
@pytest.mark.parametrize(("louder", "expected"), [(12, []), (-8, [("dynamics", "accents")])])
def test_accents_and_sforzandos(play, score, marks, louder, expected):
    beats = range(2, 64, 6)
    written = score(**{name: dict.fromkeys(beats, sign) for name, sign in marks.items()})
    result = heard(play(tune=SHAPE + louder * np.isin(range(64), beats)), written)
    assert [one[:2] for one in said(result)] == expected


def test_a_slight_gap_between_unslurred_notes_is_not_choppy(play):
    assert said(heard(play(held=0.85))) == []


def test_a_pedal_held_through_steps_runs_the_tune_together(play):
    assert ("pedal", "scales", None, "throughout") in said(
        heard(play(tune=70 + np.arange(64) % 7, pedal=PEDAL_EACH_BAR))
    )
