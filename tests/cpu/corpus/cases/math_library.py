import math
from fractions import Fraction

import numpy as np

from cupola import to_device, zeros
from tests.cpu.corpus.harness import expect_approximate, expect_exact, expect_rounded

# In the kernel's order: the reference, its arguments, and the tolerance for float and for double, in ulps.
LIBRARY = [
    (math.exp, "x", 2, 1),
    (math.exp2, "x", 2, 1),
    (math.expm1, "u", 1, 1),
    (math.log, "x", 1, 1),
    (math.log2, "x", 1, 1),
    (math.log10, "x", 2, 1),
    (math.log1p, "u", 1, 1),
    (math.sin, "x", 2, 2),
    (math.cos, "x", 2, 2),
    (math.tan, "x", 4, 2),
    (math.asin, "u", 2, 2),
    (math.acos, "u", 2, 2),
    (math.atan, "x", 2, 2),
    (math.atan2, "ux", 3, 2),
    (math.sinh, "x", 3, 2),
    (math.cosh, "x", 2, 1),
    (math.tanh, "u", 2, 1),
    (math.asinh, "x", 3, 3),
    (math.atanh, "u", 3, 2),
    (math.cbrt, "x", 1, 1),
    (math.hypot, "xu", 3, 2),
    (math.pow, "xu", 4, 2),
    (math.erf, "u", 2, 2),
    (math.erfc, "x", 4, 5),
    (math.gamma, "x", 5, 10),
]


def _launch_for_rows(kernel, row_count, *inputs, dtype=None):
    out = zeros((row_count, len(inputs[0])), dtype or inputs[0].dtype)
    kernel[1, len(inputs[0])](*map(to_device, inputs), out)
    return out.numpy()


def _generate_arguments(rng, dtype):
    return rng.uniform([[0.01], [-0.999]], [[8], [0.999]], (2, 128)).astype(dtype)


def _run_library(kernel, rng, dtype):
    inputs = dict(zip("xu", _generate_arguments(rng, dtype), strict=True))
    rows = _launch_for_rows(kernel, len(LIBRARY), *inputs.values())
    for row, (function, arguments, float_ulps, double_ulps) in zip(rows, LIBRARY, strict=True):
        expected = np.vectorize(function)(*(inputs[name].astype(float) for name in arguments))
        # The reference has a rounding error of its own, which counts at double precision.
        ulps = float_ulps + 0.5 if dtype == np.float32 else double_ulps + 2
        yield expect_approximate(row, expected, rtol=ulps * np.finfo(dtype).eps, label=function.__name__)


def run_float_library(kernels, rng):
    yield from _run_library(kernels.float_library, rng, np.float32)


def run_double_library(kernels, rng):
    yield from _run_library(kernels.double_library, rng, np.float64)


def run_large_angles(kernels, rng):
    angles = (10 ** rng.uniform(4, 38, 100)).astype(np.float32)
    rows = _launch_for_rows(kernels.large_angles, 4, angles, dtype=np.float64)
    expected = [[function(angle) for angle in angles.tolist()] for function in (math.sin, math.cos)]
    yield expect_rounded(rows[:2], expected, rtol=3e-7)
    yield expect_rounded(rows[2:], expected, rtol=1e-15)


def run_fast_intrinsics(kernels, rng):
    inputs = _generate_arguments(rng, np.float32)
    x, u = inputs.astype(float)
    trigonometry = np.sin(3 * u), np.cos(3 * u), np.tan(u)
    others = np.exp(u), 10**u, np.log(x), np.log2(x), x**u, u / x, x**-0.5, np.clip(2 * u, 0, 1)
    yield expect_approximate(
        _launch_for_rows(kernels.fast_intrinsics, 11, *inputs), trigonometry + others, rtol=1e-6, atol=1e-6
    )


def _run_edge_cases(kernel, rng, dtype):
    limits = np.finfo(dtype)
    magnitudes = [
        0,
        0.5,
        1,
        2.5,
        limits.smallest_subnormal,
        limits.tiny,
        limits.max,
        np.inf,
        *rng.random(2) * 1e3,
    ]
    values = np.array([*magnitudes, *np.negative(magnitudes), np.nan], dtype)
    a, b = (grid.ravel() for grid in np.meshgrid(values, values))
    arithmetic = a + b, a - b, a * b, a / b, np.sqrt(a), np.fmod(a, b)
    rounding = np.floor(a), np.ceil(a), np.trunc(a), np.rint(a)
    parts = np.copysign(a, -1), np.nextafter(a, b), np.ldexp(a, 5), np.frexp(a)[0], np.modf(a)[0]
    expected = arithmetic + rounding + parts + (a < b, a >= b, a != b, np.isnan(a), np.isinf(a))
    for index, (row, reference) in enumerate(
        zip(_launch_for_rows(kernel, len(expected), a, b), expected, strict=True)
    ):
        yield expect_exact(row, reference, label=f"row {index}")


def run_float_edges(kernels, rng):
    yield from _run_edge_cases(kernels.float_edges, rng, np.float32)


def run_double_edges(kernels, rng):
    yield from _run_edge_cases(kernels.double_edges, rng, np.float64)


def _run_directed_rounding(kernel, rng, dtype):
    def compute_bounds(value):
        nearest = dtype(float(value))
        error = Fraction(float(nearest)) - value
        return [
            np.nextafter(nearest, dtype(direction * np.inf)) if direction * error < 0 else nearest
            for direction in (-1, 1)
        ]

    x, y = (rng.standard_normal((2, 100)) * 2.0 ** rng.integers(-30, 30, (2, 100))).astype(dtype)
    x[:10], y[:10] = rng.integers(1, 9, (2, 10))
    expected = [
        [bound for value in (a + b, a * b, a / b, a * b + a) for bound in compute_bounds(value)]
        for a, b in zip(map(Fraction, x.tolist()), map(Fraction, y.tolist()), strict=True)
    ]
    yield expect_exact(_launch_for_rows(kernel, 8, x, y).T, expected)


def run_float_bounds(kernels, rng):
    yield from _run_directed_rounding(kernels.float_bounds, rng, np.float32)


def run_double_bounds(kernels, rng):
    yield from _run_directed_rounding(kernels.double_bounds, rng, np.float64)


def run_to_integers(kernels, rng):
    numbers = np.float32([0.5, 1.5, -2.5, -0.7, 2**31, -3e9, 5e9, 1e30, -1e30, *rng.normal(0, 100, 50)])
    int32, uint32, int64 = (-(2**31), 2**31 - 1), (0, 2**32 - 1), (-(2**63), 2**63 - 1)
    conversions = [(function, int32) for function in (round, math.trunc, math.floor, math.ceil)]
    conversions += [(math.trunc, uint32), (round, int32), (math.floor, int64)]
    expected = [
        [min(max(direction(x), low), high) for x in numbers.tolist()]
        for direction, (low, high) in conversions
    ]
    yield expect_exact(
        _launch_for_rows(kernels.to_integers, len(conversions), numbers, dtype=np.int64), expected
    )
