"""Mixed work on sixteen threads, during which memory usage and open files must not grow.

    python -m tests.robustness.threads.soak SECONDS

The first third warms up the caches. The exit status is 1 if the final usage exceeds that of the warm-up.
"""

import argparse
import contextlib
import gc
import itertools
import os
import random
import sys
import time
import warnings
from pathlib import Path

import numpy as np

import cupola
from cupola.core import (
    PER_THREAD_DEFAULT_STREAM,
    Device,
    DeviceMemoryResource,
    LegacyPinnedMemoryResource,
    Program,
    host_launch,
)
from cupola.core.graph import GraphDefinition
from tests.robustness.threads.helpers import get_kernels, run_concurrently

ROUND_COUNT = 12
MIB = 1 << 20
# Allocators and thread pools keep reaching new peaks for a long time, so some growth is tolerated.
MAX_GROWTH = {
    "resident bytes": 64 * MIB,
    "device bytes": 0,
    "Python blocks": 50_000,  # The CPU device keeps a history of a few thousand frees.
    "core objects": 300,  # `core` caches the state of up to 256 external streams.
    "files": 0,
    "threads": 48,
}


class Workload:
    """The jobs of the soak test. Each checks its own result."""

    def __init__(self):
        self.counter, self.launch_counter, self.compile_counter = (
            cupola.zeros(2, "i4"),
            itertools.count(),
            itertools.count(),
        )
        with cupola.record() as self.recording:
            get_kernels().increment[1, 1](self.counter)

    def increment_shared_counter(self, stream):
        get_kernels().increment[1, 1, stream](self.counter), next(self.launch_counter)
        self.recording(stream), next(self.launch_counter)

    def copy_array(self, stream):
        host_array = np.arange(random.choice([1, 1000, 100_000]))
        assert np.array_equal(cupola.to_device(host_array, stream=stream).copy_to().numpy(), host_array)

    def record_graph(self, stream):
        with cupola.record() as recording:
            array = cupola.zeros(4, "i4")
            get_kernels().fill[1, 2](array, 3)
        recording(stream)
        assert array.numpy().tolist() == [3, 3, 0, 0]

    def define_graph(self, stream):
        definition, array = GraphDefinition(), cupola.empty(4, "u1")
        definition.memset(array, 9, 4).callback(lambda: None)
        definition.instantiate().launch(stream)
        assert set(array.numpy()) == {9}

    def launch_host_function(self, stream):
        references = [cupola.zeros(100, stream=stream), Device().create_stream()]
        host_launch(stream, references.clear)
        stream.record().sync()
        assert not references

    def allocate_buffer(self, stream):
        resource = random.choice(
            [LegacyPinnedMemoryResource(), DeviceMemoryResource(0, {"max_size": 2 * MIB})]
        )
        with resource.allocate(4096, stream=stream) as buffer:
            buffer.fill(1, stream=stream)
            assert buffer.copy_to(bytearray(4096), stream=stream) == b"\1" * 4096
            buffer.__dlpack__()

    def abort_recording(self, stream):
        with contextlib.suppress(TypeError), cupola.record():
            get_kernels().fill[1, 1](cupola.zeros(1, "f4"), 1)
            raise AssertionError("the launch did not raise")

    def compile_kernel(self, stream):
        value, array = next(self.compile_counter) % 4, cupola.empty(1, "i4")
        source = f"__global__ void k(int* x) {{ *x = {value}; }}"
        code = Program(source, "c++", {"no_cache": random.random() < 0.1}).compile("cubin")
        code.get_kernel("k")[1, 1, stream](array)
        assert array.numpy()[0] == value

    def run_until(self, deadline):
        jobs = [
            self.increment_shared_counter,
            self.copy_array,
            self.record_graph,
            self.define_graph,
            self.launch_host_function,
            self.allocate_buffer,
            self.abort_recording,
        ]
        jobs = [*jobs * 4, self.compile_kernel]
        for job_count in itertools.count():
            if time.monotonic() > deadline:
                return job_count
            random.choice(jobs)(
                random.choice([Device().create_stream(), Device().default_stream, PER_THREAD_DEFAULT_STREAM])
            )


def measure_resource_usage():
    for _ in range(3):
        gc.collect()
        Device().sync()
    return {
        "resident bytes": int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE"),
        # The device's free memory would count other processes too.
        "device bytes": DeviceMemoryResource(0).attributes.used_mem_current,
        "Python blocks": sys.getallocatedblocks(),
        "core objects": sum(
            str(type(instance).__module__).startswith("cupola.core") for instance in gc.get_objects()
        ),
        "files": len(os.listdir("/proc/self/fd")),
        "threads": len(os.listdir("/proc/self/task")),
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("seconds", type=float)
    seconds = parser.parse_args().seconds
    warnings.simplefilter("error")
    workload, samples, job_count = Workload(), [], 0
    run_concurrently(lambda _: workload.compile_kernel(None), 4)
    run_concurrently(
        lambda _: [
            job(Device().default_stream)
            for job in (workload.allocate_buffer, workload.define_graph, workload.copy_array)
        ]
    )
    print(f"{'jobs':>10}", *(f"{name:>15}" for name in MAX_GROWTH))
    for _ in range(ROUND_COUNT):
        deadline = time.monotonic() + seconds / ROUND_COUNT
        job_count += sum(run_concurrently(lambda _, deadline=deadline: workload.run_until(deadline)))
        samples.append(measure_resource_usage())
        print(f"{job_count:>10,}", *(f"{value:>15,}" for value in samples[-1].values()), flush=True)
    assert workload.counter.numpy()[0] == next(workload.launch_counter)
    warmup_samples = samples[: ROUND_COUNT // 3]
    growth = {name: samples[-1][name] - max(sample[name] for sample in warmup_samples) for name in MAX_GROWTH}
    violations = [
        f"{name} grew by {growth[name]:,}" for name in MAX_GROWTH if growth[name] > MAX_GROWTH[name]
    ]
    sys.exit(", ".join(violations) or 0)


if __name__ == "__main__":
    main()
