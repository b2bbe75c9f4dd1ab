"""The remaining public calls of `core`, against NVIDIA's."""

import ast
import functools
import importlib
import pickle
import timeit

import numpy as np

from benchmarks import fixtures
from benchmarks.harness import Benchmark, Namespace, time_statement
from benchmarks.targets import Headline

# The objects that the calls use. Each is created when a call first refers to it.
OBJECT_EXPRESSIONS = {
    "event": "stream.record()",
    "timed_events": "[stream.record(options=core.EventOptions(timing_enabled=True)) for _ in range(2)]",
    "other_stream": "device.create_stream()",
    "context": "device.context",
    "properties": "device.properties",
    "pool": "device.memory_resource",
    "buffer": "device.allocate(1024, stream=stream)",
    "target": "device.allocate(1024, stream=stream)",
    "address": "int(buffer.handle)",
    "legacy": "core.LegacyPinnedMemoryResource()",
    "pinned": "legacy.allocate(1024)",
    "pinned_pool": "core.PinnedMemoryResource()",
    "managed_pool": "core.ManagedMemoryResource()",
    "managed": "managed_pool.allocate(4096, stream=stream)",
    "virtual": "core.VirtualMemoryResource(device, core.VirtualMemoryResourceOptions(handle_type=None))",
    "host": "np.zeros((16, 16), np.float32)",
    "View": "utils.StridedMemoryView",
    "view": "View.from_buffer(buffer, (16, 16), dtype=np.dtype('f4'))",
    "options": "core.ProgramOptions(arch=f'sm_{device.arch}')",
    "code": "core.Program(source, 'c++', options).compile('cubin')",
    "cubin": "code.code",
    "relocatable_options": "core.ProgramOptions(arch=options.arch, relocatable_device_code=True)",
    "relocatable_code": "core.Program(source, 'c++', relocatable_options).compile('ptx')",
    "config": "LaunchConfig(grid=1, block=1)",
    "launch_arguments": "(config, kernel, np.float32(2), buffer, target, np.int32(0))",
    "definition": "graphs.GraphDefinition()",
    "node": "definition.launch(*launch_arguments)",
    "last_node": "node.launch(*launch_arguments)",
    "graph": "(last_node, definition.instantiate())[1]",
    "cache": "utils.InMemoryProgramCache()",
    "array_options": "texture.OpaqueArrayOptions(shape=(16, 16), format='float32', num_channels=1)",
    "opaque_array": "device.create_opaque_array(array_options)",
    "resource": "texture.ResourceDescriptor.from_opaque_array(opaque_array)",
    "system_device": "system.Device(index=0)",
}
CALLS = """
Device(0)
Device.get_all_devices()
device.set_current()
device.sync()
device.arch
device.name
device.uuid
device.pci_bus_id
device.device_id
device.compute_capability
device.context
device.default_stream
device.memory_resource
device.properties
properties.multiprocessor_count
properties.clock_rate
device.resources.sm.sm_count
hash(device)
context.handle
context == context
device.create_stream().close()
device.create_stream(options=core.StreamOptions(priority=0)).close()
core.Stream.from_handle(1)
stream.handle
stream.device
stream.context
stream.priority
stream.is_nonblocking
stream.__cuda_stream__()
stream == other_stream
hash(stream)
stream.wait(event)
stream.wait(other_stream)
stream.record(event)
device.create_event().close()
device.create_event(core.EventOptions(timing_enabled=True)).close()
event.handle
event.is_done
event.sync()
event.device
event.context
timed_events[1] - timed_events[0]
core.Host()
core.host_launch(stream, int)
buffer.handle
buffer.size
buffer.device_id
buffer.memory_resource
buffer.is_device_accessible
buffer.is_managed
buffer.fill(0, stream=stream)
buffer.fill(b'abcd', stream=stream)
buffer.copy_to(target, stream=stream)
buffer.copy_to(stream=stream).close()
buffer.copy_from(pinned, stream=stream)
buffer.__dlpack__()
buffer.__dlpack_device__()
np.from_dlpack(pinned)
core.Buffer.from_handle(address, 1024)
core.Buffer.from_handle(address, 1024).is_device_accessible
utils.copy_batch(stream, [buffer], [target])
pool.allocate(1024, stream=stream).close()
pool.handle
pool.device_id
pool.attributes.used_mem_current
core.DeviceMemoryResource(device)
legacy.allocate(1024).close()
pinned_pool.allocate(1024, stream=stream).close()
managed_pool.allocate(1024, stream=stream).close()
managed.prefetch(device, stream=stream)
managed.read_mostly
virtual.allocate(2**21).close()
View.from_dlpack(host, stream_ptr=-1)
View.from_array_interface(host)
View.from_any_interface(buffer, stream_ptr=-1)
View.from_buffer(buffer, (16, 16), dtype=host.dtype)
View.from_dlpack(host, stream_ptr=-1).shape
View.from_dlpack(host, stream_ptr=-1).dtype
view.ptr
view.shape
view.strides
view.size
view.view(dtype=host.dtype)
view.__dlpack__()
LaunchConfig(grid=(4, 4), block=(8, 8, 2), shmem_size=64)
config.grid
config == config
core.ProgramOptions(arch='sm_90', std='c++17')
options.as_bytes('nvrtc')
core.LinkerOptions(arch='sm_90')
core.Program(source, 'c++', options).close()
core.Linker(relocatable_code, options=core.LinkerOptions(arch=options.arch)).link('cubin')
core.ObjectCode.from_cubin(cubin)
core.ObjectCode.from_cubin(cubin).get_kernel('saxpy')
code.get_kernel('saxpy')
code.code
code.handle
pickle.loads(pickle.dumps(code))
utils.make_program_cache_key(code=source, code_type='c++', options=options, target_type='cubin')
cache.get(b'key')
kernel.handle
kernel.num_arguments
kernel.arguments_info
kernel.attributes.num_regs
kernel.occupancy.max_active_blocks_per_multiprocessor(256, 0)
kernel.occupancy.max_potential_block_size(0, 0)
graphs.GraphDefinition()
graphs.GraphDefinition().empty()
graphs.GraphDefinition().launch(*launch_arguments)
graphs.GraphDefinition().memset(buffer, 0, 1024)
graphs.GraphDefinition().memcpy(target, buffer, 1024)
graphs.GraphDefinition().record(event)
graphs.GraphDefinition().callback(int)
graphs.GraphDefinition().embed(last_node.graph)
last_node.graph.instantiate().close()
last_node.graph.nodes()
last_node.graph.edges()
list(last_node.pred)
node.type
node.handle
node.config
node.kernel
node.update(config=config)
graph.launch(stream)
graph.upload(stream)
graph.update(definition)
graph[node].update(config=config, kernel=kernel, args=launch_arguments[2:])
graph[node].enable()
device.create_graph_builder().close()
device.create_graph_builder().begin_building().end_building().complete().close()
device.create_opaque_array(array_options).close()
opaque_array.copy_from(buffer, stream=stream)
device.create_texture_object(resource=resource).close()
system.get_num_devices()
system.Device(index=0)
system_device.name
system_device.memory_info.free
""".strip().splitlines()
SAMPLE_SECONDS = 300e-6


def run_suite(benchmark: Benchmark) -> None:
    """A call that raises in either package on this device is listed, and excluded from the targets."""
    speedups = {}
    for call in CALLS:
        implementations = {
            name: time_statement(call, functools.partial(_prepare_namespace, call, package))
            for name, package in fixtures.PACKAGES.items()
        }
        times = benchmark.compare(
            call,
            implementations,
            synchronize=fixtures.synchronize_device,
            round_count=15,
            call_count=_choose_call_count(call),
            max_seconds=0.03,
        )
        speedups[call] = times.compute_ratio("NVIDIA", "cupola")
    benchmark.check_speedups(
        "other core calls vs NVIDIA",
        speedups,
        mean_target=Headline.OTHER_CORE_CALLS_MEAN,
        worst_target=Headline.OTHER_CORE_CALLS_WORST,
    )


def _choose_call_count(call: str) -> int:
    """Return the number of calls that take about SAMPLE_SECONDS."""
    try:
        seconds = min(timeit.repeat(call, number=1, repeat=2, globals=_prepare_namespace(call, "cupola")))
    except Exception:  # The comparison raises the same error, and reports it.
        return 1
    return max(1, min(200, int(SAMPLE_SECONDS / seconds)))


def _prepare_namespace(code: str, package: str) -> Namespace:
    namespace = _get_namespace(package)
    for name in (node.id for node in ast.walk(ast.parse(code)) if isinstance(node, ast.Name)):
        if name in OBJECT_EXPRESSIONS and name not in namespace:
            namespace[name] = eval(
                OBJECT_EXPRESSIONS[name], _prepare_namespace(OBJECT_EXPRESSIONS[name], package)
            )
    fixtures.synchronize_device()
    return namespace


@functools.cache
def _get_namespace(package: str) -> Namespace:
    modules = {"graphs": "graph", "utils": "utils", "texture": "texture", "system": "system"}
    imported_modules = {
        name: importlib.import_module(f"{package}.core.{module}") for name, module in modules.items()
    }
    return (
        fixtures.get_core_namespace(package)
        | imported_modules
        | {"np": np, "pickle": pickle, "source": fixtures.SAXPY}
    )
