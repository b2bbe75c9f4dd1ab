"""A fused RMSNorm with its backward, as one autotuned operator for PyTorch, JAX, CuPy and Arrays."""

import math
from pathlib import Path

import cupola

kernels = cupola.compile(Path(__file__).with_suffix(".cu"))
BLOCK_SIZES = [64, 256, 1024]


@cupola.custom_op
@cupola.autotune(block_size=BLOCK_SIZES)
def rms_norm(x, weight, eps=1e-6, *, block_size):
    """Normalize `x` along its last axis, and multiply it by `weight`."""
    row_count, width = math.prod(x.shape[:-1]), x.shape[-1]
    if weight.shape != (width,):
        raise ValueError(f"weight must have shape {(width,)}, but has {weight.shape}.")
    y = cupola.empty_like(x)
    kernels.normalize[row_count, block_size](x, weight, y, width, eps)
    return y


@rms_norm.register_backward
@cupola.autotune(block_size=BLOCK_SIZES, atol=1e-3)  # The order of a sum over many rows changes its rounding.
def rms_norm_backward(inputs, y, dy, *, block_size):
    """Return the gradients of `x` and `weight`."""
    x, weight, eps = inputs
    row_count, width = math.prod(x.shape[:-1]), x.shape[-1]
    dx, dweight = cupola.empty_like(x), cupola.empty_like(weight)
    scales = cupola.empty(row_count, "float32")
    kernels.compute_input_gradient[row_count, block_size](x, weight, dy, dx, scales, width, eps)
    grid, block = (width + 31) // 32, (32, block_size // 32)
    kernels.compute_weight_gradient[grid, block](x, dy, scales, dweight, row_count, width)
    return dx, dweight
