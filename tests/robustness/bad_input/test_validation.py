"""Ambiguous values are rejected or interpreted correctly before they reach the driver."""

import ctypes
from types import SimpleNamespace
from unittest.mock import Mock

import numpy as np
import pytest

import cupola
from cupola import core
from cupola.bindings import driver, nvml, nvrtc, utils
from cupola.core.graph import GraphDefinition
from cupola.core.utils import StridedMemoryView
from tests.robustness.bad_input.values import MALFORMED_INTERFACES, WrongDtypeArray

ADDRESS_CONSUMERS = {
    "stream": core.Stream.from_handle,
    "stream protocol": lambda value: cupola.empty(
        1, stream=SimpleNamespace(__cuda_stream__=lambda: (0, value))
    ),
    "buffer": lambda value: core.Buffer.from_handle(value, 4),
    "free": lambda value: core.DeviceMemoryResource(0).deallocate(
        value, 4, stream=core.LEGACY_DEFAULT_STREAM
    ),
    "view": lambda value: StridedMemoryView.from_any_interface(np.zeros(1), value),
    "node": lambda value: GraphDefinition().memset(value, 0, 4),
    "struct": lambda value: driver.CUlaunchConfig(_ptr=value),
    "handle object": lambda value: driver.CUstream(_ptr=value),
    "NVML struct": nvml.Utilization.from_ptr,
    "handle": nvrtc.nvrtcGetPTXSize,
    "callback": driver.CUhostFn,
}


@pytest.mark.parametrize("value", [4096.0, np.float32(2.5), "4096"])
@pytest.mark.parametrize("consumer", ADDRESS_CONSUMERS)
def test_address_must_be_an_integer(consumer, value):
    with pytest.raises(TypeError, match=r"must be an? .*(integer|address)"):
        ADDRESS_CONSUMERS[consumer](value)


@pytest.mark.parametrize("allocator_type", [core.Device, core.LegacyPinnedMemoryResource])
def test_size_must_be_integral(allocator_type, stream):
    assert allocator_type().allocate(1e3, stream=stream).size == 1000
    for size, error in [(2.5, TypeError), ("8", TypeError), (-1, OverflowError), (2**64, OverflowError)]:
        with pytest.raises(error, match="size must be"):
            allocator_type().allocate(size, stream=stream)


@pytest.mark.parametrize("interface", MALFORMED_INTERFACES[:11])
def test_malformed_array_interface_is_rejected(interface):
    with pytest.raises(BufferError, match=r"malformed array interface|dimensions"):
        StridedMemoryView.from_any_interface(SimpleNamespace(__cuda_array_interface__=interface), -1)


def test_array_size_comes_from_buffer_not_dtype(stream):
    with pytest.raises(ValueError, match="src=4, dst=1"):
        core.Device().allocate(4, stream=stream).copy_to(
            np.zeros(1, np.int8).view(WrongDtypeArray), stream=stream
        )


def test_object_array_is_rejected_as_destination():
    with pytest.raises(TypeError, match="Python objects"):
        driver.cuMemcpyDtoH(np.zeros(2, object), 0, 16)
    with pytest.raises(TypeError, match="Python objects"):
        core.pack_host_copy_args(np.zeros(2, object), bytes(16), 16)


def test_mock_is_rejected_as_stream():
    with pytest.raises(TypeError, match="got Mock"):
        cupola.empty(1, stream=Mock())


def test_mock_is_rejected_as_kernel_argument():
    with pytest.raises(TypeError, match="argument 1"):
        cupola.compile("__global__ void put(int* out) {}").put[1, 1](Mock())


def test_numpy_integer_user_data_is_passed_as_bytes(stream):
    received_values = []
    read_callback = ctypes.CFUNCTYPE(None, ctypes.c_void_p)(
        lambda address: received_values.append(ctypes.c_int.from_address(address).value)
    )
    core.host_launch(stream, read_callback, user_data=np.int32(7))
    stream.sync()
    assert received_values == [7]


def test_integer_is_rejected_as_compiler_option():
    with pytest.raises(TypeError, match="sequence of strings"):
        utils.check_nvvm_compiler_options([1])


def test_repr_does_not_dereference_union_members():
    parameters = driver.CUgraphNodeParams()
    parameters.reserved1 = [0x1111] * 29
    assert "phGraph_out : 0x1111" in repr(parameters)
