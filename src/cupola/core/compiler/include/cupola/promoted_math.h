#pragma once
// The overloads that nvcc has in addition to those of math.h. They compute in double.
#include <math.h>

namespace __cupola_math {
template <> struct __integer<bool> : __integer<int> {};
}

template <class _T, class _U, class _V, class _R = typename __cupola_math::__number<_T>::__result,
          class = typename __cupola_math::__number<_U>::__result,
          class = typename __cupola_math::__number<_V>::__result>
__device__ _R fma(_T __x, _U __y, _V __z) { return fma(_R(__x), _R(__y), _R(__z)); }

// These are more specialized than libcu++'s template, which `using namespace std` can also find.
template <class _T, class _R = typename __cupola_math::__integer<_T>::__result>
__device__ _R pow(float __x, _T __y) { return pow(_R(__x), _R(__y)); }
template <class _T, class _R = typename __cupola_math::__integer<_T>::__result>
__device__ _R pow(double __x, _T __y) { return pow(__x, _R(__y)); }

#define __CUPOLA_ONE(result, f)                                                   \
  template <class _T, class _R = typename __cupola_math::__integer<_T>::__result> \
  __device__ result f(_T __x) { return f(_R(__x)); }
#define __CUPOLA_SCALE(f, exponent)                                               \
  template <class _T, class _R = typename __cupola_math::__integer<_T>::__result> \
  __device__ _R f(_T __x, exponent __n) { return f(_R(__x), __n); }
__CUPOLA_ONE(bool, isfinite) __CUPOLA_ONE(bool, isinf) __CUPOLA_ONE(bool, isnan) __CUPOLA_ONE(bool, signbit)
__CUPOLA_ONE(int, ilogb) __CUPOLA_ONE(long, lrint) __CUPOLA_ONE(long, lround)
__CUPOLA_ONE(long long, llrint) __CUPOLA_ONE(long long, llround)
__CUPOLA_SCALE(ldexp, int) __CUPOLA_SCALE(scalbn, int) __CUPOLA_SCALE(scalbln, long)
#undef __CUPOLA_ONE
#undef __CUPOLA_SCALE
