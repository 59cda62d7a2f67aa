import pytest

from assessor.errors import UsageError
from tests.music.scores import column, kern, meta, midi, said, strikes

TWO_STAVES = "**kern / **kern; 4C / 4g; 4e / 4b; *- / *-"


@pytest.mark.parametrize(
    ("hands", "expected"),
    [
        ("auto", [1, 0, 1, 0]),
        ("SWAP", [0, 1, 0, 1]),
        ("left", [1] * 4),
        ("right", [0] * 4),
        ("Bb4", [1, 1, 1, 0]),
    ],
)
def test_the_hands_option(hands, expected):
    assert column(kern(TWO_STAVES, hands=hands), "hand") == expected


def test_a_unison_between_the_hands_is_one_strike_that_both_have():
    text = "**kern / **kern; 4C / 4g; 4c / 4c; 4D / 4a 4a; *- / *-"
    assert column(kern(text), "both_hands") == [False, False, True, False, False]
    assert not any(column(kern(text, hands="C4"), "both_hands"))


def test_an_unknown_way_is_wrong_usage():
    with pytest.raises(UsageError, match="--hands"):
        kern(TWO_STAVES, hands="both")


@pytest.mark.parametrize(("tune", "hand"), [("4g; 4a; 4c; 4B; 4e g", 0), ("4C; 4G; 4c; 4E; 4C E G", 1)])
def test_a_tune_for_one_hand_stays_in_one_hand(tune, hand):
    assert set(column(kern(f"**kern; {tune}; *-"), "hand")) == {hand}


def test_one_staff_may_hold_both_hands():
    piece = kern("**kern; 4CC ee; 4GG dd; 4CC cc; 4GG gg; *-")
    assert (column(piece, "hand"), piece.hands_inferred) == ([1, 0] * 4, True)


def test_a_stray_note_on_another_channel_is_not_a_hand():
    both = strikes(*((384 * beat, 384 * beat + 380, pitch) for beat in range(20) for pitch in (40, 76)))
    piece = midi(both + strikes((9000, 9100, 30), channel=1))
    assert column(piece, "hand")[:40] == [1, 0] * 20


def test_a_middle_voice_goes_to_the_hand_that_can_reach_it():
    rows = ["4CC / 4cc / 4ee", "4DD / 4b / 4dd"] * 3 + ["4C / 4E / 4ggg", "4D / 4F / 4fff"] * 3
    piece = kern(f"**kern / **kern / **kern; {'; '.join(rows)}; *- / *- / *-")
    assert column(piece, "hand") == [1, 0, 0] * 6 + [1, 1, 0] * 6
    assert "3 staves" in said(piece)


@pytest.mark.parametrize(("left_pitch", "hands"), [(64, [0, 1]), (84, [1, 0])])
def test_track_names_count_unless_they_are_plainly_mixed_up(left_pitch, hands):
    piece = midi(
        meta(3, b"Left hand") + strikes((0, 384, left_pitch)), meta(3, b"RH") + strikes((0, 384, 60))
    )
    assert column(piece, "hand") == hands
