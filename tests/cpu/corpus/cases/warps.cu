// Shuffles, votes and matches, with lanes that diverge.

__global__ void shuffle_widths(const int* x, int* out) {
    int i = threadIdx.x, value = x[i];
    int results[] = {__shfl_sync(~0u, value, 5), __shfl_sync(~0u, value, i + 3, 8),
                     __shfl_up_sync(~0u, value, 3, 16), __shfl_down_sync(~0u, value, 2, 4),
                     __shfl_xor_sync(~0u, value, 5, 8)};
    for (int result : results) out[i] = result, i += blockDim.x;
}

// Each side of a branch runs its own collectives.
__global__ void two_branches(const int* x, int* out) {
    int value = x[threadIdx.x];
    unsigned odd = __ballot_sync(~0u, value & 1);
    if (value & 1) {
        value = __shfl_sync(odd, value, __ffs(odd) - 1);
    } else {
        int last = __shfl_sync(~odd, value, 31 - __clz(~odd));
        value = __popc(__ballot_sync(~odd, value > last));
    }
    __syncwarp();
    out[threadIdx.x] = value + __shfl_xor_sync(~0u, value, 1);
}

// Lanes synchronize at one shuffle that they reach from different calls.
__device__ __noinline__ int read_from_neighbor(int value) { return __shfl_xor_sync(~0u, value, 1); }

__global__ void shuffle_across_branches(const int* x, int* out) {
    if (threadIdx.x % 2) out[threadIdx.x] = read_from_neighbor(x[threadIdx.x] * 2) + 1;
    else out[threadIdx.x] = -read_from_neighbor(x[threadIdx.x]);
}

// Lanes exit the loop at different iterations. Each accumulates the number of active lanes.
__global__ void shrinking_loop(const int* trips, int* peer_total) {
    int total = 0;
    unsigned active_mask = ~0u;
    for (int trip = 0;; trip++) {
        bool is_active = trip < trips[threadIdx.x];
        active_mask = __ballot_sync(active_mask, is_active);
        if (!is_active) break;
        total += __popc(active_mask);
    }
    peer_total[threadIdx.x] = total;
}

// The last warp of the block is not full.
__global__ void votes(const int* x, int4* out) {
    int value = x[threadIdx.x], lanes = min(32, blockDim.x - threadIdx.x / 32 * 32), same;
    unsigned mask = ~0u >> (32 - lanes);
    __match_all_sync(mask, value, &same);
    out[threadIdx.x] = {__all_sync(mask, value > 0), __any_sync(mask, value == 3), same,
                        (int)__match_any_sync(mask, value)};
}

// One atomic for each distinct key among the converged lanes.
__global__ void aggregated_counts(const long long* keys, int* counts) {
    long long key = keys[blockIdx.x * blockDim.x + threadIdx.x];
    if (key < 0) return;
    unsigned peers = __match_any_sync(__activemask(), key);
    if (threadIdx.x % 32 == __ffs(peers) - 1) atomicAdd(&counts[key >> 32], __popc(peers));
}

__global__ void warp_sort(float* x) {
    int lane = threadIdx.x + 8 * threadIdx.y, i = lane + 32 * threadIdx.z;
    float value = x[i];
    for (int size = 2; size <= 32; size *= 2)
        for (int stride = size / 2; stride; stride /= 2) {
            float other = __shfl_xor_sync(~0u, value, stride);
            value = !(lane & stride) == !(lane & size) ? fminf(value, other) : fmaxf(value, other);
        }
    x[i] = value;
}

// Warps take rows from a queue until none is left.
__global__ void work_queue(const int* lengths, int rows, int* next_row, int* sums) {
    for (;;) {
        int row, sum = 0;
        if (threadIdx.x % 32 == 0) row = atomicAdd(next_row, 1);
        row = __shfl_sync(~0u, row, 0);
        if (row >= rows) return;
        for (int i = threadIdx.x % 32; i < lengths[row]; i += 32) sum += i;
        for (int offset = 16; offset; offset /= 2) sum += __shfl_down_sync(~0u, sum, offset);
        if (threadIdx.x % 32 == 0) sums[row] = sum;
    }
}

// A thread that has returned does not block a barrier.
__global__ void barrier_after_return(int* x, int n) {
    __shared__ int values[128];
    if (threadIdx.x >= n) return;
    values[threadIdx.x] = x[threadIdx.x];
    __syncthreads();
    x[threadIdx.x] = values[n - 1 - threadIdx.x];
}
