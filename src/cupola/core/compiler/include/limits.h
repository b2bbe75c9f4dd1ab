#pragma once
extern "C++" {  // C headers are often included within extern "C"
#include <cuda/std/climits>
}
