import pytest

from tests.pinned.examples import CASES, EXPECTED
from tests.pinned.results import differences, load


@pytest.mark.parametrize(("name", "case"), [(name, case) for name in CASES for case in CASES[name]])
def test_the_examples_give_the_stored_results(name, case):
    stored = load(EXPECTED / f"{name}.yaml")[case]
    assert stored
    changed = differences(CASES[name][case](), stored)
    assert not changed, "\n".join([*changed, "If that is meant, run: python -m tests.pinned.examples"])


def test_a_changed_missing_or_extra_value_is_a_difference():
    stored = {"score": 1.5, "tempo": None, "findings": [["stop", 2.0]]}
    assert differences({**stored, "added": 1}, stored) == []
    assert differences({**stored, "score": 1.501}, stored) == ["/score: 1.501, but 1.5 is stored"]
    assert differences({**stored, "tempo": 0}, stored) == ["/tempo: 0, but None is stored"]
    assert len(differences({"score": 1.5, "findings": [["stop", 2.0], ["stop", 3.0]]}, stored)) == 2
