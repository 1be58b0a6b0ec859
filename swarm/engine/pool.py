"""Worker processes on this machine. They are spawned afresh, and need no guard in the user's script."""

import os
import shutil
import signal
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from swarm.engine.job import Hands
from swarm.errors import SwarmError
from swarm.parsing.startup import claim_process

_GIGABYTE = 2**30
_ONE_THREAD = dict.fromkeys(["OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"], "1")


def cores() -> int:
    """That this process may use, and that memory has room for."""
    import loky
    import psutil

    return max(min(loky.cpu_count(), psutil.virtual_memory().available // _GIGABYTE), 1)


@contextmanager
def start(workers: int) -> Iterator[Hands]:
    import loky

    def or_stop(call: Callable[..., Any], *arguments: Any) -> Any:
        try:
            return call(*arguments)
        except loky.BrokenProcessPool:
            raise SwarmError("a worker died, perhaps for lack of memory. Fewer --workers need less.") from None

    with tempfile.TemporaryDirectory(prefix="swarm-pool-") as scratch:
        pool = loky.ProcessPoolExecutor(workers, initializer=_serve, initargs=(os.getpid(), scratch), env=_ONE_THREAD)
        try:
            yield Hands(partial(or_stop, pool.submit), lambda future: or_stop(future.result), lambda: workers)
        finally:
            pool.shutdown(kill_workers=True)


def _serve(parent: int, scratch: str) -> None:
    """A worker leaves Ctrl-C to its parent, and does not outlive it."""

    def watch() -> None:
        while os.getppid() == parent:
            time.sleep(0.5)
        shutil.rmtree(scratch, ignore_errors=True)
        os._exit(1)

    claim_process()
    tempfile.tempdir = scratch
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()
