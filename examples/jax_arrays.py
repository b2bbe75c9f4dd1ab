"""Nearest-neighbor search: pass JAX arrays to a kernel, and export its result to JAX."""

import jax
import jax.numpy as jnp
import numpy as np

import cupola

# JAX arrays are immutable, so the kernel only reads them, and writes to a cupola.Array.
kernels = cupola.compile("""
__global__ void find_nearest(const float3* queries, const float3* points, int point_count,
                             int* nearest_indices) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    float3 query = queries[i];
    float min_squared = 3e38f;
    for (int j = 0; j < point_count; j++) {
        float x = points[j].x - query.x, y = points[j].y - query.y, z = points[j].z - query.z;
        float squared_distance = x * x + y * y + z * z;
        if (squared_distance < min_squared) min_squared = squared_distance, nearest_indices[i] = j;
    }
}""")

queries = jax.random.uniform(jax.random.key(0), (512, 3))
points = jax.random.uniform(jax.random.key(1), (1000, 3))
nearest_indices = cupola.empty(len(queries), np.int32)
kernels.find_nearest[len(queries) // 128, 128](queries, points, len(points), nearest_indices)

distances = jnp.linalg.norm(points[jnp.from_dlpack(nearest_indices)] - queries, axis=1)
np.testing.assert_allclose(
    distances, jnp.linalg.norm(queries[:, None] - points, axis=2).min(axis=1), rtol=1e-5
)
print(f"The nearest point is {distances.mean():.4f} away on average, as JAX also finds.")
