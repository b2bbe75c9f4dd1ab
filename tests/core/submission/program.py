"""Runs the steps of a program on the device and on a sequential model of it."""

import contextlib
import ctypes
import functools
import itertools
import warnings
from dataclasses import dataclass, field

import numpy as np

import cupola
from cupola.bindings.checked import driver
from cupola.bindings.errors import CUDAError
from cupola.core import CUDAWarning, Device
from tests.core.submission import operations
from tests.core.submission.mock_library import ExternalArray, ExternalCapture, ExternalStream, ImportedTensor
from tests.core.submission.observation_log import ObservationLog, assert_matches
from tests.core.submission.operations import ELEMENT_COUNT, Operand
from tests.core.submission.stalls import MAX_STALL_COUNT, StallController

OWN_STREAMS = ["own", "own_2", "own_blocking"]
EXTERNAL_STREAMS = ["external", "external_2", "external_blocking"]
# Inside record(), work on these streams runs immediately. All other work is submitted with no stream.
UNRECORDED_STREAMS = ["own_2", "external_2", "unstalled"]
EXTERNAL_ARRAY_COUNT = 2
_BYTE_COUNT = 4 * ELEMENT_COUNT
_LOG_ROW_COUNT = 1024


@functools.cache
def _allocate_shared_memory():
    """The stall flags, the log and the external arrays' memory. Freeing them would synchronize the device."""
    byte_count = 4 * MAX_STALL_COUNT + _LOG_ROW_COUNT * _BYTE_COUNT
    address = int(driver.cuMemAllocHost(byte_count))
    pinned = np.ctypeslib.as_array((ctypes.c_uint32 * (byte_count // 4)).from_address(address))
    addresses = [int(driver.cuMemAlloc(_BYTE_COUNT)) for _ in range(EXTERNAL_ARRAY_COUNT)]
    return pinned[:MAX_STALL_COUNT], pinned[MAX_STALL_COUNT:].reshape(-1, ELEMENT_COUNT), addresses


@dataclass(eq=False)
class LibraryTensor:
    """A tensor that the mock library holds, and the operand that shares its memory."""

    tensor: ExternalArray | ImportedTensor
    operand: Operand


@dataclass
class Capture:
    """`owner` is a `cupola.record()` block or an `ExternalCapture`."""

    owner: object
    operations: list = field(default_factory=list)
    unrecorded_operations: list = field(default_factory=list)
    unrecorded_operands: set = field(default_factory=set)  # These include the operands of calls that raised.


class Program:
    """A step that would be a race or a misuse by the program itself is skipped.

    Streams are identified by name. The name `None` passes no stream.
    """

    def __init__(self):
        self.device = Device(0)
        self.device.set_current()
        operations.load_kernels()
        flags, log_storage, external_addresses = _allocate_shared_memory()
        self.streams = {name: self._create_stream(name) for name in OWN_STREAMS + EXTERNAL_STREAMS}
        self.streams["unstalled"] = self.device.create_stream()
        self.streams["default"] = self.device.default_stream
        self.hidden_stream = ExternalStream()
        self.destroyed_streams = set()
        self.log = ObservationLog(log_storage)
        self.values = itertools.count(1)
        self.arrays, self.exports, self.external_arrays = [], [], []
        self.recordings, self.external_graphs = [], []
        self.capture = self.batch = None
        self.allocation_stream_names = {}
        self._exit_stack = contextlib.ExitStack()
        self.warnings = self._exit_stack.enter_context(
            warnings.catch_warnings(record=True, action="always", category=CUDAWarning)
        )
        self.stalls = StallController(flags)
        for address, stream_name in zip(external_addresses, EXTERNAL_STREAMS, strict=False):
            array = ExternalArray(address, ELEMENT_COUNT, self.streams[stream_name])
            self.external_arrays.append(LibraryTensor(array, Operand(array)))
            self.write_in_library(self.external_arrays[-1])

    @property
    def operands(self):
        return self.arrays + [entry.operand for entry in self.external_arrays]

    @property
    def is_recording(self):
        return self.capture is not None and not isinstance(self.capture.owner, ExternalCapture)

    @property
    def is_external_capture_active(self):
        return self.capture is not None and not self.is_recording

    # Streams

    def _create_stream(self, name):
        if name in EXTERNAL_STREAMS:
            return ExternalStream(is_blocking="blocking" in name)
        return self.device.create_stream(options={"nonblocking": "blocking" not in name})

    def _is_capturing(self, stream):
        """Whether `stream` began the external capture, or has joined it."""
        if not self.is_external_capture_active or stream in self.destroyed_streams:
            return False
        return stream is not self.streams["default"] and bool(driver.cuStreamIsCapturing(stream.handle))

    def _has_joined_capture(self, stream):
        """More work on such a stream would have to be joined by the program."""
        return self._is_capturing(stream) and stream is not self.capture.owner.stream

    def _conflicts_with_capture(self, stream):
        """Whether `stream` is capturing, or is the legacy stream while a blocking stream is."""
        if stream is self.streams["default"]:
            return any(
                self._is_capturing(self.streams[name]) for name in ("own_blocking", "external_blocking")
            )
        return self._is_capturing(stream)

    def _is_usable_by_library(self, stream):
        return not self._is_capturing(stream) and stream not in self.destroyed_streams

    def stall(self, stream):
        if not self._conflicts_with_capture(stream) and stream not in self.destroyed_streams:
            self.stalls.stall(int(stream.handle))

    def replace_stream(self, name):
        """Destroy a stream, whatever work it has pending. The library first moves its own arrays off it."""
        stream = self.streams[name]
        if self._is_capturing(stream):
            return
        self.streams[name] = self._create_stream(name)
        for entry in self.external_arrays:
            if entry.tensor.stream is stream:
                self.switch_current_stream(entry, name)
        stream.close()
        self.destroyed_streams.add(stream)

    # cupola's calls

    def _may_depend_on_capture(self, operands, stream_name):
        """Whether work on `operands` may depend on a capturing stream other than the one that it names."""
        if self.capture is None:
            return False
        if any(operand.memory.has_external_user for operand in operands):
            return True
        if stream_name is None and self.is_external_capture_active and self.capture.owner.is_visible:
            return True
        streams = {stream for operand in operands for stream in operand.memory.streams}
        streams |= {entry.tensor.stream for entry in self.external_arrays if entry.operand in operands}
        if not self._is_capturing(stream := self.streams[stream_name or "default"]):
            streams.add(stream)
        return any(map(self._conflicts_with_capture, streams))

    @contextlib.contextmanager
    def _allow_dependency_error(self, operands, stream_name):
        """A call may raise only if a capture can make one of its dependencies impossible to express."""
        may_raise = self._may_depend_on_capture(operands, stream_name)
        try:
            yield
        except (RuntimeError, BufferError, CUDAError):
            if not may_raise:
                raise
            # The legacy stream cannot join a capture, and the driver invalidates the capture at the attempt.
            if (
                stream_name in ("default", None)
                and self.is_external_capture_active
                and self.capture.owner.is_invalidated()
            ):
                with contextlib.suppress(CUDAError):
                    self.end_capture()

    def _would_invalidate_capture(self, operands, stream):
        """Waiting for unknown streams invalidates a capture that no driver query can find."""
        if not self.is_external_capture_active or self.capture.owner.is_visible or self._is_capturing(stream):
            return False
        if self._conflicts_with_capture(self.streams["default"]):  # A query of the legacy stream finds it.
            return False
        return any(operand.memory.has_external_user for operand in operands)

    def _count_captured_nodes(self):
        return self.capture.owner.count_nodes() if self.is_external_capture_active else 0

    def submit(self, operation, stream_name):
        stream, operands = self.streams[stream_name or "default"], operation.operands
        if any(operand.memory.has_hidden_reader for operand in operation.writes):
            return
        if self._would_invalidate_capture(operands, stream) or self._has_joined_capture(stream):
            return
        if self.is_recording and stream_name not in UNRECORDED_STREAMS:
            operation.submit(None)
            self.capture.operations.append(operation)
            return
        if self.is_recording:
            self.capture.unrecorded_operands.update(operands)
        node_count = self._count_captured_nodes()
        may_be_captured = self._is_capturing(stream) or self._may_depend_on_capture(operands, stream_name)
        with self._allow_dependency_error(operands, stream_name):
            operation.submit(stream_name and stream)
            # Work that depends on the capturing stream may join the capture. The graph shows whether it did.
            if self._count_captured_nodes() > node_count:
                assert may_be_captured, "unrelated work was captured"
                self.capture.operations.append(operation)
                for operand in operands:
                    operand.memory.has_external_user = True
                return
            assert not self._is_capturing(stream), "work on a capturing stream is missing from the graph"
            operation.apply()
            used_streams = {stream} if stream_name else {stream, *self._get_current_library_streams()}
            for operand in operands:
                operand.memory.streams |= used_streams
            if self.is_recording:
                self.capture.unrecorded_operations.append(operation)

    def _get_current_library_streams(self):
        return [entry.tensor.stream for entry in self.external_arrays]

    def observe(self, operand, stream_name):
        log_row = self.log.add_row(f"a kernel on the stream {stream_name}")
        self.submit(operations.observe(operand, log_row), stream_name)

    def allocate(self, stream_name, initialization_stream_name):
        stream = self.streams[stream_name or "default"]
        operand = Operand(cupola.empty(ELEMENT_COUNT, np.uint32, stream=stream_name and stream))
        self._add_array(operand, stream_name)
        self.submit(operations.fill(operand, next(self.values)), initialization_stream_name)
        if np.isnan(operand.expected).any():  # The fill was captured or raised, so a read would be a bug.
            self.free(operand, calls_close=False)

    def upload(self, stream_name):
        """Inside `record()`, the array holds its data at once, and each replay uploads it again."""
        stream_name = None if self.is_recording else stream_name
        stream, value = self.streams[stream_name or "default"], next(self.values)
        if self._conflicts_with_capture(stream) or (self.is_external_capture_active and stream_name is None):
            return
        source = np.full(ELEMENT_COUNT, value, np.uint32)
        operand = Operand(cupola.to_device(source, stream=stream_name and stream))
        source[:] = 0
        operand.expected[:] = value
        self._add_array(operand, stream_name)
        if self.is_recording:
            self.capture.operations.append(operations.fill(operand, value))

    def _add_array(self, operand, stream_name):
        operand.memory.streams |= {self.streams[stream_name or "default"], self.streams["default"]}
        self.arrays.append(operand)
        self.allocation_stream_names[operand] = stream_name

    def download(self, operand):
        if not self.is_recording and not self._would_invalidate_capture([operand], self.streams["default"]):
            with self._allow_dependency_error([operand], None):
                assert_matches(operand.array.numpy(), operand.expected, "Array.numpy()")

    def free(self, operand, calls_close):
        if calls_close:
            operand.array.close()
        operand.array = None
        self.arrays.remove(operand)

    def synchronize(self):
        if self.capture is None:
            self.stalls.release_all()
            self.device.sync()
            self.log.verify()
            for operand in [*self.allocation_stream_names, *self.operands]:
                operand.memory.has_hidden_reader = False

    # The other library's calls

    def export(self, operand, stream_name):
        """Two consumers would not be ordered with each other, so an array has one at a time."""
        stream = self.streams[stream_name]
        if (
            operand.memory.is_exported
            or self.is_recording
            or self._would_invalidate_capture([operand], stream)
        ):
            return
        if self._has_joined_capture(stream):
            return
        with self._allow_dependency_error([operand], stream_name):
            self.exports.append(LibraryTensor(ImportedTensor(operand.array, stream), operand))
            operand.memory.is_exported = operand.memory.has_external_user = True
            operand.memory.streams.add(stream)

    def call_deleter(self, entry):
        self.exports.remove(entry)
        entry.tensor.call_deleter()
        entry.operand.memory.is_exported = False

    def read_in_library(self, entry):
        if self._is_usable_by_library(entry.tensor.stream):
            self._copy_to_log(entry, entry.tensor.stream, "the library's read")

    def read_on_hidden_stream(self, entry):
        """The consumer orders a stream of its own after the one that it named, and reads there."""
        if self._is_usable_by_library(entry.tensor.stream):
            self.hidden_stream.wait(entry.tensor.stream)
            self._copy_to_log(entry, self.hidden_stream, "the library's read on an unreported stream")
            entry.operand.memory.has_hidden_reader = True

    def _copy_to_log(self, entry, stream, description):
        log_row = self.log.add_row(description)
        driver.cuMemcpyAsync(log_row.address, entry.tensor.address, _BYTE_COUNT, stream.handle)
        log_row.expect(entry.operand.expected)

    def write_in_library(self, entry):
        if self._is_usable_by_library(entry.tensor.stream) and not entry.operand.memory.has_hidden_reader:
            value = next(self.values)
            driver.cuMemsetD32Async(entry.tensor.address, value, ELEMENT_COUNT, entry.tensor.stream.handle)
            entry.operand.expected[:] = value

    def switch_current_stream(self, entry, stream_name):
        previous, stream = entry.tensor.stream, self.streams[stream_name]
        if not self._is_capturing(previous) and not self._is_capturing(stream):
            stream.wait(previous)
            entry.tensor.stream = stream

    # Batches

    def toggle_batch(self):
        """Begin or end a `batch()` block. Blocks nest, so one that contains a recording outlasts it."""
        if self.is_recording:
            return
        if self.batch is None:
            self.batch = cupola.batch().__enter__()
        else:
            batch, self.batch = self.batch, None
            batch.__exit__(None, None, None)

    def repeat_in_batches(self, create_operations, stream_name):
        """The second block builds a graph, and the third patches it."""
        for _ in range(3):
            with cupola.batch():
                for operation in create_operations():
                    self.submit(operation, stream_name)
            self.stalls.report_progress()

    # Captures

    def begin_recording(self):
        self.capture = Capture(cupola.record())
        self.capture.owner.__enter__()

    def begin_external_capture(self, stream_name, mode, is_visible):
        self.capture = Capture(ExternalCapture(self.streams[stream_name], mode, is_visible))

    def end_capture(self):
        is_recording, capture, self.capture = self.is_recording, self.capture, None
        if is_recording:
            self._end_recording(capture)
        else:
            capture.owner.end()
            self.external_graphs.append(capture)

    def _end_recording(self, capture):
        """The block must raise if a replay would omit work that conflicts with the recorded work."""
        replay = operations.concatenate(capture.operations, capture.owner)
        unrecorded = operations.concatenate(capture.unrecorded_operations, None)
        try:
            capture.owner.__exit__(None, None, None)
        except RuntimeError:
            if capture.unrecorded_operands.isdisjoint(replay.operands):
                raise
            return
        assert set(replay.writes).isdisjoint(unrecorded.operands)
        assert set(replay.reads).isdisjoint(unrecorded.writes)
        self.recordings.append(replay)

    def replay_external_graph(self, capture):
        """cupola cannot see this launch, so the program synchronizes before and after it."""
        self.synchronize()
        operation = operations.concatenate(capture.operations, capture.owner.replay)
        operation.submit(self.hidden_stream)
        operation.apply()
        self.synchronize()

    # The end of every program

    def verify(self, overwrites_arrays=True):
        """Access every array, then free and reuse all memory while the stalls are still in place.

        An overwrite orders all earlier accesses, which would hide a free that fails to wait for them.
        """
        if self.capture:
            self._read_and_write(self.arrays)
        if self.capture:
            self.end_capture()
        self._read_and_write(self.operands if overwrites_arrays else [])
        for operand in self.arrays[:]:
            self.free(operand, calls_close=False)
        self.recordings.clear()
        stream_names = list(self.allocation_stream_names.values())
        self._reuse_freed_memory(stream_names)
        for entry in self.exports[1:]:
            self.read_in_library(entry)
            self.call_deleter(entry)
            self._reuse_freed_memory(stream_names[:2])
        self.synchronize()
        for entry in self.exports:  # An export owns its memory beyond a synchronization.
            self._reuse_freed_memory(stream_names)
            self.read_in_library(entry)
            self.synchronize()
        for operand in self.arrays:
            self.download(operand)
        messages = [str(warning.message) for warning in self.warnings if warning.category is CUDAWarning]
        assert not messages, messages

    def _read_and_write(self, operands):
        """Work on a stream that is never stalled overtakes any earlier access that it fails to wait for."""
        for operand in operands:
            self.stalls.report_progress()
            self.observe(operand, "unstalled")
            self.submit(operations.update(operand, next(self.values)), "unstalled")

    def _reuse_freed_memory(self, stream_names):
        for stream_name in stream_names:
            self.stalls.report_progress()
            self.allocate(stream_name, stream_name)

    def close(self):
        self._exit_stack.close()
        self.stalls.close()
        if self.capture:
            with contextlib.suppress(Exception):  # The program has already failed.
                self.end_capture()
        if self.batch:
            self.toggle_batch()
        driver.cuCtxSynchronize()
        for entry in self.exports:
            entry.tensor.call_deleter()
        for capture in self.external_graphs:
            capture.owner.close()
        for operand in self.arrays:
            operand.array = None
        for name in OWN_STREAMS + EXTERNAL_STREAMS:
            self.streams[name].close()
        self.hidden_stream.close()
