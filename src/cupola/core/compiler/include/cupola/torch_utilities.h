#pragma once
// PyTorch's helpers for writing kernels.
#define CUDA_KERNEL_LOOP_TYPE(index, count, type)                                             \
  long __loop_index = long(blockIdx.x) * blockDim.x + threadIdx.x;                            \
  for (type index = __loop_index; __loop_index < (count);                                     \
       __loop_index += blockDim.x * gridDim.x, index = __loop_index)
#define CUDA_KERNEL_LOOP(index, count) CUDA_KERNEL_LOOP_TYPE(index, count, int)

namespace at {
template <class _T> __device__ constexpr _T ceil_div(_T __a, _T __b) { return (__a + __b - 1) / __b; }
template <class _T> __device__ constexpr _T round_up(_T __a, _T __b) { return at::ceil_div(__a, __b) * __b; }
namespace cuda {
template <class _T> __device__ constexpr _T ATenCeilDiv(_T __a, _T __b) { return at::ceil_div(__a, __b); }
namespace detail { constexpr int CUDA_NUM_THREADS = 1024; }
}
}
