"""Graphs that are built node by node, and their edges."""

import copy
import ctypes
import pickle
import re
import weakref

import numpy as np
import pytest

from cupola.bindings import driver
from cupola.core import EventOptions, LaunchConfig, graph
from cupola.core.graph import GraphCompleteOptions, GraphDefinition
from cupola.core.typing import GraphConditionalType
from tests.support.graphs import ONE_THREAD, HostFunctionType, PinnedIntegers, launch_and_sync

NodeType = driver.CUgraphNodeType


@pytest.fixture
def definition():
    return GraphDefinition()


@pytest.fixture(params=["as the first node", "after a node"])
def predecessor(request, definition):
    return definition if request.param == "as the first node" else definition.empty()


def require_driver_version(version):
    if driver.cuDriverGetVersion()[1] < version:
        pytest.skip(f"needs a driver for CUDA {version}")


def test_each_method_adds_its_kind_of_node(definition, predecessor, device, kernels, cell):
    event, condition, allocation_node = (
        device.create_event(),
        definition.create_condition,
        definition.allocate(8),
    )
    for node, name, node_type in [
        (predecessor.join(), "Empty", "EMPTY"),
        (predecessor.launch(ONE_THREAD, kernels.do_nothing), "Kernel", "KERNEL"),
        (predecessor.allocate(8), "Alloc", "MEM_ALLOC"),
        (predecessor.deallocate(allocation_node.dptr), "Free", "MEM_FREE"),
        (predecessor.memset(cell.buffer, 0, 4), "Memset", "MEMSET"),
        (predecessor.memcpy(cell.address + 8, cell.address, 4), "Memcpy", "MEMCPY"),
        (predecessor.embed(GraphDefinition()), "ChildGraph", "GRAPH"),
        (predecessor.record(event), "EventRecord", "EVENT_RECORD"),
        (predecessor.wait(event), "EventWait", "WAIT_EVENT"),
        (predecessor.callback(print), "HostCallback", "HOST"),
        (predecessor.if_then(condition()), "If", "CONDITIONAL"),
        (predecessor.if_else(condition()), "IfElse", "CONDITIONAL"),
        (predecessor.while_loop(condition()), "While", "CONDITIONAL"),
        (predecessor.switch(condition(), 3), "Switch", "CONDITIONAL"),
    ]:
        assert type(node) is getattr(graph, f"{name}Node")
        assert node.type is getattr(NodeType, f"CU_GRAPH_NODE_TYPE_{node_type}")
        assert repr(node).startswith(f"<{name}Node handle={int(node.handle):#x}")
        assert node.pred == ({predecessor} - {definition})
        assert node.graph == definition
        assert weakref.ref(node)() is node
        assert any(listed_node is node for listed_node in definition.nodes())


def test_kernels_run_in_the_order_of_the_edges(definition, stream, kernels, cell):
    last_node = definition.launch(ONE_THREAD, kernels.append_digit, cell.buffer, 3)
    first = definition.launch(ONE_THREAD, kernels.append_digit, cell.buffer, 1)
    config = LaunchConfig(grid=(2, 1, 1), block=(1, 3), shmem_size=16)
    left, right = (first.launch(config, kernels.add, cell.buffer, 1) for _ in range(2))
    join_node = left.join(right)
    last_node.pred.add(join_node)
    assert (left.grid, left.block, left.shmem_size) == ((2, 1, 1), (1, 3, 1), 16)
    assert (left.kernel, left.config) == (kernels.add, config)
    assert definition.edges() == {
        (first, left),
        (first, right),
        (left, join_node),
        (right, join_node),
        (join_node, last_node),
    }
    launch_and_sync(definition.instantiate(), stream)
    assert cell.value == 133


def test_memory_nodes(definition, device, stream, cell):
    allocation_node = definition.allocate(64)
    clear_node = allocation_node.memset(allocation_node.dptr, 0, 64)
    pitched_memset_node = clear_node.memset(allocation_node.dptr, np.int32(5).tobytes(), 2, 3, 16)
    memcpy_node = pitched_memset_node.memcpy(cell.buffer, allocation_node.dptr, 48)
    free_node = memcpy_node.deallocate(allocation_node.dptr)
    launch_and_sync(definition.instantiate(), stream, times=2)
    assert cell.values.tolist() == [5, 5, 0, 0] * 3 + [0] * 4
    assert (allocation_node.bytesize, allocation_node.device_id) == (64, device.device_id)
    assert (allocation_node.memory_type, allocation_node.peer_access, free_node.dptr) == (
        "device",
        (),
        allocation_node.dptr,
    )
    assert (pitched_memset_node.dptr, pitched_memset_node.value, pitched_memset_node.element_size) == (
        allocation_node.dptr,
        5,
        4,
    )
    assert (pitched_memset_node.width, pitched_memset_node.height, pitched_memset_node.pitch) == (2, 3, 16)
    assert (memcpy_node.dst, memcpy_node.src, memcpy_node.size) == (cell.address, allocation_node.dptr, 48)
    assert re.search(
        rf"dst={cell.address:#x}\(H\) src={allocation_node.dptr:#x}\([DU]\) size=48>$", repr(memcpy_node)
    )


@pytest.mark.parametrize("memory_type", ["device", "host", "managed"])
def test_allocation_memory_types(definition, device, memory_type):
    if memory_type != "device":
        require_driver_version(13010)
    node = definition.allocate(64, device=device, memory_type=memory_type, peer_access=[device])
    node_parameters = driver.cuGraphMemAllocNodeGetParams(node.handle)[1]
    assert (node.memory_type, node.peer_access, int(node_parameters.dptr)) == (memory_type, (0,), node.dptr)
    assert node_parameters.poolProps.allocType.name.endswith(
        "MANAGED" if memory_type == "managed" else "PINNED"
    )
    assert node_parameters.poolProps.location.type.name.endswith(
        "HOST" if memory_type == "host" else "DEVICE"
    )


def test_memory_that_is_never_freed_needs_auto_free(definition, stream, cell):
    allocation_node = definition.allocate(4)
    allocation_node.memset(allocation_node.dptr, 1, 4).memcpy(cell.buffer, allocation_node.dptr, 4)
    launch_and_sync(definition.instantiate(GraphCompleteOptions(auto_free_on_launch=True)), stream, times=3)
    assert cell.value == 0x01010101
    driver.cuMemFree(allocation_node.dptr)


def test_event_nodes(definition, device, stream, kernels, cell):
    start_event, end_event = (device.create_event(EventOptions(timing_enabled=True)) for _ in range(2))
    wait_node = definition.wait(stream.record(start_event))
    record_node = wait_node.launch(ONE_THREAD, kernels.append_digit, cell.buffer, 1).record(end_event)
    instance = definition.instantiate()
    instance.launch(stream)
    record_node.event.sync()
    assert (cell.value, wait_node.event, record_node.event) == (1, start_event, end_event)
    assert end_event - start_event > 0


def test_callback_nodes(definition, stream):
    observed_values = []
    c_callback = HostFunctionType(lambda data: observed_values.append(ctypes.string_at(data, 3)))
    first = definition.callback(observed_values.clear)
    second = first.join().callback(c_callback, user_data=bytearray(b"abc"))
    launch_and_sync(definition.instantiate(), stream, times=2)
    assert (observed_values, first.callback, second.callback) == ([b"abc"], observed_values.clear, None)
    assert repr(first).endswith(" callback=clear>")
    assert repr(second).endswith(f" cfunc={ctypes.cast(c_callback, ctypes.c_void_p).value:#x}>")


def test_conditionals(definition, stream, kernels, cell):
    loop_condition, switch_condition, remaining_count = (
        definition.create_condition(1),
        definition.create_condition(2),
        PinnedIntegers(3),
    )
    loop = definition.while_loop(loop_condition)
    step = loop.body.launch(ONE_THREAD, kernels.append_digit, cell.buffer, 1).launch(
        ONE_THREAD, kernels.add, remaining_count.buffer, -1
    )
    step.launch(ONE_THREAD, kernels.set_condition, loop_condition, remaining_count.buffer)
    switch = loop.switch(switch_condition, 3)
    if_else_node = switch.if_else(definition.create_condition(0))
    if_node = if_else_node.if_then(definition.create_condition(1))
    for digit, body in enumerate(
        [*switch.branches, if_else_node.then, if_else_node.else_, if_node.then], start=2
    ):
        body.launch(ONE_THREAD, kernels.append_digit, cell.buffer, digit)
    launch_and_sync(definition.instantiate(), stream)
    assert cell.value == 111467
    assert [node.cond_type for node in (loop, switch, if_else_node, if_node)] == [
        "while",
        "switch",
        "if",
        "if",
    ]
    assert switch.cond_type is GraphConditionalType.SWITCH
    assert (loop.condition, loop.branches, step.graph) == (loop_condition, (loop.body,), loop.body)
    assert len({loop_condition, switch_condition, loop.condition}) == 2
    assert repr(loop_condition) == f"<GraphCondition handle={int(loop_condition.handle):#x}>"


def test_child_graph_is_a_clone_with_readable_nodes(definition, device, stream, kernels, cell):
    child, event, other_cell, observed_values = GraphDefinition(), device.create_event(), PinnedIntegers(), []
    last_node = child.memset(other_cell.buffer, b"\1\0", 2).launch(
        ONE_THREAD, kernels.append_digit, other_cell.buffer, 2
    )
    last_node.memcpy(cell.buffer, other_cell.buffer, 4).record(event).callback(
        lambda: observed_values.append(1)
    ).join()
    node = definition.embed(child)
    child.launch(ONE_THREAD, kernels.append_digit, cell.buffer, 9)
    clones = {type(clone).__name__: clone for clone in node.child_graph.nodes()}
    assert clones["KernelNode"].kernel == kernels.append_digit
    assert clones["EventRecordNode"].event == event
    assert (clones["MemsetNode"].dptr, clones["MemsetNode"].element_size) == (other_cell.address, 2)
    assert (clones["MemcpyNode"].dst, clones["MemcpyNode"].size) == (cell.address, 4)
    clones["HostCallbackNode"].callback()
    clones["EmptyNode"].launch(ONE_THREAD, kernels.append_digit, cell.buffer, 3)
    launch_and_sync(definition.instantiate(), stream)
    assert (cell.value, observed_values) == (0x10001 * 100 + 23, [1, 1])


def test_adjacency_sets_modify_edges(definition):
    root, a, b, c = (definition.empty() for _ in range(4))
    root.succ.add(a)
    root.succ.add(a)
    assert (len(root.succ), a in root.succ, root in a.pred, root in a.succ) == (1, True, True, False)
    root.succ.update([a, b], {c})
    assert set(root.succ) == {a, b, c}
    assert (a in root.succ, root in root.succ, "a" in root.succ) == (True, False, False)
    root.succ.discard(a)
    root.succ.discard(a)
    root.succ.discard("a")
    successors = root.succ
    successors -= {a, b}
    assert definition.edges() == {(root, c)}
    assert repr(root.succ) == f"{{{c!r}}}"
    predecessors = c.pred
    predecessors |= {a}
    assert c.pred & {a, b} == {a}
    c.pred = [a, b]
    assert definition.edges() == {(a, c), (b, c)}
    a.succ = [b]
    c.pred.remove(b)
    with pytest.raises(KeyError):
        c.pred.remove(b)
    assert definition.edges() == {(a, b)}
    b.pred.clear()
    assert (definition.edges(), repr(b.pred)) == (set(), "{}")


def test_destroyed_node(definition, stream, kernels, cell):
    first = definition.launch(ONE_THREAD, kernels.append_digit, cell.buffer, 1)
    second = first.launch(ONE_THREAD, kernels.append_digit, cell.buffer, 2)
    first.destroy()
    first.destroy()
    assert (first.is_valid, first.handle, first.type, len(first.succ)) == (False, None, None, 0)
    assert (second.is_valid, definition.nodes(), first.grid) == (True, {second}, (1, 1, 1))
    for operation in (first.join, first.update, lambda: second.pred.add(first), lambda: second.join(first)):
        with pytest.raises(RuntimeError, match="destroyed"):
            operation()
    launch_and_sync(definition.instantiate(), stream)
    assert cell.value == 2


def test_nested_graph_retains_parent_and_is_destroyed_with_its_node():
    child = GraphDefinition()
    child.empty()
    node = GraphDefinition().embed(child)
    nested_graph = node.child_graph
    (inner_node,) = nested_graph.nodes()
    assert nested_graph.is_valid
    node.destroy()
    assert (nested_graph.is_valid, inner_node.is_valid, child.is_valid) == (False, False, True)
    for operation in (
        nested_graph.nodes,
        nested_graph.edges,
        nested_graph.empty,
        nested_graph.instantiate,
        nested_graph.create_condition,
    ):
        with pytest.raises(RuntimeError, match="no longer valid"):
            operation()


def test_identity(definition):
    node = definition.empty()
    assert len({definition, node.graph, GraphDefinition()}) == 2
    assert definition != node
    assert weakref.ref(definition)() is definition
    assert repr(definition) == f"<GraphDefinition handle={int(definition.handle):#x}>"
    assert int(driver.cuGraphGetNodes(definition.handle, 1)[1][0]) == int(node.handle)
    for graph_object in (definition, node):
        for duplicate in (pickle.dumps, copy.copy):
            with pytest.raises(TypeError):
                duplicate(graph_object)


def test_ids(definition):
    require_driver_version(13010)
    first, second = definition.empty(), definition.empty()
    assert definition.id == driver.cuGraphGetId(definition.handle)[1] != GraphDefinition().id
    assert (first.local_id, second.local_id) == (0, 1)
    assert second.tools_id == driver.cuGraphNodeGetToolsId(second.handle)[1]
    instance = definition.instantiate()
    assert instance.id == driver.cuGraphExecGetId(instance.handle)[1]


def test_invalid_values_add_no_nodes(definition, device, stream, kernels, cell):
    node, closed_buffer, event = definition.empty(), device.allocate(4, stream=stream), device.create_event()
    closed_buffer.close()
    event.close()
    cooperative = LaunchConfig(grid=1, block=1, is_cooperative=True)
    for error, operation in [
        (TypeError, lambda: node.launch(ONE_THREAD, "kernel")),
        (TypeError, lambda: node.launch(3, kernels.do_nothing)),
        (NotImplementedError, lambda: node.launch(cooperative, kernels.do_nothing)),
        (RuntimeError, lambda: node.launch(ONE_THREAD, kernels.add, closed_buffer, 1)),
        (TypeError, lambda: node.join(3)),
        (ValueError, lambda: node.allocate(8, memory_type="disk")),
        (OverflowError, lambda: node.allocate(-8)),
        (OverflowError, lambda: node.memset(cell.buffer, 256, 4)),
        (ValueError, lambda: node.memset(cell.buffer, b"abc", 4)),
        (ValueError, lambda: node.memset(cell.buffer, 0, 4, dst_owner=cell)),
        (RuntimeError, lambda: node.memset(closed_buffer, 0, 4)),
        (TypeError, lambda: node.memset("address", 0, 4)),
        (ValueError, lambda: node.memcpy(cell.address, cell.buffer, 4, src_owner=cell)),
        (TypeError, lambda: node.embed(node)),
        (TypeError, lambda: node.record(stream)),
        (RuntimeError, lambda: node.wait(event)),
        (TypeError, lambda: node.callback(3)),
        (TypeError, lambda: node.while_loop(3)),
        (TypeError, lambda: node.pred.add(3)),
        (ValueError, lambda: node.pred.add(GraphDefinition().empty())),
    ]:
        with pytest.raises(error):
            operation()
    assert (definition.nodes(), definition.edges()) == ({node}, set())


def test_instantiation_error_names_cause(definition):
    definition.create_condition()
    with pytest.raises(RuntimeError, match="condition"):
        definition.instantiate()
    cyclic_definition = GraphDefinition()
    first = cyclic_definition.empty()
    first.join().succ.add(first)
    with pytest.raises(RuntimeError, match="cycle"):
        cyclic_definition.instantiate()
