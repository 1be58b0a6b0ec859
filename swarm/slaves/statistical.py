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
        values = [hit.meanings["polarity"].value for hit in reading.hits_of("polarity")]
        counts = {
            "positive words": sum(value > 0 for value in values),
            "negative words": sum(value < 0 for value in values),
            "hedges": len(reading.hits_of("hedges")),
        }
        for name, count in counts.items():
            if count:
                reading.report(Role.COUNT, f"{name} per 100 words", round(100 * count / max(words, 1), 1))
