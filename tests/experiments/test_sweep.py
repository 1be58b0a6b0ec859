from pathlib import Path

import pandas as pd
import pytest

import swarm
from swarm.errors import SwarmError
from swarm.parsing.parser import Parser

CASES = pd.read_csv(Path(__file__).parents[1] / "data" / "cases.csv").query("target.isna()")
NEWS = CASES[~CASES.accept.str.contains("|", regex=False)].rename(columns={"accept": "label"}).head(90)


@pytest.fixture(scope="module")
def stored():
    return swarm.run(NEWS, "rules")


def test_rule_settings_need_no_reading_and_equal_a_revote(stored, write, monkeypatch):
    monkeypatch.delattr(Parser, "parse")
    experiment = write("rules.yaml", "vary: {rule: [threshold, weighted], epsilon: [0.1, 0.9], weights: {politics: 9}}")
    result = swarm.sweep(experiment, stored)
    assert result.voters_read == 0 and len(result.summary) == 4
    revoted = stored.revote("threshold", epsilon=0.9).verdicts.polarity
    row = result.summary.query("rule == 'threshold' and epsilon == 0.9").iloc[0]
    assert row.accuracy_low < row.accuracy == (revoted == NEWS.label.to_numpy()).mean() < row.accuracy_high


def test_only_the_voters_that_a_setting_changes_read_again(stored, write):
    write("lexicons/old.yaml", "polarity: {negative: [profit, sales, revenue]}")
    result = swarm.sweep(write("old.yaml", "vary: {outdated: [none, old], outdated_voters: 0.3333333333}"), stored)
    assert result.voters_read == 1 and result.summary.agreement[0] == 1


def test_faults_do_harm(write):
    faults = ["dead_slaves", "dropped_entries", "noisy_voters", "hostile_voters"]
    grids = ", ".join(f"{{{fault}: [0, 1]}}" for fault in faults)
    summary = swarm.sweep(write("faults.yaml", f"roster: generalist\nvary: [{grids}]"), NEWS).summary
    assert summary.agreement[::2].eq(1).all() and summary.accuracy[1::2].lt(summary.accuracy[0] - 0.3).all()
    assert summary.neutral[[1, 3]].eq(1).all() and summary.positive[7] == summary.negative[0]


def test_a_crowd_beats_its_members_and_a_seed_repeats(write):
    experiment = write("crowd.yaml", "roster: generalist\nseeds: 2\nvary: {size: [1, 12], knows: 0.3, epsilon: 0.05}")
    result = swarm.sweep(experiment, NEWS)
    assert result.voters_read == 2 * 12 + 1 and result.results.accuracy[0] != result.results.accuracy[1]
    assert result.summary.accuracy[1] > result.summary.best_member[1] + 0.1
    assert swarm.sweep(experiment, NEWS).results.equals(result.results)


@pytest.mark.parametrize("name", ["crowd", "faults", "outdated"])
def test_the_shipped_experiments_run(name, tmp_path):
    result = swarm.sweep(name, ["Coronavirus spreads in China"], tmp_path / "out")
    assert len(pd.read_csv(tmp_path / "out" / "results.csv")) == len(result.results) > len(result.summary)
    assert "agreement" in (tmp_path / "out" / "chart-1.svg").read_text("utf-8")


@pytest.mark.parametrize(
    ("experiment", "message"),
    [
        ("seeds: 2", "'vary' is missing"),
        ("vary:\n  epsilom: [0.1]", "bad.yaml:2: unknown key 'epsilom'. Did you mean 'epsilon'"),
        ("vary: {noisy_voters: [30]}", "less than or equal to 1"),
        ("vary: {rule: [bord]}", "bad.yaml:1: .*Did you mean 'borda'"),
        ("vary: {weights: {finanse: 2}}", "Did you mean 'finance'"),
        ("vary: {size: []}", "no values"),
        ("seeds: 9000\nvary: {size: [1, 2, 3]}", "more than 20,000"),
        ("input: lost.csv\nvary: {size: 1}", "lost.csv"),
    ],
)
def test_mistakes(write, experiment, message):
    with pytest.raises(SwarmError, match=message):
        swarm.sweep(write("bad.yaml", experiment))
