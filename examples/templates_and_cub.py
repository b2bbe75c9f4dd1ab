"""Sort each row of a matrix with CUB, from one template for any element type and row length."""

import numpy as np

import cupola

kernels = cupola.compile("""
#include <cub/cub.cuh>
#include <cuda_fp16.h>

template <class T, int BLOCK_SIZE, int ITEMS_PER_THREAD>
__global__ void sort_rows(T* rows) {
    using Sort = cub::BlockRadixSort<T, BLOCK_SIZE, ITEMS_PER_THREAD>;
    __shared__ typename Sort::TempStorage storage;
    T *row = rows + blockIdx.x * BLOCK_SIZE * ITEMS_PER_THREAD, items[ITEMS_PER_THREAD];
    cub::LoadDirectBlocked(threadIdx.x, row, items);
    Sort(storage).Sort(items);
    cub::StoreDirectBlocked(threadIdx.x, row, items);
}""")

BLOCK_SIZE = 64
rng = np.random.default_rng(0)
for c_type, dtype, row_length in (("int", np.int32, 256), ("half", np.float16, 128)):
    matrix = rng.normal(0, 1000, (50, row_length)).astype(dtype)
    rows = cupola.to_device(matrix)
    # An instance is compiled when it is first looked up.
    sort_rows = kernels[f"sort_rows<{c_type}, {BLOCK_SIZE}, {row_length // BLOCK_SIZE}>"]
    sort_rows[len(matrix), BLOCK_SIZE](rows)
    np.testing.assert_array_equal(rows.numpy(), np.sort(matrix))
    print(f"Sorted {len(matrix)} rows of {row_length} {c_type} values.")
