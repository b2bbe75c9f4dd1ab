// The kernels of programs.py. Each requires blocks of 256 threads.
#define KERNEL extern "C" __global__ void
#define FOR_THREAD_INDEX(i, n) int i = blockIdx.x * blockDim.x + threadIdx.x; if (i < (n))

// Conjugate gradients, for the matrix with 2.01 on its main diagonal and -1 on the adjacent diagonals.

KERNEL multiply_matrix(const float* p, float* q, int n) {
    FOR_THREAD_INDEX(i, n) q[i] = 2.01f * p[i] - (i ? p[i - 1] : 0) - (i + 1 < n ? p[i + 1] : 0);
}

// Launched with a single block.
KERNEL dot(const float* a, const float* b, float* result, int n) {
    __shared__ float sums[8];
    float sum = 0;
    for (int i = threadIdx.x; i < n; i += 256) sum += a[i] * b[i];
    for (int lane_offset = 16; lane_offset; lane_offset /= 2) sum += __shfl_down_sync(~0u, sum, lane_offset);
    if (threadIdx.x % 32 == 0) sums[threadIdx.x / 32] = sum;
    __syncthreads();
    if (threadIdx.x) return;
    for (int warp = 1; warp < 8; warp++) sum += sums[warp];
    *result = sum;
}

KERNEL update_solution(float* x, float* r, const float* p, const float* q, const float* rr, const float* pq, int n) {
    FOR_THREAD_INDEX(i, n) {
        float alpha = *rr / *pq;
        x[i] += alpha * p[i];
        r[i] -= alpha * q[i];
    }
}

KERNEL update_direction(float* p, const float* r, const float* rr_next, const float* rr, int n) {
    FOR_THREAD_INDEX(i, n) p[i] = r[i] + *rr_next / *rr * p[i];
}

// Heat diffusion on a square grid with periodic boundaries.

KERNEL diffuse(const float* u, float* next_u, float rate, int width) {
    FOR_THREAD_INDEX(i, width * width) {
        int row = i / width, column = i % width, last_index = width - 1;
        float neighbor_sum = u[row ? i - width : i + last_index * width] + u[row < last_index ? i + width : column] +
                       u[column ? i - 1 : i + last_index] + u[column < last_index ? i + 1 : i - last_index];
        next_u[i] = u[i] + rate * (neighbor_sum - 4 * u[i]);
    }
}

// A perceptron with square layers, whose matrix products PyTorch computes.

KERNEL apply_activation(float* h, const float* bias, int width, int n) {
    FOR_THREAD_INDEX(i, n) h[i] = tanhf(h[i] + bias[i % width]);
}

KERNEL compute_loss_gradient(const float* h, const float* targets, float* d, int n) {
    FOR_THREAD_INDEX(i, n) d[i] = 2 * (h[i] - targets[i]) / n;
}

KERNEL backpropagate_activation(const float* h, float* d, int n) {
    FOR_THREAD_INDEX(i, n) d[i] *= 1 - h[i] * h[i];
}

KERNEL sum_rows(const float* d, float* sums, int width, int n) {
    FOR_THREAD_INDEX(column, width) {
        float sum = 0;
        for (int i = column; i < n; i += width) sum += d[i];
        sums[column] = sum;
    }
}

KERNEL update_parameter(float* value, float* velocity, const float* gradient, float rate, float momentum, int n) {
    FOR_THREAD_INDEX(i, n) {
        velocity[i] = momentum * velocity[i] + gradient[i];
        value[i] -= rate * velocity[i];
    }
}
