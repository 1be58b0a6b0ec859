import pytest

from swarm.lexicon.files import read_lexicon
from swarm.lexicon.spans import Spans
from swarm.lexicon.vocabulary import Vocabulary
from swarm.parsing.parser import Parser
from swarm.records import DataFile


@pytest.fixture
def matches(write):
    parser = Parser()

    def matches(text, *contents):
        files = [DataFile(write(f"{at}.yaml", content), f"{at}.yaml") for at, content in enumerate(contents)]
        parse = next(parser.parse([text]))
        lexicons = list(map(read_lexicon, files))
        hits, _ = Vocabulary(lexicons, Spans(lexicons, parser.nlp.tokenizer)).find(parse)
        return {parse.quote(hit.span): {name: entry.value for name, entry in hit.meanings.items()} for hit in hits}

    return matches


@pytest.mark.parametrize(
    ("entries", "text", "found"),
    [
        ("profit, warning, profit warning", "Two profit warnings came.", ["profit warnings"]),
        ("slump", "Orders are slumping.", ["slumping"]),
        ("strike/NOUN", "The strike began as they struck gold.", ["strike"]),
        ("=record profit", "It recorded profits, then a record profit.", ["record profit"]),
        ("write-down", "A write down, and a write-down.", ["write down", "write-down"]),
        ("win|lose ... order", "It won a $3.3 mln (2.5 mln euro) order.", ["won a $3.3 mln (2.5 mln euro) order"]),
        ("win ... order", "It won, and an order came.", []),
        ("down <number>", "It is down 5, not down much.", ["down 5"]),
        ("progress", "He joined Progress Software.", []),
        ("no, on, null", "There is no tax on null results.", ["no", "on", "null"]),
    ],
)
def test_patterns(matches, entries, text, found):
    assert list(matches(text, f"polarity: {{negative: [{entries}]}}")) == found


def test_a_later_lexicon_wins(matches):
    first, second = "directions: {up: [surge]}\npolarity: {positive: [calm]}", "polarity: {-0.8: [surge, calm]}"
    assert matches("The calm surge.", first, second) == {"calm": {"polarity": -0.8}, "surge": {"polarity": -0.8}}


def test_a_capital_in_a_name_must_be_in_the_text(matches):
    assert list(matches("The US sold us turkey.", "entities: {US: object, Turkey: object}")) == ["US"]
