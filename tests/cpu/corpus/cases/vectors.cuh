#pragma once

inline __device__ float3 operator+(float3 a, float3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
inline __device__ float3 operator-(float3 a, float3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
inline __device__ float3 operator*(float3 a, float s) { return {a.x * s, a.y * s, a.z * s}; }
inline __device__ float dot(float3 a, float3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
inline __device__ float3 position(const float4& body) { return {body.x, body.y, body.z}; }
