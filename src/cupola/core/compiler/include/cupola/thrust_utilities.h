#pragma once
// Thrust declares these beside algorithms that need a host compiler.
#include <cupola/std_utilities.h>
namespace thrust {
using ::std::max; using ::std::min; using ::std::swap;
template <class _T> __device__ _T* raw_pointer_cast(_T* __pointer) { return __pointer; }
}
