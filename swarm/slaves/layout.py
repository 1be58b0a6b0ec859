"""Where in an article something is said."""

from pydantic import Field

from swarm.records import Role
from swarm.slaves.base import Slave
from swarm.slaves.reading import Reading


class Layout(Slave):
    """Gives more weight to the title and the lead, and none to boilerplate."""

    title: float = Field(5, gt=0)
    lead: float = Field(3, gt=0)

    def read(self, reading: Reading) -> None:
        parse = reading.parse
        for sentence, hit in reading.boilerplate.items():
            for frame in reading.frames_in[sentence]:
                reading.modify(frame, "boilerplate", hit.meanings["boilerplate"], 0.0, hit.span)
        has_title = parse.paragraph_of_sentence[:2] == [0, 1]
        places = [("title", self.title)] * has_title + [("lead", self.lead)] * (len(parse.sentences) > 2)
        reading.prominence = dict(enumerate(places))
        for sentence, (place, weight) in reading.prominence.items():
            for frame in reading.frames_in[sentence]:
                reading.report(Role.PROMINENCE, place, weight, frame=frame.id, modifies=frame.id)
