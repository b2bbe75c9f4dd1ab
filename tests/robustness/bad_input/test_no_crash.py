"""No value except a raw address crashes the process, and the errors name the cause.

The calls pass arbitrary values, so they run on the CPU device or on mocks, and never on a GPU.
"""

import os
from collections import deque

import pytest

from tests.robustness.bad_input import binding_cases, case_runner
from tests.support.fake_ipc_driver import FakeIpcDriver
from tests.support.mock_library import MockLibrary, run_in_subprocess
from tests.support.mock_nvml import create_mock_nvml


@run_in_subprocess
def test_core_and_high_level_api():
    os.environ.update(CUPOLA_DEVICE="cpu", CUPOLA_CPU_DEVICES="2")
    from cupola.cpu.driver.memory import allocations
    from tests.robustness.bad_input import core_cases, objects

    allocations.TOTAL_MEMORY = 1 << 28  # An allocation of several GiB then fails quickly.
    case_runner.run_cases(
        core_cases.generate_cases(objects.CPU_DEVICE_OBJECTS, objects.MODULES),
        core_cases.NAMESPACE,
        min_success_count=1200,
    )


@run_in_subprocess
def test_gpu_only_objects():
    FakeIpcDriver().calls = deque(maxlen=1)
    nvml = create_mock_nvml()
    nvml.calls = deque(maxlen=1)
    for function in ("GetFieldValues", "GetHandleByUUID", "GetHandleByPciBusId_v2"):
        nvml.set_handler(f"nvmlDevice{function}", lambda call: 0)  # The mock's handlers need valid arguments.
    from tests.robustness.bad_input import core_cases, objects

    case_runner.run_cases(
        core_cases.generate_cases(objects.MOCK_DRIVER_OBJECTS, ["system"]),
        core_cases.NAMESPACE,
        min_success_count=200,
    )


@pytest.mark.parametrize(
    ("modules", "min_success_count"),
    [
        (["driver", "runtime", "nvrtc"], 5000),
        (["checked.driver", "checked.runtime", "checked.nvrtc"], 900),
        (["nvml", "nvvm", "nvjitlink", "nvfatbin", "cufile", "cudla"], 2000),
    ],
    ids=["tuples", "checked", "raising"],
)
@run_in_subprocess
def test_bindings(modules, min_success_count):
    for name in modules:
        MockLibrary(name.rpartition(".")[2], record=False)
    namespace = {}

    def generate_cases():
        for name in modules:
            module_cases, module_namespace = binding_cases.prepare_cases(name)
            namespace.update(module_namespace)
            yield from module_cases

    case_runner.run_cases(generate_cases(), namespace, min_success_count)
