import json

import pytest

from refit.editions import RELEASED, fingerprint


@pytest.mark.parametrize(("edition", "released"), json.loads(RELEASED.read_text()).items())
def test_a_released_edition_never_changes(edition, released):
    assert fingerprint(edition) == released, (
        f"first save `assess rubric show {edition}` as editions/{edition}.yaml"
    )
