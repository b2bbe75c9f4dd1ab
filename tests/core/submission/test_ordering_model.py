"""Generated programs over many streams give the results of sequential execution.

Set CUPOLA_MODEL_PROGRAM_COUNT for a longer run. A failure prints a minimal program.
"""

import os
import sys

from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from tests.core.submission.operations import BINARY_OPERATIONS, UNARY_OPERATIONS, update
from tests.core.submission.program import EXTERNAL_STREAMS, OWN_STREAMS, Program

indices = st.integers(0, 5)
external_streams = st.sampled_from(EXTERNAL_STREAMS)
streams = st.sampled_from([*OWN_STREAMS, *EXTERNAL_STREAMS, "default", None])
stalls = st.sampled_from([True, True, False])
consumer_actions = st.sampled_from(["read_in_library", "write_in_library", "read_on_hidden_stream"])


def select(items, index):
    return items[index % len(items)]


def requires(attribute):
    return precondition(lambda machine: getattr(machine.program, attribute))


outside_capture = precondition(lambda machine: machine.program.capture is None)


class OrderingMachine(RuleBasedStateMachine):
    """With `stall`, a rule stalls its stream before it submits work."""

    def __init__(self):
        super().__init__()
        self.program, self.overwrites_arrays = Program(), True

    def stall_stream(self, stream_name, stall):
        if stall:
            self.program.stall(self.program.streams[stream_name or "default"])

    def select_library_tensor(self, index, stall):
        entry = select(self.program.exports + self.program.external_arrays, index)
        if stall:
            self.program.stall(entry.tensor.stream)
        return entry

    @initialize(
        stream_names=st.lists(streams, min_size=1, max_size=3),
        export=st.none() | st.tuples(external_streams, consumer_actions, st.booleans()),
        overwrites_arrays=st.booleans(),
        begins_batch=st.booleans(),
    )
    def allocate_first_arrays(self, stream_names, export, overwrites_arrays, begins_batch):
        self.overwrites_arrays = overwrites_arrays
        if begins_batch:
            self.program.toggle_batch()
        for stream_name in stream_names:
            self.program.allocate(stream_name, stream_name)
        if export:
            self.export_and_use(0, *export)

    @rule(stream=streams, initialization_stream=streams, stall=stalls)
    def allocate(self, stream, initialization_stream, stall):
        self.stall_stream(stream, stall)
        self.program.allocate(stream, initialization_stream)

    @rule(stream=streams, stall=stalls)
    def upload(self, stream, stall):
        self.stall_stream(stream, stall)
        self.program.upload(stream)

    @requires("arrays")
    @rule(index=indices)
    def download(self, index):
        self.program.download(select(self.program.arrays, index))

    @requires("arrays")
    @rule(index=indices, calls_close=st.booleans(), initialization_stream=streams)
    def free_and_reallocate(self, index, calls_close, initialization_stream):
        operand = select(self.program.arrays, index)
        self.program.free(operand, calls_close)
        self.program.allocate(self.program.allocation_stream_names[operand], initialization_stream)

    @rule(create_operation=st.sampled_from(UNARY_OPERATIONS), index=indices, stream=streams, stall=stalls)
    def write(self, create_operation, index, stream, stall):
        self.stall_stream(stream, stall)
        operation = create_operation(select(self.program.operands, index), next(self.program.values))
        self.program.submit(operation, stream)

    @rule(
        create_operation=st.sampled_from(BINARY_OPERATIONS),
        source_index=indices,
        target_index=indices,
        stream=streams,
        stall=stalls,
    )
    def read_and_write(self, create_operation, source_index, target_index, stream, stall):
        self.stall_stream(stream, stall)
        source, target = (select(self.program.operands, index) for index in (source_index, target_index))
        self.program.submit(create_operation(source, target), stream)

    @rule(index=indices, stream=streams, stall=stalls)
    def read(self, index, stream, stall):
        self.stall_stream(stream, stall)
        self.program.observe(select(self.program.operands, index), stream)

    @requires("arrays")
    @rule(index=indices, stream=external_streams)
    def export(self, index, stream):
        self.program.export(select(self.program.arrays, index), stream)

    @requires("exports")
    @rule(index=indices)
    def call_deleter(self, index):
        self.program.call_deleter(select(self.program.exports, index))

    @requires("arrays")
    @rule(index=indices, stream=external_streams, action=consumer_actions, calls_deleter=st.booleans())
    def export_and_use(self, index, stream, action, calls_deleter):
        operand = select(self.program.arrays, index)
        self.program.export(operand, stream)
        for entry in [entry for entry in self.program.exports if entry.operand is operand]:
            is_hidden = action == "read_on_hidden_stream"
            self.program.stall(self.program.hidden_stream if is_hidden else entry.tensor.stream)
            getattr(self.program, action)(entry)
            if calls_deleter:
                self.program.call_deleter(entry)

    @rule(index=indices, stall=stalls)
    def read_in_library(self, index, stall):
        self.program.read_in_library(self.select_library_tensor(index, stall))

    @rule(index=indices, stall=stalls)
    def write_in_library(self, index, stall):
        self.program.write_in_library(self.select_library_tensor(index, stall))

    @rule(index=indices, stream=external_streams)
    def switch_current_stream(self, index, stream):
        self.program.switch_current_stream(select(self.program.external_arrays, index), stream)

    @rule(stream=st.sampled_from(EXTERNAL_STREAMS + OWN_STREAMS))
    def destroy_stream(self, stream):
        self.program.replace_stream(stream)

    @rule()
    def toggle_batch(self):
        self.program.toggle_batch()

    @requires("arrays")
    @rule(
        steps=st.lists(
            st.tuples(st.sampled_from(BINARY_OPERATIONS), indices, indices), min_size=2, max_size=3
        ),
        stream=st.sampled_from([*OWN_STREAMS, None]),
        stall=stalls,
    )
    def repeat_in_batches(self, steps, stream, stall):
        def create_operations():
            for create_operation, source_index, target_index in steps:
                source, target = (
                    select(self.program.arrays, index) for index in (source_index, target_index)
                )
                yield create_operation(source, target)
                yield update(source, next(self.program.values))

        self.stall_stream(stream, stall)
        self.program.repeat_in_batches(create_operations, stream)

    @outside_capture
    @rule()
    def begin_recording(self):
        self.program.begin_recording()

    @outside_capture
    @rule(stream=external_streams, mode=st.sampled_from([0, 1, 2]), is_visible=st.booleans())
    def begin_external_capture(self, stream, mode, is_visible):
        self.program.begin_external_capture(stream, mode, is_visible)

    @requires("capture")
    @rule()
    def end_capture(self):
        self.program.end_capture()

    @requires("recordings")
    @rule(index=indices, stream=streams, stall=stalls)
    def replay(self, index, stream, stall):
        self.stall_stream(stream, stall)
        self.program.submit(select(self.program.recordings, index), stream)

    @outside_capture
    @requires("external_graphs")
    @rule(index=indices)
    def replay_external_graph(self, index):
        self.program.replay_external_graph(select(self.program.external_graphs, index))

    @outside_capture
    @rule()
    def synchronize(self):
        self.program.synchronize()

    @invariant()
    def report_progress(self):
        self.program.stalls.report_progress()

    def teardown(self):
        try:
            if sys.exception() is None:
                self.program.verify(self.overwrites_arrays)
        finally:
            self.program.close()


TestOrderingModel = OrderingMachine.TestCase
TestOrderingModel.settings = settings(
    max_examples=int(os.environ.get("CUPOLA_MODEL_PROGRAM_COUNT", "200")),
    stateful_step_count=25,
    suppress_health_check=list(HealthCheck),
    report_multiple_bugs=False,
    phases=[Phase.generate, Phase.shrink],
)
