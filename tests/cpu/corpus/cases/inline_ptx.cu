// The inline PTX that hand-tuned kernels use.

__global__ void add_128(const uint4* x, uint4* y) {
    uint4 a = x[threadIdx.x], &b = y[threadIdx.x];
    asm("add.cc.u32 %0, %0, %4; addc.cc.u32 %1, %1, %5; addc.cc.u32 %2, %2, %6; addc.u32 %3, %3, %7;"
        : "+r"(b.x), "+r"(b.y), "+r"(b.z), "+r"(b.w)
        : "r"(a.x), "r"(a.y), "r"(a.z), "r"(a.w));
}

__global__ void bit_fields(const uint3* x, uint4* out) {
    auto [a, b, c] = x[threadIdx.x];
    uint4 r;
    asm("bfe.s32 %0, %1, 5, 11;" : "=r"(r.x) : "r"(a));
    asm("bfi.b32 %0, %1, %2, 8, 12;" : "=r"(r.y) : "r"(a), "r"(b));
    asm("lop3.b32 %0, %1, %2, %3, %4;" : "=r"(r.z) : "r"(a), "r"(b), "r"(c), "n"(0xe8));
    asm("prmt.b32 %0, %1, %2, 0x6240;" : "=r"(r.w) : "r"(a), "r"(b));
    out[threadIdx.x] = r;
}

__global__ void lane_registers(uint4* out) {
    uint4 r;
    asm("mov.u32 %0, %%laneid;" : "=r"(r.x));
    asm("mov.u32 %0, %%lanemask_lt;" : "=r"(r.y));
    asm("mov.u32 %0, %%lanemask_ge;" : "=r"(r.z));
    asm("mov.u32 %0, %%dynamic_smem_size;" : "=r"(r.w));
    out[threadIdx.y * blockDim.x + threadIdx.x] = r;
}

// Inlined twice, so its register and its label each exist in two scopes.
__device__ __forceinline__ unsigned digit_count(unsigned n) {
    unsigned count;
    asm("{\n"
        "  .reg .pred more;\n"
        "  .reg .u32 rest;\n"
        "  mov.u32 rest, %1;\n"
        "  mov.u32 %0, 0;\n"
        "again:\n"
        "  add.u32 %0, %0, 1;\n"
        "  div.u32 rest, rest, 10;\n"
        "  setp.ne.u32 more, rest, 0;\n"
        "  @more bra again;\n"
        "}"
        : "=r"(count)
        : "r"(n));
    return count;
}

__global__ void scoped_labels(unsigned* x) {
    x[threadIdx.x] = 100 * digit_count(x[threadIdx.x]) + digit_count(threadIdx.x);
}

// Cache hints, a predicated load, and shared memory through 32-bit addresses.
__global__ void explicit_memory(const float* x, float* y, int pairs) {
    __shared__ float2 staged[64];
    float a = -1, b = -1;
    asm("{ .reg .pred p; setp.lt.s32 p, %3, %4; @p ld.global.nc.v2.f32 {%0, %1}, [%2]; }"
        : "+f"(a), "+f"(b)
        : "l"(x + 2 * threadIdx.x), "r"(threadIdx.x), "r"(pairs));
    unsigned base = __cvta_generic_to_shared(staged);
    asm volatile("prefetch.global.L2 [%0];" ::"l"(y));
    asm volatile("st.shared.v2.f32 [%0], {%1, %2};" ::"r"(base + 8 * threadIdx.x), "f"(a), "f"(b) : "memory");
    __syncthreads();
    asm volatile("ld.shared.f32 %0, [%1+4];" : "=f"(b) : "r"(base + 8 * (63 - threadIdx.x)) : "memory");
    asm volatile("st.global.cs.f32 [%0], %1;" ::"l"(y + threadIdx.x), "f"(b) : "memory");
    asm volatile("red.global.add.f32 [%0], %1;" ::"l"(y + threadIdx.x), "f"(a) : "memory");
}

// The second warp produces and the first consumes, synchronized by two named barriers.
__global__ void named_barriers(const int* x, int* sums, int rounds) {
    __shared__ int buffer[32];
    int lane = threadIdx.x % 32, sum = 0;
    for (int round = 0; round < rounds; round++)
        if (threadIdx.x >= 32) {
            asm volatile("bar.sync 1, 64;" ::: "memory");
            buffer[lane] = x[round * 32 + lane];
            asm volatile("bar.arrive 2, 64;" ::: "memory");
        } else {
            asm volatile("bar.arrive 1, 64;" ::: "memory");
            asm volatile("bar.sync 2, 64;" ::: "memory");
            sum += buffer[31 - lane];
        }
    if (threadIdx.x < 32) sums[lane] = sum;
}

__global__ void approximate_instructions(const float* x, float4* out) {
    float a = x[threadIdx.x];
    float4 r;
    asm("ex2.approx.ftz.f32 %0, %1;" : "=f"(r.x) : "f"(a));
    asm("rcp.approx.ftz.f32 %0, %1;" : "=f"(r.y) : "f"(a));
    asm("sqrt.approx.f32 %0, %1;" : "=f"(r.z) : "f"(a));
    asm("tanh.approx.f32 %0, %1;" : "=f"(r.w) : "f"(a));
    out[threadIdx.x] = r;
}
