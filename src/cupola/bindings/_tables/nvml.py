# Written by `python -m tools.bindgen`. Change the overlay, not this file.

MODULE = "cupola.bindings.nvml"
SHARED_LIBRARY = "nvml"
ERROR = "NvmlError"
MANUAL = "https://docs.nvidia.com/deploy/nvml-api/"
STATUS = "Return"
STATUS_ERRORS = {
    "UninitializedError": 1,
    "InvalidArgumentError": 2,
    "NotSupportedError": 3,
    "NoPermissionError": 4,
    "AlreadyInitializedError": 5,
    "NotFoundError": 6,
    "InsufficientSizeError": 7,
    "InsufficientPowerError": 8,
    "DriverNotLoadedError": 9,
    "NvmlTimeoutError": 10,
    "TimeoutError": "NvmlTimeoutError",
    "IrqIssueError": 11,
    "LibraryNotFoundError": 12,
    "FunctionNotFoundError": 13,
    "CorruptedInforomError": 14,
    "GpuIsLostError": 15,
    "ResetRequiredError": 16,
    "OperatingSystemError": 17,
    "LibRmVersionMismatchError": 18,
    "InUseError": 19,
    "NvmlMemoryError": 20,
    "MemoryError": "NvmlMemoryError",
    "NoDataError": 21,
    "VgpuEccNotSupportedError": 22,
    "InsufficientResourcesError": 23,
    "FreqNotSupportedError": 24,
    "ArgumentVersionMismatchError": 25,
    "DeprecatedError": 26,
    "NotReadyError": 27,
    "GpuNotFoundError": 28,
    "InvalidStateError": 29,
    "ResetTypeNotSupportedError": 30,
    "UnknownError": 999,
}
QUICK = ["nvmlErrorString"]
NAMES = {
    "init_with_flags": "nvmlInitWithFlags",
    "shutdown": "nvmlShutdown",
    "error_string": "nvmlErrorString",
    "system_get_driver_version": "nvmlSystemGetDriverVersion",
    "system_get_nvml_version": "nvmlSystemGetNVMLVersion",
    "system_get_cuda_driver_version": "nvmlSystemGetCudaDriverVersion",
    "system_get_cuda_driver_version_v2": "nvmlSystemGetCudaDriverVersion_v2",
    "system_get_process_name": "nvmlSystemGetProcessName",
    "system_get_hic_version": "nvmlSystemGetHicVersion",
    "system_get_topology_gpu_set": "nvmlSystemGetTopologyGpuSet",
    "system_get_driver_branch": "nvmlSystemGetDriverBranch",
    "system_get_cper_v1": "nvmlSystemGetCPER_v1",
    "unit_get_count": "nvmlUnitGetCount",
    "unit_get_handle_by_index": "nvmlUnitGetHandleByIndex",
    "unit_get_unit_info": "nvmlUnitGetUnitInfo",
    "unit_get_led_state": "nvmlUnitGetLedState",
    "unit_get_psu_info": "nvmlUnitGetPsuInfo",
    "unit_get_temperature": "nvmlUnitGetTemperature",
    "unit_get_fan_speed_info": "nvmlUnitGetFanSpeedInfo",
    "unit_get_devices": "nvmlUnitGetDevices",
    "device_get_handle_by_serial": "nvmlDeviceGetHandleBySerial",
    "device_get_handle_by_uuid": "nvmlDeviceGetHandleByUUID",
    "device_get_handle_by_uuidv": "nvmlDeviceGetHandleByUUIDV",
    "device_get_name": "nvmlDeviceGetName",
    "device_get_brand": "nvmlDeviceGetBrand",
    "device_get_index": "nvmlDeviceGetIndex",
    "device_get_serial": "nvmlDeviceGetSerial",
    "device_get_module_id": "nvmlDeviceGetModuleId",
    "device_get_c2c_mode_info_v": "nvmlDeviceGetC2cModeInfoV",
    "device_get_memory_affinity": "nvmlDeviceGetMemoryAffinity",
    "device_get_cpu_affinity_within_scope": "nvmlDeviceGetCpuAffinityWithinScope",
    "device_get_cpu_affinity": "nvmlDeviceGetCpuAffinity",
    "device_set_cpu_affinity": "nvmlDeviceSetCpuAffinity",
    "device_clear_cpu_affinity": "nvmlDeviceClearCpuAffinity",
    "device_get_numa_node_id": "nvmlDeviceGetNumaNodeId",
    "device_get_addressing_mode": "nvmlDeviceGetAddressingMode",
    "device_get_repair_status": "nvmlDeviceGetRepairStatus",
    "device_get_unrepairable_memory_flag_v1": "nvmlDeviceGetUnrepairableMemoryFlag_v1",
    "device_get_topology_common_ancestor": "nvmlDeviceGetTopologyCommonAncestor",
    "device_get_topology_nearest_gpus": "nvmlDeviceGetTopologyNearestGpus",
    "device_get_p2p_status": "nvmlDeviceGetP2PStatus",
    "device_get_uuid": "nvmlDeviceGetUUID",
    "device_get_minor_number": "nvmlDeviceGetMinorNumber",
    "device_get_board_part_number": "nvmlDeviceGetBoardPartNumber",
    "device_get_inforom_version": "nvmlDeviceGetInforomVersion",
    "device_get_inforom_image_version": "nvmlDeviceGetInforomImageVersion",
    "device_get_inforom_configuration_checksum": "nvmlDeviceGetInforomConfigurationChecksum",
    "device_validate_inforom": "nvmlDeviceValidateInforom",
    "device_get_last_bbx_flush_time": "nvmlDeviceGetLastBBXFlushTime",
    "device_get_bbx_time_data_v1": "nvmlDeviceGetBBXTimeData_v1",
    "device_get_gpu_uptime_v1": "nvmlDeviceGetGpuUptime_v1",
    "device_get_display_mode": "nvmlDeviceGetDisplayMode",
    "device_get_display_active": "nvmlDeviceGetDisplayActive",
    "device_get_persistence_mode": "nvmlDeviceGetPersistenceMode",
    "device_get_pci_info_ext": "nvmlDeviceGetPciInfoExt",
    "device_get_max_pcie_link_generation": "nvmlDeviceGetMaxPcieLinkGeneration",
    "device_get_gpu_max_pcie_link_generation": "nvmlDeviceGetGpuMaxPcieLinkGeneration",
    "device_get_max_pcie_link_width": "nvmlDeviceGetMaxPcieLinkWidth",
    "device_get_curr_pcie_link_generation": "nvmlDeviceGetCurrPcieLinkGeneration",
    "device_get_curr_pcie_link_width": "nvmlDeviceGetCurrPcieLinkWidth",
    "device_get_pcie_throughput": "nvmlDeviceGetPcieThroughput",
    "device_get_pcie_replay_counter": "nvmlDeviceGetPcieReplayCounter",
    "device_get_clock_info": "nvmlDeviceGetClockInfo",
    "device_get_max_clock_info": "nvmlDeviceGetMaxClockInfo",
    "device_get_gpc_clk_vf_offset": "nvmlDeviceGetGpcClkVfOffset",
    "device_get_clock": "nvmlDeviceGetClock",
    "device_get_max_customer_boost_clock": "nvmlDeviceGetMaxCustomerBoostClock",
    "device_get_supported_memory_clocks": "nvmlDeviceGetSupportedMemoryClocks",
    "device_get_supported_graphics_clocks": "nvmlDeviceGetSupportedGraphicsClocks",
    "device_get_auto_boosted_clocks_enabled": "nvmlDeviceGetAutoBoostedClocksEnabled",
    "device_get_fan_speed": "nvmlDeviceGetFanSpeed",
    "device_get_fan_speed_v2": "nvmlDeviceGetFanSpeed_v2",
    "device_get_fan_speed_rpm": "nvmlDeviceGetFanSpeedRPM",
    "device_get_target_fan_speed": "nvmlDeviceGetTargetFanSpeed",
    "device_get_min_max_fan_speed": "nvmlDeviceGetMinMaxFanSpeed",
    "device_get_fan_control_policy_v2": "nvmlDeviceGetFanControlPolicy_v2",
    "device_get_num_fans": "nvmlDeviceGetNumFans",
    "device_get_cooler_info": "nvmlDeviceGetCoolerInfo",
    "device_get_temperature_v": "nvmlDeviceGetTemperatureV",
    "device_get_temperature_threshold": "nvmlDeviceGetTemperatureThreshold",
    "device_get_margin_temperature": "nvmlDeviceGetMarginTemperature",
    "device_get_thermal_settings": "nvmlDeviceGetThermalSettings",
    "device_get_performance_state": "nvmlDeviceGetPerformanceState",
    "device_get_current_clocks_event_reasons": "nvmlDeviceGetCurrentClocksEventReasons",
    "device_get_supported_clocks_event_reasons": "nvmlDeviceGetSupportedClocksEventReasons",
    "device_get_power_state": "nvmlDeviceGetPowerState",
    "device_get_dynamic_pstates_info": "nvmlDeviceGetDynamicPstatesInfo",
    "device_get_mem_clk_vf_offset": "nvmlDeviceGetMemClkVfOffset",
    "device_get_min_max_clock_of_p_state": "nvmlDeviceGetMinMaxClockOfPState",
    "device_get_supported_performance_states": "nvmlDeviceGetSupportedPerformanceStates",
    "device_get_gpc_clk_min_max_vf_offset": "nvmlDeviceGetGpcClkMinMaxVfOffset",
    "device_get_mem_clk_min_max_vf_offset": "nvmlDeviceGetMemClkMinMaxVfOffset",
    "device_get_clock_offsets": "nvmlDeviceGetClockOffsets",
    "device_set_clock_offsets": "nvmlDeviceSetClockOffsets",
    "device_get_performance_modes": "nvmlDeviceGetPerformanceModes",
    "device_get_current_clock_freqs": "nvmlDeviceGetCurrentClockFreqs",
    "device_get_power_management_limit": "nvmlDeviceGetPowerManagementLimit",
    "device_get_power_management_limit_constraints": "nvmlDeviceGetPowerManagementLimitConstraints",
    "device_get_power_management_default_limit": "nvmlDeviceGetPowerManagementDefaultLimit",
    "device_get_power_usage": "nvmlDeviceGetPowerUsage",
    "device_get_power_mizer_mode_v1": "nvmlDeviceGetPowerMizerMode_v1",
    "device_set_power_mizer_mode_v1": "nvmlDeviceSetPowerMizerMode_v1",
    "device_get_total_energy_consumption": "nvmlDeviceGetTotalEnergyConsumption",
    "device_get_enforced_power_limit": "nvmlDeviceGetEnforcedPowerLimit",
    "device_set_adaptive_tgp_mode_v1": "nvmlDeviceSetAdaptiveTgpMode_v1",
    "device_get_adaptive_tgp_mode_info_v1": "nvmlDeviceGetAdaptiveTgpModeInfo_v1",
    "device_get_gpu_operation_mode": "nvmlDeviceGetGpuOperationMode",
    "device_get_memory_info_v2": "nvmlDeviceGetMemoryInfo_v2",
    "device_set_memory_limits_v1": "nvmlDeviceSetMemoryLimits_v1",
    "device_get_memory_limits_v1": "nvmlDeviceGetMemoryLimits_v1",
    "device_get_compute_mode": "nvmlDeviceGetComputeMode",
    "device_get_cuda_compute_capability": "nvmlDeviceGetCudaComputeCapability",
    "device_get_dram_encryption_mode": "nvmlDeviceGetDramEncryptionMode",
    "device_set_dram_encryption_mode": "nvmlDeviceSetDramEncryptionMode",
    "device_get_ecc_mode": "nvmlDeviceGetEccMode",
    "device_get_default_ecc_mode": "nvmlDeviceGetDefaultEccMode",
    "device_get_board_id": "nvmlDeviceGetBoardId",
    "device_get_multi_gpu_board": "nvmlDeviceGetMultiGpuBoard",
    "device_get_total_ecc_errors": "nvmlDeviceGetTotalEccErrors",
    "device_get_memory_error_counter": "nvmlDeviceGetMemoryErrorCounter",
    "device_get_utilization_rates": "nvmlDeviceGetUtilizationRates",
    "device_get_encoder_utilization": "nvmlDeviceGetEncoderUtilization",
    "device_get_encoder_capacity": "nvmlDeviceGetEncoderCapacity",
    "device_get_encoder_stats": "nvmlDeviceGetEncoderStats",
    "device_get_encoder_sessions": "nvmlDeviceGetEncoderSessions",
    "device_get_decoder_utilization": "nvmlDeviceGetDecoderUtilization",
    "device_get_jpg_utilization": "nvmlDeviceGetJpgUtilization",
    "device_get_ofa_utilization": "nvmlDeviceGetOfaUtilization",
    "device_get_fbc_stats": "nvmlDeviceGetFBCStats",
    "device_get_fbc_sessions": "nvmlDeviceGetFBCSessions",
    "device_get_vbios_version": "nvmlDeviceGetVbiosVersion",
    "device_get_bridge_chip_info": "nvmlDeviceGetBridgeChipInfo",
    "device_get_running_process_detail_list": "nvmlDeviceGetRunningProcessDetailList",
    "device_on_same_board": "nvmlDeviceOnSameBoard",
    "device_get_api_restriction": "nvmlDeviceGetAPIRestriction",
    "device_get_samples": "nvmlDeviceGetSamples",
    "device_get_bar1_memory_info": "nvmlDeviceGetBAR1MemoryInfo",
    "device_get_irq_num": "nvmlDeviceGetIrqNum",
    "device_get_num_gpu_cores": "nvmlDeviceGetNumGpuCores",
    "device_get_power_source": "nvmlDeviceGetPowerSource",
    "device_get_memory_bus_width": "nvmlDeviceGetMemoryBusWidth",
    "device_get_pcie_link_max_speed": "nvmlDeviceGetPcieLinkMaxSpeed",
    "device_get_pcie_speed": "nvmlDeviceGetPcieSpeed",
    "device_get_adaptive_clock_info_status": "nvmlDeviceGetAdaptiveClockInfoStatus",
    "device_get_bus_type": "nvmlDeviceGetBusType",
    "device_get_gpu_fabric_info_v": "nvmlDeviceGetGpuFabricInfoV",
    "device_get_gpu_fabric_info_v4": "nvmlDeviceGetGpuFabricInfo_v4",
    "system_get_conf_compute_capabilities": "nvmlSystemGetConfComputeCapabilities",
    "system_get_conf_compute_state": "nvmlSystemGetConfComputeState",
    "device_get_conf_compute_mem_size_info": "nvmlDeviceGetConfComputeMemSizeInfo",
    "system_get_conf_compute_gpus_ready_state": "nvmlSystemGetConfComputeGpusReadyState",
    "device_get_conf_compute_protected_memory_usage": "nvmlDeviceGetConfComputeProtectedMemoryUsage",
    "device_get_conf_compute_gpu_certificate": "nvmlDeviceGetConfComputeGpuCertificate",
    "device_get_conf_compute_gpu_attestation_report": "nvmlDeviceGetConfComputeGpuAttestationReport",
    "system_get_conf_compute_key_rotation_threshold_info": "nvmlSystemGetConfComputeKeyRotationThresholdInfo",
    "device_set_conf_compute_unprotected_mem_size": "nvmlDeviceSetConfComputeUnprotectedMemSize",
    "system_set_conf_compute_gpus_ready_state": "nvmlSystemSetConfComputeGpusReadyState",
    "system_set_conf_compute_key_rotation_threshold_info": "nvmlSystemSetConfComputeKeyRotationThresholdInfo",
    "system_get_conf_compute_settings": "nvmlSystemGetConfComputeSettings",
    "system_get_conf_compute_settings_v2": "nvmlSystemGetConfComputeSettings_v2",
    "device_get_gsp_firmware_version": "nvmlDeviceGetGspFirmwareVersion",
    "device_get_gsp_firmware_mode": "nvmlDeviceGetGspFirmwareMode",
    "device_get_sram_ecc_error_status": "nvmlDeviceGetSramEccErrorStatus",
    "device_set_power_management_limit_v2": "nvmlDeviceSetPowerManagementLimit_v2",
    "device_get_accounting_mode": "nvmlDeviceGetAccountingMode",
    "device_get_accounting_stats": "nvmlDeviceGetAccountingStats",
    "device_get_accounting_pids": "nvmlDeviceGetAccountingPids",
    "device_get_accounting_buffer_size": "nvmlDeviceGetAccountingBufferSize",
    "device_get_accounting_stats_v2": "nvmlDeviceGetAccountingStats_v2",
    "device_get_retired_pages": "nvmlDeviceGetRetiredPages",
    "device_get_retired_pages_v2": "nvmlDeviceGetRetiredPages_v2",
    "device_get_retired_pages_pending_status": "nvmlDeviceGetRetiredPagesPendingStatus",
    "device_get_remapped_rows": "nvmlDeviceGetRemappedRows",
    "device_get_row_remapper_histogram": "nvmlDeviceGetRowRemapperHistogram",
    "device_get_architecture": "nvmlDeviceGetArchitecture",
    "device_get_clk_mon_status": "nvmlDeviceGetClkMonStatus",
    "device_get_process_utilization": "nvmlDeviceGetProcessUtilization",
    "device_get_processes_utilization_info": "nvmlDeviceGetProcessesUtilizationInfo",
    "device_get_platform_info": "nvmlDeviceGetPlatformInfo",
    "device_get_pdi": "nvmlDeviceGetPdi",
    "device_set_hostname_v1": "nvmlDeviceSetHostname_v1",
    "device_get_hostname_v1": "nvmlDeviceGetHostname_v1",
    "device_perf_metrics_get_samples_v1": "nvmlDevicePerfMetricsGetSamples_v1",
    "unit_set_led_state": "nvmlUnitSetLedState",
    "device_set_persistence_mode": "nvmlDeviceSetPersistenceMode",
    "device_set_compute_mode": "nvmlDeviceSetComputeMode",
    "device_set_ecc_mode": "nvmlDeviceSetEccMode",
    "device_clear_ecc_error_counts": "nvmlDeviceClearEccErrorCounts",
    "device_set_driver_model": "nvmlDeviceSetDriverModel",
    "device_set_gpu_locked_clocks": "nvmlDeviceSetGpuLockedClocks",
    "device_reset_gpu_locked_clocks": "nvmlDeviceResetGpuLockedClocks",
    "device_set_memory_locked_clocks": "nvmlDeviceSetMemoryLockedClocks",
    "device_reset_memory_locked_clocks": "nvmlDeviceResetMemoryLockedClocks",
    "device_set_auto_boosted_clocks_enabled": "nvmlDeviceSetAutoBoostedClocksEnabled",
    "device_set_default_auto_boosted_clocks_enabled": "nvmlDeviceSetDefaultAutoBoostedClocksEnabled",
    "device_set_default_fan_speed_v2": "nvmlDeviceSetDefaultFanSpeed_v2",
    "device_set_fan_control_policy": "nvmlDeviceSetFanControlPolicy",
    "device_set_temperature_threshold": "nvmlDeviceSetTemperatureThreshold",
    "device_set_gpu_operation_mode": "nvmlDeviceSetGpuOperationMode",
    "device_set_api_restriction": "nvmlDeviceSetAPIRestriction",
    "device_set_fan_speed_v2": "nvmlDeviceSetFanSpeed_v2",
    "device_set_accounting_mode": "nvmlDeviceSetAccountingMode",
    "device_clear_accounting_pids": "nvmlDeviceClearAccountingPids",
    "device_get_nvlink_state": "nvmlDeviceGetNvLinkState",
    "device_get_nvlink_version": "nvmlDeviceGetNvLinkVersion",
    "device_get_nvlink_capability": "nvmlDeviceGetNvLinkCapability",
    "device_get_nvlink_error_counter": "nvmlDeviceGetNvLinkErrorCounter",
    "device_reset_nvlink_error_counters": "nvmlDeviceResetNvLinkErrorCounters",
    "device_get_nvlink_remote_device_type": "nvmlDeviceGetNvLinkRemoteDeviceType",
    "device_set_nvlink_device_low_power_threshold": "nvmlDeviceSetNvLinkDeviceLowPowerThreshold",
    "system_set_nvlink_bw_mode": "nvmlSystemSetNvlinkBwMode",
    "system_get_nvlink_bw_mode": "nvmlSystemGetNvlinkBwMode",
    "device_get_nvlink_supported_bw_modes": "nvmlDeviceGetNvlinkSupportedBwModes",
    "device_get_nvlink_bw_mode": "nvmlDeviceGetNvlinkBwMode",
    "device_set_nvlink_bw_mode": "nvmlDeviceSetNvlinkBwMode",
    "device_set_nvlink_bw_mode_async_v1": "nvmlDeviceSetNvlinkBwModeAsync_v1",
    "device_get_nvlink_info": "nvmlDeviceGetNvLinkInfo",
    "device_get_nvlink_info_v3": "nvmlDeviceGetNvLinkInfo_v3",
    "device_get_nv_link_telemetry_samples_v1": "nvmlDeviceGetNvLinkTelemetrySamples_v1",
    "device_get_nvlink_remap_table_info_v1": "nvmlDeviceGetNvlinkRemapTableInfo_v1",
    "device_set_nvlink_nvle_ready_v1": "nvmlDeviceSetNvlinkNvleReady_v1",
    "device_lock_nvlink_remap_table_v1": "nvmlDeviceLockNvlinkRemapTable_v1",
    "device_setup_nvlink_nvle_encryption_key_v1": "nvmlDeviceSetupNvlinkNvleEncryptionKey_v1",
    "device_get_nvlink_nvle_private_info_v1": "nvmlDeviceGetNvlinkNvlePrivateInfo_v1",
    "event_set_create": "nvmlEventSetCreate",
    "device_register_events": "nvmlDeviceRegisterEvents",
    "device_get_supported_event_types": "nvmlDeviceGetSupportedEventTypes",
    "event_set_register_gpu_operational_events_v1": "nvmlEventSetRegisterGpuOperationalEvents_v1",
    "event_set_wait_v3": "nvmlEventSetWait_v3",
    "event_set_get_context_count_v1": "nvmlEventSetGetContextCount_v1",
    "event_set_get_context_info_v1": "nvmlEventSetGetContextInfo_v1",
    "event_set_get_context_data_v1": "nvmlEventSetGetContextData_v1",
    "event_set_get_gpu_operational_event_context_legacy_xid_v1": "nvmlEventSetGetGpuOperationalEventContextLegacyXid_v1",
    "event_set_free": "nvmlEventSetFree",
    "system_event_set_create": "nvmlSystemEventSetCreate",
    "system_event_set_free": "nvmlSystemEventSetFree",
    "system_register_events": "nvmlSystemRegisterEvents",
    "system_event_set_wait": "nvmlSystemEventSetWait",
    "device_modify_drain_state": "nvmlDeviceModifyDrainState",
    "device_query_drain_state": "nvmlDeviceQueryDrainState",
    "device_discover_gpus": "nvmlDeviceDiscoverGpus",
    "_device_get_field_values": "nvmlDeviceGetFieldValues",
    "_device_clear_field_values": "nvmlDeviceClearFieldValues",
    "device_get_virtualization_mode": "nvmlDeviceGetVirtualizationMode",
    "device_get_host_vgpu_mode": "nvmlDeviceGetHostVgpuMode",
    "device_set_virtualization_mode": "nvmlDeviceSetVirtualizationMode",
    "device_get_vgpu_heterogeneous_mode": "nvmlDeviceGetVgpuHeterogeneousMode",
    "device_set_vgpu_heterogeneous_mode": "nvmlDeviceSetVgpuHeterogeneousMode",
    "vgpu_instance_get_placement_id": "nvmlVgpuInstanceGetPlacementId",
    "device_get_vgpu_type_supported_placements": "nvmlDeviceGetVgpuTypeSupportedPlacements",
    "device_get_vgpu_type_creatable_placements": "nvmlDeviceGetVgpuTypeCreatablePlacements",
    "vgpu_type_get_gsp_heap_size": "nvmlVgpuTypeGetGspHeapSize",
    "vgpu_type_get_fb_reservation": "nvmlVgpuTypeGetFbReservation",
    "vgpu_instance_get_runtime_state_size": "nvmlVgpuInstanceGetRuntimeStateSize",
    "device_set_vgpu_capabilities": "nvmlDeviceSetVgpuCapabilities",
    "device_vgpu_force_gsp_unload": "nvmlDeviceVgpuForceGspUnload",
    "get_vgpu_driver_capabilities": "nvmlGetVgpuDriverCapabilities",
    "device_get_vgpu_capabilities": "nvmlDeviceGetVgpuCapabilities",
    "device_get_supported_vgpus": "nvmlDeviceGetSupportedVgpus",
    "device_get_creatable_vgpus": "nvmlDeviceGetCreatableVgpus",
    "vgpu_type_get_class": "nvmlVgpuTypeGetClass",
    "vgpu_type_get_name": "nvmlVgpuTypeGetName",
    "vgpu_type_get_gpu_instance_profile_id": "nvmlVgpuTypeGetGpuInstanceProfileId",
    "vgpu_type_get_device_id": "nvmlVgpuTypeGetDeviceID",
    "vgpu_type_get_framebuffer_size": "nvmlVgpuTypeGetFramebufferSize",
    "vgpu_type_get_num_display_heads": "nvmlVgpuTypeGetNumDisplayHeads",
    "vgpu_type_get_resolution": "nvmlVgpuTypeGetResolution",
    "vgpu_type_get_license": "nvmlVgpuTypeGetLicense",
    "vgpu_type_get_frame_rate_limit": "nvmlVgpuTypeGetFrameRateLimit",
    "vgpu_type_get_max_instances": "nvmlVgpuTypeGetMaxInstances",
    "vgpu_type_get_max_instances_per_vm": "nvmlVgpuTypeGetMaxInstancesPerVm",
    "vgpu_type_get_bar1_info": "nvmlVgpuTypeGetBAR1Info",
    "device_get_active_vgpus": "nvmlDeviceGetActiveVgpus",
    "vgpu_instance_get_vm_id": "nvmlVgpuInstanceGetVmID",
    "vgpu_instance_get_uuid": "nvmlVgpuInstanceGetUUID",
    "vgpu_instance_get_vm_driver_version": "nvmlVgpuInstanceGetVmDriverVersion",
    "vgpu_instance_get_fb_usage": "nvmlVgpuInstanceGetFbUsage",
    "vgpu_instance_get_license_status": "nvmlVgpuInstanceGetLicenseStatus",
    "vgpu_instance_get_type": "nvmlVgpuInstanceGetType",
    "vgpu_instance_get_frame_rate_limit": "nvmlVgpuInstanceGetFrameRateLimit",
    "vgpu_instance_get_ecc_mode": "nvmlVgpuInstanceGetEccMode",
    "vgpu_instance_get_encoder_capacity": "nvmlVgpuInstanceGetEncoderCapacity",
    "vgpu_instance_set_encoder_capacity": "nvmlVgpuInstanceSetEncoderCapacity",
    "vgpu_instance_get_encoder_stats": "nvmlVgpuInstanceGetEncoderStats",
    "vgpu_instance_get_encoder_sessions": "nvmlVgpuInstanceGetEncoderSessions",
    "vgpu_instance_get_fbc_stats": "nvmlVgpuInstanceGetFBCStats",
    "vgpu_instance_get_fbc_sessions": "nvmlVgpuInstanceGetFBCSessions",
    "vgpu_instance_get_gpu_instance_id": "nvmlVgpuInstanceGetGpuInstanceId",
    "vgpu_instance_get_gpu_pci_id": "nvmlVgpuInstanceGetGpuPciId",
    "vgpu_type_get_capabilities": "nvmlVgpuTypeGetCapabilities",
    "vgpu_instance_get_mdev_uuid": "nvmlVgpuInstanceGetMdevUUID",
    "gpu_instance_get_creatable_vgpus": "nvmlGpuInstanceGetCreatableVgpus",
    "vgpu_type_get_max_instances_per_gpu_instance": "nvmlVgpuTypeGetMaxInstancesPerGpuInstance",
    "gpu_instance_get_active_vgpus": "nvmlGpuInstanceGetActiveVgpus",
    "gpu_instance_set_vgpu_scheduler_state": "nvmlGpuInstanceSetVgpuSchedulerState",
    "gpu_instance_get_vgpu_scheduler_state": "nvmlGpuInstanceGetVgpuSchedulerState",
    "gpu_instance_get_vgpu_scheduler_log": "nvmlGpuInstanceGetVgpuSchedulerLog",
    "gpu_instance_get_vgpu_type_creatable_placements": "nvmlGpuInstanceGetVgpuTypeCreatablePlacements",
    "gpu_instance_get_vgpu_heterogeneous_mode": "nvmlGpuInstanceGetVgpuHeterogeneousMode",
    "gpu_instance_set_vgpu_heterogeneous_mode": "nvmlGpuInstanceSetVgpuHeterogeneousMode",
    "device_get_vgpu_scheduler_state_v2": "nvmlDeviceGetVgpuSchedulerState_v2",
    "gpu_instance_get_vgpu_scheduler_state_v2": "nvmlGpuInstanceGetVgpuSchedulerState_v2",
    "device_get_vgpu_scheduler_log_v2": "nvmlDeviceGetVgpuSchedulerLog_v2",
    "gpu_instance_get_vgpu_scheduler_log_v2": "nvmlGpuInstanceGetVgpuSchedulerLog_v2",
    "device_set_vgpu_scheduler_state_v2": "nvmlDeviceSetVgpuSchedulerState_v2",
    "gpu_instance_set_vgpu_scheduler_state_v2": "nvmlGpuInstanceSetVgpuSchedulerState_v2",
    "vgpu_instance_get_metadata": "nvmlVgpuInstanceGetMetadata",
    "device_get_vgpu_metadata": "nvmlDeviceGetVgpuMetadata",
    "get_vgpu_compatibility": "nvmlGetVgpuCompatibility",
    "device_get_pgpu_metadata_string": "nvmlDeviceGetPgpuMetadataString",
    "device_get_vgpu_scheduler_log": "nvmlDeviceGetVgpuSchedulerLog",
    "device_get_vgpu_scheduler_state": "nvmlDeviceGetVgpuSchedulerState",
    "device_set_vgpu_scheduler_state": "nvmlDeviceSetVgpuSchedulerState",
    "device_get_vgpu_scheduler_capabilities": "nvmlDeviceGetVgpuSchedulerCapabilities",
    "get_vgpu_version": "nvmlGetVgpuVersion",
    "set_vgpu_version": "nvmlSetVgpuVersion",
    "device_get_vgpu_utilization": "nvmlDeviceGetVgpuUtilization",
    "device_get_vgpu_instances_utilization_info": "nvmlDeviceGetVgpuInstancesUtilizationInfo",
    "device_get_vgpu_process_utilization": "nvmlDeviceGetVgpuProcessUtilization",
    "device_get_vgpu_processes_utilization_info": "nvmlDeviceGetVgpuProcessesUtilizationInfo",
    "vgpu_instance_get_accounting_mode": "nvmlVgpuInstanceGetAccountingMode",
    "vgpu_instance_get_accounting_pids": "nvmlVgpuInstanceGetAccountingPids",
    "vgpu_instance_get_accounting_stats": "nvmlVgpuInstanceGetAccountingStats",
    "vgpu_instance_clear_accounting_pids": "nvmlVgpuInstanceClearAccountingPids",
    "get_excluded_device_count": "nvmlGetExcludedDeviceCount",
    "get_excluded_device_info_by_index": "nvmlGetExcludedDeviceInfoByIndex",
    "_device_read_write_prm_v1": "nvmlDeviceReadWritePRM_v1",
    "_device_read_prm_counters_v1": "nvmlDeviceReadPRMCounters_v1",
    "device_set_mig_mode": "nvmlDeviceSetMigMode",
    "device_get_mig_mode": "nvmlDeviceGetMigMode",
    "device_get_gpu_instance_profile_info_v": "nvmlDeviceGetGpuInstanceProfileInfoV",
    "device_get_gpu_instance_profile_info_by_id_v": "nvmlDeviceGetGpuInstanceProfileInfoByIdV",
    "device_get_gpu_instance_remaining_capacity": "nvmlDeviceGetGpuInstanceRemainingCapacity",
    "device_create_gpu_instance": "nvmlDeviceCreateGpuInstance",
    "device_create_gpu_instance_with_placement": "nvmlDeviceCreateGpuInstanceWithPlacement",
    "gpu_instance_destroy": "nvmlGpuInstanceDestroy",
    "device_get_gpu_instances": "nvmlDeviceGetGpuInstances",
    "device_get_gpu_instance_by_id": "nvmlDeviceGetGpuInstanceById",
    "gpu_instance_get_info": "nvmlGpuInstanceGetInfo",
    "gpu_instance_get_compute_instance_profile_info_v": "nvmlGpuInstanceGetComputeInstanceProfileInfoV",
    "gpu_instance_get_compute_instance_remaining_capacity": "nvmlGpuInstanceGetComputeInstanceRemainingCapacity",
    "gpu_instance_get_compute_instance_possible_placements": "nvmlGpuInstanceGetComputeInstancePossiblePlacements",
    "gpu_instance_create_compute_instance": "nvmlGpuInstanceCreateComputeInstance",
    "gpu_instance_create_compute_instance_with_placement": "nvmlGpuInstanceCreateComputeInstanceWithPlacement",
    "compute_instance_destroy": "nvmlComputeInstanceDestroy",
    "gpu_instance_get_compute_instances": "nvmlGpuInstanceGetComputeInstances",
    "gpu_instance_get_compute_instance_by_id": "nvmlGpuInstanceGetComputeInstanceById",
    "device_is_mig_device_handle": "nvmlDeviceIsMigDeviceHandle",
    "device_get_gpu_instance_id": "nvmlDeviceGetGpuInstanceId",
    "device_get_compute_instance_id": "nvmlDeviceGetComputeInstanceId",
    "device_get_max_mig_device_count": "nvmlDeviceGetMaxMigDeviceCount",
    "device_get_mig_device_handle_by_index": "nvmlDeviceGetMigDeviceHandleByIndex",
    "device_get_device_handle_from_mig_device_handle": "nvmlDeviceGetDeviceHandleFromMigDeviceHandle",
    "device_get_capabilities": "nvmlDeviceGetCapabilities",
    "device_power_smoothing_activate_preset_profile": "nvmlDevicePowerSmoothingActivatePresetProfile",
    "device_power_smoothing_update_preset_profile_param": "nvmlDevicePowerSmoothingUpdatePresetProfileParam",
    "device_power_smoothing_set_state": "nvmlDevicePowerSmoothingSetState",
    "device_get_sram_unique_uncorrected_ecc_error_counts": "nvmlDeviceGetSramUniqueUncorrectedEccErrorCounts",
    "device_get_remapped_rows_v2": "nvmlDeviceGetRemappedRows_v2",
    "device_set_rusd_settings_v1": "nvmlDeviceSetRusdSettings_v1",
    "device_get_bank_remapper_status_v1": "nvmlDeviceGetBankRemapperStatus_v1",
    "init_v2": "nvmlInit_v2",
    "device_get_pci_info_v3": "nvmlDeviceGetPciInfo_v3",
    "device_get_count_v2": "nvmlDeviceGetCount_v2",
    "device_get_handle_by_index_v2": "nvmlDeviceGetHandleByIndex_v2",
    "device_get_handle_by_pci_bus_id_v2": "nvmlDeviceGetHandleByPciBusId_v2",
    "device_get_nvlink_remote_pci_info_v2": "nvmlDeviceGetNvLinkRemotePciInfo_v2",
    "device_remove_gpu_v2": "nvmlDeviceRemoveGpu_v2",
    "device_get_grid_licensable_features_v4": "nvmlDeviceGetGridLicensableFeatures_v4",
    "event_set_wait_v2": "nvmlEventSetWait_v2",
    "device_get_attributes_v2": "nvmlDeviceGetAttributes_v2",
    "compute_instance_get_info_v2": "nvmlComputeInstanceGetInfo_v2",
    "device_get_compute_running_processes_v3": "nvmlDeviceGetComputeRunningProcesses_v3",
    "device_get_graphics_running_processes_v3": "nvmlDeviceGetGraphicsRunningProcesses_v3",
    "device_get_mps_compute_running_processes_v3": "nvmlDeviceGetMPSComputeRunningProcesses_v3",
    "device_get_gpu_instance_possible_placements_v2": "nvmlDeviceGetGpuInstancePossiblePlacements_v2",
    "vgpu_instance_get_license_info_v2": "nvmlVgpuInstanceGetLicenseInfo_v2",
    "device_get_driver_model_v2": "nvmlDeviceGetDriverModel_v2",
}
FUNCTIONS = {
    "nvmlInitWithFlags": "in u32 flags",
    "nvmlShutdown": "",
    "nvmlErrorString": "in enum result, returns utf8 returned",
    "nvmlSystemGetDriverVersion": """
        scratch 80 _version, get text[80] version within=_version, fixed u32 length value=80""",
    "nvmlSystemGetNVMLVersion": """
        scratch 80 _version, get text[80] version within=_version, fixed u32 length value=80""",
    "nvmlSystemGetCudaDriverVersion": "out i32 cuda_driver_version",
    "nvmlSystemGetCudaDriverVersion_v2": "out i32 cuda_driver_version",
    "nvmlSystemGetProcessName": """
        in u32 pid, scratch 1024 _name, get text[1024] name within=_name, fixed u32 length value=1024""",
    "nvmlSystemGetHicVersion": """
        scratch 4 _hwbc_count, count u32 hwbc_count within=_hwbc_count, list HwbcEntry hwbc_entries
        count=hwbc_count""",
    "nvmlSystemGetTopologyGpuSet": """
        in u32 cpu_number, scratch 4 _count, count u32 count within=_count, list handle device_array
        count=count""",
    "nvmlSystemGetDriverBranch": """
        scratch 84 _branch_info first=16777300, get text[80] branch_info.branch within=_branch_info at=4,
        fixed u32 length value=80""",
    "nvmlSystemGetCPER_v1": "new GetCPER_v1 cper",
    "nvmlUnitGetCount": "out u32 unit_count",
    "nvmlUnitGetHandleByIndex": "in u32 index, out handle unit",
    "nvmlUnitGetUnitInfo": "in handle unit, new UnitInfo info",
    "nvmlUnitGetLedState": "in handle unit, new LedState state",
    "nvmlUnitGetPsuInfo": "in handle unit, new PSUInfo psu",
    "nvmlUnitGetTemperature": "in handle unit, in u32 type, out u32 temp",
    "nvmlUnitGetFanSpeedInfo": "in handle unit, new UnitFanSpeeds fan_speeds",
    "nvmlUnitGetDevices": """
        in handle unit, scratch 4 _device_count, count u32 device_count within=_device_count, list handle
        devices count=device_count""",
    "nvmlDeviceGetHandleBySerial": "in str serial, out handle device",
    "nvmlDeviceGetHandleByUUID": "in str uuid, out handle device",
    "nvmlDeviceGetHandleByUUIDV": """
        scratch 52 _uuid first=16777268, put u32 type within=_uuid at=4, put char[41] uuid within=_uuid at=8,
        out handle device""",
    "nvmlDeviceGetName": """
        in handle device, scratch 96 _name, get text[96] name within=_name, fixed u32 length value=96""",
    "nvmlDeviceGetBrand": "in handle device, out enum type",
    "nvmlDeviceGetIndex": "in handle device, out u32 index",
    "nvmlDeviceGetSerial": """
        in handle device, scratch 30 _serial, get text[30] serial within=_serial, fixed u32 length value=30""",
    "nvmlDeviceGetModuleId": "in handle device, out u32 module_id",
    "nvmlDeviceGetC2cModeInfoV": "in handle device, new C2cModeInfo_v1 c2c_mode_info",
    "nvmlDeviceGetMemoryAffinity": """
        in handle device, in u32 node_set_size, list u64 node_set room=node_set_size, in u32 scope""",
    "nvmlDeviceGetCpuAffinityWithinScope": """
        in handle device, in u32 cpu_set_size, list u64 cpu_set room=cpu_set_size, in u32 scope""",
    "nvmlDeviceGetCpuAffinity": "in handle device, in u32 cpu_set_size, list u64 cpu_set room=cpu_set_size",
    "nvmlDeviceSetCpuAffinity": "in handle device",
    "nvmlDeviceClearCpuAffinity": "in handle device",
    "nvmlDeviceGetNumaNodeId": "in handle device, out u32 node",
    "nvmlDeviceGetAddressingMode": "in handle device, new DeviceAddressingMode_v1 mode",
    "nvmlDeviceGetRepairStatus": "in handle device, new RepairStatus_v1 repair_status",
    "nvmlDeviceGetUnrepairableMemoryFlag_v1": """
        in handle device, scratch 4 _unrepairable_memory_status, get u32
        unrepairable_memory_status.bUnrepairableMemory within=_unrepairable_memory_status""",
    "nvmlDeviceGetTopologyCommonAncestor": "in handle device1, in handle device2, out enum path_info",
    "nvmlDeviceGetTopologyNearestGpus": """
        in handle device, in enum level, scratch 4 _count, count u32 count within=_count, list handle
        device_array count=count""",
    "nvmlDeviceGetP2PStatus": "in handle device1, in handle device2, in enum p2p_index, out enum p2p_status",
    "nvmlDeviceGetUUID": """
        in handle device, scratch 96 _uuid, get text[96] uuid within=_uuid, fixed u32 length value=96""",
    "nvmlDeviceGetMinorNumber": "in handle device, out u32 minor_number",
    "nvmlDeviceGetBoardPartNumber": """
        in handle device, scratch 80 _part_number, get text[80] part_number within=_part_number, fixed u32
        length value=80""",
    "nvmlDeviceGetInforomVersion": """
        in handle device, in enum object, scratch 16 _version, get text[16] version within=_version, fixed u32
        length value=16""",
    "nvmlDeviceGetInforomImageVersion": """
        in handle device, scratch 16 _version, get text[16] version within=_version, fixed u32 length value=16""",
    "nvmlDeviceGetInforomConfigurationChecksum": "in handle device, out u32 checksum",
    "nvmlDeviceValidateInforom": "in handle device",
    "nvmlDeviceGetLastBBXFlushTime": "in handle device, out u64 timestamp, out u64 duration_us",
    "nvmlDeviceGetBBXTimeData_v1": "in handle device, new BBXTimeData_v1 time_data",
    "nvmlDeviceGetGpuUptime_v1": "in handle device, new GpuUptime_v1 uptime",
    "nvmlDeviceGetDisplayMode": "in handle device, out enum display",
    "nvmlDeviceGetDisplayActive": "in handle device, out enum is_active",
    "nvmlDeviceGetPersistenceMode": "in handle device, out enum mode",
    "nvmlDeviceGetPciInfoExt": "in handle device, new PciInfoExt_v1 pci",
    "nvmlDeviceGetMaxPcieLinkGeneration": "in handle device, out u32 max_link_gen",
    "nvmlDeviceGetGpuMaxPcieLinkGeneration": "in handle device, out u32 max_link_gen_device",
    "nvmlDeviceGetMaxPcieLinkWidth": "in handle device, out u32 max_link_width",
    "nvmlDeviceGetCurrPcieLinkGeneration": "in handle device, out u32 curr_link_gen",
    "nvmlDeviceGetCurrPcieLinkWidth": "in handle device, out u32 curr_link_width",
    "nvmlDeviceGetPcieThroughput": "in handle device, in enum counter, out u32 value",
    "nvmlDeviceGetPcieReplayCounter": "in handle device, out u32 value",
    "nvmlDeviceGetClockInfo": "in handle device, in enum type, out u32 clock",
    "nvmlDeviceGetMaxClockInfo": "in handle device, in enum type, out u32 clock",
    "nvmlDeviceGetGpcClkVfOffset": "in handle device, out i32 offset",
    "nvmlDeviceGetClock": "in handle device, in enum clock_type, in enum clock_id, out u32 clock_m_hz",
    "nvmlDeviceGetMaxCustomerBoostClock": "in handle device, in enum clock_type, out u32 clock_m_hz",
    "nvmlDeviceGetSupportedMemoryClocks": """
        in handle device, scratch 4 _count, count u32 count within=_count, list u32 clocks_m_hz count=count""",
    "nvmlDeviceGetSupportedGraphicsClocks": """
        in handle device, in u32 memory_clock_m_hz, scratch 4 _count, count u32 count within=_count, list u32
        clocks_m_hz count=count""",
    "nvmlDeviceGetAutoBoostedClocksEnabled": """
        in handle device, out enum is_enabled, out enum default_is_enabled""",
    "nvmlDeviceGetFanSpeed": "in handle device, out u32 speed",
    "nvmlDeviceGetFanSpeed_v2": "in handle device, in u32 fan, out u32 speed",
    "nvmlDeviceGetFanSpeedRPM": """
        in handle device, scratch 12 _fan_speed first=16777228, put u32 fan within=_fan_speed at=4, get u32
        fan_speed.speed within=_fan_speed at=8""",
    "nvmlDeviceGetTargetFanSpeed": "in handle device, in u32 fan, out u32 target_speed",
    "nvmlDeviceGetMinMaxFanSpeed": "in handle device, out u32 min_speed, out u32 max_speed",
    "nvmlDeviceGetFanControlPolicy_v2": "in handle device, in u32 fan, out u32 policy",
    "nvmlDeviceGetNumFans": "in handle device, out u32 num_fans",
    "nvmlDeviceGetCoolerInfo": "in handle device, new CoolerInfo_v1 cooler_info",
    "nvmlDeviceGetTemperatureV": """
        in handle device, scratch 12 _temperature first=16777228, put enum sensorType within=_temperature
        at=4, get i32 temperature.temperature within=_temperature at=8""",
    "nvmlDeviceGetTemperatureThreshold": "in handle device, in enum threshold_type, out u32 temp",
    "nvmlDeviceGetMarginTemperature": """
        in handle device, scratch 8 _margin_temp_info first=16777224, get i32
        margin_temp_info.marginTemperature within=_margin_temp_info at=4""",
    "nvmlDeviceGetThermalSettings": """
        in handle device, in u32 sensor_index, new GpuThermalSettings p_thermal_settings""",
    "nvmlDeviceGetPerformanceState": "in handle device, out enum p_state",
    "nvmlDeviceGetCurrentClocksEventReasons": "in handle device, out u64 clocks_event_reasons",
    "nvmlDeviceGetSupportedClocksEventReasons": "in handle device, out u64 supported_clocks_event_reasons",
    "nvmlDeviceGetPowerState": "in handle device, out enum p_state",
    "nvmlDeviceGetDynamicPstatesInfo": "in handle device, new GpuDynamicPstatesInfo p_dynamic_pstates_info",
    "nvmlDeviceGetMemClkVfOffset": "in handle device, out i32 offset",
    "nvmlDeviceGetMinMaxClockOfPState": """
        in handle device, in enum type, in enum pstate, out u32 min_clock_m_hz, out u32 max_clock_m_hz""",
    "nvmlDeviceGetSupportedPerformanceStates": """
        in handle device, list enum pstates least=16, fixed u32 size value=64""",
    "nvmlDeviceGetGpcClkMinMaxVfOffset": "in handle device, out i32 min_offset, out i32 max_offset",
    "nvmlDeviceGetMemClkMinMaxVfOffset": "in handle device, out i32 min_offset, out i32 max_offset",
    "nvmlDeviceGetClockOffsets": """
        in handle device, new ClockOffset_v1 info, put enum clock_type within=info at=4, put enum pstate
        within=info at=8""",
    "nvmlDeviceSetClockOffsets": "in handle device, given ClockOffset_v1 info",
    "nvmlDeviceGetPerformanceModes": """
        in handle device, scratch 2052 _perf_modes first=16779268, get text[2048] perf_modes.str
        within=_perf_modes at=4""",
    "nvmlDeviceGetCurrentClockFreqs": """
        in handle device, scratch 2052 _current_clock_freqs first=16779268, get text[2048]
        current_clock_freqs.str within=_current_clock_freqs at=4""",
    "nvmlDeviceGetPowerManagementLimit": "in handle device, out u32 limit",
    "nvmlDeviceGetPowerManagementLimitConstraints": "in handle device, out u32 min_limit, out u32 max_limit",
    "nvmlDeviceGetPowerManagementDefaultLimit": "in handle device, out u32 default_limit",
    "nvmlDeviceGetPowerUsage": "in handle device, out u32 power",
    "nvmlDeviceGetPowerMizerMode_v1": "in handle device, new DevicePowerMizerModes_v1 power_mizer_mode",
    "nvmlDeviceSetPowerMizerMode_v1": "in handle device, given DevicePowerMizerModes_v1 power_mizer_mode",
    "nvmlDeviceGetTotalEnergyConsumption": "in handle device, out u64 energy",
    "nvmlDeviceGetEnforcedPowerLimit": "in handle device, out u32 limit",
    "nvmlDeviceSetAdaptiveTgpMode_v1": "in handle device, in enum mode",
    "nvmlDeviceGetAdaptiveTgpModeInfo_v1": "in handle device, new AdaptiveTgpModeInfo_v1 info",
    "nvmlDeviceGetGpuOperationMode": "in handle device, out enum current, out enum pending",
    "nvmlDeviceGetMemoryInfo_v2": "in handle device, new Memory_v2 memory",
    "nvmlDeviceSetMemoryLimits_v1": "in handle device, given SetMemoryLimits_v1 limits",
    "nvmlDeviceGetMemoryLimits_v1": "in handle device, new GetMemoryLimits_v1 limits",
    "nvmlDeviceGetComputeMode": "in handle device, out enum mode",
    "nvmlDeviceGetCudaComputeCapability": "in handle device, out i32 major, out i32 minor",
    "nvmlDeviceGetDramEncryptionMode": """
        in handle device, scratch 8 _current first=16777224, get enum current.encryptionState within=_current
        at=4, scratch 8 _pending first=16777224, get enum pending.encryptionState within=_pending at=4""",
    "nvmlDeviceSetDramEncryptionMode": """
        in handle device, scratch 8 _dram_encryption first=16777224, put enum dram_encryption
        within=_dram_encryption at=4""",
    "nvmlDeviceGetEccMode": "in handle device, out enum current, out enum pending",
    "nvmlDeviceGetDefaultEccMode": "in handle device, out enum default_mode",
    "nvmlDeviceGetBoardId": "in handle device, out u32 board_id",
    "nvmlDeviceGetMultiGpuBoard": "in handle device, out u32 multi_gpu_bool",
    "nvmlDeviceGetTotalEccErrors": """
        in handle device, in enum error_type, in enum counter_type, out u64 ecc_counts""",
    "nvmlDeviceGetMemoryErrorCounter": """
        in handle device, in enum error_type, in enum counter_type, in enum location_type, out u64 count""",
    "nvmlDeviceGetUtilizationRates": "in handle device, new Utilization utilization",
    "nvmlDeviceGetEncoderUtilization": "in handle device, out u32 utilization, out u32 sampling_period_us",
    "nvmlDeviceGetEncoderCapacity": "in handle device, in enum encoder_query_type, out u32 encoder_capacity",
    "nvmlDeviceGetEncoderStats": """
        in handle device, out u32 session_count, out u32 average_fps, out u32 average_latency""",
    "nvmlDeviceGetEncoderSessions": """
        in handle device, scratch 4 _session_count, count u32 session_count within=_session_count, list
        EncoderSessionInfo session_infos count=session_count""",
    "nvmlDeviceGetDecoderUtilization": "in handle device, out u32 utilization, out u32 sampling_period_us",
    "nvmlDeviceGetJpgUtilization": "in handle device, out u32 utilization, out u32 sampling_period_us",
    "nvmlDeviceGetOfaUtilization": "in handle device, out u32 utilization, out u32 sampling_period_us",
    "nvmlDeviceGetFBCStats": "in handle device, new FBCStats fbc_stats",
    "nvmlDeviceGetFBCSessions": """
        in handle device, scratch 4 _session_count, count u32 session_count within=_session_count, list
        FBCSessionInfo session_info count=session_count""",
    "nvmlDeviceGetVbiosVersion": """
        in handle device, scratch 32 _version, get text[32] version within=_version, fixed u32 length value=32""",
    "nvmlDeviceGetBridgeChipInfo": "in handle device, new BridgeChipHierarchy bridge_hierarchy",
    "nvmlDeviceGetRunningProcessDetailList": """
        in handle device, new ProcessDetailList_v1 plist, put u32 mode within=plist at=4, count u32 count
        within=plist at=8, fills ProcessDetail_v1 items within=plist at=16 count=count""",
    "nvmlDeviceOnSameBoard": "in handle device1, in handle device2, out i32 on_same_board",
    "nvmlDeviceGetAPIRestriction": "in handle device, in enum api_type, out enum is_restricted",
    "nvmlDeviceGetSamples": """
        in handle device, in enum type, in u64 last_seen_time_stamp, out enum sample_val_type, scratch 4
        _sample_count, count u32 sample_count within=_sample_count, list Sample samples count=sample_count""",
    "nvmlDeviceGetBAR1MemoryInfo": "in handle device, new BAR1Memory bar1_memory",
    "nvmlDeviceGetIrqNum": "in handle device, out u32 irq_num",
    "nvmlDeviceGetNumGpuCores": "in handle device, out u32 num_cores",
    "nvmlDeviceGetPowerSource": "in handle device, out u32 power_source",
    "nvmlDeviceGetMemoryBusWidth": "in handle device, out u32 bus_width",
    "nvmlDeviceGetPcieLinkMaxSpeed": "in handle device, out u32 max_speed",
    "nvmlDeviceGetPcieSpeed": "in handle device, out u32 pcie_speed",
    "nvmlDeviceGetAdaptiveClockInfoStatus": "in handle device, out u32 adaptive_clock_status",
    "nvmlDeviceGetBusType": "in handle device, out u32 type",
    "nvmlDeviceGetGpuFabricInfoV": """
        in handle device, new GpuFabricInfo_v3 gpu_fabric_info older=GpuFabricInfo_v2""",
    "nvmlDeviceGetGpuFabricInfo_v4": "in handle device, new GpuFabricInfo_v4 gpu_fabric_info",
    "nvmlSystemGetConfComputeCapabilities": "new ConfComputeSystemCaps capabilities",
    "nvmlSystemGetConfComputeState": "new ConfComputeSystemState state",
    "nvmlDeviceGetConfComputeMemSizeInfo": "in handle device, new ConfComputeMemSizeInfo mem_info",
    "nvmlSystemGetConfComputeGpusReadyState": "out u32 is_accepting_work",
    "nvmlDeviceGetConfComputeProtectedMemoryUsage": "in handle device, new Memory memory",
    "nvmlDeviceGetConfComputeGpuCertificate": "in handle device, new ConfComputeGpuCertificate gpu_cert",
    "nvmlDeviceGetConfComputeGpuAttestationReport": """
        in handle device, new ConfComputeGpuAttestationReport gpu_atst_report, put char[32] nonce
        within=gpu_atst_report at=12""",
    "nvmlSystemGetConfComputeKeyRotationThresholdInfo": """
        scratch 16 _p_key_rotation_thr_info first=16777232, get u64 p_key_rotation_thr_info.attackerAdvantage
        within=_p_key_rotation_thr_info at=8""",
    "nvmlDeviceSetConfComputeUnprotectedMemSize": "in handle device, in u64 size_ki_b",
    "nvmlSystemSetConfComputeGpusReadyState": "in u32 is_accepting_work",
    "nvmlSystemSetConfComputeKeyRotationThresholdInfo": """
        scratch 16 _p_key_rotation_thr_info first=16777232, put u64 max_attacker_advantage
        within=_p_key_rotation_thr_info at=8""",
    "nvmlSystemGetConfComputeSettings": "new SystemConfComputeSettings_v1 settings",
    "nvmlSystemGetConfComputeSettings_v2": "new SystemConfComputeSettings_v2 settings",
    "nvmlDeviceGetGspFirmwareVersion": """
        in handle device, scratch 80 _version, get text[80] version within=_version""",
    "nvmlDeviceGetGspFirmwareMode": "in handle device, out u32 is_enabled, out u32 default_mode",
    "nvmlDeviceGetSramEccErrorStatus": "in handle device, new EccSramErrorStatus_v1 status",
    "nvmlDeviceSetPowerManagementLimit_v2": """
        in handle device, scratch 12 _power_value first=33554444, put u8 power_scope within=_power_value at=4,
        put u32 power_value_mw within=_power_value at=8""",
    "nvmlDeviceGetAccountingMode": "in handle device, out enum mode",
    "nvmlDeviceGetAccountingStats": "in handle device, in u32 pid, new AccountingStats stats",
    "nvmlDeviceGetAccountingPids": """
        in handle device, scratch 4 _count, count u32 count within=_count, list u32 pids count=count""",
    "nvmlDeviceGetAccountingBufferSize": "in handle device, out u32 buffer_size",
    "nvmlDeviceGetAccountingStats_v2": "in handle device, new AccountingStats_v2 stats",
    "nvmlDeviceGetRetiredPages": """
        in handle device, in enum cause, scratch 4 _page_count, count u32 page_count within=_page_count, list
        u64 addresses count=page_count""",
    "nvmlDeviceGetRetiredPages_v2": """
        in handle device, in enum cause, scratch 4 _page_count, count u32 page_count within=_page_count, list
        u64 addresses count=page_count, list u64 timestamps count=page_count""",
    "nvmlDeviceGetRetiredPagesPendingStatus": "in handle device, out enum is_pending",
    "nvmlDeviceGetRemappedRows": """
        in handle device, out u32 corr_rows, out u32 unc_rows, out u32 is_pending, out u32 failure_occurred""",
    "nvmlDeviceGetRowRemapperHistogram": "in handle device, new RowRemapperHistogramValues values",
    "nvmlDeviceGetArchitecture": "in handle device, out u32 arch",
    "nvmlDeviceGetClkMonStatus": "in handle device, new ClkMonStatus status",
    "nvmlDeviceGetProcessUtilization": """
        in handle device, list ProcessUtilizationSample utilization count=process_samples_count, scratch 4
        _process_samples_count, count u32 process_samples_count within=_process_samples_count, in u64
        last_seen_time_stamp""",
    "nvmlDeviceGetProcessesUtilizationInfo": """
        in handle device, new ProcessesUtilizationInfo_v1 proceses_util_info, put u64 last_seen_time_stamp
        within=proceses_util_info at=8, count u32 count within=proceses_util_info at=4, fills
        ProcessUtilizationInfo_v1 items within=proceses_util_info at=16 count=count""",
    "nvmlDeviceGetPlatformInfo": "in handle device, new PlatformInfo_v2 platform_info older=PlatformInfo_v1",
    "nvmlDeviceGetPdi": """
        in handle device, scratch 16 _pdi first=16777232, get u64 pdi.value within=_pdi at=8""",
    "nvmlDeviceSetHostname_v1": """
        in handle device, scratch 64 _hostname, put text[64] hostname within=_hostname""",
    "nvmlDeviceGetHostname_v1": """
        in handle device, scratch 64 _hostname, get text[64] hostname.value within=_hostname""",
    "nvmlDevicePerfMetricsGetSamples_v1": "in handle device, new PerfMetricsSamples_v1 samples",
    "nvmlUnitSetLedState": "in handle unit, in enum color",
    "nvmlDeviceSetPersistenceMode": "in handle device, in enum mode",
    "nvmlDeviceSetComputeMode": "in handle device, in enum mode",
    "nvmlDeviceSetEccMode": "in handle device, in enum ecc",
    "nvmlDeviceClearEccErrorCounts": "in handle device, in enum counter_type",
    "nvmlDeviceSetDriverModel": "in handle device, in enum driver_model, in u32 flags",
    "nvmlDeviceSetGpuLockedClocks": "in handle device, in u32 min_gpu_clock_m_hz, in u32 max_gpu_clock_m_hz",
    "nvmlDeviceResetGpuLockedClocks": "in handle device",
    "nvmlDeviceSetMemoryLockedClocks": """
        in handle device, in u32 min_mem_clock_m_hz, in u32 max_mem_clock_m_hz""",
    "nvmlDeviceResetMemoryLockedClocks": "in handle device",
    "nvmlDeviceSetAutoBoostedClocksEnabled": "in handle device, in enum enabled",
    "nvmlDeviceSetDefaultAutoBoostedClocksEnabled": "in handle device, in enum enabled, in u32 flags",
    "nvmlDeviceSetDefaultFanSpeed_v2": "in handle device, in u32 fan",
    "nvmlDeviceSetFanControlPolicy": "in handle device, in u32 fan, in u32 policy",
    "nvmlDeviceSetTemperatureThreshold": """
        in handle device, in enum threshold_type, scratch 8 _temp, put i32 temp within=_temp""",
    "nvmlDeviceSetGpuOperationMode": "in handle device, in enum mode",
    "nvmlDeviceSetAPIRestriction": "in handle device, in enum api_type, in enum is_restricted",
    "nvmlDeviceSetFanSpeed_v2": "in handle device, in u32 fan, in u32 speed",
    "nvmlDeviceSetAccountingMode": "in handle device, in enum mode",
    "nvmlDeviceClearAccountingPids": "in handle device",
    "nvmlDeviceGetNvLinkState": "in handle device, in u32 link, out enum is_active",
    "nvmlDeviceGetNvLinkVersion": "in handle device, in u32 link, out u32 version",
    "nvmlDeviceGetNvLinkCapability": "in handle device, in u32 link, in enum capability, out u32 cap_result",
    "nvmlDeviceGetNvLinkErrorCounter": """
        in handle device, in u32 link, in enum counter, out u64 counter_value""",
    "nvmlDeviceResetNvLinkErrorCounters": "in handle device, in u32 link",
    "nvmlDeviceGetNvLinkRemoteDeviceType": "in handle device, in u32 link, out enum p_nvlink_device_type",
    "nvmlDeviceSetNvLinkDeviceLowPowerThreshold": """
        in handle device, scratch 4 _info, put u32 threshold within=_info""",
    "nvmlSystemSetNvlinkBwMode": "in u32 nvlink_bw_mode",
    "nvmlSystemGetNvlinkBwMode": "out u32 nvlink_bw_mode",
    "nvmlDeviceGetNvlinkSupportedBwModes": """
        in handle device, new NvlinkSupportedBwModes_v1 supported_bw_mode""",
    "nvmlDeviceGetNvlinkBwMode": "in handle device, new NvlinkGetBwMode_v1 get_bw_mode",
    "nvmlDeviceSetNvlinkBwMode": "in handle device, given NvlinkSetBwMode_v1 set_bw_mode",
    "nvmlDeviceSetNvlinkBwModeAsync_v1": "in handle device, new NvlinkSetBwModeAsync_v1 set_bw_mode_async",
    "nvmlDeviceGetNvLinkInfo": "in handle device, new NvLinkInfo_v2 info older=NvLinkInfo_v1",
    "nvmlDeviceGetNvLinkInfo_v3": "in handle device, new NvLinkInfo_v3 info",
    "nvmlDeviceGetNvLinkTelemetrySamples_v1": "in handle device, new NvlinkTelemetrySamples_v1 samples",
    "nvmlDeviceGetNvlinkRemapTableInfo_v1": """
        in handle device, new NvlinkGetRemapTableInfo_v1 remap_table_info""",
    "nvmlDeviceSetNvlinkNvleReady_v1": "in handle device, given NvlinkSetNvleReady_v1 set_nvle_ready",
    "nvmlDeviceLockNvlinkRemapTable_v1": """
        in handle device, given NvlinkLockRemapTable_v1 remap_table_lock_info""",
    "nvmlDeviceSetupNvlinkNvleEncryptionKey_v1": """
        in handle device, given NvlinkSetupNvleEncryptionKey_v1 encryption_key""",
    "nvmlDeviceGetNvlinkNvlePrivateInfo_v1": "in handle device, new NvlinkNvlePrivateInfo_v1 private_info",
    "nvmlEventSetCreate": "out handle set",
    "nvmlDeviceRegisterEvents": "in handle device, in u64 event_types, in handle set",
    "nvmlDeviceGetSupportedEventTypes": "in handle device, out u64 event_types",
    "nvmlEventSetRegisterGpuOperationalEvents_v1": """
        in handle event_set, given GpuOperationalEventConfig_v1 config const=1""",
    "nvmlEventSetWait_v3": "in handle set, new EventSetWait_v3 params, put u32 timeout_ms within=params",
    "nvmlEventSetGetContextCount_v1": "in handle set, new EventSetGetContextCount_v1 params",
    "nvmlEventSetGetContextInfo_v1": """
        in handle set, new EventSetGetContextInfo_v1 params, put u32 index within=params""",
    "nvmlEventSetGetContextData_v1": """
        in handle set, scratch 16 _params, put u32 index within=_params at=8, count u32 count within=_params
        at=12, list char[1] items within=_params count=count""",
    "nvmlEventSetGetGpuOperationalEventContextLegacyXid_v1": """
        in handle set, new EventSetGetGpuOperationalEventContextLegacyXid_v1 params, put u32 index
        within=params""",
    "nvmlEventSetFree": "in handle set",
    "nvmlSystemEventSetCreate": """
        scratch 16 _request first=16777232, get handle request.set within=_request at=8""",
    "nvmlSystemEventSetFree": "scratch 16 _request first=16777232, put handle event_set within=_request at=8",
    "nvmlSystemRegisterEvents": """
        scratch 24 _request first=16777240, put u64 event_types within=_request at=8, put handle event_set
        within=_request at=16""",
    "nvmlSystemEventSetWait": """
        scratch 32 _request first=16777248, put handle event_set within=_request at=8, put u32 timeout_ms
        within=_request at=4, put u32 buffer_size within=_request at=24, count u32 count within=_request
        at=28, list SystemEventData_v1 items within=_request at=16 count=count room=buffer_size""",
    "nvmlDeviceModifyDrainState": "given PciInfo pci_info const=1, in enum new_state",
    "nvmlDeviceQueryDrainState": "given PciInfo pci_info const=1, out enum current_state",
    "nvmlDeviceDiscoverGpus": "given PciInfo pci_info const=1",
    "nvmlDeviceGetFieldValues": """
        in handle device, length u64 values_count of=values, given FieldValue values""",
    "nvmlDeviceClearFieldValues": """
        in handle device, length u64 values_count of=values, given FieldValue values""",
    "nvmlDeviceGetVirtualizationMode": "in handle device, out enum p_virtual_mode",
    "nvmlDeviceGetHostVgpuMode": "in handle device, out enum p_host_vgpu_mode",
    "nvmlDeviceSetVirtualizationMode": "in handle device, in enum virtual_mode",
    "nvmlDeviceGetVgpuHeterogeneousMode": """
        in handle device, scratch 8 _p_heterogeneous_mode first=16777224, get u32 p_heterogeneous_mode.mode
        within=_p_heterogeneous_mode at=4""",
    "nvmlDeviceSetVgpuHeterogeneousMode": """
        in handle device, scratch 8 _p_heterogeneous_mode first=16777224, put u32 mode
        within=_p_heterogeneous_mode at=4""",
    "nvmlVgpuInstanceGetPlacementId": """
        in u32 vgpu_instance, scratch 8 _p_placement first=16777224, get u32 p_placement.placementId
        within=_p_placement at=4""",
    "nvmlDeviceGetVgpuTypeSupportedPlacements": """
        in handle device, in u32 vgpu_type_id, new VgpuPlacementList_v2 p_placement_list, put u32 mode
        within=p_placement_list at=24, count u32 count within=p_placement_list at=8, fills u32 items
        within=p_placement_list at=16 count=count""",
    "nvmlDeviceGetVgpuTypeCreatablePlacements": """
        in handle device, in u32 vgpu_type_id, new VgpuPlacementList_v2 p_placement_list, put u32 mode
        within=p_placement_list at=24, count u32 count within=p_placement_list at=8, fills u32 items
        within=p_placement_list at=16 count=count""",
    "nvmlVgpuTypeGetGspHeapSize": "in u32 vgpu_type_id, out u64 gsp_heap_size",
    "nvmlVgpuTypeGetFbReservation": "in u32 vgpu_type_id, out u64 fb_reservation",
    "nvmlVgpuInstanceGetRuntimeStateSize": """
        in u32 vgpu_instance, scratch 16 _p_state first=16777232, get u64 p_state.size within=_p_state at=8""",
    "nvmlDeviceSetVgpuCapabilities": "in handle device, in enum capability, in enum state",
    "nvmlDeviceVgpuForceGspUnload": "in handle device",
    "nvmlGetVgpuDriverCapabilities": "in enum capability, out u32 cap_result",
    "nvmlDeviceGetVgpuCapabilities": "in handle device, in enum capability, out u32 cap_result",
    "nvmlDeviceGetSupportedVgpus": """
        in handle device, scratch 4 _vgpu_count, count u32 vgpu_count within=_vgpu_count, list u32
        vgpu_type_ids count=vgpu_count""",
    "nvmlDeviceGetCreatableVgpus": """
        in handle device, scratch 4 _vgpu_count, count u32 vgpu_count within=_vgpu_count, list u32
        vgpu_type_ids count=vgpu_count""",
    "nvmlVgpuTypeGetClass": """
        in u32 vgpu_type_id, list text[1] vgpu_type_class count=size, scratch 4 _size, count u32 size
        within=_size""",
    "nvmlVgpuTypeGetName": """
        in u32 vgpu_type_id, list text[1] vgpu_type_name count=size least=64, scratch 4 _size first=64, count
        u32 size within=_size""",
    "nvmlVgpuTypeGetGpuInstanceProfileId": "in u32 vgpu_type_id, out u32 gpu_instance_profile_id",
    "nvmlVgpuTypeGetDeviceID": "in u32 vgpu_type_id, out u64 device_id, out u64 subsystem_id",
    "nvmlVgpuTypeGetFramebufferSize": "in u32 vgpu_type_id, out u64 fb_size",
    "nvmlVgpuTypeGetNumDisplayHeads": "in u32 vgpu_type_id, out u32 num_display_heads",
    "nvmlVgpuTypeGetResolution": "in u32 vgpu_type_id, in u32 display_index, out u32 xdim, out u32 ydim",
    "nvmlVgpuTypeGetLicense": """
        in u32 vgpu_type_id, scratch 128 _vgpu_type_license_string, get text[128] vgpu_type_license_string
        within=_vgpu_type_license_string, fixed u32 size value=128""",
    "nvmlVgpuTypeGetFrameRateLimit": "in u32 vgpu_type_id, out u32 frame_rate_limit",
    "nvmlVgpuTypeGetMaxInstances": "in handle device, in u32 vgpu_type_id, out u32 vgpu_instance_count",
    "nvmlVgpuTypeGetMaxInstancesPerVm": "in u32 vgpu_type_id, out u32 vgpu_instance_count_per_vm",
    "nvmlVgpuTypeGetBAR1Info": "in u32 vgpu_type_id, new VgpuTypeBar1Info_v1 bar1_info",
    "nvmlDeviceGetActiveVgpus": """
        in handle device, scratch 4 _vgpu_count, count u32 vgpu_count within=_vgpu_count, list u32
        vgpu_instances count=vgpu_count""",
    "nvmlVgpuInstanceGetVmID": """
        in u32 vgpu_instance, scratch 80 _vm_id, get text[80] vm_id within=_vm_id, fixed u32 size value=80,
        out enum vm_id_type""",
    "nvmlVgpuInstanceGetUUID": """
        in u32 vgpu_instance, scratch 80 _uuid, get text[80] uuid within=_uuid, fixed u32 size value=80""",
    "nvmlVgpuInstanceGetVmDriverVersion": """
        in u32 vgpu_instance, scratch 80 _version, get text[80] version within=_version, fixed u32 length
        value=80""",
    "nvmlVgpuInstanceGetFbUsage": "in u32 vgpu_instance, out u64 fb_usage",
    "nvmlVgpuInstanceGetLicenseStatus": "in u32 vgpu_instance, out u32 licensed",
    "nvmlVgpuInstanceGetType": "in u32 vgpu_instance, out u32 vgpu_type_id",
    "nvmlVgpuInstanceGetFrameRateLimit": "in u32 vgpu_instance, out u32 frame_rate_limit",
    "nvmlVgpuInstanceGetEccMode": "in u32 vgpu_instance, out enum ecc_mode",
    "nvmlVgpuInstanceGetEncoderCapacity": "in u32 vgpu_instance, out u32 encoder_capacity",
    "nvmlVgpuInstanceSetEncoderCapacity": "in u32 vgpu_instance, in u32 encoder_capacity",
    "nvmlVgpuInstanceGetEncoderStats": """
        in u32 vgpu_instance, out u32 session_count, out u32 average_fps, out u32 average_latency""",
    "nvmlVgpuInstanceGetEncoderSessions": """
        in u32 vgpu_instance, scratch 4 _session_count, count u32 session_count within=_session_count, list
        EncoderSessionInfo session_info count=session_count""",
    "nvmlVgpuInstanceGetFBCStats": "in u32 vgpu_instance, new FBCStats fbc_stats",
    "nvmlVgpuInstanceGetFBCSessions": """
        in u32 vgpu_instance, scratch 4 _session_count, count u32 session_count within=_session_count, list
        FBCSessionInfo session_info count=session_count""",
    "nvmlVgpuInstanceGetGpuInstanceId": "in u32 vgpu_instance, out u32 gpu_instance_id",
    "nvmlVgpuInstanceGetGpuPciId": """
        in u32 vgpu_instance, list text[1] vgpu_pci_id count=length, scratch 4 _length, count u32 length
        within=_length""",
    "nvmlVgpuTypeGetCapabilities": "in u32 vgpu_type_id, in enum capability, out u32 cap_result",
    "nvmlVgpuInstanceGetMdevUUID": """
        in u32 vgpu_instance, scratch 80 _mdev_uuid, get text[80] mdev_uuid within=_mdev_uuid, fixed u32 size
        value=80""",
    "nvmlGpuInstanceGetCreatableVgpus": """
        in handle gpu_instance, new VgpuTypeIdInfo_v1 p_vgpus, count u32 count within=p_vgpus at=4, fills u32
        items within=p_vgpus at=8 count=count""",
    "nvmlVgpuTypeGetMaxInstancesPerGpuInstance": """
        scratch 12 _p_max_instance first=16777228, put u32 vgpu_type_id within=_p_max_instance at=4, get u32
        p_max_instance.maxInstancePerGI within=_p_max_instance at=8""",
    "nvmlGpuInstanceGetActiveVgpus": """
        in handle gpu_instance, new ActiveVgpuInstanceInfo_v1 p_vgpu_instance_info, count u32 count
        within=p_vgpu_instance_info at=4, fills u32 items within=p_vgpu_instance_info at=8 count=count""",
    "nvmlGpuInstanceSetVgpuSchedulerState": "in handle gpu_instance, given VgpuSchedulerState_v1 p_scheduler",
    "nvmlGpuInstanceGetVgpuSchedulerState": """
        in handle gpu_instance, new VgpuSchedulerStateInfo_v1 p_scheduler_state_info""",
    "nvmlGpuInstanceGetVgpuSchedulerLog": """
        in handle gpu_instance, new VgpuSchedulerLogInfo_v1 p_scheduler_log_info""",
    "nvmlGpuInstanceGetVgpuTypeCreatablePlacements": """
        in handle gpu_instance, new VgpuCreatablePlacementInfo_v1 p_creatable_placement_info, put u32
        vgpu_type_id within=p_creatable_placement_info at=4, count u32 count within=p_creatable_placement_info
        at=8, fills u32 items within=p_creatable_placement_info at=16 count=count""",
    "nvmlGpuInstanceGetVgpuHeterogeneousMode": """
        in handle gpu_instance, scratch 8 _p_heterogeneous_mode first=16777224, get u32
        p_heterogeneous_mode.mode within=_p_heterogeneous_mode at=4""",
    "nvmlGpuInstanceSetVgpuHeterogeneousMode": """
        in handle gpu_instance, scratch 8 _p_heterogeneous_mode first=16777224, put u32 mode
        within=_p_heterogeneous_mode at=4""",
    "nvmlDeviceGetVgpuSchedulerState_v2": """
        in handle device, new VgpuSchedulerStateInfo_v2 p_scheduler_state_info""",
    "nvmlGpuInstanceGetVgpuSchedulerState_v2": """
        in handle gpu_instance, new VgpuSchedulerStateInfo_v2 p_scheduler_state_info""",
    "nvmlDeviceGetVgpuSchedulerLog_v2": "in handle device, new VgpuSchedulerLogInfo_v2 p_scheduler_log_info",
    "nvmlGpuInstanceGetVgpuSchedulerLog_v2": """
        in handle gpu_instance, new VgpuSchedulerLogInfo_v2 p_scheduler_log_info""",
    "nvmlDeviceSetVgpuSchedulerState_v2": "in handle device, given VgpuSchedulerState_v2 p_scheduler_state",
    "nvmlGpuInstanceSetVgpuSchedulerState_v2": """
        in handle gpu_instance, given VgpuSchedulerState_v2 p_scheduler_state""",
    "nvmlVgpuInstanceGetMetadata": """
        in u32 vgpu_instance, new VgpuMetadata vgpu_metadata, scratch 4 buffer_size first=212""",
    "nvmlDeviceGetVgpuMetadata": """
        in handle device, new VgpuPgpuMetadata pgpu_metadata, scratch 4 buffer_size first=128""",
    "nvmlGetVgpuCompatibility": """
        given VgpuMetadata vgpu_metadata const=1, given VgpuPgpuMetadata pgpu_metadata const=1, new
        VgpuPgpuCompatibility compatibility_info""",
    "nvmlDeviceGetPgpuMetadataString": """
        in handle device, list text[1] pgpu_metadata count=buffer_size, scratch 4 _buffer_size, count u32
        buffer_size within=_buffer_size""",
    "nvmlDeviceGetVgpuSchedulerLog": "in handle device, new VgpuSchedulerLog p_scheduler_log",
    "nvmlDeviceGetVgpuSchedulerState": "in handle device, new VgpuSchedulerGetState p_scheduler_state",
    "nvmlDeviceSetVgpuSchedulerState": "in handle device, given VgpuSchedulerSetState p_scheduler_state",
    "nvmlDeviceGetVgpuSchedulerCapabilities": """
        in handle device, new VgpuSchedulerCapabilities p_capabilities""",
    "nvmlGetVgpuVersion": "new VgpuVersion supported, new VgpuVersion current",
    "nvmlSetVgpuVersion": "given VgpuVersion vgpu_version",
    "nvmlDeviceGetVgpuUtilization": """
        in handle device, in u64 last_seen_time_stamp, out enum sample_val_type, scratch 4
        _vgpu_instance_samples_count, count u32 vgpu_instance_samples_count
        within=_vgpu_instance_samples_count, list VgpuInstanceUtilizationSample utilization_samples
        count=vgpu_instance_samples_count""",
    "nvmlDeviceGetVgpuInstancesUtilizationInfo": """
        in handle device, new VgpuInstancesUtilizationInfo_v1 vgpu_util_info, count u32 count
        within=vgpu_util_info at=8, fills VgpuInstanceUtilizationInfo_v1 items within=vgpu_util_info at=24
        count=count""",
    "nvmlDeviceGetVgpuProcessUtilization": """
        in handle device, in u64 last_seen_time_stamp, scratch 4 _vgpu_process_samples_count, count u32
        vgpu_process_samples_count within=_vgpu_process_samples_count, list VgpuProcessUtilizationSample
        utilization_samples count=vgpu_process_samples_count""",
    "nvmlDeviceGetVgpuProcessesUtilizationInfo": """
        in handle device, new VgpuProcessesUtilizationInfo_v1 vgpu_proc_util_info, put u64
        last_seen_time_stamp within=vgpu_proc_util_info at=8, count u32 count within=vgpu_proc_util_info at=4,
        fills VgpuProcessUtilizationInfo_v1 items within=vgpu_proc_util_info at=16 count=count""",
    "nvmlVgpuInstanceGetAccountingMode": "in u32 vgpu_instance, out enum mode",
    "nvmlVgpuInstanceGetAccountingPids": """
        in u32 vgpu_instance, scratch 4 _count, count u32 count within=_count, list u32 pids count=count""",
    "nvmlVgpuInstanceGetAccountingStats": "in u32 vgpu_instance, in u32 pid, new AccountingStats stats",
    "nvmlVgpuInstanceClearAccountingPids": "in u32 vgpu_instance",
    "nvmlGetExcludedDeviceCount": "out u32 device_count",
    "nvmlGetExcludedDeviceInfoByIndex": "in u32 index, new ExcludedDeviceInfo info",
    "nvmlDeviceReadWritePRM_v1": """
        in handle device, scratch 504 _buffer, put char[496] in_data within=_buffer at=8, put u32 data_size
        within=_buffer, get u32 buffer.status within=_buffer at=4, get u32 buffer.dataSize within=_buffer, get
        char[496] buffer.outData within=_buffer at=8""",
    "nvmlDeviceReadPRMCounters_v1": "in handle device, given PRMCounterList_v1 counter_list",
    "nvmlDeviceSetMigMode": "in handle device, in u32 mode, out enum activation_status",
    "nvmlDeviceGetMigMode": "in handle device, out u32 current_mode, out u32 pending_mode",
    "nvmlDeviceGetGpuInstanceProfileInfoV": """
        in handle device, in u32 profile, new GpuInstanceProfileInfo_v3 info""",
    "nvmlDeviceGetGpuInstanceProfileInfoByIdV": """
        in handle device, in u32 profile_id, new GpuInstanceProfileInfo_v3 info""",
    "nvmlDeviceGetGpuInstanceRemainingCapacity": "in handle device, in u32 profile_id, out u32 count",
    "nvmlDeviceCreateGpuInstance": "in handle device, in u32 profile_id, out handle gpu_instance",
    "nvmlDeviceCreateGpuInstanceWithPlacement": """
        in handle device, in u32 profile_id, given GpuInstancePlacement placement const=1, out handle
        gpu_instance""",
    "nvmlGpuInstanceDestroy": "in handle gpu_instance",
    "nvmlDeviceGetGpuInstances": """
        in handle device, in u32 profile_id, list handle gpu_instances count=count least=64, scratch 4 _count
        first=64, count u32 count within=_count""",
    "nvmlDeviceGetGpuInstanceById": "in handle device, in u32 id, out handle gpu_instance",
    "nvmlGpuInstanceGetInfo": "in handle gpu_instance, new GpuInstanceInfo info",
    "nvmlGpuInstanceGetComputeInstanceProfileInfoV": """
        in handle gpu_instance, in u32 profile, in u32 eng_profile, new ComputeInstanceProfileInfo_v2 info""",
    "nvmlGpuInstanceGetComputeInstanceRemainingCapacity": """
        in handle gpu_instance, in u32 profile_id, out u32 count""",
    "nvmlGpuInstanceGetComputeInstancePossiblePlacements": """
        in handle gpu_instance, in u32 profile_id, list ComputeInstancePlacement placements count=count,
        scratch 4 _count, count u32 count within=_count""",
    "nvmlGpuInstanceCreateComputeInstance": """
        in handle gpu_instance, in u32 profile_id, out handle compute_instance""",
    "nvmlGpuInstanceCreateComputeInstanceWithPlacement": """
        in handle gpu_instance, in u32 profile_id, given ComputeInstancePlacement placement const=1, out
        handle compute_instance""",
    "nvmlComputeInstanceDestroy": "in handle compute_instance",
    "nvmlGpuInstanceGetComputeInstances": """
        in handle gpu_instance, in u32 profile_id, list handle compute_instances count=count least=64, scratch
        4 _count first=64, count u32 count within=_count""",
    "nvmlGpuInstanceGetComputeInstanceById": "in handle gpu_instance, in u32 id, out handle compute_instance",
    "nvmlDeviceIsMigDeviceHandle": "in handle device, out u32 is_mig_device",
    "nvmlDeviceGetGpuInstanceId": "in handle device, out u32 id",
    "nvmlDeviceGetComputeInstanceId": "in handle device, out u32 id",
    "nvmlDeviceGetMaxMigDeviceCount": "in handle device, out u32 count",
    "nvmlDeviceGetMigDeviceHandleByIndex": "in handle device, in u32 index, out handle mig_device",
    "nvmlDeviceGetDeviceHandleFromMigDeviceHandle": "in handle mig_device, out handle device",
    "nvmlDeviceGetCapabilities": """
        in handle device, scratch 8 _caps first=16777224, get u32 caps.capMask within=_caps at=4""",
    "nvmlDevicePowerSmoothingActivatePresetProfile": """
        in handle device, given PowerSmoothingProfile_v1 profile""",
    "nvmlDevicePowerSmoothingUpdatePresetProfileParam": """
        in handle device, given PowerSmoothingProfile_v1 profile""",
    "nvmlDevicePowerSmoothingSetState": "in handle device, given PowerSmoothingState_v1 state",
    "nvmlDeviceGetSramUniqueUncorrectedEccErrorCounts": """
        in handle device, new EccSramUniqueUncorrectedErrorCounts_v1 error_counts, count u32 count
        within=error_counts at=4, fills EccSramUniqueUncorrectedErrorEntry_v1 items within=error_counts at=8
        count=count""",
    "nvmlDeviceGetRemappedRows_v2": "in handle device, new RemappedRowsInfo_v2 info",
    "nvmlDeviceSetRusdSettings_v1": """
        in handle device, scratch 16 _settings first=16777232, put u64 poll_mask within=_settings at=8""",
    "nvmlDeviceGetBankRemapperStatus_v1": """
        in handle device, new EccBankRemapperStatus_v1 p_bank_remapper_status""",
    "nvmlInit_v2": "",
    "nvmlDeviceGetPciInfo_v3": "in handle device, new PciInfo pci",
    "nvmlDeviceGetCount_v2": "out u32 device_count",
    "nvmlDeviceGetHandleByIndex_v2": "in u32 index, out handle device",
    "nvmlDeviceGetHandleByPciBusId_v2": "in str pci_bus_id, out handle device",
    "nvmlDeviceGetNvLinkRemotePciInfo_v2": "in handle device, in u32 link, new PciInfo pci",
    "nvmlDeviceRemoveGpu_v2": "given PciInfo pci_info const=1, in enum gpu_state, in enum link_state",
    "nvmlDeviceGetGridLicensableFeatures_v4": """
        in handle device, new GridLicensableFeatures p_grid_licensable_features""",
    "nvmlEventSetWait_v2": "in handle set, new EventData data, in u32 timeoutms",
    "nvmlDeviceGetAttributes_v2": "in handle device, new DeviceAttributes attributes",
    "nvmlComputeInstanceGetInfo_v2": "in handle compute_instance, new ComputeInstanceInfo info",
    "nvmlDeviceGetComputeRunningProcesses_v3": """
        in handle device, scratch 4 _info_count, count u32 info_count within=_info_count, list ProcessInfo
        infos count=info_count""",
    "nvmlDeviceGetGraphicsRunningProcesses_v3": """
        in handle device, scratch 4 _info_count, count u32 info_count within=_info_count, list ProcessInfo
        infos count=info_count""",
    "nvmlDeviceGetMPSComputeRunningProcesses_v3": """
        in handle device, scratch 4 _info_count, count u32 info_count within=_info_count, list ProcessInfo
        infos count=info_count""",
    "nvmlDeviceGetGpuInstancePossiblePlacements_v2": """
        in handle device, in u32 profile_id, list GpuInstancePlacement placements count=count, scratch 4
        _count, count u32 count within=_count""",
    "nvmlVgpuInstanceGetLicenseInfo_v2": "in u32 vgpu_instance, new VgpuLicenseInfo license_info",
    "nvmlDeviceGetDriverModel_v2": "in handle device, out enum current, out enum pending",
}
ENUMS = {
    "ProcessMode": "COMPUTE=0 GRAPHICS=1 MPS=2 ALL=3 MAX=4",
    "DeviceAddressingModeType": """
        NONE=0 HMM=1 ATS=2 DEVICE_ADDRESSING_MODE_NONE=0 DEVICE_ADDRESSING_MODE_HMM=1
        DEVICE_ADDRESSING_MODE_ATS=2""",
    "BridgeChipType": "PLX=0 BRO4=1 BRIDGE_CHIP_PLX=0 BRIDGE_CHIP_BRO4=1",
    "NvLinkUtilizationCountUnits": """
        CYCLES=0 PACKETS=1 BYTES=2 RESERVED=3 COUNT=4 NVLINK_COUNTER_UNIT_CYCLES=0
        NVLINK_COUNTER_UNIT_PACKETS=1 NVLINK_COUNTER_UNIT_BYTES=2 NVLINK_COUNTER_UNIT_RESERVED=3
        NVLINK_COUNTER_UNIT_COUNT=4""",
    "NvLinkUtilizationCountPktTypes": """
        NOP=1 READ=2 WRITE=4 RATOM=8 NRATOM=16 FLUSH=32 RESPDATA=64 RESPNODATA=128 ALL=255
        NVLINK_COUNTER_PKTFILTER_NOP=1 NVLINK_COUNTER_PKTFILTER_READ=2 NVLINK_COUNTER_PKTFILTER_WRITE=4
        NVLINK_COUNTER_PKTFILTER_RATOM=8 NVLINK_COUNTER_PKTFILTER_NRATOM=16 NVLINK_COUNTER_PKTFILTER_FLUSH=32
        NVLINK_COUNTER_PKTFILTER_RESPDATA=64 NVLINK_COUNTER_PKTFILTER_RESPNODATA=128
        NVLINK_COUNTER_PKTFILTER_ALL=255""",
    "NvLinkCapability": """
        P2P_SUPPORTED=0 SYSMEM_ACCESS=1 P2P_ATOMICS=2 SYSMEM_ATOMICS=3 SLI_BRIDGE=4 VALID=5 COUNT=6
        NVLINK_CAP_P2P_SUPPORTED=0 NVLINK_CAP_SYSMEM_ACCESS=1 NVLINK_CAP_P2P_ATOMICS=2
        NVLINK_CAP_SYSMEM_ATOMICS=3 NVLINK_CAP_SLI_BRIDGE=4 NVLINK_CAP_VALID=5 NVLINK_CAP_COUNT=6""",
    "NvLinkErrorCounter": """
        DL_REPLAY=0 DL_RECOVERY=1 DL_CRC_FLIT=2 DL_CRC_DATA=3 DL_ECC_DATA=4 COUNT=5 NVLINK_ERROR_DL_REPLAY=0
        NVLINK_ERROR_DL_RECOVERY=1 NVLINK_ERROR_DL_CRC_FLIT=2 NVLINK_ERROR_DL_CRC_DATA=3
        NVLINK_ERROR_DL_ECC_DATA=4 NVLINK_ERROR_COUNT=5""",
    "IntNvLinkDeviceType": """
        GPU=0 IBMNPU=1 SWITCH=2 UNKNOWN=255 NVLINK_DEVICE_TYPE_GPU=0 NVLINK_DEVICE_TYPE_IBMNPU=1
        NVLINK_DEVICE_TYPE_SWITCH=2 NVLINK_DEVICE_TYPE_UNKNOWN=255""",
    "GpuTopologyLevel": """
        INTERNAL=0 SINGLE=10 MULTIPLE=20 HOSTBRIDGE=30 NODE=40 SYSTEM=50 TOPOLOGY_INTERNAL=0
        TOPOLOGY_SINGLE=10 TOPOLOGY_MULTIPLE=20 TOPOLOGY_HOSTBRIDGE=30 TOPOLOGY_NODE=40 TOPOLOGY_SYSTEM=50""",
    "GpuP2PStatus": """
        OK=0 CHIPSET_NOT_SUPPORTED=1 GPU_NOT_SUPPORTED=2 IOH_TOPOLOGY_NOT_SUPPORTED=3 DISABLED_BY_REGKEY=4
        NOT_SUPPORTED=5 UNKNOWN=6 P2P_STATUS_OK=0 CHIPSET_NOT_SUPPORED=1 P2P_STATUS_CHIPSET_NOT_SUPPORED=1
        P2P_STATUS_CHIPSET_NOT_SUPPORTED=1 P2P_STATUS_GPU_NOT_SUPPORTED=2
        P2P_STATUS_IOH_TOPOLOGY_NOT_SUPPORTED=3 P2P_STATUS_DISABLED_BY_REGKEY=4 P2P_STATUS_NOT_SUPPORTED=5
        P2P_STATUS_UNKNOWN=6""",
    "GpuP2PCapsIndex": """
        READ=0 WRITE=1 NVLINK=2 ATOMICS=3 PCI=4 PROP=4 UNKNOWN=5 P2P_CAPS_INDEX_READ=0 P2P_CAPS_INDEX_WRITE=1
        P2P_CAPS_INDEX_NVLINK=2 P2P_CAPS_INDEX_ATOMICS=3 P2P_CAPS_INDEX_PCI=4 P2P_CAPS_INDEX_PROP=4
        P2P_CAPS_INDEX_UNKNOWN=5""",
    "SamplingType": """
        TOTAL_POWER_SAMPLES=0 GPU_UTILIZATION_SAMPLES=1 MEMORY_UTILIZATION_SAMPLES=2 ENC_UTILIZATION_SAMPLES=3
        DEC_UTILIZATION_SAMPLES=4 PROCESSOR_CLK_SAMPLES=5 MEMORY_CLK_SAMPLES=6 MODULE_POWER_SAMPLES=7
        JPG_UTILIZATION_SAMPLES=8 OFA_UTILIZATION_SAMPLES=9 SAMPLINGTYPE_COUNT=10""",
    "PcieUtilCounter": """
        TX_BYTES=0 RX_BYTES=1 COUNT=2 PCIE_UTIL_TX_BYTES=0 PCIE_UTIL_RX_BYTES=1 PCIE_UTIL_COUNT=2""",
    "ValueType": """
        DOUBLE=0 UNSIGNED_INT=1 UNSIGNED_LONG=2 UNSIGNED_LONG_LONG=3 SIGNED_LONG_LONG=4 SIGNED_INT=5
        UNSIGNED_SHORT=6 COUNT=7""",
    "PerfPolicyType": """
        POWER=0 THERMAL=1 SYNC_BOOST=2 BOARD_LIMIT=3 LOW_UTILIZATION=4 RELIABILITY=5 TOTAL_APP_CLOCKS=10
        TOTAL_BASE_CLOCKS=11 COUNT=12 PERF_POLICY_POWER=0 PERF_POLICY_THERMAL=1 PERF_POLICY_SYNC_BOOST=2
        PERF_POLICY_BOARD_LIMIT=3 PERF_POLICY_LOW_UTILIZATION=4 PERF_POLICY_RELIABILITY=5
        PERF_POLICY_TOTAL_APP_CLOCKS=10 PERF_POLICY_TOTAL_BASE_CLOCKS=11 PERF_POLICY_COUNT=12""",
    "ThermalTarget": """
        NONE=0 GPU=1 MEMORY=2 POWER_SUPPLY=4 BOARD=8 VCD_BOARD=9 VCD_INLET=10 VCD_OUTLET=11 ALL=15 UNKNOWN=-1""",
    "ThermalController": """
        NONE=0 GPU_INTERNAL=1 ADM1032=2 ADT7461=3 MAX6649=4 MAX1617=5 LM99=6 LM89=7 LM64=8 G781=9 ADT7473=10
        SBMAX6649=11 VBIOSEVT=12 OS=13 NVSYSCON_CANOAS=14 NVSYSCON_E551=15 MAX6649R=16 ADT7473S=17 UNKNOWN=-1""",
    "CoolerControl": """
        NONE=0 TOGGLE=1 VARIABLE=2 COUNT=3 THERMAL_COOLER_SIGNAL_NONE=0 THERMAL_COOLER_SIGNAL_TOGGLE=1
        THERMAL_COOLER_SIGNAL_VARIABLE=2 THERMAL_COOLER_SIGNAL_COUNT=3""",
    "CoolerTarget": """
        NONE=1 GPU=2 MEMORY=4 POWER_SUPPLY=8 GPU_RELATED=14 THERMAL_NONE=1 THERMAL_GPU=2 THERMAL_MEMORY=4
        THERMAL_POWER_SUPPLY=8 THERMAL_GPU_RELATED=14""",
    "UUIDType": "NONE=0 ASCII=1 BINARY=2",
    "EnableState": "DISABLED=0 ENABLED=1 FEATURE_DISABLED=0 FEATURE_ENABLED=1",
    "BrandType": """
        UNKNOWN=0 QUADRO=1 TESLA=2 NVS=3 GRID=4 GEFORCE=5 TITAN=6 NVIDIA_VAPPS=7 NVIDIA_VPC=8 NVIDIA_VCS=9
        NVIDIA_VWS=10 NVIDIA_CLOUD_GAMING=11 NVIDIA_VGAMING=11 QUADRO_RTX=12 NVIDIA_RTX=13 NVIDIA=14
        GEFORCE_RTX=15 TITAN_RTX=16 NVIDIA_DLA=17 NVIDIA_NPU=19 NVIDIA_VGAMEDEV=18 COUNT=20 BRAND_UNKNOWN=0
        BRAND_QUADRO=1 BRAND_TESLA=2 BRAND_NVS=3 BRAND_GRID=4 BRAND_GEFORCE=5 BRAND_TITAN=6
        BRAND_NVIDIA_VAPPS=7 BRAND_NVIDIA_VPC=8 BRAND_NVIDIA_VCS=9 BRAND_NVIDIA_VWS=10
        BRAND_NVIDIA_CLOUD_GAMING=11 BRAND_NVIDIA_VGAMING=11 BRAND_QUADRO_RTX=12 BRAND_NVIDIA_RTX=13
        BRAND_NVIDIA=14 BRAND_GEFORCE_RTX=15 BRAND_TITAN_RTX=16 BRAND_NVIDIA_DLA=17 BRAND_NVIDIA_NPU=19
        BRAND_NVIDIA_VGAMEDEV=18 BRAND_COUNT=20""",
    "TemperatureThresholds": """
        SHUTDOWN=0 SLOWDOWN=1 MEM_MAX=2 GPU_MAX=3 ACOUSTIC_MIN=4 ACOUSTIC_CURR=5 ACOUSTIC_MAX=6 GPS_CURR=7
        COUNT=8 TEMPERATURE_THRESHOLD_SHUTDOWN=0 TEMPERATURE_THRESHOLD_SLOWDOWN=1
        TEMPERATURE_THRESHOLD_MEM_MAX=2 TEMPERATURE_THRESHOLD_GPU_MAX=3 TEMPERATURE_THRESHOLD_ACOUSTIC_MIN=4
        TEMPERATURE_THRESHOLD_ACOUSTIC_CURR=5 TEMPERATURE_THRESHOLD_ACOUSTIC_MAX=6
        TEMPERATURE_THRESHOLD_GPS_CURR=7 TEMPERATURE_THRESHOLD_COUNT=8""",
    "TemperatureSensors": """
        GPU=0 GPU_MAX=1 COUNT=2 TEMPERATURE_GPU=0 TEMPERATURE_GPU_MAX=1 TEMPERATURE_COUNT=2""",
    "ComputeMode": """
        DEFAULT=0 EXCLUSIVE_THREAD=1 PROHIBITED=2 EXCLUSIVE_PROCESS=3 COUNT=4 COMPUTEMODE_DEFAULT=0
        COMPUTEMODE_EXCLUSIVE_THREAD=1 COMPUTEMODE_PROHIBITED=2 COMPUTEMODE_EXCLUSIVE_PROCESS=3
        COMPUTEMODE_COUNT=4""",
    "MemoryErrorType": "CORRECTED=0 UNCORRECTED=1 COUNT=2",
    "EccCounterType": "VOLATILE_ECC=0 AGGREGATE_ECC=1 ECC_COUNTER_TYPE_COUNT=2 COUNT=2",
    "ClockType": """
        GRAPHICS=0 SM=1 MEM=2 VIDEO=3 COUNT=4 CLOCK_GRAPHICS=0 CLOCK_SM=1 CLOCK_MEM=2 CLOCK_VIDEO=3
        CLOCK_COUNT=4""",
    "ClockId": "CURRENT=0 APP_CLOCK_TARGET=1 APP_CLOCK_DEFAULT=2 CUSTOMER_BOOST_MAX=3 COUNT=4",
    "DriverModel": "WDDM=0 WDM=1 MCDM=2 DRIVER_WDDM=0 DRIVER_WDM=1 DRIVER_MCDM=2",
    "Pstates": """
        PSTATE_0=0 PSTATE_1=1 PSTATE_2=2 PSTATE_3=3 PSTATE_4=4 PSTATE_5=5 PSTATE_6=6 PSTATE_7=7 PSTATE_8=8
        PSTATE_9=9 PSTATE_10=10 PSTATE_11=11 PSTATE_12=12 PSTATE_13=13 PSTATE_14=14 PSTATE_15=15
        PSTATE_UNKNOWN=32""",
    "GpuOperationMode": "ALL_ON=0 COMPUTE=1 LOW_DP=2 GOM_ALL_ON=0 GOM_COMPUTE=1 GOM_LOW_DP=2",
    "InforomObject": """
        OEM=0 ECC=1 POWER=2 DEN=3 COUNT=4 INFOROM_OEM=0 INFOROM_ECC=1 INFOROM_POWER=2 INFOROM_DEN=3
        INFOROM_COUNT=4""",
    "Return": """
        SUCCESS=0 ERROR_UNINITIALIZED=1 ERROR_INVALID_ARGUMENT=2 ERROR_NOT_SUPPORTED=3 ERROR_NO_PERMISSION=4
        ERROR_ALREADY_INITIALIZED=5 ERROR_NOT_FOUND=6 ERROR_INSUFFICIENT_SIZE=7 ERROR_INSUFFICIENT_POWER=8
        ERROR_DRIVER_NOT_LOADED=9 ERROR_TIMEOUT=10 ERROR_IRQ_ISSUE=11 ERROR_LIBRARY_NOT_FOUND=12
        ERROR_FUNCTION_NOT_FOUND=13 ERROR_CORRUPTED_INFOROM=14 ERROR_GPU_IS_LOST=15 ERROR_RESET_REQUIRED=16
        ERROR_OPERATING_SYSTEM=17 ERROR_LIB_RM_VERSION_MISMATCH=18 ERROR_IN_USE=19 ERROR_MEMORY=20
        ERROR_NO_DATA=21 ERROR_VGPU_ECC_NOT_SUPPORTED=22 ERROR_INSUFFICIENT_RESOURCES=23
        ERROR_FREQ_NOT_SUPPORTED=24 ERROR_ARGUMENT_VERSION_MISMATCH=25 ERROR_DEPRECATED=26 ERROR_NOT_READY=27
        ERROR_GPU_NOT_FOUND=28 ERROR_INVALID_STATE=29 ERROR_RESET_TYPE_NOT_SUPPORTED=30 ERROR_UNKNOWN=999""",
    "MemoryLocation": """
        L1_CACHE=0 L2_CACHE=1 DRAM=2 DEVICE_MEMORY=2 REGISTER_FILE=3 TEXTURE_MEMORY=4 TEXTURE_SHM=5 CBU=6
        SRAM=7 COUNT=8""",
    "PageRetirementCause": "MULTIPLE_SINGLE_BIT_ECC_ERRORS=0 DOUBLE_BIT_ECC_ERROR=1 COUNT=2",
    "RestrictedAPI": "SET_APPLICATION_CLOCKS=0 SET_AUTO_BOOSTED_CLOCKS=1 COUNT=2",
    "GpuUtilizationDomainId": """
        GPU=0 FB=1 VID=2 BUS=3 GPU_UTILIZATION_DOMAIN_GPU=0 GPU_UTILIZATION_DOMAIN_FB=1
        GPU_UTILIZATION_DOMAIN_VID=2 GPU_UTILIZATION_DOMAIN_BUS=3""",
    "GpuVirtualizationMode": "NONE=0 PASSTHROUGH=1 VGPU=2 HOST_VGPU=3 HOST_VSGA=4",
    "HostVgpuMode": "NON_SRIOV=0 SRIOV=1",
    "VgpuVmIdType": "DOMAIN_ID=0 UUID=1 VGPU_VM_ID_DOMAIN_ID=0 VGPU_VM_ID_UUID=1",
    "VgpuGuestInfoState": """
        UNINITIALIZED=0 INITIALIZED=1 VGPU_INSTANCE_GUEST_INFO_STATE_UNINITIALIZED=0
        VGPU_INSTANCE_GUEST_INFO_STATE_INITIALIZED=1""",
    "GridLicenseFeatureCode": "UNKNOWN=0 VGPU=1 NVIDIA_RTX=2 VWORKSTATION=2 GAMING=3 COMPUTE=4 VGAMEDEV=5",
    "VgpuCapability": """
        NVLINK_P2P=0 GPUDIRECT=1 MULTI_VGPU_EXCLUSIVE=2 EXCLUSIVE_TYPE=3 EXCLUSIVE_SIZE=4 COUNT=5
        VGPU_CAP_NVLINK_P2P=0 VGPU_CAP_GPUDIRECT=1 VGPU_CAP_MULTI_VGPU_EXCLUSIVE=2 VGPU_CAP_EXCLUSIVE_TYPE=3
        VGPU_CAP_EXCLUSIVE_SIZE=4 VGPU_CAP_COUNT=5""",
    "VgpuDriverCapability": """
        HETEROGENEOUS_MULTI_VGPU=0 WARM_UPDATE=1 COUNT=2 VGPU_DRIVER_CAP_HETEROGENEOUS_MULTI_VGPU=0
        VGPU_DRIVER_CAP_WARM_UPDATE=1 VGPU_DRIVER_CAP_COUNT=2""",
    "DeviceVgpuCapability": """
        FRACTIONAL_MULTI_VGPU=0 HETEROGENEOUS_TIMESLICE_PROFILES=1 HETEROGENEOUS_TIMESLICE_SIZES=2
        READ_DEVICE_BUFFER_BW=3 WRITE_DEVICE_BUFFER_BW=4 DEVICE_STREAMING=5 MINI_QUARTER_GPU=6
        COMPUTE_MEDIA_ENGINE_GPU=7 WARM_UPDATE=8 HOMOGENEOUS_PLACEMENTS=9 MIG_TIMESLICING_SUPPORTED=10
        MIG_TIMESLICING_ENABLED=11 COUNT=12 DEVICE_VGPU_CAP_FRACTIONAL_MULTI_VGPU=0
        DEVICE_VGPU_CAP_HETEROGENEOUS_TIMESLICE_PROFILES=1 DEVICE_VGPU_CAP_HETEROGENEOUS_TIMESLICE_SIZES=2
        DEVICE_VGPU_CAP_READ_DEVICE_BUFFER_BW=3 DEVICE_VGPU_CAP_WRITE_DEVICE_BUFFER_BW=4
        DEVICE_VGPU_CAP_DEVICE_STREAMING=5 DEVICE_VGPU_CAP_MINI_QUARTER_GPU=6
        DEVICE_VGPU_CAP_COMPUTE_MEDIA_ENGINE_GPU=7 DEVICE_VGPU_CAP_WARM_UPDATE=8
        DEVICE_VGPU_CAP_HOMOGENEOUS_PLACEMENTS=9 DEVICE_VGPU_CAP_MIG_TIMESLICING_SUPPORTED=10
        DEVICE_VGPU_CAP_MIG_TIMESLICING_ENABLED=11 DEVICE_VGPU_CAP_COUNT=12""",
    "DeviceGpuRecoveryAction": """
        NONE=0 GPU_RESET=1 NODE_REBOOT=2 DRAIN_P2P=3 DRAIN_AND_RESET=4 RECOVER_IMEX_DOMAIN=5 BUS_RESET=6
        SYSTEM_REBOOT=7 GPU_RECOVERY_ACTION_NONE=0 GPU_RECOVERY_ACTION_GPU_RESET=1
        GPU_RECOVERY_ACTION_NODE_REBOOT=2 GPU_RECOVERY_ACTION_DRAIN_P2P=3
        GPU_RECOVERY_ACTION_DRAIN_AND_RESET=4 GPU_RECOVERY_ACTION_RECOVER_IMEX_DOMAIN=5
        GPU_RECOVERY_ACTION_BUS_RESET=6 GPU_RECOVERY_ACTION_SYSTEM_REBOOT=7""",
    "FanState": "NORMAL=0 FAILED=1 FAN_NORMAL=0 FAN_FAILED=1",
    "LedColor": "GREEN=0 AMBER=1",
    "GpuOperationalEventLogLevel": "ALL=0 TELEMETRY=10 DIAG=20 NOTICE=30 WARNING=40 ERROR=50",
    "OperationalEventSeverity": "ALL=0 INFORMATIONAL=10 CORRECTED=20 RECOVERABLE=30 FATAL=40",
    "EventDataType": "NVML_EVENT=0 GPU_OPERATIONAL_EVENT=1 EVENT=0",
    "GpuOperationalEventContextType": "UNKNOWN=0 LEGACY_XID=1",
    "EncoderType": """
        H264=0 HEVC=1 AV1=2 UNKNOWN=255 ENCODER_QUERY_H264=0 ENCODER_QUERY_HEVC=1 ENCODER_QUERY_AV1=2
        ENCODER_QUERY_UNKNOWN=255""",
    "FBCSessionType": "UNKNOWN=0 TOSYS=1 CUDA=2 VID=3 HWENC=4",
    "DetachGpuState": "KEEP=0 REMOVE=1 DETACH_GPU_KEEP=0 DETACH_GPU_REMOVE=1",
    "PcieLinkState": "KEEP=0 SHUT_DOWN=1 PCIE_LINK_KEEP=0 PCIE_LINK_SHUT_DOWN=1",
    "CPERType": "CPER_ACCESS_TYPE_GPU=1",
    "ClockLimitId": "RANGE_START=4294967040 TDP=4294967041 UNLIMITED=4294967042",
    "NvlinkVersion": """
        NVLINK_VERSION_INVALID=0 NVLINK_VERSION_1_0=1 NVLINK_VERSION_2_0=2 NVLINK_VERSION_2_2=3
        NVLINK_VERSION_3_0=4 NVLINK_VERSION_3_1=5 NVLINK_VERSION_4_0=6 NVLINK_VERSION_5_0=7
        NVLINK_VERSION_6_0=8 VERSION_INVALID=0 VERSION_1_0=1 VERSION_2_0=2 VERSION_2_2=3 VERSION_3_0=4
        VERSION_3_1=5 VERSION_4_0=6 VERSION_5_0=7 VERSION_6_0=8""",
    "NvlinkTelemetrySampleType": "THROUGHPUT_RAW_TX=0 THROUGHPUT_RAW_RX=1 COUNT=2",
    "VgpuVmCompatibility": "NONE=0 COLD=1 HIBERNATE=2 SLEEP=4 LIVE=8",
    "VgpuPgpuCompatibilityLimitCode": """
        NONE=0 HOST_DRIVER=1 GUEST_DRIVER=2 GPU=4 OTHER=2147483648 VGPU_COMPATIBILITY_LIMIT_NONE=0
        VGPU_COMPATIBILITY_LIMIT_HOST_DRIVER=1 VGPU_COMPATIBILITY_LIMIT_GUEST_DRIVER=2
        VGPU_COMPATIBILITY_LIMIT_GPU=4 VGPU_COMPATIBILITY_LIMIT_OTHER=2147483648""",
    "PRMCounterId": """
        NONE=0 PPCNT_PHYSICAL_LAYER_CTRS_LINK_DOWN_EVENTS=1
        PPCNT_PHYSICAL_LAYER_CTRS_SUCCESSFUL_RECOVERY_EVENTS=2
        PPCNT_RECOVERY_CTRS_TOTAL_SUCCESSFUL_RECOVERY_EVENTS=101
        PPCNT_RECOVERY_CTRS_TIME_SINCE_LAST_RECOVERY=102
        PPCNT_RECOVERY_CTRS_TIME_BETWEEN_LAST_TWO_RECOVERIES=103
        PPCNT_RECOVERY_CTRS_TIME_IN_LAST_HOST_SERDES_FEQ_RECOVERY=104
        PPCNT_RECOVERY_CTRS_TOTAL_TIME_IN_HOST_SERDES_FEQ_RECOVERY=105
        PPCNT_RECOVERY_CTRS_TOTAL_HOST_SERDES_FEQ_RECOVERY_COUNT=106
        PPCNT_RECOVERY_CTRS_TOTAL_HOST_SERDES_FEQ_SUCCESSFUL_RECOVERY_COUNT=107
        PPCNT_RECOVERY_CTRS_LAST_HOST_SERDES_FEQ_ATTEMPTS_COUNT=108
        PPCNT_RECOVERY_CTRS_LAST_SUCCESSFUL_RECOVERY_STEP_ATTEMPTS=109
        PPCNT_RECOVERY_CTRS_LAST_SUCCESSFUL_RECOVERY_TIME=110
        PPCNT_RECOVERY_CTRS_TOTAL_SUCCESSFUL_RECOVERY_TIME=111 PPCNT_PORTCOUNTERS_PORT_XMIT_WAIT=201
        PPCNT_PLR_RCV_CODES=301 PPCNT_PLR_RCV_CODE_ERR=302 PPCNT_PLR_RCV_UNCORRECTABLE_CODE=303
        PPCNT_PLR_XMIT_CODES=304 PPCNT_PLR_XMIT_RETRY_CODES=305 PPCNT_PLR_XMIT_RETRY_EVENTS=306
        PPCNT_PLR_SYNC_EVENTS=307 PPRM_OPER_RECOVERY=1001""",
    "GpmMetricId": """
        GRAPHICS_UTIL=1 SM_UTIL=2 SM_OCCUPANCY=3 INTEGER_UTIL=4 ANY_TENSOR_UTIL=5 DFMA_TENSOR_UTIL=6
        HMMA_TENSOR_UTIL=7 DMMA_TENSOR_UTIL=8 IMMA_TENSOR_UTIL=9 DRAM_BW_UTIL=10 FP64_UTIL=11 FP32_UTIL=12
        FP16_UTIL=13 PCIE_TX_PER_SEC=20 PCIE_RX_PER_SEC=21 NVDEC_0_UTIL=30 NVDEC_1_UTIL=31 NVDEC_2_UTIL=32
        NVDEC_3_UTIL=33 NVDEC_4_UTIL=34 NVDEC_5_UTIL=35 NVDEC_6_UTIL=36 NVDEC_7_UTIL=37 NVJPG_0_UTIL=40
        NVJPG_1_UTIL=41 NVJPG_2_UTIL=42 NVJPG_3_UTIL=43 NVJPG_4_UTIL=44 NVJPG_5_UTIL=45 NVJPG_6_UTIL=46
        NVJPG_7_UTIL=47 NVOFA_0_UTIL=50 NVOFA_1_UTIL=51 NVLINK_TOTAL_RX_PER_SEC=60 NVLINK_TOTAL_TX_PER_SEC=61
        NVLINK_L0_RX_PER_SEC=62 NVLINK_L0_TX_PER_SEC=63 NVLINK_L1_RX_PER_SEC=64 NVLINK_L1_TX_PER_SEC=65
        NVLINK_L2_RX_PER_SEC=66 NVLINK_L2_TX_PER_SEC=67 NVLINK_L3_RX_PER_SEC=68 NVLINK_L3_TX_PER_SEC=69
        NVLINK_L4_RX_PER_SEC=70 NVLINK_L4_TX_PER_SEC=71 NVLINK_L5_RX_PER_SEC=72 NVLINK_L5_TX_PER_SEC=73
        NVLINK_L6_RX_PER_SEC=74 NVLINK_L6_TX_PER_SEC=75 NVLINK_L7_RX_PER_SEC=76 NVLINK_L7_TX_PER_SEC=77
        NVLINK_L8_RX_PER_SEC=78 NVLINK_L8_TX_PER_SEC=79 NVLINK_L9_RX_PER_SEC=80 NVLINK_L9_TX_PER_SEC=81
        NVLINK_L10_RX_PER_SEC=82 NVLINK_L10_TX_PER_SEC=83 NVLINK_L11_RX_PER_SEC=84 NVLINK_L11_TX_PER_SEC=85
        NVLINK_L12_RX_PER_SEC=86 NVLINK_L12_TX_PER_SEC=87 NVLINK_L13_RX_PER_SEC=88 NVLINK_L13_TX_PER_SEC=89
        NVLINK_L14_RX_PER_SEC=90 NVLINK_L14_TX_PER_SEC=91 NVLINK_L15_RX_PER_SEC=92 NVLINK_L15_TX_PER_SEC=93
        NVLINK_L16_RX_PER_SEC=94 NVLINK_L16_TX_PER_SEC=95 NVLINK_L17_RX_PER_SEC=96 NVLINK_L17_TX_PER_SEC=97
        C2C_TOTAL_TX_PER_SEC=100 C2C_TOTAL_RX_PER_SEC=101 C2C_DATA_TX_PER_SEC=102 C2C_DATA_RX_PER_SEC=103
        C2C_LINK0_TOTAL_TX_PER_SEC=104 C2C_LINK0_TOTAL_RX_PER_SEC=105 C2C_LINK0_DATA_TX_PER_SEC=106
        C2C_LINK0_DATA_RX_PER_SEC=107 C2C_LINK1_TOTAL_TX_PER_SEC=108 C2C_LINK1_TOTAL_RX_PER_SEC=109
        C2C_LINK1_DATA_TX_PER_SEC=110 C2C_LINK1_DATA_RX_PER_SEC=111 C2C_LINK2_TOTAL_TX_PER_SEC=112
        C2C_LINK2_TOTAL_RX_PER_SEC=113 C2C_LINK2_DATA_TX_PER_SEC=114 C2C_LINK2_DATA_RX_PER_SEC=115
        C2C_LINK3_TOTAL_TX_PER_SEC=116 C2C_LINK3_TOTAL_RX_PER_SEC=117 C2C_LINK3_DATA_TX_PER_SEC=118
        C2C_LINK3_DATA_RX_PER_SEC=119 C2C_LINK4_TOTAL_TX_PER_SEC=120 C2C_LINK4_TOTAL_RX_PER_SEC=121
        C2C_LINK4_DATA_TX_PER_SEC=122 C2C_LINK4_DATA_RX_PER_SEC=123 C2C_LINK5_TOTAL_TX_PER_SEC=124
        C2C_LINK5_TOTAL_RX_PER_SEC=125 C2C_LINK5_DATA_TX_PER_SEC=126 C2C_LINK5_DATA_RX_PER_SEC=127
        C2C_LINK6_TOTAL_TX_PER_SEC=128 C2C_LINK6_TOTAL_RX_PER_SEC=129 C2C_LINK6_DATA_TX_PER_SEC=130
        C2C_LINK6_DATA_RX_PER_SEC=131 C2C_LINK7_TOTAL_TX_PER_SEC=132 C2C_LINK7_TOTAL_RX_PER_SEC=133
        C2C_LINK7_DATA_TX_PER_SEC=134 C2C_LINK7_DATA_RX_PER_SEC=135 C2C_LINK8_TOTAL_TX_PER_SEC=136
        C2C_LINK8_TOTAL_RX_PER_SEC=137 C2C_LINK8_DATA_TX_PER_SEC=138 C2C_LINK8_DATA_RX_PER_SEC=139
        C2C_LINK9_TOTAL_TX_PER_SEC=140 C2C_LINK9_TOTAL_RX_PER_SEC=141 C2C_LINK9_DATA_TX_PER_SEC=142
        C2C_LINK9_DATA_RX_PER_SEC=143 C2C_LINK10_TOTAL_TX_PER_SEC=144 C2C_LINK10_TOTAL_RX_PER_SEC=145
        C2C_LINK10_DATA_TX_PER_SEC=146 C2C_LINK10_DATA_RX_PER_SEC=147 C2C_LINK11_TOTAL_TX_PER_SEC=148
        C2C_LINK11_TOTAL_RX_PER_SEC=149 C2C_LINK11_DATA_TX_PER_SEC=150 C2C_LINK11_DATA_RX_PER_SEC=151
        C2C_LINK12_TOTAL_TX_PER_SEC=152 C2C_LINK12_TOTAL_RX_PER_SEC=153 C2C_LINK12_DATA_TX_PER_SEC=154
        C2C_LINK12_DATA_RX_PER_SEC=155 C2C_LINK13_TOTAL_TX_PER_SEC=156 C2C_LINK13_TOTAL_RX_PER_SEC=157
        C2C_LINK13_DATA_TX_PER_SEC=158 C2C_LINK13_DATA_RX_PER_SEC=159 HOSTMEM_CACHE_HIT=160
        HOSTMEM_CACHE_MISS=161 PEERMEM_CACHE_HIT=162 PEERMEM_CACHE_MISS=163 DRAM_CACHE_HIT=164
        DRAM_CACHE_MISS=165 NVENC_0_UTIL=166 NVENC_1_UTIL=167 NVENC_2_UTIL=168 NVENC_3_UTIL=169
        GR0_CTXSW_CYCLES_ELAPSED=170 GR0_CTXSW_CYCLES_ACTIVE=171 GR0_CTXSW_REQUESTS=172
        GR0_CTXSW_CYCLES_PER_REQ=173 GR0_CTXSW_ACTIVE_PCT=174 GR1_CTXSW_CYCLES_ELAPSED=175
        GR1_CTXSW_CYCLES_ACTIVE=176 GR1_CTXSW_REQUESTS=177 GR1_CTXSW_CYCLES_PER_REQ=178
        GR1_CTXSW_ACTIVE_PCT=179 GR2_CTXSW_CYCLES_ELAPSED=180 GR2_CTXSW_CYCLES_ACTIVE=181
        GR2_CTXSW_REQUESTS=182 GR2_CTXSW_CYCLES_PER_REQ=183 GR2_CTXSW_ACTIVE_PCT=184
        GR3_CTXSW_CYCLES_ELAPSED=185 GR3_CTXSW_CYCLES_ACTIVE=186 GR3_CTXSW_REQUESTS=187
        GR3_CTXSW_CYCLES_PER_REQ=188 GR3_CTXSW_ACTIVE_PCT=189 GR4_CTXSW_CYCLES_ELAPSED=190
        GR4_CTXSW_CYCLES_ACTIVE=191 GR4_CTXSW_REQUESTS=192 GR4_CTXSW_CYCLES_PER_REQ=193
        GR4_CTXSW_ACTIVE_PCT=194 GR5_CTXSW_CYCLES_ELAPSED=195 GR5_CTXSW_CYCLES_ACTIVE=196
        GR5_CTXSW_REQUESTS=197 GR5_CTXSW_CYCLES_PER_REQ=198 GR5_CTXSW_ACTIVE_PCT=199
        GR6_CTXSW_CYCLES_ELAPSED=200 GR6_CTXSW_CYCLES_ACTIVE=201 GR6_CTXSW_REQUESTS=202
        GR6_CTXSW_CYCLES_PER_REQ=203 GR6_CTXSW_ACTIVE_PCT=204 GR7_CTXSW_CYCLES_ELAPSED=205
        GR7_CTXSW_CYCLES_ACTIVE=206 GR7_CTXSW_REQUESTS=207 GR7_CTXSW_CYCLES_PER_REQ=208
        GR7_CTXSW_ACTIVE_PCT=209 NVLINK_L18_RX_PER_SEC=212 NVLINK_L18_TX_PER_SEC=213 NVLINK_L19_RX_PER_SEC=214
        NVLINK_L19_TX_PER_SEC=215 NVLINK_L20_RX_PER_SEC=216 NVLINK_L20_TX_PER_SEC=217
        NVLINK_L21_RX_PER_SEC=218 NVLINK_L21_TX_PER_SEC=219 NVLINK_L22_RX_PER_SEC=220
        NVLINK_L22_TX_PER_SEC=221 NVLINK_L23_RX_PER_SEC=222 NVLINK_L23_TX_PER_SEC=223
        NVLINK_L24_RX_PER_SEC=224 NVLINK_L24_TX_PER_SEC=225 NVLINK_L25_RX_PER_SEC=226
        NVLINK_L25_TX_PER_SEC=227 NVLINK_L26_RX_PER_SEC=228 NVLINK_L26_TX_PER_SEC=229
        NVLINK_L27_RX_PER_SEC=230 NVLINK_L27_TX_PER_SEC=231 NVLINK_L28_RX_PER_SEC=232
        NVLINK_L28_TX_PER_SEC=233 NVLINK_L29_RX_PER_SEC=234 NVLINK_L29_TX_PER_SEC=235
        NVLINK_L30_RX_PER_SEC=236 NVLINK_L30_TX_PER_SEC=237 NVLINK_L31_RX_PER_SEC=238
        NVLINK_L31_TX_PER_SEC=239 NVLINK_L32_RX_PER_SEC=240 NVLINK_L32_TX_PER_SEC=241
        NVLINK_L33_RX_PER_SEC=242 NVLINK_L33_TX_PER_SEC=243 NVLINK_L34_RX_PER_SEC=244
        NVLINK_L34_TX_PER_SEC=245 NVLINK_L35_RX_PER_SEC=246 NVLINK_L35_TX_PER_SEC=247 SM_CYCLES_ELAPSED=248
        SM_CYCLES_ACTIVE=249 MMA_CYCLES_ACTIVE=250 DMMA_CYCLES_ACTIVE=251 HMMA_CYCLES_ACTIVE=252
        IMMA_CYCLES_ACTIVE=253 DFMA_CYCLES_ACTIVE=254 PCIE_TX=255 PCIE_RX=256 INTEGER_CYCLES_ACTIVE=257
        FP64_CYCLES_ACTIVE=258 FP32_CYCLES_ACTIVE=259 FP16_CYCLES_ACTIVE=260 NVLINK_L0_RX=261 NVLINK_L0_TX=262
        NVLINK_L1_RX=263 NVLINK_L1_TX=264 NVLINK_L2_RX=265 NVLINK_L2_TX=266 NVLINK_L3_RX=267 NVLINK_L3_TX=268
        NVLINK_L4_RX=269 NVLINK_L4_TX=270 NVLINK_L5_RX=271 NVLINK_L5_TX=272 NVLINK_L6_RX=273 NVLINK_L6_TX=274
        NVLINK_L7_RX=275 NVLINK_L7_TX=276 NVLINK_L8_RX=277 NVLINK_L8_TX=278 NVLINK_L9_RX=279 NVLINK_L9_TX=280
        NVLINK_L10_RX=281 NVLINK_L10_TX=282 NVLINK_L11_RX=283 NVLINK_L11_TX=284 NVLINK_L12_RX=285
        NVLINK_L12_TX=286 NVLINK_L13_RX=287 NVLINK_L13_TX=288 NVLINK_L14_RX=289 NVLINK_L14_TX=290
        NVLINK_L15_RX=291 NVLINK_L15_TX=292 NVLINK_L16_RX=293 NVLINK_L16_TX=294 NVLINK_L17_RX=295
        NVLINK_L17_TX=296 NVLINK_L18_RX=297 NVLINK_L18_TX=298 NVLINK_L19_RX=299 NVLINK_L19_TX=300
        NVLINK_L20_RX=301 NVLINK_L20_TX=302 NVLINK_L21_RX=303 NVLINK_L21_TX=304 NVLINK_L22_RX=305
        NVLINK_L22_TX=306 NVLINK_L23_RX=307 NVLINK_L23_TX=308 NVLINK_L24_RX=309 NVLINK_L24_TX=310
        NVLINK_L25_RX=311 NVLINK_L25_TX=312 NVLINK_L26_RX=313 NVLINK_L26_TX=314 NVLINK_L27_RX=315
        NVLINK_L27_TX=316 NVLINK_L28_RX=317 NVLINK_L28_TX=318 NVLINK_L29_RX=319 NVLINK_L29_TX=320
        NVLINK_L30_RX=321 NVLINK_L30_TX=322 NVLINK_L31_RX=323 NVLINK_L31_TX=324 NVLINK_L32_RX=325
        NVLINK_L32_TX=326 NVLINK_L33_RX=327 NVLINK_L33_TX=328 NVLINK_L34_RX=329 NVLINK_L34_TX=330
        NVLINK_L35_RX=331 NVLINK_L35_TX=332 NVLINK_L36_RX=333 NVLINK_L36_TX=334 NVLINK_L37_RX=335
        NVLINK_L37_TX=336 NVLINK_L38_RX=337 NVLINK_L38_TX=338 NVLINK_L39_RX=339 NVLINK_L39_TX=340
        NVLINK_L40_RX=341 NVLINK_L40_TX=342 NVLINK_L41_RX=343 NVLINK_L41_TX=344 NVLINK_L42_RX=345
        NVLINK_L42_TX=346 NVLINK_L43_RX=347 NVLINK_L43_TX=348 NVLINK_L44_RX=349 NVLINK_L44_TX=350
        NVLINK_L45_RX=351 NVLINK_L45_TX=352 NVLINK_L46_RX=353 NVLINK_L46_TX=354 NVLINK_L47_RX=355
        NVLINK_L47_TX=356 NVLINK_L48_RX=357 NVLINK_L48_TX=358 NVLINK_L49_RX=359 NVLINK_L49_TX=360
        NVLINK_L50_RX=361 NVLINK_L50_TX=362 NVLINK_L51_RX=363 NVLINK_L51_TX=364 NVLINK_L52_RX=365
        NVLINK_L52_TX=366 NVLINK_L53_RX=367 NVLINK_L53_TX=368 NVLINK_L54_RX=369 NVLINK_L54_TX=370
        NVLINK_L55_RX=371 NVLINK_L55_TX=372 NVLINK_L56_RX=373 NVLINK_L56_TX=374 NVLINK_L57_RX=375
        NVLINK_L57_TX=376 NVLINK_L58_RX=377 NVLINK_L58_TX=378 NVLINK_L59_RX=379 NVLINK_L59_TX=380
        NVLINK_L60_RX=381 NVLINK_L60_TX=382 NVLINK_L61_RX=383 NVLINK_L61_TX=384 NVLINK_L62_RX=385
        NVLINK_L62_TX=386 NVLINK_L63_RX=387 NVLINK_L63_TX=388 NVLINK_L64_RX=389 NVLINK_L64_TX=390
        NVLINK_L65_RX=391 NVLINK_L65_TX=392 NVLINK_L66_RX=393 NVLINK_L66_TX=394 NVLINK_L67_RX=395
        NVLINK_L67_TX=396 NVLINK_L68_RX=397 NVLINK_L68_TX=398 NVLINK_L69_RX=399 NVLINK_L69_TX=400
        NVLINK_L70_RX=401 NVLINK_L70_TX=402 NVLINK_L71_RX=403 NVLINK_L71_TX=404 NVLINK_L36_RX_PER_SEC=405
        NVLINK_L36_TX_PER_SEC=406 NVLINK_L37_RX_PER_SEC=407 NVLINK_L37_TX_PER_SEC=408
        NVLINK_L38_RX_PER_SEC=409 NVLINK_L38_TX_PER_SEC=410 NVLINK_L39_RX_PER_SEC=411
        NVLINK_L39_TX_PER_SEC=412 NVLINK_L40_RX_PER_SEC=413 NVLINK_L40_TX_PER_SEC=414
        NVLINK_L41_RX_PER_SEC=415 NVLINK_L41_TX_PER_SEC=416 NVLINK_L42_RX_PER_SEC=417
        NVLINK_L42_TX_PER_SEC=418 NVLINK_L43_RX_PER_SEC=419 NVLINK_L43_TX_PER_SEC=420
        NVLINK_L44_RX_PER_SEC=421 NVLINK_L44_TX_PER_SEC=422 NVLINK_L45_RX_PER_SEC=423
        NVLINK_L45_TX_PER_SEC=424 NVLINK_L46_RX_PER_SEC=425 NVLINK_L46_TX_PER_SEC=426
        NVLINK_L47_RX_PER_SEC=427 NVLINK_L47_TX_PER_SEC=428 NVLINK_L48_RX_PER_SEC=429
        NVLINK_L48_TX_PER_SEC=430 NVLINK_L49_RX_PER_SEC=431 NVLINK_L49_TX_PER_SEC=432
        NVLINK_L50_RX_PER_SEC=433 NVLINK_L50_TX_PER_SEC=434 NVLINK_L51_RX_PER_SEC=435
        NVLINK_L51_TX_PER_SEC=436 NVLINK_L52_RX_PER_SEC=437 NVLINK_L52_TX_PER_SEC=438
        NVLINK_L53_RX_PER_SEC=439 NVLINK_L53_TX_PER_SEC=440 NVLINK_L54_RX_PER_SEC=441
        NVLINK_L54_TX_PER_SEC=442 NVLINK_L55_RX_PER_SEC=443 NVLINK_L55_TX_PER_SEC=444
        NVLINK_L56_RX_PER_SEC=445 NVLINK_L56_TX_PER_SEC=446 NVLINK_L57_RX_PER_SEC=447
        NVLINK_L57_TX_PER_SEC=448 NVLINK_L58_RX_PER_SEC=449 NVLINK_L58_TX_PER_SEC=450
        NVLINK_L59_RX_PER_SEC=451 NVLINK_L59_TX_PER_SEC=452 NVLINK_L60_RX_PER_SEC=453
        NVLINK_L60_TX_PER_SEC=454 NVLINK_L61_RX_PER_SEC=455 NVLINK_L61_TX_PER_SEC=456
        NVLINK_L62_RX_PER_SEC=457 NVLINK_L62_TX_PER_SEC=458 NVLINK_L63_RX_PER_SEC=459
        NVLINK_L63_TX_PER_SEC=460 NVLINK_L64_RX_PER_SEC=461 NVLINK_L64_TX_PER_SEC=462
        NVLINK_L65_RX_PER_SEC=463 NVLINK_L65_TX_PER_SEC=464 NVLINK_L66_RX_PER_SEC=465
        NVLINK_L66_TX_PER_SEC=466 NVLINK_L67_RX_PER_SEC=467 NVLINK_L67_TX_PER_SEC=468
        NVLINK_L68_RX_PER_SEC=469 NVLINK_L68_TX_PER_SEC=470 NVLINK_L69_RX_PER_SEC=471
        NVLINK_L69_TX_PER_SEC=472 NVLINK_L70_RX_PER_SEC=473 NVLINK_L70_TX_PER_SEC=474
        NVLINK_L71_RX_PER_SEC=475 NVLINK_L71_TX_PER_SEC=476 MAX=477 GPM_METRIC_GRAPHICS_UTIL=1
        GPM_METRIC_SM_UTIL=2 GPM_METRIC_SM_OCCUPANCY=3 GPM_METRIC_INTEGER_UTIL=4 GPM_METRIC_ANY_TENSOR_UTIL=5
        GPM_METRIC_DFMA_TENSOR_UTIL=6 GPM_METRIC_HMMA_TENSOR_UTIL=7 GPM_METRIC_DMMA_TENSOR_UTIL=8
        GPM_METRIC_IMMA_TENSOR_UTIL=9 GPM_METRIC_DRAM_BW_UTIL=10 GPM_METRIC_FP64_UTIL=11
        GPM_METRIC_FP32_UTIL=12 GPM_METRIC_FP16_UTIL=13 GPM_METRIC_PCIE_TX_PER_SEC=20
        GPM_METRIC_PCIE_RX_PER_SEC=21 GPM_METRIC_NVDEC_0_UTIL=30 GPM_METRIC_NVDEC_1_UTIL=31
        GPM_METRIC_NVDEC_2_UTIL=32 GPM_METRIC_NVDEC_3_UTIL=33 GPM_METRIC_NVDEC_4_UTIL=34
        GPM_METRIC_NVDEC_5_UTIL=35 GPM_METRIC_NVDEC_6_UTIL=36 GPM_METRIC_NVDEC_7_UTIL=37
        GPM_METRIC_NVJPG_0_UTIL=40 GPM_METRIC_NVJPG_1_UTIL=41 GPM_METRIC_NVJPG_2_UTIL=42
        GPM_METRIC_NVJPG_3_UTIL=43 GPM_METRIC_NVJPG_4_UTIL=44 GPM_METRIC_NVJPG_5_UTIL=45
        GPM_METRIC_NVJPG_6_UTIL=46 GPM_METRIC_NVJPG_7_UTIL=47 GPM_METRIC_NVOFA_0_UTIL=50
        GPM_METRIC_NVOFA_1_UTIL=51 GPM_METRIC_NVLINK_TOTAL_RX_PER_SEC=60 GPM_METRIC_NVLINK_TOTAL_TX_PER_SEC=61
        GPM_METRIC_NVLINK_L0_RX_PER_SEC=62 GPM_METRIC_NVLINK_L0_TX_PER_SEC=63
        GPM_METRIC_NVLINK_L1_RX_PER_SEC=64 GPM_METRIC_NVLINK_L1_TX_PER_SEC=65
        GPM_METRIC_NVLINK_L2_RX_PER_SEC=66 GPM_METRIC_NVLINK_L2_TX_PER_SEC=67
        GPM_METRIC_NVLINK_L3_RX_PER_SEC=68 GPM_METRIC_NVLINK_L3_TX_PER_SEC=69
        GPM_METRIC_NVLINK_L4_RX_PER_SEC=70 GPM_METRIC_NVLINK_L4_TX_PER_SEC=71
        GPM_METRIC_NVLINK_L5_RX_PER_SEC=72 GPM_METRIC_NVLINK_L5_TX_PER_SEC=73
        GPM_METRIC_NVLINK_L6_RX_PER_SEC=74 GPM_METRIC_NVLINK_L6_TX_PER_SEC=75
        GPM_METRIC_NVLINK_L7_RX_PER_SEC=76 GPM_METRIC_NVLINK_L7_TX_PER_SEC=77
        GPM_METRIC_NVLINK_L8_RX_PER_SEC=78 GPM_METRIC_NVLINK_L8_TX_PER_SEC=79
        GPM_METRIC_NVLINK_L9_RX_PER_SEC=80 GPM_METRIC_NVLINK_L9_TX_PER_SEC=81
        GPM_METRIC_NVLINK_L10_RX_PER_SEC=82 GPM_METRIC_NVLINK_L10_TX_PER_SEC=83
        GPM_METRIC_NVLINK_L11_RX_PER_SEC=84 GPM_METRIC_NVLINK_L11_TX_PER_SEC=85
        GPM_METRIC_NVLINK_L12_RX_PER_SEC=86 GPM_METRIC_NVLINK_L12_TX_PER_SEC=87
        GPM_METRIC_NVLINK_L13_RX_PER_SEC=88 GPM_METRIC_NVLINK_L13_TX_PER_SEC=89
        GPM_METRIC_NVLINK_L14_RX_PER_SEC=90 GPM_METRIC_NVLINK_L14_TX_PER_SEC=91
        GPM_METRIC_NVLINK_L15_RX_PER_SEC=92 GPM_METRIC_NVLINK_L15_TX_PER_SEC=93
        GPM_METRIC_NVLINK_L16_RX_PER_SEC=94 GPM_METRIC_NVLINK_L16_TX_PER_SEC=95
        GPM_METRIC_NVLINK_L17_RX_PER_SEC=96 GPM_METRIC_NVLINK_L17_TX_PER_SEC=97
        GPM_METRIC_C2C_TOTAL_TX_PER_SEC=100 GPM_METRIC_C2C_TOTAL_RX_PER_SEC=101
        GPM_METRIC_C2C_DATA_TX_PER_SEC=102 GPM_METRIC_C2C_DATA_RX_PER_SEC=103
        GPM_METRIC_C2C_LINK0_TOTAL_TX_PER_SEC=104 GPM_METRIC_C2C_LINK0_TOTAL_RX_PER_SEC=105
        GPM_METRIC_C2C_LINK0_DATA_TX_PER_SEC=106 GPM_METRIC_C2C_LINK0_DATA_RX_PER_SEC=107
        GPM_METRIC_C2C_LINK1_TOTAL_TX_PER_SEC=108 GPM_METRIC_C2C_LINK1_TOTAL_RX_PER_SEC=109
        GPM_METRIC_C2C_LINK1_DATA_TX_PER_SEC=110 GPM_METRIC_C2C_LINK1_DATA_RX_PER_SEC=111
        GPM_METRIC_C2C_LINK2_TOTAL_TX_PER_SEC=112 GPM_METRIC_C2C_LINK2_TOTAL_RX_PER_SEC=113
        GPM_METRIC_C2C_LINK2_DATA_TX_PER_SEC=114 GPM_METRIC_C2C_LINK2_DATA_RX_PER_SEC=115
        GPM_METRIC_C2C_LINK3_TOTAL_TX_PER_SEC=116 GPM_METRIC_C2C_LINK3_TOTAL_RX_PER_SEC=117
        GPM_METRIC_C2C_LINK3_DATA_TX_PER_SEC=118 GPM_METRIC_C2C_LINK3_DATA_RX_PER_SEC=119
        GPM_METRIC_C2C_LINK4_TOTAL_TX_PER_SEC=120 GPM_METRIC_C2C_LINK4_TOTAL_RX_PER_SEC=121
        GPM_METRIC_C2C_LINK4_DATA_TX_PER_SEC=122 GPM_METRIC_C2C_LINK4_DATA_RX_PER_SEC=123
        GPM_METRIC_C2C_LINK5_TOTAL_TX_PER_SEC=124 GPM_METRIC_C2C_LINK5_TOTAL_RX_PER_SEC=125
        GPM_METRIC_C2C_LINK5_DATA_TX_PER_SEC=126 GPM_METRIC_C2C_LINK5_DATA_RX_PER_SEC=127
        GPM_METRIC_C2C_LINK6_TOTAL_TX_PER_SEC=128 GPM_METRIC_C2C_LINK6_TOTAL_RX_PER_SEC=129
        GPM_METRIC_C2C_LINK6_DATA_TX_PER_SEC=130 GPM_METRIC_C2C_LINK6_DATA_RX_PER_SEC=131
        GPM_METRIC_C2C_LINK7_TOTAL_TX_PER_SEC=132 GPM_METRIC_C2C_LINK7_TOTAL_RX_PER_SEC=133
        GPM_METRIC_C2C_LINK7_DATA_TX_PER_SEC=134 GPM_METRIC_C2C_LINK7_DATA_RX_PER_SEC=135
        GPM_METRIC_C2C_LINK8_TOTAL_TX_PER_SEC=136 GPM_METRIC_C2C_LINK8_TOTAL_RX_PER_SEC=137
        GPM_METRIC_C2C_LINK8_DATA_TX_PER_SEC=138 GPM_METRIC_C2C_LINK8_DATA_RX_PER_SEC=139
        GPM_METRIC_C2C_LINK9_TOTAL_TX_PER_SEC=140 GPM_METRIC_C2C_LINK9_TOTAL_RX_PER_SEC=141
        GPM_METRIC_C2C_LINK9_DATA_TX_PER_SEC=142 GPM_METRIC_C2C_LINK9_DATA_RX_PER_SEC=143
        GPM_METRIC_C2C_LINK10_TOTAL_TX_PER_SEC=144 GPM_METRIC_C2C_LINK10_TOTAL_RX_PER_SEC=145
        GPM_METRIC_C2C_LINK10_DATA_TX_PER_SEC=146 GPM_METRIC_C2C_LINK10_DATA_RX_PER_SEC=147
        GPM_METRIC_C2C_LINK11_TOTAL_TX_PER_SEC=148 GPM_METRIC_C2C_LINK11_TOTAL_RX_PER_SEC=149
        GPM_METRIC_C2C_LINK11_DATA_TX_PER_SEC=150 GPM_METRIC_C2C_LINK11_DATA_RX_PER_SEC=151
        GPM_METRIC_C2C_LINK12_TOTAL_TX_PER_SEC=152 GPM_METRIC_C2C_LINK12_TOTAL_RX_PER_SEC=153
        GPM_METRIC_C2C_LINK12_DATA_TX_PER_SEC=154 GPM_METRIC_C2C_LINK12_DATA_RX_PER_SEC=155
        GPM_METRIC_C2C_LINK13_TOTAL_TX_PER_SEC=156 GPM_METRIC_C2C_LINK13_TOTAL_RX_PER_SEC=157
        GPM_METRIC_C2C_LINK13_DATA_TX_PER_SEC=158 GPM_METRIC_C2C_LINK13_DATA_RX_PER_SEC=159
        GPM_METRIC_HOSTMEM_CACHE_HIT=160 GPM_METRIC_HOSTMEM_CACHE_MISS=161 GPM_METRIC_PEERMEM_CACHE_HIT=162
        GPM_METRIC_PEERMEM_CACHE_MISS=163 GPM_METRIC_DRAM_CACHE_HIT=164 GPM_METRIC_DRAM_CACHE_MISS=165
        GPM_METRIC_NVENC_0_UTIL=166 GPM_METRIC_NVENC_1_UTIL=167 GPM_METRIC_NVENC_2_UTIL=168
        GPM_METRIC_NVENC_3_UTIL=169 GPM_METRIC_GR0_CTXSW_CYCLES_ELAPSED=170
        GPM_METRIC_GR0_CTXSW_CYCLES_ACTIVE=171 GPM_METRIC_GR0_CTXSW_REQUESTS=172
        GPM_METRIC_GR0_CTXSW_CYCLES_PER_REQ=173 GPM_METRIC_GR0_CTXSW_ACTIVE_PCT=174
        GPM_METRIC_GR1_CTXSW_CYCLES_ELAPSED=175 GPM_METRIC_GR1_CTXSW_CYCLES_ACTIVE=176
        GPM_METRIC_GR1_CTXSW_REQUESTS=177 GPM_METRIC_GR1_CTXSW_CYCLES_PER_REQ=178
        GPM_METRIC_GR1_CTXSW_ACTIVE_PCT=179 GPM_METRIC_GR2_CTXSW_CYCLES_ELAPSED=180
        GPM_METRIC_GR2_CTXSW_CYCLES_ACTIVE=181 GPM_METRIC_GR2_CTXSW_REQUESTS=182
        GPM_METRIC_GR2_CTXSW_CYCLES_PER_REQ=183 GPM_METRIC_GR2_CTXSW_ACTIVE_PCT=184
        GPM_METRIC_GR3_CTXSW_CYCLES_ELAPSED=185 GPM_METRIC_GR3_CTXSW_CYCLES_ACTIVE=186
        GPM_METRIC_GR3_CTXSW_REQUESTS=187 GPM_METRIC_GR3_CTXSW_CYCLES_PER_REQ=188
        GPM_METRIC_GR3_CTXSW_ACTIVE_PCT=189 GPM_METRIC_GR4_CTXSW_CYCLES_ELAPSED=190
        GPM_METRIC_GR4_CTXSW_CYCLES_ACTIVE=191 GPM_METRIC_GR4_CTXSW_REQUESTS=192
        GPM_METRIC_GR4_CTXSW_CYCLES_PER_REQ=193 GPM_METRIC_GR4_CTXSW_ACTIVE_PCT=194
        GPM_METRIC_GR5_CTXSW_CYCLES_ELAPSED=195 GPM_METRIC_GR5_CTXSW_CYCLES_ACTIVE=196
        GPM_METRIC_GR5_CTXSW_REQUESTS=197 GPM_METRIC_GR5_CTXSW_CYCLES_PER_REQ=198
        GPM_METRIC_GR5_CTXSW_ACTIVE_PCT=199 GPM_METRIC_GR6_CTXSW_CYCLES_ELAPSED=200
        GPM_METRIC_GR6_CTXSW_CYCLES_ACTIVE=201 GPM_METRIC_GR6_CTXSW_REQUESTS=202
        GPM_METRIC_GR6_CTXSW_CYCLES_PER_REQ=203 GPM_METRIC_GR6_CTXSW_ACTIVE_PCT=204
        GPM_METRIC_GR7_CTXSW_CYCLES_ELAPSED=205 GPM_METRIC_GR7_CTXSW_CYCLES_ACTIVE=206
        GPM_METRIC_GR7_CTXSW_REQUESTS=207 GPM_METRIC_GR7_CTXSW_CYCLES_PER_REQ=208
        GPM_METRIC_GR7_CTXSW_ACTIVE_PCT=209 GPM_METRIC_NVLINK_L18_RX_PER_SEC=212
        GPM_METRIC_NVLINK_L18_TX_PER_SEC=213 GPM_METRIC_NVLINK_L19_RX_PER_SEC=214
        GPM_METRIC_NVLINK_L19_TX_PER_SEC=215 GPM_METRIC_NVLINK_L20_RX_PER_SEC=216
        GPM_METRIC_NVLINK_L20_TX_PER_SEC=217 GPM_METRIC_NVLINK_L21_RX_PER_SEC=218
        GPM_METRIC_NVLINK_L21_TX_PER_SEC=219 GPM_METRIC_NVLINK_L22_RX_PER_SEC=220
        GPM_METRIC_NVLINK_L22_TX_PER_SEC=221 GPM_METRIC_NVLINK_L23_RX_PER_SEC=222
        GPM_METRIC_NVLINK_L23_TX_PER_SEC=223 GPM_METRIC_NVLINK_L24_RX_PER_SEC=224
        GPM_METRIC_NVLINK_L24_TX_PER_SEC=225 GPM_METRIC_NVLINK_L25_RX_PER_SEC=226
        GPM_METRIC_NVLINK_L25_TX_PER_SEC=227 GPM_METRIC_NVLINK_L26_RX_PER_SEC=228
        GPM_METRIC_NVLINK_L26_TX_PER_SEC=229 GPM_METRIC_NVLINK_L27_RX_PER_SEC=230
        GPM_METRIC_NVLINK_L27_TX_PER_SEC=231 GPM_METRIC_NVLINK_L28_RX_PER_SEC=232
        GPM_METRIC_NVLINK_L28_TX_PER_SEC=233 GPM_METRIC_NVLINK_L29_RX_PER_SEC=234
        GPM_METRIC_NVLINK_L29_TX_PER_SEC=235 GPM_METRIC_NVLINK_L30_RX_PER_SEC=236
        GPM_METRIC_NVLINK_L30_TX_PER_SEC=237 GPM_METRIC_NVLINK_L31_RX_PER_SEC=238
        GPM_METRIC_NVLINK_L31_TX_PER_SEC=239 GPM_METRIC_NVLINK_L32_RX_PER_SEC=240
        GPM_METRIC_NVLINK_L32_TX_PER_SEC=241 GPM_METRIC_NVLINK_L33_RX_PER_SEC=242
        GPM_METRIC_NVLINK_L33_TX_PER_SEC=243 GPM_METRIC_NVLINK_L34_RX_PER_SEC=244
        GPM_METRIC_NVLINK_L34_TX_PER_SEC=245 GPM_METRIC_NVLINK_L35_RX_PER_SEC=246
        GPM_METRIC_NVLINK_L35_TX_PER_SEC=247 GPM_METRIC_SM_CYCLES_ELAPSED=248 GPM_METRIC_SM_CYCLES_ACTIVE=249
        GPM_METRIC_MMA_CYCLES_ACTIVE=250 GPM_METRIC_DMMA_CYCLES_ACTIVE=251 GPM_METRIC_HMMA_CYCLES_ACTIVE=252
        GPM_METRIC_IMMA_CYCLES_ACTIVE=253 GPM_METRIC_DFMA_CYCLES_ACTIVE=254 GPM_METRIC_PCIE_TX=255
        GPM_METRIC_PCIE_RX=256 GPM_METRIC_INTEGER_CYCLES_ACTIVE=257 GPM_METRIC_FP64_CYCLES_ACTIVE=258
        GPM_METRIC_FP32_CYCLES_ACTIVE=259 GPM_METRIC_FP16_CYCLES_ACTIVE=260 GPM_METRIC_NVLINK_L0_RX=261
        GPM_METRIC_NVLINK_L0_TX=262 GPM_METRIC_NVLINK_L1_RX=263 GPM_METRIC_NVLINK_L1_TX=264
        GPM_METRIC_NVLINK_L2_RX=265 GPM_METRIC_NVLINK_L2_TX=266 GPM_METRIC_NVLINK_L3_RX=267
        GPM_METRIC_NVLINK_L3_TX=268 GPM_METRIC_NVLINK_L4_RX=269 GPM_METRIC_NVLINK_L4_TX=270
        GPM_METRIC_NVLINK_L5_RX=271 GPM_METRIC_NVLINK_L5_TX=272 GPM_METRIC_NVLINK_L6_RX=273
        GPM_METRIC_NVLINK_L6_TX=274 GPM_METRIC_NVLINK_L7_RX=275 GPM_METRIC_NVLINK_L7_TX=276
        GPM_METRIC_NVLINK_L8_RX=277 GPM_METRIC_NVLINK_L8_TX=278 GPM_METRIC_NVLINK_L9_RX=279
        GPM_METRIC_NVLINK_L9_TX=280 GPM_METRIC_NVLINK_L10_RX=281 GPM_METRIC_NVLINK_L10_TX=282
        GPM_METRIC_NVLINK_L11_RX=283 GPM_METRIC_NVLINK_L11_TX=284 GPM_METRIC_NVLINK_L12_RX=285
        GPM_METRIC_NVLINK_L12_TX=286 GPM_METRIC_NVLINK_L13_RX=287 GPM_METRIC_NVLINK_L13_TX=288
        GPM_METRIC_NVLINK_L14_RX=289 GPM_METRIC_NVLINK_L14_TX=290 GPM_METRIC_NVLINK_L15_RX=291
        GPM_METRIC_NVLINK_L15_TX=292 GPM_METRIC_NVLINK_L16_RX=293 GPM_METRIC_NVLINK_L16_TX=294
        GPM_METRIC_NVLINK_L17_RX=295 GPM_METRIC_NVLINK_L17_TX=296 GPM_METRIC_NVLINK_L18_RX=297
        GPM_METRIC_NVLINK_L18_TX=298 GPM_METRIC_NVLINK_L19_RX=299 GPM_METRIC_NVLINK_L19_TX=300
        GPM_METRIC_NVLINK_L20_RX=301 GPM_METRIC_NVLINK_L20_TX=302 GPM_METRIC_NVLINK_L21_RX=303
        GPM_METRIC_NVLINK_L21_TX=304 GPM_METRIC_NVLINK_L22_RX=305 GPM_METRIC_NVLINK_L22_TX=306
        GPM_METRIC_NVLINK_L23_RX=307 GPM_METRIC_NVLINK_L23_TX=308 GPM_METRIC_NVLINK_L24_RX=309
        GPM_METRIC_NVLINK_L24_TX=310 GPM_METRIC_NVLINK_L25_RX=311 GPM_METRIC_NVLINK_L25_TX=312
        GPM_METRIC_NVLINK_L26_RX=313 GPM_METRIC_NVLINK_L26_TX=314 GPM_METRIC_NVLINK_L27_RX=315
        GPM_METRIC_NVLINK_L27_TX=316 GPM_METRIC_NVLINK_L28_RX=317 GPM_METRIC_NVLINK_L28_TX=318
        GPM_METRIC_NVLINK_L29_RX=319 GPM_METRIC_NVLINK_L29_TX=320 GPM_METRIC_NVLINK_L30_RX=321
        GPM_METRIC_NVLINK_L30_TX=322 GPM_METRIC_NVLINK_L31_RX=323 GPM_METRIC_NVLINK_L31_TX=324
        GPM_METRIC_NVLINK_L32_RX=325 GPM_METRIC_NVLINK_L32_TX=326 GPM_METRIC_NVLINK_L33_RX=327
        GPM_METRIC_NVLINK_L33_TX=328 GPM_METRIC_NVLINK_L34_RX=329 GPM_METRIC_NVLINK_L34_TX=330
        GPM_METRIC_NVLINK_L35_RX=331 GPM_METRIC_NVLINK_L35_TX=332 GPM_METRIC_NVLINK_L36_RX=333
        GPM_METRIC_NVLINK_L36_TX=334 GPM_METRIC_NVLINK_L37_RX=335 GPM_METRIC_NVLINK_L37_TX=336
        GPM_METRIC_NVLINK_L38_RX=337 GPM_METRIC_NVLINK_L38_TX=338 GPM_METRIC_NVLINK_L39_RX=339
        GPM_METRIC_NVLINK_L39_TX=340 GPM_METRIC_NVLINK_L40_RX=341 GPM_METRIC_NVLINK_L40_TX=342
        GPM_METRIC_NVLINK_L41_RX=343 GPM_METRIC_NVLINK_L41_TX=344 GPM_METRIC_NVLINK_L42_RX=345
        GPM_METRIC_NVLINK_L42_TX=346 GPM_METRIC_NVLINK_L43_RX=347 GPM_METRIC_NVLINK_L43_TX=348
        GPM_METRIC_NVLINK_L44_RX=349 GPM_METRIC_NVLINK_L44_TX=350 GPM_METRIC_NVLINK_L45_RX=351
        GPM_METRIC_NVLINK_L45_TX=352 GPM_METRIC_NVLINK_L46_RX=353 GPM_METRIC_NVLINK_L46_TX=354
        GPM_METRIC_NVLINK_L47_RX=355 GPM_METRIC_NVLINK_L47_TX=356 GPM_METRIC_NVLINK_L48_RX=357
        GPM_METRIC_NVLINK_L48_TX=358 GPM_METRIC_NVLINK_L49_RX=359 GPM_METRIC_NVLINK_L49_TX=360
        GPM_METRIC_NVLINK_L50_RX=361 GPM_METRIC_NVLINK_L50_TX=362 GPM_METRIC_NVLINK_L51_RX=363
        GPM_METRIC_NVLINK_L51_TX=364 GPM_METRIC_NVLINK_L52_RX=365 GPM_METRIC_NVLINK_L52_TX=366
        GPM_METRIC_NVLINK_L53_RX=367 GPM_METRIC_NVLINK_L53_TX=368 GPM_METRIC_NVLINK_L54_RX=369
        GPM_METRIC_NVLINK_L54_TX=370 GPM_METRIC_NVLINK_L55_RX=371 GPM_METRIC_NVLINK_L55_TX=372
        GPM_METRIC_NVLINK_L56_RX=373 GPM_METRIC_NVLINK_L56_TX=374 GPM_METRIC_NVLINK_L57_RX=375
        GPM_METRIC_NVLINK_L57_TX=376 GPM_METRIC_NVLINK_L58_RX=377 GPM_METRIC_NVLINK_L58_TX=378
        GPM_METRIC_NVLINK_L59_RX=379 GPM_METRIC_NVLINK_L59_TX=380 GPM_METRIC_NVLINK_L60_RX=381
        GPM_METRIC_NVLINK_L60_TX=382 GPM_METRIC_NVLINK_L61_RX=383 GPM_METRIC_NVLINK_L61_TX=384
        GPM_METRIC_NVLINK_L62_RX=385 GPM_METRIC_NVLINK_L62_TX=386 GPM_METRIC_NVLINK_L63_RX=387
        GPM_METRIC_NVLINK_L63_TX=388 GPM_METRIC_NVLINK_L64_RX=389 GPM_METRIC_NVLINK_L64_TX=390
        GPM_METRIC_NVLINK_L65_RX=391 GPM_METRIC_NVLINK_L65_TX=392 GPM_METRIC_NVLINK_L66_RX=393
        GPM_METRIC_NVLINK_L66_TX=394 GPM_METRIC_NVLINK_L67_RX=395 GPM_METRIC_NVLINK_L67_TX=396
        GPM_METRIC_NVLINK_L68_RX=397 GPM_METRIC_NVLINK_L68_TX=398 GPM_METRIC_NVLINK_L69_RX=399
        GPM_METRIC_NVLINK_L69_TX=400 GPM_METRIC_NVLINK_L70_RX=401 GPM_METRIC_NVLINK_L70_TX=402
        GPM_METRIC_NVLINK_L71_RX=403 GPM_METRIC_NVLINK_L71_TX=404 GPM_METRIC_NVLINK_L36_RX_PER_SEC=405
        GPM_METRIC_NVLINK_L36_TX_PER_SEC=406 GPM_METRIC_NVLINK_L37_RX_PER_SEC=407
        GPM_METRIC_NVLINK_L37_TX_PER_SEC=408 GPM_METRIC_NVLINK_L38_RX_PER_SEC=409
        GPM_METRIC_NVLINK_L38_TX_PER_SEC=410 GPM_METRIC_NVLINK_L39_RX_PER_SEC=411
        GPM_METRIC_NVLINK_L39_TX_PER_SEC=412 GPM_METRIC_NVLINK_L40_RX_PER_SEC=413
        GPM_METRIC_NVLINK_L40_TX_PER_SEC=414 GPM_METRIC_NVLINK_L41_RX_PER_SEC=415
        GPM_METRIC_NVLINK_L41_TX_PER_SEC=416 GPM_METRIC_NVLINK_L42_RX_PER_SEC=417
        GPM_METRIC_NVLINK_L42_TX_PER_SEC=418 GPM_METRIC_NVLINK_L43_RX_PER_SEC=419
        GPM_METRIC_NVLINK_L43_TX_PER_SEC=420 GPM_METRIC_NVLINK_L44_RX_PER_SEC=421
        GPM_METRIC_NVLINK_L44_TX_PER_SEC=422 GPM_METRIC_NVLINK_L45_RX_PER_SEC=423
        GPM_METRIC_NVLINK_L45_TX_PER_SEC=424 GPM_METRIC_NVLINK_L46_RX_PER_SEC=425
        GPM_METRIC_NVLINK_L46_TX_PER_SEC=426 GPM_METRIC_NVLINK_L47_RX_PER_SEC=427
        GPM_METRIC_NVLINK_L47_TX_PER_SEC=428 GPM_METRIC_NVLINK_L48_RX_PER_SEC=429
        GPM_METRIC_NVLINK_L48_TX_PER_SEC=430 GPM_METRIC_NVLINK_L49_RX_PER_SEC=431
        GPM_METRIC_NVLINK_L49_TX_PER_SEC=432 GPM_METRIC_NVLINK_L50_RX_PER_SEC=433
        GPM_METRIC_NVLINK_L50_TX_PER_SEC=434 GPM_METRIC_NVLINK_L51_RX_PER_SEC=435
        GPM_METRIC_NVLINK_L51_TX_PER_SEC=436 GPM_METRIC_NVLINK_L52_RX_PER_SEC=437
        GPM_METRIC_NVLINK_L52_TX_PER_SEC=438 GPM_METRIC_NVLINK_L53_RX_PER_SEC=439
        GPM_METRIC_NVLINK_L53_TX_PER_SEC=440 GPM_METRIC_NVLINK_L54_RX_PER_SEC=441
        GPM_METRIC_NVLINK_L54_TX_PER_SEC=442 GPM_METRIC_NVLINK_L55_RX_PER_SEC=443
        GPM_METRIC_NVLINK_L55_TX_PER_SEC=444 GPM_METRIC_NVLINK_L56_RX_PER_SEC=445
        GPM_METRIC_NVLINK_L56_TX_PER_SEC=446 GPM_METRIC_NVLINK_L57_RX_PER_SEC=447
        GPM_METRIC_NVLINK_L57_TX_PER_SEC=448 GPM_METRIC_NVLINK_L58_RX_PER_SEC=449
        GPM_METRIC_NVLINK_L58_TX_PER_SEC=450 GPM_METRIC_NVLINK_L59_RX_PER_SEC=451
        GPM_METRIC_NVLINK_L59_TX_PER_SEC=452 GPM_METRIC_NVLINK_L60_RX_PER_SEC=453
        GPM_METRIC_NVLINK_L60_TX_PER_SEC=454 GPM_METRIC_NVLINK_L61_RX_PER_SEC=455
        GPM_METRIC_NVLINK_L61_TX_PER_SEC=456 GPM_METRIC_NVLINK_L62_RX_PER_SEC=457
        GPM_METRIC_NVLINK_L62_TX_PER_SEC=458 GPM_METRIC_NVLINK_L63_RX_PER_SEC=459
        GPM_METRIC_NVLINK_L63_TX_PER_SEC=460 GPM_METRIC_NVLINK_L64_RX_PER_SEC=461
        GPM_METRIC_NVLINK_L64_TX_PER_SEC=462 GPM_METRIC_NVLINK_L65_RX_PER_SEC=463
        GPM_METRIC_NVLINK_L65_TX_PER_SEC=464 GPM_METRIC_NVLINK_L66_RX_PER_SEC=465
        GPM_METRIC_NVLINK_L66_TX_PER_SEC=466 GPM_METRIC_NVLINK_L67_RX_PER_SEC=467
        GPM_METRIC_NVLINK_L67_TX_PER_SEC=468 GPM_METRIC_NVLINK_L68_RX_PER_SEC=469
        GPM_METRIC_NVLINK_L68_TX_PER_SEC=470 GPM_METRIC_NVLINK_L69_RX_PER_SEC=471
        GPM_METRIC_NVLINK_L69_TX_PER_SEC=472 GPM_METRIC_NVLINK_L70_RX_PER_SEC=473
        GPM_METRIC_NVLINK_L70_TX_PER_SEC=474 GPM_METRIC_NVLINK_L71_RX_PER_SEC=475
        GPM_METRIC_NVLINK_L71_TX_PER_SEC=476 GPM_METRIC_MAX=477""",
    "PowerProfileType": """
        MAX_P=0 MAX_Q=1 COMPUTE=2 MEMORY_BOUND=3 NETWORK=4 BALANCED=5 LLM_INFERENCE=6 LLM_TRAINING=7 RBM=8
        DCPCIE=9 HMMA_SPARSE=10 HMMA_DENSE=11 SYNC_BALANCED=12 HPC=13 MIG=14 MAX_Q_1=15 NETWORK_BOUND=16
        HIGH_THROUGHPUT_INFERENCE=17 MEDIUM_THROUGHPUT_INFERENCE=18 LOW_LATENCY_INFERENCE=19 TRAINING=20
        INFERENCE=21 MAX_Q_2=22 MAX_Q_3=23 LOW_PRIORITY_BACKGROUND=24 MAX=25 POWER_PROFILE_MAX_P=0
        POWER_PROFILE_MAX_Q=1 POWER_PROFILE_COMPUTE=2 POWER_PROFILE_MEMORY_BOUND=3 POWER_PROFILE_NETWORK=4
        POWER_PROFILE_BALANCED=5 POWER_PROFILE_LLM_INFERENCE=6 POWER_PROFILE_LLM_TRAINING=7
        POWER_PROFILE_RBM=8 POWER_PROFILE_DCPCIE=9 POWER_PROFILE_HMMA_SPARSE=10 POWER_PROFILE_HMMA_DENSE=11
        POWER_PROFILE_SYNC_BALANCED=12 POWER_PROFILE_HPC=13 POWER_PROFILE_MIG=14 POWER_PROFILE_MAX_Q_1=15
        POWER_PROFILE_NETWORK_BOUND=16 POWER_PROFILE_HIGH_THROUGHPUT_INFERENCE=17
        POWER_PROFILE_MEDIUM_THROUGHPUT_INFERENCE=18 POWER_PROFILE_LOW_LATENCY_INFERENCE=19
        POWER_PROFILE_TRAINING=20 POWER_PROFILE_INFERENCE=21 POWER_PROFILE_MAX_Q_2=22 POWER_PROFILE_MAX_Q_3=23
        POWER_PROFILE_LOW_PRIORITY_BACKGROUND=24 POWER_PROFILE_MAX=25""",
    "PowerProfileOperation": "CLEAR=0 SET=1 SET_AND_OVERWRITE=2 MAX=3",
    "AdaptiveClockingInfoStatus": "DISABLED=0 ENABLED=1",
    "AffinityScope": "NODE=0 SOCKET=1",
    "BusType": "UNKNOWN=0 PCI=1 PCIE=2 FPCI=3 AGP=4",
    "C2CPowerState": "FULL_POWER=0 LOW_POWER=1",
    "CCAcceptingClientRequests": "FALSE=0 TRUE=1",
    "CCSystemCpuCaps": """
        NONE=0 AMD_SEV=1 INTEL_TDX=2 AMD_SEV_SNP=3 AMD_SNP_VTOM=4 ARM_CCA=5 INTEL_TDX_CONNECT=6 AMD_SEV_TIO=7""",
    "CCSystemDevtoolsMode": "OFF=0 ON=1",
    "CCSystemEnvironment": "UNAVAILABLE=0 SIM=1 PROD=2",
    "CCSystemFeature": "DISABLED=0 ENABLED=1 BMSAI_ENABLED=2",
    "CCSystemGpus": "CC_NOT_CAPABLE=0 CC_CAPABLE=1 CC_BMSAI_CAPABLE=2",
    "CCSystemMultiGpu": "NONE=0 PROTECTED_PCIE=1 NVLE=2",
    "ClocksEventReasons": """
        EVENT_REASON_GPU_IDLE=1 EVENT_REASON_APPLICATIONS_CLOCKS_SETTING=2 EVENT_REASON_SW_POWER_CAP=4
        THROTTLE_REASON_HW_SLOWDOWN=8 EVENT_REASON_SYNC_BOOST=16 EVENT_REASON_SW_THERMAL_SLOWDOWN=32
        THROTTLE_REASON_HW_THERMAL_SLOWDOWN=64 THROTTLE_REASON_HW_POWER_BRAKE_SLOWDOWN=128
        EVENT_REASON_DISPLAY_CLOCK_SETTING=256 EVENT_REASON_BOARD_LIMIT=512 EVENT_REASON_RELIABILITY=1024
        EVENT_REASON_NONE=0""",
    "ComputeInstanceEngineProfile": "SHARED=0 COUNT=1",
    "ComputeInstanceProfile": """
        PROFILE_1_SLICE=0 PROFILE_2_SLICE=1 PROFILE_3_SLICE=2 PROFILE_4_SLICE=3 PROFILE_7_SLICE=4
        PROFILE_8_SLICE=5 PROFILE_6_SLICE=6 PROFILE_1_SLICE_REV1=7 PROFILE_COUNT=8""",
    "ComputeInstanceProfileCaps": "GFX=1",
    "DeviceArch": """
        KEPLER=2 MAXWELL=3 PASCAL=4 VOLTA=5 TURING=6 AMPERE=7 ADA=8 HOPPER=9 BLACKWELL=10 DLA=11 DLA2=12
        RUBIN=13 NPU3=15 UNKNOWN=4294967295""",
    "DeviceMig": "DISABLE=0 ENABLE=1",
    "EncoderQuery": "H264=0 HEVC=1 AV1=2 UNKNOWN=255",
    "EventType": """
        NONE=0 SINGLE_BIT_ECC_ERROR=1 DOUBLE_BIT_ECC_ERROR=2 PSTATE=4 XID_CRITICAL_ERROR=8 CLOCK=16
        POWER_SOURCE_CHANGE=128 MIG_CONFIG_CHANGE=256 SINGLE_BIT_ECC_ERROR_STORM=512
        DRAM_RETIREMENT_EVENT=1024 DRAM_RETIREMENT_FAILURE=2048 NON_FATAL_POISON_ERROR=4096
        FATAL_POISON_ERROR=8192 GPU_UNAVAILABLE_ERROR=16384 GPU_RECOVERY_ACTION=32768""",
    "FanControlPolicy": "TEMPERATURE_CONTINUOUS_SW=0 MANUAL=1",
    "FieldId": """
        DEV_ECC_CURRENT=1 DEV_ECC_PENDING=2 DEV_ECC_SBE_VOL_TOTAL=3 DEV_ECC_DBE_VOL_TOTAL=4
        DEV_ECC_SBE_AGG_TOTAL=5 DEV_ECC_DBE_AGG_TOTAL=6 DEV_ECC_SBE_VOL_L1=7 DEV_ECC_DBE_VOL_L1=8
        DEV_ECC_SBE_VOL_L2=9 DEV_ECC_DBE_VOL_L2=10 DEV_ECC_SBE_VOL_DEV=11 DEV_ECC_DBE_VOL_DEV=12
        DEV_ECC_SBE_VOL_REG=13 DEV_ECC_DBE_VOL_REG=14 DEV_ECC_SBE_VOL_TEX=15 DEV_ECC_DBE_VOL_TEX=16
        DEV_ECC_DBE_VOL_CBU=17 DEV_ECC_SBE_AGG_L1=18 DEV_ECC_DBE_AGG_L1=19 DEV_ECC_SBE_AGG_L2=20
        DEV_ECC_DBE_AGG_L2=21 DEV_ECC_SBE_AGG_DEV=22 DEV_ECC_DBE_AGG_DEV=23 DEV_ECC_SBE_AGG_REG=24
        DEV_ECC_DBE_AGG_REG=25 DEV_ECC_SBE_AGG_TEX=26 DEV_ECC_DBE_AGG_TEX=27 DEV_ECC_DBE_AGG_CBU=28
        DEV_RETIRED_SBE=29 DEV_RETIRED_DBE=30 DEV_RETIRED_PENDING=31 DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L0=32
        DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L1=33 DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L2=34
        DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L3=35 DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L4=36
        DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L5=37 DEV_NVLINK_CRC_FLIT_ERROR_COUNT_TOTAL=38
        DEV_NVLINK_CRC_DATA_ERROR_COUNT_L0=39 DEV_NVLINK_CRC_DATA_ERROR_COUNT_L1=40
        DEV_NVLINK_CRC_DATA_ERROR_COUNT_L2=41 DEV_NVLINK_CRC_DATA_ERROR_COUNT_L3=42
        DEV_NVLINK_CRC_DATA_ERROR_COUNT_L4=43 DEV_NVLINK_CRC_DATA_ERROR_COUNT_L5=44
        DEV_NVLINK_CRC_DATA_ERROR_COUNT_TOTAL=45 DEV_NVLINK_REPLAY_ERROR_COUNT_L0=46
        DEV_NVLINK_REPLAY_ERROR_COUNT_L1=47 DEV_NVLINK_REPLAY_ERROR_COUNT_L2=48
        DEV_NVLINK_REPLAY_ERROR_COUNT_L3=49 DEV_NVLINK_REPLAY_ERROR_COUNT_L4=50
        DEV_NVLINK_REPLAY_ERROR_COUNT_L5=51 DEV_NVLINK_REPLAY_ERROR_COUNT_TOTAL=52
        DEV_NVLINK_RECOVERY_ERROR_COUNT_L0=53 DEV_NVLINK_RECOVERY_ERROR_COUNT_L1=54
        DEV_NVLINK_RECOVERY_ERROR_COUNT_L2=55 DEV_NVLINK_RECOVERY_ERROR_COUNT_L3=56
        DEV_NVLINK_RECOVERY_ERROR_COUNT_L4=57 DEV_NVLINK_RECOVERY_ERROR_COUNT_L5=58
        DEV_NVLINK_RECOVERY_ERROR_COUNT_TOTAL=59 DEV_NVLINK_BANDWIDTH_C0_L0=60 DEV_NVLINK_BANDWIDTH_C0_L1=61
        DEV_NVLINK_BANDWIDTH_C0_L2=62 DEV_NVLINK_BANDWIDTH_C0_L3=63 DEV_NVLINK_BANDWIDTH_C0_L4=64
        DEV_NVLINK_BANDWIDTH_C0_L5=65 DEV_NVLINK_BANDWIDTH_C0_TOTAL=66 DEV_NVLINK_BANDWIDTH_C1_L0=67
        DEV_NVLINK_BANDWIDTH_C1_L1=68 DEV_NVLINK_BANDWIDTH_C1_L2=69 DEV_NVLINK_BANDWIDTH_C1_L3=70
        DEV_NVLINK_BANDWIDTH_C1_L4=71 DEV_NVLINK_BANDWIDTH_C1_L5=72 DEV_NVLINK_BANDWIDTH_C1_TOTAL=73
        DEV_PERF_POLICY_POWER=74 DEV_PERF_POLICY_THERMAL=75 DEV_PERF_POLICY_SYNC_BOOST=76
        DEV_PERF_POLICY_BOARD_LIMIT=77 DEV_PERF_POLICY_LOW_UTILIZATION=78 DEV_PERF_POLICY_RELIABILITY=79
        DEV_PERF_POLICY_TOTAL_APP_CLOCKS=80 DEV_PERF_POLICY_TOTAL_BASE_CLOCKS=81 DEV_MEMORY_TEMP=82
        DEV_TOTAL_ENERGY_CONSUMPTION=83 DEV_NVLINK_SPEED_MBPS_L0=84 DEV_NVLINK_SPEED_MBPS_L1=85
        DEV_NVLINK_SPEED_MBPS_L2=86 DEV_NVLINK_SPEED_MBPS_L3=87 DEV_NVLINK_SPEED_MBPS_L4=88
        DEV_NVLINK_SPEED_MBPS_L5=89 DEV_NVLINK_SPEED_MBPS_COMMON=90 DEV_NVLINK_LINK_COUNT=91
        DEV_RETIRED_PENDING_SBE=92 DEV_RETIRED_PENDING_DBE=93 DEV_PCIE_REPLAY_COUNTER=94
        DEV_PCIE_REPLAY_ROLLOVER_COUNTER=95 DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L6=96
        DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L7=97 DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L8=98
        DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L9=99 DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L10=100
        DEV_NVLINK_CRC_FLIT_ERROR_COUNT_L11=101 DEV_NVLINK_CRC_DATA_ERROR_COUNT_L6=102
        DEV_NVLINK_CRC_DATA_ERROR_COUNT_L7=103 DEV_NVLINK_CRC_DATA_ERROR_COUNT_L8=104
        DEV_NVLINK_CRC_DATA_ERROR_COUNT_L9=105 DEV_NVLINK_CRC_DATA_ERROR_COUNT_L10=106
        DEV_NVLINK_CRC_DATA_ERROR_COUNT_L11=107 DEV_NVLINK_REPLAY_ERROR_COUNT_L6=108
        DEV_NVLINK_REPLAY_ERROR_COUNT_L7=109 DEV_NVLINK_REPLAY_ERROR_COUNT_L8=110
        DEV_NVLINK_REPLAY_ERROR_COUNT_L9=111 DEV_NVLINK_REPLAY_ERROR_COUNT_L10=112
        DEV_NVLINK_REPLAY_ERROR_COUNT_L11=113 DEV_NVLINK_RECOVERY_ERROR_COUNT_L6=114
        DEV_NVLINK_RECOVERY_ERROR_COUNT_L7=115 DEV_NVLINK_RECOVERY_ERROR_COUNT_L8=116
        DEV_NVLINK_RECOVERY_ERROR_COUNT_L9=117 DEV_NVLINK_RECOVERY_ERROR_COUNT_L10=118
        DEV_NVLINK_RECOVERY_ERROR_COUNT_L11=119 DEV_NVLINK_BANDWIDTH_C0_L6=120 DEV_NVLINK_BANDWIDTH_C0_L7=121
        DEV_NVLINK_BANDWIDTH_C0_L8=122 DEV_NVLINK_BANDWIDTH_C0_L9=123 DEV_NVLINK_BANDWIDTH_C0_L10=124
        DEV_NVLINK_BANDWIDTH_C0_L11=125 DEV_NVLINK_BANDWIDTH_C1_L6=126 DEV_NVLINK_BANDWIDTH_C1_L7=127
        DEV_NVLINK_BANDWIDTH_C1_L8=128 DEV_NVLINK_BANDWIDTH_C1_L9=129 DEV_NVLINK_BANDWIDTH_C1_L10=130
        DEV_NVLINK_BANDWIDTH_C1_L11=131 DEV_NVLINK_SPEED_MBPS_L6=132 DEV_NVLINK_SPEED_MBPS_L7=133
        DEV_NVLINK_SPEED_MBPS_L8=134 DEV_NVLINK_SPEED_MBPS_L9=135 DEV_NVLINK_SPEED_MBPS_L10=136
        DEV_NVLINK_SPEED_MBPS_L11=137 DEV_NVLINK_THROUGHPUT_DATA_TX=138 DEV_NVLINK_THROUGHPUT_DATA_RX=139
        DEV_NVLINK_THROUGHPUT_RAW_TX=140 DEV_NVLINK_THROUGHPUT_RAW_RX=141 DEV_REMAPPED_COR=142
        DEV_REMAPPED_UNC=143 DEV_REMAPPED_PENDING=144 DEV_REMAPPED_FAILURE=145 DEV_NVLINK_REMOTE_NVLINK_ID=146
        DEV_NVSWITCH_CONNECTED_LINK_COUNT=147 DEV_NVLINK_ECC_DATA_ERROR_COUNT_L0=148
        DEV_NVLINK_ECC_DATA_ERROR_COUNT_L1=149 DEV_NVLINK_ECC_DATA_ERROR_COUNT_L2=150
        DEV_NVLINK_ECC_DATA_ERROR_COUNT_L3=151 DEV_NVLINK_ECC_DATA_ERROR_COUNT_L4=152
        DEV_NVLINK_ECC_DATA_ERROR_COUNT_L5=153 DEV_NVLINK_ECC_DATA_ERROR_COUNT_L6=154
        DEV_NVLINK_ECC_DATA_ERROR_COUNT_L7=155 DEV_NVLINK_ECC_DATA_ERROR_COUNT_L8=156
        DEV_NVLINK_ECC_DATA_ERROR_COUNT_L9=157 DEV_NVLINK_ECC_DATA_ERROR_COUNT_L10=158
        DEV_NVLINK_ECC_DATA_ERROR_COUNT_L11=159 DEV_NVLINK_ECC_DATA_ERROR_COUNT_TOTAL=160
        DEV_NVLINK_ERROR_DL_REPLAY=161 DEV_NVLINK_ERROR_DL_RECOVERY=162 DEV_NVLINK_ERROR_DL_CRC=163
        DEV_NVLINK_GET_SPEED=164 DEV_NVLINK_GET_STATE=165 DEV_NVLINK_GET_VERSION=166
        DEV_NVLINK_GET_POWER_STATE=167 DEV_NVLINK_GET_POWER_THRESHOLD=168 DEV_PCIE_L0_TO_RECOVERY_COUNTER=169
        DEV_C2C_LINK_COUNT=170 DEV_C2C_LINK_GET_STATUS=171 DEV_C2C_LINK_GET_MAX_BW=172
        DEV_PCIE_COUNT_CORRECTABLE_ERRORS=173 DEV_PCIE_COUNT_NAKS_RECEIVED=174
        DEV_PCIE_COUNT_RECEIVER_ERROR=175 DEV_PCIE_COUNT_BAD_TLP=176 DEV_PCIE_COUNT_NAKS_SENT=177
        DEV_PCIE_COUNT_BAD_DLLP=178 DEV_PCIE_COUNT_NON_FATAL_ERROR=179 DEV_PCIE_COUNT_FATAL_ERROR=180
        DEV_PCIE_COUNT_UNSUPPORTED_REQ=181 DEV_PCIE_COUNT_LCRC_ERROR=182 DEV_PCIE_COUNT_LANE_ERROR=183
        DEV_IS_RESETLESS_MIG_SUPPORTED=184 DEV_POWER_AVERAGE=185 DEV_POWER_INSTANT=186 DEV_POWER_MIN_LIMIT=187
        DEV_POWER_MAX_LIMIT=188 DEV_POWER_DEFAULT_LIMIT=189 DEV_POWER_CURRENT_LIMIT=190 DEV_ENERGY=191
        DEV_POWER_REQUESTED_LIMIT=192 DEV_TEMPERATURE_SHUTDOWN_TLIMIT=193 DEV_TEMPERATURE_SLOWDOWN_TLIMIT=194
        DEV_TEMPERATURE_MEM_MAX_TLIMIT=195 DEV_TEMPERATURE_GPU_MAX_TLIMIT=196 DEV_PCIE_COUNT_TX_BYTES=197
        DEV_PCIE_COUNT_RX_BYTES=198 DEV_IS_MIG_MODE_INDEPENDENT_MIG_QUERY_CAPABLE=199
        DEV_NVLINK_GET_POWER_THRESHOLD_MAX=200 DEV_NVLINK_COUNT_XMIT_PACKETS=201
        DEV_NVLINK_COUNT_XMIT_BYTES=202 DEV_NVLINK_COUNT_RCV_PACKETS=203 DEV_NVLINK_COUNT_RCV_BYTES=204
        DEV_NVLINK_COUNT_VL15_DROPPED=205 DEV_NVLINK_COUNT_MALFORMED_PACKET_ERRORS=206
        DEV_NVLINK_COUNT_BUFFER_OVERRUN_ERRORS=207 DEV_NVLINK_COUNT_RCV_ERRORS=208
        DEV_NVLINK_COUNT_RCV_REMOTE_ERRORS=209 DEV_NVLINK_COUNT_RCV_GENERAL_ERRORS=210
        DEV_NVLINK_COUNT_LOCAL_LINK_INTEGRITY_ERRORS=211 DEV_NVLINK_COUNT_XMIT_DISCARDS=212
        DEV_NVLINK_COUNT_LINK_RECOVERY_SUCCESSFUL_EVENTS=213 DEV_NVLINK_COUNT_LINK_RECOVERY_FAILED_EVENTS=214
        DEV_NVLINK_COUNT_LINK_RECOVERY_EVENTS=215 DEV_NVLINK_COUNT_RAW_BER_LANE0=216
        DEV_NVLINK_COUNT_RAW_BER_LANE1=217 DEV_NVLINK_COUNT_RAW_BER=218 DEV_NVLINK_COUNT_EFFECTIVE_ERRORS=219
        DEV_NVLINK_COUNT_EFFECTIVE_BER=220 DEV_NVLINK_COUNT_SYMBOL_ERRORS=221 DEV_NVLINK_COUNT_SYMBOL_BER=222
        DEV_NVLINK_GET_POWER_THRESHOLD_MIN=223 DEV_NVLINK_GET_POWER_THRESHOLD_UNITS=224
        DEV_NVLINK_GET_POWER_THRESHOLD_SUPPORTED=225 DEV_RESET_STATUS=226 DEV_DRAIN_AND_RESET_STATUS=227
        DEV_PCIE_OUTBOUND_ATOMICS_MASK=228 DEV_PCIE_INBOUND_ATOMICS_MASK=229 DEV_GET_GPU_RECOVERY_ACTION=230
        DEV_C2C_LINK_ERROR_INTR=231 DEV_C2C_LINK_ERROR_REPLAY=232 DEV_C2C_LINK_ERROR_REPLAY_B2B=233
        DEV_C2C_LINK_POWER_STATE=234 DEV_NVLINK_COUNT_FEC_HISTORY_0=235 DEV_NVLINK_COUNT_FEC_HISTORY_1=236
        DEV_NVLINK_COUNT_FEC_HISTORY_2=237 DEV_NVLINK_COUNT_FEC_HISTORY_3=238
        DEV_NVLINK_COUNT_FEC_HISTORY_4=239 DEV_NVLINK_COUNT_FEC_HISTORY_5=240
        DEV_NVLINK_COUNT_FEC_HISTORY_6=241 DEV_NVLINK_COUNT_FEC_HISTORY_7=242
        DEV_NVLINK_COUNT_FEC_HISTORY_8=243 DEV_NVLINK_COUNT_FEC_HISTORY_9=244
        DEV_NVLINK_COUNT_FEC_HISTORY_10=245 DEV_NVLINK_COUNT_FEC_HISTORY_11=246
        DEV_NVLINK_COUNT_FEC_HISTORY_12=247 DEV_NVLINK_COUNT_FEC_HISTORY_13=248
        DEV_NVLINK_COUNT_FEC_HISTORY_14=249 DEV_NVLINK_COUNT_FEC_HISTORY_15=250 PWR_SMOOTHING_ENABLED=251
        PWR_SMOOTHING_PRIV_LVL=252 PWR_SMOOTHING_IMM_RAMP_DOWN_ENABLED=253 PWR_SMOOTHING_APPLIED_TMP_CEIL=254
        PWR_SMOOTHING_APPLIED_TMP_FLOOR=255 PWR_SMOOTHING_MAX_PERCENT_TMP_FLOOR_SETTING=256
        PWR_SMOOTHING_MIN_PERCENT_TMP_FLOOR_SETTING=257
        PWR_SMOOTHING_HW_CIRCUITRY_PERCENT_LIFETIME_REMAINING=258 PWR_SMOOTHING_MAX_NUM_PRESET_PROFILES=259
        PWR_SMOOTHING_PROFILE_PERCENT_TMP_FLOOR=260 PWR_SMOOTHING_PROFILE_RAMP_UP_RATE=261
        PWR_SMOOTHING_PROFILE_RAMP_DOWN_RATE=262 PWR_SMOOTHING_PROFILE_RAMP_DOWN_HYST_VAL=263
        PWR_SMOOTHING_ACTIVE_PRESET_PROFILE=264 PWR_SMOOTHING_ADMIN_OVERRIDE_PERCENT_TMP_FLOOR=265
        PWR_SMOOTHING_ADMIN_OVERRIDE_RAMP_UP_RATE=266 PWR_SMOOTHING_ADMIN_OVERRIDE_RAMP_DOWN_RATE=267
        PWR_SMOOTHING_ADMIN_OVERRIDE_RAMP_DOWN_HYST_VAL=268 DEV_CLOCKS_EVENT_REASON_SW_POWER_CAP=74
        DEV_CLOCKS_EVENT_REASON_SYNC_BOOST=76 DEV_CLOCKS_EVENT_REASON_SW_THERM_SLOWDOWN=269
        DEV_CLOCKS_EVENT_REASON_HW_THERM_SLOWDOWN=270 DEV_CLOCKS_EVENT_REASON_HW_POWER_BRAKE_SLOWDOWN=271
        DEV_POWER_SYNC_BALANCING_FREQ=272 DEV_POWER_SYNC_BALANCING_AF=273 DEV_EDPP_MULTIPLIER=274
        PWR_SMOOTHING_PRIMARY_POWER_FLOOR=275 PWR_SMOOTHING_SECONDARY_POWER_FLOOR=276
        PWR_SMOOTHING_MIN_PRIMARY_FLOOR_ACT_OFFSET=277 PWR_SMOOTHING_MIN_PRIMARY_FLOOR_ACT_POINT=278
        PWR_SMOOTHING_WINDOW_MULTIPLIER=279 PWR_SMOOTHING_DELAYED_PWR_SMOOTHING_SUPPORTED=280
        PWR_SMOOTHING_PROFILE_SECONDARY_POWER_FLOOR=281 PWR_SMOOTHING_PROFILE_PRIMARY_FLOOR_ACT_WIN_MULT=282
        PWR_SMOOTHING_PROFILE_PRIMARY_FLOOR_TAR_WIN_MULT=283
        PWR_SMOOTHING_PROFILE_PRIMARY_FLOOR_ACT_OFFSET=284
        PWR_SMOOTHING_ADMIN_OVERRIDE_SECONDARY_POWER_FLOOR=285
        PWR_SMOOTHING_ADMIN_OVERRIDE_PRIMARY_FLOOR_ACT_WIN_MULT=286
        PWR_SMOOTHING_ADMIN_OVERRIDE_PRIMARY_FLOOR_TAR_WIN_MULT=287
        PWR_SMOOTHING_ADMIN_OVERRIDE_PRIMARY_FLOOR_ACT_OFFSET=288 DEV_NVLINK_COUNT_RAW_ERRORS_LANE0=289
        DEV_NVLINK_COUNT_RAW_ERRORS_LANE1=290 DEV_NVLINK_COUNT_RAW_BER_LANE0_V2=291
        DEV_NVLINK_COUNT_RAW_BER_LANE1_V2=292 DEV_NVLINK_COUNT_RAW_BER_V2=293 DEV_NVLINK_PLR_XMIT_BLOCKS=294
        DEV_NVLINK_PLR_XMIT_RETRY_BLOCKS=295 DEV_NVLINK_GET_DATA_RATE=296 DEV_MMA_STALL_PERCENT=297
        DEV_MCLK_SWITCH_TYPE=298 DEV_MCLK_MIN_SWITCH_INTERVAL_MILLISECONDS=299
        PWR_SMOOTHING_SOC_POWER_SMOOTHING_ENABLED=300 DEV_REMAPPED_ROWS_COR_INACTIVE=301
        DEV_REMAPPED_ROWS_UNC_INACTIVE=302 DEV_ACTIVE_BANK_REMAPPINGS=303 DEV_INACTIVE_BANK_REMAPPINGS=304
        DEV_BANK_REMAPPER_HISTOGRAM_MAX=305 DEV_BANK_REMAPPER_HISTOGRAM_NONE=306
        DEV_PENDING_BANK_REMAPPING=307 DEV_GPU_TEMP=308 PWR_SMOOTHING_LIMITED_TIME=309
        DEV_NVLINK_GET_ADMIN_STATE=310 MAX=311""",
    "GpuFabricHealthMaskAccessTimeout": "NOT_SUPPORTED=0 TRUE=1 FALSE=2",
    "GpuFabricHealthMaskDegradedBw": "NOT_SUPPORTED=0 TRUE=1 FALSE=2",
    "GpuFabricHealthMaskIncorrectConfiguration": """
        NOT_SUPPORTED=0 NONE=1 INCORRECT_SYSGUID=2 INCORRECT_CHASSIS_SN=3 NO_PARTITION=4
        INSUFFICIENT_NVLINKS=5 INCOMPATIBLE_GPU_FW=6 INVALID_LOCATION=7 GPU_STATE_INVALID=8
        FABRIC_OUT_OF_SYNC=9""",
    "GpuFabricHealthMaskRouteRecovery": "NOT_SUPPORTED=0 TRUE=1 FALSE=2",
    "GpuFabricHealthMaskRouteUnhealthy": "NOT_SUPPORTED=0 TRUE=1 FALSE=2",
    "GpuFabricHealthSummary": "NOT_SUPPORTED=0 HEALTHY=1 UNHEALTHY=2 LIMITED_CAPACITY=3",
    "GpuFabricState": "NOT_SUPPORTED=0 NOT_STARTED=1 IN_PROGRESS=2 COMPLETED=3",
    "GpuInstanceProfile": """
        PROFILE_1_SLICE=0 PROFILE_2_SLICE=1 PROFILE_3_SLICE=2 PROFILE_4_SLICE=3 PROFILE_7_SLICE=4
        PROFILE_8_SLICE=5 PROFILE_6_SLICE=6 PROFILE_1_SLICE_REV1=7 PROFILE_2_SLICE_REV1=8
        PROFILE_1_SLICE_REV2=9 PROFILE_1_SLICE_GFX=10 PROFILE_2_SLICE_GFX=11 PROFILE_4_SLICE_GFX=12
        PROFILE_1_SLICE_NO_ME=13 PROFILE_2_SLICE_NO_ME=14 PROFILE_1_SLICE_ALL_ME=15 PROFILE_2_SLICE_ALL_ME=16
        PROFILE_COUNT=17""",
    "GpuInstanceProfileCaps": "P2P=1 GFX=2",
    "GridLicenseExpiryEnum": "NOT_AVAILABLE=0 INVALID=1 VALID=2 NOT_APPLICABLE=3 PERMANENT=4",
    "GridLicenseState": """
        UNKNOWN=0 UNINITIALIZED=1 UNLICENSED_UNRESTRICTED=2 UNLICENSED_RESTRICTED=3 UNLICENSED=4 LICENSED=5""",
    "InitFlag": "NO_GPUS=1 NO_ATTACH=2 FORCE_INIT=4",
    "NvFBCSessionFlag": """
        DIFFMAP_ENABLED=1 CLASSIFICATIONMAP_ENABLED=2 CAPTURE_WITH_WAIT_NO_WAIT=4 CAPTURE_WITH_WAIT_INFINITE=8
        CAPTURE_WITH_WAIT_TIMEOUT=16""",
    "NvlinkFirmwareUcodeType": "MSE=1 NETIR=2 NETIR_UPHY=3 NETIR_CLN=4 NETIR_DLN=5",
    "NvlinkLowPowerThreshold": "MIN=1 MAX=8191 RESET=4294967295 DEFAULT=4294967295",
    "NvlinkLowPowerThresholdUnit": "UNIT_100US=0 UNIT_50US=1",
    "NvlinkPowerState": "HIGH_SPEED=0 LOW_SPEED=1",
    "NvlinkState": "INACTIVE=0 ACTIVE=1 SLEEP=2 ACTIVE_TRAFFIC_DISABLED=3",
    "PcieAtomicsCap": "FETCHADD32=1 FETCHADD64=2 SWAP32=4 SWAP64=8 CAS32=16 CAS64=32 CAS128=64 MAX=7",
    "PcieLinkMaxSpeed": """
        SPEED_INVALID=0 SPEED_2500MBPS=1 SPEED_5000MBPS=2 SPEED_8000MBPS=3 SPEED_16000MBPS=4 SPEED_32000MBPS=5
        SPEED_64000MBPS=6""",
    "PowerMizerMode": "ADAPTIVE=0 PREFER_MAXIMUM_PERFORMANCE=1 AUTO=2 PREFER_CONSISTENT_PERFORMANCE=3",
    "PowerScope": "GPU=0 MODULE=1 MEMORY=2 GPU_BASE=3 COUNT=4",
    "PowerSmoothingProfileParam": """
        PERCENT_TMP_FLOOR=0 RAMP_UP_RATE=1 RAMP_DOWN_RATE=2 RAMP_DOWN_HYSTERESIS=3 SECONDARY_POWER_FLOOR=4
        PRIMARY_FLOOR_ACT_WIN_MULT=5 PRIMARY_FLOOR_TAR_WIN_MULT=6 PRIMARY_FLOOR_ACT_OFFSET=7""",
    "PowerSource": "AC=0 BATTERY=1 UNDERSIZED=2",
    "RUSD": """
        POLL_NONE=0 POLL_CLOCK=1 POLL_PERF=2 POLL_MEMORY=4 POLL_POWER=8 POLL_THERMAL=16 POLL_PCI=32
        POLL_FAN=64 POLL_PROC_UTIL=128 POLL_ALL=18446744073709551615""",
    "SystemEventType": "GPU_DRIVER_UNBIND=1 GPU_DRIVER_BIND=2",
    "VgpuPgpu": "HETEROGENEOUS_MODE=0 HOMOGENEOUS_MODE=1",
    "VgpuPgpuVirtualizationCapMigration": "NO=0 YES=1",
    "VgpuSchedulerArr": "DEFAULT=0 DISABLE=1 ENABLE=2",
    "VgpuSchedulerEngineType": "GRAPHICS=1 NVENC1=2 NVENC0=3",
    "VgpuSchedulerPolicy": "UNKNOWN=0 BEST_EFFORT=1 EQUAL_SHARE=2 FIXED_SHARE=3",
    "VgpuVirtualizationCapMigration": "NO=0 YES=1",
}
STRUCTS = {
    "HwbcEntry": "36 4, u32 hwbc_id 0, text[32] firmware_version 4",
    "CPERCursor_v1": "96 8, u32 cper_type_mask 0, text[80] uuid 4, u64 handle 88",
    "GetCPER_v1": "112 8, CPERCursor_v1 cursor 0, handle buffer 96, u32 buffer_size 104",
    "UnitInfo": "384 1, text[96] name 0, text[96] id 96, text[96] serial 192, text[96] firmware_version 288",
    "LedState": "260 4, text[256] cause 0, enum color 256",
    "PSUInfo": "268 4, text[256] state 0, u32 current 256, u32 voltage 260, u32 power 264",
    "UnitFanInfo": "8 4, u32 speed 0, enum state 4",
    "UnitFanSpeeds": "196 4, UnitFanInfo[24] fans 0, u32 count 192",
    "C2cModeInfo_v1": "4 4, u32 is_c2c_enabled 0",
    "DeviceAddressingMode_v1": "8 4, u32 version 0, u32 value 4",
    "RepairStatus_v1": "12 4, u32 version 0, u32 b_channel_repair_pending 4, u32 b_tpc_repair_pending 8",
    "BBXTimeData_v1": "4 4, u32 time_run 0",
    "GpuUptime_v1": "4 4, u32 uptime 0",
    "PciInfoExt_v1": """
        64 4, u32 version 0, u32 domain 4, u32 bus 8, u32 device_ 12, u32 pci_device_id 16, u32
        pci_sub_system_id 20, u32 base_class 24, u32 sub_class 28, text[32] bus_id 32""",
    "CoolerInfo_v1": "16 4, u32 version 0, u32 index 4, enum signal_type 8, enum target 12",
    "_anon_struct0": """
        20 4, enum controller 0, i32 default_min_temp 4, i32 default_max_temp 8, i32 current_temp 12, enum
        target 16""",
    "GpuThermalSettings": "64 4, u32 count 0, _anon_struct0[3] sensor 4",
    "_anon_struct1": "16 4, u32 b_is_present 0, u32 percentage 4, u32 inc_threshold 8, u32 dec_threshold 12",
    "GpuDynamicPstatesInfo": "132 4, u32 flags_ 0, _anon_struct1[8] utilization 4",
    "ClockOffset_v1": """
        24 4, u32 version 0, enum type 4, enum pstate 8, i32 clock_offset_m_hz 12, i32 min_clock_offset_m_hz
        16, i32 max_clock_offset_m_hz 20""",
    "DevicePowerMizerModes_v1": "12 4, u32 current_mode 0, u32 mode 4, u32 supported_power_mizer_modes 8",
    "AdaptiveTgpModeInfo_v1": """
        20 4, enum in_band_enable_request 0, enum feature_allowed_by_admin 4, enum admin_override_enabled 8,
        enum enablement_status 12, u32 adjusted_limit_mw 16""",
    "Memory_v2": "40 8, u32 version 0, u64 total 8, u64 reserved 16, u64 free 24, u64 used 32",
    "SetMemoryLimits_v1": "24 8, utf8 name_space 0, u64 soft_limit 8, u64 hard_limit 16",
    "GetMemoryLimits_v1": "32 8, utf8 name_space 0, u64 soft_limit 8, u64 hard_limit 16, u64 current_used 24",
    "Utilization": "8 4, u32 gpu 0, u32 memory 4",
    "EncoderSessionInfo": """
        32 4, u32 session_id 0, u32 pid 4, u32 vgpu_instance 8, enum codec_type 12, u32 h_resolution 16, u32
        v_resolution 20, u32 average_fps 24, u32 average_latency 28""",
    "FBCStats": "12 4, u32 sessions_count 0, u32 average_fps 4, u32 average_latency 8",
    "FBCSessionInfo": """
        48 4, u32 session_id 0, u32 pid 4, u32 vgpu_instance 8, u32 display_ordinal 12, enum session_type 16,
        u32 session_flags 20, u32 h_max_resolution 24, u32 v_max_resolution 28, u32 h_resolution 32, u32
        v_resolution 36, u32 average_fps 40, u32 average_latency 44""",
    "BridgeChipInfo": "8 4, enum type 0, u32 fw_version 4",
    "BridgeChipHierarchy": """
        1028 4, u8 bridge_count 0, BridgeChipInfo[128] bridge_chip_info 4 count=bridge_count""",
    "ProcessDetail_v1": """
        32 8, u32 pid 0, u64 used_gpu_memory 8, u32 gpu_instance_id 16, u32 compute_instance_id 20, u64
        used_gpu_cc_protected_memory 24""",
    "ProcessDetailList_v1": """
        24 8, u32 version 0, u32 mode 4, u32 num_proc_array_entries 8, ProcessDetail_v1* proc_array 16
        count=num_proc_array_entries""",
    "Value": """
        8 8, f64 d_val 0, i32 si_val 0, u32 ui_val 0, u64 ul_val 0, u64 ull_val 0, i64 sll_val 0, u16 us_val 0""",
    "Sample": "16 8, u64 time_stamp 0, Value sample_value 8",
    "BAR1Memory": "24 8, u64 bar1_total 0, u64 bar1_free 8, u64 bar1_used 16",
    "GpuFabricInfo_v2": """
        36 4, u32 version 0, u8[16] cluster_uuid 4, enum status 20, u32 clique_id 24, u8 state 28, u32
        health_mask 32""",
    "GpuFabricInfo_v3": """
        40 4, u32 version 0, u8[16] cluster_uuid 4, enum status 20, u32 clique_id 24, u8 state 28, u32
        health_mask 32, u8 health_summary 36""",
    "GpuFabricClique_v1": "8 4, u8 type 0, u32 id 4",
    "GpuFabricInfo_v4": """
        548 4, u8[16] cluster_uuid 0, enum status 16, GpuFabricClique_v1[64] cliques 20 count=num_cliques, u32
        num_cliques 532, u8 state 536, u32 health_mask 540, u8 health_summary 544""",
    "ConfComputeSystemCaps": "8 4, u32 cpu_caps 0, u32 gpus_caps 4",
    "ConfComputeSystemState": "12 4, u32 environment 0, u32 cc_feature 4, u32 dev_tools_mode 8",
    "ConfComputeMemSizeInfo": "16 8, u64 protected_mem_size_kib 0, u64 unprotected_mem_size_kib 8",
    "Memory": "24 8, u64 total 0, u64 free 8, u64 used 16",
    "ConfComputeGpuCertificate": """
        9224 4, u32 cert_chain_size 0, u32 attestation_cert_chain_size 4, u8[4096] cert_chain 8
        count=cert_chain_size, u8[5120] attestation_cert_chain 4104 count=attestation_cert_chain_size""",
    "ConfComputeGpuAttestationReport": """
        12332 4, u32 is_cec_attestation_report_present 0, u32 attestation_report_size 4, u32
        cec_attestation_report_size 8, u8[32] nonce 12, u8[8192] attestation_report 44
        count=attestation_report_size, u8[4096] cec_attestation_report 8236 count=cec_attestation_report_size""",
    "SystemConfComputeSettings_v1": """
        20 4, u32 version 0, u32 environment 4, u32 cc_feature 8, u32 dev_tools_mode 12, u32 multi_gpu_mode 16""",
    "SystemConfComputeSettings_v2": """
        24 4, u32 version 0, u32 environment 4, u32 cc_feature 8, u32 dev_tools_mode 12, u32 multi_gpu_mode
        16, u32 tdisp_state 20""",
    "EccSramErrorStatus_v1": """
        104 8, u32 version 0, u64 aggregate_unc_parity 8, u64 aggregate_unc_sec_ded 16, u64 aggregate_cor 24,
        u64 volatile_unc_parity 32, u64 volatile_unc_sec_ded 40, u64 volatile_cor 48, u64
        aggregate_unc_bucket_l2 56, u64 aggregate_unc_bucket_sm 64, u64 aggregate_unc_bucket_pcie 72, u64
        aggregate_unc_bucket_mcu 80, u64 aggregate_unc_bucket_other 88, u32 b_threshold_exceeded 96""",
    "AccountingStats": """
        56 8, u32 gpu_utilization 0, u32 memory_utilization 4, u64 max_memory_usage 8, u64 time 16, u64
        start_time 24, u32 is_running 32, u32[5] reserved 36""",
    "AccountingStats_v2": """
        64 8, u32 pid 0, u32 is_running 4, u32 gpu_utilization 8, u32 memory_utilization 12, u64
        max_memory_usage 16, u32 sample_count 24, u64 sum_gpu_util 32, u64 sum_fb_util 40, u64 time 48, u64
        start_time 56""",
    "RowRemapperHistogramValues": "20 4, u32 max_ 0, u32 high 4, u32 partial 8, u32 low 12, u32 none 16",
    "ClkMonFaultInfo": "8 4, u32 clk_api_domain 0, u32 clk_domain_fault_mask 4",
    "ClkMonStatus": """
        264 4, u32 b_global_status 0, u32 clk_mon_list_size 4, ClkMonFaultInfo[32] clk_mon_list 8
        count=clk_mon_list_size""",
    "ProcessUtilizationSample": """
        32 8, u32 pid 0, u64 time_stamp 8, u32 sm_util 16, u32 mem_util 20, u32 enc_util 24, u32 dec_util 28""",
    "ProcessUtilizationInfo_v1": """
        40 8, u64 time_stamp 0, u32 pid 8, u32 sm_util 12, u32 mem_util 16, u32 enc_util 20, u32 dec_util 24,
        u32 jpg_util 28, u32 ofa_util 32""",
    "ProcessesUtilizationInfo_v1": """
        24 8, u32 version 0, u32 process_samples_count 4, u64 last_seen_time_stamp 8,
        ProcessUtilizationInfo_v1* proc_util_array 16 count=process_samples_count""",
    "PlatformInfo_v1": """
        44 4, u32 version 0, u8[16] ib_guid 4, u8[16] rack_guid 20, u8 chassis_physical_slot_number 36, u8
        compute_slot_index 37, u8 node_index 38, u8 peer_type 39, u8 module_id 40""",
    "PlatformInfo_v2": """
        44 4, u32 version 0, u8[16] ib_guid 4, u8[16] chassis_serial_number 20, u8 slot_number 36, u8
        tray_index 37, u8 host_id 38, u8 peer_type 39, u8 module_id 40""",
    "RailMetrics": "16 8, u32 freqk_hz 0, u64 util_pct 8",
    "CoreRailMetrics": "32 8, RailMetrics[2] rails 0",
    "PmgrPwrTuple": "4 4, u32 pwrm_w 0",
    "PwrModelMetricsDlppm1xPerf": "4 4, u32 perfms 0",
    "PwrModelMetricsDlppm1x": """
        64 8, u8 b_valid 0, CoreRailMetrics core_rail 8, RailMetrics fb_rail 40, PmgrPwrTuple tgp_pwr_tuple
        56, PwrModelMetricsDlppm1xPerf perf_metrics 60""",
    "PwrModelMetricsDlppm1xDramclkEstimates": """
        520 8, PwrModelMetricsDlppm1x[8] estimated_metrics 0 count=num_estimated_metrics, u8
        num_estimated_metrics 512""",
    "ObservedMetrics": """
        1624 8, PwrModelMetricsDlppm1xDramclkEstimates[3] initial_dramclk_est 0, u8 b_valid 1560,
        CoreRailMetrics core_rail 1568, RailMetrics fb_rail 1600, PmgrPwrTuple tgp_pwr_tuple 1616,
        PwrModelMetricsDlppm1xPerf perf_metrics 1620""",
    "PerfMetricsDlppc2xSample": "1624 8, ObservedMetrics observed_metrics 0",
    "PwrModelMetricsSamplePfpp1x": "68 4, u32[16] freqk_hz 0, u32 est_tgp_pwrm_w 64",
    "PwrModelOperatingPointPfpp1x": "8 4, u32 freqk_hz 0, u32 pwrm_w 4",
    "PwrModelMetricsPfpp1x": """
        2204 4, u8 num_vf_points 0, PwrModelMetricsSamplePfpp1x[32] estimated_metrics 4 count=num_vf_points,
        u8 b_valid 2180, PwrModelOperatingPointPfpp1x max_perf_per_watt_point 2184,
        PwrModelOperatingPointPfpp1x fmax_at_vmax_point 2192, u32 tgp_headroomm_w 2200""",
    "PerfMetricsPfpp1xSample": "2204 4, PwrModelMetricsPfpp1x estimated_metrics 0",
    "_anon_union0": "2208 8, PerfMetricsDlppc2xSample dlppc2x 0, PerfMetricsPfpp1xSample pfpp1x 0",
    "PerfMetricControllerSample": "2216 8, u32 controller_type 0, _anon_union0 data_ 8",
    "PerfMetricsSample": """
        8872 8, u8 num_controller_data 0, PerfMetricControllerSample[4] controller_data 8
        count=num_controller_data""",
    "PerfMetricsSamples_v1": "115344 8, u32 num_samples 0, PerfMetricsSample[13] samples 8 count=num_samples",
    "NvlinkSupportedBwModes_v1": """
        28 4, u32 version 0, u8[23] bw_modes 4 count=total_bw_modes, u8 total_bw_modes 27""",
    "NvlinkGetBwMode_v1": "12 4, u32 version 0, u32 b_is_best 4, u8 bw_mode 8",
    "NvlinkSetBwMode_v1": "12 4, u32 version 0, u32 b_set_best 4, u8 bw_mode 8",
    "NvlinkSetBwModeAsync_v1": "12 4, u32 b_set_best 0, u32 bw_mode 4, u32 async_poll_timeout_ms 8",
    "NvLinkInfo_v1": "8 4, u32 version 0, u32 is_nvle_enabled 4",
    "NvlinkFirmwareVersion": "16 4, u8 ucode_type 0, u32 major 4, u32 minor 8, u32 sub_minor 12",
    "NvlinkFirmwareInfo": """
        1604 4, NvlinkFirmwareVersion[100] firmware_version 0 count=num_valid_entries, u32 num_valid_entries
        1600""",
    "NvLinkInfo_v2": "1612 4, u32 version 0, u32 is_nvle_enabled 4, NvlinkFirmwareInfo firmware_info 8",
    "NvLinkInfo_v3": """
        1612 4, u32 is_nvle_enabled 0, NvlinkFirmwareInfo firmware_info 4, u32 is_nvle_ready 1608""",
    "NvlinkTelemetrySample_v1": """
        32 8, u32 link_id 0, u32 sample_type 4, u32 sample_count 8, handle samples 16, enum nvml_return 24""",
    "NvlinkTelemetrySamples_v1": """
        16 8, u32 telemetry_count 0, NvlinkTelemetrySample_v1* telemetry_samples 8 count=telemetry_count""",
    "NvlinkGetRemapTableInfo_v1": """
        32776 4, u32 alid 0, u32[4096] fla_remap_tab_addr 4 count=remap_tab_size, u32[4096] gpa_remap_tab_addr
        16388 count=remap_tab_size, u32 remap_tab_size 32772""",
    "NvlinkSetNvleReady_v1": "1 1, u8 b_nvle_ready 0",
    "NvlinkLockRemapTable_v1": "2 1, u8 b_remap_table_locked 0, u8 b_remap_table_lock_disabled 1",
    "NvlinkNvlePrivateInfo_v1": "260 4, u8[256] data_ 0 count=size_, u32 size_ 256",
    "NvlinkSetupNvleEncryptionKey_v1": """
        560 4, u8[32] nvle_key 0, u32 local_gpu_alid 32, u32 remote_gpu_alid 36, NvlinkNvlePrivateInfo_v1
        local_gpu_nvle_private_info 40, NvlinkNvlePrivateInfo_v1 remote_gpu_nvle_private_info 300""",
    "GpuOperationalEventConfig_v1": "104 4, text[96] uuid 0, u32 min_log_level 96, u32 min_severity 100",
    "EventSetWait_v3": """
        224 8, u32 timeout_ms 0, u32 data_type 4, text[96] uuid 8, text[16] source_module 104, u64 event_type
        120, u64 event_data 128, u64 group_cursor 136, u64 instance_id 144, u64 timestamp_usec 152, u64
        trace_id 160, u32 gpu_instance_id 168, u32 compute_instance_id 172, u32 severity 176, u32 category_id
        180, u32 module_event_code 184, u32 scope 188, u32 originator 192, u32 module_instance 196, u32
        chiplet_id 200, u32 log_level 204, u32 attributes 208, u32 group_cper_size 212, u32 group_attributes
        216, u8 group_size 220, u8 group_index 221""",
    "EventSetGetContextCount_v1": "4 4, u32 count 0",
    "EventSetGetContextInfo_v1": """
        20 4, u32 index 0, u32 nvml_gpu_operational_event_context_type 4, u32 source_event_context_type 8, u32
        data_size 12, u16 data_format_version 16""",
    "EventSetGetGpuOperationalEventContextLegacyXid_v1": "8 4, u32 index 0, u32 xid_code 4",
    "SystemEventData_v1": "16 8, u64 event_type 0, u32 gpu_id 8",
    "PciInfo": """
        68 4, text[16] bus_id_legacy 0, u32 domain 16, u32 bus 20, u32 device_ 24, u32 pci_device_id 28, u32
        pci_sub_system_id 32, text[32] bus_id 36""",
    "FieldValue": """
        40 8, u32 field_id 0, u32 scope_id 4, i64 timestamp 8, i64 latency_usec 16, enum value_type 24, enum
        nvml_return 28, Value value 32""",
    "VgpuPlacementList_v2": """
        32 8, u32 version 0, u32 placement_size 4, u32 count 8, u32* placement_ids 16 count=count, u32 mode 24""",
    "VgpuTypeBar1Info_v1": "16 8, u32 version 0, u64 bar1size 8",
    "VgpuTypeIdInfo_v1": "16 8, u32 version 0, u32 vgpu_count 4, u32* vgpu_type_ids 8 count=vgpu_count",
    "ActiveVgpuInstanceInfo_v1": """
        16 8, u32 version 0, u32 vgpu_count 4, u32* vgpu_instances 8 count=vgpu_count""",
    "_anon_struct4": "8 4, u32 avg_factor 0, u32 frequency 4",
    "_anon_struct5": "4 4, u32 timeslice 0",
    "VgpuSchedulerSetParams": """
        8 4, _anon_struct4 vgpu_sched_data_with_arr 0, _anon_struct5 vgpu_sched_data 0""",
    "VgpuSchedulerState_v1": """
        24 4, u32 version 0, u32 engine_id 4, u32 scheduler_policy 8, u32 enable_arr_mode 12,
        VgpuSchedulerSetParams scheduler_params 16""",
    "_anon_struct2": "8 4, u32 avg_factor 0, u32 timeslice 4",
    "_anon_struct3": "4 4, u32 timeslice 0",
    "VgpuSchedulerParams": "8 4, _anon_struct2 vgpu_sched_data_with_arr 0, _anon_struct3 vgpu_sched_data 0",
    "VgpuSchedulerStateInfo_v1": """
        24 4, u32 version 0, u32 engine_id 4, u32 scheduler_policy 8, u32 arr_mode 12, VgpuSchedulerParams
        scheduler_params 16""",
    "VgpuSchedulerLogEntry": """
        48 8, u64 timestamp 0, u64 time_run_total 8, u64 time_run 16, u32 sw_runlist_id 24, u64
        target_time_slice 32, u64 cumulative_preemption_time 40""",
    "VgpuSchedulerLogInfo_v1": """
        9632 8, u32 version 0, u32 engine_id 4, u32 scheduler_policy 8, u32 arr_mode 12, VgpuSchedulerParams
        scheduler_params 16, u32 entries_count 24, VgpuSchedulerLogEntry[200] log_entries 32""",
    "VgpuCreatablePlacementInfo_v1": """
        32 8, u32 version 0, u32 vgpu_type_id 4, u32 count 8, u32* placement_ids 16 count=count, u32
        placement_size 24""",
    "VgpuSchedulerStateInfo_v2": """
        16 4, u32 engine_id 0, u32 scheduler_policy 4, u32 avg_factor 8, u32 timeslice 12""",
    "VgpuSchedulerLogEntry_v2": """
        56 8, u64 timestamp 0, u64 time_run_total 8, u64 time_run 16, u32 sw_runlist_id 24, u64
        target_time_slice 32, u64 cumulative_preemption_time 40, u32 weight 48""",
    "VgpuSchedulerLogInfo_v2": """
        11224 8, u32 engine_id 0, u32 scheduler_policy 4, u32 avg_factor 8, u32 timeslice 12, u32
        entries_count 16, VgpuSchedulerLogEntry_v2[200] log_entries 24""",
    "VgpuSchedulerState_v2": """
        16 4, u32 engine_id 0, u32 scheduler_policy 4, u32 avg_factor 8, u32 frequency 12""",
    "VgpuMetadata": """
        212 4, u32 version 0, u32 revision 4, enum guest_info_state 8, text[80] guest_driver_version 12,
        text[80] host_driver_version 92, u32[6] reserved 172, u32 vgpu_virtualization_caps 196, u32
        guest_vgpu_version 200, u32 opaque_data_size 204, text[4] opaque_data 208""",
    "VgpuVersion": "8 4, u32 min_version 0, u32 max_version 4",
    "VgpuPgpuMetadata": """
        128 4, u32 version 0, u32 revision 4, text[80] host_driver_version 8, u32 pgpu_virtualization_caps 88,
        u32[5] reserved 92, VgpuVersion host_supported_vgpu_range 112, u32 opaque_data_size 120, text[4]
        opaque_data 124""",
    "VgpuPgpuCompatibility": "8 4, enum vgpu_vm_compatibility 0, enum compatibility_limit_code 4",
    "VgpuSchedulerLog": """
        9624 8, u32 engine_id 0, u32 scheduler_policy 4, u32 arr_mode 8, VgpuSchedulerParams scheduler_params
        12, u32 entries_count 20, VgpuSchedulerLogEntry[200] log_entries 24""",
    "VgpuSchedulerGetState": """
        16 4, u32 scheduler_policy 0, u32 arr_mode 4, VgpuSchedulerParams scheduler_params 8""",
    "VgpuSchedulerSetState": """
        16 4, u32 scheduler_policy 0, u32 enable_arr_mode 4, VgpuSchedulerSetParams scheduler_params 8""",
    "VgpuSchedulerCapabilities": """
        40 4, u32[3] supported_schedulers 0, u32 max_timeslice 12, u32 min_timeslice 16, u32
        is_arr_mode_supported 20, u32 max_frequency_for_arr 24, u32 min_frequency_for_arr 28, u32
        max_avg_factor_for_arr 32, u32 min_avg_factor_for_arr 36""",
    "VgpuInstanceUtilizationSample": """
        48 8, u32 vgpu_instance 0, u64 time_stamp 8, Value sm_util 16, Value mem_util 24, Value enc_util 32,
        Value dec_util 40""",
    "VgpuInstanceUtilizationInfo_v1": """
        64 8, u64 time_stamp 0, u32 vgpu_instance 8, Value sm_util 16, Value mem_util 24, Value enc_util 32,
        Value dec_util 40, Value jpg_util 48, Value ofa_util 56""",
    "VgpuInstancesUtilizationInfo_v1": """
        32 8, u32 version 0, enum sample_val_type 4, u32 vgpu_instance_count 8, u64 last_seen_time_stamp 16,
        VgpuInstanceUtilizationInfo_v1* vgpu_util_array 24 count=vgpu_instance_count""",
    "VgpuProcessUtilizationSample": """
        96 8, u32 vgpu_instance 0, u32 pid 4, text[64] process_name 8, u64 time_stamp 72, u32 sm_util 80, u32
        mem_util 84, u32 enc_util 88, u32 dec_util 92""",
    "VgpuProcessUtilizationInfo_v1": """
        104 8, text[64] process_name 0, u64 time_stamp 64, u32 vgpu_instance 72, u32 pid 76, u32 sm_util 80,
        u32 mem_util 84, u32 enc_util 88, u32 dec_util 92, u32 jpg_util 96, u32 ofa_util 100""",
    "VgpuProcessesUtilizationInfo_v1": """
        24 8, u32 version 0, u32 vgpu_process_count 4, u64 last_seen_time_stamp 8,
        VgpuProcessUtilizationInfo_v1* vgpu_proc_util_array 16 count=vgpu_process_count""",
    "ExcludedDeviceInfo": "148 4, PciInfo pci_info 0, text[80] uuid 68",
    "PRMCounterInput_v1": "4 4, u32 local_port 0",
    "PRMCounterValue_v1": "16 8, enum status 0, enum output_type 4, Value output_value 8",
    "PRMCounter_v1": """
        24 8, u32 counter_id 0, PRMCounterInput_v1 in_data 4, PRMCounterValue_v1 counter_value 8""",
    "PRMCounterList_v1": "16 8, u32 num_counters 0, PRMCounter_v1* counters 8 count=num_counters",
    "GpuInstanceProfileInfo_v3": """
        152 8, u32 version 0, u32 id 4, u32 slice_count 8, u32 instance_count 12, u32 multiprocessor_count 16,
        u32 copy_engine_count 20, u32 decoder_count 24, u32 encoder_count 28, u32 jpeg_count 32, u32 ofa_count
        36, u64 memory_size_mb 40, text[96] name 48, u32 capabilities 144""",
    "GpuInstancePlacement": "8 4, u32 start 0, u32 size_ 4",
    "GpuInstanceInfo": """
        24 8, handle device_ 0, u32 id 8, u32 profile_id 12, GpuInstancePlacement placement 16""",
    "ComputeInstanceProfileInfo_v2": """
        136 4, u32 version 0, u32 id 4, u32 slice_count 8, u32 instance_count 12, u32 multiprocessor_count 16,
        u32 shared_copy_engine_count 20, u32 shared_decoder_count 24, u32 shared_encoder_count 28, u32
        shared_jpeg_count 32, u32 shared_ofa_count 36, text[96] name 40""",
    "ComputeInstancePlacement": "8 4, u32 start 0, u32 size_ 4",
    "PowerSmoothingProfile_v1": "24 8, u32 version 0, u32 profile_id 4, u32 param_id 8, f64 value 16",
    "PowerSmoothingState_v1": "8 4, u32 version 0, enum state 4",
    "EccSramUniqueUncorrectedErrorEntry_v1": """
        28 4, u32 unit 0, u32 location 4, u32 sublocation 8, u32 extlocation 12, u32 address 16, u32 is_parity
        20, u32 count 24""",
    "EccSramUniqueUncorrectedErrorCounts_v1": """
        16 8, u32 version 0, u32 entry_count 4, EccSramUniqueUncorrectedErrorEntry_v1* entries 8
        count=entry_count""",
    "RemappedRowsInfo_v2": """
        24 4, u32 corr_active_remaps 0, u32 corr_inactive_remaps 4, u32 unc_active_remaps 8, u32
        unc_inactive_remaps 12, u32 b_pending 16, u32 b_failure_occurred 20""",
    "EccBankRemapperHistogram_v1": "8 4, u32 max_spare_group_count 0, u32 no_spare_group_count 4",
    "EccBankRemapperStatus_v1": """
        20 4, u32 active_remappings 0, u32 inactive_remappings 4, u32 b_pending 8, EccBankRemapperHistogram_v1
        histogram 12""",
    "GridLicenseExpiry": """
        16 4, u32 year 0, u16 month 4, u16 day 6, u16 hour 8, u16 min_ 10, u16 sec 12, u8 status 14""",
    "GridLicensableFeature": """
        284 4, enum feature_code 0, u32 feature_state 4, text[128] license_info 8, text[128] product_name 136,
        u32 feature_enabled 264, GridLicenseExpiry license_expiry 268""",
    "GridLicensableFeatures": """
        860 4, i32 is_grid_license_supported 0, u32 licensable_features_count 4, GridLicensableFeature[3]
        grid_licensable_features 8 count=licensable_features_count""",
    "EventData": """
        32 8, handle device_ 0, u64 event_type 8, u64 event_data 16, u32 gpu_instance_id 24, u32
        compute_instance_id 28""",
    "DeviceAttributes": """
        40 8, u32 multiprocessor_count 0, u32 shared_copy_engine_count 4, u32 shared_decoder_count 8, u32
        shared_encoder_count 12, u32 shared_jpeg_count 16, u32 shared_ofa_count 20, u32
        gpu_instance_slice_count 24, u32 compute_instance_slice_count 28, u64 memory_size_mb 32""",
    "ComputeInstanceInfo": """
        32 8, handle device_ 0, handle gpu_instance 8, u32 id 16, u32 profile_id 20, ComputeInstancePlacement
        placement 24""",
    "ProcessInfo": """
        24 8, u32 pid 0, u64 used_gpu_memory 8, u32 gpu_instance_id 16, u32 compute_instance_id 20""",
    "VgpuLicenseExpiry": """
        16 4, u32 year 0, u16 month 4, u16 day 6, u16 hour 8, u16 min_ 10, u16 sec 12, u8 status 14""",
    "VgpuLicenseInfo": "24 4, u8 is_licensed 0, VgpuLicenseExpiry license_expiry 4, u32 current_state 20",
    "ComputeInstanceProfileInfo_v3": """
        140 4, u32 version 0, u32 id 4, u32 slice_count 8, u32 instance_count 12, u32 multiprocessor_count 16,
        u32 shared_copy_engine_count 20, u32 shared_decoder_count 24, u32 shared_encoder_count 28, u32
        shared_jpeg_count 32, u32 shared_ofa_count 36, text[96] name 40, u32 capabilities 136""",
}
ARRAYS = "BridgeChipInfo ClkMonFaultInfo ComputeInstancePlacement CoreRailMetrics EccSramUniqueUncorrectedErrorEntry_v1 EncoderSessionInfo FBCSessionInfo FieldValue GpuFabricClique_v1 GpuInstancePlacement GridLicensableFeature HwbcEntry NvlinkFirmwareVersion NvlinkTelemetrySample_v1 ObservedMetrics PRMCounter_v1 PerfMetricControllerSample PerfMetricsDlppc2xSample PerfMetricsPfpp1xSample PerfMetricsSample PmgrPwrTuple ProcessDetail_v1 ProcessInfo ProcessUtilizationInfo_v1 ProcessUtilizationSample PwrModelMetricsDlppm1x PwrModelMetricsDlppm1xDramclkEstimates PwrModelMetricsDlppm1xPerf PwrModelMetricsPfpp1x PwrModelMetricsSamplePfpp1x PwrModelOperatingPointPfpp1x RailMetrics Sample SystemEventData_v1 UnitFanInfo VgpuInstanceUtilizationInfo_v1 VgpuInstanceUtilizationSample VgpuProcessUtilizationInfo_v1 VgpuProcessUtilizationSample VgpuSchedulerLogEntry VgpuSchedulerLogEntry_v2 _anon_struct0 _anon_struct1"
VERSIONS = {
    "DeviceAddressingMode_v1": 16777224,
    "RepairStatus_v1": 16777228,
    "PciInfoExt_v1": 16777280,
    "CoolerInfo_v1": 16777232,
    "ClockOffset_v1": 16777240,
    "Memory_v2": 33554472,
    "ProcessDetailList_v1": 16777240,
    "GpuFabricInfo_v2": 33554468,
    "GpuFabricInfo_v3": 50331688,
    "SystemConfComputeSettings_v1": 16777236,
    "SystemConfComputeSettings_v2": 33554456,
    "EccSramErrorStatus_v1": 16777320,
    "ProcessesUtilizationInfo_v1": 16777240,
    "PlatformInfo_v1": 16777260,
    "PlatformInfo_v2": 33554476,
    "NvlinkSupportedBwModes_v1": 16777244,
    "NvlinkGetBwMode_v1": 16777228,
    "NvlinkSetBwMode_v1": 16777228,
    "NvLinkInfo_v1": 16777224,
    "NvLinkInfo_v2": 33556044,
    "VgpuPlacementList_v2": 33554464,
    "VgpuTypeBar1Info_v1": 16777232,
    "VgpuTypeIdInfo_v1": 16777232,
    "ActiveVgpuInstanceInfo_v1": 16777232,
    "VgpuSchedulerState_v1": 16777240,
    "VgpuSchedulerStateInfo_v1": 16777240,
    "VgpuSchedulerLogInfo_v1": 16786848,
    "VgpuCreatablePlacementInfo_v1": 16777248,
    "VgpuInstancesUtilizationInfo_v1": 16777248,
    "VgpuProcessesUtilizationInfo_v1": 16777240,
    "GpuInstanceProfileInfo_v3": 50331800,
    "ComputeInstanceProfileInfo_v2": 33554568,
    "PowerSmoothingProfile_v1": 16777240,
    "PowerSmoothingState_v1": 16777224,
    "EccSramUniqueUncorrectedErrorCounts_v1": 16777232,
    "ComputeInstanceProfileInfo_v3": 50331788,
}
DTYPES = {
    "hwbc_entry_dtype": "HwbcEntry",
    "cper_cursor_v1_dtype": "CPERCursor_v1",
    "get_cper_v1_dtype": "GetCPER_v1",
    "unit_info_dtype": "UnitInfo",
    "led_state_dtype": "LedState",
    "psu_info_dtype": "PSUInfo",
    "unit_fan_info_dtype": "UnitFanInfo",
    "unit_fan_speeds_dtype": "UnitFanSpeeds",
    "c2c_mode_info_v1_dtype": "C2cModeInfo_v1",
    "device_addressing_mode_v1_dtype": "DeviceAddressingMode_v1",
    "repair_status_v1_dtype": "RepairStatus_v1",
    "bbx_time_data_v1_dtype": "BBXTimeData_v1",
    "gpu_uptime_v1_dtype": "GpuUptime_v1",
    "pci_info_ext_v1_dtype": "PciInfoExt_v1",
    "cooler_info_v1_dtype": "CoolerInfo_v1",
    "gpu_thermal_settings_dtype": "GpuThermalSettings",
    "gpu_dynamic_pstates_info_dtype": "GpuDynamicPstatesInfo",
    "clock_offset_v1_dtype": "ClockOffset_v1",
    "device_power_mizer_modes_v1_dtype": "DevicePowerMizerModes_v1",
    "adaptive_tgp_mode_info_v1_dtype": "AdaptiveTgpModeInfo_v1",
    "memory_v2_dtype": "Memory_v2",
    "set_memory_limits_v1_dtype": "SetMemoryLimits_v1",
    "get_memory_limits_v1_dtype": "GetMemoryLimits_v1",
    "utilization_dtype": "Utilization",
    "encoder_session_info_dtype": "EncoderSessionInfo",
    "fbc_stats_dtype": "FBCStats",
    "fbc_session_info_dtype": "FBCSessionInfo",
    "bridge_chip_info_dtype": "BridgeChipInfo",
    "bridge_chip_hierarchy_dtype": "BridgeChipHierarchy",
    "process_detail_v1_dtype": "ProcessDetail_v1",
    "process_detail_list_v1_dtype": "ProcessDetailList_v1",
    "value_dtype": "Value",
    "sample_dtype": "Sample",
    "ba_r1memory_dtype": "BAR1Memory",
    "gpu_fabric_info_v2_dtype": "GpuFabricInfo_v2",
    "gpu_fabric_info_v3_dtype": "GpuFabricInfo_v3",
    "gpu_fabric_clique_v1_dtype": "GpuFabricClique_v1",
    "gpu_fabric_info_v4_dtype": "GpuFabricInfo_v4",
    "conf_compute_system_caps_dtype": "ConfComputeSystemCaps",
    "conf_compute_system_state_dtype": "ConfComputeSystemState",
    "conf_compute_mem_size_info_dtype": "ConfComputeMemSizeInfo",
    "memory_dtype": "Memory",
    "conf_compute_gpu_certificate_dtype": "ConfComputeGpuCertificate",
    "conf_compute_gpu_attestation_report_dtype": "ConfComputeGpuAttestationReport",
    "system_conf_compute_settings_v1_dtype": "SystemConfComputeSettings_v1",
    "system_conf_compute_settings_v2_dtype": "SystemConfComputeSettings_v2",
    "ecc_sram_error_status_v1_dtype": "EccSramErrorStatus_v1",
    "accounting_stats_dtype": "AccountingStats",
    "accounting_stats_v2_dtype": "AccountingStats_v2",
    "row_remapper_histogram_values_dtype": "RowRemapperHistogramValues",
    "clk_mon_fault_info_dtype": "ClkMonFaultInfo",
    "clk_mon_status_dtype": "ClkMonStatus",
    "process_utilization_sample_dtype": "ProcessUtilizationSample",
    "process_utilization_info_v1_dtype": "ProcessUtilizationInfo_v1",
    "processes_utilization_info_v1_dtype": "ProcessesUtilizationInfo_v1",
    "platform_info_v1_dtype": "PlatformInfo_v1",
    "platform_info_v2_dtype": "PlatformInfo_v2",
    "rail_metrics_dtype": "RailMetrics",
    "core_rail_metrics_dtype": "CoreRailMetrics",
    "pmgr_pwr_tuple_dtype": "PmgrPwrTuple",
    "pwr_model_metrics_dlppm1x_perf_dtype": "PwrModelMetricsDlppm1xPerf",
    "pwr_model_metrics_dlppm1x_dtype": "PwrModelMetricsDlppm1x",
    "pwr_model_metrics_dlppm1x_dramclk_estimates_dtype": "PwrModelMetricsDlppm1xDramclkEstimates",
    "observed_metrics_dtype": "ObservedMetrics",
    "perf_metrics_dlppc2x_sample_dtype": "PerfMetricsDlppc2xSample",
    "pwr_model_metrics_sample_pfpp1x_dtype": "PwrModelMetricsSamplePfpp1x",
    "pwr_model_operating_point_pfpp1x_dtype": "PwrModelOperatingPointPfpp1x",
    "pwr_model_metrics_pfpp1x_dtype": "PwrModelMetricsPfpp1x",
    "perf_metrics_pfpp1x_sample_dtype": "PerfMetricsPfpp1xSample",
    "perf_metric_controller_sample_dtype": "PerfMetricControllerSample",
    "perf_metrics_sample_dtype": "PerfMetricsSample",
    "perf_metrics_samples_v1_dtype": "PerfMetricsSamples_v1",
    "nvlink_supported_bw_modes_v1_dtype": "NvlinkSupportedBwModes_v1",
    "nvlink_get_bw_mode_v1_dtype": "NvlinkGetBwMode_v1",
    "nvlink_set_bw_mode_v1_dtype": "NvlinkSetBwMode_v1",
    "nvlink_set_bw_mode_async_v1_dtype": "NvlinkSetBwModeAsync_v1",
    "nv_link_info_v1_dtype": "NvLinkInfo_v1",
    "nvlink_firmware_version_dtype": "NvlinkFirmwareVersion",
    "nvlink_firmware_info_dtype": "NvlinkFirmwareInfo",
    "nv_link_info_v2_dtype": "NvLinkInfo_v2",
    "nv_link_info_v3_dtype": "NvLinkInfo_v3",
    "nvlink_telemetry_sample_v1_dtype": "NvlinkTelemetrySample_v1",
    "nvlink_telemetry_samples_v1_dtype": "NvlinkTelemetrySamples_v1",
    "nvlink_get_remap_table_info_v1_dtype": "NvlinkGetRemapTableInfo_v1",
    "nvlink_set_nvle_ready_v1_dtype": "NvlinkSetNvleReady_v1",
    "nvlink_lock_remap_table_v1_dtype": "NvlinkLockRemapTable_v1",
    "nvlink_nvle_private_info_v1_dtype": "NvlinkNvlePrivateInfo_v1",
    "nvlink_setup_nvle_encryption_key_v1_dtype": "NvlinkSetupNvleEncryptionKey_v1",
    "gpu_operational_event_config_v1_dtype": "GpuOperationalEventConfig_v1",
    "event_set_wait_v3_dtype": "EventSetWait_v3",
    "event_set_get_context_count_v1_dtype": "EventSetGetContextCount_v1",
    "event_set_get_context_info_v1_dtype": "EventSetGetContextInfo_v1",
    "event_set_get_gpu_operational_event_context_legacy_xid_v1_dtype": "EventSetGetGpuOperationalEventContextLegacyXid_v1",
    "system_event_data_v1_dtype": "SystemEventData_v1",
    "pci_info_dtype": "PciInfo",
    "field_value_dtype": "FieldValue",
    "vgpu_placement_list_v2_dtype": "VgpuPlacementList_v2",
    "vgpu_type_bar1info_v1_dtype": "VgpuTypeBar1Info_v1",
    "vgpu_type_id_info_v1_dtype": "VgpuTypeIdInfo_v1",
    "active_vgpu_instance_info_v1_dtype": "ActiveVgpuInstanceInfo_v1",
    "vgpu_scheduler_set_params_dtype": "VgpuSchedulerSetParams",
    "vgpu_scheduler_state_v1_dtype": "VgpuSchedulerState_v1",
    "vgpu_scheduler_params_dtype": "VgpuSchedulerParams",
    "vgpu_scheduler_state_info_v1_dtype": "VgpuSchedulerStateInfo_v1",
    "vgpu_scheduler_log_entry_dtype": "VgpuSchedulerLogEntry",
    "vgpu_scheduler_log_info_v1_dtype": "VgpuSchedulerLogInfo_v1",
    "vgpu_creatable_placement_info_v1_dtype": "VgpuCreatablePlacementInfo_v1",
    "vgpu_scheduler_state_info_v2_dtype": "VgpuSchedulerStateInfo_v2",
    "vgpu_scheduler_log_entry_v2_dtype": "VgpuSchedulerLogEntry_v2",
    "vgpu_scheduler_log_info_v2_dtype": "VgpuSchedulerLogInfo_v2",
    "vgpu_scheduler_state_v2_dtype": "VgpuSchedulerState_v2",
    "vgpu_metadata_dtype": "VgpuMetadata",
    "vgpu_version_dtype": "VgpuVersion",
    "vgpu_pgpu_metadata_dtype": "VgpuPgpuMetadata",
    "vgpu_pgpu_compatibility_dtype": "VgpuPgpuCompatibility",
    "vgpu_scheduler_log_dtype": "VgpuSchedulerLog",
    "vgpu_scheduler_get_state_dtype": "VgpuSchedulerGetState",
    "vgpu_scheduler_set_state_dtype": "VgpuSchedulerSetState",
    "vgpu_scheduler_capabilities_dtype": "VgpuSchedulerCapabilities",
    "vgpu_instance_utilization_sample_dtype": "VgpuInstanceUtilizationSample",
    "vgpu_instance_utilization_info_v1_dtype": "VgpuInstanceUtilizationInfo_v1",
    "vgpu_instances_utilization_info_v1_dtype": "VgpuInstancesUtilizationInfo_v1",
    "vgpu_process_utilization_sample_dtype": "VgpuProcessUtilizationSample",
    "vgpu_process_utilization_info_v1_dtype": "VgpuProcessUtilizationInfo_v1",
    "vgpu_processes_utilization_info_v1_dtype": "VgpuProcessesUtilizationInfo_v1",
    "excluded_device_info_dtype": "ExcludedDeviceInfo",
    "prm_counter_input_v1_dtype": "PRMCounterInput_v1",
    "prm_counter_value_v1_dtype": "PRMCounterValue_v1",
    "prm_counter_v1_dtype": "PRMCounter_v1",
    "prm_counter_list_v1_dtype": "PRMCounterList_v1",
    "gpu_instance_profile_info_v3_dtype": "GpuInstanceProfileInfo_v3",
    "gpu_instance_placement_dtype": "GpuInstancePlacement",
    "gpu_instance_info_dtype": "GpuInstanceInfo",
    "compute_instance_profile_info_v2_dtype": "ComputeInstanceProfileInfo_v2",
    "compute_instance_placement_dtype": "ComputeInstancePlacement",
    "power_smoothing_profile_v1_dtype": "PowerSmoothingProfile_v1",
    "power_smoothing_state_v1_dtype": "PowerSmoothingState_v1",
    "ecc_sram_unique_uncorrected_error_entry_v1_dtype": "EccSramUniqueUncorrectedErrorEntry_v1",
    "ecc_sram_unique_uncorrected_error_counts_v1_dtype": "EccSramUniqueUncorrectedErrorCounts_v1",
    "remapped_rows_info_v2_dtype": "RemappedRowsInfo_v2",
    "ecc_bank_remapper_histogram_v1_dtype": "EccBankRemapperHistogram_v1",
    "ecc_bank_remapper_status_v1_dtype": "EccBankRemapperStatus_v1",
    "grid_license_expiry_dtype": "GridLicenseExpiry",
    "grid_licensable_feature_dtype": "GridLicensableFeature",
    "grid_licensable_features_dtype": "GridLicensableFeatures",
    "event_data_dtype": "EventData",
    "device_attributes_dtype": "DeviceAttributes",
    "compute_instance_info_dtype": "ComputeInstanceInfo",
    "process_info_dtype": "ProcessInfo",
    "vgpu_license_expiry_dtype": "VgpuLicenseExpiry",
    "vgpu_license_info_dtype": "VgpuLicenseInfo",
    "compute_instance_profile_info_v3_dtype": "ComputeInstanceProfileInfo_v3",
}
CONSTANTS = {
    "GRID_LICENSE_FEATURE_MAX_COUNT": 3,
    "MAX_GPU_UTILIZATIONS": 8,
    "NVLINK_MAX_LINKS": 18,
}
SYMBOLS: dict[str, str] = {}
PER_THREAD_SYMBOLS: dict[str, str] = {}
ALIASES: dict[str, str] = {}
