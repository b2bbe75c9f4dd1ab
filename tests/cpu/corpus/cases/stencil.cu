// Stencils on grids and in images.

__device__ int clamp(int i, int n) { return min(max(i, 0), n - 1); }

// One step of diffusion, through a shared tile with a halo. The edges repeat.
__global__ void heat(const float* u, float* next, int width, int height, float rate) {
    __shared__ float tile[10][18];
    int left = blockIdx.x * 16, top = blockIdx.y * 8;
    for (int i = threadIdx.y * 16 + threadIdx.x; i < 10 * 18; i += 128)
        tile[i / 18][i % 18] = u[clamp(top + i / 18 - 1, height) * width + clamp(left + i % 18 - 1, width)];
    __syncthreads();
    int x = threadIdx.x + 1, y = threadIdx.y + 1;
    if (left + x > width || top + y > height) return;
    float neighbor_sum = tile[y - 1][x] + tile[y + 1][x] + tile[y][x - 1] + tile[y][x + 1];
    next[(top + y - 1) * width + left + x - 1] = tile[y][x] + rate * (neighbor_sum - 4 * tile[y][x]);
}

__global__ void laplacian_3d(const double* u, double* result, int nx, int ny, int nz) {
    int x = blockIdx.x * blockDim.x + threadIdx.x;
    int y = blockIdx.y * blockDim.y + threadIdx.y;
    int z = blockIdx.z * blockDim.z + threadIdx.z;
    if (x >= nx || y >= ny || z >= nz) return;
    auto at = [=](int dx, int dy, int dz) {
        return u[((z + dz + nz) % nz * ny + (y + dy + ny) % ny) * nx + (x + dx + nx) % nx];
    };
    result[(z * ny + y) * nx + x] = at(1, 0, 0) + at(-1, 0, 0) + at(0, 1, 0) + at(0, -1, 0) + at(0, 0, 1) +
                                    at(0, 0, -1) - 6 * at(0, 0, 0);
}

// Many generations on a 32 x 32 torus, in one block of 1,024 threads.
__global__ void life(bool* cells, int generations) {
    __shared__ bool board[2][32][32];
    int x = threadIdx.x, y = threadIdx.y;
    board[0][y][x] = cells[y * 32 + x];
    for (int g = 0; g < generations; g++) {
        __syncthreads();
        int alive = 0;
        for (int dy = -1; dy <= 1; dy++)
            for (int dx = -1; dx <= 1; dx++) alive += board[g & 1][(y + dy) & 31][(x + dx) & 31];
        board[~g & 1][y][x] = alive == 3 || (alive == 4 && board[g & 1][y][x]);
    }
    cells[y * 32 + x] = board[generations & 1][y][x];
}

__constant__ int SOBEL[3][3] = {{-1, 0, 1}, {-2, 0, 2}, {-1, 0, 1}};

__global__ void sobel(const unsigned char* image, unsigned char* edges) {
    int x = threadIdx.x, y = blockIdx.x, gx = 0, gy = 0;
#pragma unroll 1
    for (int i = 0; i < 9; i++) {
        int pixel = image[clamp(y + i / 3 - 1, gridDim.x) * blockDim.x + clamp(x + i % 3 - 1, blockDim.x)];
        gx += SOBEL[i / 3][i % 3] * pixel;
        gy += SOBEL[i % 3][i / 3] * pixel;
    }
    edges[y * blockDim.x + x] = fminf(sqrtf(gx * gx + gy * gy) / 2, 255);
}

__global__ void median_filter(const unsigned short* image, unsigned short* result) {
    int x = threadIdx.x, y = blockIdx.x;
    unsigned short window[9];
    for (int n = 0; n < 9; n++) {
        unsigned short pixel =
            image[clamp(y + n / 3 - 1, gridDim.x) * blockDim.x + clamp(x + n % 3 - 1, blockDim.x)];
        int slot = n;
        for (; slot > 0 && window[slot - 1] > pixel; slot--) window[slot] = window[slot - 1];
        window[slot] = pixel;
    }
    result[y * blockDim.x + x] = window[4];
}

__global__ void blend(const uchar4* top, uchar4* bottom, int n) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i >= n) return;
    uchar4 foreground = top[i], background = bottom[i];
    auto mix = [&](int a, int b) -> unsigned char {
        return (a * foreground.w + b * (255 - foreground.w) + 127) / 255;
    };
    bottom[i] =
        make_uchar4(mix(foreground.x, background.x), mix(foreground.y, background.y),
                    mix(foreground.z, background.z), mix(foreground.w, background.w));
}

// The edit distance of two words, along the anti-diagonals of its table.
__global__ void edit_distance(const char* a, int a_length, const char* b, int b_length, int* distance) {
    __shared__ short table[65][65];
    int i = threadIdx.x;
    for (int diagonal = 0; diagonal <= a_length + b_length; diagonal++) {
        int j = diagonal - i;
        if (i <= a_length && j >= 0 && j <= b_length) {
            if (i == 0 || j == 0) table[i][j] = i + j;
            else
                table[i][j] = min(table[i - 1][j - 1] + (a[i - 1] != b[j - 1]),
                                  1 + min(table[i - 1][j], table[i][j - 1]));
        }
        __syncthreads();
    }
    if (i == 0) *distance = table[a_length][b_length];
}
