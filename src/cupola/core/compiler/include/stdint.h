#pragma once
extern "C++" {  // C headers are often included within extern "C"
#include <cuda/std/cstdint>
}
#ifndef SIZE_MAX
#define SIZE_MAX UINT64_MAX
#endif
