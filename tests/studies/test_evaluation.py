import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn import metrics

import swarm
from swarm.errors import SwarmError
from swarm.records import LABELS
from swarm.studies.scores import score

TEXTS = ["Profit doubled.", "Profit halved.", "The tulips are yellow.", "", "The dividend and GDP rose sharply."]


@given(st.lists(st.tuples(st.sampled_from(LABELS), st.sampled_from(LABELS))))
def test_scores_agree_with_scikit_learn(pairs):
    truth, predicted = np.array([("positive", "negative"), *pairs]).T
    ours = score(truth, predicted)
    assert ours.accuracy == pytest.approx(metrics.accuracy_score(truth, predicted))
    assert ours.macro_f1 == pytest.approx(metrics.f1_score(truth, predicted, labels=np.unique(truth), average="macro"))
    assert ours.kappa == pytest.approx(metrics.cohen_kappa_score(truth, predicted))


def test_the_interval_has_the_width_of_a_binomial():
    low, high = score(np.array(["positive"] * 400), np.array(["positive", "negative"] * 200)).accuracy_interval
    assert (low, high) == pytest.approx((0.451, 0.549), abs=0.006)


def test_unvoted_items_count_as_neutral_and_the_worst_error_comes_first():
    labels = ["Positive", "pos", "neutral", "negative", "positive"]
    result = swarm.evaluate(pd.DataFrame({"text": [*TEXTS, "No label."], "Label": [*labels, None]}))
    assert (result.committee.items, result.committee.accuracy, result.coverage, result.unlabelled) == (5, 0.6, 0.6, 1)
    assert result.committee.confusion["negative"] == {"positive": 0, "negative": 0, "neutral": 1}
    assert [trace.document["text"] for _, trace in result.errors] == ["Profit halved.", ""]
    assert result.voters["finance"].accuracy_where_voting == pytest.approx(2 / 3)
    assert result.voters["politics"].accuracy_where_voting is None
    assert [(pair.overlap, pair.conflict) for pair in result.pairs] == [(0, None), (0.2, 0), (0, None)]


def test_numeric_labels_need_a_mapping():
    frame = pd.DataFrame({"text": TEXTS, "label": [9, 1.0, 5, 5, 6.5]})
    with pytest.raises(SwarmError, match="--labels"):
        swarm.evaluate(frame)
    assert swarm.evaluate(frame, labels="1..4=negative, 5=neutral, 6..9=positive").committee.accuracy == 1


def test_the_parts_share_no_text():
    frame = pd.DataFrame({"text": [f"Item {n // 2}" for n in range(100)], "label": "neutral"})
    sizes = [swarm.evaluate(frame, "rules", part=part).committee.items for part in ("training", "held-out")]
    assert sum(sizes) == 100 and 0 < sizes[1] < sizes[0] and sizes[1] % 2 == 0


def test_a_sample_keeps_the_shares_of_the_verdicts_and_scores_the_run():
    run = swarm.run([TEXTS[0]] * 60 + [TEXTS[1]] * 30 + [TEXTS[2]] * 10)
    sample = run.sample(20)
    assert sample["text"].value_counts().tolist() == [12, 6, 2] and "polarity" not in sample
    assert swarm.evaluate(sample.assign(label="positive"), against=run).committee.accuracy == 0.6
    with pytest.raises(SwarmError, match="not in this run"):
        swarm.evaluate(sample.assign(label="positive", text="Another text."), against=run)
