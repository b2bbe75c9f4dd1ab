import ctypes

import numpy as np

from cupola import to_device, zeros
from cupola.bindings.checked import driver
from tests.cpu.corpus.harness import expect_exact, expect_rounded, get_address


def run_horner(kernels, rng):
    layout = np.dtype([("degree", "i1"), ("coefficients", "f8", 6), ("negate", "?")], align=True)
    coefficients, x = rng.random(6), rng.random(64)
    y = to_device(x)
    kernels.horner[1, 64](3, np.array((4, coefficients, True), layout)[()], y)
    yield expect_rounded(y, -np.polyval(coefficients[4::-1], x) - 3 * x ** (np.arange(64) % 2), rtol=1e-15)


def run_copy_view(kernels, rng):
    class Strided(ctypes.Structure):
        _fields_ = (("data", ctypes.c_void_p), ("strides", ctypes.c_longlong * 2))

    x, y = rng.random((10, 12), np.float32), zeros((6, 10), np.float32)
    source = to_device(x)
    kernels["views::copy_view"][6, 10](Strided(get_address(source) + x.nbytes - 4, (-2, -12)), y)
    yield expect_exact(y, x[::-1, ::-2].T)


def run_unpack_readings(kernels, rng):
    readings, out = np.zeros(50, "u1, i4, i2"), zeros((50, 2), np.int32)
    channels, gains, values, corrections = rng.integers(
        [0, 0, -(10**6), -999], [8, 32, 10**6, 999], (50, 4)
    ).T
    readings["f0"], readings["f1"], readings["f2"] = channels + 8 * gains, values, corrections
    kernels.unpack_readings[1, 50](to_device(readings), out)
    yield expect_exact(out.numpy().T, [channels, values * gains + corrections])


def run_module_variables(kernels, rng):
    library = driver.cuKernelGetLibrary(kernels.filter.handle)
    taps, launches = rng.random(5, np.float32), np.int32([40])
    for name, value in ((b"taps", taps), (b"launches", launches)):
        pointer, size = driver.cuLibraryGetGlobal(library, name)
        driver.cuMemcpyHtoD(pointer, value, size)
    x, y = rng.random(68, np.float32), zeros(64, np.float32)
    for _ in range(2):
        kernels.filter[1, 64](to_device(x), y)
    yield expect_rounded(y, 2 * np.correlate(x.astype(float), taps), rtol=1e-6)
    driver.cuMemcpyDtoH(launches, pointer, size)
    yield expect_exact(launches, [42])


def _interpret_program(program):
    stack, top, steps = list(range(1, 9)), 0, iter(enumerate(program))
    for step, code in steps:
        a, b = stack[top], stack[top - 1]
        if code == 8 and a % 16 == 0:
            break
        if code == 7:
            next(steps, None)
        stack[top] = {0: a + b, 1: a - b, 2: a * (b | 1), 3: a ^ b >> 3, 4: ~a, 9: a + step}.get(
            code, a
        ) % 2**32
        top = (top + {4: 1, 5: 1, 6: -1}.get(code, 0)) % 8
    return stack[top]


def run_interpret(kernels, rng):
    programs, results = rng.integers(0, 10, (64, 80), np.uint8), zeros(64, np.uint32)
    kernels.interpret[1, 64](to_device(programs), 80, results)
    yield expect_exact(results, [*map(_interpret_program, programs.tolist())])


def run_collatz(kernels, rng):
    starts, counts = rng.integers(1, 2**32, 100, np.uint32), zeros(100, np.int32)
    kernels.collatz[1, 100](to_device(starts), counts)
    n, steps = starts.astype(np.int64), 0
    while (is_active := n > 1).any():
        n, steps = np.where(is_active, np.where(n % 2, 3 * n + 1, n // 2), 1), steps + is_active
    yield expect_exact(counts, steps)


def run_standard_library(kernels, rng):
    rows, out = rng.integers(-60, 30, (64, 6), np.int32), zeros((64, 2), np.int32)
    kernels.standard_library[1, 64](to_device(rows), out)
    yield expect_exact(
        out, [min(((x, i) for i, x in enumerate(row) if x > 0), default=(0, -1)) for row in rows]
    )


def run_partition_shared(kernels, rng):
    n = 6000
    x, order, y = rng.random(n), rng.permutation(n).astype(np.int16), zeros(n, np.float64)
    kernels.partition_shared[1, 256, None, 10 * n](to_device(x), to_device(order), y, n)
    yield expect_exact(y, x[order[order]])
