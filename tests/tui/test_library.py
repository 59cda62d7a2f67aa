import csv
import json

from assessor import api
from assessor.music.examples import examples
from assessor.specs.builtin import builtin_names
from tests.made_up_music import tune
from tests.tui.conftest import write_score
from tests.tui.driving import driven, using


def titles(user):
    screen = user.screen
    return [screen.shelf.items[row].title for row in screen.listing.items]


@driven
async def test_a_folder_is_listed_easiest_first_with_refusals_last(shelf, rubric):
    async with using(shelf, rubric=str(rubric)) as user:
        assert titles(user) == ["Waltz", "Étude", "Sonata", "empty"]
        for line, file in zip(user.lines[3:6], ("waltz.mid", "book 2/etude.mid", "sonata.mid"), strict=True):
            grade = api.grade(shelf / file, rubric=rubric)
            assert (
                line[2:].startswith(grade.level)
                and f"{grade.score:.2f}" in line
                and line.endswith((shelf / file).name)
            )
        await user.press("end")
        assert "✗ empty.mid: is empty" in user.text


@driven
async def test_sorting_searching_and_filtering(shelf, rubric):
    async with using(shelf, rubric=str(rubric)) as user:
        await user.press("s", "down", "enter")
        assert titles(user) == ["Sonata", "Étude", "Waltz", "empty"]
        await user.click("Listing", offset=(user.lines[2].index("Piece"), 0))
        assert titles(user) == ["Étude", "Sonata", "Waltz", "empty"]
        await user.burst("slash", "e", "T", "u")
        assert titles(user) == ["Étude"]
        await user.press("q")
        assert "No piece matches" in user.text
        await user.press("escape", "l", "down", "down", "down", "enter")
        assert titles(user) == ["Sonata"] and "showing 1 at level Green" in user.text
        await user.press("l", "end", "enter")
        assert titles(user) == ["empty"]
        await user.press("escape")
        assert len(titles(user)) == 4


@driven
async def test_switching_the_rubric_regrades(shelf, rubric):
    async with using(shelf) as user:
        await user.press("r", "end", "enter")
        await user.type(rubric)
        await user.press("enter")
        assert "rubric: studio" in user.text and "Amber" in user.text
        await user.press("r", "home", *["down"] * builtin_names("rubrics").index("henle"), "enter")
        assert f"{api.grade(shelf / 'sonata.mid', rubric='henle').score:.2f}" in user.text


@driven
async def test_a_rubric_changed_elsewhere_is_followed_unless_it_is_broken(shelf, rubric):
    async with using(shelf, rubric=str(rubric), errors=1) as user:
        for old, new in (("Amber", "Gold"), ("weight: 2", "weight: two")):
            rubric.write_text(rubric.read_text().replace(old, new))
            user.app.reload_changed()
            await user.settle()
            assert user.lines[4][2:].startswith("Gold")
        assert "studio.yaml:4" in user.errors[0]


@driven
async def test_export_writes_the_rows_shown_and_asks_before_replacing(shelf, rubric):
    (shelf / "levels.csv").write_text("mine")
    async with using(shelf, rubric=str(rubric)) as user:
        await user.press("x", "enter", "escape")
        assert (shelf / "levels.csv").read_text() == "mine"
        await user.press("x", "enter", "down", "enter")
        rows = list(csv.DictReader((shelf / "levels.csv").read_text().splitlines()))
        assert [row["level"] or row["error"] for row in rows] == ["Red", "Amber", "Green", "is empty"]
        await user.answer("x", "levels.html")
        assert "Sonata" in (shelf / "levels.html").read_text()
        await user.answer("slash", "waltz")
        await user.answer("x", "one.json")
        assert [row["level"] for row in json.loads((shelf / "one.json").read_text())] == ["Red"]
        await user.answer("x", "waltz.mid")
        assert "End the name with .csv" in user.text


@driven
async def test_an_empty_folder_offers_the_examples_and_other_folders(tmp_path, shelf, monkeypatch):
    quick = [example for example in examples() if example.path.suffix != ".abc"]
    monkeypatch.setattr("assessor.music.examples.examples", lambda: quick)
    (tmp_path / "nothing").mkdir()
    async with using(tmp_path / "nothing") as user:
        assert "There are no scores or MIDI files in nothing." in user.text
        await user.click("#offer-t")
        assert len(titles(user)) == len(quick) and "Minuet in G" in user.text
        await user.press("o", "down", "enter")
        await user.type("SHE")
        await user.press("enter", "enter")
        assert "3 pieces · 1 refused" in user.text


@driven
async def test_names_appear_as_typed(tmp_path, rubric):
    title, name = "[red]<b>x[/] [@click=app.quit]y\\", "[b]a[i] & <i>"
    write_score(tmp_path / "[bold]" / f"{name}.mid", tune(), title)
    (tmp_path / "[bold]" / "[u]\x1b[2J.mid").touch()
    marked = rubric.with_name("[dim]r.yaml")
    marked.write_text(rubric.read_text().replace("Amber", "'[/]'"))
    async with using(tmp_path / "[bold]", rubric=str(marked), size=(130, 30)) as user:
        assert all(text in user.text for text in (title, name, "[bold]", "[dim]r", "▸ [/]", "[u]?[2J.mid"))
        for keys, texts in {
            ("l",): ["[/] 1"],
            ("escape", "r"): ["[dim]r.yaml"],
            ("escape", "o"): [name, "[u]?[2J.mid"],
            ("escape", "e"): ["[dim]r.yaml", title[:12]],
            ("escape", "enter"): [title, name],
        }.items():
            await user.press(*keys)
            assert all(text in user.text for text in texts) and "\x1b" not in user.text
        await user.press("x", "enter")
        assert [(notice.message, notice.markup) for notice in user.app._notifications] == [
            (f"Saved {name}.html", False)
        ]


@driven
async def test_scores_that_must_be_converted_are_named(shelf, rubric):
    (shelf / "[b]air.sib").touch()
    async with using(shelf, rubric=str(rubric)) as user:
        (notice,) = user.notices
        assert "1 Sibelius file ([b]air.sib)" in notice and "export MusicXML" in notice


@driven
async def test_workers_fill_the_library(shelf, monkeypatch):
    monkeypatch.setattr("assessor.batch.workers.usable_cores", lambda: 2)
    monkeypatch.setattr("assessor.batch.workers.MANY_FILES", 1)
    monkeypatch.setattr("assessor.batch.records.read_bytes", lambda *_, **__: 1 / 0)  # in this process only
    async with using(shelf) as user:
        assert all(title in user.text for title in ("Waltz", "Étude", "Sonata"))
