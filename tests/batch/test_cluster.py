import json
import logging
import os
import socket
import subprocess
import sys
from contextlib import ExitStack, closing
from pathlib import Path

import pytest

from assessor.batch import profiles, workers
from assessor.batch.profiles import profile_files
from assessor.batch.records import versions
from assessor.errors import AssessError
from tests.library.takes import MINUET, halting, weekly
from tests.school import write_school

distributed = pytest.importorskip("distributed")
from assessor.batch import cluster  # noqa: E402

AWKWARD = Path(__file__).parents[1] / "music/awkward"
SCORES = sorted(path.name for path in AWKWARD.glob("*.musicxml"))
LOOPBACK = ["--host", "127.0.0.1", "--dashboard-address", "127.0.0.1:0", "--no-dashboard"]


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    """A scheduler and two workers, in a folder from which the files' relative paths lead nowhere."""
    folder = tmp_path_factory.mktemp("cluster")
    settings = os.environ | {"DASK_TEMPORARY_DIRECTORY": str(folder)}
    with ExitStack() as stack:

        def start(role, *options):
            command = [
                sys.executable,
                "-m",
                "dask",
                role,
                *LOOPBACK,
                "--scheduler-file",
                "address.json",
                *options,
            ]
            process = stack.enter_context(
                subprocess.Popen(command, cwd=folder, env=settings, stderr=subprocess.DEVNULL)
            )
            stack.callback(process.kill)
            return process

        scheduler = start("scheduler", "--port", "0")
        crew = [start("worker", "--nthreads", "1", "--no-nanny") for _ in range(2)]
        for _ in range(600):
            if (folder / "address.json").exists():
                break
            with pytest.raises(subprocess.TimeoutExpired):
                scheduler.wait(0.1)
        with distributed.Client(scheduler_file=folder / "address.json", set_as_default=False) as client:
            client.wait_for_workers(2, timeout=120)
            address = client.scheduler.address
        yield address, scheduler, crew


@pytest.fixture
def sent(monkeypatch):
    """What was handed to the cluster, as it travels."""
    monkeypatch.chdir(AWKWARD)
    requests, submit = [], cluster.Cluster.submit
    monkeypatch.setattr(
        cluster.Cluster, "submit", lambda self, *call: requests.append(repr(call)) or submit(self, *call)
    )
    return requests


def test_midi_stays_at_home_unless_asked_and_names_always_do(running, sent, assess):
    command = ["grade", "piano_recorder.mid", "clean.krn", "web_page.mid", "--format", "json", "--no-cache"]
    local = assess(*command)
    status, out, err = assess(*command, "--scheduler", running[0])
    assert (status, out) == local[:2]
    assert "MIDI files were kept on this machine" in err
    assert ["MThd" in request for request in sent] == [False, False]
    assert assess(*command, "--scheduler", running[0], "--send-recordings") == local
    assert ["MThd" in request for request in sent[2:]] == [True, False, False]
    assert not any("piano_recorder" in request or "clean.krn" in request for request in sent)
    assert json.loads(local.out)[0]["level"]


@pytest.mark.parametrize("name", ["studio", "history"])
def test_a_term_goes_to_the_cluster_only_when_asked_and_without_names(name, running, sent, assess, tmp_path):
    weekly(tmp_path / "Zoltan", "Gavotte", [halting(MINUET, 8, 20), halting(MINUET)])
    command = [name, tmp_path, "--format", "json", "--no-cache"]
    local = assess(*command)
    assert (assess(*command, "--scheduler", running[0]).out, sent) == (local.out, [])
    assert assess(*command, "--scheduler", running[0], "--send-recordings") == local
    assert sent
    assert not any("Zoltan" in request or "Gavotte" in request for request in sent)


def test_sound_is_transcribed_on_the_cluster_only_when_asked(running, sent, assess, sounds, tmp_path):
    sound = sounds.strings([(0.3 * at, 0.25, pitch) for at, pitch in enumerate((60, 62, 64, 65, 67), 1)])
    sounds.write(tmp_path / "Zoltan silent.wav", 0 * sound)
    command = ["transcribe", tmp_path, "--format", "json", "--scheduler", running[0]]
    assert ("kept on this machine" in assess(*command).err, sent) == (True, [])
    sounds.write(tmp_path / "Zoltan.m4a", sound)
    status, out, err = assess(*command, "--send-recordings")
    assert (status, [take["notes"] for take in json.loads(out)], len(sent)) == (1, [5], 2)
    assert err.startswith(f"assess: {tmp_path / 'Zoltan silent.wav'}: is silent")
    assert not any("Zoltan" in request for request in sent)
    for name in ("mark", "practice"):
        sent.clear()
        assess(name, tmp_path, "--no-cache", "--scheduler", running[0], "--send-recordings")
        assert len(sent) == 2 and not any("Zoltan" in request for request in sent)


def test_fitting_measures_on_the_cluster_and_writes_the_same_rubric(running, sent, assess, tmp_path):
    command = [
        "rubric",
        "fit",
        write_school(tmp_path),
        "--no-cache",
        "--force",
        "--output",
        tmp_path / "fit.yaml",
    ]
    assert assess(*command).status == 0
    local = (tmp_path / "fit.yaml").read_bytes()
    assert assess(*command, "--scheduler", running[0], "--send-recordings").status == 0
    assert (len(sent), (tmp_path / "fit.yaml").read_bytes()) == (15, local)


def test_dask_logs_no_traceback_while_connected(running):
    with closing(cluster.Cluster(running[0])):
        names = ("tornado.application", "distributed.client", "distributed.comm", "asyncio")
        assert not any(logging.getLogger(name).isEnabledFor(logging.ERROR) for name in names)


def test_other_code_on_the_workers_is_refused_before_anything_is_sent(running, sent, assess, monkeypatch):
    monkeypatch.setattr(cluster, "versions", lambda: versions() | {"assess": "newer"})
    status, out, err = assess("grade", "clean.krn", "--scheduler", running[0], "--format", "json")
    assert (status, out, sent) == (1, "", [])
    assert ", not newer); install the same on both" in err


def test_every_task_checks_the_version_again(running, sent, monkeypatch):
    load = profiles.load_bytes

    def upgrade_then_load(path):
        monkeypatch.setattr(cluster, "versions", lambda: versions() | {"numpy": "99"})
        return load(path)

    monkeypatch.setattr(profiles, "load_bytes", upgrade_then_load)
    with pytest.raises(AssessError, match="not 99"):
        list(profile_files(SCORES, scheduler=running[0]))


def test_a_worker_killed_midway_changes_no_result_and_losing_the_rest_is_one_error(
    running, sent, monkeypatch
):
    address, scheduler, crew = running
    monkeypatch.setattr(workers, "AHEAD_FILES", 16)
    files, results = SCORES * 3, []
    for result in profile_files(files, scheduler=address, cache=False):
        results.append(result)
        if len(results) == 5:
            assert len(sent) < len(files)
            crew[0].kill()
    assert len(sent) == len(files)
    for ours, local in zip(results, profile_files(files, jobs=1, cache=False), strict=True):
        assert (ours.file, ours.passages, ours.assumptions) == (local.file, local.passages, local.assumptions)
        assert (ours.values.tobytes(), ours.local.tobytes()) == (
            local.values.tobytes(),
            local.local.tobytes(),
        )

    crew[1].kill()
    crew[1].wait()
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 1)
    with monkeypatch.context() as patch, pytest.raises(AssessError, match="has had no workers"):
        patch.setattr(cluster, "PATIENCE_SECONDS", 2)
        list(profile_files(files, scheduler=address, cache=False))
    with pytest.raises(AssessError, match="stopped answering"):
        for _ in profile_files(["missing.mid", *files], scheduler=address, cache=False):
            scheduler.kill()


@pytest.mark.parametrize("listening", [False, True])
def test_a_closed_or_silent_port_is_one_line(listening, assess, monkeypatch):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.3)
    with socket.socket() as port:
        port.bind(("127.0.0.1", 0))
        if listening:
            port.listen()
        address = f"127.0.0.1:{port.getsockname()[1]}"
        status, out, err = assess("grade", AWKWARD / "clean.krn", "--scheduler", address)
    assert (status, out) == (1, "")
    assert (
        err
        == f"assess: the scheduler at {address} does not answer; check that it runs, and its port (usually 8786)\n"
    )
