import os
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest

from assessor.batch.workers import AHEAD_BYTES, AHEAD_FILES, MANY_FILES, Task, finish
from tests.batch.jobs import by_name

NAMES = [str(number) for number in range(MANY_FILES + 8)]


def outcomes(files, **options):
    tasks = (Task(str(file), partial(by_name, str(file))) for file in files)
    return (task.outcome() for task in finish(tasks, **options))


def test_a_few_files_and_one_job_start_no_process():
    assert {pid for _, pid in outcomes(NAMES[:3], jobs=4)} == {os.getpid()}
    assert {pid for _, pid in outcomes(NAMES, jobs=1)} == {os.getpid()}


def test_the_pool_library_is_imported_only_with_workers():
    script = "import sys, assessor.batch.crew, assessor.batch.profiles; sys.exit('loky' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


def test_each_failure_costs_only_its_file(tmp_path):
    files = ["dies", "raises", "refused", tmp_path / "dies once", *NAMES]
    died, raised, refused, *rest = outcomes(files, jobs=2)
    assert str(died) == "dies: the process that was reading it died, perhaps for lack of memory"
    assert str(raised).startswith("raises: could not be processed: assess met a fault of its own")
    assert str(refused) == "refused: is no good"
    assert [name for name, _ in rest] == ["dies once", *NAMES]
    assert os.getpid() not in {pid for _, pid in rest}


def test_a_thread_gets_results_past_a_slow_file_and_can_be_cancelled():
    cancel, got_all, names = threading.Event(), threading.Event(), []

    def fill():
        for name, _ in outcomes(["hangs", *NAMES], jobs=2, ordered=False, cancel=cancel):
            names.append(name)
            if len(names) == len(NAMES):
                got_all.set()

    with ThreadPoolExecutor(1) as thread:
        filling = thread.submit(fill)
        got_all.wait(60)
        cancel.set()
        filling.result(60)
    assert names == NAMES


def test_finished_work_is_kept_while_an_earlier_file_holds_up_the_order():
    cancel, kept = threading.Event(), []

    def keep(result):
        kept.append(result[0])
        if len(kept) == len(NAMES):
            cancel.set()

    tasks = [Task(name, partial(by_name, name), keep=keep) for name in ("hangs", *NAMES)]
    assert list(finish(tasks, jobs=2, cancel=cancel)) == []
    assert kept == NAMES


def test_reading_ahead_is_bounded_in_files_and_in_bytes():
    for size_bytes, most in ((0, AHEAD_FILES), (AHEAD_BYTES // 4, 5)):
        tasks = iter([Task("a", partial(by_name, "a"), size_bytes) for _ in range(1000)])
        finished = finish(tasks, jobs=2)
        next(finished)
        finished.close()
        assert len(list(tasks)) >= 1000 - most


def test_a_script_with_no_main_guard_or_real_stderr_runs_once_and_ignores_modules_in_the_folder(tmp_path):
    (tmp_path / "shelf").mkdir()
    for module in ("pickle", "signal"):
        (tmp_path / f"shelf/{module}.py").write_text("raise SystemExit('imported')")
    (tmp_path / "script.py").write_text(
        "import functools, sys, types\n"
        "from assessor.batch.workers import MANY_FILES, Task, finish\n"
        "sys.stderr = types.SimpleNamespace(fileno=lambda: -1, flush=lambda: None)  # as in the UI\n"
        "tasks = [Task('abc', functools.partial(print, 'a stray line')) for _ in range(MANY_FILES)]\n"
        "print(sum(task.outcome() is None for task in finish(tasks, jobs=2)))"
    )
    command = [sys.executable, tmp_path / "script.py"]
    ran = subprocess.run(command, cwd=tmp_path / "shelf", capture_output=True, text=True, timeout=60)
    assert (ran.stdout, ran.stderr) == (f"{MANY_FILES}\n", "")


def test_a_program_that_cancels_and_exits_at_once_does_not_wait_for_its_workers():
    script = (
        "import functools, threading, time\n"
        "from assessor.batch.workers import MANY_FILES, Task, finish\n"
        "cancel = threading.Event()\n"
        "tasks = [Task('', functools.partial(time.sleep, seconds)) for seconds in [0] + [600] * MANY_FILES]\n"
        "next(finished := finish(tasks, jobs=2, cancel=cancel))\n"
        "threading.Thread(target=list, args=[finished], daemon=True).start()  # as the UI runs its jobs\n"
        "time.sleep(0.05)\n"
        "cancel.set()"
    )
    ran = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=60)
    assert (ran.returncode, ran.stdout, ran.stderr) == (0, b"", b"")


@pytest.mark.skipif(os.name != "posix", reason="needs process groups")
@pytest.mark.parametrize("how", ["ctrl-c", "kill"])
def test_the_workers_stop_quietly_with_their_parent(how):
    script = (
        "import contextlib, functools, signal, time\n"
        "from assessor.batch.workers import MANY_FILES, Task, finish\n"
        "signal.signal(signal.SIGINT, signal.default_int_handler)\n"
        "tasks = [Task('', functools.partial(time.sleep, seconds)) for seconds in [0] + [600] * MANY_FILES]\n"
        "with contextlib.suppress(KeyboardInterrupt), contextlib.closing(finish(tasks, jobs=2)) as finished:\n"
        "    for task in finished:\n"
        "        print('working', flush=True)"
    )
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", script], start_new_session=True, **pipes) as parent:
        assert parent.stdout.readline() == b"working\n"
        if how == "kill":
            parent.kill()
        else:
            os.killpg(parent.pid, signal.SIGINT)
        # loky's helpers hold these pipes open until the last worker has gone.
        assert parent.communicate(timeout=60) == (b"", b"")
