"""`cupola.record()`."""

import threading
import time

import numpy as np
import pytest

import cupola
from cupola.core import CUDAError, host_launch, launch
from tests.support.frameworks import create_library_array
from tests.support.graphs import ONE_THREAD


def create_scalar(value=0):
    return cupola.to_device(np.array([value], np.int32))


def test_work_runs_only_at_replay(kernels, stream):
    x = create_scalar()
    with cupola.record() as recording:
        kernels.append_digit[1, 1](x, 1)
        launch(recording, ONE_THREAD, kernels.append_digit, x, 2)
    assert x.numpy()[0] == 0
    recording()
    recording(stream)
    recording.graph.launch(stream)
    assert x.numpy()[0] == 121212


def test_an_empty_recording_replays(stream):
    with cupola.record() as recording:
        pass
    assert recording(stream) is None


def test_arrays_created_inside_are_initialized_at_each_replay(kernels):
    host = np.array([5], np.int32)
    with cupola.record() as recording:
        zeroed, uploaded, copied = (
            cupola.zeros(1, np.int32),
            cupola.to_device(host),
            cupola.empty(1, np.int32),
        )
        kernels.append_digit[1, 1](zeroed, 1)
        kernels.append_digit[1, 1](uploaded, 2)
        copied.copy_from(uploaded, stream=recording)
    host[0] = 9
    recording()
    recording()
    assert (zeroed.numpy()[0], copied.numpy()[0]) == (1, 52)


def test_work_that_names_the_recorded_stream_is_captured(kernels, stream):
    x = create_scalar()
    with cupola.record(stream) as recording:
        kernels.append_digit[1, 1, stream](x, 1)
        kernels.append_digit[1, 1](x, 2)
        assert recording.__cuda_stream__() == stream.__cuda_stream__()
    kernels.append_digit[1, 1, stream](x, 3)
    recording()
    assert x.numpy()[0] == 312


def test_other_streams_and_threads_are_not_recorded(kernels, device, stream):
    x = create_scalar()
    with cupola.record() as recording:
        kernels.append_digit[1, 1, stream](x, 1)
        thread = threading.Thread(target=kernels.append_digit[1, 1], args=(x, 2))
        thread.start()
        thread.join()
    recording()
    assert x.numpy()[0] == 12


def test_a_callback_is_recorded(kernels, device, cell):
    observed_values = []
    with cupola.record() as recording:
        kernels.append_digit[1, 1](cell.buffer, 1)
        host_launch(recording, lambda: observed_values.append(cell.value))
    recording()
    recording()
    device.sync()
    assert observed_values == [1, 11]


def test_recordings_nest_and_record_each_other(kernels):
    x = create_scalar()
    with cupola.record() as outer:
        kernels.append_digit[1, 1](x, 1)
        with cupola.record() as inner:
            kernels.append_digit[1, 1](x, 2)
        inner()
        inner()
        kernels.append_digit[1, 1](x, 3)
    inner()
    del inner
    outer()
    assert x.numpy()[0] == 21223


@pytest.mark.parametrize("library", ["torch", "cupy", "jax"])
def test_external_arrays_are_recorded(kernels, library):
    source, target = create_library_array(library, np.array([4], np.int32)), create_scalar()
    with cupola.record() as recording:
        kernels.copy[1, 1](source, target)
        kernels.append_digit[1, 1](target, 2)
    del source
    reused_arrays = [create_library_array(library, np.array([9], np.int32)) for _ in range(4)]
    recording()
    assert (target.numpy()[0], int(reused_arrays[0][0])) == (42, 9)


@pytest.mark.parametrize("library", ["torch", "cupy"])
def test_other_libraries_see_the_result_of_a_nested_replay(kernels, library):
    x = create_library_array(library, np.array([0], np.int32))
    with cupola.record() as inner:
        host_launch(inner, lambda: time.sleep(0.05))
        kernels.add[1, 1](x, 1)
    with cupola.record() as outer:
        inner()
    outer()
    assert int(x[0]) == 1


@pytest.mark.parametrize(
    ("operation", "operation_name"),
    [
        (lambda device, stream, x: x.numpy(), r"numpy|copy_to"),
        (lambda device, stream, x: device.sync(), "Device.sync"),
        (lambda device, stream, x: stream.sync(), "cuStreamSynchronize"),
        (lambda device, stream, x: device.allocate(4, stream=stream), "allocate"),
        (lambda device, stream, x: host_launch(stream, print), "host_launch"),
    ],
    ids=["numpy", "device.sync", "stream.sync", "allocate", "host_launch"],
)
def test_uncapturable_operation_is_named_and_leaves_the_stream_usable(
    kernels, device, stream, operation, operation_name
):
    x, recording = create_scalar(), cupola.record(stream)
    with pytest.raises((RuntimeError, CUDAError), match=operation_name), recording:  # noqa: PT012
        kernels.append_digit[1, 1](x, 1)
        operation(device, stream, x)
    with pytest.raises(RuntimeError, match="has no graph"):
        recording()
    kernels.append_digit[1, 1, stream](x, 2)
    kernels.append_digit[1, 1](x, 3)
    assert x.numpy()[0] == 23


def test_a_caught_error_that_invalidated_the_capture_is_raised_at_exit(kernels, stream):
    x = create_scalar()
    with pytest.raises(CUDAError, match="INVALIDATED"), cupola.record(stream), pytest.raises(CUDAError):
        stream.sync()
    kernels.append_digit[1, 1](x, 1)
    assert x.numpy()[0] == 1


def test_a_rejected_launch_leaves_the_recording_valid(kernels):
    x = create_scalar()
    with cupola.record() as recording:
        with pytest.raises(TypeError, match="argument 2"):
            kernels.append_digit[1, 1](x, 1.5)
        kernels.append_digit[1, 1](x, 1)
    recording()
    assert x.numpy()[0] == 1


def test_invalid_use_raises(kernels, device):
    with cupola.record() as recording, pytest.raises(RuntimeError, match="has no graph"):
        recording()
    with pytest.raises(RuntimeError, match="already been captured"), recording:
        pass
    with pytest.raises(RuntimeError, match="only inside"):
        kernels.do_nothing[1, 1, recording]()
    with pytest.raises(ValueError, match="default stream"):
        cupola.record(device.default_stream)
    recording.graph.close()
    with pytest.raises(RuntimeError, match="closed"):
        recording()
