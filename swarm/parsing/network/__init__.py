"""spaCy's own weights, run faster. Each part takes over only from the architecture that it knows."""

from functools import cache

from spacy.language import Language
from spacy.tokens import Doc

from swarm.parsing.network.embeddings import Embeddings
from swarm.parsing.network.encoder import compile_encoder
from swarm.parsing.network.transitions import Transitions


class Network:
    def __init__(self, nlp: Language) -> None:
        self._nlp, self._transitions = nlp, Transitions.of(nlp)
        compile_encoder(nlp)
        Embeddings(nlp)

    def annotate(self, texts: list[str]) -> list[Doc]:
        docs = list(self._nlp.pipe(texts, batch_size=len(texts), disable=["parser"] if self._transitions else []))
        if self._transitions:
            self._transitions.parse(docs)
        return docs


network_of = cache(Network)
