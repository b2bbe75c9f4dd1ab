#pragma once
// The C++ library's headers are libcu++'s, which this makes visible as std.
#include <cuda/std/version>
namespace std {
using namespace ::cuda::std;
}
