"""Derives the edges of a graph from the memory accesses of its nodes."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence

    Accesses = Sequence[tuple[int, bool]]

MAX_BRANCH_COUNT = 8
_NO_NODE = -1


def compute_dependencies(node_accesses: Iterable[Accesses | None]) -> list[list[int]]:
    """Return the indices of the direct dependencies of each node, with no transitive edges.

    A node has a `(region, is_write)` pair for each access, or `None` if it is ordered against all nodes.
    Nodes are assigned to at most `MAX_BRANCH_COUNT` chains, so that a vector clock with the latest node
    of each chain represents a node's ancestors exactly, and the time is linear in the number of accesses.
    """
    tails = [_NO_NODE] * MAX_BRANCH_COUNT
    chains: list[int] = []
    clocks: list[list[int]] = []
    last_writers: dict[int, int] = {}
    readers: dict[int, dict[int, int]] = {}  # The latest reader in each chain, since the last write.
    barrier = _NO_NODE
    all_dependencies = []

    def reduce_edges(predecessors: set[int]) -> tuple[list[int], list[int]]:
        dependencies: list[int] = []
        clock = [_NO_NODE] * MAX_BRANCH_COUNT
        for predecessor in sorted(predecessors - {_NO_NODE}, reverse=True):
            if predecessor > clock[chains[predecessor]]:
                clock = list(map(max, clock, clocks[predecessor])) if dependencies else clocks[predecessor][:]
                dependencies.append(predecessor)
        return dependencies, clock

    for node, accesses in enumerate(node_accesses):
        predecessors = set(tails) if accesses is None else {barrier}
        for region, is_write in accesses or ():
            predecessors.add(last_writers.get(region, _NO_NODE))
            if is_write and region in readers:
                predecessors.update(readers.pop(region).values())
        dependencies, clock = reduce_edges(predecessors)
        # Continue a chain whose last node is an ancestor, or else the least recently extended one.
        for chain in range(MAX_BRANCH_COUNT):
            if tails[chain] == clock[chain]:
                break
        else:
            chain = tails.index(min(tails))
            dependencies, clock = reduce_edges({tails[chain], *dependencies})
        tails[chain] = clock[chain] = node
        chains.append(chain)
        clocks.append(clock)
        all_dependencies.append(dependencies)
        if accesses is None:
            barrier = node
        for region, is_write in accesses or ():
            if is_write:
                last_writers[region] = node
            else:
                readers.setdefault(region, {})[chain] = node
    return all_dependencies
