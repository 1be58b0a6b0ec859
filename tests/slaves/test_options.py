import pytest

import swarm


@pytest.fixture
def voter(write):
    def voter(text, changes):
        roster = write("roster.yaml", f"voters: [{{extends: finance, drop: [learned], {changes}}}]")
        return swarm.explain(text, roster).voters[0]

    return voter


def test_verb_first_takes_the_verb_and_else_the_noun(voter):
    text, policy = "Profit rose in a year of scandal and crisis.", "add: [{kind: linguistic, policy: verb_first}]"
    assert voter(text, "weight: 1").ballot.polarity == "negative"
    assert voter(text, policy).ballot.polarity == "positive"
    assert voter("The company had an excellent scandal.", policy).ballot.polarity == "negative"


def test_the_frequency_threshold_decides_on_the_theme(voter):
    threshold = "add: [{kind: fact, min_count: 2}]"
    assert voter("The dividend is due.", threshold).ballot.polarity is None
    assert voter("The dividend is due, and the dividend is paid.", threshold).ballot.polarity == "neutral"


def test_the_slaves_majority(voter):
    trace = voter("Profit rose. A scandal broke.", "add: [{kind: warehouse, combine: majority}]")
    assert set(trace.assessment.opinions) == {"action", "polarity"}
    assert (trace.ballot.positive, trace.ballot.negative, trace.ballot.polarity) == (0.5, 0.5, "neutral")


def test_a_sector_can_be_added(voter):
    text = "The explorer drilled a dry hole at its well."
    sources = {
        item.source.partition(":")[0] for item in voter(text, "lexicons: [sectors/energy]").evidence if item.source
    }
    assert "lexicons/sectors/energy.yaml" in sources


@pytest.mark.parametrize(
    ("features", "terms"),
    [("lemmas", {"spoon": "spoons"}), ("words", {"spoon": "spoons", "'spoons'": "spoons", "the spoon": "the spoons"})],
)
def test_lemmas_are_words_without_their_forms_and_pairs(write, features, terms):
    write("own.tsv", "feature\n(intercept)\t0\t0\nspoon\t1\t0\n'spoons'\t1\t0\nthe spoon\t1\t0\n")
    slave = f"{{kind: learned, weights: own.tsv, features: [{features}]}}"
    text = "We saw the spoons."
    (trace,) = swarm.explain(text, write("roster.yaml", f"voters: [{{extends: reader, add: [{slave}]}}]")).voters
    assert {
        item.entry: text[item.start : item.end] for item in trace.evidence if item.role == "term" and item.end
    } == terms
    assert trace.assessment.opinions["learned"].lean == len(terms)
