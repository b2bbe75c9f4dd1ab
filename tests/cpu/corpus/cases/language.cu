// Structs, globals, control flow, and the C++ library.
#include <cuda/std/array>
#include <cuda/std/limits>
#include <cuda/std/optional>
#include <cuda/std/tuple>

struct Polynomial {
    char degree;
    double coefficients[6];
    bool negate;
};

// The parameter is indexed at run time, and changed.
__global__ void horner(short offset, Polynomial p, double* x) {
    p.coefficients[threadIdx.x % 2] += offset;
    double y = 0;
    for (int i = p.degree; i >= 0; i--) y = fma(y, x[threadIdx.x], p.coefficients[i]);
    x[threadIdx.x] = p.negate ? -y : y;
}

template <class T>
struct Strided {
    T* data;
    long long strides[2];
    __device__ T& operator()(int row, int column) const {
        return data[row * strides[0] + column * strides[1]];
    }
};

namespace views {
__global__ void copy_view(const __grid_constant__ Strided<const float> from, float* to) {
    to[blockIdx.x * blockDim.x + threadIdx.x] = from(blockIdx.x, threadIdx.x);
}
}  // namespace views

struct __attribute__((packed)) Reading {
    unsigned char channel : 3, gain : 5;
    int value;
    short correction;
};

__global__ void unpack_readings(const Reading* readings, int2* out) {
    Reading reading = readings[threadIdx.x];
    out[threadIdx.x] = {reading.channel, reading.value * reading.gain + reading.correction};
}

__constant__ float taps[5];
__device__ int launches;

__global__ void filter(const float* x, float* y) {
    for (int i = 0; i < 5; i++) y[threadIdx.x] += taps[i] * x[threadIdx.x + i];
    if (threadIdx.x == 0) launches++;
}

// Each thread runs its own program on a stack machine.
__global__ void interpret(const unsigned char* programs, int length, unsigned* results) {
    unsigned stack[8] = {1, 2, 3, 4, 5, 6, 7, 8};
    int top = 0;
    for (int step = 0; step < length; step++) {
        unsigned &a = stack[top & 7], b = stack[(top - 1) & 7];
        switch (programs[threadIdx.x * length + step]) {
            case 0: a += b; break;
            case 1: a -= b; break;
            case 2: a *= b | 1; break;
            case 3: a ^= b >> 3; break;
            case 4: a = ~a; [[fallthrough]];
            case 5: top++; break;
            case 6: top--; continue;
            case 7: step++; break;
            case 8:
                if (a % 16 == 0) goto done;
                break;
            default: a += step;
        }
    }
done:
    results[threadIdx.x] = stack[top & 7];
}

// An irreducible loop: it has two entries.
__global__ void collatz(const unsigned* starts, int* counts) {
    unsigned long long n = starts[threadIdx.x];
    int steps = 0;
    if (n % 2 == 0) goto even;
odd:
    if (n == 1) {
        counts[threadIdx.x] = steps;
        return;
    }
    n = 3 * n + 1, steps++;
even:
    n /= 2, steps++;
    if (n % 2) goto odd;
    goto even;
}

using Row = cuda::std::array<int, 6>;

__device__ cuda::std::optional<cuda::std::tuple<int, int>> smallest_positive(const Row& row) {
    int best = cuda::std::numeric_limits<int>::max(), best_index = -1;
    for (auto item = row.begin(); item != row.end(); ++item)
        if (*item > 0 && *item < best) best = *item, best_index = item - row.begin();
    if (best_index < 0) return cuda::std::nullopt;
    return cuda::std::tuple{best, best_index};
}

__global__ void standard_library(const Row* rows, int2* out) {
    auto [value, best_index] = smallest_positive(rows[threadIdx.x]).value_or(cuda::std::tuple{0, -1});
    out[threadIdx.x] = {value, best_index};
}

// More dynamic shared memory than the default limit, partitioned into two arrays.
__global__ void partition_shared(const double* x, const short* order, double* y, int n) {
    extern __shared__ __align__(8) unsigned char arena[];
    double* values = reinterpret_cast<double*>(arena);
    short* indices = reinterpret_cast<short*>(values + n);
    for (int i = threadIdx.x; i < n; i += blockDim.x) values[i] = x[i], indices[i] = order[i];
    __syncthreads();
    for (int i = threadIdx.x; i < n; i += blockDim.x) y[i] = values[indices[indices[i]]];
}
