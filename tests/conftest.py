import gc
import os
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest
from hypothesis import settings

import swarm
from swarm.engine.batching import Batch
from swarm.engine.simulation import Simulation
from swarm.parsing import model
from swarm.records import Document
from swarm.report.trace import Trace
from swarm.store.terms import TermLines

gc.set_threshold(100_000)  # as the command does
settings.register_profile("quick", derandomize=True, max_examples=100, deadline=None, database=None)
settings.load_profile("quick")
SAMPLE = Path(swarm.__file__).parent / "sample" / "news.csv"


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory):
    """The tests share the user's model, but not the user's parses."""
    cache = tmp_path_factory.mktemp("cache")
    (cache / "models").symlink_to(Path(model.locate(model.DEFAULT_MODEL)).parent)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SWARM_CACHE", str(cache))
        yield cache


@pytest.fixture(scope="session", autouse=True)
def quick_starts(tmp_path_factory):
    """spaCy imports PyTorch wherever that is installed, which would add seconds to each process that a test starts."""
    (folder := tmp_path_factory.mktemp("hidden") / "torch").mkdir()
    (folder / "__init__.py").write_text("raise ImportError")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTHONPATH", str(folder.parent), prepend=os.pathsep)
        patch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
        yield


def reader_of(roster):
    simulation = Simulation(swarm.load_roster(roster))
    seats = [voter.seat for voter in simulation.voters]

    def read(text, target=None):
        tables = simulation.decide(Batch(0, [Document("item", text, target=target)]))
        return Trace.of_item(tables.__getitem__, seats, simulation.roster.rule, TermLines({}.get))

    return read


@pytest.fixture(scope="session")
def committee(private_cache):
    """Text to Trace, by the default roster."""
    return reader_of("default")


@pytest.fixture(scope="session")
def reader(tmp_path_factory, private_cache):
    """Text to the VoterTrace of one voter that has no theme and no learned weights."""
    roster = tmp_path_factory.mktemp("reader") / "roster.yaml"
    roster.write_text("voters: [{extends: reader, lexicons: [politics/, economics/, finance/]}]")
    read = reader_of(roster)
    return lambda text, target=None: read(text, target).voters[0]


@pytest.fixture(scope="session")
def sample_run(tmp_path_factory, private_cache):
    return swarm.run(SAMPLE, out=tmp_path_factory.mktemp("runs") / "sample", entities=True)


@pytest.fixture
def write(tmp_path):
    def write(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else textwrap.dedent(content).lstrip("\n").encode())
        return path

    return write


@pytest.fixture
def command(tmp_path):
    """Runs `swarm` in a process of its own, and checks its exit status."""

    def command(*arguments, status=0, **environment):
        done = subprocess.run(
            [sys.executable, "-m", "swarm", *map(str, arguments)],
            capture_output=True,
            text=True,
            cwd=tmp_path,
            env=os.environ | environment,
        )
        assert done.returncode == status, done.stderr
        assert "Traceback" not in done.stderr
        return done

    return command
