// Tensor cores: matrix products through the WMMA API, and attention through mma.sync, ldmatrix and cp.async.
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <mma.h>
using namespace nvcuda;

template <class Layout> constexpr bool IS_ROW_MAJOR = false;
template <> constexpr bool IS_ROW_MAJOR<wmma::row_major> = true;

template <class Layout>
__device__ int get_offset(int row, int column, int rows, int columns) {
    return IS_ROW_MAJOR<Layout> ? row * columns + column : column * rows + row;
}

// c += a * b, with one warp for each M x N tile of c. `Stored` is the type of a and b in memory.
template <int M, int N, int K, class Element, class Stored, class Sum, class LayoutA, class LayoutB>
__device__ void multiply_tile(const Stored* a, const Stored* b, Sum* c, int m, int n, int k) {
    int row = blockIdx.x * M, column = threadIdx.y * N;
    wmma::fragment<wmma::matrix_a, M, N, K, Element, LayoutA> a_tile;
    wmma::fragment<wmma::matrix_b, M, N, K, Element, LayoutB> b_tile;
    wmma::fragment<wmma::accumulator, M, N, K, Sum> sums;
    bool is_row_major = IS_ROW_MAJOR<LayoutA>;
    auto c_layout = is_row_major ? wmma::mem_row_major : wmma::mem_col_major;
    c += get_offset<LayoutA>(row, column, m, n);
    wmma::load_matrix_sync(sums, c, is_row_major ? n : m, c_layout);
    for (int start = 0; start < k; start += K) {
        wmma::load_matrix_sync(a_tile, a + get_offset<LayoutA>(row, start, m, k), is_row_major ? k : m);
        wmma::load_matrix_sync(b_tile, b + get_offset<LayoutB>(start, column, k, n),
                               IS_ROW_MAJOR<LayoutB> ? n : k);
        wmma::mma_sync(sums, a_tile, b_tile, sums);
    }
    wmma::store_matrix_sync(c, sums, is_row_major ? n : m, c_layout);
}

#define PRODUCT(name, M, N, K, Element, Stored, Sum, layout_a, layout_b)                               \
    __global__ void name(const Stored* a, const Stored* b, Sum* c, int m, int n, int k) {              \
        multiply_tile<M, N, K, Element, Stored, Sum, wmma::layout_a, wmma::layout_b>(a, b, c, m, n, k); \
    }
PRODUCT(half_product, 16, 16, 16, half, half, float, row_major, col_major)
PRODUCT(half_sum_product, 8, 32, 16, half, half, half, col_major, row_major)
PRODUCT(bfloat_product, 32, 8, 16, nv_bfloat16, nv_bfloat16, float, row_major, row_major)
PRODUCT(tf32_product, 16, 16, 8, wmma::precision::tf32, float, float, col_major, col_major)
PRODUCT(double_product, 8, 8, 4, double, double, double, row_major, col_major)
PRODUCT(int8_product, 16, 16, 16, signed char, signed char, int, col_major, row_major)

// Programs rely on the layout of an accumulator, although it is unspecified.
__global__ void accumulator_layout(float* matrix) {
    wmma::fragment<wmma::accumulator, 16, 16, 16, float> tile;
    for (int i = 0; i < tile.num_elements; i++) tile.x[i] = threadIdx.x * 8 + i;
    wmma::store_matrix_sync(matrix, tile, 16, wmma::mem_row_major);
}

__global__ void transpose_in_registers(unsigned* pairs) {
    asm("movmatrix.sync.aligned.m8n8.trans.b16 %0, %0;" : "+r"(pairs[threadIdx.x]));
}

constexpr int HEAD = 32, KEYS = 16, PITCH = HEAD + 8;

__device__ unsigned to_shared(const void* pointer) { return __cvta_generic_to_shared(pointer); }

// 64 threads start to copy 16 rows. Rows from `row_count` on are filled with zeros.
__device__ void prefetch_tile(half (*tile)[PITCH], const half* rows, int row_count) {
    int row = threadIdx.x / 4, column = threadIdx.x % 4 * 8;
    asm volatile("cp.async.cg.shared.global [%0], [%1], 16, %2;" ::"r"(to_shared(&tile[row][column])),
                 "l"(rows + row * HEAD + column), "r"(row < row_count ? 16 : 0) : "memory");
}

template <bool TRANSPOSE>
__device__ void load_matrices(unsigned (&r)[4], const half* row) {
    if (TRANSPOSE)
        asm volatile("ldmatrix.sync.aligned.m8n8.x4.trans.shared.b16 {%0, %1, %2, %3}, [%4];"
                     : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]) : "r"(to_shared(row)) : "memory");
    else
        asm volatile("ldmatrix.sync.aligned.m8n8.x4.shared.b16 {%0, %1, %2, %3}, [%4];"
                     : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]) : "r"(to_shared(row)) : "memory");
}

__device__ void multiply_add(float (&d)[4], const unsigned (&a)[4], unsigned b0, unsigned b1) {
    asm("mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, "
        "{%0, %1, %2, %3};" : "+f"(d[0]), "+f"(d[1]), "+f"(d[2]), "+f"(d[3])
        : "r"(a[0]), "r"(a[1]), "r"(a[2]), "r"(a[3]), "r"(b0), "r"(b1));
}

// Attention with an online softmax. Each of two warps has 16 queries; keys and values are double-buffered.
__global__ void attention(const half* queries, const half* keys, const half* values, float* out, int length) {
    __shared__ alignas(16) half query_tile[32][PITCH], key_tile[2][KEYS][PITCH], value_tile[2][KEYS][PITCH];
    int lane = threadIdx.x % 32, first_query = threadIdx.x / 32 * 16;
    auto prefetch_stage = [&](int start) {
        prefetch_tile(key_tile[start / KEYS % 2], keys + start * HEAD, length - start);
        prefetch_tile(value_tile[start / KEYS % 2], values + start * HEAD, length - start);
        asm volatile("cp.async.commit_group;");
    };
    for (int row = 0; row < 32; row += 16)
        prefetch_tile(query_tile + row, queries + (blockIdx.x * 32 + row) * HEAD, 16);
    prefetch_stage(0);
    float sums[HEAD / 8][4] = {}, maxima[2] = {-1e30f, -1e30f}, totals[2] = {};
    for (int start = 0; start < length; start += KEYS) {
        prefetch_stage(start + KEYS);
        asm volatile("cp.async.wait_group 1;" ::: "memory");
        __syncthreads();
        float scores[2][4] = {};
        unsigned a[4], b[4];
        for (int column = lane / 16 * 8; column < HEAD; column += 16) {
            load_matrices<false>(a, &query_tile[first_query + lane % 16][column]);
            load_matrices<false>(b, &key_tile[start / KEYS % 2][lane % 16][column]);
            for (int tile = 0; tile < 2; tile++) multiply_add(scores[tile], a, b[tile], b[tile + 2]);
        }
        for (int row = 0; row < 2; row++) {
            float maximum = maxima[row];
            for (int i = 0; i < 4; i++) {
                float& score = scores[i / 2][2 * row + i % 2];
                if (start + i / 2 * 8 + lane % 4 * 2 + i % 2 >= length) score = -1e30f;
                maximum = fmaxf(maximum, score);
            }
            for (int mask = 1; mask < 4; mask *= 2)
                maximum = fmaxf(maximum, __shfl_xor_sync(~0u, maximum, mask));
            float rescale = __expf(maxima[row] - maximum);
            maxima[row] = maximum;
            totals[row] *= rescale;
            for (int i = 0; i < HEAD / 4; i++) sums[i / 2][2 * row + i % 2] *= rescale;
            for (int tile = 0; tile < 2; tile++) {
                float* pair = scores[tile] + 2 * row;
                half2 weights = __floats2half2_rn(__expf(pair[0] - maximum), __expf(pair[1] - maximum));
                totals[row] += __low2float(weights) + __high2float(weights);
                memcpy(&a[2 * tile + row], &weights, 4);
            }
        }
        for (int tile = 0; tile < HEAD / 8; tile += 2) {
            load_matrices<true>(b, &value_tile[start / KEYS % 2][lane % 16][(tile + lane / 16) * 8]);
            multiply_add(sums[tile], a, b[0], b[1]);
            multiply_add(sums[tile + 1], a, b[2], b[3]);
        }
        __syncthreads();
    }
    for (int row = 0; row < 2; row++) {
        for (int mask = 1; mask < 4; mask *= 2) totals[row] += __shfl_xor_sync(~0u, totals[row], mask);
        float* result = out + (blockIdx.x * 32 + first_query + row * 8 + lane / 4) * HEAD + lane % 4 * 2;
        for (int i = 0; i < HEAD / 4; i++)
            result[i / 2 * 8 + i % 2] = sums[i / 2][2 * row + i % 2] / totals[row];
    }
}
