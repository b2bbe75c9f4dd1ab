#pragma once
// Thrust's own generators, after the parts of the C++ library that they assume.
#include <cstdint>
#include <cupola/std_streams.h>
#include <thrust/random.h>
