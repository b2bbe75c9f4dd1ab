import pytest

import cupola

SOURCE = """
#include <cuda_fp16.h>
#include <cuda_bf16.h>
#include <cuda_fp8.h>
#include <cuda/std/complex>

struct Pair { int count; float weight; };
struct Point { float x, y, z; };
enum class Mode : short { off, on, other };
using Complex = cuda::std::complex<double>;

#define INDEX (blockIdx.x * blockDim.x + threadIdx.x)
__global__ void fill(float* y, float a, int n) { if (INDEX < n) y[INDEX] = a; }
__global__ void copy(const float* x, float* y, int n) { if (INDEX < n) y[INDEX] = x[INDEX]; }
extern "C" __global__ void plain(float* y, float a, int n) { if (INDEX < n) y[INDEX] = a; }
__global__ void shape(unsigned* out) {
    out[0] = gridDim.x, out[1] = gridDim.y, out[2] = gridDim.z;
    out[3] = blockDim.x, out[4] = blockDim.y, out[5] = blockDim.z;
}
__global__ void last_shared(int* out, int words) {
    extern __shared__ int tile[];
    tile[words - 1] = 7;
    __syncthreads();
    *out = tile[words - 1];
}
__global__ void __launch_bounds__(64) narrow() {}

template <class T> __global__ void store(void* out, T value) { *static_cast<T*>(out) = value; }
template <class T> __global__ void accept_pointer(const T*) {}
"""
VALUE_TYPES = (
    "bool,signed char,unsigned char,short,unsigned short,int,unsigned,long long,unsigned long long,"
    "float,double,__half,__nv_bfloat16,__nv_fp8_e4m3,Complex,float2,Pair,Mode,const float*"
)
POINTEE_TYPES = (
    "void,char,cuda::std::byte,unsigned char,int,unsigned,bool,float,double,__half,__nv_fp8_e4m3,float4,"
    "float2,double2,Point,float*"
)


@pytest.fixture(scope="session")
def kernels():
    names = [f"store<{name}>" for name in VALUE_TYPES.split(",")] + [
        f"accept_pointer<{name}>" for name in POINTEE_TYPES.split(",")
    ]
    return cupola.compile(SOURCE, names=names)


@pytest.fixture(autouse=True)
def _make_device_current(device):
    pass
