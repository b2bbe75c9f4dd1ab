"""The pytest plugin, in a pytest run of its own."""

from tests.support.subprocesses import environment, run_python  # noqa: F401

KERNEL_TESTS = """
import os
import pytest
import cupola

assert os.environ["CUPOLA_DEVICE"] == "cpu"
count = cupola.compile("__global__ void count(int* y) { *y += 1; }").count

def test_racy():
    count[1, 64](cupola.zeros(1, "i4"))

def test_correct():
    y = cupola.zeros(1, "i4")
    count[1, 1](y)
    assert y.numpy()[0] == 1

@pytest.mark.cupola_gpu
def test_on_a_gpu():
    raise AssertionError
"""
UNRELATED_TESTS = """
import sys

def test_first():
    pass

def test_second():
    assert not {"numpy", "llvmlite", "cupola.core", "cupola.cpu"} & sys.modules.keys()
"""


def run_pytest(run_python, directory, source, *options):  # noqa: F811
    (directory / "test_example.py").write_text(source)
    arguments = "-m", "pytest", "-p", "cupola.pytest_plugin", "--strict-markers", "-rA", *options
    return run_python(*arguments, PYTEST_DISABLE_PLUGIN_AUTOLOAD=1, CUPOLA_DEVICE="gpu", CUPOLA_CHECKS=None)


def test_fault_fails_the_test_that_launched_the_kernel(run_python, tmp_path):  # noqa: F811
    output = run_pytest(run_python, tmp_path, KERNEL_TESTS, "--cupola-device", "cpu").stdout
    assert "FAILED test_example.py::test_racy" in output
    assert "data race in kernel count" in output
    assert "1 failed, 1 passed, 1 skipped" in output


def test_run_without_cupola_imports_nothing(run_python, tmp_path):  # noqa: F811
    assert "2 passed" in run_pytest(run_python, tmp_path, UNRELATED_TESTS).stdout
