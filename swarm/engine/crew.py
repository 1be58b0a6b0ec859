"""Who runs the tasks: this process, a pool of processes, or a Dask cluster."""

import itertools
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, ExitStack
from functools import partial
from importlib.metadata import version
from typing import Any, Self

from swarm.engine import pool
from swarm.engine.batching import Batch
from swarm.engine.job import Hands, Job, Task, work
from swarm.errors import SwarmError

WORTH_A_POOL = 1_500_000
"""Characters, with `_ITEM` more for each item. Less is read before the workers would have started."""
_ITEM = 60


class Crew(ExitStack):
    """Without `workers` or a `scheduler`, a large input gets a worker for each core."""

    def __init__(self, workers: int | None = None, scheduler: str | None = None) -> None:
        super().__init__()
        if (workers is not None and workers < 1) or (workers and scheduler):
            raise SwarmError("name one worker or more, or else a scheduler, whose cluster has its own workers.")
        self._workers, self._scheduler = workers, scheduler
        self._hands: Hands | None = None

    def __enter__(self) -> Self:
        if self._scheduler:
            self._hands = self.enter_context(_cluster(self._scheduler))
        return super().__enter__()

    def map[T](self, task: Task[T], job: Job, batches: Iterable[Batch]) -> Iterator[T]:
        """The results in order. Only a few batches are under way at a time, so memory does not grow with the input."""
        batches = self._hire(iter(batches), len(job.roster.alike()))
        if not self._hands:
            yield from (task(job.simulation, batch) for batch in batches)
            return
        submit, result, size = self._hands
        send = partial(submit, work, task, version("polarity-swarm"), job.parcel())
        under_way: deque[Any] = deque()
        for batch in batches:
            under_way.append(send(batch))
            while len(under_way) > 2 * size():
                yield result(under_way.popleft())
        while under_way:
            yield result(under_way.popleft())

    def _hire(self, batches: Iterator[Batch], swarms: int) -> Iterator[Batch]:
        ahead, size = [], 0.0
        while not self._hands and not self._workers and size < WORTH_A_POOL and (batch := next(batches, None)):
            ahead.append(batch)
            size += sum(len(document.text) + _ITEM for document in batch.documents) * max(swarms / 3, 1)
        workers = self._workers or (pool.cores() if size >= WORTH_A_POOL and len(ahead) > 1 else 1)
        if not self._hands and workers > 1:
            self._hands = self.enter_context(pool.start(workers))
        return itertools.chain(ahead, batches)


def _cluster(address: str) -> AbstractContextManager[Hands]:
    try:
        from swarm.engine.cluster import connect
    except ImportError:
        raise SwarmError("a cluster needs an extra. In the project's folder: pip install '.[cluster]'") from None
    return connect(address)
