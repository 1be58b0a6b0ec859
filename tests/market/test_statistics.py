"""On simulated series, where the truth is known."""

import numpy as np
import pandas as pd
import pytest

from swarm.market import forecast, leads, trends, volatility
from swarm.market.days import Days
from swarm.market.models import FuzzyNetwork, Linear
from swarm.market.study import Market

SETTINGS = {"close": "16:00", "zone": "UTC"}


def simulated(seed, size=300, lead=0.0, asymmetry=0.0, fright=0.0):
    """A persistent tone, and returns with wild spells that follow it by two days."""
    chance = np.random.default_rng(seed)
    tone, returns, variance = chance.normal(size=size), np.zeros(size), 1.0
    for day in range(2, size):
        tone[day] += 0.5 * tone[day - 1]
        variance = 0.1 + 0.75 * variance + (0.1 + asymmetry * (returns[day - 1] < 0)) * returns[day - 1] ** 2
        returns[day] = lead * tone[day - 2] + (variance + fright * (tone[day - 1] < -0.5)) ** 0.5 * chance.normal()
    return days_of(returns, tone)


def days_of(returns, tone):
    index = pd.bdate_range("2020-01-01", periods=len(tone), name="day")
    tone, returns = pd.DataFrame({"news": tone}, index), pd.Series(returns, index)
    return Days(100 * np.exp(returns.cumsum() / 100), returns, tone, (tone > 0.5) * 1.0, (tone < -0.5) * 1.0)


def significant(rows, *keys):
    return [tuple(row[key] for key in keys) for row in rows if row["significant"]]


def test_a_planted_lead_is_found():
    market = Market(simulated(0, 500, lead=0.6), "prices", 3, SETTINGS)
    correlations, granger = market["correlations"], market["granger"].query("significant")
    assert correlations.lead[correlations.correlation.idxmax()] == 2 and set(granger.direction) == {leads.TO_RETURN}
    assert "Past tone of news helps to predict returns" in str(market)
    tests = market["forecast"].set_index(["model", "inputs"])
    assert (tests.xs("+ news", level=1).filter(like="p_") < 0.05).all(axis=None)
    assert market["stationarity"].verdict.tolist()[::2] == ["wanders", "stationary"]


def test_unrelated_series_are_significant_as_often_as_the_level_says():
    samples = [simulated(seed) for seed in range(250)]
    for test in (leads.granger, leads.correlations, volatility.variance):
        tables = [pd.DataFrame(test(days, 2)[1]) for days in samples]
        assert 0.03 < np.mean([table.p < 0.05 for table in tables]) < 0.075, test
        assert np.mean([table.significant.any() for table in tables]) < 0.08, test


def test_cointegration():
    chance = np.random.default_rng(0)
    walks = chance.normal(size=(2, 400)).cumsum(axis=1)
    tied = np.diff(walks[0] + chance.normal(size=400), prepend=0)
    assert significant(trends.cointegration(days_of(tied, walks[0]), 1)[1], "tone_as") == [("level",)]
    assert not significant(trends.cointegration(days_of(tied, walks[1]), 1)[1])


def test_variance_after_falls_and_after_bad_news():
    sentence, table, points = volatility.impact(simulated(0, 2000, asymmetry=0.25), 1)
    assert sentence.startswith("A fall raises the next day's variance more") and 0.15 < table[1]["gamma"] < 0.35
    assert (
        points[41]["variance"] > 2 * points[-1]["variance"]
        and "not found" in volatility.impact(simulated(0, 2000), 1)[0]
    )
    assert significant(volatility.variance(simulated(0, 2000, fright=3), 1)[1], "news") == [("negative",)]


def test_wavelets_find_the_scale_of_a_cycle():
    cycle, noise = np.sin(np.arange(400) * 2 * np.pi / 22), np.random.default_rng(0).normal(size=400)
    sentence, table, points = trends.wavelets(days_of(cycle + noise, cycle), 1)
    assert "varies most at the scale '16-32 days'" in sentence and table[3]["correlation"] > 0.9
    np.testing.assert_allclose(
        pd.DataFrame(points).query("series == 'news'").groupby("day").value.sum(),
        (cycle - cycle.mean()) / cycle.std(ddof=1),
    )


def test_changing_the_future_moves_no_earlier_forecast():
    days, other = simulated(0, 260), simulated(1, 200)
    changed = days_of(
        *(
            np.r_[one.iloc[:200], 5 * two]
            for one, two in ((days.returns, other.returns), (days.tone.news, other.tone.news))
        )
    )
    before, after = (forecast.forecasts(own).set_index(["day", "model", "inputs"]).forecast for own in (days, changed))
    same = before == after[before.index]
    known = same.index.get_level_values("day") <= days.close.index[200]  # that day's own news and close play no part
    assert same[known].all() and not same[~known].any()


def test_the_fuzzy_network_learns_a_bend_that_a_line_cannot():
    chance = np.random.default_rng(0)
    inputs, errors = chance.normal(size=(600, 2)), {}
    for model in (Linear(), FuzzyNetwork()):
        for x in inputs[:500]:
            model.learn(x, 2 * abs(x[0]) + 0.1 * chance.normal())
        errors[type(model)] = np.mean([abs(model.predict(x) - 2 * abs(x[0])) for x in inputs[500:]])
    assert errors[FuzzyNetwork] < errors[Linear] / 3 and 1 < len(model.centres) <= model.MOST_NEURONS


@pytest.mark.parametrize("name", ["impact", "forecast"])
def test_a_part_with_too_few_days_says_so(name):
    finding = Market(simulated(0, 80), "prices", 2, SETTINGS).study[name]
    assert finding.sentence.startswith("Too few observations") and not finding.table
