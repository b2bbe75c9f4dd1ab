// Dense and sparse linear algebra.

constexpr int TILE = 16;

// (m x k) times (k x n), with ragged edges.
__global__ void tiled_product(const float* a, const float* b, float* c, int m, int k, int n) {
    __shared__ float a_tile[TILE][TILE], b_tile[TILE][TILE];
    int x = threadIdx.x, y = threadIdx.y, row = blockIdx.y * TILE + y, column = blockIdx.x * TILE + x;
    float sum = 0;
    for (int start = 0; start < k; start += TILE) {
        a_tile[y][x] = row < m && start + x < k ? a[row * k + start + x] : 0;
        b_tile[y][x] = start + y < k && column < n ? b[(start + y) * n + column] : 0;
        __syncthreads();
        for (int i = 0; i < TILE; i++) sum = fmaf(a_tile[y][i], b_tile[i][x], sum);
        __syncthreads();
    }
    if (row < m && column < n) c[row * n + column] = sum;
}

// A 64 x 64 result from a transposed left factor. Each thread keeps 4 x 4 sums across the barriers.
__global__ void __launch_bounds__(256)
    register_product(const float4* a_t, const float4* b, float4* c, int k) {
    __shared__ __align__(16) float a_rows[16][64], b_rows[16][64];
    int x = threadIdx.x % 16, y = threadIdx.x / 16;
    float sums[4][4] = {};
    for (int start = 0; start < k; start += 16) {
        reinterpret_cast<float4*>(a_rows[y])[x] = __ldg(&a_t[(start + y) * 16 + x]);
        reinterpret_cast<float4*>(b_rows[y])[x] = __ldg(&b[(start + y) * 16 + x]);
        __syncthreads();
        for (int step = 0; step < 16; step++)
            for (int i = 0; i < 4; i++)
                for (int j = 0; j < 4; j++) sums[i][j] += a_rows[step][4 * y + i] * b_rows[step][4 * x + j];
        __syncthreads();
    }
    for (int i = 0; i < 4; i++) c[(4 * y + i) * 16 + x] = {sums[i][0], sums[i][1], sums[i][2], sums[i][3]};
}

__global__ void int8_product(const char4* a, const char4* b_t, int* c, int quads) {
    int sum = 0;
    for (int i = 0; i < quads; i++)
        sum = __dp4a(a[blockIdx.x * quads + i], b_t[threadIdx.x * quads + i], sum);
    c[blockIdx.x * blockDim.x + threadIdx.x] = sum;
}

__global__ void transpose(const double* in, double* out, int rows, int columns) {
    __shared__ double tile[32][33];
    int left = blockIdx.x * 32, top = blockIdx.y * 32, x = threadIdx.x;
    for (int y = threadIdx.y; y < 32; y += blockDim.y)
        if (top + y < rows && left + x < columns) tile[y][x] = in[(top + y) * columns + left + x];
    __syncthreads();
    for (int y = threadIdx.y; y < 32; y += blockDim.y)
        if (left + y < columns && top + x < rows) out[(left + y) * rows + top + x] = tile[x][y];
}

// A warp for each row of a matrix in compressed sparse rows.
__global__ void csr_product(int rows, const int* starts, const int* columns, const float* values,
                            const float* x, float* y) {
    int row = (blockIdx.x * blockDim.x + threadIdx.x) / 32, lane = threadIdx.x % 32;
    if (row >= rows) return;
    float sum = 0;
    for (int i = starts[row] + lane; i < starts[row + 1]; i += 32) sum += values[i] * x[columns[i]];
    for (int offset = 16; offset; offset /= 2) sum += __shfl_down_sync(~0u, sum, offset);
    if (lane == 0) y[row] = sum;
}

struct Entry {
    short row, column;
    double value;
};

__global__ void coo_product(const Entry* entries, int count, const double* x, double* y) {
    for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < count; i += gridDim.x * blockDim.x)
        atomicAdd(&y[entries[i].row], entries[i].value * x[entries[i].column]);
}

// In place, one matrix for each block and one element for each thread.
__global__ void cholesky(double* matrices) {
    int n = blockDim.x, row = threadIdx.y, column = threadIdx.x;
    double* a = matrices + blockIdx.x * n * n;
    if (column > row) a[row * n + column] = 0;
    for (int k = 0; k < n; k++) {
        if (row == k && column == k) a[k * n + k] = sqrt(a[k * n + k]);
        __syncthreads();
        if (row > k && column == k) a[row * n + k] /= a[k * n + k];
        __syncthreads();
        if (column > k && row >= column) a[row * n + column] -= a[row * n + k] * a[column * n + k];
        __syncthreads();
    }
}

// Each thread solves a system of six equations, by elimination with pivoting.
__global__ void solve(const float (*systems)[6][7], float (*solutions)[6]) {
    float m[6][7], *rows[6], *x = solutions[threadIdx.x];
    memcpy(m, systems[threadIdx.x], sizeof m);
    for (int i = 0; i < 6; i++) rows[i] = m[i];
#pragma unroll 1
    for (int k = 0; k < 6; k++) {
        int best = k;
        for (int i = k + 1; i < 6; i++)
            if (fabsf(rows[i][k]) > fabsf(rows[best][k])) best = i;
        float* pivot = rows[best];
        rows[best] = rows[k];
        rows[k] = pivot;
        for (int i = k + 1; i < 6; i++)
            for (int j = 6; j >= k; j--) rows[i][j] -= rows[i][k] / pivot[k] * pivot[j];
    }
#pragma unroll 1
    for (int i = 5; i >= 0; i--) {
        float rest = rows[i][6];
        for (int j = i + 1; j < 6; j++) rest -= rows[i][j] * x[j];
        x[i] = rest / rows[i][i];
    }
}
