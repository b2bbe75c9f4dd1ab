#pragma once
// Replaces the stream operators of thrust::complex, the only part of it that needs a host compiler.
