# Written by `python -m tools.bindgen`. Change the overlay, not this file.
# ruff: noqa
# fmt: off
import builtins
from collections.abc import Iterable, Sequence
from enum import IntEnum
from os import PathLike
from typing import Any, SupportsIndex, SupportsInt

import numpy
from numpy.typing import ArrayLike, NDArray
from typing_extensions import Buffer

from cupola.bindings._raising import LibraryError
from cupola.bindings._structures import Structure, StructureArray

GRID_LICENSE_FEATURE_MAX_COUNT: int
MAX_GPU_UTILIZATIONS: int
NVLINK_MAX_LINKS: int
hwbc_entry_dtype: numpy.dtype[numpy.void]
cper_cursor_v1_dtype: numpy.dtype[numpy.void]
get_cper_v1_dtype: numpy.dtype[numpy.void]
unit_info_dtype: numpy.dtype[numpy.void]
led_state_dtype: numpy.dtype[numpy.void]
psu_info_dtype: numpy.dtype[numpy.void]
unit_fan_info_dtype: numpy.dtype[numpy.void]
unit_fan_speeds_dtype: numpy.dtype[numpy.void]
c2c_mode_info_v1_dtype: numpy.dtype[numpy.void]
device_addressing_mode_v1_dtype: numpy.dtype[numpy.void]
repair_status_v1_dtype: numpy.dtype[numpy.void]
bbx_time_data_v1_dtype: numpy.dtype[numpy.void]
gpu_uptime_v1_dtype: numpy.dtype[numpy.void]
pci_info_ext_v1_dtype: numpy.dtype[numpy.void]
cooler_info_v1_dtype: numpy.dtype[numpy.void]
gpu_thermal_settings_dtype: numpy.dtype[numpy.void]
gpu_dynamic_pstates_info_dtype: numpy.dtype[numpy.void]
clock_offset_v1_dtype: numpy.dtype[numpy.void]
device_power_mizer_modes_v1_dtype: numpy.dtype[numpy.void]
adaptive_tgp_mode_info_v1_dtype: numpy.dtype[numpy.void]
memory_v2_dtype: numpy.dtype[numpy.void]
set_memory_limits_v1_dtype: numpy.dtype[numpy.void]
get_memory_limits_v1_dtype: numpy.dtype[numpy.void]
utilization_dtype: numpy.dtype[numpy.void]
encoder_session_info_dtype: numpy.dtype[numpy.void]
fbc_stats_dtype: numpy.dtype[numpy.void]
fbc_session_info_dtype: numpy.dtype[numpy.void]
bridge_chip_info_dtype: numpy.dtype[numpy.void]
bridge_chip_hierarchy_dtype: numpy.dtype[numpy.void]
process_detail_v1_dtype: numpy.dtype[numpy.void]
process_detail_list_v1_dtype: numpy.dtype[numpy.void]
value_dtype: numpy.dtype[numpy.void]
sample_dtype: numpy.dtype[numpy.void]
ba_r1memory_dtype: numpy.dtype[numpy.void]
gpu_fabric_info_v2_dtype: numpy.dtype[numpy.void]
gpu_fabric_info_v3_dtype: numpy.dtype[numpy.void]
gpu_fabric_clique_v1_dtype: numpy.dtype[numpy.void]
gpu_fabric_info_v4_dtype: numpy.dtype[numpy.void]
conf_compute_system_caps_dtype: numpy.dtype[numpy.void]
conf_compute_system_state_dtype: numpy.dtype[numpy.void]
conf_compute_mem_size_info_dtype: numpy.dtype[numpy.void]
memory_dtype: numpy.dtype[numpy.void]
conf_compute_gpu_certificate_dtype: numpy.dtype[numpy.void]
conf_compute_gpu_attestation_report_dtype: numpy.dtype[numpy.void]
system_conf_compute_settings_v1_dtype: numpy.dtype[numpy.void]
system_conf_compute_settings_v2_dtype: numpy.dtype[numpy.void]
ecc_sram_error_status_v1_dtype: numpy.dtype[numpy.void]
accounting_stats_dtype: numpy.dtype[numpy.void]
accounting_stats_v2_dtype: numpy.dtype[numpy.void]
row_remapper_histogram_values_dtype: numpy.dtype[numpy.void]
clk_mon_fault_info_dtype: numpy.dtype[numpy.void]
clk_mon_status_dtype: numpy.dtype[numpy.void]
process_utilization_sample_dtype: numpy.dtype[numpy.void]
process_utilization_info_v1_dtype: numpy.dtype[numpy.void]
processes_utilization_info_v1_dtype: numpy.dtype[numpy.void]
platform_info_v1_dtype: numpy.dtype[numpy.void]
platform_info_v2_dtype: numpy.dtype[numpy.void]
rail_metrics_dtype: numpy.dtype[numpy.void]
core_rail_metrics_dtype: numpy.dtype[numpy.void]
pmgr_pwr_tuple_dtype: numpy.dtype[numpy.void]
pwr_model_metrics_dlppm1x_perf_dtype: numpy.dtype[numpy.void]
pwr_model_metrics_dlppm1x_dtype: numpy.dtype[numpy.void]
pwr_model_metrics_dlppm1x_dramclk_estimates_dtype: numpy.dtype[numpy.void]
observed_metrics_dtype: numpy.dtype[numpy.void]
perf_metrics_dlppc2x_sample_dtype: numpy.dtype[numpy.void]
pwr_model_metrics_sample_pfpp1x_dtype: numpy.dtype[numpy.void]
pwr_model_operating_point_pfpp1x_dtype: numpy.dtype[numpy.void]
pwr_model_metrics_pfpp1x_dtype: numpy.dtype[numpy.void]
perf_metrics_pfpp1x_sample_dtype: numpy.dtype[numpy.void]
perf_metric_controller_sample_dtype: numpy.dtype[numpy.void]
perf_metrics_sample_dtype: numpy.dtype[numpy.void]
perf_metrics_samples_v1_dtype: numpy.dtype[numpy.void]
nvlink_supported_bw_modes_v1_dtype: numpy.dtype[numpy.void]
nvlink_get_bw_mode_v1_dtype: numpy.dtype[numpy.void]
nvlink_set_bw_mode_v1_dtype: numpy.dtype[numpy.void]
nvlink_set_bw_mode_async_v1_dtype: numpy.dtype[numpy.void]
nv_link_info_v1_dtype: numpy.dtype[numpy.void]
nvlink_firmware_version_dtype: numpy.dtype[numpy.void]
nvlink_firmware_info_dtype: numpy.dtype[numpy.void]
nv_link_info_v2_dtype: numpy.dtype[numpy.void]
nv_link_info_v3_dtype: numpy.dtype[numpy.void]
nvlink_telemetry_sample_v1_dtype: numpy.dtype[numpy.void]
nvlink_telemetry_samples_v1_dtype: numpy.dtype[numpy.void]
nvlink_get_remap_table_info_v1_dtype: numpy.dtype[numpy.void]
nvlink_set_nvle_ready_v1_dtype: numpy.dtype[numpy.void]
nvlink_lock_remap_table_v1_dtype: numpy.dtype[numpy.void]
nvlink_nvle_private_info_v1_dtype: numpy.dtype[numpy.void]
nvlink_setup_nvle_encryption_key_v1_dtype: numpy.dtype[numpy.void]
gpu_operational_event_config_v1_dtype: numpy.dtype[numpy.void]
event_set_wait_v3_dtype: numpy.dtype[numpy.void]
event_set_get_context_count_v1_dtype: numpy.dtype[numpy.void]
event_set_get_context_info_v1_dtype: numpy.dtype[numpy.void]
event_set_get_gpu_operational_event_context_legacy_xid_v1_dtype: numpy.dtype[numpy.void]
system_event_data_v1_dtype: numpy.dtype[numpy.void]
pci_info_dtype: numpy.dtype[numpy.void]
field_value_dtype: numpy.dtype[numpy.void]
vgpu_placement_list_v2_dtype: numpy.dtype[numpy.void]
vgpu_type_bar1info_v1_dtype: numpy.dtype[numpy.void]
vgpu_type_id_info_v1_dtype: numpy.dtype[numpy.void]
active_vgpu_instance_info_v1_dtype: numpy.dtype[numpy.void]
vgpu_scheduler_set_params_dtype: numpy.dtype[numpy.void]
vgpu_scheduler_state_v1_dtype: numpy.dtype[numpy.void]
vgpu_scheduler_params_dtype: numpy.dtype[numpy.void]
vgpu_scheduler_state_info_v1_dtype: numpy.dtype[numpy.void]
vgpu_scheduler_log_entry_dtype: numpy.dtype[numpy.void]
vgpu_scheduler_log_info_v1_dtype: numpy.dtype[numpy.void]
vgpu_creatable_placement_info_v1_dtype: numpy.dtype[numpy.void]
vgpu_scheduler_state_info_v2_dtype: numpy.dtype[numpy.void]
vgpu_scheduler_log_entry_v2_dtype: numpy.dtype[numpy.void]
vgpu_scheduler_log_info_v2_dtype: numpy.dtype[numpy.void]
vgpu_scheduler_state_v2_dtype: numpy.dtype[numpy.void]
vgpu_metadata_dtype: numpy.dtype[numpy.void]
vgpu_version_dtype: numpy.dtype[numpy.void]
vgpu_pgpu_metadata_dtype: numpy.dtype[numpy.void]
vgpu_pgpu_compatibility_dtype: numpy.dtype[numpy.void]
vgpu_scheduler_log_dtype: numpy.dtype[numpy.void]
vgpu_scheduler_get_state_dtype: numpy.dtype[numpy.void]
vgpu_scheduler_set_state_dtype: numpy.dtype[numpy.void]
vgpu_scheduler_capabilities_dtype: numpy.dtype[numpy.void]
vgpu_instance_utilization_sample_dtype: numpy.dtype[numpy.void]
vgpu_instance_utilization_info_v1_dtype: numpy.dtype[numpy.void]
vgpu_instances_utilization_info_v1_dtype: numpy.dtype[numpy.void]
vgpu_process_utilization_sample_dtype: numpy.dtype[numpy.void]
vgpu_process_utilization_info_v1_dtype: numpy.dtype[numpy.void]
vgpu_processes_utilization_info_v1_dtype: numpy.dtype[numpy.void]
excluded_device_info_dtype: numpy.dtype[numpy.void]
prm_counter_input_v1_dtype: numpy.dtype[numpy.void]
prm_counter_value_v1_dtype: numpy.dtype[numpy.void]
prm_counter_v1_dtype: numpy.dtype[numpy.void]
prm_counter_list_v1_dtype: numpy.dtype[numpy.void]
gpu_instance_profile_info_v3_dtype: numpy.dtype[numpy.void]
gpu_instance_placement_dtype: numpy.dtype[numpy.void]
gpu_instance_info_dtype: numpy.dtype[numpy.void]
compute_instance_profile_info_v2_dtype: numpy.dtype[numpy.void]
compute_instance_placement_dtype: numpy.dtype[numpy.void]
power_smoothing_profile_v1_dtype: numpy.dtype[numpy.void]
power_smoothing_state_v1_dtype: numpy.dtype[numpy.void]
ecc_sram_unique_uncorrected_error_entry_v1_dtype: numpy.dtype[numpy.void]
ecc_sram_unique_uncorrected_error_counts_v1_dtype: numpy.dtype[numpy.void]
remapped_rows_info_v2_dtype: numpy.dtype[numpy.void]
ecc_bank_remapper_histogram_v1_dtype: numpy.dtype[numpy.void]
ecc_bank_remapper_status_v1_dtype: numpy.dtype[numpy.void]
grid_license_expiry_dtype: numpy.dtype[numpy.void]
grid_licensable_feature_dtype: numpy.dtype[numpy.void]
grid_licensable_features_dtype: numpy.dtype[numpy.void]
event_data_dtype: numpy.dtype[numpy.void]
device_attributes_dtype: numpy.dtype[numpy.void]
compute_instance_info_dtype: numpy.dtype[numpy.void]
process_info_dtype: numpy.dtype[numpy.void]
vgpu_license_expiry_dtype: numpy.dtype[numpy.void]
vgpu_license_info_dtype: numpy.dtype[numpy.void]
compute_instance_profile_info_v3_dtype: numpy.dtype[numpy.void]
class ProcessMode(IntEnum):
    COMPUTE = 0
    GRAPHICS = 1
    MPS = 2
    ALL = 3
    MAX = 4
class DeviceAddressingModeType(IntEnum):
    NONE = 0
    HMM = 1
    ATS = 2
    DEVICE_ADDRESSING_MODE_NONE = NONE
    DEVICE_ADDRESSING_MODE_HMM = HMM
    DEVICE_ADDRESSING_MODE_ATS = ATS
class BridgeChipType(IntEnum):
    PLX = 0
    BRO4 = 1
    BRIDGE_CHIP_PLX = PLX
    BRIDGE_CHIP_BRO4 = BRO4
class NvLinkUtilizationCountUnits(IntEnum):
    CYCLES = 0
    PACKETS = 1
    BYTES = 2
    RESERVED = 3
    COUNT = 4
    NVLINK_COUNTER_UNIT_CYCLES = CYCLES
    NVLINK_COUNTER_UNIT_PACKETS = PACKETS
    NVLINK_COUNTER_UNIT_BYTES = BYTES
    NVLINK_COUNTER_UNIT_RESERVED = RESERVED
    NVLINK_COUNTER_UNIT_COUNT = COUNT
class NvLinkUtilizationCountPktTypes(IntEnum):
    NOP = 1
    READ = 2
    WRITE = 4
    RATOM = 8
    NRATOM = 16
    FLUSH = 32
    RESPDATA = 64
    RESPNODATA = 128
    ALL = 255
    NVLINK_COUNTER_PKTFILTER_NOP = NOP
    NVLINK_COUNTER_PKTFILTER_READ = READ
    NVLINK_COUNTER_PKTFILTER_WRITE = WRITE
    NVLINK_COUNTER_PKTFILTER_RATOM = RATOM
    NVLINK_COUNTER_PKTFILTER_NRATOM = NRATOM
    NVLINK_COUNTER_PKTFILTER_FLUSH = FLUSH
    NVLINK_COUNTER_PKTFILTER_RESPDATA = RESPDATA
    NVLINK_COUNTER_PKTFILTER_RESPNODATA = RESPNODATA
    NVLINK_COUNTER_PKTFILTER_ALL = ALL
class NvLinkCapability(IntEnum):
    P2P_SUPPORTED = 0
    SYSMEM_ACCESS = 1
    P2P_ATOMICS = 2
    SYSMEM_ATOMICS = 3
    SLI_BRIDGE = 4
    VALID = 5
    COUNT = 6
    NVLINK_CAP_P2P_SUPPORTED = P2P_SUPPORTED
    NVLINK_CAP_SYSMEM_ACCESS = SYSMEM_ACCESS
    NVLINK_CAP_P2P_ATOMICS = P2P_ATOMICS
    NVLINK_CAP_SYSMEM_ATOMICS = SYSMEM_ATOMICS
    NVLINK_CAP_SLI_BRIDGE = SLI_BRIDGE
    NVLINK_CAP_VALID = VALID
    NVLINK_CAP_COUNT = COUNT
class NvLinkErrorCounter(IntEnum):
    DL_REPLAY = 0
    DL_RECOVERY = 1
    DL_CRC_FLIT = 2
    DL_CRC_DATA = 3
    DL_ECC_DATA = 4
    COUNT = 5
    NVLINK_ERROR_DL_REPLAY = DL_REPLAY
    NVLINK_ERROR_DL_RECOVERY = DL_RECOVERY
    NVLINK_ERROR_DL_CRC_FLIT = DL_CRC_FLIT
    NVLINK_ERROR_DL_CRC_DATA = DL_CRC_DATA
    NVLINK_ERROR_DL_ECC_DATA = DL_ECC_DATA
    NVLINK_ERROR_COUNT = COUNT
class IntNvLinkDeviceType(IntEnum):
    GPU = 0
    IBMNPU = 1
    SWITCH = 2
    UNKNOWN = 255
    NVLINK_DEVICE_TYPE_GPU = GPU
    NVLINK_DEVICE_TYPE_IBMNPU = IBMNPU
    NVLINK_DEVICE_TYPE_SWITCH = SWITCH
    NVLINK_DEVICE_TYPE_UNKNOWN = UNKNOWN
class GpuTopologyLevel(IntEnum):
    INTERNAL = 0
    SINGLE = 10
    MULTIPLE = 20
    HOSTBRIDGE = 30
    NODE = 40
    SYSTEM = 50
    TOPOLOGY_INTERNAL = INTERNAL
    TOPOLOGY_SINGLE = SINGLE
    TOPOLOGY_MULTIPLE = MULTIPLE
    TOPOLOGY_HOSTBRIDGE = HOSTBRIDGE
    TOPOLOGY_NODE = NODE
    TOPOLOGY_SYSTEM = SYSTEM
class GpuP2PStatus(IntEnum):
    OK = 0
    CHIPSET_NOT_SUPPORTED = 1
    GPU_NOT_SUPPORTED = 2
    IOH_TOPOLOGY_NOT_SUPPORTED = 3
    DISABLED_BY_REGKEY = 4
    NOT_SUPPORTED = 5
    UNKNOWN = 6
    P2P_STATUS_OK = OK
    CHIPSET_NOT_SUPPORED = CHIPSET_NOT_SUPPORTED
    P2P_STATUS_CHIPSET_NOT_SUPPORED = CHIPSET_NOT_SUPPORTED
    P2P_STATUS_CHIPSET_NOT_SUPPORTED = CHIPSET_NOT_SUPPORTED
    P2P_STATUS_GPU_NOT_SUPPORTED = GPU_NOT_SUPPORTED
    P2P_STATUS_IOH_TOPOLOGY_NOT_SUPPORTED = IOH_TOPOLOGY_NOT_SUPPORTED
    P2P_STATUS_DISABLED_BY_REGKEY = DISABLED_BY_REGKEY
    P2P_STATUS_NOT_SUPPORTED = NOT_SUPPORTED
    P2P_STATUS_UNKNOWN = UNKNOWN
class GpuP2PCapsIndex(IntEnum):
    READ = 0
    WRITE = 1
    NVLINK = 2
    ATOMICS = 3
    PCI = 4
    PROP = PCI
    UNKNOWN = 5
    P2P_CAPS_INDEX_READ = READ
    P2P_CAPS_INDEX_WRITE = WRITE
    P2P_CAPS_INDEX_NVLINK = NVLINK
    P2P_CAPS_INDEX_ATOMICS = ATOMICS
    P2P_CAPS_INDEX_PCI = PCI
    P2P_CAPS_INDEX_PROP = PCI
    P2P_CAPS_INDEX_UNKNOWN = UNKNOWN
class SamplingType(IntEnum):
    TOTAL_POWER_SAMPLES = 0
    GPU_UTILIZATION_SAMPLES = 1
    MEMORY_UTILIZATION_SAMPLES = 2
    ENC_UTILIZATION_SAMPLES = 3
    DEC_UTILIZATION_SAMPLES = 4
    PROCESSOR_CLK_SAMPLES = 5
    MEMORY_CLK_SAMPLES = 6
    MODULE_POWER_SAMPLES = 7
    JPG_UTILIZATION_SAMPLES = 8
    OFA_UTILIZATION_SAMPLES = 9
    SAMPLINGTYPE_COUNT = 10
class PcieUtilCounter(IntEnum):
    TX_BYTES = 0
    RX_BYTES = 1
    COUNT = 2
    PCIE_UTIL_TX_BYTES = TX_BYTES
    PCIE_UTIL_RX_BYTES = RX_BYTES
    PCIE_UTIL_COUNT = COUNT
class ValueType(IntEnum):
    DOUBLE = 0
    UNSIGNED_INT = 1
    UNSIGNED_LONG = 2
    UNSIGNED_LONG_LONG = 3
    SIGNED_LONG_LONG = 4
    SIGNED_INT = 5
    UNSIGNED_SHORT = 6
    COUNT = 7
class PerfPolicyType(IntEnum):
    POWER = 0
    THERMAL = 1
    SYNC_BOOST = 2
    BOARD_LIMIT = 3
    LOW_UTILIZATION = 4
    RELIABILITY = 5
    TOTAL_APP_CLOCKS = 10
    TOTAL_BASE_CLOCKS = 11
    COUNT = 12
    PERF_POLICY_POWER = POWER
    PERF_POLICY_THERMAL = THERMAL
    PERF_POLICY_SYNC_BOOST = SYNC_BOOST
    PERF_POLICY_BOARD_LIMIT = BOARD_LIMIT
    PERF_POLICY_LOW_UTILIZATION = LOW_UTILIZATION
    PERF_POLICY_RELIABILITY = RELIABILITY
    PERF_POLICY_TOTAL_APP_CLOCKS = TOTAL_APP_CLOCKS
    PERF_POLICY_TOTAL_BASE_CLOCKS = TOTAL_BASE_CLOCKS
    PERF_POLICY_COUNT = COUNT
class ThermalTarget(IntEnum):
    NONE = 0
    GPU = 1
    MEMORY = 2
    POWER_SUPPLY = 4
    BOARD = 8
    VCD_BOARD = 9
    VCD_INLET = 10
    VCD_OUTLET = 11
    ALL = 15
    UNKNOWN = -1
class ThermalController(IntEnum):
    NONE = 0
    GPU_INTERNAL = 1
    ADM1032 = 2
    ADT7461 = 3
    MAX6649 = 4
    MAX1617 = 5
    LM99 = 6
    LM89 = 7
    LM64 = 8
    G781 = 9
    ADT7473 = 10
    SBMAX6649 = 11
    VBIOSEVT = 12
    OS = 13
    NVSYSCON_CANOAS = 14
    NVSYSCON_E551 = 15
    MAX6649R = 16
    ADT7473S = 17
    UNKNOWN = -1
class CoolerControl(IntEnum):
    NONE = 0
    TOGGLE = 1
    VARIABLE = 2
    COUNT = 3
    THERMAL_COOLER_SIGNAL_NONE = NONE
    THERMAL_COOLER_SIGNAL_TOGGLE = TOGGLE
    THERMAL_COOLER_SIGNAL_VARIABLE = VARIABLE
    THERMAL_COOLER_SIGNAL_COUNT = COUNT
class CoolerTarget(IntEnum):
    NONE = 1
    GPU = 2
    MEMORY = 4
    POWER_SUPPLY = 8
    GPU_RELATED = 14
    THERMAL_NONE = NONE
    THERMAL_GPU = GPU
    THERMAL_MEMORY = MEMORY
    THERMAL_POWER_SUPPLY = POWER_SUPPLY
    THERMAL_GPU_RELATED = GPU_RELATED
class UUIDType(IntEnum):
    NONE = 0
    ASCII = 1
    BINARY = 2
class EnableState(IntEnum):
    DISABLED = 0
    ENABLED = 1
    FEATURE_DISABLED = DISABLED
    FEATURE_ENABLED = ENABLED
class BrandType(IntEnum):
    UNKNOWN = 0
    QUADRO = 1
    TESLA = 2
    NVS = 3
    GRID = 4
    GEFORCE = 5
    TITAN = 6
    NVIDIA_VAPPS = 7
    NVIDIA_VPC = 8
    NVIDIA_VCS = 9
    NVIDIA_VWS = 10
    NVIDIA_CLOUD_GAMING = 11
    NVIDIA_VGAMING = NVIDIA_CLOUD_GAMING
    QUADRO_RTX = 12
    NVIDIA_RTX = 13
    NVIDIA = 14
    GEFORCE_RTX = 15
    TITAN_RTX = 16
    NVIDIA_DLA = 17
    NVIDIA_NPU = 19
    NVIDIA_VGAMEDEV = 18
    COUNT = 20
    BRAND_UNKNOWN = UNKNOWN
    BRAND_QUADRO = QUADRO
    BRAND_TESLA = TESLA
    BRAND_NVS = NVS
    BRAND_GRID = GRID
    BRAND_GEFORCE = GEFORCE
    BRAND_TITAN = TITAN
    BRAND_NVIDIA_VAPPS = NVIDIA_VAPPS
    BRAND_NVIDIA_VPC = NVIDIA_VPC
    BRAND_NVIDIA_VCS = NVIDIA_VCS
    BRAND_NVIDIA_VWS = NVIDIA_VWS
    BRAND_NVIDIA_CLOUD_GAMING = NVIDIA_CLOUD_GAMING
    BRAND_NVIDIA_VGAMING = NVIDIA_CLOUD_GAMING
    BRAND_QUADRO_RTX = QUADRO_RTX
    BRAND_NVIDIA_RTX = NVIDIA_RTX
    BRAND_NVIDIA = NVIDIA
    BRAND_GEFORCE_RTX = GEFORCE_RTX
    BRAND_TITAN_RTX = TITAN_RTX
    BRAND_NVIDIA_DLA = NVIDIA_DLA
    BRAND_NVIDIA_NPU = NVIDIA_NPU
    BRAND_NVIDIA_VGAMEDEV = NVIDIA_VGAMEDEV
    BRAND_COUNT = COUNT
class TemperatureThresholds(IntEnum):
    SHUTDOWN = 0
    SLOWDOWN = 1
    MEM_MAX = 2
    GPU_MAX = 3
    ACOUSTIC_MIN = 4
    ACOUSTIC_CURR = 5
    ACOUSTIC_MAX = 6
    GPS_CURR = 7
    COUNT = 8
    TEMPERATURE_THRESHOLD_SHUTDOWN = SHUTDOWN
    TEMPERATURE_THRESHOLD_SLOWDOWN = SLOWDOWN
    TEMPERATURE_THRESHOLD_MEM_MAX = MEM_MAX
    TEMPERATURE_THRESHOLD_GPU_MAX = GPU_MAX
    TEMPERATURE_THRESHOLD_ACOUSTIC_MIN = ACOUSTIC_MIN
    TEMPERATURE_THRESHOLD_ACOUSTIC_CURR = ACOUSTIC_CURR
    TEMPERATURE_THRESHOLD_ACOUSTIC_MAX = ACOUSTIC_MAX
    TEMPERATURE_THRESHOLD_GPS_CURR = GPS_CURR
    TEMPERATURE_THRESHOLD_COUNT = COUNT
class TemperatureSensors(IntEnum):
    GPU = 0
    GPU_MAX = 1
    COUNT = 2
    TEMPERATURE_GPU = GPU
    TEMPERATURE_GPU_MAX = GPU_MAX
    TEMPERATURE_COUNT = COUNT
class ComputeMode(IntEnum):
    DEFAULT = 0
    EXCLUSIVE_THREAD = 1
    PROHIBITED = 2
    EXCLUSIVE_PROCESS = 3
    COUNT = 4
    COMPUTEMODE_DEFAULT = DEFAULT
    COMPUTEMODE_EXCLUSIVE_THREAD = EXCLUSIVE_THREAD
    COMPUTEMODE_PROHIBITED = PROHIBITED
    COMPUTEMODE_EXCLUSIVE_PROCESS = EXCLUSIVE_PROCESS
    COMPUTEMODE_COUNT = COUNT
class MemoryErrorType(IntEnum):
    CORRECTED = 0
    UNCORRECTED = 1
    COUNT = 2
class EccCounterType(IntEnum):
    VOLATILE_ECC = 0
    AGGREGATE_ECC = 1
    ECC_COUNTER_TYPE_COUNT = 2
    COUNT = ECC_COUNTER_TYPE_COUNT
class ClockType(IntEnum):
    GRAPHICS = 0
    SM = 1
    MEM = 2
    VIDEO = 3
    COUNT = 4
    CLOCK_GRAPHICS = GRAPHICS
    CLOCK_SM = SM
    CLOCK_MEM = MEM
    CLOCK_VIDEO = VIDEO
    CLOCK_COUNT = COUNT
class ClockId(IntEnum):
    CURRENT = 0
    APP_CLOCK_TARGET = 1
    APP_CLOCK_DEFAULT = 2
    CUSTOMER_BOOST_MAX = 3
    COUNT = 4
class DriverModel(IntEnum):
    WDDM = 0
    WDM = 1
    MCDM = 2
    DRIVER_WDDM = WDDM
    DRIVER_WDM = WDM
    DRIVER_MCDM = MCDM
class Pstates(IntEnum):
    PSTATE_0 = 0
    PSTATE_1 = 1
    PSTATE_2 = 2
    PSTATE_3 = 3
    PSTATE_4 = 4
    PSTATE_5 = 5
    PSTATE_6 = 6
    PSTATE_7 = 7
    PSTATE_8 = 8
    PSTATE_9 = 9
    PSTATE_10 = 10
    PSTATE_11 = 11
    PSTATE_12 = 12
    PSTATE_13 = 13
    PSTATE_14 = 14
    PSTATE_15 = 15
    PSTATE_UNKNOWN = 32
class GpuOperationMode(IntEnum):
    ALL_ON = 0
    COMPUTE = 1
    LOW_DP = 2
    GOM_ALL_ON = ALL_ON
    GOM_COMPUTE = COMPUTE
    GOM_LOW_DP = LOW_DP
class InforomObject(IntEnum):
    OEM = 0
    ECC = 1
    POWER = 2
    DEN = 3
    COUNT = 4
    INFOROM_OEM = OEM
    INFOROM_ECC = ECC
    INFOROM_POWER = POWER
    INFOROM_DEN = DEN
    INFOROM_COUNT = COUNT
class Return(IntEnum):
    SUCCESS = 0
    ERROR_UNINITIALIZED = 1
    ERROR_INVALID_ARGUMENT = 2
    ERROR_NOT_SUPPORTED = 3
    ERROR_NO_PERMISSION = 4
    ERROR_ALREADY_INITIALIZED = 5
    ERROR_NOT_FOUND = 6
    ERROR_INSUFFICIENT_SIZE = 7
    ERROR_INSUFFICIENT_POWER = 8
    ERROR_DRIVER_NOT_LOADED = 9
    ERROR_TIMEOUT = 10
    ERROR_IRQ_ISSUE = 11
    ERROR_LIBRARY_NOT_FOUND = 12
    ERROR_FUNCTION_NOT_FOUND = 13
    ERROR_CORRUPTED_INFOROM = 14
    ERROR_GPU_IS_LOST = 15
    ERROR_RESET_REQUIRED = 16
    ERROR_OPERATING_SYSTEM = 17
    ERROR_LIB_RM_VERSION_MISMATCH = 18
    ERROR_IN_USE = 19
    ERROR_MEMORY = 20
    ERROR_NO_DATA = 21
    ERROR_VGPU_ECC_NOT_SUPPORTED = 22
    ERROR_INSUFFICIENT_RESOURCES = 23
    ERROR_FREQ_NOT_SUPPORTED = 24
    ERROR_ARGUMENT_VERSION_MISMATCH = 25
    ERROR_DEPRECATED = 26
    ERROR_NOT_READY = 27
    ERROR_GPU_NOT_FOUND = 28
    ERROR_INVALID_STATE = 29
    ERROR_RESET_TYPE_NOT_SUPPORTED = 30
    ERROR_UNKNOWN = 999
class MemoryLocation(IntEnum):
    L1_CACHE = 0
    L2_CACHE = 1
    DRAM = 2
    DEVICE_MEMORY = DRAM
    REGISTER_FILE = 3
    TEXTURE_MEMORY = 4
    TEXTURE_SHM = 5
    CBU = 6
    SRAM = 7
    COUNT = 8
class PageRetirementCause(IntEnum):
    MULTIPLE_SINGLE_BIT_ECC_ERRORS = 0
    DOUBLE_BIT_ECC_ERROR = 1
    COUNT = 2
class RestrictedAPI(IntEnum):
    SET_APPLICATION_CLOCKS = 0
    SET_AUTO_BOOSTED_CLOCKS = 1
    COUNT = 2
class GpuUtilizationDomainId(IntEnum):
    GPU = 0
    FB = 1
    VID = 2
    BUS = 3
    GPU_UTILIZATION_DOMAIN_GPU = GPU
    GPU_UTILIZATION_DOMAIN_FB = FB
    GPU_UTILIZATION_DOMAIN_VID = VID
    GPU_UTILIZATION_DOMAIN_BUS = BUS
class GpuVirtualizationMode(IntEnum):
    NONE = 0
    PASSTHROUGH = 1
    VGPU = 2
    HOST_VGPU = 3
    HOST_VSGA = 4
class HostVgpuMode(IntEnum):
    NON_SRIOV = 0
    SRIOV = 1
class VgpuVmIdType(IntEnum):
    DOMAIN_ID = 0
    UUID = 1
    VGPU_VM_ID_DOMAIN_ID = DOMAIN_ID
    VGPU_VM_ID_UUID = UUID
class VgpuGuestInfoState(IntEnum):
    UNINITIALIZED = 0
    INITIALIZED = 1
    VGPU_INSTANCE_GUEST_INFO_STATE_UNINITIALIZED = UNINITIALIZED
    VGPU_INSTANCE_GUEST_INFO_STATE_INITIALIZED = INITIALIZED
class GridLicenseFeatureCode(IntEnum):
    UNKNOWN = 0
    VGPU = 1
    NVIDIA_RTX = 2
    VWORKSTATION = NVIDIA_RTX
    GAMING = 3
    COMPUTE = 4
    VGAMEDEV = 5
class VgpuCapability(IntEnum):
    NVLINK_P2P = 0
    GPUDIRECT = 1
    MULTI_VGPU_EXCLUSIVE = 2
    EXCLUSIVE_TYPE = 3
    EXCLUSIVE_SIZE = 4
    COUNT = 5
    VGPU_CAP_NVLINK_P2P = NVLINK_P2P
    VGPU_CAP_GPUDIRECT = GPUDIRECT
    VGPU_CAP_MULTI_VGPU_EXCLUSIVE = MULTI_VGPU_EXCLUSIVE
    VGPU_CAP_EXCLUSIVE_TYPE = EXCLUSIVE_TYPE
    VGPU_CAP_EXCLUSIVE_SIZE = EXCLUSIVE_SIZE
    VGPU_CAP_COUNT = COUNT
class VgpuDriverCapability(IntEnum):
    HETEROGENEOUS_MULTI_VGPU = 0
    WARM_UPDATE = 1
    COUNT = 2
    VGPU_DRIVER_CAP_HETEROGENEOUS_MULTI_VGPU = HETEROGENEOUS_MULTI_VGPU
    VGPU_DRIVER_CAP_WARM_UPDATE = WARM_UPDATE
    VGPU_DRIVER_CAP_COUNT = COUNT
class DeviceVgpuCapability(IntEnum):
    FRACTIONAL_MULTI_VGPU = 0
    HETEROGENEOUS_TIMESLICE_PROFILES = 1
    HETEROGENEOUS_TIMESLICE_SIZES = 2
    READ_DEVICE_BUFFER_BW = 3
    WRITE_DEVICE_BUFFER_BW = 4
    DEVICE_STREAMING = 5
    MINI_QUARTER_GPU = 6
    COMPUTE_MEDIA_ENGINE_GPU = 7
    WARM_UPDATE = 8
    HOMOGENEOUS_PLACEMENTS = 9
    MIG_TIMESLICING_SUPPORTED = 10
    MIG_TIMESLICING_ENABLED = 11
    COUNT = 12
    DEVICE_VGPU_CAP_FRACTIONAL_MULTI_VGPU = FRACTIONAL_MULTI_VGPU
    DEVICE_VGPU_CAP_HETEROGENEOUS_TIMESLICE_PROFILES = HETEROGENEOUS_TIMESLICE_PROFILES
    DEVICE_VGPU_CAP_HETEROGENEOUS_TIMESLICE_SIZES = HETEROGENEOUS_TIMESLICE_SIZES
    DEVICE_VGPU_CAP_READ_DEVICE_BUFFER_BW = READ_DEVICE_BUFFER_BW
    DEVICE_VGPU_CAP_WRITE_DEVICE_BUFFER_BW = WRITE_DEVICE_BUFFER_BW
    DEVICE_VGPU_CAP_DEVICE_STREAMING = DEVICE_STREAMING
    DEVICE_VGPU_CAP_MINI_QUARTER_GPU = MINI_QUARTER_GPU
    DEVICE_VGPU_CAP_COMPUTE_MEDIA_ENGINE_GPU = COMPUTE_MEDIA_ENGINE_GPU
    DEVICE_VGPU_CAP_WARM_UPDATE = WARM_UPDATE
    DEVICE_VGPU_CAP_HOMOGENEOUS_PLACEMENTS = HOMOGENEOUS_PLACEMENTS
    DEVICE_VGPU_CAP_MIG_TIMESLICING_SUPPORTED = MIG_TIMESLICING_SUPPORTED
    DEVICE_VGPU_CAP_MIG_TIMESLICING_ENABLED = MIG_TIMESLICING_ENABLED
    DEVICE_VGPU_CAP_COUNT = COUNT
class DeviceGpuRecoveryAction(IntEnum):
    NONE = 0
    GPU_RESET = 1
    NODE_REBOOT = 2
    DRAIN_P2P = 3
    DRAIN_AND_RESET = 4
    RECOVER_IMEX_DOMAIN = 5
    BUS_RESET = 6
    SYSTEM_REBOOT = 7
    GPU_RECOVERY_ACTION_NONE = NONE
    GPU_RECOVERY_ACTION_GPU_RESET = GPU_RESET
    GPU_RECOVERY_ACTION_NODE_REBOOT = NODE_REBOOT
    GPU_RECOVERY_ACTION_DRAIN_P2P = DRAIN_P2P
    GPU_RECOVERY_ACTION_DRAIN_AND_RESET = DRAIN_AND_RESET
    GPU_RECOVERY_ACTION_RECOVER_IMEX_DOMAIN = RECOVER_IMEX_DOMAIN
    GPU_RECOVERY_ACTION_BUS_RESET = BUS_RESET
    GPU_RECOVERY_ACTION_SYSTEM_REBOOT = SYSTEM_REBOOT
class FanState(IntEnum):
    NORMAL = 0
    FAILED = 1
    FAN_NORMAL = NORMAL
    FAN_FAILED = FAILED
class LedColor(IntEnum):
    GREEN = 0
    AMBER = 1
class GpuOperationalEventLogLevel(IntEnum):
    ALL = 0
    TELEMETRY = 10
    DIAG = 20
    NOTICE = 30
    WARNING = 40
    ERROR = 50
class OperationalEventSeverity(IntEnum):
    ALL = 0
    INFORMATIONAL = 10
    CORRECTED = 20
    RECOVERABLE = 30
    FATAL = 40
class EventDataType(IntEnum):
    NVML_EVENT = 0
    GPU_OPERATIONAL_EVENT = 1
    EVENT = NVML_EVENT
class GpuOperationalEventContextType(IntEnum):
    UNKNOWN = 0
    LEGACY_XID = 1
class EncoderType(IntEnum):
    H264 = 0
    HEVC = 1
    AV1 = 2
    UNKNOWN = 255
    ENCODER_QUERY_H264 = H264
    ENCODER_QUERY_HEVC = HEVC
    ENCODER_QUERY_AV1 = AV1
    ENCODER_QUERY_UNKNOWN = UNKNOWN
class FBCSessionType(IntEnum):
    UNKNOWN = 0
    TOSYS = 1
    CUDA = 2
    VID = 3
    HWENC = 4
class DetachGpuState(IntEnum):
    KEEP = 0
    REMOVE = 1
    DETACH_GPU_KEEP = KEEP
    DETACH_GPU_REMOVE = REMOVE
class PcieLinkState(IntEnum):
    KEEP = 0
    SHUT_DOWN = 1
    PCIE_LINK_KEEP = KEEP
    PCIE_LINK_SHUT_DOWN = SHUT_DOWN
class CPERType(IntEnum):
    CPER_ACCESS_TYPE_GPU = 1
class ClockLimitId(IntEnum):
    RANGE_START = 4294967040
    TDP = 4294967041
    UNLIMITED = 4294967042
class NvlinkVersion(IntEnum):
    NVLINK_VERSION_INVALID = 0
    NVLINK_VERSION_1_0 = 1
    NVLINK_VERSION_2_0 = 2
    NVLINK_VERSION_2_2 = 3
    NVLINK_VERSION_3_0 = 4
    NVLINK_VERSION_3_1 = 5
    NVLINK_VERSION_4_0 = 6
    NVLINK_VERSION_5_0 = 7
    NVLINK_VERSION_6_0 = 8
    VERSION_INVALID = NVLINK_VERSION_INVALID
    VERSION_1_0 = NVLINK_VERSION_1_0
    VERSION_2_0 = NVLINK_VERSION_2_0
    VERSION_2_2 = NVLINK_VERSION_2_2
    VERSION_3_0 = NVLINK_VERSION_3_0
    VERSION_3_1 = NVLINK_VERSION_3_1
    VERSION_4_0 = NVLINK_VERSION_4_0
    VERSION_5_0 = NVLINK_VERSION_5_0
    VERSION_6_0 = NVLINK_VERSION_6_0
class NvlinkTelemetrySampleType(IntEnum):
    THROUGHPUT_RAW_TX = 0
    THROUGHPUT_RAW_RX = 1
    COUNT = 2
class VgpuVmCompatibility(IntEnum):
    NONE = 0
    COLD = 1
    HIBERNATE = 2
    SLEEP = 4
    LIVE = 8
class VgpuPgpuCompatibilityLimitCode(IntEnum):
    NONE = 0
    HOST_DRIVER = 1
    GUEST_DRIVER = 2
    GPU = 4
    OTHER = 2147483648
    VGPU_COMPATIBILITY_LIMIT_NONE = NONE
    VGPU_COMPATIBILITY_LIMIT_HOST_DRIVER = HOST_DRIVER
    VGPU_COMPATIBILITY_LIMIT_GUEST_DRIVER = GUEST_DRIVER
    VGPU_COMPATIBILITY_LIMIT_GPU = GPU
    VGPU_COMPATIBILITY_LIMIT_OTHER = OTHER
class PRMCounterId(IntEnum):
    NONE = 0
    PPCNT_PHYSICAL_LAYER_CTRS_LINK_DOWN_EVENTS = 1
    PPCNT_PHYSICAL_LAYER_CTRS_SUCCESSFUL_RECOVERY_EVENTS = 2
    PPCNT_RECOVERY_CTRS_TOTAL_SUCCESSFUL_RECOVERY_EVENTS = 101
    PPCNT_RECOVERY_CTRS_TIME_SINCE_LAST_RECOVERY = 102
    PPCNT_RECOVERY_CTRS_TIME_BETWEEN_LAST_TWO_RECOVERIES = 103
    PPCNT_RECOVERY_CTRS_TIME_IN_LAST_HOST_SERDES_FEQ_RECOVERY = 104
    PPCNT_RECOVERY_CTRS_TOTAL_TIME_IN_HOST_SERDES_FEQ_RECOVERY = 105
    PPCNT_RECOVERY_CTRS_TOTAL_HOST_SERDES_FEQ_RECOVERY_COUNT = 106
    PPCNT_RECOVERY_CTRS_TOTAL_HOST_SERDES_FEQ_SUCCESSFUL_RECOVERY_COUNT = 107
    PPCNT_RECOVERY_CTRS_LAST_HOST_SERDES_FEQ_ATTEMPTS_COUNT = 108
    PPCNT_RECOVERY_CTRS_LAST_SUCCESSFUL_RECOVERY_STEP_ATTEMPTS = 109
    PPCNT_RECOVERY_CTRS_LAST_SUCCESSFUL_RECOVERY_TIME = 110
    PPCNT_RECOVERY_CTRS_TOTAL_SUCCESSFUL_RECOVERY_TIME = 111
    PPCNT_PORTCOUNTERS_PORT_XMIT_WAIT = 201
    PPCNT_PLR_RCV_CODES = 301
    PPCNT_PLR_RCV_CODE_ERR = 302
    PPCNT_PLR_RCV_UNCORRECTABLE_CODE = 303
    PPCNT_PLR_XMIT_CODES = 304
    PPCNT_PLR_XMIT_RETRY_CODES = 305
    PPCNT_PLR_XMIT_RETRY_EVENTS = 306
    PPCNT_PLR_SYNC_EVENTS = 307
    PPRM_OPER_RECOVERY = 1001
class GpmMetricId(IntEnum):
    GRAPHICS_UTIL = 1
    SM_UTIL = 2
    SM_OCCUPANCY = 3
    INTEGER_UTIL = 4
    ANY_TENSOR_UTIL = 5
    DFMA_TENSOR_UTIL = 6
    HMMA_TENSOR_UTIL = 7
    DMMA_TENSOR_UTIL = 8
    IMMA_TENSOR_UTIL = 9
    DRAM_BW_UTIL = 10
    FP64_UTIL = 11
    FP32_UTIL = 12
    FP16_UTIL = 13
    PCIE_TX_PER_SEC = 20
    PCIE_RX_PER_SEC = 21
    NVDEC_0_UTIL = 30
    NVDEC_1_UTIL = 31
    NVDEC_2_UTIL = 32
    NVDEC_3_UTIL = 33
    NVDEC_4_UTIL = 34
    NVDEC_5_UTIL = 35
    NVDEC_6_UTIL = 36
    NVDEC_7_UTIL = 37
    NVJPG_0_UTIL = 40
    NVJPG_1_UTIL = 41
    NVJPG_2_UTIL = 42
    NVJPG_3_UTIL = 43
    NVJPG_4_UTIL = 44
    NVJPG_5_UTIL = 45
    NVJPG_6_UTIL = 46
    NVJPG_7_UTIL = 47
    NVOFA_0_UTIL = 50
    NVOFA_1_UTIL = 51
    NVLINK_TOTAL_RX_PER_SEC = 60
    NVLINK_TOTAL_TX_PER_SEC = 61
    NVLINK_L0_RX_PER_SEC = 62
    NVLINK_L0_TX_PER_SEC = 63
    NVLINK_L1_RX_PER_SEC = 64
    NVLINK_L1_TX_PER_SEC = 65
    NVLINK_L2_RX_PER_SEC = 66
    NVLINK_L2_TX_PER_SEC = 67
    NVLINK_L3_RX_PER_SEC = 68
    NVLINK_L3_TX_PER_SEC = 69
    NVLINK_L4_RX_PER_SEC = 70
    NVLINK_L4_TX_PER_SEC = 71
    NVLINK_L5_RX_PER_SEC = 72
    NVLINK_L5_TX_PER_SEC = 73
    NVLINK_L6_RX_PER_SEC = 74
    NVLINK_L6_TX_PER_SEC = 75
    NVLINK_L7_RX_PER_SEC = 76
    NVLINK_L7_TX_PER_SEC = 77
    NVLINK_L8_RX_PER_SEC = 78
    NVLINK_L8_TX_PER_SEC = 79
    NVLINK_L9_RX_PER_SEC = 80
    NVLINK_L9_TX_PER_SEC = 81
    NVLINK_L10_RX_PER_SEC = 82
    NVLINK_L10_TX_PER_SEC = 83
    NVLINK_L11_RX_PER_SEC = 84
    NVLINK_L11_TX_PER_SEC = 85
    NVLINK_L12_RX_PER_SEC = 86
    NVLINK_L12_TX_PER_SEC = 87
    NVLINK_L13_RX_PER_SEC = 88
    NVLINK_L13_TX_PER_SEC = 89
    NVLINK_L14_RX_PER_SEC = 90
    NVLINK_L14_TX_PER_SEC = 91
    NVLINK_L15_RX_PER_SEC = 92
    NVLINK_L15_TX_PER_SEC = 93
    NVLINK_L16_RX_PER_SEC = 94
    NVLINK_L16_TX_PER_SEC = 95
    NVLINK_L17_RX_PER_SEC = 96
    NVLINK_L17_TX_PER_SEC = 97
    C2C_TOTAL_TX_PER_SEC = 100
    C2C_TOTAL_RX_PER_SEC = 101
    C2C_DATA_TX_PER_SEC = 102
    C2C_DATA_RX_PER_SEC = 103
    C2C_LINK0_TOTAL_TX_PER_SEC = 104
    C2C_LINK0_TOTAL_RX_PER_SEC = 105
    C2C_LINK0_DATA_TX_PER_SEC = 106
    C2C_LINK0_DATA_RX_PER_SEC = 107
    C2C_LINK1_TOTAL_TX_PER_SEC = 108
    C2C_LINK1_TOTAL_RX_PER_SEC = 109
    C2C_LINK1_DATA_TX_PER_SEC = 110
    C2C_LINK1_DATA_RX_PER_SEC = 111
    C2C_LINK2_TOTAL_TX_PER_SEC = 112
    C2C_LINK2_TOTAL_RX_PER_SEC = 113
    C2C_LINK2_DATA_TX_PER_SEC = 114
    C2C_LINK2_DATA_RX_PER_SEC = 115
    C2C_LINK3_TOTAL_TX_PER_SEC = 116
    C2C_LINK3_TOTAL_RX_PER_SEC = 117
    C2C_LINK3_DATA_TX_PER_SEC = 118
    C2C_LINK3_DATA_RX_PER_SEC = 119
    C2C_LINK4_TOTAL_TX_PER_SEC = 120
    C2C_LINK4_TOTAL_RX_PER_SEC = 121
    C2C_LINK4_DATA_TX_PER_SEC = 122
    C2C_LINK4_DATA_RX_PER_SEC = 123
    C2C_LINK5_TOTAL_TX_PER_SEC = 124
    C2C_LINK5_TOTAL_RX_PER_SEC = 125
    C2C_LINK5_DATA_TX_PER_SEC = 126
    C2C_LINK5_DATA_RX_PER_SEC = 127
    C2C_LINK6_TOTAL_TX_PER_SEC = 128
    C2C_LINK6_TOTAL_RX_PER_SEC = 129
    C2C_LINK6_DATA_TX_PER_SEC = 130
    C2C_LINK6_DATA_RX_PER_SEC = 131
    C2C_LINK7_TOTAL_TX_PER_SEC = 132
    C2C_LINK7_TOTAL_RX_PER_SEC = 133
    C2C_LINK7_DATA_TX_PER_SEC = 134
    C2C_LINK7_DATA_RX_PER_SEC = 135
    C2C_LINK8_TOTAL_TX_PER_SEC = 136
    C2C_LINK8_TOTAL_RX_PER_SEC = 137
    C2C_LINK8_DATA_TX_PER_SEC = 138
    C2C_LINK8_DATA_RX_PER_SEC = 139
    C2C_LINK9_TOTAL_TX_PER_SEC = 140
    C2C_LINK9_TOTAL_RX_PER_SEC = 141
    C2C_LINK9_DATA_TX_PER_SEC = 142
    C2C_LINK9_DATA_RX_PER_SEC = 143
    C2C_LINK10_TOTAL_TX_PER_SEC = 144
    C2C_LINK10_TOTAL_RX_PER_SEC = 145
    C2C_LINK10_DATA_TX_PER_SEC = 146
    C2C_LINK10_DATA_RX_PER_SEC = 147
    C2C_LINK11_TOTAL_TX_PER_SEC = 148
    C2C_LINK11_TOTAL_RX_PER_SEC = 149
    C2C_LINK11_DATA_TX_PER_SEC = 150
    C2C_LINK11_DATA_RX_PER_SEC = 151
    C2C_LINK12_TOTAL_TX_PER_SEC = 152
    C2C_LINK12_TOTAL_RX_PER_SEC = 153
    C2C_LINK12_DATA_TX_PER_SEC = 154
    C2C_LINK12_DATA_RX_PER_SEC = 155
    C2C_LINK13_TOTAL_TX_PER_SEC = 156
    C2C_LINK13_TOTAL_RX_PER_SEC = 157
    C2C_LINK13_DATA_TX_PER_SEC = 158
    C2C_LINK13_DATA_RX_PER_SEC = 159
    HOSTMEM_CACHE_HIT = 160
    HOSTMEM_CACHE_MISS = 161
    PEERMEM_CACHE_HIT = 162
    PEERMEM_CACHE_MISS = 163
    DRAM_CACHE_HIT = 164
    DRAM_CACHE_MISS = 165
    NVENC_0_UTIL = 166
    NVENC_1_UTIL = 167
    NVENC_2_UTIL = 168
    NVENC_3_UTIL = 169
    GR0_CTXSW_CYCLES_ELAPSED = 170
    GR0_CTXSW_CYCLES_ACTIVE = 171
    GR0_CTXSW_REQUESTS = 172
    GR0_CTXSW_CYCLES_PER_REQ = 173
    GR0_CTXSW_ACTIVE_PCT = 174
    GR1_CTXSW_CYCLES_ELAPSED = 175
    GR1_CTXSW_CYCLES_ACTIVE = 176
    GR1_CTXSW_REQUESTS = 177
    GR1_CTXSW_CYCLES_PER_REQ = 178
    GR1_CTXSW_ACTIVE_PCT = 179
    GR2_CTXSW_CYCLES_ELAPSED = 180
    GR2_CTXSW_CYCLES_ACTIVE = 181
    GR2_CTXSW_REQUESTS = 182
    GR2_CTXSW_CYCLES_PER_REQ = 183
    GR2_CTXSW_ACTIVE_PCT = 184
    GR3_CTXSW_CYCLES_ELAPSED = 185
    GR3_CTXSW_CYCLES_ACTIVE = 186
    GR3_CTXSW_REQUESTS = 187
    GR3_CTXSW_CYCLES_PER_REQ = 188
    GR3_CTXSW_ACTIVE_PCT = 189
    GR4_CTXSW_CYCLES_ELAPSED = 190
    GR4_CTXSW_CYCLES_ACTIVE = 191
    GR4_CTXSW_REQUESTS = 192
    GR4_CTXSW_CYCLES_PER_REQ = 193
    GR4_CTXSW_ACTIVE_PCT = 194
    GR5_CTXSW_CYCLES_ELAPSED = 195
    GR5_CTXSW_CYCLES_ACTIVE = 196
    GR5_CTXSW_REQUESTS = 197
    GR5_CTXSW_CYCLES_PER_REQ = 198
    GR5_CTXSW_ACTIVE_PCT = 199
    GR6_CTXSW_CYCLES_ELAPSED = 200
    GR6_CTXSW_CYCLES_ACTIVE = 201
    GR6_CTXSW_REQUESTS = 202
    GR6_CTXSW_CYCLES_PER_REQ = 203
    GR6_CTXSW_ACTIVE_PCT = 204
    GR7_CTXSW_CYCLES_ELAPSED = 205
    GR7_CTXSW_CYCLES_ACTIVE = 206
    GR7_CTXSW_REQUESTS = 207
    GR7_CTXSW_CYCLES_PER_REQ = 208
    GR7_CTXSW_ACTIVE_PCT = 209
    NVLINK_L18_RX_PER_SEC = 212
    NVLINK_L18_TX_PER_SEC = 213
    NVLINK_L19_RX_PER_SEC = 214
    NVLINK_L19_TX_PER_SEC = 215
    NVLINK_L20_RX_PER_SEC = 216
    NVLINK_L20_TX_PER_SEC = 217
    NVLINK_L21_RX_PER_SEC = 218
    NVLINK_L21_TX_PER_SEC = 219
    NVLINK_L22_RX_PER_SEC = 220
    NVLINK_L22_TX_PER_SEC = 221
    NVLINK_L23_RX_PER_SEC = 222
    NVLINK_L23_TX_PER_SEC = 223
    NVLINK_L24_RX_PER_SEC = 224
    NVLINK_L24_TX_PER_SEC = 225
    NVLINK_L25_RX_PER_SEC = 226
    NVLINK_L25_TX_PER_SEC = 227
    NVLINK_L26_RX_PER_SEC = 228
    NVLINK_L26_TX_PER_SEC = 229
    NVLINK_L27_RX_PER_SEC = 230
    NVLINK_L27_TX_PER_SEC = 231
    NVLINK_L28_RX_PER_SEC = 232
    NVLINK_L28_TX_PER_SEC = 233
    NVLINK_L29_RX_PER_SEC = 234
    NVLINK_L29_TX_PER_SEC = 235
    NVLINK_L30_RX_PER_SEC = 236
    NVLINK_L30_TX_PER_SEC = 237
    NVLINK_L31_RX_PER_SEC = 238
    NVLINK_L31_TX_PER_SEC = 239
    NVLINK_L32_RX_PER_SEC = 240
    NVLINK_L32_TX_PER_SEC = 241
    NVLINK_L33_RX_PER_SEC = 242
    NVLINK_L33_TX_PER_SEC = 243
    NVLINK_L34_RX_PER_SEC = 244
    NVLINK_L34_TX_PER_SEC = 245
    NVLINK_L35_RX_PER_SEC = 246
    NVLINK_L35_TX_PER_SEC = 247
    SM_CYCLES_ELAPSED = 248
    SM_CYCLES_ACTIVE = 249
    MMA_CYCLES_ACTIVE = 250
    DMMA_CYCLES_ACTIVE = 251
    HMMA_CYCLES_ACTIVE = 252
    IMMA_CYCLES_ACTIVE = 253
    DFMA_CYCLES_ACTIVE = 254
    PCIE_TX = 255
    PCIE_RX = 256
    INTEGER_CYCLES_ACTIVE = 257
    FP64_CYCLES_ACTIVE = 258
    FP32_CYCLES_ACTIVE = 259
    FP16_CYCLES_ACTIVE = 260
    NVLINK_L0_RX = 261
    NVLINK_L0_TX = 262
    NVLINK_L1_RX = 263
    NVLINK_L1_TX = 264
    NVLINK_L2_RX = 265
    NVLINK_L2_TX = 266
    NVLINK_L3_RX = 267
    NVLINK_L3_TX = 268
    NVLINK_L4_RX = 269
    NVLINK_L4_TX = 270
    NVLINK_L5_RX = 271
    NVLINK_L5_TX = 272
    NVLINK_L6_RX = 273
    NVLINK_L6_TX = 274
    NVLINK_L7_RX = 275
    NVLINK_L7_TX = 276
    NVLINK_L8_RX = 277
    NVLINK_L8_TX = 278
    NVLINK_L9_RX = 279
    NVLINK_L9_TX = 280
    NVLINK_L10_RX = 281
    NVLINK_L10_TX = 282
    NVLINK_L11_RX = 283
    NVLINK_L11_TX = 284
    NVLINK_L12_RX = 285
    NVLINK_L12_TX = 286
    NVLINK_L13_RX = 287
    NVLINK_L13_TX = 288
    NVLINK_L14_RX = 289
    NVLINK_L14_TX = 290
    NVLINK_L15_RX = 291
    NVLINK_L15_TX = 292
    NVLINK_L16_RX = 293
    NVLINK_L16_TX = 294
    NVLINK_L17_RX = 295
    NVLINK_L17_TX = 296
    NVLINK_L18_RX = 297
    NVLINK_L18_TX = 298
    NVLINK_L19_RX = 299
    NVLINK_L19_TX = 300
    NVLINK_L20_RX = 301
    NVLINK_L20_TX = 302
    NVLINK_L21_RX = 303
    NVLINK_L21_TX = 304
    NVLINK_L22_RX = 305
    NVLINK_L22_TX = 306
    NVLINK_L23_RX = 307
    NVLINK_L23_TX = 308
    NVLINK_L24_RX = 309
    NVLINK_L24_TX = 310
    NVLINK_L25_RX = 311
    NVLINK_L25_TX = 312
    NVLINK_L26_RX = 313
    NVLINK_L26_TX = 314
    NVLINK_L27_RX = 315
    NVLINK_L27_TX = 316
    NVLINK_L28_RX = 317
    NVLINK_L28_TX = 318
    NVLINK_L29_RX = 319
    NVLINK_L29_TX = 320
    NVLINK_L30_RX = 321
    NVLINK_L30_TX = 322
    NVLINK_L31_RX = 323
    NVLINK_L31_TX = 324
    NVLINK_L32_RX = 325
    NVLINK_L32_TX = 326
    NVLINK_L33_RX = 327
    NVLINK_L33_TX = 328
    NVLINK_L34_RX = 329
    NVLINK_L34_TX = 330
    NVLINK_L35_RX = 331
    NVLINK_L35_TX = 332
    NVLINK_L36_RX = 333
    NVLINK_L36_TX = 334
    NVLINK_L37_RX = 335
    NVLINK_L37_TX = 336
    NVLINK_L38_RX = 337
    NVLINK_L38_TX = 338
    NVLINK_L39_RX = 339
    NVLINK_L39_TX = 340
    NVLINK_L40_RX = 341
    NVLINK_L40_TX = 342
    NVLINK_L41_RX = 343
    NVLINK_L41_TX = 344
    NVLINK_L42_RX = 345
    NVLINK_L42_TX = 346
    NVLINK_L43_RX = 347
    NVLINK_L43_TX = 348
    NVLINK_L44_RX = 349
    NVLINK_L44_TX = 350
    NVLINK_L45_RX = 351
    NVLINK_L45_TX = 352
    NVLINK_L46_RX = 353
    NVLINK_L46_TX = 354
    NVLINK_L47_RX = 355
    NVLINK_L47_TX = 356
    NVLINK_L48_RX = 357
    NVLINK_L48_TX = 358
    NVLINK_L49_RX = 359
    NVLINK_L49_TX = 360
    NVLINK_L50_RX = 361
    NVLINK_L50_TX = 362
    NVLINK_L51_RX = 363
    NVLINK_L51_TX = 364
    NVLINK_L52_RX = 365
    NVLINK_L52_TX = 366
    NVLINK_L53_RX = 367
    NVLINK_L53_TX = 368
    NVLINK_L54_RX = 369
    NVLINK_L54_TX = 370
    NVLINK_L55_RX = 371
    NVLINK_L55_TX = 372
    NVLINK_L56_RX = 373
    NVLINK_L56_TX = 374
    NVLINK_L57_RX = 375
    NVLINK_L57_TX = 376
    NVLINK_L58_RX = 377
    NVLINK_L58_TX = 378
    NVLINK_L59_RX = 379
    NVLINK_L59_TX = 380
    NVLINK_L60_RX = 381
    NVLINK_L60_TX = 382
    NVLINK_L61_RX = 383
    NVLINK_L61_TX = 384
    NVLINK_L62_RX = 385
    NVLINK_L62_TX = 386
    NVLINK_L63_RX = 387
    NVLINK_L63_TX = 388
    NVLINK_L64_RX = 389
    NVLINK_L64_TX = 390
    NVLINK_L65_RX = 391
    NVLINK_L65_TX = 392
    NVLINK_L66_RX = 393
    NVLINK_L66_TX = 394
    NVLINK_L67_RX = 395
    NVLINK_L67_TX = 396
    NVLINK_L68_RX = 397
    NVLINK_L68_TX = 398
    NVLINK_L69_RX = 399
    NVLINK_L69_TX = 400
    NVLINK_L70_RX = 401
    NVLINK_L70_TX = 402
    NVLINK_L71_RX = 403
    NVLINK_L71_TX = 404
    NVLINK_L36_RX_PER_SEC = 405
    NVLINK_L36_TX_PER_SEC = 406
    NVLINK_L37_RX_PER_SEC = 407
    NVLINK_L37_TX_PER_SEC = 408
    NVLINK_L38_RX_PER_SEC = 409
    NVLINK_L38_TX_PER_SEC = 410
    NVLINK_L39_RX_PER_SEC = 411
    NVLINK_L39_TX_PER_SEC = 412
    NVLINK_L40_RX_PER_SEC = 413
    NVLINK_L40_TX_PER_SEC = 414
    NVLINK_L41_RX_PER_SEC = 415
    NVLINK_L41_TX_PER_SEC = 416
    NVLINK_L42_RX_PER_SEC = 417
    NVLINK_L42_TX_PER_SEC = 418
    NVLINK_L43_RX_PER_SEC = 419
    NVLINK_L43_TX_PER_SEC = 420
    NVLINK_L44_RX_PER_SEC = 421
    NVLINK_L44_TX_PER_SEC = 422
    NVLINK_L45_RX_PER_SEC = 423
    NVLINK_L45_TX_PER_SEC = 424
    NVLINK_L46_RX_PER_SEC = 425
    NVLINK_L46_TX_PER_SEC = 426
    NVLINK_L47_RX_PER_SEC = 427
    NVLINK_L47_TX_PER_SEC = 428
    NVLINK_L48_RX_PER_SEC = 429
    NVLINK_L48_TX_PER_SEC = 430
    NVLINK_L49_RX_PER_SEC = 431
    NVLINK_L49_TX_PER_SEC = 432
    NVLINK_L50_RX_PER_SEC = 433
    NVLINK_L50_TX_PER_SEC = 434
    NVLINK_L51_RX_PER_SEC = 435
    NVLINK_L51_TX_PER_SEC = 436
    NVLINK_L52_RX_PER_SEC = 437
    NVLINK_L52_TX_PER_SEC = 438
    NVLINK_L53_RX_PER_SEC = 439
    NVLINK_L53_TX_PER_SEC = 440
    NVLINK_L54_RX_PER_SEC = 441
    NVLINK_L54_TX_PER_SEC = 442
    NVLINK_L55_RX_PER_SEC = 443
    NVLINK_L55_TX_PER_SEC = 444
    NVLINK_L56_RX_PER_SEC = 445
    NVLINK_L56_TX_PER_SEC = 446
    NVLINK_L57_RX_PER_SEC = 447
    NVLINK_L57_TX_PER_SEC = 448
    NVLINK_L58_RX_PER_SEC = 449
    NVLINK_L58_TX_PER_SEC = 450
    NVLINK_L59_RX_PER_SEC = 451
    NVLINK_L59_TX_PER_SEC = 452
    NVLINK_L60_RX_PER_SEC = 453
    NVLINK_L60_TX_PER_SEC = 454
    NVLINK_L61_RX_PER_SEC = 455
    NVLINK_L61_TX_PER_SEC = 456
    NVLINK_L62_RX_PER_SEC = 457
    NVLINK_L62_TX_PER_SEC = 458
    NVLINK_L63_RX_PER_SEC = 459
    NVLINK_L63_TX_PER_SEC = 460
    NVLINK_L64_RX_PER_SEC = 461
    NVLINK_L64_TX_PER_SEC = 462
    NVLINK_L65_RX_PER_SEC = 463
    NVLINK_L65_TX_PER_SEC = 464
    NVLINK_L66_RX_PER_SEC = 465
    NVLINK_L66_TX_PER_SEC = 466
    NVLINK_L67_RX_PER_SEC = 467
    NVLINK_L67_TX_PER_SEC = 468
    NVLINK_L68_RX_PER_SEC = 469
    NVLINK_L68_TX_PER_SEC = 470
    NVLINK_L69_RX_PER_SEC = 471
    NVLINK_L69_TX_PER_SEC = 472
    NVLINK_L70_RX_PER_SEC = 473
    NVLINK_L70_TX_PER_SEC = 474
    NVLINK_L71_RX_PER_SEC = 475
    NVLINK_L71_TX_PER_SEC = 476
    MAX = 477
    GPM_METRIC_GRAPHICS_UTIL = GRAPHICS_UTIL
    GPM_METRIC_SM_UTIL = SM_UTIL
    GPM_METRIC_SM_OCCUPANCY = SM_OCCUPANCY
    GPM_METRIC_INTEGER_UTIL = INTEGER_UTIL
    GPM_METRIC_ANY_TENSOR_UTIL = ANY_TENSOR_UTIL
    GPM_METRIC_DFMA_TENSOR_UTIL = DFMA_TENSOR_UTIL
    GPM_METRIC_HMMA_TENSOR_UTIL = HMMA_TENSOR_UTIL
    GPM_METRIC_DMMA_TENSOR_UTIL = DMMA_TENSOR_UTIL
    GPM_METRIC_IMMA_TENSOR_UTIL = IMMA_TENSOR_UTIL
    GPM_METRIC_DRAM_BW_UTIL = DRAM_BW_UTIL
    GPM_METRIC_FP64_UTIL = FP64_UTIL
    GPM_METRIC_FP32_UTIL = FP32_UTIL
    GPM_METRIC_FP16_UTIL = FP16_UTIL
    GPM_METRIC_PCIE_TX_PER_SEC = PCIE_TX_PER_SEC
    GPM_METRIC_PCIE_RX_PER_SEC = PCIE_RX_PER_SEC
    GPM_METRIC_NVDEC_0_UTIL = NVDEC_0_UTIL
    GPM_METRIC_NVDEC_1_UTIL = NVDEC_1_UTIL
    GPM_METRIC_NVDEC_2_UTIL = NVDEC_2_UTIL
    GPM_METRIC_NVDEC_3_UTIL = NVDEC_3_UTIL
    GPM_METRIC_NVDEC_4_UTIL = NVDEC_4_UTIL
    GPM_METRIC_NVDEC_5_UTIL = NVDEC_5_UTIL
    GPM_METRIC_NVDEC_6_UTIL = NVDEC_6_UTIL
    GPM_METRIC_NVDEC_7_UTIL = NVDEC_7_UTIL
    GPM_METRIC_NVJPG_0_UTIL = NVJPG_0_UTIL
    GPM_METRIC_NVJPG_1_UTIL = NVJPG_1_UTIL
    GPM_METRIC_NVJPG_2_UTIL = NVJPG_2_UTIL
    GPM_METRIC_NVJPG_3_UTIL = NVJPG_3_UTIL
    GPM_METRIC_NVJPG_4_UTIL = NVJPG_4_UTIL
    GPM_METRIC_NVJPG_5_UTIL = NVJPG_5_UTIL
    GPM_METRIC_NVJPG_6_UTIL = NVJPG_6_UTIL
    GPM_METRIC_NVJPG_7_UTIL = NVJPG_7_UTIL
    GPM_METRIC_NVOFA_0_UTIL = NVOFA_0_UTIL
    GPM_METRIC_NVOFA_1_UTIL = NVOFA_1_UTIL
    GPM_METRIC_NVLINK_TOTAL_RX_PER_SEC = NVLINK_TOTAL_RX_PER_SEC
    GPM_METRIC_NVLINK_TOTAL_TX_PER_SEC = NVLINK_TOTAL_TX_PER_SEC
    GPM_METRIC_NVLINK_L0_RX_PER_SEC = NVLINK_L0_RX_PER_SEC
    GPM_METRIC_NVLINK_L0_TX_PER_SEC = NVLINK_L0_TX_PER_SEC
    GPM_METRIC_NVLINK_L1_RX_PER_SEC = NVLINK_L1_RX_PER_SEC
    GPM_METRIC_NVLINK_L1_TX_PER_SEC = NVLINK_L1_TX_PER_SEC
    GPM_METRIC_NVLINK_L2_RX_PER_SEC = NVLINK_L2_RX_PER_SEC
    GPM_METRIC_NVLINK_L2_TX_PER_SEC = NVLINK_L2_TX_PER_SEC
    GPM_METRIC_NVLINK_L3_RX_PER_SEC = NVLINK_L3_RX_PER_SEC
    GPM_METRIC_NVLINK_L3_TX_PER_SEC = NVLINK_L3_TX_PER_SEC
    GPM_METRIC_NVLINK_L4_RX_PER_SEC = NVLINK_L4_RX_PER_SEC
    GPM_METRIC_NVLINK_L4_TX_PER_SEC = NVLINK_L4_TX_PER_SEC
    GPM_METRIC_NVLINK_L5_RX_PER_SEC = NVLINK_L5_RX_PER_SEC
    GPM_METRIC_NVLINK_L5_TX_PER_SEC = NVLINK_L5_TX_PER_SEC
    GPM_METRIC_NVLINK_L6_RX_PER_SEC = NVLINK_L6_RX_PER_SEC
    GPM_METRIC_NVLINK_L6_TX_PER_SEC = NVLINK_L6_TX_PER_SEC
    GPM_METRIC_NVLINK_L7_RX_PER_SEC = NVLINK_L7_RX_PER_SEC
    GPM_METRIC_NVLINK_L7_TX_PER_SEC = NVLINK_L7_TX_PER_SEC
    GPM_METRIC_NVLINK_L8_RX_PER_SEC = NVLINK_L8_RX_PER_SEC
    GPM_METRIC_NVLINK_L8_TX_PER_SEC = NVLINK_L8_TX_PER_SEC
    GPM_METRIC_NVLINK_L9_RX_PER_SEC = NVLINK_L9_RX_PER_SEC
    GPM_METRIC_NVLINK_L9_TX_PER_SEC = NVLINK_L9_TX_PER_SEC
    GPM_METRIC_NVLINK_L10_RX_PER_SEC = NVLINK_L10_RX_PER_SEC
    GPM_METRIC_NVLINK_L10_TX_PER_SEC = NVLINK_L10_TX_PER_SEC
    GPM_METRIC_NVLINK_L11_RX_PER_SEC = NVLINK_L11_RX_PER_SEC
    GPM_METRIC_NVLINK_L11_TX_PER_SEC = NVLINK_L11_TX_PER_SEC
    GPM_METRIC_NVLINK_L12_RX_PER_SEC = NVLINK_L12_RX_PER_SEC
    GPM_METRIC_NVLINK_L12_TX_PER_SEC = NVLINK_L12_TX_PER_SEC
    GPM_METRIC_NVLINK_L13_RX_PER_SEC = NVLINK_L13_RX_PER_SEC
    GPM_METRIC_NVLINK_L13_TX_PER_SEC = NVLINK_L13_TX_PER_SEC
    GPM_METRIC_NVLINK_L14_RX_PER_SEC = NVLINK_L14_RX_PER_SEC
    GPM_METRIC_NVLINK_L14_TX_PER_SEC = NVLINK_L14_TX_PER_SEC
    GPM_METRIC_NVLINK_L15_RX_PER_SEC = NVLINK_L15_RX_PER_SEC
    GPM_METRIC_NVLINK_L15_TX_PER_SEC = NVLINK_L15_TX_PER_SEC
    GPM_METRIC_NVLINK_L16_RX_PER_SEC = NVLINK_L16_RX_PER_SEC
    GPM_METRIC_NVLINK_L16_TX_PER_SEC = NVLINK_L16_TX_PER_SEC
    GPM_METRIC_NVLINK_L17_RX_PER_SEC = NVLINK_L17_RX_PER_SEC
    GPM_METRIC_NVLINK_L17_TX_PER_SEC = NVLINK_L17_TX_PER_SEC
    GPM_METRIC_C2C_TOTAL_TX_PER_SEC = C2C_TOTAL_TX_PER_SEC
    GPM_METRIC_C2C_TOTAL_RX_PER_SEC = C2C_TOTAL_RX_PER_SEC
    GPM_METRIC_C2C_DATA_TX_PER_SEC = C2C_DATA_TX_PER_SEC
    GPM_METRIC_C2C_DATA_RX_PER_SEC = C2C_DATA_RX_PER_SEC
    GPM_METRIC_C2C_LINK0_TOTAL_TX_PER_SEC = C2C_LINK0_TOTAL_TX_PER_SEC
    GPM_METRIC_C2C_LINK0_TOTAL_RX_PER_SEC = C2C_LINK0_TOTAL_RX_PER_SEC
    GPM_METRIC_C2C_LINK0_DATA_TX_PER_SEC = C2C_LINK0_DATA_TX_PER_SEC
    GPM_METRIC_C2C_LINK0_DATA_RX_PER_SEC = C2C_LINK0_DATA_RX_PER_SEC
    GPM_METRIC_C2C_LINK1_TOTAL_TX_PER_SEC = C2C_LINK1_TOTAL_TX_PER_SEC
    GPM_METRIC_C2C_LINK1_TOTAL_RX_PER_SEC = C2C_LINK1_TOTAL_RX_PER_SEC
    GPM_METRIC_C2C_LINK1_DATA_TX_PER_SEC = C2C_LINK1_DATA_TX_PER_SEC
    GPM_METRIC_C2C_LINK1_DATA_RX_PER_SEC = C2C_LINK1_DATA_RX_PER_SEC
    GPM_METRIC_C2C_LINK2_TOTAL_TX_PER_SEC = C2C_LINK2_TOTAL_TX_PER_SEC
    GPM_METRIC_C2C_LINK2_TOTAL_RX_PER_SEC = C2C_LINK2_TOTAL_RX_PER_SEC
    GPM_METRIC_C2C_LINK2_DATA_TX_PER_SEC = C2C_LINK2_DATA_TX_PER_SEC
    GPM_METRIC_C2C_LINK2_DATA_RX_PER_SEC = C2C_LINK2_DATA_RX_PER_SEC
    GPM_METRIC_C2C_LINK3_TOTAL_TX_PER_SEC = C2C_LINK3_TOTAL_TX_PER_SEC
    GPM_METRIC_C2C_LINK3_TOTAL_RX_PER_SEC = C2C_LINK3_TOTAL_RX_PER_SEC
    GPM_METRIC_C2C_LINK3_DATA_TX_PER_SEC = C2C_LINK3_DATA_TX_PER_SEC
    GPM_METRIC_C2C_LINK3_DATA_RX_PER_SEC = C2C_LINK3_DATA_RX_PER_SEC
    GPM_METRIC_C2C_LINK4_TOTAL_TX_PER_SEC = C2C_LINK4_TOTAL_TX_PER_SEC
    GPM_METRIC_C2C_LINK4_TOTAL_RX_PER_SEC = C2C_LINK4_TOTAL_RX_PER_SEC
    GPM_METRIC_C2C_LINK4_DATA_TX_PER_SEC = C2C_LINK4_DATA_TX_PER_SEC
    GPM_METRIC_C2C_LINK4_DATA_RX_PER_SEC = C2C_LINK4_DATA_RX_PER_SEC
    GPM_METRIC_C2C_LINK5_TOTAL_TX_PER_SEC = C2C_LINK5_TOTAL_TX_PER_SEC
    GPM_METRIC_C2C_LINK5_TOTAL_RX_PER_SEC = C2C_LINK5_TOTAL_RX_PER_SEC
    GPM_METRIC_C2C_LINK5_DATA_TX_PER_SEC = C2C_LINK5_DATA_TX_PER_SEC
    GPM_METRIC_C2C_LINK5_DATA_RX_PER_SEC = C2C_LINK5_DATA_RX_PER_SEC
    GPM_METRIC_C2C_LINK6_TOTAL_TX_PER_SEC = C2C_LINK6_TOTAL_TX_PER_SEC
    GPM_METRIC_C2C_LINK6_TOTAL_RX_PER_SEC = C2C_LINK6_TOTAL_RX_PER_SEC
    GPM_METRIC_C2C_LINK6_DATA_TX_PER_SEC = C2C_LINK6_DATA_TX_PER_SEC
    GPM_METRIC_C2C_LINK6_DATA_RX_PER_SEC = C2C_LINK6_DATA_RX_PER_SEC
    GPM_METRIC_C2C_LINK7_TOTAL_TX_PER_SEC = C2C_LINK7_TOTAL_TX_PER_SEC
    GPM_METRIC_C2C_LINK7_TOTAL_RX_PER_SEC = C2C_LINK7_TOTAL_RX_PER_SEC
    GPM_METRIC_C2C_LINK7_DATA_TX_PER_SEC = C2C_LINK7_DATA_TX_PER_SEC
    GPM_METRIC_C2C_LINK7_DATA_RX_PER_SEC = C2C_LINK7_DATA_RX_PER_SEC
    GPM_METRIC_C2C_LINK8_TOTAL_TX_PER_SEC = C2C_LINK8_TOTAL_TX_PER_SEC
    GPM_METRIC_C2C_LINK8_TOTAL_RX_PER_SEC = C2C_LINK8_TOTAL_RX_PER_SEC
    GPM_METRIC_C2C_LINK8_DATA_TX_PER_SEC = C2C_LINK8_DATA_TX_PER_SEC
    GPM_METRIC_C2C_LINK8_DATA_RX_PER_SEC = C2C_LINK8_DATA_RX_PER_SEC
    GPM_METRIC_C2C_LINK9_TOTAL_TX_PER_SEC = C2C_LINK9_TOTAL_TX_PER_SEC
    GPM_METRIC_C2C_LINK9_TOTAL_RX_PER_SEC = C2C_LINK9_TOTAL_RX_PER_SEC
    GPM_METRIC_C2C_LINK9_DATA_TX_PER_SEC = C2C_LINK9_DATA_TX_PER_SEC
    GPM_METRIC_C2C_LINK9_DATA_RX_PER_SEC = C2C_LINK9_DATA_RX_PER_SEC
    GPM_METRIC_C2C_LINK10_TOTAL_TX_PER_SEC = C2C_LINK10_TOTAL_TX_PER_SEC
    GPM_METRIC_C2C_LINK10_TOTAL_RX_PER_SEC = C2C_LINK10_TOTAL_RX_PER_SEC
    GPM_METRIC_C2C_LINK10_DATA_TX_PER_SEC = C2C_LINK10_DATA_TX_PER_SEC
    GPM_METRIC_C2C_LINK10_DATA_RX_PER_SEC = C2C_LINK10_DATA_RX_PER_SEC
    GPM_METRIC_C2C_LINK11_TOTAL_TX_PER_SEC = C2C_LINK11_TOTAL_TX_PER_SEC
    GPM_METRIC_C2C_LINK11_TOTAL_RX_PER_SEC = C2C_LINK11_TOTAL_RX_PER_SEC
    GPM_METRIC_C2C_LINK11_DATA_TX_PER_SEC = C2C_LINK11_DATA_TX_PER_SEC
    GPM_METRIC_C2C_LINK11_DATA_RX_PER_SEC = C2C_LINK11_DATA_RX_PER_SEC
    GPM_METRIC_C2C_LINK12_TOTAL_TX_PER_SEC = C2C_LINK12_TOTAL_TX_PER_SEC
    GPM_METRIC_C2C_LINK12_TOTAL_RX_PER_SEC = C2C_LINK12_TOTAL_RX_PER_SEC
    GPM_METRIC_C2C_LINK12_DATA_TX_PER_SEC = C2C_LINK12_DATA_TX_PER_SEC
    GPM_METRIC_C2C_LINK12_DATA_RX_PER_SEC = C2C_LINK12_DATA_RX_PER_SEC
    GPM_METRIC_C2C_LINK13_TOTAL_TX_PER_SEC = C2C_LINK13_TOTAL_TX_PER_SEC
    GPM_METRIC_C2C_LINK13_TOTAL_RX_PER_SEC = C2C_LINK13_TOTAL_RX_PER_SEC
    GPM_METRIC_C2C_LINK13_DATA_TX_PER_SEC = C2C_LINK13_DATA_TX_PER_SEC
    GPM_METRIC_C2C_LINK13_DATA_RX_PER_SEC = C2C_LINK13_DATA_RX_PER_SEC
    GPM_METRIC_HOSTMEM_CACHE_HIT = HOSTMEM_CACHE_HIT
    GPM_METRIC_HOSTMEM_CACHE_MISS = HOSTMEM_CACHE_MISS
    GPM_METRIC_PEERMEM_CACHE_HIT = PEERMEM_CACHE_HIT
    GPM_METRIC_PEERMEM_CACHE_MISS = PEERMEM_CACHE_MISS
    GPM_METRIC_DRAM_CACHE_HIT = DRAM_CACHE_HIT
    GPM_METRIC_DRAM_CACHE_MISS = DRAM_CACHE_MISS
    GPM_METRIC_NVENC_0_UTIL = NVENC_0_UTIL
    GPM_METRIC_NVENC_1_UTIL = NVENC_1_UTIL
    GPM_METRIC_NVENC_2_UTIL = NVENC_2_UTIL
    GPM_METRIC_NVENC_3_UTIL = NVENC_3_UTIL
    GPM_METRIC_GR0_CTXSW_CYCLES_ELAPSED = GR0_CTXSW_CYCLES_ELAPSED
    GPM_METRIC_GR0_CTXSW_CYCLES_ACTIVE = GR0_CTXSW_CYCLES_ACTIVE
    GPM_METRIC_GR0_CTXSW_REQUESTS = GR0_CTXSW_REQUESTS
    GPM_METRIC_GR0_CTXSW_CYCLES_PER_REQ = GR0_CTXSW_CYCLES_PER_REQ
    GPM_METRIC_GR0_CTXSW_ACTIVE_PCT = GR0_CTXSW_ACTIVE_PCT
    GPM_METRIC_GR1_CTXSW_CYCLES_ELAPSED = GR1_CTXSW_CYCLES_ELAPSED
    GPM_METRIC_GR1_CTXSW_CYCLES_ACTIVE = GR1_CTXSW_CYCLES_ACTIVE
    GPM_METRIC_GR1_CTXSW_REQUESTS = GR1_CTXSW_REQUESTS
    GPM_METRIC_GR1_CTXSW_CYCLES_PER_REQ = GR1_CTXSW_CYCLES_PER_REQ
    GPM_METRIC_GR1_CTXSW_ACTIVE_PCT = GR1_CTXSW_ACTIVE_PCT
    GPM_METRIC_GR2_CTXSW_CYCLES_ELAPSED = GR2_CTXSW_CYCLES_ELAPSED
    GPM_METRIC_GR2_CTXSW_CYCLES_ACTIVE = GR2_CTXSW_CYCLES_ACTIVE
    GPM_METRIC_GR2_CTXSW_REQUESTS = GR2_CTXSW_REQUESTS
    GPM_METRIC_GR2_CTXSW_CYCLES_PER_REQ = GR2_CTXSW_CYCLES_PER_REQ
    GPM_METRIC_GR2_CTXSW_ACTIVE_PCT = GR2_CTXSW_ACTIVE_PCT
    GPM_METRIC_GR3_CTXSW_CYCLES_ELAPSED = GR3_CTXSW_CYCLES_ELAPSED
    GPM_METRIC_GR3_CTXSW_CYCLES_ACTIVE = GR3_CTXSW_CYCLES_ACTIVE
    GPM_METRIC_GR3_CTXSW_REQUESTS = GR3_CTXSW_REQUESTS
    GPM_METRIC_GR3_CTXSW_CYCLES_PER_REQ = GR3_CTXSW_CYCLES_PER_REQ
    GPM_METRIC_GR3_CTXSW_ACTIVE_PCT = GR3_CTXSW_ACTIVE_PCT
    GPM_METRIC_GR4_CTXSW_CYCLES_ELAPSED = GR4_CTXSW_CYCLES_ELAPSED
    GPM_METRIC_GR4_CTXSW_CYCLES_ACTIVE = GR4_CTXSW_CYCLES_ACTIVE
    GPM_METRIC_GR4_CTXSW_REQUESTS = GR4_CTXSW_REQUESTS
    GPM_METRIC_GR4_CTXSW_CYCLES_PER_REQ = GR4_CTXSW_CYCLES_PER_REQ
    GPM_METRIC_GR4_CTXSW_ACTIVE_PCT = GR4_CTXSW_ACTIVE_PCT
    GPM_METRIC_GR5_CTXSW_CYCLES_ELAPSED = GR5_CTXSW_CYCLES_ELAPSED
    GPM_METRIC_GR5_CTXSW_CYCLES_ACTIVE = GR5_CTXSW_CYCLES_ACTIVE
    GPM_METRIC_GR5_CTXSW_REQUESTS = GR5_CTXSW_REQUESTS
    GPM_METRIC_GR5_CTXSW_CYCLES_PER_REQ = GR5_CTXSW_CYCLES_PER_REQ
    GPM_METRIC_GR5_CTXSW_ACTIVE_PCT = GR5_CTXSW_ACTIVE_PCT
    GPM_METRIC_GR6_CTXSW_CYCLES_ELAPSED = GR6_CTXSW_CYCLES_ELAPSED
    GPM_METRIC_GR6_CTXSW_CYCLES_ACTIVE = GR6_CTXSW_CYCLES_ACTIVE
    GPM_METRIC_GR6_CTXSW_REQUESTS = GR6_CTXSW_REQUESTS
    GPM_METRIC_GR6_CTXSW_CYCLES_PER_REQ = GR6_CTXSW_CYCLES_PER_REQ
    GPM_METRIC_GR6_CTXSW_ACTIVE_PCT = GR6_CTXSW_ACTIVE_PCT
    GPM_METRIC_GR7_CTXSW_CYCLES_ELAPSED = GR7_CTXSW_CYCLES_ELAPSED
    GPM_METRIC_GR7_CTXSW_CYCLES_ACTIVE = GR7_CTXSW_CYCLES_ACTIVE
    GPM_METRIC_GR7_CTXSW_REQUESTS = GR7_CTXSW_REQUESTS
    GPM_METRIC_GR7_CTXSW_CYCLES_PER_REQ = GR7_CTXSW_CYCLES_PER_REQ
    GPM_METRIC_GR7_CTXSW_ACTIVE_PCT = GR7_CTXSW_ACTIVE_PCT
    GPM_METRIC_NVLINK_L18_RX_PER_SEC = NVLINK_L18_RX_PER_SEC
    GPM_METRIC_NVLINK_L18_TX_PER_SEC = NVLINK_L18_TX_PER_SEC
    GPM_METRIC_NVLINK_L19_RX_PER_SEC = NVLINK_L19_RX_PER_SEC
    GPM_METRIC_NVLINK_L19_TX_PER_SEC = NVLINK_L19_TX_PER_SEC
    GPM_METRIC_NVLINK_L20_RX_PER_SEC = NVLINK_L20_RX_PER_SEC
    GPM_METRIC_NVLINK_L20_TX_PER_SEC = NVLINK_L20_TX_PER_SEC
    GPM_METRIC_NVLINK_L21_RX_PER_SEC = NVLINK_L21_RX_PER_SEC
    GPM_METRIC_NVLINK_L21_TX_PER_SEC = NVLINK_L21_TX_PER_SEC
    GPM_METRIC_NVLINK_L22_RX_PER_SEC = NVLINK_L22_RX_PER_SEC
    GPM_METRIC_NVLINK_L22_TX_PER_SEC = NVLINK_L22_TX_PER_SEC
    GPM_METRIC_NVLINK_L23_RX_PER_SEC = NVLINK_L23_RX_PER_SEC
    GPM_METRIC_NVLINK_L23_TX_PER_SEC = NVLINK_L23_TX_PER_SEC
    GPM_METRIC_NVLINK_L24_RX_PER_SEC = NVLINK_L24_RX_PER_SEC
    GPM_METRIC_NVLINK_L24_TX_PER_SEC = NVLINK_L24_TX_PER_SEC
    GPM_METRIC_NVLINK_L25_RX_PER_SEC = NVLINK_L25_RX_PER_SEC
    GPM_METRIC_NVLINK_L25_TX_PER_SEC = NVLINK_L25_TX_PER_SEC
    GPM_METRIC_NVLINK_L26_RX_PER_SEC = NVLINK_L26_RX_PER_SEC
    GPM_METRIC_NVLINK_L26_TX_PER_SEC = NVLINK_L26_TX_PER_SEC
    GPM_METRIC_NVLINK_L27_RX_PER_SEC = NVLINK_L27_RX_PER_SEC
    GPM_METRIC_NVLINK_L27_TX_PER_SEC = NVLINK_L27_TX_PER_SEC
    GPM_METRIC_NVLINK_L28_RX_PER_SEC = NVLINK_L28_RX_PER_SEC
    GPM_METRIC_NVLINK_L28_TX_PER_SEC = NVLINK_L28_TX_PER_SEC
    GPM_METRIC_NVLINK_L29_RX_PER_SEC = NVLINK_L29_RX_PER_SEC
    GPM_METRIC_NVLINK_L29_TX_PER_SEC = NVLINK_L29_TX_PER_SEC
    GPM_METRIC_NVLINK_L30_RX_PER_SEC = NVLINK_L30_RX_PER_SEC
    GPM_METRIC_NVLINK_L30_TX_PER_SEC = NVLINK_L30_TX_PER_SEC
    GPM_METRIC_NVLINK_L31_RX_PER_SEC = NVLINK_L31_RX_PER_SEC
    GPM_METRIC_NVLINK_L31_TX_PER_SEC = NVLINK_L31_TX_PER_SEC
    GPM_METRIC_NVLINK_L32_RX_PER_SEC = NVLINK_L32_RX_PER_SEC
    GPM_METRIC_NVLINK_L32_TX_PER_SEC = NVLINK_L32_TX_PER_SEC
    GPM_METRIC_NVLINK_L33_RX_PER_SEC = NVLINK_L33_RX_PER_SEC
    GPM_METRIC_NVLINK_L33_TX_PER_SEC = NVLINK_L33_TX_PER_SEC
    GPM_METRIC_NVLINK_L34_RX_PER_SEC = NVLINK_L34_RX_PER_SEC
    GPM_METRIC_NVLINK_L34_TX_PER_SEC = NVLINK_L34_TX_PER_SEC
    GPM_METRIC_NVLINK_L35_RX_PER_SEC = NVLINK_L35_RX_PER_SEC
    GPM_METRIC_NVLINK_L35_TX_PER_SEC = NVLINK_L35_TX_PER_SEC
    GPM_METRIC_SM_CYCLES_ELAPSED = SM_CYCLES_ELAPSED
    GPM_METRIC_SM_CYCLES_ACTIVE = SM_CYCLES_ACTIVE
    GPM_METRIC_MMA_CYCLES_ACTIVE = MMA_CYCLES_ACTIVE
    GPM_METRIC_DMMA_CYCLES_ACTIVE = DMMA_CYCLES_ACTIVE
    GPM_METRIC_HMMA_CYCLES_ACTIVE = HMMA_CYCLES_ACTIVE
    GPM_METRIC_IMMA_CYCLES_ACTIVE = IMMA_CYCLES_ACTIVE
    GPM_METRIC_DFMA_CYCLES_ACTIVE = DFMA_CYCLES_ACTIVE
    GPM_METRIC_PCIE_TX = PCIE_TX
    GPM_METRIC_PCIE_RX = PCIE_RX
    GPM_METRIC_INTEGER_CYCLES_ACTIVE = INTEGER_CYCLES_ACTIVE
    GPM_METRIC_FP64_CYCLES_ACTIVE = FP64_CYCLES_ACTIVE
    GPM_METRIC_FP32_CYCLES_ACTIVE = FP32_CYCLES_ACTIVE
    GPM_METRIC_FP16_CYCLES_ACTIVE = FP16_CYCLES_ACTIVE
    GPM_METRIC_NVLINK_L0_RX = NVLINK_L0_RX
    GPM_METRIC_NVLINK_L0_TX = NVLINK_L0_TX
    GPM_METRIC_NVLINK_L1_RX = NVLINK_L1_RX
    GPM_METRIC_NVLINK_L1_TX = NVLINK_L1_TX
    GPM_METRIC_NVLINK_L2_RX = NVLINK_L2_RX
    GPM_METRIC_NVLINK_L2_TX = NVLINK_L2_TX
    GPM_METRIC_NVLINK_L3_RX = NVLINK_L3_RX
    GPM_METRIC_NVLINK_L3_TX = NVLINK_L3_TX
    GPM_METRIC_NVLINK_L4_RX = NVLINK_L4_RX
    GPM_METRIC_NVLINK_L4_TX = NVLINK_L4_TX
    GPM_METRIC_NVLINK_L5_RX = NVLINK_L5_RX
    GPM_METRIC_NVLINK_L5_TX = NVLINK_L5_TX
    GPM_METRIC_NVLINK_L6_RX = NVLINK_L6_RX
    GPM_METRIC_NVLINK_L6_TX = NVLINK_L6_TX
    GPM_METRIC_NVLINK_L7_RX = NVLINK_L7_RX
    GPM_METRIC_NVLINK_L7_TX = NVLINK_L7_TX
    GPM_METRIC_NVLINK_L8_RX = NVLINK_L8_RX
    GPM_METRIC_NVLINK_L8_TX = NVLINK_L8_TX
    GPM_METRIC_NVLINK_L9_RX = NVLINK_L9_RX
    GPM_METRIC_NVLINK_L9_TX = NVLINK_L9_TX
    GPM_METRIC_NVLINK_L10_RX = NVLINK_L10_RX
    GPM_METRIC_NVLINK_L10_TX = NVLINK_L10_TX
    GPM_METRIC_NVLINK_L11_RX = NVLINK_L11_RX
    GPM_METRIC_NVLINK_L11_TX = NVLINK_L11_TX
    GPM_METRIC_NVLINK_L12_RX = NVLINK_L12_RX
    GPM_METRIC_NVLINK_L12_TX = NVLINK_L12_TX
    GPM_METRIC_NVLINK_L13_RX = NVLINK_L13_RX
    GPM_METRIC_NVLINK_L13_TX = NVLINK_L13_TX
    GPM_METRIC_NVLINK_L14_RX = NVLINK_L14_RX
    GPM_METRIC_NVLINK_L14_TX = NVLINK_L14_TX
    GPM_METRIC_NVLINK_L15_RX = NVLINK_L15_RX
    GPM_METRIC_NVLINK_L15_TX = NVLINK_L15_TX
    GPM_METRIC_NVLINK_L16_RX = NVLINK_L16_RX
    GPM_METRIC_NVLINK_L16_TX = NVLINK_L16_TX
    GPM_METRIC_NVLINK_L17_RX = NVLINK_L17_RX
    GPM_METRIC_NVLINK_L17_TX = NVLINK_L17_TX
    GPM_METRIC_NVLINK_L18_RX = NVLINK_L18_RX
    GPM_METRIC_NVLINK_L18_TX = NVLINK_L18_TX
    GPM_METRIC_NVLINK_L19_RX = NVLINK_L19_RX
    GPM_METRIC_NVLINK_L19_TX = NVLINK_L19_TX
    GPM_METRIC_NVLINK_L20_RX = NVLINK_L20_RX
    GPM_METRIC_NVLINK_L20_TX = NVLINK_L20_TX
    GPM_METRIC_NVLINK_L21_RX = NVLINK_L21_RX
    GPM_METRIC_NVLINK_L21_TX = NVLINK_L21_TX
    GPM_METRIC_NVLINK_L22_RX = NVLINK_L22_RX
    GPM_METRIC_NVLINK_L22_TX = NVLINK_L22_TX
    GPM_METRIC_NVLINK_L23_RX = NVLINK_L23_RX
    GPM_METRIC_NVLINK_L23_TX = NVLINK_L23_TX
    GPM_METRIC_NVLINK_L24_RX = NVLINK_L24_RX
    GPM_METRIC_NVLINK_L24_TX = NVLINK_L24_TX
    GPM_METRIC_NVLINK_L25_RX = NVLINK_L25_RX
    GPM_METRIC_NVLINK_L25_TX = NVLINK_L25_TX
    GPM_METRIC_NVLINK_L26_RX = NVLINK_L26_RX
    GPM_METRIC_NVLINK_L26_TX = NVLINK_L26_TX
    GPM_METRIC_NVLINK_L27_RX = NVLINK_L27_RX
    GPM_METRIC_NVLINK_L27_TX = NVLINK_L27_TX
    GPM_METRIC_NVLINK_L28_RX = NVLINK_L28_RX
    GPM_METRIC_NVLINK_L28_TX = NVLINK_L28_TX
    GPM_METRIC_NVLINK_L29_RX = NVLINK_L29_RX
    GPM_METRIC_NVLINK_L29_TX = NVLINK_L29_TX
    GPM_METRIC_NVLINK_L30_RX = NVLINK_L30_RX
    GPM_METRIC_NVLINK_L30_TX = NVLINK_L30_TX
    GPM_METRIC_NVLINK_L31_RX = NVLINK_L31_RX
    GPM_METRIC_NVLINK_L31_TX = NVLINK_L31_TX
    GPM_METRIC_NVLINK_L32_RX = NVLINK_L32_RX
    GPM_METRIC_NVLINK_L32_TX = NVLINK_L32_TX
    GPM_METRIC_NVLINK_L33_RX = NVLINK_L33_RX
    GPM_METRIC_NVLINK_L33_TX = NVLINK_L33_TX
    GPM_METRIC_NVLINK_L34_RX = NVLINK_L34_RX
    GPM_METRIC_NVLINK_L34_TX = NVLINK_L34_TX
    GPM_METRIC_NVLINK_L35_RX = NVLINK_L35_RX
    GPM_METRIC_NVLINK_L35_TX = NVLINK_L35_TX
    GPM_METRIC_NVLINK_L36_RX = NVLINK_L36_RX
    GPM_METRIC_NVLINK_L36_TX = NVLINK_L36_TX
    GPM_METRIC_NVLINK_L37_RX = NVLINK_L37_RX
    GPM_METRIC_NVLINK_L37_TX = NVLINK_L37_TX
    GPM_METRIC_NVLINK_L38_RX = NVLINK_L38_RX
    GPM_METRIC_NVLINK_L38_TX = NVLINK_L38_TX
    GPM_METRIC_NVLINK_L39_RX = NVLINK_L39_RX
    GPM_METRIC_NVLINK_L39_TX = NVLINK_L39_TX
    GPM_METRIC_NVLINK_L40_RX = NVLINK_L40_RX
    GPM_METRIC_NVLINK_L40_TX = NVLINK_L40_TX
    GPM_METRIC_NVLINK_L41_RX = NVLINK_L41_RX
    GPM_METRIC_NVLINK_L41_TX = NVLINK_L41_TX
    GPM_METRIC_NVLINK_L42_RX = NVLINK_L42_RX
    GPM_METRIC_NVLINK_L42_TX = NVLINK_L42_TX
    GPM_METRIC_NVLINK_L43_RX = NVLINK_L43_RX
    GPM_METRIC_NVLINK_L43_TX = NVLINK_L43_TX
    GPM_METRIC_NVLINK_L44_RX = NVLINK_L44_RX
    GPM_METRIC_NVLINK_L44_TX = NVLINK_L44_TX
    GPM_METRIC_NVLINK_L45_RX = NVLINK_L45_RX
    GPM_METRIC_NVLINK_L45_TX = NVLINK_L45_TX
    GPM_METRIC_NVLINK_L46_RX = NVLINK_L46_RX
    GPM_METRIC_NVLINK_L46_TX = NVLINK_L46_TX
    GPM_METRIC_NVLINK_L47_RX = NVLINK_L47_RX
    GPM_METRIC_NVLINK_L47_TX = NVLINK_L47_TX
    GPM_METRIC_NVLINK_L48_RX = NVLINK_L48_RX
    GPM_METRIC_NVLINK_L48_TX = NVLINK_L48_TX
    GPM_METRIC_NVLINK_L49_RX = NVLINK_L49_RX
    GPM_METRIC_NVLINK_L49_TX = NVLINK_L49_TX
    GPM_METRIC_NVLINK_L50_RX = NVLINK_L50_RX
    GPM_METRIC_NVLINK_L50_TX = NVLINK_L50_TX
    GPM_METRIC_NVLINK_L51_RX = NVLINK_L51_RX
    GPM_METRIC_NVLINK_L51_TX = NVLINK_L51_TX
    GPM_METRIC_NVLINK_L52_RX = NVLINK_L52_RX
    GPM_METRIC_NVLINK_L52_TX = NVLINK_L52_TX
    GPM_METRIC_NVLINK_L53_RX = NVLINK_L53_RX
    GPM_METRIC_NVLINK_L53_TX = NVLINK_L53_TX
    GPM_METRIC_NVLINK_L54_RX = NVLINK_L54_RX
    GPM_METRIC_NVLINK_L54_TX = NVLINK_L54_TX
    GPM_METRIC_NVLINK_L55_RX = NVLINK_L55_RX
    GPM_METRIC_NVLINK_L55_TX = NVLINK_L55_TX
    GPM_METRIC_NVLINK_L56_RX = NVLINK_L56_RX
    GPM_METRIC_NVLINK_L56_TX = NVLINK_L56_TX
    GPM_METRIC_NVLINK_L57_RX = NVLINK_L57_RX
    GPM_METRIC_NVLINK_L57_TX = NVLINK_L57_TX
    GPM_METRIC_NVLINK_L58_RX = NVLINK_L58_RX
    GPM_METRIC_NVLINK_L58_TX = NVLINK_L58_TX
    GPM_METRIC_NVLINK_L59_RX = NVLINK_L59_RX
    GPM_METRIC_NVLINK_L59_TX = NVLINK_L59_TX
    GPM_METRIC_NVLINK_L60_RX = NVLINK_L60_RX
    GPM_METRIC_NVLINK_L60_TX = NVLINK_L60_TX
    GPM_METRIC_NVLINK_L61_RX = NVLINK_L61_RX
    GPM_METRIC_NVLINK_L61_TX = NVLINK_L61_TX
    GPM_METRIC_NVLINK_L62_RX = NVLINK_L62_RX
    GPM_METRIC_NVLINK_L62_TX = NVLINK_L62_TX
    GPM_METRIC_NVLINK_L63_RX = NVLINK_L63_RX
    GPM_METRIC_NVLINK_L63_TX = NVLINK_L63_TX
    GPM_METRIC_NVLINK_L64_RX = NVLINK_L64_RX
    GPM_METRIC_NVLINK_L64_TX = NVLINK_L64_TX
    GPM_METRIC_NVLINK_L65_RX = NVLINK_L65_RX
    GPM_METRIC_NVLINK_L65_TX = NVLINK_L65_TX
    GPM_METRIC_NVLINK_L66_RX = NVLINK_L66_RX
    GPM_METRIC_NVLINK_L66_TX = NVLINK_L66_TX
    GPM_METRIC_NVLINK_L67_RX = NVLINK_L67_RX
    GPM_METRIC_NVLINK_L67_TX = NVLINK_L67_TX
    GPM_METRIC_NVLINK_L68_RX = NVLINK_L68_RX
    GPM_METRIC_NVLINK_L68_TX = NVLINK_L68_TX
    GPM_METRIC_NVLINK_L69_RX = NVLINK_L69_RX
    GPM_METRIC_NVLINK_L69_TX = NVLINK_L69_TX
    GPM_METRIC_NVLINK_L70_RX = NVLINK_L70_RX
    GPM_METRIC_NVLINK_L70_TX = NVLINK_L70_TX
    GPM_METRIC_NVLINK_L71_RX = NVLINK_L71_RX
    GPM_METRIC_NVLINK_L71_TX = NVLINK_L71_TX
    GPM_METRIC_NVLINK_L36_RX_PER_SEC = NVLINK_L36_RX_PER_SEC
    GPM_METRIC_NVLINK_L36_TX_PER_SEC = NVLINK_L36_TX_PER_SEC
    GPM_METRIC_NVLINK_L37_RX_PER_SEC = NVLINK_L37_RX_PER_SEC
    GPM_METRIC_NVLINK_L37_TX_PER_SEC = NVLINK_L37_TX_PER_SEC
    GPM_METRIC_NVLINK_L38_RX_PER_SEC = NVLINK_L38_RX_PER_SEC
    GPM_METRIC_NVLINK_L38_TX_PER_SEC = NVLINK_L38_TX_PER_SEC
    GPM_METRIC_NVLINK_L39_RX_PER_SEC = NVLINK_L39_RX_PER_SEC
    GPM_METRIC_NVLINK_L39_TX_PER_SEC = NVLINK_L39_TX_PER_SEC
    GPM_METRIC_NVLINK_L40_RX_PER_SEC = NVLINK_L40_RX_PER_SEC
    GPM_METRIC_NVLINK_L40_TX_PER_SEC = NVLINK_L40_TX_PER_SEC
    GPM_METRIC_NVLINK_L41_RX_PER_SEC = NVLINK_L41_RX_PER_SEC
    GPM_METRIC_NVLINK_L41_TX_PER_SEC = NVLINK_L41_TX_PER_SEC
    GPM_METRIC_NVLINK_L42_RX_PER_SEC = NVLINK_L42_RX_PER_SEC
    GPM_METRIC_NVLINK_L42_TX_PER_SEC = NVLINK_L42_TX_PER_SEC
    GPM_METRIC_NVLINK_L43_RX_PER_SEC = NVLINK_L43_RX_PER_SEC
    GPM_METRIC_NVLINK_L43_TX_PER_SEC = NVLINK_L43_TX_PER_SEC
    GPM_METRIC_NVLINK_L44_RX_PER_SEC = NVLINK_L44_RX_PER_SEC
    GPM_METRIC_NVLINK_L44_TX_PER_SEC = NVLINK_L44_TX_PER_SEC
    GPM_METRIC_NVLINK_L45_RX_PER_SEC = NVLINK_L45_RX_PER_SEC
    GPM_METRIC_NVLINK_L45_TX_PER_SEC = NVLINK_L45_TX_PER_SEC
    GPM_METRIC_NVLINK_L46_RX_PER_SEC = NVLINK_L46_RX_PER_SEC
    GPM_METRIC_NVLINK_L46_TX_PER_SEC = NVLINK_L46_TX_PER_SEC
    GPM_METRIC_NVLINK_L47_RX_PER_SEC = NVLINK_L47_RX_PER_SEC
    GPM_METRIC_NVLINK_L47_TX_PER_SEC = NVLINK_L47_TX_PER_SEC
    GPM_METRIC_NVLINK_L48_RX_PER_SEC = NVLINK_L48_RX_PER_SEC
    GPM_METRIC_NVLINK_L48_TX_PER_SEC = NVLINK_L48_TX_PER_SEC
    GPM_METRIC_NVLINK_L49_RX_PER_SEC = NVLINK_L49_RX_PER_SEC
    GPM_METRIC_NVLINK_L49_TX_PER_SEC = NVLINK_L49_TX_PER_SEC
    GPM_METRIC_NVLINK_L50_RX_PER_SEC = NVLINK_L50_RX_PER_SEC
    GPM_METRIC_NVLINK_L50_TX_PER_SEC = NVLINK_L50_TX_PER_SEC
    GPM_METRIC_NVLINK_L51_RX_PER_SEC = NVLINK_L51_RX_PER_SEC
    GPM_METRIC_NVLINK_L51_TX_PER_SEC = NVLINK_L51_TX_PER_SEC
    GPM_METRIC_NVLINK_L52_RX_PER_SEC = NVLINK_L52_RX_PER_SEC
    GPM_METRIC_NVLINK_L52_TX_PER_SEC = NVLINK_L52_TX_PER_SEC
    GPM_METRIC_NVLINK_L53_RX_PER_SEC = NVLINK_L53_RX_PER_SEC
    GPM_METRIC_NVLINK_L53_TX_PER_SEC = NVLINK_L53_TX_PER_SEC
    GPM_METRIC_NVLINK_L54_RX_PER_SEC = NVLINK_L54_RX_PER_SEC
    GPM_METRIC_NVLINK_L54_TX_PER_SEC = NVLINK_L54_TX_PER_SEC
    GPM_METRIC_NVLINK_L55_RX_PER_SEC = NVLINK_L55_RX_PER_SEC
    GPM_METRIC_NVLINK_L55_TX_PER_SEC = NVLINK_L55_TX_PER_SEC
    GPM_METRIC_NVLINK_L56_RX_PER_SEC = NVLINK_L56_RX_PER_SEC
    GPM_METRIC_NVLINK_L56_TX_PER_SEC = NVLINK_L56_TX_PER_SEC
    GPM_METRIC_NVLINK_L57_RX_PER_SEC = NVLINK_L57_RX_PER_SEC
    GPM_METRIC_NVLINK_L57_TX_PER_SEC = NVLINK_L57_TX_PER_SEC
    GPM_METRIC_NVLINK_L58_RX_PER_SEC = NVLINK_L58_RX_PER_SEC
    GPM_METRIC_NVLINK_L58_TX_PER_SEC = NVLINK_L58_TX_PER_SEC
    GPM_METRIC_NVLINK_L59_RX_PER_SEC = NVLINK_L59_RX_PER_SEC
    GPM_METRIC_NVLINK_L59_TX_PER_SEC = NVLINK_L59_TX_PER_SEC
    GPM_METRIC_NVLINK_L60_RX_PER_SEC = NVLINK_L60_RX_PER_SEC
    GPM_METRIC_NVLINK_L60_TX_PER_SEC = NVLINK_L60_TX_PER_SEC
    GPM_METRIC_NVLINK_L61_RX_PER_SEC = NVLINK_L61_RX_PER_SEC
    GPM_METRIC_NVLINK_L61_TX_PER_SEC = NVLINK_L61_TX_PER_SEC
    GPM_METRIC_NVLINK_L62_RX_PER_SEC = NVLINK_L62_RX_PER_SEC
    GPM_METRIC_NVLINK_L62_TX_PER_SEC = NVLINK_L62_TX_PER_SEC
    GPM_METRIC_NVLINK_L63_RX_PER_SEC = NVLINK_L63_RX_PER_SEC
    GPM_METRIC_NVLINK_L63_TX_PER_SEC = NVLINK_L63_TX_PER_SEC
    GPM_METRIC_NVLINK_L64_RX_PER_SEC = NVLINK_L64_RX_PER_SEC
    GPM_METRIC_NVLINK_L64_TX_PER_SEC = NVLINK_L64_TX_PER_SEC
    GPM_METRIC_NVLINK_L65_RX_PER_SEC = NVLINK_L65_RX_PER_SEC
    GPM_METRIC_NVLINK_L65_TX_PER_SEC = NVLINK_L65_TX_PER_SEC
    GPM_METRIC_NVLINK_L66_RX_PER_SEC = NVLINK_L66_RX_PER_SEC
    GPM_METRIC_NVLINK_L66_TX_PER_SEC = NVLINK_L66_TX_PER_SEC
    GPM_METRIC_NVLINK_L67_RX_PER_SEC = NVLINK_L67_RX_PER_SEC
    GPM_METRIC_NVLINK_L67_TX_PER_SEC = NVLINK_L67_TX_PER_SEC
    GPM_METRIC_NVLINK_L68_RX_PER_SEC = NVLINK_L68_RX_PER_SEC
    GPM_METRIC_NVLINK_L68_TX_PER_SEC = NVLINK_L68_TX_PER_SEC
    GPM_METRIC_NVLINK_L69_RX_PER_SEC = NVLINK_L69_RX_PER_SEC
    GPM_METRIC_NVLINK_L69_TX_PER_SEC = NVLINK_L69_TX_PER_SEC
    GPM_METRIC_NVLINK_L70_RX_PER_SEC = NVLINK_L70_RX_PER_SEC
    GPM_METRIC_NVLINK_L70_TX_PER_SEC = NVLINK_L70_TX_PER_SEC
    GPM_METRIC_NVLINK_L71_RX_PER_SEC = NVLINK_L71_RX_PER_SEC
    GPM_METRIC_NVLINK_L71_TX_PER_SEC = NVLINK_L71_TX_PER_SEC
    GPM_METRIC_MAX = MAX
class PowerProfileType(IntEnum):
    MAX_P = 0
    MAX_Q = 1
    COMPUTE = 2
    MEMORY_BOUND = 3
    NETWORK = 4
    BALANCED = 5
    LLM_INFERENCE = 6
    LLM_TRAINING = 7
    RBM = 8
    DCPCIE = 9
    HMMA_SPARSE = 10
    HMMA_DENSE = 11
    SYNC_BALANCED = 12
    HPC = 13
    MIG = 14
    MAX_Q_1 = 15
    NETWORK_BOUND = 16
    HIGH_THROUGHPUT_INFERENCE = 17
    MEDIUM_THROUGHPUT_INFERENCE = 18
    LOW_LATENCY_INFERENCE = 19
    TRAINING = 20
    INFERENCE = 21
    MAX_Q_2 = 22
    MAX_Q_3 = 23
    LOW_PRIORITY_BACKGROUND = 24
    MAX = 25
    POWER_PROFILE_MAX_P = MAX_P
    POWER_PROFILE_MAX_Q = MAX_Q
    POWER_PROFILE_COMPUTE = COMPUTE
    POWER_PROFILE_MEMORY_BOUND = MEMORY_BOUND
    POWER_PROFILE_NETWORK = NETWORK
    POWER_PROFILE_BALANCED = BALANCED
    POWER_PROFILE_LLM_INFERENCE = LLM_INFERENCE
    POWER_PROFILE_LLM_TRAINING = LLM_TRAINING
    POWER_PROFILE_RBM = RBM
    POWER_PROFILE_DCPCIE = DCPCIE
    POWER_PROFILE_HMMA_SPARSE = HMMA_SPARSE
    POWER_PROFILE_HMMA_DENSE = HMMA_DENSE
    POWER_PROFILE_SYNC_BALANCED = SYNC_BALANCED
    POWER_PROFILE_HPC = HPC
    POWER_PROFILE_MIG = MIG
    POWER_PROFILE_MAX_Q_1 = MAX_Q_1
    POWER_PROFILE_NETWORK_BOUND = NETWORK_BOUND
    POWER_PROFILE_HIGH_THROUGHPUT_INFERENCE = HIGH_THROUGHPUT_INFERENCE
    POWER_PROFILE_MEDIUM_THROUGHPUT_INFERENCE = MEDIUM_THROUGHPUT_INFERENCE
    POWER_PROFILE_LOW_LATENCY_INFERENCE = LOW_LATENCY_INFERENCE
    POWER_PROFILE_TRAINING = TRAINING
    POWER_PROFILE_INFERENCE = INFERENCE
    POWER_PROFILE_MAX_Q_2 = MAX_Q_2
    POWER_PROFILE_MAX_Q_3 = MAX_Q_3
    POWER_PROFILE_LOW_PRIORITY_BACKGROUND = LOW_PRIORITY_BACKGROUND
    POWER_PROFILE_MAX = MAX
class PowerProfileOperation(IntEnum):
    CLEAR = 0
    SET = 1
    SET_AND_OVERWRITE = 2
    MAX = 3
class AdaptiveClockingInfoStatus(IntEnum):
    DISABLED = 0
    ENABLED = 1
class AffinityScope(IntEnum):
    NODE = 0
    SOCKET = 1
class BusType(IntEnum):
    UNKNOWN = 0
    PCI = 1
    PCIE = 2
    FPCI = 3
    AGP = 4
class C2CPowerState(IntEnum):
    FULL_POWER = 0
    LOW_POWER = 1
class CCAcceptingClientRequests(IntEnum):
    FALSE = 0
    TRUE = 1
class CCSystemCpuCaps(IntEnum):
    NONE = 0
    AMD_SEV = 1
    INTEL_TDX = 2
    AMD_SEV_SNP = 3
    AMD_SNP_VTOM = 4
    ARM_CCA = 5
    INTEL_TDX_CONNECT = 6
    AMD_SEV_TIO = 7
class CCSystemDevtoolsMode(IntEnum):
    OFF = 0
    ON = 1
class CCSystemEnvironment(IntEnum):
    UNAVAILABLE = 0
    SIM = 1
    PROD = 2
class CCSystemFeature(IntEnum):
    DISABLED = 0
    ENABLED = 1
    BMSAI_ENABLED = 2
class CCSystemGpus(IntEnum):
    CC_NOT_CAPABLE = 0
    CC_CAPABLE = 1
    CC_BMSAI_CAPABLE = 2
class CCSystemMultiGpu(IntEnum):
    NONE = 0
    PROTECTED_PCIE = 1
    NVLE = 2
class ClocksEventReasons(IntEnum):
    EVENT_REASON_GPU_IDLE = 1
    EVENT_REASON_APPLICATIONS_CLOCKS_SETTING = 2
    EVENT_REASON_SW_POWER_CAP = 4
    THROTTLE_REASON_HW_SLOWDOWN = 8
    EVENT_REASON_SYNC_BOOST = 16
    EVENT_REASON_SW_THERMAL_SLOWDOWN = 32
    THROTTLE_REASON_HW_THERMAL_SLOWDOWN = 64
    THROTTLE_REASON_HW_POWER_BRAKE_SLOWDOWN = 128
    EVENT_REASON_DISPLAY_CLOCK_SETTING = 256
    EVENT_REASON_BOARD_LIMIT = 512
    EVENT_REASON_RELIABILITY = 1024
    EVENT_REASON_NONE = 0
class ComputeInstanceEngineProfile(IntEnum):
    SHARED = 0
    COUNT = 1
class ComputeInstanceProfile(IntEnum):
    PROFILE_1_SLICE = 0
    PROFILE_2_SLICE = 1
    PROFILE_3_SLICE = 2
    PROFILE_4_SLICE = 3
    PROFILE_7_SLICE = 4
    PROFILE_8_SLICE = 5
    PROFILE_6_SLICE = 6
    PROFILE_1_SLICE_REV1 = 7
    PROFILE_COUNT = 8
class ComputeInstanceProfileCaps(IntEnum):
    GFX = 1
class DeviceArch(IntEnum):
    KEPLER = 2
    MAXWELL = 3
    PASCAL = 4
    VOLTA = 5
    TURING = 6
    AMPERE = 7
    ADA = 8
    HOPPER = 9
    BLACKWELL = 10
    DLA = 11
    DLA2 = 12
    RUBIN = 13
    NPU3 = 15
    UNKNOWN = 4294967295
class DeviceMig(IntEnum):
    DISABLE = 0
    ENABLE = 1
class EncoderQuery(IntEnum):
    H264 = 0
    HEVC = 1
    AV1 = 2
    UNKNOWN = 255
class EventType(IntEnum):
    NONE = 0
    SINGLE_BIT_ECC_ERROR = 1
    DOUBLE_BIT_ECC_ERROR = 2
    PSTATE = 4
    XID_CRITICAL_ERROR = 8
    CLOCK = 16
    POWER_SOURCE_CHANGE = 128
    MIG_CONFIG_CHANGE = 256
    SINGLE_BIT_ECC_ERROR_STORM = 512
    DRAM_RETIREMENT_EVENT = 1024
    DRAM_RETIREMENT_FAILURE = 2048
    NON_FATAL_POISON_ERROR = 4096
    FATAL_POISON_ERROR = 8192
    GPU_UNAVAILABLE_ERROR = 16384
    GPU_RECOVERY_ACTION = 32768
class FanControlPolicy(IntEnum):
    TEMPERATURE_CONTINUOUS_SW = 0
    MANUAL = 1
class FieldId(IntEnum):
    DEV_ECC_CURRENT = 1
    DEV_ECC_PENDING = 2
    DEV_ECC_SBE_VOL_TOTAL = 3
    DEV_ECC_DBE_VOL_TOTAL = 4
    DEV_ECC_SBE_AGG_TOTAL = 5
    DEV_ECC_DBE_AGG_TOTAL = 6
    DEV_ECC_SBE_VOL_L1 = 7
    DEV_ECC_DBE_VOL_L1 = 8
    DEV_ECC_SBE_VOL_L2 = 9
    DEV_ECC_DBE_VOL_L2 = 10
    DEV_ECC_SBE_VOL_DEV = 11
    DEV_ECC_DBE_VOL_DEV = 12
    DEV_ECC_SBE_VOL_REG = 13
    DEV_ECC_DBE_VOL_REG = 14
    DEV_ECC_SBE_VOL_TEX = 15
    DEV_ECC_DBE_VOL_TEX = 16
    DEV_ECC_DBE_VOL_CBU = 17
    DEV_ECC_SBE_AGG_L1 = 18
    DEV_ECC_DBE_AGG_L1 = 19
    DEV_ECC_SBE_AGG_L2 = 20
    DEV_ECC_DBE_AGG_L2 = 21
    DEV_ECC_SBE_AGG_DEV = 22
    DEV_ECC_DBE_AGG_DEV = 23
    DEV_ECC_SBE_AGG_REG = 24
    DEV_ECC_DBE_AGG_REG = 25
    DEV_ECC_SBE_AGG_TEX = 26
    DEV_ECC_DBE_AGG_TEX = 27
    DEV_ECC_DBE_AGG_CBU = 28
    DEV_RETIRED_SBE = 29
    DEV_RETIRED_DBE = 30
    DEV_RETIRED_PENDING = 31
    DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L0 = 32
    DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L1 = 33
    DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L2 = 34
    DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L3 = 35
    DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L4 = 36
    DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L5 = 37
    DEV_NVLINK_CRC_FLIT_ERROR_COUNT_TOTAL = 38
    DEV_NVLINK_CRC_DATA_ERROR_COUNT_L0 = 39
    DEV_NVLINK_CRC_DATA_ERROR_COUNT_L1 = 40
    DEV_NVLINK_CRC_DATA_ERROR_COUNT_L2 = 41
    DEV_NVLINK_CRC_DATA_ERROR_COUNT_L3 = 42
    DEV_NVLINK_CRC_DATA_ERROR_COUNT_L4 = 43
    DEV_NVLINK_CRC_DATA_ERROR_COUNT_L5 = 44
    DEV_NVLINK_CRC_DATA_ERROR_COUNT_TOTAL = 45
    DEV_NVLINK_REPLAY_ERROR_COUNT_L0 = 46
    DEV_NVLINK_REPLAY_ERROR_COUNT_L1 = 47
    DEV_NVLINK_REPLAY_ERROR_COUNT_L2 = 48
    DEV_NVLINK_REPLAY_ERROR_COUNT_L3 = 49
    DEV_NVLINK_REPLAY_ERROR_COUNT_L4 = 50
    DEV_NVLINK_REPLAY_ERROR_COUNT_L5 = 51
    DEV_NVLINK_REPLAY_ERROR_COUNT_TOTAL = 52
    DEV_NVLINK_RECOVERY_ERROR_COUNT_L0 = 53
    DEV_NVLINK_RECOVERY_ERROR_COUNT_L1 = 54
    DEV_NVLINK_RECOVERY_ERROR_COUNT_L2 = 55
    DEV_NVLINK_RECOVERY_ERROR_COUNT_L3 = 56
    DEV_NVLINK_RECOVERY_ERROR_COUNT_L4 = 57
    DEV_NVLINK_RECOVERY_ERROR_COUNT_L5 = 58
    DEV_NVLINK_RECOVERY_ERROR_COUNT_TOTAL = 59
    DEV_NVLINK_BANDWIDTH_C0_L0 = 60
    DEV_NVLINK_BANDWIDTH_C0_L1 = 61
    DEV_NVLINK_BANDWIDTH_C0_L2 = 62
    DEV_NVLINK_BANDWIDTH_C0_L3 = 63
    DEV_NVLINK_BANDWIDTH_C0_L4 = 64
    DEV_NVLINK_BANDWIDTH_C0_L5 = 65
    DEV_NVLINK_BANDWIDTH_C0_TOTAL = 66
    DEV_NVLINK_BANDWIDTH_C1_L0 = 67
    DEV_NVLINK_BANDWIDTH_C1_L1 = 68
    DEV_NVLINK_BANDWIDTH_C1_L2 = 69
    DEV_NVLINK_BANDWIDTH_C1_L3 = 70
    DEV_NVLINK_BANDWIDTH_C1_L4 = 71
    DEV_NVLINK_BANDWIDTH_C1_L5 = 72
    DEV_NVLINK_BANDWIDTH_C1_TOTAL = 73
    DEV_PERF_POLICY_POWER = 74
    DEV_PERF_POLICY_THERMAL = 75
    DEV_PERF_POLICY_SYNC_BOOST = 76
    DEV_PERF_POLICY_BOARD_LIMIT = 77
    DEV_PERF_POLICY_LOW_UTILIZATION = 78
    DEV_PERF_POLICY_RELIABILITY = 79
    DEV_PERF_POLICY_TOTAL_APP_CLOCKS = 80
    DEV_PERF_POLICY_TOTAL_BASE_CLOCKS = 81
    DEV_MEMORY_TEMP = 82
    DEV_TOTAL_ENERGY_CONSUMPTION = 83
    DEV_NVLINK_SPEED_MBPS_L0 = 84
    DEV_NVLINK_SPEED_MBPS_L1 = 85
    DEV_NVLINK_SPEED_MBPS_L2 = 86
    DEV_NVLINK_SPEED_MBPS_L3 = 87
    DEV_NVLINK_SPEED_MBPS_L4 = 88
    DEV_NVLINK_SPEED_MBPS_L5 = 89
    DEV_NVLINK_SPEED_MBPS_COMMON = 90
    DEV_NVLINK_LINK_COUNT = 91
    DEV_RETIRED_PENDING_SBE = 92
    DEV_RETIRED_PENDING_DBE = 93
    DEV_PCIE_REPLAY_COUNTER = 94
    DEV_PCIE_REPLAY_ROLLOVER_COUNTER = 95
    DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L6 = 96
    DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L7 = 97
    DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L8 = 98
    DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L9 = 99
    DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L10 = 100
    DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L11 = 101
    DEV_NVLINK_CRC_DATA_ERROR_COUNT_L6 = 102
    DEV_NVLINK_CRC_DATA_ERROR_COUNT_L7 = 103
    DEV_NVLINK_CRC_DATA_ERROR_COUNT_L8 = 104
    DEV_NVLINK_CRC_DATA_ERROR_COUNT_L9 = 105
    DEV_NVLINK_CRC_DATA_ERROR_COUNT_L10 = 106
    DEV_NVLINK_CRC_DATA_ERROR_COUNT_L11 = 107
    DEV_NVLINK_REPLAY_ERROR_COUNT_L6 = 108
    DEV_NVLINK_REPLAY_ERROR_COUNT_L7 = 109
    DEV_NVLINK_REPLAY_ERROR_COUNT_L8 = 110
    DEV_NVLINK_REPLAY_ERROR_COUNT_L9 = 111
    DEV_NVLINK_REPLAY_ERROR_COUNT_L10 = 112
    DEV_NVLINK_REPLAY_ERROR_COUNT_L11 = 113
    DEV_NVLINK_RECOVERY_ERROR_COUNT_L6 = 114
    DEV_NVLINK_RECOVERY_ERROR_COUNT_L7 = 115
    DEV_NVLINK_RECOVERY_ERROR_COUNT_L8 = 116
    DEV_NVLINK_RECOVERY_ERROR_COUNT_L9 = 117
    DEV_NVLINK_RECOVERY_ERROR_COUNT_L10 = 118
    DEV_NVLINK_RECOVERY_ERROR_COUNT_L11 = 119
    DEV_NVLINK_BANDWIDTH_C0_L6 = 120
    DEV_NVLINK_BANDWIDTH_C0_L7 = 121
    DEV_NVLINK_BANDWIDTH_C0_L8 = 122
    DEV_NVLINK_BANDWIDTH_C0_L9 = 123
    DEV_NVLINK_BANDWIDTH_C0_L10 = 124
    DEV_NVLINK_BANDWIDTH_C0_L11 = 125
    DEV_NVLINK_BANDWIDTH_C1_L6 = 126
    DEV_NVLINK_BANDWIDTH_C1_L7 = 127
    DEV_NVLINK_BANDWIDTH_C1_L8 = 128
    DEV_NVLINK_BANDWIDTH_C1_L9 = 129
    DEV_NVLINK_BANDWIDTH_C1_L10 = 130
    DEV_NVLINK_BANDWIDTH_C1_L11 = 131
    DEV_NVLINK_SPEED_MBPS_L6 = 132
    DEV_NVLINK_SPEED_MBPS_L7 = 133
    DEV_NVLINK_SPEED_MBPS_L8 = 134
    DEV_NVLINK_SPEED_MBPS_L9 = 135
    DEV_NVLINK_SPEED_MBPS_L10 = 136
    DEV_NVLINK_SPEED_MBPS_L11 = 137
    DEV_NVLINK_THROUGHPUT_DATA_TX = 138
    DEV_NVLINK_THROUGHPUT_DATA_RX = 139
    DEV_NVLINK_THROUGHPUT_RAW_TX = 140
    DEV_NVLINK_THROUGHPUT_RAW_RX = 141
    DEV_REMAPPED_COR = 142
    DEV_REMAPPED_UNC = 143
    DEV_REMAPPED_PENDING = 144
    DEV_REMAPPED_FAILURE = 145
    DEV_NVLINK_REMOTE_NVLINK_ID = 146
    DEV_NVSWITCH_CONNECTED_LINK_COUNT = 147
    DEV_NVLINK_ECC_DATA_ERROR_COUNT_L0 = 148
    DEV_NVLINK_ECC_DATA_ERROR_COUNT_L1 = 149
    DEV_NVLINK_ECC_DATA_ERROR_COUNT_L2 = 150
    DEV_NVLINK_ECC_DATA_ERROR_COUNT_L3 = 151
    DEV_NVLINK_ECC_DATA_ERROR_COUNT_L4 = 152
    DEV_NVLINK_ECC_DATA_ERROR_COUNT_L5 = 153
    DEV_NVLINK_ECC_DATA_ERROR_COUNT_L6 = 154
    DEV_NVLINK_ECC_DATA_ERROR_COUNT_L7 = 155
    DEV_NVLINK_ECC_DATA_ERROR_COUNT_L8 = 156
    DEV_NVLINK_ECC_DATA_ERROR_COUNT_L9 = 157
    DEV_NVLINK_ECC_DATA_ERROR_COUNT_L10 = 158
    DEV_NVLINK_ECC_DATA_ERROR_COUNT_L11 = 159
    DEV_NVLINK_ECC_DATA_ERROR_COUNT_TOTAL = 160
    DEV_NVLINK_ERROR_DL_REPLAY = 161
    DEV_NVLINK_ERROR_DL_RECOVERY = 162
    DEV_NVLINK_ERROR_DL_CRC = 163
    DEV_NVLINK_GET_SPEED = 164
    DEV_NVLINK_GET_STATE = 165
    DEV_NVLINK_GET_VERSION = 166
    DEV_NVLINK_GET_POWER_STATE = 167
    DEV_NVLINK_GET_POWER_THRESHOLD = 168
    DEV_PCIE_L0_TO_RECOVERY_COUNTER = 169
    DEV_C2C_LINK_COUNT = 170
    DEV_C2C_LINK_GET_STATUS = 171
    DEV_C2C_LINK_GET_MAX_BW = 172
    DEV_PCIE_COUNT_CORRECTABLE_ERRORS = 173
    DEV_PCIE_COUNT_NAKS_RECEIVED = 174
    DEV_PCIE_COUNT_RECEIVER_ERROR = 175
    DEV_PCIE_COUNT_BAD_TLP = 176
    DEV_PCIE_COUNT_NAKS_SENT = 177
    DEV_PCIE_COUNT_BAD_DLLP = 178
    DEV_PCIE_COUNT_NON_FATAL_ERROR = 179
    DEV_PCIE_COUNT_FATAL_ERROR = 180
    DEV_PCIE_COUNT_UNSUPPORTED_REQ = 181
    DEV_PCIE_COUNT_LCRC_ERROR = 182
    DEV_PCIE_COUNT_LANE_ERROR = 183
    DEV_IS_RESETLESS_MIG_SUPPORTED = 184
    DEV_POWER_AVERAGE = 185
    DEV_POWER_INSTANT = 186
    DEV_POWER_MIN_LIMIT = 187
    DEV_POWER_MAX_LIMIT = 188
    DEV_POWER_DEFAULT_LIMIT = 189
    DEV_POWER_CURRENT_LIMIT = 190
    DEV_ENERGY = 191
    DEV_POWER_REQUESTED_LIMIT = 192
    DEV_TEMPERATURE_SHUTDOWN_TLIMIT = 193
    DEV_TEMPERATURE_SLOWDOWN_TLIMIT = 194
    DEV_TEMPERATURE_MEM_MAX_TLIMIT = 195
    DEV_TEMPERATURE_GPU_MAX_TLIMIT = 196
    DEV_PCIE_COUNT_TX_BYTES = 197
    DEV_PCIE_COUNT_RX_BYTES = 198
    DEV_IS_MIG_MODE_INDEPENDENT_MIG_QUERY_CAPABLE = 199
    DEV_NVLINK_GET_POWER_THRESHOLD_MAX = 200
    DEV_NVLINK_COUNT_XMIT_PACKETS = 201
    DEV_NVLINK_COUNT_XMIT_BYTES = 202
    DEV_NVLINK_COUNT_RCV_PACKETS = 203
    DEV_NVLINK_COUNT_RCV_BYTES = 204
    DEV_NVLINK_COUNT_VL15_DROPPED = 205
    DEV_NVLINK_COUNT_MALFORMED_PACKET_ERRORS = 206
    DEV_NVLINK_COUNT_BUFFER_OVERRUN_ERRORS = 207
    DEV_NVLINK_COUNT_RCV_ERRORS = 208
    DEV_NVLINK_COUNT_RCV_REMOTE_ERRORS = 209
    DEV_NVLINK_COUNT_RCV_GENERAL_ERRORS = 210
    DEV_NVLINK_COUNT_LOCAL_LINK_INTEGRITY_ERRORS = 211
    DEV_NVLINK_COUNT_XMIT_DISCARDS = 212
    DEV_NVLINK_COUNT_LINK_RECOVERY_SUCCESSFUL_EVENTS = 213
    DEV_NVLINK_COUNT_LINK_RECOVERY_FAILED_EVENTS = 214
    DEV_NVLINK_COUNT_LINK_RECOVERY_EVENTS = 215
    DEV_NVLINK_COUNT_RAW_BER_LANE0 = 216
    DEV_NVLINK_COUNT_RAW_BER_LANE1 = 217
    DEV_NVLINK_COUNT_RAW_BER = 218
    DEV_NVLINK_COUNT_EFFECTIVE_ERRORS = 219
    DEV_NVLINK_COUNT_EFFECTIVE_BER = 220
    DEV_NVLINK_COUNT_SYMBOL_ERRORS = 221
    DEV_NVLINK_COUNT_SYMBOL_BER = 222
    DEV_NVLINK_GET_POWER_THRESHOLD_MIN = 223
    DEV_NVLINK_GET_POWER_THRESHOLD_UNITS = 224
    DEV_NVLINK_GET_POWER_THRESHOLD_SUPPORTED = 225
    DEV_RESET_STATUS = 226
    DEV_DRAIN_AND_RESET_STATUS = 227
    DEV_PCIE_OUTBOUND_ATOMICS_MASK = 228
    DEV_PCIE_INBOUND_ATOMICS_MASK = 229
    DEV_GET_GPU_RECOVERY_ACTION = 230
    DEV_C2C_LINK_ERROR_INTR = 231
    DEV_C2C_LINK_ERROR_REPLAY = 232
    DEV_C2C_LINK_ERROR_REPLAY_B2B = 233
    DEV_C2C_LINK_POWER_STATE = 234
    DEV_NVLINK_COUNT_FEC_HISTORY_0 = 235
    DEV_NVLINK_COUNT_FEC_HISTORY_1 = 236
    DEV_NVLINK_COUNT_FEC_HISTORY_2 = 237
    DEV_NVLINK_COUNT_FEC_HISTORY_3 = 238
    DEV_NVLINK_COUNT_FEC_HISTORY_4 = 239
    DEV_NVLINK_COUNT_FEC_HISTORY_5 = 240
    DEV_NVLINK_COUNT_FEC_HISTORY_6 = 241
    DEV_NVLINK_COUNT_FEC_HISTORY_7 = 242
    DEV_NVLINK_COUNT_FEC_HISTORY_8 = 243
    DEV_NVLINK_COUNT_FEC_HISTORY_9 = 244
    DEV_NVLINK_COUNT_FEC_HISTORY_10 = 245
    DEV_NVLINK_COUNT_FEC_HISTORY_11 = 246
    DEV_NVLINK_COUNT_FEC_HISTORY_12 = 247
    DEV_NVLINK_COUNT_FEC_HISTORY_13 = 248
    DEV_NVLINK_COUNT_FEC_HISTORY_14 = 249
    DEV_NVLINK_COUNT_FEC_HISTORY_15 = 250
    PWR_SMOOTHING_ENABLED = 251
    PWR_SMOOTHING_PRIV_LVL = 252
    PWR_SMOOTHING_IMM_RAMP_DOWN_ENABLED = 253
    PWR_SMOOTHING_APPLIED_TMP_CEIL = 254
    PWR_SMOOTHING_APPLIED_TMP_FLOOR = 255
    PWR_SMOOTHING_MAX_PERCENT_TMP_FLOOR_SETTING = 256
    PWR_SMOOTHING_MIN_PERCENT_TMP_FLOOR_SETTING = 257
    PWR_SMOOTHING_HW_CIRCUITRY_PERCENT_LIFETIME_REMAINING = 258
    PWR_SMOOTHING_MAX_NUM_PRESET_PROFILES = 259
    PWR_SMOOTHING_PROFILE_PERCENT_TMP_FLOOR = 260
    PWR_SMOOTHING_PROFILE_RAMP_UP_RATE = 261
    PWR_SMOOTHING_PROFILE_RAMP_DOWN_RATE = 262
    PWR_SMOOTHING_PROFILE_RAMP_DOWN_HYST_VAL = 263
    PWR_SMOOTHING_ACTIVE_PRESET_PROFILE = 264
    PWR_SMOOTHING_ADMIN_OVERRIDE_PERCENT_TMP_FLOOR = 265
    PWR_SMOOTHING_ADMIN_OVERRIDE_RAMP_UP_RATE = 266
    PWR_SMOOTHING_ADMIN_OVERRIDE_RAMP_DOWN_RATE = 267
    PWR_SMOOTHING_ADMIN_OVERRIDE_RAMP_DOWN_HYST_VAL = 268
    DEV_CLOCKS_EVENT_REASON_SW_POWER_CAP = DEV_PERF_POLICY_POWER
    DEV_CLOCKS_EVENT_REASON_SYNC_BOOST = DEV_PERF_POLICY_SYNC_BOOST
    DEV_CLOCKS_EVENT_REASON_SW_THERM_SLOWDOWN = 269
    DEV_CLOCKS_EVENT_REASON_HW_THERM_SLOWDOWN = 270
    DEV_CLOCKS_EVENT_REASON_HW_POWER_BRAKE_SLOWDOWN = 271
    DEV_POWER_SYNC_BALANCING_FREQ = 272
    DEV_POWER_SYNC_BALANCING_AF = 273
    DEV_EDPP_MULTIPLIER = 274
    PWR_SMOOTHING_PRIMARY_POWER_FLOOR = 275
    PWR_SMOOTHING_SECONDARY_POWER_FLOOR = 276
    PWR_SMOOTHING_MIN_PRIMARY_FLOOR_ACT_OFFSET = 277
    PWR_SMOOTHING_MIN_PRIMARY_FLOOR_ACT_POINT = 278
    PWR_SMOOTHING_WINDOW_MULTIPLIER = 279
    PWR_SMOOTHING_DELAYED_PWR_SMOOTHING_SUPPORTED = 280
    PWR_SMOOTHING_PROFILE_SECONDARY_POWER_FLOOR = 281
    PWR_SMOOTHING_PROFILE_PRIMARY_FLOOR_ACT_WIN_MULT = 282
    PWR_SMOOTHING_PROFILE_PRIMARY_FLOOR_TAR_WIN_MULT = 283
    PWR_SMOOTHING_PROFILE_PRIMARY_FLOOR_ACT_OFFSET = 284
    PWR_SMOOTHING_ADMIN_OVERRIDE_SECONDARY_POWER_FLOOR = 285
    PWR_SMOOTHING_ADMIN_OVERRIDE_PRIMARY_FLOOR_ACT_WIN_MULT = 286
    PWR_SMOOTHING_ADMIN_OVERRIDE_PRIMARY_FLOOR_TAR_WIN_MULT = 287
    PWR_SMOOTHING_ADMIN_OVERRIDE_PRIMARY_FLOOR_ACT_OFFSET = 288
    DEV_NVLINK_COUNT_RAW_ERRORS_LANE0 = 289
    DEV_NVLINK_COUNT_RAW_ERRORS_LANE1 = 290
    DEV_NVLINK_COUNT_RAW_BER_LANE0_V2 = 291
    DEV_NVLINK_COUNT_RAW_BER_LANE1_V2 = 292
    DEV_NVLINK_COUNT_RAW_BER_V2 = 293
    DEV_NVLINK_PLR_XMIT_BLOCKS = 294
    DEV_NVLINK_PLR_XMIT_RETRY_BLOCKS = 295
    DEV_NVLINK_GET_DATA_RATE = 296
    DEV_MMA_STALL_PERCENT = 297
    DEV_MCLK_SWITCH_TYPE = 298
    DEV_MCLK_MIN_SWITCH_INTERVAL_MILLISECONDS = 299
    PWR_SMOOTHING_SOC_POWER_SMOOTHING_ENABLED = 300
    DEV_REMAPPED_ROWS_COR_INACTIVE = 301
    DEV_REMAPPED_ROWS_UNC_INACTIVE = 302
    DEV_ACTIVE_BANK_REMAPPINGS = 303
    DEV_INACTIVE_BANK_REMAPPINGS = 304
    DEV_BANK_REMAPPER_HISTOGRAM_MAX = 305
    DEV_BANK_REMAPPER_HISTOGRAM_NONE = 306
    DEV_PENDING_BANK_REMAPPING = 307
    DEV_GPU_TEMP = 308
    PWR_SMOOTHING_LIMITED_TIME = 309
    DEV_NVLINK_GET_ADMIN_STATE = 310
    MAX = 311
class GpuFabricHealthMaskAccessTimeout(IntEnum):
    NOT_SUPPORTED = 0
    TRUE = 1
    FALSE = 2
class GpuFabricHealthMaskDegradedBw(IntEnum):
    NOT_SUPPORTED = 0
    TRUE = 1
    FALSE = 2
class GpuFabricHealthMaskIncorrectConfiguration(IntEnum):
    NOT_SUPPORTED = 0
    NONE = 1
    INCORRECT_SYSGUID = 2
    INCORRECT_CHASSIS_SN = 3
    NO_PARTITION = 4
    INSUFFICIENT_NVLINKS = 5
    INCOMPATIBLE_GPU_FW = 6
    INVALID_LOCATION = 7
    GPU_STATE_INVALID = 8
    FABRIC_OUT_OF_SYNC = 9
class GpuFabricHealthMaskRouteRecovery(IntEnum):
    NOT_SUPPORTED = 0
    TRUE = 1
    FALSE = 2
class GpuFabricHealthMaskRouteUnhealthy(IntEnum):
    NOT_SUPPORTED = 0
    TRUE = 1
    FALSE = 2
class GpuFabricHealthSummary(IntEnum):
    NOT_SUPPORTED = 0
    HEALTHY = 1
    UNHEALTHY = 2
    LIMITED_CAPACITY = 3
class GpuFabricState(IntEnum):
    NOT_SUPPORTED = 0
    NOT_STARTED = 1
    IN_PROGRESS = 2
    COMPLETED = 3
class GpuInstanceProfile(IntEnum):
    PROFILE_1_SLICE = 0
    PROFILE_2_SLICE = 1
    PROFILE_3_SLICE = 2
    PROFILE_4_SLICE = 3
    PROFILE_7_SLICE = 4
    PROFILE_8_SLICE = 5
    PROFILE_6_SLICE = 6
    PROFILE_1_SLICE_REV1 = 7
    PROFILE_2_SLICE_REV1 = 8
    PROFILE_1_SLICE_REV2 = 9
    PROFILE_1_SLICE_GFX = 10
    PROFILE_2_SLICE_GFX = 11
    PROFILE_4_SLICE_GFX = 12
    PROFILE_1_SLICE_NO_ME = 13
    PROFILE_2_SLICE_NO_ME = 14
    PROFILE_1_SLICE_ALL_ME = 15
    PROFILE_2_SLICE_ALL_ME = 16
    PROFILE_COUNT = 17
class GpuInstanceProfileCaps(IntEnum):
    P2P = 1
    GFX = 2
class GridLicenseExpiryEnum(IntEnum):
    NOT_AVAILABLE = 0
    INVALID = 1
    VALID = 2
    NOT_APPLICABLE = 3
    PERMANENT = 4
class GridLicenseState(IntEnum):
    UNKNOWN = 0
    UNINITIALIZED = 1
    UNLICENSED_UNRESTRICTED = 2
    UNLICENSED_RESTRICTED = 3
    UNLICENSED = 4
    LICENSED = 5
class InitFlag(IntEnum):
    NO_GPUS = 1
    NO_ATTACH = 2
    FORCE_INIT = 4
class NvFBCSessionFlag(IntEnum):
    DIFFMAP_ENABLED = 1
    CLASSIFICATIONMAP_ENABLED = 2
    CAPTURE_WITH_WAIT_NO_WAIT = 4
    CAPTURE_WITH_WAIT_INFINITE = 8
    CAPTURE_WITH_WAIT_TIMEOUT = 16
class NvlinkFirmwareUcodeType(IntEnum):
    MSE = 1
    NETIR = 2
    NETIR_UPHY = 3
    NETIR_CLN = 4
    NETIR_DLN = 5
class NvlinkLowPowerThreshold(IntEnum):
    MIN = 1
    MAX = 8191
    RESET = 4294967295
    DEFAULT = RESET
class NvlinkLowPowerThresholdUnit(IntEnum):
    UNIT_100US = 0
    UNIT_50US = 1
class NvlinkPowerState(IntEnum):
    HIGH_SPEED = 0
    LOW_SPEED = 1
class NvlinkState(IntEnum):
    INACTIVE = 0
    ACTIVE = 1
    SLEEP = 2
    ACTIVE_TRAFFIC_DISABLED = 3
class PcieAtomicsCap(IntEnum):
    FETCHADD32 = 1
    FETCHADD64 = 2
    SWAP32 = 4
    SWAP64 = 8
    CAS32 = 16
    CAS64 = 32
    CAS128 = 64
    MAX = 7
class PcieLinkMaxSpeed(IntEnum):
    SPEED_INVALID = 0
    SPEED_2500MBPS = 1
    SPEED_5000MBPS = 2
    SPEED_8000MBPS = 3
    SPEED_16000MBPS = 4
    SPEED_32000MBPS = 5
    SPEED_64000MBPS = 6
class PowerMizerMode(IntEnum):
    ADAPTIVE = 0
    PREFER_MAXIMUM_PERFORMANCE = 1
    AUTO = 2
    PREFER_CONSISTENT_PERFORMANCE = 3
class PowerScope(IntEnum):
    GPU = 0
    MODULE = 1
    MEMORY = 2
    GPU_BASE = 3
    COUNT = 4
class PowerSmoothingProfileParam(IntEnum):
    PERCENT_TMP_FLOOR = 0
    RAMP_UP_RATE = 1
    RAMP_DOWN_RATE = 2
    RAMP_DOWN_HYSTERESIS = 3
    SECONDARY_POWER_FLOOR = 4
    PRIMARY_FLOOR_ACT_WIN_MULT = 5
    PRIMARY_FLOOR_TAR_WIN_MULT = 6
    PRIMARY_FLOOR_ACT_OFFSET = 7
class PowerSource(IntEnum):
    AC = 0
    BATTERY = 1
    UNDERSIZED = 2
class RUSD(IntEnum):
    POLL_NONE = 0
    POLL_CLOCK = 1
    POLL_PERF = 2
    POLL_MEMORY = 4
    POLL_POWER = 8
    POLL_THERMAL = 16
    POLL_PCI = 32
    POLL_FAN = 64
    POLL_PROC_UTIL = 128
    POLL_ALL = 18446744073709551615
class SystemEventType(IntEnum):
    GPU_DRIVER_UNBIND = 1
    GPU_DRIVER_BIND = 2
class VgpuPgpu(IntEnum):
    HETEROGENEOUS_MODE = 0
    HOMOGENEOUS_MODE = 1
class VgpuPgpuVirtualizationCapMigration(IntEnum):
    NO = 0
    YES = 1
class VgpuSchedulerArr(IntEnum):
    DEFAULT = 0
    DISABLE = 1
    ENABLE = 2
class VgpuSchedulerEngineType(IntEnum):
    GRAPHICS = 1
    NVENC1 = 2
    NVENC0 = 3
class VgpuSchedulerPolicy(IntEnum):
    UNKNOWN = 0
    BEST_EFFORT = 1
    EQUAL_SHARE = 2
    FIXED_SHARE = 3
class VgpuVirtualizationCapMigration(IntEnum):
    NO = 0
    YES = 1
class HwbcEntry(StructureArray):
    hwbc_id: Any
    firmware_version: NDArray[Any]
class CPERCursor_v1(Structure):
    cper_type_mask: int
    uuid: str
    handle: int
class GetCPER_v1(Structure):
    cursor: CPERCursor_v1
    buffer: int
    buffer_size: int
class UnitInfo(Structure):
    name: str
    id: str
    serial: str
    firmware_version: str
class LedState(Structure):
    cause: str
    color: int
class PSUInfo(Structure):
    state: str
    current: int
    voltage: int
    power: int
class UnitFanInfo(StructureArray):
    speed: Any
    state: Any
class UnitFanSpeeds(Structure):
    fans: UnitFanInfo
    count: int
class C2cModeInfo_v1(Structure):
    is_c2c_enabled: int
class DeviceAddressingMode_v1(Structure):
    version: int
    value: int
class RepairStatus_v1(Structure):
    version: int
    b_channel_repair_pending: int
    b_tpc_repair_pending: int
class BBXTimeData_v1(Structure):
    time_run: int
class GpuUptime_v1(Structure):
    uptime: int
class PciInfoExt_v1(Structure):
    version: int
    domain: int
    bus: int
    device_: int
    pci_device_id: int
    pci_sub_system_id: int
    base_class: int
    sub_class: int
    bus_id: str
class CoolerInfo_v1(Structure):
    version: int
    index: int
    signal_type: int
    target: int
class _anon_struct0(StructureArray):
    controller: Any
    default_min_temp: Any
    default_max_temp: Any
    current_temp: Any
    target: Any
class GpuThermalSettings(Structure):
    count: int
    sensor: _anon_struct0
class _anon_struct1(StructureArray):
    b_is_present: Any
    percentage: Any
    inc_threshold: Any
    dec_threshold: Any
class GpuDynamicPstatesInfo(Structure):
    flags_: int
    utilization: _anon_struct1
class ClockOffset_v1(Structure):
    version: int
    type: int
    pstate: int
    clock_offset_m_hz: int
    min_clock_offset_m_hz: int
    max_clock_offset_m_hz: int
class DevicePowerMizerModes_v1(Structure):
    current_mode: int
    mode: int
    supported_power_mizer_modes: int
class AdaptiveTgpModeInfo_v1(Structure):
    in_band_enable_request: int
    feature_allowed_by_admin: int
    admin_override_enabled: int
    enablement_status: int
    adjusted_limit_mw: int
class Memory_v2(Structure):
    version: int
    total: int
    reserved: int
    free: int
    used: int
class SetMemoryLimits_v1(Structure):
    name_space: str
    soft_limit: int
    hard_limit: int
class GetMemoryLimits_v1(Structure):
    name_space: str
    soft_limit: int
    hard_limit: int
    current_used: int
class Utilization(Structure):
    gpu: int
    memory: int
class EncoderSessionInfo(StructureArray):
    session_id: Any
    pid: Any
    vgpu_instance: Any
    codec_type: Any
    h_resolution: Any
    v_resolution: Any
    average_fps: Any
    average_latency: Any
class FBCStats(Structure):
    sessions_count: int
    average_fps: int
    average_latency: int
class FBCSessionInfo(StructureArray):
    session_id: Any
    pid: Any
    vgpu_instance: Any
    display_ordinal: Any
    session_type: Any
    session_flags: Any
    h_max_resolution: Any
    v_max_resolution: Any
    h_resolution: Any
    v_resolution: Any
    average_fps: Any
    average_latency: Any
class BridgeChipInfo(StructureArray):
    type: Any
    fw_version: Any
class BridgeChipHierarchy(Structure):
    bridge_count: int
    bridge_chip_info: BridgeChipInfo
class ProcessDetail_v1(StructureArray):
    pid: Any
    used_gpu_memory: Any
    gpu_instance_id: Any
    compute_instance_id: Any
    used_gpu_cc_protected_memory: Any
class ProcessDetailList_v1(Structure):
    version: int
    mode: int
    num_proc_array_entries: int
    proc_array: ProcessDetail_v1
class Value(Structure):
    d_val: float
    si_val: int
    ui_val: int
    ul_val: int
    ull_val: int
    sll_val: int
    us_val: int
class Sample(StructureArray):
    time_stamp: Any
    sample_value: NDArray[Any]
class BAR1Memory(Structure):
    bar1_total: int
    bar1_free: int
    bar1_used: int
class GpuFabricInfo_v2(Structure):
    version: int
    cluster_uuid: NDArray[Any]
    status: int
    clique_id: int
    state: int
    health_mask: int
class GpuFabricInfo_v3(Structure):
    version: int
    cluster_uuid: NDArray[Any]
    status: int
    clique_id: int
    state: int
    health_mask: int
    health_summary: int
class GpuFabricClique_v1(StructureArray):
    type: Any
    id: Any
class GpuFabricInfo_v4(Structure):
    cluster_uuid: NDArray[Any]
    status: int
    cliques: GpuFabricClique_v1
    num_cliques: int
    state: int
    health_mask: int
    health_summary: int
class ConfComputeSystemCaps(Structure):
    cpu_caps: int
    gpus_caps: int
class ConfComputeSystemState(Structure):
    environment: int
    cc_feature: int
    dev_tools_mode: int
class ConfComputeMemSizeInfo(Structure):
    protected_mem_size_kib: int
    unprotected_mem_size_kib: int
class Memory(Structure):
    total: int
    free: int
    used: int
class ConfComputeGpuCertificate(Structure):
    cert_chain_size: int
    attestation_cert_chain_size: int
    cert_chain: NDArray[Any]
    attestation_cert_chain: NDArray[Any]
class ConfComputeGpuAttestationReport(Structure):
    is_cec_attestation_report_present: int
    attestation_report_size: int
    cec_attestation_report_size: int
    nonce: NDArray[Any]
    attestation_report: NDArray[Any]
    cec_attestation_report: NDArray[Any]
class SystemConfComputeSettings_v1(Structure):
    version: int
    environment: int
    cc_feature: int
    dev_tools_mode: int
    multi_gpu_mode: int
class SystemConfComputeSettings_v2(Structure):
    version: int
    environment: int
    cc_feature: int
    dev_tools_mode: int
    multi_gpu_mode: int
    tdisp_state: int
class EccSramErrorStatus_v1(Structure):
    version: int
    aggregate_unc_parity: int
    aggregate_unc_sec_ded: int
    aggregate_cor: int
    volatile_unc_parity: int
    volatile_unc_sec_ded: int
    volatile_cor: int
    aggregate_unc_bucket_l2: int
    aggregate_unc_bucket_sm: int
    aggregate_unc_bucket_pcie: int
    aggregate_unc_bucket_mcu: int
    aggregate_unc_bucket_other: int
    b_threshold_exceeded: int
class AccountingStats(Structure):
    gpu_utilization: int
    memory_utilization: int
    max_memory_usage: int
    time: int
    start_time: int
    is_running: int
    reserved: NDArray[Any]
class AccountingStats_v2(Structure):
    pid: int
    is_running: int
    gpu_utilization: int
    memory_utilization: int
    max_memory_usage: int
    sample_count: int
    sum_gpu_util: int
    sum_fb_util: int
    time: int
    start_time: int
class RowRemapperHistogramValues(Structure):
    max_: int
    high: int
    partial: int
    low: int
    none: int
class ClkMonFaultInfo(StructureArray):
    clk_api_domain: Any
    clk_domain_fault_mask: Any
class ClkMonStatus(Structure):
    b_global_status: int
    clk_mon_list_size: int
    clk_mon_list: ClkMonFaultInfo
class ProcessUtilizationSample(StructureArray):
    pid: Any
    time_stamp: Any
    sm_util: Any
    mem_util: Any
    enc_util: Any
    dec_util: Any
class ProcessUtilizationInfo_v1(StructureArray):
    time_stamp: Any
    pid: Any
    sm_util: Any
    mem_util: Any
    enc_util: Any
    dec_util: Any
    jpg_util: Any
    ofa_util: Any
class ProcessesUtilizationInfo_v1(Structure):
    version: int
    process_samples_count: int
    last_seen_time_stamp: int
    proc_util_array: ProcessUtilizationInfo_v1
class PlatformInfo_v1(Structure):
    version: int
    ib_guid: NDArray[Any]
    rack_guid: NDArray[Any]
    chassis_physical_slot_number: int
    compute_slot_index: int
    node_index: int
    peer_type: int
    module_id: int
class PlatformInfo_v2(Structure):
    version: int
    ib_guid: NDArray[Any]
    chassis_serial_number: NDArray[Any]
    slot_number: int
    tray_index: int
    host_id: int
    peer_type: int
    module_id: int
class RailMetrics(StructureArray):
    freqk_hz: Any
    util_pct: Any
class CoreRailMetrics(StructureArray):
    rails: NDArray[Any]
class PmgrPwrTuple(StructureArray):
    pwrm_w: Any
class PwrModelMetricsDlppm1xPerf(StructureArray):
    perfms: Any
class PwrModelMetricsDlppm1x(StructureArray):
    b_valid: Any
    core_rail: NDArray[Any]
    fb_rail: NDArray[Any]
    tgp_pwr_tuple: NDArray[Any]
    perf_metrics: NDArray[Any]
class PwrModelMetricsDlppm1xDramclkEstimates(StructureArray):
    estimated_metrics: Any
    num_estimated_metrics: Any
class ObservedMetrics(StructureArray):
    initial_dramclk_est: NDArray[Any]
    b_valid: Any
    core_rail: NDArray[Any]
    fb_rail: NDArray[Any]
    tgp_pwr_tuple: NDArray[Any]
    perf_metrics: NDArray[Any]
class PerfMetricsDlppc2xSample(StructureArray):
    observed_metrics: NDArray[Any]
class PwrModelMetricsSamplePfpp1x(StructureArray):
    freqk_hz: NDArray[Any]
    est_tgp_pwrm_w: Any
class PwrModelOperatingPointPfpp1x(StructureArray):
    freqk_hz: Any
    pwrm_w: Any
class PwrModelMetricsPfpp1x(StructureArray):
    num_vf_points: Any
    estimated_metrics: Any
    b_valid: Any
    max_perf_per_watt_point: NDArray[Any]
    fmax_at_vmax_point: NDArray[Any]
    tgp_headroomm_w: Any
class PerfMetricsPfpp1xSample(StructureArray):
    estimated_metrics: NDArray[Any]
class _anon_union0(Structure):
    dlppc2x: PerfMetricsDlppc2xSample
    pfpp1x: PerfMetricsPfpp1xSample
class PerfMetricControllerSample(StructureArray):
    controller_type: Any
    data_: NDArray[Any]
class PerfMetricsSample(StructureArray):
    num_controller_data: Any
    controller_data: Any
class PerfMetricsSamples_v1(Structure):
    num_samples: int
    samples: PerfMetricsSample
class NvlinkSupportedBwModes_v1(Structure):
    version: int
    bw_modes: NDArray[Any]
    total_bw_modes: int
class NvlinkGetBwMode_v1(Structure):
    version: int
    b_is_best: int
    bw_mode: int
class NvlinkSetBwMode_v1(Structure):
    version: int
    b_set_best: int
    bw_mode: int
class NvlinkSetBwModeAsync_v1(Structure):
    b_set_best: int
    bw_mode: int
    async_poll_timeout_ms: int
class NvLinkInfo_v1(Structure):
    version: int
    is_nvle_enabled: int
class NvlinkFirmwareVersion(StructureArray):
    ucode_type: Any
    major: Any
    minor: Any
    sub_minor: Any
class NvlinkFirmwareInfo(Structure):
    firmware_version: NvlinkFirmwareVersion
    num_valid_entries: int
class NvLinkInfo_v2(Structure):
    version: int
    is_nvle_enabled: int
    firmware_info: NvlinkFirmwareInfo
class NvLinkInfo_v3(Structure):
    is_nvle_enabled: int
    firmware_info: NvlinkFirmwareInfo
    is_nvle_ready: int
class NvlinkTelemetrySample_v1(StructureArray):
    link_id: Any
    sample_type: Any
    sample_count: Any
    samples: Any
    nvml_return: Any
class NvlinkTelemetrySamples_v1(Structure):
    telemetry_count: int
    telemetry_samples: NvlinkTelemetrySample_v1
class NvlinkGetRemapTableInfo_v1(Structure):
    alid: int
    fla_remap_tab_addr: NDArray[Any]
    gpa_remap_tab_addr: NDArray[Any]
    remap_tab_size: int
class NvlinkSetNvleReady_v1(Structure):
    b_nvle_ready: int
class NvlinkLockRemapTable_v1(Structure):
    b_remap_table_locked: int
    b_remap_table_lock_disabled: int
class NvlinkNvlePrivateInfo_v1(Structure):
    data_: NDArray[Any]
    size_: int
class NvlinkSetupNvleEncryptionKey_v1(Structure):
    nvle_key: NDArray[Any]
    local_gpu_alid: int
    remote_gpu_alid: int
    local_gpu_nvle_private_info: NvlinkNvlePrivateInfo_v1
    remote_gpu_nvle_private_info: NvlinkNvlePrivateInfo_v1
class GpuOperationalEventConfig_v1(Structure):
    uuid: str
    min_log_level: int
    min_severity: int
class EventSetWait_v3(Structure):
    timeout_ms: int
    data_type: int
    uuid: str
    source_module: str
    event_type: int
    event_data: int
    group_cursor: int
    instance_id: int
    timestamp_usec: int
    trace_id: int
    gpu_instance_id: int
    compute_instance_id: int
    severity: int
    category_id: int
    module_event_code: int
    scope: int
    originator: int
    module_instance: int
    chiplet_id: int
    log_level: int
    attributes: int
    group_cper_size: int
    group_attributes: int
    group_size: int
    group_index: int
class EventSetGetContextCount_v1(Structure):
    count: int
class EventSetGetContextInfo_v1(Structure):
    index: int
    nvml_gpu_operational_event_context_type: int
    source_event_context_type: int
    data_size: int
    data_format_version: int
class EventSetGetGpuOperationalEventContextLegacyXid_v1(Structure):
    index: int
    xid_code: int
class SystemEventData_v1(StructureArray):
    event_type: Any
    gpu_id: Any
class PciInfo(Structure):
    bus_id_legacy: str
    domain: int
    bus: int
    device_: int
    pci_device_id: int
    pci_sub_system_id: int
    bus_id: str
class FieldValue(StructureArray):
    field_id: Any
    scope_id: Any
    timestamp: Any
    latency_usec: Any
    value_type: Any
    nvml_return: Any
    value: NDArray[Any]
class VgpuPlacementList_v2(Structure):
    version: int
    placement_size: int
    count: int
    placement_ids: NDArray[Any]
    mode: int
class VgpuTypeBar1Info_v1(Structure):
    version: int
    bar1size: int
class VgpuTypeIdInfo_v1(Structure):
    version: int
    vgpu_count: int
    vgpu_type_ids: NDArray[Any]
class ActiveVgpuInstanceInfo_v1(Structure):
    version: int
    vgpu_count: int
    vgpu_instances: NDArray[Any]
class _anon_struct4(Structure):
    avg_factor: int
    frequency: int
class _anon_struct5(Structure):
    timeslice: int
class VgpuSchedulerSetParams(Structure):
    vgpu_sched_data_with_arr: _anon_struct4
    vgpu_sched_data: _anon_struct5
class VgpuSchedulerState_v1(Structure):
    version: int
    engine_id: int
    scheduler_policy: int
    enable_arr_mode: int
    scheduler_params: VgpuSchedulerSetParams
class _anon_struct2(Structure):
    avg_factor: int
    timeslice: int
class _anon_struct3(Structure):
    timeslice: int
class VgpuSchedulerParams(Structure):
    vgpu_sched_data_with_arr: _anon_struct2
    vgpu_sched_data: _anon_struct3
class VgpuSchedulerStateInfo_v1(Structure):
    version: int
    engine_id: int
    scheduler_policy: int
    arr_mode: int
    scheduler_params: VgpuSchedulerParams
class VgpuSchedulerLogEntry(StructureArray):
    timestamp: Any
    time_run_total: Any
    time_run: Any
    sw_runlist_id: Any
    target_time_slice: Any
    cumulative_preemption_time: Any
class VgpuSchedulerLogInfo_v1(Structure):
    version: int
    engine_id: int
    scheduler_policy: int
    arr_mode: int
    scheduler_params: VgpuSchedulerParams
    entries_count: int
    log_entries: VgpuSchedulerLogEntry
class VgpuCreatablePlacementInfo_v1(Structure):
    version: int
    vgpu_type_id: int
    count: int
    placement_ids: NDArray[Any]
    placement_size: int
class VgpuSchedulerStateInfo_v2(Structure):
    engine_id: int
    scheduler_policy: int
    avg_factor: int
    timeslice: int
class VgpuSchedulerLogEntry_v2(StructureArray):
    timestamp: Any
    time_run_total: Any
    time_run: Any
    sw_runlist_id: Any
    target_time_slice: Any
    cumulative_preemption_time: Any
    weight: Any
class VgpuSchedulerLogInfo_v2(Structure):
    engine_id: int
    scheduler_policy: int
    avg_factor: int
    timeslice: int
    entries_count: int
    log_entries: VgpuSchedulerLogEntry_v2
class VgpuSchedulerState_v2(Structure):
    engine_id: int
    scheduler_policy: int
    avg_factor: int
    frequency: int
class VgpuMetadata(Structure):
    version: int
    revision: int
    guest_info_state: int
    guest_driver_version: str
    host_driver_version: str
    reserved: NDArray[Any]
    vgpu_virtualization_caps: int
    guest_vgpu_version: int
    opaque_data_size: int
    opaque_data: str
class VgpuVersion(Structure):
    min_version: int
    max_version: int
class VgpuPgpuMetadata(Structure):
    version: int
    revision: int
    host_driver_version: str
    pgpu_virtualization_caps: int
    reserved: NDArray[Any]
    host_supported_vgpu_range: VgpuVersion
    opaque_data_size: int
    opaque_data: str
class VgpuPgpuCompatibility(Structure):
    vgpu_vm_compatibility: int
    compatibility_limit_code: int
class VgpuSchedulerLog(Structure):
    engine_id: int
    scheduler_policy: int
    arr_mode: int
    scheduler_params: VgpuSchedulerParams
    entries_count: int
    log_entries: VgpuSchedulerLogEntry
class VgpuSchedulerGetState(Structure):
    scheduler_policy: int
    arr_mode: int
    scheduler_params: VgpuSchedulerParams
class VgpuSchedulerSetState(Structure):
    scheduler_policy: int
    enable_arr_mode: int
    scheduler_params: VgpuSchedulerSetParams
class VgpuSchedulerCapabilities(Structure):
    supported_schedulers: NDArray[Any]
    max_timeslice: int
    min_timeslice: int
    is_arr_mode_supported: int
    max_frequency_for_arr: int
    min_frequency_for_arr: int
    max_avg_factor_for_arr: int
    min_avg_factor_for_arr: int
class VgpuInstanceUtilizationSample(StructureArray):
    vgpu_instance: Any
    time_stamp: Any
    sm_util: NDArray[Any]
    mem_util: NDArray[Any]
    enc_util: NDArray[Any]
    dec_util: NDArray[Any]
class VgpuInstanceUtilizationInfo_v1(StructureArray):
    time_stamp: Any
    vgpu_instance: Any
    sm_util: NDArray[Any]
    mem_util: NDArray[Any]
    enc_util: NDArray[Any]
    dec_util: NDArray[Any]
    jpg_util: NDArray[Any]
    ofa_util: NDArray[Any]
class VgpuInstancesUtilizationInfo_v1(Structure):
    version: int
    sample_val_type: int
    vgpu_instance_count: int
    last_seen_time_stamp: int
    vgpu_util_array: VgpuInstanceUtilizationInfo_v1
class VgpuProcessUtilizationSample(StructureArray):
    vgpu_instance: Any
    pid: Any
    process_name: NDArray[Any]
    time_stamp: Any
    sm_util: Any
    mem_util: Any
    enc_util: Any
    dec_util: Any
class VgpuProcessUtilizationInfo_v1(StructureArray):
    process_name: NDArray[Any]
    time_stamp: Any
    vgpu_instance: Any
    pid: Any
    sm_util: Any
    mem_util: Any
    enc_util: Any
    dec_util: Any
    jpg_util: Any
    ofa_util: Any
class VgpuProcessesUtilizationInfo_v1(Structure):
    version: int
    vgpu_process_count: int
    last_seen_time_stamp: int
    vgpu_proc_util_array: VgpuProcessUtilizationInfo_v1
class ExcludedDeviceInfo(Structure):
    pci_info: PciInfo
    uuid: str
class PRMCounterInput_v1(Structure):
    local_port: int
class PRMCounterValue_v1(Structure):
    status: int
    output_type: int
    output_value: Value
class PRMCounter_v1(StructureArray):
    counter_id: Any
    in_data: NDArray[Any]
    counter_value: NDArray[Any]
class PRMCounterList_v1(Structure):
    num_counters: int
    counters: PRMCounter_v1
class GpuInstanceProfileInfo_v3(Structure):
    version: int
    id: int
    slice_count: int
    instance_count: int
    multiprocessor_count: int
    copy_engine_count: int
    decoder_count: int
    encoder_count: int
    jpeg_count: int
    ofa_count: int
    memory_size_mb: int
    name: str
    capabilities: int
class GpuInstancePlacement(StructureArray):
    start: Any
    size_: Any
class GpuInstanceInfo(Structure):
    device_: int
    id: int
    profile_id: int
    placement: GpuInstancePlacement
class ComputeInstanceProfileInfo_v2(Structure):
    version: int
    id: int
    slice_count: int
    instance_count: int
    multiprocessor_count: int
    shared_copy_engine_count: int
    shared_decoder_count: int
    shared_encoder_count: int
    shared_jpeg_count: int
    shared_ofa_count: int
    name: str
class ComputeInstancePlacement(StructureArray):
    start: Any
    size_: Any
class PowerSmoothingProfile_v1(Structure):
    version: int
    profile_id: int
    param_id: int
    value: float
class PowerSmoothingState_v1(Structure):
    version: int
    state: int
class EccSramUniqueUncorrectedErrorEntry_v1(StructureArray):
    unit: Any
    location: Any
    sublocation: Any
    extlocation: Any
    address: Any
    is_parity: Any
    count: Any
class EccSramUniqueUncorrectedErrorCounts_v1(Structure):
    version: int
    entry_count: int
    entries: EccSramUniqueUncorrectedErrorEntry_v1
class RemappedRowsInfo_v2(Structure):
    corr_active_remaps: int
    corr_inactive_remaps: int
    unc_active_remaps: int
    unc_inactive_remaps: int
    b_pending: int
    b_failure_occurred: int
class EccBankRemapperHistogram_v1(Structure):
    max_spare_group_count: int
    no_spare_group_count: int
class EccBankRemapperStatus_v1(Structure):
    active_remappings: int
    inactive_remappings: int
    b_pending: int
    histogram: EccBankRemapperHistogram_v1
class GridLicenseExpiry(Structure):
    year: int
    month: int
    day: int
    hour: int
    min_: int
    sec: int
    status: int
class GridLicensableFeature(StructureArray):
    feature_code: Any
    feature_state: Any
    license_info: NDArray[Any]
    product_name: NDArray[Any]
    feature_enabled: Any
    license_expiry: NDArray[Any]
class GridLicensableFeatures(Structure):
    is_grid_license_supported: int
    licensable_features_count: int
    grid_licensable_features: GridLicensableFeature
class EventData(Structure):
    device_: int
    event_type: int
    event_data: int
    gpu_instance_id: int
    compute_instance_id: int
class DeviceAttributes(Structure):
    multiprocessor_count: int
    shared_copy_engine_count: int
    shared_decoder_count: int
    shared_encoder_count: int
    shared_jpeg_count: int
    shared_ofa_count: int
    gpu_instance_slice_count: int
    compute_instance_slice_count: int
    memory_size_mb: int
class ComputeInstanceInfo(Structure):
    device_: int
    gpu_instance: int
    id: int
    profile_id: int
    placement: ComputeInstancePlacement
class ProcessInfo(StructureArray):
    pid: Any
    used_gpu_memory: Any
    gpu_instance_id: Any
    compute_instance_id: Any
class VgpuLicenseExpiry(Structure):
    year: int
    month: int
    day: int
    hour: int
    min_: int
    sec: int
    status: int
class VgpuLicenseInfo(Structure):
    is_licensed: int
    license_expiry: VgpuLicenseExpiry
    current_state: int
class ComputeInstanceProfileInfo_v3(Structure):
    version: int
    id: int
    slice_count: int
    instance_count: int
    multiprocessor_count: int
    shared_copy_engine_count: int
    shared_decoder_count: int
    shared_encoder_count: int
    shared_jpeg_count: int
    shared_ofa_count: int
    name: str
    capabilities: int
def init_with_flags(flags: SupportsIndex) -> None: ...
def shutdown() -> None: ...
def error_string(result: SupportsIndex) -> str: ...
def system_get_driver_version() -> str: ...
def system_get_nvml_version() -> str: ...
def system_get_cuda_driver_version() -> int: ...
def system_get_cuda_driver_version_v2() -> int: ...
def system_get_process_name(pid: SupportsIndex) -> str: ...
def system_get_hic_version() -> HwbcEntry: ...
def system_get_topology_gpu_set(cpu_number: SupportsIndex) -> memoryview: ...
def system_get_driver_branch() -> str: ...
def system_get_cper_v1() -> GetCPER_v1: ...
def unit_get_count() -> int: ...
def unit_get_handle_by_index(index: SupportsIndex) -> int: ...
def unit_get_unit_info(unit: SupportsInt) -> UnitInfo: ...
def unit_get_led_state(unit: SupportsInt) -> LedState: ...
def unit_get_psu_info(unit: SupportsInt) -> PSUInfo: ...
def unit_get_temperature(unit: SupportsInt, type: SupportsIndex) -> int: ...
def unit_get_fan_speed_info(unit: SupportsInt) -> UnitFanSpeeds: ...
def unit_get_devices(unit: SupportsInt) -> memoryview: ...
def device_get_handle_by_serial(serial: str | bytes | PathLike[str]) -> int: ...
def device_get_handle_by_uuid(uuid: str | bytes | PathLike[str]) -> int: ...
def device_get_handle_by_uuidv(type: SupportsIndex, uuid: bytes) -> int: ...
def device_get_name(device: SupportsInt) -> str: ...
def device_get_brand(device: SupportsInt) -> int: ...
def device_get_index(device: SupportsInt) -> int: ...
def device_get_serial(device: SupportsInt) -> str: ...
def device_get_module_id(device: SupportsInt) -> int: ...
def device_get_c2c_mode_info_v(device: SupportsInt) -> C2cModeInfo_v1: ...
def device_get_memory_affinity(device: SupportsInt, node_set_size: SupportsIndex, scope: SupportsIndex) -> memoryview: ...
def device_get_cpu_affinity_within_scope(device: SupportsInt, cpu_set_size: SupportsIndex, scope: SupportsIndex) -> memoryview: ...
def device_get_cpu_affinity(device: SupportsInt, cpu_set_size: SupportsIndex) -> memoryview: ...
def device_set_cpu_affinity(device: SupportsInt) -> None: ...
def device_clear_cpu_affinity(device: SupportsInt) -> None: ...
def device_get_numa_node_id(device: SupportsInt) -> int: ...
def device_get_addressing_mode(device: SupportsInt) -> DeviceAddressingMode_v1: ...
def device_get_repair_status(device: SupportsInt) -> RepairStatus_v1: ...
def device_get_unrepairable_memory_flag_v1(device: SupportsInt) -> int: ...
def device_get_topology_common_ancestor(device1: SupportsInt, device2: SupportsInt) -> int: ...
def device_get_topology_nearest_gpus(device: SupportsInt, level: SupportsIndex) -> memoryview: ...
def device_get_p2p_status(device1: SupportsInt, device2: SupportsInt, p2p_index: SupportsIndex) -> int: ...
def device_get_uuid(device: SupportsInt) -> str: ...
def device_get_minor_number(device: SupportsInt) -> int: ...
def device_get_board_part_number(device: SupportsInt) -> str: ...
def device_get_inforom_version(device: SupportsInt, object: SupportsIndex) -> str: ...
def device_get_inforom_image_version(device: SupportsInt) -> str: ...
def device_get_inforom_configuration_checksum(device: SupportsInt) -> int: ...
def device_validate_inforom(device: SupportsInt) -> None: ...
def device_get_last_bbx_flush_time(device: SupportsInt) -> tuple[int, int]: ...
def device_get_bbx_time_data_v1(device: SupportsInt) -> BBXTimeData_v1: ...
def device_get_gpu_uptime_v1(device: SupportsInt) -> GpuUptime_v1: ...
def device_get_display_mode(device: SupportsInt) -> int: ...
def device_get_display_active(device: SupportsInt) -> int: ...
def device_get_persistence_mode(device: SupportsInt) -> int: ...
def device_get_pci_info_ext(device: SupportsInt) -> PciInfoExt_v1: ...
def device_get_max_pcie_link_generation(device: SupportsInt) -> int: ...
def device_get_gpu_max_pcie_link_generation(device: SupportsInt) -> int: ...
def device_get_max_pcie_link_width(device: SupportsInt) -> int: ...
def device_get_curr_pcie_link_generation(device: SupportsInt) -> int: ...
def device_get_curr_pcie_link_width(device: SupportsInt) -> int: ...
def device_get_pcie_throughput(device: SupportsInt, counter: SupportsIndex) -> int: ...
def device_get_pcie_replay_counter(device: SupportsInt) -> int: ...
def device_get_clock_info(device: SupportsInt, type: SupportsIndex) -> int: ...
def device_get_max_clock_info(device: SupportsInt, type: SupportsIndex) -> int: ...
def device_get_gpc_clk_vf_offset(device: SupportsInt) -> int: ...
def device_get_clock(device: SupportsInt, clock_type: SupportsIndex, clock_id: SupportsIndex) -> int: ...
def device_get_max_customer_boost_clock(device: SupportsInt, clock_type: SupportsIndex) -> int: ...
def device_get_supported_memory_clocks(device: SupportsInt) -> memoryview: ...
def device_get_supported_graphics_clocks(device: SupportsInt, memory_clock_m_hz: SupportsIndex) -> memoryview: ...
def device_get_auto_boosted_clocks_enabled(device: SupportsInt) -> tuple[int, int]: ...
def device_get_fan_speed(device: SupportsInt) -> int: ...
def device_get_fan_speed_v2(device: SupportsInt, fan: SupportsIndex) -> int: ...
def device_get_fan_speed_rpm(device: SupportsInt, fan: SupportsIndex) -> int: ...
def device_get_target_fan_speed(device: SupportsInt, fan: SupportsIndex) -> int: ...
def device_get_min_max_fan_speed(device: SupportsInt) -> tuple[int, int]: ...
def device_get_fan_control_policy_v2(device: SupportsInt, fan: SupportsIndex) -> int: ...
def device_get_num_fans(device: SupportsInt) -> int: ...
def device_get_cooler_info(device: SupportsInt) -> CoolerInfo_v1: ...
def device_get_temperature_v(device: SupportsInt, sensorType: SupportsIndex) -> int: ...
def device_get_temperature_threshold(device: SupportsInt, threshold_type: SupportsIndex) -> int: ...
def device_get_margin_temperature(device: SupportsInt) -> int: ...
def device_get_thermal_settings(device: SupportsInt, sensor_index: SupportsIndex) -> GpuThermalSettings: ...
def device_get_performance_state(device: SupportsInt) -> int: ...
def device_get_current_clocks_event_reasons(device: SupportsInt) -> int: ...
def device_get_supported_clocks_event_reasons(device: SupportsInt) -> int: ...
def device_get_power_state(device: SupportsInt) -> int: ...
def device_get_dynamic_pstates_info(device: SupportsInt) -> GpuDynamicPstatesInfo: ...
def device_get_mem_clk_vf_offset(device: SupportsInt) -> int: ...
def device_get_min_max_clock_of_p_state(device: SupportsInt, type: SupportsIndex, pstate: SupportsIndex) -> tuple[int, int]: ...
def device_get_supported_performance_states(device: SupportsInt) -> memoryview: ...
def device_get_gpc_clk_min_max_vf_offset(device: SupportsInt) -> tuple[int, int]: ...
def device_get_mem_clk_min_max_vf_offset(device: SupportsInt) -> tuple[int, int]: ...
def device_get_clock_offsets(device: SupportsInt, clock_type: SupportsIndex, pstate: SupportsIndex) -> ClockOffset_v1: ...
def device_set_clock_offsets(device: SupportsInt, info: ClockOffset_v1 | Buffer | int) -> None: ...
def device_get_performance_modes(device: SupportsInt) -> str: ...
def device_get_current_clock_freqs(device: SupportsInt) -> str: ...
def device_get_power_management_limit(device: SupportsInt) -> int: ...
def device_get_power_management_limit_constraints(device: SupportsInt) -> tuple[int, int]: ...
def device_get_power_management_default_limit(device: SupportsInt) -> int: ...
def device_get_power_usage(device: SupportsInt) -> int: ...
def device_get_power_mizer_mode_v1(device: SupportsInt) -> DevicePowerMizerModes_v1: ...
def device_set_power_mizer_mode_v1(device: SupportsInt, power_mizer_mode: DevicePowerMizerModes_v1 | Buffer | int) -> None: ...
def device_get_total_energy_consumption(device: SupportsInt) -> int: ...
def device_get_enforced_power_limit(device: SupportsInt) -> int: ...
def device_set_adaptive_tgp_mode_v1(device: SupportsInt, mode: SupportsIndex) -> None: ...
def device_get_adaptive_tgp_mode_info_v1(device: SupportsInt) -> AdaptiveTgpModeInfo_v1: ...
def device_get_gpu_operation_mode(device: SupportsInt) -> tuple[int, int]: ...
def device_get_memory_info_v2(device: SupportsInt) -> Memory_v2: ...
def device_set_memory_limits_v1(device: SupportsInt, limits: SetMemoryLimits_v1 | Buffer | int) -> None: ...
def device_get_memory_limits_v1(device: SupportsInt) -> GetMemoryLimits_v1: ...
def device_get_compute_mode(device: SupportsInt) -> int: ...
def device_get_cuda_compute_capability(device: SupportsInt) -> tuple[int, int]: ...
def device_get_dram_encryption_mode(device: SupportsInt) -> tuple[int, int]: ...
def device_set_dram_encryption_mode(device: SupportsInt, dram_encryption: SupportsIndex) -> None: ...
def device_get_ecc_mode(device: SupportsInt) -> tuple[int, int]: ...
def device_get_default_ecc_mode(device: SupportsInt) -> int: ...
def device_get_board_id(device: SupportsInt) -> int: ...
def device_get_multi_gpu_board(device: SupportsInt) -> int: ...
def device_get_total_ecc_errors(device: SupportsInt, error_type: SupportsIndex, counter_type: SupportsIndex) -> int: ...
def device_get_memory_error_counter(device: SupportsInt, error_type: SupportsIndex, counter_type: SupportsIndex, location_type: SupportsIndex) -> int: ...
def device_get_utilization_rates(device: SupportsInt) -> Utilization: ...
def device_get_encoder_utilization(device: SupportsInt) -> tuple[int, int]: ...
def device_get_encoder_capacity(device: SupportsInt, encoder_query_type: SupportsIndex) -> int: ...
def device_get_encoder_stats(device: SupportsInt) -> tuple[int, int, int]: ...
def device_get_encoder_sessions(device: SupportsInt) -> EncoderSessionInfo: ...
def device_get_decoder_utilization(device: SupportsInt) -> tuple[int, int]: ...
def device_get_jpg_utilization(device: SupportsInt) -> tuple[int, int]: ...
def device_get_ofa_utilization(device: SupportsInt) -> tuple[int, int]: ...
def device_get_fbc_stats(device: SupportsInt) -> FBCStats: ...
def device_get_fbc_sessions(device: SupportsInt) -> FBCSessionInfo: ...
def device_get_vbios_version(device: SupportsInt) -> str: ...
def device_get_bridge_chip_info(device: SupportsInt) -> BridgeChipHierarchy: ...
def device_get_running_process_detail_list(device: SupportsInt, mode: SupportsIndex) -> ProcessDetailList_v1: ...
def device_on_same_board(device1: SupportsInt, device2: SupportsInt) -> int: ...
def device_get_api_restriction(device: SupportsInt, api_type: SupportsIndex) -> int: ...
def device_get_samples(device: SupportsInt, type: SupportsIndex, last_seen_time_stamp: SupportsIndex) -> tuple[int, Sample]: ...
def device_get_bar1_memory_info(device: SupportsInt) -> BAR1Memory: ...
def device_get_irq_num(device: SupportsInt) -> int: ...
def device_get_num_gpu_cores(device: SupportsInt) -> int: ...
def device_get_power_source(device: SupportsInt) -> int: ...
def device_get_memory_bus_width(device: SupportsInt) -> int: ...
def device_get_pcie_link_max_speed(device: SupportsInt) -> int: ...
def device_get_pcie_speed(device: SupportsInt) -> int: ...
def device_get_adaptive_clock_info_status(device: SupportsInt) -> int: ...
def device_get_bus_type(device: SupportsInt) -> int: ...
def device_get_gpu_fabric_info_v(device: SupportsInt) -> GpuFabricInfo_v3 | GpuFabricInfo_v2: ...
def device_get_gpu_fabric_info_v4(device: SupportsInt) -> GpuFabricInfo_v4: ...
def system_get_conf_compute_capabilities() -> ConfComputeSystemCaps: ...
def system_get_conf_compute_state() -> ConfComputeSystemState: ...
def device_get_conf_compute_mem_size_info(device: SupportsInt) -> ConfComputeMemSizeInfo: ...
def system_get_conf_compute_gpus_ready_state() -> int: ...
def device_get_conf_compute_protected_memory_usage(device: SupportsInt) -> Memory: ...
def device_get_conf_compute_gpu_certificate(device: SupportsInt) -> ConfComputeGpuCertificate: ...
def device_get_conf_compute_gpu_attestation_report(device: SupportsInt, nonce: bytes) -> ConfComputeGpuAttestationReport: ...
def system_get_conf_compute_key_rotation_threshold_info() -> int: ...
def device_set_conf_compute_unprotected_mem_size(device: SupportsInt, size_ki_b: SupportsIndex) -> None: ...
def system_set_conf_compute_gpus_ready_state(is_accepting_work: SupportsIndex) -> None: ...
def system_set_conf_compute_key_rotation_threshold_info(max_attacker_advantage: SupportsIndex) -> None: ...
def system_get_conf_compute_settings() -> SystemConfComputeSettings_v1: ...
def system_get_conf_compute_settings_v2() -> SystemConfComputeSettings_v2: ...
def device_get_gsp_firmware_version(device: SupportsInt) -> str: ...
def device_get_gsp_firmware_mode(device: SupportsInt) -> tuple[int, int]: ...
def device_get_sram_ecc_error_status(device: SupportsInt) -> EccSramErrorStatus_v1: ...
def device_set_power_management_limit_v2(device: SupportsInt, power_scope: SupportsIndex, power_value_mw: SupportsIndex) -> None: ...
def device_get_accounting_mode(device: SupportsInt) -> int: ...
def device_get_accounting_stats(device: SupportsInt, pid: SupportsIndex) -> AccountingStats: ...
def device_get_accounting_pids(device: SupportsInt) -> memoryview: ...
def device_get_accounting_buffer_size(device: SupportsInt) -> int: ...
def device_get_accounting_stats_v2(device: SupportsInt) -> AccountingStats_v2: ...
def device_get_retired_pages(device: SupportsInt, cause: SupportsIndex) -> memoryview: ...
def device_get_retired_pages_v2(device: SupportsInt, cause: SupportsIndex) -> tuple[memoryview, memoryview]: ...
def device_get_retired_pages_pending_status(device: SupportsInt) -> int: ...
def device_get_remapped_rows(device: SupportsInt) -> tuple[int, int, int, int]: ...
def device_get_row_remapper_histogram(device: SupportsInt) -> RowRemapperHistogramValues: ...
def device_get_architecture(device: SupportsInt) -> int: ...
def device_get_clk_mon_status(device: SupportsInt) -> ClkMonStatus: ...
def device_get_process_utilization(device: SupportsInt, last_seen_time_stamp: SupportsIndex) -> ProcessUtilizationSample: ...
def device_get_processes_utilization_info(device: SupportsInt, last_seen_time_stamp: SupportsIndex) -> ProcessesUtilizationInfo_v1: ...
def device_get_platform_info(device: SupportsInt) -> PlatformInfo_v2 | PlatformInfo_v1: ...
def device_get_pdi(device: SupportsInt) -> int: ...
def device_set_hostname_v1(device: SupportsInt, hostname: str) -> None: ...
def device_get_hostname_v1(device: SupportsInt) -> str: ...
def device_perf_metrics_get_samples_v1(device: SupportsInt) -> PerfMetricsSamples_v1: ...
def unit_set_led_state(unit: SupportsInt, color: SupportsIndex) -> None: ...
def device_set_persistence_mode(device: SupportsInt, mode: SupportsIndex) -> None: ...
def device_set_compute_mode(device: SupportsInt, mode: SupportsIndex) -> None: ...
def device_set_ecc_mode(device: SupportsInt, ecc: SupportsIndex) -> None: ...
def device_clear_ecc_error_counts(device: SupportsInt, counter_type: SupportsIndex) -> None: ...
def device_set_driver_model(device: SupportsInt, driver_model: SupportsIndex, flags: SupportsIndex) -> None: ...
def device_set_gpu_locked_clocks(device: SupportsInt, min_gpu_clock_m_hz: SupportsIndex, max_gpu_clock_m_hz: SupportsIndex) -> None: ...
def device_reset_gpu_locked_clocks(device: SupportsInt) -> None: ...
def device_set_memory_locked_clocks(device: SupportsInt, min_mem_clock_m_hz: SupportsIndex, max_mem_clock_m_hz: SupportsIndex) -> None: ...
def device_reset_memory_locked_clocks(device: SupportsInt) -> None: ...
def device_set_auto_boosted_clocks_enabled(device: SupportsInt, enabled: SupportsIndex) -> None: ...
def device_set_default_auto_boosted_clocks_enabled(device: SupportsInt, enabled: SupportsIndex, flags: SupportsIndex) -> None: ...
def device_set_default_fan_speed_v2(device: SupportsInt, fan: SupportsIndex) -> None: ...
def device_set_fan_control_policy(device: SupportsInt, fan: SupportsIndex, policy: SupportsIndex) -> None: ...
def device_set_temperature_threshold(device: SupportsInt, threshold_type: SupportsIndex, temp: SupportsIndex) -> None: ...
def device_set_gpu_operation_mode(device: SupportsInt, mode: SupportsIndex) -> None: ...
def device_set_api_restriction(device: SupportsInt, api_type: SupportsIndex, is_restricted: SupportsIndex) -> None: ...
def device_set_fan_speed_v2(device: SupportsInt, fan: SupportsIndex, speed: SupportsIndex) -> None: ...
def device_set_accounting_mode(device: SupportsInt, mode: SupportsIndex) -> None: ...
def device_clear_accounting_pids(device: SupportsInt) -> None: ...
def device_get_nvlink_state(device: SupportsInt, link: SupportsIndex) -> int: ...
def device_get_nvlink_version(device: SupportsInt, link: SupportsIndex) -> int: ...
def device_get_nvlink_capability(device: SupportsInt, link: SupportsIndex, capability: SupportsIndex) -> int: ...
def device_get_nvlink_error_counter(device: SupportsInt, link: SupportsIndex, counter: SupportsIndex) -> int: ...
def device_reset_nvlink_error_counters(device: SupportsInt, link: SupportsIndex) -> None: ...
def device_get_nvlink_remote_device_type(device: SupportsInt, link: SupportsIndex) -> int: ...
def device_set_nvlink_device_low_power_threshold(device: SupportsInt, threshold: SupportsIndex) -> None: ...
def system_set_nvlink_bw_mode(nvlink_bw_mode: SupportsIndex) -> None: ...
def system_get_nvlink_bw_mode() -> int: ...
def device_get_nvlink_supported_bw_modes(device: SupportsInt) -> NvlinkSupportedBwModes_v1: ...
def device_get_nvlink_bw_mode(device: SupportsInt) -> NvlinkGetBwMode_v1: ...
def device_set_nvlink_bw_mode(device: SupportsInt, set_bw_mode: NvlinkSetBwMode_v1 | Buffer | int) -> None: ...
def device_set_nvlink_bw_mode_async_v1(device: SupportsInt) -> NvlinkSetBwModeAsync_v1: ...
def device_get_nvlink_info(device: SupportsInt) -> NvLinkInfo_v2 | NvLinkInfo_v1: ...
def device_get_nvlink_info_v3(device: SupportsInt) -> NvLinkInfo_v3: ...
def device_get_nv_link_telemetry_samples_v1(device: SupportsInt) -> NvlinkTelemetrySamples_v1: ...
def device_get_nvlink_remap_table_info_v1(device: SupportsInt) -> NvlinkGetRemapTableInfo_v1: ...
def device_set_nvlink_nvle_ready_v1(device: SupportsInt, set_nvle_ready: NvlinkSetNvleReady_v1 | Buffer | int) -> None: ...
def device_lock_nvlink_remap_table_v1(device: SupportsInt, remap_table_lock_info: NvlinkLockRemapTable_v1 | Buffer | int) -> None: ...
def device_setup_nvlink_nvle_encryption_key_v1(device: SupportsInt, encryption_key: NvlinkSetupNvleEncryptionKey_v1 | Buffer | int) -> None: ...
def device_get_nvlink_nvle_private_info_v1(device: SupportsInt) -> NvlinkNvlePrivateInfo_v1: ...
def event_set_create() -> int: ...
def device_register_events(device: SupportsInt, event_types: SupportsIndex, set: SupportsInt) -> None: ...
def device_get_supported_event_types(device: SupportsInt) -> int: ...
def event_set_register_gpu_operational_events_v1(event_set: SupportsInt, config: GpuOperationalEventConfig_v1 | Buffer | int) -> None: ...
def event_set_wait_v3(set: SupportsInt, timeout_ms: SupportsIndex) -> EventSetWait_v3: ...
def event_set_get_context_count_v1(set: SupportsInt) -> EventSetGetContextCount_v1: ...
def event_set_get_context_info_v1(set: SupportsInt, index: SupportsIndex) -> EventSetGetContextInfo_v1: ...
def event_set_get_context_data_v1(set: SupportsInt, index: SupportsIndex) -> bytes: ...
def event_set_get_gpu_operational_event_context_legacy_xid_v1(set: SupportsInt, index: SupportsIndex) -> EventSetGetGpuOperationalEventContextLegacyXid_v1: ...
def event_set_free(set: SupportsInt) -> None: ...
def system_event_set_create() -> int: ...
def system_event_set_free(event_set: SupportsInt) -> None: ...
def system_register_events(event_types: SupportsIndex, event_set: SupportsInt) -> None: ...
def system_event_set_wait(event_set: SupportsInt, timeout_ms: SupportsIndex, buffer_size: SupportsIndex) -> SystemEventData_v1: ...
def device_modify_drain_state(pci_info: PciInfo | Buffer | int, new_state: SupportsIndex) -> None: ...
def device_query_drain_state(pci_info: PciInfo | Buffer | int) -> int: ...
def device_discover_gpus(pci_info: PciInfo | Buffer | int) -> None: ...
def device_get_virtualization_mode(device: SupportsInt) -> int: ...
def device_get_host_vgpu_mode(device: SupportsInt) -> int: ...
def device_set_virtualization_mode(device: SupportsInt, virtual_mode: SupportsIndex) -> None: ...
def device_get_vgpu_heterogeneous_mode(device: SupportsInt) -> int: ...
def device_set_vgpu_heterogeneous_mode(device: SupportsInt, mode: SupportsIndex) -> None: ...
def vgpu_instance_get_placement_id(vgpu_instance: SupportsIndex) -> int: ...
def device_get_vgpu_type_supported_placements(device: SupportsInt, vgpu_type_id: SupportsIndex, mode: SupportsIndex) -> VgpuPlacementList_v2: ...
def device_get_vgpu_type_creatable_placements(device: SupportsInt, vgpu_type_id: SupportsIndex, mode: SupportsIndex) -> VgpuPlacementList_v2: ...
def vgpu_type_get_gsp_heap_size(vgpu_type_id: SupportsIndex) -> int: ...
def vgpu_type_get_fb_reservation(vgpu_type_id: SupportsIndex) -> int: ...
def vgpu_instance_get_runtime_state_size(vgpu_instance: SupportsIndex) -> int: ...
def device_set_vgpu_capabilities(device: SupportsInt, capability: SupportsIndex, state: SupportsIndex) -> None: ...
def device_vgpu_force_gsp_unload(device: SupportsInt) -> None: ...
def get_vgpu_driver_capabilities(capability: SupportsIndex) -> int: ...
def device_get_vgpu_capabilities(device: SupportsInt, capability: SupportsIndex) -> int: ...
def device_get_supported_vgpus(device: SupportsInt) -> memoryview: ...
def device_get_creatable_vgpus(device: SupportsInt) -> memoryview: ...
def vgpu_type_get_class(vgpu_type_id: SupportsIndex) -> str: ...
def vgpu_type_get_name(vgpu_type_id: SupportsIndex) -> str: ...
def vgpu_type_get_gpu_instance_profile_id(vgpu_type_id: SupportsIndex) -> int: ...
def vgpu_type_get_device_id(vgpu_type_id: SupportsIndex) -> tuple[int, int]: ...
def vgpu_type_get_framebuffer_size(vgpu_type_id: SupportsIndex) -> int: ...
def vgpu_type_get_num_display_heads(vgpu_type_id: SupportsIndex) -> int: ...
def vgpu_type_get_resolution(vgpu_type_id: SupportsIndex, display_index: SupportsIndex) -> tuple[int, int]: ...
def vgpu_type_get_license(vgpu_type_id: SupportsIndex) -> str: ...
def vgpu_type_get_frame_rate_limit(vgpu_type_id: SupportsIndex) -> int: ...
def vgpu_type_get_max_instances(device: SupportsInt, vgpu_type_id: SupportsIndex) -> int: ...
def vgpu_type_get_max_instances_per_vm(vgpu_type_id: SupportsIndex) -> int: ...
def vgpu_type_get_bar1_info(vgpu_type_id: SupportsIndex) -> VgpuTypeBar1Info_v1: ...
def device_get_active_vgpus(device: SupportsInt) -> memoryview: ...
def vgpu_instance_get_vm_id(vgpu_instance: SupportsIndex) -> tuple[str, int]: ...
def vgpu_instance_get_uuid(vgpu_instance: SupportsIndex) -> str: ...
def vgpu_instance_get_vm_driver_version(vgpu_instance: SupportsIndex) -> str: ...
def vgpu_instance_get_fb_usage(vgpu_instance: SupportsIndex) -> int: ...
def vgpu_instance_get_license_status(vgpu_instance: SupportsIndex) -> int: ...
def vgpu_instance_get_type(vgpu_instance: SupportsIndex) -> int: ...
def vgpu_instance_get_frame_rate_limit(vgpu_instance: SupportsIndex) -> int: ...
def vgpu_instance_get_ecc_mode(vgpu_instance: SupportsIndex) -> int: ...
def vgpu_instance_get_encoder_capacity(vgpu_instance: SupportsIndex) -> int: ...
def vgpu_instance_set_encoder_capacity(vgpu_instance: SupportsIndex, encoder_capacity: SupportsIndex) -> None: ...
def vgpu_instance_get_encoder_stats(vgpu_instance: SupportsIndex) -> tuple[int, int, int]: ...
def vgpu_instance_get_encoder_sessions(vgpu_instance: SupportsIndex) -> EncoderSessionInfo: ...
def vgpu_instance_get_fbc_stats(vgpu_instance: SupportsIndex) -> FBCStats: ...
def vgpu_instance_get_fbc_sessions(vgpu_instance: SupportsIndex) -> FBCSessionInfo: ...
def vgpu_instance_get_gpu_instance_id(vgpu_instance: SupportsIndex) -> int: ...
def vgpu_instance_get_gpu_pci_id(vgpu_instance: SupportsIndex) -> str: ...
def vgpu_type_get_capabilities(vgpu_type_id: SupportsIndex, capability: SupportsIndex) -> int: ...
def vgpu_instance_get_mdev_uuid(vgpu_instance: SupportsIndex) -> str: ...
def gpu_instance_get_creatable_vgpus(gpu_instance: SupportsInt) -> VgpuTypeIdInfo_v1: ...
def vgpu_type_get_max_instances_per_gpu_instance(vgpu_type_id: SupportsIndex) -> int: ...
def gpu_instance_get_active_vgpus(gpu_instance: SupportsInt) -> ActiveVgpuInstanceInfo_v1: ...
def gpu_instance_set_vgpu_scheduler_state(gpu_instance: SupportsInt, p_scheduler: VgpuSchedulerState_v1 | Buffer | int) -> None: ...
def gpu_instance_get_vgpu_scheduler_state(gpu_instance: SupportsInt) -> VgpuSchedulerStateInfo_v1: ...
def gpu_instance_get_vgpu_scheduler_log(gpu_instance: SupportsInt) -> VgpuSchedulerLogInfo_v1: ...
def gpu_instance_get_vgpu_type_creatable_placements(gpu_instance: SupportsInt, vgpu_type_id: SupportsIndex) -> VgpuCreatablePlacementInfo_v1: ...
def gpu_instance_get_vgpu_heterogeneous_mode(gpu_instance: SupportsInt) -> int: ...
def gpu_instance_set_vgpu_heterogeneous_mode(gpu_instance: SupportsInt, mode: SupportsIndex) -> None: ...
def device_get_vgpu_scheduler_state_v2(device: SupportsInt) -> VgpuSchedulerStateInfo_v2: ...
def gpu_instance_get_vgpu_scheduler_state_v2(gpu_instance: SupportsInt) -> VgpuSchedulerStateInfo_v2: ...
def device_get_vgpu_scheduler_log_v2(device: SupportsInt) -> VgpuSchedulerLogInfo_v2: ...
def gpu_instance_get_vgpu_scheduler_log_v2(gpu_instance: SupportsInt) -> VgpuSchedulerLogInfo_v2: ...
def device_set_vgpu_scheduler_state_v2(device: SupportsInt, p_scheduler_state: VgpuSchedulerState_v2 | Buffer | int) -> None: ...
def gpu_instance_set_vgpu_scheduler_state_v2(gpu_instance: SupportsInt, p_scheduler_state: VgpuSchedulerState_v2 | Buffer | int) -> None: ...
def vgpu_instance_get_metadata(vgpu_instance: SupportsIndex) -> VgpuMetadata: ...
def device_get_vgpu_metadata(device: SupportsInt) -> VgpuPgpuMetadata: ...
def get_vgpu_compatibility(vgpu_metadata: VgpuMetadata | Buffer | int, pgpu_metadata: VgpuPgpuMetadata | Buffer | int) -> VgpuPgpuCompatibility: ...
def device_get_pgpu_metadata_string(device: SupportsInt) -> str: ...
def device_get_vgpu_scheduler_log(device: SupportsInt) -> VgpuSchedulerLog: ...
def device_get_vgpu_scheduler_state(device: SupportsInt) -> VgpuSchedulerGetState: ...
def device_set_vgpu_scheduler_state(device: SupportsInt, p_scheduler_state: VgpuSchedulerSetState | Buffer | int) -> None: ...
def device_get_vgpu_scheduler_capabilities(device: SupportsInt) -> VgpuSchedulerCapabilities: ...
def get_vgpu_version() -> tuple[VgpuVersion, VgpuVersion]: ...
def set_vgpu_version(vgpu_version: VgpuVersion | Buffer | int) -> None: ...
def device_get_vgpu_utilization(device: SupportsInt, last_seen_time_stamp: SupportsIndex) -> tuple[int, VgpuInstanceUtilizationSample]: ...
def device_get_vgpu_instances_utilization_info(device: SupportsInt) -> VgpuInstancesUtilizationInfo_v1: ...
def device_get_vgpu_process_utilization(device: SupportsInt, last_seen_time_stamp: SupportsIndex) -> VgpuProcessUtilizationSample: ...
def device_get_vgpu_processes_utilization_info(device: SupportsInt, last_seen_time_stamp: SupportsIndex) -> VgpuProcessesUtilizationInfo_v1: ...
def vgpu_instance_get_accounting_mode(vgpu_instance: SupportsIndex) -> int: ...
def vgpu_instance_get_accounting_pids(vgpu_instance: SupportsIndex) -> memoryview: ...
def vgpu_instance_get_accounting_stats(vgpu_instance: SupportsIndex, pid: SupportsIndex) -> AccountingStats: ...
def vgpu_instance_clear_accounting_pids(vgpu_instance: SupportsIndex) -> None: ...
def get_excluded_device_count() -> int: ...
def get_excluded_device_info_by_index(index: SupportsIndex) -> ExcludedDeviceInfo: ...
def device_set_mig_mode(device: SupportsInt, mode: SupportsIndex) -> int: ...
def device_get_mig_mode(device: SupportsInt) -> tuple[int, int]: ...
def device_get_gpu_instance_profile_info_v(device: SupportsInt, profile: SupportsIndex) -> GpuInstanceProfileInfo_v3: ...
def device_get_gpu_instance_profile_info_by_id_v(device: SupportsInt, profile_id: SupportsIndex) -> GpuInstanceProfileInfo_v3: ...
def device_get_gpu_instance_remaining_capacity(device: SupportsInt, profile_id: SupportsIndex) -> int: ...
def device_create_gpu_instance(device: SupportsInt, profile_id: SupportsIndex) -> int: ...
def device_create_gpu_instance_with_placement(device: SupportsInt, profile_id: SupportsIndex, placement: GpuInstancePlacement | Buffer | int) -> int: ...
def gpu_instance_destroy(gpu_instance: SupportsInt) -> None: ...
def device_get_gpu_instances(device: SupportsInt, profile_id: SupportsIndex) -> memoryview: ...
def device_get_gpu_instance_by_id(device: SupportsInt, id: SupportsIndex) -> int: ...
def gpu_instance_get_info(gpu_instance: SupportsInt) -> GpuInstanceInfo: ...
def gpu_instance_get_compute_instance_profile_info_v(gpu_instance: SupportsInt, profile: SupportsIndex, eng_profile: SupportsIndex) -> ComputeInstanceProfileInfo_v2: ...
def gpu_instance_get_compute_instance_remaining_capacity(gpu_instance: SupportsInt, profile_id: SupportsIndex) -> int: ...
def gpu_instance_get_compute_instance_possible_placements(gpu_instance: SupportsInt, profile_id: SupportsIndex) -> ComputeInstancePlacement: ...
def gpu_instance_create_compute_instance(gpu_instance: SupportsInt, profile_id: SupportsIndex) -> int: ...
def gpu_instance_create_compute_instance_with_placement(gpu_instance: SupportsInt, profile_id: SupportsIndex, placement: ComputeInstancePlacement | Buffer | int) -> int: ...
def compute_instance_destroy(compute_instance: SupportsInt) -> None: ...
def gpu_instance_get_compute_instances(gpu_instance: SupportsInt, profile_id: SupportsIndex) -> memoryview: ...
def gpu_instance_get_compute_instance_by_id(gpu_instance: SupportsInt, id: SupportsIndex) -> int: ...
def device_is_mig_device_handle(device: SupportsInt) -> int: ...
def device_get_gpu_instance_id(device: SupportsInt) -> int: ...
def device_get_compute_instance_id(device: SupportsInt) -> int: ...
def device_get_max_mig_device_count(device: SupportsInt) -> int: ...
def device_get_mig_device_handle_by_index(device: SupportsInt, index: SupportsIndex) -> int: ...
def device_get_device_handle_from_mig_device_handle(mig_device: SupportsInt) -> int: ...
def device_get_capabilities(device: SupportsInt) -> int: ...
def device_power_smoothing_activate_preset_profile(device: SupportsInt, profile: PowerSmoothingProfile_v1 | Buffer | int) -> None: ...
def device_power_smoothing_update_preset_profile_param(device: SupportsInt, profile: PowerSmoothingProfile_v1 | Buffer | int) -> None: ...
def device_power_smoothing_set_state(device: SupportsInt, state: PowerSmoothingState_v1 | Buffer | int) -> None: ...
def device_get_sram_unique_uncorrected_ecc_error_counts(device: SupportsInt) -> EccSramUniqueUncorrectedErrorCounts_v1: ...
def device_get_remapped_rows_v2(device: SupportsInt) -> RemappedRowsInfo_v2: ...
def device_set_rusd_settings_v1(device: SupportsInt, poll_mask: SupportsIndex) -> None: ...
def device_get_bank_remapper_status_v1(device: SupportsInt) -> EccBankRemapperStatus_v1: ...
def init_v2() -> None: ...
def device_get_pci_info_v3(device: SupportsInt) -> PciInfo: ...
def device_get_count_v2() -> int: ...
def device_get_handle_by_index_v2(index: SupportsIndex) -> int: ...
def device_get_handle_by_pci_bus_id_v2(pci_bus_id: str | bytes | PathLike[str]) -> int: ...
def device_get_nvlink_remote_pci_info_v2(device: SupportsInt, link: SupportsIndex) -> PciInfo: ...
def device_remove_gpu_v2(pci_info: PciInfo | Buffer | int, gpu_state: SupportsIndex, link_state: SupportsIndex) -> None: ...
def device_get_grid_licensable_features_v4(device: SupportsInt) -> GridLicensableFeatures: ...
def event_set_wait_v2(set: SupportsInt, timeoutms: SupportsIndex) -> EventData: ...
def device_get_attributes_v2(device: SupportsInt) -> DeviceAttributes: ...
def compute_instance_get_info_v2(compute_instance: SupportsInt) -> ComputeInstanceInfo: ...
def device_get_compute_running_processes_v3(device: SupportsInt) -> ProcessInfo: ...
def device_get_graphics_running_processes_v3(device: SupportsInt) -> ProcessInfo: ...
def device_get_mps_compute_running_processes_v3(device: SupportsInt) -> ProcessInfo: ...
def device_get_gpu_instance_possible_placements_v2(device: SupportsInt, profile_id: SupportsIndex) -> GpuInstancePlacement: ...
def vgpu_instance_get_license_info_v2(vgpu_instance: SupportsIndex) -> VgpuLicenseInfo: ...
def device_get_driver_model_v2(device: SupportsInt) -> tuple[int, int]: ...
class NvmlError(LibraryError):
    """A call to NVML failed. `status` is the value of a `Return`, and each has a subclass of its own."""
    _library = 'nvml'

    def _describe(self) -> str:
        ...
def check_status(status: int) -> int:
    ...
def check_status_size(status: int) -> int:
    ...
def device_get_field_values(device: SupportsInt, values: FieldValue | Sequence[int | tuple[int, int]]) -> FieldValue:
    ...
def device_clear_field_values(device: SupportsInt, values: FieldValue | Sequence[int | tuple[int, int]]) -> None:
    ...
def device_read_prm_counters_v1(device: SupportsInt, counters: PRMCounter_v1) -> PRMCounter_v1:
    ...
def device_read_write_prm_v1(device: SupportsInt, in_data: bytes) -> tuple[int, bytes]:
    ...
class UninitializedError(NvmlError): ...
class InvalidArgumentError(NvmlError): ...
class NotSupportedError(NvmlError): ...
class NoPermissionError(NvmlError): ...
class AlreadyInitializedError(NvmlError): ...
class NotFoundError(NvmlError): ...
class InsufficientSizeError(NvmlError): ...
class InsufficientPowerError(NvmlError): ...
class DriverNotLoadedError(NvmlError): ...
class NvmlTimeoutError(NvmlError): ...
TimeoutError = NvmlTimeoutError
class IrqIssueError(NvmlError): ...
class LibraryNotFoundError(NvmlError): ...
class FunctionNotFoundError(NvmlError): ...
class CorruptedInforomError(NvmlError): ...
class GpuIsLostError(NvmlError): ...
class ResetRequiredError(NvmlError): ...
class OperatingSystemError(NvmlError): ...
class LibRmVersionMismatchError(NvmlError): ...
class InUseError(NvmlError): ...
class NvmlMemoryError(NvmlError): ...
MemoryError = NvmlMemoryError
class NoDataError(NvmlError): ...
class VgpuEccNotSupportedError(NvmlError): ...
class InsufficientResourcesError(NvmlError): ...
class FreqNotSupportedError(NvmlError): ...
class ArgumentVersionMismatchError(NvmlError): ...
class DeprecatedError(NvmlError): ...
class NotReadyError(NvmlError): ...
class GpuNotFoundError(NvmlError): ...
class InvalidStateError(NvmlError): ...
class ResetTypeNotSupportedError(NvmlError): ...
class UnknownError(NvmlError): ...
