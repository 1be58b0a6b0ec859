"""What each entity is: Merkel > politician > subject."""

from collections.abc import Iterable
from datetime import date
from functools import lru_cache

from swarm.errors import suggest
from swarm.lexicon.files import Lexicon
from swarm.lexicon.sections import HIERARCHIES
from swarm.yamlfile import mistake

ROOTS = ("subject", "object")


class Hierarchy:
    def __init__(self, lexicons: Iterable[Lexicon]) -> None:
        import networkx as nx  # which the commands on stored runs can spare

        self.graph = nx.DiGraph()
        self.graph.add_nodes_from(ROOTS)
        self._lineage_on = lru_cache(100_000)(self._lineage)
        links = []
        for lexicon in lexicons:
            self.graph.add_nodes_from(entry.grade for entry in lexicon.entries if entry.section in HIERARCHIES)
            links += lexicon.parents
        for child, parent, term in links:
            if parent not in self.graph:
                raise mistake(parent, f"'{parent}' is not an entity. {suggest(parent, self.graph)}")
            self.graph.add_edge(str(child), str(parent), written=parent)
            self.graph.edges[child, parent].setdefault("terms", []).append(term)
        if not nx.is_directed_acyclic_graph(self.graph):
            cycle = nx.find_cycle(self.graph)
            names = " > ".join([*(child for child, _ in cycle), cycle[0][0]])
            raise mistake(self.graph.edges[cycle[-1]]["written"], f"a cycle of entities: {names}. Remove one link.")
        dated = {str(child) for child, _, term in links if term}
        self._changing = dated.union(*(nx.ancestors(self.graph, child) for child in dated))

    def lineage(self, name: str, day: date | None = None) -> tuple[str, ...]:
        """The entity and everything that it is on that day, the nearest first."""
        return self._lineage_on(name, day if name in self._changing else None)

    def is_individual(self, name: str) -> bool:
        """A name such as Merkel or a user's bet365, and not a kind such as politician."""
        return not name.islower() or (self.lineage(name)[1:] == ROOTS[:1] and not self.graph.in_degree(name))

    def _lineage(self, name: str, day: date | None) -> tuple[str, ...]:
        lineage = [name]
        for child in lineage:
            for parent, link in self.graph.succ.get(child, {}).items():
                if parent not in lineage and any(not term or term.holds(day) for term in link["terms"]):
                    lineage.append(parent)
        return tuple(lineage)
