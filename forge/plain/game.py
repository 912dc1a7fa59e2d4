"""A track that is played whole, under rule options and their variants."""

from abc import abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import networkx as nx

from forge.diagnostics import Diagnostic
from forge.game import Choice, Game, chosen
from forge.track.fingerprint import fingerprint
from forge.track.schema import Graph, link_problems, position_problems


@dataclass(frozen=True, eq=False)
class PlainSetup:
    """It fulfils `game.Setup`. The file's `graph` has the game's `rules`, and `variants` of them."""

    name: str
    file: Any
    graph: "nx.DiGraph[str]"
    """Each node's and edge's attributes are the game's schema's, as `entry`."""
    rules: Any
    players: int = 0

    @property
    def sections(self) -> Sequence[str]:
        return [self.name]

    @property
    def variants(self) -> Mapping[str, Any]:
        return dict(self.file.graph.variants)

    @cached_property
    def fingerprint(self) -> str:
        looks = {"graph": {*Graph.model_fields, "rules", "variants"}, "nodes": {"__all__": {"pos"}}}
        return fingerprint([self.file.model_dump(mode="json", exclude=looks), self.rules.unusual()])


class PlainGame(Game[Any, PlainSetup, PlainSetup]):
    @abstractmethod
    def problems(self, setup: PlainSetup) -> Iterable[Diagnostic]:
        """Of a track whose nodes have a place, and whose edges end at nodes."""

    def read(self, file: Any, name: str) -> tuple[PlainSetup | None, list[Diagnostic]]:
        problems = [*link_problems(file.nodes, file.edges), *position_problems(file.nodes)]
        if problems or any(node.pos is None for node in file.nodes):
            return None, problems
        graph: nx.DiGraph[str] = nx.DiGraph()
        graph.add_nodes_from((node.id, {"entry": node}) for node in file.nodes)
        graph.add_edges_from((edge.source, edge.target, {"entry": edge}) for edge in file.edges)
        setup = PlainSetup(file.graph.name or name, file, graph, file.graph.rules)
        return setup, list(self.problems(setup))

    def choose(self, track: PlainSetup, choice: Choice) -> PlainSetup:
        rules = track.rules
        if choice.variant is not None:
            rules = rules.changed(chosen("variant", choice.variant, track.variants).given())
        return replace(track, rules=rules.changed(choice.rules), players=choice.players)
