import subprocess
import sys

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
