"""Randomly generated kernels match a NumPy reference that runs their threads in lockstep."""

import numpy as np
import pytest

import cupola
from tests.cpu.corpus.harness import BUILD_OPTIONS
from tests.cpu.corpus.random_programs import BLOCK_COUNT, THREAD_COUNT, VARIABLE_COUNT, RandomProgram


@pytest.mark.usefixtures("device")
@pytest.mark.parametrize("seed", range(12))
def test_random_program(seed):
    program = RandomProgram(seed)
    initial_memory = np.random.default_rng(seed).integers(
        0, 2**32, (BLOCK_COUNT, THREAD_COUNT, VARIABLE_COUNT), np.uint32
    )
    memory, total = cupola.to_device(initial_memory), cupola.zeros(1, np.uint32)
    kernels = cupola.compile(program.source, BUILD_OPTIONS["optimized" if seed % 4 else "debug"])
    kernels.program[BLOCK_COUNT, THREAD_COUNT](memory, total)
    expected_memory, expected_total = program.compute_reference(initial_memory)
    np.testing.assert_array_equal(memory.numpy(), expected_memory, err_msg=program.source)
    assert total.numpy()[0] == expected_total, program.source
