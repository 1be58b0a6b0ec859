"""Workers of a Dask cluster. Dask redoes the tasks of one that dies."""

import time
from collections.abc import Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from functools import partial
from typing import Any

import distributed

from swarm.engine.job import Hands
from swarm.errors import SwarmError

PATIENCE = 300
"""Seconds that the cluster may be without any worker."""
_CONNECTING, _LOOK_EVERY = 10, 5


@contextmanager
def connect(address: str) -> Iterator[Hands]:
    try:
        client = distributed.Client(address, timeout=_CONNECTING, set_as_default=False)
    except (OSError, ValueError) as error:
        raise SwarmError(f"no Dask scheduler answers at {address}: {error}") from None

    def size() -> int:
        try:
            return len(client.nthreads())
        except (OSError, AttributeError, RuntimeError) as error:
            raise SwarmError(f"the Dask scheduler at {address} is gone: {error}") from None

    def result(future: Any) -> Any:
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            try:
                return future.result(_LOOK_EVERY)
            except TimeoutError:
                deadline = time.monotonic() + PATIENCE if size() else deadline
            except (distributed.KilledWorker, CancelledError, ImportError) as error:
                raise SwarmError(f"the cluster could not run a task: {error}") from None
        raise SwarmError(f"the cluster at {address} has had no worker for {PATIENCE} seconds.")

    with client:
        yield Hands(partial(client.submit, pure=False), result, lambda: max(size(), 1))
