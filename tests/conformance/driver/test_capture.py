"""Stream capture."""

from types import SimpleNamespace

import pytest

from cupola.bindings import driver as cu
from tests.support.driver_api import (
    call_on_new_thread,
    compile_image,
    create_location,
    create_struct,
    download,
    get_status_name,
    launch,
    load_library,
    unwrap,
)

GLOBAL, THREAD_LOCAL, RELAXED = cu.CUstreamCaptureMode
LEGACY = 1


def run_graph(graph, stream, times=1):
    executable = unwrap(cu.cuGraphInstantiate(graph, 0))
    for _ in range(times):
        unwrap(cu.cuGraphLaunch(executable, stream))
    unwrap(cu.cuGraphExecDestroy(executable))
    unwrap(cu.cuGraphDestroy(graph))
    unwrap(cu.cuStreamSynchronize(stream))


def wait_for_stream(consumer, producer):
    event = unwrap(cu.cuEventCreate(2))
    unwrap(cu.cuEventRecord(event, producer))
    return cu.cuStreamWaitEvent(consumer, event, 0)


def test_captured_work_runs_only_at_graph_launch(stream, append, memory):
    unwrap(cu.cuStreamBeginCapture(stream, GLOBAL))
    unwrap(launch(append, stream, memory, 1))
    unwrap(launch(append, stream, memory, 2))
    unwrap(cu.cuMemcpyDtoDAsync(memory + 4, memory, 4, stream))
    graph = unwrap(cu.cuStreamEndCapture(stream))
    assert download(memory) == [0]
    run_graph(graph, stream, times=2)
    assert download(memory, 2) == [1212, 1212]


def test_capture_forks_and_joins_streams(stream, other_stream, append, memory):
    unwrap(cu.cuStreamBeginCapture(stream, GLOBAL))
    unwrap(launch(append, stream, memory, 1))
    unwrap(wait_for_stream(other_stream, stream))
    unwrap(launch(append, other_stream, memory, 2))
    unwrap(launch(append, stream, memory + 4, 9))
    unwrap(wait_for_stream(stream, other_stream))
    assert unwrap(cu.cuStreamGetCaptureInfo(stream))[-1] == 2
    assert len({int(unwrap(cu.cuStreamGetCaptureInfo(value))[1]) for value in (stream, other_stream)}) == 1
    unwrap(launch(append, stream, memory, 3))
    graph = unwrap(cu.cuStreamEndCapture(stream))
    assert not unwrap(cu.cuStreamIsCapturing(other_stream))
    assert unwrap(cu.cuGraphGetEdges(graph))[-1] == 4
    run_graph(graph, stream)
    assert download(memory, 2) == [123, 9]


def test_unjoined_fork_fails_end_capture(stream, other_stream, append, memory):
    unwrap(cu.cuStreamBeginCapture(stream, GLOBAL))
    unwrap(wait_for_stream(other_stream, stream))
    unwrap(launch(append, other_stream, memory, 1))
    assert get_status_name(cu.cuStreamEndCapture(stream)) == "STREAM_CAPTURE_UNJOINED"


@pytest.mark.parametrize(
    "forbidden_call",
    [
        lambda stream: cu.cuStreamSynchronize(stream),
        lambda stream: cu.cuStreamQuery(stream),
        lambda _: cu.cuCtxSynchronize(),
        lambda _: cu.cuMemAlloc(8),
        lambda _: cu.cuMemAllocHost(8),
    ],
)
def test_forbidden_call_invalidates_capture_but_not_stream(stream, append, memory, forbidden_call):
    unwrap(cu.cuStreamBeginCapture(stream, GLOBAL))
    assert get_status_name(forbidden_call(stream)) == "STREAM_CAPTURE_UNSUPPORTED"
    assert unwrap(cu.cuStreamIsCapturing(stream)).name.endswith("INVALIDATED")
    assert get_status_name(launch(append, stream, memory, 1)) == "STREAM_CAPTURE_INVALIDATED"
    assert get_status_name(cu.cuStreamEndCapture(stream)) == "STREAM_CAPTURE_INVALIDATED"
    unwrap(launch(append, stream, memory, 2))
    unwrap(cu.cuStreamSynchronize(stream))
    assert download(memory) == [2]


@pytest.mark.parametrize(
    ("mode", "thread_mode", "on_other_thread", "allowed"),
    [
        (GLOBAL, GLOBAL, True, False),
        (GLOBAL, THREAD_LOCAL, True, True),
        (GLOBAL, RELAXED, False, True),
        (THREAD_LOCAL, GLOBAL, True, True),
        (THREAD_LOCAL, GLOBAL, False, False),
        (RELAXED, GLOBAL, False, True),
    ],
)
def test_capture_modes_restrict_allocation(context, stream, mode, thread_mode, on_other_thread, allowed):
    def allocate():
        unwrap(cu.cuCtxSetCurrent(context))
        before = unwrap(cu.cuThreadExchangeStreamCaptureMode(thread_mode))
        result = cu.cuMemAlloc(8)
        assert unwrap(cu.cuThreadExchangeStreamCaptureMode(before)) == thread_mode
        return result

    unwrap(cu.cuStreamBeginCapture(stream, mode))
    status, address = call_on_new_thread(allocate) if on_other_thread else allocate()
    assert (status == 0) == (cu.cuStreamEndCapture(stream)[0] == 0) == allowed
    unwrap(cu.cuMemFree(address or 0))


def test_legacy_stream_cannot_be_captured_or_used(append, memory):
    assert get_status_name(cu.cuStreamBeginCapture(1, GLOBAL)) == "STREAM_CAPTURE_UNSUPPORTED"
    blocking = unwrap(cu.cuStreamCreate(0))
    unwrap(cu.cuStreamBeginCapture(blocking, RELAXED))
    statuses = get_status_name(launch(append, 1, memory, 1)), get_status_name(cu.cuStreamEndCapture(blocking))
    assert statuses == ("STREAM_CAPTURE_IMPLICIT", "STREAM_CAPTURE_INVALIDATED")
    unwrap(cu.cuStreamDestroy(blocking))


def test_wait_for_uncaptured_work_violates_isolation(stream, other_stream):
    unwrap(cu.cuStreamBeginCapture(stream, RELAXED))
    assert get_status_name(wait_for_stream(stream, other_stream)) == "STREAM_CAPTURE_ISOLATION"


def test_captures_cannot_merge(stream, other_stream):
    unwrap(cu.cuStreamBeginCapture(stream, RELAXED))
    unwrap(cu.cuStreamBeginCapture(other_stream, RELAXED))
    assert get_status_name(cu.cuStreamBeginCapture(stream, RELAXED)) == "ILLEGAL_STATE"
    assert get_status_name(wait_for_stream(stream, other_stream)) == "STREAM_CAPTURE_MERGE"


def test_capture_to_graph_uses_given_dependencies(stream, append, memory):
    graph = unwrap(cu.cuGraphCreate(0))
    root = unwrap(cu.cuGraphAddEmptyNode(graph, [], 0))
    unwrap(cu.cuStreamBeginCaptureToGraph(stream, graph, [root], None, 1, GLOBAL))
    unwrap(launch(append, stream, memory, 1))
    unwrap(cu.cuStreamUpdateCaptureDependencies(stream, [root], None, 1, 1))
    unwrap(launch(append, stream, memory + 4, 2))
    assert unwrap(cu.cuStreamEndCapture(stream)) == graph
    assert unwrap(cu.cuGraphNodeGetDependentNodes(root))[-1] == 2
    run_graph(graph, stream)
    assert download(memory, 2) == [1, 2]


def test_allocations_are_captured(stream, append, memory):
    unwrap(cu.cuStreamBeginCapture(stream, GLOBAL))
    scratch = unwrap(cu.cuMemAllocAsync(4, stream))
    unwrap(cu.cuMemsetD32Async(scratch, 4, 1, stream))
    unwrap(launch(append, stream, scratch, 2))
    unwrap(cu.cuMemcpyAsync(memory, scratch, 4, stream))
    unwrap(cu.cuMemFreeAsync(scratch, stream))
    run_graph(unwrap(cu.cuStreamEndCapture(stream)), stream, times=2)
    assert download(memory) == [42]


def record_event(stream):
    event = unwrap(cu.cuEventCreate(0))
    unwrap(cu.cuEventRecord(event, stream))
    return event


def instantiate_empty_graph():
    graph = unwrap(cu.cuGraphCreate(0))
    unwrap(cu.cuGraphAddEmptyNode(graph, [], 0))
    return graph, unwrap(cu.cuGraphInstantiate(graph, 0))


@pytest.fixture
def resources(context, other_stream, memory):
    """Objects that exist before a capture begins."""
    graph, executable = instantiate_empty_graph()
    pool = unwrap(
        cu.cuMemPoolCreate(create_struct(cu.CUmemPoolProps, allocType=1, location=create_location("DEVICE")))
    )
    resources = SimpleNamespace(
        context=context,
        other_stream=other_stream,
        memory=memory,
        event=record_event(other_stream),
        graph=graph,
        executable=executable,
        pool=pool,
        pool_address=unwrap(cu.cuMemAllocFromPoolAsync(64, pool, other_stream)),
        library=unwrap(load_library(compile_image("__global__ void empty() {}"))),
    )
    unwrap(cu.cuCtxSynchronize())
    yield resources
    unwrap(cu.cuMemPoolDestroy(pool))


def call_during_capture(call, mode, stream_flags=1):
    """Return the status of `call(capturing stream)`, and whether the capture remained valid."""
    stream = unwrap(cu.cuStreamCreate(stream_flags))
    unwrap(cu.cuStreamBeginCapture(stream, mode))
    status = get_status_name(call(stream))
    end_status = get_status_name(cu.cuStreamEndCapture(stream))
    unwrap(cu.cuStreamDestroy(stream))
    assert end_status in ("SUCCESS", "STREAM_CAPTURE_INVALIDATED")
    return status, end_status == "SUCCESS"


def parametrize_calls(**calls):
    return pytest.mark.parametrize("call", calls.values(), ids=calls)


@parametrize_calls(
    get_id=lambda stream, _: cu.cuStreamGetId(stream),
    get_flags=lambda stream, _: cu.cuStreamGetFlags(stream),
    get_device=lambda stream, _: cu.cuStreamGetDevice(stream),
    query=lambda stream, _: cu.cuStreamQuery(stream),
    synchronize=lambda stream, _: cu.cuStreamSynchronize(stream),
    launch_graph=lambda stream, resources: cu.cuGraphLaunch(resources.executable, stream),
    context_synchronize=lambda *_: cu.cuCtxSynchronize(),
    context_record=lambda _, resources: cu.cuCtxRecordEvent(resources.context, resources.event),
    context_wait=lambda _, resources: cu.cuCtxWaitEvent(resources.context, resources.event),
)
def test_conflicting_call_invalidates_relaxed_capture(resources, call):
    result = call_during_capture(lambda stream: call(stream, resources), RELAXED)
    assert result == ("STREAM_CAPTURE_UNSUPPORTED", False)


@parametrize_calls(
    query_stream=lambda resources: cu.cuStreamQuery(resources.other_stream),
    synchronize_stream=lambda resources: cu.cuStreamSynchronize(resources.other_stream),
    query_event=lambda resources: cu.cuEventQuery(resources.event),
    synchronize_event=lambda resources: cu.cuEventSynchronize(resources.event),
    allocate=lambda resources: cu.cuMemAllocFromPoolAsync(64, resources.pool, resources.other_stream),
    free=lambda resources: cu.cuMemFreeAsync(resources.pool_address, resources.other_stream),
    trim_pool=lambda resources: cu.cuMemPoolTrimTo(resources.pool, 0),
    instantiate=lambda resources: cu.cuGraphInstantiate(resources.graph, 0),
    destroy_executable=lambda resources: cu.cuGraphExecDestroy(resources.executable),
    unload_library=lambda resources: cu.cuLibraryUnload(resources.library),
)
@pytest.mark.parametrize(
    ("mode", "expected"), [(GLOBAL, ("STREAM_CAPTURE_UNSUPPORTED", False)), (RELAXED, ("SUCCESS", True))]
)
def test_unsafe_call_requires_relaxed_mode(resources, call, mode, expected):
    assert call_during_capture(lambda _: call(resources), mode) == expected


@parametrize_calls(
    get_id=lambda _: cu.cuStreamGetId(LEGACY),
    get_context=lambda _: cu.cuStreamGetCtx(LEGACY),
    query=lambda _: cu.cuStreamQuery(LEGACY),
    allocate=lambda resources: cu.cuMemAllocFromPoolAsync(64, resources.pool, LEGACY),
    free=lambda resources: cu.cuMemFreeAsync(resources.pool_address, LEGACY),
    record=lambda resources: cu.cuEventRecord(resources.event, LEGACY),
    wait=lambda resources: cu.cuStreamWaitEvent(LEGACY, resources.event, 0),
    fill=lambda resources: cu.cuMemsetD8(resources.memory, 0, 4),
)
@pytest.mark.parametrize(
    ("stream_flags", "expected"), [(0, ("STREAM_CAPTURE_IMPLICIT", False)), (1, ("SUCCESS", True))]
)
def test_legacy_stream_conflicts_only_with_blocking_capture(resources, call, stream_flags, expected):
    assert call_during_capture(lambda _: call(resources), RELAXED, stream_flags) == expected


def test_is_capturing_on_legacy_stream_does_not_invalidate():
    result = call_during_capture(lambda _: cu.cuStreamIsCapturing(LEGACY), RELAXED, stream_flags=0)
    assert result == ("STREAM_CAPTURE_IMPLICIT", True)


@pytest.mark.parametrize(
    ("call", "remains_valid"),
    [
        (cu.cuEventQuery, False),
        (cu.cuEventSynchronize, False),
        (lambda event: cu.cuEventElapsedTime(event, event), True),
    ],
    ids=["query", "synchronize", "elapsed_time"],
)
def test_host_cannot_observe_captured_event(call, remains_valid):
    result = call_during_capture(lambda stream: call(record_event(stream)), RELAXED)
    assert result == ("CAPTURED_EVENT", remains_valid)


def test_event_of_ended_capture_is_invalid(stream, other_stream):
    unwrap(cu.cuStreamBeginCapture(stream, RELAXED))
    event = record_event(stream)
    unwrap(cu.cuGraphDestroy(unwrap(cu.cuStreamEndCapture(stream))))
    assert get_status_name(cu.cuEventQuery(event)) == "INVALID_VALUE"
    assert get_status_name(cu.cuStreamWaitEvent(other_stream, event, 0)) == "INVALID_VALUE"


def test_stream_memory_operations_are_captured(stream, memory):
    unwrap(cu.cuStreamBeginCapture(stream, GLOBAL))
    unwrap(cu.cuStreamWriteValue32(stream, memory, 7, 0))
    graph = unwrap(cu.cuStreamEndCapture(stream))
    assert download(memory) == [0]
    run_graph(graph, stream)
    assert download(memory) == [7]
