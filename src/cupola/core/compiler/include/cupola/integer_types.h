#pragma once
// The fixed-width integers as on 64-bit Linux. Under NVRTC, libcu++ makes int64_t a long long and
// int_fast32_t an int, which would select other overloads and layouts than nvcc does.
#define _CUDA_STD_CSTDINT
#define _LIBCUDACXX_CSTDINT

// __4 is libcu++'s ABI namespace, which some of its releases name explicitly.
#define __CUPOLA_INTEGER(name, type) \
  typedef signed type name;          \
  typedef unsigned type u##name;     \
  namespace cuda { namespace std { inline namespace __4 { using ::name; using ::u##name; } } }
__CUPOLA_INTEGER(int8_t, char) __CUPOLA_INTEGER(int_least8_t, char) __CUPOLA_INTEGER(int_fast8_t, char)
__CUPOLA_INTEGER(int16_t, short) __CUPOLA_INTEGER(int_least16_t, short) __CUPOLA_INTEGER(int_fast16_t, long)
__CUPOLA_INTEGER(int32_t, int) __CUPOLA_INTEGER(int_least32_t, int) __CUPOLA_INTEGER(int_fast32_t, long)
__CUPOLA_INTEGER(int64_t, long) __CUPOLA_INTEGER(int_least64_t, long) __CUPOLA_INTEGER(int_fast64_t, long)
__CUPOLA_INTEGER(intptr_t, long) __CUPOLA_INTEGER(intmax_t, long)
#undef __CUPOLA_INTEGER

#define INT8_MIN (-128)
#define INT8_MAX 127
#define UINT8_MAX 255
#define INT16_MIN (-32768)
#define INT16_MAX 32767
#define UINT16_MAX 65535
#define INT32_MIN (-2147483647 - 1)
#define INT32_MAX 2147483647
#define UINT32_MAX 4294967295U
#define INT64_MIN (-9223372036854775807L - 1)
#define INT64_MAX 9223372036854775807L
#define UINT64_MAX 18446744073709551615UL
#define INTPTR_MIN INT64_MIN
#define INTPTR_MAX INT64_MAX
#define UINTPTR_MAX UINT64_MAX
#define INTMAX_MIN INT64_MIN
#define INTMAX_MAX INT64_MAX
#define UINTMAX_MAX UINT64_MAX
#define PTRDIFF_MIN INT64_MIN
#define PTRDIFF_MAX INT64_MAX
#define SIZE_MAX UINT64_MAX

#define INT8_C(value) value
#define UINT8_C(value) value
#define INT16_C(value) value
#define UINT16_C(value) value
#define INT32_C(value) value
#define UINT32_C(value) value##U
#define INT64_C(value) value##L
#define UINT64_C(value) value##UL
#define INTMAX_C(value) value##L
#define UINTMAX_C(value) value##UL
