#pragma once
#if __has_include(<cuda/std/__host_stdlib/ostream>)
// Thrust's own header. thrust/detail/complex/stream.h replaces the one part of it that NVRTC rejects.
#include_next <thrust/complex.h>
#else
// In older releases of CCCL it needs the host's C++ library. libcu++'s type has the same layout.
#include <cuda/std/complex>
namespace thrust {
using ::cuda::std::complex; using ::cuda::std::abs; using ::cuda::std::arg; using ::cuda::std::norm;
using ::cuda::std::conj; using ::cuda::std::polar; using ::cuda::std::proj; using ::cuda::std::exp;
using ::cuda::std::log; using ::cuda::std::log10; using ::cuda::std::pow; using ::cuda::std::sqrt;
using ::cuda::std::cos; using ::cuda::std::sin; using ::cuda::std::tan; using ::cuda::std::cosh;
using ::cuda::std::sinh; using ::cuda::std::tanh; using ::cuda::std::acos; using ::cuda::std::asin;
using ::cuda::std::atan; using ::cuda::std::acosh; using ::cuda::std::asinh; using ::cuda::std::atanh;
}

// Thrust's operators between different types, which compute in the common type.
#define __CUPOLA_MIXED(op)                                                                             \
  template <class _T, class _U, enable_if_t<!is_same<_T, _U>::value, int> = 0>                         \
  __device__ auto operator op(const complex<_T>& __a, const complex<_U>& __b) {                        \
    return complex<common_type_t<_T, _U>>(__a) op complex<common_type_t<_T, _U>>(__b);                 \
  }                                                                                                    \
  template <class _T, class _U, enable_if_t<is_arithmetic<_U>::value && !is_same<_T, _U>::value, int> = 0> \
  __device__ auto operator op(const complex<_T>& __a, const _U& __b) {                                 \
    return complex<common_type_t<_T, _U>>(__a) op common_type_t<_T, _U>(__b);                          \
  }                                                                                                    \
  template <class _T, class _U, enable_if_t<is_arithmetic<_U>::value && !is_same<_T, _U>::value, int> = 0> \
  __device__ auto operator op(const _U& __a, const complex<_T>& __b) {                                 \
    return common_type_t<_T, _U>(__a) op complex<common_type_t<_T, _U>>(__b);                          \
  }
namespace cuda { namespace std {
__CUPOLA_MIXED(+) __CUPOLA_MIXED(-) __CUPOLA_MIXED(*) __CUPOLA_MIXED(/) __CUPOLA_MIXED(==) __CUPOLA_MIXED(!=)
} }
#undef __CUPOLA_MIXED
#endif
