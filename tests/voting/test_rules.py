import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from swarm.records import SIGNS
from swarm.roster.load import load_rule
from swarm.voting import Ballots
from swarm.voting.election import elect, pivotal

BAND = 0.3
RULES = [
    *({"rule": name} for name in ("majority", "plurality", "threshold", "unanimity", "weighted")),
    {"rule": "weighted", "confidence": True, "quorum": 2},
    {"rule": "plurality", "by_weight": True},
]
scores = st.floats(-1, 1).map(lambda score: round(score, 2))
votes = st.lists(
    st.tuples(st.none() | scores, st.sampled_from([0.1, 0.2, 0.3, 1, 2]), st.sampled_from([0.3, 0.9])), min_size=1
)


def ballots(votes):
    """From (score or None, weight, confidence) for each voter."""
    rows = [(0,) * 5 if s is None else (1, np.sign(s) * (abs(s) > BAND), s, c, w) for s, w, c in votes]
    cast, *others = np.array(rows, float).T[:, None, :]
    return Ballots(cast.astype(bool), *others)


def outcome(rule, votes):
    polarity, score, status = elect(load_rule(rule), ballots(votes))
    return SIGNS[polarity[0]], score[0], status[0]


def plain(letters):
    return [({"+": 0.8, "-": -0.8, "0": 0.0, ".": None}[letter], 1, 1) for letter in letters]


@pytest.mark.parametrize(
    ("rule", "letters", "sign", "status"),
    [
        ({"rule": "majority"}, "++-", 1, "decided"),
        ({"rule": "majority"}, "++-0", 0, "decided"),
        ({"rule": "majority"}, "-..", -1, "decided"),
        ({"rule": "majority"}, "+-", 0, "tie"),
        ({"rule": "plurality"}, "++-0", 1, "decided"),
        ({"rule": "plurality"}, "+0", 0, "tie"),
        ({"rule": "threshold", "epsilon": 0.2}, "-000", -1, "decided"),
        ({"rule": "threshold", "epsilon": 0.25}, "-000", 0, "decided"),
        ({"rule": "threshold"}, "+-0", 0, "tie"),
        ({"rule": "threshold"}, "00", 0, "decided"),
        ({"rule": "weighted"}, "+0", 1, "decided"),
        ({"rule": "weighted"}, "+-", 0, "tie"),
        ({"rule": "unanimity"}, "--.", -1, "decided"),
        ({"rule": "unanimity"}, "--0", 0, "decided"),
        ({"rule": "majority", "quorum": 2}, "+..", 0, "no_votes"),
        ({"rule": "weighted"}, "...", 0, "no_votes"),
    ],
)
def test_outcomes(rule, letters, sign, status):
    assert outcome(rule, plain(letters))[::2] == (sign, status)


def test_weights_and_confidence():
    votes = [(0.9, 3, 0.1), (-0.9, 1, 0.9)]
    assert outcome({"rule": "weighted"}, votes)[:2] == (1, pytest.approx(0.45))
    assert outcome({"rule": "weighted", "confidence": True}, votes)[:2] == (-1, pytest.approx(-0.45))
    assert outcome({"rule": "majority"}, votes)[2] == "tie"
    assert outcome({"rule": "majority", "by_weight": True}, votes)[0] == 1


def test_pivotal_voters():
    majority = load_rule("majority")
    assert pivotal(majority, ballots(plain("++-."))) == {0: "neutral", 1: "neutral"}
    assert pivotal(majority, ballots(plain("+++"))) == {}


@pytest.mark.parametrize("rule", RULES, ids=str)
class TestProperties:
    @given(votes=votes, data=st.data())
    def test_the_order_of_voters_is_of_no_account(self, rule, votes, data):
        assert outcome(rule, data.draw(st.permutations(votes))) == outcome(rule, votes)

    @given(votes=votes)
    def test_the_two_signs_are_treated_alike(self, rule, votes):
        sign, score, status = outcome(rule, votes)
        assert outcome(rule, [(s and -s, w, c) for s, w, c in votes]) == (-sign, -score, status)

    @given(votes=votes, score=scores, other=scores)
    def test_a_better_ballot_never_makes_a_worse_verdict(self, rule, votes, score, other):
        low, high = (outcome(rule, [*votes, (s, 1, 0.9)]) for s in sorted([score, other]))
        assert low[1] <= high[1]
        # Under plurality, a ballot that goes from negative to neutral can tie neutral with a positive winner.
        assert low[0] <= high[0] or rule["rule"] == "plurality"

    @given(votes=votes, data=st.data())
    def test_a_ballot_that_goes_over_to_the_winning_side_keeps_it_winning(self, rule, votes, data):
        sign, at = outcome(rule, votes)[0], data.draw(st.integers(0, len(votes) - 1))
        if sign:
            assert outcome(rule, [*votes[:at], (sign, *votes[at][1:]), *votes[at + 1 :]])[0] == sign
