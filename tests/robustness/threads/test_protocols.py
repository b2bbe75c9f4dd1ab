"""DLPack, the array interfaces and the stream protocol, in the edge cases of their specifications."""

import ctypes
import sys
import types

import numpy as np
import pytest

import cupola
from cupola.core import LEGACY_DEFAULT_STREAM, PER_THREAD_DEFAULT_STREAM, ManagedMemoryResource
from cupola.core.utils import StridedMemoryView
from tests.robustness.threads.helpers import get_kernels
from tests.support.blocked_stream import BlockedStream
from tests.support.frameworks import import_jax

IS_COPIED_FLAG, IS_PADDED_FLAG = 2, 4
_get_capsule_pointer = ctypes.PYFUNCTYPE(ctypes.c_void_p, ctypes.py_object, ctypes.c_char_p)(
    ("PyCapsule_GetPointer", ctypes.pythonapi)
)


class ManagedTensorHeader(ctypes.Structure):
    """`DLManagedTensorVersioned`, up to its dtype field."""

    _fields_ = (
        *[(name, ctypes.c_uint32) for name in ("major", "minor")],
        *[(name, ctypes.c_uint64) for name in ("manager", "deleter", "flags", "data")],
        *[(name, ctypes.c_int32) for name in ("device_type", "device_id", "ndim")],
        *[(name, ctypes.c_uint8) for name in ("code", "bits")],
    )


def get_tensor_header(capsule):
    return ManagedTensorHeader.from_address(_get_capsule_pointer(capsule, b"dltensor_versioned"))


class MockProducer:
    """Exports `array` with `fields` overridden, and records the `stream` argument of each export."""

    def __init__(self, array, device=None, **fields):
        self.array, self.device, self.fields, self.streams = array, device, fields, []

    def __dlpack_device__(self):
        return self.device or self.array.__dlpack_device__()

    def __dlpack__(self, *, stream=None, max_version=None):
        self.streams.append(stream)
        capsule = self.array.__dlpack__(max_version=max_version)
        for name, value in self.fields.items():
            setattr(get_tensor_header(capsule), name, value)
        return capsule


def create_exporter(name, **interface):
    return types.SimpleNamespace(**{name: {"version": 3, **interface}})


def test_empty_array_is_exported_with_null_pointer(device):
    for empty in (cupola.zeros((3, 0)), StridedMemoryView.from_any_interface(np.zeros(4)[:0])):
        capsule = empty.__dlpack__(max_version=(1, 0))
        assert (get_tensor_header(capsule).major, get_tensor_header(capsule).data) == (1, 0)


def test_empty_array_with_null_pointer_is_on_current_device(device):
    empty = create_exporter("__cuda_array_interface__", shape=(0,), typestr="<i4", data=(0, False))
    assert StridedMemoryView.from_any_interface(empty, -1).__dlpack_device__() == (2, 0)
    assert cupola.to_device(empty).shape == (0,)


def test_read_only_export_requires_versioned_capsule():
    view = StridedMemoryView.from_any_interface(np.frombuffer(b"abcd", "u1"))
    assert not np.from_dlpack(view).flags.writeable
    with pytest.raises(BufferError, match="read-only"):
        view.__dlpack__()


@pytest.mark.parametrize("dtype", [np.longdouble, np.clongdouble, "M8[s]", ">i4"])
def test_unsupported_dtype_is_not_exported(dtype):
    with pytest.raises(BufferError, match="cannot describe"):
        StridedMemoryView.from_any_interface(np.zeros(2, dtype)).__dlpack__(max_version=(1, 0))


def test_dlpack_stream_argument_is_validated(stream):
    array = cupola.zeros(4)
    for stream_handle in (None, -1, 1, 2, int(stream.handle)):
        assert "dltensor" in repr(array.__dlpack__(stream=stream_handle))
    with pytest.raises(ValueError, match="not -2"):
        array.__dlpack__(stream=-2)
    with pytest.raises(TypeError, match="must be an integer stream handle"):
        array.__dlpack__(stream=stream)


def test_newer_dlpack_major_version_is_rejected():
    assert StridedMemoryView.from_dlpack(MockProducer(np.zeros(3), minor=99)).shape == (3,)
    with pytest.raises(BufferError, match="DLPack 2"):
        StridedMemoryView.from_dlpack(MockProducer(np.zeros(3), major=2))


def test_copied_tensor_is_read_only(device):
    copied = MockProducer(np.zeros(4, "i4"), flags=IS_COPIED_FLAG)
    with pytest.raises(ValueError, match="read-only"):
        cupola.zeros(4, "i4").copy_to(copied)


def test_packed_subbyte_elements_are_rejected():
    with pytest.raises(BufferError, match="4 bits"):
        StridedMemoryView.from_dlpack(MockProducer(np.zeros(8, "u1"), code=17, bits=4))
    assert (
        StridedMemoryView.from_dlpack(
            MockProducer(np.zeros(8, "u1"), code=17, bits=4, flags=IS_PADDED_FLAG)
        ).size
        == 8
    )


@pytest.mark.parametrize("device_type", [2, 13], ids=["device", "managed"])
def test_producer_receives_each_consumer_stream(stream, device_type):
    producer = MockProducer(np.zeros(4), (device_type, 0), device_type=device_type)
    view = StridedMemoryView.from_dlpack(producer, 0)
    view.__dlpack__(stream=int(stream.handle)), view.__dlpack__(), view.__dlpack__(stream=-1)
    assert producer.streams == [1, int(stream.handle), 1]


@pytest.mark.gpu
def test_managed_memory_is_freed_after_consumer_stream(device, stream):
    consumer, pool = device.create_stream(), ManagedMemoryResource({})
    buffer = pool.allocate(64, stream=stream)
    capsule = buffer.__dlpack__(stream=int(consumer.handle))
    with BlockedStream(consumer.handle):
        del capsule
        buffer.close()
        stream.sync()
        assert pool.attributes.used_mem_current == 64
    device.sync()
    assert pool.attributes.used_mem_current == 0


@pytest.mark.parametrize("stream_handle", [0, 1])
def test_array_interface_stream_is_awaited(device, stream, stream_handle):
    source, total = device.allocate(16, stream=LEGACY_DEFAULT_STREAM), cupola.zeros(4, "i4", stream=stream)
    source.fill(0, stream=LEGACY_DEFAULT_STREAM)
    get_kernels().add[1, 4](source, total), device.sync()
    fields = {"shape": (4,), "typestr": "<i4", "data": (source.handle, False), "stream": stream_handle}
    with BlockedStream(1):
        source.fill(np.int32(6), stream=LEGACY_DEFAULT_STREAM)
        get_kernels().add[1, 4, stream](create_exporter("__cuda_array_interface__", **fields), total)
    assert set(total.numpy()) == {6}


def test_host_array_interface_accepts_buffer_as_data():
    def create_view(size, **fields):
        exporter = create_exporter("__array_interface__", shape=(size,), typestr="|u1", **fields)
        return StridedMemoryView.from_array_interface(exporter)

    assert np.from_dlpack(create_view(2, data=b"\x05\x06")).tolist() == [5, 6]
    assert np.from_dlpack(create_view(2, data=bytearray(b"abc"), offset=1)).tobytes() == b"bc"
    with pytest.raises(BufferError, match="outside the 3 bytes"):
        create_view(3, data=b"abc", offset=1)


def test_cuda_stream_protocol(device, stream):
    streams = (LEGACY_DEFAULT_STREAM, PER_THREAD_DEFAULT_STREAM, stream)
    assert [candidate.__cuda_stream__() for candidate in streams] == [(0, 1), (0, 2), (0, int(stream.handle))]
    for stream_handle in (0, 1, 2, int(stream.handle)):
        external_stream = types.SimpleNamespace(
            __cuda_stream__=lambda stream_handle=stream_handle: (0, stream_handle)
        )
        assert not cupola.zeros(4, stream=external_stream).numpy().any()
    with pytest.raises(RuntimeError, match="must return"):
        stream.wait(types.SimpleNamespace(__cuda_stream__=lambda: (1, 1)))


def test_jax_tracer_is_rejected(device):
    jnp = import_jax()
    with pytest.raises(TypeError, match=r"being traced.*no memory"):
        sys.modules["jax"].jit(lambda x: get_kernels().add[1, 4](x, cupola.zeros(4, "i4")))(jnp.ones(4, "i4"))
