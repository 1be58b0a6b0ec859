import json
import shutil

import networkx as nx
import pandas as pd
import pyarrow.parquet as pq
import pytest

import swarm
from swarm.errors import SwarmError

SIDES = {
    "Trump threatens Mexico with new tariffs": [("Trump", "pro")],
    "Beijing will not raise import duties": [("Beijing", "contra")],
    "Canada and Japan condemn the steel tariffs": [("Japan", "contra"), ("Canada", "contra")],
    "U.S. farmers urge Trump to scrap the planned tariff hike": [("farmers (United States)", "contra")],
    "The Trump administration defends its tariffs": [("Trump", "pro")],
    "Kelmar says that tariffs will hurt its profit": [("Kelmar", "contra")],
    "Tariffs are a disaster: Merkel": [("Merkel", "contra")],
    "Macron says he opposes tariffs": [("Macron", "contra")],
    "India wants the tariffs lifted": [("India", "contra")],
    "Japan says tariffs are no answer to the dispute": [("Japan", "contra")],
    "Canada says tariffs won't solve any problems in the row": [("Canada", "contra")],
    "Orvane planning for another round of tariffs": [],
    "Tariffs hurt growth: Reuters poll": [],
    "Will China impose tariffs?": [],
    "Orvane offsets tariffs with higher prices": [],
    "Talks with China end without tariffs": [],
}


@pytest.fixture(scope="module")
def trade(tmp_path_factory):
    news = [{"text": text, "date": f"2019-{1 + row % 6:02}-01"} for row, text in enumerate([*SIDES, "Sales rose."])]
    return swarm.run(news, "trade-war", tmp_path_factory.mktemp("runs") / "trade")


def test_stances(trade):
    found = trade.stances("Tariffs", seats=1)
    by_text = {text: [(s.holder, s.stance) for s in found.statements if s.sentence == text] for text in SIDES}
    assert by_text == SIDES and found.stories == len(SIDES)
    assert found.elected["approval"]["pro"] == ["Trump"]
    assert trade.stances("trade barrier").statements == found.statements
    assert trade.stances("a (strange) phrase").statements == []


def test_coalitions(trade, tmp_path):
    found = trade.coalitions(every="quarter", stories=1)
    assert found.blocs[1] == ["white-house", "us-steelworker", "china-hawk"] and len(found.blocs) == 2
    assert [period["period"] for period in found.periods] == ["2019-01-01", "2019-04-01"]
    assert {"white-house", "beijing"} <= {*found.divisive[0]["positive"], *found.divisive[0]["negative"]}
    found.write_graphml(tmp_path / "blocs.graphml")
    graph = nx.read_graphml(tmp_path / "blocs.graphml")
    assert graph.nodes["china-hawk"]["bloc"] == 2 and graph.edges["china-hawk", "beijing"]["alliance"] < 0


def test_a_committee_that_never_differs_is_one_bloc():
    assert swarm.run(["The government's budget deficit soared and shares fell."]).coalitions().blocs == [
        ["finance", "politics", "economics"]
    ]
    assert swarm.run([]).coalitions().contested == 0


def test_the_commands(trade, command, tmp_path):
    assert "Trump" in command("stances", trade.path, "--topic", "tariff", "--to", "stances.csv").stdout
    assert len(pd.read_csv(tmp_path / "stances.csv")) == sum(map(len, SIDES.values()))
    assert len(json.loads(command("coalitions", trade.path, "--json").stdout)["pairs"]) == 28
    assert "Banzhaf power" in command("rules", trade.path, "--rule", "auction,format=dutch").stdout


@pytest.mark.parametrize("rule", ["dawid-skene", "online", "auction"])
def test_a_learning_rule_records_its_state_and_verifies(rule, write, tmp_path):
    voters = (
        "voters: [{name: a, extends: economics, standpoint: {tariff: 1}}, economics, {name: b, extends: economics}]"
    )
    news = [{"text": "India raises tariffs", "date": f"2019-0{month}-01", "Label": "negative"} for month in (3, 1, 2)]
    run = swarm.run(news, write("roster.yaml", f"{voters}\nvoting: {rule}"), entities=True)
    assert run.verdicts.step.tolist() == [2, 0, 1] and run.rule_state.period[0] == "2018-12-31"
    assert run.verify().ok and run.explain(row=0).tally != run.explain(row=1).tally
    again = run.revote("majority").revote(rule)
    assert again.verdicts.equals(run.verdicts) and again.rule_state.equals(run.rule_state)
    part = shutil.copytree(run.path, tmp_path / "copy") / "rule_state" / "part-00000.parquet"
    pq.write_table(pq.read_table(part).take(list(range(9))[::-1]), part)
    assert "the rule's state" in swarm.Run(tmp_path / "copy").verify().problems[0]


def test_a_label_that_a_rule_cannot_read_is_refused(write):
    with pytest.raises(SwarmError, match="has the label '7'"):
        swarm.run([{"text": "x", "label": "7"}], write("roster.yaml", "voters: [finance]\nvoting: online"))


VOTES = "item,rater,label,gold\n1,a,positive,positive\n1,b,positive,\n1,c,negative,\n2,a,neutral,negative\n2,b,,\n"


def test_a_plain_table_of_votes(write):
    result = swarm.compare_rules(write("votes.csv", VOTES))
    assert result.verdicts.plurality.tolist() == ["positive", "neutral"] and result.one_voter == pytest.approx(1 / 3)
    assert [own.rule for own in result.rules] == swarm.voting_rules.names()
    saved = "Votes\n\n" + VOTES.replace(",", ";").replace("\n", "\r\n").upper()
    assert swarm.compare_rules(write("saved.csv", saved)).table == result.table
    assert swarm.compare_rules(pd.read_csv(write("votes.csv", VOTES))).table == result.table


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ("item,label\n1,positive", "no column named voter"),
        ("voter,label\na,positive", "no column named item"),
        ("item,voter,label\n", "holds no votes"),
        ("item,voter,label\n1,a,5", "--labels"),
        (VOTES + "1,d,neutral,neutral", "two different gold labels"),
    ],
)
def test_mistakes_in_a_table_of_votes(write, table, message):
    with pytest.raises(SwarmError, match=message):
        swarm.compare_rules(write("votes.csv", table))
