# Written by `python -m tools.bindgen`. Change the overlay, not this file.
import builtins
from collections.abc import Sequence
from typing import Any

from cupola.bindings import _typing as _t
from cupola.bindings._enums import CEnum

from cupola.bindings import driver as _driver

class cudaRoundMode(CEnum):
    cudaRoundNearest = 0
    cudaRoundZero = 1
    cudaRoundPosInf = 2
    cudaRoundMinInf = 3

class cudaError_t(CEnum):
    cudaSuccess = 0
    cudaErrorInvalidValue = 1
    cudaErrorMemoryAllocation = 2
    cudaErrorInitializationError = 3
    cudaErrorCudartUnloading = 4
    cudaErrorProfilerDisabled = 5
    cudaErrorProfilerNotInitialized = 6
    cudaErrorProfilerAlreadyStarted = 7
    cudaErrorProfilerAlreadyStopped = 8
    cudaErrorInvalidConfiguration = 9
    cudaErrorVersionTranslation = 10
    cudaErrorInvalidPitchValue = 12
    cudaErrorInvalidSymbol = 13
    cudaErrorInvalidHostPointer = 16
    cudaErrorInvalidDevicePointer = 17
    cudaErrorInvalidTexture = 18
    cudaErrorInvalidTextureBinding = 19
    cudaErrorInvalidChannelDescriptor = 20
    cudaErrorInvalidMemcpyDirection = 21
    cudaErrorAddressOfConstant = 22
    cudaErrorTextureFetchFailed = 23
    cudaErrorTextureNotBound = 24
    cudaErrorSynchronizationError = 25
    cudaErrorInvalidFilterSetting = 26
    cudaErrorInvalidNormSetting = 27
    cudaErrorMixedDeviceExecution = 28
    cudaErrorNotYetImplemented = 31
    cudaErrorMemoryValueTooLarge = 32
    cudaErrorStubLibrary = 34
    cudaErrorInsufficientDriver = 35
    cudaErrorCallRequiresNewerDriver = 36
    cudaErrorInvalidSurface = 37
    cudaErrorDuplicateVariableName = 43
    cudaErrorDuplicateTextureName = 44
    cudaErrorDuplicateSurfaceName = 45
    cudaErrorDevicesUnavailable = 46
    cudaErrorIncompatibleDriverContext = 49
    cudaErrorMissingConfiguration = 52
    cudaErrorPriorLaunchFailure = 53
    cudaErrorLaunchMaxDepthExceeded = 65
    cudaErrorLaunchFileScopedTex = 66
    cudaErrorLaunchFileScopedSurf = 67
    cudaErrorSyncDepthExceeded = 68
    cudaErrorLaunchPendingCountExceeded = 69
    cudaErrorInvalidDeviceFunction = 98
    cudaErrorNoDevice = 100
    cudaErrorInvalidDevice = 101
    cudaErrorDeviceNotLicensed = 102
    cudaErrorSoftwareValidityNotEstablished = 103
    cudaErrorStartupFailure = 127
    cudaErrorInvalidKernelImage = 200
    cudaErrorDeviceUninitialized = 201
    cudaErrorMapBufferObjectFailed = 205
    cudaErrorUnmapBufferObjectFailed = 206
    cudaErrorArrayIsMapped = 207
    cudaErrorAlreadyMapped = 208
    cudaErrorNoKernelImageForDevice = 209
    cudaErrorAlreadyAcquired = 210
    cudaErrorNotMapped = 211
    cudaErrorNotMappedAsArray = 212
    cudaErrorNotMappedAsPointer = 213
    cudaErrorECCUncorrectable = 214
    cudaErrorUnsupportedLimit = 215
    cudaErrorDeviceAlreadyInUse = 216
    cudaErrorPeerAccessUnsupported = 217
    cudaErrorInvalidPtx = 218
    cudaErrorInvalidGraphicsContext = 219
    cudaErrorNvlinkUncorrectable = 220
    cudaErrorJitCompilerNotFound = 221
    cudaErrorUnsupportedPtxVersion = 222
    cudaErrorJitCompilationDisabled = 223
    cudaErrorUnsupportedExecAffinity = 224
    cudaErrorUnsupportedDevSideSync = 225
    cudaErrorContained = 226
    cudaErrorInsufficientLoaderVersion = 227
    cudaErrorInvalidSource = 300
    cudaErrorFileNotFound = 301
    cudaErrorSharedObjectSymbolNotFound = 302
    cudaErrorSharedObjectInitFailed = 303
    cudaErrorOperatingSystem = 304
    cudaErrorInvalidResourceHandle = 400
    cudaErrorIllegalState = 401
    cudaErrorLossyQuery = 402
    cudaErrorSymbolNotFound = 500
    cudaErrorNotReady = 600
    cudaErrorIllegalAddress = 700
    cudaErrorLaunchOutOfResources = 701
    cudaErrorLaunchTimeout = 702
    cudaErrorLaunchIncompatibleTexturing = 703
    cudaErrorPeerAccessAlreadyEnabled = 704
    cudaErrorPeerAccessNotEnabled = 705
    cudaErrorSetOnActiveProcess = 708
    cudaErrorContextIsDestroyed = 709
    cudaErrorAssert = 710
    cudaErrorTooManyPeers = 711
    cudaErrorHostMemoryAlreadyRegistered = 712
    cudaErrorHostMemoryNotRegistered = 713
    cudaErrorHardwareStackError = 714
    cudaErrorIllegalInstruction = 715
    cudaErrorMisalignedAddress = 716
    cudaErrorInvalidAddressSpace = 717
    cudaErrorInvalidPc = 718
    cudaErrorLaunchFailure = 719
    cudaErrorCooperativeLaunchTooLarge = 720
    cudaErrorTensorMemoryLeak = 721
    cudaErrorNotPermitted = 800
    cudaErrorNotSupported = 801
    cudaErrorSystemNotReady = 802
    cudaErrorSystemDriverMismatch = 803
    cudaErrorCompatNotSupportedOnDevice = 804
    cudaErrorMpsConnectionFailed = 805
    cudaErrorMpsRpcFailure = 806
    cudaErrorMpsServerNotReady = 807
    cudaErrorMpsMaxClientsReached = 808
    cudaErrorMpsMaxConnectionsReached = 809
    cudaErrorMpsClientTerminated = 810
    cudaErrorCdpNotSupported = 811
    cudaErrorCdpVersionMismatch = 812
    cudaErrorStreamCaptureUnsupported = 900
    cudaErrorStreamCaptureInvalidated = 901
    cudaErrorStreamCaptureMerge = 902
    cudaErrorStreamCaptureUnmatched = 903
    cudaErrorStreamCaptureUnjoined = 904
    cudaErrorStreamCaptureIsolation = 905
    cudaErrorStreamCaptureImplicit = 906
    cudaErrorCapturedEvent = 907
    cudaErrorStreamCaptureWrongThread = 908
    cudaErrorTimeout = 909
    cudaErrorGraphExecUpdateFailure = 910
    cudaErrorExternalDevice = 911
    cudaErrorInvalidClusterSize = 912
    cudaErrorFunctionNotLoaded = 913
    cudaErrorInvalidResourceType = 914
    cudaErrorInvalidResourceConfiguration = 915
    cudaErrorStreamDetached = 917
    cudaErrorGraphRecaptureFailure = 918
    cudaErrorFabricNotReady = 919
    cudaErrorUnknown = 999
    cudaErrorApiFailureBase = 10000

class cudaChannelFormatKind(CEnum):
    cudaChannelFormatKindSigned = 0
    cudaChannelFormatKindUnsigned = 1
    cudaChannelFormatKindFloat = 2
    cudaChannelFormatKindNone = 3
    cudaChannelFormatKindNV12 = 4
    cudaChannelFormatKindUnsignedNormalized8X1 = 5
    cudaChannelFormatKindUnsignedNormalized8X2 = 6
    cudaChannelFormatKindUnsignedNormalized8X4 = 7
    cudaChannelFormatKindUnsignedNormalized16X1 = 8
    cudaChannelFormatKindUnsignedNormalized16X2 = 9
    cudaChannelFormatKindUnsignedNormalized16X4 = 10
    cudaChannelFormatKindSignedNormalized8X1 = 11
    cudaChannelFormatKindSignedNormalized8X2 = 12
    cudaChannelFormatKindSignedNormalized8X4 = 13
    cudaChannelFormatKindSignedNormalized16X1 = 14
    cudaChannelFormatKindSignedNormalized16X2 = 15
    cudaChannelFormatKindSignedNormalized16X4 = 16
    cudaChannelFormatKindUnsignedBlockCompressed1 = 17
    cudaChannelFormatKindUnsignedBlockCompressed1SRGB = 18
    cudaChannelFormatKindUnsignedBlockCompressed2 = 19
    cudaChannelFormatKindUnsignedBlockCompressed2SRGB = 20
    cudaChannelFormatKindUnsignedBlockCompressed3 = 21
    cudaChannelFormatKindUnsignedBlockCompressed3SRGB = 22
    cudaChannelFormatKindUnsignedBlockCompressed4 = 23
    cudaChannelFormatKindSignedBlockCompressed4 = 24
    cudaChannelFormatKindUnsignedBlockCompressed5 = 25
    cudaChannelFormatKindSignedBlockCompressed5 = 26
    cudaChannelFormatKindUnsignedBlockCompressed6H = 27
    cudaChannelFormatKindSignedBlockCompressed6H = 28
    cudaChannelFormatKindUnsignedBlockCompressed7 = 29
    cudaChannelFormatKindUnsignedBlockCompressed7SRGB = 30
    cudaChannelFormatKindUnsignedNormalized1010102 = 31
    cudaChannelFormatKindUnsigned8Packed422 = 32
    cudaChannelFormatKindUnsigned8Packed444 = 33
    cudaChannelFormatKindUnsigned8SemiPlanar420 = 34
    cudaChannelFormatKindUnsigned16SemiPlanar420 = 35
    cudaChannelFormatKindUnsigned8SemiPlanar422 = 36
    cudaChannelFormatKindUnsigned16SemiPlanar422 = 37
    cudaChannelFormatKindUnsigned8SemiPlanar444 = 38
    cudaChannelFormatKindUnsigned16SemiPlanar444 = 39
    cudaChannelFormatKindUnsigned8Planar420 = 40
    cudaChannelFormatKindUnsigned16Planar420 = 41
    cudaChannelFormatKindUnsigned8Planar422 = 42
    cudaChannelFormatKindUnsigned16Planar422 = 43
    cudaChannelFormatKindUnsigned8Planar444 = 44
    cudaChannelFormatKindUnsigned16Planar444 = 45

class cudaMemoryType(CEnum):
    cudaMemoryTypeUnregistered = 0
    cudaMemoryTypeHost = 1
    cudaMemoryTypeDevice = 2
    cudaMemoryTypeManaged = 3

class cudaMemcpyKind(CEnum):
    cudaMemcpyHostToHost = 0
    cudaMemcpyHostToDevice = 1
    cudaMemcpyDeviceToHost = 2
    cudaMemcpyDeviceToDevice = 3
    cudaMemcpyDefault = 4

class cudaAccessProperty(CEnum):
    cudaAccessPropertyNormal = 0
    cudaAccessPropertyStreaming = 1
    cudaAccessPropertyPersisting = 2

class cudaStreamCaptureStatus(CEnum):
    cudaStreamCaptureStatusNone = 0
    cudaStreamCaptureStatusActive = 1
    cudaStreamCaptureStatusInvalidated = 2

class cudaGraphRecaptureStatus(CEnum):
    cudaGraphRecaptureEligibleForUpdate = 0
    cudaGraphRecaptureIneligibleForUpdate = 1
    cudaGraphRecaptureError = 2

class cudaStreamCaptureMode(CEnum):
    cudaStreamCaptureModeGlobal = 0
    cudaStreamCaptureModeThreadLocal = 1
    cudaStreamCaptureModeRelaxed = 2

class cudaSynchronizationPolicy(CEnum):
    cudaSyncPolicyAuto = 1
    cudaSyncPolicySpin = 2
    cudaSyncPolicyYield = 3
    cudaSyncPolicyBlockingSync = 4

class cudaClusterSchedulingPolicy(CEnum):
    cudaClusterSchedulingPolicyDefault = 0
    cudaClusterSchedulingPolicySpread = 1
    cudaClusterSchedulingPolicyLoadBalancing = 2
    cudaClusterSchedulingPolicyRubinDsmemLocality = 3

class cudaStreamUpdateCaptureDependenciesFlags(CEnum):
    cudaStreamAddCaptureDependencies = 0
    cudaStreamSetCaptureDependencies = 1

class cudaUserObjectFlags(CEnum):
    cudaUserObjectNoDestructorSync = 1

class cudaUserObjectRetainFlags(CEnum):
    cudaGraphUserObjectMove = 1

class cudaHostTaskSyncMode(CEnum):
    cudaHostTaskBlocking = 0
    cudaHostTaskSpinWait = 1

class cudaGraphicsRegisterFlags(CEnum):
    cudaGraphicsRegisterFlagsNone = 0
    cudaGraphicsRegisterFlagsReadOnly = 1
    cudaGraphicsRegisterFlagsWriteDiscard = 2
    cudaGraphicsRegisterFlagsSurfaceLoadStore = 4
    cudaGraphicsRegisterFlagsTextureGather = 8

class cudaGraphicsMapFlags(CEnum):
    cudaGraphicsMapFlagsNone = 0
    cudaGraphicsMapFlagsReadOnly = 1
    cudaGraphicsMapFlagsWriteDiscard = 2

class cudaGraphicsCubeFace(CEnum):
    cudaGraphicsCubeFacePositiveX = 0
    cudaGraphicsCubeFaceNegativeX = 1
    cudaGraphicsCubeFacePositiveY = 2
    cudaGraphicsCubeFaceNegativeY = 3
    cudaGraphicsCubeFacePositiveZ = 4
    cudaGraphicsCubeFaceNegativeZ = 5

class cudaResourceType(CEnum):
    cudaResourceTypeArray = 0
    cudaResourceTypeMipmappedArray = 1
    cudaResourceTypeLinear = 2
    cudaResourceTypePitch2D = 3

class cudaResourceViewFormat(CEnum):
    cudaResViewFormatNone = 0
    cudaResViewFormatUnsignedChar1 = 1
    cudaResViewFormatUnsignedChar2 = 2
    cudaResViewFormatUnsignedChar4 = 3
    cudaResViewFormatSignedChar1 = 4
    cudaResViewFormatSignedChar2 = 5
    cudaResViewFormatSignedChar4 = 6
    cudaResViewFormatUnsignedShort1 = 7
    cudaResViewFormatUnsignedShort2 = 8
    cudaResViewFormatUnsignedShort4 = 9
    cudaResViewFormatSignedShort1 = 10
    cudaResViewFormatSignedShort2 = 11
    cudaResViewFormatSignedShort4 = 12
    cudaResViewFormatUnsignedInt1 = 13
    cudaResViewFormatUnsignedInt2 = 14
    cudaResViewFormatUnsignedInt4 = 15
    cudaResViewFormatSignedInt1 = 16
    cudaResViewFormatSignedInt2 = 17
    cudaResViewFormatSignedInt4 = 18
    cudaResViewFormatHalf1 = 19
    cudaResViewFormatHalf2 = 20
    cudaResViewFormatHalf4 = 21
    cudaResViewFormatFloat1 = 22
    cudaResViewFormatFloat2 = 23
    cudaResViewFormatFloat4 = 24
    cudaResViewFormatUnsignedBlockCompressed1 = 25
    cudaResViewFormatUnsignedBlockCompressed2 = 26
    cudaResViewFormatUnsignedBlockCompressed3 = 27
    cudaResViewFormatUnsignedBlockCompressed4 = 28
    cudaResViewFormatSignedBlockCompressed4 = 29
    cudaResViewFormatUnsignedBlockCompressed5 = 30
    cudaResViewFormatSignedBlockCompressed5 = 31
    cudaResViewFormatUnsignedBlockCompressed6H = 32
    cudaResViewFormatSignedBlockCompressed6H = 33
    cudaResViewFormatUnsignedBlockCompressed7 = 34

class cudaSharedMemoryMode(CEnum):
    cudaSharedMemoryModeDefault = 0
    cudaSharedMemoryModeRequirePortable = 1
    cudaSharedMemoryModeAllowNonPortable = 2
    cudaSharedMemoryModeAllowOversizedSharedMemory = 3
    cudaSharedMemoryModePreferOversizedSharedMemory = 4

class cudaFuncAttribute(CEnum):
    cudaFuncAttributeMaxDynamicSharedMemorySize = 8
    cudaFuncAttributePreferredSharedMemoryCarveout = 9
    cudaFuncAttributeClusterDimMustBeSet = 10
    cudaFuncAttributeRequiredClusterWidth = 11
    cudaFuncAttributeRequiredClusterHeight = 12
    cudaFuncAttributeRequiredClusterDepth = 13
    cudaFuncAttributeNonPortableClusterSizeAllowed = 14
    cudaFuncAttributeClusterSchedulingPolicyPreference = 15
    cudaFuncAttributeSharedMemoryMode = 16
    cudaFuncAttributeMax = 17

class cudaFuncCache(CEnum):
    cudaFuncCachePreferNone = 0
    cudaFuncCachePreferShared = 1
    cudaFuncCachePreferL1 = 2
    cudaFuncCachePreferEqual = 3

class cudaSharedMemConfig(CEnum):
    cudaSharedMemBankSizeDefault = 0
    cudaSharedMemBankSizeFourByte = 1
    cudaSharedMemBankSizeEightByte = 2

class cudaSharedCarveout(CEnum):
    cudaSharedmemCarveoutDefault = -1
    cudaSharedmemCarveoutMaxShared = 100
    cudaSharedmemCarveoutMaxL1 = 0

class cudaComputeMode(CEnum):
    cudaComputeModeDefault = 0
    cudaComputeModeExclusive = 1
    cudaComputeModeProhibited = 2
    cudaComputeModeExclusiveProcess = 3

class cudaLimit(CEnum):
    cudaLimitStackSize = 0
    cudaLimitPrintfFifoSize = 1
    cudaLimitMallocHeapSize = 2
    cudaLimitDevRuntimeSyncDepth = 3
    cudaLimitDevRuntimePendingLaunchCount = 4
    cudaLimitMaxL2FetchGranularity = 5
    cudaLimitPersistingL2CacheSize = 6
    cudaLimitPerBlockMemorySize = 10

class cudaMemoryAdvise(CEnum):
    cudaMemAdviseSetReadMostly = 1
    cudaMemAdviseUnsetReadMostly = 2
    cudaMemAdviseSetPreferredLocation = 3
    cudaMemAdviseUnsetPreferredLocation = 4
    cudaMemAdviseSetAccessedBy = 5
    cudaMemAdviseUnsetAccessedBy = 6

class cudaMemRangeAttribute(CEnum):
    cudaMemRangeAttributeReadMostly = 1
    cudaMemRangeAttributePreferredLocation = 2
    cudaMemRangeAttributeAccessedBy = 3
    cudaMemRangeAttributeLastPrefetchLocation = 4
    cudaMemRangeAttributePreferredLocationType = 5
    cudaMemRangeAttributePreferredLocationId = 6
    cudaMemRangeAttributeLastPrefetchLocationType = 7
    cudaMemRangeAttributeLastPrefetchLocationId = 8

class cudaFlushGPUDirectRDMAWritesOptions(CEnum):
    cudaFlushGPUDirectRDMAWritesOptionHost = 1
    cudaFlushGPUDirectRDMAWritesOptionMemOps = 2

class cudaGPUDirectRDMAWritesOrdering(CEnum):
    cudaGPUDirectRDMAWritesOrderingNone = 0
    cudaGPUDirectRDMAWritesOrderingOwner = 100
    cudaGPUDirectRDMAWritesOrderingAllDevices = 200

class cudaFlushGPUDirectRDMAWritesScope(CEnum):
    cudaFlushGPUDirectRDMAWritesToOwner = 100
    cudaFlushGPUDirectRDMAWritesToAllDevices = 200

class cudaFlushGPUDirectRDMAWritesTarget(CEnum):
    cudaFlushGPUDirectRDMAWritesTargetCurrentDevice = 0

class cudaDeviceAttr(CEnum):
    cudaDevAttrMaxThreadsPerBlock = 1
    cudaDevAttrMaxBlockDimX = 2
    cudaDevAttrMaxBlockDimY = 3
    cudaDevAttrMaxBlockDimZ = 4
    cudaDevAttrMaxGridDimX = 5
    cudaDevAttrMaxGridDimY = 6
    cudaDevAttrMaxGridDimZ = 7
    cudaDevAttrMaxSharedMemoryPerBlock = 8
    cudaDevAttrTotalConstantMemory = 9
    cudaDevAttrWarpSize = 10
    cudaDevAttrMaxPitch = 11
    cudaDevAttrMaxRegistersPerBlock = 12
    cudaDevAttrClockRate = 13
    cudaDevAttrTextureAlignment = 14
    cudaDevAttrGpuOverlap = 15
    cudaDevAttrMultiProcessorCount = 16
    cudaDevAttrKernelExecTimeout = 17
    cudaDevAttrIntegrated = 18
    cudaDevAttrCanMapHostMemory = 19
    cudaDevAttrComputeMode = 20
    cudaDevAttrMaxTexture1DWidth = 21
    cudaDevAttrMaxTexture2DWidth = 22
    cudaDevAttrMaxTexture2DHeight = 23
    cudaDevAttrMaxTexture3DWidth = 24
    cudaDevAttrMaxTexture3DHeight = 25
    cudaDevAttrMaxTexture3DDepth = 26
    cudaDevAttrMaxTexture2DLayeredWidth = 27
    cudaDevAttrMaxTexture2DLayeredHeight = 28
    cudaDevAttrMaxTexture2DLayeredLayers = 29
    cudaDevAttrSurfaceAlignment = 30
    cudaDevAttrConcurrentKernels = 31
    cudaDevAttrEccEnabled = 32
    cudaDevAttrPciBusId = 33
    cudaDevAttrPciDeviceId = 34
    cudaDevAttrTccDriver = 35
    cudaDevAttrMemoryClockRate = 36
    cudaDevAttrGlobalMemoryBusWidth = 37
    cudaDevAttrL2CacheSize = 38
    cudaDevAttrMaxThreadsPerMultiProcessor = 39
    cudaDevAttrAsyncEngineCount = 40
    cudaDevAttrUnifiedAddressing = 41
    cudaDevAttrMaxTexture1DLayeredWidth = 42
    cudaDevAttrMaxTexture1DLayeredLayers = 43
    cudaDevAttrMaxTexture2DGatherWidth = 45
    cudaDevAttrMaxTexture2DGatherHeight = 46
    cudaDevAttrMaxTexture3DWidthAlt = 47
    cudaDevAttrMaxTexture3DHeightAlt = 48
    cudaDevAttrMaxTexture3DDepthAlt = 49
    cudaDevAttrPciDomainId = 50
    cudaDevAttrTexturePitchAlignment = 51
    cudaDevAttrMaxTextureCubemapWidth = 52
    cudaDevAttrMaxTextureCubemapLayeredWidth = 53
    cudaDevAttrMaxTextureCubemapLayeredLayers = 54
    cudaDevAttrMaxSurface1DWidth = 55
    cudaDevAttrMaxSurface2DWidth = 56
    cudaDevAttrMaxSurface2DHeight = 57
    cudaDevAttrMaxSurface3DWidth = 58
    cudaDevAttrMaxSurface3DHeight = 59
    cudaDevAttrMaxSurface3DDepth = 60
    cudaDevAttrMaxSurface1DLayeredWidth = 61
    cudaDevAttrMaxSurface1DLayeredLayers = 62
    cudaDevAttrMaxSurface2DLayeredWidth = 63
    cudaDevAttrMaxSurface2DLayeredHeight = 64
    cudaDevAttrMaxSurface2DLayeredLayers = 65
    cudaDevAttrMaxSurfaceCubemapWidth = 66
    cudaDevAttrMaxSurfaceCubemapLayeredWidth = 67
    cudaDevAttrMaxSurfaceCubemapLayeredLayers = 68
    cudaDevAttrMaxTexture1DLinearWidth = 69
    cudaDevAttrMaxTexture2DLinearWidth = 70
    cudaDevAttrMaxTexture2DLinearHeight = 71
    cudaDevAttrMaxTexture2DLinearPitch = 72
    cudaDevAttrMaxTexture2DMipmappedWidth = 73
    cudaDevAttrMaxTexture2DMipmappedHeight = 74
    cudaDevAttrComputeCapabilityMajor = 75
    cudaDevAttrComputeCapabilityMinor = 76
    cudaDevAttrMaxTexture1DMipmappedWidth = 77
    cudaDevAttrStreamPrioritiesSupported = 78
    cudaDevAttrGlobalL1CacheSupported = 79
    cudaDevAttrLocalL1CacheSupported = 80
    cudaDevAttrMaxSharedMemoryPerMultiprocessor = 81
    cudaDevAttrMaxRegistersPerMultiprocessor = 82
    cudaDevAttrManagedMemory = 83
    cudaDevAttrIsMultiGpuBoard = 84
    cudaDevAttrMultiGpuBoardGroupID = 85
    cudaDevAttrHostNativeAtomicSupported = 86
    cudaDevAttrSingleToDoublePrecisionPerfRatio = 87
    cudaDevAttrPageableMemoryAccess = 88
    cudaDevAttrConcurrentManagedAccess = 89
    cudaDevAttrComputePreemptionSupported = 90
    cudaDevAttrCanUseHostPointerForRegisteredMem = 91
    cudaDevAttrReserved92 = 92
    cudaDevAttrReserved93 = 93
    cudaDevAttrReserved94 = 94
    cudaDevAttrCooperativeLaunch = 95
    cudaDevAttrReserved96 = 96
    cudaDevAttrMaxSharedMemoryPerBlockOptin = 97
    cudaDevAttrCanFlushRemoteWrites = 98
    cudaDevAttrHostRegisterSupported = 99
    cudaDevAttrPageableMemoryAccessUsesHostPageTables = 100
    cudaDevAttrDirectManagedMemAccessFromHost = 101
    cudaDevAttrMaxBlocksPerMultiprocessor = 106
    cudaDevAttrMaxPersistingL2CacheSize = 108
    cudaDevAttrMaxAccessPolicyWindowSize = 109
    cudaDevAttrReservedSharedMemoryPerBlock = 111
    cudaDevAttrSparseCudaArraySupported = 112
    cudaDevAttrHostRegisterReadOnlySupported = 113
    cudaDevAttrTimelineSemaphoreInteropSupported = 114
    cudaDevAttrMemoryPoolsSupported = 115
    cudaDevAttrGPUDirectRDMASupported = 116
    cudaDevAttrGPUDirectRDMAFlushWritesOptions = 117
    cudaDevAttrGPUDirectRDMAWritesOrdering = 118
    cudaDevAttrMemoryPoolSupportedHandleTypes = 119
    cudaDevAttrClusterLaunch = 120
    cudaDevAttrDeferredMappingCudaArraySupported = 121
    cudaDevAttrReserved122 = 122
    cudaDevAttrReserved123 = 123
    cudaDevAttrReserved124 = 124
    cudaDevAttrIpcEventSupport = 125
    cudaDevAttrMemSyncDomainCount = 126
    cudaDevAttrReserved127 = 127
    cudaDevAttrReserved128 = 128
    cudaDevAttrReserved129 = 129
    cudaDevAttrNumaConfig = 130
    cudaDevAttrNumaId = 131
    cudaDevAttrReserved132 = 132
    cudaDevAttrMpsEnabled = 133
    cudaDevAttrHostNumaId = 134
    cudaDevAttrD3D12CigSupported = 135
    cudaDevAttrVulkanCigSupported = 138
    cudaDevAttrGpuPciDeviceId = 139
    cudaDevAttrGpuPciSubsystemId = 140
    cudaDevAttrReserved141 = 141
    cudaDevAttrHostNumaMemoryPoolsSupported = 142
    cudaDevAttrHostNumaMultinodeIpcSupported = 143
    cudaDevAttrHostMemoryPoolsSupported = 144
    cudaDevAttrReserved145 = 145
    cudaDevAttrOnlyPartialHostNativeAtomicSupported = 147
    cudaDevAttrAtomicReductionSupported = 148
    cudaDevAttrLocalityDomainCount = 149
    cudaDevAttrOversizedSharedMemoryPerBlock = 150
    cudaDevAttrCigStreamsSupported = 151
    cudaDevAttrLocalityDomainMultiprocessorCount = 157
    cudaDevAttrTensorMapLargeTensorMinSize = 160
    cudaDevAttrMax = 161

class cudaMemPoolAttr(CEnum):
    cudaMemPoolReuseFollowEventDependencies = 1
    cudaMemPoolReuseAllowOpportunistic = 2
    cudaMemPoolReuseAllowInternalDependencies = 3
    cudaMemPoolAttrReleaseThreshold = 4
    cudaMemPoolAttrReservedMemCurrent = 5
    cudaMemPoolAttrReservedMemHigh = 6
    cudaMemPoolAttrUsedMemCurrent = 7
    cudaMemPoolAttrUsedMemHigh = 8
    cudaMemPoolAttrAllocationType = 9
    cudaMemPoolAttrExportHandleTypes = 10
    cudaMemPoolAttrLocationId = 11
    cudaMemPoolAttrLocationType = 12
    cudaMemPoolAttrMaxPoolSize = 13
    cudaMemPoolAttrHwDecompressEnabled = 14
    cudaMemPoolAttrLocalityDomainId = 15

class cudaMemLocationType(CEnum):
    cudaMemLocationTypeInvalid = 0
    cudaMemLocationTypeNone = 0
    cudaMemLocationTypeDevice = 1
    cudaMemLocationTypeHost = 2
    cudaMemLocationTypeHostNuma = 3
    cudaMemLocationTypeHostNumaCurrent = 4
    cudaMemLocationTypeInvisible = 5
    cudaMemLocationTypeDeviceLocalityDomain = 6

class cudaMemAccessFlags(CEnum):
    cudaMemAccessFlagsProtNone = 0
    cudaMemAccessFlagsProtRead = 1
    cudaMemAccessFlagsProtReadWrite = 3

class cudaMemAllocationType(CEnum):
    cudaMemAllocationTypeInvalid = 0
    cudaMemAllocationTypePinned = 1
    cudaMemAllocationTypeManaged = 2
    cudaMemAllocationTypeMax = 2147483647

class cudaMemAllocationHandleType(CEnum):
    cudaMemHandleTypeNone = 0
    cudaMemHandleTypePosixFileDescriptor = 1
    cudaMemHandleTypeWin32 = 2
    cudaMemHandleTypeWin32Kmt = 4
    cudaMemHandleTypeFabric = 8

class cudaGraphMemAttributeType(CEnum):
    cudaGraphMemAttrUsedMemCurrent = 0
    cudaGraphMemAttrUsedMemHigh = 1
    cudaGraphMemAttrReservedMemCurrent = 2
    cudaGraphMemAttrReservedMemHigh = 3

class cudaMemcpyFlags(CEnum):
    cudaMemcpyFlagDefault = 0
    cudaMemcpyFlagPreferOverlapWithCompute = 1

class cudaMemcpySrcAccessOrder(CEnum):
    cudaMemcpySrcAccessOrderInvalid = 0
    cudaMemcpySrcAccessOrderStream = 1
    cudaMemcpySrcAccessOrderDuringApiCall = 2
    cudaMemcpySrcAccessOrderAny = 3
    cudaMemcpySrcAccessOrderMax = 2147483647

class cudaMemcpy3DOperandType(CEnum):
    cudaMemcpyOperandTypePointer = 1
    cudaMemcpyOperandTypeArray = 2
    cudaMemcpyOperandTypeMax = 2147483647

class cudaDeviceP2PAttr(CEnum):
    cudaDevP2PAttrPerformanceRank = 1
    cudaDevP2PAttrAccessSupported = 2
    cudaDevP2PAttrNativeAtomicSupported = 3
    cudaDevP2PAttrCudaArrayAccessSupported = 4
    cudaDevP2PAttrOnlyPartialNativeAtomicSupported = 5

class cudaAtomicOperation(CEnum):
    cudaAtomicOperationIntegerAdd = 0
    cudaAtomicOperationIntegerMin = 1
    cudaAtomicOperationIntegerMax = 2
    cudaAtomicOperationIntegerIncrement = 3
    cudaAtomicOperationIntegerDecrement = 4
    cudaAtomicOperationAnd = 5
    cudaAtomicOperationOr = 6
    cudaAtomicOperationXOR = 7
    cudaAtomicOperationExchange = 8
    cudaAtomicOperationCAS = 9
    cudaAtomicOperationFloatAdd = 10
    cudaAtomicOperationFloatMin = 11
    cudaAtomicOperationFloatMax = 12

class cudaAtomicOperationCapability(CEnum):
    cudaAtomicCapabilitySigned = 1
    cudaAtomicCapabilityUnsigned = 2
    cudaAtomicCapabilityReduction = 4
    cudaAtomicCapabilityScalar32 = 8
    cudaAtomicCapabilityScalar64 = 16
    cudaAtomicCapabilityScalar128 = 32
    cudaAtomicCapabilityVector32x4 = 64

class cudaExternalMemoryHandleType(CEnum):
    cudaExternalMemoryHandleTypeOpaqueFd = 1
    cudaExternalMemoryHandleTypeOpaqueWin32 = 2
    cudaExternalMemoryHandleTypeOpaqueWin32Kmt = 3
    cudaExternalMemoryHandleTypeD3D12Heap = 4
    cudaExternalMemoryHandleTypeD3D12Resource = 5
    cudaExternalMemoryHandleTypeD3D11Resource = 6
    cudaExternalMemoryHandleTypeD3D11ResourceKmt = 7
    cudaExternalMemoryHandleTypeNvSciBuf = 8

class cudaExternalSemaphoreHandleType(CEnum):
    cudaExternalSemaphoreHandleTypeOpaqueFd = 1
    cudaExternalSemaphoreHandleTypeOpaqueWin32 = 2
    cudaExternalSemaphoreHandleTypeOpaqueWin32Kmt = 3
    cudaExternalSemaphoreHandleTypeD3D12Fence = 4
    cudaExternalSemaphoreHandleTypeD3D11Fence = 5
    cudaExternalSemaphoreHandleTypeNvSciSync = 6
    cudaExternalSemaphoreHandleTypeKeyedMutex = 7
    cudaExternalSemaphoreHandleTypeKeyedMutexKmt = 8
    cudaExternalSemaphoreHandleTypeTimelineSemaphoreFd = 9
    cudaExternalSemaphoreHandleTypeTimelineSemaphoreWin32 = 10

class cudaDevSmResourceGroup_flags(CEnum):
    cudaDevSmResourceGroupDefault = 0
    cudaDevSmResourceGroupBackfill = 1
    cudaDevSmResourceGroupLocalityDomainId = 2
    cudaDevSmResourceGroupLocalityDomainSupplementalSms = 4

class cudaDevSmResourceSplitByCount_flags(CEnum):
    cudaDevSmResourceSplitIgnoreSmCoscheduling = 1
    cudaDevSmResourceSplitMaxPotentialClusterSize = 2

class cudaDevResourceType(CEnum):
    cudaDevResourceTypeInvalid = 0
    cudaDevResourceTypeSm = 1
    cudaDevResourceTypeWorkqueueConfig = 1000
    cudaDevResourceTypeWorkqueue = 10000

class cudaDevWorkqueueConfigScope(CEnum):
    cudaDevWorkqueueConfigScopeDeviceCtx = 0
    cudaDevWorkqueueConfigScopeGreenCtxBalanced = 1

class cudaJitOption(CEnum):
    cudaJitMaxRegisters = 0
    cudaJitThreadsPerBlock = 1
    cudaJitWallTime = 2
    cudaJitInfoLogBuffer = 3
    cudaJitInfoLogBufferSizeBytes = 4
    cudaJitErrorLogBuffer = 5
    cudaJitErrorLogBufferSizeBytes = 6
    cudaJitOptimizationLevel = 7
    cudaJitFallbackStrategy = 10
    cudaJitGenerateDebugInfo = 11
    cudaJitLogVerbose = 12
    cudaJitGenerateLineInfo = 13
    cudaJitCacheMode = 14
    cudaJitPositionIndependentCode = 30
    cudaJitMinCtaPerSm = 31
    cudaJitMaxThreadsPerBlock = 32
    cudaJitOverrideDirectiveValues = 33

class cudaLibraryOption(CEnum):
    cudaLibraryHostUniversalFunctionAndDataTable = 0
    cudaLibraryBinaryIsPreserved = 1

class cudaJit_CacheMode(CEnum):
    cudaJitCacheOptionNone = 0
    cudaJitCacheOptionCG = 1
    cudaJitCacheOptionCA = 2

class cudaJit_Fallback(CEnum):
    cudaPreferPtx = 0
    cudaPreferBinary = 1

class cudaCGScope(CEnum):
    cudaCGScopeInvalid = 0
    cudaCGScopeGrid = 1
    cudaCGScopeReserved = 2

class cudaKernelFunctionType(CEnum):
    cudaKernelFunctionTypeUnspecified = 0
    cudaKernelFunctionTypeDeviceEntry = 1
    cudaKernelFunctionTypeKernel = 2
    cudaKernelFunctionTypeFunction = 3

class cudaGraphConditionalHandleFlags(CEnum):
    cudaGraphCondAssignDefault = 1

class cudaGraphConditionalNodeType(CEnum):
    cudaGraphCondTypeIf = 0
    cudaGraphCondTypeWhile = 1
    cudaGraphCondTypeSwitch = 2

class cudaGraphNodeType(CEnum):
    cudaGraphNodeTypeKernel = 0
    cudaGraphNodeTypeMemcpy = 1
    cudaGraphNodeTypeMemset = 2
    cudaGraphNodeTypeHost = 3
    cudaGraphNodeTypeGraph = 4
    cudaGraphNodeTypeEmpty = 5
    cudaGraphNodeTypeWaitEvent = 6
    cudaGraphNodeTypeEventRecord = 7
    cudaGraphNodeTypeExtSemaphoreSignal = 8
    cudaGraphNodeTypeExtSemaphoreWait = 9
    cudaGraphNodeTypeMemAlloc = 10
    cudaGraphNodeTypeMemFree = 11
    cudaGraphNodeTypeConditional = 13
    cudaGraphNodeTypeMemcpyBatch = 14
    cudaGraphNodeTypeReserved16 = 16
    cudaGraphNodeTypeExternalEngine = 17
    cudaGraphNodeTypeCount = 18

class cudaGraphChildGraphNodeOwnership(CEnum):
    cudaGraphChildGraphOwnershipClone = 0
    cudaGraphChildGraphOwnershipMove = 1
    cudaGraphChildGraphOwnershipInvalid = -1

class cudaGraphDependencyType(CEnum):
    cudaGraphDependencyTypeDefault = 0
    cudaGraphDependencyTypeProgrammatic = 1

class cudaGraphExecUpdateResult(CEnum):
    cudaGraphExecUpdateSuccess = 0
    cudaGraphExecUpdateError = 1
    cudaGraphExecUpdateErrorTopologyChanged = 2
    cudaGraphExecUpdateErrorNodeTypeChanged = 3
    cudaGraphExecUpdateErrorFunctionChanged = 4
    cudaGraphExecUpdateErrorParametersChanged = 5
    cudaGraphExecUpdateErrorNotSupported = 6
    cudaGraphExecUpdateErrorUnsupportedFunctionChange = 7
    cudaGraphExecUpdateErrorAttributesChanged = 8

class cudaGraphInstantiateResult(CEnum):
    cudaGraphInstantiateSuccess = 0
    cudaGraphInstantiateError = 1
    cudaGraphInstantiateInvalidStructure = 2
    cudaGraphInstantiateNodeOperationNotSupported = 3
    cudaGraphInstantiateMultipleDevicesNotSupported = 4
    cudaGraphInstantiateConditionalHandleUnused = 5

class cudaGraphKernelNodeField(CEnum):
    cudaGraphKernelNodeFieldInvalid = 0
    cudaGraphKernelNodeFieldGridDim = 1
    cudaGraphKernelNodeFieldParam = 2
    cudaGraphKernelNodeFieldEnabled = 3

class cudaGetDriverEntryPointFlags(CEnum):
    cudaEnableDefault = 0
    cudaEnableLegacyStream = 1
    cudaEnablePerThreadDefaultStream = 2

class cudaDriverEntryPointQueryResult(CEnum):
    cudaDriverEntryPointSuccess = 0
    cudaDriverEntryPointSymbolNotFound = 1
    cudaDriverEntryPointVersionNotSufficent = 2

class cudaGraphDebugDotFlags(CEnum):
    cudaGraphDebugDotFlagsVerbose = 1
    cudaGraphDebugDotFlagsKernelNodeParams = 4
    cudaGraphDebugDotFlagsMemcpyNodeParams = 8
    cudaGraphDebugDotFlagsMemsetNodeParams = 16
    cudaGraphDebugDotFlagsHostNodeParams = 32
    cudaGraphDebugDotFlagsEventNodeParams = 64
    cudaGraphDebugDotFlagsExtSemasSignalNodeParams = 128
    cudaGraphDebugDotFlagsExtSemasWaitNodeParams = 256
    cudaGraphDebugDotFlagsKernelNodeAttributes = 512
    cudaGraphDebugDotFlagsHandles = 1024
    cudaGraphDebugDotFlagsConditionalNodeParams = 32768
    cudaGraphDebugDotFlagsMemcpyBatchNodeParams = 65536

class cudaGraphInstantiateFlags(CEnum):
    cudaGraphInstantiateFlagAutoFreeOnLaunch = 1
    cudaGraphInstantiateFlagUpload = 2
    cudaGraphInstantiateFlagDeviceLaunch = 4
    cudaGraphInstantiateFlagUseNodePriority = 8

class cudaLaunchMemSyncDomain(CEnum):
    cudaLaunchMemSyncDomainDefault = 0
    cudaLaunchMemSyncDomainRemote = 1

class cudaLaunchAttributePortableClusterMode(CEnum):
    cudaLaunchPortableClusterModeDefault = 0
    cudaLaunchPortableClusterModeRequirePortable = 1
    cudaLaunchPortableClusterModeAllowNonPortable = 2

class cudaLaunchAttributeID(CEnum):
    cudaLaunchAttributeIgnore = 0
    cudaLaunchAttributeAccessPolicyWindow = 1
    cudaLaunchAttributeCooperative = 2
    cudaLaunchAttributeSynchronizationPolicy = 3
    cudaLaunchAttributeClusterDimension = 4
    cudaLaunchAttributeClusterSchedulingPolicyPreference = 5
    cudaLaunchAttributeProgrammaticStreamSerialization = 6
    cudaLaunchAttributeProgrammaticEvent = 7
    cudaLaunchAttributePriority = 8
    cudaLaunchAttributeMemSyncDomainMap = 9
    cudaLaunchAttributeMemSyncDomain = 10
    cudaLaunchAttributePreferredClusterDimension = 11
    cudaLaunchAttributeLaunchCompletionEvent = 12
    cudaLaunchAttributeDeviceUpdatableKernelNode = 13
    cudaLaunchAttributePreferredSharedMemoryCarveout = 14
    cudaLaunchAttributeNvlinkUtilCentricScheduling = 16
    cudaLaunchAttributePortableClusterSizeMode = 17
    cudaLaunchAttributeSharedMemoryMode = 18

class cudaDeviceNumaConfig(CEnum):
    cudaDeviceNumaConfigNone = 0
    cudaDeviceNumaConfigNumaNode = 1

class cudaAsyncNotificationType(CEnum):
    cudaAsyncNotificationTypeOverBudget = 1

class cudaLogLevel(CEnum):
    cudaLogLevelError = 0
    cudaLogLevelWarning = 1

class cudaFabricOpStatusSource(CEnum):
    cudaFabricOpStatusSourceMbarrierV1 = 0
    cudaFabricOpStatusSourceMax = 2147483647

class cudaFabricOpStatusInfo(CEnum):
    cudaFabricOpStatusInfoSuccess = 0
    cudaFabricOpStatusInfoLast = 0
    cudaFabricOpStatusInfoMax = 2147483647

class cudaSurfaceBoundaryMode(CEnum):
    cudaBoundaryModeZero = 0
    cudaBoundaryModeClamp = 1
    cudaBoundaryModeTrap = 2

class cudaSurfaceFormatMode(CEnum):
    cudaFormatModeForced = 0
    cudaFormatModeAuto = 1

class cudaTextureAddressMode(CEnum):
    cudaAddressModeWrap = 0
    cudaAddressModeClamp = 1
    cudaAddressModeMirror = 2
    cudaAddressModeBorder = 3

class cudaTextureFilterMode(CEnum):
    cudaFilterModePoint = 0
    cudaFilterModeLinear = 1

class cudaTextureReadMode(CEnum):
    cudaReadModeElementType = 0
    cudaReadModeNormalizedFloat = 1

class cudaDataType(CEnum):
    CUDA_R_16F = 2
    CUDA_C_16F = 6
    CUDA_R_16BF = 14
    CUDA_C_16BF = 15
    CUDA_R_32F = 0
    CUDA_C_32F = 4
    CUDA_R_64F = 1
    CUDA_C_64F = 5
    CUDA_R_4I = 16
    CUDA_C_4I = 17
    CUDA_R_4U = 18
    CUDA_C_4U = 19
    CUDA_R_8I = 3
    CUDA_C_8I = 7
    CUDA_R_8U = 8
    CUDA_C_8U = 9
    CUDA_R_16I = 20
    CUDA_C_16I = 21
    CUDA_R_16U = 22
    CUDA_C_16U = 23
    CUDA_R_32I = 10
    CUDA_C_32I = 11
    CUDA_R_32U = 12
    CUDA_C_32U = 13
    CUDA_R_64I = 24
    CUDA_C_64I = 25
    CUDA_R_64U = 26
    CUDA_C_64U = 27
    CUDA_R_8F_E4M3 = 28
    CUDA_R_8F_UE4M3 = 28
    CUDA_R_8F_E5M2 = 29
    CUDA_R_8F_UE8M0 = 30
    CUDA_R_6F_E2M3 = 31
    CUDA_R_6F_E3M2 = 32
    CUDA_R_4F_E2M1 = 33
    CUDA_R_8F_UE5M3 = 34

class cudaEmulationStrategy(CEnum):
    CUDA_EMULATION_STRATEGY_DEFAULT = 0
    CUDA_EMULATION_STRATEGY_PERFORMANT = 1
    CUDA_EMULATION_STRATEGY_EAGER = 2

class cudaEmulationMantissaControl(CEnum):
    CUDA_EMULATION_MANTISSA_CONTROL_DYNAMIC = 0
    CUDA_EMULATION_MANTISSA_CONTROL_FIXED = 1

class cudaEmulationSpecialValuesSupport(CEnum):
    CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_DEFAULT = 65535
    CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_NONE = 0
    CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_INFINITY = 1
    CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_NAN = 2

class libraryPropertyType(CEnum):
    MAJOR_VERSION = 0
    MINOR_VERSION = 1
    PATCH_LEVEL = 2

class cudaEglFrameType(CEnum):
    cudaEglFrameTypeArray = 0
    cudaEglFrameTypePitch = 1

class cudaEglResourceLocationFlags(CEnum):
    cudaEglResourceLocationSysmem = 0
    cudaEglResourceLocationVidmem = 1

class cudaEglColorFormat(CEnum):
    cudaEglColorFormatYUV420Planar = 0
    cudaEglColorFormatYUV420SemiPlanar = 1
    cudaEglColorFormatYUV422Planar = 2
    cudaEglColorFormatYUV422SemiPlanar = 3
    cudaEglColorFormatARGB = 6
    cudaEglColorFormatRGBA = 7
    cudaEglColorFormatL = 8
    cudaEglColorFormatR = 9
    cudaEglColorFormatYUV444Planar = 10
    cudaEglColorFormatYUV444SemiPlanar = 11
    cudaEglColorFormatYUYV422 = 12
    cudaEglColorFormatUYVY422 = 13
    cudaEglColorFormatABGR = 14
    cudaEglColorFormatBGRA = 15
    cudaEglColorFormatA = 16
    cudaEglColorFormatRG = 17
    cudaEglColorFormatAYUV = 18
    cudaEglColorFormatYVU444SemiPlanar = 19
    cudaEglColorFormatYVU422SemiPlanar = 20
    cudaEglColorFormatYVU420SemiPlanar = 21
    cudaEglColorFormatY10V10U10_444SemiPlanar = 22
    cudaEglColorFormatY10V10U10_420SemiPlanar = 23
    cudaEglColorFormatY12V12U12_444SemiPlanar = 24
    cudaEglColorFormatY12V12U12_420SemiPlanar = 25
    cudaEglColorFormatVYUY_ER = 26
    cudaEglColorFormatUYVY_ER = 27
    cudaEglColorFormatYUYV_ER = 28
    cudaEglColorFormatYVYU_ER = 29
    cudaEglColorFormatYUVA_ER = 31
    cudaEglColorFormatAYUV_ER = 32
    cudaEglColorFormatYUV444Planar_ER = 33
    cudaEglColorFormatYUV422Planar_ER = 34
    cudaEglColorFormatYUV420Planar_ER = 35
    cudaEglColorFormatYUV444SemiPlanar_ER = 36
    cudaEglColorFormatYUV422SemiPlanar_ER = 37
    cudaEglColorFormatYUV420SemiPlanar_ER = 38
    cudaEglColorFormatYVU444Planar_ER = 39
    cudaEglColorFormatYVU422Planar_ER = 40
    cudaEglColorFormatYVU420Planar_ER = 41
    cudaEglColorFormatYVU444SemiPlanar_ER = 42
    cudaEglColorFormatYVU422SemiPlanar_ER = 43
    cudaEglColorFormatYVU420SemiPlanar_ER = 44
    cudaEglColorFormatBayerRGGB = 45
    cudaEglColorFormatBayerBGGR = 46
    cudaEglColorFormatBayerGRBG = 47
    cudaEglColorFormatBayerGBRG = 48
    cudaEglColorFormatBayer10RGGB = 49
    cudaEglColorFormatBayer10BGGR = 50
    cudaEglColorFormatBayer10GRBG = 51
    cudaEglColorFormatBayer10GBRG = 52
    cudaEglColorFormatBayer12RGGB = 53
    cudaEglColorFormatBayer12BGGR = 54
    cudaEglColorFormatBayer12GRBG = 55
    cudaEglColorFormatBayer12GBRG = 56
    cudaEglColorFormatBayer14RGGB = 57
    cudaEglColorFormatBayer14BGGR = 58
    cudaEglColorFormatBayer14GRBG = 59
    cudaEglColorFormatBayer14GBRG = 60
    cudaEglColorFormatBayer20RGGB = 61
    cudaEglColorFormatBayer20BGGR = 62
    cudaEglColorFormatBayer20GRBG = 63
    cudaEglColorFormatBayer20GBRG = 64
    cudaEglColorFormatYVU444Planar = 65
    cudaEglColorFormatYVU422Planar = 66
    cudaEglColorFormatYVU420Planar = 67
    cudaEglColorFormatBayerIspRGGB = 68
    cudaEglColorFormatBayerIspBGGR = 69
    cudaEglColorFormatBayerIspGRBG = 70
    cudaEglColorFormatBayerIspGBRG = 71
    cudaEglColorFormatBayerBCCR = 72
    cudaEglColorFormatBayerRCCB = 73
    cudaEglColorFormatBayerCRBC = 74
    cudaEglColorFormatBayerCBRC = 75
    cudaEglColorFormatBayer10CCCC = 76
    cudaEglColorFormatBayer12BCCR = 77
    cudaEglColorFormatBayer12RCCB = 78
    cudaEglColorFormatBayer12CRBC = 79
    cudaEglColorFormatBayer12CBRC = 80
    cudaEglColorFormatBayer12CCCC = 81
    cudaEglColorFormatY = 82
    cudaEglColorFormatYUV420SemiPlanar_2020 = 83
    cudaEglColorFormatYVU420SemiPlanar_2020 = 84
    cudaEglColorFormatYUV420Planar_2020 = 85
    cudaEglColorFormatYVU420Planar_2020 = 86
    cudaEglColorFormatYUV420SemiPlanar_709 = 87
    cudaEglColorFormatYVU420SemiPlanar_709 = 88
    cudaEglColorFormatYUV420Planar_709 = 89
    cudaEglColorFormatYVU420Planar_709 = 90
    cudaEglColorFormatY10V10U10_420SemiPlanar_709 = 91
    cudaEglColorFormatY10V10U10_420SemiPlanar_2020 = 92
    cudaEglColorFormatY10V10U10_422SemiPlanar_2020 = 93
    cudaEglColorFormatY10V10U10_422SemiPlanar = 94
    cudaEglColorFormatY10V10U10_422SemiPlanar_709 = 95
    cudaEglColorFormatY_ER = 96
    cudaEglColorFormatY_709_ER = 97
    cudaEglColorFormatY10_ER = 98
    cudaEglColorFormatY10_709_ER = 99
    cudaEglColorFormatY12_ER = 100
    cudaEglColorFormatY12_709_ER = 101
    cudaEglColorFormatYUVA = 102
    cudaEglColorFormatYVYU = 104
    cudaEglColorFormatVYUY = 105
    cudaEglColorFormatY10V10U10_420SemiPlanar_ER = 106
    cudaEglColorFormatY10V10U10_420SemiPlanar_709_ER = 107
    cudaEglColorFormatY10V10U10_444SemiPlanar_ER = 108
    cudaEglColorFormatY10V10U10_444SemiPlanar_709_ER = 109
    cudaEglColorFormatY12V12U12_420SemiPlanar_ER = 110
    cudaEglColorFormatY12V12U12_420SemiPlanar_709_ER = 111
    cudaEglColorFormatY12V12U12_444SemiPlanar_ER = 112
    cudaEglColorFormatY12V12U12_444SemiPlanar_709_ER = 113
    cudaEglColorFormatUYVY709 = 114
    cudaEglColorFormatUYVY709_ER = 115
    cudaEglColorFormatUYVY2020 = 116

class cudaGLDeviceList(CEnum):
    cudaGLDeviceListAll = 1
    cudaGLDeviceListCurrentFrame = 2
    cudaGLDeviceListNextFrame = 3

class cudaGLMapFlags(CEnum):
    cudaGLMapFlagsNone = 0
    cudaGLMapFlagsReadOnly = 1
    cudaGLMapFlagsWriteDiscard = 2

class cudaDevResourceDesc_t(_t.Handle):
    ...

class cudaExecutionContext_t(_t.Handle):
    ...

class cudaArray_t(_t.Handle):
    ...

class cudaArray_const_t(_t.Handle):
    ...

class cudaMipmappedArray_t(_t.Handle):
    ...

class cudaMipmappedArray_const_t(_t.Handle):
    ...

class cudaHostFn_t(_t.Handle):
    ...

class cudaStream_t(_driver.CUstream):
    ...

class cudaEvent_t(_driver.CUevent):
    ...

class cudaGraphicsResource_t(_t.Handle):
    ...

class cudaExternalMemory_t(_t.Handle):
    ...

class cudaExternalSemaphore_t(_t.Handle):
    ...

class cudaGraph_t(_driver.CUgraph):
    ...

class cudaGraphNode_t(_driver.CUgraphNode):
    ...

class cudaUserObject_t(_driver.CUuserObject):
    ...

class cudaGraphConditionalHandle(_t.Handle):
    ...

class cudaFunction_t(_driver.CUfunction):
    ...

class cudaKernel_t(_t.Handle):
    ...

class cudaLibrary_t(_t.Handle):
    ...

class cudaMemPool_t(_driver.CUmemoryPool):
    ...

class cudaGraphExec_t(_driver.CUgraphExec):
    ...

class cudaGraphDeviceNode_t(_t.Handle):
    ...

class cudaAsyncCallbackHandle_t(_t.Handle):
    ...

class cudaAsyncCallback(_t.Handle):
    ...

class cudaLogsCallbackHandle(_t.Handle):
    ...

class cudaLogIterator(_t.Handle):
    ...

class cudaSurfaceObject_t(_t.Handle):
    ...

class cudaTextureObject_t(_t.Handle):
    ...

class cudaStreamCallback_t(_t.Handle):
    ...

class cudaGraphRecaptureCallback_t(_t.Handle):
    ...

class cudaLogsCallback_t(_t.Handle):
    ...

class EGLImageKHR(_t.Handle):
    ...

class EGLStreamKHR(_t.Handle):
    ...

class EGLSyncKHR(_t.Handle):
    ...

class EGLint(_t.Handle):
    ...

class cudaEglStreamConnection(_driver.CUeglStreamConnection):
    ...

class GLenum(_t.Handle):
    ...

class GLuint(_t.Handle):
    ...

class VdpDevice(_t.Handle):
    ...

class VdpVideoSurface(_t.Handle):
    ...

class VdpOutputSurface(_t.Handle):
    ...

class VdpGetProcAddress(_t.Handle):
    ...

class dim3(_t.Struct):
    x: int
    y: int
    z: int

class cudaChannelFormatDesc(_t.Struct):
    x: int
    y: int
    z: int
    w: int
    f: _t.Field[cudaChannelFormatKind, cudaChannelFormatKind | int]

class anon_struct0(_t.Struct):
    width: int
    height: int
    depth: int

class cudaArraySparseProperties(_t.Struct):
    tileExtent: anon_struct0
    miptailFirstLevel: int
    miptailSize: int
    flags: int
    reserved: _t.Field[list[int], Sequence[int]]

class cudaArrayMemoryRequirements(_t.Struct):
    size: int
    alignment: int
    reserved: _t.Field[list[int], Sequence[int]]

class cudaPitchedPtr(_t.Struct):
    ptr: _t.Field[int, _t.Address]
    pitch: int
    xsize: int
    ysize: int

class cudaExtent(_t.Struct):
    width: int
    height: int
    depth: int

class cudaPos(_t.Struct):
    x: int
    y: int
    z: int

class cudaMemcpy3DParms(_t.Struct):
    srcArray: _t.Field[cudaArray_t, cudaArray_t | cudaArray_const_t | int | None]
    srcPos: cudaPos
    srcPtr: cudaPitchedPtr
    dstArray: _t.Field[cudaArray_t, cudaArray_t | cudaArray_const_t | int | None]
    dstPos: cudaPos
    dstPtr: cudaPitchedPtr
    extent: cudaExtent
    kind: _t.Field[cudaMemcpyKind, cudaMemcpyKind | int]

class cudaMemcpyNodeParams(_t.Struct):
    flags: int
    reserved: int
    ctx: _t.Field[cudaExecutionContext_t, cudaExecutionContext_t | int | None]
    copyParams: cudaMemcpy3DParms

class cudaMemcpy3DPeerParms(_t.Struct):
    srcArray: _t.Field[cudaArray_t, cudaArray_t | cudaArray_const_t | int | None]
    srcPos: cudaPos
    srcPtr: cudaPitchedPtr
    srcDevice: int
    dstArray: _t.Field[cudaArray_t, cudaArray_t | cudaArray_const_t | int | None]
    dstPos: cudaPos
    dstPtr: cudaPitchedPtr
    dstDevice: int
    extent: cudaExtent

class cudaMemsetParams(_t.Struct):
    dst: _t.Field[int, _t.Address]
    pitch: int
    value: int
    elementSize: int
    width: int
    height: int

class cudaMemsetParamsV2(_t.Struct):
    dst: _t.Field[int, _t.Address]
    pitch: int
    value: int
    elementSize: int
    width: int
    height: int
    ctx: _t.Field[cudaExecutionContext_t, cudaExecutionContext_t | int | None]

class cudaAccessPolicyWindow(_t.Struct):
    base_ptr: _t.Field[int, _t.Address]
    num_bytes: int
    hitRatio: float
    hitProp: _t.Field[cudaAccessProperty, cudaAccessProperty | int]
    missProp: _t.Field[cudaAccessProperty, cudaAccessProperty | int]

class cudaHostNodeParams(_t.Struct):
    fn: _t.Field[cudaHostFn_t, cudaHostFn_t | int | None]
    userData: _t.Field[int, _t.Address]

class cudaHostNodeParamsV2(_t.Struct):
    fn: _t.Field[cudaHostFn_t, cudaHostFn_t | int | None]
    userData: _t.Field[int, _t.Address]
    syncMode: int
    ctx: _t.Field[cudaExecutionContext_t, cudaExecutionContext_t | int | None]

class anon_struct1(_t.Struct):
    array: _t.Field[cudaArray_t, cudaArray_t | cudaArray_const_t | int | None]

class anon_struct2(_t.Struct):
    mipmap: _t.Field[cudaMipmappedArray_t, cudaMipmappedArray_t | cudaMipmappedArray_const_t | int | None]

class anon_struct3(_t.Struct):
    devPtr: _t.Field[int, _t.Address]
    desc: cudaChannelFormatDesc
    sizeInBytes: int

class anon_struct4(_t.Struct):
    devPtr: _t.Field[int, _t.Address]
    desc: cudaChannelFormatDesc
    width: int
    height: int
    pitchInBytes: int

class anon_struct5(_t.Struct):
    reserved: _t.Field[list[int], Sequence[int]]

class anon_union0(_t.Struct):
    array: anon_struct1
    mipmap: anon_struct2
    linear: anon_struct3
    pitch2D: anon_struct4
    reserved: anon_struct5

class cudaResourceDesc(_t.Struct):
    resType: _t.Field[cudaResourceType, cudaResourceType | int]
    res: anon_union0
    flags: int

class cudaResourceViewDesc(_t.Struct):
    format: _t.Field[cudaResourceViewFormat, cudaResourceViewFormat | int]
    width: int
    height: int
    depth: int
    firstMipmapLevel: int
    lastMipmapLevel: int
    firstLayer: int
    lastLayer: int
    reserved: _t.Field[list[int], Sequence[int]]

class cudaPointerAttributes(_t.Struct):
    type: _t.Field[cudaMemoryType, cudaMemoryType | int]
    device: int
    devicePointer: _t.Field[int, _t.Address]
    hostPointer: _t.Field[int, _t.Address]
    localityDomainOrdinal: int
    unused: int
    reserved: _t.Field[list[int], Sequence[int]]

class cudaFuncAttributes(_t.Struct):
    sharedSizeBytes: int
    constSizeBytes: int
    localSizeBytes: int
    maxThreadsPerBlock: int
    numRegs: int
    ptxVersion: int
    binaryVersion: int
    cacheModeCA: int
    maxDynamicSharedSizeBytes: int
    preferredShmemCarveout: int
    clusterDimMustBeSet: int
    requiredClusterWidth: int
    requiredClusterHeight: int
    requiredClusterDepth: int
    clusterSchedulingPolicyPreference: int
    nonPortableClusterSizeAllowed: int
    deviceNodeUpdateStatus: int
    sharedMemoryMode: _t.Field[cudaSharedMemoryMode, cudaSharedMemoryMode | int]
    reserved: _t.Field[list[int], Sequence[int]]

class anon_struct6(_t.Struct):
    deviceId: int
    localityDomainId: int

class cudaMemLocation(_t.Struct):
    type: _t.Field[cudaMemLocationType, cudaMemLocationType | int]
    id: int
    localized: anon_struct6

class cudaMemAccessDesc(_t.Struct):
    location: cudaMemLocation
    flags: _t.Field[cudaMemAccessFlags, cudaMemAccessFlags | int]

class cudaMemPoolProps(_t.Struct):
    allocType: _t.Field[cudaMemAllocationType, cudaMemAllocationType | int]
    handleTypes: _t.Field[cudaMemAllocationHandleType, cudaMemAllocationHandleType | int]
    location: cudaMemLocation
    win32SecurityAttributes: _t.Field[int, _t.Address]
    maxSize: int
    usage: int
    reserved: builtins.bytes
    reserved1: int

class cudaMemPoolPtrExportData(_t.Struct):
    reserved: builtins.bytes

class cudaMemAllocNodeParams(_t.Struct):
    poolProps: cudaMemPoolProps
    accessDescs: _t.Field[list[cudaMemAccessDesc], Sequence[cudaMemAccessDesc] | cudaMemAccessDesc | int | None]
    accessDescCount: int
    bytesize: int
    dptr: _t.Field[int, _t.Address]

class cudaMemAllocNodeParamsV2(_t.Struct):
    poolProps: cudaMemPoolProps
    accessDescs: _t.Field[list[cudaMemAccessDesc], Sequence[cudaMemAccessDesc] | cudaMemAccessDesc | int | None]
    accessDescCount: int
    bytesize: int
    dptr: _t.Field[int, _t.Address]

class cudaMemFreeNodeParams(_t.Struct):
    dptr: _t.Field[int, _t.Address]

class cudaMemcpyAttributes(_t.Struct):
    srcAccessOrder: _t.Field[cudaMemcpySrcAccessOrder, cudaMemcpySrcAccessOrder | int]
    srcLocHint: cudaMemLocation
    dstLocHint: cudaMemLocation
    flags: int

class cudaOffset3D(_t.Struct):
    x: int
    y: int
    z: int

class anon_struct7(_t.Struct):
    ptr: _t.Field[int, _t.Address]
    rowLength: int
    layerHeight: int
    locHint: cudaMemLocation

class anon_struct8(_t.Struct):
    array: _t.Field[cudaArray_t, cudaArray_t | cudaArray_const_t | int | None]
    offset: cudaOffset3D

class anon_union3(_t.Struct):
    ptr: anon_struct7
    array: anon_struct8

class cudaMemcpy3DOperand(_t.Struct):
    type: _t.Field[cudaMemcpy3DOperandType, cudaMemcpy3DOperandType | int]
    op: anon_union3

class cudaMemcpy3DBatchOp(_t.Struct):
    src: cudaMemcpy3DOperand
    dst: cudaMemcpy3DOperand
    extent: cudaExtent
    srcAccessOrder: _t.Field[cudaMemcpySrcAccessOrder, cudaMemcpySrcAccessOrder | int]
    flags: int

class CUuuid(_t.Struct):
    bytes: builtins.bytes

class cudaDeviceProp(_t.Struct):
    name: builtins.bytes
    uuid: CUuuid
    luid: builtins.bytes
    luidDeviceNodeMask: int
    totalGlobalMem: int
    sharedMemPerBlock: int
    regsPerBlock: int
    warpSize: int
    memPitch: int
    maxThreadsPerBlock: int
    maxThreadsDim: _t.Field[list[int], Sequence[int]]
    maxGridSize: _t.Field[list[int], Sequence[int]]
    totalConstMem: int
    major: int
    minor: int
    textureAlignment: int
    texturePitchAlignment: int
    multiProcessorCount: int
    integrated: int
    canMapHostMemory: int
    maxTexture1D: int
    maxTexture1DMipmap: int
    maxTexture2D: _t.Field[list[int], Sequence[int]]
    maxTexture2DMipmap: _t.Field[list[int], Sequence[int]]
    maxTexture2DLinear: _t.Field[list[int], Sequence[int]]
    maxTexture2DGather: _t.Field[list[int], Sequence[int]]
    maxTexture3D: _t.Field[list[int], Sequence[int]]
    maxTexture3DAlt: _t.Field[list[int], Sequence[int]]
    maxTextureCubemap: int
    maxTexture1DLayered: _t.Field[list[int], Sequence[int]]
    maxTexture2DLayered: _t.Field[list[int], Sequence[int]]
    maxTextureCubemapLayered: _t.Field[list[int], Sequence[int]]
    maxSurface1D: int
    maxSurface2D: _t.Field[list[int], Sequence[int]]
    maxSurface3D: _t.Field[list[int], Sequence[int]]
    maxSurface1DLayered: _t.Field[list[int], Sequence[int]]
    maxSurface2DLayered: _t.Field[list[int], Sequence[int]]
    maxSurfaceCubemap: int
    maxSurfaceCubemapLayered: _t.Field[list[int], Sequence[int]]
    surfaceAlignment: int
    concurrentKernels: int
    ECCEnabled: int
    pciBusID: int
    pciDeviceID: int
    pciDomainID: int
    tccDriver: int
    asyncEngineCount: int
    unifiedAddressing: int
    memoryBusWidth: int
    l2CacheSize: int
    persistingL2CacheMaxSize: int
    maxThreadsPerMultiProcessor: int
    streamPrioritiesSupported: int
    globalL1CacheSupported: int
    localL1CacheSupported: int
    sharedMemPerMultiprocessor: int
    regsPerMultiprocessor: int
    managedMemory: int
    isMultiGpuBoard: int
    multiGpuBoardGroupID: int
    hostNativeAtomicSupported: int
    pageableMemoryAccess: int
    concurrentManagedAccess: int
    computePreemptionSupported: int
    canUseHostPointerForRegisteredMem: int
    cooperativeLaunch: int
    sharedMemPerBlockOptin: int
    pageableMemoryAccessUsesHostPageTables: int
    directManagedMemAccessFromHost: int
    maxBlocksPerMultiProcessor: int
    accessPolicyMaxWindowSize: int
    reservedSharedMemPerBlock: int
    hostRegisterSupported: int
    sparseCudaArraySupported: int
    hostRegisterReadOnlySupported: int
    timelineSemaphoreInteropSupported: int
    memoryPoolsSupported: int
    gpuDirectRDMASupported: int
    gpuDirectRDMAFlushWritesOptions: int
    gpuDirectRDMAWritesOrdering: int
    memoryPoolSupportedHandleTypes: int
    deferredMappingCudaArraySupported: int
    ipcEventSupported: int
    clusterLaunch: int
    unifiedFunctionPointers: int
    deviceNumaConfig: int
    deviceNumaId: int
    mpsEnabled: int
    hostNumaId: int
    gpuPciDeviceID: int
    gpuPciSubsystemID: int
    hostNumaMultinodeIpcSupported: int
    reserved: _t.Field[list[int], Sequence[int]]

class cudaIpcEventHandle_t(_t.Struct):
    reserved: builtins.bytes

class cudaIpcMemHandle_t(_t.Struct):
    reserved: builtins.bytes

class cudaMemFabricHandle_t(_t.Struct):
    reserved: builtins.bytes

class anon_struct9(_t.Struct):
    handle: _t.Field[int, _t.Address]
    name: _t.Field[int, _t.Address]

class anon_union4(_t.Struct):
    fd: int
    win32: anon_struct9
    nvSciBufObject: _t.Field[int, _t.Address]

class cudaExternalMemoryHandleDesc(_t.Struct):
    type: _t.Field[cudaExternalMemoryHandleType, cudaExternalMemoryHandleType | int]
    handle: anon_union4
    size: int
    flags: int
    reserved: _t.Field[list[int], Sequence[int]]

class cudaExternalMemoryBufferDesc(_t.Struct):
    offset: int
    size: int
    flags: int
    reserved: _t.Field[list[int], Sequence[int]]

class cudaExternalMemoryMipmappedArrayDesc(_t.Struct):
    offset: int
    formatDesc: cudaChannelFormatDesc
    extent: cudaExtent
    flags: int
    numLevels: int
    reserved: _t.Field[list[int], Sequence[int]]

class anon_struct10(_t.Struct):
    handle: _t.Field[int, _t.Address]
    name: _t.Field[int, _t.Address]

class anon_union5(_t.Struct):
    fd: int
    win32: anon_struct10
    nvSciSyncObj: _t.Field[int, _t.Address]

class cudaExternalSemaphoreHandleDesc(_t.Struct):
    type: _t.Field[cudaExternalSemaphoreHandleType, cudaExternalSemaphoreHandleType | int]
    handle: anon_union5
    flags: int
    reserved: _t.Field[list[int], Sequence[int]]

class anon_struct11(_t.Struct):
    value: int

class anon_union6(_t.Struct):
    fence: _t.Field[int, _t.Address]
    reserved: int

class anon_struct12(_t.Struct):
    key: int

class anon_struct13(_t.Struct):
    fence: anon_struct11
    nvSciSync: anon_union6
    keyedMutex: anon_struct12
    reserved: _t.Field[list[int], Sequence[int]]

class cudaExternalSemaphoreSignalParams(_t.Struct):
    params: anon_struct13
    flags: int
    reserved: _t.Field[list[int], Sequence[int]]

class anon_struct14(_t.Struct):
    value: int

class anon_union7(_t.Struct):
    fence: _t.Field[int, _t.Address]
    reserved: int

class anon_struct15(_t.Struct):
    key: int
    timeoutMs: int

class anon_struct16(_t.Struct):
    fence: anon_struct14
    nvSciSync: anon_union7
    keyedMutex: anon_struct15
    reserved: _t.Field[list[int], Sequence[int]]

class cudaExternalSemaphoreWaitParams(_t.Struct):
    params: anon_struct16
    flags: int
    reserved: _t.Field[list[int], Sequence[int]]

class cudaDevSmResource(_t.Struct):
    smCount: int
    minSmPartitionSize: int
    smCoscheduledAlignment: int
    flags: int
    localityDomainId: int

class cudaDevWorkqueueConfigResource(_t.Struct):
    device: int
    wqConcurrencyLimit: int
    sharingScope: _t.Field[cudaDevWorkqueueConfigScope, cudaDevWorkqueueConfigScope | int]

class cudaDevWorkqueueResource(_t.Struct):
    reserved: builtins.bytes

class cudaDevSmResourceGroupParams(_t.Struct):
    smCount: int
    coscheduledSmCount: int
    preferredCoscheduledSmCount: int
    flags: int
    localityDomainId: int
    reserved: _t.Field[list[int], Sequence[int]]

class cudaDevResource(_t.Struct):
    type: _t.Field[cudaDevResourceType, cudaDevResourceType | int]
    _internal_padding: builtins.bytes
    sm: cudaDevSmResource
    wqConfig: cudaDevWorkqueueConfigResource
    wq: cudaDevWorkqueueResource
    _oversize: builtins.bytes
    nextResource: _t.Field[list[cudaDevResource], Sequence[cudaDevResource] | cudaDevResource | int | None]

class cudalibraryHostUniversalFunctionAndDataTable(_t.Struct):
    functionTable: _t.Field[int, _t.Address]
    functionWindowSize: int
    dataTable: _t.Field[int, _t.Address]
    dataWindowSize: int

class cudaKernelNodeParams(_t.Struct):
    func: _t.Field[int, _t.Address]
    gridDim: dim3
    blockDim: dim3
    sharedMemBytes: int
    kernelParams: _t.Field[int, _t.KernelParameters]
    extra: _t.Field[int, _t.Address]

class cudaKernelNodeParamsV2(_t.Struct):
    func: _t.Field[int, _t.Address]
    kern: _t.Field[cudaKernel_t, cudaKernel_t | cudaFunction_t | int | None]
    cuFunc: _t.Field[cudaFunction_t, _driver.CUfunction | cudaKernel_t | int | None]
    gridDim: dim3
    blockDim: dim3
    sharedMemBytes: int
    kernelParams: _t.Field[int, _t.KernelParameters]
    extra: _t.Field[int, _t.Address]
    ctx: _t.Field[cudaExecutionContext_t, cudaExecutionContext_t | int | None]
    functionType: _t.Field[cudaKernelFunctionType, cudaKernelFunctionType | int]

class cudaExternalSemaphoreSignalNodeParams(_t.Struct):
    extSemArray: _t.Field[list[cudaExternalSemaphore_t], Sequence[cudaExternalSemaphore_t | int | None] | cudaExternalSemaphore_t | int | None]
    paramsArray: _t.Field[list[cudaExternalSemaphoreSignalParams], Sequence[cudaExternalSemaphoreSignalParams] | cudaExternalSemaphoreSignalParams | int | None]
    numExtSems: int

class cudaExternalSemaphoreSignalNodeParamsV2(_t.Struct):
    extSemArray: _t.Field[list[cudaExternalSemaphore_t], Sequence[cudaExternalSemaphore_t | int | None] | cudaExternalSemaphore_t | int | None]
    paramsArray: _t.Field[list[cudaExternalSemaphoreSignalParams], Sequence[cudaExternalSemaphoreSignalParams] | cudaExternalSemaphoreSignalParams | int | None]
    numExtSems: int
    ctx: _t.Field[cudaExecutionContext_t, cudaExecutionContext_t | int | None]

class cudaExternalSemaphoreWaitNodeParams(_t.Struct):
    extSemArray: _t.Field[list[cudaExternalSemaphore_t], Sequence[cudaExternalSemaphore_t | int | None] | cudaExternalSemaphore_t | int | None]
    paramsArray: _t.Field[list[cudaExternalSemaphoreWaitParams], Sequence[cudaExternalSemaphoreWaitParams] | cudaExternalSemaphoreWaitParams | int | None]
    numExtSems: int

class cudaExternalSemaphoreWaitNodeParamsV2(_t.Struct):
    extSemArray: _t.Field[list[cudaExternalSemaphore_t], Sequence[cudaExternalSemaphore_t | int | None] | cudaExternalSemaphore_t | int | None]
    paramsArray: _t.Field[list[cudaExternalSemaphoreWaitParams], Sequence[cudaExternalSemaphoreWaitParams] | cudaExternalSemaphoreWaitParams | int | None]
    numExtSems: int
    ctx: _t.Field[cudaExecutionContext_t, cudaExecutionContext_t | int | None]

class cudaConditionalNodeParams(_t.Struct):
    handle: _t.Field[cudaGraphConditionalHandle, cudaGraphConditionalHandle | int]
    type: _t.Field[cudaGraphConditionalNodeType, cudaGraphConditionalNodeType | int]
    size: int
    phGraph_out: _t.Field[list[cudaGraph_t], Sequence[_driver.CUgraph | int | None] | cudaGraph_t | int | None]
    ctx: _t.Field[cudaExecutionContext_t, cudaExecutionContext_t | int | None]

class cudaMemcpyBatchNodeParams(_t.Struct):
    count: int
    dsts: _t.Field[int, _t.Address]
    srcs: _t.Field[int, _t.Address]
    sizes: _t.Field[int, _t.Address]
    attrs: _t.Field[list[cudaMemcpyAttributes], Sequence[cudaMemcpyAttributes] | cudaMemcpyAttributes | int | None]
    attrsIdxs: _t.Field[int, _t.Address]
    numAttrs: int
    ctx: _t.Field[cudaExecutionContext_t, cudaExecutionContext_t | int | None]

class cudaChildGraphNodeParams(_t.Struct):
    graph: _t.Field[cudaGraph_t, _driver.CUgraph | int | None]
    ownership: _t.Field[cudaGraphChildGraphNodeOwnership, cudaGraphChildGraphNodeOwnership | int]

class cudaEventRecordNodeParams(_t.Struct):
    event: _t.Field[cudaEvent_t, _driver.CUevent | int | None]
    ctx: _t.Field[cudaExecutionContext_t, cudaExecutionContext_t | int | None]

class cudaEventWaitNodeParams(_t.Struct):
    event: _t.Field[cudaEvent_t, _driver.CUevent | int | None]

class cudaGraphNodeParams(_t.Struct):
    type: _t.Field[cudaGraphNodeType, cudaGraphNodeType | int]
    reserved0: _t.Field[list[int], Sequence[int]]
    reserved1: _t.Field[list[int], Sequence[int]]
    kernel: cudaKernelNodeParamsV2
    memcpy: cudaMemcpyNodeParams
    memset: cudaMemsetParamsV2
    host: cudaHostNodeParamsV2
    graph: cudaChildGraphNodeParams
    eventWait: cudaEventWaitNodeParams
    eventRecord: cudaEventRecordNodeParams
    extSemSignal: cudaExternalSemaphoreSignalNodeParamsV2
    extSemWait: cudaExternalSemaphoreWaitNodeParamsV2
    alloc: cudaMemAllocNodeParamsV2
    free: cudaMemFreeNodeParams
    conditional: cudaConditionalNodeParams
    memcpyBatch: cudaMemcpyBatchNodeParams
    reserved2: int

class cudaGraphEdgeData(_t.Struct):
    from_port: int
    to_port: int
    type: int
    reserved: builtins.bytes

class cudaGraphInstantiateParams(_t.Struct):
    flags: int
    uploadStream: _t.Field[cudaStream_t, _driver.CUstream | int | None]
    errNode_out: _t.Field[cudaGraphNode_t, _driver.CUgraphNode | int | None]
    result_out: _t.Field[cudaGraphInstantiateResult, cudaGraphInstantiateResult | int]

class cudaGraphExecUpdateResultInfo(_t.Struct):
    result: _t.Field[cudaGraphExecUpdateResult, cudaGraphExecUpdateResult | int]
    errorNode: _t.Field[cudaGraphNode_t, _driver.CUgraphNode | int | None]
    errorFromNode: _t.Field[cudaGraphNode_t, _driver.CUgraphNode | int | None]

class anon_struct17(_t.Struct):
    pValue: _t.Field[int, _t.Address]
    offset: int
    size: int

class anon_union11(_t.Struct):
    gridDim: dim3
    param: anon_struct17
    isEnabled: int

class cudaGraphKernelNodeUpdate(_t.Struct):
    node: _t.Field[cudaGraphDeviceNode_t, cudaGraphDeviceNode_t | int | None]
    field: _t.Field[cudaGraphKernelNodeField, cudaGraphKernelNodeField | int]
    updateData: anon_union11

class cudaLaunchMemSyncDomainMap(_t.Struct):
    default_: int
    remote: int

class anon_struct18(_t.Struct):
    x: int
    y: int
    z: int

class anon_struct19(_t.Struct):
    event: _t.Field[cudaEvent_t, _driver.CUevent | int | None]
    flags: int
    triggerAtBlockStart: int

class anon_struct20(_t.Struct):
    x: int
    y: int
    z: int

class anon_struct21(_t.Struct):
    event: _t.Field[cudaEvent_t, _driver.CUevent | int | None]
    flags: int

class anon_struct22(_t.Struct):
    deviceUpdatable: int
    devNode: _t.Field[cudaGraphDeviceNode_t, cudaGraphDeviceNode_t | int | None]

class cudaLaunchAttributeValue(_t.Struct):
    pad: builtins.bytes
    accessPolicyWindow: cudaAccessPolicyWindow
    cooperative: int
    syncPolicy: _t.Field[cudaSynchronizationPolicy, cudaSynchronizationPolicy | int]
    clusterDim: anon_struct18
    clusterSchedulingPolicyPreference: _t.Field[cudaClusterSchedulingPolicy, cudaClusterSchedulingPolicy | int]
    programmaticStreamSerializationAllowed: int
    programmaticEvent: anon_struct19
    priority: int
    memSyncDomainMap: cudaLaunchMemSyncDomainMap
    memSyncDomain: _t.Field[cudaLaunchMemSyncDomain, cudaLaunchMemSyncDomain | int]
    preferredClusterDim: anon_struct20
    launchCompletionEvent: anon_struct21
    deviceUpdatableKernelNode: anon_struct22
    sharedMemCarveout: int
    nvlinkUtilCentricScheduling: int
    portableClusterSizeMode: _t.Field[cudaLaunchAttributePortableClusterMode, cudaLaunchAttributePortableClusterMode | int]
    sharedMemoryMode: _t.Field[cudaSharedMemoryMode, cudaSharedMemoryMode | int]

class cudaLaunchAttribute(_t.Struct):
    id: _t.Field[cudaLaunchAttributeID, cudaLaunchAttributeID | int]
    pad: builtins.bytes
    val: cudaLaunchAttributeValue

class cudaLaunchConfig_t(_t.Struct):
    gridDim: dim3
    blockDim: dim3
    dynamicSmemBytes: int
    stream: _t.Field[cudaStream_t, _driver.CUstream | int | None]
    attrs: _t.Field[list[cudaLaunchAttribute], Sequence[cudaLaunchAttribute] | cudaLaunchAttribute | int | None]
    numAttrs: int

class anon_struct23(_t.Struct):
    bytesOverBudget: int

class anon_union12(_t.Struct):
    overBudget: anon_struct23

class cudaAsyncNotificationInfo_t(_t.Struct):
    type: _t.Field[cudaAsyncNotificationType, cudaAsyncNotificationType | int]
    info: anon_union12

class cudaTextureDesc(_t.Struct):
    addressMode: _t.Field[list[cudaTextureAddressMode], Sequence[cudaTextureAddressMode | int]]
    filterMode: _t.Field[cudaTextureFilterMode, cudaTextureFilterMode | int]
    readMode: _t.Field[cudaTextureReadMode, cudaTextureReadMode | int]
    sRGB: int
    borderColor: _t.Field[list[float], Sequence[float]]
    normalizedCoords: int
    maxAnisotropy: int
    mipmapFilterMode: _t.Field[cudaTextureFilterMode, cudaTextureFilterMode | int]
    mipmapLevelBias: float
    minMipmapLevelClamp: float
    maxMipmapLevelClamp: float
    disableTrilinearOptimization: int
    seamlessCubemap: int

class cudaGraphRecaptureCallbackData(_t.Struct):
    callbackFunc: _t.Field[cudaGraphRecaptureCallback_t, cudaGraphRecaptureCallback_t | int | None]
    userData: _t.Field[int, _t.Address]

class cudaEglPlaneDesc(_t.Struct):
    width: int
    height: int
    depth: int
    pitch: int
    numChannels: int
    channelDesc: cudaChannelFormatDesc
    reserved: _t.Field[list[int], Sequence[int]]

class anon_union13(_t.Struct):
    pArray: _t.Field[list[cudaArray_t], Sequence[cudaArray_t | cudaArray_const_t | int | None]]
    pPitch: _t.Field[list[cudaPitchedPtr], Sequence[cudaPitchedPtr]]

class cudaEglFrame(_t.Struct):
    frame: anon_union13
    planeDesc: _t.Field[list[cudaEglPlaneDesc], Sequence[cudaEglPlaneDesc]]
    planeCount: int
    frameType: _t.Field[cudaEglFrameType, cudaEglFrameType | int]
    eglColorFormat: _t.Field[cudaEglColorFormat, cudaEglColorFormat | int]

cudaUUID_t = CUuuid
CUuuid_st = CUuuid
cudaIpcEventHandle_st = cudaIpcEventHandle_t
cudaIpcMemHandle_st = cudaIpcMemHandle_t
cudaMemFabricHandle_st = cudaMemFabricHandle_t
cudaDevSmResourceGroupParams_st = cudaDevSmResourceGroupParams
cudaDevResource_st = cudaDevResource
cudaError = cudaError_t
cudaGraphEdgeData_st = cudaGraphEdgeData
cudaGraphInstantiateParams_st = cudaGraphInstantiateParams
cudaGraphExecUpdateResultInfo_st = cudaGraphExecUpdateResultInfo
cudaLaunchMemSyncDomainMap_st = cudaLaunchMemSyncDomainMap
cudaLaunchAttribute_st = cudaLaunchAttribute
cudaLaunchConfig_st = cudaLaunchConfig_t
cudaAsyncNotificationInfo = cudaAsyncNotificationInfo_t
cudaDataType_t = cudaDataType
cudaEmulationStrategy_t = cudaEmulationStrategy
cudaEmulationMantissaControl_t = cudaEmulationMantissaControl
cudaEmulationSpecialValuesSupport_t = cudaEmulationSpecialValuesSupport
libraryPropertyType_t = libraryPropertyType
cudaEglPlaneDesc_st = cudaEglPlaneDesc
cudaEglFrame_st = cudaEglFrame
cudaStreamAttrID = cudaLaunchAttributeID
cudaStreamAttrValue = cudaLaunchAttributeValue
cudaKernelNodeAttrID = cudaLaunchAttributeID
cudaKernelNodeAttrValue = cudaLaunchAttributeValue
CUDART_VERSION: int
cudaHostAllocDefault: int
cudaHostAllocPortable: int
cudaHostAllocMapped: int
cudaHostAllocWriteCombined: int
cudaHostRegisterDefault: int
cudaHostRegisterPortable: int
cudaHostRegisterMapped: int
cudaHostRegisterIoMemory: int
cudaHostRegisterReadOnly: int
cudaPeerAccessDefault: int
cudaStreamDefault: int
cudaStreamNonBlocking: int
cudaStreamLegacy: int
cudaStreamPerThread: int
cudaEventDefault: int
cudaEventBlockingSync: int
cudaEventDisableTiming: int
cudaEventInterprocess: int
cudaEventRecordDefault: int
cudaEventRecordExternal: int
cudaEventWaitDefault: int
cudaEventWaitExternal: int
cudaDeviceScheduleAuto: int
cudaDeviceScheduleSpin: int
cudaDeviceScheduleYield: int
cudaDeviceScheduleBlockingSync: int
cudaDeviceBlockingSync: int
cudaDeviceScheduleMask: int
cudaDeviceMapHost: int
cudaDeviceLmemResizeToMax: int
cudaDeviceSyncMemops: int
cudaDeviceMask: int
cudaArrayDefault: int
cudaArrayLayered: int
cudaArraySurfaceLoadStore: int
cudaArrayCubemap: int
cudaArrayTextureGather: int
cudaArrayColorAttachment: int
cudaArraySparse: int
cudaArrayDeferredMapping: int
cudaIpcMemLazyEnablePeerAccess: int
cudaMemAttachGlobal: int
cudaMemAttachHost: int
cudaMemAttachSingle: int
cudaOccupancyDefault: int
cudaOccupancyDisableCachingOverride: int
cudaCpuDeviceId: int
cudaInvalidDeviceId: int
cudaInitDeviceFlagsAreValid: int
cudaArraySparsePropertiesSingleMipTail: int
cudaMemPoolCreateUsageHwDecompress: int
CUDA_IPC_HANDLE_SIZE: int
cudaExternalMemoryDedicated: int
cudaExternalSemaphoreSignalSkipNvSciBufMemSync: int
cudaExternalSemaphoreWaitSkipNvSciBufMemSync: int
cudaNvSciSyncAttrSignal: int
cudaNvSciSyncAttrWait: int
cudaDevSmResourceGroupLocalityDomainIdAny: int
cudaGraphKernelNodePortDefault: int
cudaGraphKernelNodePortProgrammatic: int
cudaGraphKernelNodePortLaunchCompletion: int
cudaStreamAttributeAccessPolicyWindow: int
cudaStreamAttributeSynchronizationPolicy: int
cudaStreamAttributeMemSyncDomainMap: int
cudaStreamAttributeMemSyncDomain: int
cudaStreamAttributePriority: int
cudaKernelNodeAttributeAccessPolicyWindow: int
cudaKernelNodeAttributeCooperative: int
cudaKernelNodeAttributePriority: int
cudaKernelNodeAttributeClusterDimension: int
cudaKernelNodeAttributeClusterSchedulingPolicyPreference: int
cudaKernelNodeAttributeMemSyncDomainMap: int
cudaKernelNodeAttributeMemSyncDomain: int
cudaKernelNodeAttributePreferredSharedMemoryCarveout: int
cudaKernelNodeAttributeDeviceUpdatableKernelNode: int
cudaKernelNodeAttributeNvlinkUtilCentricScheduling: int
cudaSurfaceType1D: int
cudaSurfaceType2D: int
cudaSurfaceType3D: int
cudaSurfaceTypeCubemap: int
cudaSurfaceType1DLayered: int
cudaSurfaceType2DLayered: int
cudaSurfaceTypeCubemapLayered: int
cudaTextureType1D: int
cudaTextureType2D: int
cudaTextureType3D: int
cudaTextureTypeCubemap: int
cudaTextureType1DLayered: int
cudaTextureType2DLayered: int
cudaTextureTypeCubemapLayered: int
CUDA_EGL_MAX_PLANES: int

def sizeof(objType: type[_t.Handle | _t.Struct]) -> int: ...
def cudaDeviceReset() -> tuple[cudaError_t]: ...
def cudaDeviceSynchronize() -> tuple[cudaError_t]: ...
def cudaDeviceSetLimit(limit: cudaLimit | int, value: int) -> tuple[cudaError_t]: ...
def cudaDeviceGetLimit(limit: cudaLimit | int) -> tuple[cudaError_t, int]: ...
def cudaDeviceGetTexture1DLinearMaxWidth(fmtDesc: cudaChannelFormatDesc | None, device: int) -> tuple[cudaError_t, int]: ...
def cudaDeviceGetCacheConfig() -> tuple[cudaError_t, cudaFuncCache]: ...
def cudaDeviceGetStreamPriorityRange() -> tuple[cudaError_t, int, int]: ...
def cudaDeviceSetCacheConfig(cacheConfig: cudaFuncCache | int) -> tuple[cudaError_t]: ...
def cudaDeviceGetByPCIBusId(pciBusId: _t.Text) -> tuple[cudaError_t, int]: ...
def cudaDeviceGetPCIBusId(length: int, device: int) -> tuple[cudaError_t, bytes]: ...
def cudaIpcGetEventHandle(event: _driver.CUevent | int | None) -> tuple[cudaError_t, cudaIpcEventHandle_t]: ...
def cudaIpcOpenEventHandle(handle: cudaIpcEventHandle_t) -> tuple[cudaError_t, cudaEvent_t]: ...
def cudaIpcGetMemHandle(devPtr: _t.Address) -> tuple[cudaError_t, cudaIpcMemHandle_t]: ...
def cudaIpcOpenMemHandle(handle: cudaIpcMemHandle_t, flags: int) -> tuple[cudaError_t, int]: ...
def cudaIpcCloseMemHandle(devPtr: _t.Address) -> tuple[cudaError_t]: ...
def cudaDeviceFlushGPUDirectRDMAWrites(target: cudaFlushGPUDirectRDMAWritesTarget | int, scope: cudaFlushGPUDirectRDMAWritesScope | int) -> tuple[cudaError_t]: ...
def cudaDeviceRegisterAsyncNotification(device: int, callbackFunc: cudaAsyncCallback | int | None, userData: _t.Address) -> tuple[cudaError_t, cudaAsyncCallbackHandle_t]: ...
def cudaDeviceUnregisterAsyncNotification(device: int, callback: cudaAsyncCallbackHandle_t | int | None) -> tuple[cudaError_t]: ...
def cudaDeviceGetSharedMemConfig() -> tuple[cudaError_t, cudaSharedMemConfig]: ...
def cudaDeviceSetSharedMemConfig(config: cudaSharedMemConfig | int) -> tuple[cudaError_t]: ...
def cudaGetLastError() -> tuple[cudaError_t]: ...
def cudaPeekAtLastError() -> tuple[cudaError_t]: ...
def cudaGetErrorName(error: cudaError_t | int) -> tuple[cudaError_t, bytes]: ...
def cudaGetErrorString(error: cudaError_t | int) -> tuple[cudaError_t, bytes]: ...
def cudaGetDeviceCount() -> tuple[cudaError_t, int]: ...
def cudaGetDeviceProperties(device: int) -> tuple[cudaError_t, cudaDeviceProp]: ...
def cudaDeviceGetAttribute(attr: cudaDeviceAttr | int, device: int) -> tuple[cudaError_t, int]: ...
def cudaDeviceGetHostAtomicCapabilities(operations: Sequence[cudaAtomicOperation | int] | int | None, count: int, device: int) -> tuple[cudaError_t, list[int]]: ...
def cudaDeviceGetDefaultMemPool(device: int) -> tuple[cudaError_t, cudaMemPool_t]: ...
def cudaDeviceSetMemPool(device: int, memPool: _driver.CUmemoryPool | int | None) -> tuple[cudaError_t]: ...
def cudaDeviceGetMemPool(device: int) -> tuple[cudaError_t, cudaMemPool_t]: ...
def cudaDeviceGetNvSciSyncAttributes(nvSciSyncAttrList: _t.Address, device: int, flags: int) -> tuple[cudaError_t]: ...
def cudaDeviceGetP2PAttribute(attr: cudaDeviceP2PAttr | int, srcDevice: int, dstDevice: int) -> tuple[cudaError_t, int]: ...
def cudaDeviceGetP2PAtomicCapabilities(operations: Sequence[cudaAtomicOperation | int] | int | None, count: int, srcDevice: int, dstDevice: int) -> tuple[cudaError_t, list[int]]: ...
def cudaChooseDevice(prop: cudaDeviceProp | None) -> tuple[cudaError_t, int]: ...
def cudaInitDevice(device: int, deviceFlags: int, flags: int) -> tuple[cudaError_t]: ...
def cudaSetDevice(device: int) -> tuple[cudaError_t]: ...
def cudaGetDevice() -> tuple[cudaError_t, int]: ...
def cudaSetValidDevices(device_arr: Sequence[int] | int | None, length: int) -> tuple[cudaError_t]: ...
def cudaSetDeviceFlags(flags: int) -> tuple[cudaError_t]: ...
def cudaGetDeviceFlags() -> tuple[cudaError_t, int]: ...
def cudaStreamCreate() -> tuple[cudaError_t, cudaStream_t]: ...
def cudaStreamCreateWithFlags(flags: int) -> tuple[cudaError_t, cudaStream_t]: ...
def cudaStreamCreateWithPriority(flags: int, priority: int) -> tuple[cudaError_t, cudaStream_t]: ...
def cudaStreamGetPriority(hStream: _driver.CUstream | int | None) -> tuple[cudaError_t, int]: ...
def cudaStreamGetFlags(hStream: _driver.CUstream | int | None) -> tuple[cudaError_t, int]: ...
def cudaStreamGetId(hStream: _driver.CUstream | int | None) -> tuple[cudaError_t, int]: ...
def cudaStreamGetDevice(hStream: _driver.CUstream | int | None) -> tuple[cudaError_t, int]: ...
def cudaCtxResetPersistingL2Cache() -> tuple[cudaError_t]: ...
def cudaStreamCopyAttributes(dst: _driver.CUstream | int | None, src: _driver.CUstream | int | None) -> tuple[cudaError_t]: ...
def cudaStreamGetAttribute(hStream: _driver.CUstream | int | None, attr: cudaLaunchAttributeID | int) -> tuple[cudaError_t, cudaLaunchAttributeValue]: ...
def cudaStreamSetAttribute(hStream: _driver.CUstream | int | None, attr: cudaLaunchAttributeID | int, value: cudaLaunchAttributeValue | None) -> tuple[cudaError_t]: ...
def cudaStreamDestroy(stream: _driver.CUstream | int | None) -> tuple[cudaError_t]: ...
def cudaStreamWaitEvent(stream: _driver.CUstream | int | None, event: _driver.CUevent | int | None, flags: int) -> tuple[cudaError_t]: ...
def cudaStreamAddCallback(stream: _driver.CUstream | int | None, callback: cudaStreamCallback_t | int | None, userData: _t.Address, flags: int) -> tuple[cudaError_t]: ...
def cudaStreamSynchronize(stream: _driver.CUstream | int | None) -> tuple[cudaError_t]: ...
def cudaStreamQuery(stream: _driver.CUstream | int | None) -> tuple[cudaError_t]: ...
def cudaStreamAttachMemAsync(stream: _driver.CUstream | int | None, devPtr: _t.Address, length: int, flags: int) -> tuple[cudaError_t]: ...
def cudaStreamBeginCapture(stream: _driver.CUstream | int | None, mode: cudaStreamCaptureMode | int) -> tuple[cudaError_t]: ...
def cudaStreamBeginRecaptureToGraph(stream: _driver.CUstream | int | None, mode: cudaStreamCaptureMode | int, graph: _driver.CUgraph | int | None, callbackData: cudaGraphRecaptureCallbackData | None) -> tuple[cudaError_t]: ...
def cudaStreamBeginCaptureToGraph(stream: _driver.CUstream | int | None, graph: _driver.CUgraph | int | None, dependencies: Sequence[_driver.CUgraphNode | int | None] | cudaGraphNode_t | int | None, dependencyData: Sequence[cudaGraphEdgeData] | cudaGraphEdgeData | int | None, numDependencies: int, mode: cudaStreamCaptureMode | int) -> tuple[cudaError_t]: ...
def cudaThreadExchangeStreamCaptureMode(mode: cudaStreamCaptureMode | int) -> tuple[cudaError_t, cudaStreamCaptureMode]: ...
def cudaStreamEndCapture(stream: _driver.CUstream | int | None) -> tuple[cudaError_t, cudaGraph_t]: ...
def cudaStreamIsCapturing(stream: _driver.CUstream | int | None) -> tuple[cudaError_t, cudaStreamCaptureStatus]: ...
def cudaStreamGetCaptureInfo(stream: _driver.CUstream | int | None) -> tuple[cudaError_t, cudaStreamCaptureStatus, int, cudaGraph_t, list[cudaGraphNode_t], list[cudaGraphEdgeData], int]: ...
def cudaStreamUpdateCaptureDependencies(stream: _driver.CUstream | int | None, dependencies: Sequence[_driver.CUgraphNode | int | None] | cudaGraphNode_t | int | None, dependencyData: Sequence[cudaGraphEdgeData] | cudaGraphEdgeData | int | None, numDependencies: int, flags: int) -> tuple[cudaError_t]: ...
def cudaEventCreate() -> tuple[cudaError_t, cudaEvent_t]: ...
def cudaEventCreateWithFlags(flags: int) -> tuple[cudaError_t, cudaEvent_t]: ...
def cudaEventRecord(event: _driver.CUevent | int | None, stream: _driver.CUstream | int | None) -> tuple[cudaError_t]: ...
def cudaEventRecordWithFlags(event: _driver.CUevent | int | None, stream: _driver.CUstream | int | None, flags: int) -> tuple[cudaError_t]: ...
def cudaEventQuery(event: _driver.CUevent | int | None) -> tuple[cudaError_t]: ...
def cudaEventSynchronize(event: _driver.CUevent | int | None) -> tuple[cudaError_t]: ...
def cudaEventDestroy(event: _driver.CUevent | int | None) -> tuple[cudaError_t]: ...
def cudaEventElapsedTime(start: _driver.CUevent | int | None, end: _driver.CUevent | int | None) -> tuple[cudaError_t, float]: ...
def cudaImportExternalMemory(memHandleDesc: cudaExternalMemoryHandleDesc | None) -> tuple[cudaError_t, cudaExternalMemory_t]: ...
def cudaExternalMemoryGetMappedBuffer(extMem: cudaExternalMemory_t | int | None, bufferDesc: cudaExternalMemoryBufferDesc | None) -> tuple[cudaError_t, int]: ...
def cudaExternalMemoryGetMappedMipmappedArray(extMem: cudaExternalMemory_t | int | None, mipmapDesc: cudaExternalMemoryMipmappedArrayDesc | None) -> tuple[cudaError_t, cudaMipmappedArray_t]: ...
def cudaDestroyExternalMemory(extMem: cudaExternalMemory_t | int | None) -> tuple[cudaError_t]: ...
def cudaImportExternalSemaphore(semHandleDesc: cudaExternalSemaphoreHandleDesc | None) -> tuple[cudaError_t, cudaExternalSemaphore_t]: ...
def cudaSignalExternalSemaphoresAsync(extSemArray: Sequence[cudaExternalSemaphore_t | int | None] | cudaExternalSemaphore_t | int | None, paramsArray: Sequence[cudaExternalSemaphoreSignalParams] | cudaExternalSemaphoreSignalParams | int | None, numExtSems: int, stream: _driver.CUstream | int | None) -> tuple[cudaError_t]: ...
def cudaWaitExternalSemaphoresAsync(extSemArray: Sequence[cudaExternalSemaphore_t | int | None] | cudaExternalSemaphore_t | int | None, paramsArray: Sequence[cudaExternalSemaphoreWaitParams] | cudaExternalSemaphoreWaitParams | int | None, numExtSems: int, stream: _driver.CUstream | int | None) -> tuple[cudaError_t]: ...
def cudaDestroyExternalSemaphore(extSem: cudaExternalSemaphore_t | int | None) -> tuple[cudaError_t]: ...
def cudaLaunchKernel(func: _t.Address, gridDim: dim3, blockDim: dim3, args: _t.KernelParameters, sharedMem: int, stream: _driver.CUstream | int | None) -> tuple[cudaError_t]: ...
def cudaLaunchKernelExC(config: cudaLaunchConfig_t | None, func: _t.Address, args: _t.KernelParameters) -> tuple[cudaError_t]: ...
def cudaLaunchCooperativeKernel(func: _t.Address, gridDim: dim3, blockDim: dim3, args: _t.KernelParameters, sharedMem: int, stream: _driver.CUstream | int | None) -> tuple[cudaError_t]: ...
def cudaFuncSetCacheConfig(func: _t.Address, cacheConfig: cudaFuncCache | int) -> tuple[cudaError_t]: ...
def cudaFuncGetAttributes(func: _t.Address) -> tuple[cudaError_t, cudaFuncAttributes]: ...
def cudaFuncSetAttribute(func: _t.Address, attr: cudaFuncAttribute | int, value: int) -> tuple[cudaError_t]: ...
def cudaFuncGetName(func: _t.Address) -> tuple[cudaError_t, bytes]: ...
def cudaFuncGetParamInfo(func: _t.Address, paramIndex: int) -> tuple[cudaError_t, int, int]: ...
def cudaFuncGetParamCount(func: _t.Address) -> tuple[cudaError_t, int]: ...
def cudaLaunchHostFunc(stream: _driver.CUstream | int | None, fn: cudaHostFn_t | int | None, userData: _t.Address) -> tuple[cudaError_t]: ...
def cudaLaunchHostFunc_v2(stream: _driver.CUstream | int | None, fn: cudaHostFn_t | int | None, userData: _t.Address, syncMode: int) -> tuple[cudaError_t]: ...
def cudaFuncSetSharedMemConfig(func: _t.Address, config: cudaSharedMemConfig | int) -> tuple[cudaError_t]: ...
def cudaOccupancyMaxActiveBlocksPerMultiprocessor(func: _t.Address, blockSize: int, dynamicSMemSize: int) -> tuple[cudaError_t, int]: ...
def cudaOccupancyAvailableDynamicSMemPerBlock(func: _t.Address, numBlocks: int, blockSize: int) -> tuple[cudaError_t, int]: ...
def cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(func: _t.Address, blockSize: int, dynamicSMemSize: int, flags: int) -> tuple[cudaError_t, int]: ...
def cudaOccupancyMaxPotentialClusterSize(func: _t.Address, launchConfig: cudaLaunchConfig_t | None) -> tuple[cudaError_t, int]: ...
def cudaOccupancyMaxActiveClusters(func: _t.Address, launchConfig: cudaLaunchConfig_t | None) -> tuple[cudaError_t, int]: ...
def cudaMallocManaged(size: int, flags: int) -> tuple[cudaError_t, int]: ...
def cudaMalloc(size: int) -> tuple[cudaError_t, int]: ...
def cudaMallocHost(size: int) -> tuple[cudaError_t, int]: ...
def cudaMallocPitch(width: int, height: int) -> tuple[cudaError_t, int, int]: ...
def cudaMallocArray(desc: cudaChannelFormatDesc | None, width: int, height: int, flags: int) -> tuple[cudaError_t, cudaArray_t]: ...
def cudaFree(devPtr: _t.Address) -> tuple[cudaError_t]: ...
def cudaFreeHost(ptr: _t.Address) -> tuple[cudaError_t]: ...
def cudaFreeArray(array: cudaArray_t | cudaArray_const_t | int | None) -> tuple[cudaError_t]: ...
def cudaFreeMipmappedArray(mipmappedArray: cudaMipmappedArray_t | cudaMipmappedArray_const_t | int | None) -> tuple[cudaError_t]: ...
def cudaHostAlloc(size: int, flags: int) -> tuple[cudaError_t, int]: ...
def cudaHostRegister(ptr: _t.Address, size: int, flags: int) -> tuple[cudaError_t]: ...
def cudaHostUnregister(ptr: _t.Address) -> tuple[cudaError_t]: ...
def cudaHostGetDevicePointer(pHost: _t.Address, flags: int) -> tuple[cudaError_t, int]: ...
def cudaHostGetFlags(pHost: _t.Address) -> tuple[cudaError_t, int]: ...
def cudaMalloc3D(extent: cudaExtent) -> tuple[cudaError_t, cudaPitchedPtr]: ...
def cudaMalloc3DArray(desc: cudaChannelFormatDesc | None, extent: cudaExtent, flags: int) -> tuple[cudaError_t, cudaArray_t]: ...
def cudaMallocMipmappedArray(desc: cudaChannelFormatDesc | None, extent: cudaExtent, numLevels: int, flags: int) -> tuple[cudaError_t, cudaMipmappedArray_t]: ...
def cudaGetMipmappedArrayLevel(mipmappedArray: cudaMipmappedArray_const_t | cudaMipmappedArray_t | int | None, level: int) -> tuple[cudaError_t, cudaArray_t]: ...
def cudaMemcpy3D(p: cudaMemcpy3DParms | None) -> tuple[cudaError_t]: ...
def cudaMemcpy3DPeer(p: cudaMemcpy3DPeerParms | None) -> tuple[cudaError_t]: ...
def cudaMemcpy3DAsync(p: cudaMemcpy3DParms | None, stream: _driver.CUstream | int | None) -> tuple[cudaError_t]: ...
def cudaMemcpy3DPeerAsync(p: cudaMemcpy3DPeerParms | None, stream: _driver.CUstream | int | None) -> tuple[cudaError_t]: ...
def cudaMemGetInfo() -> tuple[cudaError_t, int, int]: ...
def cudaArrayGetInfo(array: cudaArray_t | cudaArray_const_t | int | None) -> tuple[cudaError_t, cudaChannelFormatDesc, cudaExtent, int]: ...
def cudaArrayGetPlane(hArray: cudaArray_t | cudaArray_const_t | int | None, planeIdx: int) -> tuple[cudaError_t, cudaArray_t]: ...
def cudaArrayGetMemoryRequirements(array: cudaArray_t | cudaArray_const_t | int | None, device: int) -> tuple[cudaError_t, cudaArrayMemoryRequirements]: ...
def cudaMipmappedArrayGetMemoryRequirements(mipmap: cudaMipmappedArray_t | cudaMipmappedArray_const_t | int | None, device: int) -> tuple[cudaError_t, cudaArrayMemoryRequirements]: ...
def cudaArrayGetSparseProperties(array: cudaArray_t | cudaArray_const_t | int | None) -> tuple[cudaError_t, cudaArraySparseProperties]: ...
def cudaMipmappedArrayGetSparseProperties(mipmap: cudaMipmappedArray_t | cudaMipmappedArray_const_t | int | None) -> tuple[cudaError_t, cudaArraySparseProperties]: ...
def cudaMemcpy(dst: _t.Address, src: _t.Address, count: int, kind: cudaMemcpyKind | int) -> tuple[cudaError_t]: ...
def cudaMemcpyPeer(dst: _t.Address, dstDevice: int, src: _t.Address, srcDevice: int, count: int) -> tuple[cudaError_t]: ...
def cudaMemcpy2D(dst: _t.Address, dpitch: int, src: _t.Address, spitch: int, width: int, height: int, kind: cudaMemcpyKind | int) -> tuple[cudaError_t]: ...
def cudaMemcpy2DToArray(dst: cudaArray_t | cudaArray_const_t | int | None, wOffset: int, hOffset: int, src: _t.Address, spitch: int, width: int, height: int, kind: cudaMemcpyKind | int) -> tuple[cudaError_t]: ...
def cudaMemcpy2DFromArray(dst: _t.Address, dpitch: int, src: cudaArray_const_t | cudaArray_t | int | None, wOffset: int, hOffset: int, width: int, height: int, kind: cudaMemcpyKind | int) -> tuple[cudaError_t]: ...
def cudaMemcpy2DArrayToArray(dst: cudaArray_t | cudaArray_const_t | int | None, wOffsetDst: int, hOffsetDst: int, src: cudaArray_const_t | cudaArray_t | int | None, wOffsetSrc: int, hOffsetSrc: int, width: int, height: int, kind: cudaMemcpyKind | int) -> tuple[cudaError_t]: ...
def cudaMemcpyAsync(dst: _t.Address, src: _t.Address, count: int, kind: cudaMemcpyKind | int, stream: _driver.CUstream | int | None) -> tuple[cudaError_t]: ...
def cudaMemcpyPeerAsync(dst: _t.Address, dstDevice: int, src: _t.Address, srcDevice: int, count: int, stream: _driver.CUstream | int | None) -> tuple[cudaError_t]: ...
def cudaMemcpyBatchAsync(dsts: Sequence[_t.Address] | int | None, srcs: Sequence[_t.Address] | int | None, sizes: Sequence[int] | int | None, count: int, attrs: Sequence[cudaMemcpyAttributes] | cudaMemcpyAttributes | int | None, attrsIdxs: Sequence[int] | int | None, numAttrs: int, stream: _driver.CUstream | int | None) -> tuple[cudaError_t]: ...
def cudaMemcpy3DBatchAsync(numOps: int, opList: Sequence[cudaMemcpy3DBatchOp] | cudaMemcpy3DBatchOp | int | None, flags: int, stream: _driver.CUstream | int | None) -> tuple[cudaError_t]: ...
def cudaMemcpyWithAttributesAsync(dst: _t.Address, src: _t.Address, size: int, attr: cudaMemcpyAttributes | None, stream: _driver.CUstream | int | None) -> tuple[cudaError_t]: ...
def cudaMemcpy3DWithAttributesAsync(op: cudaMemcpy3DBatchOp | None, flags: int, stream: _driver.CUstream | int | None) -> tuple[cudaError_t]: ...
def cudaMemcpy2DAsync(dst: _t.Address, dpitch: int, src: _t.Address, spitch: int, width: int, height: int, kind: cudaMemcpyKind | int, stream: _driver.CUstream | int | None) -> tuple[cudaError_t]: ...
def cudaMemcpy2DToArrayAsync(dst: cudaArray_t | cudaArray_const_t | int | None, wOffset: int, hOffset: int, src: _t.Address, spitch: int, width: int, height: int, kind: cudaMemcpyKind | int, stream: _driver.CUstream | int | None) -> tuple[cudaError_t]: ...
def cudaMemcpy2DFromArrayAsync(dst: _t.Address, dpitch: int, src: cudaArray_const_t | cudaArray_t | int | None, wOffset: int, hOffset: int, width: int, height: int, kind: cudaMemcpyKind | int, stream: _driver.CUstream | int | None) -> tuple[cudaError_t]: ...
def cudaMemset(devPtr: _t.Address, value: int, count: int) -> tuple[cudaError_t]: ...
def cudaMemset2D(devPtr: _t.Address, pitch: int, value: int, width: int, height: int) -> tuple[cudaError_t]: ...
def cudaMemset3D(pitchedDevPtr: cudaPitchedPtr, value: int, extent: cudaExtent) -> tuple[cudaError_t]: ...
def cudaMemsetAsync(devPtr: _t.Address, value: int, count: int, stream: _driver.CUstream | int | None) -> tuple[cudaError_t]: ...
def cudaMemset2DAsync(devPtr: _t.Address, pitch: int, value: int, width: int, height: int, stream: _driver.CUstream | int | None) -> tuple[cudaError_t]: ...
def cudaMemset3DAsync(pitchedDevPtr: cudaPitchedPtr, value: int, extent: cudaExtent, stream: _driver.CUstream | int | None) -> tuple[cudaError_t]: ...
def cudaMemPrefetchAsync(devPtr: _t.Address, count: int, location: cudaMemLocation, flags: int, stream: _driver.CUstream | int | None) -> tuple[cudaError_t]: ...
def cudaMemPrefetchBatchAsync(dptrs: Sequence[_t.Address] | int | None, sizes: Sequence[int] | int | None, count: int, prefetchLocs: Sequence[cudaMemLocation] | cudaMemLocation | int | None, prefetchLocIdxs: Sequence[int] | int | None, numPrefetchLocs: int, flags: int, stream: _driver.CUstream | int | None) -> tuple[cudaError_t]: ...
def cudaMemDiscardBatchAsync(dptrs: Sequence[_t.Address] | int | None, sizes: Sequence[int] | int | None, count: int, flags: int, stream: _driver.CUstream | int | None) -> tuple[cudaError_t]: ...
def cudaMemDiscardAndPrefetchBatchAsync(dptrs: Sequence[_t.Address] | int | None, sizes: Sequence[int] | int | None, count: int, prefetchLocs: Sequence[cudaMemLocation] | cudaMemLocation | int | None, prefetchLocIdxs: Sequence[int] | int | None, numPrefetchLocs: int, flags: int, stream: _driver.CUstream | int | None) -> tuple[cudaError_t]: ...
def cudaMemGetLocationInfo(devPtr: _t.Address, size: int, summaryGranularity: int, samplingGranularity: int, location_out: _t.Address) -> tuple[cudaError_t]: ...
def cudaMemAdvise(devPtr: _t.Address, count: int, advice: cudaMemoryAdvise | int, location: cudaMemLocation) -> tuple[cudaError_t]: ...
def cudaMemRangeGetAttribute(dataSize: int, attribute: cudaMemRangeAttribute | int, devPtr: _t.Address, count: int) -> tuple[cudaError_t, Any]: ...
def cudaMemRangeGetAttributes(dataSizes: Sequence[int] | int | None, attributes: Sequence[cudaMemRangeAttribute | int] | int | None, numAttributes: int, devPtr: _t.Address, count: int) -> tuple[cudaError_t, list[Any]]: ...
def cudaMemcpyToArray(dst: cudaArray_t | cudaArray_const_t | int | None, wOffset: int, hOffset: int, src: _t.Address, count: int, kind: cudaMemcpyKind | int) -> tuple[cudaError_t]: ...
def cudaMemcpyFromArray(dst: _t.Address, src: cudaArray_const_t | cudaArray_t | int | None, wOffset: int, hOffset: int, count: int, kind: cudaMemcpyKind | int) -> tuple[cudaError_t]: ...
def cudaMemcpyArrayToArray(dst: cudaArray_t | cudaArray_const_t | int | None, wOffsetDst: int, hOffsetDst: int, src: cudaArray_const_t | cudaArray_t | int | None, wOffsetSrc: int, hOffsetSrc: int, count: int, kind: cudaMemcpyKind | int) -> tuple[cudaError_t]: ...
def cudaMemcpyToArrayAsync(dst: cudaArray_t | cudaArray_const_t | int | None, wOffset: int, hOffset: int, src: _t.Address, count: int, kind: cudaMemcpyKind | int, stream: _driver.CUstream | int | None) -> tuple[cudaError_t]: ...
def cudaMemcpyFromArrayAsync(dst: _t.Address, src: cudaArray_const_t | cudaArray_t | int | None, wOffset: int, hOffset: int, count: int, kind: cudaMemcpyKind | int, stream: _driver.CUstream | int | None) -> tuple[cudaError_t]: ...
def cudaMallocAsync(size: int, hStream: _driver.CUstream | int | None) -> tuple[cudaError_t, int]: ...
def cudaFreeAsync(devPtr: _t.Address, hStream: _driver.CUstream | int | None) -> tuple[cudaError_t]: ...
def cudaMemPoolTrimTo(memPool: _driver.CUmemoryPool | int | None, minBytesToKeep: int) -> tuple[cudaError_t]: ...
def cudaMemPoolSetAttribute(memPool: _driver.CUmemoryPool | int | None, attr: cudaMemPoolAttr | int, value: Any) -> tuple[cudaError_t]: ...
def cudaMemPoolGetAttribute(memPool: _driver.CUmemoryPool | int | None, attr: cudaMemPoolAttr | int) -> tuple[cudaError_t, Any]: ...
def cudaMemPoolSetAccess(memPool: _driver.CUmemoryPool | int | None, descList: Sequence[cudaMemAccessDesc] | cudaMemAccessDesc | int | None, count: int) -> tuple[cudaError_t]: ...
def cudaMemPoolGetAccess(memPool: _driver.CUmemoryPool | int | None, location: cudaMemLocation | None) -> tuple[cudaError_t, cudaMemAccessFlags]: ...
def cudaMemPoolCreate(poolProps: cudaMemPoolProps | None) -> tuple[cudaError_t, cudaMemPool_t]: ...
def cudaMemPoolDestroy(memPool: _driver.CUmemoryPool | int | None) -> tuple[cudaError_t]: ...
def cudaMemGetDefaultMemPool(location: cudaMemLocation | None, typename: cudaMemAllocationType | int) -> tuple[cudaError_t, cudaMemPool_t]: ...
def cudaMemGetMemPool(location: cudaMemLocation | None, typename: cudaMemAllocationType | int) -> tuple[cudaError_t, cudaMemPool_t]: ...
def cudaMemSetMemPool(location: cudaMemLocation | None, typename: cudaMemAllocationType | int, memPool: _driver.CUmemoryPool | int | None) -> tuple[cudaError_t]: ...
def cudaMallocFromPoolAsync(size: int, memPool: _driver.CUmemoryPool | int | None, stream: _driver.CUstream | int | None) -> tuple[cudaError_t, int]: ...
def cudaMemPoolExportToShareableHandle(memPool: _driver.CUmemoryPool | int | None, handleType: cudaMemAllocationHandleType | int, flags: int) -> tuple[cudaError_t, Any]: ...
def cudaMemPoolImportFromShareableHandle(shareableHandle: _t.Address, handleType: cudaMemAllocationHandleType | int, flags: int) -> tuple[cudaError_t, cudaMemPool_t]: ...
def cudaMemPoolExportPointer(ptr: _t.Address) -> tuple[cudaError_t, cudaMemPoolPtrExportData]: ...
def cudaMemPoolImportPointer(memPool: _driver.CUmemoryPool | int | None, exportData: cudaMemPoolPtrExportData | None) -> tuple[cudaError_t, int]: ...
def cudaPointerGetAttributes(ptr: _t.Address) -> tuple[cudaError_t, cudaPointerAttributes]: ...
def cudaDeviceCanAccessPeer(device: int, peerDevice: int) -> tuple[cudaError_t, int]: ...
def cudaDeviceEnablePeerAccess(peerDevice: int, flags: int) -> tuple[cudaError_t]: ...
def cudaDeviceDisablePeerAccess(peerDevice: int) -> tuple[cudaError_t]: ...
def cudaGraphicsUnregisterResource(resource: cudaGraphicsResource_t | int | None) -> tuple[cudaError_t]: ...
def cudaGraphicsResourceSetMapFlags(resource: cudaGraphicsResource_t | int | None, flags: int) -> tuple[cudaError_t]: ...
def cudaGraphicsMapResources(count: int, resources: Sequence[cudaGraphicsResource_t | int | None] | cudaGraphicsResource_t | int | None, stream: _driver.CUstream | int | None) -> tuple[cudaError_t]: ...
def cudaGraphicsUnmapResources(count: int, resources: Sequence[cudaGraphicsResource_t | int | None] | cudaGraphicsResource_t | int | None, stream: _driver.CUstream | int | None) -> tuple[cudaError_t]: ...
def cudaGraphicsResourceGetMappedPointer(resource: cudaGraphicsResource_t | int | None) -> tuple[cudaError_t, int, int]: ...
def cudaGraphicsSubResourceGetMappedArray(resource: cudaGraphicsResource_t | int | None, arrayIndex: int, mipLevel: int) -> tuple[cudaError_t, cudaArray_t]: ...
def cudaGraphicsResourceGetMappedMipmappedArray(resource: cudaGraphicsResource_t | int | None) -> tuple[cudaError_t, cudaMipmappedArray_t]: ...
def cudaGetChannelDesc(array: cudaArray_const_t | cudaArray_t | int | None) -> tuple[cudaError_t, cudaChannelFormatDesc]: ...
def cudaCreateTextureObject(pResDesc: cudaResourceDesc | None, pTexDesc: cudaTextureDesc | None, pResViewDesc: cudaResourceViewDesc | None) -> tuple[cudaError_t, cudaTextureObject_t]: ...
def cudaDestroyTextureObject(texObject: cudaTextureObject_t | int) -> tuple[cudaError_t]: ...
def cudaGetTextureObjectResourceDesc(texObject: cudaTextureObject_t | int) -> tuple[cudaError_t, cudaResourceDesc]: ...
def cudaGetTextureObjectTextureDesc(texObject: cudaTextureObject_t | int) -> tuple[cudaError_t, cudaTextureDesc]: ...
def cudaGetTextureObjectResourceViewDesc(texObject: cudaTextureObject_t | int) -> tuple[cudaError_t, cudaResourceViewDesc]: ...
def cudaCreateSurfaceObject(pResDesc: cudaResourceDesc | None) -> tuple[cudaError_t, cudaSurfaceObject_t]: ...
def cudaDestroySurfaceObject(surfObject: cudaSurfaceObject_t | int) -> tuple[cudaError_t]: ...
def cudaGetSurfaceObjectResourceDesc(surfObject: cudaSurfaceObject_t | int) -> tuple[cudaError_t, cudaResourceDesc]: ...
def cudaDriverGetVersion() -> tuple[cudaError_t, int]: ...
def cudaRuntimeGetVersion() -> tuple[cudaError_t, int]: ...
def cudaLogsRegisterCallback(callbackFunc: cudaLogsCallback_t | int | None, userData: _t.Address) -> tuple[cudaError_t, cudaLogsCallbackHandle]: ...
def cudaLogsUnregisterCallback(callback: cudaLogsCallbackHandle | int | None) -> tuple[cudaError_t]: ...
def cudaLogsCurrent(flags: int) -> tuple[cudaError_t, cudaLogIterator]: ...
def cudaLogsDumpToFile(iterator: cudaLogIterator | int | None, pathToFile: _t.Text, flags: int) -> tuple[cudaError_t, cudaLogIterator]: ...
def cudaLogsDumpToMemory(iterator: cudaLogIterator | int | None, buffer: _t.Address, size: int, flags: int) -> tuple[cudaError_t, cudaLogIterator, int]: ...
def cudaGraphCreate(flags: int) -> tuple[cudaError_t, cudaGraph_t]: ...
def cudaGraphAddKernelNode(graph: _driver.CUgraph | int | None, pDependencies: Sequence[_driver.CUgraphNode | int | None] | cudaGraphNode_t | int | None, numDependencies: int, pNodeParams: cudaKernelNodeParams | None) -> tuple[cudaError_t, cudaGraphNode_t]: ...
def cudaGraphKernelNodeGetParams(node: _driver.CUgraphNode | int | None) -> tuple[cudaError_t, cudaKernelNodeParams]: ...
def cudaGraphKernelNodeSetParams(node: _driver.CUgraphNode | int | None, pNodeParams: cudaKernelNodeParams | None) -> tuple[cudaError_t]: ...
def cudaGraphKernelNodeCopyAttributes(hDst: _driver.CUgraphNode | int | None, hSrc: _driver.CUgraphNode | int | None) -> tuple[cudaError_t]: ...
def cudaGraphKernelNodeGetAttribute(hNode: _driver.CUgraphNode | int | None, attr: cudaLaunchAttributeID | int) -> tuple[cudaError_t, cudaLaunchAttributeValue]: ...
def cudaGraphKernelNodeSetAttribute(hNode: _driver.CUgraphNode | int | None, attr: cudaLaunchAttributeID | int, value: cudaLaunchAttributeValue | None) -> tuple[cudaError_t]: ...
def cudaGraphAddMemcpyNode(graph: _driver.CUgraph | int | None, pDependencies: Sequence[_driver.CUgraphNode | int | None] | cudaGraphNode_t | int | None, numDependencies: int, pCopyParams: cudaMemcpy3DParms | None) -> tuple[cudaError_t, cudaGraphNode_t]: ...
def cudaGraphAddMemcpyNode1D(graph: _driver.CUgraph | int | None, pDependencies: Sequence[_driver.CUgraphNode | int | None] | cudaGraphNode_t | int | None, numDependencies: int, dst: _t.Address, src: _t.Address, count: int, kind: cudaMemcpyKind | int) -> tuple[cudaError_t, cudaGraphNode_t]: ...
def cudaGraphMemcpyNodeGetParams(node: _driver.CUgraphNode | int | None) -> tuple[cudaError_t, cudaMemcpy3DParms]: ...
def cudaGraphMemcpyNodeSetParams(node: _driver.CUgraphNode | int | None, pNodeParams: cudaMemcpy3DParms | None) -> tuple[cudaError_t]: ...
def cudaGraphMemcpyNodeSetParams1D(node: _driver.CUgraphNode | int | None, dst: _t.Address, src: _t.Address, count: int, kind: cudaMemcpyKind | int) -> tuple[cudaError_t]: ...
def cudaGraphAddMemsetNode(graph: _driver.CUgraph | int | None, pDependencies: Sequence[_driver.CUgraphNode | int | None] | cudaGraphNode_t | int | None, numDependencies: int, pMemsetParams: cudaMemsetParams | None) -> tuple[cudaError_t, cudaGraphNode_t]: ...
def cudaGraphMemsetNodeGetParams(node: _driver.CUgraphNode | int | None) -> tuple[cudaError_t, cudaMemsetParams]: ...
def cudaGraphMemsetNodeSetParams(node: _driver.CUgraphNode | int | None, pNodeParams: cudaMemsetParams | None) -> tuple[cudaError_t]: ...
def cudaGraphAddHostNode(graph: _driver.CUgraph | int | None, pDependencies: Sequence[_driver.CUgraphNode | int | None] | cudaGraphNode_t | int | None, numDependencies: int, pNodeParams: cudaHostNodeParams | None) -> tuple[cudaError_t, cudaGraphNode_t]: ...
def cudaGraphHostNodeGetParams(node: _driver.CUgraphNode | int | None) -> tuple[cudaError_t, cudaHostNodeParams]: ...
def cudaGraphHostNodeSetParams(node: _driver.CUgraphNode | int | None, pNodeParams: cudaHostNodeParams | None) -> tuple[cudaError_t]: ...
def cudaGraphAddChildGraphNode(graph: _driver.CUgraph | int | None, pDependencies: Sequence[_driver.CUgraphNode | int | None] | cudaGraphNode_t | int | None, numDependencies: int, childGraph: _driver.CUgraph | int | None) -> tuple[cudaError_t, cudaGraphNode_t]: ...
def cudaGraphChildGraphNodeGetGraph(node: _driver.CUgraphNode | int | None) -> tuple[cudaError_t, cudaGraph_t]: ...
def cudaGraphAddEmptyNode(graph: _driver.CUgraph | int | None, pDependencies: Sequence[_driver.CUgraphNode | int | None] | cudaGraphNode_t | int | None, numDependencies: int) -> tuple[cudaError_t, cudaGraphNode_t]: ...
def cudaGraphAddEventRecordNode(graph: _driver.CUgraph | int | None, pDependencies: Sequence[_driver.CUgraphNode | int | None] | cudaGraphNode_t | int | None, numDependencies: int, event: _driver.CUevent | int | None) -> tuple[cudaError_t, cudaGraphNode_t]: ...
def cudaGraphEventRecordNodeGetEvent(node: _driver.CUgraphNode | int | None) -> tuple[cudaError_t, cudaEvent_t]: ...
def cudaGraphEventRecordNodeSetEvent(node: _driver.CUgraphNode | int | None, event: _driver.CUevent | int | None) -> tuple[cudaError_t]: ...
def cudaGraphAddEventWaitNode(graph: _driver.CUgraph | int | None, pDependencies: Sequence[_driver.CUgraphNode | int | None] | cudaGraphNode_t | int | None, numDependencies: int, event: _driver.CUevent | int | None) -> tuple[cudaError_t, cudaGraphNode_t]: ...
def cudaGraphEventWaitNodeGetEvent(node: _driver.CUgraphNode | int | None) -> tuple[cudaError_t, cudaEvent_t]: ...
def cudaGraphEventWaitNodeSetEvent(node: _driver.CUgraphNode | int | None, event: _driver.CUevent | int | None) -> tuple[cudaError_t]: ...
def cudaGraphAddExternalSemaphoresSignalNode(graph: _driver.CUgraph | int | None, pDependencies: Sequence[_driver.CUgraphNode | int | None] | cudaGraphNode_t | int | None, numDependencies: int, nodeParams: cudaExternalSemaphoreSignalNodeParams | None) -> tuple[cudaError_t, cudaGraphNode_t]: ...
def cudaGraphExternalSemaphoresSignalNodeGetParams(hNode: _driver.CUgraphNode | int | None) -> tuple[cudaError_t, cudaExternalSemaphoreSignalNodeParams]: ...
def cudaGraphExternalSemaphoresSignalNodeSetParams(hNode: _driver.CUgraphNode | int | None, nodeParams: cudaExternalSemaphoreSignalNodeParams | None) -> tuple[cudaError_t]: ...
def cudaGraphAddExternalSemaphoresWaitNode(graph: _driver.CUgraph | int | None, pDependencies: Sequence[_driver.CUgraphNode | int | None] | cudaGraphNode_t | int | None, numDependencies: int, nodeParams: cudaExternalSemaphoreWaitNodeParams | None) -> tuple[cudaError_t, cudaGraphNode_t]: ...
def cudaGraphExternalSemaphoresWaitNodeGetParams(hNode: _driver.CUgraphNode | int | None) -> tuple[cudaError_t, cudaExternalSemaphoreWaitNodeParams]: ...
def cudaGraphExternalSemaphoresWaitNodeSetParams(hNode: _driver.CUgraphNode | int | None, nodeParams: cudaExternalSemaphoreWaitNodeParams | None) -> tuple[cudaError_t]: ...
def cudaGraphAddMemAllocNode(graph: _driver.CUgraph | int | None, pDependencies: Sequence[_driver.CUgraphNode | int | None] | cudaGraphNode_t | int | None, numDependencies: int, nodeParams: cudaMemAllocNodeParams | None) -> tuple[cudaError_t, cudaGraphNode_t]: ...
def cudaGraphMemAllocNodeGetParams(node: _driver.CUgraphNode | int | None) -> tuple[cudaError_t, cudaMemAllocNodeParams]: ...
def cudaGraphAddMemFreeNode(graph: _driver.CUgraph | int | None, pDependencies: Sequence[_driver.CUgraphNode | int | None] | cudaGraphNode_t | int | None, numDependencies: int, dptr: _t.Address) -> tuple[cudaError_t, cudaGraphNode_t]: ...
def cudaGraphMemFreeNodeGetParams(node: _driver.CUgraphNode | int | None) -> tuple[cudaError_t, int]: ...
def cudaDeviceGraphMemTrim(device: int) -> tuple[cudaError_t]: ...
def cudaDeviceGetGraphMemAttribute(device: int, attr: cudaGraphMemAttributeType | int) -> tuple[cudaError_t, Any]: ...
def cudaDeviceSetGraphMemAttribute(device: int, attr: cudaGraphMemAttributeType | int, value: Any) -> tuple[cudaError_t]: ...
def cudaGraphClone(originalGraph: _driver.CUgraph | int | None) -> tuple[cudaError_t, cudaGraph_t]: ...
def cudaGraphNodeFindInClone(originalNode: _driver.CUgraphNode | int | None, clonedGraph: _driver.CUgraph | int | None) -> tuple[cudaError_t, cudaGraphNode_t]: ...
def cudaGraphNodeGetType(node: _driver.CUgraphNode | int | None) -> tuple[cudaError_t, cudaGraphNodeType]: ...
def cudaGraphNodeGetContainingGraph(hNode: _driver.CUgraphNode | int | None) -> tuple[cudaError_t, cudaGraph_t]: ...
def cudaGraphNodeGetLocalId(hNode: _driver.CUgraphNode | int | None) -> tuple[cudaError_t, int]: ...
def cudaGraphNodeGetToolsId(hNode: _driver.CUgraphNode | int | None) -> tuple[cudaError_t, int]: ...
def cudaGraphGetId(hGraph: _driver.CUgraph | int | None) -> tuple[cudaError_t, int]: ...
def cudaGraphExecGetId(hGraphExec: _driver.CUgraphExec | int | None) -> tuple[cudaError_t, int]: ...
def cudaGraphGetNodes(graph: _driver.CUgraph | int | None, numNodes: int = 0) -> tuple[cudaError_t, list[cudaGraphNode_t], int]: ...
def cudaGraphGetRootNodes(graph: _driver.CUgraph | int | None, pNumRootNodes: int = 0) -> tuple[cudaError_t, list[cudaGraphNode_t], int]: ...
def cudaGraphGetEdges(graph: _driver.CUgraph | int | None, numEdges: int = 0) -> tuple[cudaError_t, list[cudaGraphNode_t], list[cudaGraphNode_t], list[cudaGraphEdgeData], int]: ...
def cudaGraphNodeGetDependencies(node: _driver.CUgraphNode | int | None, pNumDependencies: int = 0) -> tuple[cudaError_t, list[cudaGraphNode_t], list[cudaGraphEdgeData], int]: ...
def cudaGraphNodeGetDependentNodes(node: _driver.CUgraphNode | int | None, pNumDependentNodes: int = 0) -> tuple[cudaError_t, list[cudaGraphNode_t], list[cudaGraphEdgeData], int]: ...
def cudaGraphAddDependencies(graph: _driver.CUgraph | int | None, from_: Sequence[_driver.CUgraphNode | int | None] | cudaGraphNode_t | int | None, to: Sequence[_driver.CUgraphNode | int | None] | cudaGraphNode_t | int | None, edgeData: Sequence[cudaGraphEdgeData] | cudaGraphEdgeData | int | None, numDependencies: int) -> tuple[cudaError_t]: ...
def cudaGraphRemoveDependencies(graph: _driver.CUgraph | int | None, from_: Sequence[_driver.CUgraphNode | int | None] | cudaGraphNode_t | int | None, to: Sequence[_driver.CUgraphNode | int | None] | cudaGraphNode_t | int | None, edgeData: Sequence[cudaGraphEdgeData] | cudaGraphEdgeData | int | None, numDependencies: int) -> tuple[cudaError_t]: ...
def cudaGraphDestroyNode(node: _driver.CUgraphNode | int | None) -> tuple[cudaError_t]: ...
def cudaGraphInstantiate(graph: _driver.CUgraph | int | None, flags: int) -> tuple[cudaError_t, cudaGraphExec_t]: ...
def cudaGraphInstantiateWithFlags(graph: _driver.CUgraph | int | None, flags: int) -> tuple[cudaError_t, cudaGraphExec_t]: ...
def cudaGraphInstantiateWithParams(graph: _driver.CUgraph | int | None, instantiateParams: cudaGraphInstantiateParams | None) -> tuple[cudaError_t, cudaGraphExec_t]: ...
def cudaGraphExecGetFlags(graphExec: _driver.CUgraphExec | int | None) -> tuple[cudaError_t, int]: ...
def cudaGraphExecKernelNodeSetParams(hGraphExec: _driver.CUgraphExec | int | None, node: _driver.CUgraphNode | int | None, pNodeParams: cudaKernelNodeParams | None) -> tuple[cudaError_t]: ...
def cudaGraphExecMemcpyNodeSetParams(hGraphExec: _driver.CUgraphExec | int | None, node: _driver.CUgraphNode | int | None, pNodeParams: cudaMemcpy3DParms | None) -> tuple[cudaError_t]: ...
def cudaGraphExecMemcpyNodeSetParams1D(hGraphExec: _driver.CUgraphExec | int | None, node: _driver.CUgraphNode | int | None, dst: _t.Address, src: _t.Address, count: int, kind: cudaMemcpyKind | int) -> tuple[cudaError_t]: ...
def cudaGraphExecMemsetNodeSetParams(hGraphExec: _driver.CUgraphExec | int | None, node: _driver.CUgraphNode | int | None, pNodeParams: cudaMemsetParams | None) -> tuple[cudaError_t]: ...
def cudaGraphExecHostNodeSetParams(hGraphExec: _driver.CUgraphExec | int | None, node: _driver.CUgraphNode | int | None, pNodeParams: cudaHostNodeParams | None) -> tuple[cudaError_t]: ...
def cudaGraphExecChildGraphNodeSetParams(hGraphExec: _driver.CUgraphExec | int | None, node: _driver.CUgraphNode | int | None, childGraph: _driver.CUgraph | int | None) -> tuple[cudaError_t]: ...
def cudaGraphExecEventRecordNodeSetEvent(hGraphExec: _driver.CUgraphExec | int | None, hNode: _driver.CUgraphNode | int | None, event: _driver.CUevent | int | None) -> tuple[cudaError_t]: ...
def cudaGraphExecEventWaitNodeSetEvent(hGraphExec: _driver.CUgraphExec | int | None, hNode: _driver.CUgraphNode | int | None, event: _driver.CUevent | int | None) -> tuple[cudaError_t]: ...
def cudaGraphExecExternalSemaphoresSignalNodeSetParams(hGraphExec: _driver.CUgraphExec | int | None, hNode: _driver.CUgraphNode | int | None, nodeParams: cudaExternalSemaphoreSignalNodeParams | None) -> tuple[cudaError_t]: ...
def cudaGraphExecExternalSemaphoresWaitNodeSetParams(hGraphExec: _driver.CUgraphExec | int | None, hNode: _driver.CUgraphNode | int | None, nodeParams: cudaExternalSemaphoreWaitNodeParams | None) -> tuple[cudaError_t]: ...
def cudaGraphNodeSetEnabled(hGraphExec: _driver.CUgraphExec | int | None, hNode: _driver.CUgraphNode | int | None, isEnabled: int) -> tuple[cudaError_t]: ...
def cudaGraphNodeGetEnabled(hGraphExec: _driver.CUgraphExec | int | None, hNode: _driver.CUgraphNode | int | None) -> tuple[cudaError_t, int]: ...
def cudaGraphExecUpdate(hGraphExec: _driver.CUgraphExec | int | None, hGraph: _driver.CUgraph | int | None) -> tuple[cudaError_t, cudaGraphExecUpdateResultInfo]: ...
def cudaGraphUpload(graphExec: _driver.CUgraphExec | int | None, stream: _driver.CUstream | int | None) -> tuple[cudaError_t]: ...
def cudaGraphLaunch(graphExec: _driver.CUgraphExec | int | None, stream: _driver.CUstream | int | None) -> tuple[cudaError_t]: ...
def cudaGraphExecDestroy(graphExec: _driver.CUgraphExec | int | None) -> tuple[cudaError_t]: ...
def cudaGraphDestroy(graph: _driver.CUgraph | int | None) -> tuple[cudaError_t]: ...
def cudaGraphDebugDotPrint(graph: _driver.CUgraph | int | None, path: _t.Text, flags: int) -> tuple[cudaError_t]: ...
def cudaUserObjectCreate(ptr: _t.Address, destroy: cudaHostFn_t | int | None, initialRefcount: int, flags: int) -> tuple[cudaError_t, cudaUserObject_t]: ...
def cudaUserObjectRetain(object: _driver.CUuserObject | int | None, count: int) -> tuple[cudaError_t]: ...
def cudaUserObjectRelease(object: _driver.CUuserObject | int | None, count: int) -> tuple[cudaError_t]: ...
def cudaGraphRetainUserObject(graph: _driver.CUgraph | int | None, object: _driver.CUuserObject | int | None, count: int, flags: int) -> tuple[cudaError_t]: ...
def cudaGraphReleaseUserObject(graph: _driver.CUgraph | int | None, object: _driver.CUuserObject | int | None, count: int) -> tuple[cudaError_t]: ...
def cudaGraphAddNode(graph: _driver.CUgraph | int | None, pDependencies: Sequence[_driver.CUgraphNode | int | None] | cudaGraphNode_t | int | None, dependencyData: Sequence[cudaGraphEdgeData] | cudaGraphEdgeData | int | None, numDependencies: int, nodeParams: cudaGraphNodeParams | None) -> tuple[cudaError_t, cudaGraphNode_t]: ...
def cudaGraphNodeSetParams(node: _driver.CUgraphNode | int | None, nodeParams: cudaGraphNodeParams | None) -> tuple[cudaError_t]: ...
def cudaGraphNodeGetParams(node: _driver.CUgraphNode | int | None) -> tuple[cudaError_t, cudaGraphNodeParams]: ...
def cudaGraphExecNodeSetParams(graphExec: _driver.CUgraphExec | int | None, node: _driver.CUgraphNode | int | None, nodeParams: cudaGraphNodeParams | None) -> tuple[cudaError_t]: ...
def cudaGraphConditionalHandleCreate(graph: _driver.CUgraph | int | None, defaultLaunchValue: int, flags: int) -> tuple[cudaError_t, cudaGraphConditionalHandle]: ...
def cudaGraphConditionalHandleCreate_v2(graph: _driver.CUgraph | int | None, ctx: cudaExecutionContext_t | int | None, defaultLaunchValue: int, flags: int) -> tuple[cudaError_t, cudaGraphConditionalHandle]: ...
def cudaGetDriverEntryPoint(symbol: _t.Text, flags: int) -> tuple[cudaError_t, int, cudaDriverEntryPointQueryResult]: ...
def cudaGetDriverEntryPointByVersion(symbol: _t.Text, cudaVersion: int, flags: int) -> tuple[cudaError_t, int, cudaDriverEntryPointQueryResult]: ...
def cudaLibraryLoadData(code: _t.Address, jitOptions: Sequence[cudaJitOption | int] | int | None, jitOptionsValues: Sequence[Any] | None, numJitOptions: int, libraryOptions: Sequence[cudaLibraryOption | int] | int | None, libraryOptionValues: Sequence[Any] | None, numLibraryOptions: int) -> tuple[cudaError_t, cudaLibrary_t]: ...
def cudaLibraryLoadFromFile(fileName: _t.Text, jitOptions: Sequence[cudaJitOption | int] | int | None, jitOptionsValues: Sequence[Any] | None, numJitOptions: int, libraryOptions: Sequence[cudaLibraryOption | int] | int | None, libraryOptionValues: Sequence[Any] | None, numLibraryOptions: int) -> tuple[cudaError_t, cudaLibrary_t]: ...
def cudaLibraryUnload(library: cudaLibrary_t | int | None) -> tuple[cudaError_t]: ...
def cudaLibraryGetKernel(library: cudaLibrary_t | int | None, name: _t.Text) -> tuple[cudaError_t, cudaKernel_t]: ...
def cudaLibraryGetGlobal(library: cudaLibrary_t | int | None, name: _t.Text) -> tuple[cudaError_t, int, int]: ...
def cudaLibraryGetManaged(library: cudaLibrary_t | int | None, name: _t.Text) -> tuple[cudaError_t, int, int]: ...
def cudaLibraryGetUnifiedFunction(library: cudaLibrary_t | int | None, symbol: _t.Text) -> tuple[cudaError_t, int]: ...
def cudaLibraryGetKernelCount(lib: cudaLibrary_t | int | None) -> tuple[cudaError_t, int]: ...
def cudaLibraryEnumerateKernels(numKernels: int, lib: cudaLibrary_t | int | None) -> tuple[cudaError_t, list[cudaKernel_t]]: ...
def cudaKernelSetAttributeForDevice(kernel: cudaKernel_t | cudaFunction_t | int | None, attr: cudaFuncAttribute | int, value: int, device: int) -> tuple[cudaError_t]: ...
def cudaDeviceGetDevResource(device: int, typename: cudaDevResourceType | int) -> tuple[cudaError_t, cudaDevResource]: ...
def cudaDevSmResourceSplitByCount(nbGroups: int, input_: cudaDevResource | None, flags: int, minCount: int) -> tuple[cudaError_t, list[cudaDevResource], int, cudaDevResource]: ...
def cudaDevSmResourceSplit(nbGroups: int, input_: cudaDevResource | None, flags: int, groupParams: Sequence[cudaDevSmResourceGroupParams] | cudaDevSmResourceGroupParams | int | None) -> tuple[cudaError_t, list[cudaDevResource], cudaDevResource]: ...
def cudaDevResourceGenerateDesc(resources: Sequence[cudaDevResource] | cudaDevResource | int | None, nbResources: int) -> tuple[cudaError_t, cudaDevResourceDesc_t]: ...
def cudaGreenCtxCreate(desc: cudaDevResourceDesc_t | int | None, device: int, flags: int) -> tuple[cudaError_t, cudaExecutionContext_t]: ...
def cudaExecutionCtxDestroy(ctx: cudaExecutionContext_t | int | None) -> tuple[cudaError_t]: ...
def cudaExecutionCtxGetDevResource(ctx: cudaExecutionContext_t | int | None, typename: cudaDevResourceType | int) -> tuple[cudaError_t, cudaDevResource]: ...
def cudaExecutionCtxGetDevice(ctx: cudaExecutionContext_t | int | None) -> tuple[cudaError_t, int]: ...
def cudaExecutionCtxGetId(ctx: cudaExecutionContext_t | int | None) -> tuple[cudaError_t, int]: ...
def cudaExecutionCtxStreamCreate(ctx: cudaExecutionContext_t | int | None, flags: int, priority: int) -> tuple[cudaError_t, cudaStream_t]: ...
def cudaExecutionCtxSynchronize(ctx: cudaExecutionContext_t | int | None) -> tuple[cudaError_t]: ...
def cudaStreamGetDevResource(hStream: _driver.CUstream | int | None, typename: cudaDevResourceType | int) -> tuple[cudaError_t, cudaDevResource]: ...
def cudaExecutionCtxRecordEvent(ctx: cudaExecutionContext_t | int | None, event: _driver.CUevent | int | None) -> tuple[cudaError_t]: ...
def cudaExecutionCtxWaitEvent(ctx: cudaExecutionContext_t | int | None, event: _driver.CUevent | int | None) -> tuple[cudaError_t]: ...
def cudaDeviceGetExecutionCtx(device: int) -> tuple[cudaError_t, cudaExecutionContext_t]: ...
def cudaGetExportTable(pExportTableId: CUuuid | None) -> tuple[cudaError_t, int]: ...
def cudaGetKernel(entryFuncAddr: _t.Address) -> tuple[cudaError_t, cudaKernel_t]: ...
def cudaProfilerStart() -> tuple[cudaError_t]: ...
def cudaProfilerStop() -> tuple[cudaError_t]: ...
def cudaGraphicsEGLRegisterImage(image: EGLImageKHR | int | None, flags: int) -> tuple[cudaError_t, cudaGraphicsResource_t]: ...
def cudaEGLStreamConsumerConnect(eglStream: EGLStreamKHR | int | None) -> tuple[cudaError_t, cudaEglStreamConnection]: ...
def cudaEGLStreamConsumerConnectWithFlags(eglStream: EGLStreamKHR | int | None, flags: int) -> tuple[cudaError_t, cudaEglStreamConnection]: ...
def cudaEGLStreamConsumerDisconnect(conn: _driver.CUeglStreamConnection | int | None) -> tuple[cudaError_t]: ...
def cudaEGLStreamConsumerAcquireFrame(conn: _driver.CUeglStreamConnection | int | None, pCudaResource: cudaGraphicsResource_t | int | None, pStream: _driver.CUstream | int | None, timeout: int) -> tuple[cudaError_t]: ...
def cudaEGLStreamConsumerReleaseFrame(conn: _driver.CUeglStreamConnection | int | None, pCudaResource: cudaGraphicsResource_t | int | None, pStream: _driver.CUstream | int | None) -> tuple[cudaError_t]: ...
def cudaEGLStreamProducerConnect(eglStream: EGLStreamKHR | int | None, width: EGLint | int, height: EGLint | int) -> tuple[cudaError_t, cudaEglStreamConnection]: ...
def cudaEGLStreamProducerDisconnect(conn: _driver.CUeglStreamConnection | int | None) -> tuple[cudaError_t]: ...
def cudaEGLStreamProducerPresentFrame(conn: _driver.CUeglStreamConnection | int | None, eglframe: cudaEglFrame, pStream: _driver.CUstream | int | None) -> tuple[cudaError_t]: ...
def cudaEGLStreamProducerReturnFrame(conn: _driver.CUeglStreamConnection | int | None, eglframe: cudaEglFrame | None, pStream: _driver.CUstream | int | None) -> tuple[cudaError_t]: ...
def cudaGraphicsResourceGetMappedEglFrame(resource: cudaGraphicsResource_t | int | None, index: int, mipLevel: int) -> tuple[cudaError_t, cudaEglFrame]: ...
def cudaEventCreateFromEGLSync(eglSync: EGLSyncKHR | int | None, flags: int) -> tuple[cudaError_t, cudaEvent_t]: ...
def cudaGLGetDevices(cudaDeviceCount: int, deviceList: cudaGLDeviceList | int) -> tuple[cudaError_t, int, list[int]]: ...
def cudaGraphicsGLRegisterImage(image: GLuint | int, target: GLenum | int, flags: int) -> tuple[cudaError_t, cudaGraphicsResource_t]: ...
def cudaGraphicsGLRegisterBuffer(buffer: GLuint | int, flags: int) -> tuple[cudaError_t, cudaGraphicsResource_t]: ...
def cudaVDPAUGetDevice(vdpDevice: VdpDevice | int, vdpGetProcAddress: VdpGetProcAddress | int | None) -> tuple[cudaError_t, int]: ...
def cudaVDPAUSetVDPAUDevice(device: int, vdpDevice: VdpDevice | int, vdpGetProcAddress: VdpGetProcAddress | int | None) -> tuple[cudaError_t]: ...
def cudaGraphicsVDPAURegisterVideoSurface(vdpSurface: VdpVideoSurface | int, flags: int) -> tuple[cudaError_t, cudaGraphicsResource_t]: ...
def cudaGraphicsVDPAURegisterOutputSurface(vdpSurface: VdpOutputSurface | int, flags: int) -> tuple[cudaError_t, cudaGraphicsResource_t]: ...
def getLocalRuntimeVersion() -> tuple[cudaError_t, int]: ...
def make_cudaPitchedPtr(d: _t.Address, p: int, xsz: int, ysz: int) -> cudaPitchedPtr: ...
def make_cudaPos(x: int, y: int, z: int) -> cudaPos: ...
def make_cudaExtent(w: int, h: int, d: int) -> cudaExtent: ...
def cudaCreateChannelDesc(x: int, y: int, z: int, w: int, f: cudaChannelFormatKind | int) -> tuple[cudaError_t, cudaChannelFormatDesc]: ...
