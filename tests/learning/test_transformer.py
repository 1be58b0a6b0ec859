"""With a tiny BERT made on the spot, so that nothing is downloaded."""

import re
import shutil
import sys

import pytest

import swarm
from swarm.errors import SwarmError
from swarm.learning.encoder import fine_tune
from swarm.records import Role
from swarm.slaves.transformer import load


@pytest.fixture
def tiny_bert(tmp_path, slang):
    transformers = pytest.importorskip("transformers", reason="the transformer extra is not installed")
    torch = pytest.importorskip("torch")

    def make(name, labels):
        words = [
            "[PAD]",
            "[UNK]",
            "[CLS]",
            "[SEP]",
            "[MASK]",
            *sorted(set(re.findall(r"\w+|\.", " ".join(slang["text"]).lower()))),
        ]
        size = {"hidden_size": 16, "num_hidden_layers": 1, "num_attention_heads": 1, "intermediate_size": 16}
        config = transformers.BertConfig(
            vocab_size=len(words),
            max_position_embeddings=16,
            id2label=dict(enumerate(labels)),
            initializer_range=0.5,
            **size,
        )
        torch.manual_seed(0)
        transformers.BertForSequenceClassification(config).save_pretrained(tmp_path / name)
        transformers.BertTokenizer(vocab={word: at for at, word in enumerate(words)}).save_pretrained(tmp_path / name)
        return tmp_path / name

    return make


def terms(write, text, options):
    roster = write("roster.yaml", f"voters: [{{name: bert, swarm: [{{kind: transformer, {options}}}]}}]")
    return [item for item in swarm.explain(text, roster).voters[0].evidence if item.role == Role.TERM]


def test_labels_are_mapped_by_name_and_evidence_is_per_sentence(tiny_bert, write):
    tiny_bert("one", ["NEGATIVE", "Positive"])
    tiny_bert("other", ["LABEL_0", "LABEL_1"])
    text = "The bank zibs. The firm frobs again."
    one = terms(write, text, "model: one")
    other = terms(write, text, "model: other, labels: {LABEL_0: positive, LABEL_1: negative}")
    assert [text[item.start : item.end] for item in one] == ["The bank zibs.", "The firm frobs again."]
    assert [item.value for item in one] == [-item.value for item in other] and one[0].value != 0
    with pytest.raises(SwarmError, match="has the labels LABEL_0, LABEL_1"):
        terms(write, text, "model: other")


def test_a_sentence_longer_than_the_model_is_read_to_its_end(tiny_bert, write):
    tiny_bert("one", ["negative", "positive"])
    zibs, frobs = (terms(write, "the bank " * 20 + verb, "model: one") for verb in ("zibs", "frobs"))
    assert zibs[-1].value != frobs[-1].value


def test_fine_tuning(tiny_bert, slang, write, tmp_path):
    encoder, roster = str(tiny_bert("encoder", ["a", "b"])), write("reader.yaml", "voters: [reader]")
    swarm.fit(slang, tmp_path / "fit", roster, learner="transformer", encoder=encoder, epochs=60)
    trace = swarm.explain("The bank frobs today.", shutil.move(tmp_path / "fit", tmp_path / "moved"))
    assert trace.voters[0].assessment.opinions["fitted-encoder"].lean < -0.5


def test_emoji_that_the_encoder_lacks_are_learned(tiny_bert, tmp_path):
    texts, labels = ["the bank 🚀", "the bank 🐻"] * 8, ["positive", "negative"] * 8
    fine_tune(str(tiny_bert("encoder", ["a", "b"])), texts, labels, 100, tmp_path / "tuned")
    tokenizer, network = load(str(tmp_path / "tuned"))
    rocket, bear = network(**tokenizer(texts[:2], return_tensors="pt")).logits.softmax(dim=1)[:, 0].tolist()
    assert rocket > bear


def test_the_command_imports_pytorch_only_for_a_transformer(tiny_bert, write, command):
    tiny_bert("one", ["negative", "positive"])
    write("bert.yaml", "voters: [{name: bert, swarm: [{kind: transformer, model: one}]}]")
    write("plain.yaml", "voters: [{name: plain, swarm: [polarity]}]")
    for roster in ("plain.yaml", "bert.yaml"):
        done = command("explain", "--text", "The bank zibs.", "--roster", roster, PYTHONPATH="", PYTHONVERBOSE="1")
        assert ("import 'torch.nn'" in done.stderr) == (roster == "bert.yaml")


def test_the_missing_extra_is_named(write, monkeypatch):
    monkeypatch.setitem(sys.modules, "torch", None)
    with pytest.raises(SwarmError, match=r"\[transformer\]"):
        terms(write, "Sales rose.", "model: anything")
