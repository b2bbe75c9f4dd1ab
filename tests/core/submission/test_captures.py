"""Work inside a capture is recorded or rejected, whoever began the capture."""

import asyncio
import signal
import sys
from types import SimpleNamespace

import numpy as np
import pytest

import cupola
from cupola.bindings.checked import driver
from cupola.core import LegacyPinnedMemoryResource
from tests.robustness.threads.helpers import run_program
from tests.support.blocked_stream import BlockedStream
from tests.support.frameworks import import_cupy, import_torch

GLOBAL_CAPTURE_MODE = 0


@pytest.fixture
def framework_stream(raw_stream, monkeypatch):
    """A stream that a mock of CuPy reports as its current one."""
    cuda = SimpleNamespace(get_current_stream=lambda device: SimpleNamespace(ptr=raw_stream))
    monkeypatch.setitem(sys.modules, "cupy", SimpleNamespace(cuda=cuda))
    return raw_stream


def test_framework_capture_records_array_work_and_its_replays_are_ordered(
    kernels, device, stream, framework_stream
):
    total = cupola.zeros(1, "i4")
    driver.cuStreamBeginCapture(framework_stream, GLOBAL_CAPTURE_MODE)
    temporary = cupola.zeros(1, "i4")
    kernels.increment[1, 1](total)
    kernels.copy[1, 1](total, temporary)
    capsule = total.__dlpack__(stream=framework_stream)
    del temporary, capsule
    graph = driver.cuStreamEndCapture(framework_stream)
    executable = driver.cuGraphInstantiate(graph, 0)
    driver.cuGraphLaunch(executable, framework_stream)
    assert total.numpy()[0] == 1
    with BlockedStream(stream.handle):
        kernels.store[1, 1, stream](total, 10)
        driver.cuGraphLaunch(executable, framework_stream)
    assert total.numpy()[0] == 11
    driver.cuGraphExecDestroy(executable)
    driver.cuGraphDestroy(graph)


def test_allocation_succeeds_while_blocking_stream_captures(kernels, device):
    builder = device.create_stream(options={"nonblocking": False}).create_graph_builder().begin_building()
    array = cupola.to_device(np.array([5], "i4"))
    kernels.increment[1, 1, builder](array)
    builder.end_building().complete().launch(device.default_stream)
    assert array.numpy()[0] == 6


@pytest.mark.parametrize("is_recorded_first", [True, False])
def test_record_rejects_conflicting_work_on_another_stream(kernels, stream, is_recorded_first):
    total = cupola.zeros(1, "i4")
    launches = [kernels.increment[1, 1], kernels.increment[1, 1, stream]]
    with pytest.raises(RuntimeError, match="another stream"), cupola.record():  # noqa: PT012
        for launch in launches if is_recorded_first else reversed(launches):
            launch(total)


def test_record_accepts_shared_reads_on_another_stream(kernels, stream):
    source, recorded, immediate = (cupola.to_device(np.array([value], "i4")) for value in (3, 0, 0))
    with cupola.record() as recording:
        kernels.copy[1, 1](source, recorded)
        kernels.copy[1, 1, stream](source, immediate)
    assert (recorded.numpy()[0], immediate.numpy()[0]) == (0, 3)
    recording()
    assert recorded.numpy()[0] == 3


def test_array_created_inside_record_holds_its_data_at_once_and_at_each_replay(kernels):
    pinned = np.from_dlpack(LegacyPinnedMemoryResource().allocate(4)).view("i4")
    pinned[0] = 8
    with cupola.record() as recording:
        arrays = [cupola.to_device(np.array([5], "i4")), cupola.to_device(pinned), cupola.zeros(1, "i4")]
        pinned[0] = 0
        for array in arrays:
            kernels.increment[1, 1](array)
    assert [array.numpy()[0] for array in arrays] == [5, 8, 0]
    recording()
    recording()
    assert [array.numpy()[0] for array in arrays] == [6, 9, 1]


def test_record_does_not_capture_other_asyncio_tasks(kernels):
    total = cupola.zeros(1, "i4")

    async def increment():
        kernels.increment[1, 1](total)

    async def record_around_tasks():
        earlier_task = asyncio.create_task(increment())
        with cupola.record() as recording:
            await asyncio.gather(earlier_task, asyncio.create_task(increment()))
        return recording

    asyncio.run(record_around_tasks())()
    assert total.numpy()[0] == 2


def test_record_rejects_torch_operation_and_accepts_views_and_allocations(kernels):
    torch, device_name = import_torch()
    tensor = torch.zeros(2, dtype=torch.int32, device=device_name)
    with pytest.raises(RuntimeError, match=r"PyTorch operation aten\.mul_"), cupola.record():
        tensor.mul_(2)
    with cupola.record() as recording:
        temporary = torch.empty_like(tensor)
        kernels.store[1, 1](temporary, 4)
        kernels.copy[1, 1](temporary, tensor[1:])
    del temporary
    recording()
    assert (tensor + 1).tolist() == [1, 5]


@pytest.mark.gpu
def test_record_rejects_cupy_operation_and_restores_current_stream(kernels):
    cupy = import_cupy()
    array = cupy.ones(1, "i4")
    array *= 2
    with cupy.cuda.Stream() as current_stream:
        with pytest.raises(RuntimeError, match="CuPy operation"), cupola.record():
            array *= 2
        assert cupy.cuda.get_current_stream().ptr == current_stream.ptr
    assert cupy.cuda.get_current_stream().ptr == 0
    assert array.tolist() == [2]


def test_replay_detects_replaced_tensor_storage(kernels):
    torch, device_name = import_torch()
    first, second = (torch.zeros(1, dtype=torch.int32, device=device_name) for _ in range(2))
    with cupola.record() as recording:
        kernels.copy[1, 1](first, second)
    version = second._version
    recording()
    assert second._version > version
    second.data = torch.ones_like(second)
    with pytest.raises(RuntimeError, match="replaced"):
        recording()


def test_signal_leaves_no_capture_open():
    program = f"""
        import random, signal, sys, cupola
        from cupola.core import Device
        increment = cupola.compile("__global__ void increment(int* x) {{ *x += 1; }}").increment
        total, is_armed, rng = cupola.zeros(1, "i4"), False, random.Random(0)
        increment[1, 1](total)

        def interrupt(signal_number, frame):
            global is_armed
            if is_armed:
                is_armed = False
                raise KeyboardInterrupt

        signal.signal({signal.SIGALRM}, interrupt)
        sys.unraisablehook = sys.excepthook = lambda *details: None
        for _ in range(500):
            try:
                is_armed = True
                signal.setitimer(signal.ITIMER_REAL, rng.uniform(1e-5, 2e-3))
                while is_armed:
                    with cupola.record():
                        increment[1, 1](total)
            except KeyboardInterrupt:
                pass
            Device().sync()
        increment[1, 1](total)
        print(total.numpy())
    """
    assert run_program(program) == "[2]\n"
