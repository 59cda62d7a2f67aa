import shutil

import pytest

from assessor.specs.builtin import builtin_names, data_folder
from refit.editing import editing, laid_out


@pytest.mark.parametrize("name", builtin_names("grammars"))
def test_a_grammar_that_is_not_edited_keeps_every_byte(tmp_path, name):
    original = data_folder("grammars") / f"{name}.yaml"
    copy = tmp_path / original.name
    shutil.copy(original, copy)
    with editing(copy):
        pass
    assert copy.read_bytes() == original.read_bytes()


def test_an_edit_changes_one_entry_and_leaves_the_comments_in_their_column(tmp_path):
    path = tmp_path / "fitted.yaml"
    path.write_text("a:\n  base: -5.89     # log odds\nb:\n  base: 1\n  rules: []\n")
    with editing(path) as entries:
        entries["a"]["base"] = 0.5
        entries["b"]["rules"] = laid_out('- {when: ["x > 1"]}')
    assert (
        path.read_text()
        == 'a:\n  base: 0.5       # log odds\nb:\n  base: 1\n  rules:\n    - {when: ["x > 1"]}\n'
    )
