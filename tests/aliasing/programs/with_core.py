"""A program in the style of NVIDIA's samples for `cuda.core`. It does not import cupola."""

import cuda.core
import numpy as np
from cuda.core import Device, LaunchConfig, LegacyPinnedMemoryResource, Program, ProgramOptions, launch
from cuda.pathfinder import find_nvidia_header_directory

SOURCE = """
#include <cuda/std/cstddef>
template <class T> __global__ void scale(T* x, T a, cuda::std::size_t n) {
    auto i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n) x[i] *= a;
}"""

assert tuple(map(int, cuda.core.__version__.split(".")[:2])) >= (1, 0)
device = Device()
device.set_current()
stream = device.create_stream()

include_directories = [find_nvidia_header_directory(name) for name in ("cudart", "cccl")]
options = ProgramOptions(std="c++17", arch=f"sm_{device.arch}", include_path=include_directories)
code = Program(SOURCE, "c++", options).compile("cubin", name_expressions=("scale<float>",))
kernel = code.get_kernel("scale<float>")

count = 1000
pinned_buffer = LegacyPinnedMemoryResource().allocate(4 * count)
host_array = np.from_dlpack(pinned_buffer).view(np.float32)
host_array[:] = np.arange(count)
buffer = device.allocate(4 * count, stream=stream)
buffer.copy_from(pinned_buffer, stream=stream)

config = LaunchConfig(grid=4, block=256)
launch(stream, config, kernel, buffer, np.float32(3), np.uint64(count))
builder = device.create_graph_builder().begin_building()
launch(builder, config, kernel, buffer, np.float32(2), np.uint64(count))
graph = builder.end_building().complete()
graph.launch(stream)
graph.launch(stream)

buffer.copy_to(pinned_buffer, stream=stream)
stream.sync()
np.testing.assert_array_equal(host_array, 12 * np.arange(count))
buffer.close(stream)
print("passed on", cuda.core.__name__)
