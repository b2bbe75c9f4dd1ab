"""Each kind of fault that the CPU device detects, and its message."""

import re

import numpy as np
import pytest

import cupola
from cupola.bindings.errors import CUDAError
from cupola.cpu.selection import uses_cpu

pytestmark = [
    pytest.mark.skipif(not uses_cpu(), reason="a fault would corrupt the GPU context"),
    pytest.mark.filterwarnings("ignore:The compiler says"),
]

PRELUDE = """__constant__ int table[10]; __device__ int small_array[10], large_array[100];
__device__ __noinline__ int recurse(int n) { return n ? recurse(n + 2) * recurse(n + 1) + 1 : 0; }
"""
ADDRESS = "at 0x[0-9a-f]+"
# Kernel body, status, message prefix, faulting thread and message suffix. `x` has 100 zeros.
FAULTS = {
    "past_the_end": (
        "x[t + 40] = 1;",
        "ILLEGAL_ADDRESS",
        "out-of-bounds write of 4 bytes",
        60,
        f"offset 400 of the 400-byte device allocation {ADDRESS}, which is past its end",
    ),
    "before_the_start": (
        "x[t] = x[t - 1];",
        "ILLEGAL_ADDRESS",
        "out-of-bounds read",
        0,
        "offset -4 .* before its start",
    ),
    "second_of_two": ("x[t] = x[t] + x[t + 90];", "ILLEGAL_ADDRESS", "out-of-bounds read", 10, "offset 400 "),
    "wrapped_index": (
        "x[threadIdx.x - 2] = 1;",
        "ILLEGAL_ADDRESS",
        "out-of-bounds",
        0,
        "negative index .* offset -8 ",
    ),
    "half_a_vector": (
        "((int4*)x)[t].x = ((int4*)x)[0].y;",
        "ILLEGAL_ADDRESS",
        "out-of-bounds",
        25,
        "offset 400 ",
    ),
    "null": (
        "((int*)(size_t)x[0])[t] = 1;",
        "ILLEGAL_ADDRESS",
        "write of 4 bytes through a null pointer",
        0,
        "0x0",
    ),
    "wild_pointer": (
        "*(int*)(~0ull << 50 | x[0]) = 1;",
        "ILLEGAL_ADDRESS",
        "out-of-bounds",
        0,
        "no allocation is near 0xfffc0",
    ),
    "atomic": (
        "atomicAdd(x + 99 + t, 1);",
        "ILLEGAL_ADDRESS",
        "out-of-bounds atomic update",
        1,
        "offset 400 ",
    ),
    "misaligned": (
        "*(long long*)(x + 1) = t;",
        "MISALIGNED_ADDRESS",
        "misaligned write of 8 bytes",
        0,
        "offset 4 ",
    ),
    "misaligned_later": (
        "*(int*)((char*)x + t / 9) = 1;",
        "MISALIGNED_ADDRESS",
        "misaligned",
        9,
        "offset 1 ",
    ),
    "shared_into_the_next": (
        "__shared__ int a[32], b[64]; b[t] = 1; a[t] = t; __syncthreads(); x[t] = a[t / 2] + b[63 - t];",
        "ILLEGAL_ADDRESS",
        "out-of-bounds write",
        32,
        "offset 128 of the 128-byte shared variable 'a'",
    ),
    "shared_misaligned": (
        "__shared__ int s[9]; *(int*)((char*)s + x[0] + 2) = 1; __syncthreads(); x[t] = s[0];",
        "MISALIGNED_ADDRESS",
        "misaligned write",
        0,
        "offset 2 of the 36-byte shared variable 's'",
    ),
    "dynamic_shared_not_requested": (
        "extern __shared__ int d[]; d[t] = t; __syncthreads(); x[t] = d[0];",
        "ILLEGAL_ADDRESS",
        "out-of-bounds write",
        0,
        "offset 0 of the 0 bytes of dynamic shared memory",
    ),
    "local": (
        "int a[8] = {}; a[t] = t; x[t + 1] = a[x[0]];",
        "ILLEGAL_ADDRESS",
        "out-of-bounds write",
        8,
        "of the thread's local memory, which is past its end",
    ),
    "atomic_on_local": (
        "int a[4] = {}; atomicAdd((int*)((size_t)a ^ x[0]), 1); x[t] = a[0];",
        "ILLEGAL_ADDRESS",
        "atomic update of 4 bytes outside global and shared memory",
        0,
        "local memory",
    ),
    "constant": (
        "x[t] = table[t];",
        "ILLEGAL_ADDRESS",
        "out-of-bounds read",
        10,
        "40-byte constant variable 'table'",
    ),
    "constant_written": (
        "*(int*)((size_t)table ^ x[0]) = 1;",
        "ILLEGAL_ADDRESS",
        "write .* read-only",
        0,
        "'table'",
    ),
    "global": (
        "small_array[t] = large_array[t];",
        "ILLEGAL_ADDRESS",
        "out-of-bounds write",
        10,
        "global variable 'small_array'",
    ),
    "heap": (
        "volatile int* p = (int*)malloc(12); p[t] = 1; free((void*)p);",
        "ILLEGAL_ADDRESS",
        "out-of-bounds write",
        3,
        "offset 12 of the 12-byte heap allocation",
    ),
    "heap_freed": (
        "volatile int* p = (int*)malloc(12);"
        "for (int i = 0; i < 2 + x[0]; i++) { p[1] = i; if (!i) free((void*)p); }",
        "ILLEGAL_ADDRESS",
        "use after free: write",
        0,
        f"offset 4 of the 12-byte heap allocation {ADDRESS}, which was freed",
    ),
    "double_free": (
        "char* p = (char*)malloc(1); free(p + x[0]); free(p + x[1]);",
        "LAUNCH_FAILED",
        "double free",
        0,
        "",
    ),
    "invalid_free": ("free(x);", "LAUNCH_FAILED", "invalid free", 0, "malloc did not return"),
    "printf_string": (
        'printf("%s", (char*)8);',
        "ILLEGAL_ADDRESS",
        "read of 1 byte through a null",
        0,
        "0x8",
    ),
    "assert": ("assert(t < 60);", "ASSERT", "assertion `t < 60` failed", 60, ""),
    "trap": ("if (t == 5) __trap();", "LAUNCH_FAILED", "trap", 5, ""),
    "function_pointer": ("((void (*)())x)();", "INVALID_PC", "call through a pointer", 0, ""),
    "member_mask": (
        "x[t] = __shfl_sync(1, t, 0);",
        "LAUNCH_FAILED",
        "warp operation .* own member mask",
        1,
        "",
    ),
    "alloca": (
        'size_t p; asm volatile("alloca.u64 %0, %1;" : "=l"(p) : "l"(~size_t(x[0]))); x[t] = p;',
        "LAUNCH_FAILED",
        "stack overflow",
        0,
        "CU_LIMIT_STACK_SIZE",
    ),
    "branch_table": (
        'asm volatile("{ list: .branchtargets only; brx.idx %0, list; only: }" :: "r"(t));',
        "INVALID_PC",
        "indexed branch past the end",
        1,
        "",
    ),
}
FIRST_LINE = PRELUDE.count("\n") + 1


@pytest.fixture(scope="module", params=[False, True], ids=["optimized", "debug"])
def kernels(request):
    bodies = {name: fault[0] for name, fault in FAULTS.items()} | {"recursion": "x[t] = recurse(t + 1);"}
    lines = [
        f"__global__ void {name}_(int* x) {{ int t = threadIdx.x; {body} }}\n"
        for name, body in bodies.items()
    ]
    return cupola.compile(PRELUDE + "".join(lines), {"debug": request.param, "name": "faults.cu"})


def get_fault(device, kernel, *arguments, shape=(1, 64)):
    kernel[shape](*arguments)
    with pytest.raises(CUDAError) as caught:
        device.sync()
    return caught.value


@pytest.mark.parametrize("name", FAULTS)
def test_fault(device, kernels, name):
    _, status, prefix, thread, suffix = FAULTS[name]
    error = get_fault(device, kernels[f"{name}_"], cupola.zeros(100, np.int32))
    location = rf"faults\.cu:{FIRST_LINE + list(FAULTS).index(name)}( \(inside .*\))?"
    thread_name = rf"block \(0, 0, 0\), thread \({thread}, 0, 0\)"
    assert re.search(
        rf"{prefix}.* in kernel {name}_\(int\*\) at {location}, {thread_name}.*{suffix}", str(error)
    ), error
    assert error.status.name == f"CUDA_ERROR_{status}"


def test_infinite_recursion_overflows_the_stack(device, kernels):
    error = get_fault(device, kernels.recursion_, cupola.zeros(100, np.int32))
    assert re.search(r"stack overflow .* at faults\.cu:2,", str(error))


def test_block_and_thread_are_reported_in_three_dimensions(device):
    source = (
        "__global__ void k() { dim3 b = blockIdx; assert(b.x + b.y + b.z + threadIdx.y + threadIdx.z < 9); }"
    )
    error = get_fault(device, cupola.compile(source).k, shape=((2, 3, 4), (5, 2, 3)))
    assert "block (1, 2, 3), thread (0, 1, 2)" in str(error)


def test_use_after_free_identifies_the_buffer(device):
    kernel = cupola.compile("__global__ void k(int* x) { x[2] = 1; }").k
    buffer = device.memory_resource.allocate(48, stream=device.default_stream)
    address = int(buffer.handle)
    buffer.close()
    device.sync()
    assert re.search(
        rf"use after free.*offset 8 of the 48-byte .* at {address:#x}",
        str(get_fault(device, kernel, address)),
    )


@pytest.mark.parametrize(
    ("body", "message"),
    [
        (
            "if (threadIdx.x == 0) __syncwarp(3); else __syncthreads();",
            r"thread \(0, 0, 0\) waits at k.cu:1.* for the lanes 0x00000003 of the warp; "
            r"thread \(1, 0, 0\) and 62 more wait at k.cu:1 for all threads to reach barrier 0",
        ),
        ('asm volatile("bar.sync 1, 128;");', "63 more wait at k.cu:1 for 128 threads to reach barrier 1"),
        (
            'asm volatile("bar.sync %0;" :: "r"(threadIdx.x / 32));',
            r"barrier 0; thread \(32, 0, 0\).*barrier 1",
        ),
    ],
)
def test_a_barrier_that_can_never_complete(device, body, message):
    error = get_fault(device, cupola.compile(f"__global__ void k() {{ {body} }}", {"name": "k.cu"}).k)
    assert re.search(
        rf"a barrier can never complete in kernel k\(\), block \(0, 0, 0\): .*{message}", str(error)
    ), error


def test_fault_terminates_spinning_blocks(device):
    kernel = cupola.compile("__global__ void k(volatile int* x) { while (!x[blockIdx.x]); }").k
    assert "out-of-bounds read" in str(get_fault(device, kernel, cupola.zeros(5, np.int32), shape=(6, 32)))


def test_grid_barrier_requires_a_cooperative_launch(device):
    source = (
        "#include <cooperative_groups.h>\n__global__ void k() { cooperative_groups::this_grid().sync(); }"
    )
    assert "requires a cooperative launch" in str(get_fault(device, cupola.compile(source).k))
