import json
import random

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st
from typer.testing import CliRunner

import swarm
from swarm import SwarmError
from swarm.cli import app
from swarm.growing.draft import Draft, Proposal
from swarm.growing.keywords import weirdness

FIRMS = ["Kelmar", "Orvane", "Tessaly", "Brindle"]


def wire():
    chance = random.Random(0)

    def figure():
        return chance.randrange(2, 900)

    for at in range(40):
        firm, verb = FIRMS[at % 4], ("rose", "fell")[at % 2]
        what = chance.choice(["profit", "output", "turnover", "sales"])
        when = chance.choice(["in May", "last year", "on Monday", "again", "overall"])
        yield f"{firm} said {what} {verb} {figure()} pct to {figure()} {when}. Visitor {at} had a wonderful walk."


@pytest.fixture(scope="module")
def corpus():
    return swarm.Corpus(list(wire()), theme="wire")


def test_weirdness_has_the_papers_values():
    assert weirdness(36_349, 14_244_349, 30_078, 1e8) == pytest.approx(8.49, abs=0.01)
    assert weirdness(23_352, 14_244_349, 8_412, 1e8) == pytest.approx(19.5, abs=0.02)


def test_keywords_against_general_english_and_against_a_corpus(corpus):
    table = corpus.keywords(limit=6).table.set_index("entry")
    assert table.loc["pct", "count"] == 40 and "pct" in table.loc["pct", "examples"][0] and "said" not in table.index
    others = corpus.keywords(against=["The pct was high. " * 30]).table
    assert "pct" not in list(others.entry) and "said" in list(others.entry)


def test_collocates_have_positions_and_stay_in_their_sentence(corpus):
    table = corpus.collocates("PCT").table.set_index("word")
    rose = table.loc["rose"]
    assert (rose.entry, rose.left, rose.right, rose.by_position["-2"]) == ("rose ... pct", 20, 0, 20)
    assert rose.z == pytest.approx((20 - rose.expected) / rose.expected**0.5, rel=0.05) and "visitor" not in table.index
    assert corpus.collocates("5 pct to").table.set_index("word").loc["fell"].by_position["-1"] == 20
    with pytest.raises(SwarmError, match="Did you mean 'profit'"):
        corpus.collocates("proffit")


def test_a_grammar_filters_the_sentiment_of_a_run(corpus, tmp_path, write):
    corpus.grammar("pct").save(tmp_path / "local.yaml")
    patterns = yaml.safe_load((tmp_path / "local.yaml").read_text())["grammar"]["accepted"]
    assert {"rose <number> pct to <number>", "fell <number> pct to <number>"} <= set(patterns)
    write("exception.yaml", "grammar: {rejected: [weight rose <number> pct to <number>]}")
    roster = write(
        "r.yaml", "voters: [{extends: reader, lexicons: [finance/, local, exception], add: [{kind: grammar}]}]"
    )
    texts = ["Profit rose 5 pct to 80. It was a terrible winter.", "Her weight rose 5 pct to 80.", "Sales rose."]
    run = swarm.run(texts, roster)
    assert run.verdicts.polarity.tolist() == ["positive", "neutral", "neutral"] and run.verify().ok
    counts = run.summary()["grammar"]["reader"]
    assert (counts["raw positive"], counts["raw negative"]) == (3, 1)
    assert (counts["filtered positive"], counts["filtered negative"]) == (1, 0)


def test_patterns_are_reviewed_one_by_one_and_not_asked_again(write, tmp_path):
    news = write("news.jsonl", "\n".join(json.dumps({"text": text}) for text in wire()))

    def review(answers, *options):
        arguments = ["lexicon", "grammar", str(news), "--word", "pct", "--review", "--to", *map(str, options)]
        assert CliRunner().invoke(app, arguments, input=answers, catch_exceptions=False).exit_code == 0
        return yaml.safe_load(options[0].read_text())["grammar"]

    first = review("n\nwhat\ny\nq\n", tmp_path / "first.yaml")
    assert first == {"rejected": ["fell <number> pct"], "accepted": ["fell <number> pct to <number>"]}
    second = review("y\n" * 99, tmp_path / "second.yaml", "--feedback", tmp_path / "first.yaml")
    assert second["rejected"] == first["rejected"] and len(second["accepted"]) > 1
    assert [pattern for pattern in second["accepted"] if "fell <number> pct" in pattern] == first["accepted"]


@pytest.mark.parametrize("method", ["pmi", "walk", "pagerank"])
def test_words_take_the_side_of_their_company(method):
    chance = random.Random(1)
    sides = [["joy", "feast", "lantern", "picnic", "garden"], ["misery", "famine", "puddle", "cellar", "ladder"]]
    texts = ["There was a {} and a {} and a {} in town.".format(*chance.sample(sides[at % 2], 3)) for at in range(80)]
    table = swarm.Corpus(texts).induce("joy, feast", ["misery", "famine"], method, limit=3).table
    assert {grade: set(own.entry) for grade, own in table.groupby("grade")} == {
        "positive": set(sides[0][2:]),
        "negative": set(sides[1][2:]),
    }


def test_seeds_are_checked(corpus):
    with pytest.raises(SwarmError, match="none of the negative seeds"):
        corpus.induce("wonderful", "abysmal")
    with pytest.raises(SwarmError, match="both"):
        corpus.induce("rise", "rise")


def test_labels_show_which_entries_mend_errors(tmp_path, write):
    rows = [(f"{firm}'s shareholders face a gizmo.", "negative") for firm in FIRMS]
    rows += [(f"{firm}'s shareholders watched a terrible comedy.", "neutral") for firm in FIRMS[:3]]
    rows += [(f"{firm}'s shareholders face a vote.", "neutral") for firm in FIRMS]
    news = [{"text": text, "label": label} for text, label in rows]
    draft = swarm.Corpus(news, "rules").mend()
    assert draft.table[["entry", "grade", "mends", "breaks"]].to_numpy().tolist() == [
        ["gizmo", "negative", 4, 0],
        ["terrible comedy", "neutral", 3, 0],
    ]
    draft.save(tmp_path / "mended.yaml")
    voters = ", ".join(
        f"{{extends: {n}, drop: [learned], lexicons: [mended]}}" for n in ("finance", "economics", "politics")
    )
    assert swarm.evaluate(news, write("roster.yaml", f"voters: [{voters}]")).committee.accuracy == 1


@given(st.text(), st.from_regex(r"[a-z0-9#:'&%!*\[-]{1,8}", fullmatch=True))
def test_no_text_leaves_its_comment(text, entry):
    draft = Draft(
        text, [Proposal(entry, "terms", "", {"word": text}, [text]), Proposal("b", "terms", objection=f"a{text}")]
    )
    assert yaml.load(str(draft), yaml.BaseLoader) == {"terms": [entry]}


def test_the_commands(command, write, tmp_path):
    for at, text in enumerate(wire()):
        write(f"texts/{at}.txt", text)
    assert "rose ... pct" in yaml.safe_load(command("lexicon", "collocates", "texts", "pct").stdout)["terms"]
    write("taken.yaml", "mine")
    assert "never overwritten" in command("lexicon", "keywords", "texts", "--to", "taken.yaml", status=1).stderr
    with pytest.raises(SwarmError, match="no English text"):
        swarm.Corpus([""]).keywords()
