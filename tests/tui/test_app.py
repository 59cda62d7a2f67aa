import inspect
import pkgutil
import subprocess
import sys
import threading

import pytest

from assessor import tui
from assessor.errors import OptionError
from assessor.tui.jobs import Job
from assessor.tui.screens.library import LibraryScreen
from assessor.tui.words import explained, fitted
from tests.tui.driving import driven, using


def test_it_refuses_without_a_terminal(assess):
    status, out, err = assess("ui")
    assert (status, out, err.count("\n")) == (2, "", 1) and "needs a terminal" in err


def test_the_first_screen_imports_nothing_heavy():
    code = "import sys, assessor.cli.ui, assessor.tui.app, assessor.tui.screens.library; print(*sys.modules)"
    loaded = set(subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout.split())
    assert "textual" in loaded and not loaded & {"numpy", "pydantic", "yaml", "music21", "lxml"}


def test_no_private_method_of_textual_is_overridden():
    names = [module.name for module in pkgutil.walk_packages(tui.__path__, "assessor.tui.")]
    members = (inspect.getmembers(pkgutil.resolve_name(name), inspect.isclass) for name in names)
    ours = {cls for found in members for _, cls in found if cls.__module__ in names}
    assert LibraryScreen in ours
    assert not [
        (cls, name)
        for cls in ours
        for name, method in vars(cls).items()
        if inspect.isfunction(method) and name.startswith("_") and not name.endswith("__")
        if any(name in vars(base) for base in cls.__mro__ if base.__module__.startswith("textual"))
    ]


@pytest.mark.parametrize(
    ("method", "key"), [("action_sort", "s"), ("_list", "slash"), ("action_explain", "enter")]
)
@driven
async def test_an_error_is_a_message_and_the_app_goes_on(shelf, monkeypatch, method, key):
    async with using(shelf, errors=1) as user:
        with monkeypatch.context() as patch:
            patch.setattr(LibraryScreen, method, lambda *_, **__: 1 / 0)
            await user.press(key, "w")
        assert "a fault of its own" in user.errors[0]
        await user.press("escape", "question_mark")
        assert "Grade by another rubric" in user.text


@driven
async def test_a_missing_rubric_is_reported_and_the_default_is_used(shelf):
    async with using(shelf, rubric="hnele", errors=1) as user:
        assert "did you mean henle?" in user.errors[0] and "rubric: henle" in user.text


@driven
async def test_keys_work_during_slow_work_and_only_the_latest_result_lands(shelf):
    async with using(shelf) as user:
        job, release, landed = Job(user.screen), threading.Event(), []
        job.start(lambda _: release.wait(60) and "old", landed.append)
        await user.pilot.press("down", "f2")
        assert user.screen.listing.cursor == 1 and not user.app.current_theme.dark
        job.start(lambda _: "new", landed.append)
        release.set()
        await user.settle()
        assert landed == ["new"]


def test_text_is_cut_by_cells_and_flags_become_keys():
    assert fitted("月光ソナタ.mid", 7) == "月光ソ…"
    assert fitted("月光ソナタ.mid", 7, keep_end=True) == "…タ.mid"
    assert explained(OptionError("tempo", "takes a number")) == "Tempo takes a number"
