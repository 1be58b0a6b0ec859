import json
import shutil
import subprocess
import sys

import pytest

import swarm


def test_the_same_input_gives_the_same_tables_whatever_the_hash_seed(command, tmp_path, sample_run):
    for seed in ("1", "2"):
        summary = json.loads(command("run", "--entities", "--no-cache", "--json", PYTHONHASHSEED=seed).stdout)
        assert swarm.Run(tmp_path / summary["run"]).folder.manifest.hashes == sample_run.folder.manifest.hashes


def test_explain_shows_the_whole_trail(command, sample_run):
    shown = command("explain", sample_run.path, "kelmar-results").stdout
    for expected in [
        "[loss] [narrowed]",
        "uncertainty",
        "× 0.55",
        "directions.yaml:",
        "tone:",
        "abstains",
        "Tally",
        "Pivotal",
    ]:
        assert expected in shown
    only = json.loads(command("explain", sample_run.path, "jobless", "--voter", "economics", "--json").stdout)
    assert [voter["voter"] for voter in only["voters"]] == ["economics"]


def test_users_text_stays_text(command):
    run = swarm.run([{"id": "[bold]x", "text": "Profit [/red] rose \x1b[2J\x9b now."}])
    for shown in (command("show", run.path).stdout, command("explain", run.path, "[bold]x").stdout):
        assert "[bold]x" in shown and "[/red]" in shown and "\x1b" not in shown and "\x9b" not in shown


def test_verify_fails_on_a_tampered_run(command, sample_run, tmp_path):
    copy = shutil.copytree(sample_run.path, tmp_path / "copy")
    (copy / "evidence/part-00000.parquet").unlink()
    assert "is missing" in command("verify", copy, status=1).stdout


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["run", "missing.csv"], "no file or folder missing.csv"),
        (["run", "--roster", "nothing"], "no roster 'nothing'"),
        (["show", "."], "not a run folder"),
        (["explain", "RUN", "nobody"], "no item has the id"),
        (["explain"], "--text"),
        (["export", "RUN", "verdict"], "Did you mean 'verdicts'?"),
        (["revote", "RUN", "--rule", "majority", "--epsilon", "0.1", "--out", "x"], "unknown key 'epsilon'"),
    ],
)
def test_a_mistake_gets_one_message(command, sample_run, arguments, message):
    done = command(*(sample_run.path if word == "RUN" else word for word in arguments), status=1)
    assert message in done.stderr and not done.stdout


def test_reading_a_run_imports_neither_spacy_nor_mesa(sample_run, tmp_path):
    script = """
import sys
from swarm.cli import app
run, out = sys.argv[1:]
revote = ["revote", run, "--rule", "majority", "--out", out]
for line in (["show", run], ["explain", run, "talks"], ["verify", run], revote):
    app(line, standalone_mode=False)
assert not {"spacy", "mesa"} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", script, sample_run.path, tmp_path / "out"], check=True, capture_output=True)
