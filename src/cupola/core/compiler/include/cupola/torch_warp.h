#pragma once
// PyTorch's warp shuffles.
#define __CUPOLA_SHUFFLE(name, intrinsic)                                                              \
  template <class _T>                                                                                  \
  __device__ _T name(_T __value, int __operand, int __width = 32, unsigned __mask = 0xffffffff) {      \
    if constexpr (__is_class(_T) && sizeof(_T) == 2) {                                                 \
      unsigned short __bits = intrinsic(__mask, int(__builtin_bit_cast(unsigned short, __value)), __operand, __width); \
      return __builtin_bit_cast(_T, __bits);                                                           \
    } else {                                                                                           \
      return intrinsic(__mask, __value, __operand, __width);                                           \
    }                                                                                                  \
  }
__CUPOLA_SHUFFLE(WARP_SHFL, __shfl_sync)
__CUPOLA_SHUFFLE(WARP_SHFL_UP, __shfl_up_sync)
__CUPOLA_SHUFFLE(WARP_SHFL_DOWN, __shfl_down_sync)
__CUPOLA_SHUFFLE(WARP_SHFL_XOR, __shfl_xor_sync)
#undef __CUPOLA_SHUFFLE

__device__ inline unsigned WARP_BALLOT(int __predicate, unsigned __mask = 0xffffffff) {
  return __ballot_sync(__mask, __predicate);
}
