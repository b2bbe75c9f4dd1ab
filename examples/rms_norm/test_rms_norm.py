"""Compares the operator with each framework's own arithmetic. With no GPU, the sanitizer checks it too."""

import importlib
import os

import numpy as np
import pytest
from rms_norm import rms_norm

import cupola

os.environ.setdefault("XLA_PYTHON_CLIENT_PREALLOCATE", "false")
pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")  # Autotuning warns of a wrong block size.
TOLERANCES = {"float16": 2e-3, "bfloat16": 2e-2}
X, DY = np.random.default_rng(0).standard_normal((2, 8, 100), np.float32)
WEIGHT = np.linspace(-1, 2, 100, dtype=np.float32)


@pytest.mark.parametrize("dtype", TOLERANCES)
def test_matches_torch(dtype):
    torch = pytest.importorskip("torch")
    device = "cuda" if cupola.is_available() else "cpu"
    x, weight, dy = (torch.tensor(array).to(device, getattr(torch, dtype)) for array in (X, WEIGHT, DY))
    inputs = x.requires_grad_(), weight.requires_grad_()
    outputs = rms_norm(x, weight), torch.rms_norm(x.float(), [100], weight.float(), 1e-6).to(x.dtype)
    actual, expected = ((y, *torch.autograd.grad(y, inputs, dy)) for y in outputs)
    torch.testing.assert_close(actual, expected, rtol=TOLERANCES[dtype], atol=1e-4)


@pytest.mark.parametrize("dtype", TOLERANCES)
def test_matches_jax(dtype):
    jax = pytest.importorskip("jax")

    def compute_reference(x, weight):
        x = x.astype("float32")
        return (x * jax.lax.rsqrt((x * x).mean(-1, keepdims=True) + 1e-6) * weight).astype(dtype)

    @jax.jit(static_argnums=0)
    def differentiate(function, x, weight, dy):
        y, compute_gradients = jax.vjp(function, x, weight)
        return y, *compute_gradients(dy)

    arrays = [jax.numpy.asarray(array, dtype) for array in (X, WEIGHT, DY)]
    results = (differentiate(function, *arrays) for function in (rms_norm, compute_reference))
    for actual, expected in zip(*results, strict=True):
        np.testing.assert_allclose(np.float32(actual), np.float32(expected), TOLERANCES[dtype], 1e-4)


@pytest.mark.parametrize("framework", ["torch", "jax"])
def test_training_reduces_the_loss(framework):
    pytest.importorskip(framework)
    losses = importlib.import_module(f"train_{framework}").train()
    assert losses[-1] < losses[0] / 10
