"""The functions that add nodes, and get and set their parameters in graphs and executable graphs."""

from collections.abc import Callable
from typing import Any

from cupola.cpu.driver import abi
from cupola.cpu.driver.abi import Pointer, Struct
from cupola.cpu.driver.code.launches import KernelLaunch
from cupola.cpu.driver.entry_points import HandlerTable, driver_handlers, implements
from cupola.cpu.driver.events import Event, EventRecord, EventWait
from cupola.cpu.driver.graph import STATEFUL_NODE_TYPES, Graph, Node
from cupola.cpu.driver.graph_api import parameters
from cupola.cpu.driver.graph_api.executables import GraphExec
from cupola.cpu.driver.graph_api.parameters import NodeCodec
from cupola.cpu.driver.graph_api.structure import NODE_TYPES, read_edges
from cupola.cpu.driver.operations import EmptyOperation, Operation
from cupola.cpu.driver.status import require
from cupola.cpu.driver.streams import LAUNCH_ATTRIBUTES


def _get_operation(node: Node, node_type: str) -> Any:
    node.require_type(node_type)
    return node.operation


def set_operation(node: Node, operation: Operation) -> None:
    """Replace the operation of `node`. A kernel node keeps its launch attributes."""
    if isinstance(operation, KernelLaunch):
        operation = parameters.replace_attributes(operation, _get_operation(node, "KERNEL").attributes)
    node.replace_operation(operation)


def set_executable_operation(executable: GraphExec, original: Node, operation: Operation) -> None:
    """Replace the operation of the clone of `original` in `executable`."""
    node = executable.get_cloned_node(original)
    executable.prepare_replacement(node, operation)
    set_operation(node, operation)
    executable.invalidate_plan(structure_changed=bool(node.subgraphs))


def register_struct_functions(
    handlers: HandlerTable, prefix: str, name: str, node_type: str, codec: NodeCodec
) -> None:
    """Register the functions that pass a node's parameters in a struct, and sometimes a context."""

    def add_node(graph: Graph, dependencies: Pointer, count: int, source: Struct, context: int = 0) -> Node:
        edges = read_edges(dependencies, None, count)
        return graph.add_node(codec.decode(source), edges)

    def get_parameters(node: Node, output: Struct) -> None:
        operation = _get_operation(node, node_type)
        abi.store_struct(output)
        codec.encode(operation, output)

    def set_parameters(node: Node, source: Struct) -> None:
        set_operation(node, codec.decode(source))

    def set_executable_parameters(
        executable: GraphExec, node: Node, source: Struct, context: int = 0
    ) -> None:
        set_executable_operation(executable, node, codec.decode(source))

    handlers.register(f"{prefix}GraphAdd{name}Node", add_node)
    handlers.register(f"{prefix}Graph{name}NodeGetParams", get_parameters)
    if node_type not in STATEFUL_NODE_TYPES:
        handlers.register(f"{prefix}Graph{name}NodeSetParams", set_parameters)
        handlers.register(f"{prefix}GraphExec{name}NodeSetParams", set_executable_parameters)


def _register_event_functions(
    name: str, node_type: str, create_operation: Callable[[Event], Operation]
) -> None:
    """Register the functions for event record or event wait nodes."""

    def add_node(graph: Graph, dependencies: Pointer, count: int, event: Event) -> Node:
        return graph.add_node(create_operation(event), read_edges(dependencies, None, count))

    def get_event(node: Node) -> Event:
        event: Event = _get_operation(node, node_type).event
        return event

    def set_event(node: Node, event: Event) -> None:
        set_operation(node, create_operation(event))

    def set_executable_event(executable: GraphExec, node: Node, event: Event) -> None:
        set_executable_operation(executable, node, create_operation(event))

    driver_handlers.register(f"cuGraphAdd{name}Node", add_node)
    driver_handlers.register(f"cuGraph{name}NodeGetEvent", get_event)
    driver_handlers.register(f"cuGraph{name}NodeSetEvent", set_event)
    driver_handlers.register(f"cuGraphExec{name}NodeSetEvent", set_executable_event)


def register_generic_functions(handlers: HandlerTable, prefix: str, codecs: dict[str, NodeCodec]) -> None:
    """Register the functions that pass the parameters of any node type in a tagged union."""

    def decode_operation(source: Struct) -> Operation:
        return parameters.decode_node_params(source, codecs)

    def decode_replacement(node: Node, source: Struct) -> Operation:
        node.require_type(NODE_TYPES[source.type])
        node_type = node.operation.node_type
        require(node_type not in STATEFUL_NODE_TYPES, f"the parameters of a {node_type} node cannot be set")
        return decode_operation(source)

    def add_node(graph: Graph, dependencies: Pointer, edge_data: Pointer, count: int, source: Struct) -> Node:
        edges = read_edges(dependencies, edge_data, count)
        return graph.add_node(decode_operation(source), edges)

    def get_parameters(node: Node, output: Struct) -> None:
        parameters.encode_node_params(node.operation, output, codecs)

    def set_parameters(node: Node, source: Struct) -> None:
        set_operation(node, decode_replacement(node, source))

    def set_executable_parameters(executable: GraphExec, node: Node, source: Struct) -> None:
        set_executable_operation(executable, node, decode_replacement(node, source))

    handlers.register(f"{prefix}GraphAddNode {prefix}GraphAddNode_v3", add_node)
    handlers.register(f"{prefix}GraphNodeGetParams", get_parameters)
    handlers.register(f"{prefix}GraphNodeSetParams {prefix}GraphNodeSetParams_v2", set_parameters)
    handlers.register(f"{prefix}GraphExecNodeSetParams", set_executable_parameters)


for _name, _node_type in (
    ("Kernel", "KERNEL"),
    ("Memcpy", "MEMCPY"),
    ("Memset", "MEMSET"),
    ("Host", "HOST"),
    ("MemAlloc", "MEM_ALLOC"),
):
    register_struct_functions(driver_handlers, "cu", _name, _node_type, parameters.CODECS[_node_type])
_register_event_functions("EventRecord", EventRecord.node_type, EventRecord)
_register_event_functions("EventWait", EventWait.node_type, EventWait)
register_generic_functions(driver_handlers, "cu", parameters.CODECS)


@implements
def cuGraphAddEmptyNode(graph: Graph, dependencies: Pointer, count: int) -> Node:
    return graph.add_node(EmptyOperation(), read_edges(dependencies, None, count))


@implements
def cuGraphAddMemFreeNode(graph: Graph, dependencies: Pointer, count: int, address: int) -> Node:
    return graph.add_node(parameters.create_free_operation(address), read_edges(dependencies, None, count))


@implements
def cuGraphMemFreeNodeGetParams(node: Node) -> int:
    return int(_get_operation(node, "MEM_FREE").memory.allocation.address)


@implements
def cuGraphAddChildGraphNode(graph: Graph, dependencies: Pointer, count: int, child: Graph) -> Node:
    edges = read_edges(dependencies, None, count)
    return graph.add_node(parameters.create_child_operation(child), edges)


@implements
def cuGraphChildGraphNodeGetGraph(node: Node) -> Graph:
    node.require_type("GRAPH")
    return node.subgraphs[0]


@implements
def cuGraphExecChildGraphNodeSetParams(executable: GraphExec, node: Node, child: Graph) -> None:
    executable.get_cloned_node(node).require_type("GRAPH")
    set_executable_operation(executable, node, parameters.create_child_operation(child))


@implements
def cuGraphKernelNodeGetAttribute(node: Node, attribute: int, value: Pointer) -> None:
    stored_value = _get_operation(node, "KERNEL").attributes.get(LAUNCH_ATTRIBUTES[attribute], b"")
    value.write_bytes(stored_value.ljust(value.element_size, b"\0"))


@implements
def cuGraphKernelNodeSetAttribute(node: Node, attribute: int, value: Pointer) -> None:
    launch = _get_operation(node, "KERNEL")
    attributes = launch.attributes | {LAUNCH_ATTRIBUTES[attribute]: value.read_bytes(value.element_size)}
    node.replace_operation(parameters.replace_attributes(launch, attributes))


@implements
def cuGraphKernelNodeCopyAttributes(destination: Node, source: Node) -> None:
    attributes = _get_operation(source, "KERNEL").attributes
    destination.replace_operation(
        parameters.replace_attributes(_get_operation(destination, "KERNEL"), attributes)
    )
