"""Repeatedly creating and releasing each type of object leaks no resources."""

import functools
import gc
import os
from pathlib import Path

import numpy as np
import pytest

import cupola
from cupola.bindings.checked import driver
from cupola.core import (
    Buffer,
    DeviceMemoryResource,
    LegacyPinnedMemoryResource,
    Linker,
    ManagedMemoryResource,
    ObjectCode,
    PinnedMemoryResource,
    Program,
    VirtualMemoryResource,
)
from cupola.core.texture import ResourceDescriptor
from cupola.core.utils import StridedMemoryView
from tests.support.memory import count_python_blocks

SOURCE = 'extern "C" __global__ void do_nothing() {}'
MIB = 1 << 20
SMALL_POOL, IPC_POOL = {"max_size": 2 * MIB}, {"max_size": 2 * MIB, "ipc_enabled": True}
HOST_ARRAY = np.ones(1000)


def import_virtual_memory(stream):
    resource = VirtualMemoryResource(0)
    grown = resource.modify_allocation(resource.allocate(1), 3 * MIB)
    return Buffer.from_ipc_descriptor(resource, grown.ipc_descriptor, stream=stream)


def load_kernel(stream):
    kernel = ObjectCode.from_cubin(compile_source("cubin").code).get_kernel("do_nothing")
    kernel[1, 1, stream]()
    return kernel.attributes.num_regs, kernel.occupancy


@functools.cache
def compile_source(target):
    return Program(SOURCE, "c++").compile(target)


def export_view(stream):
    view = StridedMemoryView.from_any_interface(HOST_ARRAY, -1)
    return np.from_dlpack(view), view.__dlpack__()


def create_texture_and_surface(stream):
    options = {"shape": (4,), "format": "uint8", "num_channels": 1, "is_surface_load_store": True}
    device = stream.device
    array = device.create_mipmapped_array(options | {"num_levels": 1}).get_level(0)
    texture = device.create_texture_object(resource=ResourceDescriptor.from_opaque_array(array))
    surface_resource = ResourceDescriptor.from_opaque_array(device.create_opaque_array(options))
    return texture, device.create_surface_object(resource=surface_resource)


def create_tensor_map(stream):
    if stream.device.compute_capability < (9, 0):
        pytest.skip("needs compute capability 9.0")
    return StridedMemoryView.from_any_interface(cupola.empty(64, "f4", stream=stream), -1).as_tensor_map((4,))


def create_green_context_stream(stream):
    groups, _ = stream.device.resources.sm.split({"count": None})
    return stream.device.create_context({"resources": groups}).create_stream()


def define_case(name, create, repeat_count=10_000, marks=()):
    return pytest.param(create, repeat_count, id=name, marks=marks)


# The driver takes a millisecond or more for the cases with a lower repeat count.
CASES = [
    define_case("buffer", lambda stream: DeviceMemoryResource(0).allocate(4096, stream=stream)),
    define_case("pinned buffer", lambda stream: PinnedMemoryResource().allocate(4096, stream=stream)),
    define_case("managed buffer", lambda stream: ManagedMemoryResource().allocate(4096, stream=stream)),
    define_case("array", lambda stream: cupola.to_device(HOST_ARRAY, stream=stream).numpy()),
    define_case("device pool", lambda stream: DeviceMemoryResource(0, SMALL_POOL)),
    define_case("pinned pool", lambda stream: PinnedMemoryResource(SMALL_POOL)),
    define_case("managed pool", lambda stream: ManagedMemoryResource({})),
    define_case("legacy pinned buffer", lambda stream: LegacyPinnedMemoryResource().allocate(4096), 2000),
    define_case("staged array", lambda stream: cupola.zeros(2 * MIB, "u1", stream=stream).numpy(), 2000),
    define_case(
        "pool with a buffer",
        lambda stream: DeviceMemoryResource(0, SMALL_POOL).allocate(8, stream=stream),
        500,
    ),
    define_case("shared pool", lambda stream: DeviceMemoryResource(0, IPC_POOL), 500, pytest.mark.gpu),
    define_case("virtual memory", import_virtual_memory, 500),
    define_case("stream", lambda stream: stream.device.create_stream()),
    define_case("event", lambda stream: (stream.record(), stream.record(options={"timing_enabled": True}))),
    define_case("view", export_view),
    define_case("program", lambda stream: Program(SOURCE, "c++").compile("ptx"), 2000),
    define_case("kernel", load_kernel, 2000),
    define_case(
        "linker",
        lambda stream: Linker(compile_source("ptx"), options={"arch": f"sm_{stream.device.arch}"}),
        100,
    ),
    define_case("tensor map", create_tensor_map, marks=pytest.mark.gpu),
    define_case("texture", create_texture_and_surface, 2000),
    define_case("green context", create_green_context_stream, 100, pytest.mark.gpu),
]


def measure_resource_usage(stream):
    """Return the counts of `core` objects, Python blocks, open files, mappings and used pool bytes."""
    gc.collect()
    stream.device.sync()  # Exported memory is quarantined until a device synchronization.
    mapping_count = Path("/proc/self/maps").read_bytes().count(b"\n")
    pool_bytes = DeviceMemoryResource(0).attributes.used_mem_current
    object_count = sum(
        str(type(instance).__module__).startswith("cupola.core") for instance in gc.get_objects()
    )
    # The CPU device keeps a history of frees in Python objects, to report a use after free.
    block_count = count_python_blocks() if cupola.is_available() else 0
    return np.array([object_count, block_count, len(os.listdir("/proc/self/fd")), mapping_count, pool_bytes])


def is_allocated(address):
    kind = driver.CUpointer_attribute.CU_POINTER_ATTRIBUTE_MEMORY_TYPE
    return bool(driver.cuPointerGetAttributes(1, [kind], address)[0])


@pytest.mark.parametrize(("create", "repeat_count"), CASES)
def test_repeated_creation_leaks_no_resources(create, repeat_count, stream):
    repeat_count = repeat_count if cupola.is_available() else min(repeat_count, 400)

    def create_and_release(count):
        addresses = set()
        for iteration in range(count):
            instance = create(stream)
            addresses.add(instance.handle if isinstance(instance, Buffer) else 0)
            del instance
            if iteration % 200 == 0:  # Each sync lets a pool release its pages, which are slow to map again.
                stream.sync()
        stream.sync()
        return addresses

    create_and_release(20)
    initial_usage = measure_resource_usage(stream)
    # If memory leaked, every buffer would have a distinct address that is still allocated.
    assert sum(map(is_allocated, create_and_release(repeat_count) - {0})) < 50
    assert (measure_resource_usage(stream) - initial_usage <= [20, repeat_count // 4, 0, 40, 0]).all()
