// Sums, extremes and moments.

template <class T, int BLOCK>
__global__ void tree_sum(const T* x, T* sums, int n) {
    __shared__ T partial[BLOCK];
    int t = threadIdx.x;
    T sum = 0;
    for (int i = blockIdx.x * BLOCK + t; i < n; i += gridDim.x * BLOCK) sum += x[i];
    partial[t] = sum;
    __syncthreads();
#pragma unroll
    for (int stride = BLOCK / 2; stride >= 32; stride /= 2) {
        if (t < stride) partial[t] += partial[t + stride];
        __syncthreads();
    }
    if (t >= 32) return;
    for (int stride = 16; stride > 0; stride /= 2) {
        if (t < stride) partial[t] += partial[t + stride];
        __syncwarp();
    }
    if (t == 0) sums[blockIdx.x] = partial[0];
}

// Whichever block finishes last sums the partial sums.
__device__ unsigned finished = 0;
__global__ void last_block_sum(const float4* x, volatile float* partial, float* total) {
    __shared__ bool is_last;
    float4 v = x[blockIdx.x * 32 + threadIdx.x];
    float sum = (v.x + v.y) + (v.z + v.w);
    for (int mask = 16; mask; mask /= 2) sum += __shfl_xor_sync(~0u, sum, mask);
    if (threadIdx.x == 0) {
        partial[blockIdx.x] = sum;
        __threadfence();
        is_last = atomicInc(&finished, gridDim.x - 1) == gridDim.x - 1;
    }
    __syncthreads();
    if (is_last && threadIdx.x == 0)
        for (int block = 0; block < gridDim.x; block++) *total += partial[block];
}

// The index of each row's first maximum.
__global__ void argmax(const float* x, long long* max_indices, int columns) {
    const float* row = x + (size_t)blockIdx.x * columns;
    float best = __int_as_float(0xff800000);
    long long best_index = columns;
    for (int i = threadIdx.x; i < columns; i += warpSize)
        if (row[i] > best) best = row[i], best_index = i;
    for (int offset = warpSize / 2; offset; offset /= 2) {
        float other = __shfl_down_sync(~0u, best, offset);
        long long other_index = __shfl_down_sync(~0u, best_index, offset);
        if (other > best || (other == best && other_index < best_index))
            best = other, best_index = other_index;
    }
    if (threadIdx.x == 0) max_indices[blockIdx.x] = best_index;
}

// Wrong if anything reassociates the additions.
__global__ void kahan_sum(const float* __restrict__ x, float* __restrict__ sums, int rows) {
    float sum = 0, compensation = 0;
    for (int row = 0; row < rows; row++) {
        float term = x[row * blockDim.x + threadIdx.x] - compensation, next = sum + term;
        compensation = (next - sum) - term;
        sum = next;
    }
    sums[threadIdx.x] = sum;
}

struct Moments {
    int count;
    double mean, squares;

    __device__ Moments operator+(const Moments& other) const {
        int total = count + other.count;
        double delta = other.mean - mean, fraction = (double)other.count / total;
        return {total, mean + delta * fraction, squares + other.squares + delta * delta * count * fraction};
    }
};

__global__ void welford(const double* x, double* mean_and_variance, int n) {
    __shared__ Moments shared[64];
    Moments thread_value = {0, 0, 0};
    for (int i = threadIdx.x; i < n; i += 64) thread_value = thread_value + Moments{1, x[i], 0};
    shared[threadIdx.x] = thread_value;
    for (int stride = 32; stride; stride /= 2) {
        __syncthreads();
        if (threadIdx.x < stride) shared[threadIdx.x] = shared[threadIdx.x] + shared[threadIdx.x + stride];
    }
    if (threadIdx.x == 0) {
        mean_and_variance[0] = shared[0].mean;
        mean_and_variance[1] = shared[0].squares / n;
    }
}

__global__ void block_votes(const bool* flags, int3* vote_counts) {
    bool flag = flags[blockIdx.x * blockDim.x + threadIdx.x];
    int count = __syncthreads_count(flag), all = __syncthreads_and(flag), any = __syncthreads_or(flag);
    if (threadIdx.x == blockDim.x - 1) vote_counts[blockIdx.x] = make_int3(count, all != 0, any != 0);
}
