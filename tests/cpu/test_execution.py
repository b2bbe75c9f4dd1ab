"""Scheduling, calls, printf and the heap. Tests that use the public API also run on a GPU."""

import ctypes
import threading
import time

import numpy as np
import pytest

import cupola
from cupola.core import ObjectCode, Program
from cupola.cpu.execution import FaultKind, Launch, Module
from cupola.cpu.selection import uses_cpu

SOURCE = r"""
__global__ void lockstep(int* out) {
    __shared__ volatile int s[64];
    int t = threadIdx.x;
    s[t] = t; s[t + 32] = 0;
    for (int step = 16; step; step /= 2) s[t] += s[t + step];
    if (t == 31) s[1] = s[0] + 1;
    out[t] = s[1];
}
__device__ __noinline__ unsigned mask() { return __activemask(); }
__global__ void masks(unsigned* out) {
    int t = threadIdx.x;
    if (t % 4 == 1) out[t] = mask();
    __syncwarp();
    out[t + 32] = mask();
}
__global__ void counts(int* out) {
    if (threadIdx.x >= 96) return;
    int count = __syncthreads_count(threadIdx.x % 3 == 0), all = __syncthreads_and(threadIdx.x < 95);
    out[threadIdx.x] = count * 100 + all * 10 + !!__syncthreads_or(threadIdx.x == 70);
}
__global__ void last_block_first(volatile int* ticket, int* out) {
    if (threadIdx.x == 0) {
        while (*ticket != gridDim.x - 1 - blockIdx.x);
        out[blockIdx.x] = *ticket;
        __threadfence();
        *ticket = gridDim.x - blockIdx.x;
    }
}
__device__ __noinline__ double sum(int n, ...) {
    va_list list; va_start(list, n);
    double total = 0;
    while (n--) total += va_arg(list, int) * va_arg(list, double);
    va_end(list);
    return total;
}
__device__ __noinline__ double none(int n, ...) { return n; }
__global__ void variadic(double* out) { out[threadIdx.x] = sum(1, threadIdx.x, 0.5) + none(100); }
struct Node { Node* next; int value; };
__global__ void lists(int* out) {
    for (int round = 0; round < 3; round++) {
        Node* head = nullptr;
        for (int i = 0; i <= threadIdx.x; i++) head = new Node{head, i};
        while (Node* node = head) { out[threadIdx.x] += node->value; head = node->next; delete node; }
    }
}
__global__ void heap_limits(int* out) {
    out[0] = malloc(1ull << 40) == nullptr;
    for (int i = 0; i < 100; i++) {
        volatile char* block = (char*)malloc(1 << 20);
        if (block) { block[(1 << 20) - 1] = 1; out[1] += block[(1 << 20) - 1]; }
        free((void*)block);
    }
    void* aligned = __nv_aligned_device_malloc(10, 256);
    out[2] = aligned && (size_t)aligned % 256 == 0;
    free(aligned);
}
__global__ void prints(int* out) {
    out[0] = printf("%d|%5u|%-4x|%lld|%hd|%c|%s|%.2s|%%\n",
                    -1, 7u, 255, -(1ll << 40), (short)-3, 'z', "é", "abc");
    out[1] = printf("%f|%+.1e|%g|%08.3f|%p\n", 1.5f, 12345.678, 1e-5, -2.0, (void*)0x1234);
    out[2] = printf("plain\n");
}
"""


@pytest.fixture(scope="module", params=[False, True], ids=["optimized", "debug"])
def kernels(request):
    return cupola.compile(SOURCE, {"debug": request.param})


def run_kernel(kernel, shape, size, dtype=np.int32):
    out = cupola.zeros(size, dtype)
    kernel[shape](out)
    return out.numpy().tolist()


def test_volatile_shared_accesses_execute_in_lockstep(device):
    assert run_kernel(cupola.compile(SOURCE).lockstep, (1, 32), 32) == [497] * 32


def test_the_active_mask_follows_divergence_into_a_call(device, kernels):
    assert run_kernel(kernels.masks, (1, 32), 64, np.uint32) == [0, 0x22222222, 0, 0] * 8 + [0xFFFFFFFF] * 32


def test_barriers_count_the_threads_that_have_not_exited(device, kernels):
    assert run_kernel(kernels.counts, (1, 160), 96) == [3201] * 96


def test_a_block_can_wait_for_a_later_one(device, kernels):
    out = cupola.zeros(40, np.int32)
    kernels.last_block_first[40, 32](cupola.zeros(1, np.int32), out)
    assert out.numpy().tolist() == list(reversed(range(40)))


def test_variadic_functions(device, kernels):
    assert run_kernel(kernels.variadic, (1, 4), 4, np.float64) == [100, 100.5, 101, 101.5]


def test_lists_on_the_heap(device, kernels):
    assert run_kernel(kernels.lists, (1, 40), 40) == [3 * t * (t + 1) // 2 for t in range(40)]


def test_the_heap_has_a_limit_and_reuses_what_is_freed(device, kernels):
    assert run_kernel(kernels.heap_limits, (1, 1), 3) == [1, 100, 1]


def test_printf(device, kernels, capfd):
    counts = run_kernel(kernels.prints, (1, 1), 3)
    device.sync()
    ctypes.CDLL(None).fflush(None)
    lines = ["-1|    7|ff  |-1099511627776|-3|z|é|ab|%", "1.500000|+1.2e+04|1e-05|-002.000|0x1234", "plain"]
    assert capfd.readouterr().out.splitlines() == lines
    assert counts == [8, 5, 0]


def test_warp_reductions_and_asynchronous_copies(device):
    source = """#include <cuda_pipeline.h>
    extern "C" __global__ void k(int* x) {
        __shared__ int s[32];
        int t = threadIdx.x;
        __pipeline_memcpy_async(s + t, x + t, 4); __pipeline_commit(); __pipeline_wait_prior(0);
        x[t] = t % 2 ? __reduce_add_sync(0xAAAAAAAA, s[t]) : __reduce_min_sync(0x55555555, s[t]);
    }"""
    x = cupola.to_device(np.arange(-5, 27, dtype=np.int32))
    ptx = Program(source, "c++", {"arch": "compute_80"}).compile("ptx")
    ObjectCode.from_ptx(ptx.code).get_kernel("k")[1, 32](x)
    assert x.numpy().tolist() == [-5, 176] * 16


@pytest.mark.parametrize(
    "body",
    [
        "top: bra top;",
        "top: bar.sync 0; bra top;",
        "top: @never bar.sync 0; bra top;",
        "list: .branchtargets top; top: brx.idx 0, list;",
        "top: nanosleep.u32 1; bra top;",
        "top: call nothing; bra top;",
    ],
)
def test_infinite_loop_can_be_cancelled(body):
    start = ".version 8.0 .target sm_75 .func nothing() {} .entry k() { .reg .pred never; mov.pred never, 0;"
    kernel = Module(f"{start} {body} }}").kernels["k"]
    kernel.compile()
    launch = Launch(kernel, (2**31 - 1, 65535, 65535), (33, 1, 1), b"")
    threading.Thread(target=lambda: (time.sleep(0.02), launch.cancel())).start()
    assert launch.run().kind is FaultKind.CANCELLED


def test_vector_atomics_and_hints_of_newer_architectures(device):
    if not uses_cpu() and device.compute_capability < (9, 0):
        pytest.skip("needs compute capability 9.0")
    source = """__global__ void k(float4* sums, float4* olds) {
        unsigned long long policy;
        asm("createpolicy.fractional.L2::evict_last.b64 %0, 1.0;" : "=l"(policy));
        asm volatile("griddepcontrol.wait;");
        olds[threadIdx.x] = atomicAdd(sums, make_float4(1, 2, 3, 4));
        asm volatile("st.L2::cache_hint.f32 [%0], 0f40E00000, %1;" :: "l"(sums + 1), "l"(policy) : "memory");
    }"""
    sums, old_values = cupola.zeros((2, 4), np.float32), cupola.zeros((40, 4), np.float32)
    cupola.compile(source, {"arch": "compute_90"}).k[1, 40](sums, old_values)
    assert sums.numpy().tolist() == [[40, 80, 120, 160], [7, 0, 0, 0]]
    assert np.sort(old_values.numpy(), axis=0).tolist() == np.outer(range(40), [1, 2, 3, 4]).tolist()
