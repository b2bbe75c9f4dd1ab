#pragma once
// NVRTC has the functions built in, for float and for double. This adds the constants, and the
// overloads that take integers or mixed types and compute in double.

// These are no macros, because libcu++ defines them whether or not they are defined already.
#ifndef INFINITY
constexpr float INFINITY = __builtin_bit_cast(float, 0x7f800000);
constexpr float NAN = __builtin_bit_cast(float, 0x7fc00000);
#endif
#ifndef HUGE_VAL
#define HUGE_VAL double(INFINITY)
#define HUGE_VALF INFINITY
#endif
#ifndef M_E
#define M_E 2.718281828459045
#endif
#ifndef M_LOG2E
#define M_LOG2E 1.4426950408889634
#endif
#ifndef M_LOG10E
#define M_LOG10E 0.4342944819032518
#endif
#ifndef M_LN2
#define M_LN2 0.6931471805599453
#endif
#ifndef M_LN10
#define M_LN10 2.302585092994046
#endif
#ifndef M_PI
#define M_PI 3.141592653589793
#endif
#ifndef M_PI_2
#define M_PI_2 1.5707963267948966
#endif
#ifndef M_PI_4
#define M_PI_4 0.7853981633974483
#endif
#ifndef M_1_PI
#define M_1_PI 0.3183098861837907
#endif
#ifndef M_2_PI
#define M_2_PI 0.6366197723675814
#endif
#ifndef M_2_SQRTPI
#define M_2_SQRTPI 1.1283791670955126
#endif
#ifndef M_SQRT2
#define M_SQRT2 1.4142135623730951
#endif
#ifndef M_SQRT1_2
#define M_SQRT1_2 0.7071067811865476
#endif

namespace __cupola_math {
template <class> struct __integer {};
template <> struct __integer<int> { typedef double __result; };
template <> struct __integer<char> : __integer<int> {};
template <> struct __integer<signed char> : __integer<int> {};
template <> struct __integer<unsigned char> : __integer<int> {};
template <> struct __integer<short> : __integer<int> {};
template <> struct __integer<unsigned short> : __integer<int> {};
template <> struct __integer<unsigned> : __integer<int> {};
template <> struct __integer<long> : __integer<int> {};
template <> struct __integer<unsigned long> : __integer<int> {};
template <> struct __integer<long long> : __integer<int> {};
template <> struct __integer<unsigned long long> : __integer<int> {};
template <class _T> struct __number : __integer<_T> {};
template <> struct __number<float> : __integer<int> {};
template <> struct __number<double> : __integer<int> {};
}

#define __CUPOLA_ONE(f)                                                                    \
  template <class _T, class _R = typename __cupola_math::__integer<_T>::__result>          \
  __device__ _R f(_T __x) { return f(_R(__x)); }
#define __CUPOLA_TWO(f)                                                                    \
  template <class _T, class _U, class _R = typename __cupola_math::__number<_T>::__result, \
            class = typename __cupola_math::__number<_U>::__result>                        \
  __device__ _R f(_T __x, _U __y) { return f(_R(__x), _R(__y)); }
__CUPOLA_ONE(acos) __CUPOLA_ONE(acosh) __CUPOLA_ONE(asin) __CUPOLA_ONE(asinh) __CUPOLA_ONE(atan)
__CUPOLA_ONE(atanh) __CUPOLA_ONE(cbrt) __CUPOLA_ONE(ceil) __CUPOLA_ONE(cos) __CUPOLA_ONE(cosh)
__CUPOLA_ONE(erf) __CUPOLA_ONE(erfc) __CUPOLA_ONE(exp) __CUPOLA_ONE(exp2) __CUPOLA_ONE(expm1)
__CUPOLA_ONE(fabs) __CUPOLA_ONE(floor) __CUPOLA_ONE(lgamma) __CUPOLA_ONE(log) __CUPOLA_ONE(log10)
__CUPOLA_ONE(log1p) __CUPOLA_ONE(log2) __CUPOLA_ONE(logb) __CUPOLA_ONE(nearbyint) __CUPOLA_ONE(rint)
__CUPOLA_ONE(round) __CUPOLA_ONE(sin) __CUPOLA_ONE(sinh) __CUPOLA_ONE(sqrt) __CUPOLA_ONE(tan)
__CUPOLA_ONE(tanh) __CUPOLA_ONE(tgamma) __CUPOLA_ONE(trunc)
__CUPOLA_TWO(atan2) __CUPOLA_TWO(copysign) __CUPOLA_TWO(fdim) __CUPOLA_TWO(fmax) __CUPOLA_TWO(fmin)
__CUPOLA_TWO(fmod) __CUPOLA_TWO(hypot) __CUPOLA_TWO(nextafter) __CUPOLA_TWO(pow)
__CUPOLA_TWO(remainder)
#undef __CUPOLA_ONE
#undef __CUPOLA_TWO
