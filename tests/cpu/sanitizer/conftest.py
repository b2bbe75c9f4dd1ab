"""These tests launch incorrect kernels, so they run only on the CPU device."""

import pytest

from cupola.cpu.selection import uses_cpu


@pytest.fixture(autouse=True)
def enable_default_checks(request, monkeypatch):
    if not uses_cpu():
        pytest.skip("only the CPU device has a sanitizer")
    monkeypatch.delenv("CUPOLA_CHECKS", raising=False)
    request.getfixturevalue("device")
