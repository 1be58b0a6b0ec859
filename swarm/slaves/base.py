"""What every slave is: its options, validated from the roster, and one method."""

from abc import abstractmethod
from enum import IntEnum
from typing import Annotated, Any, ClassVar

from pydantic import BaseModel, ConfigDict, PlainSerializer, WithJsonSchema

from swarm.records import DataFile
from swarm.slaves.reading import Reading

FileOption = Annotated[DataFile, PlainSerializer(lambda file: file.name), WithJsonSchema({"type": "string"})]


class Stage(IntEnum):
    """Slaves work in this order, however a roster lists them."""

    SURVEY = 0  # before the voter decides whether its theme is present
    FIGURES = 1
    ACTIONS = 2
    WORDS = 3
    NEGATION = 4
    MODIFIERS = 5
    TARGET = 6
    POLICY = 7
    MODELS = 8


class Slave(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False, use_attribute_docstrings=True)

    stage: ClassVar[Stage] = Stage.MODIFIERS
    files: ClassVar[tuple[str, ...]] = ()
    """The options that name a `DataFile`, which is looked up like a lexicon and copied into each run."""
    folders: ClassVar[tuple[str, ...]] = ()
    """The options that may name a folder beside the roster."""

    kind: str
    name: str | None = None
    """Its name in traces, where one swarm has two of a kind."""

    @property
    def label(self) -> str:
        return self.name or self.kind

    @property
    def is_a_plug_in(self) -> bool:
        return not type(self).__module__.startswith("swarm.")

    def __getstate__(self) -> dict[Any, Any]:
        """A worker gets the options, and prepares for itself: what was loaded here may hold only in this process."""
        options = {name: value for name, value in self.__dict__.items() if name in type(self).model_fields}
        return super().__getstate__() | {"__dict__": options}

    def prepare(self) -> None:
        """Load what `read` needs, once, so that a mistake shows before the first document."""

    @abstractmethod
    def read(self, reading: Reading) -> None:
        """Report evidence through `reading`."""

    def conclude(self, readings: list[Reading]) -> None:
        """After `read` has seen each of these, the work that is quicker for many at once."""
