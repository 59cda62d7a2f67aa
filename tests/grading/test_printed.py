"""A worked case for every descriptor of what is printed."""

import pytest

from assessor.grading.descriptors.catalogue import CATALOGUE
from assessor.grading.descriptors.printed.page import Printed
from assessor.grading.profile import profile
from assessor.music.bars import parse_bars
from assessor.music.reading import read
from assessor.specs.builtin import data_folder
from tests.grading.exercises import exercise
from tests.music.scores import musicxml, note

EXAMPLES = data_folder("corpora") / "examples"
STUDY = (
    '!p! B/ |: (e/f/g/) f3/4e/4^d/ | .e/ z/ e/- e/ (3B/4c/4B/4 ^A/ :| [M:2/4] [K:F] "^a tempo" !f! [Acf] !trill!g | f2',
    "z/ |: !ped! E,3 | [K:clef=treble] G,3/2 __B,3/2 :| [M:2/4] [K:F] !mp! F,2 | Z",
)
EXPECTED = {
    "right.notes": "30 notes",  # the upbeat, 6 + 6 twice, and 5
    "left.lowest_pitch": "E3",
    "right.highest_pitch": "G5",
    "right.shortest_note": "triplet semiquaver",
    "right.semiquavers": "4 notes",
    "both.dotted_rhythms": "1 note",
    "either.triplets": "3 notes",
    "both.tuplets": "3 notes",
    "right.ties": "1 note",
    "both.accidentals": "3 notes",
    "both.chromatic_notes": "2 notes",  # D sharp belongs to E minor
    "right.chord_notes": "3 notes",
    "both.chord_notes": "4 notes",
    "left.five_finger_shifts": "0 moves",
    "right.quaver_group": "3 notes",
    "both.key": "F major, E minor",
    "both.key_signature": "1 sharp or flat",
    "both.sharps": "1 sharp",
    "both.flats": "1 flat",
    "both.key_changes": "1 change",
    "both.chromatic_degrees": "flat 5, sharp 4",
    "both.double_accidentals": "1 note",
    "both.beyond_dominant": "2 notes",
    "both.bars": "4 bars",
    "both.time_signature": "2/4, 6/8",
    "both.compound_time": "3 bars",
    "both.time_changes": "1 change",
    "both.upbeat": "yes",
    "both.note_values": "minim, dotted minim, crotchet, dotted crotchet, quaver, dotted quaver, semiquaver",
    "both.rests": "semibreve, quaver",
    "both.hands_together": "89%",  # of 37 notes, all but the first, the last, and twice the G under a rest
    "both.clef_changes": "1 change",
    "both.marks": "staccato, slur, pedal, a tempo, trill, repeat",
    "both.dynamics": "p, mp, f",
    "both.split_dynamics": "1 place",
    "both.pedal": "1 mark",
    "both.tempo_words": "andante",
    "both.tempo_changes": "1 change",
}
PRINTED = [name for name, descriptor in CATALOGUE.items() if isinstance(descriptor.measure, Printed)]


def shown(measured, names):
    return {name: CATALOGUE[name].text(measured.value(name)) for name in names}


def test_every_printed_descriptor_has_a_worked_case():
    assert {CATALOGUE[name].measure for name in PRINTED} == {CATALOGUE[name].measure for name in EXPECTED}
    assert shown(exercise(*STUDY, time="6/8", key="Em", tempo="Andante con moto"), EXPECTED) == EXPECTED


def test_only_the_chosen_bars_count():
    measured = exercise(*STUDY, time="6/8", key="Em", bars=parse_bars("3-4"))
    expected = {
        "both.key": "F major",
        "both.time_signature": "2/4",
        "both.bars": "2 bars",
        "both.upbeat": "no",
    }
    assert shown(measured, expected) == expected and measured.value("both.triplets") == 0


def test_a_silent_hand_has_no_notes_and_no_lowest_note():
    measured = exercise("C D | E2")
    assert [measured.value(f"left.{key}") for key in ("notes", "ties", "chord_notes", "lowest_pitch")] == [
        0,
        0,
        0,
        None,
    ]
    assert measured.value("either.lowest_pitch") == measured.value("both.lowest_pitch") == 60


@pytest.mark.parametrize(
    ("notes", "key"), [("C4 E4 G4 C4", "C major"), ("A3 C4 E4 A3", "A minor"), ("E4 C4 B3 A3", "A minor")]
)
def test_a_bare_key_signature_takes_its_mode_from_the_notes(notes, key):
    piece = musicxml("".join(map(note, notes.split())))
    assert shown(profile(piece), ["both.key"]) == {"both.key": key}


def test_a_change_of_hands_is_not_hands_together():
    assert exercise("C D | Z", "Z | G, C,").value("both.hands_together") == 0


def test_a_recording_tells_only_what_the_notes_do():
    measured = profile(read(EXAMPLES / "lesson-old.mid"))
    told = {CATALOGUE[name].measure.key for name in PRINTED if measured.value(name) is not None}
    assert told == {
        "notes",
        "lowest_pitch",
        "highest_pitch",
        "chord_notes",
        "five_finger_shifts",
        "hands_together",
    }


def test_note_values_are_shown_in_the_users_words(monkeypatch):
    monkeypatch.setenv("ASSESS_NOTE_NAMES", "american")
    assert shown(exercise("C/D/ E"), ["both.note_values"]) == {
        "both.note_values": "quarter note, eighth note"
    }
