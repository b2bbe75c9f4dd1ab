// RMSNorm over the last axis: y = x * weight / sqrt(mean(x^2) + eps). The arithmetic is in float.
#include <cuda_bf16.h>
#include <cuda_fp16.h>

// Returns the sum of `value` over a block whose size is a multiple of 32.
__device__ float sum_block(float value) {
    __shared__ float warp_sums[32];
    for (int distance = 16; distance; distance /= 2) value += __shfl_xor_sync(~0u, value, distance);
    __syncthreads();  // An earlier call may still be reading warp_sums.
    if (threadIdx.x % 32 == 0) warp_sums[threadIdx.x / 32] = value;
    __syncthreads();
    float sum = 0;
    for (int warp = 0; warp < blockDim.x / 32; ++warp) sum += warp_sums[warp];
    return sum;
}

template <class T>
__device__ float compute_scale(const T* row, int width, float eps) {
    float sum = 0;
    for (int i = threadIdx.x; i < width; i += blockDim.x) sum += float(row[i]) * float(row[i]);
    return rsqrtf(sum_block(sum) / width + eps);
}

// One block for each row.
template <class T>
__global__ void normalize(const T* x, const T* weight, T* y, int width, float eps) {
    size_t start = size_t(blockIdx.x) * width;
    float scale = compute_scale(x + start, width, eps);
    for (int i = threadIdx.x; i < width; i += blockDim.x)
        y[start + i] = T(float(x[start + i]) * scale * float(weight[i]));
}

// One block for each row. It keeps the row's scale for compute_weight_gradient.
template <class T>
__global__ void compute_input_gradient(
    const T* x, const T* weight, const T* dy, T* dx, float* scales, int width, float eps) {
    size_t start = size_t(blockIdx.x) * width;
    float scale = compute_scale(x + start, width, eps), dot = 0;
    for (int i = threadIdx.x; i < width; i += blockDim.x)
        dot += float(dy[start + i]) * float(weight[i]) * float(x[start + i]);
    float correction = sum_block(dot) * scale * scale / width;
    for (int i = threadIdx.x; i < width; i += blockDim.x)
        dx[start + i] = T(scale * (float(dy[start + i]) * float(weight[i]) - float(x[start + i]) * correction));
    if (threadIdx.x == 0) scales[blockIdx.x] = scale;
}

// One block of (32, blockDim.y) threads for each 32 columns. It has no atomics, so it is deterministic.
template <class T>
__global__ void compute_weight_gradient(
    const T* x, const T* dy, const float* scales, T* dweight, size_t row_count, int width) {
    __shared__ float partial_sums[32][32];
    int column = blockIdx.x * 32 + threadIdx.x;
    float sum = 0;
    for (size_t row = threadIdx.y; row < row_count && column < width; row += blockDim.y)
        sum += float(dy[row * width + column]) * float(x[row * width + column]) * scales[row];
    partial_sums[threadIdx.y][threadIdx.x] = sum;
    __syncthreads();
    if (threadIdx.y || column >= width) return;
    for (int i = 1; i < blockDim.y; ++i) sum += partial_sums[i][threadIdx.x];
    dweight[column] = T(sum);
}
