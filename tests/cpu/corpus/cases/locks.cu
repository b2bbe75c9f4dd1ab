// Threads that wait for each other through memory.
#include <cuda/atomic>
#include <cuda/barrier>

__device__ void lock(int* mutex) {
    while (atomicCAS(mutex, 0, 1) != 0) {}
    __threadfence();
}

__device__ void unlock(int* mutex) {
    __threadfence();
    atomicExch(mutex, 0);
}

// The lock is held across barriers, for the whole block.
__global__ void lock_per_block(const int* x, volatile int* totals, int* mutex) {
    if (threadIdx.x == 0) lock(mutex);
    __syncthreads();
    totals[threadIdx.x] = totals[threadIdx.x] + x[blockIdx.x * blockDim.x + threadIdx.x];
    __threadfence();
    __syncthreads();
    if (threadIdx.x == 0) unlock(mutex);
}

// Lanes of one warp contend for the same locks.
__global__ void transfer(const int3* transfers, volatile int* balances, int* mutexes) {
    auto [from, to, amount] = transfers[blockIdx.x * blockDim.x + threadIdx.x];
    if (from == to) return;
    lock(mutexes + min(from, to));
    lock(mutexes + max(from, to));
    balances[from] = balances[from] - amount;
    balances[to] = balances[to] + amount;
    unlock(mutexes + from);
    unlock(mutexes + to);
}

// The last thread proceeds first, so running the threads sequentially would deadlock.
__global__ void ordered_handoff(const unsigned* x, unsigned* hashes) {
    __shared__ volatile int current_thread;
    __shared__ volatile unsigned hash;
    if (threadIdx.x == 0) current_thread = blockDim.x - 1, hash = 0;
    __syncthreads();
    while (current_thread != threadIdx.x) __nanosleep(20);
    hashes[threadIdx.x] = hash = hash * 31 + x[threadIdx.x];
    __threadfence_block();
    current_thread = threadIdx.x - 1;
}

// The second warp sends values to the first through a ring buffer of four slots.
__global__ void ring_buffer(const int* x, int* sums, int n) {
    __shared__ int slots[4], write_count, read_count;
    cuda::atomic_ref<int, cuda::thread_scope_block> head(write_count), tail(read_count);
    if (threadIdx.x == 0) write_count = read_count = 0;
    __syncthreads();
    for (int i = 0, sum = 0; i < n; i++)
        if (threadIdx.x == 32) {
            while (i - tail.load(cuda::memory_order_acquire) == 4) {}
            slots[i % 4] = x[i];
            head.store(i + 1, cuda::memory_order_release);
        } else if (threadIdx.x == 0) {
            while (head.load(cuda::memory_order_acquire) == i) {}
            sums[i] = sum += slots[i % 4];
            tail.store(i + 1, cuda::memory_order_release);
        }
}

__global__ void ticket_lock(unsigned* counters, long long* guarded) {
    cuda::atomic_ref<unsigned, cuda::thread_scope_device> next(counters[0]), now_serving(counters[1]);
    unsigned ticket = next.fetch_add(1, cuda::memory_order_relaxed);
    while (now_serving.load(cuda::memory_order_acquire) != ticket) {}
    *guarded = (*guarded * 3 + ticket) % 1000003;
    now_serving.fetch_add(1);
}

// Each thread arrives, does independent work, and then waits.
#pragma nv_diag_suppress static_var_with_dynamic_init
__global__ void split_barrier(int* x, int rounds) {
    __shared__ cuda::barrier<cuda::thread_scope_block> barrier;
    __shared__ int step_barrier[2][64];
    if (threadIdx.x == 0) init(&barrier, blockDim.x);
    __syncthreads();
    int value = x[threadIdx.x];
    for (int round = 0; round < rounds; round++) {
        step_barrier[round % 2][threadIdx.x] = value;
        auto token = barrier.arrive();
        value *= 2;
        barrier.wait(cuda::std::move(token));
        value += step_barrier[round % 2][(threadIdx.x + 33) % 64];
    }
    x[threadIdx.x] = value;
}

// Without a cooperative launch, this assumes that all blocks are resident concurrently.
__global__ void manual_grid_barrier(volatile int* x, int* arrivals, int* y) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    x[i] = 3 * x[i];
    __threadfence();
    __syncthreads();
    if (threadIdx.x == 0) {
        atomicAdd(arrivals, 1);
        while (atomicAdd(arrivals, 0) < gridDim.x) {}
        __threadfence();
    }
    __syncthreads();
    y[i] = x[gridDim.x * blockDim.x - 1 - i];
}
