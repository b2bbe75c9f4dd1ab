"""Heat diffusion along a rod: record 100 small launches once, and replay them with one call."""

import numpy as np

import cupola

kernels = cupola.compile("""
__global__ void diffuse(const double* u, double* next_u, double rate, int n) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i > 0 && i < n - 1) next_u[i] = u[i] + rate * (u[i - 1] - 2 * u[i] + u[i + 1]);
}""")

n, rate, replay_count = 128, 0.4, 20
initial_u = np.sin(np.linspace(0, np.pi, n))
u, next_u = cupola.to_device(initial_u), cupola.zeros(n, np.float64)

# No kernel runs inside the block. The recording stores the launches, and retains their arrays.
with cupola.record() as recording:
    for _ in range(50):
        kernels.diffuse[1, n](u, next_u, rate, n)
        kernels.diffuse[1, n](next_u, u, rate, n)

for _ in range(replay_count):
    recording()

# A sine wave keeps its shape, and decays by the same factor at every step.
factor = 1 - 4 * rate * np.sin(np.pi / (2 * (n - 1))) ** 2
np.testing.assert_allclose(u.numpy(), initial_u * factor ** (100 * replay_count), atol=1e-12)
print(f"After {100 * replay_count} steps the peak is {u.numpy().max():.4f}, as in the analytic solution.")
