# Written by `python -m tools.bindgen`. Change the overlay, not this file.

MODULE = "cupola.bindings.runtime"
DRIVER = "driver"
MAJOR = 13
SHARED_LIBRARY = "cudart"
STATUS = "cudaError_t"
MANUAL = "https://docs.nvidia.com/cuda/cuda-runtime-api/"
QUICK = ["cudaGetLastError", "cudaPeekAtLastError", "cudaGetErrorName", "cudaGetErrorString", "cudaRuntimeGetVersion", "getLocalRuntimeVersion"]
BRIEF = ["cudaGetDeviceCount", "cudaGetDeviceProperties", "cudaDeviceGetAttribute", "cudaGetDevice", "cudaStreamQuery", "cudaStreamIsCapturing", "cudaEventQuery", "cudaEventElapsedTime", "cudaPointerGetAttributes"]
FUNCTIONS = {
    "cudaDeviceReset": "",
    "cudaDeviceSynchronize": "",
    "cudaDeviceSetLimit": "in cudaLimit limit, in u64 value",
    "cudaDeviceGetLimit": "out u64 pValue, in cudaLimit limit",
    "cudaDeviceGetTexture1DLinearMaxWidth": """
        out u64 maxWidthInElements, ref cudaChannelFormatDesc fmtDesc, in i32 device""",
    "cudaDeviceGetCacheConfig": "out cudaFuncCache pCacheConfig",
    "cudaDeviceGetStreamPriorityRange": "out i32 leastPriority, out i32 greatestPriority",
    "cudaDeviceSetCacheConfig": "in cudaFuncCache cacheConfig",
    "cudaDeviceGetByPCIBusId": "out i32 device, in str pciBusId",
    "cudaDeviceGetPCIBusId": "out char[] pciBusId size=length, in i32 length, in i32 device",
    "cudaIpcGetEventHandle": "out cudaIpcEventHandle_t handle, in cudaEvent_t event",
    "cudaIpcOpenEventHandle": "out cudaEvent_t event, in cudaIpcEventHandle_t handle",
    "cudaIpcGetMemHandle": "out cudaIpcMemHandle_t handle, in ptr devPtr",
    "cudaIpcOpenMemHandle": "out ptr devPtr, in cudaIpcMemHandle_t handle, in u32 flags",
    "cudaIpcCloseMemHandle": "in ptr devPtr",
    "cudaDeviceFlushGPUDirectRDMAWrites": """
        in cudaFlushGPUDirectRDMAWritesTarget target, in cudaFlushGPUDirectRDMAWritesScope scope""",
    "cudaDeviceRegisterAsyncNotification": """
        in i32 device, in cudaAsyncCallback callbackFunc, in ptr userData, out cudaAsyncCallbackHandle_t
        callback""",
    "cudaDeviceUnregisterAsyncNotification": "in i32 device, in cudaAsyncCallbackHandle_t callback",
    "cudaDeviceGetSharedMemConfig": "out cudaSharedMemConfig pConfig",
    "cudaDeviceSetSharedMemConfig": "in cudaSharedMemConfig config",
    "cudaGetLastError": "",
    "cudaPeekAtLastError": "",
    "cudaGetErrorName": "in cudaError_t error, returns str returned",
    "cudaGetErrorString": "in cudaError_t error, returns str returned",
    "cudaGetDeviceCount": "out i32 count",
    "cudaGetDeviceProperties": "out cudaDeviceProp prop, in i32 device",
    "cudaDeviceGetAttribute": "out i32 value, in cudaDeviceAttr attr, in i32 device",
    "cudaDeviceGetHostAtomicCapabilities": """
        out u32[] capabilities size=count, in cudaAtomicOperation* operations size=count, in u32 count, in i32
        device""",
    "cudaDeviceGetDefaultMemPool": "out cudaMemPool_t memPool, in i32 device",
    "cudaDeviceSetMemPool": "in i32 device, in cudaMemPool_t memPool",
    "cudaDeviceGetMemPool": "out cudaMemPool_t memPool, in i32 device",
    "cudaDeviceGetNvSciSyncAttributes": "in wptr nvSciSyncAttrList, in i32 device, in i32 flags",
    "cudaDeviceGetP2PAttribute": """
        out i32 value, in cudaDeviceP2PAttr attr, in i32 srcDevice, in i32 dstDevice""",
    "cudaDeviceGetP2PAtomicCapabilities": """
        out u32[] capabilities size=count, in cudaAtomicOperation* operations size=count, in u32 count, in i32
        srcDevice, in i32 dstDevice""",
    "cudaChooseDevice": "out i32 device, ref cudaDeviceProp prop",
    "cudaInitDevice": "in i32 device, in u32 deviceFlags, in u32 flags",
    "cudaSetDevice": "in i32 device",
    "cudaGetDevice": "out i32 device",
    "cudaSetValidDevices": "in i32* device_arr size=length, in i32 length",
    "cudaSetDeviceFlags": "in u32 flags",
    "cudaGetDeviceFlags": "out u32 flags",
    "cudaStreamCreate": "out cudaStream_t pStream",
    "cudaStreamCreateWithFlags": "out cudaStream_t pStream, in u32 flags",
    "cudaStreamCreateWithPriority": "out cudaStream_t pStream, in u32 flags, in i32 priority",
    "cudaStreamGetPriority": "in cudaStream_t hStream, out i32 priority",
    "cudaStreamGetFlags": "in cudaStream_t hStream, out u32 flags",
    "cudaStreamGetId": "in cudaStream_t hStream, out u64 streamId",
    "cudaStreamGetDevice": "in cudaStream_t hStream, out i32 device",
    "cudaCtxResetPersistingL2Cache": "",
    "cudaStreamCopyAttributes": "in cudaStream_t dst, in cudaStream_t src",
    "cudaStreamGetAttribute": """
        in cudaStream_t hStream, in cudaLaunchAttributeID attr, out cudaLaunchAttributeValue value_out""",
    "cudaStreamSetAttribute": """
        in cudaStream_t hStream, in cudaLaunchAttributeID attr, ref cudaLaunchAttributeValue value""",
    "cudaStreamDestroy": "in cudaStream_t stream",
    "cudaStreamWaitEvent": "in cudaStream_t stream, in cudaEvent_t event, in u32 flags",
    "cudaStreamAddCallback": """
        in cudaStream_t stream, in cudaStreamCallback_t callback, in ptr userData, in u32 flags""",
    "cudaStreamSynchronize": "in cudaStream_t stream",
    "cudaStreamQuery": "in cudaStream_t stream",
    "cudaStreamAttachMemAsync": "in cudaStream_t stream, in ptr devPtr, in u64 length, in u32 flags",
    "cudaStreamBeginCapture": "in cudaStream_t stream, in cudaStreamCaptureMode mode",
    "cudaStreamBeginRecaptureToGraph": """
        in cudaStream_t stream, in cudaStreamCaptureMode mode, in cudaGraph_t graph, ref
        cudaGraphRecaptureCallbackData callbackData""",
    "cudaStreamBeginCaptureToGraph": """
        in cudaStream_t stream, in cudaGraph_t graph, in cudaGraphNode_t* dependencies size=numDependencies,
        in cudaGraphEdgeData* dependencyData size=numDependencies optional, in u64 numDependencies, in
        cudaStreamCaptureMode mode""",
    "cudaThreadExchangeStreamCaptureMode": "inout cudaStreamCaptureMode mode",
    "cudaStreamEndCapture": "in cudaStream_t stream, out cudaGraph_t pGraph",
    "cudaStreamIsCapturing": "in cudaStream_t stream, out cudaStreamCaptureStatus pCaptureStatus",
    "cudaStreamGetCaptureInfo": """
        in cudaStream_t stream, out cudaStreamCaptureStatus captureStatus_out, out u64 id_out, out cudaGraph_t
        graph_out, out cudaGraphNode_t* dependencies_out size=numDependencies_out, out cudaGraphEdgeData*
        edgeData_out size=numDependencies_out, out u64 numDependencies_out""",
    "cudaStreamUpdateCaptureDependencies": """
        in cudaStream_t stream, in cudaGraphNode_t* dependencies size=numDependencies, in cudaGraphEdgeData*
        dependencyData size=numDependencies optional, in u64 numDependencies, in u32 flags""",
    "cudaEventCreate": "out cudaEvent_t event",
    "cudaEventCreateWithFlags": "out cudaEvent_t event, in u32 flags",
    "cudaEventRecord": "in cudaEvent_t event, in cudaStream_t stream",
    "cudaEventRecordWithFlags": "in cudaEvent_t event, in cudaStream_t stream, in u32 flags",
    "cudaEventQuery": "in cudaEvent_t event",
    "cudaEventSynchronize": "in cudaEvent_t event",
    "cudaEventDestroy": "in cudaEvent_t event",
    "cudaEventElapsedTime": "out f32 ms, in cudaEvent_t start, in cudaEvent_t end",
    "cudaImportExternalMemory": """
        out cudaExternalMemory_t extMem_out, ref cudaExternalMemoryHandleDesc memHandleDesc""",
    "cudaExternalMemoryGetMappedBuffer": """
        out ptr devPtr, in cudaExternalMemory_t extMem, ref cudaExternalMemoryBufferDesc bufferDesc""",
    "cudaExternalMemoryGetMappedMipmappedArray": """
        out cudaMipmappedArray_t mipmap, in cudaExternalMemory_t extMem, ref
        cudaExternalMemoryMipmappedArrayDesc mipmapDesc""",
    "cudaDestroyExternalMemory": "in cudaExternalMemory_t extMem",
    "cudaImportExternalSemaphore": """
        out cudaExternalSemaphore_t extSem_out, ref cudaExternalSemaphoreHandleDesc semHandleDesc""",
    "cudaSignalExternalSemaphoresAsync": """
        in cudaExternalSemaphore_t* extSemArray size=numExtSems, in cudaExternalSemaphoreSignalParams*
        paramsArray size=numExtSems, in u32 numExtSems, in cudaStream_t stream""",
    "cudaWaitExternalSemaphoresAsync": """
        in cudaExternalSemaphore_t* extSemArray size=numExtSems, in cudaExternalSemaphoreWaitParams*
        paramsArray size=numExtSems, in u32 numExtSems, in cudaStream_t stream""",
    "cudaDestroyExternalSemaphore": "in cudaExternalSemaphore_t extSem",
    "cudaLaunchKernel": """
        in ptr func, in dim3 gridDim, in dim3 blockDim, in kernel args, in u64 sharedMem, in cudaStream_t
        stream""",
    "cudaLaunchKernelExC": "ref cudaLaunchConfig_t config, in ptr func, in kernel args",
    "cudaLaunchCooperativeKernel": """
        in ptr func, in dim3 gridDim, in dim3 blockDim, in kernel args, in u64 sharedMem, in cudaStream_t
        stream""",
    "cudaFuncSetCacheConfig": "in ptr func, in cudaFuncCache cacheConfig",
    "cudaFuncGetAttributes": "out cudaFuncAttributes attr, in ptr func",
    "cudaFuncSetAttribute": "in ptr func, in cudaFuncAttribute attr, in i32 value",
    "cudaFuncGetName": "out str name, in ptr func",
    "cudaFuncGetParamInfo": "in ptr func, in u64 paramIndex, out u64 paramOffset, out u64 paramSize",
    "cudaFuncGetParamCount": "in ptr func, out u64 paramCount",
    "cudaLaunchHostFunc": "in cudaStream_t stream, in cudaHostFn_t fn, in ptr userData",
    "cudaLaunchHostFunc_v2": "in cudaStream_t stream, in cudaHostFn_t fn, in ptr userData, in u32 syncMode",
    "cudaFuncSetSharedMemConfig": "in ptr func, in cudaSharedMemConfig config",
    "cudaOccupancyMaxActiveBlocksPerMultiprocessor": """
        out i32 numBlocks, in ptr func, in i32 blockSize, in u64 dynamicSMemSize""",
    "cudaOccupancyAvailableDynamicSMemPerBlock": """
        out u64 dynamicSmemSize, in ptr func, in i32 numBlocks, in i32 blockSize""",
    "cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags": """
        out i32 numBlocks, in ptr func, in i32 blockSize, in u64 dynamicSMemSize, in u32 flags""",
    "cudaOccupancyMaxPotentialClusterSize": """
        out i32 clusterSize, in ptr func, ref cudaLaunchConfig_t launchConfig""",
    "cudaOccupancyMaxActiveClusters": "out i32 numClusters, in ptr func, ref cudaLaunchConfig_t launchConfig",
    "cudaMallocManaged": "out ptr devPtr, in u64 size, in u32 flags",
    "cudaMalloc": "out ptr devPtr, in u64 size",
    "cudaMallocHost": "out ptr ptr, in u64 size",
    "cudaMallocPitch": "out ptr devPtr, out u64 pitch, in u64 width, in u64 height",
    "cudaMallocArray": """
        out cudaArray_t array, ref cudaChannelFormatDesc desc, in u64 width, in u64 height, in u32 flags""",
    "cudaFree": "in ptr devPtr",
    "cudaFreeHost": "in ptr ptr",
    "cudaFreeArray": "in cudaArray_t array",
    "cudaFreeMipmappedArray": "in cudaMipmappedArray_t mipmappedArray",
    "cudaHostAlloc": "out ptr pHost, in u64 size, in u32 flags",
    "cudaHostRegister": "in ptr ptr size=size, in u64 size, in u32 flags",
    "cudaHostUnregister": "in ptr ptr",
    "cudaHostGetDevicePointer": "out ptr pDevice, in ptr pHost, in u32 flags",
    "cudaHostGetFlags": "out u32 pFlags, in ptr pHost",
    "cudaMalloc3D": "out cudaPitchedPtr pitchedDevPtr, in cudaExtent extent",
    "cudaMalloc3DArray": """
        out cudaArray_t array, ref cudaChannelFormatDesc desc, in cudaExtent extent, in u32 flags""",
    "cudaMallocMipmappedArray": """
        out cudaMipmappedArray_t mipmappedArray, ref cudaChannelFormatDesc desc, in cudaExtent extent, in u32
        numLevels, in u32 flags""",
    "cudaGetMipmappedArrayLevel": """
        out cudaArray_t levelArray, in cudaMipmappedArray_const_t mipmappedArray, in u32 level""",
    "cudaMemcpy3D": "ref cudaMemcpy3DParms p",
    "cudaMemcpy3DPeer": "ref cudaMemcpy3DPeerParms p",
    "cudaMemcpy3DAsync": "ref cudaMemcpy3DParms p, in cudaStream_t stream",
    "cudaMemcpy3DPeerAsync": "ref cudaMemcpy3DPeerParms p, in cudaStream_t stream",
    "cudaMemGetInfo": "out u64 free, out u64 total",
    "cudaArrayGetInfo": """
        out cudaChannelFormatDesc desc, out cudaExtent extent, out u32 flags, in cudaArray_t array""",
    "cudaArrayGetPlane": "out cudaArray_t pPlaneArray, in cudaArray_t hArray, in u32 planeIdx",
    "cudaArrayGetMemoryRequirements": """
        out cudaArrayMemoryRequirements memoryRequirements, in cudaArray_t array, in i32 device""",
    "cudaMipmappedArrayGetMemoryRequirements": """
        out cudaArrayMemoryRequirements memoryRequirements, in cudaMipmappedArray_t mipmap, in i32 device""",
    "cudaArrayGetSparseProperties": "out cudaArraySparseProperties sparseProperties, in cudaArray_t array",
    "cudaMipmappedArrayGetSparseProperties": """
        out cudaArraySparseProperties sparseProperties, in cudaMipmappedArray_t mipmap""",
    "cudaMemcpy": "in wptr dst size=count, in ptr src size=count, in u64 count, in cudaMemcpyKind kind",
    "cudaMemcpyPeer": """
        in wptr dst size=count, in i32 dstDevice, in ptr src size=count, in i32 srcDevice, in u64 count""",
    "cudaMemcpy2D": """
        in wptr dst size=width pitch=dpitch rows=height, in u64 dpitch, in ptr src size=width pitch=spitch
        rows=height, in u64 spitch, in u64 width, in u64 height, in cudaMemcpyKind kind""",
    "cudaMemcpy2DToArray": """
        in cudaArray_t dst, in u64 wOffset, in u64 hOffset, in ptr src size=width pitch=spitch rows=height, in
        u64 spitch, in u64 width, in u64 height, in cudaMemcpyKind kind""",
    "cudaMemcpy2DFromArray": """
        in wptr dst size=width pitch=dpitch rows=height, in u64 dpitch, in cudaArray_const_t src, in u64
        wOffset, in u64 hOffset, in u64 width, in u64 height, in cudaMemcpyKind kind""",
    "cudaMemcpy2DArrayToArray": """
        in cudaArray_t dst, in u64 wOffsetDst, in u64 hOffsetDst, in cudaArray_const_t src, in u64 wOffsetSrc,
        in u64 hOffsetSrc, in u64 width, in u64 height, in cudaMemcpyKind kind""",
    "cudaMemcpyAsync": """
        in wptr dst size=count, in ptr src size=count, in u64 count, in cudaMemcpyKind kind, in cudaStream_t
        stream""",
    "cudaMemcpyPeerAsync": """
        in wptr dst size=count, in i32 dstDevice, in ptr src size=count, in i32 srcDevice, in u64 count, in
        cudaStream_t stream""",
    "cudaMemcpyBatchAsync": """
        in wptr* dsts size=count, in ptr* srcs size=count, in u64* sizes size=count, in u64 count, in
        cudaMemcpyAttributes* attrs size=numAttrs, in u64* attrsIdxs size=numAttrs, in u64 numAttrs, in
        cudaStream_t stream""",
    "cudaMemcpy3DBatchAsync": """
        in u64 numOps, in cudaMemcpy3DBatchOp* opList size=numOps, in u64 flags, in cudaStream_t stream""",
    "cudaMemcpyWithAttributesAsync": """
        in wptr dst size=size, in ptr src size=size, in u64 size, ref cudaMemcpyAttributes attr, in
        cudaStream_t stream""",
    "cudaMemcpy3DWithAttributesAsync": "ref cudaMemcpy3DBatchOp op, in u64 flags, in cudaStream_t stream",
    "cudaMemcpy2DAsync": """
        in wptr dst size=width pitch=dpitch rows=height, in u64 dpitch, in ptr src size=width pitch=spitch
        rows=height, in u64 spitch, in u64 width, in u64 height, in cudaMemcpyKind kind, in cudaStream_t
        stream""",
    "cudaMemcpy2DToArrayAsync": """
        in cudaArray_t dst, in u64 wOffset, in u64 hOffset, in ptr src size=width pitch=spitch rows=height, in
        u64 spitch, in u64 width, in u64 height, in cudaMemcpyKind kind, in cudaStream_t stream""",
    "cudaMemcpy2DFromArrayAsync": """
        in wptr dst size=width pitch=dpitch rows=height, in u64 dpitch, in cudaArray_const_t src, in u64
        wOffset, in u64 hOffset, in u64 width, in u64 height, in cudaMemcpyKind kind, in cudaStream_t stream""",
    "cudaMemset": "in wptr devPtr size=count, in i32 value, in u64 count",
    "cudaMemset2D": """
        in wptr devPtr size=width pitch=pitch rows=height, in u64 pitch, in i32 value, in u64 width, in u64
        height""",
    "cudaMemset3D": "in cudaPitchedPtr pitchedDevPtr, in i32 value, in cudaExtent extent",
    "cudaMemsetAsync": "in wptr devPtr size=count, in i32 value, in u64 count, in cudaStream_t stream",
    "cudaMemset2DAsync": """
        in wptr devPtr size=width pitch=pitch rows=height, in u64 pitch, in i32 value, in u64 width, in u64
        height, in cudaStream_t stream""",
    "cudaMemset3DAsync": """
        in cudaPitchedPtr pitchedDevPtr, in i32 value, in cudaExtent extent, in cudaStream_t stream""",
    "cudaMemPrefetchAsync": """
        in ptr devPtr, in u64 count, in cudaMemLocation location, in u32 flags, in cudaStream_t stream""",
    "cudaMemPrefetchBatchAsync": """
        in ptr* dptrs size=count, in u64* sizes size=count, in u64 count, in cudaMemLocation* prefetchLocs
        size=numPrefetchLocs, in u64* prefetchLocIdxs size=numPrefetchLocs, in u64 numPrefetchLocs, in u64
        flags, in cudaStream_t stream""",
    "cudaMemDiscardBatchAsync": """
        in ptr* dptrs size=count, in u64* sizes size=count, in u64 count, in u64 flags, in cudaStream_t stream""",
    "cudaMemDiscardAndPrefetchBatchAsync": """
        in ptr* dptrs size=count, in u64* sizes size=count, in u64 count, in cudaMemLocation* prefetchLocs
        size=numPrefetchLocs, in u64* prefetchLocIdxs size=numPrefetchLocs, in u64 numPrefetchLocs, in u64
        flags, in cudaStream_t stream""",
    "cudaMemGetLocationInfo": """
        in ptr devPtr, in u64 size, in u64 summaryGranularity, in u64 samplingGranularity, in wptr
        location_out size=size per=summaryGranularity each=8""",
    "cudaMemAdvise": "in ptr devPtr, in u64 count, in cudaMemoryAdvise advice, in cudaMemLocation location",
    "cudaMemRangeGetAttribute": """
        out void data size=dataSize by=attribute, in u64 dataSize, in cudaMemRangeAttribute attribute, in ptr
        devPtr, in u64 count""",
    "cudaMemRangeGetAttributes": """
        values ptr data size=numAttributes by=attributes lengths=dataSizes, in u64* dataSizes
        size=numAttributes, in cudaMemRangeAttribute* attributes size=numAttributes, in u64 numAttributes, in
        ptr devPtr, in u64 count""",
    "cudaMemcpyToArray": """
        in cudaArray_t dst, in u64 wOffset, in u64 hOffset, in ptr src size=count, in u64 count, in
        cudaMemcpyKind kind""",
    "cudaMemcpyFromArray": """
        in wptr dst size=count, in cudaArray_const_t src, in u64 wOffset, in u64 hOffset, in u64 count, in
        cudaMemcpyKind kind""",
    "cudaMemcpyArrayToArray": """
        in cudaArray_t dst, in u64 wOffsetDst, in u64 hOffsetDst, in cudaArray_const_t src, in u64 wOffsetSrc,
        in u64 hOffsetSrc, in u64 count, in cudaMemcpyKind kind""",
    "cudaMemcpyToArrayAsync": """
        in cudaArray_t dst, in u64 wOffset, in u64 hOffset, in ptr src size=count, in u64 count, in
        cudaMemcpyKind kind, in cudaStream_t stream""",
    "cudaMemcpyFromArrayAsync": """
        in wptr dst size=count, in cudaArray_const_t src, in u64 wOffset, in u64 hOffset, in u64 count, in
        cudaMemcpyKind kind, in cudaStream_t stream""",
    "cudaMallocAsync": "out ptr devPtr, in u64 size, in cudaStream_t hStream",
    "cudaFreeAsync": "in ptr devPtr, in cudaStream_t hStream",
    "cudaMemPoolTrimTo": "in cudaMemPool_t memPool, in u64 minBytesToKeep",
    "cudaMemPoolSetAttribute": "in cudaMemPool_t memPool, in cudaMemPoolAttr attr, copy void value by=attr",
    "cudaMemPoolGetAttribute": "in cudaMemPool_t memPool, in cudaMemPoolAttr attr, out void value by=attr",
    "cudaMemPoolSetAccess": """
        in cudaMemPool_t memPool, in cudaMemAccessDesc* descList size=count, in u64 count""",
    "cudaMemPoolGetAccess": """
        out cudaMemAccessFlags flags, in cudaMemPool_t memPool, ref cudaMemLocation location""",
    "cudaMemPoolCreate": "out cudaMemPool_t memPool, ref cudaMemPoolProps poolProps",
    "cudaMemPoolDestroy": "in cudaMemPool_t memPool",
    "cudaMemGetDefaultMemPool": """
        out cudaMemPool_t memPool, ref cudaMemLocation location, in cudaMemAllocationType typename""",
    "cudaMemGetMemPool": """
        out cudaMemPool_t memPool, ref cudaMemLocation location, in cudaMemAllocationType typename""",
    "cudaMemSetMemPool": """
        ref cudaMemLocation location, in cudaMemAllocationType typename, in cudaMemPool_t memPool""",
    "cudaMallocFromPoolAsync": "out ptr ptr, in u64 size, in cudaMemPool_t memPool, in cudaStream_t stream",
    "cudaMemPoolExportToShareableHandle": """
        out void shareableHandle by=handleType, in cudaMemPool_t memPool, in cudaMemAllocationHandleType
        handleType, in u32 flags""",
    "cudaMemPoolImportFromShareableHandle": """
        out cudaMemPool_t memPool, in ptr shareableHandle, in cudaMemAllocationHandleType handleType, in u32
        flags""",
    "cudaMemPoolExportPointer": "out cudaMemPoolPtrExportData exportData, in ptr ptr",
    "cudaMemPoolImportPointer": """
        out ptr ptr, in cudaMemPool_t memPool, ref cudaMemPoolPtrExportData exportData""",
    "cudaPointerGetAttributes": "out cudaPointerAttributes attributes, in ptr ptr",
    "cudaDeviceCanAccessPeer": "out i32 canAccessPeer, in i32 device, in i32 peerDevice",
    "cudaDeviceEnablePeerAccess": "in i32 peerDevice, in u32 flags",
    "cudaDeviceDisablePeerAccess": "in i32 peerDevice",
    "cudaGraphicsUnregisterResource": "in cudaGraphicsResource_t resource",
    "cudaGraphicsResourceSetMapFlags": "in cudaGraphicsResource_t resource, in u32 flags",
    "cudaGraphicsMapResources": """
        in i32 count, in cudaGraphicsResource_t* resources size=count, in cudaStream_t stream""",
    "cudaGraphicsUnmapResources": """
        in i32 count, in cudaGraphicsResource_t* resources size=count, in cudaStream_t stream""",
    "cudaGraphicsResourceGetMappedPointer": """
        out ptr devPtr, out u64 size, in cudaGraphicsResource_t resource""",
    "cudaGraphicsSubResourceGetMappedArray": """
        out cudaArray_t array, in cudaGraphicsResource_t resource, in u32 arrayIndex, in u32 mipLevel""",
    "cudaGraphicsResourceGetMappedMipmappedArray": """
        out cudaMipmappedArray_t mipmappedArray, in cudaGraphicsResource_t resource""",
    "cudaGetChannelDesc": "out cudaChannelFormatDesc desc, in cudaArray_const_t array",
    "cudaCreateTextureObject": """
        out cudaTextureObject_t pTexObject, ref cudaResourceDesc pResDesc, ref cudaTextureDesc pTexDesc, ref
        cudaResourceViewDesc pResViewDesc""",
    "cudaDestroyTextureObject": "in cudaTextureObject_t texObject",
    "cudaGetTextureObjectResourceDesc": "out cudaResourceDesc pResDesc, in cudaTextureObject_t texObject",
    "cudaGetTextureObjectTextureDesc": "out cudaTextureDesc pTexDesc, in cudaTextureObject_t texObject",
    "cudaGetTextureObjectResourceViewDesc": """
        out cudaResourceViewDesc pResViewDesc, in cudaTextureObject_t texObject""",
    "cudaCreateSurfaceObject": "out cudaSurfaceObject_t pSurfObject, ref cudaResourceDesc pResDesc",
    "cudaDestroySurfaceObject": "in cudaSurfaceObject_t surfObject",
    "cudaGetSurfaceObjectResourceDesc": "out cudaResourceDesc pResDesc, in cudaSurfaceObject_t surfObject",
    "cudaDriverGetVersion": "out i32 driverVersion",
    "cudaRuntimeGetVersion": "out i32 runtimeVersion",
    "cudaLogsRegisterCallback": """
        in cudaLogsCallback_t callbackFunc, in ptr userData, out cudaLogsCallbackHandle callback_out""",
    "cudaLogsUnregisterCallback": "in cudaLogsCallbackHandle callback",
    "cudaLogsCurrent": "out cudaLogIterator iterator_out, in u32 flags",
    "cudaLogsDumpToFile": "inout cudaLogIterator iterator optional, in str pathToFile, in u32 flags",
    "cudaLogsDumpToMemory": """
        inout cudaLogIterator iterator optional, fill ptr buffer size=size, inout u64 size, in u32 flags""",
    "cudaGraphCreate": "out cudaGraph_t pGraph, in u32 flags",
    "cudaGraphAddKernelNode": """
        out cudaGraphNode_t pGraphNode, in cudaGraph_t graph, in cudaGraphNode_t* pDependencies
        size=numDependencies, in u64 numDependencies, ref cudaKernelNodeParams pNodeParams""",
    "cudaGraphKernelNodeGetParams": "in cudaGraphNode_t node, out cudaKernelNodeParams pNodeParams",
    "cudaGraphKernelNodeSetParams": "in cudaGraphNode_t node, ref cudaKernelNodeParams pNodeParams",
    "cudaGraphKernelNodeCopyAttributes": "in cudaGraphNode_t hDst, in cudaGraphNode_t hSrc",
    "cudaGraphKernelNodeGetAttribute": """
        in cudaGraphNode_t hNode, in cudaLaunchAttributeID attr, out cudaLaunchAttributeValue value_out""",
    "cudaGraphKernelNodeSetAttribute": """
        in cudaGraphNode_t hNode, in cudaLaunchAttributeID attr, ref cudaLaunchAttributeValue value""",
    "cudaGraphAddMemcpyNode": """
        out cudaGraphNode_t pGraphNode, in cudaGraph_t graph, in cudaGraphNode_t* pDependencies
        size=numDependencies, in u64 numDependencies, ref cudaMemcpy3DParms pCopyParams""",
    "cudaGraphAddMemcpyNode1D": """
        out cudaGraphNode_t pGraphNode, in cudaGraph_t graph, in cudaGraphNode_t* pDependencies
        size=numDependencies, in u64 numDependencies, in wptr dst size=count, in ptr src size=count, in u64
        count, in cudaMemcpyKind kind""",
    "cudaGraphMemcpyNodeGetParams": "in cudaGraphNode_t node, out cudaMemcpy3DParms pNodeParams",
    "cudaGraphMemcpyNodeSetParams": "in cudaGraphNode_t node, ref cudaMemcpy3DParms pNodeParams",
    "cudaGraphMemcpyNodeSetParams1D": """
        in cudaGraphNode_t node, in wptr dst size=count, in ptr src size=count, in u64 count, in
        cudaMemcpyKind kind""",
    "cudaGraphAddMemsetNode": """
        out cudaGraphNode_t pGraphNode, in cudaGraph_t graph, in cudaGraphNode_t* pDependencies
        size=numDependencies, in u64 numDependencies, ref cudaMemsetParams pMemsetParams""",
    "cudaGraphMemsetNodeGetParams": "in cudaGraphNode_t node, out cudaMemsetParams pNodeParams",
    "cudaGraphMemsetNodeSetParams": "in cudaGraphNode_t node, ref cudaMemsetParams pNodeParams",
    "cudaGraphAddHostNode": """
        out cudaGraphNode_t pGraphNode, in cudaGraph_t graph, in cudaGraphNode_t* pDependencies
        size=numDependencies, in u64 numDependencies, ref cudaHostNodeParams pNodeParams""",
    "cudaGraphHostNodeGetParams": "in cudaGraphNode_t node, out cudaHostNodeParams pNodeParams",
    "cudaGraphHostNodeSetParams": "in cudaGraphNode_t node, ref cudaHostNodeParams pNodeParams",
    "cudaGraphAddChildGraphNode": """
        out cudaGraphNode_t pGraphNode, in cudaGraph_t graph, in cudaGraphNode_t* pDependencies
        size=numDependencies, in u64 numDependencies, in cudaGraph_t childGraph""",
    "cudaGraphChildGraphNodeGetGraph": "in cudaGraphNode_t node, out cudaGraph_t pGraph",
    "cudaGraphAddEmptyNode": """
        out cudaGraphNode_t pGraphNode, in cudaGraph_t graph, in cudaGraphNode_t* pDependencies
        size=numDependencies, in u64 numDependencies""",
    "cudaGraphAddEventRecordNode": """
        out cudaGraphNode_t pGraphNode, in cudaGraph_t graph, in cudaGraphNode_t* pDependencies
        size=numDependencies, in u64 numDependencies, in cudaEvent_t event""",
    "cudaGraphEventRecordNodeGetEvent": "in cudaGraphNode_t node, out cudaEvent_t event_out",
    "cudaGraphEventRecordNodeSetEvent": "in cudaGraphNode_t node, in cudaEvent_t event",
    "cudaGraphAddEventWaitNode": """
        out cudaGraphNode_t pGraphNode, in cudaGraph_t graph, in cudaGraphNode_t* pDependencies
        size=numDependencies, in u64 numDependencies, in cudaEvent_t event""",
    "cudaGraphEventWaitNodeGetEvent": "in cudaGraphNode_t node, out cudaEvent_t event_out",
    "cudaGraphEventWaitNodeSetEvent": "in cudaGraphNode_t node, in cudaEvent_t event",
    "cudaGraphAddExternalSemaphoresSignalNode": """
        out cudaGraphNode_t pGraphNode, in cudaGraph_t graph, in cudaGraphNode_t* pDependencies
        size=numDependencies, in u64 numDependencies, ref cudaExternalSemaphoreSignalNodeParams nodeParams""",
    "cudaGraphExternalSemaphoresSignalNodeGetParams": """
        in cudaGraphNode_t hNode, out cudaExternalSemaphoreSignalNodeParams params_out""",
    "cudaGraphExternalSemaphoresSignalNodeSetParams": """
        in cudaGraphNode_t hNode, ref cudaExternalSemaphoreSignalNodeParams nodeParams""",
    "cudaGraphAddExternalSemaphoresWaitNode": """
        out cudaGraphNode_t pGraphNode, in cudaGraph_t graph, in cudaGraphNode_t* pDependencies
        size=numDependencies, in u64 numDependencies, ref cudaExternalSemaphoreWaitNodeParams nodeParams""",
    "cudaGraphExternalSemaphoresWaitNodeGetParams": """
        in cudaGraphNode_t hNode, out cudaExternalSemaphoreWaitNodeParams params_out""",
    "cudaGraphExternalSemaphoresWaitNodeSetParams": """
        in cudaGraphNode_t hNode, ref cudaExternalSemaphoreWaitNodeParams nodeParams""",
    "cudaGraphAddMemAllocNode": """
        out cudaGraphNode_t pGraphNode, in cudaGraph_t graph, in cudaGraphNode_t* pDependencies
        size=numDependencies, in u64 numDependencies, ref cudaMemAllocNodeParams nodeParams""",
    "cudaGraphMemAllocNodeGetParams": "in cudaGraphNode_t node, out cudaMemAllocNodeParams params_out",
    "cudaGraphAddMemFreeNode": """
        out cudaGraphNode_t pGraphNode, in cudaGraph_t graph, in cudaGraphNode_t* pDependencies
        size=numDependencies, in u64 numDependencies, in ptr dptr""",
    "cudaGraphMemFreeNodeGetParams": "in cudaGraphNode_t node, out ptr dptr_out",
    "cudaDeviceGraphMemTrim": "in i32 device",
    "cudaDeviceGetGraphMemAttribute": """
        in i32 device, in cudaGraphMemAttributeType attr, out void value by=attr""",
    "cudaDeviceSetGraphMemAttribute": """
        in i32 device, in cudaGraphMemAttributeType attr, copy void value by=attr""",
    "cudaGraphClone": "out cudaGraph_t pGraphClone, in cudaGraph_t originalGraph",
    "cudaGraphNodeFindInClone": """
        out cudaGraphNode_t pNode, in cudaGraphNode_t originalNode, in cudaGraph_t clonedGraph""",
    "cudaGraphNodeGetType": "in cudaGraphNode_t node, out cudaGraphNodeType pType",
    "cudaGraphNodeGetContainingGraph": "in cudaGraphNode_t hNode, out cudaGraph_t phGraph",
    "cudaGraphNodeGetLocalId": "in cudaGraphNode_t hNode, out u32 nodeId",
    "cudaGraphNodeGetToolsId": "in cudaGraphNode_t hNode, out u64 toolsNodeId",
    "cudaGraphGetId": "in cudaGraph_t hGraph, out u32 graphID",
    "cudaGraphExecGetId": "in cudaGraphExec_t hGraphExec, out u32 graphID",
    "cudaGraphGetNodes": """
        in cudaGraph_t graph, out cudaGraphNode_t[] nodes size=numNodes, inout u64 numNodes default=0""",
    "cudaGraphGetRootNodes": """
        in cudaGraph_t graph, out cudaGraphNode_t[] pRootNodes size=pNumRootNodes, inout u64 pNumRootNodes
        default=0""",
    "cudaGraphGetEdges": """
        in cudaGraph_t graph, out cudaGraphNode_t[] from_ size=numEdges, out cudaGraphNode_t[] to
        size=numEdges, out cudaGraphEdgeData[] edgeData size=numEdges, inout u64 numEdges default=0""",
    "cudaGraphNodeGetDependencies": """
        in cudaGraphNode_t node, out cudaGraphNode_t[] pDependencies size=pNumDependencies, out
        cudaGraphEdgeData[] edgeData size=pNumDependencies, inout u64 pNumDependencies default=0""",
    "cudaGraphNodeGetDependentNodes": """
        in cudaGraphNode_t node, out cudaGraphNode_t[] pDependentNodes size=pNumDependentNodes, out
        cudaGraphEdgeData[] edgeData size=pNumDependentNodes, inout u64 pNumDependentNodes default=0""",
    "cudaGraphAddDependencies": """
        in cudaGraph_t graph, in cudaGraphNode_t* from_ size=numDependencies, in cudaGraphNode_t* to
        size=numDependencies, in cudaGraphEdgeData* edgeData size=numDependencies optional, in u64
        numDependencies""",
    "cudaGraphRemoveDependencies": """
        in cudaGraph_t graph, in cudaGraphNode_t* from_ size=numDependencies, in cudaGraphNode_t* to
        size=numDependencies, in cudaGraphEdgeData* edgeData size=numDependencies optional, in u64
        numDependencies""",
    "cudaGraphDestroyNode": "in cudaGraphNode_t node",
    "cudaGraphInstantiate": "out cudaGraphExec_t pGraphExec, in cudaGraph_t graph, in u64 flags",
    "cudaGraphInstantiateWithFlags": "out cudaGraphExec_t pGraphExec, in cudaGraph_t graph, in u64 flags",
    "cudaGraphInstantiateWithParams": """
        out cudaGraphExec_t pGraphExec, in cudaGraph_t graph, ref cudaGraphInstantiateParams instantiateParams""",
    "cudaGraphExecGetFlags": "in cudaGraphExec_t graphExec, out u64 flags",
    "cudaGraphExecKernelNodeSetParams": """
        in cudaGraphExec_t hGraphExec, in cudaGraphNode_t node, ref cudaKernelNodeParams pNodeParams""",
    "cudaGraphExecMemcpyNodeSetParams": """
        in cudaGraphExec_t hGraphExec, in cudaGraphNode_t node, ref cudaMemcpy3DParms pNodeParams""",
    "cudaGraphExecMemcpyNodeSetParams1D": """
        in cudaGraphExec_t hGraphExec, in cudaGraphNode_t node, in wptr dst size=count, in ptr src size=count,
        in u64 count, in cudaMemcpyKind kind""",
    "cudaGraphExecMemsetNodeSetParams": """
        in cudaGraphExec_t hGraphExec, in cudaGraphNode_t node, ref cudaMemsetParams pNodeParams""",
    "cudaGraphExecHostNodeSetParams": """
        in cudaGraphExec_t hGraphExec, in cudaGraphNode_t node, ref cudaHostNodeParams pNodeParams""",
    "cudaGraphExecChildGraphNodeSetParams": """
        in cudaGraphExec_t hGraphExec, in cudaGraphNode_t node, in cudaGraph_t childGraph""",
    "cudaGraphExecEventRecordNodeSetEvent": """
        in cudaGraphExec_t hGraphExec, in cudaGraphNode_t hNode, in cudaEvent_t event""",
    "cudaGraphExecEventWaitNodeSetEvent": """
        in cudaGraphExec_t hGraphExec, in cudaGraphNode_t hNode, in cudaEvent_t event""",
    "cudaGraphExecExternalSemaphoresSignalNodeSetParams": """
        in cudaGraphExec_t hGraphExec, in cudaGraphNode_t hNode, ref cudaExternalSemaphoreSignalNodeParams
        nodeParams""",
    "cudaGraphExecExternalSemaphoresWaitNodeSetParams": """
        in cudaGraphExec_t hGraphExec, in cudaGraphNode_t hNode, ref cudaExternalSemaphoreWaitNodeParams
        nodeParams""",
    "cudaGraphNodeSetEnabled": "in cudaGraphExec_t hGraphExec, in cudaGraphNode_t hNode, in u32 isEnabled",
    "cudaGraphNodeGetEnabled": "in cudaGraphExec_t hGraphExec, in cudaGraphNode_t hNode, out u32 isEnabled",
    "cudaGraphExecUpdate": """
        in cudaGraphExec_t hGraphExec, in cudaGraph_t hGraph, out cudaGraphExecUpdateResultInfo resultInfo""",
    "cudaGraphUpload": "in cudaGraphExec_t graphExec, in cudaStream_t stream",
    "cudaGraphLaunch": "in cudaGraphExec_t graphExec, in cudaStream_t stream",
    "cudaGraphExecDestroy": "in cudaGraphExec_t graphExec",
    "cudaGraphDestroy": "in cudaGraph_t graph",
    "cudaGraphDebugDotPrint": "in cudaGraph_t graph, in str path, in u32 flags",
    "cudaUserObjectCreate": """
        out cudaUserObject_t object_out, in ptr ptr, in cudaHostFn_t destroy, in u32 initialRefcount, in u32
        flags""",
    "cudaUserObjectRetain": "in cudaUserObject_t object, in u32 count",
    "cudaUserObjectRelease": "in cudaUserObject_t object, in u32 count",
    "cudaGraphRetainUserObject": """
        in cudaGraph_t graph, in cudaUserObject_t object, in u32 count, in u32 flags""",
    "cudaGraphReleaseUserObject": "in cudaGraph_t graph, in cudaUserObject_t object, in u32 count",
    "cudaGraphAddNode": """
        out cudaGraphNode_t pGraphNode, in cudaGraph_t graph, in cudaGraphNode_t* pDependencies
        size=numDependencies, in cudaGraphEdgeData* dependencyData size=numDependencies optional, in u64
        numDependencies, ref cudaGraphNodeParams nodeParams""",
    "cudaGraphNodeSetParams": "in cudaGraphNode_t node, ref cudaGraphNodeParams nodeParams",
    "cudaGraphNodeGetParams": "in cudaGraphNode_t node, out cudaGraphNodeParams nodeParams",
    "cudaGraphExecNodeSetParams": """
        in cudaGraphExec_t graphExec, in cudaGraphNode_t node, ref cudaGraphNodeParams nodeParams""",
    "cudaGraphConditionalHandleCreate": """
        out cudaGraphConditionalHandle pHandle_out, in cudaGraph_t graph, in u32 defaultLaunchValue, in u32
        flags""",
    "cudaGraphConditionalHandleCreate_v2": """
        out cudaGraphConditionalHandle pHandle_out, in cudaGraph_t graph, in cudaExecutionContext_t ctx, in
        u32 defaultLaunchValue, in u32 flags""",
    "cudaGetDriverEntryPoint": """
        in str symbol, out ptr funcPtr, in u64 flags, out cudaDriverEntryPointQueryResult driverStatus""",
    "cudaGetDriverEntryPointByVersion": """
        in str symbol, out ptr funcPtr, in u32 cudaVersion, in u64 flags, out cudaDriverEntryPointQueryResult
        driverStatus""",
    "cudaLibraryLoadData": """
        out cudaLibrary_t library, in ptr code, in cudaJitOption* jitOptions size=numJitOptions, options ptr
        jitOptionsValues size=numJitOptions by=jitOptions, in u32 numJitOptions, in cudaLibraryOption*
        libraryOptions size=numLibraryOptions, options ptr libraryOptionValues size=numLibraryOptions
        by=libraryOptions, in u32 numLibraryOptions""",
    "cudaLibraryLoadFromFile": """
        out cudaLibrary_t library, in str fileName, in cudaJitOption* jitOptions size=numJitOptions, options
        ptr jitOptionsValues size=numJitOptions by=jitOptions, in u32 numJitOptions, in cudaLibraryOption*
        libraryOptions size=numLibraryOptions, options ptr libraryOptionValues size=numLibraryOptions
        by=libraryOptions, in u32 numLibraryOptions""",
    "cudaLibraryUnload": "in cudaLibrary_t library",
    "cudaLibraryGetKernel": "out cudaKernel_t pKernel, in cudaLibrary_t library, in str name",
    "cudaLibraryGetGlobal": "out ptr dptr, out u64 numbytes, in cudaLibrary_t library, in str name",
    "cudaLibraryGetManaged": "out ptr dptr, out u64 numbytes, in cudaLibrary_t library, in str name",
    "cudaLibraryGetUnifiedFunction": "out ptr fptr, in cudaLibrary_t library, in str symbol",
    "cudaLibraryGetKernelCount": "out u32 count, in cudaLibrary_t lib",
    "cudaLibraryEnumerateKernels": """
        out cudaKernel_t[] kernels size=numKernels, in u32 numKernels, in cudaLibrary_t lib""",
    "cudaKernelSetAttributeForDevice": """
        in cudaKernel_t kernel, in cudaFuncAttribute attr, in i32 value, in i32 device""",
    "cudaDeviceGetDevResource": """
        in i32 device, out cudaDevResource resource, in cudaDevResourceType typename""",
    "cudaDevSmResourceSplitByCount": """
        out cudaDevResource[] result size=nbGroups, inout u32 nbGroups, ref cudaDevResource input_, out
        cudaDevResource remaining, in u32 flags, in u32 minCount""",
    "cudaDevSmResourceSplit": """
        out cudaDevResource[] result size=nbGroups, in u32 nbGroups, ref cudaDevResource input_, out
        cudaDevResource remainder, in u32 flags, in cudaDevSmResourceGroupParams* groupParams size=nbGroups
        optional""",
    "cudaDevResourceGenerateDesc": """
        out cudaDevResourceDesc_t phDesc, in cudaDevResource* resources size=nbResources, in u32 nbResources""",
    "cudaGreenCtxCreate": """
        out cudaExecutionContext_t phCtx, in cudaDevResourceDesc_t desc, in i32 device, in u32 flags""",
    "cudaExecutionCtxDestroy": "in cudaExecutionContext_t ctx",
    "cudaExecutionCtxGetDevResource": """
        in cudaExecutionContext_t ctx, out cudaDevResource resource, in cudaDevResourceType typename""",
    "cudaExecutionCtxGetDevice": "out i32 device, in cudaExecutionContext_t ctx",
    "cudaExecutionCtxGetId": "in cudaExecutionContext_t ctx, out u64 ctxId",
    "cudaExecutionCtxStreamCreate": """
        out cudaStream_t phStream, in cudaExecutionContext_t ctx, in u32 flags, in i32 priority""",
    "cudaExecutionCtxSynchronize": "in cudaExecutionContext_t ctx",
    "cudaStreamGetDevResource": """
        in cudaStream_t hStream, out cudaDevResource resource, in cudaDevResourceType typename""",
    "cudaExecutionCtxRecordEvent": "in cudaExecutionContext_t ctx, in cudaEvent_t event",
    "cudaExecutionCtxWaitEvent": "in cudaExecutionContext_t ctx, in cudaEvent_t event",
    "cudaDeviceGetExecutionCtx": "out cudaExecutionContext_t ctx, in i32 device",
    "cudaGetExportTable": "out ptr ppExportTable, ref CUuuid pExportTableId",
    "cudaGetKernel": "out cudaKernel_t kernelPtr, in ptr entryFuncAddr",
    "cudaProfilerStart": "",
    "cudaProfilerStop": "",
    "cudaGraphicsEGLRegisterImage": """
        out cudaGraphicsResource_t pCudaResource, in EGLImageKHR image, in u32 flags""",
    "cudaEGLStreamConsumerConnect": "out cudaEglStreamConnection conn, in EGLStreamKHR eglStream",
    "cudaEGLStreamConsumerConnectWithFlags": """
        out cudaEglStreamConnection conn, in EGLStreamKHR eglStream, in u32 flags""",
    "cudaEGLStreamConsumerDisconnect": "ref cudaEglStreamConnection conn",
    "cudaEGLStreamConsumerAcquireFrame": """
        ref cudaEglStreamConnection conn, ref cudaGraphicsResource_t pCudaResource, ref cudaStream_t pStream,
        in u32 timeout""",
    "cudaEGLStreamConsumerReleaseFrame": """
        ref cudaEglStreamConnection conn, in cudaGraphicsResource_t pCudaResource, ref cudaStream_t pStream""",
    "cudaEGLStreamProducerConnect": """
        out cudaEglStreamConnection conn, in EGLStreamKHR eglStream, in EGLint width, in EGLint height""",
    "cudaEGLStreamProducerDisconnect": "ref cudaEglStreamConnection conn",
    "cudaEGLStreamProducerPresentFrame": """
        ref cudaEglStreamConnection conn, in cudaEglFrame eglframe, ref cudaStream_t pStream""",
    "cudaEGLStreamProducerReturnFrame": """
        ref cudaEglStreamConnection conn, ref cudaEglFrame eglframe, ref cudaStream_t pStream""",
    "cudaGraphicsResourceGetMappedEglFrame": """
        out cudaEglFrame eglFrame, in cudaGraphicsResource_t resource, in u32 index, in u32 mipLevel""",
    "cudaEventCreateFromEGLSync": "out cudaEvent_t phEvent, in EGLSyncKHR eglSync, in u32 flags",
    "cudaGLGetDevices": """
        out u32 pCudaDeviceCount, out i32[] pCudaDevices size=cudaDeviceCount, in u32 cudaDeviceCount, in
        cudaGLDeviceList deviceList""",
    "cudaGraphicsGLRegisterImage": """
        out cudaGraphicsResource_t resource, in GLuint image, in GLenum target, in u32 flags""",
    "cudaGraphicsGLRegisterBuffer": "out cudaGraphicsResource_t resource, in GLuint buffer, in u32 flags",
    "cudaVDPAUGetDevice": "out i32 device, in VdpDevice vdpDevice, ref VdpGetProcAddress vdpGetProcAddress",
    "cudaVDPAUSetVDPAUDevice": """
        in i32 device, in VdpDevice vdpDevice, ref VdpGetProcAddress vdpGetProcAddress""",
    "cudaGraphicsVDPAURegisterVideoSurface": """
        out cudaGraphicsResource_t resource, in VdpVideoSurface vdpSurface, in u32 flags""",
    "cudaGraphicsVDPAURegisterOutputSurface": """
        out cudaGraphicsResource_t resource, in VdpOutputSurface vdpSurface, in u32 flags""",
    "getLocalRuntimeVersion": "out i32 runtimeVersion",
    "make_cudaPitchedPtr": """
        into ptr d offset=0, into u64 p offset=8, into u64 xsz offset=16, into u64 ysz offset=24, made
        cudaPitchedPtr made""",
    "make_cudaPos": "into u64 x offset=0, into u64 y offset=8, into u64 z offset=16, made cudaPos made",
    "make_cudaExtent": "into u64 w offset=0, into u64 h offset=8, into u64 d offset=16, made cudaExtent made",
    "cudaCreateChannelDesc": """
        into i32 x offset=0, into i32 y offset=4, into i32 z offset=8, into i32 w offset=12, into
        cudaChannelFormatKind f offset=16, made cudaChannelFormatDesc made""",
}
SYMBOLS = {
    "getLocalRuntimeVersion": "cudaRuntimeGetVersion",
}
PER_THREAD_SYMBOLS = {
    "cudaStreamGetPriority": "cudaStreamGetPriority_ptsz",
    "cudaStreamGetFlags": "cudaStreamGetFlags_ptsz",
    "cudaStreamGetId": "cudaStreamGetId_ptsz",
    "cudaStreamGetDevice": "cudaStreamGetDevice_ptsz",
    "cudaStreamCopyAttributes": "cudaStreamCopyAttributes_ptsz",
    "cudaStreamGetAttribute": "cudaStreamGetAttribute_ptsz",
    "cudaStreamSetAttribute": "cudaStreamSetAttribute_ptsz",
    "cudaStreamWaitEvent": "cudaStreamWaitEvent_ptsz",
    "cudaStreamAddCallback": "cudaStreamAddCallback_ptsz",
    "cudaStreamSynchronize": "cudaStreamSynchronize_ptsz",
    "cudaStreamQuery": "cudaStreamQuery_ptsz",
    "cudaStreamAttachMemAsync": "cudaStreamAttachMemAsync_ptsz",
    "cudaStreamBeginCapture": "cudaStreamBeginCapture_ptsz",
    "cudaStreamBeginRecaptureToGraph": "cudaStreamBeginRecaptureToGraph_ptsz",
    "cudaStreamBeginCaptureToGraph": "cudaStreamBeginCaptureToGraph_ptsz",
    "cudaStreamEndCapture": "cudaStreamEndCapture_ptsz",
    "cudaStreamIsCapturing": "cudaStreamIsCapturing_ptsz",
    "cudaStreamGetCaptureInfo": "cudaStreamGetCaptureInfo_ptsz",
    "cudaStreamUpdateCaptureDependencies": "cudaStreamUpdateCaptureDependencies_ptsz",
    "cudaEventRecord": "cudaEventRecord_ptsz",
    "cudaEventRecordWithFlags": "cudaEventRecordWithFlags_ptsz",
    "cudaSignalExternalSemaphoresAsync": "cudaSignalExternalSemaphoresAsync_ptsz",
    "cudaWaitExternalSemaphoresAsync": "cudaWaitExternalSemaphoresAsync_ptsz",
    "cudaLaunchKernel": "cudaLaunchKernel_ptsz",
    "cudaLaunchKernelExC": "cudaLaunchKernelExC_ptsz",
    "cudaLaunchCooperativeKernel": "cudaLaunchCooperativeKernel_ptsz",
    "cudaLaunchHostFunc": "cudaLaunchHostFunc_ptsz",
    "cudaLaunchHostFunc_v2": "cudaLaunchHostFunc_v2_ptsz",
    "cudaMemcpy3D": "cudaMemcpy3D_ptds",
    "cudaMemcpy3DPeer": "cudaMemcpy3DPeer_ptds",
    "cudaMemcpy3DAsync": "cudaMemcpy3DAsync_ptsz",
    "cudaMemcpy3DPeerAsync": "cudaMemcpy3DPeerAsync_ptsz",
    "cudaMemcpy": "cudaMemcpy_ptds",
    "cudaMemcpy2D": "cudaMemcpy2D_ptds",
    "cudaMemcpy2DToArray": "cudaMemcpy2DToArray_ptds",
    "cudaMemcpy2DFromArray": "cudaMemcpy2DFromArray_ptds",
    "cudaMemcpy2DArrayToArray": "cudaMemcpy2DArrayToArray_ptds",
    "cudaMemcpyAsync": "cudaMemcpyAsync_ptsz",
    "cudaMemcpyBatchAsync": "cudaMemcpyBatchAsync_ptsz",
    "cudaMemcpy3DBatchAsync": "cudaMemcpy3DBatchAsync_ptsz",
    "cudaMemcpyWithAttributesAsync": "cudaMemcpyWithAttributesAsync_ptsz",
    "cudaMemcpy3DWithAttributesAsync": "cudaMemcpy3DWithAttributesAsync_ptsz",
    "cudaMemcpy2DAsync": "cudaMemcpy2DAsync_ptsz",
    "cudaMemcpy2DToArrayAsync": "cudaMemcpy2DToArrayAsync_ptsz",
    "cudaMemcpy2DFromArrayAsync": "cudaMemcpy2DFromArrayAsync_ptsz",
    "cudaMemset": "cudaMemset_ptds",
    "cudaMemset2D": "cudaMemset2D_ptds",
    "cudaMemset3D": "cudaMemset3D_ptds",
    "cudaMemsetAsync": "cudaMemsetAsync_ptsz",
    "cudaMemset2DAsync": "cudaMemset2DAsync_ptsz",
    "cudaMemset3DAsync": "cudaMemset3DAsync_ptsz",
    "cudaMemPrefetchAsync": "cudaMemPrefetchAsync_ptsz",
    "cudaMemPrefetchBatchAsync": "cudaMemPrefetchBatchAsync_ptsz",
    "cudaMemDiscardBatchAsync": "cudaMemDiscardBatchAsync_ptsz",
    "cudaMemDiscardAndPrefetchBatchAsync": "cudaMemDiscardAndPrefetchBatchAsync_ptsz",
    "cudaMemcpyToArray": "cudaMemcpyToArray_ptds",
    "cudaMemcpyFromArray": "cudaMemcpyFromArray_ptds",
    "cudaMemcpyArrayToArray": "cudaMemcpyArrayToArray_ptds",
    "cudaMemcpyToArrayAsync": "cudaMemcpyToArrayAsync_ptsz",
    "cudaMemcpyFromArrayAsync": "cudaMemcpyFromArrayAsync_ptsz",
    "cudaMallocAsync": "cudaMallocAsync_ptsz",
    "cudaFreeAsync": "cudaFreeAsync_ptsz",
    "cudaMallocFromPoolAsync": "cudaMallocFromPoolAsync_ptsz",
    "cudaGraphInstantiateWithParams": "cudaGraphInstantiateWithParams_ptsz",
    "cudaGraphUpload": "cudaGraphUpload_ptsz",
    "cudaGraphLaunch": "cudaGraphLaunch_ptsz",
    "cudaGetDriverEntryPoint": "cudaGetDriverEntryPoint_ptsz",
    "cudaGetDriverEntryPointByVersion": "cudaGetDriverEntryPointByVersion_ptsz",
    "cudaStreamGetDevResource": "cudaStreamGetDevResource_ptsz",
}
ENUMS = {
    "cudaRoundMode": "cudaRoundNearest=0 cudaRoundZero=1 cudaRoundPosInf=2 cudaRoundMinInf=3",
    "cudaError_t": """
        cudaSuccess=0 cudaErrorInvalidValue=1 cudaErrorMemoryAllocation=2 cudaErrorInitializationError=3
        cudaErrorCudartUnloading=4 cudaErrorProfilerDisabled=5 cudaErrorProfilerNotInitialized=6
        cudaErrorProfilerAlreadyStarted=7 cudaErrorProfilerAlreadyStopped=8 cudaErrorInvalidConfiguration=9
        cudaErrorVersionTranslation=10 cudaErrorInvalidPitchValue=12 cudaErrorInvalidSymbol=13
        cudaErrorInvalidHostPointer=16 cudaErrorInvalidDevicePointer=17 cudaErrorInvalidTexture=18
        cudaErrorInvalidTextureBinding=19 cudaErrorInvalidChannelDescriptor=20
        cudaErrorInvalidMemcpyDirection=21 cudaErrorAddressOfConstant=22 cudaErrorTextureFetchFailed=23
        cudaErrorTextureNotBound=24 cudaErrorSynchronizationError=25 cudaErrorInvalidFilterSetting=26
        cudaErrorInvalidNormSetting=27 cudaErrorMixedDeviceExecution=28 cudaErrorNotYetImplemented=31
        cudaErrorMemoryValueTooLarge=32 cudaErrorStubLibrary=34 cudaErrorInsufficientDriver=35
        cudaErrorCallRequiresNewerDriver=36 cudaErrorInvalidSurface=37 cudaErrorDuplicateVariableName=43
        cudaErrorDuplicateTextureName=44 cudaErrorDuplicateSurfaceName=45 cudaErrorDevicesUnavailable=46
        cudaErrorIncompatibleDriverContext=49 cudaErrorMissingConfiguration=52 cudaErrorPriorLaunchFailure=53
        cudaErrorLaunchMaxDepthExceeded=65 cudaErrorLaunchFileScopedTex=66 cudaErrorLaunchFileScopedSurf=67
        cudaErrorSyncDepthExceeded=68 cudaErrorLaunchPendingCountExceeded=69 cudaErrorInvalidDeviceFunction=98
        cudaErrorNoDevice=100 cudaErrorInvalidDevice=101 cudaErrorDeviceNotLicensed=102
        cudaErrorSoftwareValidityNotEstablished=103 cudaErrorStartupFailure=127
        cudaErrorInvalidKernelImage=200 cudaErrorDeviceUninitialized=201 cudaErrorMapBufferObjectFailed=205
        cudaErrorUnmapBufferObjectFailed=206 cudaErrorArrayIsMapped=207 cudaErrorAlreadyMapped=208
        cudaErrorNoKernelImageForDevice=209 cudaErrorAlreadyAcquired=210 cudaErrorNotMapped=211
        cudaErrorNotMappedAsArray=212 cudaErrorNotMappedAsPointer=213 cudaErrorECCUncorrectable=214
        cudaErrorUnsupportedLimit=215 cudaErrorDeviceAlreadyInUse=216 cudaErrorPeerAccessUnsupported=217
        cudaErrorInvalidPtx=218 cudaErrorInvalidGraphicsContext=219 cudaErrorNvlinkUncorrectable=220
        cudaErrorJitCompilerNotFound=221 cudaErrorUnsupportedPtxVersion=222
        cudaErrorJitCompilationDisabled=223 cudaErrorUnsupportedExecAffinity=224
        cudaErrorUnsupportedDevSideSync=225 cudaErrorContained=226 cudaErrorInsufficientLoaderVersion=227
        cudaErrorInvalidSource=300 cudaErrorFileNotFound=301 cudaErrorSharedObjectSymbolNotFound=302
        cudaErrorSharedObjectInitFailed=303 cudaErrorOperatingSystem=304 cudaErrorInvalidResourceHandle=400
        cudaErrorIllegalState=401 cudaErrorLossyQuery=402 cudaErrorSymbolNotFound=500 cudaErrorNotReady=600
        cudaErrorIllegalAddress=700 cudaErrorLaunchOutOfResources=701 cudaErrorLaunchTimeout=702
        cudaErrorLaunchIncompatibleTexturing=703 cudaErrorPeerAccessAlreadyEnabled=704
        cudaErrorPeerAccessNotEnabled=705 cudaErrorSetOnActiveProcess=708 cudaErrorContextIsDestroyed=709
        cudaErrorAssert=710 cudaErrorTooManyPeers=711 cudaErrorHostMemoryAlreadyRegistered=712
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
        cudaErrorInvalidResourceType=914 cudaErrorInvalidResourceConfiguration=915 cudaErrorStreamDetached=917
        cudaErrorGraphRecaptureFailure=918 cudaErrorFabricNotReady=919 cudaErrorUnknown=999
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
        cudaChannelFormatKindUnsignedBlockCompressed7SRGB=30 cudaChannelFormatKindUnsignedNormalized1010102=31
        cudaChannelFormatKindUnsigned8Packed422=32 cudaChannelFormatKindUnsigned8Packed444=33
        cudaChannelFormatKindUnsigned8SemiPlanar420=34 cudaChannelFormatKindUnsigned16SemiPlanar420=35
        cudaChannelFormatKindUnsigned8SemiPlanar422=36 cudaChannelFormatKindUnsigned16SemiPlanar422=37
        cudaChannelFormatKindUnsigned8SemiPlanar444=38 cudaChannelFormatKindUnsigned16SemiPlanar444=39
        cudaChannelFormatKindUnsigned8Planar420=40 cudaChannelFormatKindUnsigned16Planar420=41
        cudaChannelFormatKindUnsigned8Planar422=42 cudaChannelFormatKindUnsigned16Planar422=43
        cudaChannelFormatKindUnsigned8Planar444=44 cudaChannelFormatKindUnsigned16Planar444=45""",
    "cudaMemoryType": """
        cudaMemoryTypeUnregistered=0 cudaMemoryTypeHost=1 cudaMemoryTypeDevice=2 cudaMemoryTypeManaged=3""",
    "cudaMemcpyKind": """
        cudaMemcpyHostToHost=0 cudaMemcpyHostToDevice=1 cudaMemcpyDeviceToHost=2 cudaMemcpyDeviceToDevice=3
        cudaMemcpyDefault=4""",
    "cudaAccessProperty": """
        cudaAccessPropertyNormal=0 cudaAccessPropertyStreaming=1 cudaAccessPropertyPersisting=2""",
    "cudaStreamCaptureStatus": """
        cudaStreamCaptureStatusNone=0 cudaStreamCaptureStatusActive=1 cudaStreamCaptureStatusInvalidated=2""",
    "cudaGraphRecaptureStatus": """
        cudaGraphRecaptureEligibleForUpdate=0 cudaGraphRecaptureIneligibleForUpdate=1
        cudaGraphRecaptureError=2""",
    "cudaStreamCaptureMode": """
        cudaStreamCaptureModeGlobal=0 cudaStreamCaptureModeThreadLocal=1 cudaStreamCaptureModeRelaxed=2""",
    "cudaSynchronizationPolicy": """
        cudaSyncPolicyAuto=1 cudaSyncPolicySpin=2 cudaSyncPolicyYield=3 cudaSyncPolicyBlockingSync=4""",
    "cudaClusterSchedulingPolicy": """
        cudaClusterSchedulingPolicyDefault=0 cudaClusterSchedulingPolicySpread=1
        cudaClusterSchedulingPolicyLoadBalancing=2 cudaClusterSchedulingPolicyRubinDsmemLocality=3""",
    "cudaStreamUpdateCaptureDependenciesFlags": """
        cudaStreamAddCaptureDependencies=0 cudaStreamSetCaptureDependencies=1""",
    "cudaUserObjectFlags": "cudaUserObjectNoDestructorSync=1",
    "cudaUserObjectRetainFlags": "cudaGraphUserObjectMove=1",
    "cudaHostTaskSyncMode": "cudaHostTaskBlocking=0 cudaHostTaskSpinWait=1",
    "cudaGraphicsRegisterFlags": """
        cudaGraphicsRegisterFlagsNone=0 cudaGraphicsRegisterFlagsReadOnly=1
        cudaGraphicsRegisterFlagsWriteDiscard=2 cudaGraphicsRegisterFlagsSurfaceLoadStore=4
        cudaGraphicsRegisterFlagsTextureGather=8""",
    "cudaGraphicsMapFlags": """
        cudaGraphicsMapFlagsNone=0 cudaGraphicsMapFlagsReadOnly=1 cudaGraphicsMapFlagsWriteDiscard=2""",
    "cudaGraphicsCubeFace": """
        cudaGraphicsCubeFacePositiveX=0 cudaGraphicsCubeFaceNegativeX=1 cudaGraphicsCubeFacePositiveY=2
        cudaGraphicsCubeFaceNegativeY=3 cudaGraphicsCubeFacePositiveZ=4 cudaGraphicsCubeFaceNegativeZ=5""",
    "cudaResourceType": """
        cudaResourceTypeArray=0 cudaResourceTypeMipmappedArray=1 cudaResourceTypeLinear=2
        cudaResourceTypePitch2D=3""",
    "cudaResourceViewFormat": """
        cudaResViewFormatNone=0 cudaResViewFormatUnsignedChar1=1 cudaResViewFormatUnsignedChar2=2
        cudaResViewFormatUnsignedChar4=3 cudaResViewFormatSignedChar1=4 cudaResViewFormatSignedChar2=5
        cudaResViewFormatSignedChar4=6 cudaResViewFormatUnsignedShort1=7 cudaResViewFormatUnsignedShort2=8
        cudaResViewFormatUnsignedShort4=9 cudaResViewFormatSignedShort1=10 cudaResViewFormatSignedShort2=11
        cudaResViewFormatSignedShort4=12 cudaResViewFormatUnsignedInt1=13 cudaResViewFormatUnsignedInt2=14
        cudaResViewFormatUnsignedInt4=15 cudaResViewFormatSignedInt1=16 cudaResViewFormatSignedInt2=17
        cudaResViewFormatSignedInt4=18 cudaResViewFormatHalf1=19 cudaResViewFormatHalf2=20
        cudaResViewFormatHalf4=21 cudaResViewFormatFloat1=22 cudaResViewFormatFloat2=23
        cudaResViewFormatFloat4=24 cudaResViewFormatUnsignedBlockCompressed1=25
        cudaResViewFormatUnsignedBlockCompressed2=26 cudaResViewFormatUnsignedBlockCompressed3=27
        cudaResViewFormatUnsignedBlockCompressed4=28 cudaResViewFormatSignedBlockCompressed4=29
        cudaResViewFormatUnsignedBlockCompressed5=30 cudaResViewFormatSignedBlockCompressed5=31
        cudaResViewFormatUnsignedBlockCompressed6H=32 cudaResViewFormatSignedBlockCompressed6H=33
        cudaResViewFormatUnsignedBlockCompressed7=34""",
    "cudaSharedMemoryMode": """
        cudaSharedMemoryModeDefault=0 cudaSharedMemoryModeRequirePortable=1
        cudaSharedMemoryModeAllowNonPortable=2 cudaSharedMemoryModeAllowOversizedSharedMemory=3
        cudaSharedMemoryModePreferOversizedSharedMemory=4""",
    "cudaFuncAttribute": """
        cudaFuncAttributeMaxDynamicSharedMemorySize=8 cudaFuncAttributePreferredSharedMemoryCarveout=9
        cudaFuncAttributeClusterDimMustBeSet=10 cudaFuncAttributeRequiredClusterWidth=11
        cudaFuncAttributeRequiredClusterHeight=12 cudaFuncAttributeRequiredClusterDepth=13
        cudaFuncAttributeNonPortableClusterSizeAllowed=14
        cudaFuncAttributeClusterSchedulingPolicyPreference=15 cudaFuncAttributeSharedMemoryMode=16
        cudaFuncAttributeMax=17""",
    "cudaFuncCache": """
        cudaFuncCachePreferNone=0 cudaFuncCachePreferShared=1 cudaFuncCachePreferL1=2
        cudaFuncCachePreferEqual=3""",
    "cudaSharedMemConfig": """
        cudaSharedMemBankSizeDefault=0 cudaSharedMemBankSizeFourByte=1 cudaSharedMemBankSizeEightByte=2""",
    "cudaSharedCarveout": """
        cudaSharedmemCarveoutDefault=-1 cudaSharedmemCarveoutMaxShared=100 cudaSharedmemCarveoutMaxL1=0""",
    "cudaComputeMode": """
        cudaComputeModeDefault=0 cudaComputeModeExclusive=1 cudaComputeModeProhibited=2
        cudaComputeModeExclusiveProcess=3""",
    "cudaLimit": """
        cudaLimitStackSize=0 cudaLimitPrintfFifoSize=1 cudaLimitMallocHeapSize=2
        cudaLimitDevRuntimeSyncDepth=3 cudaLimitDevRuntimePendingLaunchCount=4
        cudaLimitMaxL2FetchGranularity=5 cudaLimitPersistingL2CacheSize=6 cudaLimitPerBlockMemorySize=10""",
    "cudaMemoryAdvise": """
        cudaMemAdviseSetReadMostly=1 cudaMemAdviseUnsetReadMostly=2 cudaMemAdviseSetPreferredLocation=3
        cudaMemAdviseUnsetPreferredLocation=4 cudaMemAdviseSetAccessedBy=5 cudaMemAdviseUnsetAccessedBy=6""",
    "cudaMemRangeAttribute": """
        cudaMemRangeAttributeReadMostly=1 cudaMemRangeAttributePreferredLocation=2
        cudaMemRangeAttributeAccessedBy=3 cudaMemRangeAttributeLastPrefetchLocation=4
        cudaMemRangeAttributePreferredLocationType=5 cudaMemRangeAttributePreferredLocationId=6
        cudaMemRangeAttributeLastPrefetchLocationType=7 cudaMemRangeAttributeLastPrefetchLocationId=8""",
    "cudaFlushGPUDirectRDMAWritesOptions": """
        cudaFlushGPUDirectRDMAWritesOptionHost=1 cudaFlushGPUDirectRDMAWritesOptionMemOps=2""",
    "cudaGPUDirectRDMAWritesOrdering": """
        cudaGPUDirectRDMAWritesOrderingNone=0 cudaGPUDirectRDMAWritesOrderingOwner=100
        cudaGPUDirectRDMAWritesOrderingAllDevices=200""",
    "cudaFlushGPUDirectRDMAWritesScope": """
        cudaFlushGPUDirectRDMAWritesToOwner=100 cudaFlushGPUDirectRDMAWritesToAllDevices=200""",
    "cudaFlushGPUDirectRDMAWritesTarget": "cudaFlushGPUDirectRDMAWritesTargetCurrentDevice=0",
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
        cudaDevAttrCooperativeLaunch=95 cudaDevAttrReserved96=96 cudaDevAttrMaxSharedMemoryPerBlockOptin=97
        cudaDevAttrCanFlushRemoteWrites=98 cudaDevAttrHostRegisterSupported=99
        cudaDevAttrPageableMemoryAccessUsesHostPageTables=100 cudaDevAttrDirectManagedMemAccessFromHost=101
        cudaDevAttrMaxBlocksPerMultiprocessor=106 cudaDevAttrMaxPersistingL2CacheSize=108
        cudaDevAttrMaxAccessPolicyWindowSize=109 cudaDevAttrReservedSharedMemoryPerBlock=111
        cudaDevAttrSparseCudaArraySupported=112 cudaDevAttrHostRegisterReadOnlySupported=113
        cudaDevAttrTimelineSemaphoreInteropSupported=114 cudaDevAttrMemoryPoolsSupported=115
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
        cudaDevAttrHostMemoryPoolsSupported=144 cudaDevAttrReserved145=145
        cudaDevAttrOnlyPartialHostNativeAtomicSupported=147 cudaDevAttrAtomicReductionSupported=148
        cudaDevAttrLocalityDomainCount=149 cudaDevAttrOversizedSharedMemoryPerBlock=150
        cudaDevAttrCigStreamsSupported=151 cudaDevAttrLocalityDomainMultiprocessorCount=157
        cudaDevAttrTensorMapLargeTensorMinSize=160 cudaDevAttrMax=161""",
    "cudaMemPoolAttr": """
        cudaMemPoolReuseFollowEventDependencies=1 cudaMemPoolReuseAllowOpportunistic=2
        cudaMemPoolReuseAllowInternalDependencies=3 cudaMemPoolAttrReleaseThreshold=4
        cudaMemPoolAttrReservedMemCurrent=5 cudaMemPoolAttrReservedMemHigh=6 cudaMemPoolAttrUsedMemCurrent=7
        cudaMemPoolAttrUsedMemHigh=8 cudaMemPoolAttrAllocationType=9 cudaMemPoolAttrExportHandleTypes=10
        cudaMemPoolAttrLocationId=11 cudaMemPoolAttrLocationType=12 cudaMemPoolAttrMaxPoolSize=13
        cudaMemPoolAttrHwDecompressEnabled=14 cudaMemPoolAttrLocalityDomainId=15""",
    "cudaMemLocationType": """
        cudaMemLocationTypeInvalid=0 cudaMemLocationTypeNone=0 cudaMemLocationTypeDevice=1
        cudaMemLocationTypeHost=2 cudaMemLocationTypeHostNuma=3 cudaMemLocationTypeHostNumaCurrent=4
        cudaMemLocationTypeInvisible=5 cudaMemLocationTypeDeviceLocalityDomain=6""",
    "cudaMemAccessFlags": """
        cudaMemAccessFlagsProtNone=0 cudaMemAccessFlagsProtRead=1 cudaMemAccessFlagsProtReadWrite=3""",
    "cudaMemAllocationType": """
        cudaMemAllocationTypeInvalid=0 cudaMemAllocationTypePinned=1 cudaMemAllocationTypeManaged=2
        cudaMemAllocationTypeMax=2147483647""",
    "cudaMemAllocationHandleType": """
        cudaMemHandleTypeNone=0 cudaMemHandleTypePosixFileDescriptor=1 cudaMemHandleTypeWin32=2
        cudaMemHandleTypeWin32Kmt=4 cudaMemHandleTypeFabric=8""",
    "cudaGraphMemAttributeType": """
        cudaGraphMemAttrUsedMemCurrent=0 cudaGraphMemAttrUsedMemHigh=1 cudaGraphMemAttrReservedMemCurrent=2
        cudaGraphMemAttrReservedMemHigh=3""",
    "cudaMemcpyFlags": "cudaMemcpyFlagDefault=0 cudaMemcpyFlagPreferOverlapWithCompute=1",
    "cudaMemcpySrcAccessOrder": """
        cudaMemcpySrcAccessOrderInvalid=0 cudaMemcpySrcAccessOrderStream=1
        cudaMemcpySrcAccessOrderDuringApiCall=2 cudaMemcpySrcAccessOrderAny=3
        cudaMemcpySrcAccessOrderMax=2147483647""",
    "cudaMemcpy3DOperandType": """
        cudaMemcpyOperandTypePointer=1 cudaMemcpyOperandTypeArray=2 cudaMemcpyOperandTypeMax=2147483647""",
    "cudaDeviceP2PAttr": """
        cudaDevP2PAttrPerformanceRank=1 cudaDevP2PAttrAccessSupported=2 cudaDevP2PAttrNativeAtomicSupported=3
        cudaDevP2PAttrCudaArrayAccessSupported=4 cudaDevP2PAttrOnlyPartialNativeAtomicSupported=5""",
    "cudaAtomicOperation": """
        cudaAtomicOperationIntegerAdd=0 cudaAtomicOperationIntegerMin=1 cudaAtomicOperationIntegerMax=2
        cudaAtomicOperationIntegerIncrement=3 cudaAtomicOperationIntegerDecrement=4 cudaAtomicOperationAnd=5
        cudaAtomicOperationOr=6 cudaAtomicOperationXOR=7 cudaAtomicOperationExchange=8
        cudaAtomicOperationCAS=9 cudaAtomicOperationFloatAdd=10 cudaAtomicOperationFloatMin=11
        cudaAtomicOperationFloatMax=12""",
    "cudaAtomicOperationCapability": """
        cudaAtomicCapabilitySigned=1 cudaAtomicCapabilityUnsigned=2 cudaAtomicCapabilityReduction=4
        cudaAtomicCapabilityScalar32=8 cudaAtomicCapabilityScalar64=16 cudaAtomicCapabilityScalar128=32
        cudaAtomicCapabilityVector32x4=64""",
    "cudaExternalMemoryHandleType": """
        cudaExternalMemoryHandleTypeOpaqueFd=1 cudaExternalMemoryHandleTypeOpaqueWin32=2
        cudaExternalMemoryHandleTypeOpaqueWin32Kmt=3 cudaExternalMemoryHandleTypeD3D12Heap=4
        cudaExternalMemoryHandleTypeD3D12Resource=5 cudaExternalMemoryHandleTypeD3D11Resource=6
        cudaExternalMemoryHandleTypeD3D11ResourceKmt=7 cudaExternalMemoryHandleTypeNvSciBuf=8""",
    "cudaExternalSemaphoreHandleType": """
        cudaExternalSemaphoreHandleTypeOpaqueFd=1 cudaExternalSemaphoreHandleTypeOpaqueWin32=2
        cudaExternalSemaphoreHandleTypeOpaqueWin32Kmt=3 cudaExternalSemaphoreHandleTypeD3D12Fence=4
        cudaExternalSemaphoreHandleTypeD3D11Fence=5 cudaExternalSemaphoreHandleTypeNvSciSync=6
        cudaExternalSemaphoreHandleTypeKeyedMutex=7 cudaExternalSemaphoreHandleTypeKeyedMutexKmt=8
        cudaExternalSemaphoreHandleTypeTimelineSemaphoreFd=9
        cudaExternalSemaphoreHandleTypeTimelineSemaphoreWin32=10""",
    "cudaDevSmResourceGroup_flags": """
        cudaDevSmResourceGroupDefault=0 cudaDevSmResourceGroupBackfill=1
        cudaDevSmResourceGroupLocalityDomainId=2 cudaDevSmResourceGroupLocalityDomainSupplementalSms=4""",
    "cudaDevSmResourceSplitByCount_flags": """
        cudaDevSmResourceSplitIgnoreSmCoscheduling=1 cudaDevSmResourceSplitMaxPotentialClusterSize=2""",
    "cudaDevResourceType": """
        cudaDevResourceTypeInvalid=0 cudaDevResourceTypeSm=1 cudaDevResourceTypeWorkqueueConfig=1000
        cudaDevResourceTypeWorkqueue=10000""",
    "cudaDevWorkqueueConfigScope": """
        cudaDevWorkqueueConfigScopeDeviceCtx=0 cudaDevWorkqueueConfigScopeGreenCtxBalanced=1""",
    "cudaJitOption": """
        cudaJitMaxRegisters=0 cudaJitThreadsPerBlock=1 cudaJitWallTime=2 cudaJitInfoLogBuffer=3
        cudaJitInfoLogBufferSizeBytes=4 cudaJitErrorLogBuffer=5 cudaJitErrorLogBufferSizeBytes=6
        cudaJitOptimizationLevel=7 cudaJitFallbackStrategy=10 cudaJitGenerateDebugInfo=11 cudaJitLogVerbose=12
        cudaJitGenerateLineInfo=13 cudaJitCacheMode=14 cudaJitPositionIndependentCode=30 cudaJitMinCtaPerSm=31
        cudaJitMaxThreadsPerBlock=32 cudaJitOverrideDirectiveValues=33""",
    "cudaLibraryOption": "cudaLibraryHostUniversalFunctionAndDataTable=0 cudaLibraryBinaryIsPreserved=1",
    "cudaJit_CacheMode": "cudaJitCacheOptionNone=0 cudaJitCacheOptionCG=1 cudaJitCacheOptionCA=2",
    "cudaJit_Fallback": "cudaPreferPtx=0 cudaPreferBinary=1",
    "cudaCGScope": "cudaCGScopeInvalid=0 cudaCGScopeGrid=1 cudaCGScopeReserved=2",
    "cudaKernelFunctionType": """
        cudaKernelFunctionTypeUnspecified=0 cudaKernelFunctionTypeDeviceEntry=1 cudaKernelFunctionTypeKernel=2
        cudaKernelFunctionTypeFunction=3""",
    "cudaGraphConditionalHandleFlags": "cudaGraphCondAssignDefault=1",
    "cudaGraphConditionalNodeType": """
        cudaGraphCondTypeIf=0 cudaGraphCondTypeWhile=1 cudaGraphCondTypeSwitch=2""",
    "cudaGraphNodeType": """
        cudaGraphNodeTypeKernel=0 cudaGraphNodeTypeMemcpy=1 cudaGraphNodeTypeMemset=2 cudaGraphNodeTypeHost=3
        cudaGraphNodeTypeGraph=4 cudaGraphNodeTypeEmpty=5 cudaGraphNodeTypeWaitEvent=6
        cudaGraphNodeTypeEventRecord=7 cudaGraphNodeTypeExtSemaphoreSignal=8
        cudaGraphNodeTypeExtSemaphoreWait=9 cudaGraphNodeTypeMemAlloc=10 cudaGraphNodeTypeMemFree=11
        cudaGraphNodeTypeConditional=13 cudaGraphNodeTypeMemcpyBatch=14 cudaGraphNodeTypeReserved16=16
        cudaGraphNodeTypeExternalEngine=17 cudaGraphNodeTypeCount=18""",
    "cudaGraphChildGraphNodeOwnership": """
        cudaGraphChildGraphOwnershipClone=0 cudaGraphChildGraphOwnershipMove=1
        cudaGraphChildGraphOwnershipInvalid=-1""",
    "cudaGraphDependencyType": "cudaGraphDependencyTypeDefault=0 cudaGraphDependencyTypeProgrammatic=1",
    "cudaGraphExecUpdateResult": """
        cudaGraphExecUpdateSuccess=0 cudaGraphExecUpdateError=1 cudaGraphExecUpdateErrorTopologyChanged=2
        cudaGraphExecUpdateErrorNodeTypeChanged=3 cudaGraphExecUpdateErrorFunctionChanged=4
        cudaGraphExecUpdateErrorParametersChanged=5 cudaGraphExecUpdateErrorNotSupported=6
        cudaGraphExecUpdateErrorUnsupportedFunctionChange=7 cudaGraphExecUpdateErrorAttributesChanged=8""",
    "cudaGraphInstantiateResult": """
        cudaGraphInstantiateSuccess=0 cudaGraphInstantiateError=1 cudaGraphInstantiateInvalidStructure=2
        cudaGraphInstantiateNodeOperationNotSupported=3 cudaGraphInstantiateMultipleDevicesNotSupported=4
        cudaGraphInstantiateConditionalHandleUnused=5""",
    "cudaGraphKernelNodeField": """
        cudaGraphKernelNodeFieldInvalid=0 cudaGraphKernelNodeFieldGridDim=1 cudaGraphKernelNodeFieldParam=2
        cudaGraphKernelNodeFieldEnabled=3""",
    "cudaGetDriverEntryPointFlags": """
        cudaEnableDefault=0 cudaEnableLegacyStream=1 cudaEnablePerThreadDefaultStream=2""",
    "cudaDriverEntryPointQueryResult": """
        cudaDriverEntryPointSuccess=0 cudaDriverEntryPointSymbolNotFound=1
        cudaDriverEntryPointVersionNotSufficent=2""",
    "cudaGraphDebugDotFlags": """
        cudaGraphDebugDotFlagsVerbose=1 cudaGraphDebugDotFlagsKernelNodeParams=4
        cudaGraphDebugDotFlagsMemcpyNodeParams=8 cudaGraphDebugDotFlagsMemsetNodeParams=16
        cudaGraphDebugDotFlagsHostNodeParams=32 cudaGraphDebugDotFlagsEventNodeParams=64
        cudaGraphDebugDotFlagsExtSemasSignalNodeParams=128 cudaGraphDebugDotFlagsExtSemasWaitNodeParams=256
        cudaGraphDebugDotFlagsKernelNodeAttributes=512 cudaGraphDebugDotFlagsHandles=1024
        cudaGraphDebugDotFlagsConditionalNodeParams=32768 cudaGraphDebugDotFlagsMemcpyBatchNodeParams=65536""",
    "cudaGraphInstantiateFlags": """
        cudaGraphInstantiateFlagAutoFreeOnLaunch=1 cudaGraphInstantiateFlagUpload=2
        cudaGraphInstantiateFlagDeviceLaunch=4 cudaGraphInstantiateFlagUseNodePriority=8""",
    "cudaLaunchMemSyncDomain": "cudaLaunchMemSyncDomainDefault=0 cudaLaunchMemSyncDomainRemote=1",
    "cudaLaunchAttributePortableClusterMode": """
        cudaLaunchPortableClusterModeDefault=0 cudaLaunchPortableClusterModeRequirePortable=1
        cudaLaunchPortableClusterModeAllowNonPortable=2""",
    "cudaLaunchAttributeID": """
        cudaLaunchAttributeIgnore=0 cudaLaunchAttributeAccessPolicyWindow=1 cudaLaunchAttributeCooperative=2
        cudaLaunchAttributeSynchronizationPolicy=3 cudaLaunchAttributeClusterDimension=4
        cudaLaunchAttributeClusterSchedulingPolicyPreference=5
        cudaLaunchAttributeProgrammaticStreamSerialization=6 cudaLaunchAttributeProgrammaticEvent=7
        cudaLaunchAttributePriority=8 cudaLaunchAttributeMemSyncDomainMap=9
        cudaLaunchAttributeMemSyncDomain=10 cudaLaunchAttributePreferredClusterDimension=11
        cudaLaunchAttributeLaunchCompletionEvent=12 cudaLaunchAttributeDeviceUpdatableKernelNode=13
        cudaLaunchAttributePreferredSharedMemoryCarveout=14 cudaLaunchAttributeNvlinkUtilCentricScheduling=16
        cudaLaunchAttributePortableClusterSizeMode=17 cudaLaunchAttributeSharedMemoryMode=18""",
    "cudaDeviceNumaConfig": "cudaDeviceNumaConfigNone=0 cudaDeviceNumaConfigNumaNode=1",
    "cudaAsyncNotificationType": "cudaAsyncNotificationTypeOverBudget=1",
    "cudaLogLevel": "cudaLogLevelError=0 cudaLogLevelWarning=1",
    "cudaFabricOpStatusSource": "cudaFabricOpStatusSourceMbarrierV1=0 cudaFabricOpStatusSourceMax=2147483647",
    "cudaFabricOpStatusInfo": """
        cudaFabricOpStatusInfoSuccess=0 cudaFabricOpStatusInfoLast=0 cudaFabricOpStatusInfoMax=2147483647""",
    "cudaSurfaceBoundaryMode": "cudaBoundaryModeZero=0 cudaBoundaryModeClamp=1 cudaBoundaryModeTrap=2",
    "cudaSurfaceFormatMode": "cudaFormatModeForced=0 cudaFormatModeAuto=1",
    "cudaTextureAddressMode": """
        cudaAddressModeWrap=0 cudaAddressModeClamp=1 cudaAddressModeMirror=2 cudaAddressModeBorder=3""",
    "cudaTextureFilterMode": "cudaFilterModePoint=0 cudaFilterModeLinear=1",
    "cudaTextureReadMode": "cudaReadModeElementType=0 cudaReadModeNormalizedFloat=1",
    "cudaDataType": """
        CUDA_R_16F=2 CUDA_C_16F=6 CUDA_R_16BF=14 CUDA_C_16BF=15 CUDA_R_32F=0 CUDA_C_32F=4 CUDA_R_64F=1
        CUDA_C_64F=5 CUDA_R_4I=16 CUDA_C_4I=17 CUDA_R_4U=18 CUDA_C_4U=19 CUDA_R_8I=3 CUDA_C_8I=7 CUDA_R_8U=8
        CUDA_C_8U=9 CUDA_R_16I=20 CUDA_C_16I=21 CUDA_R_16U=22 CUDA_C_16U=23 CUDA_R_32I=10 CUDA_C_32I=11
        CUDA_R_32U=12 CUDA_C_32U=13 CUDA_R_64I=24 CUDA_C_64I=25 CUDA_R_64U=26 CUDA_C_64U=27 CUDA_R_8F_E4M3=28
        CUDA_R_8F_UE4M3=28 CUDA_R_8F_E5M2=29 CUDA_R_8F_UE8M0=30 CUDA_R_6F_E2M3=31 CUDA_R_6F_E3M2=32
        CUDA_R_4F_E2M1=33 CUDA_R_8F_UE5M3=34""",
    "cudaEmulationStrategy": """
        CUDA_EMULATION_STRATEGY_DEFAULT=0 CUDA_EMULATION_STRATEGY_PERFORMANT=1 CUDA_EMULATION_STRATEGY_EAGER=2""",
    "cudaEmulationMantissaControl": """
        CUDA_EMULATION_MANTISSA_CONTROL_DYNAMIC=0 CUDA_EMULATION_MANTISSA_CONTROL_FIXED=1""",
    "cudaEmulationSpecialValuesSupport": """
        CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_DEFAULT=65535 CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_NONE=0
        CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_INFINITY=1 CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_NAN=2""",
    "libraryPropertyType": "MAJOR_VERSION=0 MINOR_VERSION=1 PATCH_LEVEL=2",
    "cudaEglFrameType": "cudaEglFrameTypeArray=0 cudaEglFrameTypePitch=1",
    "cudaEglResourceLocationFlags": "cudaEglResourceLocationSysmem=0 cudaEglResourceLocationVidmem=1",
    "cudaEglColorFormat": """
        cudaEglColorFormatYUV420Planar=0 cudaEglColorFormatYUV420SemiPlanar=1 cudaEglColorFormatYUV422Planar=2
        cudaEglColorFormatYUV422SemiPlanar=3 cudaEglColorFormatARGB=6 cudaEglColorFormatRGBA=7
        cudaEglColorFormatL=8 cudaEglColorFormatR=9 cudaEglColorFormatYUV444Planar=10
        cudaEglColorFormatYUV444SemiPlanar=11 cudaEglColorFormatYUYV422=12 cudaEglColorFormatUYVY422=13
        cudaEglColorFormatABGR=14 cudaEglColorFormatBGRA=15 cudaEglColorFormatA=16 cudaEglColorFormatRG=17
        cudaEglColorFormatAYUV=18 cudaEglColorFormatYVU444SemiPlanar=19 cudaEglColorFormatYVU422SemiPlanar=20
        cudaEglColorFormatYVU420SemiPlanar=21 cudaEglColorFormatY10V10U10_444SemiPlanar=22
        cudaEglColorFormatY10V10U10_420SemiPlanar=23 cudaEglColorFormatY12V12U12_444SemiPlanar=24
        cudaEglColorFormatY12V12U12_420SemiPlanar=25 cudaEglColorFormatVYUY_ER=26 cudaEglColorFormatUYVY_ER=27
        cudaEglColorFormatYUYV_ER=28 cudaEglColorFormatYVYU_ER=29 cudaEglColorFormatYUVA_ER=31
        cudaEglColorFormatAYUV_ER=32 cudaEglColorFormatYUV444Planar_ER=33 cudaEglColorFormatYUV422Planar_ER=34
        cudaEglColorFormatYUV420Planar_ER=35 cudaEglColorFormatYUV444SemiPlanar_ER=36
        cudaEglColorFormatYUV422SemiPlanar_ER=37 cudaEglColorFormatYUV420SemiPlanar_ER=38
        cudaEglColorFormatYVU444Planar_ER=39 cudaEglColorFormatYVU422Planar_ER=40
        cudaEglColorFormatYVU420Planar_ER=41 cudaEglColorFormatYVU444SemiPlanar_ER=42
        cudaEglColorFormatYVU422SemiPlanar_ER=43 cudaEglColorFormatYVU420SemiPlanar_ER=44
        cudaEglColorFormatBayerRGGB=45 cudaEglColorFormatBayerBGGR=46 cudaEglColorFormatBayerGRBG=47
        cudaEglColorFormatBayerGBRG=48 cudaEglColorFormatBayer10RGGB=49 cudaEglColorFormatBayer10BGGR=50
        cudaEglColorFormatBayer10GRBG=51 cudaEglColorFormatBayer10GBRG=52 cudaEglColorFormatBayer12RGGB=53
        cudaEglColorFormatBayer12BGGR=54 cudaEglColorFormatBayer12GRBG=55 cudaEglColorFormatBayer12GBRG=56
        cudaEglColorFormatBayer14RGGB=57 cudaEglColorFormatBayer14BGGR=58 cudaEglColorFormatBayer14GRBG=59
        cudaEglColorFormatBayer14GBRG=60 cudaEglColorFormatBayer20RGGB=61 cudaEglColorFormatBayer20BGGR=62
        cudaEglColorFormatBayer20GRBG=63 cudaEglColorFormatBayer20GBRG=64 cudaEglColorFormatYVU444Planar=65
        cudaEglColorFormatYVU422Planar=66 cudaEglColorFormatYVU420Planar=67 cudaEglColorFormatBayerIspRGGB=68
        cudaEglColorFormatBayerIspBGGR=69 cudaEglColorFormatBayerIspGRBG=70 cudaEglColorFormatBayerIspGBRG=71
        cudaEglColorFormatBayerBCCR=72 cudaEglColorFormatBayerRCCB=73 cudaEglColorFormatBayerCRBC=74
        cudaEglColorFormatBayerCBRC=75 cudaEglColorFormatBayer10CCCC=76 cudaEglColorFormatBayer12BCCR=77
        cudaEglColorFormatBayer12RCCB=78 cudaEglColorFormatBayer12CRBC=79 cudaEglColorFormatBayer12CBRC=80
        cudaEglColorFormatBayer12CCCC=81 cudaEglColorFormatY=82 cudaEglColorFormatYUV420SemiPlanar_2020=83
        cudaEglColorFormatYVU420SemiPlanar_2020=84 cudaEglColorFormatYUV420Planar_2020=85
        cudaEglColorFormatYVU420Planar_2020=86 cudaEglColorFormatYUV420SemiPlanar_709=87
        cudaEglColorFormatYVU420SemiPlanar_709=88 cudaEglColorFormatYUV420Planar_709=89
        cudaEglColorFormatYVU420Planar_709=90 cudaEglColorFormatY10V10U10_420SemiPlanar_709=91
        cudaEglColorFormatY10V10U10_420SemiPlanar_2020=92 cudaEglColorFormatY10V10U10_422SemiPlanar_2020=93
        cudaEglColorFormatY10V10U10_422SemiPlanar=94 cudaEglColorFormatY10V10U10_422SemiPlanar_709=95
        cudaEglColorFormatY_ER=96 cudaEglColorFormatY_709_ER=97 cudaEglColorFormatY10_ER=98
        cudaEglColorFormatY10_709_ER=99 cudaEglColorFormatY12_ER=100 cudaEglColorFormatY12_709_ER=101
        cudaEglColorFormatYUVA=102 cudaEglColorFormatYVYU=104 cudaEglColorFormatVYUY=105
        cudaEglColorFormatY10V10U10_420SemiPlanar_ER=106 cudaEglColorFormatY10V10U10_420SemiPlanar_709_ER=107
        cudaEglColorFormatY10V10U10_444SemiPlanar_ER=108 cudaEglColorFormatY10V10U10_444SemiPlanar_709_ER=109
        cudaEglColorFormatY12V12U12_420SemiPlanar_ER=110 cudaEglColorFormatY12V12U12_420SemiPlanar_709_ER=111
        cudaEglColorFormatY12V12U12_444SemiPlanar_ER=112 cudaEglColorFormatY12V12U12_444SemiPlanar_709_ER=113
        cudaEglColorFormatUYVY709=114 cudaEglColorFormatUYVY709_ER=115 cudaEglColorFormatUYVY2020=116""",
    "cudaGLDeviceList": "cudaGLDeviceListAll=1 cudaGLDeviceListCurrentFrame=2 cudaGLDeviceListNextFrame=3",
    "cudaGLMapFlags": "cudaGLMapFlagsNone=0 cudaGLMapFlagsReadOnly=1 cudaGLMapFlagsWriteDiscard=2",
}
VARIANTS = {
    "cudaGraphMemAttributeType": """
        cudaGraphMemAttrUsedMemCurrent=cuuint64_t cudaGraphMemAttrUsedMemHigh=cuuint64_t
        cudaGraphMemAttrReservedMemCurrent=cuuint64_t cudaGraphMemAttrReservedMemHigh=cuuint64_t""",
    "cudaJitOption": """
        cudaJitMaxRegisters=u32 cudaJitThreadsPerBlock=u32 cudaJitWallTime=f32
        cudaJitInfoLogBuffer=wptr@cudaJitInfoLogBufferSizeBytes cudaJitInfoLogBufferSizeBytes=u32
        cudaJitErrorLogBuffer=wptr@cudaJitErrorLogBufferSizeBytes cudaJitErrorLogBufferSizeBytes=u32
        cudaJitOptimizationLevel=u32 cudaJitFallbackStrategy=cudaJit_Fallback cudaJitGenerateDebugInfo=u32
        cudaJitLogVerbose=u32 cudaJitGenerateLineInfo=u32 cudaJitCacheMode=cudaJit_CacheMode
        cudaJitPositionIndependentCode=u32 cudaJitMinCtaPerSm=u32 cudaJitMaxThreadsPerBlock=u32
        cudaJitOverrideDirectiveValues=u32""",
    "cudaLibraryOption": "cudaLibraryHostUniversalFunctionAndDataTable=ptr cudaLibraryBinaryIsPreserved=u32",
    "cudaMemAllocationHandleType": """
        cudaMemHandleTypeNone=i32 cudaMemHandleTypePosixFileDescriptor=i32 cudaMemHandleTypeWin32=ptr
        cudaMemHandleTypeWin32Kmt=u32 cudaMemHandleTypeFabric=cudaMemFabricHandle_t""",
    "cudaMemPoolAttr": """
        cudaMemPoolReuseFollowEventDependencies=i32 cudaMemPoolReuseAllowOpportunistic=i32
        cudaMemPoolReuseAllowInternalDependencies=i32 cudaMemPoolAttrReleaseThreshold=cuuint64_t
        cudaMemPoolAttrReservedMemCurrent=cuuint64_t cudaMemPoolAttrReservedMemHigh=cuuint64_t
        cudaMemPoolAttrUsedMemCurrent=cuuint64_t cudaMemPoolAttrUsedMemHigh=cuuint64_t
        cudaMemPoolAttrAllocationType=i32 cudaMemPoolAttrExportHandleTypes=i32 cudaMemPoolAttrLocationId=i32
        cudaMemPoolAttrLocationType=i32 cudaMemPoolAttrMaxPoolSize=cuuint64_t
        cudaMemPoolAttrHwDecompressEnabled=i32 cudaMemPoolAttrLocalityDomainId=i32""",
    "cudaMemRangeAttribute": """
        cudaMemRangeAttributeReadMostly=i32 cudaMemRangeAttributePreferredLocation=i32
        cudaMemRangeAttributeAccessedBy=i32[] cudaMemRangeAttributeLastPrefetchLocation=i32
        cudaMemRangeAttributePreferredLocationType=i32 cudaMemRangeAttributePreferredLocationId=i32
        cudaMemRangeAttributeLastPrefetchLocationType=i32 cudaMemRangeAttributeLastPrefetchLocationId=i32""",
}
HANDLES = {
    "cudaDevResourceDesc_t": "ptr cudaDevResourceDesc_t family=CUdevResourceDesc_st",
    "cudaExecutionContext_t": "ptr cudaExecutionContext_t family=CUctx_st",
    "cudaArray_t": "ptr cudaArray_t family=CUarray_st",
    "cudaArray_const_t": "ptr cudaArray_const_t family=CUarray_st",
    "cudaMipmappedArray_t": "ptr cudaMipmappedArray_t family=CUmipmappedArray_st",
    "cudaMipmappedArray_const_t": "ptr cudaMipmappedArray_const_t family=CUmipmappedArray_st",
    "cudaHostFn_t": "ptr cudaHostFn_t",
    "cudaStream_t": "ptr cudaStream_t family=CUstream_st base=CUstream",
    "cudaEvent_t": "ptr cudaEvent_t family=CUevent_st base=CUevent",
    "cudaGraphicsResource_t": "ptr cudaGraphicsResource_t family=CUgraphicsResource_st",
    "cudaExternalMemory_t": "ptr cudaExternalMemory_t family=CUexternalMemory_st",
    "cudaExternalSemaphore_t": "ptr cudaExternalSemaphore_t family=CUexternalSemaphore_st",
    "cudaGraph_t": "ptr cudaGraph_t family=CUgraph_st base=CUgraph",
    "cudaGraphNode_t": "ptr cudaGraphNode_t family=CUgraphNode_st base=CUgraphNode",
    "cudaUserObject_t": "ptr cudaUserObject_t family=CUuserObject_st base=CUuserObject",
    "cudaGraphConditionalHandle": "u64 cudaGraphConditionalHandle",
    "cudaFunction_t": "ptr cudaFunction_t family=CUfunc_st base=CUfunction",
    "cudaKernel_t": "ptr cudaKernel_t family=CUfunc_st",
    "cudaLibrary_t": "ptr cudaLibrary_t family=CUlib_st",
    "cudaMemPool_t": "ptr cudaMemPool_t family=CUmemPoolHandle_st base=CUmemoryPool",
    "cudaGraphExec_t": "ptr cudaGraphExec_t family=CUgraphExec_st base=CUgraphExec",
    "cudaGraphDeviceNode_t": "ptr cudaGraphDeviceNode_t family=CUgraphDeviceUpdatableNode_st",
    "cudaAsyncCallbackHandle_t": "ptr cudaAsyncCallbackHandle_t family=CUasyncCallbackEntry_st",
    "cudaAsyncCallback": "ptr cudaAsyncCallback",
    "cudaLogsCallbackHandle": "ptr cudaLogsCallbackHandle family=CUlogsCallbackEntry_st",
    "cudaLogIterator": "u32 cudaLogIterator",
    "cudaSurfaceObject_t": "u64 cudaSurfaceObject_t",
    "cudaTextureObject_t": "u64 cudaTextureObject_t",
    "cudaStreamCallback_t": "ptr cudaStreamCallback_t",
    "cudaGraphRecaptureCallback_t": "ptr cudaGraphRecaptureCallback_t",
    "cudaLogsCallback_t": "ptr cudaLogsCallback_t",
    "EGLImageKHR": "ptr EGLImageKHR",
    "EGLStreamKHR": "ptr EGLStreamKHR",
    "EGLSyncKHR": "ptr EGLSyncKHR",
    "EGLint": "i32 EGLint",
    "cudaEglStreamConnection": """
        ptr cudaEglStreamConnection family=CUeglStreamConnection_st base=CUeglStreamConnection""",
    "GLenum": "u32 GLenum",
    "GLuint": "u32 GLuint",
    "VdpDevice": "u32 VdpDevice",
    "VdpVideoSurface": "u32 VdpVideoSurface",
    "VdpOutputSurface": "u32 VdpOutputSurface",
    "VdpGetProcAddress": "u64 VdpGetProcAddress",
}
STRUCTS = {
    "dim3": "12 4, u32 x 0, u32 y 4, u32 z 8",
    "cudaChannelFormatDesc": "20 4, i32 x 0, i32 y 4, i32 z 8, i32 w 12, cudaChannelFormatKind f 16",
    "anon_struct0": "12 4, u32 width 0, u32 height 4, u32 depth 8",
    "cudaArraySparseProperties": """
        48 8, anon_struct0 tileExtent 0, u32 miptailFirstLevel 12, u64 miptailSize 16, u32 flags 24, u32[4]
        reserved 28 hidden""",
    "cudaArrayMemoryRequirements": "32 8, u64 size 0, u64 alignment 8, u32[4] reserved 16 hidden",
    "cudaPitchedPtr": "32 8, ptr ptr 0, u64 pitch 8, u64 xsize 16, u64 ysize 24",
    "cudaExtent": "24 8, u64 width 0, u64 height 8, u64 depth 16",
    "cudaPos": "24 8, u64 x 0, u64 y 8, u64 z 16",
    "cudaMemcpy3DParms": """
        160 8, cudaArray_t srcArray 0, cudaPos srcPos 8, cudaPitchedPtr srcPtr 32, cudaArray_t dstArray 64,
        cudaPos dstPos 72, cudaPitchedPtr dstPtr 96, cudaExtent extent 128, cudaMemcpyKind kind 152""",
    "cudaMemcpyNodeParams": """
        176 8, i32 flags 0, i32 reserved 4 hidden, cudaExecutionContext_t ctx 8, cudaMemcpy3DParms copyParams
        16""",
    "cudaMemcpy3DPeerParms": """
        168 8, cudaArray_t srcArray 0, cudaPos srcPos 8, cudaPitchedPtr srcPtr 32, i32 srcDevice 64,
        cudaArray_t dstArray 72, cudaPos dstPos 80, cudaPitchedPtr dstPtr 104, i32 dstDevice 136, cudaExtent
        extent 144""",
    "cudaMemsetParams": """
        40 8, ptr dst 0, u64 pitch 8, u32 value 16, u32 elementSize 20, u64 width 24, u64 height 32""",
    "cudaMemsetParamsV2": """
        48 8, ptr dst 0, u64 pitch 8, u32 value 16, u32 elementSize 20, u64 width 24, u64 height 32,
        cudaExecutionContext_t ctx 40""",
    "cudaAccessPolicyWindow": """
        32 8, ptr base_ptr 0, u64 num_bytes 8, f32 hitRatio 16, cudaAccessProperty hitProp 20,
        cudaAccessProperty missProp 24""",
    "cudaHostNodeParams": "16 8, cudaHostFn_t fn 0, ptr userData 8",
    "cudaHostNodeParamsV2": """
        32 8, cudaHostFn_t fn 0, ptr userData 8, u32 syncMode 16, cudaExecutionContext_t ctx 24""",
    "anon_struct1": "8 8, cudaArray_t array 0",
    "anon_struct2": "8 8, cudaMipmappedArray_t mipmap 0",
    "anon_struct3": "40 8, ptr devPtr 0, cudaChannelFormatDesc desc 8, u64 sizeInBytes 32",
    "anon_struct4": """
        56 8, ptr devPtr 0, cudaChannelFormatDesc desc 8, u64 width 32, u64 height 40, u64 pitchInBytes 48""",
    "anon_struct5": "128 4, i32[32] reserved 0 hidden",
    "anon_union0": """
        128 8, anon_struct1 array 0, anon_struct2 mipmap 0, anon_struct3 linear 0, anon_struct4 pitch2D 0,
        anon_struct5 reserved 0 hidden""",
    "cudaResourceDesc": "144 8, cudaResourceType resType 0, anon_union0 res 8, u32 flags 136",
    "cudaResourceViewDesc": """
        112 8, cudaResourceViewFormat format 0, u64 width 8, u64 height 16, u64 depth 24, u32 firstMipmapLevel
        32, u32 lastMipmapLevel 36, u32 firstLayer 40, u32 lastLayer 44, u32[16] reserved 48 hidden""",
    "cudaPointerAttributes": """
        88 8, cudaMemoryType type 0, i32 device 4, ptr devicePointer 8, ptr hostPointer 16, i32
        localityDomainOrdinal 24, i64 unused 24 hidden, i64[7] reserved 32 hidden""",
    "cudaFuncAttributes": """
        144 8, u64 sharedSizeBytes 0, u64 constSizeBytes 8, u64 localSizeBytes 16, i32 maxThreadsPerBlock 24,
        i32 numRegs 28, i32 ptxVersion 32, i32 binaryVersion 36, i32 cacheModeCA 40, i32
        maxDynamicSharedSizeBytes 44, i32 preferredShmemCarveout 48, i32 clusterDimMustBeSet 52, i32
        requiredClusterWidth 56, i32 requiredClusterHeight 60, i32 requiredClusterDepth 64, i32
        clusterSchedulingPolicyPreference 68, i32 nonPortableClusterSizeAllowed 72, i32 deviceNodeUpdateStatus
        76, cudaSharedMemoryMode sharedMemoryMode 80, i32[14] reserved 84 hidden""",
    "anon_struct6": "2 1, u8 deviceId 0, u8 localityDomainId 1",
    "cudaMemLocation": "8 4, cudaMemLocationType type 0, i32 id 4, anon_struct6 localized 4",
    "cudaMemAccessDesc": "12 4, cudaMemLocation location 0, cudaMemAccessFlags flags 8",
    "cudaMemPoolProps": """
        88 8, cudaMemAllocationType allocType 0, cudaMemAllocationHandleType handleTypes 4, cudaMemLocation
        location 8, ptr win32SecurityAttributes 16, u64 maxSize 24, u16 usage 32, char[53] reserved 34 hidden,
        u8 reserved1 87 hidden""",
    "cudaMemPoolPtrExportData": "64 1, char[64] reserved 0 hidden",
    "cudaMemAllocNodeParams": """
        120 8, cudaMemPoolProps poolProps 0, cudaMemAccessDesc* accessDescs 88 count=accessDescCount, u64
        accessDescCount 96, u64 bytesize 104, ptr dptr 112""",
    "cudaMemAllocNodeParamsV2": """
        120 8, cudaMemPoolProps poolProps 0, cudaMemAccessDesc* accessDescs 88 count=accessDescCount, u64
        accessDescCount 96, u64 bytesize 104, ptr dptr 112""",
    "cudaMemFreeNodeParams": "8 8, ptr dptr 0",
    "cudaMemcpyAttributes": """
        24 4, cudaMemcpySrcAccessOrder srcAccessOrder 0, cudaMemLocation srcLocHint 4, cudaMemLocation
        dstLocHint 12, u32 flags 20""",
    "cudaOffset3D": "24 8, u64 x 0, u64 y 8, u64 z 16",
    "anon_struct7": "32 8, ptr ptr 0, u64 rowLength 8, u64 layerHeight 16, cudaMemLocation locHint 24",
    "anon_struct8": "32 8, cudaArray_t array 0, cudaOffset3D offset 8",
    "anon_union3": "32 8, anon_struct7 ptr 0, anon_struct8 array 0",
    "cudaMemcpy3DOperand": "40 8, cudaMemcpy3DOperandType type 0, anon_union3 op 8",
    "cudaMemcpy3DBatchOp": """
        112 8, cudaMemcpy3DOperand src 0, cudaMemcpy3DOperand dst 40, cudaExtent extent 80,
        cudaMemcpySrcAccessOrder srcAccessOrder 104, u32 flags 108""",
    "CUuuid": "16 1, char[16] bytes 0",
    "cudaDeviceProp": """
        1008 8, text[256] name 0, CUuuid uuid 256, char[8] luid 272, u32 luidDeviceNodeMask 280, u64
        totalGlobalMem 288, u64 sharedMemPerBlock 296, i32 regsPerBlock 304, i32 warpSize 308, u64 memPitch
        312, i32 maxThreadsPerBlock 320, i32[3] maxThreadsDim 324, i32[3] maxGridSize 336, u64 totalConstMem
        352, i32 major 360, i32 minor 364, u64 textureAlignment 368, u64 texturePitchAlignment 376, i32
        multiProcessorCount 384, i32 integrated 388, i32 canMapHostMemory 392, i32 maxTexture1D 396, i32
        maxTexture1DMipmap 400, i32[2] maxTexture2D 404, i32[2] maxTexture2DMipmap 412, i32[3]
        maxTexture2DLinear 420, i32[2] maxTexture2DGather 432, i32[3] maxTexture3D 440, i32[3] maxTexture3DAlt
        452, i32 maxTextureCubemap 464, i32[2] maxTexture1DLayered 468, i32[3] maxTexture2DLayered 476, i32[2]
        maxTextureCubemapLayered 488, i32 maxSurface1D 496, i32[2] maxSurface2D 500, i32[3] maxSurface3D 508,
        i32[2] maxSurface1DLayered 520, i32[3] maxSurface2DLayered 528, i32 maxSurfaceCubemap 540, i32[2]
        maxSurfaceCubemapLayered 544, u64 surfaceAlignment 552, i32 concurrentKernels 560, i32 ECCEnabled 564,
        i32 pciBusID 568, i32 pciDeviceID 572, i32 pciDomainID 576, i32 tccDriver 580, i32 asyncEngineCount
        584, i32 unifiedAddressing 588, i32 memoryBusWidth 592, i32 l2CacheSize 596, i32
        persistingL2CacheMaxSize 600, i32 maxThreadsPerMultiProcessor 604, i32 streamPrioritiesSupported 608,
        i32 globalL1CacheSupported 612, i32 localL1CacheSupported 616, u64 sharedMemPerMultiprocessor 624, i32
        regsPerMultiprocessor 632, i32 managedMemory 636, i32 isMultiGpuBoard 640, i32 multiGpuBoardGroupID
        644, i32 hostNativeAtomicSupported 648, i32 pageableMemoryAccess 652, i32 concurrentManagedAccess 656,
        i32 computePreemptionSupported 660, i32 canUseHostPointerForRegisteredMem 664, i32 cooperativeLaunch
        668, u64 sharedMemPerBlockOptin 672, i32 pageableMemoryAccessUsesHostPageTables 680, i32
        directManagedMemAccessFromHost 684, i32 maxBlocksPerMultiProcessor 688, i32 accessPolicyMaxWindowSize
        692, u64 reservedSharedMemPerBlock 696, i32 hostRegisterSupported 704, i32 sparseCudaArraySupported
        708, i32 hostRegisterReadOnlySupported 712, i32 timelineSemaphoreInteropSupported 716, i32
        memoryPoolsSupported 720, i32 gpuDirectRDMASupported 724, u32 gpuDirectRDMAFlushWritesOptions 728, i32
        gpuDirectRDMAWritesOrdering 732, u32 memoryPoolSupportedHandleTypes 736, i32
        deferredMappingCudaArraySupported 740, i32 ipcEventSupported 744, i32 clusterLaunch 748, i32
        unifiedFunctionPointers 752, i32 deviceNumaConfig 756, i32 deviceNumaId 760, i32 mpsEnabled 764, i32
        hostNumaId 768, u32 gpuPciDeviceID 772, u32 gpuPciSubsystemID 776, i32 hostNumaMultinodeIpcSupported
        780, i32[56] reserved 784 hidden""",
    "cudaIpcEventHandle_t": "64 1, char[64] reserved 0 hidden",
    "cudaIpcMemHandle_t": "64 1, char[64] reserved 0 hidden",
    "cudaMemFabricHandle_t": "64 1, char[64] reserved 0 hidden",
    "anon_struct9": "16 8, ptr handle 0, ptr name 8",
    "anon_union4": "16 8, i32 fd 0, anon_struct9 win32 0, ptr nvSciBufObject 0",
    "cudaExternalMemoryHandleDesc": """
        104 8, cudaExternalMemoryHandleType type 0, anon_union4 handle 8, u64 size 24, u32 flags 32, u32[16]
        reserved 36 hidden""",
    "cudaExternalMemoryBufferDesc": """
        88 8, u64 offset 0, u64 size 8, u32 flags 16, u32[16] reserved 20 hidden""",
    "cudaExternalMemoryMipmappedArrayDesc": """
        128 8, u64 offset 0, cudaChannelFormatDesc formatDesc 8, cudaExtent extent 32, u32 flags 56, u32
        numLevels 60, u32[16] reserved 64 hidden""",
    "anon_struct10": "16 8, ptr handle 0, ptr name 8",
    "anon_union5": "16 8, i32 fd 0, anon_struct10 win32 0, ptr nvSciSyncObj 0",
    "cudaExternalSemaphoreHandleDesc": """
        96 8, cudaExternalSemaphoreHandleType type 0, anon_union5 handle 8, u32 flags 24, u32[16] reserved 28
        hidden""",
    "anon_struct11": "8 8, u64 value 0",
    "anon_union6": "8 8, ptr fence 0, u64 reserved 0 hidden",
    "anon_struct12": "8 8, u64 key 0",
    "anon_struct13": """
        72 8, anon_struct11 fence 0, anon_union6 nvSciSync 8, anon_struct12 keyedMutex 16, u32[12] reserved 24
        hidden""",
    "cudaExternalSemaphoreSignalParams": """
        144 8, anon_struct13 params 0, u32 flags 72, u32[16] reserved 76 hidden""",
    "anon_struct14": "8 8, u64 value 0",
    "anon_union7": "8 8, ptr fence 0, u64 reserved 0 hidden",
    "anon_struct15": "16 8, u64 key 0, u32 timeoutMs 8",
    "anon_struct16": """
        72 8, anon_struct14 fence 0, anon_union7 nvSciSync 8, anon_struct15 keyedMutex 16, u32[10] reserved 32
        hidden""",
    "cudaExternalSemaphoreWaitParams": """
        144 8, anon_struct16 params 0, u32 flags 72, u32[16] reserved 76 hidden""",
    "cudaDevSmResource": """
        20 4, u32 smCount 0, u32 minSmPartitionSize 4, u32 smCoscheduledAlignment 8, u32 flags 12, u32
        localityDomainId 16""",
    "cudaDevWorkqueueConfigResource": """
        12 4, i32 device 0, u32 wqConcurrencyLimit 4, cudaDevWorkqueueConfigScope sharingScope 8""",
    "cudaDevWorkqueueResource": "40 1, char[40] reserved 0 hidden",
    "cudaDevSmResourceGroupParams": """
        64 4, u32 smCount 0, u32 coscheduledSmCount 4, u32 preferredCoscheduledSmCount 8, u32 flags 12, u32
        localityDomainId 16, u32[11] reserved 20 hidden""",
    "cudaDevResource": """
        144 8, cudaDevResourceType type 0, char[92] _internal_padding 4 hidden, cudaDevSmResource sm 96,
        cudaDevWorkqueueConfigResource wqConfig 96, cudaDevWorkqueueResource wq 96, char[40] _oversize 96,
        cudaDevResource* nextResource 136""",
    "cudalibraryHostUniversalFunctionAndDataTable": """
        32 8, ptr functionTable 0, u64 functionWindowSize 8, ptr dataTable 16, u64 dataWindowSize 24""",
    "cudaKernelNodeParams": """
        56 8, ptr func 0, dim3 gridDim 8, dim3 blockDim 20, u32 sharedMemBytes 32, kernel kernelParams 40, ptr
        extra 48""",
    "cudaKernelNodeParamsV2": """
        72 8, ptr func 0, cudaKernel_t kern 0, cudaFunction_t cuFunc 0, dim3 gridDim 8, dim3 blockDim 20, u32
        sharedMemBytes 32, kernel kernelParams 40, ptr extra 48, cudaExecutionContext_t ctx 56,
        cudaKernelFunctionType functionType 64""",
    "cudaExternalSemaphoreSignalNodeParams": """
        24 8, cudaExternalSemaphore_t* extSemArray 0 count=numExtSems, cudaExternalSemaphoreSignalParams*
        paramsArray 8 count=numExtSems, u32 numExtSems 16""",
    "cudaExternalSemaphoreSignalNodeParamsV2": """
        32 8, cudaExternalSemaphore_t* extSemArray 0 count=numExtSems, cudaExternalSemaphoreSignalParams*
        paramsArray 8 count=numExtSems, u32 numExtSems 16, cudaExecutionContext_t ctx 24""",
    "cudaExternalSemaphoreWaitNodeParams": """
        24 8, cudaExternalSemaphore_t* extSemArray 0 count=numExtSems, cudaExternalSemaphoreWaitParams*
        paramsArray 8 count=numExtSems, u32 numExtSems 16""",
    "cudaExternalSemaphoreWaitNodeParamsV2": """
        32 8, cudaExternalSemaphore_t* extSemArray 0 count=numExtSems, cudaExternalSemaphoreWaitParams*
        paramsArray 8 count=numExtSems, u32 numExtSems 16, cudaExecutionContext_t ctx 24""",
    "cudaConditionalNodeParams": """
        32 8, cudaGraphConditionalHandle handle 0, cudaGraphConditionalNodeType type 8, u32 size 12,
        cudaGraph_t* phGraph_out 16 count=size, cudaExecutionContext_t ctx 24""",
    "cudaMemcpyBatchNodeParams": """
        64 8, u64 count 0, ptr dsts 8, ptr srcs 16, ptr sizes 24, cudaMemcpyAttributes* attrs 32
        count=numAttrs sets, ptr attrsIdxs 40, u64 numAttrs 48, cudaExecutionContext_t ctx 56""",
    "cudaChildGraphNodeParams": "16 8, cudaGraph_t graph 0, cudaGraphChildGraphNodeOwnership ownership 8",
    "cudaEventRecordNodeParams": "16 8, cudaEvent_t event 0, cudaExecutionContext_t ctx 8",
    "cudaEventWaitNodeParams": "8 8, cudaEvent_t event 0",
    "cudaGraphNodeParams": """
        256 8, cudaGraphNodeType type 0, i32[3] reserved0 4 hidden, i64[29] reserved1 16 hidden,
        cudaKernelNodeParamsV2 kernel 16, cudaMemcpyNodeParams memcpy 16, cudaMemsetParamsV2 memset 16,
        cudaHostNodeParamsV2 host 16, cudaChildGraphNodeParams graph 16, cudaEventWaitNodeParams eventWait 16,
        cudaEventRecordNodeParams eventRecord 16, cudaExternalSemaphoreSignalNodeParamsV2 extSemSignal 16,
        cudaExternalSemaphoreWaitNodeParamsV2 extSemWait 16, cudaMemAllocNodeParamsV2 alloc 16,
        cudaMemFreeNodeParams free 16, cudaConditionalNodeParams conditional 16, cudaMemcpyBatchNodeParams
        memcpyBatch 16, i64 reserved2 248 hidden""",
    "cudaGraphEdgeData": "8 1, u8 from_port 0, u8 to_port 1, u8 type 2, char[5] reserved 3 hidden",
    "cudaGraphInstantiateParams": """
        32 8, u64 flags 0, cudaStream_t uploadStream 8, cudaGraphNode_t errNode_out 16,
        cudaGraphInstantiateResult result_out 24""",
    "cudaGraphExecUpdateResultInfo": """
        24 8, cudaGraphExecUpdateResult result 0, cudaGraphNode_t errorNode 8, cudaGraphNode_t errorFromNode
        16""",
    "anon_struct17": "24 8, ptr pValue 0, u64 offset 8, u64 size 16",
    "anon_union11": "24 8, dim3 gridDim 0, anon_struct17 param 0, u32 isEnabled 0",
    "cudaGraphKernelNodeUpdate": """
        40 8, cudaGraphDeviceNode_t node 0, cudaGraphKernelNodeField field 8, anon_union11 updateData 16""",
    "cudaLaunchMemSyncDomainMap": "2 1, u8 default_ 0, u8 remote 1",
    "anon_struct18": "12 4, u32 x 0, u32 y 4, u32 z 8",
    "anon_struct19": "16 8, cudaEvent_t event 0, i32 flags 8, i32 triggerAtBlockStart 12",
    "anon_struct20": "12 4, u32 x 0, u32 y 4, u32 z 8",
    "anon_struct21": "16 8, cudaEvent_t event 0, i32 flags 8",
    "anon_struct22": "16 8, i32 deviceUpdatable 0, cudaGraphDeviceNode_t devNode 8",
    "cudaLaunchAttributeValue": """
        64 8, char[64] pad 0, cudaAccessPolicyWindow accessPolicyWindow 0, i32 cooperative 0,
        cudaSynchronizationPolicy syncPolicy 0, anon_struct18 clusterDim 0, cudaClusterSchedulingPolicy
        clusterSchedulingPolicyPreference 0, i32 programmaticStreamSerializationAllowed 0, anon_struct19
        programmaticEvent 0, i32 priority 0, cudaLaunchMemSyncDomainMap memSyncDomainMap 0,
        cudaLaunchMemSyncDomain memSyncDomain 0, anon_struct20 preferredClusterDim 0, anon_struct21
        launchCompletionEvent 0, anon_struct22 deviceUpdatableKernelNode 0, u32 sharedMemCarveout 0, u32
        nvlinkUtilCentricScheduling 0, cudaLaunchAttributePortableClusterMode portableClusterSizeMode 0,
        cudaSharedMemoryMode sharedMemoryMode 0""",
    "cudaLaunchAttribute": "72 8, cudaLaunchAttributeID id 0, char[4] pad 4, cudaLaunchAttributeValue val 8",
    "cudaLaunchConfig_t": """
        56 8, dim3 gridDim 0, dim3 blockDim 12, u64 dynamicSmemBytes 24, cudaStream_t stream 32,
        cudaLaunchAttribute* attrs 40 count=numAttrs, u32 numAttrs 48""",
    "anon_struct23": "8 8, u64 bytesOverBudget 0",
    "anon_union12": "8 8, anon_struct23 overBudget 0",
    "cudaAsyncNotificationInfo_t": "16 8, cudaAsyncNotificationType type 0, anon_union12 info 8",
    "cudaTextureDesc": """
        72 4, cudaTextureAddressMode[3] addressMode 0, cudaTextureFilterMode filterMode 12,
        cudaTextureReadMode readMode 16, i32 sRGB 20, f32[4] borderColor 24, i32 normalizedCoords 40, u32
        maxAnisotropy 44, cudaTextureFilterMode mipmapFilterMode 48, f32 mipmapLevelBias 52, f32
        minMipmapLevelClamp 56, f32 maxMipmapLevelClamp 60, i32 disableTrilinearOptimization 64, i32
        seamlessCubemap 68""",
    "cudaGraphRecaptureCallbackData": "16 8, cudaGraphRecaptureCallback_t callbackFunc 0, ptr userData 8",
    "cudaEglPlaneDesc": """
        56 4, u32 width 0, u32 height 4, u32 depth 8, u32 pitch 12, u32 numChannels 16, cudaChannelFormatDesc
        channelDesc 20, u32[4] reserved 40 hidden""",
    "anon_union13": "96 8, cudaArray_t[3] pArray 0, cudaPitchedPtr[3] pPitch 0",
    "cudaEglFrame": """
        280 8, anon_union13 frame 0, cudaEglPlaneDesc[3] planeDesc 96, u32 planeCount 264, cudaEglFrameType
        frameType 268, cudaEglColorFormat eglColorFormat 272""",
}
CONSTANTS = {
    "CUDART_VERSION": 13050,
    "cudaHostAllocDefault": 0,
    "cudaHostAllocPortable": 1,
    "cudaHostAllocMapped": 2,
    "cudaHostAllocWriteCombined": 4,
    "cudaHostRegisterDefault": 0,
    "cudaHostRegisterPortable": 1,
    "cudaHostRegisterMapped": 2,
    "cudaHostRegisterIoMemory": 4,
    "cudaHostRegisterReadOnly": 8,
    "cudaPeerAccessDefault": 0,
    "cudaStreamDefault": 0,
    "cudaStreamNonBlocking": 1,
    "cudaStreamLegacy": 1,
    "cudaStreamPerThread": 2,
    "cudaEventDefault": 0,
    "cudaEventBlockingSync": 1,
    "cudaEventDisableTiming": 2,
    "cudaEventInterprocess": 4,
    "cudaEventRecordDefault": 0,
    "cudaEventRecordExternal": 1,
    "cudaEventWaitDefault": 0,
    "cudaEventWaitExternal": 1,
    "cudaDeviceScheduleAuto": 0,
    "cudaDeviceScheduleSpin": 1,
    "cudaDeviceScheduleYield": 2,
    "cudaDeviceScheduleBlockingSync": 4,
    "cudaDeviceBlockingSync": 4,
    "cudaDeviceScheduleMask": 7,
    "cudaDeviceMapHost": 8,
    "cudaDeviceLmemResizeToMax": 16,
    "cudaDeviceSyncMemops": 128,
    "cudaDeviceMask": 255,
    "cudaArrayDefault": 0,
    "cudaArrayLayered": 1,
    "cudaArraySurfaceLoadStore": 2,
    "cudaArrayCubemap": 4,
    "cudaArrayTextureGather": 8,
    "cudaArrayColorAttachment": 32,
    "cudaArraySparse": 64,
    "cudaArrayDeferredMapping": 128,
    "cudaIpcMemLazyEnablePeerAccess": 1,
    "cudaMemAttachGlobal": 1,
    "cudaMemAttachHost": 2,
    "cudaMemAttachSingle": 4,
    "cudaOccupancyDefault": 0,
    "cudaOccupancyDisableCachingOverride": 1,
    "cudaCpuDeviceId": -1,
    "cudaInvalidDeviceId": -2,
    "cudaInitDeviceFlagsAreValid": 1,
    "cudaArraySparsePropertiesSingleMipTail": 1,
    "cudaMemPoolCreateUsageHwDecompress": 2,
    "CUDA_IPC_HANDLE_SIZE": 64,
    "cudaExternalMemoryDedicated": 1,
    "cudaExternalSemaphoreSignalSkipNvSciBufMemSync": 1,
    "cudaExternalSemaphoreWaitSkipNvSciBufMemSync": 2,
    "cudaNvSciSyncAttrSignal": 1,
    "cudaNvSciSyncAttrWait": 2,
    "cudaDevSmResourceGroupLocalityDomainIdAny": 4294967295,
    "cudaGraphKernelNodePortDefault": 0,
    "cudaGraphKernelNodePortProgrammatic": 1,
    "cudaGraphKernelNodePortLaunchCompletion": 2,
    "cudaStreamAttributeAccessPolicyWindow": 1,
    "cudaStreamAttributeSynchronizationPolicy": 3,
    "cudaStreamAttributeMemSyncDomainMap": 9,
    "cudaStreamAttributeMemSyncDomain": 10,
    "cudaStreamAttributePriority": 8,
    "cudaKernelNodeAttributeAccessPolicyWindow": 1,
    "cudaKernelNodeAttributeCooperative": 2,
    "cudaKernelNodeAttributePriority": 8,
    "cudaKernelNodeAttributeClusterDimension": 4,
    "cudaKernelNodeAttributeClusterSchedulingPolicyPreference": 5,
    "cudaKernelNodeAttributeMemSyncDomainMap": 9,
    "cudaKernelNodeAttributeMemSyncDomain": 10,
    "cudaKernelNodeAttributePreferredSharedMemoryCarveout": 14,
    "cudaKernelNodeAttributeDeviceUpdatableKernelNode": 13,
    "cudaKernelNodeAttributeNvlinkUtilCentricScheduling": 16,
    "cudaSurfaceType1D": 1,
    "cudaSurfaceType2D": 2,
    "cudaSurfaceType3D": 3,
    "cudaSurfaceTypeCubemap": 12,
    "cudaSurfaceType1DLayered": 241,
    "cudaSurfaceType2DLayered": 242,
    "cudaSurfaceTypeCubemapLayered": 252,
    "cudaTextureType1D": 1,
    "cudaTextureType2D": 2,
    "cudaTextureType3D": 3,
    "cudaTextureTypeCubemap": 12,
    "cudaTextureType1DLayered": 241,
    "cudaTextureType2DLayered": 242,
    "cudaTextureTypeCubemapLayered": 252,
    "CUDA_EGL_MAX_PLANES": 3,
}
ALIASES = {
    "cudaUUID_t": "CUuuid",
    "CUuuid_st": "CUuuid",
    "cudaIpcEventHandle_st": "cudaIpcEventHandle_t",
    "cudaIpcMemHandle_st": "cudaIpcMemHandle_t",
    "cudaMemFabricHandle_st": "cudaMemFabricHandle_t",
    "cudaDevSmResourceGroupParams_st": "cudaDevSmResourceGroupParams",
    "cudaDevResource_st": "cudaDevResource",
    "cudaError": "cudaError_t",
    "cudaGraphEdgeData_st": "cudaGraphEdgeData",
    "cudaGraphInstantiateParams_st": "cudaGraphInstantiateParams",
    "cudaGraphExecUpdateResultInfo_st": "cudaGraphExecUpdateResultInfo",
    "cudaLaunchMemSyncDomainMap_st": "cudaLaunchMemSyncDomainMap",
    "cudaLaunchAttribute_st": "cudaLaunchAttribute",
    "cudaLaunchConfig_st": "cudaLaunchConfig_t",
    "cudaAsyncNotificationInfo": "cudaAsyncNotificationInfo_t",
    "cudaDataType_t": "cudaDataType",
    "cudaEmulationStrategy_t": "cudaEmulationStrategy",
    "cudaEmulationMantissaControl_t": "cudaEmulationMantissaControl",
    "cudaEmulationSpecialValuesSupport_t": "cudaEmulationSpecialValuesSupport",
    "libraryPropertyType_t": "libraryPropertyType",
    "cudaEglPlaneDesc_st": "cudaEglPlaneDesc",
    "cudaEglFrame_st": "cudaEglFrame",
    "cudaStreamAttrID": "cudaLaunchAttributeID",
    "cudaStreamAttrValue": "cudaLaunchAttributeValue",
    "cudaKernelNodeAttrID": "cudaLaunchAttributeID",
    "cudaKernelNodeAttrValue": "cudaLaunchAttributeValue",
}
