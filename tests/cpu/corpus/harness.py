"""Discovers and runs the cases of the kernel corpus.

The directory `cases/` has pairs of files: kernels in `NAME.cu`, and cases in `NAME.py`. A case is a generator
function `run_CASE(kernels, rng)`. It launches `kernels` on inputs from `rng`, and yields each output with its
reference through `expect_exact`, `expect_rounded` or `expect_approximate`. A module may set
`MINIMUM_ARCHITECTURE`.
"""

import functools
import importlib
import inspect
import zlib
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pytest

import cupola
from cupola.core import Device

CASE_DIRECTORY = Path(__file__).with_name("cases")

BUILD_OPTIONS = {"optimized": None, "debug": {"debug": True}, "unfused": {"fma": False}}


@dataclass
class Output:
    values: np.ndarray
    reference: np.ndarray
    kind: str
    rtol: float = 0
    atol: float = 0
    label: str = ""

    def assert_matches_reference(self):
        """Compare the values with the reference, as `kind` requires."""
        if self.kind == "exact":
            assert_same_bits(self.values, self.reference, self.label)
        else:
            self.assert_close(self.reference)

    def assert_close(self, other, tolerance_factor=1):
        wide = np.complex128 if np.iscomplexobj(self.values) else np.float64
        values, other = self.values.astype(wide), other.astype(wide)
        np.testing.assert_allclose(
            values,
            other,
            tolerance_factor * self.rtol,
            tolerance_factor * self.atol,
            err_msg=self.label,
            strict=True,
        )


def expect_exact(output, reference, label=""):
    """Expect the bits of `reference`, rounded to the type of `output`."""
    return Output(copy_to_host(output), np.asarray(reference), "exact", label=label)


def expect_rounded(output, reference, *, rtol=0, atol=0, label=""):
    """Expect IEEE operations in a fixed order: close to `reference`, and identical on every device."""
    return Output(copy_to_host(output), np.asarray(reference), "rounded", rtol, atol, label)


def expect_approximate(output, reference, *, rtol=0, atol=0, label=""):
    """Expect a value close to `reference` that may differ between devices, as approximate instructions do."""
    return Output(copy_to_host(output), np.asarray(reference), "approximate", rtol, atol, label)


def copy_to_host(array):
    return array.numpy() if isinstance(array, cupola.Array) else np.asarray(array)


def get_address(array):
    return int(array.handle)


def get_launch_shape(thread_count, block_size=128):
    """Return the grid and block sizes that cover `thread_count` threads."""
    return -(-thread_count // block_size), block_size


def assert_same_bits(values, expected, label=""):
    """Zeros must agree in sign. A NaN matches any NaN, because IEEE 754 does not specify its payload."""
    if values.dtype.kind in "iubU":
        assert values.shape == expected.shape, label
        np.testing.assert_array_equal(values, expected, err_msg=label)
        return
    with np.errstate(all="ignore"):
        expected = expected.astype(values.dtype)
        values, expected = (
            array.astype(np.complex128).ravel().view(np.float64).reshape(*array.shape, 2)
            for array in (values, expected)
        )
    np.testing.assert_array_equal(values, expected, err_msg=label, strict=True)
    is_number = ~np.isnan(expected)
    np.testing.assert_array_equal(
        np.signbit(values[is_number]), np.signbit(expected[is_number]), err_msg=label
    )


@functools.cache
def collect_cases():
    """Return every case by its name, `module.case`."""
    cases = {}
    for source in sorted(CASE_DIRECTORY.glob("*.cu")):
        module = importlib.import_module(f"tests.cpu.corpus.cases.{source.stem}")
        for name, function in inspect.getmembers(module, inspect.isgeneratorfunction):
            if name.startswith("run_"):
                cases[f"{source.stem}.{name.removeprefix('run_')}"] = function
    return cases


@functools.cache
def compile_kernels(module_name, build):
    return cupola.compile(CASE_DIRECTORY / f"{module_name}.cu", BUILD_OPTIONS[build])


def compile_case(name, build):
    """Return the kernels of the case `name`, or skip the test if the current device is too old for them."""
    minimum_architecture = getattr(inspect.getmodule(collect_cases()[name]), "MINIMUM_ARCHITECTURE", 0)
    if int(Device().arch) < minimum_architecture:
        pytest.skip(f"requires compute capability {minimum_architecture}")
    return compile_kernels(name.partition(".")[0], build)


def run_case_on(name, kernels):
    """Run the case `name` with `kernels` and return its outputs. The name seeds its inputs."""
    with np.errstate(all="ignore"):
        return list(collect_cases()[name](kernels, np.random.default_rng(zlib.crc32(name.encode()))))


def run_case(name, build):
    """Compile and run the case `name` on the current device, and return its outputs."""
    return run_case_on(name, compile_case(name, build))
