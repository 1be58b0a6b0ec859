"""The small agents that read a parse and report evidence, one module each."""

from swarm.slaves.base import Slave, Stage
from swarm.slaves.reading import Frame, Reading

__all__ = ["Frame", "Reading", "Slave", "Stage"]
