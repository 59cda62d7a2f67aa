from assessor.grading.rubric import RUBRIC as KIND
from assessor.specs.loading import load
from tests.tui.conftest import RUBRIC
from tests.tui.driving import driven, using


@driven
async def test_a_broken_text_never_replaces_a_sound_file_but_can_be_kept_as_a_draft(shelf, rubric):
    async with using(shelf, rubric=str(rubric)) as user:
        await user.press("e")
        await user.type("levels: [\n")
        await user.press("ctrl+s")
        assert "Not saved" in user.text and not user.notices
        await user.press("down", "enter", "enter")
        assert user.notices == ["Saved studio-2.yaml, which has problems"]
        assert rubric.read_text() == RUBRIC
        assert (shelf / "studio-2.yaml").read_text() == "levels: [\n" + RUBRIC


@driven
async def test_a_child_saved_into_another_folder_keeps_its_parent(shelf, rubric):
    child = rubric.with_name("child.yaml")
    child.write_bytes(b"extends: studio  # ours\r\nspread: 1\r\n")
    async with using(shelf, rubric=str(child)) as user:
        await user.press("e", "ctrl+o", "enter")
        assert "No problems" in user.text and not user.screen.unsaved
    assert (shelf / "child-2.yaml").read_bytes() == b'extends: "../studio.yaml"  # ours\r\nspread: 1\r\n'
    assert load(KIND, shelf / "child-2.yaml") == load(KIND, child)
