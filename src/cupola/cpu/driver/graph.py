"""The graph data structure: nodes, edges and retained objects."""

from __future__ import annotations

import heapq
import itertools
from collections import Counter
from collections.abc import Collection, Iterator, Sequence

from cupola.cpu.driver.handles import HandleObject, RefCounted
from cupola.cpu.driver.operations import Operation
from cupola.cpu.driver.status import Status, require

STATEFUL_NODE_TYPES = ("MEM_ALLOC", "MEM_FREE", "CONDITIONAL")
"""A graph with one of these nodes cannot be cloned, and has at most one executable graph."""

Edges = dict["Node", bytes]
"""Maps each adjacent node to the edge's `CUgraphEdgeData` without trailing zero bytes."""


class SubgraphOperation(Operation):
    """An operation that owns graphs."""

    def __init__(self, subgraphs: Sequence[Graph]) -> None:
        self.subgraphs = subgraphs
        for subgraph in subgraphs:
            subgraph.is_embedded = True


def get_subgraphs(operation: Operation) -> Sequence[Graph]:
    """Return the graphs that `operation` owns."""
    return operation.subgraphs if isinstance(operation, SubgraphOperation) else ()


class Node(HandleObject):
    """An operation with its edges in a graph."""

    invalid_handle_status = Status.INVALID_VALUE

    def __init__(self, graph: Graph, operation: Operation) -> None:
        super().__init__()
        self.graph = graph
        self.operation = operation
        self.dependencies: Edges = {}
        self.dependents: Edges = {}
        self.local_id = next(graph.local_ids)
        self.is_enabled = True

    @property
    def subgraphs(self) -> Sequence[Graph]:
        """The graphs that the node owns."""
        return get_subgraphs(self.operation)

    def add_dependency(self, dependency: Node, edge_data: bytes) -> None:
        """Add an edge from `dependency` to this node."""
        self.dependencies[dependency] = dependency.dependents[self] = edge_data

    def remove_dependency(self, dependency: Node) -> None:
        """Remove the edge from `dependency` to this node."""
        del self.dependencies[dependency], dependency.dependents[self]

    def replace_operation(self, operation: Operation) -> None:
        """Store `operation`, which must have the same node type, and destroy the previous subgraphs."""
        self.require_type(operation.node_type)
        for subgraph in self.subgraphs:
            subgraph.destroy()
        self.operation = operation

    def require_type(self, node_type: str) -> None:
        """Fail unless the node has type `node_type`."""
        actual_type = self.operation.node_type
        require(actual_type == node_type, f"the node has type {actual_type}, expected {node_type}")

    def destroy(self) -> None:
        super().destroy()
        for subgraph in self.subgraphs:
            subgraph.destroy()
        self.dependencies, self.dependents = {}, {}


class Graph(HandleObject):
    """Nodes in creation order, and the reference counts that the graph owns."""

    invalid_handle_status = Status.INVALID_VALUE

    def __init__(self) -> None:
        super().__init__()
        self.nodes: dict[Node, None] = {}
        self.nodes_by_original_id: dict[int, Node] = {}
        """For a clone, the node that was cloned from the node with each `id`."""
        self.retained_objects: Counter[RefCounted] = Counter()
        self.local_ids = itertools.count()
        self.is_embedded = False
        self.executable_count = 0

    def require_members(self, nodes: Collection[Node]) -> None:
        """Fail unless all `nodes` belong to this graph."""
        require(all(node.graph is self for node in nodes), "a node belongs to another graph")

    def add_node(self, operation: Operation, dependencies: Edges) -> Node:
        """Create a node for `operation` that depends on `dependencies`."""
        self.require_members(dependencies)
        node = Node(self, operation)
        self.nodes[node] = None
        for dependency, edge_data in dependencies.items():
            node.add_dependency(dependency, edge_data)
        for retained_object in operation.retained_objects:
            self.retain_object(retained_object)
        return node

    def retain_object(self, retained_object: RefCounted, count: int = 1) -> None:
        """Own `count` new references to `retained_object` until the graph is destroyed."""
        self.retained_objects[retained_object] += count
        retained_object.retain(count)

    def walk_nodes(self) -> Iterator[Node]:
        """Yield each node, followed by the nodes of its subgraphs."""
        for node in self.nodes:
            yield node
            for subgraph in node.subgraphs:
                yield from subgraph.walk_nodes()

    def walk_graphs(self) -> list[Graph]:
        """Return this graph and its subgraphs at every depth."""
        return [self, *(subgraph for node in self.walk_nodes() for subgraph in node.subgraphs)]

    def contains_type(self, node_types: Collection[str]) -> bool:
        """Return whether a node at any depth has one of `node_types`."""
        return any(node.operation.node_type in node_types for node in self.walk_nodes())

    def sort_topologically(self) -> list[Node]:
        """Return the nodes in dependency order.

        The newest ready node comes first, so that a missing edge usually changes the result.
        """
        in_degrees = {node: len(node.dependencies) for node in self.nodes}
        ready_nodes = [(-node.id, node) for node in self.nodes if not node.dependencies]
        heapq.heapify(ready_nodes)
        sorted_nodes = []
        while ready_nodes:
            _, node = heapq.heappop(ready_nodes)
            sorted_nodes.append(node)
            for dependent in node.dependents:
                in_degrees[dependent] -= 1
                if not in_degrees[dependent]:
                    heapq.heappush(ready_nodes, (-dependent.id, dependent))
        require(len(sorted_nodes) == len(self.nodes), "the graph has a cycle")
        return sorted_nodes

    def clone(self) -> Graph:
        """Return a deep copy that owns its own references to the retained objects."""
        clone = Graph()
        cloned_nodes = {node: clone.add_node(node.operation.clone(), {}) for node in self.nodes}
        for node, cloned_node in cloned_nodes.items():
            clone.nodes_by_original_id[node.id] = cloned_node
            for dependency, edge_data in node.dependencies.items():
                cloned_node.add_dependency(cloned_nodes[dependency], edge_data)
        for retained_object, count in self.retained_objects.items():
            clone.retain_object(retained_object, count)
        return clone

    def destroy(self) -> None:
        super().destroy()
        for node in self.nodes:
            node.destroy()
        for retained_object, count in self.retained_objects.items():
            retained_object.release(count)
        self.nodes, self.nodes_by_original_id, self.retained_objects = {}, {}, Counter()
