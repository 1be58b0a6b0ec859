"""spaCy's own weights, run faster. A model of another design is left to spaCy."""

from functools import cache
from typing import Any

import numpy as np
from spacy.attrs import DEP, HEAD, IDS, IDX, LENGTH, SENT_START, TAG
from spacy.language import Language

from swarm.parsing.network.embeddings import Embeddings
from swarm.parsing.network.encoder import Encoder
from swarm.parsing.network.transitions import Transitions

COLUMNS = [IDX, LENGTH, HEAD, SENT_START, TAG, DEP]
_LISTENER = "Tok2VecListener.v1"
_DESIGNS = [
    "MultiHashEmbed.v2",
    "MaxoutWindowEncoder.v2",
    "Tagger.v2",
    _LISTENER,
    "TransitionBasedParser.v2",
    _LISTENER,
]


class Stock:
    def __init__(self, nlp: Language) -> None:
        self._nlp = nlp

    def annotate(self, texts: list[str]) -> tuple[np.ndarray, list[int]]:
        """A row of `COLUMNS` for each token, and the number of tokens in each text."""
        docs = list(self._nlp.pipe(texts, batch_size=len(texts)))
        return np.concatenate([doc.to_array(COLUMNS) for doc in docs]), list(map(len, docs))


class Network(Stock):
    def __init__(self, nlp: Language) -> None:
        super().__init__(nlp)
        pipes: list[Any] = [pipe for _, pipe in nlp.pipeline]
        tok2vec, tagger, parser = pipes
        self._embed, self._encode = Embeddings(tok2vec.model), Encoder(tok2vec.model, tagger.model, parser.model)
        self._tags = np.array([nlp.vocab.strings[tag] for tag in tagger.labels], np.uint64)
        self._transitions = Transitions(parser, nlp("A"))
        _drop_unused_flags(nlp)

    def annotate(self, texts: list[str]) -> tuple[np.ndarray, list[int]]:
        docs = list(map(self._nlp.tokenizer, texts))
        lengths = list(map(len, docs))
        tags, shares = self._encode(self._embed(docs), lengths)
        self._transitions.parse(docs, shares)
        tokens = np.concatenate([doc.to_array(COLUMNS) for doc in docs])
        tokens[:, COLUMNS.index(TAG)] = self._tags[tags]
        return tokens, lengths


@cache
def network_of(nlp: Language) -> Stock:
    return Network(nlp) if nlp.pipe_names == ["tok2vec", "tagger", "parser"] and _is_usual(nlp) else Stock(nlp)


def _drop_unused_flags(nlp: Language) -> None:
    """spaCy asks of each new word whether it is like a link, an address and so on."""
    ruler: Any = nlp.get_pipe("attribute_ruler")
    uses = f"{nlp.config['components']['tok2vec']} {ruler.patterns}".upper()
    for name, flag in IDS.items():
        if name.startswith(("IS_", "LIKE_")) and name != "IS_SPACE" and name not in uses:
            nlp.vocab.lex_attr_getters.pop(flag, None)  # type: ignore[attr-defined]


def _is_usual(nlp: Language) -> bool:
    """As spaCy's small, medium and large models are."""
    tok2vec, tagger, parser = (nlp.config["components"][name].get("model", {}) for name in nlp.pipe_names)
    parts = [tok2vec.get("embed"), tok2vec.get("encode"), tagger, tagger.get("tok2vec"), parser, parser.get("tok2vec")]
    designs = [(part or {}).get("@architectures", "").removeprefix("spacy.") for part in parts]
    pipe: Any = nlp.get_pipe("parser")
    return (
        designs == _DESIGNS
        and (tok2vec["encode"]["window_size"], parser["maxout_pieces"], pipe.cfg["beam_width"]) == (1, 2, 1)
        and parser["use_upper"]
        and not pipe.model.attrs["unseen_classes"]
    )
