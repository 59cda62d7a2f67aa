"""Whatever is done to a file, it is either read soundly or refused in one line."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from assessor.errors import InputError
from assessor.music.reading import SUFFIXES, read, read_bytes
from tests.music.promises import check_promises

FOLDER = Path(__file__).parent / "awkward"
FRACTION = st.floats(0, 1)
EDITS = st.lists(
    st.tuples(FRACTION, st.integers(0, 12), st.binary(max_size=4) | FRACTION), min_size=1, max_size=4
)


@pytest.mark.parametrize("suffix", [".mid", ".musicxml", ".mxl", ".krn"])
@settings(max_examples=150)
@given(choice=st.integers(0, 99), edits=EDITS)
def test_a_damaged_file(suffix, choice, edits):
    seeds = sorted(FOLDER.glob(f"*{suffix}"))
    data = seeds[choice % len(seeds)].read_bytes()
    for where, dropped, new in edits:
        at = int(where * len(data))
        inserted = new if isinstance(new, bytes) else data[int(new * len(data)) :][:dropped]
        data = data[:at] + inserted + data[at + dropped :]
    try:
        check_promises(read_bytes(data, "damaged"))
    except InputError as refusal:
        assert refusal.file == "damaged"
        assert "\n" not in refusal.cause


def test_the_public_format_suites(shared):
    paths = [path for path in (shared / "data" / "format-suites").rglob("*") if path.suffix in SUFFIXES]
    assert len(paths) == 194
    for path in paths:
        try:
            check_promises(read(path))
        except InputError as refusal:
            malformed = path.name == "32ad-Notations5.musicxml"
            assert refusal.cause.startswith("is cut off or damaged" if malformed else "has no "), path
