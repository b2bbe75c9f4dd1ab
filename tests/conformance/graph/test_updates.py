"""Updating a node in its definition or in an executable graph, and the objects that the graph retains."""

import ctypes
import gc
import weakref

import pytest

from cupola.bindings import driver
from cupola.core import EventOptions, LaunchConfig, graph, launch
from cupola.core.graph import GraphDefinition
from tests.support.graphs import (
    ONE_THREAD,
    HostFunctionType,
    PinnedIntegers,
    WeakReferenceTarget,
    launch_and_sync,
    wait_until_released,
)

THREE_THREADS = LaunchConfig(grid=1, block=3)


@pytest.fixture
def definition():
    return GraphDefinition()


def create_digit_graph(kernels, cell, digit):
    return GraphDefinition().launch(ONE_THREAD, kernels.append_digit, cell.buffer, digit).graph


def test_kernel_node_update_preserves_omitted_fields(definition, stream, kernels, cell):
    node = definition.launch(ONE_THREAD, kernels.add, cell.buffer, 1)
    original_instance, totals = definition.instantiate(), []
    for changed_fields in [
        {"config": THREE_THREADS},
        {"args": [cell.buffer, 2]},
        {"config": ONE_THREAD, "kernel": kernels.append_digit, "args": (cell.buffer, 5)},
    ]:
        node.update(**changed_fields)
        launch_and_sync(definition.instantiate(), stream)
        totals.append((cell.value, node.block[0]))
    assert (totals, node.kernel) == ([(3, 3), (9, 3), (95, 1)], kernels.append_digit)
    with pytest.raises(ValueError, match="requires args"):
        node.update(kernel=kernels.add)
    launch_and_sync(original_instance, stream)
    original_instance.update(definition)
    launch_and_sync(original_instance, stream)
    assert cell.value == 965


def test_memset_node_update_preserves_omitted_fields(definition, stream, cell):
    other_cell = PinnedIntegers()
    node = definition.memset(other_cell.buffer, 1, 4)
    node.update(value=b"\2\0\0\0", width=1)
    node.update(dst=cell.address, dst_owner=cell.buffer, height=2, pitch=8)
    with pytest.raises(ValueError, match="requires dst"):
        node.update(dst_owner=cell)
    launch_and_sync(definition.instantiate(), stream)
    assert (cell.values[:4].tolist(), other_cell.value, node.dptr, node.value) == (
        [2, 0, 2, 0],
        0,
        cell.address,
        2,
    )


def test_memcpy_node_update_preserves_omitted_fields(definition, stream, cell):
    cell_of_ones, cell_of_twos, original_target = PinnedIntegers(1), PinnedIntegers(2), PinnedIntegers()
    node = definition.memcpy(original_target.buffer, cell_of_ones.buffer, 4)
    node.update(src=cell_of_twos.address, src_owner=cell_of_twos, size=8)
    node.update(dst=cell.buffer)
    with pytest.raises(ValueError, match="requires src"):
        node.update(src_owner=cell)
    launch_and_sync(definition.instantiate(), stream)
    assert (cell.values[:3].tolist(), original_target.value, node.src, node.size) == (
        [2, 2, 0],
        0,
        cell_of_twos.address,
        8,
    )


def test_child_callback_and_event_nodes(definition, device, stream, kernels, cell):
    observed_values, old_event, new_event = [], device.create_event(), device.create_event()
    wait_node = definition.wait(old_event)
    child = wait_node.embed(create_digit_graph(kernels, cell, 1))
    record_node = child.record(old_event)
    callback_node = record_node.callback(lambda: observed_values.append("old"))
    replaced_child_graph = child.child_graph
    child.update(create_digit_graph(kernels, cell, 2))
    callback_node.update(lambda: observed_values.append("new"))
    wait_node.update(new_event)
    record_node.update(new_event)
    launch_and_sync(definition.instantiate(), stream)
    assert (cell.value, observed_values, replaced_child_graph.is_valid, child.child_graph.is_valid) == (
        2,
        ["new"],
        False,
        True,
    )
    assert wait_node.event == record_node.event == new_event
    assert driver.cuGraphEventRecordNodeGetEvent(record_node.handle)[1] == new_event.handle
    assert driver.cuGraphEventWaitNodeGetEvent(wait_node.handle)[1] == new_event.handle
    with pytest.raises(Exception, match=r"INVALID_VALUE|part of the graph"):
        child.update(definition)


def test_c_callback_update_replaces_user_data(definition, stream):
    observed_values = []
    function = HostFunctionType(lambda data: observed_values.append(ctypes.string_at(data, 3)))
    node = definition.callback(function, user_data=b"one")
    node.update(function, user_data=b"two")
    instance = definition.instantiate()
    launch_and_sync(instance, stream)
    instance[node].update(function, user_data=b"six")
    launch_and_sync(instance, stream)
    assert observed_values == [b"two", b"six"]


def test_executable_memset_node_update(definition, stream, cell):
    other_cell = PinnedIntegers()
    node = definition.memset(other_cell.buffer, b"\1\0\0\0", 1, 2, 8)
    instance = definition.instantiate()
    instance[node].update(dst=cell.buffer, value=b"\2\0\0\0", width=1, height=2, pitch=8)
    launch_and_sync(instance, stream)
    assert (cell.values[:5].tolist(), other_cell.value) == ([2, 0, 2, 0, 0], 0)


def test_captured_nodes_can_be_changed(device, stream, kernels, cell):
    first, second, other_cell = (
        device.allocate(64, stream=stream),
        device.allocate(64, stream=stream),
        PinnedIntegers(),
    )
    builder = device.create_graph_builder().begin_building()
    first.fill(0, stream=builder)
    launch(builder, ONE_THREAD, kernels.add, first, 1)
    first.copy_to(other_cell.buffer, stream=builder)
    nodes = {type(node): node for node in builder.end_building().graph_definition.nodes()}
    instance = builder.complete()
    nodes[graph.KernelNode].update(config=THREE_THREADS)
    nodes[graph.MemcpyNode].update(dst=cell.buffer, size=4)
    launch_and_sync(builder.complete(), stream)
    assert (cell.value, other_cell.value) == (3, 0)
    instance[nodes[graph.MemsetNode]].update(dst=second, value=b"\4\0\0\0", width=16)
    instance[nodes[graph.KernelNode]].update(config=ONE_THREAD, kernel=kernels.append_digit, args=(second, 2))
    instance[nodes[graph.MemcpyNode]].update(dst=cell.buffer, src=second, size=8)
    launch_and_sync(instance, stream)
    assert cell.values[:3].tolist() == [42, 4, 0]


def test_captured_cooperative_launch_cannot_be_changed(device, kernels):
    builder = device.create_graph_builder().begin_building()
    launch(builder, LaunchConfig(grid=1, block=1, is_cooperative=True), kernels.do_nothing)
    (node,) = builder.end_building().graph_definition.nodes()
    with pytest.raises(NotImplementedError):
        node.update(config=THREE_THREADS)


def test_executable_update_does_not_modify_definition(definition, device, stream, kernels, cell):
    observed_values, timing_options = [], EventOptions(timing_enabled=True)
    unused_event, start_event, end_event = (
        device.create_event(),
        stream.record(options=timing_options),
        device.create_event(timing_options),
    )
    wait_node = definition.wait(unused_event)
    kernel = wait_node.launch(ONE_THREAD, kernels.append_digit, cell.buffer, 1)
    child = kernel.embed(create_digit_graph(kernels, cell, 2))
    record_node = child.record(unused_event)
    callback_node = record_node.callback(lambda: observed_values.append("old"))
    instance = definition.instantiate()
    instance[kernel].update(config=THREE_THREADS, kernel=kernels.add, args=(cell.buffer, 1))
    instance[child].update(create_digit_graph(kernels, cell, 4))
    instance[callback_node].update(lambda: observed_values.append("new"))
    instance[wait_node].update(start_event)
    instance[record_node].update(end_event)
    launch_and_sync(instance, stream)
    launch_and_sync(definition.instantiate(), stream)
    assert (cell.value, observed_values, kernel.kernel) == (3412, ["new", "old"], kernels.append_digit)
    assert end_event - start_event > 0
    for node in (wait_node, kernel, child, record_node, callback_node):
        name = f"Executable{type(node).__name__}"
        assert type(instance[node]) is getattr(graph, name)
        assert repr(instance[node]) == f"<{name} graph={int(instance.handle):#x} node={int(node.handle):#x}>"


@pytest.mark.parametrize("node_type", ["kernel", "memset", "memcpy"])
def test_node_can_be_disabled(definition, stream, kernels, cell, node_type):
    source = PinnedIntegers(1)
    node = {
        "kernel": lambda: definition.launch(ONE_THREAD, kernels.add, cell.buffer, 1),
        "memset": lambda: definition.memset(cell.buffer, 1, 1),
        "memcpy": lambda: definition.memcpy(cell.buffer, scratch, 4),
    }
    scratch = stream.device.allocate(64, stream=stream)
    scratch.copy_from(source.buffer, stream=stream)
    node, instance = node[node_type](), definition.instantiate()
    instance[node].disable()
    launch_and_sync(instance, stream)
    assert (cell.value, instance[node].is_enabled) == (0, False)
    instance[node].enable()
    launch_and_sync(instance, stream)
    assert (cell.value, instance[node].is_enabled) == (1, True)


def test_invalid_executable_nodes(definition, kernels):
    empty_node, node = definition.empty(), definition.launch(ONE_THREAD, kernels.do_nothing)
    instance = definition.instantiate()
    for invalid_key in (empty_node, 0):
        with pytest.raises(TypeError):
            instance[invalid_key]
    with pytest.raises(RuntimeError):
        graph.ExecutableGraphNode()
    with pytest.raises(Exception, match="INVALID_VALUE"):
        instance[definition.launch(ONE_THREAD, kernels.do_nothing)].disable()
    node.destroy()
    with pytest.raises(RuntimeError, match="destroyed"):
        instance[node]


def create_updated_memcpy(predecessor, cell, token):
    node = predecessor.memcpy(cell.address + 16, cell.address + 8, 4)
    node.update(dst=cell.address, dst_owner=token)
    return node


RETAINING_NODE_FACTORIES = {
    "callback": lambda predecessor, cell, token: predecessor.callback(token),
    "memset": lambda predecessor, cell, token: predecessor.memset(cell.address, 0, 4, dst_owner=token),
    "memcpy": lambda predecessor, cell, token: predecessor.memcpy(
        cell.address, cell.address + 8, 4, src_owner=token
    ),
    "memcpy to": lambda predecessor, cell, token: predecessor.memcpy(
        cell.address, cell.address + 8, 4, dst_owner=token
    ),
    "changed memcpy": create_updated_memcpy,
    "child": lambda predecessor, cell, token: predecessor.embed(GraphDefinition().callback(token).graph),
}


@pytest.mark.parametrize("node_type", RETAINING_NODE_FACTORIES)
def test_executable_graph_retains_objects_of_destroyed_node(stream, cell, node_type):
    token = WeakReferenceTarget()
    node, reference = RETAINING_NODE_FACTORIES[node_type](GraphDefinition(), cell, token), weakref.ref(token)
    del token
    instance = node.graph.instantiate()
    node.destroy()
    del node
    gc.collect(0)
    launch_and_sync(instance, stream)
    assert reference() is not None
    instance.close()
    assert wait_until_released(reference, stream)


def test_update_releases_replaced_objects(definition, stream, cell):
    token = WeakReferenceTarget()
    node, reference = definition.memset(cell.address, 0, 4, dst_owner=token), weakref.ref(token)
    del token
    node.update(value=1)
    assert reference() is not None
    instance = definition.instantiate()
    node.update(dst=cell.buffer)
    launch_and_sync(instance, stream)
    assert reference() is not None
    instance.update(definition)
    launch_and_sync(instance, stream)
    assert wait_until_released(reference, stream)


def test_driver_clone_retains_objects(stream):
    token, definition = WeakReferenceTarget(), GraphDefinition()
    definition.callback(token)
    reference, (_, clone) = weakref.ref(token), driver.cuGraphClone(definition.handle)
    del token, definition
    stream.sync()
    assert reference() is not None
    driver.cuGraphDestroy(clone)
    assert wait_until_released(reference, stream)
