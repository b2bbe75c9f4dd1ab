#pragma once
// NVRTC rejects the driver's own header because of its host functions. This has what kernels use of it.
#include <stdint.h>
#include <stdlib.h>

#define CUDA_VERSION (__CUDACC_VER_MAJOR__ * 1000 + __CUDACC_VER_MINOR__ * 10)

typedef uint32_t cuuint32_t;
typedef uint64_t cuuint64_t;
typedef unsigned long long CUdeviceptr, CUtexObject, CUsurfObject;
typedef struct alignas(CUDA_VERSION >= 13000 ? 128 : 64) CUtensorMap_st {
  cuuint64_t opaque[16];
} CUtensorMap;
