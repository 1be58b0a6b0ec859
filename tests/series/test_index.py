import json
from datetime import date, timedelta

import numpy as np
import pandas as pd
import pytest

import swarm
from swarm import SwarmError
from swarm.series.means import Cells

GOOD, BAD = "Plant {} says its profit rose.", "Plant {} says its losses deepened."
NEWS = [
    ("2024-03-04T09:10:00Z", "wire", "Kelmar's profit rose."),
    ("2024-03-04T11:00:00Z", "wire", "UPDATE 1-Kelmar's profit rose."),
    ("2024-03-04T12:00:00Z", "paper", "Kelmar's profit rose."),
    ("2024-03-05T02:00:00Z", "paper", "Orvane's sales may fall."),
    ("2024-03-05T03:00:00Z", "paper", "The tulips are yellow."),
    ("2024-03-05T04:00:00Z", "paper", ""),
    ("2024-03-07T10:00:00Z", "wire", "Unemployment soared."),
    (None, "wire", "Kelmar wins a contract."),
]
pytestmark = pytest.mark.filterwarnings("ignore:Items with no")


@pytest.fixture(scope="module")
def run():
    return swarm.run(pd.DataFrame(NEWS, columns=["date", "Source", "text"]), "rules", entities=True)


def swinging(days=30):
    """Good news, ten days of bad news, and good news again."""
    for day in range(days):
        for at in range(12):
            text = BAD if (10 <= day < 20) != (at < 2) else GOOD
            yield {"date": str(date(2024, 1, 1) + timedelta(day)), "text": text.format(day * 12 + at)}


def test_copies_count_once_and_a_day_without_news_is_missing(run):
    with pytest.warns(UserWarning, match="no readable date are left out of the index: 1"):
        table = run.index().table
    scores = run.verdicts.score
    assert table.period.tolist() == ["2024-03-04", "2024-03-05", "2024-03-06", "2024-03-07"]
    assert table.volume.tolist() == [1, 2, 0, 1] and table.uncertainty.fillna(-1).tolist() == [0, 0.5, -1, 0]
    np.testing.assert_allclose(table.tone, [scores[0], scores[3] / 2, np.nan, scores[6]])
    assert run.index(zone="America/New_York").table.volume.tolist() == [3, 0, 0, 1]


def test_periods_and_kinds_of_series(run):
    def volumes(**options):
        return run.index(**options).table.groupby("series").volume.sum().to_dict()

    assert run.index("hour").table.period.tolist()[:2] == ["2024-03-04T09:00", "2024-03-04T10:00"]
    assert [run.index(every).table.period.tolist() for every in ("week", "month")] == [["2024-03-04"], ["2024-03-01"]]
    assert volumes(by="source") == {"paper": 3, "wire": 2}
    assert volumes(by="entity") == {"Kelmar": 1, "Orvane": 1}
    assert volumes(by="voter") == volumes(by="theme") and volumes(by="theme")["finance"] >= 2
    for options, message in (
        ({"by": "sauce"}, "Did you mean 'source'"),
        ({"zone": "Mars"}, "zone"),
        ({"decay": 0}, "half"),
    ):
        with pytest.raises(SwarmError, match=message):
            run.index(**options)
    with pytest.raises(SwarmError, match="no time of day"):
        swarm.run([{"date": "2024-01-01", "text": "Sales rose."}], "rules").index("hour")


def test_decay_weighs_stories_by_their_age(run):
    scores, table = run.verdicts.score, run.index(decay=1).table
    assert table.tone[1] == pytest.approx((scores[0] / 2 + scores[3]) / 2.5) and np.isnan(table.tone[2])
    assert table.tone[3] == pytest.approx((scores[0] / 8 + scores[3] / 4 + scores[6]) / (1 / 8 + 2 / 4 + 1))


@pytest.mark.parametrize("decay", [None, 2])
def test_bands_hold_the_true_tone_about_95_times_in_100(decay):
    scores = np.random.default_rng(0).uniform(-0.6, 1, 60_000)
    stories = pd.DataFrame({"series": "a", "period": np.arange(len(scores)) // 40, "score": scores})
    cells = Cells(stories.assign(sign=0, disagreement=0, uncertainty=0))
    low, high = cells.bands(decay, cells.means(decay)).T
    assert 0.92 < np.mean((low < 0.2) & (high > 0.2)) < 0.97


def test_a_turn_is_named_with_its_entries_and_stories():
    index = swarm.run(list(swinging()), "rules").index()
    (turn,) = index.turns()
    assert (turn["turn"], turn["period"]) == ("trough", "2024-01-20") and turn["confirmed"] > turn["period"]
    assert {own["entry"] for own in turn["behind"]["entries"]} == {"losses", "deepen"}
    assert "profit rose" in turn["ended_by"]["stories"][0]["text"]
    assert index.table.dropna(subset="turn")[["period", "turn_period"]].to_numpy().tolist() == [
        [turn["confirmed"], "2024-01-20"]
    ]


@pytest.mark.parametrize("options", [{}, {"decay": 3, "by": "voter"}])
def test_changing_the_future_moves_no_earlier_value(options):
    past = [
        *swinging(27),
        *({"date": "2024-01-27", "text": f"Output fell in March - {land}"} for land in ("Peru", "Chad")),
    ]
    future = [
        {"date": "2024-01-28", "text": text} for text in ["Output fell in March", *map(BAD.format, range(300, 500))]
    ]
    before, after = (swarm.run(news, "rules").index(**options).table for news in (past, (past + future)[::-1]))
    assert before.turn.count() and before.tone_low.count()
    pd.testing.assert_frame_equal(before, after[after.period < "2024-01-28"].reset_index(drop=True))


def test_the_command(run, command, tmp_path):
    shown = json.loads(
        command("index", run.path, "--by", "source", "--json", "--to", "index.csv", TZ="Asia/Tokyo").stdout
    )
    assert [row["period"] for row in shown["rows"]] == ["2024-03-04", "2024-03-05", "2024-03-04", "2024-03-07"]
    assert pd.read_csv(tmp_path / "index.csv").volume.tolist() == [1, 2, 1, 1]


def test_the_six_moods():
    texts = {
        "Panic grips anxious investors.": ("calm", -1),
        "Fears ease on the exchange.": ("calm", 1),
        "Regulators were caught off guard.": ("alert", -1),
        "The board is not confident.": ("sure", -1),
        "Factories are booming.": ("vital", 1),
        "Generous volunteers donate meals.": ("kind", 1),
        "A sad and gloomy winter.": ("happy", -1),
    }
    ballots = swarm.run(list(texts), "moods").ballots.query("polarity != 'neutral'")
    assert list(zip(ballots.voter, np.sign(ballots.score), strict=True)) == list(texts.values())
