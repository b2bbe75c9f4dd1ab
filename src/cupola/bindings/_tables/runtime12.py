# Written by `python -m tools.bindgen`. Change the overlay, not this file.

from cupola.bindings._tables import amend
from cupola.bindings._tables import runtime as newest

MODULE = "cupola.bindings.cu12.runtime"
NEWEST = "runtime"
DRIVER = "driver12"
MAJOR = 12
SHARED_LIBRARY = "cudart"
STATUS = "cudaError_t"
MANUAL = "https://docs.nvidia.com/cuda/cuda-runtime-api/"
QUICK = ["cudaGetLastError", "cudaPeekAtLastError", "cudaGetErrorName", "cudaGetErrorString", "cudaRuntimeGetVersion", "getLocalRuntimeVersion"]
BRIEF = ["cudaGetDeviceCount", "cudaDeviceGetAttribute", "cudaGetDevice", "cudaStreamQuery", "cudaStreamIsCapturing", "cudaEventQuery", "cudaEventElapsedTime", "cudaPointerGetAttributes", "cudaGetDeviceProperties"]
FUNCTIONS = amend(newest.FUNCTIONS, """
    cudaDeviceGetHostAtomicCapabilities cudaDeviceGetP2PAtomicCapabilities cudaStreamBeginRecaptureToGraph
    cudaFuncGetParamCount cudaLaunchHostFunc_v2 cudaMemcpyWithAttributesAsync cudaMemcpy3DWithAttributesAsync
    cudaMemPrefetchBatchAsync cudaMemDiscardBatchAsync cudaMemDiscardAndPrefetchBatchAsync
    cudaMemGetLocationInfo cudaMemGetDefaultMemPool cudaMemGetMemPool cudaMemSetMemPool
    cudaLogsRegisterCallback cudaLogsUnregisterCallback cudaLogsCurrent cudaLogsDumpToFile
    cudaLogsDumpToMemory cudaGraphNodeGetContainingGraph cudaGraphNodeGetLocalId cudaGraphNodeGetToolsId
    cudaGraphGetId cudaGraphExecGetId cudaGraphNodeGetParams cudaGraphConditionalHandleCreate_v2
    cudaDeviceGetDevResource cudaDevSmResourceSplitByCount cudaDevSmResourceSplit cudaDevResourceGenerateDesc
    cudaGreenCtxCreate cudaExecutionCtxDestroy cudaExecutionCtxGetDevResource cudaExecutionCtxGetDevice
    cudaExecutionCtxGetId cudaExecutionCtxStreamCreate cudaExecutionCtxSynchronize cudaStreamGetDevResource
    cudaExecutionCtxRecordEvent cudaExecutionCtxWaitEvent cudaDeviceGetExecutionCtx
""", {
    "cudaStreamGetCaptureInfo_v3": """
        in cudaStream_t stream, out cudaStreamCaptureStatus captureStatus_out, out u64 id_out, out cudaGraph_t
        graph_out, out cudaGraphNode_t* dependencies_out size=numDependencies_out, out cudaGraphEdgeData*
        edgeData_out size=numDependencies_out, out u64 numDependencies_out""",
    "cudaStreamUpdateCaptureDependencies": """
        in cudaStream_t stream, in cudaGraphNode_t* dependencies size=numDependencies, in u64 numDependencies,
        in u32 flags""",
    "cudaStreamUpdateCaptureDependencies_v2": """
        in cudaStream_t stream, in cudaGraphNode_t* dependencies size=numDependencies, in cudaGraphEdgeData*
        dependencyData size=numDependencies optional, in u64 numDependencies, in u32 flags""",
    "cudaEventElapsedTime_v2": "out f32 ms, in cudaEvent_t start, in cudaEvent_t end",
    "cudaMemcpyBatchAsync": """
        in wptr* dsts size=count, in ptr* srcs size=count, in u64* sizes size=count, in u64 count, in
        cudaMemcpyAttributes* attrs size=numAttrs, in u64* attrsIdxs size=numAttrs, in u64 numAttrs, out u64
        failIdx, in cudaStream_t stream""",
    "cudaMemcpy3DBatchAsync": """
        in u64 numOps, in cudaMemcpy3DBatchOp* opList size=numOps, out u64 failIdx, in u64 flags, in
        cudaStream_t stream""",
    "cudaMemPrefetchAsync": "in ptr devPtr, in u64 count, in i32 dstDevice, in cudaStream_t stream",
    "cudaMemPrefetchAsync_v2": """
        in ptr devPtr, in u64 count, in cudaMemLocation location, in u32 flags, in cudaStream_t stream""",
    "cudaMemAdvise": "in ptr devPtr, in u64 count, in cudaMemoryAdvise advice, in i32 device",
    "cudaMemAdvise_v2": """
        in ptr devPtr, in u64 count, in cudaMemoryAdvise advice, in cudaMemLocation location""",
    "cudaGraphKernelNodeCopyAttributes": "in cudaGraphNode_t hSrc, in cudaGraphNode_t hDst",
    "cudaGraphGetEdges": """
        in cudaGraph_t graph, out cudaGraphNode_t[] from_ size=numEdges, out cudaGraphNode_t[] to
        size=numEdges, inout u64 numEdges default=0""",
    "cudaGraphGetEdges_v2": """
        in cudaGraph_t graph, out cudaGraphNode_t[] from_ size=numEdges, out cudaGraphNode_t[] to
        size=numEdges, out cudaGraphEdgeData[] edgeData size=numEdges, inout u64 numEdges default=0""",
    "cudaGraphNodeGetDependencies": """
        in cudaGraphNode_t node, out cudaGraphNode_t[] pDependencies size=pNumDependencies, inout u64
        pNumDependencies default=0""",
    "cudaGraphNodeGetDependencies_v2": """
        in cudaGraphNode_t node, out cudaGraphNode_t[] pDependencies size=pNumDependencies, out
        cudaGraphEdgeData[] edgeData size=pNumDependencies, inout u64 pNumDependencies default=0""",
    "cudaGraphNodeGetDependentNodes": """
        in cudaGraphNode_t node, out cudaGraphNode_t[] pDependentNodes size=pNumDependentNodes, inout u64
        pNumDependentNodes default=0""",
    "cudaGraphNodeGetDependentNodes_v2": """
        in cudaGraphNode_t node, out cudaGraphNode_t[] pDependentNodes size=pNumDependentNodes, out
        cudaGraphEdgeData[] edgeData size=pNumDependentNodes, inout u64 pNumDependentNodes default=0""",
    "cudaGraphAddDependencies": """
        in cudaGraph_t graph, in cudaGraphNode_t* from_ size=numDependencies, in cudaGraphNode_t* to
        size=numDependencies, in u64 numDependencies""",
    "cudaGraphAddDependencies_v2": """
        in cudaGraph_t graph, in cudaGraphNode_t* from_ size=numDependencies, in cudaGraphNode_t* to
        size=numDependencies, in cudaGraphEdgeData* edgeData size=numDependencies optional, in u64
        numDependencies""",
    "cudaGraphRemoveDependencies": """
        in cudaGraph_t graph, in cudaGraphNode_t* from_ size=numDependencies, in cudaGraphNode_t* to
        size=numDependencies, in u64 numDependencies""",
    "cudaGraphRemoveDependencies_v2": """
        in cudaGraph_t graph, in cudaGraphNode_t* from_ size=numDependencies, in cudaGraphNode_t* to
        size=numDependencies, in cudaGraphEdgeData* edgeData size=numDependencies optional, in u64
        numDependencies""",
    "cudaGraphAddNode": """
        out cudaGraphNode_t pGraphNode, in cudaGraph_t graph, in cudaGraphNode_t* pDependencies
        size=numDependencies, in u64 numDependencies, ref cudaGraphNodeParams nodeParams""",
    "cudaGraphAddNode_v2": """
        out cudaGraphNode_t pGraphNode, in cudaGraph_t graph, in cudaGraphNode_t* pDependencies
        size=numDependencies, in cudaGraphEdgeData* dependencyData size=numDependencies optional, in u64
        numDependencies, ref cudaGraphNodeParams nodeParams""",
    "cudaStreamGetCaptureInfo": """
        in cudaStream_t stream, out cudaStreamCaptureStatus captureStatus_out, out u64 id_out, out cudaGraph_t
        graph_out, out cudaGraphNode_t* dependencies_out size=numDependencies_out, out u64 numDependencies_out""",
})
SYMBOLS = amend(newest.SYMBOLS, """
""", {
    "cudaSignalExternalSemaphoresAsync": "cudaSignalExternalSemaphoresAsync_v2",
    "cudaWaitExternalSemaphoresAsync": "cudaWaitExternalSemaphoresAsync_v2",
    "cudaStreamGetCaptureInfo": "cudaStreamGetCaptureInfo_v2",
    "cudaGetDeviceProperties": "cudaGetDeviceProperties_v2",
})
PER_THREAD_SYMBOLS = amend(newest.PER_THREAD_SYMBOLS, """
    cudaStreamBeginRecaptureToGraph cudaLaunchHostFunc_v2 cudaMemcpyWithAttributesAsync
    cudaMemcpy3DWithAttributesAsync cudaMemPrefetchBatchAsync cudaMemDiscardBatchAsync
    cudaMemDiscardAndPrefetchBatchAsync cudaStreamGetDevResource
""", {
    "cudaStreamGetCaptureInfo_v3": "cudaStreamGetCaptureInfo_v3_ptsz",
    "cudaStreamUpdateCaptureDependencies_v2": "cudaStreamUpdateCaptureDependencies_v2_ptsz",
    "cudaMemPrefetchAsync_v2": "cudaMemPrefetchAsync_v2_ptsz",
    "cudaSignalExternalSemaphoresAsync": "cudaSignalExternalSemaphoresAsync_v2_ptsz",
    "cudaWaitExternalSemaphoresAsync": "cudaWaitExternalSemaphoresAsync_v2_ptsz",
    "cudaStreamGetCaptureInfo": "cudaStreamGetCaptureInfo_v2_ptsz",
})
ENUMS = amend(newest.ENUMS, """
    cudaGraphRecaptureStatus cudaHostTaskSyncMode cudaSharedMemoryMode cudaAtomicOperation
    cudaAtomicOperationCapability cudaDevSmResourceGroup_flags cudaDevSmResourceSplitByCount_flags
    cudaDevResourceType cudaDevWorkqueueConfigScope cudaKernelFunctionType
    cudaLaunchAttributePortableClusterMode cudaLogLevel cudaFabricOpStatusSource cudaFabricOpStatusInfo
    cudaEmulationStrategy cudaEmulationMantissaControl cudaEmulationSpecialValuesSupport
""", {
    "cudaError_t": """
        cudaSuccess=0 cudaErrorInvalidValue=1 cudaErrorMemoryAllocation=2 cudaErrorInitializationError=3
        cudaErrorCudartUnloading=4 cudaErrorProfilerDisabled=5 cudaErrorProfilerNotInitialized=6
        cudaErrorProfilerAlreadyStarted=7 cudaErrorProfilerAlreadyStopped=8 cudaErrorInvalidConfiguration=9
        cudaErrorInvalidPitchValue=12 cudaErrorInvalidSymbol=13 cudaErrorInvalidHostPointer=16
        cudaErrorInvalidDevicePointer=17 cudaErrorInvalidTexture=18 cudaErrorInvalidTextureBinding=19
        cudaErrorInvalidChannelDescriptor=20 cudaErrorInvalidMemcpyDirection=21 cudaErrorAddressOfConstant=22
        cudaErrorTextureFetchFailed=23 cudaErrorTextureNotBound=24 cudaErrorSynchronizationError=25
        cudaErrorInvalidFilterSetting=26 cudaErrorInvalidNormSetting=27 cudaErrorMixedDeviceExecution=28
        cudaErrorNotYetImplemented=31 cudaErrorMemoryValueTooLarge=32 cudaErrorStubLibrary=34
        cudaErrorInsufficientDriver=35 cudaErrorCallRequiresNewerDriver=36 cudaErrorInvalidSurface=37
        cudaErrorDuplicateVariableName=43 cudaErrorDuplicateTextureName=44 cudaErrorDuplicateSurfaceName=45
        cudaErrorDevicesUnavailable=46 cudaErrorIncompatibleDriverContext=49 cudaErrorMissingConfiguration=52
        cudaErrorPriorLaunchFailure=53 cudaErrorLaunchMaxDepthExceeded=65 cudaErrorLaunchFileScopedTex=66
        cudaErrorLaunchFileScopedSurf=67 cudaErrorSyncDepthExceeded=68 cudaErrorLaunchPendingCountExceeded=69
        cudaErrorInvalidDeviceFunction=98 cudaErrorNoDevice=100 cudaErrorInvalidDevice=101
        cudaErrorDeviceNotLicensed=102 cudaErrorSoftwareValidityNotEstablished=103 cudaErrorStartupFailure=127
        cudaErrorInvalidKernelImage=200 cudaErrorDeviceUninitialized=201 cudaErrorMapBufferObjectFailed=205
        cudaErrorUnmapBufferObjectFailed=206 cudaErrorArrayIsMapped=207 cudaErrorAlreadyMapped=208
        cudaErrorNoKernelImageForDevice=209 cudaErrorAlreadyAcquired=210 cudaErrorNotMapped=211
        cudaErrorNotMappedAsArray=212 cudaErrorNotMappedAsPointer=213 cudaErrorECCUncorrectable=214
        cudaErrorUnsupportedLimit=215 cudaErrorDeviceAlreadyInUse=216 cudaErrorPeerAccessUnsupported=217
        cudaErrorInvalidPtx=218 cudaErrorInvalidGraphicsContext=219 cudaErrorNvlinkUncorrectable=220
        cudaErrorJitCompilerNotFound=221 cudaErrorUnsupportedPtxVersion=222
        cudaErrorJitCompilationDisabled=223 cudaErrorUnsupportedExecAffinity=224
        cudaErrorUnsupportedDevSideSync=225 cudaErrorContained=226 cudaErrorInvalidSource=300
        cudaErrorFileNotFound=301 cudaErrorSharedObjectSymbolNotFound=302 cudaErrorSharedObjectInitFailed=303
        cudaErrorOperatingSystem=304 cudaErrorInvalidResourceHandle=400 cudaErrorIllegalState=401
        cudaErrorLossyQuery=402 cudaErrorSymbolNotFound=500 cudaErrorNotReady=600 cudaErrorIllegalAddress=700
        cudaErrorLaunchOutOfResources=701 cudaErrorLaunchTimeout=702 cudaErrorLaunchIncompatibleTexturing=703
        cudaErrorPeerAccessAlreadyEnabled=704 cudaErrorPeerAccessNotEnabled=705
        cudaErrorSetOnActiveProcess=708 cudaErrorContextIsDestroyed=709 cudaErrorAssert=710
        cudaErrorTooManyPeers=711 cudaErrorHostMemoryAlreadyRegistered=712
        cudaErrorHostMemoryNotRegistered=713 cudaErrorHardwareStackError=714 cudaErrorIllegalInstruction=715
        cudaErrorMisalignedAddress=716 cudaErrorInvalidAddressSpace=717 cudaErrorInvalidPc=718
        cudaErrorLaunchFailure=719 cudaErrorCooperativeLaunchTooLarge=720 cudaErrorTensorMemoryLeak=721
        cudaErrorNotPermitted=800 cudaErrorNotSupported=801 cudaErrorSystemNotReady=802
        cudaErrorSystemDriverMismatch=803 cudaErrorCompatNotSupportedOnDevice=804
        cudaErrorMpsConnectionFailed=805 cudaErrorMpsRpcFailure=806 cudaErrorMpsServerNotReady=807
        cudaErrorMpsMaxClientsReached=808 cudaErrorMpsMaxConnectionsReached=809
        cudaErrorMpsClientTerminated=810 cudaErrorCdpNotSupported=811 cudaErrorCdpVersionMismatch=812
        cudaErrorStreamCaptureUnsupported=900 cudaErrorStreamCaptureInvalidated=901
        cudaErrorStreamCaptureMerge=902 cudaErrorStreamCaptureUnmatched=903 cudaErrorStreamCaptureUnjoined=904
        cudaErrorStreamCaptureIsolation=905 cudaErrorStreamCaptureImplicit=906 cudaErrorCapturedEvent=907
        cudaErrorStreamCaptureWrongThread=908 cudaErrorTimeout=909 cudaErrorGraphExecUpdateFailure=910
        cudaErrorExternalDevice=911 cudaErrorInvalidClusterSize=912 cudaErrorFunctionNotLoaded=913
        cudaErrorInvalidResourceType=914 cudaErrorInvalidResourceConfiguration=915 cudaErrorUnknown=999
        cudaErrorApiFailureBase=10000""",
    "cudaChannelFormatKind": """
        cudaChannelFormatKindSigned=0 cudaChannelFormatKindUnsigned=1 cudaChannelFormatKindFloat=2
        cudaChannelFormatKindNone=3 cudaChannelFormatKindNV12=4 cudaChannelFormatKindUnsignedNormalized8X1=5
        cudaChannelFormatKindUnsignedNormalized8X2=6 cudaChannelFormatKindUnsignedNormalized8X4=7
        cudaChannelFormatKindUnsignedNormalized16X1=8 cudaChannelFormatKindUnsignedNormalized16X2=9
        cudaChannelFormatKindUnsignedNormalized16X4=10 cudaChannelFormatKindSignedNormalized8X1=11
        cudaChannelFormatKindSignedNormalized8X2=12 cudaChannelFormatKindSignedNormalized8X4=13
        cudaChannelFormatKindSignedNormalized16X1=14 cudaChannelFormatKindSignedNormalized16X2=15
        cudaChannelFormatKindSignedNormalized16X4=16 cudaChannelFormatKindUnsignedBlockCompressed1=17
        cudaChannelFormatKindUnsignedBlockCompressed1SRGB=18 cudaChannelFormatKindUnsignedBlockCompressed2=19
        cudaChannelFormatKindUnsignedBlockCompressed2SRGB=20 cudaChannelFormatKindUnsignedBlockCompressed3=21
        cudaChannelFormatKindUnsignedBlockCompressed3SRGB=22 cudaChannelFormatKindUnsignedBlockCompressed4=23
        cudaChannelFormatKindSignedBlockCompressed4=24 cudaChannelFormatKindUnsignedBlockCompressed5=25
        cudaChannelFormatKindSignedBlockCompressed5=26 cudaChannelFormatKindUnsignedBlockCompressed6H=27
        cudaChannelFormatKindSignedBlockCompressed6H=28 cudaChannelFormatKindUnsignedBlockCompressed7=29
        cudaChannelFormatKindUnsignedBlockCompressed7SRGB=30 cudaChannelFormatKindUnsignedNormalized1010102=31""",
    "cudaClusterSchedulingPolicy": """
        cudaClusterSchedulingPolicyDefault=0 cudaClusterSchedulingPolicySpread=1
        cudaClusterSchedulingPolicyLoadBalancing=2""",
    "cudaFuncAttribute": """
        cudaFuncAttributeMaxDynamicSharedMemorySize=8 cudaFuncAttributePreferredSharedMemoryCarveout=9
        cudaFuncAttributeClusterDimMustBeSet=10 cudaFuncAttributeRequiredClusterWidth=11
        cudaFuncAttributeRequiredClusterHeight=12 cudaFuncAttributeRequiredClusterDepth=13
        cudaFuncAttributeNonPortableClusterSizeAllowed=14
        cudaFuncAttributeClusterSchedulingPolicyPreference=15 cudaFuncAttributeMax=16""",
    "cudaLimit": """
        cudaLimitStackSize=0 cudaLimitPrintfFifoSize=1 cudaLimitMallocHeapSize=2
        cudaLimitDevRuntimeSyncDepth=3 cudaLimitDevRuntimePendingLaunchCount=4
        cudaLimitMaxL2FetchGranularity=5 cudaLimitPersistingL2CacheSize=6""",
    "cudaDeviceAttr": """
        cudaDevAttrMaxThreadsPerBlock=1 cudaDevAttrMaxBlockDimX=2 cudaDevAttrMaxBlockDimY=3
        cudaDevAttrMaxBlockDimZ=4 cudaDevAttrMaxGridDimX=5 cudaDevAttrMaxGridDimY=6 cudaDevAttrMaxGridDimZ=7
        cudaDevAttrMaxSharedMemoryPerBlock=8 cudaDevAttrTotalConstantMemory=9 cudaDevAttrWarpSize=10
        cudaDevAttrMaxPitch=11 cudaDevAttrMaxRegistersPerBlock=12 cudaDevAttrClockRate=13
        cudaDevAttrTextureAlignment=14 cudaDevAttrGpuOverlap=15 cudaDevAttrMultiProcessorCount=16
        cudaDevAttrKernelExecTimeout=17 cudaDevAttrIntegrated=18 cudaDevAttrCanMapHostMemory=19
        cudaDevAttrComputeMode=20 cudaDevAttrMaxTexture1DWidth=21 cudaDevAttrMaxTexture2DWidth=22
        cudaDevAttrMaxTexture2DHeight=23 cudaDevAttrMaxTexture3DWidth=24 cudaDevAttrMaxTexture3DHeight=25
        cudaDevAttrMaxTexture3DDepth=26 cudaDevAttrMaxTexture2DLayeredWidth=27
        cudaDevAttrMaxTexture2DLayeredHeight=28 cudaDevAttrMaxTexture2DLayeredLayers=29
        cudaDevAttrSurfaceAlignment=30 cudaDevAttrConcurrentKernels=31 cudaDevAttrEccEnabled=32
        cudaDevAttrPciBusId=33 cudaDevAttrPciDeviceId=34 cudaDevAttrTccDriver=35 cudaDevAttrMemoryClockRate=36
        cudaDevAttrGlobalMemoryBusWidth=37 cudaDevAttrL2CacheSize=38 cudaDevAttrMaxThreadsPerMultiProcessor=39
        cudaDevAttrAsyncEngineCount=40 cudaDevAttrUnifiedAddressing=41 cudaDevAttrMaxTexture1DLayeredWidth=42
        cudaDevAttrMaxTexture1DLayeredLayers=43 cudaDevAttrMaxTexture2DGatherWidth=45
        cudaDevAttrMaxTexture2DGatherHeight=46 cudaDevAttrMaxTexture3DWidthAlt=47
        cudaDevAttrMaxTexture3DHeightAlt=48 cudaDevAttrMaxTexture3DDepthAlt=49 cudaDevAttrPciDomainId=50
        cudaDevAttrTexturePitchAlignment=51 cudaDevAttrMaxTextureCubemapWidth=52
        cudaDevAttrMaxTextureCubemapLayeredWidth=53 cudaDevAttrMaxTextureCubemapLayeredLayers=54
        cudaDevAttrMaxSurface1DWidth=55 cudaDevAttrMaxSurface2DWidth=56 cudaDevAttrMaxSurface2DHeight=57
        cudaDevAttrMaxSurface3DWidth=58 cudaDevAttrMaxSurface3DHeight=59 cudaDevAttrMaxSurface3DDepth=60
        cudaDevAttrMaxSurface1DLayeredWidth=61 cudaDevAttrMaxSurface1DLayeredLayers=62
        cudaDevAttrMaxSurface2DLayeredWidth=63 cudaDevAttrMaxSurface2DLayeredHeight=64
        cudaDevAttrMaxSurface2DLayeredLayers=65 cudaDevAttrMaxSurfaceCubemapWidth=66
        cudaDevAttrMaxSurfaceCubemapLayeredWidth=67 cudaDevAttrMaxSurfaceCubemapLayeredLayers=68
        cudaDevAttrMaxTexture1DLinearWidth=69 cudaDevAttrMaxTexture2DLinearWidth=70
        cudaDevAttrMaxTexture2DLinearHeight=71 cudaDevAttrMaxTexture2DLinearPitch=72
        cudaDevAttrMaxTexture2DMipmappedWidth=73 cudaDevAttrMaxTexture2DMipmappedHeight=74
        cudaDevAttrComputeCapabilityMajor=75 cudaDevAttrComputeCapabilityMinor=76
        cudaDevAttrMaxTexture1DMipmappedWidth=77 cudaDevAttrStreamPrioritiesSupported=78
        cudaDevAttrGlobalL1CacheSupported=79 cudaDevAttrLocalL1CacheSupported=80
        cudaDevAttrMaxSharedMemoryPerMultiprocessor=81 cudaDevAttrMaxRegistersPerMultiprocessor=82
        cudaDevAttrManagedMemory=83 cudaDevAttrIsMultiGpuBoard=84 cudaDevAttrMultiGpuBoardGroupID=85
        cudaDevAttrHostNativeAtomicSupported=86 cudaDevAttrSingleToDoublePrecisionPerfRatio=87
        cudaDevAttrPageableMemoryAccess=88 cudaDevAttrConcurrentManagedAccess=89
        cudaDevAttrComputePreemptionSupported=90 cudaDevAttrCanUseHostPointerForRegisteredMem=91
        cudaDevAttrReserved92=92 cudaDevAttrReserved93=93 cudaDevAttrReserved94=94
        cudaDevAttrCooperativeLaunch=95 cudaDevAttrCooperativeMultiDeviceLaunch=96
        cudaDevAttrMaxSharedMemoryPerBlockOptin=97 cudaDevAttrCanFlushRemoteWrites=98
        cudaDevAttrHostRegisterSupported=99 cudaDevAttrPageableMemoryAccessUsesHostPageTables=100
        cudaDevAttrDirectManagedMemAccessFromHost=101 cudaDevAttrMaxBlocksPerMultiprocessor=106
        cudaDevAttrMaxPersistingL2CacheSize=108 cudaDevAttrMaxAccessPolicyWindowSize=109
        cudaDevAttrReservedSharedMemoryPerBlock=111 cudaDevAttrSparseCudaArraySupported=112
        cudaDevAttrHostRegisterReadOnlySupported=113 cudaDevAttrTimelineSemaphoreInteropSupported=114
        cudaDevAttrMaxTimelineSemaphoreInteropSupported=114 cudaDevAttrMemoryPoolsSupported=115
        cudaDevAttrGPUDirectRDMASupported=116 cudaDevAttrGPUDirectRDMAFlushWritesOptions=117
        cudaDevAttrGPUDirectRDMAWritesOrdering=118 cudaDevAttrMemoryPoolSupportedHandleTypes=119
        cudaDevAttrClusterLaunch=120 cudaDevAttrDeferredMappingCudaArraySupported=121
        cudaDevAttrReserved122=122 cudaDevAttrReserved123=123 cudaDevAttrReserved124=124
        cudaDevAttrIpcEventSupport=125 cudaDevAttrMemSyncDomainCount=126 cudaDevAttrReserved127=127
        cudaDevAttrReserved128=128 cudaDevAttrReserved129=129 cudaDevAttrNumaConfig=130 cudaDevAttrNumaId=131
        cudaDevAttrReserved132=132 cudaDevAttrMpsEnabled=133 cudaDevAttrHostNumaId=134
        cudaDevAttrD3D12CigSupported=135 cudaDevAttrVulkanCigSupported=138 cudaDevAttrGpuPciDeviceId=139
        cudaDevAttrGpuPciSubsystemId=140 cudaDevAttrReserved141=141
        cudaDevAttrHostNumaMemoryPoolsSupported=142 cudaDevAttrHostNumaMultinodeIpcSupported=143
        cudaDevAttrMax=144""",
    "cudaMemPoolAttr": """
        cudaMemPoolReuseFollowEventDependencies=1 cudaMemPoolReuseAllowOpportunistic=2
        cudaMemPoolReuseAllowInternalDependencies=3 cudaMemPoolAttrReleaseThreshold=4
        cudaMemPoolAttrReservedMemCurrent=5 cudaMemPoolAttrReservedMemHigh=6 cudaMemPoolAttrUsedMemCurrent=7
        cudaMemPoolAttrUsedMemHigh=8""",
    "cudaMemLocationType": """
        cudaMemLocationTypeInvalid=0 cudaMemLocationTypeDevice=1 cudaMemLocationTypeHost=2
        cudaMemLocationTypeHostNuma=3 cudaMemLocationTypeHostNumaCurrent=4""",
    "cudaMemAllocationType": """
        cudaMemAllocationTypeInvalid=0 cudaMemAllocationTypePinned=1 cudaMemAllocationTypeMax=2147483647""",
    "cudaDeviceP2PAttr": """
        cudaDevP2PAttrPerformanceRank=1 cudaDevP2PAttrAccessSupported=2 cudaDevP2PAttrNativeAtomicSupported=3
        cudaDevP2PAttrCudaArrayAccessSupported=4""",
    "cudaCGScope": "cudaCGScopeInvalid=0 cudaCGScopeGrid=1 cudaCGScopeMultiGrid=2",
    "cudaGraphNodeType": """
        cudaGraphNodeTypeKernel=0 cudaGraphNodeTypeMemcpy=1 cudaGraphNodeTypeMemset=2 cudaGraphNodeTypeHost=3
        cudaGraphNodeTypeGraph=4 cudaGraphNodeTypeEmpty=5 cudaGraphNodeTypeWaitEvent=6
        cudaGraphNodeTypeEventRecord=7 cudaGraphNodeTypeExtSemaphoreSignal=8
        cudaGraphNodeTypeExtSemaphoreWait=9 cudaGraphNodeTypeMemAlloc=10 cudaGraphNodeTypeMemFree=11
        cudaGraphNodeTypeConditional=13 cudaGraphNodeTypeCount=14""",
    "cudaGraphChildGraphNodeOwnership": """
        cudaGraphChildGraphOwnershipClone=0 cudaGraphChildGraphOwnershipMove=1""",
    "cudaGraphDebugDotFlags": """
        cudaGraphDebugDotFlagsVerbose=1 cudaGraphDebugDotFlagsKernelNodeParams=4
        cudaGraphDebugDotFlagsMemcpyNodeParams=8 cudaGraphDebugDotFlagsMemsetNodeParams=16
        cudaGraphDebugDotFlagsHostNodeParams=32 cudaGraphDebugDotFlagsEventNodeParams=64
        cudaGraphDebugDotFlagsExtSemasSignalNodeParams=128 cudaGraphDebugDotFlagsExtSemasWaitNodeParams=256
        cudaGraphDebugDotFlagsKernelNodeAttributes=512 cudaGraphDebugDotFlagsHandles=1024
        cudaGraphDebugDotFlagsConditionalNodeParams=32768""",
    "cudaLaunchAttributeID": """
        cudaLaunchAttributeIgnore=0 cudaLaunchAttributeAccessPolicyWindow=1 cudaLaunchAttributeCooperative=2
        cudaLaunchAttributeSynchronizationPolicy=3 cudaLaunchAttributeClusterDimension=4
        cudaLaunchAttributeClusterSchedulingPolicyPreference=5
        cudaLaunchAttributeProgrammaticStreamSerialization=6 cudaLaunchAttributeProgrammaticEvent=7
        cudaLaunchAttributePriority=8 cudaLaunchAttributeMemSyncDomainMap=9
        cudaLaunchAttributeMemSyncDomain=10 cudaLaunchAttributePreferredClusterDimension=11
        cudaLaunchAttributeLaunchCompletionEvent=12 cudaLaunchAttributeDeviceUpdatableKernelNode=13
        cudaLaunchAttributePreferredSharedMemoryCarveout=14""",
    "cudaDataType": """
        CUDA_R_16F=2 CUDA_C_16F=6 CUDA_R_16BF=14 CUDA_C_16BF=15 CUDA_R_32F=0 CUDA_C_32F=4 CUDA_R_64F=1
        CUDA_C_64F=5 CUDA_R_4I=16 CUDA_C_4I=17 CUDA_R_4U=18 CUDA_C_4U=19 CUDA_R_8I=3 CUDA_C_8I=7 CUDA_R_8U=8
        CUDA_C_8U=9 CUDA_R_16I=20 CUDA_C_16I=21 CUDA_R_16U=22 CUDA_C_16U=23 CUDA_R_32I=10 CUDA_C_32I=11
        CUDA_R_32U=12 CUDA_C_32U=13 CUDA_R_64I=24 CUDA_C_64I=25 CUDA_R_64U=26 CUDA_C_64U=27 CUDA_R_8F_E4M3=28
        CUDA_R_8F_UE4M3=28 CUDA_R_8F_E5M2=29 CUDA_R_8F_UE8M0=30 CUDA_R_6F_E2M3=31 CUDA_R_6F_E3M2=32
        CUDA_R_4F_E2M1=33""",
})
VARIANTS = amend(newest.VARIANTS, """
""", {
    "cudaMemPoolAttr": """
        cudaMemPoolReuseFollowEventDependencies=i32 cudaMemPoolReuseAllowOpportunistic=i32
        cudaMemPoolReuseAllowInternalDependencies=i32 cudaMemPoolAttrReleaseThreshold=cuuint64_t
        cudaMemPoolAttrReservedMemCurrent=cuuint64_t cudaMemPoolAttrReservedMemHigh=cuuint64_t
        cudaMemPoolAttrUsedMemCurrent=cuuint64_t cudaMemPoolAttrUsedMemHigh=cuuint64_t""",
})
HANDLES = amend(newest.HANDLES, """
    cudaDevResourceDesc_t cudaExecutionContext_t cudaLogsCallbackHandle cudaLogIterator
    cudaGraphRecaptureCallback_t cudaLogsCallback_t
""", {
})
STRUCTS = amend(newest.STRUCTS, """
    cudaDevSmResource cudaDevWorkqueueConfigResource cudaDevWorkqueueResource cudaDevSmResourceGroupParams
    cudaDevResource cudaMemcpyBatchNodeParams anon_union12 cudaGraphRecaptureCallbackData anon_union13
""", {
    "cudaMemcpyNodeParams": "176 8, i32 flags 0, i32[3] reserved 4 hidden, cudaMemcpy3DParms copyParams 16",
    "cudaMemsetParamsV2": """
        40 8, ptr dst 0, u64 pitch 8, u32 value 16, u32 elementSize 20, u64 width 24, u64 height 32""",
    "cudaHostNodeParamsV2": "16 8, cudaHostFn_t fn 0, ptr userData 8",
    "anon_union0": """
        56 8, anon_struct1 array 0, anon_struct2 mipmap 0, anon_struct3 linear 0, anon_struct4 pitch2D 0""",
    "cudaResourceDesc": "64 8, cudaResourceType resType 0, anon_union0 res 8",
    "cudaResourceViewDesc": """
        48 8, cudaResourceViewFormat format 0, u64 width 8, u64 height 16, u64 depth 24, u32 firstMipmapLevel
        32, u32 lastMipmapLevel 36, u32 firstLayer 40, u32 lastLayer 44""",
    "cudaPointerAttributes": """
        24 8, cudaMemoryType type 0, i32 device 4, ptr devicePointer 8, ptr hostPointer 16""",
    "cudaFuncAttributes": """
        144 8, u64 sharedSizeBytes 0, u64 constSizeBytes 8, u64 localSizeBytes 16, i32 maxThreadsPerBlock 24,
        i32 numRegs 28, i32 ptxVersion 32, i32 binaryVersion 36, i32 cacheModeCA 40, i32
        maxDynamicSharedSizeBytes 44, i32 preferredShmemCarveout 48, i32 clusterDimMustBeSet 52, i32
        requiredClusterWidth 56, i32 requiredClusterHeight 60, i32 requiredClusterDepth 64, i32
        clusterSchedulingPolicyPreference 68, i32 nonPortableClusterSizeAllowed 72, i32[16] reserved 76 hidden""",
    "cudaMemLocation": "8 4, cudaMemLocationType type 0, i32 id 4",
    "cudaMemPoolProps": """
        88 8, cudaMemAllocationType allocType 0, cudaMemAllocationHandleType handleTypes 4, cudaMemLocation
        location 8, ptr win32SecurityAttributes 16, u64 maxSize 24, u16 usage 32, char[54] reserved 34 hidden""",
    "anon_struct5": "32 8, ptr ptr 0, u64 rowLength 8, u64 layerHeight 16, cudaMemLocation locHint 24",
    "anon_struct6": "32 8, cudaArray_t array 0, cudaOffset3D offset 8",
    "anon_union1": "32 8, anon_struct5 ptr 0, anon_struct6 array 0",
    "cudaMemcpy3DOperand": "40 8, cudaMemcpy3DOperandType type 0, anon_union1 op 8",
    "cudaDeviceProp": """
        1032 8, text[256] name 0, CUuuid uuid 256, char[8] luid 272, u32 luidDeviceNodeMask 280, u64
        totalGlobalMem 288, u64 sharedMemPerBlock 296, i32 regsPerBlock 304, i32 warpSize 308, u64 memPitch
        312, i32 maxThreadsPerBlock 320, i32[3] maxThreadsDim 324, i32[3] maxGridSize 336, i32 clockRate 348,
        u64 totalConstMem 352, i32 major 360, i32 minor 364, u64 textureAlignment 368, u64
        texturePitchAlignment 376, i32 deviceOverlap 384, i32 multiProcessorCount 388, i32
        kernelExecTimeoutEnabled 392, i32 integrated 396, i32 canMapHostMemory 400, i32 computeMode 404, i32
        maxTexture1D 408, i32 maxTexture1DMipmap 412, i32 maxTexture1DLinear 416, i32[2] maxTexture2D 420,
        i32[2] maxTexture2DMipmap 428, i32[3] maxTexture2DLinear 436, i32[2] maxTexture2DGather 448, i32[3]
        maxTexture3D 456, i32[3] maxTexture3DAlt 468, i32 maxTextureCubemap 480, i32[2] maxTexture1DLayered
        484, i32[3] maxTexture2DLayered 492, i32[2] maxTextureCubemapLayered 504, i32 maxSurface1D 512, i32[2]
        maxSurface2D 516, i32[3] maxSurface3D 524, i32[2] maxSurface1DLayered 536, i32[3] maxSurface2DLayered
        544, i32 maxSurfaceCubemap 556, i32[2] maxSurfaceCubemapLayered 560, u64 surfaceAlignment 568, i32
        concurrentKernels 576, i32 ECCEnabled 580, i32 pciBusID 584, i32 pciDeviceID 588, i32 pciDomainID 592,
        i32 tccDriver 596, i32 asyncEngineCount 600, i32 unifiedAddressing 604, i32 memoryClockRate 608, i32
        memoryBusWidth 612, i32 l2CacheSize 616, i32 persistingL2CacheMaxSize 620, i32
        maxThreadsPerMultiProcessor 624, i32 streamPrioritiesSupported 628, i32 globalL1CacheSupported 632,
        i32 localL1CacheSupported 636, u64 sharedMemPerMultiprocessor 640, i32 regsPerMultiprocessor 648, i32
        managedMemory 652, i32 isMultiGpuBoard 656, i32 multiGpuBoardGroupID 660, i32
        hostNativeAtomicSupported 664, i32 singleToDoublePrecisionPerfRatio 668, i32 pageableMemoryAccess 672,
        i32 concurrentManagedAccess 676, i32 computePreemptionSupported 680, i32
        canUseHostPointerForRegisteredMem 684, i32 cooperativeLaunch 688, i32 cooperativeMultiDeviceLaunch
        692, u64 sharedMemPerBlockOptin 696, i32 pageableMemoryAccessUsesHostPageTables 704, i32
        directManagedMemAccessFromHost 708, i32 maxBlocksPerMultiProcessor 712, i32 accessPolicyMaxWindowSize
        716, u64 reservedSharedMemPerBlock 720, i32 hostRegisterSupported 728, i32 sparseCudaArraySupported
        732, i32 hostRegisterReadOnlySupported 736, i32 timelineSemaphoreInteropSupported 740, i32
        memoryPoolsSupported 744, i32 gpuDirectRDMASupported 748, u32 gpuDirectRDMAFlushWritesOptions 752, i32
        gpuDirectRDMAWritesOrdering 756, u32 memoryPoolSupportedHandleTypes 760, i32
        deferredMappingCudaArraySupported 764, i32 ipcEventSupported 768, i32 clusterLaunch 772, i32
        unifiedFunctionPointers 776, i32[63] reserved 780 hidden""",
    "anon_struct7": "16 8, ptr handle 0, ptr name 8",
    "anon_union2": "16 8, i32 fd 0, anon_struct7 win32 0, ptr nvSciBufObject 0",
    "cudaExternalMemoryHandleDesc": """
        40 8, cudaExternalMemoryHandleType type 0, anon_union2 handle 8, u64 size 24, u32 flags 32""",
    "cudaExternalMemoryBufferDesc": "24 8, u64 offset 0, u64 size 8, u32 flags 16",
    "cudaExternalMemoryMipmappedArrayDesc": """
        64 8, u64 offset 0, cudaChannelFormatDesc formatDesc 8, cudaExtent extent 32, u32 flags 56, u32
        numLevels 60""",
    "anon_struct8": "16 8, ptr handle 0, ptr name 8",
    "anon_union3": "16 8, i32 fd 0, anon_struct8 win32 0, ptr nvSciSyncObj 0",
    "cudaExternalSemaphoreHandleDesc": """
        32 8, cudaExternalSemaphoreHandleType type 0, anon_union3 handle 8, u32 flags 24""",
    "anon_struct9": "8 8, u64 value 0",
    "anon_union4": "8 8, ptr fence 0, u64 reserved 0 hidden",
    "anon_struct10": "8 8, u64 key 0",
    "anon_struct11": "24 8, anon_struct9 fence 0, anon_union4 nvSciSync 8, anon_struct10 keyedMutex 16",
    "cudaExternalSemaphoreSignalParams_v1": "32 8, anon_struct11 params 0, u32 flags 24",
    "anon_struct12": "8 8, u64 value 0",
    "anon_union5": "8 8, ptr fence 0, u64 reserved 0 hidden",
    "anon_struct13": "16 8, u64 key 0, u32 timeoutMs 8",
    "anon_struct14": "32 8, anon_struct12 fence 0, anon_union5 nvSciSync 8, anon_struct13 keyedMutex 16",
    "cudaExternalSemaphoreWaitParams_v1": "40 8, anon_struct14 params 0, u32 flags 32",
    "anon_struct15": "8 8, u64 value 0",
    "anon_struct16": "8 8, u64 key 0",
    "anon_struct17": """
        72 8, anon_struct15 fence 0, anon_union6 nvSciSync 8, anon_struct16 keyedMutex 16, u32[12] reserved 24
        hidden""",
    "cudaExternalSemaphoreSignalParams": """
        144 8, anon_struct17 params 0, u32 flags 72, u32[16] reserved 76 hidden""",
    "anon_struct18": "8 8, u64 value 0",
    "anon_struct19": "16 8, u64 key 0, u32 timeoutMs 8",
    "anon_struct20": """
        72 8, anon_struct18 fence 0, anon_union7 nvSciSync 8, anon_struct19 keyedMutex 16, u32[10] reserved 32
        hidden""",
    "cudaExternalSemaphoreWaitParams": """
        144 8, anon_struct20 params 0, u32 flags 72, u32[16] reserved 76 hidden""",
    "cudaKernelNodeParamsV2": """
        56 8, ptr func 0, dim3 gridDim 8, dim3 blockDim 20, u32 sharedMemBytes 32, kernel kernelParams 40, ptr
        extra 48""",
    "cudaExternalSemaphoreSignalNodeParamsV2": """
        24 8, cudaExternalSemaphore_t* extSemArray 0 count=numExtSems, cudaExternalSemaphoreSignalParams*
        paramsArray 8 count=numExtSems, u32 numExtSems 16""",
    "cudaExternalSemaphoreWaitNodeParamsV2": """
        24 8, cudaExternalSemaphore_t* extSemArray 0 count=numExtSems, cudaExternalSemaphoreWaitParams*
        paramsArray 8 count=numExtSems, u32 numExtSems 16""",
    "cudaConditionalNodeParams": """
        24 8, cudaGraphConditionalHandle handle 0, cudaGraphConditionalNodeType type 8, u32 size 12,
        cudaGraph_t* phGraph_out 16 count=size""",
    "cudaEventRecordNodeParams": "8 8, cudaEvent_t event 0",
    "cudaGraphNodeParams": """
        256 8, cudaGraphNodeType type 0, i32[3] reserved0 4 hidden, i64[29] reserved1 16 hidden,
        cudaKernelNodeParamsV2 kernel 16, cudaMemcpyNodeParams memcpy 16, cudaMemsetParamsV2 memset 16,
        cudaHostNodeParamsV2 host 16, cudaChildGraphNodeParams graph 16, cudaEventWaitNodeParams eventWait 16,
        cudaEventRecordNodeParams eventRecord 16, cudaExternalSemaphoreSignalNodeParamsV2 extSemSignal 16,
        cudaExternalSemaphoreWaitNodeParamsV2 extSemWait 16, cudaMemAllocNodeParamsV2 alloc 16,
        cudaMemFreeNodeParams free 16, cudaConditionalNodeParams conditional 16, i64 reserved2 248 hidden""",
    "anon_struct21": "24 8, ptr pValue 0, u64 offset 8, u64 size 16",
    "anon_union9": "24 8, dim3 gridDim 0, anon_struct21 param 0, u32 isEnabled 0",
    "cudaGraphKernelNodeUpdate": """
        40 8, cudaGraphDeviceNode_t node 0, cudaGraphKernelNodeField field 8, anon_union9 updateData 16""",
    "anon_struct22": "12 4, u32 x 0, u32 y 4, u32 z 8",
    "anon_struct23": "16 8, cudaEvent_t event 0, i32 flags 8, i32 triggerAtBlockStart 12",
    "anon_struct24": "12 4, u32 x 0, u32 y 4, u32 z 8",
    "anon_struct25": "16 8, cudaEvent_t event 0, i32 flags 8",
    "anon_struct26": "16 8, i32 deviceUpdatable 0, cudaGraphDeviceNode_t devNode 8",
    "cudaLaunchAttributeValue": """
        64 8, char[64] pad 0, cudaAccessPolicyWindow accessPolicyWindow 0, i32 cooperative 0,
        cudaSynchronizationPolicy syncPolicy 0, anon_struct22 clusterDim 0, cudaClusterSchedulingPolicy
        clusterSchedulingPolicyPreference 0, i32 programmaticStreamSerializationAllowed 0, anon_struct23
        programmaticEvent 0, i32 priority 0, cudaLaunchMemSyncDomainMap memSyncDomainMap 0,
        cudaLaunchMemSyncDomain memSyncDomain 0, anon_struct24 preferredClusterDim 0, anon_struct25
        launchCompletionEvent 0, anon_struct26 deviceUpdatableKernelNode 0, u32 sharedMemCarveout 0""",
    "anon_struct27": "8 8, u64 bytesOverBudget 0",
    "anon_union10": "8 8, anon_struct27 overBudget 0",
    "cudaAsyncNotificationInfo_t": "16 8, cudaAsyncNotificationType type 0, anon_union10 info 8",
    "anon_union11": "96 8, cudaArray_t[3] pArray 0, cudaPitchedPtr[3] pPitch 0",
    "cudaEglFrame": """
        280 8, anon_union11 frame 0, cudaEglPlaneDesc[3] planeDesc 96, u32 planeCount 264, cudaEglFrameType
        frameType 268, cudaEglColorFormat eglColorFormat 272""",
})
CONSTANTS = amend(newest.CONSTANTS, """
    cudaDevSmResourceGroupLocalityDomainIdAny cudaKernelNodeAttributeNvlinkUtilCentricScheduling
""", {
    "CUDART_VERSION": 12090,
    "cudaCooperativeLaunchMultiDeviceNoPreSync": 1,
    "cudaCooperativeLaunchMultiDeviceNoPostSync": 2,
})
ALIASES = amend(newest.ALIASES, """
    cudaDevSmResourceGroupParams_st cudaDevResource_st cudaEmulationStrategy_t cudaEmulationMantissaControl_t
    cudaEmulationSpecialValuesSupport_t
""", {
})
