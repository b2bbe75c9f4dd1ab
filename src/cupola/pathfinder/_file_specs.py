"""The specification of each file that can be located: its names, its directories and its package."""

from __future__ import annotations


class Package:
    """An NVIDIA product.

    `wheel_roots` are relative to site-packages, with the newest CUDA version first. `root_variable` is an
    environment variable that can name its root. A system-wide CUDA Toolkit is searched only if
    `is_in_toolkit`.
    """

    def __init__(
        self, distribution_name: str, *wheel_roots: str, root_variable: str = "", is_in_toolkit: bool = False
    ) -> None:
        self.distribution_name = distribution_name
        self.wheel_roots = wheel_roots
        self.root_variable = root_variable
        self.is_in_toolkit = is_in_toolkit


class FileSpec:
    """A file to locate: any of `filenames` in any of `subdirectories` under a root of `package`.

    A library loads after its `dependencies`, and after those `optional_dependencies` that are installed.
    Headers are also searched for in the directories that match the globs `system_patterns`.
    """

    def __init__(
        self,
        package: Package,
        filenames: str,
        subdirectories: str,
        dependencies: str = "",
        optional_dependencies: str = "",
        system_patterns: str = "",
    ) -> None:
        self.package = package
        self.filenames = filenames.split()
        self.subdirectories = subdirectories.split()
        self.dependencies = dependencies.split()
        self.optional_dependencies = optional_dependencies.split()
        self.system_patterns = system_patterns.split()


def _define_toolkit_package(distribution_name: str, cuda_12_directory: str) -> Package:
    return Package(distribution_name, "nvidia/cu13", f"nvidia/{cuda_12_directory}", is_in_toolkit=True)


DRIVER = Package("")
RUNTIME = _define_toolkit_package("nvidia-cuda-runtime", "cuda_runtime")
CRT = _define_toolkit_package("nvidia-cuda-crt", "cuda_nvcc")
CCCL = _define_toolkit_package("nvidia-cuda-cccl", "cuda_cccl")
NVCC = _define_toolkit_package("nvidia-cuda-nvcc", "cuda_nvcc")
NVVM = _define_toolkit_package("nvidia-nvvm", "cuda_nvcc")
NVRTC = _define_toolkit_package("nvidia-cuda-nvrtc", "cuda_nvrtc")
NVJITLINK = _define_toolkit_package("nvidia-nvjitlink", "nvjitlink")
NVFATBIN = _define_toolkit_package("nvidia-nvfatbin", "nvfatbin")
CUBLAS = _define_toolkit_package("nvidia-cublas", "cublas")
CUFFT = _define_toolkit_package("nvidia-cufft", "cufft")
CURAND = _define_toolkit_package("nvidia-curand", "curand")
CUSOLVER = _define_toolkit_package("nvidia-cusolver", "cusolver")
CUSPARSE = _define_toolkit_package("nvidia-cusparse", "cusparse")
NPP = _define_toolkit_package("nvidia-npp", "npp")
NVJPEG = _define_toolkit_package("nvidia-nvjpeg", "nvjpeg")
CUFILE = _define_toolkit_package("nvidia-cufile", "cufile")
CUPTI = _define_toolkit_package("nvidia-cuda-cupti", "cuda_cupti")
PROFILER = _define_toolkit_package("nvidia-cuda-profiler-api", "cuda_profiler_api")
CUDLA = Package("nvidia-cudla", "nvidia/cu13", is_in_toolkit=True)
NSIGHT_SYSTEMS = Package("", "nvidia/nsight_systems", is_in_toolkit=True)
NSIGHT_COMPUTE = Package("", "nvidia/nsight_compute", is_in_toolkit=True)
CUBLASMP = Package("nvidia-cublasmp-cu13", "nvidia/cublasmp/cu13", "nvidia/cublasmp/cu12")
CUFFTMP = Package("nvidia-cufftmp-cu13", "nvidia/cufftmp/cu13", "nvidia/cufftmp/cu12")
CUSOLVERMP = Package("nvidia-cusolvermp-cu13", "nvidia/cu13", "nvidia/cu12")
MATHDX = Package("nvidia-libmathdx-cu13", "nvidia/cu13", "nvidia/cu12")
CUDSS = Package("nvidia-cudss-cu13", "nvidia/cu13", "nvidia/cu12")
CUSPARSELT = Package("nvidia-cusparselt-cu13", "nvidia/cu13", "nvidia/cusparselt")
CUDNN = Package("nvidia-cudnn-cu13", "nvidia/cudnn", root_variable="CUDNN_PATH")
NCCL = Package("nvidia-nccl-cu13", "nvidia/nccl", root_variable="NCCL_HOME")
NVSHMEM = Package("nvidia-nvshmem-cu13", "nvidia/nvshmem")
CUTENSOR = Package("cutensor-cu13", "cutensor")
CUQUANTUM = Package("cuquantum-cu13", "cuquantum")
CUTLASS = Package("nvidia-cutlass", "cutlass_library/source")
NVPL = Package("nvpl-fft", "nvpl")

_LIB_DIRECTORIES = "lib64 lib"
_SYSTEM_INCLUDE_PATTERNS = "/usr/include/*-linux-gnu /usr/include /usr/local/include"
_NPP_LIBRARIES = (
    "nppial",
    "nppicc",
    "nppidei",
    "nppif",
    "nppig",
    "nppim",
    "nppist",
    "nppisu",
    "nppitc",
    "npps",
)


def _define_library(
    name: str,
    package: Package,
    versions: str,
    dependencies: str = "",
    optional_dependencies: str = "",
    subdirectories: str = _LIB_DIRECTORIES,
) -> tuple[str, FileSpec]:
    filenames = " ".join(f"lib{name}.so.{version}" for version in versions.split())
    return name, FileSpec(package, filenames, subdirectories, dependencies, optional_dependencies)


LIBRARIES = dict(
    [
        ("cuda", FileSpec(DRIVER, "libcuda.so.1", "")),
        ("nvml", FileSpec(DRIVER, "libnvidia-ml.so.1", "")),
        ("nvcudla", FileSpec(DRIVER, "libnvcudla.so", "")),
        _define_library("cudart", RUNTIME, "13 12"),
        _define_library("nvfatbin", NVFATBIN, "13 12"),
        _define_library("nvJitLink", NVJITLINK, "13 12"),
        _define_library("nvrtc", NVRTC, "13 12"),
        ("nvvm", FileSpec(NVVM, "libnvvm.so.4 libnvvm.so", f"nvvm/lib64 {_LIB_DIRECTORIES}")),
        _define_library("cublas", CUBLAS, "13 12", "cublasLt"),
        _define_library("cublasLt", CUBLAS, "13 12"),
        _define_library("cufft", CUFFT, "12 11"),
        _define_library("cufftw", CUFFT, "12 11", "cufft"),
        _define_library("curand", CURAND, "11 10"),
        _define_library("cusolver", CUSOLVER, "12 11", "nvJitLink cusparse cublasLt cublas"),
        _define_library("cusolverMg", CUSOLVER, "12 11", "nvJitLink cublasLt cublas"),
        _define_library("cusparse", CUSPARSE, "12", "nvJitLink"),
        _define_library("nppc", NPP, "13 12"),
        *(_define_library(name, NPP, "13 12", "nppc") for name in _NPP_LIBRARIES),
        _define_library("nvblas", CUBLAS, "13 12", "cublas cublasLt"),
        _define_library("nvjpeg", NVJPEG, "13 12"),
        _define_library("cupti", CUPTI, "13 12", subdirectories=f"extras/CUPTI/lib64 {_LIB_DIRECTORIES}"),
        _define_library("cudla", CUDLA, "1"),
        _define_library("cufile", CUFILE, "0"),
        _define_library("cublasmp", CUBLASMP, "0", "cublas cublasLt"),
        _define_library("cufftMp", CUFFTMP, "12 11", "nvshmem_host"),
        _define_library("cudnn", CUDNN, "9", "cublasLt", optional_dependencies="nvrtc"),
        _define_library("cusolverMp", CUSOLVERMP, "0", "cublas cudart cusolver nccl"),
        _define_library("mathdx", MATHDX, "0", "nvrtc"),
        _define_library("cudss", CUDSS, "1 0", "cublas cublasLt", optional_dependencies="nvrtc"),
        _define_library("cusparseLt", CUSPARSELT, "0"),
        _define_library("cutensor", CUTENSOR, "2", "cublasLt"),
        _define_library("cutensorMg", CUTENSOR, "2", "cutensor cublasLt"),
        _define_library("cutensorMp", CUTENSOR, "2", "cutensor cublasLt cudart nccl"),
        _define_library(
            "cudensitymat", CUQUANTUM, "0", "cutensornet cutensor cusolver cublas curand cusparse"
        ),
        _define_library("cupauliprop", CUQUANTUM, "0"),
        _define_library("cutensornet", CUQUANTUM, "2", "cutensor cublas cusolver"),
        _define_library("custabilizer", CUQUANTUM, "0"),
        _define_library("custatevec", CUQUANTUM, "1", "cublas cublasLt"),
        _define_library("nccl", NCCL, "2", subdirectories=f"{_LIB_DIRECTORIES} build/lib"),
        _define_library("nvpl_fftw", NVPL, "0"),
        _define_library("nvshmem_host", NVSHMEM, "3"),
    ]
)

HEADERS = {
    "cccl": FileSpec(CCCL, "cuda/std/version", "include/cccl include"),
    "cublas": FileSpec(CUBLAS, "cublas.h", "include"),
    "cudart": FileSpec(RUNTIME, "cuda_runtime.h", "include"),
    "cufft": FileSpec(CUFFT, "cufft.h", "include"),
    "curand": FileSpec(CURAND, "curand.h", "include"),
    "cusolver": FileSpec(CUSOLVER, "cusolverDn.h", "include"),
    "cusparse": FileSpec(CUSPARSE, "cusparse.h", "include"),
    "npp": FileSpec(NPP, "npp.h", "include"),
    "profiler": FileSpec(PROFILER, "cuda_profiler_api.h", "include"),
    "nvcc": FileSpec(NVCC, "fatbinary_section.h", "include"),
    "nvfatbin": FileSpec(NVFATBIN, "nvFatbin.h", "include"),
    "nvjitlink": FileSpec(NVJITLINK, "nvJitLink.h", "include"),
    "nvjpeg": FileSpec(NVJPEG, "nvjpeg.h", "include"),
    "nvrtc": FileSpec(NVRTC, "nvrtc.h", "include"),
    "nvvm": FileSpec(NVVM, "nvvm.h", "nvvm/include include"),
    "cufile": FileSpec(CUFILE, "cufile.h", "include"),
    "cudla": FileSpec(CUDLA, "cudla.h", "include"),
    "cudnn": FileSpec(CUDNN, "cudnn.h", "include", system_patterns=_SYSTEM_INCLUDE_PATTERNS),
    "cusolverMp": FileSpec(CUSOLVERMP, "cusolverMp.h", "include"),
    "cusparseLt": FileSpec(CUSPARSELT, "cusparseLt.h", "include"),
    "cute": FileSpec(CUTLASS, "cute/tensor.hpp", "include"),
    "cutlass": FileSpec(CUTLASS, "cutlass/cutlass.h", "include"),
    "cutensor": FileSpec(CUTENSOR, "cutensor.h", "include"),
    **{
        name: FileSpec(CUQUANTUM, f"{name}.h", "include")
        for name in ("cudensitymat", "cupauliprop", "cutensornet", "custabilizer", "custatevec")
    },
    "mathdx": FileSpec(MATHDX, "libmathdx.h", "include"),
    "nccl": FileSpec(NCCL, "nccl.h", "include build/include", system_patterns=_SYSTEM_INCLUDE_PATTERNS),
    "nvshmem": FileSpec(NVSHMEM, "nvshmem.h", "include", system_patterns="/usr/include/nvshmem_*"),
}

# The headers that device code includes, in the compiler's search order.
DEVICE_HEADERS = (HEADERS["cudart"], FileSpec(CRT, "crt/host_defines.h", "include"), HEADERS["cccl"])

STATIC_LIBRARIES = {
    "cudadevrt": FileSpec(RUNTIME, "libcudadevrt.a", _LIB_DIRECTORIES),
    "cudart_static": FileSpec(RUNTIME, "libcudart_static.a", _LIB_DIRECTORIES),
    "cufft_static": FileSpec(Package("", is_in_toolkit=True), "libcufft_static.a", _LIB_DIRECTORIES),
}

BITCODE_LIBRARIES = {
    "device": FileSpec(NVVM, "libdevice.10.bc", "nvvm/libdevice"),
    "nccl_device": FileSpec(NCCL, "libnccl_device.bc", "lib"),
    "nvshmem_device": FileSpec(NVSHMEM, "libnvshmem_device.bc", "lib"),
}

TOOLS = {
    name: FileSpec(package, name, "bin")
    for package, names in (
        (NVCC, "nvcc ptxas nvdisasm cuobjdump nvprune fatbinary bin2c nvlink"),
        (NVCC, "cuda-gdb cuda-gdbserver compute-sanitizer nvprof"),
        (NSIGHT_SYSTEMS, "nsys nsight-sys"),
        (NSIGHT_COMPUTE, "ncu nsight-compute"),
    )
    for name in names.split()
}

SUPPORTED_NVIDIA_LIBNAMES = tuple(
    name for name, file_spec in LIBRARIES.items() if file_spec.package.is_in_toolkit
)
SUPPORTED_HEADERS_CTK = {
    name: file_spec.filenames[0] for name, file_spec in HEADERS.items() if file_spec.package.is_in_toolkit
}
SUPPORTED_STATIC_LIBS = tuple(STATIC_LIBRARIES)
SUPPORTED_BITCODE_LIBS = tuple(BITCODE_LIBRARIES)
SUPPORTED_BINARY_UTILITIES = tuple(TOOLS)
