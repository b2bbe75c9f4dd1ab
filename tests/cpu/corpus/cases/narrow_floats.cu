// Half, bfloat16 and 8-bit floats.
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <cuda_fp8.h>

template <class T>
__device__ void arithmetic(const T* x, const T* y, T* out) {
    int i = blockIdx.x * blockDim.x + threadIdx.x, n = gridDim.x * blockDim.x;
    T a = x[i], b = y[i];
    T results[] = {a + b,     a - b,        a * b,         __hmin(a, b), -a,
                   __habs(a), __hmax(a, b), a < b ? a : b, hfloor(a),    hrint(a)};
    for (T result : results) out[i] = result, i += n;
}

__global__ void half_arithmetic(const half* x, const half* y, half* out) { arithmetic(x, y, out); }

__global__ void bfloat_arithmetic(const nv_bfloat16* x, const nv_bfloat16* y, nv_bfloat16* out) {
    arithmetic(x, y, out);
}

__global__ void packed_axpy(half a, const half2* x, half2* y, half2* flags) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    flags[i] = __hgt2(x[i], y[i]);
    y[i] = __lowhigh2highlow(__hfma2(__half2half2(a), x[i], y[i]));
}

__global__ void narrow(const float* x, half* halves, nv_bfloat16* bfloats, unsigned char* bytes) {
    int i = threadIdx.x, n = blockDim.x;
    halves[i] = __float2half_rn(x[i]);
    halves[i + n] = __float2half_rd(x[i]);
    halves[i + 2 * n] = __float2half_ru(x[i]);
    halves[i + 3 * n] = __float2half_rz(x[i]);
    bfloats[i] = __float2bfloat16(x[i]);
    bytes[i] = __nv_fp8_e4m3(x[i]).__x;
}

__global__ void half_functions(const half* x, half* out) {
    int i = threadIdx.x;
    half a = x[i];
    half results[] = {hexp(a), hlog(a), hsqrt(a), hrsqrt(a), hrcp(a), hsin(a), hcos(a), half(3) / a};
    for (half result : results) out[i] = result, i += blockDim.x;
}

// Narrow storage and wide sums, as in a transformer.
__global__ void rms_norm(const nv_bfloat162* x, nv_bfloat162* y) {
    int i = blockIdx.x * 32 + threadIdx.x;
    float2 pair = __bfloat1622float2(x[i]);
    float squares = pair.x * pair.x + pair.y * pair.y;
    for (int mask = 16; mask; mask /= 2) squares += __shfl_xor_sync(~0u, squares, mask);
    float scale = 1 / sqrtf(squares / 64);
    y[i] = __floats2bfloat162_rn(pair.x * scale, pair.y * scale);
}

// The counts stay small enough to be exact in any order.
__global__ void narrow_atomics(const int* bins, half* halves, half2* pairs, nv_bfloat16* bfloats) {
    int bin = bins[blockIdx.x * blockDim.x + threadIdx.x];
    atomicAdd(halves + bin, __int2half_rn(1));
    atomicAdd(pairs + bin, __floats2half2_rn(1, -2));
    atomicAdd(bfloats + bin, __float2bfloat16(1));
}
