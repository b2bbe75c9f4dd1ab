"""Every kernel of the corpus matches its reference on the current device."""

import pytest

import cupola
from tests.cpu.corpus import harness


@pytest.mark.filterwarnings("ignore:(?s).*Stack size")  # Recursive kernels get this warning.
@pytest.mark.usefixtures("device")
@pytest.mark.parametrize("build", ["optimized", "debug"])
@pytest.mark.parametrize("name", harness.collect_cases())
def test_output_matches_its_reference(name, build):
    if (name, build) == ("cooperative_groups.grid_sync", "debug") and cupola.is_available():
        pytest.skip("On a GPU, the debug build of this kernel is also wrong when nvcc compiles it.")
    outputs = harness.run_case(name, build)
    assert outputs
    for output in outputs:
        output.assert_matches_reference()
