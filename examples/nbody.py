"""A collapsing star cluster: kernels from a `.cu` file, a struct by value, and dynamic shared memory."""

import ctypes
from pathlib import Path

import numpy as np

import cupola
from cupola.core import Device


class Settings(ctypes.Structure):
    """The struct of the same name in nbody.cu."""

    _fields_ = (("time_step", ctypes.c_float), ("softening", ctypes.c_float), ("count", ctypes.c_int))


def compute_energies(bodies: np.ndarray, velocities: np.ndarray) -> tuple[float, float]:
    """Return the kinetic and the potential energy."""
    positions, masses = bodies[:, :3].astype(float), bodies[:, 3]
    distances = np.sqrt(((positions[:, None] - positions) ** 2).sum(axis=2) + settings.softening)
    return masses @ (velocities**2).sum(axis=1) / 2, -np.triu(np.outer(masses, masses) / distances, 1).sum()


kernels = cupola.compile(Path(__file__).with_suffix(".cu"))
settings = Settings(time_step=0.02, softening=0.01, count=512)
grid, block, stream = settings.count // 128, 128, Device().default_stream

initial_bodies = np.random.default_rng(0).uniform(-1, 1, (settings.count, 4)).astype(np.float32)
initial_bodies[:, 3] = 1 / settings.count
bodies, velocities = cupola.to_device(initial_bodies), cupola.zeros((settings.count, 3), np.float32)
initial_energies = compute_energies(bodies.numpy(), velocities.numpy())

for _ in range(50):
    kernels.drift[grid, block](bodies, velocities, settings.time_step / 2)
    kernels.kick[grid, block, stream, block * 16](bodies, velocities, settings)
    kernels.drift[grid, block](bodies, velocities, settings.time_step / 2)

final_energies = compute_energies(bodies.numpy(), velocities.numpy())
assert final_energies[0] > 0.1
np.testing.assert_allclose(sum(final_energies), sum(initial_energies), rtol=1e-3)
print(f"Kinetic energy rose to {final_energies[0]:.4f}.")
print(f"The total changed from {sum(initial_energies):.4f} to {sum(final_energies):.4f}.")
