from pathlib import Path

import pandas as pd
import pytest
from scipy.stats import binomtest

import swarm
from swarm.errors import SwarmError
from swarm.studies.scores import mcnemar

NEWS = [
    *({"text": f"Shareholders saw gizmo number {number}.", "label": "negative"} for number in range(8)),
    {"text": "Profit rose.", "label": "negative"},
    {"text": "The shareholders saw a scandal of taste.", "label": "neutral"},
    {"text": "India raises tariffs.", "label": "positive"},
    *({"text": f"The tulips are {colour}.", "label": "neutral"} for colour in ("red", "yellow")),
]
ROSTER = "voters: [{extends: finance, drop: [learned], lexicons: [mine]}, {extends: economics, drop: [learned]}]\n"


@pytest.fixture
def run_with(write):
    def run(lexicon="polarity: {negative: [unseen]}", roster=ROSTER, news=NEWS):
        write("mine.yaml", lexicon)
        return swarm.run(news, write("roster.yaml", roster))

    return run


def causes(before, after):
    return {" / ".join(group.causes): group.verdicts for group in before.diff(after).groups}


def test_each_edit_gets_its_own_changes(run_with):
    before = run_with()
    after = run_with(
        "# moved down\npolarity:\n  negative: [unseen, gizmo]\n  neutral: [scandal of taste]",
        ROSTER.replace("extends: economics,", "extends: economics, weight: 1, standpoint: {tariff: 1},"),
        NEWS[::-1],
    )
    assert causes(before, after) == {
        "'gizmo' added (polarity: negative) in mine.yaml:3": 8,
        "'scandal of taste' added (polarity: neutral) in mine.yaml:4": 1,
        "economics, standpoint on 'tariff': none → 1": 1,
    }
    accuracy = before.diff(after).accuracy
    assert (accuracy.mended, accuracy.broken, accuracy.significant) == (10, 0, True)
    assert accuracy.after == pytest.approx(12 / 13) and after.diff(before).accuracy.broken == 10


def test_changes_to_rules_and_slaves(run_with):
    run = run_with()
    assert causes(run, run) == {}
    assert list(causes(run, run.revote("weighted", epsilon=1))) == ["voting, epsilon: 0.25 → 1"]
    assert list(causes(run, run_with(roster=ROSTER.replace("[learned], lex", "[learned, action], lex")))) == [
        "slave action dropped"
    ]
    assert run.diff(run_with(news=NEWS[:3])).to_dict()["only_before"] == 10
    with pytest.raises(SwarmError, match="no story in common"):
        run.diff(run_with(news=["Another."]))


@pytest.mark.parametrize(("gained", "lost"), [(6, 0), (5, 0), (30, 45), (4, 4)])
def test_mcnemar(gained, lost):
    assert mcnemar(gained, lost) == pytest.approx(binomtest(gained, gained + lost).pvalue)


def test_health(run_with, command):
    run = run_with("polarity: {positive: [gizmo], negative: [unseen], neutral: [a mask]}")
    health = run.health()
    assert health["most_fired"][0] == {"entry": "gizmo", "source": "mine.yaml:1", "stories": 8}
    assert [health["opposing"][0][key] for key in ("entry", "against", "with")] == ["gizmo", 8, 0]
    assert health["never_fired"]["mine.yaml"] == [{"entry": "unseen", "source": "mine.yaml:1"}]
    assert {"word": "tulips", "stories": 2} in health["unvoted_words"]
    assert "oppose the label" in command("health", run.path).stdout
    assert "Changed verdicts: 0 of 13" in command("diff", run.path, run.path).stdout


def test_a_run_with_no_items_has_a_report(tmp_path):
    run = swarm.run([])
    run.report(tmp_path / "report.html")
    assert "all 0 stories" in (tmp_path / "report.html").read_text("utf-8") and run.diff(run).groups == []


def test_every_flip_flips_and_has_nothing_to_spare(committee):
    cases = pd.read_csv(Path(__file__).parents[1] / "data" / "cases.csv").text[::4]
    traces = [trace for trace in map(committee, cases) if trace.flip]
    assert len(traces) > 0.8 * len(cases)

    def without(trace, clues):
        gone = {row for clue in clues for row in clue.rows}
        ballots = [
            voter.seat.cast([item for at, item in enumerate(voter.evidence) if (number, at) not in gone])
            for number, voter in enumerate(trace.committee)
        ]
        cast = [ballot for ballot in ballots if ballot.polarity]
        mean = sum(b.weight * b.confidence * b.score for b in cast) / sum(b.weight * b.confidence for b in cast)
        return "positive" if mean > 0.25 else "negative" if mean < -0.25 else "neutral"

    for trace in traces:
        clues = trace.flip.clues
        assert without(trace, clues) == trace.flip.polarity != trace.verdict["polarity"]
        assert all(without(trace, set(clues) - {clue}) == trace.verdict["polarity"] for clue in clues)
