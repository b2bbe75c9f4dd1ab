"""Reads and writes buffers through the driver alone, in this process or in a worker process.

These functions also work on NVIDIA's objects, because they import from the package of their argument.
"""

import contextlib
import importlib
import multiprocessing
import pickle
import sys
import traceback

import numpy as np


def count_python_blocks():
    """Return Python's allocated block count, without the strings that its type cache retains."""
    (getattr(sys, "_clear_internal_caches", None) or sys._clear_type_cache)()
    return sys.getallocatedblocks()


def _import_from_same_package(instance, name):
    return importlib.import_module(f"{type(instance).__module__.partition('.')[0]}.{name}")


def _copy_bytes(stream, target, source, size):
    (status,) = _import_from_same_package(stream, "bindings.driver").cuMemcpyAsync(
        target, source, size, stream.handle
    )
    assert status == 0, status
    stream.sync()


def read_buffer(buffer, stream, size=None):
    """Return the first `size` bytes of `buffer`, or all of them, after the work on `stream`."""
    host = np.empty(getattr(buffer, "nbytes", buffer.size) if size is None else size, np.uint8)
    _copy_bytes(stream, host.ctypes.data, int(buffer.handle), host.size)
    return host.tobytes()


def write_buffer(buffer, data, stream):
    """Copy `data` to the start of `buffer`, and return the buffer."""
    _copy_bytes(stream, int(buffer.handle), np.frombuffer(data, np.uint8).ctypes.data, len(data))
    return buffer


def _run_worker(device_type, connection):
    device = device_type(0)
    device.set_current()
    state = {"stream": device.create_stream(), "core": _import_from_same_package(device, "core")}
    while True:
        try:
            request = connection.recv()
            if request is None:
                return
            function, arguments = request
            connection.send((True, function(state, *arguments)))
            del request, arguments
        except Exception:
            connection.send((False, traceback.format_exc()))


@contextlib.contextmanager
def start_worker_process(device):
    """Yield `call_in_worker(function, *arguments)`, which runs a function of this module in a new process."""
    context = multiprocessing.get_context("spawn")
    parent_connection, child_connection = context.Pipe()
    process = context.Process(target=_run_worker, args=(type(device), child_connection), daemon=True)
    process.start()
    child_connection.close()

    def call_in_worker(function, *arguments):
        parent_connection.send((function, arguments))
        succeeded, result = parent_connection.recv()
        assert succeeded, result
        return result

    try:
        yield call_in_worker
    finally:
        parent_connection.send(None)
        process.join(60)
    assert process.exitcode == 0


def read_and_fill(state, buffer, value, fills_on_device=False):
    """Fill `buffer` with `value`, and return its first four bytes before that and whether it is mapped."""
    stream = state["stream"]
    with buffer:
        previous_bytes = read_buffer(buffer, stream, 4)
        # NVIDIA's package grants devices no access to an imported pinned pool.
        if buffer.is_host_accessible and not fills_on_device:
            write_buffer(buffer, bytes([value]) * buffer.size, stream)
        else:
            buffer.fill(value, stream=stream)
            stream.sync()
        return previous_bytes, buffer.is_mapped


def store_resource(state, resource):
    state["resource"] = resource
    try:
        resource.allocate(4, stream=state["stream"])
    except TypeError:
        return resource.is_mapped, resource.uuid, resource.is_handle_owned


def import_pool(state, resource_type, arguments, handle, uuid):
    state["resource"] = resource_type.from_allocation_handle(*arguments, int(handle))
    return state["resource"].uuid, state["resource"].register(uuid) is resource_type.from_registry(uuid)


def read_and_fill_pickled(state, pickled, value):
    return read_and_fill(state, pickle.loads(pickled), value)


def read_and_fill_descriptor(state, descriptor, value):
    buffer = state["core"].Buffer.from_ipc_descriptor(state["resource"], descriptor, stream=state["stream"])
    return read_and_fill(state, buffer, value)


def import_buffer_twice(state, pickled):
    first, second = pickle.loads(pickled), pickle.loads(pickled)
    first.close()
    state["stream"].sync()
    return read_and_fill(state, second, 9)


def read_and_fill_after_event(state, event, buffer, value):
    state["stream"].wait(event)
    return read_and_fill(state, buffer, value)


def fill_in_new_process(buffer, value):
    """The target of a process that receives `buffer` as a startup argument."""
    device = _import_from_same_package(buffer, "core").Device(0)
    device.set_current()
    read_and_fill({"stream": device.create_stream()}, buffer, value)
