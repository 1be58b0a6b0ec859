"""Reading users' files, strings and DataFrames as a stream of documents."""

from swarm.sources.columns import Columns
from swarm.sources.inputs import Inputs, Source

__all__ = ["Columns", "Inputs", "Source"]
