// Textures and surfaces.
typedef cudaTextureObject_t Texture;
typedef cudaSurfaceObject_t Surface;

// Rotates and scales an 8-bit image about its center, with bilinear filtering.
__global__ void rotate_image(Texture image, float4* out, float cosine, float sine) {
    int x = threadIdx.x, y = blockIdx.x;
    float u = (x + 0.5f) / blockDim.x - 0.5f, v = (y + 0.5f) / gridDim.x - 0.5f;
    out[y * blockDim.x + x] =
        tex2D<float4>(image, u * cosine - v * sine + 0.5f, u * sine + v * cosine + 0.5f);
}

#define SAMPLER(name, Result, expression)                                     \
    __global__ void name(Texture texture, const float4* points, Result* out) { \
        float4 p = points[threadIdx.x];                                        \
        out[threadIdx.x] = expression;                                         \
    }
SAMPLER(sample_1d, float, tex1D<float>(texture, p.x))
SAMPLER(sample_2d, float, tex2D<float>(texture, p.x, p.y))
SAMPLER(sample_3d, float, tex3D<float>(texture, p.x, p.y, p.z))
SAMPLER(sample_layer, int2, tex2DLayered<int2>(texture, p.x, p.y, int(p.z)))
SAMPLER(sample_cubemap, float, texCubemap<float>(texture, p.x, p.y, p.z))
SAMPLER(sample_level, float, tex2DLod<float>(texture, p.x, p.y, p.z))
SAMPLER(sample_gradient, float, tex2DGrad<float>(texture, p.x, p.y, {p.z, 0}, {0, p.w}))
SAMPLER(fetch_linear, float, tex1Dfetch<float>(texture, int(p.x)))
SAMPLER(gather, float4, tex2Dgather<float4>(texture, p.x, p.y, 1))

__global__ void transpose_surface(Surface source, Surface destination) {
    int x = threadIdx.x, y = threadIdx.y;
    surf2Dwrite(surf2Dread<short2>(source, 4 * x, y), destination, 4 * y, x);
}

// Each thread reads one texel beyond each edge, too.
__global__ void read_surface(Surface surface, short2* zeroed, short2* clamped) {
    int x = int(threadIdx.x) - 1, y = int(threadIdx.y) - 1, index = threadIdx.y * blockDim.x + threadIdx.x;
    zeroed[index] = surf2Dread<short2>(surface, 4 * x, y, cudaBoundaryModeZero);
    clamped[index] = surf2Dread<short2>(surface, 4 * x, y, cudaBoundaryModeClamp);
}

__global__ void reduce_into_surface(Surface surface, const int* values) {
    int value = values[threadIdx.x];
    asm volatile("sured.b.add.1d.s32.trap [%0, {0}], %1; sured.b.min.1d.s32.trap [%0, {4}], %1;"
                 "sured.b.max.1d.u32.trap [%0, {8}], %1;" :: "l"(surface), "r"(value) : "memory");
}

__global__ void read_1d_surface(Surface surface, int* out) {
    out[threadIdx.x] = surf1Dread<int>(surface, 4 * threadIdx.x);
}

__global__ void query_extents(Texture texture, Surface surface, int4* out) {
    asm("txq.width.b32 %0, [%4]; txq.depth.b32 %1, [%4]; suq.width.b32 %2, [%5]; suq.height.b32 %3, [%5];"
        : "=r"(out->x), "=r"(out->y), "=r"(out->z), "=r"(out->w) : "l"(texture), "l"(surface));
}
