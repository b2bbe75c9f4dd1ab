import math

import numpy as np

from cupola import to_device, zeros
from tests.cpu.corpus.harness import expect_approximate, expect_exact, expect_rounded


def run_nbody(kernels, rng):
    bodies, accelerations = rng.random((256, 4), np.float32), zeros((256, 3), np.float32)
    kernels.nbody[4, 64, None, 64 * 16](to_device(bodies), accelerations, 256, 0.0625)
    displacements = bodies[None, :, :3].astype(float) - bodies[:, None, :3]
    strengths = bodies[:, 3] * ((displacements**2).sum(axis=2) + 0.0625) ** -1.5
    yield expect_approximate(accelerations, np.einsum("ij,ijk->ik", strengths, displacements), atol=5e-4)


def run_cast_rays(kernels, rng):
    directions = rng.uniform([-1, -1, 1], [1, 1, 2], (256, 3)).astype(np.float32)
    spheres = rng.uniform([-4, -4, 5, 0.5], [4, 4, 9, 1.5], (10, 4)).astype(np.float32)
    depths = zeros(256, np.float32)
    kernels.cast_rays[2, 128](to_device(directions), to_device(spheres), 10, depths)
    rays, centers = directions.astype(float), spheres[:, :3].astype(float)
    projection = rays / np.linalg.norm(rays, axis=1, keepdims=True) @ centers.T
    hits = projection - np.sqrt(projection**2 - (centers**2).sum(axis=1) + spheres[:, 3] ** 2)
    yield expect_rounded(depths, np.nan_to_num(hits, nan=np.inf).min(axis=1), rtol=1e-4)


def run_mandelbrot(kernels, rng):
    points, escapes = rng.uniform([-2, -1], [0.5, 1], (1024, 2)), zeros(1024, np.int32)
    kernels.mandelbrot[8, 128](to_device(points), escapes, 200)
    (x, y), inside, steps = np.zeros((2, 1024)), True, 0
    for _ in range(200):
        inside &= x * x + y * y <= 4
        steps += inside
        x, y = x * x - y * y + points[:, 0], 2 * x * y + points[:, 1]
    yield expect_exact(escapes, steps)


def run_spiral(kernels, rng):
    start = rng.random((50, 3), np.float32)
    points = to_device(start)
    kernels.spiral[1, 50](points, 2.0, 1 / 64, 64)
    rotated = (start[:, 0] + 1j * start[:, 1]) * np.exp(2j)
    yield expect_rounded(
        points, np.stack([rotated.real, rotated.imag, start[:, 2] / math.e], axis=1), atol=2e-6
    )


def run_black_scholes(kernels, rng):
    spots, years = rng.uniform([[20], [0.1]], [[80], [5]], (2, 512)).astype(np.float32)
    calls = zeros(512, np.float32)
    kernels.black_scholes[4, 128](to_device(spots), to_device(years), calls, 50, 0.03, 0.25)
    normal = np.vectorize(lambda d: math.erfc(-d / math.sqrt(2)) / 2)
    spread, discounted = 0.25 * np.sqrt(years, dtype=float), 50 * np.exp(-0.03 * years, dtype=float)
    d = np.log(spots / discounted) / spread + spread / 2
    yield expect_approximate(calls, spots * normal(d) - discounted * normal(d - spread), atol=5e-5)


def run_kepler(kernels, rng):
    expected, anomalies = rng.uniform(0, 2 * np.pi, 100), zeros(100, np.float64)
    kernels.kepler[1, 100](to_device(expected - 0.6 * np.sin(expected)), anomalies, 0.6)
    yield expect_rounded(anomalies, expected, atol=1e-13)
