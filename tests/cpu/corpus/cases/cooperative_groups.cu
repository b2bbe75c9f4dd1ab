// Cooperative groups.
#include <cooperative_groups.h>
#include <cooperative_groups/memcpy_async.h>
#include <cooperative_groups/reduce.h>
#include <cooperative_groups/scan.h>

namespace cg = cooperative_groups;

__global__ void tiles(const int* x, int4* out) {
    auto block = cg::this_thread_block();
    auto warp = cg::tiled_partition<32>(block);
    auto tile_of_eight = cg::tiled_partition<8>(warp);
    int value = x[block.thread_rank()];
    out[block.thread_rank()] = {cg::reduce(warp, value, cg::plus<int>()),
                                cg::reduce(tile_of_eight, value, cg::greater<int>()),
                                cg::exclusive_scan(tile_of_eight, value),
                                tile_of_eight.shfl(value, 7 - tile_of_eight.thread_rank())};
}

// A tile of more than one warp synchronizes through shared memory.
__global__ void wide_tiles(const float* x, float* sums) {
    __shared__ cg::block_tile_memory<256> scratch;
    auto tile = cg::tiled_partition<128>(cg::this_thread_block(scratch));
    float sum = cg::reduce(tile, x[threadIdx.x], cg::plus<float>());
    if (tile.thread_rank() == 0) sums[tile.meta_group_rank()] = sum;
}

__global__ void select_multiples_of_three(const int* x, int* selected, int* count) {
    int value = x[cg::this_grid().thread_rank()];
    if (value % 3 == 0) {
        auto active_group = cg::coalesced_threads();
        int start = 0;
        if (active_group.thread_rank() == 0) start = atomicAdd(count, active_group.size());
        selected[active_group.shfl(start, 0) + active_group.thread_rank()] = value;
    }
}

__global__ void sum_by_label(const int* labels, const int* x, int* sums) {
    auto peers = cg::labeled_partition(cg::tiled_partition<32>(cg::this_thread_block()), labels[threadIdx.x]);
    sums[threadIdx.x] = cg::reduce(peers, x[threadIdx.x], cg::plus<int>());
}

__global__ void staged_reverse(const int* x, int* y) {
    __shared__ alignas(16) int staged[256];
    auto block = cg::this_thread_block();
    cg::memcpy_async(block, staged, x + 256 * blockIdx.x, sizeof staged);
    cg::wait(block);
    for (int i = block.thread_rank(); i < 256; i += block.size()) y[256 * blockIdx.x + i] = staged[255 - i];
}

// Every step reads what other blocks wrote in the step before.
__global__ void smooth(float* x, float* scratch, int steps) {
    cg::grid_group grid = cg::this_grid();
    int i = grid.thread_rank(), n = grid.size();
    for (int step = 0; step < steps; step++) {
        scratch[i] = (x[(i + n - 70) % n] + x[(i + 70) % n]) / 2;
        grid.sync();
        x[i] = scratch[n - 1 - i];
        grid.sync();
    }
}
