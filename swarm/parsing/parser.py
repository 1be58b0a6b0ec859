"""Texts in, parses out: each distinct paragraph goes through spaCy once."""

from collections.abc import Iterator
from functools import cache
from itertools import accumulate, pairwise
from operator import add
from pathlib import Path
from typing import Any

import numpy as np
import spacy
from spacy.language import Language
from thinc.api import use_ops
from threadpoolctl import ThreadpoolController

from swarm.errors import SwarmError
from swarm.parsing import model
from swarm.parsing.cache import ParseCache
from swarm.parsing.language import foreign_language
from swarm.parsing.normalise import Paragraph, paragraphs
from swarm.parsing.parse import CASHTAG, NAME, Parse
from swarm.parsing.words import CACHED_WORDS, Words

BATCH_CHARACTERS = 20_000  # about four thousand tokens, which keeps the network's arrays in the processor's cache
_ENDS = ".!?…\"')"
_OPENERS = frozenset(":\"'(|-–—.!?") | {"--", "''"}
_words_of, _thread_pools = cache(Words), cache(ThreadpoolController)


class Parser:
    def __init__(self, model_name: str = model.DEFAULT_MODEL, use_cache: bool = True) -> None:
        location = model.locate(model_name)
        self.nlp: Language = _load(location)
        identity = f"{model.version_of(location)} {location} spacy {spacy.__version__} in 8 bits"
        self._cache = ParseCache(model.cache_folder(), identity) if use_cache else None
        self._words = _words_of(self.nlp)
        self.is_common = self._words.is_common
        strings = self.nlp.vocab.strings
        parser_labels = {part for label in self.nlp.pipe_labels["parser"] for part in label.split("||")}
        self._labels = sorted({*self.nlp.pipe_labels["tagger"], *parser_labels, "dep", "_SP", ""}, key=strings.add)
        self._label_ids = [strings.add(label) for label in self._labels]

    def parse(self, texts: list[str]) -> Iterator[Parse]:
        documents = [paragraphs(text, self._words.is_common) for text in texts]
        distinct = list(dict.fromkeys(paragraph.text for document in documents for paragraph in document))
        tokens = self._cache.get(distinct) if self._cache else {}
        fresh = self._run_spacy([text for text in distinct if text not in tokens])
        if self._cache and fresh:
            self._cache.put(fresh)
        tokens |= fresh
        for text, document in zip(texts, documents, strict=True):
            parse = Parse(text)
            for number, paragraph in enumerate(document):
                self._append(parse, number, paragraph, tokens[paragraph.text])
            yield parse

    def foreign_language(self, text: str) -> str | None:
        return foreign_language(text, self._words.is_common) if self.nlp.lang == "en" else None

    def _run_spacy(self, texts: list[str]) -> dict[str, np.ndarray]:
        if not texts:
            return {}
        from swarm.parsing.network import network_of  # which a run on cached parses can spare

        network = network_of(self.nlp)
        parsed = {}
        label_ids = np.array(self._label_ids, np.uint64)
        with _thread_pools().limit(limits=1):
            for batch in _batches(sorted(texts, key=len)):  # the parser takes as many steps as the longest needs
                tokens, lengths = network.annotate(batch)
                tokens[:, 4:] = np.searchsorted(label_ids, tokens[:, 4:])
                tokens = tokens.astype(np.int16)
                for text, (first, stop) in zip(batch, pairwise(accumulate(lengths, initial=0)), strict=True):
                    parsed[text] = tokens[first:stop]
        return parsed

    def _append(self, parse: Parse, number: int, paragraph: Paragraph, tokens: np.ndarray) -> None:
        offsets, lengths, heads, sentence_starts, tags, deps = tokens.T.tolist()
        text, origin = paragraph
        base = len(parse)
        stops = list(map(add, offsets, lengths, strict=True))
        words = [text[offset:stop] for offset, stop in zip(offsets, stops, strict=True)]
        labels = self._labels
        described = map(self._words.describe, words, [labels[tag] for tag in tags], strict=True)
        columns: tuple[list[Any], ...] = (parse.lower, parse.lemma, parse.forms, parse.pos, parse.tag)
        for column, values in zip(columns, zip(*described, strict=True), strict=True):
            column += values
        parse.word += words
        parse.dep += [labels[dep] for dep in deps]
        parse.head += map(add, heads, range(base, base + len(words)), strict=True)
        parse.start += [origin[offset] for offset in offsets]
        parse.end += [origin[stop - 1] + 1 for stop in stops]

        # The parser also starts sentences in the middle of headlines and tables.
        starts = [at for at, flag in enumerate(sentence_starts) if not at or (flag == 1 and words[at - 1][-1] in _ENDS)]
        for first, stop in zip(starts, [*starts[1:], len(words)], strict=True):
            parse.sentence += [len(parse.sentences)] * (stop - first)
            parse.sentences.append(range(base + first, base + stop))
            parse.paragraph_of_sentence.append(number)

        parse.is_name += [False] * len(words)
        has_cashtags = "$" in parse.text[max(origin[0] - 1, 0) : parse.end[-1]]
        for token, word in enumerate(words, base):
            if has_cashtags and word[0].isalpha() and parse.text[parse.start[token] - 1 : parse.start[token]] == "$":
                parse.is_name[token] = True
                parse.forms[token] += (CASHTAG, NAME)
            elif word[0].isupper() and self._is_name(
                parse, token, opens=token == base or parse.word[token - 1] in _OPENERS
            ):
                parse.is_name[token] = True
                parse.forms[token] += (NAME,)

    def _is_name(self, parse: Parse, token: int, opens: bool) -> bool:
        """Of a word with a capital. Where that opens a sentence, only the dictionary can tell."""
        word = parse.word[token]
        if word == "I" or parse.is_number(token):
            return False
        is_an_adverb = parse.tag[token] == "RB" and parse.dep[token] in ("neg", "advmod")
        if is_an_adverb and word.isupper() and word.lower() in self.nlp.Defaults.stop_words:
            return False  # "NOT" is only shouted
        is_strange = not opens or not self._words.is_common(word.lower()) or (word.isupper() and len(word) > 1)
        return is_strange or self._leads_a_name(parse, token)

    def _leads_a_name(self, parse: Parse, token: int) -> bool:
        """As in "Triumph Bancorp" and "Rocket Foods reports", but not in "Strong Buy"."""
        if parse.tag[token : token + 2] != ["NNP", "NNP"] or not parse.word[token + 1].istitle():
            return False
        acts = parse.pos[token + 2 : token + 3] == ["VERB"] and parse.word[token + 2].islower()
        return parse.head[token] == token + 1 and (acts or not self._words.is_common(parse.lower[token + 1]))


@cache
def _load(location: Path) -> Language:
    try:
        # NumPy's BLAS is several times faster here than thinc's default. Lemmas come from a cache of word forms.
        with use_ops("numpy", use_blis=False):
            nlp = spacy.load(location, exclude=["ner", "senter"], disable=["attribute_ruler", "lemmatizer"])
    except (OSError, ValueError) as error:
        raise SwarmError(f"the spaCy model in {location} does not load; delete or reinstall it. {error}") from None
    if missing := {"tagger", "parser", "attribute_ruler", "lemmatizer"} - set(nlp.component_names):
        raise SwarmError(f"the spaCy model in {location} lacks {', '.join(sorted(missing))}. Use the default.")
    nlp.tokenizer.max_cache_size = CACHED_WORDS  # type: ignore[union-attr]
    return nlp


def _batches(texts: list[str]) -> Iterator[list[str]]:
    batch: list[str] = []
    size = 0
    for text in texts:
        batch.append(text)
        size += len(text)
        if size >= BATCH_CHARACTERS:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch
