"""A valid value for each parameter of `core` and the high-level API, and an instance of each class."""

import functools

import numpy as np

import cupola
from cupola import core, pathfinder
from cupola.bindings import utils as binding_utils
from cupola.core import graph, texture, utils

SOURCE = 'struct Pair { int a, b; }; extern "C" __global__ void put(int* out, int n, float x, Pair p) {}'
ARRAY_OPTIONS = {"shape": (2, 2), "format": "float32", "num_channels": 1}


@functools.cache
def compile_code(target="cubin"):
    return core.Program(SOURCE, "c++").compile(target)


@functools.cache
def get_shared_stream():
    return core.Device(0).create_stream()


def create_arguments():
    return cupola.zeros(4, np.int32), 1, 1.0, np.zeros((), [("a", "i4"), ("b", "i4")])[()]


def close_object(instance):
    (getattr(instance, "close", None) or instance.destroy)()
    return instance


def get_executable_node(node):
    return node.graph.instantiate()[node]


def create_recording():
    with cupola.record() as recording:
        cupola.zeros(4)
    return recording


def create_conditional_node(method, *extra_arguments):
    definition = graph.GraphDefinition()
    return getattr(definition, method)(definition.create_condition(0), *extra_arguments)


def create_free_node():
    node = graph.GraphDefinition().allocate(16)
    return node.deallocate(node.dptr)


NAMESPACE = {"cupola": cupola, "core": core, "graph": graph, "texture": texture, "utils": utils}
NAMESPACE |= {
    "pathfinder": pathfinder,
    "binding_utils": binding_utils,
    "SOURCE": SOURCE,
    "ARRAY_OPTIONS": ARRAY_OPTIONS,
}
NAMESPACE |= {
    function.__name__: function
    for function in (
        get_shared_stream,
        create_arguments,
        close_object,
        get_executable_node,
        create_recording,
        create_conditional_node,
        create_free_node,
    )
}
NAMESPACE |= {"compile_code": compile_code, "system": core.system}
MODULES = ("cupola", "core", "graph", "texture", "utils", "pathfinder", "binding_utils")

DEVICE, STREAM, DEFINITION = "core.Device(0)", "get_shared_stream()", "graph.GraphDefinition()"
BUFFER, KERNEL = f"{DEVICE}.allocate(16, stream={STREAM})", "compile_code().get_kernel('put')"
MANAGED = f"core.ManagedMemoryResource().allocate(16, stream={STREAM})"
EVENT, CONFIG = f"{STREAM}.record()", "core.LaunchConfig(grid=1, block=1)"
BUILDER = f"{DEVICE}.create_graph_builder().begin_building()"
UPDATABLE_NODES = [
    f"{DEFINITION}.launch({CONFIG}, {KERNEL}, *create_arguments())",
    f"{DEFINITION}.memset({BUFFER}, 1, 4)",
    f"{DEFINITION}.memcpy({BUFFER}, {BUFFER}, 4)",
    f"{DEFINITION}.embed({DEFINITION})",
    f"{DEFINITION}.record({EVENT})",
    f"{DEFINITION}.wait({EVENT})",
    f"{DEFINITION}.callback(int)",
]
CPU_DEVICE_OBJECTS = [
    *(DEVICE, f"{DEVICE}.context", f"{DEVICE}.create_stream()", EVENT, CONFIG, "core.Host()"),
    *(BUFFER, MANAGED, f"{MANAGED}.accessed_by", "cupola.zeros(4, np.int32)"),
    *("core.DeviceMemoryResource(0, {})", "core.PinnedMemoryResource({})", "core.ManagedMemoryResource({})"),
    *("core.DeviceMemoryResource(0, {}).attributes", "core.DeviceMemoryResource(0, {}).peer_accessible_by"),
    *(
        "core.LegacyPinnedMemoryResource()",
        "core.GraphMemoryResource(0)",
        "core.GraphMemoryResource(0).attributes",
    ),
    *(
        "core.Program(SOURCE, 'c++')",
        "core.Linker(compile_code('ptx'))",
        "compile_code()",
        "cupola.compile(SOURCE)",
    ),
    *(KERNEL, f"{KERNEL}[1, 1]", f"{KERNEL}.attributes", f"{KERNEL}.occupancy"),
    *("utils.InMemoryProgramCache()", "utils.FileStreamProgramCache('cache')"),
    f"utils.StridedMemoryView.from_buffer({BUFFER}, (4,), dtype='i4')",
    *(BUILDER, DEFINITION, f"{DEFINITION}.instantiate()", "create_recording()"),
    *(
        f"{DEFINITION}.empty()",
        f"{DEFINITION}.empty().succ",
        f"{DEFINITION}.allocate(16)",
        "create_free_node()",
    ),
    *(
        "create_conditional_node('if_else')",
        "create_conditional_node('while_loop')",
        "create_conditional_node('switch', 2)",
    ),
    *UPDATABLE_NODES,
    *(f"get_executable_node({node})" for node in UPDATABLE_NODES),
]
OPAQUE = f"{DEVICE}.create_opaque_array(ARRAY_OPTIONS | {{'is_surface_load_store': True}})"
MIPMAPPED = f"{DEVICE}.create_mipmapped_array(ARRAY_OPTIONS | {{'num_levels': 2}})"
RESOURCE = f"texture.ResourceDescriptor.from_opaque_array({OPAQUE})"
VIEW = "utils.StridedMemoryView.from_any_interface(cupola.empty(4, 'i4'), -1)"
VIRTUAL = "core.VirtualMemoryResource(0).allocate(1)"
MOCK_DRIVER_OBJECTS = [
    *(DEVICE, OPAQUE, MIPMAPPED, RESOURCE, VIEW, f"{VIEW}.as_tensor_map((4,))"),
    *(f"{DEVICE}.create_{kind}_object(resource={RESOURCE})" for kind in ("texture", "surface")),
    *(f"{DEVICE}.resources.sm", f"{DEVICE}.resources.workqueue", "core.GraphicsResource.from_gl_buffer(7)"),
    f"{DEVICE}.create_context({{'resources': [{DEVICE}.resources.sm]}})",
    *("core.system.Device(index=0)", "core.system.Device(index=0).mig", "core.checkpoint.Process(1)"),
    *("core.system.Device(index=0).temperature", "core.system.Device(index=0).get_fan(0)"),
    *("core.VirtualMemoryResource(0)", f"{VIRTUAL}.ipc_descriptor"),
    "core.DeviceMemoryResource(0, {'ipc_enabled': True})",
    "core.DeviceMemoryResource(0, {'ipc_enabled': True}).allocation_handle",
]

_PARAMETER_NAMES_BY_VALUE = {
    "0": "device_id peer level ptr pid",
    "1": "grid block value height num_channels num_levels gl_buffer image target index",
    "4": "size width nbytes count pitch_bytes block_size new_size block_size_limit",
    "0 ": "dynamic_shared_memory_size dynamic_shared_memory_needed",
    "1 ": "num_blocks_per_multiprocessor",
    "(4,)": "shape box_dim",
    "'i4'": "dtype",
    "'float32'": "format",
    "'put'": "name key",
    "'out.dot'": "path",
    "'c++'": "code_type",
    "'cubin'": "target_type",
    "'nvrtc'": "libname backend",
    "SOURCE": "source code",
    "compile_code().code": "module",
    "{}": "options",
    "int": "fn",
    "-1": "stream_ptr",
    "np.zeros(4, 'i4')": "host obj",
    "create_arguments()": "args kernel_args",
    "cupola.empty(4, 'i4')": "tensor",
    f"{DEFINITION}.create_condition()": "condition",
    f"[{BUFFER}]": "srcs dsts",
    f"[{MANAGED}]": "buffers",
    STREAM: "stream event_or_stream",
    DEVICE: "location locations",
    BUFFER: "dst src buffer",
    CONFIG: "config",
    KERNEL: "kernel",
    EVENT: "event",
    DEFINITION: "child",
    RESOURCE: "resource",
    OPAQUE: "array",
    MIPMAPPED: "mipmapped_array",
    VIRTUAL: "buf",
}
VALID_ARGUMENTS = {
    name: value.strip() for value, names in _PARAMETER_NAMES_BY_VALUE.items() for name in names.split()
}
"""Keyed by parameter name. Other parameters get their default, or None."""

ADDRESS_PARAMETERS = {"ptr", "handle", "dptr", "stream_ptr", "dst", "src", "alloc_handle", "user_data"}
"""These parameters accept any integer as an address or a handle, without validation."""
