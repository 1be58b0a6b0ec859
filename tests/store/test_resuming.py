import io
import json
import os
import random
import resource
import signal
import sqlite3
import subprocess
import sys
import time

import pandas as pd
import psutil
import pytest

import swarm
from swarm.errors import SwarmError

ROSTER = """
voters: [{name: a, extends: reader, adapt: {mentions: 2}}, {name: b, extends: reader, standpoint: {gizmo: 1}}]
voting: online
"""
# Each run is a fork of one process that has loaded the parser, so that twenty of them take seconds and not minutes.
KILLER = """
import gc, os, random, signal, time
import swarm
from swarm.engine import batching

batching.BATCH_DOCUMENTS = 12
swarm.run("news.csv", "roster.yaml", "warm", cache=False)
gc.freeze()

def start(out):
    if child := os.fork():
        return child
    swarm.run("news.csv", "roster.yaml", out, resume=True)
    os._exit(0)

began = time.monotonic()
assert os.waitpid(start("timed"), 0)[1] == 0
duration, chance, kills = time.monotonic() - began, random.Random(0), 0
for trial in range(100):
    child = start(f"killed-{kills}")
    time.sleep(chance.random() * duration)
    os.kill(child, signal.SIGKILL)
    if os.waitpid(child, 0)[1]:
        assert os.waitpid(start(f"killed-{kills}"), 0)[1] == 0
        kills += 1
    else:
        os.rename(f"killed-{kills}", f"in-time-{trial}")
    if kills == 20:
        break
"""


def news(size):
    chance = random.Random(0)
    texts = [
        f"{chance.choice(['Zorvex', 'The gizmo'])} had a {chance.choice(['great', 'terrible'])} day {n}"
        for n in range(size)
    ]
    days = [f"2024-0{chance.randint(1, 4)}-10" for _ in texts]
    return pd.DataFrame({"text": texts, "date": days, "label": chance.choices(["positive", "negative"], k=size)})


@pytest.fixture
def project(write, tmp_path):
    write("roster.yaml", ROSTER)
    news(150).to_csv(tmp_path / "news.csv", index=False)
    return tmp_path


def tables(folder):
    run = swarm.Run(folder)
    assert run.verify().ok
    return {name: run.folder.read(name).to_pylist() for name in run.folder.tables}


def start(folder, *arguments, **options):
    command = [sys.executable, "-m", "swarm", "run", *arguments]
    return subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, **options)


def wait_for(path, process):
    while not path.exists():
        assert process.poll() is None, process.stderr.read()
        time.sleep(0.01)


def test_twenty_kills(project):
    subprocess.run([sys.executable, "-c", KILLER], cwd=project, check=True)
    unbroken = tables(swarm.run(project / "news.csv", project / "roster.yaml", project / "unbroken").path)
    assert unbroken["beliefs"] and all(tables(project / f"killed-{number}") == unbroken for number in range(20))


@pytest.fixture(scope="module")
def large(tmp_path_factory, private_cache):
    folder = tmp_path_factory.mktemp("large")
    (folder / "roster.yaml").write_text("voters: [reader]")
    news(12_000).to_csv(folder / "news.csv", index=False)
    unbroken = swarm.run(folder / "news.csv", folder / "roster.yaml", folder / "unbroken", workers=1, cache=False)
    return folder, tables(unbroken.path)


@pytest.mark.parametrize("accident", ["ctrl-c", "dead worker", "dead parent"])
def test_accidents_in_a_pool(large, accident):
    folder, unbroken = large
    arguments = "news.csv", "--roster", "roster.yaml", "--out", accident, "--workers", "2", "--no-cache"
    with start(folder, *arguments, start_new_session=True) as process:
        wait_for(folder / accident / "verdicts" / "part-00001.parquet", process)
        with pytest.raises(SwarmError, match="another run is writing"):
            swarm.run(folder / "news.csv", folder / "roster.yaml", folder / accident, resume=True)
        children = psutil.Process(process.pid).children()
        if accident == "ctrl-c":
            os.killpg(process.pid, signal.SIGINT)
        else:
            (max(children, key=lambda child: child.memory_info().rss) if accident == "dead worker" else process).kill()
        said = process.communicate(timeout=60)[1]
    assert process.returncode and "Traceback" not in said and ("--resume" in said or accident == "dead parent")
    with pytest.raises(SwarmError, match="did not finish"):
        swarm.Run(folder / accident)
    assert (
        tables(swarm.run(folder / "news.csv", folder / "roster.yaml", folder / accident, resume=True).path) == unbroken
    )


def test_a_disk_that_fills(large):
    folder, unbroken = large
    with start(folder, "news.csv", "--roster", "roster.yaml", "--out", "full", "--workers", "1") as process:
        wait_for(folder / "full" / "verdicts" / "part-00001.parquet", process)
        resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (100, 100))
        said = process.communicate(timeout=60)[1]
    assert process.returncode == 1 and "Traceback" not in said and "--resume" in said
    assert tables(swarm.run(folder / "news.csv", folder / "roster.yaml", folder / "full", resume=True).path) == unbroken


def test_resuming_refuses_what_has_changed_and_mends_what_is_damaged(project):
    def resume(source=project / "news.csv", out="run", **options):
        return swarm.run(source, project / "roster.yaml", project / out, resume=True, **options)

    whole = tables(resume().path)
    (project / "run" / "ballots" / "part-00000.parquet").write_bytes(b"cut off")
    assert tables(resume().path) == tables(resume().path) == whole
    with pytest.raises(SwarmError, match="another 'entities'"):
        resume(entities=True)
    resume(["One", "Two"], "texts")
    for texts in (["One", "Three"], ["One"], ["One", "Two", "Three"]):
        with pytest.raises(SwarmError, match="input"):
            resume(texts, "texts")
    for name, cause in (("roster.yaml", "roster has changed"), ("news.csv", "input has changed")):
        (project / name).write_text((project / name).read_text().replace("gizmo", "widget"))
        with pytest.raises(SwarmError, match=cause):
            resume()
    assert tables(project / "run") == whole


def test_a_pipe_answers_each_line_and_equals_a_file(project):
    lines = news(40).sort_values("date", kind="stable").to_json(orient="records", lines=True).splitlines(keepends=True)
    arguments = "-", "--roster", "roster.yaml", "--out", "live"
    with start(project, *arguments, stdin=subprocess.PIPE) as process:
        told = []
        for line in lines[:25]:
            print(line, end="", file=process.stdin, flush=True)
            told.append(json.loads(process.stdout.readline()))
        process.send_signal(signal.SIGINT)
        assert process.wait() and "25 items are stored" in process.stderr.read()
    with start(project, *arguments, "--resume", stdin=subprocess.PIPE) as process:
        told += map(json.loads, process.communicate("".join(lines))[0].splitlines())
    (project / "news.jsonl").write_text("".join(lines))
    from_file = tables(swarm.run(project / "news.jsonl", project / "roster.yaml", project / "file").path)
    assert tables(project / "live") == from_file and from_file["beliefs"]
    assert told == [{key: verdict[key] for key in told[0]} for verdict in from_file["verdicts"]]
    with (project / "news.jsonl").open("wb") as file:
        file.write("".join(lines[::-1]).encode())
    with (project / "news.jsonl").open("rb") as stream, pytest.raises(SwarmError, match="in date order"):
        swarm.run(stream, project / "roster.yaml")


def test_two_runs_share_a_cache_and_damage_to_it_is_mended(project, private_cache, monkeypatch):
    (project / "cache").mkdir()
    (project / "cache" / "models").symlink_to(private_cache / "models")
    monkeypatch.setenv("SWARM_CACHE", str(project / "cache"))
    for process in [start(project, "news.csv", "--roster", "roster.yaml", "--out", name) for name in "ab"]:
        assert "Warning" not in process.communicate()[1]
    (cache,) = (project / "cache").glob("*.sqlite")

    def entries():
        with sqlite3.connect(cache) as database:
            return dict(database.execute("SELECT * FROM tokens"))

    def run(name):
        return tables(swarm.run(project / "news.csv", project / "roster.yaml", project / name).path)

    sound = entries()
    with sqlite3.connect(cache) as database:
        first, second, third = list(sound)[:3]
        database.executemany("UPDATE tokens SET tokens = ? WHERE key = ?", [(b"noise", first), (sound[third], second)])
    assert run("c") == tables(project / "a") == tables(project / "b") and entries() == sound
    cache.write_bytes(b"no database" * 999)
    assert run("d") == tables(project / "a") and entries() == sound


def test_ctrl_c_in_the_middle_of_storing_loses_no_verdict_that_was_told(tmp_path, monkeypatch):
    def interrupted(*_):
        monkeypatch.undo()
        raise KeyboardInterrupt

    monkeypatch.setattr("swarm.store.writer.RunWriter.add", interrupted)
    with pytest.raises(KeyboardInterrupt):
        swarm.run(io.BytesIO(b'{"text": "Profit rose"}\n'), "generalist", tmp_path / "live")
    assert swarm.run(io.BytesIO(), "generalist", tmp_path / "live", resume=True).verdicts.polarity.tolist() == [
        "positive"
    ]


def test_a_quiet_pipe_has_stored_what_it_told(project):
    with start(project, "-", "--roster", "generalist", "--out", "live", stdin=subprocess.PIPE) as process:
        print(
            '{"text": "Profit rose", "date": "25/03/2020"}\n{"text": "x", "date": "01/04/2020"}',
            file=process.stdin,
            flush=True,
        )
        wait_for(project / "live" / "verdicts" / "part-00000.parquet", process)
        process.terminate()
        assert process.wait() and "2 items are stored" in process.stderr.read()
    run = swarm.run(io.BytesIO(), "generalist", project / "live", resume=True)
    assert run.documents.date.tolist() == ["2020-03-25", "2020-04-01"]
