"""CUDA as objects: devices, streams, memory, programs and launches, under the API of `cuda.core`."""

from __future__ import annotations

from cupola._support import lazy_imports

TYPE_CHECKING = False
if TYPE_CHECKING:
    from cupola.core._launch._config import LaunchConfig as LaunchConfig
    from cupola.core._launch._host_launch import HOST_COPY_FN as HOST_COPY_FN
    from cupola.core._launch._host_launch import host_launch as host_launch
    from cupola.core._launch._host_launch import pack_host_copy_args as pack_host_copy_args
    from cupola.core._launch._launchable import launch as launch
    from cupola.core.compiler._kernel import Kernel as Kernel
    from cupola.core.compiler._linker import Linker as Linker
    from cupola.core.compiler._linker_options import LinkerOptions as LinkerOptions
    from cupola.core.compiler._object_code import ObjectCode as ObjectCode
    from cupola.core.compiler._program import Program as Program
    from cupola.core.compiler._program_options import ProgramOptions as ProgramOptions
    from cupola.core.device._context import Context as Context
    from cupola.core.device._context import ContextOptions as ContextOptions
    from cupola.core.device._device import Device as Device
    from cupola.core.device._event import Event as Event
    from cupola.core.device._event import EventOptions as EventOptions
    from cupola.core.device._host import Host as Host
    from cupola.core.device._stream import LEGACY_DEFAULT_STREAM as LEGACY_DEFAULT_STREAM
    from cupola.core.device._stream import PER_THREAD_DEFAULT_STREAM as PER_THREAD_DEFAULT_STREAM
    from cupola.core.device._stream import Stream as Stream
    from cupola.core.device._stream import StreamOptions as StreamOptions
    from cupola.core.device.green._multiprocessors import SMResource as SMResource
    from cupola.core.device.green._multiprocessors import SMResourceOptions as SMResourceOptions
    from cupola.core.device.green._resources import DeviceResources as DeviceResources
    from cupola.core.device.green._work_queues import WorkqueueResource as WorkqueueResource
    from cupola.core.device.green._work_queues import WorkqueueResourceOptions as WorkqueueResourceOptions
    from cupola.core.interop._graphics import GraphicsResource as GraphicsResource
    from cupola.core.memory._buffer import Buffer as Buffer
    from cupola.core.memory._managed_buffer import ManagedBuffer as ManagedBuffer
    from cupola.core.memory.resources._base import MemoryResource as MemoryResource
    from cupola.core.memory.resources._legacy import LegacyPinnedMemoryResource as LegacyPinnedMemoryResource
    from cupola.core.memory.resources.pools._device import DeviceMemoryResource as DeviceMemoryResource
    from cupola.core.memory.resources.pools._device import (
        DeviceMemoryResourceOptions as DeviceMemoryResourceOptions,
    )
    from cupola.core.memory.resources.pools._graph import GraphMemoryResource as GraphMemoryResource
    from cupola.core.memory.resources.pools._managed import ManagedMemoryResource as ManagedMemoryResource
    from cupola.core.memory.resources.pools._managed import (
        ManagedMemoryResourceOptions as ManagedMemoryResourceOptions,
    )
    from cupola.core.memory.resources.pools._pinned import PinnedMemoryResource as PinnedMemoryResource
    from cupola.core.memory.resources.pools._pinned import (
        PinnedMemoryResourceOptions as PinnedMemoryResourceOptions,
    )
    from cupola.core.memory.resources.virtual._options import (
        VirtualMemoryResourceOptions as VirtualMemoryResourceOptions,
    )
    from cupola.core.memory.resources.virtual._resource import VirtualMemoryBuffer as VirtualMemoryBuffer
    from cupola.core.memory.resources.virtual._resource import VirtualMemoryResource as VirtualMemoryResource
    from cupola.core.submission._errors import CUDAError as CUDAError
    from cupola.core.submission._errors import CUDAOutOfMemoryError as CUDAOutOfMemoryError
    from cupola.core.submission._errors import CUDAWarning as CUDAWarning
    from cupola.core.submission._errors import LaunchLimitError as LaunchLimitError
    from cupola.core.submission._errors import NVRTCError as NVRTCError
    from cupola.core.tensor_map._descriptor import TensorMapDescriptor as TensorMapDescriptor
    from cupola.core.tensor_map._options import TensorMapDescriptorOptions as TensorMapDescriptorOptions

# The release of NVIDIA's cuda-core whose API this is, which is what programs compare it with.
__version__ = "1.3.1"

__all__, __getattr__, __dir__ = lazy_imports.define_exports(
    globals(),
    {
        "device._context": "Context ContextOptions",
        "device._device": "Device",
        "submission._errors": "CUDAError CUDAOutOfMemoryError CUDAWarning LaunchLimitError NVRTCError",
        "device._event": "Event EventOptions",
        "interop._graphics": "GraphicsResource",
        "_launch._host_launch": "HOST_COPY_FN host_launch pack_host_copy_args",
        "device._host": "Host",
        "_launch._config": "LaunchConfig",
        "_launch._launchable": "launch",
        "device._stream": "LEGACY_DEFAULT_STREAM PER_THREAD_DEFAULT_STREAM Stream StreamOptions",
        "compiler._kernel": "Kernel",
        "compiler._linker": "Linker",
        "compiler._linker_options": "LinkerOptions",
        "compiler._object_code": "ObjectCode",
        "compiler._program": "Program",
        "compiler._program_options": "ProgramOptions",
        "device.green._multiprocessors": "SMResource SMResourceOptions",
        "device.green._resources": "DeviceResources",
        "device.green._work_queues": "WorkqueueResource WorkqueueResourceOptions",
        "memory._buffer": "Buffer",
        "memory.resources._legacy": "LegacyPinnedMemoryResource",
        "memory._managed_buffer": "ManagedBuffer",
        "memory.resources._base": "MemoryResource",
        "memory.resources.pools._device": "DeviceMemoryResource DeviceMemoryResourceOptions",
        "memory.resources.pools._graph": "GraphMemoryResource",
        "memory.resources.pools._managed": "ManagedMemoryResource ManagedMemoryResourceOptions",
        "memory.resources.pools._pinned": "PinnedMemoryResource PinnedMemoryResourceOptions",
        "memory.resources.virtual._options": "VirtualMemoryResourceOptions",
        "memory.resources.virtual._resource": "VirtualMemoryBuffer VirtualMemoryResource",
        "tensor_map._descriptor": "TensorMapDescriptor",
        "tensor_map._options": "TensorMapDescriptorOptions",
    },
    submodules="checkpoint graph system texture typing utils",
)
