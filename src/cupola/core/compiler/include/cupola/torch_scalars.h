#pragma once
// PyTorch's 16-bit floating-point types and accumulation types, for device code.
#include <cuda_bf16.h>
#include <cuda_fp16.h>

namespace c10 {
namespace __detail {
// The result of arithmetic between the 16-bit type _S and _T. An integer is first rounded to _S.
template <class _S, class _T> struct __result {};
template <class _S> struct __result<_S, float> { typedef float __type, __computed; };
template <class _S> struct __result<_S, double> { typedef double __type, __computed; };
template <class _S> struct __result<_S, int> { typedef _S __type; typedef float __computed; };
template <class _S> struct __result<_S, long> : __result<_S, int> {};
template <class _S> struct __result<_S, long long> : __result<_S, int> {};
template <class _S> struct __result<_S, unsigned> : __result<_S, int> {};
template <class _S> struct __result<_S, unsigned long> : __result<_S, int> {};
template <class _S> struct __result<_S, _S> : __result<_S, int> {};
}

#define __CUPOLA_ARITHMETIC(S, op)                                                                    \
  __device__ inline S operator op(const S& __a, const S& __b) { return float(__a) op float(__b); }    \
  template <class _T, class _R = __detail::__result<S, _T>>                                           \
  __device__ typename _R::__type operator op(const S& __a, const _T& __b) {                           \
    return typename _R::__computed(float(__a)) op typename _R::__computed(typename _R::__type(__b));  \
  }                                                                                                   \
  template <class _T, class _R = __detail::__result<S, _T>>                                           \
  __device__ typename _R::__type operator op(const _T& __a, const S& __b) {                           \
    return typename _R::__computed(typename _R::__type(__a)) op typename _R::__computed(float(__b));  \
  }                                                                                                   \
  __device__ inline S& operator op##=(S& __a, const S& __b) { return __a = __a op __b; }              \
  __device__ inline float& operator op##=(float& __a, const S& __b) { return __a op##= float(__b); }

// Without these, the conversions to float and to CUDA's type would make a comparison ambiguous.
#define __CUPOLA_COMPARISON(S, op)                                                                    \
  __device__ inline bool operator op(const S& __a, const S& __b) { return float(__a) op float(__b); } \
  template <class _T, class = typename __detail::__result<S, _T>::__type>                             \
  __device__ bool operator op(const S& __a, const _T& __b) { return float(__a) op __b; }              \
  template <class _T, class = typename __detail::__result<S, _T>::__type>                             \
  __device__ bool operator op(const _T& __a, const S& __b) { return __a op float(__b); }

#define __CUPOLA_SCALAR(S, Native, from_float, to_float, from_bits_function, to_bits_function)        \
  struct alignas(2) S {                                                                               \
    unsigned short x;                                                                                 \
    struct from_bits_t {};                                                                            \
    __device__ static constexpr from_bits_t from_bits() { return {}; }                                \
    S() = default;                                                                                    \
    __device__ constexpr S(unsigned short __bits, from_bits_t) : x(__bits) {}                         \
    __device__ S(float __value) : x(to_bits_function(from_float(__value))) {}                         \
    __device__ S(const Native& __value) : x(to_bits_function(__value)) {}                             \
    __device__ operator float() const { return to_float(from_bits_function(x)); }                     \
    __device__ operator Native() const { return from_bits_function(x); }                              \
  };                                                                                                  \
  __device__ inline S operator-(const S& __a) { return -float(__a); }                                 \
  __device__ inline S __ldg(const S* __pointer) { return S(::__ldg(&__pointer->x), S::from_bits()); } \
  __CUPOLA_ARITHMETIC(S, +) __CUPOLA_ARITHMETIC(S, -) __CUPOLA_ARITHMETIC(S, *) __CUPOLA_ARITHMETIC(S, /) \
  __CUPOLA_COMPARISON(S, ==) __CUPOLA_COMPARISON(S, !=) __CUPOLA_COMPARISON(S, <)                     \
  __CUPOLA_COMPARISON(S, >) __CUPOLA_COMPARISON(S, <=) __CUPOLA_COMPARISON(S, >=)

__CUPOLA_SCALAR(Half, __half, __float2half, __half2float, __ushort_as_half, __half_as_ushort)
__CUPOLA_SCALAR(BFloat16, __nv_bfloat16, __float2bfloat16, __bfloat162float, __ushort_as_bfloat16,
                __bfloat16_as_ushort)
#undef __CUPOLA_SCALAR
#undef __CUPOLA_COMPARISON
#undef __CUPOLA_ARITHMETIC
}

namespace at {
using namespace c10;

template <class _T> struct OpMathType { typedef _T type; };
template <> struct OpMathType<Half> { typedef float type; };
template <> struct OpMathType<BFloat16> { typedef float type; };
template <class _T> using opmath_type = typename OpMathType<_T>::type;

template <class _T, bool _IsCuda> struct AccumulateType { typedef long type; };
template <bool _IsCuda> struct AccumulateType<bool, _IsCuda> { typedef bool type; };
template <bool _IsCuda> struct AccumulateType<Half, _IsCuda> { typedef float type; };
template <bool _IsCuda> struct AccumulateType<__half, _IsCuda> { typedef float type; };
template <bool _IsCuda> struct AccumulateType<BFloat16, _IsCuda> { typedef float type; };
template <bool _IsCuda> struct AccumulateType<double, _IsCuda> { typedef double type; };
template <> struct AccumulateType<float, true> { typedef float type; };
template <> struct AccumulateType<float, false> { typedef double type; };
template <class _T, bool _IsCuda> using acc_type = typename AccumulateType<_T, _IsCuda>::type;
}
namespace torch { using namespace at; namespace headeronly { using namespace at; } }

#ifdef __CUPOLA_NUMERIC_LIMITS
#define __CUPOLA_LIMIT(name, bits) \
  __device__ static constexpr __type name() { return __type(bits, __type::from_bits()); }
#define __CUPOLA_LIMITS(S, digit_count, min_bits, epsilon_bits, infinity_bits, nan_bits)          \
  template <> class cuda::std::numeric_limits<c10::S> {                                           \
    typedef c10::S __type;                                                                        \
   public:                                                                                        \
    static constexpr bool is_specialized = true, is_signed = true, is_integer = false;            \
    static constexpr bool is_exact = false, has_infinity = true, has_quiet_NaN = true;            \
    static constexpr int digits = digit_count, radix = 2;                                         \
    __CUPOLA_LIMIT(min, min_bits) __CUPOLA_LIMIT(max, infinity_bits - 1)                          \
    __CUPOLA_LIMIT(lowest, 0x8000 + infinity_bits - 1) __CUPOLA_LIMIT(epsilon, epsilon_bits)      \
    __CUPOLA_LIMIT(infinity, infinity_bits) __CUPOLA_LIMIT(quiet_NaN, nan_bits)                   \
    __CUPOLA_LIMIT(denorm_min, 1)                                                                 \
  };
__CUPOLA_LIMITS(Half, 11, 0x0400, 0x1400, 0x7c00, 0x7e00)
__CUPOLA_LIMITS(BFloat16, 8, 0x0080, 0x3c00, 0x7f80, 0x7fc0)
#undef __CUPOLA_LIMITS
#undef __CUPOLA_LIMIT
#endif
