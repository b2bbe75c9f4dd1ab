// Prefix sums, and what is built on them.

__global__ void hillis_steele(const float* x, float* y) {
    extern __shared__ float buffers[];
    int t = threadIdx.x, n = blockDim.x;
    float *from = buffers, *to = buffers + n;
    from[t] = x[blockIdx.x * n + t];
    __syncthreads();
    for (int offset = 1; offset < n; offset *= 2) {
        to[t] = t >= offset ? from[t] + from[t - offset] : from[t];
        __syncthreads();
        float* swap = from;
        from = to;
        to = swap;
    }
    y[blockIdx.x * n + t] = from[t];
}

// An exclusive scan of 512 numbers by 256 threads, padded against bank conflicts.
#define PADDED(i) ((i) + ((i) >> 5))
__global__ void blelloch(const long long* x, long long* y) {
    __shared__ long long tree[PADDED(512)];
    int t = threadIdx.x, stride = 1;
    for (int i = t; i < 512; i += 256) tree[PADDED(i)] = x[i];
    for (int active = 256; active > 0; active /= 2, stride *= 2) {
        __syncthreads();
        if (t < active) tree[PADDED(stride * (2 * t + 2) - 1)] += tree[PADDED(stride * (2 * t + 1) - 1)];
    }
    if (t == 0) tree[PADDED(511)] = 0;
    for (int active = 1; active < 512; active *= 2) {
        stride /= 2;
        __syncthreads();
        if (t < active) {
            int left = PADDED(stride * (2 * t + 1) - 1), right = PADDED(stride * (2 * t + 2) - 1);
            long long below = tree[left];
            tree[left] = tree[right];
            tree[right] += below;
        }
    }
    __syncthreads();
    for (int i = t; i < 512; i += 256) y[i] = tree[PADDED(i)];
}

__device__ int warp_scan(int value) {
    for (int offset = 1; offset < 32; offset *= 2) {
        int below = __shfl_up_sync(~0u, value, offset);
        if (threadIdx.x % 32 >= offset) value += below;
    }
    return value;
}

__device__ int block_scan(int value) {
    __shared__ int totals[32];
    int lane = threadIdx.x % 32, warp = threadIdx.x / 32;
    value = warp_scan(value);
    if (lane == 31) totals[warp] = value;
    __syncthreads();
    if (warp == 0) totals[lane] = warp_scan(lane < blockDim.x / 32 ? totals[lane] : 0);
    __syncthreads();
    return warp ? value + totals[warp - 1] : value;
}

__global__ void scan_blocks(int* x, int* totals, int n) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    int sum = block_scan(i < n ? x[i] : 0);
    if (i < n) x[i] = sum;
    if (totals && threadIdx.x == blockDim.x - 1) totals[blockIdx.x] = sum;
}

__global__ void add_offsets(int* x, const int* totals, int n) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (blockIdx.x > 0 && i < n) x[i] += totals[blockIdx.x - 1];
}

// One pass: each block takes a sequence number, and waits for its predecessor.
__global__ void chained_scan(int* x, unsigned* tickets, volatile long long* published) {
    __shared__ int tile, carry;
    if (threadIdx.x == 0) tile = atomicAdd(tickets, 1);
    __syncthreads();
    int i = tile * blockDim.x + threadIdx.x;
    int sum = block_scan(x[i]);
    if (threadIdx.x == blockDim.x - 1) {
        long long before = 0;
        while (tile > 0 && (before = published[tile - 1]) == 0) {}
        carry = (int)before;
        published[tile] = 1ll << 32 | (unsigned)(carry + sum);
    }
    __syncthreads();
    x[i] = carry + sum;
}

// One warp keeps the positive numbers, in order.
__global__ void compact(const short* x, short* selected, int* count, int n) {
    int total = 0;
    for (int start = 0; start < n; start += 32) {
        int i = start + threadIdx.x;
        bool keep = i < n && x[i] > 0;
        unsigned votes = __ballot_sync(~0u, keep);
        if (keep) selected[total + __popc(votes & ((1u << threadIdx.x) - 1))] = x[i];
        total += __popc(votes);
    }
    if (threadIdx.x == 0) *count = total;
}

// h[t] = decay[t] * h[t - 1] + input[t], as a scan of affine maps.
__global__ void linear_recurrence(const double* decay, const double* input, double* h) {
    int i = blockIdx.x * 32 + threadIdx.x;
    double a = decay[i], b = input[i];
    for (int offset = 1; offset < 32; offset *= 2) {
        double earlier_a = __shfl_up_sync(~0u, a, offset), earlier_b = __shfl_up_sync(~0u, b, offset);
        if (threadIdx.x >= offset) {
            b = fma(a, earlier_b, b);
            a *= earlier_a;
        }
    }
    h[i] = b;
}
