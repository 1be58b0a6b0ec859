import json
import shutil
from datetime import date, time
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import swarm
from swarm import SwarmError
from swarm.market.days import trading_days
from swarm.market.findings import stored_studies
from swarm.series.stories import Stories
from swarm.sources.prices import read_prices

PRICES = {date(2024, 3, 12): 1200.5, date(2024, 3, 13): 1210.25, date(2024, 3, 15): 990.0}
FILES = {
    "yahoo": "Date,Open,Close,Adj Close,Volume\n2024-03-12,1,2,1200.5,9\n2024-03-13,1,2,1210.25,9\n"
    "2024-03-14,null,null,null,null\n2024-03-15,1,2,990,9",
    "yahoo's page": "Date\tClose*\tAdj Close**\nMar 15, 2024\t2\t990.00\nMar 13, 2024\t0.5 Dividend\n"
    "Mar 13, 2024\t2\t1,210.25\nMar 12, 2024\t2\t1,200.50\n*Adjusted for splits.",
    "yfinance": "Price,Close,High\nTicker,^IDX,^IDX\nDate,,\n2024-03-12 00:00:00+09:00,1200.5,1\n"
    "2024-03-13 00:00:00+09:00,1210.25,1\n2024-03-15 00:00:00+09:00,990,1",
    "fred": "observation_date,IDX500\n2024-03-12,1200.50\n2024-03-13,1210.25\n2024-03-14,.\n2024-03-15,990.00",
    "stooq": "Data,Otwarcie,Zamkniecie\n2024-03-12,1,1200.5\n2024-03-13,1,1210.25\n2024-03-15,1,990",
    "stooq in bulk": "<TICKER>,<DATE>,<TIME>,<CLOSE>\nX,20240312,000000,1200.5\n"
    "X,20240313,000000,1210.25\nX,20240315,000000,990",
    "a spreadsheet": "\ufeffMy prices;\r\n;\r\nCLOSE;DATE\r\n1.200,50;12.03.2024\r\n"
    "1.210,25;13.03.2024\r\n990;15.03.2024\r\n",
    "dollars": 'Date,Close/Last\n03/15/2024,$990\n03/13/2024,"$1,210.25"\n03/12/2024,"$1,200.50"',
}


def read(source, column=None):
    return read_prices(source, column, None, None)


@pytest.mark.parametrize("name", FILES)
def test_exports(name, write):
    assert list(read(write("prices.csv", FILES[name].encode())).items()) == list(PRICES.items())


def test_frames():
    series = pd.Series(list(PRICES.values()), pd.DatetimeIndex(list(PRICES)))
    assert read(series) == read(series.to_frame("Close").assign(Open=1).rename_axis("Date").reset_index()) == PRICES


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("Date,Gold,Oil\n2024-03-12,1,2\n2024-03-13,1,2", "--column. Choose from: Date, Gold, Oil"),
        ("Date,Close\n2024-03-12,1\n2024-03-12,2", "several prices on 2024-03-12"),
        ("Date,Close\n2024-03-12,1\n2024-03-13,-2", "above zero"),
        ("Date,Close\n2024-03-12,1\nsoon,2", "'soon' in place of a date"),
        ("Date,Close\n2024-03-01,1\n2024-04-01,2\n2024-05-01,2", "daily"),
        ("Date,Close\n01/03/2024,1\n02/03/2024,2", "--date-order"),
        ("Date,Close\n", "too few"),
    ],
)
def test_refusals(content, message, write):
    with pytest.raises(SwarmError, match=message):
        read(write("prices.csv", content))


def test_the_trading_day_of_an_item():
    days = pd.DatetimeIndex(["2024-03-07", "2024-03-08", "2024-03-11", "2024-03-12"])
    expected = {
        "2024-03-07T15:59:00-05:00": 0,
        "2024-03-07T21:00:00Z": 1,  # at the close
        "2024-03-08 09:00": 1,  # in the market's zone
        "2024-03-09T12:00:00Z": 2,  # a Saturday
        "2024-03-11T20:30:00Z": 3,  # the clocks have changed
        "2024-03-07": 1,
        "2024-03-08T00:00:00Z": 2,  # a bare date, as some programs write it
        "2024-03-12": -1,
        "2023-01-01": -1,
        "": -1,
    }
    run = swarm.run([{"date": written, "text": "Sales rose."} for written in expected], "rules")
    assert trading_days(Stories(run.folder, "America/New_York").when, days, time(16)).tolist() == list(
        expected.values()
    )


@pytest.fixture(scope="module")
def planted(tmp_path_factory):
    """Each day's one story says what the price will do on the trading day after next."""
    days, signs = pd.bdate_range("2023-01-02", periods=150), np.random.default_rng(0).choice([-1, 1], 150)
    texts = [f"Plant {at}'s profit {'rose' if sign > 0 else 'fell'}." for at, sign in enumerate(signs)]
    returns = np.roll(signs, 2) + np.random.default_rng(1).normal(size=150)
    prices = tmp_path_factory.mktemp("prices") / "prices.csv"
    pd.DataFrame({"Date": days, "Close": 100 * np.exp(returns.cumsum() / 100)}).to_csv(prices, index=False)
    return swarm.run(pd.DataFrame({"date": days, "text": texts}), "rules"), prices


def test_from_a_run_to_a_report(planted, command, tmp_path):
    run, prices = planted
    found = json.loads(command("market", run.path, prices, "--json", "--to", "days.csv").stdout)["findings"]
    assert (
        "with the return 1 trading day later" in found[1]["sentence"] and len(pd.read_csv(tmp_path / "days.csv")) == 149
    )
    run.report(tmp_path / "report.html", 0, tmp_path / "charts")
    assert "helps to predict returns" in (tmp_path / "report.html").read_text("utf-8")
    assert len(list((tmp_path / "charts").glob("prices*.png"))) == 7 and run.verify().ok


def test_too_few_days_and_unknown_series_are_refused(planted):
    run, prices = planted
    with pytest.raises(SwarmError, match="too few observations: 'committee' has news on 39 trading days, and 60"):
        run.market(pd.read_csv(prices)[:40])
    with pytest.raises(SwarmError, match="Did you mean 'finance'"):
        run.market(prices, series="finanse")


def test_a_stored_study_opens_and_a_newer_one_is_refused(tmp_path):
    shutil.copytree(Path(__file__).parents[1] / "data" / "market-format-1", tmp_path / "market")
    (study,) = stored_studies(tmp_path).values()
    assert study["granger"].table[0]["significant"] and len(study.charts()) == 7
    (tmp_path / "market" / "next.json").write_text('{"format": 2}')
    with pytest.raises(SwarmError, match="format 2, which is newer"):
        stored_studies(tmp_path)
