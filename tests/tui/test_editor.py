from assessor.specs.builtin import data_folder
from tests.tui.conftest import RUBRIC
from tests.tui.driving import driven, using

HEAVIER = RUBRIC.replace("weight: 1,", "weight: 31,")


async def make_heavier(user):
    """Type a 3 before the second row's weight."""
    user.screen.area.move_cursor((4, RUBRIC.splitlines()[4].index("1,")))
    await user.press("3")


async def change_elsewhere(user, path, text):
    path.write_text(text)
    user.screen.look_at_disk()
    await user.settle()


@driven
async def test_typing_rescores_and_a_problem_keeps_the_last_good_version(shelf, rubric):
    async with using(shelf, rubric=str(rubric)) as user:
        await user.press("e")
        assert "No level has changed among 3 pieces" in user.text
        await make_heavier(user)
        moved = "2 of 3 pieces moved: 2 up"
        assert moved in user.text and "Red ▲ Green" in user.text and "● unsaved" in user.text
        await user.press("z", "up", "up")
        assert "✗ Line 5:" in user.text and moved in user.text
        assert user.screen.area.get_line(4).spans[0].style.underline
        await user.press("f8")
        assert user.screen.area.cursor_location == (4, 0)
        assert rubric.read_text() == RUBRIC


@driven
async def test_keys_that_arrive_together_keep_their_order(shelf, rubric):
    async with using(shelf, rubric=str(rubric)) as user:
        await user.press("e")
        await user.burst("down", "end", "backspace", "2", "left", "0")
        assert user.screen.area.text.splitlines()[1] == "version: 02"


@driven
async def test_yaml_is_coloured(shelf, rubric):
    async with using(shelf, rubric=str(rubric)) as user:
        await user.press("e")
        line = user.screen.area.get_line(3)
        inks = {line.plain[span.start : span.end]: span.style.color for span in line.spans}
        assert len({inks["both.length"], inks["60"], inks["# seconds"]}) == 3


@driven
async def test_saving_keeps_comments_and_line_endings_and_regrades(shelf, rubric):
    rubric.write_bytes(RUBRIC.replace("\n", "\r\n").encode())
    async with using(shelf, rubric=str(rubric)) as user:
        await user.press("e")
        await make_heavier(user)
        await user.press("ctrl+s", "escape")
        assert rubric.read_bytes() == HEAVIER.replace("\n", "\r\n").encode()
        assert [line[2:7] for line in user.lines[3:6]] == ["Green"] * 3


@driven
async def test_a_built_in_is_saved_as_a_copy(shelf):
    builtin = data_folder("rubrics") / "henle.yaml"
    original = builtin.read_text()
    async with using(shelf, errors=1) as user:
        await user.press("e")
        await user.type("# mine\n")
        await user.press("ctrl+s")
        await user.type(builtin.with_name("new.yaml"))
        await user.press("enter")
        assert "among the built-in files" in user.errors[0]
        await user.press("ctrl+s", "enter", "escape")
        assert (shelf / "my-henle.yaml").read_text() == "# mine\n" + original
        assert builtin.read_text() == original and "rubric: my-henle" in user.text


@driven
async def test_unsaved_edits_are_never_dropped_unasked(shelf, rubric):
    async with using(shelf, rubric=str(rubric)) as user:
        await user.press("e")
        await make_heavier(user)
        await user.press("f4", "2")
        for key in ("escape", "ctrl+q", "q"):
            await user.press(key)
            assert "Your edits are not saved" in user.text
            await user.press("ctrl+q", "down", "enter")
            assert user.screen.area.text == HEAVIER
        await user.press("escape", "end", "enter")
        assert rubric.read_text() == RUBRIC and user.lines[3][2:].startswith("Red")
        await user.press("e")
        await make_heavier(user)
        await user.press("escape", "enter")
        assert rubric.read_text() == HEAVIER and user.lines[3][2:].startswith("Green")


@driven
async def test_another_editors_changes_are_never_dropped_unasked(shelf, rubric):
    async with using(shelf, rubric=str(rubric)) as user:
        await user.press("e")
        await change_elsewhere(user, rubric, RUBRIC + "# first\n")
        assert user.screen.area.text.endswith("# first\n") and not user.screen.unsaved
        await make_heavier(user)
        mine, theirs = HEAVIER + "# first\n", RUBRIC + "# second\n"
        await change_elsewhere(user, rubric, theirs)
        assert user.screen.area.text == mine and "changed in another editor" in user.text
        await user.press("ctrl+s", "end", "enter")
        assert user.screen.area.text == rubric.read_text() == theirs
        await user.press("ctrl+z")
        assert user.screen.area.text == mine
        rubric.write_text(theirs + "# third\n")
        await user.press("ctrl+s", "enter", "enter")
        assert rubric.read_text() == theirs + "# third\n" and (shelf / "studio-2.yaml").read_text() == mine


@driven
async def test_choosing_a_broken_file_opens_it_at_its_problem(shelf, rubric):
    rubric.write_text(RUBRIC.replace("both.length: {", "both.lenght: {"))
    async with using(shelf) as user:
        await user.press("r", "end", "enter")
        await user.type(rubric)
        await user.press("enter")
        assert "✗ Line 4" in user.text and "did you mean both.length?" in user.text
