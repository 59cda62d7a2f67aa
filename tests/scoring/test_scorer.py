from pathlib import Path

import numpy as np
import pytest

from assessor.scoring.kind import rubric_kind
from assessor.scoring.scorer import Scorer
from assessor.specs.loading import parse
from assessor.specs.problems import SpecError
from assessor.specs.schema import json_schema

NAMES = ("stops", "right_notes", "evenness")
KIND = rubric_kind(NAMES)
TEXT = """
descriptors:
  right_notes: {weight: 6, easy: 80, hard: 100}
  evenness: {weight: 4, easy: 0, hard: 1}
levels: {Below: 0, Pass: 4, Merit: 7}
spread: 2
rules: [{when: stops, above: 2, at_most: Below}]
"""


def test_rows_and_rules_may_use_any_names_that_are_given():
    scorer = Scorer(parse(KIND, TEXT, Path("f.yaml")), NAMES)
    values = np.array([[0, 90, 0.5], [0, 100, 1], [3, 100, 1]])
    assert scorer.score(values) == pytest.approx([5, 8.808, 8.808], abs=0.001)
    assert scorer.level(values).tolist() == [1, 2, 0]
    assert scorer.likely_levels(5, values[0]) == ["Below", "Pass", "Merit"]
    assert list(scorer.changes(8.8, values[1])) == []
    assert list(scorer.changes(8.8, values[2])) == [(scorer.spec.rules[0], "Merit", "Below")]


def test_checks_and_the_schema_know_only_those_names():
    with pytest.raises(SpecError, match="did you mean evenness"):
        parse(KIND, TEXT.replace("evenness", "eveness"), Path("f.yaml"))
    with pytest.raises(SpecError, match="unknown descriptor"):
        parse(KIND, TEXT.replace("stops", "both.length"), Path("f.yaml"))
    schema = json_schema(KIND)
    assert schema["properties"]["descriptors"]["propertyNames"]["enum"] == list(NAMES)
    assert schema["$defs"]["Name"]["enum"] == list(NAMES)
