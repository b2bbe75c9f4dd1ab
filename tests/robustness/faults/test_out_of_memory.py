"""Every allocator reports the requested and the free size when it fails, and the program can continue."""

import numpy as np
import pytest

import cupola
from cupola import core
from tests.support.fake_ipc_driver import FakeIpcDriver
from tests.support.mock_library import run_in_subprocess

EXCESSIVE_SIZE = 1 << 46
MESSAGE_PATTERN = r"64\.0 TiB \(70,368,744,177,664 bytes\).* where [\d,.]+ .iB of [\d,.]+ .iB is free"


def allocate_in_recording(stream):
    with cupola.record():
        cupola.zeros(EXCESSIVE_SIZE, np.uint8)


def allocate_in_graph(stream):
    builder = stream.create_graph_builder().begin_building()
    try:
        core.GraphMemoryResource(0).allocate(EXCESSIVE_SIZE, stream=builder)
    finally:
        builder.close()


ALLOCATORS = {
    "device": lambda stream: core.Device().allocate(EXCESSIVE_SIZE, stream=stream),
    "pinned pool": lambda stream: core.PinnedMemoryResource().allocate(EXCESSIVE_SIZE, stream=stream),
    "managed pool": lambda stream: core.ManagedMemoryResource().allocate(EXCESSIVE_SIZE, stream=stream),
    "legacy pinned": lambda stream: core.LegacyPinnedMemoryResource().allocate(EXCESSIVE_SIZE),
    "zeros": lambda stream: cupola.zeros((1 << 22, 1 << 22), np.float32, stream=stream),
    "to_device": lambda stream: cupola.to_device(np.broadcast_to(np.uint8(1), EXCESSIVE_SIZE), stream=stream),
    "recording": allocate_in_recording,
    "graph": allocate_in_graph,
}


@pytest.mark.parametrize("allocator_name", ALLOCATORS)
def test_error_reports_requested_and_free_sizes(allocator_name, stream):
    if cupola.is_available():
        pytest.skip("a GPU may be shared, so it is never exhausted")
    existing_array = cupola.to_device([1, 2, 3], stream=stream)
    with pytest.raises(MemoryError, match=MESSAGE_PATTERN) as error_info:
        ALLOCATORS[allocator_name](stream)
    assert isinstance(error_info.value, core.CUDAError)
    assert existing_array.copy_to(stream=stream).numpy().tolist() == [1, 2, 3]


@run_in_subprocess
def test_texture_and_virtual_allocations_reclaim_memory_and_retry():
    gpu, device, array_options = (
        FakeIpcDriver(),
        core.Device(),
        {"shape": (512, 1024), "format": "float32", "num_channels": 1},
    )
    allocators = {
        "cuArray3DCreate": lambda: device.create_opaque_array(array_options),
        "cuMipmappedArrayCreate": lambda: device.create_mipmapped_array({"num_levels": 1, **array_options}),
        "cuMemCreate": lambda: core.VirtualMemoryResource(0).allocate(1),
    }
    for function, allocate in allocators.items():
        gpu.set_handler(function, lambda call: 2)
        gpu.calls.clear()
        with pytest.raises(MemoryError, match=r"2\.0 MiB \(2,097,152 bytes\).* is free"):
            allocate()
        function_names = [call.function for call in gpu.get_calls(function, "cuCtxSynchronize")]
        assert function_names[0] == function_names[-1] == function != function_names[1]
