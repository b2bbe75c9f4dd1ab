"""Graphs that are built node by node."""

import ctypes
import threading

import pytest

from cupola.bindings import driver as cu
from tests.support.driver_api import (
    BlockingHostFunction,
    create_host_function,
    create_location,
    create_struct,
    download,
    get_status_name,
    load_function,
    pack_arguments,
    unwrap,
)

NodeType = cu.CUgraphNodeType
ONE_THREAD = {f"{name}Dim{axis}": 1 for name in ("grid", "block") for axis in "XYZ"}

COUNT_DOWN = """
extern "C" __device__ void cudaGraphSetConditional(unsigned long long handle, unsigned value);
extern "C" __global__ void count_down(int* remaining, unsigned long long handle) {
    cudaGraphSetConditional(handle, --*remaining > 0);
}
"""


@pytest.fixture
def graph():
    handle = unwrap(cu.cuGraphCreate(0))
    yield handle
    unwrap(cu.cuGraphDestroy(handle))


def create_kernel_params(kernel, *values):
    return create_struct(
        cu.CUDA_KERNEL_NODE_PARAMS, func=kernel, kernelParams=pack_arguments(*values), **ONE_THREAD
    )


def add_kernel(graph, after, kernel, *values):
    return unwrap(cu.cuGraphAddKernelNode(graph, after, len(after), create_kernel_params(kernel, *values)))


def run_graph(executable, stream):
    unwrap(cu.cuGraphLaunch(executable, stream))
    unwrap(cu.cuStreamSynchronize(stream))


def instantiate(graph, flags=0):
    return unwrap(cu.cuGraphInstantiate(graph, flags))


def test_edges_determine_execution_order(graph, stream, append, memory):
    last, first, removed = (add_kernel(graph, [], append, memory, digit) for digit in (2, 1, 9))
    unwrap(cu.cuGraphAddDependencies(graph, [first, last], [last, removed], None, 2))
    assert get_status_name(cu.cuGraphAddDependencies(graph, [first], [last], None, 1)) == "INVALID_VALUE"
    unwrap(cu.cuGraphDestroyNode(removed))
    assert unwrap(cu.cuGraphGetRootNodes(graph, 1))[0] == [first]
    assert unwrap(cu.cuGraphGetEdges(graph, 1))[:2] == ([first], [last])
    run_graph(instantiate(graph), stream)
    assert download(memory) == [12]
    unwrap(cu.cuGraphRemoveDependencies(graph, [first], [last], None, 1))
    assert unwrap(cu.cuGraphNodeGetDependencies(last))[-1] == 0


def test_cyclic_graph_cannot_be_instantiated(graph):
    first = unwrap(cu.cuGraphAddEmptyNode(graph, [], 0))
    second = unwrap(cu.cuGraphAddEmptyNode(graph, [first], 1))
    unwrap(cu.cuGraphAddDependencies(graph, [second], [first], None, 1))
    assert get_status_name(cu.cuGraphInstantiate(graph, 0)) == "INVALID_VALUE"


def test_each_node_type_runs_and_reports_parameters(graph, context, stream, append, memory):
    calls, event = [], unwrap(cu.cuEventCreate(0))
    device = cu.CUmemorytype.CU_MEMORYTYPE_DEVICE
    fill = create_struct(cu.CUDA_MEMSET_NODE_PARAMS, dst=memory, value=4, elementSize=4, width=1, height=1)
    copy = create_struct(
        cu.CUDA_MEMCPY3D, srcMemoryType=device, srcDevice=memory, dstMemoryType=device, dstDevice=memory + 4
    )
    copy.WidthInBytes, copy.Height, copy.Depth = 4, 1, 1
    call = create_struct(cu.CUDA_HOST_NODE_PARAMS, fn=create_host_function(calls.append), userData=7)
    fill_node = unwrap(cu.cuGraphAddMemsetNode(graph, [], 0, fill, context))
    kernel = add_kernel(graph, [fill_node], append, memory, 2)
    copy_node = unwrap(cu.cuGraphAddMemcpyNode(graph, [kernel], 1, copy, context))
    host_node = unwrap(cu.cuGraphAddHostNode(graph, [copy_node], 1, call))
    record_node = unwrap(cu.cuGraphAddEventRecordNode(graph, [host_node], 1, event))
    unwrap(cu.cuGraphLaunch(instantiate(graph), stream))
    unwrap(cu.cuEventSynchronize(event))
    assert (download(memory, 2), calls) == ([42, 42], [7])

    assert unwrap(cu.cuGraphNodeGetType(copy_node)) == NodeType.CU_GRAPH_NODE_TYPE_MEMCPY
    assert unwrap(cu.cuGraphMemsetNodeGetParams(fill_node)).value == 4
    assert int(unwrap(cu.cuGraphMemcpyNodeGetParams(copy_node)).dstDevice) == memory + 4
    assert unwrap(cu.cuGraphEventRecordNodeGetEvent(record_node)) == event
    parameters = unwrap(cu.cuGraphKernelNodeGetParams(kernel))
    digit = (ctypes.POINTER(ctypes.c_longlong) * 2).from_address(parameters.kernelParams)[1][0]
    assert (parameters.func, digit) == (append, 2)
    assert get_status_name(cu.cuGraphKernelNodeGetParams(fill_node)) == "INVALID_VALUE"


def test_event_wait_node_waits_for_other_stream(graph, stream, other_stream, append, memory):
    event = unwrap(cu.cuEventCreate(0))
    add_kernel(graph, [unwrap(cu.cuGraphAddEventWaitNode(graph, [], 0, event))], append, memory, 2)
    executable = instantiate(graph)
    unwrap(cu.cuGraphUpload(executable, stream))
    with BlockingHostFunction(other_stream):
        unwrap(cu.cuMemsetD32Async(memory, 1, 1, other_stream))
        unwrap(cu.cuEventRecord(event, other_stream))
        unwrap(cu.cuGraphLaunch(executable, stream))
    unwrap(cu.cuStreamSynchronize(stream))
    assert download(memory) == [12]


def test_executable_graph_changes_only_on_update(graph, stream, append, memory):
    node = add_kernel(graph, [], append, memory, 1)
    executable = instantiate(graph)
    unwrap(cu.cuGraphKernelNodeSetParams(node, create_kernel_params(append, memory, 3)))
    unwrap(cu.cuGraphLaunch(executable, stream))
    unwrap(cu.cuGraphExecKernelNodeSetParams(executable, node, create_kernel_params(append, memory, 2)))
    unwrap(cu.cuGraphLaunch(executable, stream))
    unwrap(cu.cuGraphExecUpdate(executable, graph))
    unwrap(cu.cuGraphLaunch(executable, stream))
    unwrap(cu.cuGraphNodeSetEnabled(executable, node, 0))
    run_graph(executable, stream)
    assert (download(memory), unwrap(cu.cuGraphNodeGetEnabled(executable, node))) == ([123], 0)
    unwrap(cu.cuGraphAddEmptyNode(graph, [node], 1))
    assert get_status_name(cu.cuGraphExecUpdate(executable, graph)) == "GRAPH_EXEC_UPDATE_FAILURE"


def test_clones_and_child_graphs_are_deep_copies(graph, stream, append, memory):
    node = add_kernel(graph, [], append, memory, 1)
    clone = unwrap(cu.cuGraphClone(graph))
    cloned_node = unwrap(cu.cuGraphNodeFindInClone(node, clone))
    unwrap(cu.cuGraphKernelNodeSetParams(cloned_node, create_kernel_params(append, memory, 2)))
    child = unwrap(cu.cuGraphAddChildGraphNode(graph, [node], 1, clone))
    unwrap(cu.cuGraphDestroy(clone))
    embedded_graph = unwrap(cu.cuGraphChildGraphNodeGetGraph(child))
    add_kernel(embedded_graph, unwrap(cu.cuGraphGetNodes(embedded_graph, 1))[0], append, memory, 3)
    run_graph(instantiate(graph), stream)
    assert download(memory) == [123]


@pytest.mark.parametrize("auto_free", [False, True])
def test_graph_allocation_is_valid_until_freed(graph, context, stream, auto_free):
    request = create_struct(
        cu.CUDA_MEM_ALLOC_NODE_PARAMS, bytesize=64, poolProps__location=create_location("DEVICE")
    )
    request.poolProps.allocType = cu.CUmemAllocationType.CU_MEM_ALLOCATION_TYPE_PINNED
    node = unwrap(cu.cuGraphAddMemAllocNode(graph, [], 0, request))
    fill = create_struct(
        cu.CUDA_MEMSET_NODE_PARAMS, dst=request.dptr, value=4, elementSize=4, width=1, height=1
    )
    unwrap(cu.cuGraphAddMemsetNode(graph, [node], 1, fill, context))
    assert get_status_name(cu.cuGraphClone(graph)) == "NOT_SUPPORTED"
    executable = instantiate(graph, int(auto_free))
    run_graph(executable, stream)
    assert get_status_name(cu.cuGraphLaunch(executable, stream)) == (
        "SUCCESS" if auto_free else "INVALID_VALUE"
    )
    unwrap(cu.cuGraphExecDestroy(executable))
    unwrap(cu.cuStreamSynchronize(stream))
    assert download(request.dptr) == [4]
    unwrap(cu.cuMemFreeAsync(request.dptr, stream))


def test_user_object_outlives_graph_and_launches(stream, append, memory):
    destroyed = threading.Event()
    graph = unwrap(cu.cuGraphCreate(0))
    add_kernel(graph, [], append, memory, 1)
    user_object = unwrap(cu.cuUserObjectCreate(1, create_host_function(lambda _: destroyed.set()), 1, 1))
    unwrap(cu.cuGraphRetainUserObject(graph, user_object, 1, 1))
    executable = instantiate(graph)
    unwrap(cu.cuGraphDestroy(graph))
    run_graph(executable, stream)
    with BlockingHostFunction(stream):
        unwrap(cu.cuGraphLaunch(executable, stream))
        unwrap(cu.cuGraphExecDestroy(executable))
        assert not destroyed.wait(0.02)
    unwrap(cu.cuCtxSynchronize())
    unwrap(cu.cuGraphDestroy(unwrap(cu.cuGraphCreate(0))))
    assert destroyed.wait(5)


def add_conditional(graph, context, conditional_type, size, default):
    handle = unwrap(cu.cuGraphConditionalHandleCreate(graph, context, default, 1))
    node = create_struct(cu.CUgraphNodeParams, type=NodeType.CU_GRAPH_NODE_TYPE_CONDITIONAL)
    node.conditional.handle, node.conditional.size, node.conditional.ctx = handle, size, context
    node.conditional.type = getattr(cu.CUgraphConditionalNodeType, f"CU_GRAPH_COND_TYPE_{conditional_type}")
    unwrap(cu.cuGraphAddNode(graph, [], None, 0, node))
    return handle, node.conditional.phGraph_out


@pytest.mark.parametrize(
    ("conditional_type", "size", "value", "expected"),
    [("IF", 1, 0, 0), ("IF", 2, 5, 1), ("IF", 2, 0, 2), ("SWITCH", 3, 2, 3), ("SWITCH", 3, 3, 0)],
)
def test_conditional_selects_body(
    graph, context, stream, append, memory, conditional_type, size, value, expected
):
    _, bodies = add_conditional(graph, context, conditional_type, size, value)
    for digit, body in enumerate(bodies, 1):
        add_kernel(body, [], append, memory, digit)
    run_graph(instantiate(graph), stream)
    assert download(memory) == [expected]


def test_kernel_terminates_while_loop(graph, context, stream, append, memory):
    handle, (body,) = add_conditional(graph, context, "WHILE", 1, 1)
    add_kernel(body, [], load_function(COUNT_DOWN, "count_down"), memory, handle)
    add_kernel(body, [], append, memory + 4, 7)
    unwrap(cu.cuMemsetD32Async(memory, 3, 1, stream))
    run_graph(instantiate(graph), stream)
    assert download(memory, 2) == [0, 777]


def test_dot_output_has_nodes_and_edges(graph, append, memory, tmp_path):
    add_kernel(graph, [unwrap(cu.cuGraphAddEmptyNode(graph, [], 0))], append, memory, 1)
    unwrap(cu.cuGraphDebugDotPrint(graph, bytes(tmp_path / "graph.dot"), 0))
    dot_text = (tmp_path / "graph.dot").read_text()
    assert dot_text.startswith("digraph")
    assert ("append" in dot_text, dot_text.count("->")) == (True, 1)


def create_graph_with_user_object():
    """Return a graph that owns a user object, and the event that the destructor sets."""
    destroyed, graph = threading.Event(), unwrap(cu.cuGraphCreate(0))
    unwrap(cu.cuGraphAddEmptyNode(graph, [], 0))
    user_object = unwrap(cu.cuUserObjectCreate(1, create_host_function(lambda _: destroyed.set()), 1, 1))
    unwrap(cu.cuGraphRetainUserObject(graph, user_object, 1, 1))
    return graph, destroyed


@pytest.mark.parametrize("owner", ["clone", "child node", "executable"])
def test_copy_of_graph_retains_its_user_objects(graph, owner):
    source, destroyed = create_graph_with_user_object()
    if owner == "clone":
        handle, destroy = unwrap(cu.cuGraphClone(source)), cu.cuGraphDestroy
    elif owner == "child node":
        handle, destroy = unwrap(cu.cuGraphAddChildGraphNode(graph, [], 0, source)), cu.cuGraphDestroyNode
    else:
        handle, destroy = instantiate(source), cu.cuGraphExecDestroy
    unwrap(cu.cuGraphDestroy(source))
    assert not destroyed.wait(0.02)
    unwrap(destroy(handle))
    assert destroyed.wait(5)


def test_update_replaces_user_objects_of_executable_graph():
    (old_graph, old_destroyed), (new_graph, new_destroyed) = (
        create_graph_with_user_object() for _ in range(2)
    )
    executable = instantiate(old_graph)
    unwrap(cu.cuGraphExecUpdate(executable, new_graph))
    unwrap(cu.cuGraphDestroy(old_graph))
    unwrap(cu.cuGraphDestroy(new_graph))
    assert old_destroyed.wait(5)
    assert not new_destroyed.is_set()
    unwrap(cu.cuGraphExecDestroy(executable))
    assert new_destroyed.wait(5)
