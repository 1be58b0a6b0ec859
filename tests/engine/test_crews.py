import subprocess
import sys
import time
from contextlib import ExitStack

import pandas as pd
import pytest

import swarm
from swarm.engine import batching, pool
from swarm.errors import SwarmError
from swarm.slaves import Slave

NEWS = [
    {
        "text": f"Zorvex's profit {('rose', 'collapsed')[row % 7 > 0]} over the gizmo {row}.",
        "date": f"2024-0{1 + row % 3}-10",
    }
    for row in range(240)
]


@pytest.fixture
def roster(write, monkeypatch):
    """Only this process has it: its files are gone, and one slave is defined here."""
    monkeypatch.setattr(batching, "BATCH_DOCUMENTS", 10)
    monkeypatch.setattr(swarm.slave_kinds, "_classes", {})

    @swarm.slave_kinds.register("slow")
    class Slow(Slave):
        def read(self, reading):
            time.sleep(0.002)
            reading.report("term", "patience", 0.1)

    lexicon = write("mine.yaml", "polarity: {negative: [plant]}")
    adaptive = "{extends: finance, adapt: true, lexicons: [mine], add: [slow]}"
    loaded = swarm.load_roster(
        write("roster.yaml", f"voters: [{adaptive}, {{extends: reader, standpoint: {{gizmo: 1}}}}]")
    )
    lexicon.unlink()
    return loaded


def assert_equal(run, other):
    assert run.folder.tables == other.folder.tables and len(run.beliefs)
    assert all(run.folder.read(name) == other.folder.read(name) for name in run.folder.tables)


def test_a_pool_gives_the_tables_of_one_process(roster):
    alone = swarm.run(NEWS, roster, workers=1, entities=True)  # first, so that the slaves have loaded their weights
    assert_equal(swarm.run(NEWS, roster, workers=2, entities=True), alone)


def test_only_a_large_input_starts_a_pool(monkeypatch):
    def start(workers):
        raise SwarmError(f"a pool of {workers}")

    monkeypatch.setattr(pool, "start", start)
    monkeypatch.setattr(pool, "cores", lambda: 3)
    assert len(swarm.run(NEWS).verdicts) == len(NEWS)
    with pytest.raises(SwarmError, match="a pool of 3"):
        swarm.run(NEWS * 100)


def test_a_script_needs_no_guard(write, tmp_path):
    script = "import multiprocessing, swarm\nmultiprocessing.set_start_method('spawn')\n"
    script += "print(swarm.run(['Sales rose.'], 'generalist', workers=2).verdicts.polarity[0])"
    assert subprocess.check_output([sys.executable, write("script.py", script)], text=True) == "positive\n"


def test_a_cluster_gives_them_too_although_a_worker_is_killed(roster, write, tmp_path):
    distributed = pytest.importorskip("distributed")
    with ExitStack() as processes:

        def dask(*arguments):
            command = [sys.executable, "-m", "dask", *arguments, "--host", "127.0.0.1", "--no-dashboard"]
            process = processes.enter_context(subprocess.Popen(command, cwd=elsewhere, stderr=subprocess.DEVNULL))
            processes.callback(process.kill)
            return process

        (elsewhere := tmp_path / "elsewhere").mkdir()
        dask("scheduler", "--port", "0", "--dashboard-address", "127.0.0.1:0", "--scheduler-file", "address.json")
        workers = [
            dask("worker", "--scheduler-file", "address.json", "--no-nanny", "--nthreads", "1") for _ in range(2)
        ]
        with distributed.Client(scheduler_file=elsewhere / "address.json", set_as_default=False) as client:
            client.wait_for_workers(2, timeout=60)
            address = client.scheduler.address
        run = swarm.run(NEWS, roster, scheduler=address, progress=lambda done, _: done == 60 and workers[0].kill())
        assert workers[0].wait(5) == -9
        assert_equal(run, swarm.run(NEWS, roster))
        experiment = write("crowd.yaml", "roster: generalist\nvary: {size: 3, knows: 0.5}")
        pd.testing.assert_frame_equal(
            swarm.sweep(experiment, NEWS, scheduler=address).results, swarm.sweep(experiment, NEWS).results
        )
