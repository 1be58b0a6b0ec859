import random
import re

import pandas as pd
import pytest

import swarm
from swarm.errors import SwarmError

PAIR = """
voters:
  - {name: friend, extends: persona,
     standpoint: {Eurobonds: 1, oil: 1, Greece: 1, wind farms: 1, inflation: 1, Kelmar: 1, interest rate: 1}}
  - {name: foe, extends: persona,
     standpoint: {debt sharing: -1, oil price: -1, Greece: -1, wind farm: -1, inflation: -1, Kelmar: -1, rates: -1}}
  - {name: onlooker, extends: persona}
"""
GAINS = [
    "Juncker suggested to introduce Eurobonds. This is a good sign for the new Europe.",
    "Merkel supports Eurobonds",
    "Oil prices surge",
    "Merkel no longer opposes Eurobonds.",
    "Hollande calls for euro bonds",
    "Eurobonds win backing in Paris",
    "Eurobonds are a great success.",
    "Ministers discuss Eurobonds.",
    "Brussels praises Greece.",
    "Greek exports soar.",
    "Council approves wind farm.",
    "Inflation worsens.",
    "Kelmar wins a large contract.",
    "Oil becomes more expensive",
    "Moody's upgrades Greece",
    "Fed raises rates",
    "ECB announces rate hike",
    "Greece beats Spain in court.",
]
LOSSES = [
    "Merkel does not agree on Eurobonds",
    "Merkel rejects a plan to introduce Eurobonds.",
    "MERKEL RULES OUT EUROBONDS",
    "Merkel refuses to back Eurobonds",
    "Merkel is against Eurobonds.",
    "There will be no Eurobonds, Merkel says.",
    "Eurobonds will not be introduced.",
    "Eurobonds were rejected by Berlin.",
    "The Eurobond plan collapses.",
    "Support for Eurobonds fades.",
    "Oil prices did not rise.",
    "Crude slumps",
    "The price of oil has collapsed.",
    "Athens defaults on its debt.",
    "Wind farms banned in the north.",
    "Eurobonds will never happen, says Merkel",
    "Eurobonds are not the answer",
    "Neither France nor Germany supports Eurobonds",
    "Few countries support Eurobonds",
    "Court declares Eurobonds illegal",
    "Germany phases wind farms out",
    "Oil gets cheaper",
    "Greece is downgraded",
    "Spain beats Greece in court.",
]
BESIDE_THE_POINT = [
    "Inflation is terrible.",
    "Oil output fell.",
    "Palm oil prices fell.",
    "The unemployment rate fell sharply.",
]


@pytest.fixture(scope="module")
def pair(tmp_path_factory):
    roster = tmp_path_factory.mktemp("pair") / "roster.yaml"
    roster.write_text(PAIR)
    return swarm.run([{"id": text, "text": text} for text in GAINS + LOSSES + BESIDE_THE_POINT], roster)


def polarities(run):
    return run.ballots.pivot(index="id", columns="voter", values="polarity")


@pytest.mark.parametrize("text", GAINS + LOSSES)
def test_the_same_news_splits_two_standpoints(pair, text):
    sides = ["positive", "negative"] if text in GAINS else ["negative", "positive"]
    assert polarities(pair).loc[text, ["friend", "foe"]].tolist() == sides


@pytest.mark.parametrize("text", BESIDE_THE_POINT)
def test_other_news_is_read_as_anybody_would(pair, text):
    assert pair.ballots.query("id == @text").score.nunique(dropna=False) == 1


def test_a_topic_counts_as_the_theme(write):
    roster = write("roster.yaml", "voters: [economics, {name: fan, extends: economics, standpoint: {tulip: 1}}]")
    assert swarm.run("Ada praises tulips.", roster).ballots.polarity.fillna("none").tolist() == ["none", "positive"]


def test_the_trace_shows_the_line_and_the_inheritance(pair):
    trace = " ".join(str(pair.explain("Athens defaults on its debt.", voter="foe")).split())
    assert "Athens > Greece" in trace and "roster.yaml:6" in trace and "100% of the ballot" in trace
    assert pair.verify().ok


def test_a_voter_reads_alone_as_it_does_among_voters_that_share_its_swarm(pair, write):
    roster = write("roster.yaml", re.sub(".*(friend|Eurobonds|onlooker).*", "#", "#" + PAIR))
    alone = swarm.run(pair.documents[["id", "text"]], roster)
    for table in ("evidence", "ballots"):
        pd.testing.assert_frame_equal(
            alone.table(table), pair.table(table).query("voter == 'foe'").reset_index(drop=True)
        )
    assert len(pd.read_parquet(pair.path / "evidence")) < len(pair.evidence) / 2


def test_the_nearest_view_wins_and_views_are_inherited(write):
    write("agents/european.yaml", "extends: persona\nstandpoint: {Europe: 1, Italy: 1}")
    roster = write("roster.yaml", "voters: [{extends: european, standpoint: {Italy: -1, Milan: 0}}]")
    run = swarm.run(["Spain's economy is booming.", "Rome's economy is booming."], roster)
    assert run.verdicts.polarity.tolist() == ["positive", "negative"]


def test_a_passing_mention_sways_little(write):
    roster = write("roster.yaml", "voters: [{extends: persona, standpoint: {tariff: 1}}]")
    story = "Economy slumps\n\nOutput fell sharply. Unemployment soared. Exports collapsed. Ministers raised tariffs."
    assert swarm.explain(story, roster).verdict["polarity"] == "negative"
    assert swarm.explain("Ministers raised tariffs.", roster).verdict["polarity"] == "positive"


def test_with_a_target_the_standpoint_applies_to_its_news(write):
    roster = write("roster.yaml", "voters: [{extends: finance, standpoint: {Kelmar: -1}}]")
    text = "Kelmar's profit rose, while Orvane's profit rose too."
    verdicts = [swarm.explain(text, roster, target=name).verdict["polarity"] for name in ("Kelmar", "Orvane")]
    assert verdicts == ["negative", "positive"]


def test_a_snapshot_keeps_the_standpoints():
    news = [{"text": "Merkel supports Eurobonds", "date": day} for day in ("2011-06-01", "2013-06-01")]
    run = swarm.run(news, "euro-crisis")
    assert run.ballots.query("voter == 'paris'").polarity.tolist() == ["negative", "positive"]
    assert swarm.run(news, run.path / "roster").ballots.equals(run.ballots)


@pytest.mark.parametrize(
    ("standpoint", "message"),
    [
        ("{tariff: much}", "roster.yaml:1: the value of 'tariff' is a number"),
        ("{tariff: 10}", "from -2 to 2"),
        ("[tariff]", "'standpoint'"),
        ("{tariff: {value: 1, form: 2018}}", "Did you mean 'from'"),
        ("{tariff: {value: 1, from: 15/05/2012}}", "is no date"),
        ("{tariff: {value: 1, from: 2019, until: 2018}}", "comes before"),
        ("{tariff: [{value: 1, until: 2018}, {value: -1, from: 2018-06}]}", "at the same time"),
    ],
)
def test_mistakes(write, standpoint, message):
    with pytest.raises(SwarmError, match=message):
        swarm.load_roster(write("roster.yaml", f"voters: [{{extends: economics, standpoint: {standpoint}}}]"))


def test_jumbled_words_never_break_a_reading_and_opposite_views_give_opposite_frames(pair):
    words = [
        *" ".join(GAINS + LOSSES).split(),
        *["-", ",", "'", "'s", "of", "to", "not", "if", "?", "and", "tariffs", "\n\n"],
    ]
    rng = random.Random(0)
    run = swarm.run([" ".join(rng.choices(words, k=rng.randint(1, 9))) for _ in range(600)], pair.path / "roster")
    assert run.verify().ok and len(run.stances("eurobond").statements) > 0
    views = run.evidence.query("role == 'standpoint'")
    assert len(views) > 200 and views.groupby(["row", "start"]).value.sum().eq(0).all()
