"""A fake driver with enough state for `core`, ours or NVIDIA's, to create and destroy objects."""

import ctypes
import itertools
import struct

from tests.support.mock_library import MockLibrary

PRIMARY_CONTEXT = 0x1000
SM_COUNT = 132
RESOURCE_BYTES = 144
GROUP_BYTES = 64

# The functions that create and destroy each type of object. The handle is their first argument.
DESTRUCTOR_BY_CONSTRUCTOR = {
    "cuArray3DCreate": "cuArrayDestroy",
    "cuMipmappedArrayCreate": "cuMipmappedArrayDestroy",
    "cuTexObjectCreate": "cuTexObjectDestroy",
    "cuSurfObjectCreate": "cuSurfObjectDestroy",
    "cuGraphicsGLRegisterBuffer": "cuGraphicsUnregisterResource",
    "cuGraphicsGLRegisterImage": "cuGraphicsUnregisterResource",
    "cuGreenCtxCreate": "cuGreenCtxDestroy",
    "cuGreenCtxStreamCreate": "cuStreamDestroy",
    "cuStreamCreateWithPriority": "cuStreamDestroy",
    "cuEventCreate": "cuEventDestroy",
    "cuMemAllocFromPoolAsync": "cuMemFreeAsync",
}
HANDLE_GETTERS = """
    cuKernelGetFunction cuMipmappedArrayGetLevel cuDevResourceGenerateDesc cuDeviceGetMemPool
    cuDeviceGetDefaultMemPool
"""


def pack_uint64(value):
    return struct.pack("Q", value)


def pack_int32(*values):
    return struct.pack(f"{len(values)}i", *values)


def pack_resource(kind, *fields):
    return (pack_int32(kind).ljust(96, b"\0") + pack_int32(*fields)).ljust(RESOURCE_BYTES, b"\0")


class FakeDriver(MockLibrary):
    """`live_handles` maps each handle to the function that created it. A stale handle fails an assertion."""

    def __init__(self, version=13010):
        super().__init__("driver")
        self.live_handles, self.contexts, self.is_busy = {}, [0], False
        self._handles = itertools.count(1 << 32, 1 << 20)
        for constructor, destructor in DESTRUCTOR_BY_CONSTRUCTOR.items():
            self.set_handler(constructor, self._create_object)
            self.set_handler(destructor, self._destroy_object)
        for function in HANDLE_GETTERS.split():
            self.set_handler(function, lambda call: call.write(0, pack_uint64(next(self._handles))))
        outputs = {
            "cuDriverGetVersion": (0, lambda call: pack_int32(version)),
            "cuDeviceGetCount": (0, lambda call: pack_int32(1)),
            "cuDeviceGet": (0, lambda call: pack_int32(0)),
            "cuDeviceGetAttribute": (0, lambda call: pack_int32(1)),
            "cuDevicePrimaryCtxRetain": (0, lambda call: pack_uint64(PRIMARY_CONTEXT)),
            "cuDevicePrimaryCtxGetState": (2, lambda call: pack_int32(1)),
            "cuCtxGetCurrent": (0, lambda call: pack_uint64(self.contexts[-1])),
            "cuCtxGetDevice": (0, lambda call: pack_int32(0)),
            "cuCtxGetId": (
                1,
                lambda call: pack_uint64(self._validate_context(call.words[0] or self.contexts[-1])),
            ),
            "cuCtxFromGreenCtx": (0, lambda call: pack_uint64(call.words[1])),
            "cuStreamGetId": (
                1,
                lambda call: pack_uint64(call.words[0] + self.contexts[-1] * (call.words[0] < 3)),
            ),
            "cuStreamGetCtx": (1, lambda call: pack_uint64(self.contexts[-1])),
            "cuStreamIsCapturing": (1, lambda call: pack_int32(0)),
        }
        for function, (position, pack_output) in outputs.items():
            self.set_handler(
                function,
                lambda call, position=position, pack_output=pack_output: call.write(
                    position, pack_output(call)
                ),
            )
        self.set_handler(
            "cuCtxPushCurrent", lambda call: self.contexts.append(self._validate_context(call.words[0]))
        )
        self.set_handler("cuCtxPopCurrent", lambda call: call.write(0, pack_uint64(self.contexts.pop())))
        self.set_handler("cuCtxSetCurrent", lambda call: self.contexts.__setitem__(-1, call.words[0]))
        self.set_handler("cuEventQuery", lambda call: 600 * self.is_busy)
        self.set_handler("cuPointerGetAttributes", self._get_pointer_attributes)
        self.set_handler("cuGraphicsResourceGetMappedPointer", self._get_mapped_pointer)
        for function in ("cuDeviceGetDevResource", "cuCtxGetDevResource", "cuGreenCtxGetDevResource"):
            self.set_handler(function, self._get_resource)
        self.set_handler("cuDevSmResourceSplit", self._split)
        self.set_handler("cuDevSmResourceSplitByCount", self._split_by_count)

    def get_calls(self, *functions):
        """Return the calls so far to any of `functions`."""
        return [call for call in self.calls if call.function in functions]

    def record_calls(self, function, read):
        """Return a list to which `read(call)` is appended for each later call of `function`."""
        results, handler = [], self._handlers.get(function)
        self.set_handler(function, lambda call: results.append(read(call)) or (handler and handler(call)))
        return results

    def stop(self):
        """Stop handling calls. NVIDIA's packages call the driver during interpreter shutdown."""
        self._set_function_pointer("hook", None)

    def _validate_context(self, handle):
        assert handle == PRIMARY_CONTEXT or handle in self.live_handles, "the context has been destroyed"
        return handle

    def _create_object(self, call):
        handle = next(self._handles)
        self.live_handles[handle] = call.function
        call.write(0, pack_uint64(handle))

    def _destroy_object(self, call):
        assert DESTRUCTOR_BY_CONSTRUCTOR[self.live_handles.pop(call.words[0])] == call.function

    def _get_pointer_attributes(self, call):
        count = call.words[0] & 0xFFFFFFFF
        on_device = call.words[3] < 1 << 40
        attributes = struct.unpack(f"{count}i", call.read(1, 4 * count))
        for attribute, output_address in zip(
            attributes, struct.unpack(f"{count}Q", call.read(2, 8 * count)), strict=True
        ):
            ctypes.memmove(output_address, pack_int32(2 if attribute == 2 and on_device else 0), 4)

    def _get_mapped_pointer(self, call):
        call.write(0, pack_uint64(call.words[2] + 0x100))
        call.write(1, pack_uint64(1024))

    def _get_resource(self, call):
        kind = call.words[2] & 0xFFFFFFFF
        call.write(1, pack_resource(1, SM_COUNT, 8, 8) if kind == 1 else pack_resource(kind, 0, 8, 0))

    def _write_groups(self, call, counts):
        if call.words[0]:
            call.write(0, b"".join(pack_resource(1, count, 8, 8) for count in counts))
        call.write(3, pack_resource(1, SM_COUNT - sum(counts), 2, 2))

    def _split(self, call):
        requested_groups = call.read(5, GROUP_BYTES * (call.words[1] & 0xFFFFFFFF))
        self._write_groups(call, [count or 128 for (count,) in struct.iter_unpack("i60x", requested_groups)])

    def _split_by_count(self, call):
        size = call.words[5] & 0xFFFFFFFF or 8
        group_count = min(*struct.unpack("i", call.read(1, 4)), SM_COUNT // size)
        call.write(1, pack_int32(group_count))
        self._write_groups(call, [size] * group_count)
