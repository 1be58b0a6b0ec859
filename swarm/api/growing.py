"""Growing lexicons."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from swarm.api.running import Progress, RosterLike, as_roster, run
from swarm.errors import SwarmError, suggest
from swarm.growing.draft import Draft
from swarm.lexicon.files import read_lexicon
from swarm.records import SIGNS, DataFile
from swarm.roster.model import Roster
from swarm.sources import Columns, Inputs, Source
from swarm.sources.selection import Selection
from swarm.studies.labels import Labels, Part
from swarm.voting.history import NO_LABEL

if TYPE_CHECKING:
    from swarm.growing.corpus import Tokens


class Corpus:
    """Texts to grow a lexicon from. They are read once, when first needed. The roster says which words are known."""

    def __init__(
        self,
        source: Source,
        roster: RosterLike = "default",
        *,
        theme: str | None = None,
        sample: int | None = None,
        text_column: str | None = None,
        sheet: str | None = None,
        encoding: str | None = None,
        workers: int | None = None,
        progress: Progress | None = None,
    ) -> None:
        # Dates play no part, so none is refused as ambiguous.
        self._inputs = Inputs(source, Columns(text_column, None, "ymd", sheet=sheet), encoding)
        self._roster, self._theme, self._selection = as_roster(roster), theme, Selection(sample=sample)
        self._workers, self._progress = workers, progress or (lambda *_: None)

    @cached_property
    def _tokens(self) -> Tokens:
        from swarm.engine.crew import Crew
        from swarm.engine.job import Job
        from swarm.growing.corpus import Tokens

        reader = Roster((self._roster.generalist("reader"),), self._roster.rule, self._roster.model)
        with Crew(self._workers) as crew:
            documents = self._selection.of(self._inputs)
            return Tokens(documents, Job(reader), crew, lambda done: self._progress(done, self._inputs.progress))

    def keywords(self, against: Source = None, limit: int = 50, min_count: int | None = None) -> Draft:
        """`against` is a corpus of general English, or any source of one."""
        from swarm.growing.keywords import keywords

        if against is not None and not isinstance(against, Corpus):
            against = Corpus(against, self._roster, workers=self._workers)
        _require_counts(limit=limit, min_count=min_count)
        return self._themed(keywords(self._tokens, against and against._tokens, limit, min_count))

    def collocates(self, word: str, window: int = 5, limit: int = 20, min_count: int | None = None) -> Draft:
        from swarm.growing.collocates import collocates

        _require_counts(window=window, limit=limit, min_count=min_count)
        return self._themed(collocates(self._tokens, word, window, limit, min_count))

    def grammar(
        self,
        words: str | Iterable[str] = (),
        limit: int = 100,
        min_count: int | None = None,
        feedback: str | Path | None = None,
    ) -> Draft:
        """It grows from `words`, or else from the keywords. `feedback` is a grammar that has been reviewed."""
        from swarm.growing.grammar import grammar

        _require_counts(limit=limit, min_count=min_count)
        if feedback is not None and not Path(feedback).is_file():
            raise SwarmError(f"there is no file {feedback}.")
        earlier = None if feedback is None else read_lexicon(DataFile(Path(feedback), str(feedback)))
        return self._themed(grammar(self._tokens, _listed(words), limit, min_count, earlier))

    def induce(
        self,
        positive: str | Iterable[str] = (),
        negative: str | Iterable[str] = (),
        method: str = "walk",
        limit: int = 50,
        min_count: int | None = None,
    ) -> Draft:
        """The words most like the seeds, `limit` for each side."""
        from swarm.growing.graph import METHODS
        from swarm.growing.induction import Seeds, induce

        _require_counts(limit=limit, min_count=min_count)
        if method not in METHODS:
            raise SwarmError(f"unknown method '{method}'. {suggest(method, METHODS)}")
        seeds = Seeds.of(_listed(positive), _listed(negative))
        return self._themed(induce(self._tokens, seeds, method, limit, min_count))

    def mend(
        self, label_column: str = "label", labels: str | None = None, part: Part = "all", limit: int = 50
    ) -> Draft:
        """The missing entries that would mend the most of the roster's errors."""
        from swarm.growing.mending import mend

        _require_counts(limit=limit)
        reader, documents = Labels(label_column, labels, part), self._tokens.documents
        signs = {id(document): SIGNS[label] for document, label in reader.of(documents)}
        truth = np.array([signs.get(id(document), NO_LABEL) for document in documents])
        verdicts = run(documents, self._roster, workers=self._workers).verdicts["polarity"].map(SIGNS).fillna(0)
        theme = self._theme or self._roster.voters[0].seat.theme
        return mend(self._tokens, truth, verdicts.to_numpy(int), self._roster, limit, theme)

    def _themed(self, draft: Draft) -> Draft:
        return replace(draft, theme=self._theme)


def import_lexicon(
    path: str | Path, *, theme: str | None = None, middle: float | None = None, encoding: str | None = None
) -> Draft:
    """Your copy of a published word list, or a table of words and scores. `middle` is the table's neutral score."""
    from swarm.growing.wordlists import import_list

    return replace(import_list(Path(path), middle, encoding), theme=theme)


def _listed(words: str | Iterable[str]) -> list[str]:
    given = [words] if isinstance(words, str) else words
    return [word.strip().lower() for own in given for word in own.split(",") if word.strip()]


def _require_counts(**counts: Any) -> None:
    for name, count in counts.items():
        if count is not None and not (isinstance(count, int) and 1 <= count <= (20 if name == "window" else count)):
            raise SwarmError(f"'{name}' is a whole number from 1{' to 20' * (name == 'window')}.")
