"""The graph functions whose parameters differ from the driver's."""

from cupola.cpu.driver import abi
from cupola.cpu.driver.abi import Pointer, Struct
from cupola.cpu.driver.code.launches import KernelLaunch
from cupola.cpu.driver.graph import Graph, Node
from cupola.cpu.driver.graph_api import nodes, parameters, subgraphs
from cupola.cpu.driver.graph_api.executables import GraphExec
from cupola.cpu.driver.graph_api.parameters import NodeCodec
from cupola.cpu.driver.graph_api.structure import read_edges
from cupola.cpu.driver.memory.copies import Copy, create_linear_copy, create_pitched_copy
from cupola.cpu.runtime_api import copies, launches
from cupola.cpu.runtime_api.state import implements, runtime_handlers


def _decode_kernel(source: Struct) -> KernelLaunch:
    shape = launches.create_launch_shape(source.gridDim, source.blockDim, source.sharedMemBytes)
    handle = launches.check_kernel_handle(source.func)
    return parameters.create_kernel_operation(handle, None, shape, source.kernelParams, source.extra)


def _encode_kernel(launch: KernelLaunch, output: Struct) -> None:
    output.func = (launch.function.kernel or launch.function).handle
    output.gridDim.x, output.gridDim.y, output.gridDim.z = launch.shape.grid
    output.blockDim.x, output.blockDim.y, output.blockDim.z = launch.shape.block
    output.sharedMemBytes, output.kernelParams = launch.shape.shared_bytes, launch.kernel_params


def _decode_copy(source: Struct) -> Copy:
    return create_pitched_copy(copies.convert_to_driver_copy(getattr(source, "copyParams", source)))


def _encode_copy(operation: Copy, output: Struct) -> None:
    descriptor = abi.get_struct_type("CUDA_MEMCPY3D")()
    parameters.CODECS["MEMCPY"].encode(operation, descriptor)
    copies.convert_from_driver_copy(descriptor, getattr(output, "copyParams", output))


_CODECS = parameters.CODECS | {
    "KERNEL": NodeCodec("kernel", _decode_kernel, _encode_kernel),
    "MEMCPY": NodeCodec("memcpy", _decode_copy, _encode_copy),
}

for _name in ("Kernel", "Memcpy", "Memset"):
    nodes.register_struct_functions(runtime_handlers, "cuda", _name, _name.upper(), _CODECS[_name.upper()])
nodes.register_generic_functions(runtime_handlers, "cuda", _CODECS)


def _create_copy(destination: int, source: int, size: int, kind: int) -> Copy:
    return create_linear_copy(destination, source, size, copies.parse_copy_kind(kind))


@implements
def cudaGraphAddMemcpyNode1D(graph: Graph, dependencies: Pointer, count: int, *copy_arguments: int) -> Node:
    return graph.add_node(_create_copy(*copy_arguments), read_edges(dependencies, None, count))


@implements
def cudaGraphMemcpyNodeSetParams1D(node: Node, *copy_arguments: int) -> None:
    nodes.set_operation(node, _create_copy(*copy_arguments))


@implements
def cudaGraphExecMemcpyNodeSetParams1D(executable: GraphExec, node: Node, *copy_arguments: int) -> None:
    nodes.set_executable_operation(executable, node, _create_copy(*copy_arguments))


@implements
def cudaGraphConditionalHandleCreate(graph: Graph, default: int, flags: int) -> int:
    return subgraphs.cuGraphConditionalHandleCreate(graph, None, default, flags)
