"""Streams, events and host functions."""

import threading
import time

import pytest

from cupola.bindings import driver as cu
from tests.support.driver_api import (
    BlockingHostFunction,
    call_on_new_thread,
    create_host_function,
    download,
    get_status_name,
    launch,
    unwrap,
    view_host_memory,
)

LEGACY, PER_THREAD = 1, 2


@pytest.fixture
def blocking_stream():
    handle = unwrap(cu.cuStreamCreate(0))
    yield handle
    unwrap(cu.cuStreamDestroy(handle))


def test_work_runs_asynchronously_in_order(stream, other_stream, append, memory):
    with BlockingHostFunction(stream):
        for digit in (2, 3, 4):
            unwrap(launch(append, stream, memory, digit))
        unwrap(launch(append, other_stream, memory, 1))
        unwrap(cu.cuStreamSynchronize(other_stream))
        assert get_status_name(cu.cuStreamQuery(stream)) == "NOT_READY"
    unwrap(cu.cuStreamSynchronize(stream))
    assert download(memory) == [1234]


@pytest.mark.parametrize("legacy_first", [True, False])
def test_legacy_and_blocking_streams_synchronize(blocking_stream, append, memory, legacy_first):
    first, second = (LEGACY, blocking_stream) if legacy_first else (blocking_stream, LEGACY)
    with BlockingHostFunction(first):
        unwrap(launch(append, first, memory, 1))
        unwrap(launch(append, second, memory, 2))
        assert get_status_name(cu.cuStreamQuery(second)) == "NOT_READY"
    assert download(memory) == [12]


def test_non_blocking_stream_ignores_legacy_stream(stream, append, memory):
    with BlockingHostFunction(LEGACY):
        unwrap(launch(append, LEGACY, memory, 2))
        unwrap(launch(append, stream, memory, 1))
        unwrap(cu.cuStreamSynchronize(stream))
    assert download(memory) == [12]


def test_per_thread_default_streams_differ(context):
    def get_stream_ids():
        unwrap(cu.cuCtxSetCurrent(context))
        return unwrap(cu.cuStreamGetId(PER_THREAD)), unwrap(cu.cuStreamGetId(LEGACY))

    (main_id, legacy), (other_id, other_legacy_id) = get_stream_ids(), call_on_new_thread(get_stream_ids)
    assert legacy == other_legacy_id
    assert len({main_id, other_id, legacy}) == 3


def test_priorities_are_clamped():
    least, greatest = unwrap(cu.cuCtxGetStreamPriorityRange())
    assert greatest < least == 0
    high_priority_stream = unwrap(cu.cuStreamCreateWithPriority(1, -99))
    assert (
        unwrap(cu.cuStreamGetPriority(high_priority_stream)),
        unwrap(cu.cuStreamGetFlags(high_priority_stream)),
    ) == (greatest, 1)
    assert int(unwrap(cu.cuStreamGetDevice(high_priority_stream))) == 0
    unwrap(cu.cuStreamDestroy(high_priority_stream))
    assert get_status_name(cu.cuStreamCreate(7)) == "INVALID_VALUE"


def test_destroyed_stream_completes_its_work(append, memory):
    destroyed_stream = unwrap(cu.cuStreamCreate(1))
    with BlockingHostFunction(destroyed_stream):
        unwrap(launch(append, destroyed_stream, memory, 7))
        unwrap(cu.cuStreamDestroy(destroyed_stream))
    unwrap(cu.cuCtxSynchronize())
    assert download(memory) == [7]


def test_wait_uses_event_state_at_call_time(stream, other_stream, append, memory):
    event = unwrap(cu.cuEventCreate(0))
    assert get_status_name(cu.cuEventQuery(event)) == "SUCCESS"
    with BlockingHostFunction(stream):
        unwrap(launch(append, stream, memory, 1))
        unwrap(cu.cuEventRecord(event, stream))
        assert get_status_name(cu.cuEventQuery(event)) == "NOT_READY"
        unwrap(cu.cuStreamWaitEvent(other_stream, event, 0))
        unwrap(cu.cuEventDestroy(event))
        unwrap(launch(append, other_stream, memory, 2))
    unwrap(cu.cuStreamSynchronize(other_stream))
    assert download(memory) == [12]


def test_elapsed_time_covers_work_between_events(stream):
    start, end, untimed = (unwrap(cu.cuEventCreate(flags)) for flags in (0, 0, 2))
    assert get_status_name(cu.cuEventElapsedTime(start, end)) == "INVALID_HANDLE"
    with BlockingHostFunction(stream):
        unwrap(cu.cuEventRecord(start, stream))
        unwrap(cu.cuLaunchHostFunc(stream, create_host_function(lambda _: time.sleep(0.02)), 0))
        unwrap(cu.cuEventRecord(untimed, stream))
        unwrap(cu.cuEventRecord(end, stream))
        assert get_status_name(cu.cuEventElapsedTime(start, end)) == "NOT_READY"
    unwrap(cu.cuEventSynchronize(end))
    assert unwrap(cu.cuEventElapsedTime(start, end)) >= 19
    assert get_status_name(cu.cuEventElapsedTime(start, untimed)) == "INVALID_HANDLE"


def test_host_function_receives_data_on_worker_thread(stream):
    calls = []
    unwrap(
        cu.cuLaunchHostFunc(
            stream, create_host_function(lambda data: calls.append((data, threading.get_ident()))), 42
        )
    )
    unwrap(cu.cuStreamSynchronize(stream))
    ((data, thread),) = calls
    assert data == 42
    assert thread != threading.get_ident()


def test_stream_waits_for_value_and_writes_value(stream):
    pinned = unwrap(cu.cuMemAllocHost(8))
    words = view_host_memory(pinned, 2)
    words[:] = 0
    unwrap(cu.cuStreamWaitValue32(stream, pinned, 5, 0))
    unwrap(cu.cuStreamWriteValue32(stream, pinned + 4, 9, 0))
    status, words[0] = get_status_name(cu.cuStreamQuery(stream)), 6
    unwrap(cu.cuStreamSynchronize(stream))
    assert (status, words[1]) == ("NOT_READY", 9)
    unwrap(cu.cuMemFreeHost(pinned))


def test_context_event_orders_all_streams(context, stream, other_stream, append, memory):
    event = unwrap(cu.cuEventCreate(2))
    with BlockingHostFunction(stream):
        unwrap(launch(append, stream, memory, 1))
        unwrap(cu.cuCtxRecordEvent(context, event))
        unwrap(cu.cuCtxWaitEvent(context, event))
        unwrap(launch(append, other_stream, memory, 2))
        assert get_status_name(cu.cuEventQuery(event)) == "NOT_READY"
    unwrap(cu.cuStreamSynchronize(other_stream))
    assert download(memory) == [12]


def test_host_function_is_not_permitted_to_call_driver(stream):
    statuses = []
    function = create_host_function(lambda _: statuses.append(get_status_name(cu.cuCtxGetCurrent())))
    unwrap(cu.cuLaunchHostFunc(stream, function, 0))
    unwrap(cu.cuStreamSynchronize(stream))
    assert statuses == ["NOT_PERMITTED"]
