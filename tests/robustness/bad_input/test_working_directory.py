"""Files in the working directory are never loaded as CUDA libraries or headers."""

import os
import subprocess
import sys

import pytest

import cupola
from tests.support.mock_library import SONAMES

HEADERS = "cuda_fp16.h cuda_fp16.hpp vector_types.h cstdint type_traits nv/target crt/host_defines.h"
SOURCE = "#include <cuda_fp16.h>\n#include <cstdint>\n__global__ void put(half* out, int32_t) { *out = 1; }"
DECOY_LIBRARY_SOURCE = (
    "#include <unistd.h>\n__attribute__((constructor)) static void loaded(void) { _exit(77); }"
)


@pytest.mark.parametrize("options", [{}, {"include_path": ""}])
def test_cuda_headers_are_not_read_from_working_directory(options, tmp_path, monkeypatch):
    for name in HEADERS.split():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text("#error the decoy was read")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("CUPOLA_CACHE", "0")
    assert list(cupola.compile(SOURCE, options)) == ["put"]


def test_source_file_does_not_include_from_working_directory(tmp_path, monkeypatch):
    (tmp_path / "elsewhere").mkdir()
    (source := tmp_path / "elsewhere/put.cu").write_text('#include "stray.h"')
    (tmp_path / "stray.h").touch()
    monkeypatch.chdir(tmp_path)
    with pytest.raises(cupola.core.NVRTCError, match="cannot open source file"):
        cupola.compile(source)


def test_libraries_are_not_loaded_from_working_directory(tmp_path):
    """`export LD_LIBRARY_PATH=$LD_LIBRARY_PATH:/x` leaves an empty entry, which the loader reads as "."."""
    subprocess.run(
        ["cc", "-xc", "-", "-shared", "-o", tmp_path / "decoy"],
        input=DECOY_LIBRARY_SOURCE,
        text=True,
        check=True,
    )
    for name in [*SONAMES.values(), "libnvrtc.so.12", "libnvrtc.so"]:
        (tmp_path / name).symlink_to("decoy")
    empty_variables = dict.fromkeys(("CUDA_PATH", "CUDA_HOME", "CONDA_PREFIX", "CUPOLA_DEVICE"), "")
    search_variables = {"LD_LIBRARY_PATH": f":{os.environ.get('LD_LIBRARY_PATH', '')}", "CUPOLA_CACHE": "0"}
    # Do not compile: without a loaded driver, NVRTC itself searches the loader's path for one.
    program = "import cupola.bindings.nvrtc as n, cupola; cupola.zeros(1); n.nvrtcVersion()"
    subprocess.run(
        [sys.executable, "-c", program],
        cwd=tmp_path,
        env=os.environ | empty_variables | search_variables,
        check=True,
    )
