__global__ void saxpy(float a, const float* x, float* y, int n) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n) y[i] += a * x[i];
}

__global__ void saxpy_grid_stride(float a, const float* x, float* y, int n) {
    for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += gridDim.x * blockDim.x) y[i] += a * x[i];
}

// Nine barriers for each element.
__global__ void sum_blocks(const float* x, float* sums) {
    __shared__ float partial_sums[256];
    partial_sums[threadIdx.x] = x[blockIdx.x * 256 + threadIdx.x];
    __syncthreads();
    for (int stride = 128; stride > 0; stride /= 2) {
        if (threadIdx.x < stride) partial_sums[threadIdx.x] += partial_sums[threadIdx.x + stride];
        __syncthreads();
    }
    if (threadIdx.x == 0) sums[blockIdx.x] = partial_sums[0];
}

// Five shuffles for each element.
__global__ void sum_warps(const float* x, float* sums) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    float sum = x[i];
    for (int offset = 16; offset > 0; offset /= 2) sum += __shfl_down_sync(~0u, sum, offset);
    if (i % 32 == 0) sums[i / 32] = sum;
}

__global__ void matmul(const float* a, const float* b, float* c, int n) {
    __shared__ float a_tile[16][16], b_tile[16][16];
    int row = blockIdx.y * 16 + threadIdx.y, column = blockIdx.x * 16 + threadIdx.x;
    float sum = 0;
    for (int start = 0; start < n; start += 16) {
        a_tile[threadIdx.y][threadIdx.x] = a[row * n + start + threadIdx.x];
        b_tile[threadIdx.y][threadIdx.x] = b[(start + threadIdx.y) * n + column];
        __syncthreads();
        for (int k = 0; k < 16; k++) sum += a_tile[threadIdx.y][k] * b_tile[k][threadIdx.x];
        __syncthreads();
    }
    c[row * n + column] = sum;
}

// Compute-bound, so that memory bandwidth does not limit its scaling.
__global__ void iterate_logistic_map(float* y, int step_count) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    float x = 0.25f + i * 1e-8f;
    for (int step = 0; step < step_count; step++) x = 3.9f * x * (1 - x);
    y[i] = x;
}

template <class Operator> __device__ float reduce_block(float value, Operator combine) {
    __shared__ float warp_results[8];
    for (int mask = 16; mask > 0; mask /= 2) value = combine(value, __shfl_xor_sync(~0u, value, mask));
    __syncthreads();
    if (threadIdx.x % 32 == 0) warp_results[threadIdx.x / 32] = value;
    __syncthreads();
    value = warp_results[0];
    for (int warp = 1; warp < 8; warp++) value = combine(value, warp_results[warp]);
    return value;
}

// One block of 256 threads for each row.
__global__ void softmax(const float* x, float* y, int column_count) {
    x += blockIdx.x * column_count, y += blockIdx.x * column_count;
    float maximum = x[0], sum = 0;
    for (int i = threadIdx.x; i < column_count; i += 256) maximum = fmaxf(maximum, x[i]);
    maximum = reduce_block(maximum, [](float a, float b) { return fmaxf(a, b); });
    for (int i = threadIdx.x; i < column_count; i += 256) sum += y[i] = expf(x[i] - maximum);
    sum = reduce_block(sum, [](float a, float b) { return a + b; });
    for (int i = threadIdx.x; i < column_count; i += 256) y[i] /= sum;
}
