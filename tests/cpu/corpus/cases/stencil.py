import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from cupola import to_device, zeros
from tests.cpu.corpus.harness import expect_exact, expect_rounded, get_launch_shape


def _get_windows(image, mode="edge"):
    return sliding_window_view(np.pad(image, 1, mode), (3, 3))


def run_heat(kernels, rng):
    expected = rng.random((29, 45), np.float32)
    u, scratch = to_device(expected), zeros(expected.shape, np.float32)
    for _ in range(4):
        kernels.heat[(3, 4), (16, 8)](u, scratch, 45, 29, 0.125)
        u, scratch = scratch, u
        expected = (_get_windows(expected) * [[0, 1, 0], [1, 4, 1], [0, 1, 0]]).sum(axis=(2, 3)) / 8
    yield expect_rounded(u, expected, rtol=1e-6)


def run_laplacian_3d(kernels, rng):
    u, result = rng.random((7, 10, 13)), zeros((7, 10, 13), np.float64)
    kernels.laplacian_3d[(2, 4, 4), (8, 3, 2)](to_device(u), result, 13, 10, 7)
    neighbor_sum = sum(np.roll(u, shift, axis) for shift in (1, -1) for axis in range(3))
    yield expect_rounded(result, neighbor_sum - 6 * u, atol=1e-14)


def run_life(kernels, rng):
    board = rng.random((32, 32)) < 0.4
    cells = to_device(board)
    kernels.life[1, (32, 32)](cells, 11)
    for _ in range(11):
        neighbors = _get_windows(board, "wrap").sum(axis=(2, 3)) - board
        board = (neighbors == 3) | (board & (neighbors == 2))
    yield expect_exact(cells, board)


def run_sobel(kernels, rng):
    image, edges = rng.integers(0, 256, (20, 50), np.uint8), zeros((20, 50), np.uint8)
    kernels.sobel[20, 50](to_device(image), edges)
    weights = np.outer([1, 2, 1], [-1, 0, 1])
    gx, gy = ((_get_windows(image) * w).sum(axis=(2, 3)) for w in (weights, weights.T))
    yield expect_exact(edges, np.floor(np.sqrt(gx**2 + gy**2) / 2).clip(max=255))


def run_median_filter(kernels, rng):
    image, result = rng.integers(0, 2**16, (20, 50), np.uint16), zeros((20, 50), np.uint16)
    kernels.median_filter[20, 50](to_device(image), result)
    yield expect_exact(result, np.median(_get_windows(image), axis=(2, 3)))


def run_blend(kernels, rng):
    top, bottom = rng.integers(0, 256, (2, 1000, 4), np.uint8)
    result = to_device(bottom)
    kernels.blend[get_launch_shape(1000)](to_device(top), result, 1000)
    alpha = top[:, 3:] / 255
    yield expect_exact(result, np.rint(top * alpha + bottom * (1 - alpha)))


def run_edit_distance(kernels, rng):
    a, b = (rng.choice(np.frombuffer(b"ACGT", np.int8), length) for length in (60, 47))
    distance = zeros(1, np.int32)
    kernels.edit_distance[1, 64](to_device(a), len(a), to_device(b), len(b), distance)
    row = list(range(len(b) + 1))
    for letter in a:
        above, row = row, [row[0] + 1]
        for j, other in enumerate(b):
            row.append(min(above[j] + (letter != other), above[j + 1] + 1, row[j] + 1))
    yield expect_exact(distance, row[-1:])
