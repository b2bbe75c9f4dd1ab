"""Helpers for tests that use the tuple-style bindings."""

import ctypes
import functools
import threading

import numpy as np

from cupola.bindings import driver as cu
from cupola.bindings import nvrtc

HostFunction = ctypes.CFUNCTYPE(None, ctypes.c_void_p)
_callbacks = []


def unwrap(result):
    """Assert that a call succeeded, and return its outputs."""
    status, *outputs = result
    assert status == 0, status
    return outputs[0] if len(outputs) == 1 else tuple(outputs)


def get_status_name(result):
    """Return the status of a call as a short name, such as "INVALID_VALUE"."""
    return result[0].name.removeprefix("CUDA_").removeprefix("ERROR_")


def create_struct(struct, **fields):
    """Return a `struct` with `fields` set. `a__b=1` sets `a.b`."""
    instance = struct()
    for path, value in fields.items():
        *parents, name = path.split("__")
        setattr(functools.reduce(getattr, parents, instance), name, value)
    return instance


def create_location(kind, id=0):
    return create_struct(
        cu.CUmemLocation, type=getattr(cu.CUmemLocationType, f"CU_MEM_LOCATION_TYPE_{kind}"), id=id
    )


def get_device_attribute(name, device=0):
    return unwrap(
        cu.cuDeviceGetAttribute(getattr(cu.CUdevice_attribute, f"CU_DEVICE_ATTRIBUTE_{name}"), device)
    )


def get_pointer_attributes(address, names):
    attribute_ids = [
        getattr(cu.CUpointer_attribute, f"CU_POINTER_ATTRIBUTE_{name}") for name in names.split()
    ]
    return [
        int(value) for value in unwrap(cu.cuPointerGetAttributes(len(attribute_ids), attribute_ids, address))
    ]


@functools.cache
def compile_image(source, *options, output="CUBIN", architecture=None):
    """Return the cubin or PTX of `source`, by default for device 0."""
    architecture = architecture or "sm_{}{}".format(
        *(get_device_attribute(f"COMPUTE_CAPABILITY_{x}") for x in ("MAJOR", "MINOR"))
    )
    program = unwrap(nvrtc.nvrtcCreateProgram(source.encode(), b"test.cu", 0, [], []))
    encoded = [option.encode() for option in (f"-arch={architecture}", *options)]
    unwrap(nvrtc.nvrtcCompileProgram(program, len(encoded), encoded))
    image = b" " * unwrap(getattr(nvrtc, f"nvrtcGet{output}Size")(program))
    unwrap(getattr(nvrtc, f"nvrtcGet{output}")(program, image))
    unwrap(nvrtc.nvrtcDestroyProgram(program))
    return image


def load_library(image):
    return cu.cuLibraryLoadData(image, [], [], 0, [], [], 0)


def load_function(source, name):
    """Load `source` in the current context, and return its function `name`."""
    return unwrap(cu.cuModuleGetFunction(unwrap(cu.cuModuleLoadData(compile_image(source))), name.encode()))


def pack_arguments(*values):
    """Return `values` as 64-bit kernel parameters."""
    return (tuple(map(int, values)), (ctypes.c_ulonglong,) * len(values)) if values else 0


def launch(kernel, stream, *values, grid=1, block=1, shared=0):
    return cu.cuLaunchKernel(kernel, grid, 1, 1, block, 1, 1, shared, stream, pack_arguments(*values), 0)


def download(address, count=1, dtype=np.int32):
    result = np.empty(count, dtype)
    unwrap(cu.cuMemcpyDtoH(result, address, result.nbytes))
    return result.tolist()


def view_host_memory(address, count, dtype=ctypes.c_int):
    return np.ctypeslib.as_array((dtype * count).from_address(int(address)))


def create_host_function(body):
    """Return a `CUhostFn` that calls `body` with the user data, and is never freed."""
    _callbacks.append(HostFunction(body))
    return cu.CUhostFn(ctypes.cast(_callbacks[-1], ctypes.c_void_p).value)


class BlockingHostFunction:
    """Blocks a stream in a host function until the `with` block exits."""

    def __init__(self, stream):
        self._released = threading.Event()
        unwrap(
            cu.cuLaunchHostFunc(stream, create_host_function(lambda _: self._released.wait(20) and None), 0)
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._released.set()


def call_on_new_thread(call):
    results = []
    thread = threading.Thread(target=lambda: results.append(call()))
    thread.start()
    thread.join()
    return results[0]
