"""The text of reports, and the selection of checks."""

import re

import numpy as np
import pytest

import cupola
from tests.cpu.sanitizer.kernel_table import get_report

SOURCE = """template <class T>
__global__ void shift(int count /* unused, (or not) */, const T* __restrict__ input, T* output) {
    int i = blockIdx.y * 4 + threadIdx.y;
    if (i == 1) output[6] = input[0];  // é
    if (i == 6) output[i] = 2;
}
__global__ void race(int* y) { *y += 1; }
__global__ void read_fresh(int* y) { y[threadIdx.x] *= 3; }
__global__ void shuffle(int* y) { y[threadIdx.x] = __shfl_sync(3, 1 + threadIdx.x, 5); }
__global__ void overrun(int* y) { y[threadIdx.x + 8] = 1; }
"""


@pytest.mark.parametrize("is_file", [False, True])
def test_race_report_has_both_accesses_and_the_launch(tmp_path, is_file):
    path = tmp_path / "my kernels.cu"
    path.write_text(SOURCE, "utf-8-sig", newline="\r\n")
    kernel = cupola.compile(path if is_file else SOURCE)["shift<double>"]
    values = cupola.zeros(8, np.float64), cupola.zeros(8, np.float64)
    report = get_report(lambda: kernel[(1, 2), (1, 4)](0, *values))
    file_name = re.escape(str(path)) if is_file else "default_program"
    for pattern in (
        r"^data race in kernel .*shift<double>.* on output\[6\] \(argument 3\), offset 48 of the 64-byte",
        rf"write of 8 bytes by block \(0, 0, 0\), thread \(0, 1, 0\) "
        rf"at {file_name}:4\n +if \(i == 1\) .* é\n",
        rf"write of 8 bytes by block \(0, 1, 0\), thread \(0, 2, 0\) "
        rf"at {file_name}:5\n +if \(i == 6\) .* 2;\n",
        "CUPOLA_CHECKS=bounds,init,sync",
        r"launched at .*test_reports.py:\d+: report = get_report",
    ):
        assert re.search(pattern, report), report


@pytest.mark.parametrize(
    ("setting", "expected"),
    [
        ("", {"race", "read_fresh", "shuffle", "overrun"}),
        ("bounds", {"overrun"}),
        ("race", {"race", "overrun"}),
        (" Init, sync ", {"read_fresh", "shuffle", "overrun"}),
    ],
)
def test_variable_selects_the_checks(monkeypatch, setting, expected):
    monkeypatch.setenv("CUPOLA_CHECKS", setting)
    kernels, reported = cupola.compile(SOURCE), set()
    for name in ("race", "read_fresh", "shuffle", "overrun"):
        array = (cupola.empty if name == "read_fresh" else cupola.zeros)(8, np.int32)
        if get_report(lambda name=name, array=array: kernels[name][1, 2](array)):
            reported.add(name)
    assert reported == expected


def test_unknown_check_is_rejected(monkeypatch):
    kernel, array = cupola.compile(SOURCE).race, cupola.zeros(1, np.int32)
    monkeypatch.setenv("CUPOLA_CHECKS", "bounds,races")
    with pytest.raises(ValueError, match=r"CUPOLA_CHECKS.*'races'"):
        kernel[1, 1](array)


def test_first_shared_variable_is_aligned_as_on_a_gpu():
    source = """__global__ void k(int* y, int unused) {
        __shared__ char first[4]; first[*y] = 1; *y = __cvta_generic_to_shared(first) % 1024 + first[*y];
    }"""
    y = cupola.zeros(1, np.int32)
    cupola.compile(source).k[1, 1](y, 0)
    assert y.numpy()[0] == 1


def test_fill_makes_the_output_of_a_faulted_kernel_usable_again():
    kernel, array = cupola.compile(SOURCE).race, cupola.zeros(1000, np.int32)
    assert get_report(lambda: kernel[1, 2](array))
    array.fill(4)
    kernel[1, 1](array)
    assert array.numpy()[0] == 5
