"""Device selection, device properties and peer access."""

from cupola.cpu.driver import abi, contexts
from cupola.cpu.driver.abi import Pointer, Struct
from cupola.cpu.driver.devices import DEVICE_NAME, TOTAL_MEMORY, Device, devices
from cupola.cpu.driver.status import check_flags
from cupola.cpu.runtime_api import state
from cupola.cpu.runtime_api.state import implements

_MAP_HOST, _INIT_FLAGS_ARE_VALID = 8, 1

# The device attribute of each `cudaDeviceProp` field. `{}` is replaced by each suffix of an array field.
_PROPERTY_ATTRIBUTES = {
    "sharedMemPerBlock": "MAX_SHARED_MEMORY_PER_BLOCK",
    "regsPerBlock": "MAX_REGISTERS_PER_BLOCK",
    "warpSize": "WARP_SIZE",
    "memPitch": "MAX_PITCH",
    "maxThreadsPerBlock": "MAX_THREADS_PER_BLOCK",
    "maxThreadsDim": "MAX_BLOCK_DIM_{} X Y Z",
    "maxGridSize": "MAX_GRID_DIM_{} X Y Z",
    "totalConstMem": "TOTAL_CONSTANT_MEMORY",
    "major": "COMPUTE_CAPABILITY_MAJOR",
    "minor": "COMPUTE_CAPABILITY_MINOR",
    "textureAlignment": "TEXTURE_ALIGNMENT",
    "texturePitchAlignment": "TEXTURE_PITCH_ALIGNMENT",
    "multiProcessorCount": "MULTIPROCESSOR_COUNT",
    "canMapHostMemory": "CAN_MAP_HOST_MEMORY",
    "maxTexture1DMipmap": "MAXIMUM_TEXTURE1D_MIPMAPPED_WIDTH",
    "maxTexture2DMipmap": "MAXIMUM_TEXTURE2D_MIPMAPPED_{} WIDTH HEIGHT",
    "maxTexture2DLinear": "MAXIMUM_TEXTURE2D_LINEAR_{} WIDTH HEIGHT PITCH",
    "maxTexture2DGather": "MAXIMUM_TEXTURE2D_GATHER_{} WIDTH HEIGHT",
    **{
        f"max{usage}{geometry}": f"MAXIMUM_{usage.upper()}{attribute}"
        for usage in ("Texture", "Surface")
        for geometry, attribute in {
            "1D": "1D_WIDTH",
            "2D": "2D_{} WIDTH HEIGHT",
            "3D": "3D_{} WIDTH HEIGHT DEPTH",
            "1DLayered": "1D_LAYERED_{} WIDTH LAYERS",
            "2DLayered": "2D_LAYERED_{} WIDTH HEIGHT LAYERS",
            "Cubemap": "CUBEMAP_WIDTH",
            "CubemapLayered": "CUBEMAP_LAYERED_{} WIDTH LAYERS",
        }.items()
    },
    "surfaceAlignment": "SURFACE_ALIGNMENT",
    "concurrentKernels": "CONCURRENT_KERNELS",
    "pciBusID": "PCI_BUS_ID",
    "asyncEngineCount": "ASYNC_ENGINE_COUNT",
    "unifiedAddressing": "UNIFIED_ADDRESSING",
    "memoryBusWidth": "GLOBAL_MEMORY_BUS_WIDTH",
    "l2CacheSize": "L2_CACHE_SIZE",
    "maxThreadsPerMultiProcessor": "MAX_THREADS_PER_MULTIPROCESSOR",
    "streamPrioritiesSupported": "STREAM_PRIORITIES_SUPPORTED",
    "globalL1CacheSupported": "GLOBAL_L1_CACHE_SUPPORTED",
    "localL1CacheSupported": "LOCAL_L1_CACHE_SUPPORTED",
    "sharedMemPerMultiprocessor": "MAX_SHARED_MEMORY_PER_MULTIPROCESSOR",
    "regsPerMultiprocessor": "MAX_REGISTERS_PER_MULTIPROCESSOR",
    "managedMemory": "MANAGED_MEMORY",
    "hostNativeAtomicSupported": "HOST_NATIVE_ATOMIC_SUPPORTED",
    "concurrentManagedAccess": "CONCURRENT_MANAGED_ACCESS",
    "computePreemptionSupported": "COMPUTE_PREEMPTION_SUPPORTED",
    "canUseHostPointerForRegisteredMem": "CAN_USE_HOST_POINTER_FOR_REGISTERED_MEM",
    "cooperativeLaunch": "COOPERATIVE_LAUNCH",
    "sharedMemPerBlockOptin": "MAX_SHARED_MEMORY_PER_BLOCK_OPTIN",
    "maxBlocksPerMultiProcessor": "MAX_BLOCKS_PER_MULTIPROCESSOR",
    "reservedSharedMemPerBlock": "RESERVED_SHARED_MEMORY_PER_BLOCK",
    "hostRegisterSupported": "HOST_REGISTER_SUPPORTED",
    "hostRegisterReadOnlySupported": "READ_ONLY_HOST_REGISTER_SUPPORTED",
    "memoryPoolsSupported": "MEMORY_POOLS_SUPPORTED",
    "deviceNumaId": "NUMA_ID",
}


@implements
def cudaGetDeviceProperties(properties: Struct, device: Device) -> None:
    abi.store_struct(properties)
    properties.name[: len(DEVICE_NAME)] = DEVICE_NAME.encode()
    abi.store_struct(properties.uuid, device.uuid)
    properties.totalGlobalMem = TOTAL_MEMORY
    for field_name, attribute in _PROPERTY_ATTRIBUTES.items():
        template, *suffixes = attribute.split()
        if suffixes:
            getattr(properties, field_name)[:] = [
                device.get_attribute(template.format(suffix)) for suffix in suffixes
            ]
        else:
            setattr(properties, field_name, device.get_attribute(template))


@implements
def cudaChooseDevice(properties: Struct) -> Device:
    return devices[0]  # All CPU devices have the same properties.


@implements
def cudaSetValidDevices(ordinals: Pointer, count: int) -> None:
    for ordinal in ordinals.read_elements(max(count, 0)):
        Device.from_handle(ordinal)


@implements
def cudaGetDevice() -> Device:
    return state.get_current_device()


@implements
def cudaSetDevice(device: Device) -> None:
    contexts.cuCtxSetCurrent(state.activate_primary_context(device))


@implements
def cudaInitDevice(device: Device, device_flags: int, flags: int) -> None:
    if check_flags(flags, _INIT_FLAGS_ARE_VALID):
        contexts.cuDevicePrimaryCtxSetFlags(device, device_flags)
    state.activate_primary_context(device)


@implements
def cudaDeviceReset() -> None:
    contexts.cuDevicePrimaryCtxReset(state.get_current_device())


@implements
def cudaSetDeviceFlags(flags: int) -> None:
    contexts.cuDevicePrimaryCtxSetFlags(state.get_current_device(), flags & ~_MAP_HOST)


@implements
def cudaGetDeviceFlags() -> int:
    return contexts.cuCtxGetFlags() | _MAP_HOST


@implements
def cudaDeviceEnablePeerAccess(peer: Device, flags: int) -> None:
    contexts.cuCtxEnablePeerAccess(state.activate_primary_context(peer), flags)


@implements
def cudaDeviceDisablePeerAccess(peer: Device) -> None:
    contexts.cuCtxDisablePeerAccess(contexts.primary_contexts[peer])
