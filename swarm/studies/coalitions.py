"""Which voters vote together."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import networkx as nx
import numpy as np

from swarm.periods import Period, start_of
from swarm.store.export import new_file
from swarm.store.folder import RunFolder
from swarm.voting import Ballots

_FEW_CONTESTED = 0.02  # of the items with two ballots or more


@dataclass(frozen=True)
class Coalitions:
    graph: nx.Graph
    """An edge joins two voters who have both voted on some item."""
    blocs: list[list[str]]
    contested: int
    """The items with both a positive and a negative ballot."""
    periods: list[dict[str, Any]]
    divisive: list[dict[str, Any]]

    def to_dict(self) -> dict[str, Any]:
        pairs = [{"voters": [one, other], **numbers} for one, other, numbers in self.graph.edges(data=True)]
        return {"basis": self.graph.graph["basis"], "pairs": pairs} | {
            name: value for name, value in vars(self).items() if name != "graph"
        }

    def write_graphml(self, path: str | Path) -> None:
        with new_file(Path(path)) as draft:
            nx.write_graphml(self.graph, draft)


def coalitions(run: RunFolder, every: Period, stories: int) -> Coalitions:
    ballots = run.ballots
    graph = agreement_graph(ballots, run.voters)
    blocs = blocs_of(graph)
    nx.set_node_attributes(graph, {name: number for number, bloc in enumerate(blocs, 1) for name in bloc}, "bloc")
    starts = np.array([str(start_of(day, every)) if day else "" for day in run.days()])
    periods = []
    for start in sorted(set(starts.tolist()) - {""}):
        some = ballots[starts == start]
        contested = int(is_contested(some).sum())
        if contested:
            periods.append(
                {"period": start, "contested": contested, "blocs": blocs_of(agreement_graph(some, run.voters))}
            )
    return Coalitions(graph, blocs, int(is_contested(ballots).sum()), periods, _most_divisive(run, ballots, stories))


def is_contested(ballots: Ballots) -> np.ndarray:
    return (ballots.sign.max(axis=1) > 0) & (ballots.sign.min(axis=1) < 0)


def division(ballots: Ballots) -> np.ndarray:
    """From 0, where one side has no ballot, to 1, where half of all the voters are sure of each."""
    sides = [np.abs(ballots.score * (ballots.sign == side)).sum(axis=1) for side in (1, -1)]
    return 2 * np.minimum(*sides) / ballots.cast.shape[1]


def agreement_graph(ballots: Ballots, voters: list[str]) -> nx.Graph:
    """Voters agree on most news, which says little. So an edge's `weight` comes from the contested items, if enough."""

    def together(grid: np.ndarray) -> np.ndarray:
        return grid.T.astype(np.float32) @ grid.astype(np.float32)

    contested = ballots[is_contested(ballots)]
    shared, same = together(ballots.cast), together(ballots.choices.transpose(0, 2, 1).reshape(-1, len(voters)))
    met, alliance = together(contested.cast), together(contested.sign)
    is_divided = len(contested.cast) > _FEW_CONTESTED * (ballots.cast.sum(axis=1) > 1).sum()
    graph = nx.Graph(basis="alliance" if is_divided else "agreement")
    graph.add_nodes_from((name, {"ballots": int(shared[at, at])}) for at, name in enumerate(voters))
    for pair in zip(*np.nonzero(np.triu(shared, 1)), strict=True):
        ties = {"agreement": same[pair] / shared[pair], "alliance": alliance[pair] / max(met[pair], 1)}
        numbers = {name: round(float(tie), 4) for name, tie in ties.items()}
        weight = max(numbers[graph.graph["basis"]], 0.0)
        graph.add_edge(voters[pair[0]], voters[pair[1]], shared=int(shared[pair]), weight=weight, **numbers)
    return graph


def blocs_of(graph: nx.Graph) -> list[list[str]]:
    """By modularity, the largest first."""
    allies = nx.restricted_view(graph, [], [(a, b) for a, b, weight in graph.edges(data="weight") if not weight])
    order = {name: at for at, name in enumerate(graph)}
    found = (
        nx.community.greedy_modularity_communities(allies, "weight") if allies.size() else [{name} for name in graph]
    )
    return sorted(
        (sorted(bloc, key=order.__getitem__) for bloc in found), key=lambda bloc: (-len(bloc), order[bloc[0]])
    )


def _most_divisive(run: RunFolder, ballots: Ballots, stories: int) -> list[dict[str, Any]]:
    split, voters = division(ballots), np.array(run.voters)
    rows = [row for row in np.argsort(-split, kind="stable")[:stories].tolist() if split[row]]
    return [
        run.of_row("documents", row).select(["row", "id", "date", "text"]).to_pylist()[0]
        | {"division": round(float(split[row]), 3)}
        | {label: voters[ballots.sign[row] == sign].tolist() for label, sign in (("positive", 1), ("negative", -1))}
        for row in rows
    ]
