"""The tasks that a process, a pool and a cluster all run, and what a task needs to know."""

import atexit
import io
import pickle
import shutil
import tempfile
import threading
import zlib
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from importlib.metadata import version
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import cloudpickle
import numpy as np

from swarm.engine.batching import Batch
from swarm.errors import SwarmError
from swarm.lexicon.edits import Edit
from swarm.lexicon.files import Lexicon, read_lexicon
from swarm.parsing.startup import import_spacy
from swarm.records import DataFile
from swarm.roster.model import Roster
from swarm.store.tables import encoded
from swarm.voters.beliefs import Beliefs

if TYPE_CHECKING:
    from swarm.engine.simulation import Simulation

type Task[T] = Callable[[Simulation, Batch], T]
_one_at_a_time = threading.Lock()  # a cluster's worker may have threads, and a simulation is not made for them


class Hands(NamedTuple):
    """Workers, wherever they are."""

    submit: Callable[..., Any]
    result: Callable[[Any], Any]
    size: Callable[[], int]


@dataclass
class Job:
    roster: Roster
    use_cache: bool = True
    entities: bool = False
    beliefs: dict[str, Beliefs] = field(default_factory=dict)
    edit: Edit | None = None
    """Since the run whose parts come with the batches."""

    @cached_property
    def simulation(self) -> Simulation:
        import_spacy()
        from swarm.engine.simulation import Simulation

        return Simulation(self.roster, self.use_cache, self.entities, self.beliefs, self.edit)

    def parcel(self) -> bytes:
        """With the roster's files, and any slave that was defined in a script or a notebook."""
        parcel = io.BytesIO()
        _Packer(parcel).dump(replace(self))  # without its simulation
        return zlib.compress(parcel.getvalue(), 1)


def decide(simulation: Simulation, batch: Batch) -> dict[str, bytes]:
    return {name: encoded(table) for name, table in simulation.decide(batch).items()}


def observe(simulation: Simulation, batch: Batch) -> list[tuple[object, ...]]:
    return simulation.observe(batch)


def poll(simulation: Simulation, batch: Batch) -> np.ndarray:
    return simulation.poll(batch)


def work[T](task: Task[T], release: str, parcel: bytes, batch: Batch) -> T:
    """What a worker runs. The parcel comes from the user's own process, and never from a file."""
    with _one_at_a_time:
        return task(_unpacked(release, parcel).simulation, batch)


@lru_cache(1)
def _unpacked(release: str, parcel: bytes) -> Job:
    if release != version("polarity-swarm"):
        raise SwarmError(f"a worker has polarity-swarm {version('polarity-swarm')}. Install {release} there too.")
    return pickle.loads(zlib.decompress(parcel))


class _Packer(cloudpickle.Pickler):
    def reducer_override(self, thing: Any) -> Any:
        if isinstance(thing, Lexicon):
            return _lexicon, (thing.file.name, thing.content)
        if isinstance(thing, DataFile):
            return _file, (thing.name, thing.path.read_bytes() if thing.path.is_file() else b"")
        return super().reducer_override(thing)


def _lexicon(name: str, content: bytes) -> Lexicon:
    return read_lexicon(_file(name, content))


@lru_cache(512)
def _file(name: str, content: bytes) -> DataFile:
    path = Path(tempfile.mkdtemp(dir=_scratch()), Path(name).name)
    path.write_bytes(content)
    return DataFile(path, name)


@lru_cache(1)
def _scratch() -> str:
    folder = tempfile.mkdtemp(prefix="swarm-worker-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return folder
