import csv
from pathlib import Path

import mesa
import pytest
from hypothesis import given
from hypothesis import strategies as st

import swarm
from swarm.engine import batching, simulation
from swarm.records import Role

DATA = Path(__file__).parents[1] / "data"
CASES = list(csv.DictReader((DATA / "cases.csv").read_text("utf-8").splitlines()))


def test_the_default_roster_gets_nine_in_ten_of_the_cases(committee):
    verdicts = {case["id"]: committee(case["text"], case["target"] or None).verdict["polarity"] for case in CASES}
    wrong = [case["text"] for case in CASES if verdicts[case["id"]] not in case["accept"].split("|")]
    assert len(wrong) <= len(CASES) / 10, wrong


@pytest.mark.parametrize(
    ("text", "voting"),
    [
        ("Tessel's dividend doubled.", {"finance"}),
        ("The senator was impeached.", {"politics"}),
        ("Unemployment is falling.", {"economics"}),
        ("Parliament debated unemployment and Tessel's dividend.", {"finance", "politics", "economics"}),
        ("The tulips are yellow.", set()),
    ],
)
def test_voters_abstain_with_a_reason_when_their_theme_is_absent(committee, text, voting):
    trace = committee(text)
    assert {voter.seat.name for voter in trace.voters if voter.ballot.polarity} == voting
    assert all(v.ballot.reason == f"no sign of {v.seat.theme}" for v in trace.voters if not v.ballot.polarity)
    assert trace.verdict["status"] == ("decided" if voting else "no_votes")


@pytest.mark.parametrize(
    "sentence", ["Profit may rise. ", "Sales fell. ", "The company met. Its costs rose slightly. "]
)
def test_length_alone_makes_no_score_more_extreme(committee, sentence):
    once, often = (committee(sentence * times).verdict["score"] for times in (1, 40))
    assert 0 < often / once <= 1.01


def test_a_models_terms_add_up_to_its_opinion_and_point_at_words(committee):
    text = "Tessel's profit doubled."
    finance = committee(text).voters[0]
    terms = [item for item in finance.evidence if item.role == Role.TERM]
    assert sum(term.value for term in terms) == pytest.approx(finance.assessment.opinions["learned"].lean)
    assert {text[term.start : term.end] for term in terms if term.entry == "framed: double"} == {"doubled"}
    assert [term.start for term in terms if term.entry == "(intercept)"] == [None]


def test_voters_are_mesa_agents_that_own_their_swarms():
    model = simulation.Simulation(swarm.load_roster())
    assert all(isinstance(voter, mesa.Agent) for voter in model.voters)
    assert len(model.agents) == sum(1 + len(voter.swarm.agents) for voter in model.voters)


def test_batches_change_nothing(sample_run, monkeypatch):
    monkeypatch.setattr(batching, "BATCH_DOCUMENTS", 3)
    again = swarm.run(Path(swarm.__file__).parent / "sample" / "news.csv", entities=True)
    assert len(again.folder.part_numbers) == 4
    assert all(again.table(name).equals(sample_run.table(name)) for name in again.folder.tables)
    assert again.verify().ok
    assert again.explain("garden").to_dict() == sample_run.explain("garden").to_dict()


def test_every_item_gets_one_verdict():
    run = swarm.run(["", None, " \n", "x" * (simulation.LONGEST_TEXT + 1), "Profit rose."])
    assert run.verdicts["status"].tolist() == ["empty", "empty", "empty", "error", "decided"]
    assert run.verdicts["polarity"].isna().tolist() == [True, True, True, True, False]
    assert run.verify().ok
    assert "longer than" in str(run.explain(row=3))


def test_no_input_gives_empty_tables():
    run = swarm.run([])
    assert (len(run.verdicts), len(run.evidence), run.summary()["items"], run.verify().ok) == (0, 0, 0, True)


def test_entities_get_their_own_verdicts_under_the_users_names(write):
    names = write("firms.csv", "Name,Aliases,Ticker\nTessel Industries,Tessel;TesCo,TSSL\n")
    text = "$TSSL shares soar as Brindle tumbles\n\nThe move came on Monday. TesCo makes pumps."
    entities = swarm.run([text], entities=True, names=names).entities.set_index("entity")
    assert entities["polarity"].to_dict() == {"Tessel Industries": "positive", "Brindle": "negative"}
    assert entities["relevance"].to_dict() == {"Tessel Industries": 0.8, "Brindle": 0.6}


def test_tickers_are_not_ordinary_words(write):
    names = write("firms.csv", "name,ticker\nAlder Labs,A\nOnyx Chips,ON\nluck42,\n")
    texts = ["A strike hit luck42.", "PROFIT FALLS ON WEAK DEMAND", "$A and ON shares rose."]
    entities = swarm.run(texts, entities=True, names=names).entities
    assert entities.groupby("row")["entity"].agg(list).to_dict() == {0: ["luck42"], 2: ["Alder Labs", "Onyx Chips"]}


def test_everyday_sentences_mostly_go_unvoted():
    verdicts = swarm.run((DATA / "off_theme.txt").read_text("utf-8").splitlines()).verdicts
    assert (verdicts["status"] == "no_votes").mean() >= 0.85


WORDS = """Kelmar Orvane 's profit loss rose cut up not no may but despite said says against from to on of and if \
beat sued upgrades its 5 % $ mln EUR 2009 nil ( ) , . : - ? " #a $K 📉 \n\n"""


@given(
    st.lists(st.sampled_from(WORDS.split(" ")), min_size=1, max_size=14), st.sampled_from([None, "Kelmar", "5", "?"])
)
def test_any_jumble_of_news_words_is_read_and_explained(committee, words, target):
    text = " ".join(words)
    trace = committee(text, target)
    assert trace.verdict["status"] == "empty" or -1 <= trace.verdict["score"] <= 1
    spans = [(item.start, item.end) for voter in trace.voters for item in voter.evidence if item.start is not None]
    assert all(0 <= start < end <= len(text) for start, end in spans)
    assert "Verdict" in str(trace)


@pytest.mark.parametrize("voter", ["finance", "politics", "economics"])
def test_in_a_post_the_shipped_weights_take_back_the_lean_of_the_frames(voter):
    (own,) = (own for own in swarm.load_roster("default").voters if own.seat.name == voter)
    table, gain = next(slave.table for slave in own.swarm if slave.kind == "learned"), own.seat.warehouse.gain
    _, weights = table.of(f"in a post: {side} tone" for side in ("positive", "negative"))
    assert weights[:, 0].tolist() == pytest.approx([-gain, gain], abs=0.5)
