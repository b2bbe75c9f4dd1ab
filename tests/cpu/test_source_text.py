"""A fault report quotes the user's line, also when the compiled text has `#line` directives."""

import pytest

import cupola
from cupola.cpu.selection import uses_cpu

pytestmark = pytest.mark.skipif(not uses_cpu(), reason="the kernel faults")


def launch_and_wait(kernel):
    kernel[1, 1](cupola.zeros(1, "int32"))
    cupola.synchronize()


def test_report_quotes_the_line_of_a_source_with_host_code():
    kernels = cupola.compile("#include <vector>\nint main() {\n}\n__global__ void k(int* x) {\nx[99] = 1;\n}")
    with pytest.raises(cupola.CUDAError, match=r"default_program:5,.*\n  x\[99\] = 1;\n"):
        launch_and_wait(kernels.k)
