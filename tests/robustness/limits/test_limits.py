"""The limits of docs/limits.md: input within a limit works, and input above it is rejected."""

import os
import re
import struct

import numpy as np
import pytest

import cupola
from cupola._support.disk_cache import compute_digest
from cupola.bindings.errors import CUDAError, NVRTCError
from cupola.core import ObjectCode, Program
from cupola.core.compiler._result import decode_cache_entry
from cupola.cpu.selection import uses_cpu
from tests.robustness.threads.helpers import run_program

pytestmark = pytest.mark.usefixtures("device")


def read_last_struct_byte(size):
    source = f"struct S {{ char a[{size}]; }}; __global__ void k(int* out, S s) {{ *out = s.a[{size - 1}]; }}"
    output, argument = cupola.zeros(1, np.int32), np.zeros((), [("a", np.int8, size)])
    argument["a"][-1] = 7
    cupola.compile(source).k[1, 1](output, argument[()])
    return output.numpy()[0]


def test_argument_size_limit():
    assert read_last_struct_byte(32_764 - 8) == 7
    with pytest.raises(NVRTCError, match="32764"):
        read_last_struct_byte(32_764 - 7)


@pytest.mark.parametrize("linkage", ["", 'extern "C"'])
def test_long_signature_keeps_name_and_type_checks(linkage):
    struct_count = 100
    structs = "".join(f"struct Configuration{n} {{ int value; }};" for n in range(struct_count))
    parameters = ", ".join(f"Configuration{n} c{n}" for n in range(struct_count))
    kernel = cupola.compile(
        f"{structs} {linkage} __global__ void k(int* out, {parameters}) {{ *out = c99.value; }}"
    ).k
    output, arguments = cupola.zeros(1, np.int32), np.arange(struct_count, dtype=np.int32)
    kernel[1, 1](output, *arguments)
    assert output.numpy()[0] == 99
    with pytest.raises(TypeError, match="float32 array"):
        kernel[1, 1](cupola.zeros(1, np.float32), *arguments)


def test_kernel_above_demangling_limit_is_found_by_symbol():
    types = "".join(f"typedef Pair<T{n}, T{n}> T{n + 1};" for n in range(17))
    kernels = cupola.compile(
        f"template <class, class> struct Pair; typedef int T0; {types}"
        "__global__ void k(int* out, T17*) { *out = 7; }"
    )
    with pytest.raises(AttributeError, match="Its kernels are _Z1k") as error_info:
        _ = kernels.k
    output = cupola.zeros(1, np.int32)
    kernels[re.search(r"_Z\w+", str(error_info.value))[0]][1, 1](output, 0)
    assert output.numpy()[0] == 7


@pytest.mark.parametrize(("size", "expected_message"), [(16, "NUL bytes"), (257 << 20, "limit of 256 MiB")])
def test_binary_file_is_rejected_only_if_included(tmp_path, size, expected_message):
    (tmp_path / "weights.bin").write_bytes(b"\0\1")
    os.truncate(tmp_path / "weights.bin", size)
    source = tmp_path / "k.cu"
    source.write_text(
        '// We include "weights.bin".\n#if USE\n#include "weights.bin"\n#endif\n__global__ void k() {}'
    )
    cupola.compile(source).k[1, 1]()
    with pytest.raises(NVRTCError, match=rf"weights\.bin .*{expected_message}"):
        cupola.compile(source, {"define_macro": "USE"})


def test_cubin_with_excessive_section_count_is_rejected(device):
    cubin = bytearray(
        Program("__global__ void k() {}", "c++", {"arch": f"sm_{device.arch}"}).compile("cubin").code
    )
    struct.pack_into("<HH", cubin, 58, 0, 65535)
    with pytest.raises(CUDAError, match="truncated"):
        ObjectCode.from_cubin(bytes(cubin)).get_kernel("k")


@pytest.mark.skipif(not uses_cpu(), reason="a GPU's driver has its own limits")
@pytest.mark.parametrize(
    ("text", "expected_message"),
    [
        (".entry k() { bra missing; }", "line 1 of the PTX: .*missing.*"),
        (".entry k() { .local .b8 x[1 << 20]; }", "local memory, and the limit is 524288"),
    ],
)
def test_cpu_device_error_message_ends_with_cause(text, expected_message):
    with pytest.raises(CUDAError, match=rf"{expected_message}\Z"):
        ObjectCode.from_ptx(f".version 8.0 .target sm_90 .address_size 64 {text}".encode()).get_kernel("k")


def test_oversized_variables_and_heap_report_out_of_memory():
    program = """
        import resource, cupola
        from cupola.bindings.checked import driver

        address = cupola.zeros(1, "i8")
        resource.setrlimit(resource.RLIMIT_AS, (32 << 30, 32 << 30))
        try:
            cupola.compile("__device__ char x[60ll << 30]; __global__ void k() { x[0] = 1; }").k[1, 1]()
        except MemoryError as error:
            print("variables require 64,424,509," in str(error))
        driver.cuCtxSetLimit(driver.CUlimit.CU_LIMIT_MALLOC_HEAP_SIZE, 1 << 40)
        cupola.compile("__global__ void k(long long* x) { *x = malloc(8) ? 1 : 2; }").k[1, 1](address)
        print(address.numpy())
    """
    assert run_program(program, CUPOLA_DEVICE="cpu") == "True\n[2]\n"


def test_cache_entry_without_metadata_is_a_miss():
    assert decode_cache_entry(b"code" + compute_digest(b"") + (4).to_bytes(8) + b"cupola-compile-1") is None
