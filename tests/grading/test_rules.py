"""Rules as a curriculum designer writes them."""

import json
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from assessor.cli.main import main
from assessor.grading.descriptors.catalogue import NOTATIONS
from assessor.grading.grade import brief_grade, grade_profile
from assessor.grading.limits import broken_limits, unanswered_rules
from assessor.grading.profile import profile
from assessor.grading.rubric import RUBRIC, Rubric, load_rubric
from assessor.music.reading import read
from assessor.reports.rubric_file import rubric_starter, rubric_text
from assessor.scoring.completion import offers
from assessor.scoring.edits import edits
from assessor.specs.builtin import data_folder
from assessor.specs.loading import find, load, parse, problems_of
from assessor.specs.problems import SpecError
from assessor.specs.writing import inline
from tests.grading.exercises import exercise

FILES = Path(__file__).with_name("rubrics")
EXAMPLES = data_folder("corpora") / "examples"
ABRSM = "extends: abrsm-sight-reading\n"


def rubric(*rules, head="levels: [A, B, C]\n", strict=False):
    text = head + "rules:\n" + "".join(f"  - {{{rule}}}\n" for rule in rules)
    return Rubric(parse(RUBRIC, text, Path("f.yaml"), strict=strict), "f")


def problems(*rules, **options):
    with pytest.raises(SpecError) as caught:
        rubric(*rules, strict=True, **options)
    return [problem.message.split(": ", 1)[1] for problem in caught.value.problems]


WISHES = [  # for each rule of wish.yaml, an exercise that just breaks it
    ("E2", "", {"key": "Eb"}), ("A2", "", {"key": "A"}), ("C3 C3/2", "", {"time": "9/8"}), ("C3", "", {"time": "6/8"}),
    ("C3/4 D/4 E", "", {}), ("(3C/D/E/ D", "", {}), ("!ped! C2", "", {}), ("E2", "C,2", {}),
    ("|".join(["C2"] * 33), "", {}), ("^c'2", "", {}), ("[C^c]2", "C,,2", {}), ("^C/4D/4E/4F/4 G/4F/4E/4D/4", "", {}),
    ("C2", "", {"tempo": "Presto"}), ("Z", "_E,,2", {}), ("(3C/D/E/ D", "", {}), ("C3/2 D/", "", {}),
]  # fmt: skip


def test_every_wish_is_one_line_that_applies_just_where_it_should():
    assert problems_of(RUBRIC, FILES / "wish.yaml") == []
    wish = load_rubric(FILES / "wish.yaml")
    within = exercise("D/E/ F | c'2 | [Dd]2 | Z", "Z | Z | Z | =E,,2", key="Bb", tempo="Andante")
    assert broken_limits(within, wish) == unanswered_rules(within, wish) == ()
    for rule, (right, left, heading) in zip(wish.spec.rules, WISHES, strict=True):
        assert rule in [limit.rule for limit in broken_limits(exercise(right, left, **heading), wish)]


@pytest.mark.parametrize(
    ("name", "spellings"),
    [
        ("both.key", ["E flat major", "Eb major", "e♭ maj", "E-flat Major"]),
        ("both.key", ["F# minor", "f sharp min", "F♯ minor"]),
        ("both.highest_pitch", [85, "C#6", "Db6", "d flat 6"]),
        ("either.widest_chord", [15, "minor tenth", "minor 10th", "15 semitones"]),
        ("both.pitch_range", [24, "two octaves", "2 octaves"]),
        ("either.shortest_note", [0.25, "semiquaver", "Semiquavers", "sixteenth note", "16th"]),
        ("both.rests", ["quaver", "quaver rest", "eighth rest"]),
        ("both.time_signature", ["2/2", "cut time", "2 / 2"]),
        ("both.black_keys", [40, "40%", "40 %"]),
        ("both.sharps", [2, "2 sharps"]),
    ],
)
def test_values_are_read_as_musicians_write_them(name, spellings):
    assert len({NOTATIONS[name].read(spelling) for spelling in spellings}) == 1


def test_no_two_values_share_a_spelling():
    for notation in NOTATIONS.values():
        assert all(notation.read(word) == number for word, number in notation.words.items())


def test_a_limit_gives_its_reason_its_hand_and_its_bars():
    piece = exercise("C2 | [Ce]2 | [Ce]2 | ^F2 | [C^d]2", "C,2 | C,2 | C,2 | ^C,2 | C,2")
    rules = rubric(
        "when: either.widest_chord, above: octave, at_least: B, because: a big stretch",
        "when: right.accidentals, above: 0, and: {when: right.chord_notes, is: 2}, at_least: C",
        "when: both.time_signature, other_than: [3/4, 4/4], at_least: B",
        "when: both.bars, below: 6, at_most: B, name: short",
    )
    assert [limit.sentence for limit in broken_limits(piece, rules)] == [
        "C at least: accidentals: 2 notes, right hand; largest chord: 2 notes, right hand, bar 5.",
        "B at least: a big stretch (widest chord: 16 semitones, right hand), bars 2-3, 5.",
        "B at least: time signature: 2/4, throughout.",
    ]
    assert [[limit.level for limit in broken_limits(piece, rules, level)] for level in "BC"] == [["C"], ["B"]]
    assert brief_grade(piece, rules).level == "B"


@pytest.mark.parametrize("test", ["left.notes, is: none", "left.keys_used, below: 1"])
def test_right_hand_only_can_be_written(test):
    rules = rubric(f"when: {test}, at_least: B", "when: left.peak_speed, above: 9, at_least: C")
    alone = grade_profile(exercise("C D"), rules)
    assert (alone.level, alone.unanswered) == ("B", ())
    assert brief_grade(exercise("C D", "C,2"), rules).level == "A"


def test_a_midi_file_names_the_rules_that_it_cannot_answer(capsys):
    file = EXAMPLES / "prelude-in-c.mid"
    rules = rubric(
        "name: slurs, when: both.marks, is: slur, at_least: B",
        "name: decided, when: either.ties, above: 0, and: {when: both.notes, below: 3}, at_least: B",
        "name: high, when: both.highest_pitch, above: C8, at_least: C",
    )
    measured = profile(read(file))
    assert [rule.name for rule in unanswered_rules(measured, rules)] == ["slurs"]
    assert "cannot answer 1 rule" in brief_grade(measured, rules).assumed[-1]
    assert main(["grade", str(file), "--rubric", "abrsm-sight-reading", "--format", "json"]) == 0
    (data,) = json.loads(capsys.readouterr().out)
    assert "ties" in data["unanswered"] and "hands together" in [limit["rule"] for limit in data["limits"]]


@pytest.mark.parametrize("options", [[], ["--all"], ["--format", "csv"], ["--html", "page.html"]])
def test_rules_alone_give_every_kind_of_report(options, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert main(["grade", str(FILES / "tenth.krn"), "--rubric", "abrsm-sight-reading", *options]) == 0
    said = capsys.readouterr().out + "".join(path.read_text() for path in tmp_path.glob("*.html"))
    assert "Level 3 at least: chords in a hand" in said and "points of" not in said


def test_a_child_relaxes_removes_and_adds_rules_by_name():
    piece = exercise("C3 | !fermata!C3", time="6/8")
    child = rubric(
        "name: six-eight time, at_least: 2",
        "name: Pauses and tenuto, remove: true",
        "name: ties, is: 3",
        "name: no low notes, when: both.lowest_pitch, below: C2, at_least: 3",
        head=ABRSM,
    )
    parent = load_rubric("abrsm-sight-reading")
    assert [brief_grade(piece, one).level for one in (parent, child)] == ["4", "2"]
    assert [edit.name for edit in edits(parent.spec, child.spec)] == [
        "ties",
        "six-eight time",
        "pauses and tenuto",
        "no low notes",
    ]


def test_rules_alone_are_written_back_and_extended():
    spec = load(RUBRIC, "abrsm-sight-reading")
    assert parse(RUBRIC, rubric_text(spec), Path("f.yaml")) == spec
    starter = rubric_starter(RUBRIC, "abrsm-sight-reading", find(RUBRIC, "abrsm-sight-reading"))
    assert parse(RUBRIC, starter.replace("\n  # - {name", "\n  - {name"), Path("f.yaml")).rules == spec.rules


@pytest.mark.parametrize(
    ("rule", "message"),
    [
        ("when: pedal, above: 0", "unknown descriptor; did you mean both.pedal?"),
        ("when: both.metre, is: 6/8", "unknown descriptor; did you mean both.time_signature?"),
        ("when: both.anacrusis, is: yes", "unknown descriptor; did you mean both.upbeat?"),
        ("when: both.tempo, above: 1", "unknown descriptor; did you mean both.beat?"),
        ("when: both.staccato, above: 0", "unknown descriptor; did you mean both.marks?"),
        ("when: left.triplet, above: 0", "unknown descriptor; did you mean left.triplets?"),
        ("when: peak_speed, above: 1", "unknown descriptor; did you mean either.peak_speed?"),
        ("when: both.glissando, above: 0", "unknown descriptor"),
        (
            "when: both.key_signature, is: D major",
            "D major is a value of both.key, not of both.key_signature",
        ),
        ("when: both.marks, is: stacato", "did you mean staccato?"),
        (
            "when: both.highest_pitch, above: H6",
            'expected a note such as C6, where middle C is C4, found "H6"',
        ),
        (
            "when: both.key, above: 2",
            "have no order; use `is` or `other_than` with a key such as E flat major or F# minor",
        ),
        (
            "when: both.bars, above: 2, is: 4",
            "is and other_than each stand alone; put a second test under `and`",
        ),
        ("when: both.bars, above: 2, and: {when: both.bars, below: 3}", "both.bars is never between 2 and 3"),
        ("when: either.stretch, above: tenth", "either.stretch is never above 16"),
        ("when: both.ties, below: 0", "both.ties is never below 0"),
        ("when: both.sharps, is: [8, 9]", "both.sharps never has such a value"),
        ("when: both.key, other_than: [major, minor]", "both.key has no other values"),
    ],
)
def test_a_faulty_rule_gets_one_problem(rule, message):
    (found,) = problems(f"{rule}, at_least: B")
    assert found.endswith(message)


def test_faults_in_names_and_levels():
    assert problems("name: six eight tim, remove: true", head=ABRSM) == [
        "the rule six eight tim is not inherited; did you mean six-eight time?"
    ]
    rule = "when: both.bars, above: 8"
    assert problems(*[f"name: long, {rule}, at_least: B"] * 2) == ["another rule is already named long"]
    assert problems(f"{rule}, at_least: A") == ["changes nothing: A is the first level"]
    assert problems(f"{rule}, at_least: C", f"{rule}, at_most: B") == [
        "changes nothing: rule 2 has the same condition and undoes it"
    ]
    assert problems(f"{rule}, at_least: B", head="levels: [A, B, A]\n") == ["A appears twice"]
    row = "descriptors: {both.key: {weight: 1, easy: 0, hard: 1}}\n"
    assert len(problems(f"{rule}, at_least: 2", head=ABRSM + row)) == 2


@pytest.mark.parametrize(
    ("name", "found"),
    [
        ("collapse", [(2, "drops 8 inherited levels")]),
        ("grade3", [(2, "differs from the level Grade 3 only in spacing")]),
        ("dead-rules", [(5, "never above 100"), (6, "this is a percentage")]),
        ("stretch", []),
    ],
)
def test_check_reports_what_cannot_be_meant_but_the_file_still_opens(name, found):
    file = FILES / f"{name}.yaml"
    for problem, (line, words) in zip(problems_of(RUBRIC, file), found, strict=True):
        assert problem.line == line and words in problem.message
    assert load_rubric(file).levels[0] == "Prep A"


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("rules:\n  - {when: ped", "both.pedal"),
        ("rules:\n  - {when: [both.bars, left.five", "left.five_finger_shifts"),
        ("rules:\n  - when: both.key\n    is: [C major, E fl", "E flat major"),
        ("rules:\n  - {when: either.widest_chord, above: oc", "octave"),
        ("descriptors:\n  right.peak", "right.peak_speed"),
        ("descriptors:\n  peak", "either.peak_speed"),
        ("levels:\n  right", None),
        ("rules:\n  # {when: ped", None),
    ],
)
def test_completion(text, first):
    assert next((offer.text for offer in offers(text.split("\n"), NOTATIONS)), None) == first


KEYS = st.sampled_from(
    ["name", "when", "above", "below", "is", "other_than", "and", "at_least", "at_most", "remove"]
)
ATOMS = st.sampled_from(
    [None, True, False, 0, 2, 0.5, 1e300, "", " ", "ties", "both.key", "left.ties", "minor", "3"]
)
JUNK = st.recursive(
    ATOMS, lambda inner: st.lists(inner, max_size=2) | st.dictionaries(KEYS, inner, max_size=3), max_leaves=3
)


@settings(max_examples=150, deadline=None, derandomize=True)
@given(
    st.dictionaries(KEYS, JUNK, max_size=2),
    st.sampled_from([{"name": "ties"}, {"when": "both.key", "is": "minor", "at_least": 3}]),
    st.lists(JUNK, max_size=1),
)
def test_any_rule_is_refused_or_grades(edit, rule, others):
    text = f"{ABRSM}rules: {inline([rule | edit, *others])}"
    with suppress(SpecError):
        child = Rubric(parse(RUBRIC, text, Path("f.yaml"), strict=True), "")
        assert all(limit.sentence for limit in grade_profile(exercise("A2- | A2", key="Am"), child).limits)
