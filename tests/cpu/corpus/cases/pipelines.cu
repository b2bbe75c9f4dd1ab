// Asynchronous copies and split barriers, through libcu++ and the primitives of cuda_awbarrier.h.
#include <cuda_awbarrier_primitives.h>
#include <cuda_pipeline_primitives.h>

#include <cuda/barrier>
#include <cuda/pipeline>
#include <cooperative_groups.h>
#pragma nv_diag_suppress static_var_with_dynamic_init

// A block-wide pipeline of three stages. Each thread sums elements that another thread has copied.
__global__ void staged_sums(const int* x, int* sums, int tile_count) {
    __shared__ int tiles[3][64];
    __shared__ cuda::pipeline_shared_state<cuda::thread_scope_block, 3> state;
    auto block = cooperative_groups::this_thread_block();
    auto pipeline = cuda::make_pipeline(block, &state);
    int sum = 0;
    for (int tile = 0, next = 0; tile < tile_count; tile++) {
        for (; next < min(tile + 3, tile_count); next++) {
            pipeline.producer_acquire();
            cuda::memcpy_async(block, tiles[next % 3], x + next * 64, sizeof tiles[0], pipeline);
            pipeline.producer_commit();
        }
        pipeline.consumer_wait();
        sum += tiles[tile % 3][63 - threadIdx.x];
        pipeline.consumer_release();
    }
    sums[threadIdx.x] = sum;
}

// The last copy reads only the end of the array, and fills the remainder with zeros.
__global__ void padded_copy(const int* x, int4* y, int length) {
    __shared__ int4 tile[32];
    int remaining = max(0, min(4, length - 4 * int(threadIdx.x)));
    __pipeline_memcpy_async(tile + threadIdx.x, x + 4 * threadIdx.x, 16, 16 - 4 * remaining);
    __pipeline_commit();
    __pipeline_wait_prior(0);
    y[threadIdx.x] = tile[threadIdx.x];
}

// More copies are pending than the CPU device queues for one thread.
__global__ void many_pending_copies(const int* x, int* y) {
    __shared__ int tile[100];
    for (int i = 0; i < 100; i++) __pipeline_memcpy_async(tile + i, x + i, 4);
    __pipeline_commit();
    __pipeline_wait_prior(0);
    for (int i = 0; i < 100; i++) y[i] = tile[99 - i];
}

// Thread t takes part in t % 5 rounds, and then drops out. Each round counts the threads that remain.
__global__ void dropping_barrier(int* counts) {
    __shared__ __mbarrier_t barrier;
    __shared__ int arrivals[4];
    if (threadIdx.x < 4) arrivals[threadIdx.x] = 0;
    if (threadIdx.x == 0) __mbarrier_init(&barrier, blockDim.x + 1);
    __syncthreads();
    int rounds = threadIdx.x == 0 ? 4 : threadIdx.x % 5, total = 0;
    if (threadIdx.x == 0) __mbarrier_arrive_and_drop(&barrier);
    for (int round = 0; round < rounds; round++) {
        atomicAdd(arrivals + round, 1);
        __mbarrier_token_t token = __mbarrier_arrive(&barrier);
        while (!__mbarrier_test_wait(&barrier, token)) {}
        total += arrivals[round];
    }
    if (threadIdx.x) __mbarrier_arrive_and_drop(&barrier);
    counts[threadIdx.x] = total;
}

// A test that fails must return, because the thread itself completes the phase later.
__global__ void test_before_arrival(int* results) {
    __shared__ __mbarrier_t barrier;
    __mbarrier_init(&barrier, 2);
    __mbarrier_token_t token = __mbarrier_arrive(&barrier);
    results[0] = __mbarrier_test_wait(&barrier, token);
    __mbarrier_arrive(&barrier);
    results[1] = __mbarrier_test_wait(&barrier, token);
    __mbarrier_inval(&barrier);
}

__global__ void warp_reductions(const int* x, int4* out) {
    int value = x[threadIdx.x];
    unsigned half_warp = threadIdx.x % 32 < 16 ? 0xFFFF : 0xFFFF0000;
    out[threadIdx.x] = {__reduce_add_sync(~0u, value), __reduce_min_sync(half_warp, value),
                        int(__reduce_max_sync(~0u, unsigned(value))), int(__reduce_xor_sync(~0u, value))};
}
