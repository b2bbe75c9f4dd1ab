"""Each driver call of each operation fails in turn: the error is correct, nothing leaks, retries work."""

import os
from collections import Counter

from tests.robustness.faults.fault_injection import FailingDriver, FaultSweep
from tests.support.fake_ipc_driver import FakeIpcDriver
from tests.support.mock_library import run_in_subprocess


@run_in_subprocess
def test_cpu_device_objects():
    os.environ.update(CUPOLA_DEVICE="cpu", CUPOLA_CPU_DEVICES="2")
    from cupola.cpu.driver import handles, provider
    from cupola.cpu.driver.memory import allocations
    from tests.robustness.faults import scenarios

    def count_live_resources():
        resource_counts = Counter(type(instance).__name__ for instance in list(handles._objects.values()))
        block_allocations = [block.allocation for block in list(allocations._blocks)]
        resource_counts.update(
            allocation.kind
            for allocation in block_allocations
            if allocation and not allocation.freed and (allocation.is_open or allocation.allocator)
        )
        # The workers of staged copies keep their events permanently.
        resource_counts["Event"] -= 2 * resource_counts.pop("registered", 0)
        return resource_counts

    FaultSweep(FailingDriver(provider.Driver()), count_live_resources).run(
        scenarios.SCENARIOS, min_function_count=90
    )


@run_in_subprocess
def test_gpu_only_objects():
    gpu = FakeIpcDriver()
    from tests.robustness.faults import gpu_scenarios

    def count_live_resources():
        gpu.calls.clear()
        return Counter(gpu.live_handles.values()) + Counter(files=len(os.listdir("/proc/self/fd")))

    FaultSweep(FailingDriver(None), count_live_resources).run(gpu_scenarios.SCENARIOS, min_function_count=50)
