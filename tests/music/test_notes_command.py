import json
from pathlib import Path

from tests.music.scores import kern_bytes

FOLDER = Path(__file__).parent / "awkward"


def test_table(assess):
    lines = assess("notes", FOLDER / "repeat_endings.musicxml").out.splitlines()
    assert lines[0] == "Small Study: 59 notes, lasting 0:20."
    assert "(8 with the repeats), opening at crotchet = 96." in lines[1]
    assert lines[2] == "Notes in the right hand: 33, from A3 to G5."
    assert max(map(len, lines)) <= 80


def test_json(assess):
    report = json.loads(assess("notes", FOLDER / "clean.mid", "--format", "json").out)
    first = {"onset": 0, "duration": 1.25, "pitch": 55, "hand": "left", "bar": "1"}
    assert report["notes"][0].items() >= first.items()
    assert (len(report["notes"]), report["assumed"]) == (59, [])


def test_csv_says_what_was_assumed_on_stderr(assess):
    _, out, err = assess("notes", FOLDER / "no_tempo.musicxml", "--format", "csv")
    assert out.splitlines()[1].startswith("0.0,1.2,55,left,1,0.0,,False,,G3,")
    assert "crotchet = 100 was assumed" in err


def test_exit_statuses(assess):
    status, out, err = assess("notes", FOLDER / "web_page.mid")
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert assess("notes", FOLDER / "clean.mid", "--hands", "feet").status == 2


def test_notation_and_marks_are_shown_in_every_format(assess, tmp_path):
    path = tmp_path / "air.krn"
    path.write_bytes(kern_bytes("**kern / **dynam; *k[] / *; *M2/4 / *; (4.g- / p; 8f') / .; *- / *-"))
    table = assess("notes", path).out
    assert "Key: no sharps or flats.\nTime: 2/4.\nMarks: dynamic (1), slur (1), staccato (1)." in table
    assert "1 0.00 0.90 Gb4 1/4. right slur, p" in " ".join(table.split())
    assert (
        assess("notes", path, "--format", "csv")
        .out.splitlines()[2]
        .endswith(",F4,False,0.5,0,,False,1,1,,staccato; slur")
    )
    report = json.loads(assess("notes", path, "--format", "json").out)
    assert report["score"]["metres"] == [{"bar": "1", "offset": 0, "metre": "2/4"}]
    assert (
        report["marks"][1].items()
        >= {"kind": "slur", "beat": 0, "end": 1.2, "staff": 1, "hand": "right"}.items()
    )
