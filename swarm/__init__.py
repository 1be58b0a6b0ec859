"""A committee of agents that reads news, votes on whether it is good or bad, and explains itself."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from swarm.errors import SwarmError
from swarm.registry import slave_kinds, voting_rules

if TYPE_CHECKING:
    from swarm.api.growing import Corpus, import_lexicon
    from swarm.api.labelled import evaluate, fit
    from swarm.api.result import Run
    from swarm.api.running import explain, run
    from swarm.api.viewing import view
    from swarm.api.voting import compare_rules, sweep
    from swarm.roster.load import load_roster

__all__ = [
    "Corpus",
    "Run",
    "SwarmError",
    "compare_rules",
    "evaluate",
    "explain",
    "fit",
    "import_lexicon",
    "load_roster",
    "run",
    "slave_kinds",
    "sweep",
    "view",
    "voting_rules",
]

# Imported on first use, so that `swarm --help` is quick.
_HOMES = {
    "Corpus": "api.growing",
    "import_lexicon": "api.growing",
    "Run": "api.result",
    "run": "api.running",
    "explain": "api.running",
    "evaluate": "api.labelled",
    "fit": "api.labelled",
    "compare_rules": "api.voting",
    "sweep": "api.voting",
    "view": "api.viewing",
    "load_roster": "roster.load",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'swarm' has no attribute '{name}'")
    return getattr(import_module(f"swarm.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
