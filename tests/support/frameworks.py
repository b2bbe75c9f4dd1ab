"""PyTorch, JAX and CuPy, with their arrays on the same kind of device as cupola's."""

import os

import pytest

import cupola


def import_torch():
    """Return PyTorch, and the name of its device that matches ours."""
    return pytest.importorskip("torch"), "cuda" if cupola.is_available() else "cpu"


def import_jax():
    os.environ.setdefault("XLA_PYTHON_CLIENT_PREALLOCATE", "false")
    return pytest.importorskip("jax.numpy")


def import_cupy():
    if not cupola.is_available():
        pytest.skip("CuPy needs a GPU")
    return pytest.importorskip("cupy")


def create_library_array(library, host):
    """Copy a NumPy array to an array of `library`: "cupola", "torch", "jax" or "cupy"."""
    if library == "torch":
        torch, device_name = import_torch()
        return torch.tensor(host, device=device_name)
    if library == "cupola":
        return cupola.to_device(host)
    return (import_jax() if library == "jax" else import_cupy()).array(host)
