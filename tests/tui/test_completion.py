from tests.tui.driving import driven, using


async def at_the_end(user, text):
    await user.press("e")
    user.screen.area.move_cursor(user.screen.area.document.end)
    await user.type(text)


@driven
async def test_a_rule_is_completed_word_by_word(shelf, rubric):
    async with using(shelf, rubric=str(rubric)) as user:
        await at_the_end(user, "rules:\n  - {when: ")
        await user.burst(*"metre")
        assert "▸ both.time_signature Every time signature." in user.text
        assert "{when: metre" in user.text  # the list does not push the line out of sight
        await user.burst("down", "up", "tab")
        await user.type(", is: ")
        await user.press(*"6/8")
        await user.type(", at_least: ")
        await user.burst("g", "tab")
        await user.type("}")
        assert user.screen.area.text.endswith("{when: both.time_signature, is: 6/8, at_least: Green}")
        assert "✓ No problems" in user.text and "tab take" not in user.text


@driven
async def test_looking_up_and_hiding_the_list_leave_the_text_alone(shelf, rubric):
    async with using(shelf, rubric=str(rubric)) as user:
        await user.press("e")
        user.screen.area.move_cursor((3, 5))
        await user.settle()
        assert "Playing time, with repeats. (s)" in user.text
        user.screen.area.move_cursor(user.screen.area.document.end)
        await user.press("f3")
        assert "tab take" in user.text
        await user.press("escape")
        assert "tab take" not in user.text and user.screen.id == "editor" and not user.screen.unsaved


@driven
async def test_a_rule_that_can_never_apply_is_pointed_out(shelf, rubric):
    async with using(shelf, rubric=str(rubric)) as user:
        await at_the_end(user, "rules: [{when: both.black_keys, above: 150, at_least: Green}]")
        assert "! Line 11: rules > item 1: can never apply" in user.text


@driven
async def test_a_rubric_of_rules_alone_shows_its_limits(shelf):
    async with using(shelf, rubric="abrsm-sight-reading") as user:
        await user.press("enter")
        assert "This file does not show" in user.text
        await user.press("escape", "e")
        assert "✓ No problems" in user.text
