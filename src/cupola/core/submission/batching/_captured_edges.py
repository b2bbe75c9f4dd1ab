"""Replaces the stream order of a captured graph by the edges that its nodes' accesses require."""

from __future__ import annotations

import bisect

from cupola.bindings.checked import driver
from cupola.bindings.errors import CUDAError
from cupola.core.submission._access_set import ALLOCATION, WRITE
from cupola.core.submission.batching._dependencies import compute_dependencies

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from cupola.core.submission._access_set import AccessSet

    Ranges = list[tuple[int, int, bool]]


def relax_edges(graph: int, traced_nodes: dict[int, AccessSet]) -> None:
    """Let the independent `traced_nodes` of `graph` overlap. Every other node stays ordered against all.

    A graph that the program has forked itself keeps its edges.
    """
    if len(traced_nodes) < 2 or not (nodes := _get_chain(graph)):
        return
    node_ranges = [_get_ranges(traced_nodes[node]) if node in traced_nodes else None for node in nodes]
    region_starts = _merge_ranges(node_ranges)
    node_accesses = [
        None
        if ranges is None
        else [(bisect.bisect(region_starts, start), is_write) for start, _, is_write in ranges]
        for ranges in node_ranges
    ]
    removed_edges, added_edges = [], []
    for index, dependencies in enumerate(compute_dependencies(node_accesses)):
        if index and index - 1 not in dependencies:
            removed_edges.append((nodes[index - 1], nodes[index]))
        added_edges += [(nodes[source], nodes[index]) for source in dependencies if source != index - 1]
    if not removed_edges:
        return
    try:
        driver.cuGraphRemoveDependencies(graph, *_split_edges(removed_edges), None, len(removed_edges))
    except CUDAError as error:
        if error.status != driver.CUresult.CUDA_ERROR_NOT_SUPPORTED:
            raise
        return  # The edges of a graph with allocation or free nodes cannot be removed.
    if added_edges:
        driver.cuGraphAddDependencies(graph, *_split_edges(added_edges), None, len(added_edges))


def _split_edges(edges: list[tuple[int, int]]) -> tuple[list[int], list[int]]:
    return [source for source, _ in edges], [destination for _, destination in edges]


def _get_chain(graph: int) -> list[int]:
    """Return the nodes of `graph` in order if they form one chain, otherwise an empty list."""
    roots, root_count = driver.cuGraphGetRootNodes(graph, 2)
    edge_count = driver.cuGraphGetEdges(graph)[-1]
    if root_count != 1 or not edge_count:
        return []
    sources, destinations, _, _ = driver.cuGraphGetEdges(graph, edge_count)
    successors = dict(zip(map(int, sources), map(int, destinations), strict=True))
    if len(successors) != edge_count:
        return []
    nodes = [int(roots[0])]
    for _ in range(edge_count):
        nodes.append(successors[nodes[-1]])
    return nodes


def _get_ranges(access_set: AccessSet) -> Ranges | None:
    """Return the start, end and write flag of each access, or `None` if one of them is unknown.

    A range is the whole allocation, because a kernel may index beyond a view, as into a halo.
    """
    ranges = []
    for owner, _, _, flags in access_set.list_entries():
        if flags & ALLOCATION:
            storage = (owner.address, owner.size) if owner.is_pooled else None
        else:
            storage = _get_external_storage(owner)
        if storage is None:
            return None
        ranges.append((storage[0], storage[0] + storage[1], bool(flags & WRITE)))
    return ranges


def _get_external_storage(array: Any) -> tuple[int, int] | None:
    """Return the address and size of the allocation behind a PyTorch or CuPy array."""
    library = type(array).__module__.partition(".")[0]
    if library == "torch" and hasattr(array, "untyped_storage"):
        storage = array.untyped_storage()
        return storage.data_ptr(), storage.nbytes()
    if library == "cupy" and array.data.mem.size:
        return array.data.mem.ptr, array.data.mem.size
    return None


def _merge_ranges(node_ranges: list[Ranges | None]) -> list[int]:
    """Return the sorted start addresses of the regions, which are the unions of overlapping ranges."""
    region_starts: list[int] = []
    region_end = 0
    for start, end in sorted({entry[:2] for ranges in node_ranges for entry in ranges or ()}):
        if start >= region_end:
            region_starts.append(start)
        region_end = max(region_end, end)
    return region_starts
