"""Each habit, planted in a clean take, is the first thing said, in the words that a teacher would use."""

from dataclasses import replace

import numpy as np
import pytest

from assessor.listening.advice.catalogue import HABITS
from assessor.listening.compare.progress import progress
from assessor.listening.grammar import GRAMMAR, load_grammar
from assessor.listening.review import review
from assessor.listening.wording import where
from assessor.music.notes import LEFT, RIGHT
from assessor.music.passage import Passage
from assessor.music.performance import PEDAL
from assessor.music.reading import read_bytes
from assessor.reports.views.lesson import progress_view
from assessor.specs.loading import parse
from assessor.specs.problems import SpecError
from assessor.training.listening.simulation import go_back, perform, retimed
from tests.music.scores import document, musicxml, note, part, words

OURS = ("notes", "octave", "rhythm", "pauses", "too_slow", "too_fast")
TUNE = "GA Bc d2 B2|c2 A2 F2 AF|G2 B2 ^c2 d2|e3 d c2 B2|AB cd e2 f2|g3 f e2 d2|d2 ^c2 d2 ^c2|B3 A G2 F2|"
BASS = "[G,B,]8|[D,A,]8|[G,B,]8|[C,G,]8|[D,A,]8|[G,B,]8|[D,A,]8|[G,B,]8|"


def piece(head="Q:1/4=100\n", **options):
    text = f"X:1\nM:4/4\nL:1/8\n{head}K:G\nV:1\n{TUNE}{TUNE}]\nV:2 clef=bass\n{BASS}{BASS}]\n"
    return read_bytes(text.encode(), "tune.abc", **options)


SCORE = piece()
CLEAN = perform(SCORE, np.random.default_rng(1), looseness=0.02)
CLEAN = replace(CLEAN, trust=CLEAN.trust._replace(velocity=0, release=0, pedal=0))
BEATS, HAND, PITCH = (CLEAN.notes[field] for field in ("onset_beats", "hand", "pitch"))


def moved(which, semitones):
    notes = CLEAN.notes.copy()
    notes["pitch"][which] += semitones
    return replace(CLEAN, notes=notes)


def timed(lengths, take=CLEAN):
    """`lengths` gives the gaps' new seconds from their first beats, written values and old seconds."""
    beats, rows = np.unique(take.notes["onset_beats"], return_index=True)
    old = take.notes["onset_seconds"][rows]
    new = old[0] + np.append(0, lengths(beats[:-1], np.diff(beats), np.diff(old)).cumsum())
    return retimed(take, *(np.sort([*seconds, *seconds + 0.04]) for seconds in (old, new)))


def advice(take, grammar, score=SCORE, **options):
    return [one for one in review(take, grammar=grammar, score=score, **options).advice if one.topic in OURS]


def swung(beat, value, gap):
    return gap * np.where(
        value == 0.5, np.where(beat % 1, np.where(np.roll(value, 1) == 0.5, 2 / 3, 1), 4 / 3), 1
    )


def evened(beat, value, gap):
    return np.where((value == 1.5) | (np.roll(value, 1) == 1.5), 0.6, gap)


@pytest.mark.parametrize(
    ("take", "topic", "cause", "said"),
    [
        (
            moved(PITCH % 12 == 6, -1),
            "notes",
            "key_signature",
            "F sharp is played as F throughout: look at the key signature.",
        ),
        (
            moved(PITCH % 12 == 1, -1),
            "notes",
            "accidental",
            "C sharp is played as C in bars 3, 7, 11 and 15: look at the accidentals.",
        ),
        (
            moved(PITCH == 48, 4),
            "notes",
            "misreading",
            "The left-hand chord in bars 4 and 12 is misread: it has E instead of C.",
        ),
        (
            moved((BEATS == 18) & (HAND == RIGHT), 1),
            "notes",
            None,
            "In bar 5 the right hand plays F instead of E.",
        ),
        (moved(HAND == RIGHT, 12), "octave", None, "The right hand is an octave too high throughout."),
        (
            moved((HAND == LEFT) & (BEATS >= 32), -12),
            "octave",
            None,
            "The left hand is an octave too low in bars 9-16.",
        ),
        (
            timed(lambda beat, value, gap: gap * (1 + (beat == 7.5))),
            "rhythm",
            "note_values",
            "Bar 2: the last quaver is held twice as long.",
        ),
        (
            timed(lambda beat, value, gap: gap * (1 + np.isin(beat, (11, 27, 43)))),
            "rhythm",
            "note_values",
            "crotchets are held twice as long in bars 3, 7 and 11.",
        ),
        (
            timed(lambda beat, value, gap: gap * (1 + np.isin(beat // 4, (2, 10)))),
            "rhythm",
            "note_values",
            "goes at half speed in bars 3 and 11: its crotchets are twice as long as written.",
        ),
        (timed(swung), "rhythm", "swing", "Even quavers are swung, long then short"),
        (timed(evened), "rhythm", "note_values", "The dotted crotchets are too short in bars"),
        (
            timed(lambda beat, value, gap: gap * 1.2 / 1.45 ** (beat / 64)),
            "rhythm",
            "speeds_up",
            "It speeds up",
        ),
        (
            timed(lambda beat, value, gap: gap / 1.2 * 1.45 ** (beat / 64)),
            "rhythm",
            "slows_down",
            "It slows down",
        ),
        (
            timed(lambda beat, value, gap: gap + 0.35 * ((beat + value) % 4 == 0)),
            "pauses",
            "bar_lines",
            "The playing hesitates at bar lines",
        ),
        (
            timed(lambda beat, value, gap: gap + 2.3 * (beat == 25)),
            "pauses",
            None,
            "The playing stops in bar 7.",
        ),
        (
            go_back(CLEAN, *np.searchsorted(BEATS, (16, 22.5)), pause_seconds=1.3),
            "pauses",
            "restarts",
            "The playing goes back to try again in bar 6.",
        ),
        (
            timed(lambda beat, value, gap: gap / 0.7),
            "too_slow",
            None,
            "It is too slow: about 70 crotchets a minute, where the score marks 100.",
        ),
        (timed(lambda beat, value, gap: gap / 1.4), "too_fast", None, "It is too fast: about 14"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "",
)
def test_a_habit_is_named_and_nothing_else(classical, take, topic, cause, said):
    only, *others = advice(take, classical)
    assert not [one.text for one in others]
    assert (only.topic, only.cause) == (topic, cause)
    assert said in only.words.heard
    assert only.text.endswith(only.words.practise)
    assert topic not in [one.topic for one in review(take, grammar=classical, score=SCORE).strengths]


def test_waits_before_leaps_name_the_hand(classical):
    bars = "C2 D2 E2 c2|d2 e2 F2 G2|A2 g2 f2 e2|d2 c2 D2 C2|" * 3
    score = read_bytes(f"X:1\nM:4/4\nL:1/8\nK:C\n{bars}]\n".encode(), "leaps.abc", hands="right")
    take = perform(score, np.random.default_rng(0), looseness=0.02)
    leaps = abs(np.diff(score.notes["pitch"])) >= 7
    (only,) = advice(timed(lambda beat, value, gap: gap + 0.35 * leaps, take), classical, score)
    assert (only.cause, only.hand) == ("leaps", "right")


@pytest.mark.parametrize("score", [SCORE, None])
def test_a_good_take_gets_no_advice_and_true_praise(classical, score):
    result = review(CLEAN, grammar=classical, score=score)
    assert not result.advice
    praise = [one.text for one in result.strengths]
    assert "It goes from start to finish without a stop." in praise
    assert (f"All {len(BEATS)} notes are right." in praise) == bool(score)


def test_stops_and_drift_are_heard_without_a_score(classical):
    (stop,) = advice(timed(lambda beat, value, gap: gap + 2.3 * (beat == 25)), classical, None)
    assert (stop.topic, stop.first_bar, stop.where) == ("pauses", None, "at 0:18")
    hurried = timed(lambda beat, value, gap: gap / 1.5 ** (beat / 64))
    assert "speeds_up" in [one.cause for one in advice(hurried, classical, None)]


def test_the_tempo_is_the_teachers_then_the_marks_then_the_words(classical):
    slow = timed(lambda beat, value, gap: gap / 0.7)
    assert not advice(slow, classical, piece(tempo=70), tempo=70)
    assert "where 130 was asked for" in advice(CLEAN, classical, piece(tempo=130), tempo=130)[0].text
    assert "where 120 was asked for" in advice(CLEAN, classical, None, tempo=120)[0].text
    assert '"Presto" suggests about' in advice(slow, classical, piece('Q:"Presto"\n'))[0].text
    assert not advice(timed(lambda beat, value, gap: gap * 4), classical, piece('Q:"Adagio"\n'))
    assert not advice(CLEAN, classical, piece(""))


def test_a_playback_setting_is_no_tempo_to_keep_to(classical):
    bars = ["".join(note(f"{letter}4") for letter in four) for four in ("CDEF", "GFED", "EGFA", "GECD") * 2]
    score = musicxml(words("dolce", 'tempo="200"') + bars[0], *bars[1:])
    take = timed(lambda beat, value, gap: gap * 1.6, perform(score, np.random.default_rng(0), looseness=0.02))
    assert score.tempo_bpm == 200 and not advice(take, classical, score)


def test_a_missed_8va_sign_is_named(classical):
    def bar(letters, octave):
        return "".join(note(f"{letter}{octave}") for letter in letters)

    def shift(kind):
        return f'<direction><direction-type><octave-shift type="{kind}"/></direction-type></direction>'

    plain = [bar(four, 5) for four in ("CDEF", "GFED", "EGFA", "GECD", "FAGB", "AFDE")]
    high = [shift("down") + bar("CEDF", 6), bar("EGFD", 6) + shift("stop")]
    score = read_bytes(document(part([*plain[:3], *high, *plain[3:]])), "high.musicxml", hands="right")
    take = perform(score, np.random.default_rng(0), looseness=0.02)
    take.notes["pitch"][12:20] -= 12
    only, *others = advice(take, classical, score)
    assert not [one.text for one in others]
    assert only.words.heard == "The right hand is an octave too low in bars 4-5: look at the 8va sign."


def test_the_user_chooses_the_names_and_a_grammar_what_is_raised(tmp_path, monkeypatch):
    def grammar(section):
        return parse(GRAMMAR, f"version: 1\nextends: classical\nadvice: {section}\n", tmp_path / "own.yaml")

    monkeypatch.setenv("ASSESS_NOTE_NAMES", "american")
    doubled = timed(lambda beat, value, gap: gap * (1 + (beat == 7.5)))
    assert "the last eighth note is" in advice(doubled, grammar("{}"))[0].text
    (tmp_path / "own.yaml").write_text(
        "version: 1\nextends: classical\nadvice: {habits: {octave: {weight: 0}}}\n"
    )
    assert not advice(moved(HAND == RIGHT, 12), load_grammar(tmp_path / "own.yaml"))
    with pytest.raises(SpecError, match="octav"):
        grammar("{habits: {octav: {least: 1, weight: 1}}}")


def test_every_habit_has_a_threshold(classical):
    assert classical.advice.habits.keys() == HABITS.keys()


def test_progress_advises_on_the_new_take_and_says_what_was_mended(classical):
    spoilt = moved(PITCH % 12 == 6, -1)
    better, worse = (
        progress(*two, grammar=classical, score=SCORE) for two in ((spoilt, CLEAN), (CLEAN, spoilt))
    )
    assert (better.advice, better.mended) == ((), ["notes"])
    assert (worse.advice[0].cause, worse.mended) == ("key_signature", [])


def test_a_worse_take_is_never_left_with_nothing_to_do(classical):
    same = progress(CLEAN, CLEAN, grammar=classical, score=SCORE)
    assert not progress_view(same).note.advice
    assert progress_view(replace(same, verdict="worse")).note.advice


def test_two_hands_in_the_wrong_octave_make_one_place_where_they_overlap(classical):
    right, left = (
        (HAND == RIGHT) & (BEATS >= 8) & (BEATS < 28),
        (HAND != RIGHT) & (BEATS >= 12) & (BEATS < 36),
    )
    (only,) = advice(moved(right | left, 12), classical)
    assert only.words.heard == "The hands are an octave too high in bars 3-9."


def test_places_are_named_once_and_in_order():
    def bars(*spans):
        return where([Passage(first, last, str(first), str(last)) for first, last in spans])

    assert (bars(), bars((3, 3)), bars((3, 4))) == ("throughout", "in bar 3", "in bars 3-4")
    assert bars((9, 12), (3, 3), (3, 3)) == "in bars 3 and 9-12"
    assert bars(*((n, n) for n in (9, 7, 5, 3, 1))) == "in bars 3, 5, 7, 9 and elsewhere"
    assert where([Passage(50, 55, "20", "22"), Passage(70, 72, "9", "9")]) == "in bars 9 and 20-22"
    assert where([Passage(65, 67, None, None)]) == "at 1:05-1:07"


def test_with_no_tempo_to_go_by_only_plodding_is_too_slow(classical):
    (only,) = advice(timed(lambda beat, value, gap: gap * 1.8), classical, piece(""))
    assert (only.topic, only.cause) == ("too_slow", "plodding")


def test_long_notes_are_not_too_slow_at_the_scores_own_pace_or_with_no_score(classical):
    tune = "EEFG|GFED|CCDE|EDD2|EEFG|GFED|CCDE|DCC2|"
    score = read_bytes(
        f"X:1\nM:4/4\nL:1/4\nK:C\nV:1\n{tune}\nV:2 clef=bass\n{'C,4|G,,4|' * 4}\n".encode(), "a.abc"
    )
    take = replace(score, source="keyboard", score=None, bars=(), tempo_bpm=None)
    take = replace(take, notes=np.array(take.notes))
    take.notes["bar"] = -1
    for written in (score, None):
        assert "too_slow" not in [one.topic for one in advice(take, classical, written)]


def test_wrong_rhythms_earn_no_room_as_rubato(classical):
    shaped = swelling(CLEAN)
    faults = [
        review(timed(lengths, shaped), grammar=classical, score=SCORE).metrics["rhythm_faults"]
        for lengths in (
            lambda beat, value, gap: gap * 1.2 ** np.sin(beat),
            lambda beat, value, gap: gap * 1.2 ** np.sin(beat) * (1 + (beat // 4 % 4 == 2)),
        )
    ]
    assert faults[0] < 0.01 and faults[1] > 0.1


def test_a_tempo_is_counted_in_the_beat_of_the_metre(classical):
    bars = "GAB c2A|B2G A3|GAB c2e|d2F G3|" * 3
    score = read_bytes(f"X:1\nM:6/8\nL:1/8\nQ:3/8=80\nK:G\n{bars}]\n".encode(), "jig.abc")
    take = timed(lambda beat, value, gap: gap * 2, perform(score, np.random.default_rng(0), looseness=0))
    assert "40 dotted crotchets a minute, where the score marks 80" in advice(take, classical, score)[0].text


def swelling(take):
    notes = take.notes.copy()
    notes["velocity"] = 70 + 30 * np.sin(notes["onset_beats"] / 4)
    return replace(take, notes=notes, trust=take.trust._replace(velocity=1))


def test_a_rhythm_that_is_not_learnt_is_no_rubato_however_the_loudness_swells(classical):
    erratic = timed(lambda beat, value, gap: gap * np.exp(np.random.default_rng(0).normal(0, 0.45, len(gap))))
    plain, shaped = (review(take, grammar=classical, score=SCORE) for take in (erratic, swelling(erratic)))
    assert shaped.metrics["rhythm_faults"] == plain.metrics["rhythm_faults"] > 0.3
    assert "rhythm" in [one.topic for one in shaped.advice]


@pytest.mark.parametrize("score", [SCORE, None])
@pytest.mark.parametrize("every", [1.5, 100])
def test_the_pedal_hides_no_fault_of_notes_or_time(classical, score, every):
    take = timed(
        lambda beat, value, gap: gap + 2.3 * (beat == 25) + 0.4 * (beat == 41), moved(BEATS == 18, 1)
    )
    moves = [(at + late, depth) for at in np.arange(0, 50, every) for late, depth in ((0, 0), (0.1, 127))]
    pedalled = replace(take, pedal=np.array(moves, PEDAL), trust=take.trust._replace(pedal=1))
    dry, wet = (review(one, grammar=classical, score=score) for one in (take, pedalled))
    assert dry.trouble and (wet.trouble, wet.findings) == (dry.trouble, dry.findings)


def test_one_wrong_note_in_a_short_take_is_named(classical):
    score = read_bytes(
        b"X:1\nM:4/4\nL:1/4\nK:C\nV:1\nEEFG|GFED|CCDE|]\nV:2 clef=bass\nC,4|G,,4|C,4|]\n", "a.abc"
    )
    take = perform(score, np.random.default_rng(0), looseness=0)
    take.notes["pitch"][take.notes["pitch"] == 43] = 45
    assert advice(take, classical, score)[0].words.heard == "In bar 2 the left hand plays A instead of G."


@pytest.mark.parametrize(("ends_at", "metric"), [(1.5, "rushing"), (1 / 1.5, "plodding")])
def test_a_drift_is_held_to_its_worst_third_and_is_heard_alike_by_ear(classical, ends_at, metric):
    take = timed(lambda beat, value, gap: gap / ends_at ** (beat / 64 - 1 / 2))
    written, by_ear = (review(take, grammar=classical, score=score).metrics for score in (SCORE, None))
    assert written[metric] > 0.02 and by_ear["plodding"] is None
    assert by_ear["tempo_drift"] == pytest.approx(written["tempo_drift"], abs=0.05)


def test_quick_notes_that_are_out_by_an_instant_are_no_unsteady_beat(classical):
    quick = timed(lambda beat, value, gap: value / 5 + np.random.default_rng(0).normal(0, 0.012, len(gap)))
    for score in (piece(""), None):
        assert "unsteady" not in [one.cause for one in advice(quick, classical, score)]


def test_a_lilt_with_no_note_out_of_time_is_no_unsteady_beat(classical):
    lilt = timed(
        lambda beat, value, gap: gap * np.exp(np.random.default_rng(0).uniform(-0.09, 0.09, len(gap)))
    )
    heard = review(lilt, grammar=classical)
    assert heard.metrics["unsteadiness"] > classical.advice.habits["unsteady_by_ear"].least
    assert not heard.metrics["flex_rhythm_error_rate"]
    assert "unsteady" not in [one.cause for one in heard.advice]
