"""Kernels and helpers for the tests of textures, tensor maps and green contexts, in NVIDIA's API."""

import functools

import numpy as np

from cupola.core import Device, LaunchConfig, LegacyPinnedMemoryResource, Program, ProgramOptions, launch

SOURCE = r"""
typedef unsigned long long Handle;
struct alignas(128) TensorMap { unsigned long long opaque[16]; };
#define KERNEL extern "C" __global__ void
#define I threadIdx.x
KERNEL fetch(Handle t, float* out) { out[I] = tex1Dfetch<float>(t, I); }
KERNEL sample_1d(Handle t, const float* points, float* out) { out[I] = tex1D<float>(t, points[I]); }
KERNEL sample_2d(Handle t, const float* points, float* out) {
    out[I] = tex2D<float>(t, points[2 * I], points[2 * I + 1]);
}
KERNEL sample_3d(Handle t, const float* points, float* out) {
    out[I] = tex3D<float>(t, points[3 * I], points[3 * I + 1], points[3 * I + 2]);
}
KERNEL sample_level(Handle t, const float* points, float* out) {
    out[I] = tex2DLod<float>(t, .5f, .5f, points[I]);
}
KERNEL write_surface(Handle s) { surf2Dwrite(10.f * threadIdx.y + I, s, 4 * I, threadIdx.y); }
KERNEL get_sm_id(unsigned* out) {
    for (long long start = clock64(); clock64() - start < 20000;) {}
    asm("mov.u32 %0, %%smid;" : "=r"(out[blockIdx.x]));
}
#if __CUDA_ARCH__ >= 900
// Loads the tile of 4 rows and 32 columns at (row, column), and returns it in its shared memory layout.
KERNEL load_tile(const __grid_constant__ TensorMap map, int row, int column, float* out) {
    __shared__ alignas(1024) float tile[128];
    __shared__ alignas(8) unsigned long long barrier;
    unsigned tile_address = __cvta_generic_to_shared(tile), ready = 0;
    unsigned barrier_address = __cvta_generic_to_shared(&barrier);
    asm volatile("mbarrier.init.shared.b64 [%0], 1; fence.proxy.async;" :: "r"(barrier_address) : "memory");
    asm volatile("mbarrier.arrive.expect_tx.shared.b64 _, [%0], 512;" :: "r"(barrier_address) : "memory");
    asm volatile(
        "cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes "
        "[%0], [%1, {%2, %3}], [%4];"
        :: "r"(tile_address), "l"(&map), "r"(column), "r"(row), "r"(barrier_address) : "memory");
    for (int attempt_count = 0; !ready && attempt_count < 100000; attempt_count++)
        asm volatile("{.reg .pred p; mbarrier.try_wait.parity.shared.b64 p, [%1], 0; selp.u32 %0, 1, 0, p;}"
                     : "=r"(ready) : "r"(barrier_address) : "memory");
    for (int i = 0; i < 128; i++) out[i] = tile[i];
}
#endif
"""


@functools.cache
def _compile_module():
    return Program(SOURCE, "c++", ProgramOptions(arch=f"sm_{Device().arch}")).compile("cubin")


@functools.cache
def get_kernel(name):
    return _compile_module().get_kernel(name)


def create_pinned_buffer(values, dtype=np.float32):
    """Return a pinned buffer that contains `values`, and a NumPy view of it."""
    values = np.asarray(values, dtype)
    buffer = LegacyPinnedMemoryResource().allocate(values.nbytes)
    view = np.from_dlpack(buffer).view(dtype).reshape(values.shape)
    view[...] = values
    return buffer, view


def create_device_buffer(values, stream):
    """Return a device buffer that contains `values` as floats."""
    source, _ = create_pinned_buffer(values)
    buffer = Device().allocate(source.size, stream=stream)
    buffer.copy_from(source, stream=stream)
    stream.sync()
    return buffer


def launch_and_read(stream, name, *arguments, count, grid=1, block=None, dtype=np.float32):
    """Launch a kernel, and return the `count` values that it writes through its last parameter."""
    output, view = create_pinned_buffer(np.zeros(count), dtype)
    launch(stream, LaunchConfig(grid=grid, block=block or count), get_kernel(name), *arguments, output)
    stream.sync()
    return view.tolist()


def sample_texture(stream, name, texture, points):
    return launch_and_read(
        stream, name, np.uint64(texture.handle), create_pinned_buffer(points)[0], count=len(points)
    )
