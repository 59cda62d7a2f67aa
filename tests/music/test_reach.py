from assessor.music.notes import LEFT, RIGHT
from tests.music.scores import kern, said


def hands(piece):
    return {hand: set(piece.notes["pitch"][piece.notes["hand"] == hand].tolist()) for hand in (LEFT, RIGHT)}


def two_bars(bass, inner, melody):
    first, *others = inner
    bar = f"{bass} / {first} / {melody}; " + "; ".join(f". / {token} / ." for token in others)
    return kern(
        f"**kern / **kern; *M4/4 / *M4/4; *^ / *; {bar}; = / = / =; {bar}; == / == / ==; *- / *- / *-"
    )


def test_triplets_on_the_lower_staff_over_a_held_octave_are_the_right_hands():
    piece = two_bars("1BBB 1BB", ["12F#", "12B", "12d"] * 4, "1f#")
    assert hands(piece) == {LEFT: {35, 47}, RIGHT: {54, 59, 62, 66}}
    assert "24 notes" in said(piece) and not piece.hands_inferred


def test_chords_over_a_bass_that_the_pedal_holds_stay_in_the_left_hand():
    piece = two_bars("1CC", ["4r", *["4G 4c 4e"] * 3], "1gg")
    assert hands(piece) == {LEFT: {36, 55, 60, 64}, RIGHT: {79}}
    assert "reach" not in said(piece)


def test_a_written_tenth_stays():
    assert hands(two_bars("1C", ["4e"] * 4, "1g")) == {LEFT: {48, 64}, RIGHT: {67}}


def test_one_printed_chord_stays_with_its_hand_however_wide():
    piece = kern("**kern / **kern; =1 / =1; 2C 2f / 4cc; . / 4dd; =2 / =2; 2C 2f / 4gg; . / 4ff; *- / *-")
    assert piece.notes["pitch"][piece.notes["hand"] == 1].tolist() == [48, 65, 48, 65]
