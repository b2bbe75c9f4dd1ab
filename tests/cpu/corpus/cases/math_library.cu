// The math library, the fast intrinsics, and IEEE edge cases. A result is a row of `out`.

#define EACH(T, ...)                                           \
    T results[] = {__VA_ARGS__};                               \
    for (int row = 0; row < sizeof results / sizeof(T); row++) \
    out[row * blockDim.x + threadIdx.x] = results[row]

// `x` is positive, and `u` is between -1 and 1.
template <class T>
__device__ void library(T x, T u, T* out) {
    EACH(T, exp(x), exp2(x), expm1(u), log(x), log2(x), log10(x), log1p(u), sin(x), cos(x), tan(x), asin(u),
         acos(u), atan(x), atan2(u, x), sinh(x), cosh(x), tanh(u), asinh(x), atanh(u), cbrt(x), hypot(x, u),
         pow(x, u), erf(u), erfc(x), tgamma(x));
}

__global__ void float_library(const float* x, const float* u, float* out) {
    library(x[threadIdx.x], u[threadIdx.x], out);
}

__global__ void double_library(const double* x, const double* u, double* out) {
    library(x[threadIdx.x], u[threadIdx.x], out);
}

// Large angles take the library's slow path, with its tables and local arrays.
__global__ void large_angles(const float* angles, double* out) {
    float x = angles[threadIdx.x];
    EACH(double, sinf(x), cosf(x), sin((double)x), cos((double)x));
}

__global__ void fast_intrinsics(const float* positive, const float* unit, float* out) {
    float x = positive[threadIdx.x], u = unit[threadIdx.x];
    EACH(float, __sinf(3 * u), __cosf(3 * u), __tanf(u), __expf(u), __exp10f(u), __logf(x), __log2f(x),
         __powf(x, u), __fdividef(u, x), rsqrtf(x), __saturatef(2 * u));
}

template <class T>
__device__ void edges(T a, T b, T* out) {
    int exponent;
    T integral_part;
    EACH(T, a + b, a - b, a * b, a / b, sqrt(a), fmod(a, b), floor(a), ceil(a), trunc(a), rint(a),
         copysign(a, T(-1)), nextafter(a, b), ldexp(a, 5), frexp(a, &exponent), modf(a, &integral_part),
         T(a < b),
         T(a >= b), T(a != b), T(isnan(a)), T(isinf(a)));
}

__global__ void float_edges(const float* a, const float* b, float* out) {
    edges(a[threadIdx.x], b[threadIdx.x], out);
}

__global__ void double_edges(const double* a, const double* b, double* out) {
    edges(a[threadIdx.x], b[threadIdx.x], out);
}

// Lower and upper bounds, as in interval arithmetic.
__global__ void float_bounds(const float* x, const float* y, float* out) {
    float a = x[threadIdx.x], b = y[threadIdx.x];
    EACH(float, __fadd_rd(a, b), __fadd_ru(a, b), __fmul_rd(a, b), __fmul_ru(a, b), __fdiv_rd(a, b),
         __fdiv_ru(a, b), __fmaf_rd(a, b, a), __fmaf_ru(a, b, a));
}

__global__ void double_bounds(const double* x, const double* y, double* out) {
    double a = x[threadIdx.x], b = y[threadIdx.x];
    EACH(double, __dadd_rd(a, b), __dadd_ru(a, b), __dmul_rd(a, b), __dmul_ru(a, b), __ddiv_rd(a, b),
         __ddiv_ru(a, b), __fma_rd(a, b, a), __fma_ru(a, b, a));
}

// These conversions saturate.
__global__ void to_integers(const float* numbers, long long* out) {
    float x = numbers[threadIdx.x];
    EACH(long long, __float2int_rn(x), __float2int_rz(x), __float2int_rd(x), __float2int_ru(x),
         __float2uint_rz(x), __double2int_rn(x), __float2ll_rd(x));
}
