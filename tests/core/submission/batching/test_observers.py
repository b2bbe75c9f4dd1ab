"""Whatever could observe deferred work sees the result that it would see without `batch()`."""

import asyncio
import inspect
import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import cupola
from cupola.bindings.checked import driver
from cupola.core import CUDAError, LegacyPinnedMemoryResource, host_launch
from cupola.core.submission.batching._work_queue import get_deferred_count


def run_in_thread(function, *arguments):
    with ThreadPoolExecutor(1) as pool:
        return pool.submit(function, *arguments).result()


def read_address(address):
    value = np.zeros(1, "u4")
    driver.cuMemcpyDtoH(value, address, 4)
    return value[0]


OBSERVERS = {
    "download": lambda device, stream, array: array.numpy(),
    "upload": lambda device, stream, array: cupola.to_device(np.zeros(1)),
    "Device.sync": lambda device, stream, array: device.sync(),
    "Stream.sync": lambda device, stream, array: device.default_stream.sync(),
    "Stream.record": lambda device, stream, array: device.default_stream.record(),
    "Stream.wait": lambda device, stream, array: stream.wait(device.default_stream),
    "export": lambda device, stream, array: array.__dlpack__(),
    "address": lambda device, stream, array: array.buffer.handle,
    "host function": lambda device, stream, array: host_launch(stream, int),
    "capture": lambda device, stream, array: stream.create_graph_builder().begin_building().close(),
}


@pytest.mark.parametrize("uses_thread", [False, True])
@pytest.mark.parametrize("observer", OBSERVERS)
def test_observer_flushes(kernels, device, stream, observer, uses_thread):
    array = cupola.zeros(1, "u4")
    with cupola.batch():
        kernels.append_digit[1, 1](array, 1)
        assert get_deferred_count() == 1
        if uses_thread:
            run_in_thread(OBSERVERS[observer], device, stream, array)
        else:
            OBSERVERS[observer](device, stream, array)
        assert get_deferred_count() == 0
        kernels.append_digit[1, 1](array, 2)
    assert (get_deferred_count(), array.numpy()[0]) == (0, 12)


def test_a_call_through_the_bindings_flushes(kernels):
    array = cupola.zeros(1, "u4")
    with cupola.batch():
        kernels.append_digit[1, 1](array, 1)
        driver.cuCtxSynchronize()
        assert get_deferred_count() == 0


def test_work_on_memory_with_a_known_address_is_not_deferred(kernels):
    array = cupola.zeros(2, "u4")
    address = array[1:].handle
    with cupola.batch():
        kernels.append_digit[1, 1](array[1:], 1)
        array[:1].fill(3)
        assert get_deferred_count() == 0
        assert read_address(address) == 1


def test_work_on_an_exported_array_is_deferred_again_after_the_export(kernels):
    array = cupola.zeros(1, "u4")
    capsule = array.__dlpack__()
    with cupola.batch():
        kernels.append_digit[1, 1](array, 1)
        assert get_deferred_count() == 0
        del capsule
        kernels.append_digit[1, 1](array, 2)
        kernels.append_digit[1, 1](array, 3)
        assert get_deferred_count() == 1
    assert array.numpy()[0] == 123


def test_work_on_pinned_memory_is_not_deferred(kernels):
    pinned, array = LegacyPinnedMemoryResource().allocate(4), cupola.zeros(1, "u4")
    with cupola.batch():
        kernels.append_digit[1, 1](array, 1)
        kernels.copy_at[1, 1](array, 0, pinned)
        assert get_deferred_count() == 0


def test_untraced_launches_stay_in_order(kernels):
    array, result, shared = (cupola.zeros(1, "u4") for _ in range(3))
    address = shared.handle
    kernels.total.fill(0)
    for _ in range(3):
        with cupola.batch():
            kernels.append_digit[1, 1](array, 1)
            kernels.add_to_total[1, 1](array)
            shared.copy_from(array)
            kernels.copy_from_address[1, 1](address, result)
            assert get_deferred_count() == 0
            kernels.append_digit[1, 1](result, 2)
    assert (result.numpy()[0], kernels.total.numpy()) == (1112, 123)


def test_launches_on_several_streams_stay_in_order(kernels, stream):
    array = cupola.zeros(1, "u4")
    with cupola.batch():
        for digit in range(1, 9):
            kernels.append_digit[1, 1, stream if digit % 3 else None](array, digit)
    assert array.numpy()[0] == 12345678


@pytest.mark.parametrize("is_legacy", [False, True])
def test_deferred_work_is_not_captured_by_another_library(kernels, device, is_legacy):
    stream = device.create_stream(options={"nonblocking": False})
    handle, launch_stream = stream.handle, None if is_legacy else stream
    array = cupola.zeros(1, "u4", stream=launch_stream)
    with cupola.batch():
        array.fill(1, stream=launch_stream)
        device.sync()
        temporary = cupola.zeros(1, "u4", stream=launch_stream)
        kernels.mix[1, 1, launch_stream](temporary, array, 5, 1)
        run_in_thread(driver.cuStreamBeginCapture, handle, 2)  # Only this thread's calls would flush.
        assert get_deferred_count() == 2
    graph = driver.cuStreamEndCapture(handle)
    node_count = driver.cuGraphGetNodes(graph)[1]
    driver.cuGraphDestroy(graph)
    assert (node_count, array.numpy()[0]) == (0, 5)


def test_issued_work_is_submitted_if_the_body_raises(kernels):
    array = cupola.zeros(1, "u4")
    with pytest.raises(TypeError, match="argument 2"), cupola.batch():  # noqa: PT012
        kernels.append_digit[1, 1](array, 1)
        kernels.append_digit[1, 1](array, 1.5)
    assert (get_deferred_count(), array.numpy()[0]) == (0, 1)


def test_a_driver_error_is_raised_by_its_launch(kernels, tmp_path):
    path = tmp_path / "fixed_block.ptx"
    path.write_text(".version 7.0\n.target sm_75\n.address_size 64\n.entry fixed_block() .reqntid 4 { ret; }")
    module = cupola.compile(path)
    with cupola.batch():
        module.fixed_block[1, 4]()
        module.fixed_block[1, 4]()
        assert get_deferred_count() == 1
        with pytest.raises(CUDAError, match="cuLaunchKernel"):
            module.fixed_block[1, 2]()


@pytest.mark.skipif(cupola.is_available(), reason="the kernel faults")
def test_a_fault_report_names_the_line_of_the_launch(kernels, graph_cache, device):
    source, target = cupola.zeros(1, "u4"), cupola.zeros(1, "u4")
    with pytest.raises(CUDAError, match=r"launched at .*\(source, 64, target\)"):  # noqa: PT012
        for step in range(3):
            with cupola.batch():
                kernels.append_digit[1, 1](source, 1)
                kernels.append_digit[1, 1](source, 2)
                if step < 2:
                    kernels.copy_at[1, 1](source, 0, target)
                else:
                    kernels.copy_at[1, 1](source, 64, target)
        device.sync()
    assert graph_cache.hit_count == 1


def test_blocks_nest_with_each_other_and_with_recordings(kernels):
    array = cupola.zeros(1, "u4")
    with cupola.batch():
        with cupola.batch():
            kernels.append_digit[1, 1](array, 1)
        assert get_deferred_count() == 1
        with cupola.record() as recording, cupola.batch():
            kernels.append_digit[1, 1](array, 2)
        kernels.append_digit[1, 1](array, 3)
        recording()
        kernels.append_digit[1, 1](array, 4)
    assert array.numpy()[0] == 1324


@pytest.mark.parametrize("decorator", [cupola.batch, cupola.batch()], ids=["bare", "called"])
def test_decorator(kernels, decorator):
    @decorator
    def append_digits(array, last_digit):
        """Recursion enters several blocks."""
        if last_digit > 1:
            append_digits(array, last_digit - 1)
        kernels.append_digit[1, 1](array, last_digit)
        return get_deferred_count()

    array = cupola.zeros(1, "u4")
    assert (append_digits(array, last_digit=3), array.numpy()[0]) == (3, 123)
    assert list(inspect.signature(append_digits).parameters) == ["array", "last_digit"]


def test_decorator_rejects_generators_and_other_values():
    with pytest.raises(TypeError, match="generator function"):
        cupola.batch(lambda: (yield))
    with pytest.raises(TypeError, match="not int"):
        cupola.batch(100)


def test_a_block_belongs_to_its_task(kernels):
    array = cupola.zeros(1, "u4")

    async def append_digit(digit):
        kernels.append_digit[1, 1](array, digit)
        return get_deferred_count()

    @cupola.batch
    async def run_block():
        return [await append_digit(1), await asyncio.create_task(append_digit(2)), await append_digit(3)]

    assert (asyncio.run(run_block()), array.numpy()[0]) == ([1, 0, 1], 123)


def test_threads_that_batch_concurrently_lose_no_work(kernels, device):
    shared, barrier = cupola.zeros(1, "u4"), threading.Barrier(3)

    def run_batches(stream):
        private = cupola.zeros(1, "u4")
        barrier.wait()
        for _ in range(8):
            with cupola.batch():
                for array in (private, shared, private, shared):
                    kernels.mix[1, 1, stream](array, array, 1, 1)
        return private.numpy()[0]

    with ThreadPoolExecutor(3) as pool:
        results = list(pool.map(run_batches, [None, None, device.create_stream()]))
    expected = [sum(31**power for power in range(count)) % 2**32 for count in (16, 16, 16, 48)]
    assert [*results, shared.numpy()[0]] == expected
