"""Executable graphs: instantiation, launches and updates."""

from __future__ import annotations

from typing import NamedTuple

from cupola.cpu.driver import capture, contexts
from cupola.cpu.driver.abi import EnumNames, Struct
from cupola.cpu.driver.entry_points import also_implements, implements
from cupola.cpu.driver.graph import STATEFUL_NODE_TYPES, Graph, Node, get_subgraphs
from cupola.cpu.driver.graph_api.subgraphs import (
    CONDITIONAL_BODY_NODE_TYPES,
    Conditional,
    ConditionVariable,
    get_schedule,
)
from cupola.cpu.driver.handles import HandleObject
from cupola.cpu.driver.memory.graph_memory import GraphMemory, MemoryAllocation, MemoryFree
from cupola.cpu.driver.operations import Operation
from cupola.cpu.driver.status import DriverError, Status, check_flags, create_unsupported_error, require
from cupola.cpu.driver.streams import Stream
from cupola.cpu.driver.tasks import Task

_AUTO_FREE, _UPLOAD, _DEVICE_LAUNCH, _VALID_FLAGS = 1, 2, 4, 15
_UPDATE_RESULTS = EnumNames("CUgraphExecUpdateResult", "CU_GRAPH_EXEC_UPDATE_")
_INSTANTIATE_RESULTS = EnumNames("CUgraphInstantiateResult", "CUDA_GRAPH_INSTANTIATE_")


class _InstantiationError(DriverError):
    """`result` is the `CUgraphInstantiateResult`, and `node` is the node that caused the error."""

    def __init__(self, result: str, detail: str, node: Node | None = None) -> None:
        super().__init__(Status.INVALID_VALUE, detail)
        self.result = result
        self.node = node


class _LaunchPlan(NamedTuple):
    operations: list[Operation]
    allocated_memory: list[GraphMemory]
    freed_memory: list[GraphMemory]
    conditions: list[ConditionVariable]


def _find_conditions(graph: Graph) -> list[ConditionVariable]:
    return [
        retained_object
        for subgraph in graph.walk_graphs()
        for retained_object in subgraph.retained_objects
        if isinstance(retained_object, ConditionVariable)
    ]


def _validate_graph(graph: Graph) -> None:
    for subgraph in graph.walk_graphs():
        try:
            subgraph.sort_topologically()
        except DriverError:
            raise _InstantiationError("INVALID_STRUCTURE", "the graph has a cycle") from None
    if not all(condition.has_node for condition in _find_conditions(graph)):
        raise _InstantiationError("CONDITIONAL_HANDLE_UNUSED", "a conditional handle has no conditional node")
    bodies = [
        body
        for node in graph.walk_nodes()
        if isinstance(node.operation, Conditional)
        for body in node.subgraphs
    ]
    for node in (node for body in bodies for node in body.walk_nodes()):
        if node.operation.node_type not in CONDITIONAL_BODY_NODE_TYPES:
            detail = f"the body of a conditional cannot have a {node.operation.node_type} node"
            raise _InstantiationError("NODE_OPERATION_NOT_SUPPORTED", detail, node)


def _find_update_error(old_graph: Graph, new_graph: Graph) -> tuple[str, Node | None] | None:
    """Return the `CUgraphExecUpdateResult` and the offending node if the update is invalid."""
    if len(old_graph.nodes) != len(new_graph.nodes):
        return "ERROR_TOPOLOGY_CHANGED", None
    new_nodes = dict(zip(old_graph.nodes, new_graph.nodes, strict=True))
    for old_node, new_node in new_nodes.items():
        expected_edges = {new_nodes[node]: edge_data for node, edge_data in old_node.dependencies.items()}
        if expected_edges != new_node.dependencies:
            return "ERROR_TOPOLOGY_CHANGED", new_node
        if old_node.operation.node_type != new_node.operation.node_type:
            return "ERROR_NODE_TYPE_CHANGED", new_node
        if len(old_node.subgraphs) != len(new_node.subgraphs):
            return "ERROR_TOPOLOGY_CHANGED", new_node
        for subgraph_pair in zip(old_node.subgraphs, new_node.subgraphs, strict=True):
            if error := _find_update_error(*subgraph_pair):
                return error
    return None


class GraphExec(HandleObject):
    """A private clone of a graph. A launch enqueues its operations in topological order."""

    invalid_handle_status = Status.INVALID_VALUE

    def __init__(self, graph: Graph, flags: int) -> None:
        self._context = contexts.get_current_context()
        capture.check_unsafe_call("instantiating a graph")
        if check_flags(flags, _VALID_FLAGS) & _DEVICE_LAUNCH:
            raise create_unsupported_error("launching graphs from the device")
        detail = "a graph with memory or conditional nodes can have only one executable graph at a time"
        is_duplicate = graph.executable_count and graph.contains_type(STATEFUL_NODE_TYPES)
        require(not is_duplicate, detail, Status.NOT_SUPPORTED)
        _validate_graph(graph)
        super().__init__()
        self.flags = flags & ~_UPLOAD
        self._source_graph = graph
        self._node_indices = {node.id: index for index, node in enumerate(graph.walk_nodes())}
        self._graph = graph.clone()
        self._pending_launches: list[Task] = []
        graph.executable_count += 1
        self.invalidate_plan(structure_changed=True)

    def invalidate_plan(self, structure_changed: bool = False) -> None:
        """Recompute the launch plan at the next launch. Pending launches are unaffected."""
        self._plan: _LaunchPlan | None = None
        if structure_changed:
            self._nodes = list(self._graph.walk_nodes())

    def get_cloned_node(self, original: Node) -> Node:
        """Return the clone of `original`, a node of the instantiated graph."""
        require(original.id in self._node_indices, "the node was not part of the instantiated graph")
        return self._nodes[self._node_indices[original.id]]

    def prepare_replacement(self, node: Node, operation: Operation) -> None:
        """Fail if `operation` would change the topology of `node`. Keep pending launches' objects alive."""
        node.require_type(operation.node_type)
        subgraph_pairs = list(zip(node.subgraphs, get_subgraphs(operation), strict=True))
        if any(_find_update_error(*subgraph_pair) for subgraph_pair in subgraph_pairs):
            for _, new_subgraph in subgraph_pairs:
                new_subgraph.destroy()
            raise DriverError(Status.INVALID_VALUE, "the child graph has a different topology")
        for old_subgraph in node.subgraphs:
            self._context.run_after(self._pending_launches, old_subgraph.clone().destroy)

    def update(self, graph: Graph, result_info: Struct) -> None:
        """Adopt the parameters and the user objects of `graph`, which must have the same topology."""
        result, node = _find_update_error(self._graph, graph) or ("SUCCESS", None)
        result_info.result, result_info.errorFromNode = _UPDATE_RESULTS.get_value(result), 0
        result_info.errorNode = node.handle if node else 0
        require(result == "SUCCESS", f"the update failed with {result}", Status.GRAPH_EXEC_UPDATE_FAILURE)
        old_graph, self._graph = self._graph, graph.clone()
        for old_node, new_node in zip(self._nodes, self._graph.walk_nodes(), strict=True):
            new_node.is_enabled = old_node.is_enabled
        self._context.run_after(self._pending_launches, old_graph.destroy)
        self.invalidate_plan(structure_changed=True)

    def _get_plan(self) -> _LaunchPlan:
        if self._plan is None:
            operations = [node.operation for node in self._nodes]
            self._plan = _LaunchPlan(
                get_schedule(self._graph),
                [operation.memory for operation in operations if isinstance(operation, MemoryAllocation)],
                [operation.memory for operation in operations if isinstance(operation, MemoryFree)],
                _find_conditions(self._graph),
            )
        return self._plan

    def launch(self, stream: Stream) -> None:
        """Enqueue the graph on `stream`, after the previous launches of this executable graph."""
        stream.require_not_capturing("launching a graph")
        plan = self._get_plan()
        unfreed_memory = [memory for memory in plan.allocated_memory if memory.is_allocated]
        require(
            self.flags & _AUTO_FREE or not unfreed_memory, "memory of the previous launch has not been freed"
        )
        is_valid = all(memory.is_allocated or memory in plan.allocated_memory for memory in plan.freed_memory)
        require(is_valid, "the graph frees memory that is not allocated")
        stream.apply_backpressure()
        stream.enqueue_marker(self._pending_launches)
        for memory in unfreed_memory:
            memory.enqueue_free(stream)
        for condition in plan.conditions:
            stream.enqueue_action(condition.assign_default, runs_inline=True)
        for operation in plan.operations:
            operation.enqueue(stream)
        self._pending_launches = [stream.enqueue_marker()]

    def destroy(self) -> None:
        super().destroy()
        self._source_graph.executable_count -= 1
        self._context.run_after(self._pending_launches, self._graph.destroy)


@also_implements("cuGraphInstantiateWithFlags")
def cuGraphInstantiate(graph: Graph, flags: int) -> GraphExec:
    require(not flags & _UPLOAD, "the upload flag requires cuGraphInstantiateWithParams")
    return GraphExec(graph, flags)


@implements
def cuGraphInstantiateWithParams(graph: Graph, parameters: Struct) -> GraphExec:
    parameters.result_out, parameters.hErrNode_out = _INSTANTIATE_RESULTS.get_value("ERROR"), 0
    try:
        executable = GraphExec(graph, parameters.flags)
    except _InstantiationError as error:
        parameters.result_out = _INSTANTIATE_RESULTS.get_value(error.result)
        parameters.hErrNode_out = error.node.handle if error.node else 0
        raise
    parameters.result_out = _INSTANTIATE_RESULTS.get_value("SUCCESS")
    return executable


@implements
def cuGraphLaunch(executable: GraphExec, stream: Stream) -> None:
    executable.launch(stream)


@implements
def cuGraphUpload(executable: GraphExec, stream: Stream) -> None:
    stream.require_not_capturing("uploading a graph")


@implements
def cuGraphExecUpdate(executable: GraphExec, graph: Graph, result_info: Struct) -> None:
    executable.update(graph, result_info)


@implements
def cuGraphExecDestroy(executable: GraphExec) -> None:
    capture.check_unsafe_call("destroying an executable graph")
    executable.destroy()


@implements
def cuGraphExecGetFlags(executable: GraphExec) -> int:
    return executable.flags


@implements
def cuGraphExecGetId(executable: GraphExec) -> int:
    return executable.id


def _get_toggleable_node(executable: GraphExec, original: Node) -> Node:
    node = executable.get_cloned_node(original)
    is_supported = node.operation.node_type in ("KERNEL", "MEMCPY", "MEMSET")
    require(is_supported, f"a {node.operation.node_type} node cannot be enabled or disabled")
    return node


@implements
def cuGraphNodeSetEnabled(executable: GraphExec, node: Node, is_enabled: int) -> None:
    _get_toggleable_node(executable, node).is_enabled = bool(is_enabled)
    executable.invalidate_plan()


@implements
def cuGraphNodeGetEnabled(executable: GraphExec, node: Node) -> bool:
    return _get_toggleable_node(executable, node).is_enabled
