#pragma once
// The most used functions of <algorithm> and <utility>, without the cost of compiling libcu++.
namespace std {
typedef decltype(nullptr) nullptr_t;

template <class _T> __device__ constexpr const _T& min(const _T& __a, const _T& __b) { return __b < __a ? __b : __a; }
template <class _T> __device__ constexpr const _T& max(const _T& __a, const _T& __b) { return __a < __b ? __b : __a; }

template <class _T, class _Less>
__device__ constexpr const _T& min(const _T& __a, const _T& __b, _Less __less) { return __less(__b, __a) ? __b : __a; }
template <class _T, class _Less>
__device__ constexpr const _T& max(const _T& __a, const _T& __b, _Less __less) { return __less(__a, __b) ? __b : __a; }

template <class _T> __device__ constexpr _T min(initializer_list<_T> __values) {
  _T __result = *__values.begin();
  for (const _T& __value : __values) __result = ::std::min(__result, __value);
  return __result;
}
template <class _T> __device__ constexpr _T max(initializer_list<_T> __values) {
  _T __result = *__values.begin();
  for (const _T& __value : __values) __result = ::std::max(__result, __value);
  return __result;
}

template <class _T> __device__ constexpr const _T& clamp(const _T& __value, const _T& __low, const _T& __high) {
  return __value < __low ? __low : __high < __value ? __high : __value;
}

template <class _T> __device__ void swap(_T& __a, _T& __b) {
  _T __previous = static_cast<_T&&>(__a);
  __a = static_cast<_T&&>(__b);
  __b = static_cast<_T&&>(__previous);
}
}
