"""Counts and densities for the whole document."""

from swarm.records import Role
from swarm.slaves.base import Slave, Stage
from swarm.slaves.reading import Reading


class Statistical(Slave):
    """Reports the numbers of words and sentences, and polar words and hedges per hundred words."""

    stage = Stage.SURVEY

    def read(self, reading: Reading) -> None:
        words = reading.parse.word_count
        reading.report(Role.COUNT, "words", words)
        reading.report(Role.COUNT, "sentences", len(reading.parse.sentences))
        positive = negative = hedges = 0
        for hit in reading.hits:
            hedges += "hedges" in hit.meanings
            if polar := hit.meanings.get("polarity"):
                positive, negative = positive + (polar.value > 0), negative + (polar.value < 0)
        for name, count in (("positive words", positive), ("negative words", negative), ("hedges", hedges)):
            if count:
                reading.report(Role.COUNT, f"{name} per 100 words", round(100 * count / max(words, 1), 1))
