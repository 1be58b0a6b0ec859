"""Words and phrases that are good or bad by themselves."""

from swarm.slaves.base import Slave, Stage
from swarm.slaves.reading import Reading


class Polarity(Slave):
    """Opens a frame for each polar word that no other frame has taken, and applies intensifiers."""

    stage = Stage.WORDS

    def read(self, reading: Reading) -> None:
        parse = reading.parse
        for hit in reading.hits_of("polarity"):
            entry = hit.meanings["polarity"]
            if entry.value and not hit.used and "negators" not in hit.meanings:
                reading.add_part(reading.open_frame("word", hit, entry), "polarity", entry, entry.value, hit.span)
        for hit in reading.hits_of("intensifiers"):
            entry = hit.meanings["intensifiers"]
            governor = parse.head[hit.head]
            frames = [frame for frame in reading.frames_near(hit.head) if frame.hit is not hit]
            governed = [frame for frame in frames if governor in frame.hit.tokens]
            beside = [frame for frame in frames if hit.tokens[-1] + 1 in frame.hit.tokens]
            for frame in governed or beside:
                reading.modify(frame, "intensifier", entry, entry.value, hit.span)
