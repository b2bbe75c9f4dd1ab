import numpy as np
import pytest

import cupola

HOST_CODE = "\n#include <iostream>\nint main() { std::cout << 1; }\n"


@pytest.fixture
def compile_mixed():
    """Compile a source with host code appended, so that it takes the path of a file written for nvcc."""

    def compile_source(source, **options):
        return cupola.compile(source + HOST_CODE, options)

    return compile_source


@pytest.fixture
def run_probe():
    """Return what one thread of the kernel `probe(double*)` stores."""

    def run_kernel(kernels, value_count=1, name="probe"):
        output = cupola.zeros(value_count, np.float64)
        kernels[name][1, 1](output)
        return output.numpy().tolist()

    return run_kernel
