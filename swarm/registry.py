"""Slave kinds and voting rules by name. The built-in ones are entry points, like anyone else's."""

from collections.abc import Callable
from functools import cached_property
from importlib.metadata import EntryPoint, entry_points
from typing import Any

from swarm.errors import SwarmError, suggest


class Registry:
    def __init__(self, group: str, noun: str) -> None:
        self.group = group
        self.noun = noun
        self._classes: dict[str, Any] = {}

    @cached_property
    def _installed(self) -> dict[str, EntryPoint]:
        return {point.name: point for point in entry_points(group=self.group)}

    def names(self) -> list[str]:
        return sorted({*self._installed, *self._classes})

    def register[T: type](self, name: str) -> Callable[[T], T]:
        """Add a class for this process alone, as in a script or notebook."""

        def add(cls: T) -> T:
            self._classes[name] = cls
            return cls

        return add

    def get(self, name: str) -> Any:
        if name not in self._classes:
            if name not in self._installed:
                raise SwarmError(f"unknown {self.noun} '{name}'. {suggest(name, self.names())}")
            self._classes[name] = self._installed[name].load()
        return self._classes[name]


slave_kinds = Registry("polarity_swarm.slaves", "slave kind")
voting_rules = Registry("polarity_swarm.rules", "voting rule")
