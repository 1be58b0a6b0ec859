import random
from datetime import date

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

import swarm
from swarm.errors import SwarmError
from swarm.periods import later, start_of

ADAPTIVE = "voters: [{extends: finance, drop: [learned], adapt: {period: month, forget_after: 2}}]"


def news(day, *texts):
    return [{"date": day, "text": text} for text in texts]


JANUARY = news(
    "2020-01-10",
    *(f"Zorvex's profit collapsed because of the gizmo in plant {number}." for number in range(6)),
    *(f"Profit soared in plant {number} during the crisis." for number in range(20)),
)
PROBES = ["Zorvex is in the town.", "The shareholders saw a gizmo.", "The shareholders saw a crisis."]
LATER = [item for day in ("2020-01-31", "2020-02-01") for item in news(day, *PROBES)]
MUCH_LATER = news("2020-09-01", *PROBES)


@pytest.fixture(scope="module")
def adapted(tmp_path_factory):
    roster = tmp_path_factory.mktemp("adaptive") / "roster.yaml"
    roster.write_text(ADAPTIVE)
    return swarm.run(JANUARY + LATER + MUCH_LATER, roster)


def test_a_role_means_its_holder_of_the_day(write):
    roster = write("roster.yaml", "voters: [{extends: politics, standpoint: {Sarkozy: 1, Hollande: -1}}]")
    days = ["2012-05-14", "2012-05-15"]
    run = swarm.run([{"date": day, "text": "The French president wins a great victory."} for day in days], roster)
    assert run.verdicts.polarity.tolist() == ["positive", "negative"]
    assert run.evidence.query("role == 'entity'").entry.tolist() == ["Sarkozy", "Hollande"]
    former = swarm.explain("The former French president is praised.", roster, date="2013-01-01")
    assert former.verdict["polarity"] == "positive"


def test_a_view_of_a_role_passes_to_its_holder(write):
    roster = write("roster.yaml", "voters: [{extends: politics, standpoint: {French president: -1}}]")
    verdicts = [
        swarm.explain("Voters praise Sarkozy.", roster, date=day).verdict for day in ("2010-01-01", "2014-01-01")
    ]
    assert [verdict["polarity"] for verdict in verdicts] == ["negative", "positive"]


def test_dated_entries_hold_for_their_term_and_beat_undated_ones(write):
    write("old.yaml", "dated: [{from: 2008, until: 2009-06, polarity: {negative: [gizmo, surge]}}]")
    write("new.yaml", "polarity: {positive: [gizmo]}")
    roster = write("roster.yaml", "voters: [{name: v, extends: reader, lexicons: [old, new]}]")
    days = ["2007-12-31", "2008-01-01", "2009-06-30", "2009-07-01", None]
    for text in ("A gizmo.", "Prices of shares surge."):
        run = swarm.run([{"date": day, "text": text} for day in days], roster)
        assert run.verdicts.polarity.tolist() == ["positive", "negative", "negative", "positive", "positive"]


@pytest.mark.parametrize(
    ("lexicon", "message"),
    [
        ("dated: [{polarity: {negative: [x]}}]", "'from' or 'until'"),
        ("dated: [{from: 2008, polarity: {negative: [x]}}, {from: 2009, polarity: {positive: [x]}}]", "Keep one"),
        ("roles: {boss: [{is: Ada, until: 2009}, {is: Bo, from: 2009-12-31}]}", "two holders"),
    ],
)
def test_mistakes_in_dated_lexicons(write, lexicon, message):
    write("words.yaml", lexicon)
    with pytest.raises(SwarmError, match=f"words.yaml:1: .*{message}"):
        swarm.load_roster(write("roster.yaml", "voters: [{name: v, extends: reader, lexicons: [words]}]"))


def test_beliefs_change_between_periods_and_are_forgotten(adapted):
    votes = adapted.ballots.polarity.fillna("abstains").tolist()[len(JANUARY) :]
    assert votes[:3] == votes[6:] == ["abstains", "neutral", "negative"]
    assert votes[3:6] == ["neutral", "negative", "negative"]


def test_each_change_names_the_items_that_caused_it(adapted):
    beliefs = adapted.beliefs.set_index(["entry", "change"])
    assert beliefs.loc[("Zorvex", "learned")].rows.tolist() == list(range(6))
    assert beliefs.loc[("gizmo", "drifted"), ["since", "before", "after"]].tolist() == [
        "2020-02-01",
        0,
        pytest.approx(-0.45, abs=0.05),
    ]
    assert beliefs.loc[("Zorvex", "forgotten")].since == "2020-04-01"
    assert "crisis" not in beliefs.index
    assert "beliefs:2020-02-01" in str(adapted.explain(row=len(JANUARY) + 4))
    assert adapted.verify().ok and adapted.revote("majority").beliefs.entry.equals(adapted.beliefs.entry)


def test_neither_the_order_of_the_input_nor_later_news_matters(adapted):
    items = adapted.documents[["id", "date", "text"]].to_dict("records")
    future = news("2020-02-20", *(f"Profit soared thanks to the gizmo in plant {number}." for number in range(30)))
    mixed = items[:-3] + [item | {"id": "future"} for item in future]
    random.Random(0).shuffle(mixed)
    ballots = swarm.run(iter(mixed), adapted.path / "roster").ballots.set_index("id").score
    pd.testing.assert_series_equal(
        ballots[[item["id"] for item in items[:-3]]], adapted.ballots.set_index("id").score[:-3]
    )


def test_undated_items_are_reported_and_read_without_beliefs(adapted):
    with pytest.warns(UserWarning, match="2 of 28 items have no readable date, the first on row 26"):
        run = swarm.run(JANUARY + news(None, PROBES[1]) + news("soon", PROBES[1]), adapted.path / "roster")
    assert run.verdicts.polarity.tolist()[-2:] == ["neutral", "neutral"] and run.summary()["undated"] == 2


@given(st.dates(date(1000, 1, 1), date(9000, 1, 1)), st.sampled_from(["day", "week", "month", "quarter", "year"]))
def test_periods_tile_the_calendar(day, period):
    start = start_of(day, period)
    assert start <= day < later(start, period) == start_of(later(start, period), period)
