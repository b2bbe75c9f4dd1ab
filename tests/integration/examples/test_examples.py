"""Every example runs to completion in a subprocess. Each example verifies its results."""

import importlib.util
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.subprocesses import get_child_environment

EXAMPLES = Path(__file__).parents[3] / "examples"
REQUIRED_PACKAGES = {"torch_operation": ["torch"], "jax_arrays": ["jax"], "mpi_and_nccl": ["mpi4py", "torch"]}


@pytest.mark.parametrize("example", sorted(EXAMPLES.glob("*.py")), ids=lambda path: path.stem)
def test_example_passes(example, tmp_path):
    for package in REQUIRED_PACKAGES.get(example.stem, ()):
        if not importlib.util.find_spec(package):
            pytest.skip(f"needs {package}")
    variables = {"CUPOLA_CPU_DEVICES": "3", "XLA_PYTHON_CLIENT_PREALLOCATE": "false"}
    process = subprocess.run(
        [sys.executable, example],
        cwd=tmp_path,
        env=get_child_environment() | variables,
        capture_output=True,
        text=True,
    )
    assert process.returncode == 0, process.stderr
    assert process.stdout
    assert "Traceback" not in process.stderr
