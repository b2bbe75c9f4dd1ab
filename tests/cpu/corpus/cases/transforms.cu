// Fourier transforms and their relatives.
#include <cuComplex.h>
#include <cuda/std/complex>

// Radix 2, in shared memory, with a thread for each butterfly.
__global__ void fft(cuFloatComplex* signals, int bits) {
    extern __shared__ cuFloatComplex x[];
    int n = 1 << bits, t = threadIdx.x;
    for (int i = t; i < n; i += blockDim.x) x[__brev(i) >> (32 - bits)] = signals[blockIdx.x * n + i];
    for (int half = 1; half < n; half *= 2) {
        __syncthreads();
        int k = t & (half - 1), i = 2 * t - k;
        cuFloatComplex twiddle;
        sincospif(-(float)k / half, &twiddle.y, &twiddle.x);
        cuFloatComplex even = x[i], odd = cuCmulf(twiddle, x[i + half]);
        x[i] = cuCaddf(even, odd);
        x[i + half] = cuCsubf(even, odd);
    }
    __syncthreads();
    for (int i = t; i < n; i += blockDim.x) signals[blockIdx.x * n + i] = x[i];
}

using Complex = cuda::std::complex<double>;

__global__ void dft(const Complex* x, Complex* spectrum, Complex gain) {
    int n = blockDim.x;
    Complex sum = 0;
    for (int i = 0; i < n; i++)
        sum += x[i] * cuda::std::polar(1.0, -6.283185307179586 * (i * threadIdx.x % n) / n);
    spectrum[threadIdx.x] = sum * gain;
}

__global__ void walsh_hadamard(int* x) {
    int i = blockIdx.x * blockDim.x + threadIdx.x, value = x[i];
    for (int bit = 1; bit < 32; bit *= 2)
        value = __shfl_xor_sync(~0u, value, bit) + (i & bit ? -value : value);
    x[i] = value;
}

__device__ unsigned power(unsigned long long base, unsigned exponent, unsigned modulus) {
    unsigned long long result = 1;
    for (; exponent; exponent >>= 1, base = base * base % modulus)
        if (exponent & 1) result = result * base % modulus;
    return result;
}

// One Stockham pass of a number-theoretic transform.
__global__ void ntt_pass(const unsigned* from, unsigned* to, unsigned half, unsigned generator,
                         unsigned prime) {
    unsigned t = threadIdx.x, k = t % half;
    unsigned even = from[t];
    unsigned odd =
        1ull * from[t + blockDim.x] * power(generator, (prime - 1) / (2 * half) * k, prime) % prime;
    to[2 * t - k] = (even + odd) % prime;
    to[2 * t - k + half] = (even + prime - odd) % prime;
}

// JPEG's transform of 8 x 8 tiles, a block for each.
__global__ void dct(const float* tiles, float* coefficients) {
    __shared__ float basis[8][8], rows[8][8];
    int x = threadIdx.x, y = threadIdx.y;
    basis[y][x] = cosf(3.14159265f * (2 * x + 1) * y / 16) * (y ? 0.5f : sqrtf(0.125f));
    __syncthreads();
    float sum = 0;
    for (int i = 0; i < 8; i++) sum += tiles[blockIdx.x * 64 + y * 8 + i] * basis[x][i];
    rows[y][x] = sum;
    __syncthreads();
    sum = 0;
    for (int i = 0; i < 8; i++) sum += basis[y][i] * rows[i][x];
    coefficients[blockIdx.x * 64 + y * 8 + x] = sum;
}
