"""Converts between operations and the structs that hold the parameters of graph nodes."""

import copy
import ctypes
from collections.abc import Callable
from typing import Any, NamedTuple

from cupola.cpu.driver import abi, contexts
from cupola.cpu.driver.abi import EnumNames, Pointer, Struct
from cupola.cpu.driver.code import host_ranges, kernels, launches
from cupola.cpu.driver.code.launches import KernelLaunch, LaunchShape
from cupola.cpu.driver.contexts import Context
from cupola.cpu.driver.devices import LOCATION_TYPES, devices
from cupola.cpu.driver.events import Event, EventRecord, EventWait
from cupola.cpu.driver.graph import STATEFUL_NODE_TYPES, Graph
from cupola.cpu.driver.graph_api.structure import NODE_TYPES
from cupola.cpu.driver.graph_api.subgraphs import ChildGraph, Conditional, ConditionVariable
from cupola.cpu.driver.memory import allocations, copies
from cupola.cpu.driver.memory.allocations import READ_WRITE
from cupola.cpu.driver.memory.copies import Copy
from cupola.cpu.driver.memory.fills import Fill
from cupola.cpu.driver.memory.graph_memory import GraphMemory, MemoryAllocation, MemoryFree
from cupola.cpu.driver.memory.pointers import MEMORY_TYPES
from cupola.cpu.driver.memory.pools import ALLOCATION_TYPES, PoolLocation, read_access_descriptors
from cupola.cpu.driver.operations import EmptyOperation, HostCall, Operation
from cupola.cpu.driver.status import DriverError, Status, create_unsupported_error, require

_CONDITIONAL_TYPES = EnumNames("CUgraphConditionalNodeType", "CU_GRAPH_COND_TYPE_")
_MAX_BODY_COUNTS = {"IF": 2, "WHILE": 1, "SWITCH": 1 << 16}
_OWNERSHIP_MOVE = 1


def _set_fields(output: Struct, **fields: int) -> None:
    """Set those of `fields` that this version of the struct has."""
    for name, value in fields.items():
        if hasattr(output, name):
            setattr(output, name, value)


def _get_current_context_handle() -> int:
    context = contexts.find_current_context()
    return context.handle if context else 0


def create_kernel_operation(
    handle: int, context: Context | None, shape: LaunchShape, kernel_params: int, extra: int
) -> KernelLaunch:
    """Return the operation of a kernel node for the `CUfunction` or `CUkernel` `handle`."""
    accessible_ranges = host_ranges.pop_pending_ranges()
    function = kernels.resolve_function(handle, context)
    arguments = launches.pack_arguments(function.code, kernel_params, extra)
    return KernelLaunch(function, shape, arguments, accessible_ranges, {})


def _decode_kernel(source: Struct) -> KernelLaunch:
    context = Context.from_handle(source.ctx) if source.ctx and not source.func else None
    shape = LaunchShape.from_struct(source)
    return create_kernel_operation(
        source.func or source.kern, context, shape, source.kernelParams, source.extra
    )


def _encode_kernel(launch: KernelLaunch, output: Struct) -> None:
    function = launch.function
    output.gridDimX, output.gridDimY, output.gridDimZ = launch.shape.grid
    output.blockDimX, output.blockDimY, output.blockDimZ = launch.shape.block
    output.sharedMemBytes, output.kernelParams = launch.shape.shared_bytes, launch.kernel_params
    output.func, output.ctx = function.handle, function.module.context.handle
    output.kern = function.kernel.handle if function.kernel else 0


def replace_attributes(launch: KernelLaunch, attributes: dict[str, bytes]) -> KernelLaunch:
    """Return a copy of `launch` that has the launch attributes `attributes`."""
    new_launch = copy.copy(launch)
    new_launch.attributes = attributes
    new_launch.validate()
    return new_launch


def _decode_copy(source: Struct) -> Copy:
    return copies.create_pitched_copy(getattr(source, "copyParams", source))


def _encode_copy(operation: Copy, output: Struct) -> None:
    _set_fields(output, copyCtx=_get_current_context_handle())
    output = getattr(output, "copyParams", output)
    if operation.descriptor:
        abi.store_struct(output, operation.descriptor)
        return
    output.WidthInBytes, output.Height, output.Depth = operation.destination.extent
    for prefix, region in (("src", operation.source), ("dst", operation.destination)):
        address_field = "Device" if region.allocation and not region.allocation.is_host_memory else "Host"
        fields = {"MemoryType": MEMORY_TYPES.get_value(address_field.upper()), address_field: region.address}
        if not region.is_contiguous:
            fields |= {"Pitch": region.pitch, "Height": region.slice_height}
        _set_fields(output, **{prefix + name: value for name, value in fields.items()})


def _decode_fill(source: Struct) -> Fill:
    return Fill(source.dst, source.pitch, source.value, source.elementSize, source.width, source.height)


def _encode_fill(fill: Fill, output: Struct) -> None:
    width, output.height, _ = fill.destination.extent
    output.dst, output.pitch, output.width = fill.destination.address, fill.pitch, width // fill.element_size
    _set_fields(output, value=fill.value, elementSize=fill.element_size, ctx=_get_current_context_handle())


def create_child_operation(graph: Graph, take_ownership: bool = False) -> ChildGraph:
    """Return the operation of a child graph node. It clones `graph` unless `take_ownership` is true."""
    require(not (take_ownership and graph.is_embedded), "the graph already belongs to a node")
    has_stateful_node = graph.contains_type(["CONDITIONAL"] if take_ownership else STATEFUL_NODE_TYPES)
    detail = "a graph with memory or conditional nodes cannot be cloned into a node"
    require(not has_stateful_node, detail, Status.NOT_SUPPORTED)
    return ChildGraph([graph if take_ownership else graph.clone()])


def _decode_allocation(source: Struct) -> MemoryAllocation:
    if source.poolProps.handleTypes:
        raise create_unsupported_error("sharing graph memory between processes")
    location = PoolLocation.from_arguments(source.poolProps.location, source.poolProps.allocType)
    owner = location.device or contexts.get_current_context().device
    access_flags = {device: READ_WRITE for device in devices if device is owner or location.kind != "device"}
    descriptors = Pointer(source.accessDescs, abi.get_struct_type("CUmemAccessDesc"))
    for device, flags in read_access_descriptors(descriptors, source.accessDescCount).items():
        access_flags[device or owner] = flags
    memory = GraphMemory(source.bytesize, location.kind, owner, access_flags)
    source.dptr = memory.allocation.address
    return MemoryAllocation(memory)


def _encode_allocation(operation: MemoryAllocation, output: Struct) -> None:
    allocation, descriptors = operation.memory.allocation, operation.memory.peer_descriptors
    properties = output.poolProps
    output.bytesize, output.dptr = allocation.size, allocation.address
    properties.allocType = ALLOCATION_TYPES.get_value("MANAGED" if allocation.kind == "managed" else "PINNED")
    properties.location.type = LOCATION_TYPES.get_value("HOST" if allocation.is_host_memory else "DEVICE")
    properties.location.id = 0 if allocation.is_host_memory else allocation.device.ordinal
    output.accessDescs, output.accessDescCount = ctypes.addressof(descriptors), len(descriptors)


def create_free_operation(address: int) -> MemoryFree:
    """Return the operation of a node that frees the graph allocation at `address`."""
    memory = allocations.get_allocation_by_base(address).allocator
    if not isinstance(memory, GraphMemory):
        raise DriverError(Status.INVALID_VALUE, "a graph can free only memory that a graph allocated")
    return MemoryFree(memory)


def _decode_conditional(source: Struct) -> Conditional:
    conditional_type, condition = (
        _CONDITIONAL_TYPES[source.type],
        ConditionVariable.from_handle(source.handle),
    )
    require(not condition.has_node, "the conditional handle already belongs to another node")
    detail = f"a conditional of type {conditional_type} cannot have {source.size} bodies"
    require(0 < source.size <= _MAX_BODY_COUNTS[conditional_type], detail)
    conditional = Conditional(conditional_type, condition, [Graph() for _ in range(source.size)])
    source.phGraph_out = ctypes.addressof(conditional.body_handles)
    return conditional


def _encode_conditional(conditional: Conditional, output: Struct) -> None:
    output.handle = conditional.condition.handle
    output.type = _CONDITIONAL_TYPES.get_value(conditional.conditional_type)
    output.size, output.phGraph_out = len(conditional.subgraphs), ctypes.addressof(conditional.body_handles)
    _set_fields(output, ctx=_get_current_context_handle())


class NodeCodec(NamedTuple):
    """The member of `CUgraphNodeParams` for a node type, and the conversions from and to that struct."""

    member_name: str
    decode: Callable[[Struct], Operation]
    encode: Callable[[Any, Struct], None]


CODECS = {
    "KERNEL": NodeCodec("kernel", _decode_kernel, _encode_kernel),
    "MEMCPY": NodeCodec("memcpy", _decode_copy, _encode_copy),
    "MEMSET": NodeCodec("memset", _decode_fill, _encode_fill),
    "MEM_ALLOC": NodeCodec("alloc", _decode_allocation, _encode_allocation),
    "CONDITIONAL": NodeCodec("conditional", _decode_conditional, _encode_conditional),
    "HOST": NodeCodec(
        "host",
        lambda source: HostCall(source.fn, source.userData),
        lambda call, output: _set_fields(output, fn=call.function_address, userData=call.user_data),
    ),
    "GRAPH": NodeCodec(
        "graph",
        lambda source: create_child_operation(
            Graph.from_handle(source.graph), source.ownership == _OWNERSHIP_MOVE
        ),
        lambda child, output: _set_fields(output, graph=child.subgraphs[0].handle),
    ),
    "EVENT_RECORD": NodeCodec(
        "eventRecord",
        lambda source: EventRecord(Event.from_handle(source.event)),
        lambda record, output: _set_fields(output, event=record.event.handle),
    ),
    "WAIT_EVENT": NodeCodec(
        "eventWait",
        lambda source: EventWait(Event.from_handle(source.event)),
        lambda wait, output: _set_fields(output, event=wait.event.handle),
    ),
    "MEM_FREE": NodeCodec(
        "free",
        lambda source: create_free_operation(source.dptr),
        lambda free, output: _set_fields(output, dptr=free.memory.allocation.address),
    ),
}


def decode_node_params(source: Struct, codecs: dict[str, NodeCodec]) -> Operation:
    """Return the operation that a `CUgraphNodeParams` specifies."""
    node_type = NODE_TYPES[source.type]
    if node_type == EmptyOperation.node_type:
        return EmptyOperation()
    if node_type not in codecs:
        raise create_unsupported_error(f"graph nodes of type {node_type}")
    return codecs[node_type].decode(getattr(source, codecs[node_type].member_name))


def encode_node_params(operation: Operation, output: Struct, codecs: dict[str, NodeCodec]) -> None:
    """Store the parameters of `operation` in the `CUgraphNodeParams` `output`."""
    abi.store_struct(output)
    output.type = NODE_TYPES.get_value(operation.node_type)
    if codec := codecs.get(operation.node_type):
        codec.encode(operation, getattr(output, codec.member_name))
