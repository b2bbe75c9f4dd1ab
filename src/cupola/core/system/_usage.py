"""The resources of a GPU and their utilization."""

from cupola.bindings import nvml
from cupola.core.system._properties import Snapshot, define_field


class MemoryInfo(Snapshot):
    """A GPU's memory, in bytes."""

    total: int = define_field("total", "The installed memory.")
    free: int = define_field("free", "The unallocated memory.")
    used: int = define_field("used", "The allocated memory.")
    reserved: int = define_field("reserved", "The memory reserved for the driver and firmware.")


class BAR1MemoryInfo(MemoryInfo):
    """The BAR1 aperture, which maps GPU memory for the CPU and PCI peers, in bytes."""

    total: int = define_field("bar1_total", "The size of the aperture.")
    free: int = define_field("bar1_free", "The unmapped size.")
    used: int = define_field("bar1_used", "The mapped size.")


class Utilization(Snapshot):
    """The utilization of a GPU in the last sampling period."""

    gpu: int = define_field("gpu", "The percentage of the time in which a kernel ran.")
    memory: int = define_field(
        "memory", "The percentage of the time in which device memory was read or written."
    )


class DeviceAttributes(Snapshot):
    """The engines and slices that are assigned to a MIG device."""

    multiprocessor_count: int = define_field("multiprocessor_count", "The number of multiprocessors.")
    shared_copy_engine_count: int = define_field(
        "shared_copy_engine_count", "The number of shared copy engines."
    )
    shared_decoder_count: int = define_field("shared_decoder_count", "The number of shared video decoders.")
    shared_encoder_count: int = define_field("shared_encoder_count", "The number of shared video encoders.")
    shared_jpeg_count: int = define_field("shared_jpeg_count", "The number of shared JPEG engines.")
    shared_ofa_count: int = define_field("shared_ofa_count", "The number of shared optical flow engines.")
    gpu_instance_slice_count: int = define_field(
        "gpu_instance_slice_count", "The number of GPU instance slices."
    )
    compute_instance_slice_count: int = define_field(
        "compute_instance_slice_count", "The number of compute instance slices."
    )
    memory_size_mb: int = define_field("memory_size_mb", "The memory size in MiB.")


class RepairStatus(Snapshot):
    """The repairs that are pending until the next reset."""

    channel_repair_pending: bool = define_field(
        "b_channel_repair_pending", "Whether a memory channel repair is pending.", bool
    )
    tpc_repair_pending: bool = define_field("b_tpc_repair_pending", "Whether a TPC repair is pending.", bool)


class ProcessInfo(Snapshot):
    """A process that has a compute context on a GPU."""

    def __init__(self, handle: int, process_info: nvml.ProcessInfo) -> None:
        super().__init__(process_info)
        self._handle = handle

    pid: int = define_field("pid", "The process ID.")
    used_gpu_memory: int = define_field(
        "used_gpu_memory", "The device memory that the process uses, in bytes."
    )

    @property
    def gpu_instance_id(self) -> int:
        """The GPU instance of the process. Without MIG, this raises `NotSupportedError`."""
        return self._get_mig_field("gpu_instance_id")

    @property
    def compute_instance_id(self) -> int:
        """The compute instance of the process. Without MIG, this raises `NotSupportedError`."""
        return self._get_mig_field("compute_instance_id")

    def _get_mig_field(self, name: str) -> int:
        if not nvml.device_is_mig_device_handle(self._handle):
            raise nvml.NotSupportedError(nvml.Return.ERROR_NOT_SUPPORTED)
        return int(getattr(self._struct, name))
