from contextlib import suppress
from pathlib import Path

import numpy as np
import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from assessor.grading.descriptors.catalogue import COLUMN, NAMES, NUMBERS
from assessor.grading.rubric import RUBRIC, Rubric, load_rubric
from assessor.reports.rubric_file import rubric_text
from assessor.scoring.spec import Row, RubricSpec, Rule
from assessor.specs.builtin import builtin_names
from assessor.specs.loading import find, load, parse
from assessor.specs.problems import SpecError
from assessor.specs.schema import json_schema
from assessor.specs.writing import inline, resolved

VERSION_1 = Path(__file__).with_name("version_1_rubric.yaml")
ROW = "descriptors: {right.peak_speed: {weight: 3, easy: 2, hard: 9}}\n"


def child(text):
    return parse(RUBRIC, f"extends: {VERSION_1.name}\n{text}", VERSION_1.with_name("child.yaml"))


def problems(text, *, extends=True):
    with pytest.raises(SpecError) as caught:
        child(text) if extends else parse(RUBRIC, text, Path("f.yaml"))
    return [(problem.line, problem.message) for problem in caught.value.problems]


@pytest.mark.parametrize(
    ("speed", "span", "gap", "chord", "seconds", "score", "level"),
    [
        (2, 3, 0.9, 0, 60, 3 * 0.119203, "Initial"),
        (6, 15, 0.5, 0, 60, 1.5, "Grade 1"),
        (10, 63, 0.1, 0, 60, 3 * 0.880797, "Grade 2"),
        (2, 3, 0.9, 13, 60, 3 * 0.119203, "Grade 1"),
        (10, 63, 0.1, 0, 5, 3 * 0.880797, "Grade 1"),
        (6, np.nan, 0.5, np.nan, np.nan, 1.0, "Initial"),
    ],
)
def test_a_version_1_rubric_still_scores_the_same(speed, span, gap, chord, seconds, score, level):
    names = [
        "right.peak_speed",
        "left.pitch_range",
        "either.average_ioi",
        "right.widest_chord",
        "both.length",
    ]
    values = np.full(len(NAMES), np.nan)
    values[[COLUMN[name] for name in names]] = speed, span, gap, chord, seconds
    rubric = load_rubric(VERSION_1)
    assert rubric.score(values) == pytest.approx(score, abs=1e-5)
    assert rubric.levels[rubric.level(values)] == level


def test_rows_merge_by_name_and_by_setting():
    rows = child(
        "descriptors:\n  right.peak_speed: {weight: 2}\n  left.pitch_range: null\n"
        "  both.black_keys: {weight: 1, easy: 0, hard: 50}"
    ).descriptors
    assert list(rows) == ["right.peak_speed", "either.average_ioi", "both.black_keys"]
    assert rows["right.peak_speed"] == Row(weight=2, easy=2, hard=10)


@pytest.mark.parametrize(
    ("levels", "merged", "keeps_typical"),
    [
        ("{Grade 2: 2}", {"Initial": 0, "Grade 1": 1.2, "Grade 2": 2}, True),
        ("{Prep: 0.5}", {"Initial": 0, "Prep": 0.5, "Grade 1": 1.2, "Grade 2": 2.4}, False),
        ("{Grade 2: null}", {"Initial": 0, "Grade 1": 1.2}, False),
        ("{Initial: null, Prep: 0}", {"Prep": 0, "Grade 1": 1.2, "Grade 2": 2.4}, False),
        ("{Grade 1: null, First: 1}", {"Initial": 0, "First": 1, "Grade 2": 2.4}, False),
        ("{no: 0, 1.50: 1}", {"no": 0, "1.50": 1}, False),
    ],
)
def test_levels_adjust_the_parents_or_replace_them(levels, merged, keeps_typical):
    spec = child(f"levels: {levels}\nrules: []")
    assert list(spec.levels.items()) == list(merged.items())
    assert bool(spec.typical) == keeps_typical


def test_a_new_scale_that_forgets_to_start_at_0_is_not_mixed_into_the_parents():
    assert problems("levels: {Easy: 1, Hard: 2}\nrules: []") == [
        (2, "levels > Easy: expected the first level of a scale to start at 0")
    ]


def test_adding_a_level_does_not_hide_one_that_is_out_of_order():
    assert "out of order" in problems("levels: {Grade 2: 1, Prep: 0.5}")[0][1]


def test_rules_add_to_the_parents_unless_they_are_cleared():
    added = child("rules: [{when: both.length, above: 600, at_least: Grade 2}]").rules
    assert [rule.at_least for rule in added] == ["Grade 1", None, "Grade 2"]
    assert child("rules: []").rules == child("rules: null").rules == []
    assert parse(RUBRIC, "extends: henle\nrules: null", Path("f.yaml")).rules == []
    assert child("descriptors:\nlevels:\nrules:\n") == load(RUBRIC, VERSION_1)


def test_every_problem_is_found_in_one_pass():
    text = """\
descriptors:
  right.peak_sped: {weight: 1, easy: 2, hard: 11}
  left.pitch_range: {weight: 1, easy: 12, hard: 12}
  left.leaps: {weight: -1, easy: 0, hard: 9, lgo: true}
levels:
  A: 0
  B: 2
  C: 1
  D: 9
  d: 10
rules:
  - {when: right.widest_cord, above: 12, at_least: AA}
  - {when: both.length, at_most: A}
typical: {left.leaps: [1, 2]}
"""
    assert problems(text, extends=False) == [
        (2, "descriptors > right.peak_sped: unknown descriptor; did you mean right.peak_speed?"),
        (3, "descriptors > left.pitch_range: easy and hard must differ"),
        (4, "descriptors > left.leaps > weight: expected greater than or equal to 0, found -1"),
        (4, "descriptors > left.leaps > lgo: unknown setting; did you mean log?"),
        (8, "levels > C: out of order: expected more than 2, where B starts"),
        (9, "levels > D: unreachable: expected less than 3, the sum of the weights"),
        (10, "levels > d: differs from the level D only in case or spacing"),
        (10, "levels > d: unreachable: expected less than 3, the sum of the weights"),
        (12, "rules > item 1 > when: unknown descriptor; did you mean right.widest_chord?"),
        (12, "rules > item 1 > at_least: there is no level AA; did you mean A?"),
        (13, "rules > item 2: expected above, below, is or other_than"),
        (14, "typical > left.leaps: expected 5 values, one for each level, found 2"),
    ]


def test_a_level_that_only_a_rule_gives_is_reachable():
    text = ROW + "levels: {A: 0, B: 99}\nrules: [{when: both.length, above: 600, at_least: B}]"
    assert parse(RUBRIC, text, Path("f.yaml")).levels["B"] == 99


def test_removing_a_row_that_is_not_there_is_one_problem():
    assert problems("descriptors: {left.leaps: null}") == [
        (2, "descriptors > left.leaps: is not an inherited row, so it cannot be removed")
    ]


def test_a_level_added_to_a_fitted_file_is_one_problem_and_not_one_for_each_row():
    text = ROW + "levels: {A: 0, B: 1, C: 2}\ntypical: {left.leaps: [1, 2], right.leaps: [1, 2]}"
    ((line, message),) = problems(text, extends=False)
    assert line == 3 and "delete this section" in message


names = st.text(min_size=1, max_size=8).filter(str.strip) | st.sampled_from(
    ["1", "1.0", "no", "<<", "A: b", "#1"]
)
numbers = st.floats(-1e6, 1e6)


@st.composite
def rubrics(draw):
    levels = draw(
        st.lists(names, min_size=2, max_size=4, unique_by=lambda name: "".join(name.casefold().split()))
    )
    rows = st.builds(
        Row, weight=st.floats(4, 100), easy=st.floats(0, 1), hard=st.floats(2, 1e6), log=st.booleans()
    )
    when, level = st.sampled_from(NUMBERS), st.sampled_from(levels)
    rule = st.builds(Rule, when=when, above=numbers, at_least=level, because=st.text(max_size=8))
    return RubricSpec(
        description=draw(st.text(max_size=20)),
        descriptors=draw(st.dictionaries(when, rows, min_size=1, max_size=3)),
        levels={name: float(start) for start, name in enumerate(levels)},
        spread=draw(st.floats(0, 3)),
        rules=draw(st.lists(rule, max_size=2)),
        typical=draw(
            st.dictionaries(when, st.lists(numbers, min_size=len(levels), max_size=len(levels)), max_size=2)
        ),
    )


@settings(max_examples=80)
@given(rubrics(), st.text())
def test_a_written_rubric_loads_back_equal(spec, header):
    text = rubric_text(spec, header=[header])
    loaded = parse(RUBRIC, text, Path("f.yaml"))
    assert loaded == spec and list(loaded.levels) == list(spec.levels)
    assert yaml.safe_load(text)["levels"] == spec.levels


words = st.sampled_from(
    ["Initial", "Grade 1", "right.peak_speed", "weight", "easy", "when", "at_least", "above", "x"]
)
junk = st.recursive(
    st.none() | st.booleans() | st.sampled_from([0, 1, -1, 2.5, 1e300]) | words,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(words, inner, max_size=3),
    max_leaves=6,
)


@settings(max_examples=120)
@given(st.dictionaries(st.sampled_from(list(RubricSpec.model_fields)), junk, min_size=1, max_size=2))
def test_any_edit_is_refused_or_grades_every_piece(edit):
    with suppress(SpecError):
        rubric = Rubric(child("\n".join(f"{key}: {inline(value)}" for key, value in edit.items())), "")
        assert 0 <= rubric.level(np.ones(len(NAMES))) < len(rubric.levels) == len(rubric.typical)


def test_the_schema_accepts_real_rubrics_and_knows_the_descriptors():
    validator = pytest.importorskip("jsonschema").Draft7Validator(json_schema(RUBRIC))
    for name in [*builtin_names("rubrics"), VERSION_1]:
        validator.validate(yaml.safe_load(find(RUBRIC, name).read_bytes()))
        validator.validate(resolved(RUBRIC, load(RUBRIC, name)))
    validator.validate(
        {"extends": "henle", "descriptors": {"left.leaps": {"weight": 2}, "right.leaps": None}}
    )
    assert not validator.is_valid({"extends": "henle", "descriptors": {"left.laeps": {"weight": 2}}})
    assert not validator.is_valid({"extends": "henle", "descriptors": {"left.leaps": {"weight": -2}}})


def test_an_oversized_rubric_gets_short_messages():
    levels = ", ".join(f"L{number}: {number / 100}" for number in range(101))
    found = problems(f"levels: {{{levels}}}\nrules: []\ntypical: {{{'x' * 900}: 1}}")
    assert found[0] == (2, "levels: expected at most 100 entries, found 101")
    assert max(len(message) for _, message in found) < 500
