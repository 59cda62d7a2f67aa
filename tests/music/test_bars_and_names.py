import pytest

from assessor import api
from assessor.errors import InputError, OptionError
from assessor.music.bars import BarRange, cut_to_bars, parse_bars
from assessor.music.examples import FOLDER
from assessor.music.names import Spelling, signature_alter, spelt
from assessor.music.note_values import value_name
from assessor.music.reading import read, read_bytes

MINUET, TAKE = FOLDER / "minuet-in-g.musicxml", FOLDER / "lesson-old.mid"


@pytest.mark.parametrize("text", ["9-16", " 9 - 16 ", "9\u201316", "9 to 16", "9..16", "9:16"])
def test_bars_as_people_type_them(text):
    assert parse_bars(text) == BarRange(9, 16)


def test_one_bar_or_the_rest_of_the_piece():
    assert (parse_bars("9"), parse_bars("9-")) == (BarRange(9, 9), BarRange(9, None))


@pytest.mark.parametrize(
    ("text", "said"), [("16-9", "earlier bar first"), ("", "such as"), ("1,3", "such as")]
)
def test_other_bars_are_refused(text, said):
    with pytest.raises(OptionError, match=said):
        parse_bars(text)


def test_a_cut_keeps_a_pickup_and_the_repeats_inside_it():
    score = read_bytes(b"X:1\nM:2/4\nL:1/4\nK:C\nG|:CD|EF:|GA|Bc|]\n", "tune.abc")

    def labels(text):
        part = cut_to_bars(score, parse_bars(text))
        return "".join(part.bar_label(row) for row in range(len(part.notes)))

    assert (labels("1-2"), labels("2-3"), labels("4-")) == ("011221122", "2233", "44")
    with pytest.raises(InputError, match="has no bar 9: it ends at bar 4"):
        labels("3-9")
    with pytest.raises(InputError, match="no bars"):
        cut_to_bars(read(TAKE), BarRange(1, 2))


def test_only_the_bars_that_were_set_are_judged():
    whole, part = api.review(TAKE, score=MINUET), api.review(TAKE, score=MINUET, bars="17-24")
    assert {"7", "21"} <= {spot.first_bar for spot in whole.trouble}
    assert [spot.first_bar for spot in part.trouble] == ["21"]
    assert part.metrics["coverage"] == 1
    with pytest.raises(OptionError, match="needs the score"):
        api.review(TAKE, bars="1-8")
    with pytest.raises(OptionError, match="tempo"):
        api.review(TAKE, tempo=0)


def test_note_values_have_british_and_american_names(monkeypatch):
    lengths = (0.5, 1.5, 1 / 3, 2.5)
    assert [value_name(beats) for beats in lengths] == ["quaver", "dotted crotchet", "triplet quaver", None]
    monkeypatch.setenv("ASSESS_NOTE_NAMES", "American")
    assert value_name(3) == "dotted half note"


def test_a_key_is_spelt_by_the_signature_and_the_note_that_was_meant():
    assert [signature_alter(step, 2) for step in range(7)] == [1, 0, 0, 1, 0, 0, 0]
    assert [signature_alter(step, -2) for step in range(7)] == [0, 0, -1, 0, 0, 0, -1]
    assert (spelt(63, 4).name(), spelt(63, -3).name(), spelt(66, 0).name()) == (
        "D sharp",
        "E flat",
        "F sharp",
    )
    assert spelt(65, 1, near=Spelling(3, 1)).name() == "F"
    assert spelt(68, 0, near=Spelling(5, 0)).name() == "A flat"
    assert spelt(68, 0, near=Spelling(5, 1)).name() == "G sharp"
