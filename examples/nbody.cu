// Gravity between all pairs of bodies. A body is its position, with its mass in w.

struct Settings {
    float time_step;
    float softening;
    int count;
};

__global__ void kick(const float4* bodies, float3* velocities, Settings settings) {
    extern __shared__ float4 tile[];
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    float4 body = bodies[i];
    float3 velocity = velocities[i];
    for (int start = 0; start < settings.count; start += blockDim.x) {
        tile[threadIdx.x] = bodies[start + threadIdx.x];
        __syncthreads();
        for (int j = 0; j < blockDim.x; j++) {
            float x = tile[j].x - body.x, y = tile[j].y - body.y, z = tile[j].z - body.z;
            float inverse_distance = rsqrtf(x * x + y * y + z * z + settings.softening);
            float impulse_scale = settings.time_step * tile[j].w * inverse_distance *
                                  inverse_distance * inverse_distance;
            velocity = {velocity.x + impulse_scale * x, velocity.y + impulse_scale * y,
                        velocity.z + impulse_scale * z};
        }
        __syncthreads();
    }
    velocities[i] = velocity;
}

__global__ void drift(float4* bodies, const float3* velocities, float time) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    bodies[i].x += time * velocities[i].x;
    bodies[i].y += time * velocities[i].y;
    bodies[i].z += time * velocities[i].z;
}
