"""Client libraries of NVIDIA's packages run under `cupola run`. Each program verifies its results."""

import importlib.util
import os
import subprocess
import sys
from itertools import accumulate
from pathlib import Path

import pytest

# The package that each program requires, and a cupola module that it must load.
CLIENTS = {
    "numba": ("numba_cuda", "cupola.bindings.nvvm"),
    "torch": ("torch", "cupola.bindings.runtime"),
    "cupy": ("cupy", "cupola.pathfinder"),
    "cccl": ("cuda.compute", "cupola.aliasing._private_modules.cuda_utils"),
    "nvmath": ("nvmath", "cupola.core"),
    "numba_mlir": ("numba_cuda_mlir", "cupola.bindings.driver"),
    "cutlass": ("cutlass", "cupola.bindings.driver"),
    "jax": ("jax", "cupola.core.utils"),
}
RUN_AND_LIST_MODULES = (
    "import runpy, sys; runpy.run_path(sys.argv[1], run_name='__main__'); print(*sys.modules)"
)


@pytest.mark.gpu
@pytest.mark.parametrize("client", CLIENTS)
def test_a_client_runs_on_cupola(client):
    package, module = CLIENTS[client]
    if not all(map(importlib.util.find_spec, accumulate(package.split("."), "{}.{}".format))):
        pytest.skip(f"needs {package}")
    program = Path(__file__).with_name("clients") / f"with_{client}.py"
    process = subprocess.run(
        [sys.executable, "-m", "cupola", "run", "-c", RUN_AND_LIST_MODULES, program],
        env=os.environ | {"XLA_PYTHON_CLIENT_PREALLOCATE": "false"},
        capture_output=True,
        text=True,
    )
    assert process.returncode == 0, process.stderr
    assert "CUDAWarning" not in process.stderr
    loaded_modules = process.stdout.split()
    assert module in loaded_modules
    assert not [
        name for name in loaded_modules if name.startswith(("cuda.core.cu13", "cuda.bindings.cydriver"))
    ]
