"""The missing entries that would mend the most wrong verdicts, each confirmed by reading again."""

import tempfile
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np

from swarm.engine.batching import batches
from swarm.engine.job import Job
from swarm.growing.corpus import Tokens
from swarm.growing.draft import Draft, Proposal
from swarm.lexicon.files import read_lexicon
from swarm.records import LABEL_OF_SIGN, NEUTRAL, SIGNS, DataFile
from swarm.roster.model import Roster
from swarm.voting.history import NO_LABEL

LEAST_GAIN = 3
_TRIED_FOR_EACH = 3
_LEAST_SHARE = 0.75  # of the texts with the words, that have the label


class _Candidate(NamedTuple):
    words: str
    label: str
    places: np.ndarray

    @property
    def grades(self) -> list[str]:
        return [self.label] if self.label == NEUTRAL else [self.label, f"strongly {self.label}"]


def mend(
    tokens: Tokens, truth: np.ndarray, verdicts: np.ndarray, roster: Roster, limit: int, theme: str | None
) -> Draft:
    """`truth` and `verdicts` are signs, by row."""
    wrong = (truth != NO_LABEL) & (verdicts != truth)
    before, proposals = int(wrong.sum()), []
    candidates = _candidates(tokens, truth, wrong)[: _TRIED_FOR_EACH * limit]
    trial = _Trial(tokens, roster, candidates, theme)
    for candidate in candidates:
        rows = np.unique(tokens.row[candidate.places])
        rows = rows[truth[rows] != NO_LABEL]
        outcomes = {grade: trial.verdicts(candidate.words, grade, rows) != truth[rows] for grade in candidate.grades}
        grade, still = min(outcomes.items(), key=lambda outcome: outcome[1].sum())
        mended, broken = rows[wrong[rows] & ~still], rows[~wrong[rows] & still]
        if len(mended) - len(broken) >= LEAST_GAIN:
            trial.adopt(candidate.words, grade)
            wrong[rows] = still
            numbers = {"mends": len(mended), "breaks": len(broken), "texts": len(rows)}
            examples = tokens.examples(candidate.places[np.isin(tokens.row[candidate.places], mended)])
            proposals.append(Proposal(candidate.words, "polarity", grade, numbers, examples))
        if len(proposals) == limit:
            break
    about = (
        f"Entries that mend verdicts on {(truth != NO_LABEL).sum():,} labelled texts. With this file among every "
        f"voter's lexicons, the {before:,} errors become {wrong.sum():,}. Expect less on other texts, and delete what "
        "is an accident of these."
    )
    return Draft(about, sorted(proposals, key=lambda own: own.numbers["breaks"] - own.numbers["mends"]), theme)


def _candidates(tokens: Tokens, truth: np.ndarray, wrong: np.ndarray) -> list[_Candidate]:
    """Those in the most errors first."""
    found = []
    for places, keys, may_hide in _phrases(tokens):
        pairs = np.unique(np.c_[keys, tokens.row[places]], axis=0)
        pairs = pairs[truth[pairs[:, 1]] != NO_LABEL]
        (phrases, of_pair), rows = np.unique(pairs[:, 0], return_inverse=True), pairs[:, 1]
        for sign, label in LABEL_OF_SIGN.items():
            errors, fitting = (np.bincount(of_pair, (truth[rows] == sign) * own) for own in (wrong[rows], 1))
            is_worth_trying = (errors >= LEAST_GAIN) & (fitting >= _LEAST_SHARE * np.bincount(of_pair))
            for at in np.flatnonzero(is_worth_trying) if sign or may_hide else ():
                lemmas = [tokens.strings[own] for own in divmod(phrases[at], len(tokens.strings))][not may_hide :]
                found.append((-errors[at], len(lemmas), " ".join(lemmas).lower(), label, places, keys, phrases[at]))
    best = {own[2]: own for own in sorted(found, key=lambda own: own[:4])}
    return [_Candidate(words, label, places[keys == key]) for _, _, words, label, places, keys, key in best.values()]


def _phrases(tokens: Tokens) -> Iterator[tuple[np.ndarray, np.ndarray, bool]]:
    """Places and keys: of words that no entry has taken, and of pairs that may hide a known word."""
    single = np.flatnonzero(tokens.is_content & ~tokens.of.is_known)
    yield single, tokens.of.lemma[single].astype(np.int64), False
    is_part = tokens.is_content | (tokens.of.sign != 0) & tokens.is_plain_word
    first = np.flatnonzero(is_part[:-1] & is_part[1:] & (tokens.of.opens[1:] == 0))
    yield first, tokens.of.lemma[first].astype(np.int64) * len(tokens.strings) + tokens.of.lemma[first + 1], True


class _Trial:
    """The committee with all the candidates in one more lexicon, of which it knows only those that it is allowed."""

    def __init__(self, tokens: Tokens, roster: Roster, candidates: list[_Candidate], theme: str | None) -> None:
        proposals = [Proposal(own.words, "polarity", grade) for own in candidates for grade in own.grades]
        with tempfile.TemporaryDirectory() as scratch:
            file = DataFile(Path(scratch, "candidates.yaml"), "candidates.yaml")
            Draft("", proposals, theme).save(file.path)
            lexicon = read_lexicon(file)
        voters = tuple(replace(voter, lexicons=(*voter.lexicons, lexicon)) for voter in roster.voters)
        self._simulation, self._documents = Job(replace(roster, voters=voters)).simulation, tokens.documents
        self._withheld = {(entry.text, entry.grade): entry for entry in lexicon.entries}
        self._unknown = {swarm: swarm.unknown for swarm in self._simulation.swarms.values()}

    def adopt(self, words: str, grade: str) -> None:
        del self._withheld[words, grade]

    def verdicts(self, words: str, grade: str, rows: np.ndarray) -> np.ndarray:
        for swarm, unknown in self._unknown.items():
            swarm.unknown = unknown | {entry for key, entry in self._withheld.items() if key != (words, grade)}
        parts = map(self._simulation.decide, batches(self._documents[row] for row in rows))
        return np.array([SIGNS.get(own, 0) for part in parts for own in part["verdicts"]["polarity"].to_pylist()])
