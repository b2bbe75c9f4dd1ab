// A comment before each kernel has its expected result: the flags of each parameter (r: read, w: write,
// u: untraceable, -: none, ?: not checked, as for an integer), then "untraced" if an access is untraced.
#include <cassert>
#define KERNEL extern "C" __global__ void
#define THREAD (blockIdx.x * blockDim.x + threadIdx.x)

struct Pair { const float* input; int count; float* output; };
struct Table { float* rows[4]; };
struct __attribute__((packed)) Packed { char tag; float* data; };
__constant__ float taps[4];
__device__ int counter;

__noinline__ __device__ float* element(float* base, int index) { return base + index; }
__noinline__ __device__ void copy_pair(const Pair& pair) { pair.output[THREAD] = pair.input[THREAD]; }
__noinline__ __device__ float sum(const float* x, int n) { return n ? sum(x + 1, n - 1) * sum(x, n / 2) + *x : 0; }
__noinline__ __device__ void set_one(float* x) { *x = 1; }
__noinline__ __device__ void set_two(float* x) { *x = 2; }

// expect: ? r rw ?
KERNEL saxpy(float a, float* x, float* y, int n) { if (THREAD < n) y[THREAD] += a * x[THREAD]; }
// expect: w - ?
KERNEL grid_stride(float* y, float* unused, size_t n) {
    for (size_t i = THREAD; i < n; i += size_t(gridDim.x) * blockDim.x) y[i] = 1;
}
// expect: w r
KERNEL cast_away_const(const float* y, float* x) { ((float4*)y)[THREAD] = ((float4*)x)[THREAD]; }
// expect: r r w ?
KERNEL select(float* a, float* b, float* y, int which) { y[THREAD] = (which ? a : b)[THREAD]; }
// expect: rw rw ?
KERNEL ping_pong(float* a, float* b, int steps) {
    for (int i = 0; i < steps; i++) { b[THREAD] = a[THREAD + 1]; float* t = a; a = b; b = t; }
}
// expect: r w ?
KERNEL optional_input(float* bias, float* y, int offset) {
    float* row = bias ? bias + offset : nullptr;
    __syncthreads();
    y[THREAD] = row ? row[THREAD] : 0;
}
// expect: r r w
KERNEL gather(long long* indices, char* x, char* y) { y[THREAD] = x[indices[THREAD]]; }
// expect: r w ? ?
KERNEL pitched(char* x, char* y, size_t pitch, size_t offset) { y[THREAD * pitch + offset] = x[offset]; }
// expect: r - w w
KERNEL pointer_difference(float* begin, float* end, float* y, long long* count) {
    *count = end - begin;
    for (float* p = begin; p < end; p++) y[p - begin] = *p;
}
// expect: r w
KERNEL alignment_test(float* x, size_t* y) { y[(size_t)x % 16] = ((size_t)x & 15) + (size_t)*x; }
// expect: w
KERNEL align_up(char* y) { *(float4*)(((size_t)y + 15) & ~size_t(15)) = float4(); }
// expect: r rw rw
KERNEL atomics(int* x, int* bins, float* total) { atomicAdd(bins + __ldg(x + THREAD), 1); atomicAdd(total, 1); }
// expect: r w
KERNEL shared_and_local(int* x, int* y) {
    __shared__ int tile[64];
    tile[threadIdx.x] = x[THREAD];
    __syncthreads();
    int history[16];
    for (int i = 0; i < 16; i++) history[i] = tile[i * threadIdx.x % 64];
    y[THREAD] = history[tile[0]];
}
// expect: r w
KERNEL math_tables(double* x, double* y) { y[THREAD] = sin(x[THREAD]) + sinf(x[0]); assert(x[1] > 0); }
// expect: r w
KERNEL calls(float* x, float* y) { *element(y, THREAD) = *element(x, THREAD); }
// expect: r w ?
KERNEL recursion(float* x, float* y, int n) { *y = sum(x, n); }
// expect: r w
KERNEL struct_in_local_memory(float* x, float* y) { copy_pair({x, 0, y}); }
// expect: rw
KERNEL by_value(Pair pair) { if (THREAD < pair.count) pair.output[THREAD] = pair.input[THREAD]; }
// expect: rw
KERNEL grid_constant(const __grid_constant__ Pair pair) { copy_pair(pair); }
// expect: r w
KERNEL asynchronous_copy(float* x, float* y) {
    __shared__ float tile[4];
    asm volatile("cp.async.ca.shared.global [%0], [%1], 16; cp.async.wait_all;"
                 :: "r"((unsigned)__cvta_generic_to_shared(tile)), "l"(x) : "memory");
    *y = tile[THREAD];
}
// expect: r w
KERNEL matrix_fragments(double* x, double* y) {
    asm volatile("{ .reg .f64 a, b; wmma.load.c.sync.aligned.row.m8n8k4.f64 {a, b}, [%0];"
                 "wmma.store.d.sync.aligned.row.m8n8k4.f64 [%1], {a, b}; }" :: "l"(x), "l"(y) : "memory");
}
// expect: u w
KERNEL escape(float* x, float** table) { table[THREAD] = x + THREAD; }
// expect: r r untraced
KERNEL loaded_pointer(float** table, float* x) { table[THREAD][0] = *x; }
// expect: r ? untraced
KERNEL loaded_pointer_with_offset(char** table, int offset) { table[THREAD][offset] = 1; }
// expect: r ? ? untraced
KERNEL relocated_pointer(char** table, char* from, char* to) { table[0][to - from] = 1; }
// expect: u untraced
KERNEL through_shared_memory(float* y) {
    __shared__ float* pointers[32];
    pointers[threadIdx.x] = y;
    __syncthreads();
    *pointers[31 - threadIdx.x] = 1;
}
// expect: u untraced
KERNEL through_shuffle(float* y) { *(float*)__shfl_sync(~0u, (size_t)y, 0) = 1; }
// expect: u ? untraced
KERNEL through_division(char* y, size_t size) { *(char*)((size_t)y / size * 16) = 1; }
// expect: u untraced
KERNEL dynamic_member(const __grid_constant__ Table table) { *table.rows[threadIdx.x] = 1; }
// expect: u untraced
KERNEL packed_member(Packed packed) { *packed.data = 1; }
// expect: u ? untraced
KERNEL indirect_call(float* y, int which) { (which ? set_one : set_two)(y); }
// expect: w untraced
KERNEL constant_variable(float* y) { *y = taps[THREAD]; }
// expect: w untraced
KERNEL device_variable(int* y) { *y = counter; }
// expect: r untraced
KERNEL print(int* x) { printf("%d", *x); }
// expect: w untraced
KERNEL allocate(void** y) { *y = malloc(8); }
// expect: ? w untraced
KERNEL sample_texture(cudaTextureObject_t texture, float* y) { *y = tex1Dfetch<float>(texture, 0); }
// expect: w w
KERNEL integer_address(size_t address, size_t offset) { *(char*)(address + offset) = 1; }
// expect: u ?
KERNEL shared_pointer_with_byte_offset(char* y, size_t offset) {
    __shared__ char* pointer;
    if (threadIdx.x == 0) pointer = y;
    __syncthreads();
    pointer[offset] = 1;
}
// expect: u ?
KERNEL shuffled_pointer_with_byte_offset(char* y, size_t offset) { ((char*)__shfl_sync(~0u, (size_t)y, 0))[offset] = 1; }
