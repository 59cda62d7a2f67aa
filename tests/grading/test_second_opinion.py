import json

import numpy as np
import pytest

from assessor.errors import InputError
from assessor.grading.descriptors.catalogue import COLUMN, NAMES
from assessor.grading.second_opinion import load_second_opinion

# One hidden unit that fires above 100 bpm, and one that fires below.
MODEL = {
    "model": "dbn-elm",
    "version": 1,
    "levels": {"slow": 0.5, "fast": 0.5},
    "descriptors": {"both.beat": {"lowest": 50, "usual": 120, "highest": 150}},
    "layers": [{"weights": [[4]], "biases": [-2]}, {"weights": [[-2, 2]], "biases": [1, -1]}],
    "output": [[1, 0], [0, 1]],
}


def test_a_descriptor_that_was_not_measured_takes_its_usual_value(tmp_path):
    (tmp_path / "model.json").write_text(json.dumps(MODEL))
    values = np.zeros((3, len(NAMES)))
    values[:, COLUMN["both.beat"]] = [98, 102, np.nan]
    assert load_second_opinion(tmp_path / "model.json").level_indices(values).tolist() == [0, 1, 1]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "Invalid JSON"),
        ("version: 1", "Invalid JSON"),
        (json.dumps({**MODEL, "output": [[1, 0]]}), "layer 3 has the wrong number of weights"),
        (json.dumps({**MODEL, "output": [[1, np.nan], [0, 1]]}), "finite number"),
        (json.dumps(MODEL).replace("both.beat", "beat"), "unknown descriptor beat"),
        (None, "cannot be read"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, text, cause):
    if text is not None:
        (tmp_path / "model.json").write_text(text)
    with pytest.raises(InputError, match=cause):
        load_second_opinion(tmp_path / "model.json")
