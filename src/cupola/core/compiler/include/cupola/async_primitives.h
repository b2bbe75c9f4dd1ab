#pragma once
// Under NVRTC these headers define uint64_t as long long, which conflicts with integer_types.h.
#include <stdint.h>
#undef __CUDACC_RTC__
#include <cuda_awbarrier_primitives.h>
#include <cuda_pipeline_primitives.h>
#define __CUDACC_RTC__ 1
