import itertools
from datetime import date, timedelta

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from swarm.roster.load import load_rule
from swarm.voting import Ballots
from swarm.voting.base import SIGNS
from swarm.voting.election import elect, outcome
from swarm.voting.history import NO_LABEL, History
from swarm.voting.multiwinner import approval, proportional_approval
from swarm.voting.power import banzhaf, tempted

LEARNERS = ["dawid-skene", "online", "auction"]


def ranked(*rankings):
    """From one string such as "+0-" for each voter, the best first."""
    shares = np.array([[[0.6 - 0.25 * ranking.index(label) for label in "+-0"] for ranking in rankings]])
    sign = SIGNS[shares.argmax(axis=2)]
    ones = np.ones(sign.shape)
    return Ballots(ones.astype(bool), sign, shares[..., 0] - shares[..., 1], ones, ones, shares)


def crowd(accuracies, items=600):
    rng = np.random.default_rng(0)
    truth = rng.choice(SIGNS, items)
    errs = rng.random((items, len(accuracies))) > accuracies
    sign = np.where(errs, (truth[:, None] + 1 + rng.integers(1, 3, errs.shape)) % 3 - 1, truth[:, None])
    return Ballots.plain(np.ones(sign.shape, bool), sign), truth


@pytest.mark.parametrize(
    ("rule", "polarity"),
    [("plurality", "positive"), ("borda", "neutral"), ("copeland", "neutral"), ("instant-runoff", "negative")],
)
def test_one_profile_with_three_winners(rule, polarity):
    assert elect(load_rule(rule), ranked(*["+0-"] * 4, *["-0+"] * 3, *["0-+"] * 2))[0][0] == polarity


@pytest.mark.parametrize("rule", ["borda", "copeland", "instant-runoff"])
def test_a_cycle_is_a_tie(rule):
    assert elect(load_rule(rule), ranked("+-0", "-0+", "0+-"))[2][0] == "tie"


@pytest.mark.parametrize("name", ["borda", "copeland", "instant-runoff", *LEARNERS])
@given(rankings=st.lists(st.permutations("+-0").map("".join), min_size=1, max_size=7))
def test_the_signs_and_the_voters_are_treated_alike(name, rankings):
    rule, swap = load_rule(name), str.maketrans("+-", "-+")
    sign, score, tie = outcome(rule, ranked(*rankings))
    mirrored = outcome(rule, ranked(*(ranking.translate(swap) for ranking in reversed(rankings))))
    assert (sign, score, tie) == (-mirrored.sign, -mirrored.score, mirrored.tie) and abs(score) <= 1


@pytest.mark.parametrize("name", LEARNERS)
def test_a_learning_rule_finds_the_experts(name):
    (ballots, truth), rule = crowd([0.95, 0.9, 0.4, 0.4, 0.35, 0.35]), load_rule(name)
    taught = truth if rule.needs_labels else np.full(len(truth), NO_LABEL)
    learned = outcome(rule, History.of(rule, ballots, [None] * len(truth), taught).informed(ballots)).sign
    assert (learned == truth).mean() > (outcome(load_rule("plurality"), ballots).sign == truth).mean() + 0.05


@pytest.mark.parametrize("name", LEARNERS)
def test_only_earlier_periods_teach_and_in_any_order(name):
    (ballots, truth), rule = crowd([0.9, 0.6, 0.5], 140), load_rule(name)
    days = np.array([date(2024, 1, 1) + timedelta(item // 5) for item in range(140)])
    history = History.of(rule, ballots, days, truth)
    order = np.random.default_rng(1).permutation(140)
    assert np.allclose(History.of(rule, ballots[order], days[order], truth[order]).states, history.states)
    third_week = np.arange(140) >= 70
    other = Ballots.plain(ballots.cast, np.where(third_week[:, None], ballots.sign[:, ::-1], ballots.sign))
    changed = History.of(rule, other, days, np.where(third_week, -truth, truth))
    assert len(history.states) == 4 and history.steps[70] == 2
    assert np.array_equal(changed.states[:3], history.states[:3]) and not np.allclose(
        changed.states[3], history.states[3]
    )


@pytest.mark.parametrize(
    ("form", "price"), [("first-price", 0.87), ("vickrey", 0.52), ("english", 0.6), ("dutch", 0.8)]
)
def test_a_wrong_winner_pays_the_price_of_its_format(form, price):
    rule = load_rule({"rule": "auction", "format": form, "increment": 0.1, "stake": 1})
    ballots = ranked("+0-", "-0+").instead(0, confidence=0.87).instead(1, confidence=1.0)
    budgets = np.array([[1.0], [0.52]])
    assert rule.learn(ballots, budgets, np.array([-1])).ravel() == pytest.approx([1 - price, 0.52 + rule.refill])
    assert np.array_equal(rule.learn(ballots, budgets, np.array([NO_LABEL])), budgets)


def test_power():
    weighted = load_rule({"rule": "majority", "by_weight": True})
    assert banzhaf(weighted, np.array([3.0, 2, 2])).tolist() == [0.5, 0.5, 0.5]
    assert banzhaf(weighted, np.array([4.0, 2, 1])).tolist() == [1, 0, 0]
    assert banzhaf(load_rule("majority"), np.ones(15)) == pytest.approx(3432 / 2**14, abs=0.03)


def test_who_is_tempted():
    split = ranked("+0-", "+0-", "-0+", "-0+", "-0+", "0+-")
    assert tempted(load_rule("plurality"), split)[0].tolist() == [False, False, False, False, False, True]
    two_sides = [ranked(*profile) for profile in itertools.product(["+-0", "-+0"], repeat=3)]
    assert not any(tempted(load_rule("copeland"), profile).any() for profile in two_sides)


def test_proportional_approval_gives_a_minority_its_seat():
    ballots = [{"a", "b"}] * 5 + [{"c"}] * 3
    assert approval("abcd", ballots, 2) == ["a", "b"]
    assert proportional_approval("abcd", ballots, 2) == ["a", "c"]
    assert proportional_approval("abcd", ballots, 9) == ["a", "c", "b"]
