import shutil

import numpy as np
import pytest
from scipy import sparse
from sklearn.feature_selection import mutual_info_classif

import swarm
from swarm.errors import SwarmError
from swarm.learning.linear import LEARNERS, LinearModel, Matrix
from swarm.learning.readings import read_all
from swarm.learning.selection import in_calm_threads, information_gain
from swarm.learning.tuning import log_shares
from swarm.records import LABELS, DataFile, Document, Role
from swarm.slaves.weights import write_weights

UNSEEN = ["The insurer zibs here.", "The insurer frobs here.", "The insurer murrs here."]


@pytest.fixture
def one_voter(write):
    return write("roster.yaml", "voters: [{extends: finance, drop: [learned]}]")


@pytest.mark.parametrize("learner", [*LEARNERS, "neighbours", "max-votes"])
def test_each_learner_writes_a_roster_that_runs_anywhere(slang, one_voter, tmp_path, learner):
    assert swarm.fit(slang, tmp_path / "fit", one_voter, learner=learner).accuracy > 0.9
    moved = shutil.move(tmp_path / "fit", tmp_path / "moved")
    assert {path.suffix for path in moved.rglob("*.*")} <= {".yaml", ".tsv", ".jsonl"}
    run = swarm.run(UNSEEN, moved / "roster.yaml")
    assert run.verdicts["polarity"].tolist() == list(LABELS)
    assert run.verify().ok
    if learner == "max-votes":
        assert (run.ballots["voter"].nunique(), run.summary()["voting"]["rule"]) == (3, "plurality")
    if learner == "neighbours":
        assert "zibs" in run.evidence.query("row == 0 and role == 'term'")["note"].iloc[0]


@pytest.mark.parametrize("labels", [LABELS, LABELS[:2], LABELS[1:]])
@pytest.mark.parametrize("name", ["maxent", "bernoulli-nb", "complement-nb"])
def test_the_slaves_evidence_gives_scikit_learns_probabilities(slang, write, name, labels):
    rows = slang[slang["label"].isin(labels)]
    documents = [Document("", text) for text in rows["text"]]
    matrix = Matrix(read_all(swarm.load_roster(write("a.yaml", "voters: [reader]")), documents)[0].features)
    model = LinearModel(LEARNERS[name], 1.0, matrix.values, rows["label"].to_numpy(str))
    file = DataFile(write("weights.tsv", ""), "weights.tsv")
    write_weights(file.path, model.table(matrix.names))
    slave = f"{{kind: learned, weights: weights.tsv, scaling: {LEARNERS[name].scaling}}}"
    evidence = (
        swarm.explain(documents[0].text, write("b.yaml", f"voters: [{{extends: reader, add: [{slave}]}}]"))
        .voters[0]
        .evidence
    )
    opinion = np.sum([(item.value, item.charge) for item in evidence if item.role == Role.TERM], axis=0)
    shares = dict(zip(LABELS, np.exp(log_shares(opinion[None]))[0], strict=True))
    expected = model.classifier.predict_proba(model.scaled(matrix.values[:1]).multiply(model.emphasis).tocsr())[0]
    assert [shares[label] for label in model.classifier.classes_] == pytest.approx(expected, abs=0.01)


def test_information_gain_agrees_with_scikit_learn():
    rng = np.random.default_rng(0)
    present, labels = rng.random((200, 12)) < 0.3, rng.choice(LABELS, 200)
    expected = mutual_info_classif(present, labels, discrete_features=True)
    assert information_gain(sparse.csr_array(present), labels) == pytest.approx(expected)


def test_selection_keeps_the_telling_features(slang, one_voter, tmp_path):
    swarm.fit(slang, tmp_path / "fit", one_voter, select=12)
    rows = next((tmp_path / "fit").rglob("voter-1.tsv")).read_text().splitlines()[2:]
    assert len(rows) == 12 and all(
        any(stem in row for stem in ("zib", "zork", "glump", "frob", "murr", "tilp")) for row in rows
    )


def test_volatile_threads_are_left_out(slang, one_voter, tmp_path):
    labels = ["positive", "positive", "negative", "positive", "positive", "neutral"]
    assert in_calm_threads(list("abbaaa"), labels, 0.5).tolist() == [True, False, False, True, True, True]
    threads = slang.assign(thread=["quarrel" if row in (0, 30) else f"calm {row}" for row in slang.index])
    assert swarm.fit(threads, tmp_path / "fit", one_voter, thread_column="thread").items == len(slang) - 2


def test_themes_give_way_where_they_miss_the_users_texts(slang, one_voter, tmp_path):
    off_theme = slang.assign(text=slang["text"].str.replace(r"The (\w+)", r"The tulip\1", regex=True))
    fitted = swarm.fit(off_theme, tmp_path / "fit", one_voter)
    assert swarm.explain("The rose zibs today.", fitted.roster).verdict["polarity"] == "positive"


def test_too_few_labels_are_refused(slang, tmp_path):
    with pytest.raises(SwarmError, match="two labels or more"):
        swarm.fit(slang.head(26), tmp_path / "fit")
    assert not (tmp_path / "fit").exists()


def test_a_second_fit_is_not_flattered_by_the_first(slang, one_voter, tmp_path):
    noise = slang.assign(label=np.random.default_rng(0).permutation(slang["label"]))
    first = swarm.fit(noise, tmp_path / "first", one_voter)
    assert swarm.fit(noise, tmp_path / "second", first.roster).accuracy == first.accuracy < 0.6
