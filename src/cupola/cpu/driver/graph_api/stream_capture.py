"""The functions that begin, inspect, update and end a stream capture."""

import ctypes
import threading

from cupola.cpu.driver.abi import Pointer
from cupola.cpu.driver.capture import Capture, CaptureMode, exchange_thread_mode
from cupola.cpu.driver.entry_points import implements
from cupola.cpu.driver.graph import Edges, Graph, Node
from cupola.cpu.driver.graph_api.structure import pack_edge_data, read_edges
from cupola.cpu.driver.status import DriverError, Status, check_flags, require
from cupola.cpu.driver.streams import Stream

_NOT_CAPTURING, _ACTIVE, _INVALIDATED = range(3)
_SET_DEPENDENCIES = 1


def _parse_mode(mode: int) -> CaptureMode:
    require(mode in list(CaptureMode), f"{mode} is not a valid CUstreamCaptureMode")
    return CaptureMode(mode)


def _begin_capture(stream: Stream, mode: int, graph: Graph | None, dependencies: Edges) -> None:
    detail = "the legacy default stream cannot be captured"
    require(not stream.is_legacy, detail, Status.STREAM_CAPTURE_UNSUPPORTED)
    require(not stream.capture, "the stream is already capturing", Status.ILLEGAL_STATE)
    capture_mode = _parse_mode(mode)
    Capture(stream, graph or Graph(), capture_mode, dependencies, owns_graph=graph is None)


def _get_capture(stream: Stream) -> Capture:
    if stream.capture is None:
        raise DriverError(Status.ILLEGAL_STATE, "the stream is not capturing")
    return stream.capture


def _is_joined(capture: Capture) -> bool:
    """Return whether the origin stream's frontier depends on the frontier of every other stream."""
    ancestors: set[Node] = set()
    worklist = list(capture.frontiers[capture.origin])
    while worklist:
        if (node := worklist.pop()) not in ancestors:
            ancestors.add(node)
            worklist += node.dependencies
    return all(ancestors.issuperset(frontier) for frontier in capture.frontiers.values())


@implements
def cuStreamBeginCapture(stream: Stream, mode: int) -> None:
    _begin_capture(stream, mode, None, {})


@implements
def cuStreamBeginCaptureToGraph(
    stream: Stream, graph: Graph, dependencies: Pointer, edge_data: Pointer, count: int, mode: int
) -> None:
    edges = read_edges(dependencies, edge_data, count)
    graph.require_members(edges)
    _begin_capture(stream, mode, graph, edges)


@implements
def cuStreamEndCapture(stream: Stream) -> Graph:
    capture = _get_capture(stream)
    if stream is not capture.origin:
        capture.invalidate(
            Status.STREAM_CAPTURE_UNMATCHED, "the capture was ended on a stream that joined it"
        )
    try:
        if capture.mode != CaptureMode.RELAXED and capture.thread_id != threading.get_ident():
            capture.invalidate(Status.STREAM_CAPTURE_WRONG_THREAD, "the capture began on another thread")
        capture.require_valid()
        if not _is_joined(capture):
            capture.invalidate(
                Status.STREAM_CAPTURE_UNJOINED, "a forked stream was not joined to the origin stream"
            )
    finally:
        capture.end(keep_graph=not capture.invalidation_cause)
    return capture.graph


@implements
def cuStreamIsCapturing(stream: Stream) -> int:
    if stream.capture:
        return _INVALIDATED if stream.capture.invalidation_cause else _ACTIVE
    require(not stream.find_conflicting_captures(), status=Status.STREAM_CAPTURE_IMPLICIT)
    return _NOT_CAPTURING


@implements
def cuStreamGetCaptureInfo(stream: Stream) -> tuple[int, ...]:
    status, capture = cuStreamIsCapturing(stream), stream.capture
    if not capture or status != _ACTIVE:
        return status, 0, 0, 0, 0, 0
    frontier = capture.frontiers[stream]
    capture.returned_arrays[stream] = handles, edge_data = (
        (ctypes.c_uint64 * len(frontier))(*(node.handle for node in frontier)),
        ctypes.create_string_buffer(pack_edge_data(frontier.values())),
    )
    addresses = ctypes.addressof(handles), ctypes.addressof(edge_data)
    return status, capture.id, capture.graph.handle, *addresses, len(frontier)


@implements
def cuStreamUpdateCaptureDependencies(
    stream: Stream, dependencies: Pointer, edge_data: Pointer, count: int, flags: int
) -> None:
    capture, edges = _get_capture(stream), read_edges(dependencies, edge_data, count)
    capture.require_valid()
    check_flags(flags, _SET_DEPENDENCIES)
    capture.graph.require_members(edges)
    capture.frontiers[stream] = edges if flags else capture.frontiers[stream] | edges


@implements
def cuThreadExchangeStreamCaptureMode(mode: Pointer) -> None:
    mode.value = exchange_thread_mode(_parse_mode(mode.value))
