"""A pipeline with `cupola.core`: one stream uploads chunks while another processes them."""

import numpy as np

from cupola.core import (
    Device,
    EventOptions,
    LaunchConfig,
    LegacyPinnedMemoryResource,
    Program,
    ProgramOptions,
    launch,
)

SOURCE = """
extern "C" __global__ void count_bytes(const unsigned char* bytes, size_t n, unsigned* counts) {
    __shared__ unsigned bins[256];
    bins[threadIdx.x] = 0;
    __syncthreads();
    for (size_t i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += gridDim.x * blockDim.x)
        atomicAdd(&bins[bytes[i]], 1);
    __syncthreads();
    atomicAdd(&counts[threadIdx.x], bins[threadIdx.x]);
}"""
CHUNK_COUNT, CHUNK_BYTES = 8, 2**18

device = Device()
device.set_current()
program = Program(SOURCE, "c++", ProgramOptions(arch=f"sm_{device.arch}"))
count_bytes = program.compile("cubin").get_kernel("count_bytes")
upload_stream, compute_stream = device.create_stream(), device.create_stream()

# Copies from pinned memory are asynchronous with respect to the host.
pinned_resource = LegacyPinnedMemoryResource()
data = np.random.default_rng(0).integers(0, 256, (CHUNK_COUNT, CHUNK_BYTES), np.uint8)
sources = [pinned_resource.allocate(CHUNK_BYTES) for _ in data]
for source, chunk in zip(sources, data, strict=True):
    np.from_dlpack(source).view(np.uint8)[:] = chunk

counts = device.allocate(256 * 4, stream=compute_stream)
counts.fill(0, stream=compute_stream)
timing_options = EventOptions(timing_enabled=True)
start_event = upload_stream.record(options=timing_options)
for source in sources:
    chunk = device.allocate(CHUNK_BYTES, stream=upload_stream)
    chunk.copy_from(source, stream=upload_stream)
    compute_stream.wait(upload_stream.record())
    launch(
        compute_stream, LaunchConfig(grid=32, block=256), count_bytes, chunk, np.uint64(CHUNK_BYTES), counts
    )
    chunk.close(compute_stream)

result = counts.copy_to(pinned_resource.allocate(counts.size), stream=compute_stream)
end_event = compute_stream.record(options=timing_options)
end_event.sync()

np.testing.assert_array_equal(np.from_dlpack(result).view(np.uint32), np.bincount(data.ravel()))
print(f"Counted {data.size:,} bytes in {end_event - start_event:.2f} ms, as NumPy does.")
