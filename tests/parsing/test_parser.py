import textwrap

import pytest
import spacy
from hypothesis import given
from hypothesis import strategies as st

from swarm.parsing import model
from swarm.parsing.network import Network, Stock, network_of
from swarm.parsing.parser import Parser
from swarm.sample import SAMPLE
from swarm.sources import Inputs


@pytest.fixture(scope="module")
def parse():
    parser = Parser(use_cache=False)
    return lambda text: next(parser.parse([text]))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("The U . S . economy grew", "The U.S. economy grew"),
        ("Sales were EUR 1 . 7 m or 20 , 000 units", "Sales were EUR 1.7 m or 20,000 units"),
        ("KELMAR PROFIT TUMBLES", "Kelmar profit tumbles"),
        ("Kelmar Profit Tumbles As IBM Gains", "Kelmar profit tumbles as IBM gains"),
        ("Sales didn’t rise!!!", "Sales did n't rise !"),
        ("$KLMR files for #bankruptcy https://example.org/a", "KLMR files for bankruptcy"),
        ("Orvane &amp; Kelmar didn&#39;t&nbsp;rise", "Orvane & Kelmar did n't rise"),
        ("The proﬁt didn´t in-\ncrease", "The profit did n't increase"),
        ("up🤣🚀", "up 🤣 🚀"),
    ],
)
def test_text_is_normalised(parse, text, words):
    assert parse(text).word == words.split()


def test_hard_wrapping_changes_no_token_or_head(parse):
    text = "Kelmar said on Monday that its quarterly loss had narrowed, although orders from Orvane fell sharply."
    plain, wrapped = parse(text), parse(textwrap.fill(text, 30))
    assert (wrapped.word, wrapped.head, wrapped.sentences) == (plain.word, plain.head, plain.sentences)


def test_paragraphs_end_sentences(parse):
    assert parse("Profit falls\n\nSales rose\n    Costs rose").paragraph_of_sentence == [0, 1, 2]


@pytest.mark.parametrize(
    ("text", "names"),
    [("This is NOT good", []), ("They cut funding to the WHO", ["WHO"]), ("Shares of NOW fell", ["NOW"])],
)
def test_a_small_word_in_capitals_is_a_name_unless_it_is_shouted(parse, text, names):
    parsed = parse(text)
    assert [word for word, is_name in zip(parsed.word, parsed.is_name, strict=True) if is_name] == names


def test_lemmas(parse):
    assert parse("Losses fell and the loss narrowed").lemma == ["loss", "fall", "and", "the", "loss", "narrow"]


def test_lemmas_are_those_of_stock_spacy():
    stock, words = spacy.load(model.locate(model.DEFAULT_MODEL)), Parser()._words
    tokens = [token for item in Inputs(SAMPLE) for token in stock(item.text.lower()) if token.is_alpha]
    assert [words.describe(token.text, token.tag_).lemma for token in tokens] == [token.lemma_ for token in tokens]


PIECES = "U~.~S~1~,~000~#up~$UP~İß~PROFIT~Falls~’~📉~%;~<A>~\n~\n\n~  ~ "


@given(st.lists(st.sampled_from(PIECES.split("~"))))
def test_offsets_point_into_the_original_in_order(parse, pieces):
    text = "".join(pieces)
    parsed = parse(text)
    assert parsed.start == sorted(parsed.start)
    for word, start, end in zip(parsed.word, parsed.start, parsed.end, strict=True):
        assert 0 <= start < end <= len(text)
        if word.isascii() and word.isalpha():
            assert text[start].lower() == word[0].lower()


def test_a_text_without_breaks_is_read_to_its_end(parse):
    parsed = parse("profit rose and " * 3000 + "fell")
    assert parsed.quote(range(len(parsed) - 1, len(parsed))) == "fell"
    assert len(parsed) == 9001


def test_the_cache_gives_the_same_parse_without_spacy_and_holds_no_text(private_cache, monkeypatch):
    text = "Zebrowitz reported a narrower loss."
    parser = Parser()
    first = next(parser.parse([text]))
    monkeypatch.setattr(Network, "annotate", None)
    assert next(parser.parse([text])) == first
    assert all(b"Zebrowitz" not in path.read_bytes() for path in private_cache.glob("*.sqlite"))


def test_the_faster_network_parses_almost_as_stock_spacy_does():
    texts = [document.text for document in Inputs(SAMPLE)] + ["Up", "Sales rose. Costs, it said, did not."]
    stock = spacy.load(model.locate(model.DEFAULT_MODEL), enable=["tok2vec", "tagger", "parser"])
    ours = network_of(Parser().nlp)
    (expected, lengths), (found, own_lengths) = Stock(stock).annotate(texts), ours.annotate(texts)
    assert isinstance(ours, Network) and own_lengths == lengths
    assert (found != expected).any(axis=1).mean() <= 0.02


def test_no_bit_of_a_texts_vectors_depends_on_the_other_texts():
    nlp = Parser().nlp
    docs, network = [nlp.make_doc(document.text) for document in Inputs(SAMPLE)], network_of(nlp)

    def shares(docs):
        network._embed._vectors.clear()
        return network._encode(network._embed(docs), list(map(len, docs)))[1][1:].tobytes()

    assert shares(docs) == b"".join(shares([doc]) for doc in docs)


def test_a_model_of_another_design_is_left_to_spacy(tmp_path):
    other = spacy.load(model.locate(model.DEFAULT_MODEL), exclude=["ner", "senter"])
    other.add_pipe("sentencizer", last=True)
    other.to_disk(tmp_path)
    parser = Parser(str(tmp_path), use_cache=False)
    assert next(parser.parse(["Sales rose."])).dep == ["nsubj", "ROOT", "punct"]
    assert type(network_of(parser.nlp)) is Stock


def test_onnx_runtime_keeps_no_record_to_send(command, tmp_path):
    (home := tmp_path / "home").mkdir()
    command("explain", "--text", "Sales rose.", HOME=str(home), XDG_CACHE_HOME=str(home), ORT_DISABLE_TELEMETRY="0")
    assert not list(home.rglob("*onnx*"))


def test_a_cache_that_cannot_be_used_costs_only_time(tmp_path, monkeypatch, private_cache):
    (tmp_path / "models").symlink_to(private_cache / "models")
    monkeypatch.setenv("SWARM_CACHE", str(tmp_path))
    parser = Parser()
    first = next(parser.parse(["Sales rose."]))
    (cache := next(tmp_path.glob("*.sqlite"))).unlink()
    cache.mkdir()
    with pytest.warns(UserWarning, match="parse cache"):
        assert next(parser.parse(["Sales rose."])) == first
