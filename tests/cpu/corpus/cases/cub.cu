// CUB's block and warp algorithms.
#include <cub/cub.cuh>

__global__ void block_reduce(const float* x, float* sums, int valid) {
    using Reduce = cub::BlockReduce<float, 128>;
    __shared__ Reduce::TempStorage storage;
    float sum = Reduce(storage).Sum(x[blockIdx.x * 128 + threadIdx.x], valid);
    if (threadIdx.x == 0) sums[blockIdx.x] = sum;
}

// One block scans any length, a tile at a time.
__global__ void running_scan(const int* x, int* y, int n) {
    using Load = cub::BlockLoad<int, 64, 4, cub::BLOCK_LOAD_WARP_TRANSPOSE>;
    using Scan = cub::BlockScan<int, 64>;
    using Store = cub::BlockStore<int, 64, 4, cub::BLOCK_STORE_TRANSPOSE>;
    __shared__ union {
        Load::TempStorage load;
        Scan::TempStorage scan;
        Store::TempStorage store;
    } storage;
    int total = 0, items[4];
    auto carry = [&](int tile_sum) { return (total += tile_sum) - tile_sum; };
    for (int start = 0; start < n; start += 256) {
        Load(storage.load).Load(x + start, items, n - start, 0);
        __syncthreads();
        Scan(storage.scan).ExclusiveSum(items, items, carry);
        __syncthreads();
        Store(storage.store).Store(y + start, items, n - start);
        __syncthreads();
    }
}

__global__ void radix_sort(float* keys, int* order) {
    using Sort = cub::BlockRadixSort<float, 64, 2, int>;
    __shared__ Sort::TempStorage storage;
    int i = 2 * threadIdx.x, indices[] = {i, i + 1};
    float thread_value[] = {keys[i], keys[i + 1]};
    Sort(storage).SortDescending(thread_value, indices);
    cub::StoreDirectBlocked(threadIdx.x, keys, thread_value);
    cub::StoreDirectBlocked(threadIdx.x, order, indices);
}

__global__ void merge_sort(long long* keys) {
    using Sort = cub::BlockMergeSort<long long, 32, 3>;
    __shared__ Sort::TempStorage storage;
    long long thread_value[3];
    cub::LoadDirectBlocked(threadIdx.x, keys, thread_value);
    Sort(storage).Sort(thread_value, [](long long a, long long b) { return a < b; });
    cub::StoreDirectBlocked(threadIdx.x, keys, thread_value);
}

__global__ void warp_algorithms(const int* x, const int* heads, int* out) {
    __shared__ cub::WarpScan<int, 16>::TempStorage scans[4];
    __shared__ cub::WarpReduce<int>::TempStorage reductions[2];
    int t = threadIdx.x;
    cub::WarpScan<int, 16>(scans[t / 16]).InclusiveScan(x[t], out[t], [](int a, int b) { return max(a, b); });
    int segment = cub::WarpReduce<int>(reductions[t / 32]).HeadSegmentedSum(x[t], heads[t]);
    out[64 + t] = heads[t] ? segment : 0;
}

__global__ void run_starts(const int* x, int* flags) {
    using Discontinuity = cub::BlockDiscontinuity<int, 64>;
    __shared__ Discontinuity::TempStorage storage;
    int items[2], starts[2];
    cub::LoadDirectBlocked(threadIdx.x, x, items);
    Discontinuity(storage).FlagHeads(starts, items, [](int a, int b) { return a != b; });
    cub::StoreDirectBlocked(threadIdx.x, flags, starts);
}
