import pytest

from tests.support.graphs import cell, kernels  # noqa: F401


@pytest.fixture(autouse=True)
def _set_current_device(device):
    pass
