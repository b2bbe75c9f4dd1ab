#pragma once
// NVRTC has memcpy and memset built in. As with nvcc, device code has none of the rest.
#include <stddef.h>
