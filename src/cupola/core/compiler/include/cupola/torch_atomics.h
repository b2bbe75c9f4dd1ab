#pragma once
// PyTorch's atomic operations, for every real element type.
#include <cupola/torch_scalars.h>

namespace __cupola {
template <class _T> struct __identity { typedef _T __type; };
template <bool _IsWide> struct __atomic_word { typedef unsigned __type; };
template <> struct __atomic_word<true> { typedef unsigned long long __type; };

// Replaces *__address by __update(*__address), through the aligned word that contains it.
template <class _T, class _Update> __device__ _T __update_atomically(_T* __address, _Update __update) {
  typedef typename __atomic_word<sizeof(_T) == 8>::__type _Word;
  const size_t __offset = reinterpret_cast<size_t>(__address) % sizeof(_Word);
  _Word* __word = reinterpret_cast<_Word*>(reinterpret_cast<char*>(__address) - __offset);
  for (_Word __expected = 0;;) {
    _T __previous;
    memcpy(&__previous, reinterpret_cast<char*>(&__expected) + __offset, sizeof(_T));
    const _T __next = __update(__previous);
    _Word __desired = __expected;
    memcpy(reinterpret_cast<char*>(&__desired) + __offset, &__next, sizeof(_T));
    const _Word __actual = atomicCAS(__word, __expected, __desired);
    if (__actual == __expected) return __previous;
    __expected = __actual;
  }
}
}

#define __CUPOLA_ATOMIC(name, expression)                                                           \
  template <class _T> __device__ _T name(_T* __address, typename __cupola::__identity<_T>::__type __b) { \
    return __cupola::__update_atomically(__address, [=](_T __a) -> _T { return expression; });      \
  }
__CUPOLA_ATOMIC(gpuAtomicAdd, __a + __b)
__CUPOLA_ATOMIC(gpuAtomicMul, __a * __b)
__CUPOLA_ATOMIC(gpuAtomicMax, __b != __b || __a < __b ? __b : __a)
__CUPOLA_ATOMIC(gpuAtomicMin, __b != __b || __b < __a ? __b : __a)
#undef __CUPOLA_ATOMIC

__device__ inline int gpuAtomicAdd(int* __address, int __value) { return atomicAdd(__address, __value); }
__device__ inline float gpuAtomicAdd(float* __address, float __value) { return atomicAdd(__address, __value); }
__device__ inline double gpuAtomicAdd(double* __address, double __value) { return atomicAdd(__address, __value); }
__device__ inline at::Half gpuAtomicAdd(at::Half* __address, at::Half __value) {
  return atomicAdd(reinterpret_cast<__half*>(__address), __ushort_as_half(__value.x));
}
__device__ inline at::BFloat16 gpuAtomicAdd(at::BFloat16* __address, at::BFloat16 __value) {
  return atomicAdd(reinterpret_cast<__nv_bfloat16*>(__address), __ushort_as_bfloat16(__value.x));
}

template <class _T>
__device__ void gpuAtomicAddNoReturn(_T* __address, typename __cupola::__identity<_T>::__type __value) {
  gpuAtomicAdd(__address, __value);
}

// A template, so that a project's own overload takes precedence.
template <class _T, class = decltype(gpuAtomicAdd(static_cast<_T*>(nullptr), _T() + _T()))>
__device__ _T atomicAdd(_T* __address, typename __cupola::__identity<_T>::__type __value) {
  return gpuAtomicAdd(__address, __value);
}

namespace at::native {
template <class _T, class _Index>
__device__ void fastAtomicAdd(_T* __tensor, _Index __index, _Index, _T __value, bool) {
  gpuAtomicAdd(__tensor + __index, __value);
}
}
namespace torch::headeronly { using at::native::fastAtomicAdd; }
