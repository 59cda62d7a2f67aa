import csv
import io
import json
import os
from datetime import datetime

import numpy as np
import pytest

from assessor.library.history import history
from assessor.listening.grammar import DEFAULT_GRAMMAR, load_grammar
from assessor.music.notes import RIGHT
from assessor.music.writing import midi_bytes
from assessor.studio import grouping
from tests.made_up_music import changed, delayed, perform, row_at, tune, without

MINUET, WALTZ = tune(1), tune(2)


def save(path, take, *, saved=None):
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(midi_bytes(take.notes))
    if saved:
        os.utime(path, (saved.timestamp(),) * 2)


def save_score(path, score):
    path.write_bytes(midi_bytes(score.notes, one_track=False, tempo_bpm=120))


def halting(score, *beats, speed=0.9):
    """A take with a long stop and two wrong notes at each of the beats."""
    take = perform(score, speed=speed)
    for beat in beats:
        take = changed(take, row_at(take, beat), pitch=73)
        take = delayed(changed(take, row_at(take, beat + 1), pitch=78), beat + 1, 3.0)
    return take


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
    assert minuet.summary == "Improving: the take of 2026-02-17 is better than that of 2026-01-20."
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
    assert sorted(["trouble_spots", *header[header.index("trend") + 1 :]]) == sorted(with_score["metrics"])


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
    save(tmp_path / "a 2026-01-01.mid", without(whole, np.flatnonzero(whole.notes["hand"] != RIGHT)))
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


def test_grouping_aligns_each_take_only_a_few_times(monkeypatch):
    calls, align = [], grouping.align
    monkeypatch.setattr(grouping, "align", lambda *pair: calls.append(pair) or align(*pair))
    takes = {perform(tune(seed), seed=again): seed for again in range(3) for seed in range(12)}
    groups = grouping.group_by_piece(list(takes))
    assert sorted([takes[take] for take in group] for group in groups) == [[seed] * 3 for seed in range(12)]
    assert len(calls) < 3 * len(takes)
