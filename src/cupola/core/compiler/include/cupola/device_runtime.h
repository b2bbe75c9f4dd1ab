#pragma once
// The runtime functions that kernels can call, which nvcc declares in every file.
#pragma nv_diagnostic push
#pragma nv_diag_suppress 1105  // it warns that it includes an internal header
#include <cuda_device_runtime_api.h>
#pragma nv_diagnostic pop
