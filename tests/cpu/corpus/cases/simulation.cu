// Physics, geometry and finance.
#include "vectors.cuh"

__global__ void nbody(const float4* bodies, float3* accelerations, int n, float softening) {
    extern __shared__ float4 tile[];
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    float3 own_position = position(bodies[i]), acceleration = {0, 0, 0};
    for (int start = 0; start < n; start += blockDim.x) {
        tile[threadIdx.x] = bodies[start + threadIdx.x];
        __syncthreads();
#pragma unroll 4
        for (int j = 0; j < blockDim.x; j++) {
            float3 displacement = position(tile[j]) - own_position;
            float inverse = rsqrtf(dot(displacement, displacement) + softening);
            acceleration = acceleration + displacement * (tile[j].w * inverse * inverse * inverse);
        }
        __syncthreads();
    }
    accelerations[i] = acceleration;
}

// The distance from the origin to the nearest intersection of each ray with a sphere.
__global__ void cast_rays(const float3* directions, const float4* spheres, int sphere_count, float* depths) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    float3 ray = directions[i] * (1 / sqrtf(dot(directions[i], directions[i])));
    float nearest = 1 / 0.0f;
    for (const float4* sphere = spheres; sphere != spheres + sphere_count; sphere++) {
        float projection = dot(position(*sphere), ray);
        float3 perpendicular = position(*sphere) - ray * projection;
        float half_chord_squared = sphere->w * sphere->w - dot(perpendicular, perpendicular);
        if (half_chord_squared < 0) continue;
        nearest = fminf(nearest, projection - sqrtf(half_chord_squared));
    }
    depths[i] = nearest;
}

// The intrinsics round each step as NumPy does, which a chaotic orbit needs.
__global__ void mandelbrot(const double2* points, int* escapes, int limit) {
    int i = blockIdx.x * blockDim.x + threadIdx.x, step = 0;
    for (double x = 0, y = 0; step < limit; step++) {
        double xx = __dmul_rn(x, x), yy = __dmul_rn(y, y);
        if (xx + yy > 4) break;
        y = __dmul_rn(2 * x, y) + points[i].y;
        x = xx - yy + points[i].x;
    }
    escapes[i] = step;
}

template <class Slope>
__device__ float3 runge_kutta(Slope slope, float3 y, float h) {
    float3 a = slope(y), b = slope(y + a * (h / 2)), c = slope(y + b * (h / 2)), d = slope(y + c * h);
    return y + (a + (b + c) * 2 + d) * (h / 6);
}

// Rotates each point about the z axis while its z coordinate decays.
__global__ void spiral(float3* points, float rate, float h, int steps) {
    float3& point = points[threadIdx.x];
    auto slope = [rate](float3 p) { return float3{-rate * p.y, rate * p.x, -p.z}; };
    while (steps--) point = runge_kutta(slope, point, h);
}

__global__ void black_scholes(const float* spots, const float* years, float* calls, float strike, float rate,
                              float volatility) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    float spread = volatility * sqrtf(years[i]);
    float d = (logf(spots[i] / strike) + rate * years[i]) / spread + spread / 2;
    calls[i] = spots[i] * normcdff(d) - strike * expf(-rate * years[i]) * normcdff(d - spread);
}

// Kepler's equation by Newton's method. Threads take different numbers of steps.
__global__ void kepler(const double* mean_anomalies, double* anomalies, double eccentricity) {
    double mean = mean_anomalies[threadIdx.x], anomaly = mean, step;
    do {
        double sine, cosine;
        sincos(anomaly, &sine, &cosine);
        anomaly -= step = (anomaly - eccentricity * sine - mean) / (1 - eccentricity * cosine);
    } while (fabs(step) > 1e-13);
    anomalies[threadIdx.x] = anomaly;
}
