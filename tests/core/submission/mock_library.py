"""A mock of another CUDA library. It calls only the driver, so cupola sees just what the protocols report."""

import ctypes
import sys
from types import SimpleNamespace

import pytest

from cupola.bindings.checked import driver

_get_capsule_pointer = ctypes.PYFUNCTYPE(ctypes.c_void_p, ctypes.py_object, ctypes.c_char_p)(
    ("PyCapsule_GetPointer", ctypes.pythonapi)
)
_set_capsule_name = ctypes.PYFUNCTYPE(ctypes.c_int, ctypes.py_object, ctypes.c_char_p)(
    ("PyCapsule_SetName", ctypes.pythonapi)
)
_CONSUMED_CAPSULE_NAME = b"used_dltensor_versioned"


class ExternalStream:
    """Like `torch.cuda.ExternalStream`, a reference to this object does not keep the stream alive."""

    def __init__(self, is_blocking=False):
        self.handle = int(driver.cuStreamCreate(0 if is_blocking else 1))

    def __cuda_stream__(self):
        return 0, self.handle

    def wait(self, producer):
        event = driver.cuEventCreate(driver.CUevent_flags.CU_EVENT_DISABLE_TIMING)
        driver.cuEventRecord(event, producer.handle)
        driver.cuStreamWaitEvent(self.handle, event, 0)
        driver.cuEventDestroy(event)

    def close(self):
        driver.cuStreamDestroy(self.handle)


class ExternalArray:
    """A uint32 array that reports the library's current stream through the CUDA array interface."""

    def __init__(self, address, element_count, stream):
        self.address, self.element_count, self.stream = address, element_count, stream

    @property
    def __cuda_array_interface__(self):
        return {
            "version": 3,
            "data": (self.address, False),
            "shape": (self.element_count,),
            "typestr": "<u4",
            "stream": self.stream.handle,
        }


class _ManagedTensorHeader(ctypes.Structure):
    """`DLManagedTensorVersioned`, up to the data pointer."""

    _fields_ = (
        ("version", ctypes.c_uint32 * 2),
        ("manager_context", ctypes.c_void_p),
        ("deleter", ctypes.CFUNCTYPE(None, ctypes.c_void_p)),
        ("flags", ctypes.c_uint64),
        ("data", ctypes.c_void_p),
    )


class ImportedTensor:
    """A tensor consumed through DLPack for use on `stream`. It holds no Python reference to `array`."""

    def __init__(self, array, stream):
        capsule = array.__dlpack__(stream=stream.handle, max_version=(1, 0))
        self._header = _ManagedTensorHeader.from_address(_get_capsule_pointer(capsule, b"dltensor_versioned"))
        _set_capsule_name(capsule, _CONSUMED_CAPSULE_NAME)
        self.address, self.stream = self._header.data, stream

    def call_deleter(self):
        """Like JAX, do not wait for queued reads first."""
        self._header.deleter(ctypes.addressof(self._header))


class ExternalCapture:
    """A capture that the library begins on its own stream, and the resulting graph.

    If `is_visible`, the library acts as CuPy, and reports that stream as its current one during the capture.
    """

    def __init__(self, stream, mode, is_visible):
        self.stream, self.is_visible = stream, is_visible
        driver.cuStreamBeginCapture(stream.handle, mode)
        self._patch = pytest.MonkeyPatch()
        if is_visible:
            cuda = SimpleNamespace(get_current_stream=lambda device=None: SimpleNamespace(ptr=stream.handle))
            self._patch.setitem(sys.modules, "cupy", SimpleNamespace(cuda=cuda))

    def is_invalidated(self):
        return driver.cuStreamIsCapturing(self.stream.handle).name.endswith("INVALIDATED")

    def count_nodes(self):
        graph = driver.cuStreamGetCaptureInfo(self.stream.handle)[2]
        return driver.cuGraphGetNodes(graph)[1]

    def end(self):
        self._patch.undo()
        self._graph = driver.cuStreamEndCapture(self.stream.handle)
        self._executable = driver.cuGraphInstantiate(self._graph, 0)

    def replay(self, stream):
        driver.cuGraphLaunch(self._executable, stream.handle)

    def close(self):
        driver.cuGraphExecDestroy(self._executable)
        driver.cuGraphDestroy(self._graph)
