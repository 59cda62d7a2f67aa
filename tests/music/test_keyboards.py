"""What keyboards add to a recording, and what must survive. The takes are simulated, but for the last test's."""

import io
from dataclasses import replace

import mido
import numpy as np
import pytest

from assessor.library.history import history
from assessor.listening.compare.progress import progress
from assessor.listening.grammar import load_grammar
from assessor.listening.review import review
from assessor.music.alignment import in_key_of
from assessor.music.reading import read, read_bytes
from tests.made_up_music import perform, tune

BASS, STRINGS, DRUMS = 32, 48, 9
TAKE = perform(tune(), seed=1)
# Milliseconds on and off, channel, key and velocity.
PLAYED = np.column_stack(
    (
        TAKE.notes["onset_seconds"] * 1000,
        (TAKE.notes["onset_seconds"] + 0.8 * TAKE.notes["duration_seconds"]) * 1000,
        np.zeros(len(TAKE.notes)),
        TAKE.notes["pitch"],
        np.random.default_rng(0).integers(50, 90, len(TAKE.notes)),
    )
).astype(int)
LEFT_HAND = TAKE.notes["hand"] == 1


def file_of(*parts, programs=None):
    events = [
        (0, mido.Message("program_change", channel=at, program=to)) for at, to in (programs or {}).items()
    ]
    for on, off, channel, key, velocity in np.concatenate(parts).tolist():
        events.append((on, mido.Message("note_on", channel=channel, note=key, velocity=velocity)))
        events.append((off, mido.Message("note_off", channel=channel, note=key)))
    events.sort(key=lambda event: event[0])
    delays = np.diff([0, *(tick for tick, _ in events)]).tolist()
    track = mido.MidiTrack(
        message.copy(time=delay) for (_, message), delay in zip(events, delays, strict=True)
    )
    out = io.BytesIO()
    mido.MidiFile(type=0, ticks_per_beat=500, tracks=[track]).save(file=out)
    return out.getvalue()


def heard(*parts, programs=None):
    return read_bytes(file_of(*parts, programs=programs), "take.mid")


def assert_as_played(piece, code):
    clean = heard(PLAYED).notes
    assert piece.recorded and code in [one.code for one in piece.assumptions]
    for field in ("pitch", "onset_seconds", "duration_seconds", "velocity"):
        assert piece.notes[field] == pytest.approx(clean[field], abs=0.002)


def shifted(strikes, *by):
    return strikes + np.array(by)


@pytest.mark.parametrize("lag", [1, 6, 20, 45, 80])
@pytest.mark.parametrize("softer", [0, 10])
def test_a_loop_back(lag, softer):
    assert_as_played(heard(PLAYED, shifted(PLAYED, lag, lag, 0, 0, -softer)), "echoes_left_out")


def test_a_loop_back_on_another_channel_or_for_one_strike():
    assert_as_played(heard(PLAYED, shifted(PLAYED, 30, 30, 1, 0, 0)), "echoes_left_out")
    assert_as_played(heard(PLAYED, shifted(PLAYED[5:6], 8, 8, 0, 0, 0)), "echoes_left_out")


@pytest.mark.parametrize(
    ("every", "contact", "again", "louder"), [(3, 8, 16, -5), (9, 15, 40, 20), (999, 5, 12, -5)]
)
def test_a_key_that_bounces(every, contact, again, louder):
    first = PLAYED.copy()
    first[::every, 1] = first[::every, 0] + contact
    assert_as_played(heard(first, shifted(PLAYED[::every], again, 0, 0, 0, louder)), "bounces_left_out")


def test_a_key_that_bounces_as_it_comes_up():
    chatter = PLAYED[::4].copy()
    chatter[:, 0] = chatter[:, 1] - 8
    first = PLAYED.copy()
    first[::4, 1] -= 16
    assert_as_played(heard(first, chatter), "bounces_left_out")


@pytest.mark.parametrize(
    ("interval", "channel", "program"), [(12, 1, 4), (-12, 10, 0), (24, 1, STRINGS), (12, 0, 0)]
)
def test_a_layer_in_another_octave(interval, channel, program):
    layer = shifted(PLAYED, 0, 0, channel, interval, -10)
    assert_as_played(heard(PLAYED, layer, programs={channel: program}), "layers_merged")


def test_a_layer_over_the_right_hand_alone():
    assert_as_played(heard(PLAYED, shifted(PLAYED[~LEFT_HAND], 1, 1, 1, 12, 0)), "layers_merged")


@pytest.mark.parametrize("channel", [0, 1])
def test_real_octaves_and_fast_repeated_notes_survive(channel):
    random = np.random.default_rng(0)
    octaves = shifted(PLAYED[~LEFT_HAND], 0, 0, channel, 12, 0)
    octaves[:, [0, 1, 4]] += random.normal(0, (4, 12, 4), (len(octaves), 3)).astype(int)
    starts = np.cumsum(random.integers(70, 90, 200))
    repeated = np.array([(start, start + 35, 0, 100, 64) for start in starts])
    assert len(heard(PLAYED, octaves.clip(0), repeated).notes) == len(PLAYED) + len(octaves) + len(repeated)


@pytest.mark.parametrize(("step", "start"), [(250, 0), (217.4, 133)])
@pytest.mark.parametrize(("channel", "drums"), [(11, True), (3, True), (3, False)])
def test_accompaniment_at_any_tempo_even_with_more_notes_than_the_pupil(step, start, channel, drums):
    beats = np.rint(start + step * np.arange(150)).astype(int)
    style = [(beat, beat + 100, channel, key, 60) for beat in beats for key in (55, 60, 64)]
    style += [(beat, beat + 300, channel + 1, 36, 70) for beat in beats[::2]]
    style += [(beat, beat + 50, DRUMS, 42, 70) for beat in beats if drums]
    assert_as_played(heard(PLAYED, style, programs={channel + 1: BASS}), "accompaniment_left_out")


def test_a_style_that_was_itself_played_by_hand():
    beats = 400 * np.arange(1, 60) + np.random.default_rng(0).integers(-20, 20, 59)
    style = [(beat, beat + 100, *voice, 60) for beat in beats for voice in ((DRUMS, 42), (10, 31), (11, 58))]
    assert_as_played(heard(PLAYED, style, programs={10: BASS}), "accompaniment_left_out")


@pytest.mark.parametrize("program", [BASS, STRINGS])
def test_a_left_hand_on_another_sound(program):
    piece = heard(PLAYED[~LEFT_HAND], shifted(PLAYED[LEFT_HAND], 0, 0, 2, 0, 0), programs={2: program})
    assert_as_played(piece, "split_keyboard")
    assert (piece.notes["hand"] == 1).sum() == LEFT_HAND.sum()


def moved(piece, semitones):
    notes = piece.notes.copy()
    notes["pitch"] += semitones
    return replace(piece, notes=notes)


@pytest.mark.parametrize("semitones", [-14, -5, -1, 2, 6, 11])
def test_the_transpose_switch_is_followed_and_said(semitones):
    grammar, take = load_grammar(), moved(TAKE, semitones)
    found = review(take, grammar=grammar, score=tune())
    assert found.metrics == review(TAKE, grammar=grammar, score=tune()).metrics
    assert f"sounds {abs(semitones)} semitone" in " ".join(found.assumed)
    for score in (None, tune()):
        for pair in ((TAKE, take), (take, TAKE)):
            step = progress(*pair, grammar=grammar, score=score)
            assert step.verdict == "same" and "transpose switch" in " ".join(
                step.old.assumed + step.new.assumed
            )


def test_other_music_octaves_scales_and_arpeggios_stay_where_they_are():
    for other in (moved(perform(tune(5)), 3), moved(TAKE, 12), TAKE):
        assert in_key_of(other, tune()) is other
    for steps in ([2, 1, 2, 2, 1, 3, 1] * 2, [4, 3, 5]):
        notes = TAKE.notes[~LEFT_HAND][: 2 * len(steps) + 1].copy()
        notes["pitch"] = np.cumsum([60, *steps, *(-step for step in steps[::-1])])
        other = moved(exercise := replace(TAKE, notes=notes), 7)
        assert in_key_of(other, exercise) is other


def test_a_transposed_take_joins_its_piece_in_a_history(tmp_path):
    for day, semitones in enumerate((0, -3, 0), 1):
        (tmp_path / f"2026-01-0{day}.mid").write_bytes(file_of(shifted(PLAYED, 0, 0, 0, semitones, 0)))
    term = history(tmp_path, grammar=load_grammar())
    assert [len(piece.takes) for piece in term.pieces] == [3]
    assert [said.split(" below")[0] for said in term.assumed if "transpose" in said] == [
        "2026-01-02.mid: The take sounds 3 semitones"
    ]


def test_real_recordings_lose_no_repeated_note_or_octave(shared):
    data = shared / "data"
    files = [*data.glob("asap/*/*.mid"), *data.glob("batik/midi/*.mid")]
    assert len(files) > 300
    removals = {"echoes_left_out", "bounces_left_out", "accompaniment_left_out"}
    for file in files:
        piece = read(file, hands="right")
        assert not [one for one in piece.assumptions if one.code in removals or "second sound" in one.fact], (
            file
        )
    counts = [len(read(file, hands="right").notes) for file in sorted(data.glob("digital_pianos/*.mid"))]
    assert counts == [503, 112, 2024, 565, 190, 370, 12, 59]
