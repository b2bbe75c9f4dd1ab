// The layers and the optimizer of a neural network.
#include <cfloat>
#include <cstdint>

template <class Combine>
__device__ float reduce_block(float value, Combine combine) {
    __shared__ float warp_results[32];
    for (int mask = 16; mask; mask /= 2) value = combine(value, __shfl_xor_sync(~0u, value, mask));
    __syncthreads();
    if (threadIdx.x % 32 == 0) warp_results[threadIdx.x / 32] = value;
    __syncthreads();
    value = warp_results[0];
    for (int warp = 1; warp < blockDim.x / 32; warp++) value = combine(value, warp_results[warp]);
    return value;
}

__device__ float block_sum(float value) {
    return reduce_block(value, [](float a, float b) { return a + b; });
}

__global__ void softmax(const float* logits, float* probabilities, int n) {
    logits += blockIdx.x * n;
    probabilities += blockIdx.x * n;
    float maximum = -FLT_MAX, total = 0;
    for (int i = threadIdx.x; i < n; i += blockDim.x) maximum = fmaxf(maximum, logits[i]);
    maximum = reduce_block(maximum, [](float a, float b) { return fmaxf(a, b); });
    for (int i = threadIdx.x; i < n; i += blockDim.x) total += probabilities[i] = expf(logits[i] - maximum);
    total = block_sum(total);
    for (int i = threadIdx.x; i < n; i += blockDim.x) probabilities[i] /= total;
}

__global__ void layer_norm(const float* x, const float* gain, const float* bias, float* y) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    float centered = x[i] - block_sum(x[i]) / blockDim.x;
    float variance = block_sum(centered * centered) / blockDim.x;
    y[i] = centered / sqrtf(variance + 1e-5f) * gain[threadIdx.x] + bias[threadIdx.x];
}

// Causal attention with a running softmax: a warp for each query, a lane for each feature.
__global__ void attention(const float* queries, const float* keys, const float* values, float* out) {
    int query = blockIdx.x * blockDim.y + threadIdx.y, lane = threadIdx.x;
    float maximum = -FLT_MAX, total = 0, accumulator = 0;
    for (int key = 0; key <= query; key++) {
        float score = queries[query * 32 + lane] * keys[key * 32 + lane];
        for (int mask = 16; mask; mask /= 2) score += __shfl_xor_sync(~0u, score, mask);
        float next = fmaxf(maximum, score), rescale = __expf(maximum - next), weight = __expf(score - next);
        total = total * rescale + weight;
        accumulator = accumulator * rescale + weight * values[key * 32 + lane];
        maximum = next;
    }
    out[query * 32 + lane] = __fdividef(accumulator, total);
}

enum class Activation : uint8_t { relu, gelu, silu, softplus };

__global__ void activate(Activation activation, const float* x, float* y) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    switch (activation) {
        case Activation::relu: y[i] = x[i] > 0 ? x[i] : 0; break;
        case Activation::gelu: y[i] = x[i] / 2 * (1 + erff(x[i] * 0.70710678f)); break;
        case Activation::silu: y[i] = x[i] / 2 * (1 + tanhf(x[i] / 2)); break;
        case Activation::softplus: y[i] = log1pf(expf(x[i])); break;
    }
}

// One launch updates tensors of several lengths, through a table of pointers.
__global__ void momentum_step(float* const* weights, float* const* velocities, const int64_t* lengths,
                              float rate) {
    for (int64_t i = threadIdx.x; i < lengths[blockIdx.x]; i += blockDim.x) {
        float &weight = weights[blockIdx.x][i], &velocity = velocities[blockIdx.x][i];
        velocity = 0.5f * velocity + weight;
        weight -= rate * velocity;
    }
}

// Symmetric quantization of each row to four bits, two to a byte.
__global__ void quantize(const float2* x, uint8_t* packed, float* scales) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    float scale =
        reduce_block(fmaxf(fabsf(x[i].x), fabsf(x[i].y)), [](float a, float b) { return fmaxf(a, b); }) / 7;
    packed[i] = (__float2int_rn(x[i].x / scale) & 15) | lrintf(x[i].y / scale) << 4;
    if (threadIdx.x == 0) scales[blockIdx.x] = scale;
}
