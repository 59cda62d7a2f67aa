"""Workers on a Dask cluster. They are sent a file's content and never its name, so they need no shared disk."""

import asyncio
import logging
import pickle
import socket
import time
import warnings
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, CancelledError, Future
from contextlib import ExitStack, suppress
from typing import Any

import dask
from distributed import Client, KilledWorker, Security, rpc
from distributed.comm import get_address_host_port
from distributed.versions import VersionMismatchWarning

from assessor.batch.records import versions
from assessor.errors import AssessError

CONNECT_SECONDS = 3
PATIENCE_SECONDS = 30  # with a scheduler that is silent or has no workers

_LOGGERS = ("distributed", "distributed.client", "tornado", "tornado.application", "asyncio")
_SETTINGS = {
    "distributed.comm.timeouts.connect": f"{CONNECT_SECONDS}s",
    "distributed.admin.large-graph-warning-threshold": "1GB",
}


class Cluster:
    """A connection to a scheduler whose workers measure exactly as this machine does."""

    def __init__(self, address: str) -> None:
        self._address = address
        self._undo = ExitStack()
        self._empty_since: float | None = None
        try:
            self._connect()
        except BaseException:
            self.close()
            raise

    def submit(self, function: Callable[..., Any], *arguments: Any) -> Future[Any]:
        answer: Future[Any] = Future()

        def relay(remote: Future[Any]) -> None:
            try:
                theirs, result = remote.result()
                self._require_same(theirs)
            except KilledWorker:
                answer.set_exception(BrokenExecutor())
            except AssessError as mismatch:
                answer.set_exception(mismatch)
            except (Exception, CancelledError):
                answer.set_exception(self._lost())
            else:
                answer.set_result(result)

        request = pickle.dumps((function, arguments))
        try:
            self._executor.submit(_guarded_call(), versions(), request).add_done_callback(relay)
        except Exception as error:
            raise self._lost() from error
        return answer

    def check(self) -> None:
        if self._client.status != "running":
            raise self._lost()
        try:
            staffed = self._threads()
        except Exception as error:
            raise self._lost() from error
        if staffed:
            self._empty_since = None
        elif self._empty_since is None:
            self._empty_since = time.monotonic()
        elif time.monotonic() - self._empty_since > PATIENCE_SECONDS:
            raise self._error(f"has had no workers for {PATIENCE_SECONDS} seconds")

    def close(self) -> None:
        self._undo.close()

    def _connect(self) -> None:
        self._undo.enter_context(dask.config.set(_SETTINGS))
        self._undo.enter_context(warnings.catch_warnings(action="ignore", category=VersionMismatchWarning))
        for logger in map(logging.getLogger, _LOGGERS):
            self._undo.callback(logger.setLevel, logger.level)
            logger.setLevel(logging.CRITICAL)  # they log tracebacks of what is reported here in a line
        try:
            if (kind := _greet(self._address)) != "Scheduler":
                raise self._error(f"is a {kind.lower()}; give the scheduler's own address")
            self._client = Client(self._address, timeout=CONNECT_SECONDS, set_as_default=False)
        except (OSError, MemoryError) as error:
            raise self._error("does not answer; check that it runs, and its port (usually 8786)") from error
        except AssessError:
            raise
        except Exception as error:
            raise self._error("cannot be used; an address is like tcp://HOST:8786") from error
        self._undo.callback(self._disconnect)
        self._executor = self._client.get_executor(pure=False)
        try:
            self.count: int = self._threads()
            answers = self._client.run(
                _guarded_call(), None, b"", on_error="ignore", callback_timeout=PATIENCE_SECONDS
            )
        except Exception as error:
            raise self._error(
                "cannot run work from this machine; install the same versions on both"
            ) from error
        for theirs, _ in answers.values():
            self._require_same(theirs)

    def _disconnect(self) -> None:
        with suppress(OSError):
            self._client.close(timeout=CONNECT_SECONDS)

    def _threads(self) -> int:
        return sum(self._client.nthreads(callback_timeout=PATIENCE_SECONDS).values())

    def _require_same(self, theirs: dict[str, str]) -> None:
        differences = [
            f"{name} {theirs.get(name, 'missing')}, not {ours}"
            for name, ours in versions().items()
            if theirs.get(name) != ours
        ]
        if differences:
            found = "; ".join(differences) if theirs else "assess is not installed"
            raise self._error(
                f"has a worker that differs from this machine ({found}); install the same on both"
            )

    def _lost(self) -> AssessError:
        return self._error("stopped answering; run the command again to finish the rest")

    def _error(self, what: str) -> AssessError:
        return AssessError(f"the scheduler at {self._address} {what}")


def _greet(address: str) -> str:
    """What answers. A Client retries a refused connection, and waits for ever on a silent port, like the dashboard's."""

    async def identity() -> dict[str, Any]:
        async with rpc(address, connection_args=Security().get_connection_args("client")) as peer:
            return await asyncio.wait_for(peer.identity(), CONNECT_SECONDS)

    socket.create_connection(get_address_host_port(address), CONNECT_SECONDS).close()
    return str(asyncio.run(identity())["type"])


def _guarded_call() -> Callable[[dict[str, str] | None, bytes], tuple[dict[str, str], Any]]:
    """A nested function travels by value, so it runs on a worker with any version of assess, or with none.

    Every task repeats the check, because workers may join at any time.
    """

    def call(wanted: dict[str, str] | None, request: bytes) -> tuple[dict[str, str], Any]:
        try:
            from assessor.batch import records
        except ImportError:
            return {}, None
        if records.versions() != wanted:
            return records.versions(), None
        function, arguments = pickle.loads(request)
        return records.versions(), function(*arguments)

    return call
