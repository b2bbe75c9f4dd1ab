"""The search order, tested on fake installations in temporary directories."""

import os

import pytest

TARGET = {"x86_64": "x86_64-linux", "aarch64": "sbsa-linux"}[os.uname().machine]
WHEELS = "site-packages/nvidia"


def test_library_search_follows_documented_order(installation):
    installation.set_path_variables(CONDA_PREFIX="conda", LD_LIBRARY_PATH="loader", CUDA_HOME="home")
    search_order = [
        (installation.create_library("site-packages/nvpl/lib/libnvpl_fftw.so.0"), "site-packages"),
        (installation.create_library("conda/lib/libnvpl_fftw.so.0"), "conda"),
        (installation.create_library("loader/libnvpl_fftw.so.0"), "system-search"),
        (installation.create_library("home/lib64/libnvpl_fftw.so.0"), "CUDA_PATH"),
    ]
    for path, found_via in search_order:
        assert installation.evaluate("locate('nvpl_fftw')") == (path, found_via)
        os.remove(path)


def test_a_loaded_library_is_reused(installation):
    installation.create_library(f"{WHEELS}/cu13/lib/libcudart.so.13")
    preloaded_path = installation.create_library("torch/libcudart.so.13")
    result = installation.evaluate(
        "locate('cudart'), load('cudart')._handle_uint == preloaded._handle",
        f"preloaded = ctypes.CDLL({preloaded_path!r})",
    )
    assert result == ((preloaded_path, "was-already-loaded-from-elsewhere"), True)


def test_dependencies_load_first(installation):
    installation.create_library(f"{WHEELS}/cu13/lib/libcublasLt.so.13", "int base;")
    path = installation.create_library(
        f"{WHEELS}/cu13/lib/libcublas.so.13", "extern int base; int* user = &base;"
    )
    assert installation.evaluate("locate('cublas')") == (path, "site-packages")


def test_a_missing_dependency_is_named(installation):
    installation.create_library(f"{WHEELS}/cu13/lib/libcublasLt.so.13")
    installation.create_library("site-packages/cutensor/lib/libcutensorMg.so.2")
    _, message = installation.evaluate("capture_error(load, 'cutensorMg')")
    assert message.startswith("cutensorMg requires cutensor: libcutensor.so.2 was not found")


def test_error_lists_searched_directories_and_remedy(installation):
    installation.set_path_variables(CONDA_PREFIX="conda", CUDA_PATH="toolkit")
    error_name, message = installation.evaluate("capture_error(load, 'nvpl_fftw')")
    assert error_name == "DynamicLibNotFoundError"
    for expected_text in (
        "site-packages/nvpl/lib\n",
        "conda/lib\n",
        "toolkit/lib64",
        "loader",
        "pip install nvpl-fft",
    ):
        assert expected_text in message
    error_name, message = installation.evaluate("capture_error(p.find_static_lib, 'cudadevrt')")
    assert error_name == "StaticLibNotFoundError"
    for expected_text in (
        "nvidia/cu13/lib\n",
        "conda/lib\n",
        "toolkit/lib64",
        "pip install nvidia-cuda-runtime",
    ):
        assert expected_text in message


def test_corrupt_library_is_reported(installation):
    path = installation.create_file("site-packages/nvpl/lib/libnvpl_fftw.so.0", "not a library")
    error_name, message = installation.evaluate("capture_error(load, 'nvpl_fftw')")
    assert error_name == "RuntimeError"
    assert path in message


def test_working_directory_is_not_searched(installation):
    for directory in (".", "lib", "nvpl/lib"):
        installation.create_library(f"{directory}/libnvpl_fftw.so.0")
    installation.create_file("include/cutensor.h")
    installation.create_file("bin/nvprune")
    installation.environment |= dict.fromkeys(("CONDA_PREFIX", "CUDA_PATH", "CUDA_HOME"), "")
    installation.environment |= {
        "LD_LIBRARY_PATH": f"{installation.root}/loader:",
        "PYTHONPATH": ":",
        "PATH": "bin",
    }
    actual = "p.find_nvidia_header_directory('cutensor'), p.find_nvidia_binary_utility('nvprune')"
    result = installation.evaluate(
        f"capture_error(load, 'nvpl_fftw')[0], {actual}", "sys.path[:0] = ['', '.']"
    )
    assert result == ("DynamicLibNotFoundError", None, None)
    expected_path = installation.create_library("loader/libnvpl_fftw.so.0")
    assert installation.evaluate("locate('nvpl_fftw')") == (expected_path, "system-search")


def test_toolkit_root_is_derived_from_loader_path(installation):
    installation.create_library(f"toolkit/targets/{TARGET}/lib/libcudart.so.13")
    installation.create_file(f"toolkit/targets/{TARGET}/include/cufft.h")
    tool = installation.create_file("toolkit/bin/nvdisasm")
    installation.set_path_variables(LD_LIBRARY_PATH=f"toolkit/targets/{TARGET}/lib")
    result = installation.evaluate(
        "p.find_nvidia_binary_utility('nvdisasm'), p.locate_nvidia_header_directory('cufft').found_via,"
        "'libcudart' in open('/proc/self/maps').read()"
    )
    assert result == (tool, "system-ctk-root", False)


def test_a_tool_must_be_executable(installation):
    os.chmod(installation.create_file(f"{WHEELS}/cu13/bin/ptxas"), 0o644)
    executable_path = installation.create_file("conda/bin/ptxas")
    installation.set_path_variables(CONDA_PREFIX="conda")
    assert installation.evaluate("p.find_nvidia_binary_utility('ptxas')") == executable_path


def test_cuda_path_overrides_cuda_home_with_warning(installation):
    installation.set_path_variables(CUDA_PATH="a", CUDA_HOME="b")
    setup_code = "import warnings; messages = []\n"
    setup_code += "warnings.showwarning = lambda message, *_: messages.append(str(message))"
    path, (warning,) = installation.evaluate("p.get_cuda_path_or_home(), messages", setup_code)
    assert path == f"{installation.root}/a"
    assert "differ" in warning


@pytest.fixture
def dual_installation(installation):
    for file in ("libnvrtc.so.13", "libnvJitLink.so.13", "libnvvm.so.4"):
        installation.create_library(f"{WHEELS}/cu13/lib/{file}")
    for file in ("cuda_runtime.h", "crt/host_defines.h", "cccl/cuda/std/version"):
        installation.create_file(f"{WHEELS}/cu13/include/{file}")
    installation.create_library(f"{WHEELS}/cuda_nvrtc/lib/libnvrtc.so.12")
    installation.create_library(f"{WHEELS}/nvjitlink/lib/libnvJitLink.so.12")
    installation.create_library(f"{WHEELS}/cuda_nvcc/nvvm/lib64/libnvvm.so.4")
    installation.create_file(f"{WHEELS}/cuda_runtime/include/cuda_runtime.h")
    installation.create_file(f"{WHEELS}/cuda_nvcc/include/crt/host_defines.h")
    installation.create_file(f"{WHEELS}/cuda_cccl/include/cuda/std/version")
    return installation


def get_toolchain_paths(installation, setup_code=""):
    paths = (
        "*(load(name).abs_path for name in ('nvrtc', 'nvJitLink', 'nvvm')), *p.nvrtc_include_directories()"
    )
    return [
        path.removeprefix(f"{installation.root}/").removeprefix(f"{WHEELS}/")
        for path in installation.evaluate(paths, setup_code)
    ]


CUDA_12_TOOLCHAIN = [
    *(
        "cuda_nvrtc/lib/libnvrtc.so.12",
        "nvjitlink/lib/libnvJitLink.so.12",
        "cuda_nvcc/nvvm/lib64/libnvvm.so.4",
    ),
    *("cuda_runtime/include", "cuda_nvcc/include", "cuda_cccl/include"),
]
CUDA_13_TOOLCHAIN = [
    *("cu13/lib/libnvrtc.so.13", "cu13/lib/libnvJitLink.so.13", "cu13/lib/libnvvm.so.4"),
    *("cu13/include", "cu13/include/cccl"),
]


@pytest.mark.parametrize(
    ("driver", "expected"),
    [(12080, CUDA_12_TOOLCHAIN), (13000, CUDA_13_TOOLCHAIN), (14000, CUDA_13_TOOLCHAIN)],
)
def test_toolchain_matches_driver_version(dual_installation, driver, expected):
    dual_installation.install_driver(driver)
    assert get_toolchain_paths(dual_installation) == expected


def test_toolchain_matches_preloaded_nvrtc(dual_installation):
    dual_installation.install_driver(13000)
    assert (
        get_toolchain_paths(
            dual_installation, f"ctypes.CDLL('{dual_installation.root}/{WHEELS}/{CUDA_12_TOOLCHAIN[0]}')"
        )
        == CUDA_12_TOOLCHAIN
    )


def test_loaded_linker_of_another_major_is_skipped(dual_installation):
    dual_installation.install_driver(13000)
    assert (
        get_toolchain_paths(
            dual_installation, f"ctypes.CDLL('{dual_installation.root}/{WHEELS}/{CUDA_12_TOOLCHAIN[1]}')"
        )
        == CUDA_13_TOOLCHAIN
    )


def test_nvrtc_newer_than_driver_is_used_as_fallback(installation):
    installation.install_driver(12080)
    path = installation.create_library(f"{WHEELS}/cu13/lib/libnvrtc.so.13")
    if installation.evaluate("capture_error(ctypes.CDLL, 'libnvrtc.so.12')") is None:
        pytest.skip("this machine has a system-wide NVRTC 12")
    assert installation.evaluate("locate('nvrtc')[0]") == path


def test_toolkit_nvrtc_selects_libraries_from_same_toolkit(dual_installation):
    nvrtc = dual_installation.create_library(f"toolkit/targets/{TARGET}/lib/libnvrtc.so.13")
    dual_installation.create_library(f"toolkit/targets/{TARGET}/lib/libnvJitLink.so.13")
    dual_installation.create_library("toolkit/nvvm/lib64/libnvvm.so.4")
    for file in ("cuda_runtime.h", "crt/host_defines.h", "cccl/cuda/std/version"):
        dual_installation.create_file(f"toolkit/targets/{TARGET}/include/{file}")
    dual_installation.install_driver(13000)
    actual = get_toolchain_paths(dual_installation, f"ctypes.CDLL({nvrtc!r})")
    assert len(actual) == 5
    assert all(path.startswith("toolkit/") for path in actual)


@pytest.mark.parametrize(("version", "is_accepted"), [(12090, False), (13010, True)])
def test_external_headers_must_match_nvrtc_major(installation, version, is_accepted):
    installation.install_driver(13000)
    installation.create_library(f"{WHEELS}/cu13/lib/libnvrtc.so.13")
    installation.create_file(f"{WHEELS}/cuda_runtime/include/cuda_runtime.h")
    installation.create_file("home/include/cuda_runtime.h")
    installation.create_file(
        "home/include/cuda_runtime_api.h", f"// A header\r\n#define CUDART_VERSION  {version}\r\n"
    )
    installation.set_path_variables(CUDA_HOME="home")
    assert installation.evaluate("p.nvrtc_include_directories()") == (
        (f"{installation.root}/home/include",) if is_accepted else ()
    )


def test_a_toolkit_supplies_the_headers_that_the_wheels_lack(installation):
    installation.install_driver(13000)
    installation.create_library(f"{WHEELS}/cu13/lib/libnvrtc.so.13")
    installation.create_file(f"{WHEELS}/cu13/include/cuda_runtime.h")
    for file in ("cuda_runtime.h", "crt/host_defines.h", "cccl/cuda/std/version"):
        installation.create_file(f"home/include/{file}")
    installation.set_path_variables(CUDA_HOME="home")
    expected = (f"{WHEELS}/cu13/include", "home/include", "home/include/cccl")
    assert installation.evaluate("p.nvrtc_include_directories()") == tuple(
        f"{installation.root}/{path}" for path in expected
    )


def test_nvrtc_can_open_its_builtins_by_name(installation):
    installation.install_driver(13000)
    installation.create_library(f"{WHEELS}/cu13/lib/libnvrtc.so.13")
    installation.create_library(f"{WHEELS}/cu13/lib/libnvrtc-builtins.so.13.77")
    assert (
        installation.evaluate("capture_error(ctypes.CDLL, 'libnvrtc-builtins.so.13.77')", "load('nvrtc')")
        is None
    )


def test_both_runtimes_can_be_loaded_side_by_side(installation):
    paths = [
        installation.create_library(f"{WHEELS}/{directory}/lib/libcudart.so.{major}")
        for directory, major in (("cu13", 13), ("cuda_runtime", 12))
    ]
    assert (
        installation.evaluate("[p._libraries.load_for_major('cudart', major).abs_path for major in (13, 12)]")
        == paths
    )


def test_nvrtc_paths_resolve_without_loading_it(dual_installation):
    dual_installation.install_driver(12080)
    path, headers, is_loaded, loaded_path = dual_installation.evaluate(
        "p.nvrtc_path(), p.nvrtc_include_directories(), 'libnvrtc' in open('/proc/self/maps').read(),"
        "load('nvrtc').abs_path"
    )
    assert (path, len(headers), is_loaded) == (loaded_path, 3, False)
