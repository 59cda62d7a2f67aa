import subprocess
import sys
from pathlib import Path

import pytest

import assessor


def test_a_refusal_names_the_file_and_the_cause(tmp_path):
    (tmp_path / "empty.mid").touch()
    with pytest.raises(assessor.InputError) as refusal:
        assessor.grade(tmp_path / "empty.mid")
    assert refusal.value.file == str(tmp_path / "empty.mid")
    assert "empty" in refusal.value.cause


def test_importing_the_package_loads_no_library():
    program = "import sys, assessor; print({'numpy', 'pydantic', 'yaml'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "set()"


def test_a_folder_is_graded_piece_by_piece_as_each_is_alone(tmp_path):
    score = Path(__file__).parent / "music/awkward/clean.musicxml"
    (tmp_path / "10.xml").write_bytes(score.read_bytes())
    (tmp_path / "2.mid").touch()
    alone = assessor.grade(score, rubric="beginner", tempo=80)
    for _ in ("measured", "cached"):
        refused, graded = assessor.grade_folder(tmp_path, rubric="beginner", tempo=80)
        assert (refused.file, refused.cause) == (str(tmp_path / "2.mid"), "is empty")
        assert (graded.descriptors, graded.hardest) == (alone.descriptors, alone.hardest)
    with pytest.raises(assessor.AssessError, match="hands"):
        assessor.grade_folder(tmp_path, hands="feet")
