import csv
import io
import json
import shutil
from dataclasses import replace

import pytest

import assessor
from assessor.grading.descriptors.catalogue import CATALOGUE
from assessor.listening.facts import TOPICS
from assessor.music.marks.kinds import KINDS
from assessor.music.notes import MAJOR_SCALE
from assessor.studio.habits import remedies
from assessor.studio.layout import looks_like_a_studio, read_note
from tests.library.takes import MINUET, WALTZ, halting, save, save_score, weekly
from tests.made_up_music import notes_of, perform, tune
from tests.reports.pages import parsed, words

STOPS = (8, 20, 32, 44, 54)


@pytest.fixture
def studio(tmp_path):
    """Ana improves, Benedict slips and keeps stopping, Chloe is stuck, Devi has gone quiet, and Elias is new."""
    folder = tmp_path / "studio"
    save_score(folder / "Scores/minuet.mid", MINUET)
    save_score(folder / "waltz.mid", WALTZ)
    weekly(folder / "Ana", "Minuet", [halting(MINUET, *STOPS), halting(MINUET, 20), perform(MINUET)], month=2)
    weekly(folder / "Benedict", "Minuet", [perform(MINUET), halting(MINUET, *STOPS)], month=2)
    weekly(folder / "Benedict", "Waltz", [halting(WALTZ, *STOPS)], month=2)
    weekly(folder / "Chloe", "Waltz", [halting(WALTZ, *STOPS, speed=0.6)] * 5)
    weekly(folder / "Devi", "Air", [perform(tune(3))])
    (folder / "Elias").mkdir()
    (folder / "invoices").mkdir()
    (folder / "invoices/march.csv").touch()
    (folder / "Ana/Note.txt").write_text("Well <b>done</b>!\n\nScales next.", encoding="utf-8")
    return folder


def test_levels_trends_habits_and_who_needs_attention(studio):
    pupils = {one.name: one for one in assessor.pupils(studio, jobs=1).pupils}
    assert {name: (one.trend, [need.code for need in one.attention]) for name, one in pupils.items()} == {
        "Ana": ("improving", []),
        "Benedict": ("slipping", ["slipping"]),
        "Chloe": ("steady", ["stuck"]),
        "Devi": (None, ["quiet"]),
        "Elias": (None, ["no_takes"]),
    }
    ana, benedict = pupils["Ana"], pupils["Benedict"]
    assert (ana.level.grade.level, ana.level.secure) == (
        assessor.grade(studio / "Scores/minuet.mid").level,
        True,
    )
    assert not benedict.level.secure
    assert ("pauses", {"Minuet", "Waltz"}) in [(one.topic, set(one.pieces)) for one in benedict.habits]
    assert ana.habits == pupils["Chloe"].habits == ()
    assert pupils["Devi"].history.practice_seconds == pytest.approx(31.5, abs=0.1)


def test_the_forms_agree_and_pieces_are_as_in_history(assess, studio):
    status, out, err = assess("studio", studio)
    assert (status, err) == (0, "")
    assert out.startswith("Benedict, Chloe, Devi and Elias need attention.")
    assert max(map(len, out.splitlines())) <= 80
    data = json.loads(assess("studio", studio, "--format", "json").out)["pupils"]
    alone = json.loads(assess("history", studio / "Benedict", "--format", "json", "--no-cache").out)
    assert data[1]["pieces"] == alone["pieces"]
    assert all(piece["score"] for piece in alone["pieces"])
    rows = csv.DictReader(io.StringIO(assess("studio", studio, "--format", "csv").out))
    assert [(row["name"], row["trend"] or None) for row in rows] == [
        (one["name"], one["trend"]) for one in data
    ]


def test_a_family_page_leads_with_praise_and_knows_no_other_pupil(assess, studio, tmp_path):
    (studio / "Benedict/sister").symlink_to(studio / "Ana")
    assert assess("studio", studio, "--html", tmp_path / "pages").status == 0
    pages = {path.stem: path.read_text(encoding="utf-8") for path in (tmp_path / "pages").iterdir()}
    assert sorted(pages) == ["Ana", "Benedict", "Chloe", "Devi"]
    for name, page in pages.items():
        assert words(parsed(page), "//h2")[0] == "What went well"
        assert [other for other in (*pages, "Elias", str(tmp_path)) if other in page] == [name]
    assert words(parsed(pages["Ana"]), "//aside[2]/p") == ["Well <b>done</b>!", "Scales next."]
    assert "3 recordings" in pages["Benedict"]


def test_no_page_is_replaced_unasked(assess, studio, tmp_path):
    own = tmp_path / "term.html"
    assert assess("studio", studio, "--html", own).status == 0
    assert "Benedict" in own.read_text(encoding="utf-8")
    own.unlink()
    status, _, err = assess("studio", studio, "--html", own)
    assert (status, own.exists()) == (1, False)
    assert "Ana.html: already exists" in err
    assert assess("studio", studio, "--html", own, "--force").status == 0


def test_a_bad_file_costs_only_itself(assess, studio):
    (studio / "Ana/broken.mid").write_bytes(b"MThd")
    (studio / "Chloe/note.txt").write_text("{\\rtf1 Hello}")
    save(studio / "whose.mid", perform(MINUET))
    status, out, err = assess("studio", studio, "--format", "json")
    assert (status, len(err.splitlines())) == (1, 2)
    assert [one["takes"] for one in json.loads(out)["pupils"]] == [3, 3, 5, 1, 0]
    assert "left out: whose.mid" in out


def test_one_pupils_folder_is_no_studio(assess, studio):
    assert "use assess history" in assess("studio", studio / "Ana").err
    for composer in ("Bach", "Haydn"):
        save_score(studio / "Scores" / composer / "piece.mid", MINUET)
    assert [looks_like_a_studio(studio / name) for name in ("", "Ana", "Scores")] == [True, False, False]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("text", ["Chloé", "Très bien \u2013 Chloé\u2019s best yet!", "Good."])
def test_a_note_is_read_however_it_was_saved(tmp_path, encoding, text):
    (tmp_path / "note.txt").write_bytes(f"{text}\r\n\r\nA\r\nB\r\n".encode(encoding))
    assert read_note(tmp_path / "note.txt") == (text, "A\nB")


def test_every_topic_has_a_remedy_that_can_be_measured():
    assert set(TOPICS) <= set(remedies())
    for remedy in remedies().values():
        assert (remedy.more or remedy.less) in CATALOGUE or (remedy.marks and set(remedy.marks) <= set(KINDS))


def abc(composer, seed, bars):
    melody = tune(seed, bars=bars).notes
    keys = melody["pitch"][melody["hand"] == 0].tolist()
    letters = [dict(zip(sorted(set(keys)), "GABcdefgab", strict=False))[key] for key in keys]
    music = "|".join("".join(letters[at : at + 4]) for at in range(0, len(letters), 4))
    return f"X:1\nT:Piece {seed}\nC:{composer}\nM:4/4\nL:1/4\nQ:120\nK:C\n{music}|]\n"


@pytest.fixture
def library(tmp_path, studio):
    """Graded by length alone, at a level for each 20 bars or so."""
    folder = tmp_path / "library"
    folder.mkdir()
    composers = ["Carl Czerny", "Czerny, Carl", "C. Czerny (1791-1857)", "Robert Schumann", "Joseph Haydn"]
    for seed, (composer, bars) in enumerate(zip(composers, (20, 21, 22, 25, 8), strict=True), 10):
        (folder / f"{seed}.abc").write_text(abc(composer, seed, bars))
    save_score(folder / "minuet with its repeat.mid", tune(1, order=[*range(16), *range(5)]))
    shutil.copy(studio / "waltz.mid", folder)
    (tmp_path / "length.yaml").write_text(
        "version: 1\ndescriptors:\n  both.length: {weight: 3, easy: 0, hard: 120}\nlevels: {A: 0, B: 1, C: 2}\n"
    )
    return folder, "--rubric", tmp_path / "length.yaml"


def test_suggestions_are_new_a_step_up_and_by_different_composers(assess, studio, library):
    found = json.loads(assess("suggest", *library, "--for", studio / "Ana", "--format", "json").out)
    pieces = found["suggestions"]
    assert sorted(one["title"] for one in pieces) == [f"Piece {seed}" for seed in range(10, 14)]
    assert sorted("Czerny" in one["composer"] for one in pieces[:2]) == [False, True]
    assert all(one["step"] > 0 and one["why"] for one in pieces)
    said = assess("suggest", *library, "--for", studio / "Ana").out
    assert said.startswith("The hardest piece that Ana plays well is Minuet")
    assert "Robert Schumann: Piece 13" in said


def test_suggestions_work_on_habits_and_do_not_push_a_pupil_who_struggles(assess, studio, library):
    found = json.loads(assess("suggest", *library, "--for", studio / "Benedict", "--format", "json").out)
    first = found["suggestions"][0]
    assert "notes" in [habit["topic"] for habit in first["works_on"]]
    assert "To help with wrong notes: " in first["why"]
    assert first["step"] < 0.2
    assert assess("suggest", *library, "--for", studio / "Ana", "--tempo", 90).status == 2


def test_pupils_who_share_a_subfolder_are_not_mixed_up(assess, studio):
    for day, name in enumerate(("Tom", "Zoe"), 1):
        save(studio / "Former" / name / f"minuet 2026-02-0{day}.mid", perform(MINUET))
    status, out, err = assess("studio", studio)
    assert (status, "several pupils (Tom and Zoe)" in err) == (1, True)
    assert "Former: No recording could be used." in " ".join(out.split())
    assert assess("studio", studio, "--one-pupil").status == 0


def test_scales_and_false_starts_have_no_mark_but_spoil_no_page(assess, tmp_path):
    keys = [60 + 12 * (step // 7) + MAJOR_SCALE[step % 7] for step in (*range(14), *range(14, -1, -1))]
    scale = replace(MINUET, notes=notes_of([(0, 0.5, at, 1, key, 0, 0, 0) for at, key in enumerate(keys)]))
    weekly(tmp_path / "studio/Ana", "C major", [perform(scale, speed=speed) for speed in (1.1, 1.5, 2.1)])
    weekly(tmp_path / "studio/Ben", "Minuet", [perform(MINUET, (0, 4))])
    assert assess("studio", tmp_path / "studio", "--html", tmp_path / "pages").status == 0
    assert assess("history", tmp_path / "studio/Ana", "--html", tmp_path / "ana.html").status == 0
    assert "Ben has put in the work" in (tmp_path / "pages/Ben.html").read_text(encoding="utf-8")
    assert "to tell the pupil's level" in assess("suggest", tmp_path, "--for", tmp_path / "studio/Ben").err
