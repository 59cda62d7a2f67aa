"""Programs that follow the manual of commit 52bffb0 keep working."""

import dataclasses
import shutil

import pytest

from tests.pinned.doors import EXAMPLES, ROOT, VERSION_1, answer
from tests.pinned.examples import NEW, OLD, SCORE

# The files that the programs name, and the examples that stand in for them.
FILES = {
    "take.mid": OLD,
    "score.musicxml": SCORE,
    "april.mid": OLD,
    "minuet.musicxml": SCORE,
    "pupils/ana/minuet 2026-03-25.mid": OLD,
    "pupils/ana/minuet 2026-04-25.mid": NEW,
}


def run(page):
    """Run a page's program, and return the names that it defines."""
    names = {}
    exec((VERSION_1 / "programs" / f"{page}.txt").read_text(), names)
    return names


@pytest.fixture(autouse=True)
def users_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "pupils" / "ana").mkdir(parents=True)
    for name, example in FILES.items():
        shutil.copy(example, name)


def test_the_api_program_prints_what_the_commands_say(monkeypatch, capsys):
    monkeypatch.chdir(ROOT)
    names = run("api")
    grade, lesson, take = names["grade"], names["lesson"], names["take"]
    assert capsys.readouterr().out.splitlines()[-1].startswith("missing.mid: ")
    (graded,) = answer("grade", SCORE)
    assert (grade.level, list(grade.likely)) == (graded["level"], graded["likely"])
    assert [(row.name, row.value, row.points) for row in grade.descriptors] == [
        (row["name"], pytest.approx(row["value"]), pytest.approx(row["points"], abs=1e-6))
        for row in graded["descriptors"]
    ]
    assert (lesson.verdict, list(lesson.reasons)) == ("better", answer("progress", OLD, NEW)["reasons"])
    assert [(spot.start, spot.end, spot.why) for spot in take.trouble] == [
        (pytest.approx(spot["start"]), pytest.approx(spot["end"]), spot["why"])
        for spot in answer("review", OLD, "--score", SCORE)["trouble"]
    ]


def assert_means_the_same(value, printed, fields):
    """A result's fields hold what the JSON keys of the same names hold."""
    for name in fields.split():
        field, expected = getattr(value, name), printed[name]
        if isinstance(expected, list) and expected and isinstance(expected[0], dict):
            for one, other in zip(field, expected, strict=True):
                assert_means_the_same(one, other, " ".join(RECORDS[name]))
        else:
            assert (list(field) if isinstance(field, tuple) else field) == pytest.approx(
                expected, abs=1e-5
            ), name


PASSAGE = ("start", "end", "why", "first_bar", "last_bar")
RECORDS = {
    "descriptors": ("name", "value", "points", "divergence", "total"),
    "hardest": (*PASSAGE, "hand"),
    "findings": ("kind", "start", "end", "bar", "hand", "detail", "strength"),
    "trouble": (*PASSAGE, "severity"),
    **dict.fromkeys(("fixed", "still", "newly", "practise"), (*PASSAGE, "severity", "old_start", "old_end")),
}
REVIEW = "summary metrics findings trouble too_short assumed"


def test_results_have_the_documented_types_and_fields():
    api = run("named")
    grade = api["grade"](SCORE, rubric="syllabus", tempo=90, hands="swap")
    review = api["review"](OLD, score=SCORE, grammar="baroque")
    progress = api["progress"](OLD, NEW, score=SCORE, grammar="baroque")
    for result, kind in ((grade, "Grade"), (review, "Review"), (progress, "Progress")):
        assert type(result) is api[kind]
        with pytest.raises(dataclasses.FrozenInstanceError):
            result.assumed = ()
    (graded,) = answer("grade", SCORE, "--rubric", "syllabus", "--tempo", 90, "--hands", "swap")
    assert_means_the_same(grade, graded, "level score likely descriptors rules hardest skills assumed")
    compared = answer("progress", OLD, NEW, "--score", SCORE, "--grammar", "baroque")
    assert_means_the_same(progress, compared, "verdict change confidence reasons fixed still newly practise")
    assert_means_the_same(review, compared["old"], REVIEW)
    assert_means_the_same(progress.old, compared["old"], REVIEW)
    assert_means_the_same(progress.new, compared["new"], REVIEW)


def test_a_work_is_as_hard_as_its_hardest_movement():
    work = run("named")["grade"]([SCORE, EXAMPLES / "moonlight-finale.krn"])
    easy, hard = work.movements
    assert easy.score < hard.score == work.score


def test_a_refusal_has_its_file_and_cause():
    api = run("named")
    with pytest.raises(api["InputError"]) as refusal:
        api["review"]("missing.mid")
    assert isinstance(refusal.value, api["AssessError"])
    assert str(refusal.value) == f"{refusal.value.file}: {refusal.value.cause}"


def test_the_history_program_follows_the_piece():
    term = run("history")["term"]
    assert type(term).__name__ == "History"
    (piece,) = term.pieces
    assert (piece.name, piece.trend) == ("minuet", "improving")
    assert [take.date for take in piece.takes] == ["2026-03-25", "2026-04-25"]


def test_the_reports_program_and_the_other_pages_are_written():
    api = run("named")
    pages = {
        "april.mid": run("reports")["page"],
        "Minuet in G": api["grade_page"](api["grade"](SCORE)),
        "Better": api["progress_page"](api["progress"](OLD, NEW)),
        "minuet": api["history_page"](run("history")["term"]),
    }
    for words, page in pages.items():
        assert page.lower().startswith("<!doctype html>")
        assert words in page


def test_the_alignment_program_finds_the_slips_and_the_restart():
    names = run("alignment")
    found, read = names["found"], names["read"]
    played, written = read("take.mid").notes["pitch"], read("score.musicxml").notes["pitch"]
    assert (played[found.pairs[:, 0]] == written[found.pairs[:, 1]]).all()
    assert len(found.pairs) == len(played) - 2
    # F4 for F#4 and C#4 for D4.
    assert sorted((played[note], written[other]) for note, other in found.wrong) == [(61, 62), (65, 66)]
    assert (len(found.missed), len(found.extra), len(found.ornaments)) == (0, 0, 0)
    assert [jump.kind for jump in found.jumps].count("retry") == 1
    assert len(found.passes) == len(found.jumps) + 1
    assert found.same_piece
    assert (found.reference_share, found.tempo_ratio) == pytest.approx((1, 90 / 116), abs=0.01)
    # 12.5 s is in the sixth bar, and a bar takes 3 * 60 / 116 s.
    assert found.to_reference(12.5) // (3 * 60 / 116) + 1 == 6
