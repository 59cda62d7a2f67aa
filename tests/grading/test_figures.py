from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from assessor import api
from assessor.grading.descriptors.figures.matching import in_figure
from assessor.grading.descriptors.strikes import Texture
from assessor.grading.grade import grade_profile
from assessor.grading.profile import profile
from assessor.grading.rubric import load_rubric
from assessor.grading.skills import skills_needed
from assessor.library.preferences import skill_name
from assessor.music.notes import Ornament
from assessor.music.reading import read
from tests.pieces import line, score

SCALE = [60, 62, 64, 65, 67, 69, 71, 72]
PLAIN = line([60, 64, 62, 65] * 8)


def skills(piece):
    return [skill.phrase for skill in skills_needed(profile(piece))]


def kern(tmp_path, metre, *bars, records=""):
    """One staff. Each bar is its tokens with spaces between, and + joins a chord."""
    rows = [row for number, bar in enumerate(bars, 1) for row in (f"={number}", *bar.split())]
    path = tmp_path / "piece.krn"
    path.write_text(records + "\n".join(["**kern", f"*M{metre}", "*MM90", *rows, "*-\n"]).replace("+", " "))
    return path


def played(piece, seed=0):
    """Simulated: each note a few milliseconds off, and no bars."""
    notes = piece.notes.copy()
    notes["onset_seconds"] += np.random.default_rng(seed).uniform(0, 0.02, len(notes))
    notes["bar"] = -1
    ordered = notes[np.argsort(notes["onset_seconds"], kind="stable")]
    return replace(piece, notes=ordered, source="keyboard", bars=(), tempo_bpm=None)


def broken_octave_notes():
    octaves = [key + leap for key in SCALE * 2 for leap in (0, 12)]
    return PLAIN[:8] + line(octaves, beats=0.25, start=8) + line([60, 64, 62, 65], start=16)


def broken_octaves():
    return score(broken_octave_notes())


def test_a_figure_is_named_with_its_note_value_hand_and_bars(monkeypatch):
    assert "broken octaves in semiquavers, right hand, bars 3-4" in skills(broken_octaves())
    (passage, *_) = grade_profile(profile(broken_octaves()), load_rubric()).hardest
    assert passage.why.startswith("broken octaves in semiquavers")
    monkeypatch.setenv("ASSESS_NOTE_NAMES", "american")
    assert "broken octaves in sixteenth notes, right hand, bars 3-4" in skills(broken_octaves())


def test_a_skill_names_no_bar_twice_though_the_file_counts_its_bars_afresh():
    piece = broken_octaves()
    twice = score([(start + 20 * turn, *rest) for turn in (0, 1) for start, *rest in broken_octave_notes()])
    afresh = replace(twice, bars=tuple(bar._replace(label=str(bar.printed % 5 + 1)) for bar in twice.bars))
    assert "broken octaves in semiquavers, right hand, bars 3-4 and 8-9" in skills(twice)
    assert "broken octaves in semiquavers, right hand, bars 3-4 of section 1 and 3-4 of section 2" in skills(
        afresh
    )
    again = replace(twice, bars=tuple(bar._replace(label=str(bar.printed % 5 + 21)) for bar in twice.bars))
    assert skills(again) == [said.replace("3-4", "23-24") for said in skills(piece)]


def test_in_a_recording_it_has_a_speed_and_a_time():
    assert "broken octaves at 4 notes a second, right hand, at 0:08-0:15" in skills(played(broken_octaves()))


def test_a_slow_scale_is_one_only_by_its_shape():
    right = Texture(score(line(SCALE))).hands["right"]
    assert not in_figure(right, "scales").any()
    assert in_figure(right, "scales", any_speed=True).all()


def test_a_bass_in_semibreves_is_no_alberti_bass():
    def has_one(beats):
        piece = score(line([72] * 4, beats=4 * beats), line([48, 55, 52, 55] * 4, beats=beats), bpm=96)
        return any("Alberti" in said for said in skills(piece))

    assert (has_one(1), has_one(4)) == (True, False)


def test_five_fingers_up_and_down_are_no_scale():
    assert (
        profile(score(line([60, 62, 64, 65, 67, 65, 64, 62] * 4, beats=0.25))).value("right.in_scales") == 0
    )


@pytest.mark.parametrize(
    ("left", "beats", "said"),
    [
        ([48, 55, 52, 55] * 16, 0.5, "Alberti bass in quavers"),
        ([48, 52, 55] * 32, 1 / 3, "broken chords in triplet quavers"),
        ([36, 43, 52, 60] * 16, 0.25, "arpeggios in semiquavers"),
        ([36, (55, 60, 64), 43, (55, 60, 64)] * 16, 0.5, "stride bass"),
        ([48, (52, 55), (52, 55)] * 11, 1, "oom-pah-pah bass"),
        ([*range(36, 60), *range(60, 36, -1)] * 2, 0.25, "chromatic scales in semiquavers"),
    ],
)
def test_accompaniments(left, beats, said):
    bass = line(left, beats=beats)
    assert f"{said}, left hand, throughout" in skills(score(PLAIN[: int(len(left) * beats)], bass))


@pytest.mark.parametrize(
    ("metre", "bar", "percent"),
    [
        ("2/4", "16c 8d 16e 8f 8g", 100 / 5),  # ragtime, within the beat
        ("2/4", "8c 4d 8e", 100 / 3),
        ("4/4", "4c 2d 4e", 100 / 3),
        ("6/8", "4c 8d 4.e", 0),
        ("6/8", "4.c 4d 8e", 0),
        ("3/4", "4c 2d", 0),
        ("2/4", "12c 12d 12e 12f 12g 12a", 0),
    ],
)
def test_syncopation_goes_by_the_metre(metre, bar, percent, tmp_path):
    piece = read(kern(tmp_path, metre, bar, bar, bar), hands="right")
    assert profile(piece).value("both.syncopation") == pytest.approx(percent, abs=1e-4)


def test_an_upbeat_is_no_syncopation_even_where_a_midi_file_begins_its_bar_with_it(tmp_path):
    written = read(kern(tmp_path, "2/4", "8g", "4c 4d", "4e 4f", "4.g"), hands="right")
    shifted = score([(0, 0.5, 67), *line(SCALE, start=0.5)], line([48, 43] * 2, beats=2, start=0.5))
    assert [profile(piece).value("both.syncopation") for piece in (written, shifted)] == [0, 0]


def test_a_chord_that_is_spread_and_held_is_no_syncopation():
    left = [note for half in range(0, 16, 2) for note in ((half, 2, 60), (half + 0.25, 1.75, 64))]
    right = [
        note for half in range(0, 16, 2) for note in line([67, 72, 76] * 2, beats=0.25, start=half + 0.5)
    ]
    assert profile(score(right, left)).value("both.syncopation") == 0


def test_a_tune_over_a_slow_waltz_bass_has_no_cross_rhythm():
    left = [note for bar in range(0, 24, 3) for note in ((bar, 3, 43), (bar + 1, 2, 59), (bar + 1, 2, 62))]
    piece = score(line([None, 78, 81, 79, 78, 73] * 4), left)
    assert [profile(one).value("both.polyrhythm") for one in (piece, played(piece))] == [0, 0]


def test_three_against_two_is_heard_in_a_recording():
    piece = score(line(SCALE * 6, beats=1 / 3), line([48, 55] * 16, beats=0.5))
    assert any(skill.startswith("cross-rhythms") for skill in skills(played(piece)))


@pytest.mark.parametrize(("beats", "speed"), [(1, 1), (0.25, 4)])
def test_two_neighbours_in_turn_are_no_trill_unless_they_are_quick(beats, speed):
    piece = score(line([60, 62] * 16, beats=beats))
    for measured in (profile(piece), profile(played(piece))):
        assert measured.value("right.usual_speed") == pytest.approx(speed, rel=0.02)
        assert measured.value("right.in_trills") == measured.value("right.ornaments") == 0


def test_a_note_with_a_sign_and_a_grace_note_counts_once(tmp_path):
    piece = read(kern(tmp_path, "2/4", *["8dq 4cT 8fq 4eT"] * 2), hands="right")
    assert (piece.notes["ornament"] & Ornament.TRILL).any()
    assert profile(piece).value("right.ornaments") == 100


def test_a_rule_on_more_than_an_octave_catches_an_eleventh(tmp_path):
    rubric = tmp_path / "rubric.yaml"
    rubric.write_text('extends: henle\nrules: [{when: either.widest_chord, above: 12, at_least: "7"}]\n')
    grade = api.grade(kern(tmp_path, "4/4", "1C+1f", "1C+1f"), rubric=rubric, hands="left")
    assert grade.level == "7"
    assert "chords wider than a tenth, to roll or share, left hand, bars 1-2" in grade.skills


@pytest.mark.parametrize(
    ("typed", "key"),
    [
        ("Alberti bass", "alberti"),
        ("crossed hands", "crossing"),
        ("stride", "oom-pah"),
        ("double notes", "double-notes"),
    ],
)
def test_a_skill_may_be_asked_for_by_its_figure(typed, key):
    assert skill_name(typed) == key


@pytest.mark.parametrize(
    ("file", "named", "unnamed"),
    [
        ("graded/scores/sapp-joplin/entertainer.krn", ["syncopation, right hand", "bass, left hand"], []),
        ("asap/Bach_Prelude_bwv_846/score.mxl", ["broken chords in semiquavers"], ["syncopation"]),
        (
            "graded/scores/mutopia/SchumannR-O68-schumann-op68-08-cavalier-sauvage.mid",
            [],
            ["syncopation"],
        ),  # 6/8
        ("graded/scores/sapp-beethoven/sonata14-1.krn", ["chords wider than a tenth"], ["trills"]),
        ("hannds/midi/Satie-Gymnopedie_No1.mid", ["pedalling"], ["cross-rhythm", "syncopation"]),
        (
            "graded/scores/mutopia/ClementiM-O36-sonatina-1-0.mid",
            ["scales in quavers, right hand", "broken octaves in quavers, right hand, bars 20-21"],
            ["sixth"],
        ),
    ],
    ids=lambda value: Path(value).stem if isinstance(value, str) else "",
)
def test_well_known_pieces(file, named, unnamed, shared):
    said = "; ".join(api.grade(shared / "data" / file).skills)
    assert [words for words in named + unnamed if words in said] == named


def test_broken_chords_speak_for_quick_passages_only_in_their_own_hand():
    broken = line([48, 52, 55, 52] * 16, beats=0.25)
    winding = line([72, 74, 73, 75, 74, 76, 75, 73] * 12, beats=0.25)
    assert not any("quick" in skill for skill in skills(score(left=broken, bpm=100)))
    assert "quick passages in semiquavers, right hand, throughout" in skills(
        score(winding, broken[:16], bpm=100)
    )


def test_a_figure_goes_by_its_quicker_notes_where_it_has_nearly_as_many():
    right = line([*SCALE * 5, 60, 67, 60, 67], beats=0.5) + line(SCALE * 4, beats=0.25, start=24)
    assert skills(score(right, bpm=100))[0].startswith("scales in semiquavers")
