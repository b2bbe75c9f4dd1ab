import math

import numpy as np

from cupola import to_device, zeros
from tests.cpu.corpus.harness import expect_approximate, expect_exact, expect_rounded, get_address


def _compute_softmax(x):
    weights = np.exp(x.astype(float) - x.max(axis=1, keepdims=True))
    return weights / weights.sum(axis=1, keepdims=True)


def run_softmax(kernels, rng):
    logits, probabilities = rng.normal(100, 5, (6, 300)).astype(np.float32), zeros((6, 300), np.float32)
    logits[0, ::2] = -np.inf
    kernels.softmax[6, 128](to_device(logits), probabilities, 300)
    yield expect_approximate(probabilities, _compute_softmax(logits), rtol=2e-6)


def run_layer_norm(kernels, rng):
    x, (gain, bias) = rng.random((5, 192), np.float32), rng.random((2, 192), np.float32)
    y = zeros(x.shape, np.float32)
    kernels.layer_norm[5, 192](to_device(x), to_device(gain), to_device(bias), y)
    centered = x - x.mean(axis=1, keepdims=True, dtype=float)
    yield expect_rounded(
        y, centered / np.sqrt(centered.var(axis=1, keepdims=True) + 1e-5) * gain + bias, atol=2e-6
    )


def run_attention(kernels, rng):
    queries, keys, values = rng.random((3, 24, 32), np.float32) - 0.5
    out = zeros((24, 32), np.float32)
    kernels.attention[6, (32, 4)](to_device(queries), to_device(keys), to_device(values), out)
    yield expect_approximate(
        out, _compute_softmax(np.where(np.tri(24), queries @ keys.T, -np.inf)) @ values, atol=1e-6
    )


def run_activate(kernels, rng):
    x, y = rng.uniform(-8, 8, 512).astype(np.float32), zeros(512, np.float32)
    references = (
        lambda x: max(x, 0.0),
        lambda x: x * math.erfc(-x / math.sqrt(2)) / 2,
        lambda x: x / (1 + math.exp(-x)),
        lambda x: np.logaddexp(0, x),
    )
    for activation, reference in enumerate(references):
        kernels.activate[4, 128](activation, to_device(x), y)
        yield expect_approximate(y, [*map(reference, x.tolist())], rtol=1e-6, atol=1e-6)


def _create_pointer_table(arrays):
    return to_device(np.uint64([get_address(array) for array in arrays]))


def run_momentum_step(kernels, rng):
    lengths = np.array([1, 200, 65])
    initial_values = [rng.random((2, length), np.float32) for length in lengths]
    weights, velocities = ([to_device(initial[i]) for initial in initial_values] for i in range(2))
    kernels.momentum_step[3, 64](
        _create_pointer_table(weights), _create_pointer_table(velocities), to_device(lengths), 0.25
    )
    for result, (weight, velocity) in zip(weights, initial_values, strict=True):
        yield expect_exact(result, weight - (velocity / 2 + weight) / 4)


def run_quantize(kernels, rng):
    x, packed, scales = (
        rng.standard_normal((4, 128), np.float32),
        zeros((4, 64), np.uint8),
        zeros(4, np.float32),
    )
    kernels.quantize[4, 64](to_device(x), packed, scales)
    expected_scales = np.abs(x).max(axis=1) / 7
    levels = np.rint(x / expected_scales[:, None]).astype(int) % 16
    yield expect_exact(scales, expected_scales)
    yield expect_exact(packed, levels[:, ::2] + 16 * levels[:, 1::2])
