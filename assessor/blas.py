"""Our matrices are small, so numpy's threads only wait for each other. On a busy machine that doubles a run."""

import os
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

THREADS_VARIABLE = "OPENBLAS_NUM_THREADS"

_limiting = threading.Lock()


@contextmanager
def one_thread() -> Iterator[None]:
    """Limit BLAS for the length of a call, unless the environment has chosen, as the command's does."""
    with ExitStack() as stack:
        # Of calls that overlap, only the first sets the limit, so the caller's own setting always comes back.
        if THREADS_VARIABLE not in os.environ and _limiting.acquire(blocking=False):
            stack.callback(_limiting.release)
            import numpy  # noqa: F401 (only a library that is loaded can be limited)
            from threadpoolctl import threadpool_limits

            stack.enter_context(threadpool_limits(1, "blas"))
        yield
