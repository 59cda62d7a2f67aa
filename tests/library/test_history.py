import csv
import io
import json
from dataclasses import replace
from datetime import datetime

import numpy as np
import pytest

from assessor.batch.crew import Means
from assessor.library.history import history
from assessor.listening.grammar import DEFAULT_GRAMMAR, load_grammar
from assessor.music.notes import LEFT, RIGHT
from assessor.studio import desk, grouping, listener
from tests.library.takes import MINUET, WALTZ, alone, halting, save, save_score, weekly
from tests.made_up_music import perform, tune


def term(folder, **options):
    return history(folder, grammar=load_grammar(DEFAULT_GRAMMAR), **options)


def names(result):
    return {piece.name: [take.name for take in piece.takes] for piece in result.pieces}


@pytest.fixture
def pupil(tmp_path):
    save(tmp_path / "Minuet 20 Jan 2026.mid", halting(MINUET, 8, 20, 32, 44, 54, speed=0.6))
    save(tmp_path / "minuet 3 Feb 2026.MID", halting(MINUET, 20, 44, speed=0.75))
    save(tmp_path / "2026-02-17 minuet.mid", halting(MINUET, 20))
    save(tmp_path / "2026-02-03/waltz.mid", perform(WALTZ, speed=0.9))
    save(tmp_path / "2026-02-17/waltz.mid", halting(WALTZ, 8, 24, 40, 52, speed=0.7))
    save_score(tmp_path / "book.mid", MINUET)
    return tmp_path


def test_a_term_by_piece_and_date_with_trends_and_stubborn_passages(pupil):
    result = term(pupil)
    assert names(result) == {
        "Minuet": ["Minuet 20 Jan 2026.mid", "minuet 3 Feb 2026.MID", "2026-02-17 minuet.mid"],
        "waltz": ["2026-02-03/waltz.mid", "2026-02-17/waltz.mid"],
    }
    minuet, waltz = result.pieces
    assert (minuet.trend, waltz.trend, waltz.stubborn) == ("improving", "slipping", ())
    first, second, third = (take.mark.total for take in minuet.takes)
    assert minuet.summary == f"Improving: the marks were {first:.0f}, {second:.0f} and {third:.0f}."
    assert waltz.summary == "Slipping: the take of 2026-02-17 is worse than that of 2026-02-03."
    assert 0 == minuet.takes[0].level < minuet.takes[1].level < minuet.takes[2].level
    (passage,) = minuet.stubborn
    assert (passage.first_bar, passage.troubled_takes, passage.since) == ("6", 3, "2026-01-20")
    assert result.assumed == (
        "Takes are in order of the dates in their names.",
        "Scores that takes are held against: book.mid.",
    )


def test_the_page_the_json_and_the_gradebook_agree(assess, pupil):
    page = assess("history", pupil)
    assert (page.status, page.err) == (0, "")
    assert page.out.startswith("Minuet, 3 takes\nImproving:")
    assert "3 of 3 takes" in " ".join(page.out.split())
    assert max(map(len, page.out.splitlines())) <= 80
    data = json.loads(assess("history", pupil, "--format", "json").out)
    rows = list(csv.DictReader(io.StringIO(assess("history", pupil, "--format", "csv").out)))
    takes = [take for piece in data["pieces"] for take in piece["takes"]]
    assert [take["verdict"] for take in takes if take["file"].endswith("waltz.mid")] == [None, "worse"]
    assert [(row["date"], row["verdict"] or None) for row in rows] == [
        (take["date"], take["verdict"]) for take in takes
    ]
    assert [row["coverage"] for row in rows] == ["1.0"] * 3 + [""] * 2


def test_the_gradebook_has_one_column_for_each_metric_of_a_review(assess, pupil):
    header = assess("history", pupil, "--format", "csv").out.splitlines()[0].split(",")
    with_score = json.loads(assess("history", pupil, "--format", "json").out)["pieces"][0]["takes"][0]
    metrics = header[header.index("trend") + 1 : header.index("mark")]
    assert sorted(["trouble_spots", *metrics]) == sorted({*with_score["metrics"], "phrase_errors"})


def test_the_html_report_is_written_once(assess, pupil):
    report = pupil / "term.html"
    assert assess("history", pupil, "--html", report).status == 0
    assert "Improving" in report.read_text(encoding="utf-8")
    assert "already exists" in assess("history", pupil, "--html", report).err


def test_refused_files_cost_only_themselves(assess, pupil):
    (pupil / "broken.mid").write_bytes(b"MThd")
    (pupil / "notes.txt").write_text("not music")
    save(pupil / "=waltz 03-04-2026.mid", perform(WALTZ), saved=datetime(2026, 6, 1))
    status, out, err = assess("history", pupil, "--format", "json")
    assert (status, len(err.splitlines())) == (1, 2)
    assert "could be 3 April 2026 or 4 March 2026" in err
    assert [len(piece["takes"]) for piece in json.loads(out)["pieces"]] == [3, 2]
    assert ",2026-04-03,name,'=waltz" in assess("history", pupil, "--dates", "DMY", "--format", "csv").out


def test_names_do_not_group_and_file_times_order(tmp_path):
    for name, score, day in (("REC1", MINUET, 9), ("REC2", WALTZ, 5), ("REC3", MINUET, 2)):
        save(tmp_path / f"{name}.mid", perform(score, seed=day), saved=datetime(2026, 1, day))
    result = term(tmp_path)
    assert names(result) == {"Piece (1)": ["REC3.mid", "REC1.mid"], "Piece (2)": ["REC2.mid"]}
    assert [piece.trend for piece in result.pieces] == ["steady", None]
    assert "the file's time is used" in result.assumed[0]


def test_copied_files_follow_their_numbers(tmp_path):
    for second, number in enumerate((1, 10, 2)):
        save(tmp_path / f"Air take {number}.mid", perform(MINUET), saved=datetime(2026, 1, 1, 9, 0, second))
    result = term(tmp_path)
    assert names(result) == {"Air": [f"Air take {number}.mid" for number in (1, 2, 10)]}
    assert "same file time" in result.assumed[1]


def test_copied_files_put_old_before_new(tmp_path):
    for second, name in enumerate(("lesson-new.mid", "Lesson-OLD.mid")):
        save(tmp_path / name, perform(MINUET), saved=datetime(2026, 1, 1, 9, 0, second))
    assert list(names(term(tmp_path)).values()) == [["Lesson-OLD.mid", "lesson-new.mid"]]


def test_parts_and_hands_join_the_whole_piece(tmp_path):
    whole = perform(MINUET)
    save(tmp_path / "a 2026-01-01.mid", alone(whole, RIGHT))
    save(tmp_path / "b 2026-01-02.mid", perform(MINUET, (0, 32)))
    save(tmp_path / "c 2026-01-03.mid", perform(MINUET, (32, 64)))
    save(tmp_path / "d 2026-01-04.mid", whole)
    (piece,) = term(tmp_path).pieces
    assert [take.since and take.since[0] for take in piece.takes] == [None, "a", "a", "c"]


def test_an_unrecognisable_try_at_a_phrase_joins_its_score_by_name(tmp_path):
    phrase = tune(1, bars=2)
    save_score(tmp_path / "score.mid", phrase)
    save(tmp_path / "Frog 2026-01-01.mid", perform(tune(2, bars=2)))
    save(tmp_path / "Frog 2026-01-08.mid", perform(phrase))
    save(tmp_path / "Duck 2026-01-15.mid", perform(tune(3, bars=2)))
    result = term(tmp_path)
    assert [(piece.name, len(piece.takes), piece.trend) for piece in result.pieces] == [
        ("Frog", 2, "improving"),
        ("Duck", 1, None),
    ]
    assert result.assumed[1].endswith("to tell the piece: Frog 2026-01-01.mid.")


def test_dated_takes_on_the_beat_are_takes(tmp_path):
    for day in (1, 2):
        save_score(tmp_path / f"Air 2026-01-0{day}.mid", MINUET)
    assert names(term(tmp_path)) == {"Air": ["Air 2026-01-01.mid", "Air 2026-01-02.mid"]}


def test_a_folder_without_takes_is_refused(assess, tmp_path):
    assert "no such folder" in assess("history", tmp_path / "absent").err
    assert "holds no music files" in assess("history", tmp_path).err
    save_score(tmp_path / "minuet score.mid", MINUET)
    assert assess("history", tmp_path) == (1, "", f"assess: {tmp_path}: holds scores but no recordings\n")


def test_grouping_aligns_each_take_only_a_few_times(monkeypatch, tmp_path):
    calls, align = [], grouping.align
    monkeypatch.setattr(grouping, "align", lambda *pair: calls.append(pair) or align(*pair))
    for again in range(3):
        for seed in range(12):
            save(tmp_path / f"{seed}" / f"{again}.mid", perform(tune(seed), seed=again))
    found = sorted(sorted(takes) for takes in names(term(tmp_path, means=Means(jobs=1))).values())
    assert found == sorted([f"{seed}/{again}.mid" for again in range(3)] for seed in range(12))
    assert 24 <= len(calls) < 3 * 36


STOPS = (8, 20, 32, 44, 54)
with_or_without_score = pytest.mark.parametrize("scored", [True, False])


def one_piece(folder, takes, scored=True):
    weekly(folder, "Minuet", takes)
    if scored:
        save_score(folder / "score.mid", MINUET)
    (piece,) = term(folder).pieces
    return piece


@with_or_without_score
def test_a_last_take_of_one_hand_leaves_the_trend_alone(tmp_path, scored):
    rising = [halting(MINUET, *STOPS[:count]) for count in (5, 3, 1, 0)]
    piece = one_piece(tmp_path, [*rising, alone(halting(MINUET, *STOPS), LEFT)], scored)
    assert (piece.trend, piece.latest) == ("improving", piece.takes[3])
    assert [take.comparable for take in piece.takes] == [True] * 4 + [False]
    assert (piece.takes[-1].entry.hands, piece.takes[-1].verdict) == ("left", None)


@with_or_without_score
def test_hands_together_is_a_step_forward_even_with_a_lower_mark(tmp_path, scored):
    piece = one_piece(tmp_path, [alone(perform(MINUET), RIGHT), halting(MINUET, 20)], scored)
    assert piece.summary == "Improving: hands together from 2026-01-08."
    assert (piece.takes[1].verdict, piece.takes[1].entry.milestone) == ("better", "hands_together")
    assert piece.takes[1].level > 0


@with_or_without_score
def test_more_of_the_piece_is_a_milestone_and_less_is_no_setback(tmp_path, scored):
    piece = one_piece(tmp_path, [perform(MINUET, (0, stop), seed=stop) for stop in (24, 64, 32)], scored)
    assert [take.entry.milestone for take in piece.takes] == [None, "more_of_the_piece", None]
    assert piece.trend == "improving"


@pytest.mark.parametrize(
    ("stops", "trend"),
    [
        ((5, 4, 3, 1, 0, 5), "improving"),  # one bad day
        ((5, 0, 0, 0, 0, 0), "improving"),  # learnt at once
        ((2, 5, 0, 2, 5), "steady"),  # up and down
        ((0, 0, 0, 2, 4), "slipping"),
    ],
)
def test_the_trend_rests_on_every_comparable_take(tmp_path, stops, trend):
    assert one_piece(tmp_path, [halting(MINUET, *STOPS[:count]) for count in stops]).trend == trend


def test_practice_is_judged_by_its_best_run_through(tmp_path):
    drills = [(0, 24)] * 8
    piece = one_piece(
        tmp_path, [halting(MINUET, *STOPS), perform(MINUET, *drills, (0, 64), (0, 24), pause=5)]
    )
    assert (piece.trend, piece.latest.trouble_spots) == ("improving", 0)
    assert piece.latest.entry.run.playing_seconds > 130
    assert len(piece.latest.review.take.notes) == len(MINUET.notes)
    assert any("best run-through" in said for said in term(tmp_path).assumed)


def test_a_key_that_is_tried_first_is_left_out_and_makes_no_practice(tmp_path):
    take = perform(MINUET)
    notes = np.concatenate([take.notes[:1], take.notes])
    notes["onset_seconds"][1:] += 8
    piece = one_piece(tmp_path, [take, replace(take, notes=notes)])
    assert len(piece.latest.review.take.notes) == len(MINUET.notes)
    assert not piece.latest.entry.run.is_picked


def test_several_pupils_are_not_held_against_each_other(assess, tmp_path):
    save(tmp_path / "Ana/minuet 2026-01-01.mid", perform(MINUET))
    save(tmp_path / "May/waltz 2026-01-01.mid", perform(WALTZ))
    assert "For several, use assess studio." in term(tmp_path).assumed[1]
    save(tmp_path / "May/minuet 2026-01-08.mid", halting(MINUET, *STOPS))
    status, out, err = assess("history", tmp_path)
    assert (status, out) == (1, "")
    assert "several pupils (Ana and May); use assess studio on it" in err
    assert "Slipping" in assess("history", tmp_path, "--one-pupil").out


@pytest.mark.parametrize(
    "folders",
    [("Week 1", "week2"), ("April", "May"), ("Autumn term", "Spring 2026"), ("home", "Lessons"), ("1", "2")],
)
def test_one_pupils_subfolders_are_not_pupils(tmp_path, folders):
    for day, name in enumerate(folders, 1):
        save(tmp_path / name / f"minuet 2026-01-0{day}.mid", perform(MINUET, seed=day))
    assert [len(piece.takes) for piece in term(tmp_path).pieces] == [2]


def test_a_rerun_hears_only_what_is_new_and_gives_the_same(assess, pupil, monkeypatch):
    def report(*options):
        return assess("history", pupil, "--format", "json", "--jobs", 1, *options).out

    heard, hearing = [], listener.HeardTake
    monkeypatch.setattr(listener, "HeardTake", lambda *given: heard.append(given) or hearing(*given))
    first = report()
    assert len(heard) == 5
    assert (report(), len(heard)) == (first, 5)
    save(pupil / "minuet 2026-03-03.mid", perform(MINUET))
    added = report()
    assert len(heard) == 7  # the new take, and the one that it is held against
    desk._read.cache_clear()
    assert added == report("--no-cache")
    assert report("--marking", "exam") == report("--marking", "exam", "--no-cache") != added
