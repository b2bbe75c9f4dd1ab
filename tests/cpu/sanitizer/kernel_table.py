"""Compiles a table of small kernels as one module, and returns the sanitizer's report for each."""

import functools
import warnings

import numpy as np

import cupola
from cupola.bindings.errors import CUDAError
from cupola.core import Device

WORD_COUNT = 4096


def get_report(launch):
    """Return the fault of the kernels that `launch()` submits, or "" if they have none."""
    try:
        launch()
        Device().sync()
    except CUDAError as error:
        return str(error).partition("Earlier work on the device failed: ")[2]
    return ""


class KernelTable:
    """`bodies` maps a name to a kernel's body and its launch shape.

    A body sees the thread index `t`, the block index `b`, an uninitialized shared array `s`, the zeroed
    arrays `x` and `y`, the uninitialized array `fresh`, and `zero`, which the compiler cannot know.
    """

    def __init__(self, bodies, prelude=""):
        self._bodies, self._prelude = bodies, prelude

    @functools.cache  # noqa: B019
    def _compile(self, debug):
        source = self._prelude + "".join(
            f"\n__global__ void {name}(int* x, int* y, int* fresh, int zero) {{"
            f" __shared__ __align__(16) int s[256]; int t = threadIdx.x, b = blockIdx.x; {body} }}"
            for name, (body, _) in self._bodies.items()
        )
        with warnings.catch_warnings(action="ignore"):  # Most bodies leave variables unused.
            return cupola.compile(source, {"debug": debug})

    def run(self, name, debug=False):
        """Launch the kernel `name` and return its report."""
        x, y = (cupola.zeros(WORD_COUNT, np.int32) for _ in range(2))
        kernel, shape = self._compile(debug)[name], self._bodies[name][1]
        return get_report(lambda: kernel[shape](x, y, cupola.empty(WORD_COUNT, np.int32), 0))
