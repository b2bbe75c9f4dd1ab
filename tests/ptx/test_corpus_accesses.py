"""The access analysis against the accesses that the corpus kernels make.

An array that is not flagged as written must be unchanged after a launch. An array that is not flagged as read
is filled with a pattern for the launch, and the case must still match its reference.
"""

import numpy as np
import pytest

import cupola
from cupola.ptx.accesses import READ, UNTRACEABLE, WRITE
from tests.cpu.corpus import harness

PATTERN = 0xA7
# These cases use a kernel in another way than `kernel[grid, block](...)`.
EXCLUDED_CASES = {"cooperative_groups.grid_sync", "language.module_variables"}
UNTRACED_CASES = {
    *("calls." + name for name in ("function_table", "virtual_functions", "reverse_digits", "printf")),
    "calls.generic_address_space",
    "matrices.solve",
    "neural_network.momentum_step",
    "reduce.last_block_sum",
    "stencil.sobel",
}


class CheckedKernels:
    def __init__(self, kernels):
        self._kernels = kernels
        self.has_untraced_access = False

    def __getattr__(self, name):
        return self[name]

    def __getitem__(self, name):
        kernel = self._kernels[name]
        self.has_untraced_access |= kernel._signature.accesses.has_untraced_access
        return CheckedKernel(kernel)


class CheckedKernel:
    def __init__(self, kernel):
        self._kernel = kernel

    def __getitem__(self, config):
        return lambda *arguments: self._launch(config, arguments)

    def _launch(self, config, arguments):
        flags_by_index = enumerate(self._kernel._signature.accesses.parameters)
        arrays = [
            (arguments[index], arguments[index].numpy(), flags)
            for index, flags in flags_by_index
            if isinstance(arguments[index], cupola.Array) and not flags & UNTRACEABLE
        ]
        for array, original, flags in arrays:
            if not flags & READ:
                array.copy_from(np.full_like(original.view(np.uint8), PATTERN).view(original.dtype))
        self._kernel[config](*arguments)
        for array, original, flags in arrays:
            result = array.numpy()
            if not flags & READ:
                is_unwritten = (result.reshape(-1, 1).view(np.uint8) == PATTERN).all(axis=1)
                assert flags & WRITE or is_unwritten.all()
                if result.itemsize > 1:  # A kernel may store a single byte that equals the pattern.
                    array.copy_from(np.where(is_unwritten.reshape(result.shape), original, result))
            elif not flags & WRITE:
                assert result.tobytes() == original.tobytes()


@pytest.mark.filterwarnings("ignore:(?s).*Stack size")
@pytest.mark.usefixtures("device")
@pytest.mark.parametrize("name", [name for name in harness.collect_cases() if name not in EXCLUDED_CASES])
def test_flags_cover_the_real_accesses(name):
    kernels = CheckedKernels(harness.compile_case(name, "optimized"))
    for output in harness.run_case_on(name, kernels):
        output.assert_matches_reference()
    assert kernels.has_untraced_access == (name in UNTRACED_CASES or name.startswith("textures."))
