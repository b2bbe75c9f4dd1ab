"""The functions that create graphs, and edit and inspect their topology."""

import ctypes
from collections.abc import Collection, Sequence

from cupola.cpu.driver import abi
from cupola.cpu.driver.abi import EnumNames, Pointer
from cupola.cpu.driver.capture import active_captures
from cupola.cpu.driver.entry_points import implements
from cupola.cpu.driver.graph import STATEFUL_NODE_TYPES, Edges, Graph, Node
from cupola.cpu.driver.memory.graph_memory import GraphMemory
from cupola.cpu.driver.status import DriverError, Status, check_flags, require

NODE_TYPES = EnumNames("CUgraphNodeType", "CU_GRAPH_NODE_TYPE_")


def _read_nodes(handles: Pointer, count: int) -> list[Node]:
    return [Node.from_handle(handle) for handle in handles.read_elements(count)]


def _read_edge_data(edge_data: Pointer | None, count: int) -> list[bytes]:
    return (
        [bytes(entry).rstrip(b"\0") for entry in edge_data.read_elements(count)]
        if edge_data
        else [b""] * count
    )


def read_edges(dependencies: Pointer, edge_data: Pointer | None, count: int) -> Edges:
    """Return the edges for `count` node handles at `dependencies`, with their optional `edge_data`."""
    edges = dict(zip(_read_nodes(dependencies, count), _read_edge_data(edge_data, count), strict=True))
    require(len(edges) == count, "a dependency is listed twice")
    return edges


def pack_edge_data(edge_data: Collection[bytes]) -> bytes:
    """Return `edge_data` as an array of `CUgraphEdgeData`."""
    size = ctypes.sizeof(abi.get_struct_type("CUgraphEdgeData"))
    return b"".join(entry.ljust(size, b"\0") for entry in edge_data)


def _write_nodes(nodes: Sequence[Node], output: Pointer, count: Pointer) -> None:
    """Store at most `count` handles in `output`, and update `count`. A null `output` queries the count."""
    capacity = count.value if output else len(nodes)
    if output:
        output.write_elements([node.handle for node in nodes[:capacity]] + [0] * (capacity - len(nodes)))
    count.value = min(capacity, len(nodes))


def _write_edges(
    endpoints: Sequence[Node],
    edge_data: Sequence[bytes],
    output: Pointer,
    data_output: Pointer,
    count: Pointer,
) -> None:
    """Like `_write_nodes`, for one endpoint of each edge and its data."""
    is_lossy = output and not data_output and any(edge_data)
    require(not is_lossy, "an edge has data, but edgeData is null", Status.LOSSY_QUERY)
    _write_nodes(endpoints, output, count)
    if output and data_output:
        data_output.write_bytes(pack_edge_data(edge_data[: count.value]))


def _require_removal_allowed(graph: Graph) -> None:
    has_memory_nodes = any(
        isinstance(retained_object, GraphMemory) for retained_object in graph.retained_objects
    )
    detail = "nodes and edges cannot be removed from a graph that allocates or frees memory"
    require(not has_memory_nodes, detail, Status.NOT_SUPPORTED)


@implements
def cuGraphCreate(flags: int) -> Graph:
    check_flags(flags)
    return Graph()


@implements
def cuGraphDestroy(graph: Graph) -> None:
    require(not graph.is_embedded, "the graph belongs to a node")
    is_capturing = any(capture.graph is graph for capture in active_captures)
    require(not is_capturing, "the graph belongs to an active capture", Status.ILLEGAL_STATE)
    graph.destroy()


@implements
def cuGraphClone(graph: Graph) -> Graph:
    detail = "a graph with memory or conditional nodes cannot be cloned"
    require(not graph.contains_type(STATEFUL_NODE_TYPES), detail, Status.NOT_SUPPORTED)
    return graph.clone()


@implements
def cuGraphNodeFindInClone(original: Node, clone: Graph) -> Node:
    # The subgraphs are listed only after a miss, so that finding every top-level node takes linear time.
    for graph in [clone] if original.id in clone.nodes_by_original_id else clone.walk_graphs():
        cloned_node = graph.nodes_by_original_id.get(original.id)
        if cloned_node is not None and cloned_node in graph.nodes:
            return cloned_node
    raise DriverError(Status.INVALID_VALUE, "the graph has no clone of the node")


@implements
def cuGraphDestroyNode(node: Node) -> None:
    _require_removal_allowed(node.graph)
    for dependency in list(node.dependencies):
        node.remove_dependency(dependency)
    for dependent in list(node.dependents):
        dependent.remove_dependency(node)
    del node.graph.nodes[node]
    node.destroy()


def _read_node_pairs(graph: Graph, sources: Pointer, targets: Pointer, count: int) -> list[tuple[Node, Node]]:
    source_nodes, target_nodes = _read_nodes(sources, count), _read_nodes(targets, count)
    graph.require_members(source_nodes + target_nodes)
    pairs = list(zip(source_nodes, target_nodes, strict=True))
    require(len(set(pairs)) == count, "an edge is listed twice")
    return pairs


@implements
def cuGraphAddDependencies(
    graph: Graph, sources: Pointer, targets: Pointer, edge_data: Pointer, count: int
) -> None:
    pairs = _read_node_pairs(graph, sources, targets, count)
    is_valid = all(source is not target and source not in target.dependencies for source, target in pairs)
    require(is_valid, "an edge already exists, or connects a node to itself")
    for (source, target), entry in zip(pairs, _read_edge_data(edge_data, count), strict=True):
        target.add_dependency(source, entry)


@implements
def cuGraphRemoveDependencies(
    graph: Graph, sources: Pointer, targets: Pointer, edge_data: Pointer, count: int
) -> None:
    _require_removal_allowed(graph)
    pairs = _read_node_pairs(graph, sources, targets, count)
    stored_data = [target.dependencies.get(source) for source, target in pairs]
    require(stored_data == _read_edge_data(edge_data, count), "an edge does not exist")
    for source, target in pairs:
        target.remove_dependency(source)


@implements
def cuGraphGetNodes(graph: Graph, output: Pointer, count: Pointer) -> None:
    _write_nodes(list(graph.nodes), output, count)


@implements
def cuGraphGetRootNodes(graph: Graph, output: Pointer, count: Pointer) -> None:
    _write_nodes([node for node in graph.nodes if not node.dependencies], output, count)


@implements
def cuGraphGetEdges(
    graph: Graph, sources: Pointer, targets: Pointer, data_output: Pointer, count: Pointer
) -> None:
    pairs = [(source, target) for target in graph.nodes for source in target.dependencies]
    edge_data = [target.dependencies[source] for source, target in pairs]
    _write_edges([source for source, _ in pairs], edge_data, sources, data_output, count)
    _write_nodes([target for _, target in pairs], targets, count)


@implements
def cuGraphNodeGetDependencies(node: Node, output: Pointer, data_output: Pointer, count: Pointer) -> None:
    _write_edges(list(node.dependencies), list(node.dependencies.values()), output, data_output, count)


@implements
def cuGraphNodeGetDependentNodes(node: Node, output: Pointer, data_output: Pointer, count: Pointer) -> None:
    _write_edges(list(node.dependents), list(node.dependents.values()), output, data_output, count)


@implements
def cuGraphNodeGetType(node: Node) -> int:
    return NODE_TYPES.get_value(node.operation.node_type)


@implements
def cuGraphNodeGetContainingGraph(node: Node) -> Graph:
    return node.graph


@implements
def cuGraphNodeGetLocalId(node: Node) -> int:
    return node.local_id


@implements
def cuGraphNodeGetToolsId(node: Node) -> int:
    return node.graph.id << 32 | node.local_id


@implements
def cuGraphGetId(graph: Graph) -> int:
    return graph.id
