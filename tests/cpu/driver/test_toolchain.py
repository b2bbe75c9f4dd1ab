"""Cubins with embedded PTX."""

import pytest

from cupola.bindings import driver as cu
from cupola.bindings import nvjitlink
from cupola.cpu.selection import uses_cpu
from tests.support.driver_api import compile_image, download, launch, unwrap
from tests.support.driver_fixtures import *  # noqa: F403

pytestmark = pytest.mark.skipif(not uses_cpu(), reason="needs the CPU device")

CALLER = 'extern __device__ int answer(); extern "C" __global__ void ask(int* out) { *out = answer(); }'
CALLEE = "__device__ int answer() { return 42; }"


def test_output_for_newer_architecture_is_unmodified():
    for architecture, is_modified in (("sm_75", True), ("sm_89", True), ("sm_90", False)):
        source = "__global__ void k(int* x) { *x = 1; }"
        assert (b".entry" in compile_image(source, architecture=architecture)) == is_modified
        assert (b".file" in compile_image(source, output="PTX", architecture=architecture)) == is_modified


@pytest.mark.parametrize("kinds", ["CUBIN CUBIN", "PTX PTX", "CUBIN PTX", "LTOIR LTOIR", "LTOIR PTX"])
def test_linked_code_runs(memory, kinds):
    options = ["-arch=sm_89"] + ["-lto"] * ("LTOIR" in kinds)
    link = nvjitlink.create(len(options), options)
    for source, kind in zip((CALLER, CALLEE), kinds.split(), strict=True):
        unit = compile_image(source, "-dlto" if kind == "LTOIR" else "-rdc=true", output=kind)
        nvjitlink.add_data(link, nvjitlink.InputType[kind], unit, len(unit), "unit")
    nvjitlink.complete(link)
    cubin = bytearray(nvjitlink.get_linked_cubin_size(link))
    nvjitlink.get_linked_cubin(link, cubin)
    nvjitlink.destroy(link)
    unwrap(launch(unwrap(cu.cuModuleGetFunction(unwrap(cu.cuModuleLoadData(cubin)), b"ask")), 0, memory))
    assert download(memory) == [42]
