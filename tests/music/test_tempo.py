import pytest

from assessor.errors import UsageError
from assessor.music.marks import tempo_words
from tests.music.scores import column, direction, kern, musicxml, note, said, words

N = note(beats=4)


def bpm(text, metre=(4, 4), step=None):
    return tempo_words.opening([text], metre, step)[1]


def bar_tempos(piece):
    return [round(240 / seconds) for seconds in column(piece, "duration_seconds")]


@pytest.mark.parametrize(
    ("text", "quarters"),
    [
        ("♩ = 72", 72),
        ("Allegro (♩. = 60)", 90),
        ("M.M. [half]=50", 100),
        ("[quarter-dot] = 66-74", 105),
        ("♪ = ca. 120", 60),
        ("dotted quarter = 80", 120),
        ("\U0001d15e = 40", 80),
        ("Op. 10 no. 3", None),
        ("♩ = ♪", None),
    ],
)
def test_marks_written_as_text(text, quarters):
    assert tempo_words.metronome_mark(text) == quarters


@pytest.mark.parametrize(
    "rising",
    [
        ["Grave", "Adagio molto", "Adagio", "Andante", "Andante con moto", "Allegretto", "Allegro moderato"],
        ["Allegro ma non troppo", "ALLEGRO.", "Allegro assai", "Presto", "Prestissimo"],
        ["Sehr langsam", "Langsam", "Mäßig", "Lebhaft", "Sehr rasch"],
        ["Très lent", "Lent", "Modéré", "Animé", "Vif"],
        ["Very slow", "Not fast", "Lively"],
        ["Sarabande", "Tempo di Menuetto", "Valse"],
    ],
)
def test_words_are_in_order_of_speed(rising):
    speeds = list(map(bpm, rising))
    assert speeds == sorted(set(speeds))


def test_metre_and_note_values_move_a_word():
    assert bpm("Allegro", (3, 8)) < bpm("Allegro") == 132 < bpm("Allegro", (2, 2))
    assert bpm("Adagio", step=0.125) < bpm("Adagio", step=1)


def test_a_title_counts_only_without_a_heading():
    title = "<work><work-title>Two Waltzes: Waltz in A</work-title></work>"
    assert musicxml(N, head=title).tempo_bpm == 150
    piece = musicxml(words("Adagio") + N, head=title)
    assert (piece.tempo_bpm, piece.tempo_marked) == (55, False)
    assert '"Adagio" was taken as crotchet = 55' in said(piece)


def test_the_default_is_100():
    piece = musicxml(words("legato") + N)
    assert (piece.tempo_bpm, piece.tempo_marked) == (100, False)


def test_an_exporters_120_yields_to_a_word_but_a_printed_one_does_not():
    title = "<movement-title>Adagio</movement-title>"
    assert musicxml('<sound tempo="120"/>' + N, head=title).tempo_bpm == 55
    mark = direction("<metronome><beat-unit>half</beat-unit><per-minute>60</per-minute></metronome>")
    piece = musicxml(mark + N, head=title)
    assert (piece.tempo_bpm, piece.tempo_marked) == (120, True)


def metronome(rate, sound="", attributes=""):
    mark = f"<metronome{attributes}><beat-unit>quarter</beat-unit><per-minute>{rate}</per-minute></metronome>"
    return direction(mark, sound and f'tempo="{sound}"')


@pytest.mark.parametrize(
    ("bar", "opening", "marked"),
    [
        (words("Allegro", 'tempo="144"') + N, 144, False),
        (metronome(72, attributes=' print-object="no"') + N, 72, False),
        (metronome(72, 66) + N, 72, True),
        (metronome(100, 50) + N, 50, False),
        (metronome("62,5") + N, 62.5, True),
        (words("\uf071 = 72", 'tempo="72"') + N, 72, True),
        (words("Andante") + note() + metronome(72) + note(beats=3), 72, True),
        (words("Adagio") + note() + metronome(20) + note(beats=3), 55, False),
        (words("Adagio") + note() + words("Andante") + metronome(72) + note(beats=3), 55, False),
    ],
)
def test_the_opening_tempo_and_whether_it_is_printed(bar, opening, marked):
    piece = musicxml(bar)
    assert (piece.tempo_bpm, piece.tempo_marked) == (opening, marked)


def test_a_kern_tempo_beside_a_heading_without_a_number_is_the_encoders():
    assert not kern("!!!OMD: Adagio; **kern; *MM54; 1c; *-").tempo_marked
    assert kern("**kern; *MM54; 1c; *-").tempo_marked


def test_words_in_the_course_of_a_piece():
    texts = [
        "♩ = 100",
        "rit.",
        "Più mosso",
        "Più mosso",
        "Adagio",
        "vivace",
        "Tempo I",
        "doppio movimento",
        "a tempo",
    ]
    piece = musicxml(*(words(text) + N for text in texts))
    assert bar_tempos(piece) == [100, 100, 120, 120, 55, 55, 100, 200, 100]
    assert '"Più mosso" in bar 3' in said(piece)


def test_the_users_tempo_scales_later_changes():
    piece = kern("**kern; *MM60; =1; 1c; =2; *MM90; 1d; ==; *-", tempo=120)
    assert bar_tempos(piece) == [120, 180]
    assert piece.tempo_marked


@pytest.mark.parametrize("tempo", [0, -60, 5000, float("nan")])
def test_an_impossible_tempo_is_wrong_usage(tempo):
    with pytest.raises(UsageError, match="--tempo"):
        musicxml(N, tempo=tempo)
