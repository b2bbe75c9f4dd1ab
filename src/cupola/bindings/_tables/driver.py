# Written by `python -m tools.bindgen`. Change the overlay, not this file.

MODULE = "cupola.bindings.driver"
SHARED_LIBRARY = "cuda"
STATUS = "CUresult"
MANUAL = "https://docs.nvidia.com/cuda/cuda-driver-api/"
QUICK = ["cuGetErrorString", "cuGetErrorName", "cuDriverGetVersion", "cuDeviceGet", "cuDeviceGetCount", "cuDeviceGetAttribute", "cuCtxGetCurrent", "cuCtxGetDevice", "cuCtxGetDevice_v2", "cuThreadExchangeStreamCaptureMode"]
BRIEF = ["cuDeviceGetName", "cuDeviceGetMemPool", "cuDeviceGetDefaultMemPool", "cuDevicePrimaryCtxGetState", "cuCtxSetCurrent", "cuCtxGetFlags", "cuCtxGetId", "cuCtxGetApiVersion", "cuCtxGetStreamPriorityRange", "cuDeviceGetPCIBusId", "cuMemPoolGetAttribute", "cuPointerGetAttribute", "cuPointerGetAttributes", "cuStreamGetPriority", "cuStreamGetDevice", "cuStreamGetFlags", "cuStreamGetId", "cuStreamGetCtx", "cuStreamGetCtx_v2", "cuStreamIsCapturing", "cuStreamQuery", "cuStreamGetAttribute", "cuEventQuery", "cuGraphCreate", "cuGraphAddEmptyNode", "cuGraphNodeGetType", "cuGraphGetNodes", "cuGraphGetRootNodes", "cuStreamGetGreenCtx", "cuStreamGetDevResource", "cuDeviceTotalMem", "cuMemGetInfo", "cuMemGetAddressRange", "cuCtxPopCurrent", "cuCtxPushCurrent", "cuDeviceGetUuid", "cuGraphGetEdges", "cuGraphNodeGetDependencies", "cuGraphNodeGetDependentNodes", "cuEventElapsedTime", "cuStreamGetCaptureInfo"]
FUNCTIONS = {
    "cuGetErrorString": "in CUresult error, out str pStr",
    "cuGetErrorName": "in CUresult error, out str pStr",
    "cuInit": "in u32 Flags",
    "cuDriverGetVersion": "out i32 driverVersion",
    "cuDeviceGet": "out CUdevice device, in i32 ordinal",
    "cuDeviceGetCount": "out i32 count",
    "cuDeviceGetName": "out char[] name size=length, in i32 length, in CUdevice dev",
    "cuDeviceGetLuid": "out char[8] luid, out u32 deviceNodeMask, in CUdevice dev",
    "cuDeviceGetTexture1DLinearMaxWidth": """
        out u64 maxWidthInElements, in CUarray_format pformat, in u32 numChannels, in CUdevice dev""",
    "cuDeviceGetAttribute": "out i32 pi, in CUdevice_attribute attrib, in CUdevice dev",
    "cuDeviceGetHostAtomicCapabilities": """
        out u32[] capabilities size=count, in CUatomicOperation* operations size=count, in u32 count, in
        CUdevice dev""",
    "cuDeviceGetNvSciSyncAttributes": "in wptr nvSciSyncAttrList, in CUdevice dev, in i32 flags",
    "cuDeviceSetMemPool": "in CUdevice dev, in CUmemoryPool pool",
    "cuDeviceGetMemPool": "out CUmemoryPool pool, in CUdevice dev",
    "cuDeviceGetDefaultMemPool": "out CUmemoryPool pool_out, in CUdevice dev",
    "cuDeviceGetExecAffinitySupport": "out i32 pi, in CUexecAffinityType typename, in CUdevice dev",
    "cuFlushGPUDirectRDMAWrites": """
        in CUflushGPUDirectRDMAWritesTarget target, in CUflushGPUDirectRDMAWritesScope scope""",
    "cuDeviceGetProperties": "out CUdevprop prop, in CUdevice dev",
    "cuDeviceComputeCapability": "out i32 major, out i32 minor, in CUdevice dev",
    "cuDevicePrimaryCtxRetain": "out CUcontext pctx, in CUdevice dev",
    "cuDevicePrimaryCtxGetState": "in CUdevice dev, out u32 flags, out i32 active",
    "cuCtxSetCurrent": "in CUcontext ctx",
    "cuCtxGetCurrent": "out CUcontext pctx",
    "cuCtxGetDevice": "out CUdevice device",
    "cuCtxGetDevice_v2": "out CUdevice device, in CUcontext ctx",
    "cuCtxGetFlags": "out u32 flags",
    "cuCtxSetFlags": "in u32 flags",
    "cuCtxGetId": "in CUcontext ctx, out u64 ctxId",
    "cuCtxSynchronize": "",
    "cuCtxSynchronize_v2": "in CUcontext ctx",
    "cuCtxSetLimit": "in CUlimit limit, in u64 value",
    "cuCtxGetLimit": "out u64 pvalue, in CUlimit limit",
    "cuCtxGetCacheConfig": "out CUfunc_cache pconfig",
    "cuCtxSetCacheConfig": "in CUfunc_cache config",
    "cuCtxGetApiVersion": "in CUcontext ctx, out u32 version",
    "cuCtxGetStreamPriorityRange": "out i32 leastPriority, out i32 greatestPriority",
    "cuCtxResetPersistingL2Cache": "",
    "cuCtxGetExecAffinity": "out CUexecAffinityParam pExecAffinity, in CUexecAffinityType typename",
    "cuCtxRecordEvent": "in CUcontext hCtx, in CUevent hEvent",
    "cuCtxWaitEvent": "in CUcontext hCtx, in CUevent hEvent",
    "cuCtxAttach": "out CUcontext pctx, in u32 flags",
    "cuCtxDetach": "in CUcontext ctx",
    "cuCtxGetSharedMemConfig": "out CUsharedconfig pConfig",
    "cuCtxSetSharedMemConfig": "in CUsharedconfig config",
    "cuModuleLoad": "out CUmodule module, in str fname",
    "cuModuleLoadData": "out CUmodule module, in ptr image",
    "cuModuleLoadDataEx": """
        out CUmodule module, in ptr image, in u32 numOptions, in CUjit_option* options size=numOptions,
        options ptr optionValues size=numOptions by=options""",
    "cuModuleLoadFatBinary": "out CUmodule module, in ptr fatCubin",
    "cuModuleUnload": "in CUmodule hmod",
    "cuModuleGetLoadingMode": "out CUmoduleLoadingMode mode",
    "cuModuleGetFunction": "out CUfunction hfunc, in CUmodule hmod, in str name",
    "cuModuleGetFunctionCount": "out u32 count, in CUmodule mod",
    "cuModuleEnumerateFunctions": """
        out CUfunction[] functions size=numFunctions, in u32 numFunctions, in CUmodule mod""",
    "cuLinkComplete": "in CUlinkState state, out ptr cubinOut, out u64 sizeOut",
    "cuLinkDestroy": "release CUlinkState state",
    "cuModuleGetTexRef": "out CUtexref pTexRef, in CUmodule hmod, in str name",
    "cuModuleGetSurfRef": "out CUsurfref pSurfRef, in CUmodule hmod, in str name",
    "cuLibraryLoadData": """
        out CUlibrary library, in ptr code, in CUjit_option* jitOptions size=numJitOptions, options ptr
        jitOptionsValues size=numJitOptions by=jitOptions, in u32 numJitOptions, in CUlibraryOption*
        libraryOptions size=numLibraryOptions, options ptr libraryOptionValues size=numLibraryOptions
        by=libraryOptions, in u32 numLibraryOptions""",
    "cuLibraryLoadFromFile": """
        out CUlibrary library, in str fileName, in CUjit_option* jitOptions size=numJitOptions, options ptr
        jitOptionsValues size=numJitOptions by=jitOptions, in u32 numJitOptions, in CUlibraryOption*
        libraryOptions size=numLibraryOptions, options ptr libraryOptionValues size=numLibraryOptions
        by=libraryOptions, in u32 numLibraryOptions""",
    "cuLibraryUnload": "in CUlibrary library",
    "cuLibraryGetKernel": "out CUkernel pKernel, in CUlibrary library, in str name",
    "cuLibraryGetKernelCount": "out u32 count, in CUlibrary lib",
    "cuLibraryEnumerateKernels": """
        out CUkernel[] kernels size=numKernels, in u32 numKernels, in CUlibrary lib""",
    "cuLibraryGetModule": "out CUmodule pMod, in CUlibrary library",
    "cuKernelGetFunction": "out CUfunction pFunc, in CUkernel kernel",
    "cuKernelGetLibrary": "out CUlibrary pLib, in CUkernel kernel",
    "cuLibraryGetGlobal": "out CUdeviceptr dptr, out u64 numbytes, in CUlibrary library, in str name",
    "cuLibraryGetManaged": "out CUdeviceptr dptr, out u64 numbytes, in CUlibrary library, in str name",
    "cuLibraryGetUnifiedFunction": "out ptr fptr, in CUlibrary library, in str symbol",
    "cuKernelGetAttribute": "out i32 pi, in CUfunction_attribute attrib, in CUkernel kernel, in CUdevice dev",
    "cuKernelSetAttribute": "in CUfunction_attribute attrib, in i32 val, in CUkernel kernel, in CUdevice dev",
    "cuKernelSetCacheConfig": "in CUkernel kernel, in CUfunc_cache config, in CUdevice dev",
    "cuKernelGetName": "out str name, in CUkernel hfunc",
    "cuKernelGetParamInfo": "in CUkernel kernel, in u64 paramIndex, out u64 paramOffset, out u64 paramSize",
    "cuKernelGetParamCount": "in CUkernel kernel, out u64 paramCount",
    "cuMemFreeHost": "in ptr p",
    "cuMemHostAlloc": "out ptr pp, in u64 bytesize, in u32 Flags",
    "cuMemHostGetFlags": "out u32 pFlags, in ptr p",
    "cuMemAllocManaged": "out CUdeviceptr dptr, in u64 bytesize, in u32 flags",
    "cuDeviceRegisterAsyncNotification": """
        in CUdevice device, in CUasyncCallback callbackFunc, in ptr userData, out CUasyncCallbackHandle
        callback""",
    "cuDeviceUnregisterAsyncNotification": "in CUdevice device, in CUasyncCallbackHandle callback",
    "cuDeviceGetByPCIBusId": "out CUdevice dev, in str pciBusId",
    "cuDeviceGetPCIBusId": "out char[] pciBusId size=length, in i32 length, in CUdevice dev",
    "cuIpcGetEventHandle": "out CUipcEventHandle pHandle, in CUevent event",
    "cuIpcOpenEventHandle": "out CUevent phEvent, in CUipcEventHandle handle",
    "cuIpcGetMemHandle": "out CUipcMemHandle pHandle, in CUdeviceptr dptr",
    "cuIpcCloseMemHandle": "in CUdeviceptr dptr",
    "cuMemHostUnregister": "in ptr p",
    "cuMemcpy": "in CUdeviceptr dst, in CUdeviceptr src, in u64 ByteCount",
    "cuMemcpyPeer": """
        in CUdeviceptr dstDevice, in CUcontext dstContext, in CUdeviceptr srcDevice, in CUcontext srcContext,
        in u64 ByteCount""",
    "cuMemcpy3DPeer": "ref CUDA_MEMCPY3D_PEER pCopy",
    "cuMemcpyAsync": "in CUdeviceptr dst, in CUdeviceptr src, in u64 ByteCount, in CUstream hStream",
    "cuMemcpyPeerAsync": """
        in CUdeviceptr dstDevice, in CUcontext dstContext, in CUdeviceptr srcDevice, in CUcontext srcContext,
        in u64 ByteCount, in CUstream hStream""",
    "cuMemcpy3DPeerAsync": "ref CUDA_MEMCPY3D_PEER pCopy, in CUstream hStream",
    "cuMemcpyWithAttributesAsync": """
        in CUdeviceptr dst, in CUdeviceptr src, in u64 size, ref CUmemcpyAttributes attr, in CUstream hStream""",
    "cuMemcpy3DWithAttributesAsync": "ref CUDA_MEMCPY3D_BATCH_OP op, in u64 flags, in CUstream hStream",
    "cuMemsetD8Async": "in CUdeviceptr dstDevice, in u8 uc, in u64 N, in CUstream hStream",
    "cuMemsetD16Async": "in CUdeviceptr dstDevice, in u16 us, in u64 N, in CUstream hStream",
    "cuMemsetD32Async": "in CUdeviceptr dstDevice, in u32 ui, in u64 N, in CUstream hStream",
    "cuMemsetD2D8Async": """
        in CUdeviceptr dstDevice, in u64 dstPitch, in u8 uc, in u64 Width, in u64 Height, in CUstream hStream""",
    "cuMemsetD2D16Async": """
        in CUdeviceptr dstDevice, in u64 dstPitch, in u16 us, in u64 Width, in u64 Height, in CUstream hStream""",
    "cuMemsetD2D32Async": """
        in CUdeviceptr dstDevice, in u64 dstPitch, in u32 ui, in u64 Width, in u64 Height, in CUstream hStream""",
    "cuArrayGetSparseProperties": "out CUDA_ARRAY_SPARSE_PROPERTIES sparseProperties, in CUarray array",
    "cuMipmappedArrayGetSparseProperties": """
        out CUDA_ARRAY_SPARSE_PROPERTIES sparseProperties, in CUmipmappedArray mipmap""",
    "cuArrayGetMemoryRequirements": """
        out CUDA_ARRAY_MEMORY_REQUIREMENTS memoryRequirements, in CUarray array, in CUdevice device""",
    "cuMipmappedArrayGetMemoryRequirements": """
        out CUDA_ARRAY_MEMORY_REQUIREMENTS memoryRequirements, in CUmipmappedArray mipmap, in CUdevice device""",
    "cuArrayGetPlane": "out CUarray pPlaneArray, in CUarray hArray, in u32 planeIdx",
    "cuArrayDestroy": "in CUarray hArray",
    "cuMipmappedArrayCreate": """
        out CUmipmappedArray pHandle, ref CUDA_ARRAY3D_DESCRIPTOR pMipmappedArrayDesc, in u32 numMipmapLevels""",
    "cuMipmappedArrayGetLevel": "out CUarray pLevelArray, in CUmipmappedArray hMipmappedArray, in u32 level",
    "cuMipmappedArrayDestroy": "in CUmipmappedArray hMipmappedArray",
    "cuMemGetHandleForAddressRange": """
        out i32 handle, in CUdeviceptr dptr, in u64 size, in CUmemRangeHandleType handleType, in u64 flags""",
    "cuMemBatchDecompressAsync": """
        in CUmemDecompressParams* paramsArray size=count, in u64 count, in u32 flags, out u64 errorIndex, in
        CUstream stream""",
    "cuMemAddressReserve": """
        out CUdeviceptr ptr, in u64 size, in u64 alignment, in CUdeviceptr addr, in u64 flags""",
    "cuMemAddressFree": "in CUdeviceptr ptr, in u64 size",
    "cuMemCreate": """
        out CUmemGenericAllocationHandle handle, in u64 size, ref CUmemAllocationProp prop, in u64 flags""",
    "cuMemRelease": "in CUmemGenericAllocationHandle handle",
    "cuMemMap": """
        in CUdeviceptr ptr, in u64 size, in u64 offset, in CUmemGenericAllocationHandle handle, in u64 flags""",
    "cuMemMapArrayAsync": "in CUarrayMapInfo* mapInfoList size=count, in u32 count, in CUstream hStream",
    "cuMemUnmap": "in CUdeviceptr ptr, in u64 size",
    "cuMemSetAccess": "in CUdeviceptr ptr, in u64 size, in CUmemAccessDesc* desc size=count, in u64 count",
    "cuMemGetAccess": "out u64 flags, ref CUmemLocation location, in CUdeviceptr ptr",
    "cuMemExportToShareableHandle": """
        out void shareableHandle by=handleType, in CUmemGenericAllocationHandle handle, in
        CUmemAllocationHandleType handleType, in u64 flags""",
    "cuMemImportFromShareableHandle": """
        out CUmemGenericAllocationHandle handle, in ptr osHandle, in CUmemAllocationHandleType shHandleType""",
    "cuMemGetAllocationGranularity": """
        out u64 granularity, ref CUmemAllocationProp prop, in CUmemAllocationGranularity_flags option""",
    "cuMemGetAllocationPropertiesFromHandle": """
        out CUmemAllocationProp prop, in CUmemGenericAllocationHandle handle""",
    "cuMemRetainAllocationHandle": "out CUmemGenericAllocationHandle handle, in ptr addr",
    "cuMemFreeAsync": "in CUdeviceptr dptr, in CUstream hStream",
    "cuMemAllocAsync": "out CUdeviceptr dptr, in u64 bytesize, in CUstream hStream",
    "cuMemPoolTrimTo": "in CUmemoryPool pool, in u64 minBytesToKeep",
    "cuMemPoolSetAttribute": "in CUmemoryPool pool, in CUmemPool_attribute attr, copy void value by=attr",
    "cuMemPoolGetAttribute": "in CUmemoryPool pool, in CUmemPool_attribute attr, out void value by=attr",
    "cuMemPoolSetAccess": "in CUmemoryPool pool, in CUmemAccessDesc* map size=count, in u64 count",
    "cuMemPoolGetAccess": "out CUmemAccess_flags flags, in CUmemoryPool memPool, ref CUmemLocation location",
    "cuMemPoolCreate": "out CUmemoryPool pool, ref CUmemPoolProps poolProps",
    "cuMemPoolDestroy": "in CUmemoryPool pool",
    "cuMemGetDefaultMemPool": """
        out CUmemoryPool pool_out, ref CUmemLocation location, in CUmemAllocationType typename""",
    "cuMemGetMemPool": "out CUmemoryPool pool, ref CUmemLocation location, in CUmemAllocationType typename",
    "cuMemSetMemPool": "ref CUmemLocation location, in CUmemAllocationType typename, in CUmemoryPool pool",
    "cuMemAllocFromPoolAsync": """
        out CUdeviceptr dptr, in u64 bytesize, in CUmemoryPool pool, in CUstream hStream""",
    "cuMemPoolExportToShareableHandle": """
        out void handle_out by=handleType, in CUmemoryPool pool, in CUmemAllocationHandleType handleType, in
        u64 flags""",
    "cuMemPoolImportFromShareableHandle": """
        out CUmemoryPool pool_out, in ptr handle, in CUmemAllocationHandleType handleType, in u64 flags""",
    "cuMemPoolExportPointer": "out CUmemPoolPtrExportData shareData_out, in CUdeviceptr ptr",
    "cuMemPoolImportPointer": """
        out CUdeviceptr ptr_out, in CUmemoryPool pool, ref CUmemPoolPtrExportData shareData""",
    "cuMulticastCreate": "out CUmemGenericAllocationHandle mcHandle, ref CUmulticastObjectProp prop",
    "cuMulticastAddDevice": "in CUmemGenericAllocationHandle mcHandle, in CUdevice dev",
    "cuMulticastBindMem": """
        in CUmemGenericAllocationHandle mcHandle, in u64 mcOffset, in CUmemGenericAllocationHandle memHandle,
        in u64 memOffset, in u64 size, in u64 flags""",
    "cuMulticastBindMem_v2": """
        in CUmemGenericAllocationHandle mcHandle, in CUdevice dev, in u64 mcOffset, in
        CUmemGenericAllocationHandle memHandle, in u64 memOffset, in u64 size, in u64 flags""",
    "cuMulticastBindAddr": """
        in CUmemGenericAllocationHandle mcHandle, in u64 mcOffset, in CUdeviceptr memptr, in u64 size, in u64
        flags""",
    "cuMulticastBindAddr_v2": """
        in CUmemGenericAllocationHandle mcHandle, in CUdevice dev, in u64 mcOffset, in CUdeviceptr memptr, in
        u64 size, in u64 flags""",
    "cuMulticastUnbind": """
        in CUmemGenericAllocationHandle mcHandle, in CUdevice dev, in u64 mcOffset, in u64 size""",
    "cuMulticastGetGranularity": """
        out u64 granularity, ref CUmulticastObjectProp prop, in CUmulticastGranularity_flags option""",
    "cuDeviceGetFabricClusterUuid": "out CUuuid uuid, in CUdevice dev",
    "cuDeviceGetCliqueCount": "out u64 count, in CUdevice dev",
    "cuDeviceGetCliqueInfo": "out CUcliqueInfo[] cliqueInfo size=count, inout u64 count, in CUdevice dev",
    "cuLogicalEndpointIdReserve": "out cuuint32_t baseLeId, in cuuint32_t count",
    "cuLogicalEndpointIdRelease": "in cuuint32_t baseLeId, in cuuint32_t count",
    "cuLogicalEndpointCreate": "in cuuint32_t leId, ref CUlogicalEndpointProp prop",
    "cuLogicalEndpointAddDevice": "in cuuint32_t leId, in CUdevice dev",
    "cuLogicalEndpointDestroy": "in cuuint32_t leId",
    "cuLogicalEndpointBindAddr": """
        in cuuint32_t leId, in CUdevice dev, in cuuint64_t offset, in ptr ptr, in cuuint64_t size, in u64
        flags""",
    "cuLogicalEndpointBindMem": """
        in cuuint32_t leId, in CUdevice dev, in cuuint64_t offset, in CUmemGenericAllocationHandle memHandle,
        in cuuint64_t memOffset, in cuuint64_t size, in u64 flags""",
    "cuLogicalEndpointUnbind": """
        in cuuint32_t leId, in CUdevice dev, in cuuint64_t offset, in cuuint64_t size""",
    "cuLogicalEndpointExport": """
        out void handle by=handleType, in cuuint32_t leId, in CUlogicalEndpointIpcHandleType handleType""",
    "cuLogicalEndpointImport": """
        in cuuint32_t leId, in ptr handle, in CUlogicalEndpointIpcHandleType handleType""",
    "cuLogicalEndpointGetLimits": """
        out cuuint64_t bindAlignment, out cuuint64_t maxSize, ref CUlogicalEndpointProp prop""",
    "cuLogicalEndpointQuery": "in cuuint32_t leId, in cuuint32_t count, out i32 queryStatus",
    "cuFabricCpyBatchAsync": """
        in u64 numOps, in CUDA_FABRIC_COPY_BATCH_OP* opList size=numOps, in u64 flags, in CUstream hStream""",
    "cuPointerGetAttribute": """
        out void data by=attribute, in CUpointer_attribute attribute, in CUdeviceptr ptr""",
    "cuMemPrefetchBatchAsync": """
        in CUdeviceptr* dptrs size=count, in u64* sizes size=count, in u64 count, in CUmemLocation*
        prefetchLocs size=numPrefetchLocs, in u64* prefetchLocIdxs size=numPrefetchLocs, in u64
        numPrefetchLocs, in u64 flags, in CUstream hStream""",
    "cuMemDiscardBatchAsync": """
        in CUdeviceptr* dptrs size=count, in u64* sizes size=count, in u64 count, in u64 flags, in CUstream
        hStream""",
    "cuMemDiscardAndPrefetchBatchAsync": """
        in CUdeviceptr* dptrs size=count, in u64* sizes size=count, in u64 count, in CUmemLocation*
        prefetchLocs size=numPrefetchLocs, in u64* prefetchLocIdxs size=numPrefetchLocs, in u64
        numPrefetchLocs, in u64 flags, in CUstream hStream""",
    "cuMemGetLocationInfo": """
        in CUdeviceptr ptr, in u64 size, in u64 summaryGranularity, in u64 samplingGranularity, in wptr
        location_out size=size per=summaryGranularity each=8""",
    "cuMemRangeGetAttribute": """
        out void data size=dataSize by=attribute, in u64 dataSize, in CUmem_range_attribute attribute, in
        CUdeviceptr devPtr, in u64 count""",
    "cuMemRangeGetAttributes": """
        values ptr data size=numAttributes by=attributes lengths=dataSizes, in u64* dataSizes
        size=numAttributes, in CUmem_range_attribute* attributes size=numAttributes, in u64 numAttributes, in
        CUdeviceptr devPtr, in u64 count""",
    "cuPointerSetAttribute": """
        copy void value by=attribute, in CUpointer_attribute attribute, in CUdeviceptr ptr""",
    "cuPointerGetAttributes": """
        in u32 numAttributes, in CUpointer_attribute* attributes size=numAttributes, values ptr data
        size=numAttributes by=attributes, in CUdeviceptr ptr""",
    "cuStreamCreate": "out CUstream phStream, in u32 Flags",
    "cuStreamCreateWithPriority": "out CUstream phStream, in u32 flags, in i32 priority",
    "cuStreamBeginCaptureToCig": "in CUstream hStream, ref CUstreamCigCaptureParams streamCigCaptureParams",
    "cuStreamEndCaptureToCig": "in CUstream hStream",
    "cuStreamGetPriority": "in CUstream hStream, out i32 priority",
    "cuStreamGetDevice": "in CUstream hStream, out CUdevice device",
    "cuStreamGetFlags": "in CUstream hStream, out u32 flags",
    "cuStreamGetId": "in CUstream hStream, out u64 streamId",
    "cuStreamGetCtx": "in CUstream hStream, out CUcontext pctx",
    "cuStreamGetCtx_v2": "in CUstream hStream, out CUcontext pCtx, out CUgreenCtx pGreenCtx",
    "cuStreamWaitEvent": "in CUstream hStream, in CUevent hEvent, in u32 Flags",
    "cuStreamAddCallback": "in CUstream hStream, in CUstreamCallback callback, in ptr userData, in u32 flags",
    "cuStreamBeginRecaptureToGraph": """
        in CUstream hStream, in CUstreamCaptureMode mode, in CUgraph hGraph, in CUgraphRecaptureCallback
        callbackFunc, in ptr userData""",
    "cuStreamBeginCaptureToGraph": """
        in CUstream hStream, in CUgraph hGraph, in CUgraphNode* dependencies size=numDependencies, in
        CUgraphEdgeData* dependencyData size=numDependencies optional, in u64 numDependencies, in
        CUstreamCaptureMode mode""",
    "cuThreadExchangeStreamCaptureMode": "inout CUstreamCaptureMode mode",
    "cuStreamEndCapture": "in CUstream hStream, out CUgraph phGraph",
    "cuStreamIsCapturing": "in CUstream hStream, out CUstreamCaptureStatus captureStatus",
    "cuStreamAttachMemAsync": "in CUstream hStream, in CUdeviceptr dptr, in u64 length, in u32 flags",
    "cuStreamQuery": "in CUstream hStream",
    "cuStreamSynchronize": "in CUstream hStream",
    "cuStreamCopyAttributes": "in CUstream dst, in CUstream src",
    "cuStreamGetAttribute": """
        in CUstream hStream, in CUlaunchAttributeID attr, out CUlaunchAttributeValue value_out""",
    "cuStreamSetAttribute": """
        in CUstream hStream, in CUlaunchAttributeID attr, ref CUlaunchAttributeValue value""",
    "cuEventCreate": "out CUevent phEvent, in u32 Flags",
    "cuEventRecord": "in CUevent hEvent, in CUstream hStream",
    "cuEventRecordWithFlags": "in CUevent hEvent, in CUstream hStream, in u32 flags",
    "cuEventQuery": "in CUevent hEvent",
    "cuEventSynchronize": "in CUevent hEvent",
    "cuImportExternalMemory": """
        out CUexternalMemory extMem_out, ref CUDA_EXTERNAL_MEMORY_HANDLE_DESC memHandleDesc""",
    "cuExternalMemoryGetMappedBuffer": """
        out CUdeviceptr devPtr, in CUexternalMemory extMem, ref CUDA_EXTERNAL_MEMORY_BUFFER_DESC bufferDesc""",
    "cuExternalMemoryGetMappedMipmappedArray": """
        out CUmipmappedArray mipmap, in CUexternalMemory extMem, ref CUDA_EXTERNAL_MEMORY_MIPMAPPED_ARRAY_DESC
        mipmapDesc""",
    "cuDestroyExternalMemory": "in CUexternalMemory extMem",
    "cuImportExternalSemaphore": """
        out CUexternalSemaphore extSem_out, ref CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC semHandleDesc""",
    "cuSignalExternalSemaphoresAsync": """
        in CUexternalSemaphore* extSemArray size=numExtSems, in CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS*
        paramsArray size=numExtSems, in u32 numExtSems, in CUstream stream""",
    "cuWaitExternalSemaphoresAsync": """
        in CUexternalSemaphore* extSemArray size=numExtSems, in CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS*
        paramsArray size=numExtSems, in u32 numExtSems, in CUstream stream""",
    "cuDestroyExternalSemaphore": "in CUexternalSemaphore extSem",
    "cuFuncGetAttribute": "out i32 pi, in CUfunction_attribute attrib, in CUfunction hfunc",
    "cuFuncSetAttribute": "in CUfunction hfunc, in CUfunction_attribute attrib, in i32 value",
    "cuFuncSetCacheConfig": "in CUfunction hfunc, in CUfunc_cache config",
    "cuFuncGetModule": "out CUmodule hmod, in CUfunction hfunc",
    "cuFuncGetName": "out str name, in CUfunction hfunc",
    "cuFuncGetParamInfo": "in CUfunction func, in u64 paramIndex, out u64 paramOffset, out u64 paramSize",
    "cuFuncGetParamCount": "in CUfunction func, out u64 paramCount",
    "cuFuncIsLoaded": "out CUfunctionLoadingState state, in CUfunction function",
    "cuFuncLoad": "in CUfunction function",
    "cuLaunchKernel": """
        in CUfunction f, in u32 gridDimX, in u32 gridDimY, in u32 gridDimZ, in u32 blockDimX, in u32
        blockDimY, in u32 blockDimZ, in u32 sharedMemBytes, in CUstream hStream, in kernel kernelParams, in
        ptr extra""",
    "cuLaunchKernelEx": "ref CUlaunchConfig config, in CUfunction f, in kernel kernelParams, in ptr extra",
    "cuLaunchCooperativeKernel": """
        in CUfunction f, in u32 gridDimX, in u32 gridDimY, in u32 gridDimZ, in u32 blockDimX, in u32
        blockDimY, in u32 blockDimZ, in u32 sharedMemBytes, in CUstream hStream, in kernel kernelParams""",
    "cuLaunchHostFunc": "in CUstream hStream, in CUhostFn fn, in ptr userData",
    "cuLaunchHostFunc_v2": "in CUstream hStream, in CUhostFn fn, in ptr userData, in u32 syncMode",
    "cuFuncSetBlockShape": "in CUfunction hfunc, in i32 x, in i32 y, in i32 z",
    "cuFuncSetSharedSize": "in CUfunction hfunc, in u32 numbytes",
    "cuParamSetSize": "in CUfunction hfunc, in u32 numbytes",
    "cuParamSeti": "in CUfunction hfunc, in i32 offset, in u32 value",
    "cuParamSetf": "in CUfunction hfunc, in i32 offset, in f32 value",
    "cuParamSetv": "in CUfunction hfunc, in i32 offset, in ptr ptr size=numbytes, in u32 numbytes",
    "cuLaunch": "in CUfunction f",
    "cuLaunchGrid": "in CUfunction f, in i32 grid_width, in i32 grid_height",
    "cuLaunchGridAsync": "in CUfunction f, in i32 grid_width, in i32 grid_height, in CUstream hStream",
    "cuLaunchCooperativeKernelMultiDevice": """
        in CUDA_LAUNCH_PARAMS* launchParamsList size=numDevices, in u32 numDevices, in u32 flags""",
    "cuParamSetTexRef": "in CUfunction hfunc, in i32 texunit, in CUtexref hTexRef",
    "cuFuncSetSharedMemConfig": "in CUfunction hfunc, in CUsharedconfig config",
    "cuGraphCreate": "out CUgraph phGraph, in u32 flags",
    "cuGraphAddMemcpyNode": """
        out CUgraphNode phGraphNode, in CUgraph hGraph, in CUgraphNode* dependencies size=numDependencies, in
        u64 numDependencies, ref CUDA_MEMCPY3D copyParams, in CUcontext ctx""",
    "cuGraphMemcpyNodeGetParams": "in CUgraphNode hNode, out CUDA_MEMCPY3D nodeParams",
    "cuGraphMemcpyNodeSetParams": "in CUgraphNode hNode, ref CUDA_MEMCPY3D nodeParams",
    "cuGraphAddMemsetNode": """
        out CUgraphNode phGraphNode, in CUgraph hGraph, in CUgraphNode* dependencies size=numDependencies, in
        u64 numDependencies, ref CUDA_MEMSET_NODE_PARAMS memsetParams, in CUcontext ctx""",
    "cuGraphMemsetNodeGetParams": "in CUgraphNode hNode, out CUDA_MEMSET_NODE_PARAMS nodeParams",
    "cuGraphMemsetNodeSetParams": "in CUgraphNode hNode, ref CUDA_MEMSET_NODE_PARAMS nodeParams",
    "cuGraphAddHostNode": """
        out CUgraphNode phGraphNode, in CUgraph hGraph, in CUgraphNode* dependencies size=numDependencies, in
        u64 numDependencies, ref CUDA_HOST_NODE_PARAMS nodeParams""",
    "cuGraphHostNodeGetParams": "in CUgraphNode hNode, out CUDA_HOST_NODE_PARAMS nodeParams",
    "cuGraphHostNodeSetParams": "in CUgraphNode hNode, ref CUDA_HOST_NODE_PARAMS nodeParams",
    "cuGraphAddChildGraphNode": """
        out CUgraphNode phGraphNode, in CUgraph hGraph, in CUgraphNode* dependencies size=numDependencies, in
        u64 numDependencies, in CUgraph childGraph""",
    "cuGraphChildGraphNodeGetGraph": "in CUgraphNode hNode, out CUgraph phGraph",
    "cuGraphAddEmptyNode": """
        out CUgraphNode phGraphNode, in CUgraph hGraph, in CUgraphNode* dependencies size=numDependencies, in
        u64 numDependencies""",
    "cuGraphAddEventRecordNode": """
        out CUgraphNode phGraphNode, in CUgraph hGraph, in CUgraphNode* dependencies size=numDependencies, in
        u64 numDependencies, in CUevent event""",
    "cuGraphEventRecordNodeGetEvent": "in CUgraphNode hNode, out CUevent event_out",
    "cuGraphEventRecordNodeSetEvent": "in CUgraphNode hNode, in CUevent event",
    "cuGraphAddEventWaitNode": """
        out CUgraphNode phGraphNode, in CUgraph hGraph, in CUgraphNode* dependencies size=numDependencies, in
        u64 numDependencies, in CUevent event""",
    "cuGraphEventWaitNodeGetEvent": "in CUgraphNode hNode, out CUevent event_out",
    "cuGraphEventWaitNodeSetEvent": "in CUgraphNode hNode, in CUevent event",
    "cuGraphAddExternalSemaphoresSignalNode": """
        out CUgraphNode phGraphNode, in CUgraph hGraph, in CUgraphNode* dependencies size=numDependencies, in
        u64 numDependencies, ref CUDA_EXT_SEM_SIGNAL_NODE_PARAMS nodeParams""",
    "cuGraphExternalSemaphoresSignalNodeGetParams": """
        in CUgraphNode hNode, out CUDA_EXT_SEM_SIGNAL_NODE_PARAMS params_out""",
    "cuGraphExternalSemaphoresSignalNodeSetParams": """
        in CUgraphNode hNode, ref CUDA_EXT_SEM_SIGNAL_NODE_PARAMS nodeParams""",
    "cuGraphAddExternalSemaphoresWaitNode": """
        out CUgraphNode phGraphNode, in CUgraph hGraph, in CUgraphNode* dependencies size=numDependencies, in
        u64 numDependencies, ref CUDA_EXT_SEM_WAIT_NODE_PARAMS nodeParams""",
    "cuGraphExternalSemaphoresWaitNodeGetParams": """
        in CUgraphNode hNode, out CUDA_EXT_SEM_WAIT_NODE_PARAMS params_out""",
    "cuGraphExternalSemaphoresWaitNodeSetParams": """
        in CUgraphNode hNode, ref CUDA_EXT_SEM_WAIT_NODE_PARAMS nodeParams""",
    "cuGraphAddBatchMemOpNode": """
        out CUgraphNode phGraphNode, in CUgraph hGraph, in CUgraphNode* dependencies size=numDependencies, in
        u64 numDependencies, ref CUDA_BATCH_MEM_OP_NODE_PARAMS nodeParams""",
    "cuGraphBatchMemOpNodeGetParams": """
        in CUgraphNode hNode, out CUDA_BATCH_MEM_OP_NODE_PARAMS nodeParams_out""",
    "cuGraphBatchMemOpNodeSetParams": "in CUgraphNode hNode, ref CUDA_BATCH_MEM_OP_NODE_PARAMS nodeParams",
    "cuGraphExecBatchMemOpNodeSetParams": """
        in CUgraphExec hGraphExec, in CUgraphNode hNode, ref CUDA_BATCH_MEM_OP_NODE_PARAMS nodeParams""",
    "cuGraphAddMemAllocNode": """
        out CUgraphNode phGraphNode, in CUgraph hGraph, in CUgraphNode* dependencies size=numDependencies, in
        u64 numDependencies, ref CUDA_MEM_ALLOC_NODE_PARAMS nodeParams""",
    "cuGraphMemAllocNodeGetParams": "in CUgraphNode hNode, out CUDA_MEM_ALLOC_NODE_PARAMS params_out",
    "cuGraphAddMemFreeNode": """
        out CUgraphNode phGraphNode, in CUgraph hGraph, in CUgraphNode* dependencies size=numDependencies, in
        u64 numDependencies, in CUdeviceptr dptr""",
    "cuGraphMemFreeNodeGetParams": "in CUgraphNode hNode, out CUdeviceptr dptr_out",
    "cuDeviceGraphMemTrim": "in CUdevice device",
    "cuDeviceGetGraphMemAttribute": """
        in CUdevice device, in CUgraphMem_attribute attr, out void value by=attr""",
    "cuDeviceSetGraphMemAttribute": """
        in CUdevice device, in CUgraphMem_attribute attr, copy void value by=attr""",
    "cuGraphClone": "out CUgraph phGraphClone, in CUgraph originalGraph",
    "cuGraphNodeFindInClone": "out CUgraphNode phNode, in CUgraphNode hOriginalNode, in CUgraph hClonedGraph",
    "cuGraphNodeGetType": "in CUgraphNode hNode, out CUgraphNodeType typename",
    "cuGraphNodeGetContainingGraph": "in CUgraphNode hNode, out CUgraph phGraph",
    "cuGraphNodeGetLocalId": "in CUgraphNode hNode, out u32 nodeId",
    "cuGraphNodeGetToolsId": "in CUgraphNode hNode, out u64 toolsNodeId",
    "cuGraphGetId": "in CUgraph hGraph, out u32 graphId",
    "cuGraphExecGetId": "in CUgraphExec hGraphExec, out u32 graphId",
    "cuGraphGetNodes": """
        in CUgraph hGraph, out CUgraphNode[] nodes size=numNodes, inout u64 numNodes default=0""",
    "cuGraphGetRootNodes": """
        in CUgraph hGraph, out CUgraphNode[] rootNodes size=numRootNodes, inout u64 numRootNodes default=0""",
    "cuGraphDestroyNode": "in CUgraphNode hNode",
    "cuGraphInstantiateWithFlags": "out CUgraphExec phGraphExec, in CUgraph hGraph, in u64 flags",
    "cuGraphInstantiateWithParams": """
        out CUgraphExec phGraphExec, in CUgraph hGraph, ref CUDA_GRAPH_INSTANTIATE_PARAMS instantiateParams""",
    "cuGraphExecGetFlags": "in CUgraphExec hGraphExec, out cuuint64_t flags",
    "cuGraphExecMemcpyNodeSetParams": """
        in CUgraphExec hGraphExec, in CUgraphNode hNode, ref CUDA_MEMCPY3D copyParams, in CUcontext ctx""",
    "cuGraphExecMemsetNodeSetParams": """
        in CUgraphExec hGraphExec, in CUgraphNode hNode, ref CUDA_MEMSET_NODE_PARAMS memsetParams, in
        CUcontext ctx""",
    "cuGraphExecHostNodeSetParams": """
        in CUgraphExec hGraphExec, in CUgraphNode hNode, ref CUDA_HOST_NODE_PARAMS nodeParams""",
    "cuGraphExecChildGraphNodeSetParams": """
        in CUgraphExec hGraphExec, in CUgraphNode hNode, in CUgraph childGraph""",
    "cuGraphExecEventRecordNodeSetEvent": "in CUgraphExec hGraphExec, in CUgraphNode hNode, in CUevent event",
    "cuGraphExecEventWaitNodeSetEvent": "in CUgraphExec hGraphExec, in CUgraphNode hNode, in CUevent event",
    "cuGraphExecExternalSemaphoresSignalNodeSetParams": """
        in CUgraphExec hGraphExec, in CUgraphNode hNode, ref CUDA_EXT_SEM_SIGNAL_NODE_PARAMS nodeParams""",
    "cuGraphExecExternalSemaphoresWaitNodeSetParams": """
        in CUgraphExec hGraphExec, in CUgraphNode hNode, ref CUDA_EXT_SEM_WAIT_NODE_PARAMS nodeParams""",
    "cuGraphNodeSetEnabled": "in CUgraphExec hGraphExec, in CUgraphNode hNode, in u32 isEnabled",
    "cuGraphNodeGetEnabled": "in CUgraphExec hGraphExec, in CUgraphNode hNode, out u32 isEnabled",
    "cuGraphUpload": "in CUgraphExec hGraphExec, in CUstream hStream",
    "cuGraphLaunch": "in CUgraphExec hGraphExec, in CUstream hStream",
    "cuGraphExecDestroy": "in CUgraphExec hGraphExec",
    "cuGraphDestroy": "in CUgraph hGraph",
    "cuGraphKernelNodeCopyAttributes": "in CUgraphNode dst, in CUgraphNode src",
    "cuGraphKernelNodeGetAttribute": """
        in CUgraphNode hNode, in CUlaunchAttributeID attr, out CUlaunchAttributeValue value_out""",
    "cuGraphKernelNodeSetAttribute": """
        in CUgraphNode hNode, in CUlaunchAttributeID attr, ref CUlaunchAttributeValue value""",
    "cuGraphDebugDotPrint": "in CUgraph hGraph, in str path, in u32 flags",
    "cuUserObjectCreate": """
        out CUuserObject object_out, in ptr ptr, in CUhostFn destroy, in u32 initialRefcount, in u32 flags""",
    "cuUserObjectRetain": "in CUuserObject object, in u32 count",
    "cuUserObjectRelease": "in CUuserObject object, in u32 count",
    "cuGraphRetainUserObject": "in CUgraph graph, in CUuserObject object, in u32 count, in u32 flags",
    "cuGraphReleaseUserObject": "in CUgraph graph, in CUuserObject object, in u32 count",
    "cuGraphAddNode_v3": """
        out CUgraphNode phGraphNode, in CUgraph hGraph, in CUgraphNode* dependencies size=numDependencies, in
        CUgraphEdgeData* dependencyData size=numDependencies optional, in u64 numDependencies, ref
        CUgraphNodeParams nodeParams""",
    "cuGraphNodeSetParams": "in CUgraphNode hNode, ref CUgraphNodeParams nodeParams",
    "cuGraphNodeSetParams_v2": "in CUgraphNode hNode, ref CUgraphNodeParams nodeParams",
    "cuGraphNodeGetParams": "in CUgraphNode hNode, out CUgraphNodeParams nodeParams",
    "cuGraphExecNodeSetParams": """
        in CUgraphExec hGraphExec, in CUgraphNode hNode, ref CUgraphNodeParams nodeParams""",
    "cuGraphConditionalHandleCreate": """
        out cuuint64_t pHandle_out, in CUgraph hGraph, in CUcontext ctx, in u32 defaultLaunchValue, in u32
        flags""",
    "cuOccupancyMaxActiveBlocksPerMultiprocessor": """
        out i32 numBlocks, in CUfunction func, in i32 blockSize, in u64 dynamicSMemSize""",
    "cuOccupancyMaxActiveBlocksPerMultiprocessorWithFlags": """
        out i32 numBlocks, in CUfunction func, in i32 blockSize, in u64 dynamicSMemSize, in u32 flags""",
    "cuOccupancyMaxPotentialBlockSize": """
        out i32 minGridSize, out i32 blockSize, in CUfunction func, in CUoccupancyB2DSize
        blockSizeToDynamicSMemSize, in u64 dynamicSMemSize, in i32 blockSizeLimit""",
    "cuOccupancyMaxPotentialBlockSizeWithFlags": """
        out i32 minGridSize, out i32 blockSize, in CUfunction func, in CUoccupancyB2DSize
        blockSizeToDynamicSMemSize, in u64 dynamicSMemSize, in i32 blockSizeLimit, in u32 flags""",
    "cuOccupancyAvailableDynamicSMemPerBlock": """
        out u64 dynamicSmemSize, in CUfunction func, in i32 numBlocks, in i32 blockSize""",
    "cuOccupancyMaxPotentialClusterSize": """
        out i32 clusterSize, in CUfunction func, ref CUlaunchConfig config""",
    "cuOccupancyMaxActiveClusters": "out i32 numClusters, in CUfunction func, ref CUlaunchConfig config",
    "cuTexRefSetArray": "in CUtexref hTexRef, in CUarray hArray, in u32 Flags",
    "cuTexRefSetMipmappedArray": "in CUtexref hTexRef, in CUmipmappedArray hMipmappedArray, in u32 Flags",
    "cuTexRefSetFormat": "in CUtexref hTexRef, in CUarray_format fmt, in i32 NumPackedComponents",
    "cuTexRefSetAddressMode": "in CUtexref hTexRef, in i32 dim, in CUaddress_mode am",
    "cuTexRefSetFilterMode": "in CUtexref hTexRef, in CUfilter_mode fm",
    "cuTexRefSetMipmapFilterMode": "in CUtexref hTexRef, in CUfilter_mode fm",
    "cuTexRefSetMipmapLevelBias": "in CUtexref hTexRef, in f32 bias",
    "cuTexRefSetMipmapLevelClamp": """
        in CUtexref hTexRef, in f32 minMipmapLevelClamp, in f32 maxMipmapLevelClamp""",
    "cuTexRefSetMaxAnisotropy": "in CUtexref hTexRef, in u32 maxAniso",
    "cuTexRefSetBorderColor": "in CUtexref hTexRef, copy f32[4] pBorderColor",
    "cuTexRefSetFlags": "in CUtexref hTexRef, in u32 Flags",
    "cuTexRefGetArray": "out CUarray phArray, in CUtexref hTexRef",
    "cuTexRefGetMipmappedArray": "out CUmipmappedArray phMipmappedArray, in CUtexref hTexRef",
    "cuTexRefGetAddressMode": "out CUaddress_mode pam, in CUtexref hTexRef, in i32 dim",
    "cuTexRefGetFilterMode": "out CUfilter_mode pfm, in CUtexref hTexRef",
    "cuTexRefGetFormat": "out CUarray_format pFormat, out i32 pNumChannels, in CUtexref hTexRef",
    "cuTexRefGetMipmapFilterMode": "out CUfilter_mode pfm, in CUtexref hTexRef",
    "cuTexRefGetMipmapLevelBias": "out f32 pbias, in CUtexref hTexRef",
    "cuTexRefGetMipmapLevelClamp": """
        out f32 pminMipmapLevelClamp, out f32 pmaxMipmapLevelClamp, in CUtexref hTexRef""",
    "cuTexRefGetMaxAnisotropy": "out i32 pmaxAniso, in CUtexref hTexRef",
    "cuTexRefGetBorderColor": "out f32[4] pBorderColor, in CUtexref hTexRef",
    "cuTexRefGetFlags": "out u32 pFlags, in CUtexref hTexRef",
    "cuTexRefCreate": "out CUtexref pTexRef",
    "cuTexRefDestroy": "in CUtexref hTexRef",
    "cuSurfRefSetArray": "in CUsurfref hSurfRef, in CUarray hArray, in u32 Flags",
    "cuSurfRefGetArray": "out CUarray phArray, in CUsurfref hSurfRef",
    "cuTexObjectCreate": """
        out CUtexObject pTexObject, ref CUDA_RESOURCE_DESC pResDesc, ref CUDA_TEXTURE_DESC pTexDesc, ref
        CUDA_RESOURCE_VIEW_DESC pResViewDesc""",
    "cuTexObjectDestroy": "in CUtexObject texObject",
    "cuTexObjectGetResourceDesc": "out CUDA_RESOURCE_DESC pResDesc, in CUtexObject texObject",
    "cuTexObjectGetTextureDesc": "out CUDA_TEXTURE_DESC pTexDesc, in CUtexObject texObject",
    "cuTexObjectGetResourceViewDesc": "out CUDA_RESOURCE_VIEW_DESC pResViewDesc, in CUtexObject texObject",
    "cuSurfObjectCreate": "out CUsurfObject pSurfObject, ref CUDA_RESOURCE_DESC pResDesc",
    "cuSurfObjectDestroy": "in CUsurfObject surfObject",
    "cuSurfObjectGetResourceDesc": "out CUDA_RESOURCE_DESC pResDesc, in CUsurfObject surfObject",
    "cuTensorMapEncodeTiled": """
        out CUtensorMap tensorMap, in CUtensorMapDataType tensorDataType, in cuuint32_t tensorRank, in ptr
        globalAddress, in cuuint64_t* globalDim size=tensorRank, in cuuint64_t* globalStrides
        size=tensorRank-1, in cuuint32_t* boxDim size=tensorRank, in cuuint32_t* elementStrides
        size=tensorRank, in CUtensorMapInterleave interleave, in CUtensorMapSwizzle swizzle, in
        CUtensorMapL2promotion l2Promotion, in CUtensorMapFloatOOBfill oobFill""",
    "cuTensorMapEncodeIm2col": """
        out CUtensorMap tensorMap, in CUtensorMapDataType tensorDataType, in cuuint32_t tensorRank, in ptr
        globalAddress, in cuuint64_t* globalDim size=tensorRank, in cuuint64_t* globalStrides
        size=tensorRank-1, in i32* pixelBoxLowerCorner size=tensorRank-2, in i32* pixelBoxUpperCorner
        size=tensorRank-2, in cuuint32_t channelsPerPixel, in cuuint32_t pixelsPerColumn, in cuuint32_t*
        elementStrides size=tensorRank, in CUtensorMapInterleave interleave, in CUtensorMapSwizzle swizzle, in
        CUtensorMapL2promotion l2Promotion, in CUtensorMapFloatOOBfill oobFill""",
    "cuTensorMapEncodeIm2colWide": """
        out CUtensorMap tensorMap, in CUtensorMapDataType tensorDataType, in cuuint32_t tensorRank, in ptr
        globalAddress, in cuuint64_t* globalDim size=tensorRank, in cuuint64_t* globalStrides
        size=tensorRank-1, in i32 pixelBoxLowerCornerWidth, in i32 pixelBoxUpperCornerWidth, in cuuint32_t
        channelsPerPixel, in cuuint32_t pixelsPerColumn, in cuuint32_t* elementStrides size=tensorRank, in
        CUtensorMapInterleave interleave, in CUtensorMapIm2ColWideMode mode, in CUtensorMapSwizzle swizzle, in
        CUtensorMapL2promotion l2Promotion, in CUtensorMapFloatOOBfill oobFill""",
    "cuTensorMapReplaceAddress": "ref CUtensorMap tensorMap, in ptr globalAddress",
    "cuTensorMapSetAllocationClass": """
        ref CUtensorMap tensorMap, in CUtensorMapAllocClass allocClass, out CUtensorMapAllocClass
        outAllocClass""",
    "cuDeviceCanAccessPeer": "out i32 canAccessPeer, in CUdevice dev, in CUdevice peerDev",
    "cuCtxEnablePeerAccess": "in CUcontext peerContext, in u32 Flags",
    "cuCtxDisablePeerAccess": "in CUcontext peerContext",
    "cuDeviceGetP2PAttribute": """
        out i32 value, in CUdevice_P2PAttribute attrib, in CUdevice srcDevice, in CUdevice dstDevice""",
    "cuDeviceGetP2PAtomicCapabilities": """
        out u32[] capabilities size=count, in CUatomicOperation* operations size=count, in u32 count, in
        CUdevice srcDevice, in CUdevice dstDevice""",
    "cuGraphicsUnregisterResource": "in CUgraphicsResource resource",
    "cuGraphicsSubResourceGetMappedArray": """
        out CUarray pArray, in CUgraphicsResource resource, in u32 arrayIndex, in u32 mipLevel""",
    "cuGraphicsResourceGetMappedMipmappedArray": """
        out CUmipmappedArray pMipmappedArray, in CUgraphicsResource resource""",
    "cuGraphicsMapResources": """
        in u32 count, in CUgraphicsResource* resources size=count, in CUstream hStream""",
    "cuGraphicsUnmapResources": """
        in u32 count, in CUgraphicsResource* resources size=count, in CUstream hStream""",
    "cuCoredumpGetAttribute": """
        in CUcoredumpSettings attrib, out void value by=attrib, sizeof u64 size by=attrib lengths=value""",
    "cuCoredumpGetAttributeGlobal": """
        in CUcoredumpSettings attrib, out void value by=attrib, sizeof u64 size by=attrib lengths=value""",
    "cuCoredumpSetAttribute": """
        in CUcoredumpSettings attrib, copy void value by=attrib, sizeof u64 size by=attrib lengths=value""",
    "cuCoredumpSetAttributeGlobal": """
        in CUcoredumpSettings attrib, copy void value by=attrib, sizeof u64 size by=attrib lengths=value""",
    "cuCoredumpRegisterStartCallback": """
        in CUcoredumpStatusCallback callback, in ptr userData, out CUcoredumpCallbackHandle callbackOut""",
    "cuCoredumpRegisterCompleteCallback": """
        in CUcoredumpStatusCallback callback, in ptr userData, out CUcoredumpCallbackHandle callbackOut""",
    "cuCoredumpDeregisterStartCallback": "in CUcoredumpCallbackHandle callback",
    "cuCoredumpDeregisterCompleteCallback": "in CUcoredumpCallbackHandle callback",
    "cuGetExportTable": "out ptr ppExportTable, ref CUuuid pExportTableId",
    "cuGreenCtxCreate": "out CUgreenCtx phCtx, in CUdevResourceDesc desc, in CUdevice dev, in u32 flags",
    "cuGreenCtxDestroy": "in CUgreenCtx hCtx",
    "cuCtxFromGreenCtx": "out CUcontext pContext, in CUgreenCtx hCtx",
    "cuDeviceGetDevResource": "in CUdevice device, out CUdevResource resource, in CUdevResourceType typename",
    "cuCtxGetDevResource": "in CUcontext hCtx, out CUdevResource resource, in CUdevResourceType typename",
    "cuGreenCtxGetDevResource": """
        in CUgreenCtx hCtx, out CUdevResource resource, in CUdevResourceType typename""",
    "cuDevSmResourceSplitByCount": """
        out CUdevResource[] result size=nbGroups, inout u32 nbGroups, ref CUdevResource input_, out
        CUdevResource remainder, in u32 flags, in u32 minCount""",
    "cuDevSmResourceSplit": """
        out CUdevResource[] result size=nbGroups, in u32 nbGroups, ref CUdevResource input_, out CUdevResource
        remainder, in u32 flags, in CU_DEV_SM_RESOURCE_GROUP_PARAMS* groupParams size=nbGroups optional""",
    "cuDevResourceGenerateDesc": """
        out CUdevResourceDesc phDesc, in CUdevResource* resources size=nbResources, in u32 nbResources""",
    "cuGreenCtxRecordEvent": "in CUgreenCtx hCtx, in CUevent hEvent",
    "cuGreenCtxWaitEvent": "in CUgreenCtx hCtx, in CUevent hEvent",
    "cuStreamGetGreenCtx": "in CUstream hStream, out CUgreenCtx phCtx",
    "cuGreenCtxStreamCreate": "out CUstream phStream, in CUgreenCtx greenCtx, in u32 flags, in i32 priority",
    "cuGreenCtxGetId": "in CUgreenCtx greenCtx, out u64 greenCtxId",
    "cuStreamGetDevResource": """
        in CUstream hStream, out CUdevResource resource, in CUdevResourceType typename""",
    "cuLogsRegisterCallback": """
        in CUlogsCallback callbackFunc, in ptr userData, out CUlogsCallbackHandle callback_out""",
    "cuLogsUnregisterCallback": "in CUlogsCallbackHandle callback",
    "cuLogsCurrent": "out CUlogIterator iterator_out, in u32 flags",
    "cuLogsDumpToFile": "inout CUlogIterator iterator optional, in str pathToFile, in u32 flags",
    "cuLogsDumpToMemory": """
        inout CUlogIterator iterator optional, fill ptr buffer size=size, inout u64 size, in u32 flags""",
    "cuCheckpointProcessGetRestoreThreadId": "in i32 pid, out i32 tid",
    "cuCheckpointProcessGetState": "in i32 pid, out CUprocessState state",
    "cuCheckpointProcessLock": "in i32 pid, ref CUcheckpointLockArgs args",
    "cuCheckpointProcessCheckpoint": "in i32 pid, ref CUcheckpointCheckpointArgs args",
    "cuCheckpointProcessRestore": "in i32 pid, ref CUcheckpointRestoreArgs args",
    "cuCheckpointOperationComplete": "in CUcheckpointOperationHandle handle",
    "cuCheckpointProcessUnlock": "in i32 pid, ref CUcheckpointUnlockArgs args",
    "cuProfilerStart": "",
    "cuProfilerStop": "",
    "cuGraphicsEGLRegisterImage": "out CUgraphicsResource pCudaResource, in EGLImageKHR image, in u32 flags",
    "cuEGLStreamConsumerConnect": "out CUeglStreamConnection conn, in EGLStreamKHR stream",
    "cuEGLStreamConsumerConnectWithFlags": """
        out CUeglStreamConnection conn, in EGLStreamKHR stream, in u32 flags""",
    "cuEGLStreamConsumerDisconnect": "ref CUeglStreamConnection conn",
    "cuEGLStreamConsumerAcquireFrame": """
        ref CUeglStreamConnection conn, ref CUgraphicsResource pCudaResource, ref CUstream pStream, in u32
        timeout""",
    "cuEGLStreamConsumerReleaseFrame": """
        ref CUeglStreamConnection conn, in CUgraphicsResource pCudaResource, ref CUstream pStream""",
    "cuEGLStreamProducerConnect": """
        out CUeglStreamConnection conn, in EGLStreamKHR stream, in EGLint width, in EGLint height""",
    "cuEGLStreamProducerDisconnect": "ref CUeglStreamConnection conn",
    "cuEGLStreamProducerPresentFrame": """
        ref CUeglStreamConnection conn, in CUeglFrame eglframe, ref CUstream pStream""",
    "cuEGLStreamProducerReturnFrame": """
        ref CUeglStreamConnection conn, ref CUeglFrame eglframe, ref CUstream pStream""",
    "cuGraphicsResourceGetMappedEglFrame": """
        out CUeglFrame eglFrame, in CUgraphicsResource resource, in u32 index, in u32 mipLevel""",
    "cuEventCreateFromEGLSync": "out CUevent phEvent, in EGLSyncKHR eglSync, in u32 flags",
    "cuGraphicsGLRegisterBuffer": "out CUgraphicsResource pCudaResource, in GLuint buffer, in u32 Flags",
    "cuGraphicsGLRegisterImage": """
        out CUgraphicsResource pCudaResource, in GLuint image, in GLenum target, in u32 Flags""",
    "cuVDPAUGetDevice": """
        out CUdevice pDevice, in VdpDevice vdpDevice, ref VdpGetProcAddress vdpGetProcAddress""",
    "cuGraphicsVDPAURegisterVideoSurface": """
        out CUgraphicsResource pCudaResource, in VdpVideoSurface vdpSurface, in u32 flags""",
    "cuGraphicsVDPAURegisterOutputSurface": """
        out CUgraphicsResource pCudaResource, in VdpOutputSurface vdpSurface, in u32 flags""",
    "cuDeviceTotalMem": "out u64 numbytes, in CUdevice dev",
    "cuCtxCreate": "out CUcontext pctx, ref CUctxCreateParams ctxCreateParams, in u32 flags, in CUdevice dev",
    "cuModuleGetGlobal": "out CUdeviceptr dptr, out u64 numbytes, in CUmodule hmod, in str name",
    "cuMemGetInfo": "out u64 free, out u64 total",
    "cuMemAlloc": "out CUdeviceptr dptr, in u64 bytesize",
    "cuMemAllocPitch": """
        out CUdeviceptr dptr, out u64 pPitch, in u64 WidthInBytes, in u64 Height, in u32 ElementSizeBytes""",
    "cuMemFree": "in CUdeviceptr dptr",
    "cuMemGetAddressRange": "out CUdeviceptr pbase, out u64 psize, in CUdeviceptr dptr",
    "cuMemAllocHost": "out ptr pp, in u64 bytesize",
    "cuMemHostGetDevicePointer": "out CUdeviceptr pdptr, in ptr p, in u32 Flags",
    "cuMemAdvise": "in CUdeviceptr devPtr, in u64 count, in CUmem_advise advice, in CUmemLocation location",
    "cuMemPrefetchAsync": """
        in CUdeviceptr devPtr, in u64 count, in CUmemLocation location, in u32 flags, in CUstream hStream""",
    "cuMemcpyHtoD": "in CUdeviceptr dstDevice, in ptr srcHost size=ByteCount, in u64 ByteCount",
    "cuMemcpyDtoH": "in wptr dstHost size=ByteCount, in CUdeviceptr srcDevice, in u64 ByteCount",
    "cuMemcpyDtoD": "in CUdeviceptr dstDevice, in CUdeviceptr srcDevice, in u64 ByteCount",
    "cuMemcpyDtoA": "in CUarray dstArray, in u64 dstOffset, in CUdeviceptr srcDevice, in u64 ByteCount",
    "cuMemcpyAtoD": "in CUdeviceptr dstDevice, in CUarray srcArray, in u64 srcOffset, in u64 ByteCount",
    "cuMemcpyHtoA": "in CUarray dstArray, in u64 dstOffset, in ptr srcHost size=ByteCount, in u64 ByteCount",
    "cuMemcpyAtoH": "in wptr dstHost size=ByteCount, in CUarray srcArray, in u64 srcOffset, in u64 ByteCount",
    "cuMemcpyAtoA": """
        in CUarray dstArray, in u64 dstOffset, in CUarray srcArray, in u64 srcOffset, in u64 ByteCount""",
    "cuMemcpyHtoAAsync": """
        in CUarray dstArray, in u64 dstOffset, in ptr srcHost size=ByteCount, in u64 ByteCount, in CUstream
        hStream""",
    "cuMemcpyAtoHAsync": """
        in wptr dstHost size=ByteCount, in CUarray srcArray, in u64 srcOffset, in u64 ByteCount, in CUstream
        hStream""",
    "cuMemcpy2D": "ref CUDA_MEMCPY2D pCopy",
    "cuMemcpy2DUnaligned": "ref CUDA_MEMCPY2D pCopy",
    "cuMemcpy3D": "ref CUDA_MEMCPY3D pCopy",
    "cuMemcpyHtoDAsync": """
        in CUdeviceptr dstDevice, in ptr srcHost size=ByteCount, in u64 ByteCount, in CUstream hStream""",
    "cuMemcpyDtoHAsync": """
        in wptr dstHost size=ByteCount, in CUdeviceptr srcDevice, in u64 ByteCount, in CUstream hStream""",
    "cuMemcpyDtoDAsync": """
        in CUdeviceptr dstDevice, in CUdeviceptr srcDevice, in u64 ByteCount, in CUstream hStream""",
    "cuMemcpy2DAsync": "ref CUDA_MEMCPY2D pCopy, in CUstream hStream",
    "cuMemcpy3DAsync": "ref CUDA_MEMCPY3D pCopy, in CUstream hStream",
    "cuMemcpyBatchAsync": """
        in CUdeviceptr* dsts size=count, in CUdeviceptr* srcs size=count, in u64* sizes size=count, in u64
        count, in CUmemcpyAttributes* attrs size=numAttrs, in u64* attrsIdxs size=numAttrs, in u64 numAttrs,
        in CUstream hStream""",
    "cuMemcpy3DBatchAsync": """
        in u64 numOps, in CUDA_MEMCPY3D_BATCH_OP* opList size=numOps, in u64 flags, in CUstream hStream""",
    "cuMemsetD8": "in CUdeviceptr dstDevice, in u8 uc, in u64 N",
    "cuMemsetD16": "in CUdeviceptr dstDevice, in u16 us, in u64 N",
    "cuMemsetD32": "in CUdeviceptr dstDevice, in u32 ui, in u64 N",
    "cuMemsetD2D8": "in CUdeviceptr dstDevice, in u64 dstPitch, in u8 uc, in u64 Width, in u64 Height",
    "cuMemsetD2D16": "in CUdeviceptr dstDevice, in u64 dstPitch, in u16 us, in u64 Width, in u64 Height",
    "cuMemsetD2D32": "in CUdeviceptr dstDevice, in u64 dstPitch, in u32 ui, in u64 Width, in u64 Height",
    "cuArrayCreate": "out CUarray pHandle, ref CUDA_ARRAY_DESCRIPTOR pAllocateArray",
    "cuArrayGetDescriptor": "out CUDA_ARRAY_DESCRIPTOR pArrayDescriptor, in CUarray hArray",
    "cuArray3DCreate": "out CUarray pHandle, ref CUDA_ARRAY3D_DESCRIPTOR pAllocateArray",
    "cuArray3DGetDescriptor": "out CUDA_ARRAY3D_DESCRIPTOR pArrayDescriptor, in CUarray hArray",
    "cuTexRefSetAddress": "out u64 ByteOffset, in CUtexref hTexRef, in CUdeviceptr dptr, in u64 numbytes",
    "cuTexRefGetAddress": "out CUdeviceptr pdptr, in CUtexref hTexRef",
    "cuGraphicsResourceGetMappedPointer": """
        out CUdeviceptr pDevPtr, out u64 pSize, in CUgraphicsResource resource""",
    "cuCtxDestroy": "in CUcontext ctx",
    "cuCtxPopCurrent": "out CUcontext pctx",
    "cuCtxPushCurrent": "in CUcontext ctx",
    "cuStreamDestroy": "in CUstream hStream",
    "cuEventDestroy": "in CUevent hEvent",
    "cuTexRefSetAddress2D": """
        in CUtexref hTexRef, ref CUDA_ARRAY_DESCRIPTOR desc, in CUdeviceptr dptr, in u64 Pitch""",
    "cuLinkCreate": """
        in u32 numOptions, in CUjit_option* options size=numOptions, options ptr optionValues size=numOptions
        by=options, owner CUlinkState stateOut""",
    "cuLinkAddData": """
        in CUlinkState state, in CUjitInputType typename, in ptr data size=size, in u64 size, in str name, in
        u32 numOptions, in CUjit_option* options size=numOptions, options ptr optionValues size=numOptions
        by=options""",
    "cuLinkAddFile": """
        in CUlinkState state, in CUjitInputType typename, in str path, in u32 numOptions, in CUjit_option*
        options size=numOptions, options ptr optionValues size=numOptions by=options""",
    "cuMemHostRegister": "in ptr p size=bytesize, in u64 bytesize, in u32 Flags",
    "cuGraphicsResourceSetMapFlags": "in CUgraphicsResource resource, in u32 flags",
    "cuStreamBeginCapture": "in CUstream hStream, in CUstreamCaptureMode mode",
    "cuDevicePrimaryCtxRelease": "in CUdevice dev",
    "cuDevicePrimaryCtxReset": "in CUdevice dev",
    "cuDevicePrimaryCtxSetFlags": "in CUdevice dev, in u32 flags",
    "cuDeviceGetUuid": "out CUuuid uuid, in CUdevice dev",
    "cuIpcOpenMemHandle": "out CUdeviceptr pdptr, in CUipcMemHandle handle, in u32 Flags",
    "cuGraphInstantiate": "out CUgraphExec phGraphExec, in CUgraph hGraph, in u64 flags",
    "cuGraphExecUpdate": """
        in CUgraphExec hGraphExec, in CUgraph hGraph, out CUgraphExecUpdateResultInfo resultInfo""",
    "cuGetProcAddress": """
        in str symbol, out ptr pfn, in i32 cudaVersion, in cuuint64_t flags, out
        CUdriverProcAddressQueryResult symbolStatus""",
    "cuGraphAddKernelNode": """
        out CUgraphNode phGraphNode, in CUgraph hGraph, in CUgraphNode* dependencies size=numDependencies, in
        u64 numDependencies, ref CUDA_KERNEL_NODE_PARAMS nodeParams""",
    "cuGraphKernelNodeGetParams": "in CUgraphNode hNode, out CUDA_KERNEL_NODE_PARAMS nodeParams",
    "cuGraphKernelNodeSetParams": "in CUgraphNode hNode, ref CUDA_KERNEL_NODE_PARAMS nodeParams",
    "cuGraphExecKernelNodeSetParams": """
        in CUgraphExec hGraphExec, in CUgraphNode hNode, ref CUDA_KERNEL_NODE_PARAMS nodeParams""",
    "cuGraphGetEdges": """
        in CUgraph hGraph, out CUgraphNode[] from_ size=numEdges, out CUgraphNode[] to size=numEdges, out
        CUgraphEdgeData[] edgeData size=numEdges, inout u64 numEdges default=0""",
    "cuGraphNodeGetDependencies": """
        in CUgraphNode hNode, out CUgraphNode[] dependencies size=numDependencies, out CUgraphEdgeData[]
        edgeData size=numDependencies, inout u64 numDependencies default=0""",
    "cuGraphNodeGetDependentNodes": """
        in CUgraphNode hNode, out CUgraphNode[] dependentNodes size=numDependentNodes, out CUgraphEdgeData[]
        edgeData size=numDependentNodes, inout u64 numDependentNodes default=0""",
    "cuGraphAddDependencies": """
        in CUgraph hGraph, in CUgraphNode* from_ size=numDependencies, in CUgraphNode* to
        size=numDependencies, in CUgraphEdgeData* edgeData size=numDependencies optional, in u64
        numDependencies""",
    "cuGraphRemoveDependencies": """
        in CUgraph hGraph, in CUgraphNode* from_ size=numDependencies, in CUgraphNode* to
        size=numDependencies, in CUgraphEdgeData* edgeData size=numDependencies optional, in u64
        numDependencies""",
    "cuGraphAddNode": """
        out CUgraphNode phGraphNode, in CUgraph hGraph, in CUgraphNode* dependencies size=numDependencies, in
        CUgraphEdgeData* dependencyData size=numDependencies optional, in u64 numDependencies, ref
        CUgraphNodeParams nodeParams""",
    "cuEventElapsedTime": "out f32 pMilliseconds, in CUevent hStart, in CUevent hEnd",
    "cuStreamWriteValue32": "in CUstream stream, in CUdeviceptr addr, in cuuint32_t value, in u32 flags",
    "cuStreamWaitValue32": "in CUstream stream, in CUdeviceptr addr, in cuuint32_t value, in u32 flags",
    "cuStreamWriteValue64": "in CUstream stream, in CUdeviceptr addr, in cuuint64_t value, in u32 flags",
    "cuStreamWaitValue64": "in CUstream stream, in CUdeviceptr addr, in cuuint64_t value, in u32 flags",
    "cuStreamBatchMemOp": """
        in CUstream stream, in u32 count, in CUstreamBatchMemOpParams* paramArray size=count, in u32 flags""",
    "cuStreamGetCaptureInfo": """
        in CUstream hStream, out CUstreamCaptureStatus captureStatus_out, out cuuint64_t id_out, out CUgraph
        graph_out, out CUgraphNode* dependencies_out size=numDependencies_out, out CUgraphEdgeData*
        edgeData_out size=numDependencies_out, out u64 numDependencies_out""",
    "cuStreamUpdateCaptureDependencies": """
        in CUstream hStream, in CUgraphNode* dependencies size=numDependencies, in CUgraphEdgeData*
        dependencyData size=numDependencies optional, in u64 numDependencies, in u32 flags""",
    "cuGLGetDevices": """
        out u32 pCudaDeviceCount, out CUdevice[] pCudaDevices size=cudaDeviceCount, in u32 cudaDeviceCount, in
        CUGLDeviceList deviceList""",
    "cuVDPAUCtxCreate": """
        out CUcontext pCtx, in u32 flags, in CUdevice device, in VdpDevice vdpDevice, ref VdpGetProcAddress
        vdpGetProcAddress""",
}
SYMBOLS = {
    "cuDeviceTotalMem": "cuDeviceTotalMem_v2",
    "cuCtxCreate": "cuCtxCreate_v4",
    "cuModuleGetGlobal": "cuModuleGetGlobal_v2",
    "cuMemGetInfo": "cuMemGetInfo_v2",
    "cuMemAlloc": "cuMemAlloc_v2",
    "cuMemAllocPitch": "cuMemAllocPitch_v2",
    "cuMemFree": "cuMemFree_v2",
    "cuMemGetAddressRange": "cuMemGetAddressRange_v2",
    "cuMemAllocHost": "cuMemAllocHost_v2",
    "cuMemHostGetDevicePointer": "cuMemHostGetDevicePointer_v2",
    "cuMemAdvise": "cuMemAdvise_v2",
    "cuMemPrefetchAsync": "cuMemPrefetchAsync_v2",
    "cuMemcpyHtoD": "cuMemcpyHtoD_v2",
    "cuMemcpyDtoH": "cuMemcpyDtoH_v2",
    "cuMemcpyDtoD": "cuMemcpyDtoD_v2",
    "cuMemcpyDtoA": "cuMemcpyDtoA_v2",
    "cuMemcpyAtoD": "cuMemcpyAtoD_v2",
    "cuMemcpyHtoA": "cuMemcpyHtoA_v2",
    "cuMemcpyAtoH": "cuMemcpyAtoH_v2",
    "cuMemcpyAtoA": "cuMemcpyAtoA_v2",
    "cuMemcpyHtoAAsync": "cuMemcpyHtoAAsync_v2",
    "cuMemcpyAtoHAsync": "cuMemcpyAtoHAsync_v2",
    "cuMemcpy2D": "cuMemcpy2D_v2",
    "cuMemcpy2DUnaligned": "cuMemcpy2DUnaligned_v2",
    "cuMemcpy3D": "cuMemcpy3D_v2",
    "cuMemcpyHtoDAsync": "cuMemcpyHtoDAsync_v2",
    "cuMemcpyDtoHAsync": "cuMemcpyDtoHAsync_v2",
    "cuMemcpyDtoDAsync": "cuMemcpyDtoDAsync_v2",
    "cuMemcpy2DAsync": "cuMemcpy2DAsync_v2",
    "cuMemcpy3DAsync": "cuMemcpy3DAsync_v2",
    "cuMemcpyBatchAsync": "cuMemcpyBatchAsync_v2",
    "cuMemcpy3DBatchAsync": "cuMemcpy3DBatchAsync_v2",
    "cuMemsetD8": "cuMemsetD8_v2",
    "cuMemsetD16": "cuMemsetD16_v2",
    "cuMemsetD32": "cuMemsetD32_v2",
    "cuMemsetD2D8": "cuMemsetD2D8_v2",
    "cuMemsetD2D16": "cuMemsetD2D16_v2",
    "cuMemsetD2D32": "cuMemsetD2D32_v2",
    "cuArrayCreate": "cuArrayCreate_v2",
    "cuArrayGetDescriptor": "cuArrayGetDescriptor_v2",
    "cuArray3DCreate": "cuArray3DCreate_v2",
    "cuArray3DGetDescriptor": "cuArray3DGetDescriptor_v2",
    "cuTexRefSetAddress": "cuTexRefSetAddress_v2",
    "cuTexRefGetAddress": "cuTexRefGetAddress_v2",
    "cuGraphicsResourceGetMappedPointer": "cuGraphicsResourceGetMappedPointer_v2",
    "cuCtxDestroy": "cuCtxDestroy_v2",
    "cuCtxPopCurrent": "cuCtxPopCurrent_v2",
    "cuCtxPushCurrent": "cuCtxPushCurrent_v2",
    "cuStreamDestroy": "cuStreamDestroy_v2",
    "cuEventDestroy": "cuEventDestroy_v2",
    "cuTexRefSetAddress2D": "cuTexRefSetAddress2D_v3",
    "cuLinkCreate": "cuLinkCreate_v2",
    "cuLinkAddData": "cuLinkAddData_v2",
    "cuLinkAddFile": "cuLinkAddFile_v2",
    "cuMemHostRegister": "cuMemHostRegister_v2",
    "cuGraphicsResourceSetMapFlags": "cuGraphicsResourceSetMapFlags_v2",
    "cuStreamBeginCapture": "cuStreamBeginCapture_v2",
    "cuDevicePrimaryCtxRelease": "cuDevicePrimaryCtxRelease_v2",
    "cuDevicePrimaryCtxReset": "cuDevicePrimaryCtxReset_v2",
    "cuDevicePrimaryCtxSetFlags": "cuDevicePrimaryCtxSetFlags_v2",
    "cuDeviceGetUuid": "cuDeviceGetUuid_v2",
    "cuIpcOpenMemHandle": "cuIpcOpenMemHandle_v2",
    "cuGraphInstantiate": "cuGraphInstantiateWithFlags",
    "cuGraphExecUpdate": "cuGraphExecUpdate_v2",
    "cuGetProcAddress": "cuGetProcAddress_v2",
    "cuGraphAddKernelNode": "cuGraphAddKernelNode_v2",
    "cuGraphKernelNodeGetParams": "cuGraphKernelNodeGetParams_v2",
    "cuGraphKernelNodeSetParams": "cuGraphKernelNodeSetParams_v2",
    "cuGraphExecKernelNodeSetParams": "cuGraphExecKernelNodeSetParams_v2",
    "cuGraphGetEdges": "cuGraphGetEdges_v2",
    "cuGraphNodeGetDependencies": "cuGraphNodeGetDependencies_v2",
    "cuGraphNodeGetDependentNodes": "cuGraphNodeGetDependentNodes_v2",
    "cuGraphAddDependencies": "cuGraphAddDependencies_v2",
    "cuGraphRemoveDependencies": "cuGraphRemoveDependencies_v2",
    "cuGraphAddNode": "cuGraphAddNode_v2",
    "cuEventElapsedTime": "cuEventElapsedTime_v2",
    "cuStreamWriteValue32": "cuStreamWriteValue32_v2",
    "cuStreamWaitValue32": "cuStreamWaitValue32_v2",
    "cuStreamWriteValue64": "cuStreamWriteValue64_v2",
    "cuStreamWaitValue64": "cuStreamWaitValue64_v2",
    "cuStreamBatchMemOp": "cuStreamBatchMemOp_v2",
    "cuStreamGetCaptureInfo": "cuStreamGetCaptureInfo_v3",
    "cuStreamUpdateCaptureDependencies": "cuStreamUpdateCaptureDependencies_v2",
    "cuGLGetDevices": "cuGLGetDevices_v2",
    "cuVDPAUCtxCreate": "cuVDPAUCtxCreate_v2",
}
PER_THREAD_SYMBOLS = {
    "cuMemcpy": "cuMemcpy_ptds",
    "cuMemcpyPeer": "cuMemcpyPeer_ptds",
    "cuMemcpy3DPeer": "cuMemcpy3DPeer_ptds",
    "cuMemcpyAsync": "cuMemcpyAsync_ptsz",
    "cuMemcpyPeerAsync": "cuMemcpyPeerAsync_ptsz",
    "cuMemcpy3DPeerAsync": "cuMemcpy3DPeerAsync_ptsz",
    "cuMemcpyWithAttributesAsync": "cuMemcpyWithAttributesAsync_ptsz",
    "cuMemcpy3DWithAttributesAsync": "cuMemcpy3DWithAttributesAsync_ptsz",
    "cuMemsetD8Async": "cuMemsetD8Async_ptsz",
    "cuMemsetD16Async": "cuMemsetD16Async_ptsz",
    "cuMemsetD32Async": "cuMemsetD32Async_ptsz",
    "cuMemsetD2D8Async": "cuMemsetD2D8Async_ptsz",
    "cuMemsetD2D16Async": "cuMemsetD2D16Async_ptsz",
    "cuMemsetD2D32Async": "cuMemsetD2D32Async_ptsz",
    "cuMemBatchDecompressAsync": "cuMemBatchDecompressAsync_ptsz",
    "cuMemMapArrayAsync": "cuMemMapArrayAsync_ptsz",
    "cuMemFreeAsync": "cuMemFreeAsync_ptsz",
    "cuMemAllocAsync": "cuMemAllocAsync_ptsz",
    "cuMemAllocFromPoolAsync": "cuMemAllocFromPoolAsync_ptsz",
    "cuFabricCpyBatchAsync": "cuFabricCpyBatchAsync_ptsz",
    "cuMemPrefetchBatchAsync": "cuMemPrefetchBatchAsync_ptsz",
    "cuMemDiscardBatchAsync": "cuMemDiscardBatchAsync_ptsz",
    "cuMemDiscardAndPrefetchBatchAsync": "cuMemDiscardAndPrefetchBatchAsync_ptsz",
    "cuStreamBeginCaptureToCig": "cuStreamBeginCaptureToCig_ptsz",
    "cuStreamEndCaptureToCig": "cuStreamEndCaptureToCig_ptsz",
    "cuStreamGetPriority": "cuStreamGetPriority_ptsz",
    "cuStreamGetDevice": "cuStreamGetDevice_ptsz",
    "cuStreamGetFlags": "cuStreamGetFlags_ptsz",
    "cuStreamGetId": "cuStreamGetId_ptsz",
    "cuStreamGetCtx": "cuStreamGetCtx_ptsz",
    "cuStreamGetCtx_v2": "cuStreamGetCtx_v2_ptsz",
    "cuStreamWaitEvent": "cuStreamWaitEvent_ptsz",
    "cuStreamAddCallback": "cuStreamAddCallback_ptsz",
    "cuStreamBeginRecaptureToGraph": "cuStreamBeginRecaptureToGraph_ptsz",
    "cuStreamBeginCaptureToGraph": "cuStreamBeginCaptureToGraph_ptsz",
    "cuStreamEndCapture": "cuStreamEndCapture_ptsz",
    "cuStreamIsCapturing": "cuStreamIsCapturing_ptsz",
    "cuStreamAttachMemAsync": "cuStreamAttachMemAsync_ptsz",
    "cuStreamQuery": "cuStreamQuery_ptsz",
    "cuStreamSynchronize": "cuStreamSynchronize_ptsz",
    "cuStreamCopyAttributes": "cuStreamCopyAttributes_ptsz",
    "cuStreamGetAttribute": "cuStreamGetAttribute_ptsz",
    "cuStreamSetAttribute": "cuStreamSetAttribute_ptsz",
    "cuEventRecord": "cuEventRecord_ptsz",
    "cuEventRecordWithFlags": "cuEventRecordWithFlags_ptsz",
    "cuSignalExternalSemaphoresAsync": "cuSignalExternalSemaphoresAsync_ptsz",
    "cuWaitExternalSemaphoresAsync": "cuWaitExternalSemaphoresAsync_ptsz",
    "cuLaunchKernel": "cuLaunchKernel_ptsz",
    "cuLaunchKernelEx": "cuLaunchKernelEx_ptsz",
    "cuLaunchCooperativeKernel": "cuLaunchCooperativeKernel_ptsz",
    "cuLaunchHostFunc": "cuLaunchHostFunc_ptsz",
    "cuLaunchHostFunc_v2": "cuLaunchHostFunc_v2_ptsz",
    "cuGraphInstantiateWithParams": "cuGraphInstantiateWithParams_ptsz",
    "cuGraphUpload": "cuGraphUpload_ptsz",
    "cuGraphLaunch": "cuGraphLaunch_ptsz",
    "cuGraphicsMapResources": "cuGraphicsMapResources_ptsz",
    "cuGraphicsUnmapResources": "cuGraphicsUnmapResources_ptsz",
    "cuStreamGetDevResource": "cuStreamGetDevResource_ptsz",
    "cuMemPrefetchAsync": "cuMemPrefetchAsync_v2_ptsz",
    "cuMemcpyHtoD": "cuMemcpyHtoD_v2_ptds",
    "cuMemcpyDtoH": "cuMemcpyDtoH_v2_ptds",
    "cuMemcpyDtoD": "cuMemcpyDtoD_v2_ptds",
    "cuMemcpyDtoA": "cuMemcpyDtoA_v2_ptds",
    "cuMemcpyAtoD": "cuMemcpyAtoD_v2_ptds",
    "cuMemcpyHtoA": "cuMemcpyHtoA_v2_ptds",
    "cuMemcpyAtoH": "cuMemcpyAtoH_v2_ptds",
    "cuMemcpyAtoA": "cuMemcpyAtoA_v2_ptds",
    "cuMemcpyHtoAAsync": "cuMemcpyHtoAAsync_v2_ptsz",
    "cuMemcpyAtoHAsync": "cuMemcpyAtoHAsync_v2_ptsz",
    "cuMemcpy2D": "cuMemcpy2D_v2_ptds",
    "cuMemcpy2DUnaligned": "cuMemcpy2DUnaligned_v2_ptds",
    "cuMemcpy3D": "cuMemcpy3D_v2_ptds",
    "cuMemcpyHtoDAsync": "cuMemcpyHtoDAsync_v2_ptsz",
    "cuMemcpyDtoHAsync": "cuMemcpyDtoHAsync_v2_ptsz",
    "cuMemcpyDtoDAsync": "cuMemcpyDtoDAsync_v2_ptsz",
    "cuMemcpy2DAsync": "cuMemcpy2DAsync_v2_ptsz",
    "cuMemcpy3DAsync": "cuMemcpy3DAsync_v2_ptsz",
    "cuMemcpyBatchAsync": "cuMemcpyBatchAsync_v2_ptsz",
    "cuMemcpy3DBatchAsync": "cuMemcpy3DBatchAsync_v2_ptsz",
    "cuMemsetD8": "cuMemsetD8_v2_ptds",
    "cuMemsetD16": "cuMemsetD16_v2_ptds",
    "cuMemsetD32": "cuMemsetD32_v2_ptds",
    "cuMemsetD2D8": "cuMemsetD2D8_v2_ptds",
    "cuMemsetD2D16": "cuMemsetD2D16_v2_ptds",
    "cuMemsetD2D32": "cuMemsetD2D32_v2_ptds",
    "cuStreamBeginCapture": "cuStreamBeginCapture_v2_ptsz",
    "cuGetProcAddress": "cuGetProcAddress_v2_ptsz",
    "cuStreamWriteValue32": "cuStreamWriteValue32_v2_ptsz",
    "cuStreamWaitValue32": "cuStreamWaitValue32_v2_ptsz",
    "cuStreamWriteValue64": "cuStreamWriteValue64_v2_ptsz",
    "cuStreamWaitValue64": "cuStreamWaitValue64_v2_ptsz",
    "cuStreamBatchMemOp": "cuStreamBatchMemOp_v2_ptsz",
    "cuStreamGetCaptureInfo": "cuStreamGetCaptureInfo_v3_ptsz",
    "cuStreamUpdateCaptureDependencies": "cuStreamUpdateCaptureDependencies_v2_ptsz",
}
ENUMS = {
    "CUipcMem_flags": "CU_IPC_MEM_LAZY_ENABLE_PEER_ACCESS=1",
    "CUmemAttach_flags": "CU_MEM_ATTACH_GLOBAL=1 CU_MEM_ATTACH_HOST=2 CU_MEM_ATTACH_SINGLE=4",
    "CUctx_flags": """
        CU_CTX_SCHED_AUTO=0 CU_CTX_SCHED_SPIN=1 CU_CTX_SCHED_YIELD=2 CU_CTX_SCHED_BLOCKING_SYNC=4
        CU_CTX_BLOCKING_SYNC=4 CU_CTX_SCHED_MASK=7 CU_CTX_MAP_HOST=8 CU_CTX_LMEM_RESIZE_TO_MAX=16
        CU_CTX_COREDUMP_ENABLE=32 CU_CTX_USER_COREDUMP_ENABLE=64 CU_CTX_SYNC_MEMOPS=128 CU_CTX_FLAGS_MASK=255""",
    "CUevent_sched_flags": """
        CU_EVENT_SCHED_AUTO=0 CU_EVENT_SCHED_SPIN=1 CU_EVENT_SCHED_YIELD=2 CU_EVENT_SCHED_BLOCKING_SYNC=4""",
    "cl_event_flags": """
        NVCL_EVENT_SCHED_AUTO=0 NVCL_EVENT_SCHED_SPIN=1 NVCL_EVENT_SCHED_YIELD=2
        NVCL_EVENT_SCHED_BLOCKING_SYNC=4""",
    "cl_context_flags": """
        NVCL_CTX_SCHED_AUTO=0 NVCL_CTX_SCHED_SPIN=1 NVCL_CTX_SCHED_YIELD=2 NVCL_CTX_SCHED_BLOCKING_SYNC=4""",
    "CUhostTaskSyncMode": "CU_HOST_TASK_BLOCKING=0 CU_HOST_TASK_SPINWAIT=1",
    "CUstream_flags": "CU_STREAM_DEFAULT=0 CU_STREAM_NON_BLOCKING=1",
    "CUevent_flags": """
        CU_EVENT_DEFAULT=0 CU_EVENT_BLOCKING_SYNC=1 CU_EVENT_DISABLE_TIMING=2 CU_EVENT_INTERPROCESS=4""",
    "CUevent_record_flags": "CU_EVENT_RECORD_DEFAULT=0 CU_EVENT_RECORD_EXTERNAL=1",
    "CUevent_wait_flags": "CU_EVENT_WAIT_DEFAULT=0 CU_EVENT_WAIT_EXTERNAL=1",
    "CUatomicOperation": """
        CU_ATOMIC_OPERATION_INTEGER_ADD=0 CU_ATOMIC_OPERATION_INTEGER_MIN=1 CU_ATOMIC_OPERATION_INTEGER_MAX=2
        CU_ATOMIC_OPERATION_INTEGER_INCREMENT=3 CU_ATOMIC_OPERATION_INTEGER_DECREMENT=4
        CU_ATOMIC_OPERATION_AND=5 CU_ATOMIC_OPERATION_OR=6 CU_ATOMIC_OPERATION_XOR=7
        CU_ATOMIC_OPERATION_EXCHANGE=8 CU_ATOMIC_OPERATION_CAS=9 CU_ATOMIC_OPERATION_FLOAT_ADD=10
        CU_ATOMIC_OPERATION_FLOAT_MIN=11 CU_ATOMIC_OPERATION_FLOAT_MAX=12 CU_ATOMIC_OPERATION_MAX=13""",
    "CUatomicOperationCapability": """
        CU_ATOMIC_CAPABILITY_SIGNED=1 CU_ATOMIC_CAPABILITY_UNSIGNED=2 CU_ATOMIC_CAPABILITY_REDUCTION=4
        CU_ATOMIC_CAPABILITY_SCALAR_32=8 CU_ATOMIC_CAPABILITY_SCALAR_64=16 CU_ATOMIC_CAPABILITY_SCALAR_128=32
        CU_ATOMIC_CAPABILITY_VECTOR_32x4=64""",
    "CUstreamWaitValue_flags": """
        CU_STREAM_WAIT_VALUE_GEQ=0 CU_STREAM_WAIT_VALUE_EQ=1 CU_STREAM_WAIT_VALUE_AND=2
        CU_STREAM_WAIT_VALUE_NOR=3 CU_STREAM_WAIT_VALUE_FLUSH=1073741824""",
    "CUstreamWriteValue_flags": "CU_STREAM_WRITE_VALUE_DEFAULT=0 CU_STREAM_WRITE_VALUE_NO_MEMORY_BARRIER=1",
    "CUstreamBatchMemOpType": """
        CU_STREAM_MEM_OP_WAIT_VALUE_32=1 CU_STREAM_MEM_OP_WRITE_VALUE_32=2 CU_STREAM_MEM_OP_WAIT_VALUE_64=4
        CU_STREAM_MEM_OP_WRITE_VALUE_64=5 CU_STREAM_MEM_OP_BARRIER=6 CU_STREAM_MEM_OP_ATOMIC_REDUCTION=8
        CU_STREAM_MEM_OP_FLUSH_REMOTE_WRITES=3""",
    "CUstreamMemoryBarrier_flags": "CU_STREAM_MEMORY_BARRIER_TYPE_SYS=0 CU_STREAM_MEMORY_BARRIER_TYPE_GPU=1",
    "CUstreamAtomicReductionOpType": """
        CU_STREAM_ATOMIC_REDUCTION_OP_OR=6 CU_STREAM_ATOMIC_REDUCTION_OP_AND=5
        CU_STREAM_ATOMIC_REDUCTION_OP_ADD=0""",
    "CUstreamAtomicReductionDataType": """
        CU_STREAM_ATOMIC_REDUCTION_UNSIGNED_32=14 CU_STREAM_ATOMIC_REDUCTION_UNSIGNED_64=22""",
    "CUoccupancy_flags": "CU_OCCUPANCY_DEFAULT=0 CU_OCCUPANCY_DISABLE_CACHING_OVERRIDE=1",
    "CUstreamUpdateCaptureDependencies_flags": """
        CU_STREAM_ADD_CAPTURE_DEPENDENCIES=0 CU_STREAM_SET_CAPTURE_DEPENDENCIES=1""",
    "CUasyncNotificationType": "CU_ASYNC_NOTIFICATION_TYPE_OVER_BUDGET=1",
    "CUarray_format": """
        CU_AD_FORMAT_UNSIGNED_INT8=1 CU_AD_FORMAT_UNSIGNED_INT16=2 CU_AD_FORMAT_UNSIGNED_INT32=3
        CU_AD_FORMAT_SIGNED_INT8=8 CU_AD_FORMAT_SIGNED_INT16=9 CU_AD_FORMAT_SIGNED_INT32=10
        CU_AD_FORMAT_HALF=16 CU_AD_FORMAT_FLOAT=32 CU_AD_FORMAT_NV12=176 CU_AD_FORMAT_UNORM_INT8X1=192
        CU_AD_FORMAT_UNORM_INT8X2=193 CU_AD_FORMAT_UNORM_INT8X4=194 CU_AD_FORMAT_UNORM_INT16X1=195
        CU_AD_FORMAT_UNORM_INT16X2=196 CU_AD_FORMAT_UNORM_INT16X4=197 CU_AD_FORMAT_SNORM_INT8X1=198
        CU_AD_FORMAT_SNORM_INT8X2=199 CU_AD_FORMAT_SNORM_INT8X4=200 CU_AD_FORMAT_SNORM_INT16X1=201
        CU_AD_FORMAT_SNORM_INT16X2=202 CU_AD_FORMAT_SNORM_INT16X4=203 CU_AD_FORMAT_BC1_UNORM=145
        CU_AD_FORMAT_BC1_UNORM_SRGB=146 CU_AD_FORMAT_BC2_UNORM=147 CU_AD_FORMAT_BC2_UNORM_SRGB=148
        CU_AD_FORMAT_BC3_UNORM=149 CU_AD_FORMAT_BC3_UNORM_SRGB=150 CU_AD_FORMAT_BC4_UNORM=151
        CU_AD_FORMAT_BC4_SNORM=152 CU_AD_FORMAT_BC5_UNORM=153 CU_AD_FORMAT_BC5_SNORM=154
        CU_AD_FORMAT_BC6H_UF16=155 CU_AD_FORMAT_BC6H_SF16=156 CU_AD_FORMAT_BC7_UNORM=157
        CU_AD_FORMAT_BC7_UNORM_SRGB=158 CU_AD_FORMAT_P010=159 CU_AD_FORMAT_P016=161 CU_AD_FORMAT_NV16=162
        CU_AD_FORMAT_P210=163 CU_AD_FORMAT_P216=164 CU_AD_FORMAT_YUY2=165 CU_AD_FORMAT_Y210=166
        CU_AD_FORMAT_Y216=167 CU_AD_FORMAT_AYUV=168 CU_AD_FORMAT_Y410=169 CU_AD_FORMAT_Y416=177
        CU_AD_FORMAT_Y444_PLANAR8=178 CU_AD_FORMAT_Y444_PLANAR10=179 CU_AD_FORMAT_YUV444_8bit_SemiPlanar=180
        CU_AD_FORMAT_YUV444_16bit_SemiPlanar=181 CU_AD_FORMAT_UNORM_INT_101010_2=80
        CU_AD_FORMAT_UINT8_PACKED_422=81 CU_AD_FORMAT_UINT8_PACKED_444=82 CU_AD_FORMAT_UINT8_SEMIPLANAR_420=83
        CU_AD_FORMAT_UINT16_SEMIPLANAR_420=84 CU_AD_FORMAT_UINT8_SEMIPLANAR_422=85
        CU_AD_FORMAT_UINT16_SEMIPLANAR_422=86 CU_AD_FORMAT_UINT8_SEMIPLANAR_444=87
        CU_AD_FORMAT_UINT16_SEMIPLANAR_444=88 CU_AD_FORMAT_UINT8_PLANAR_420=89
        CU_AD_FORMAT_UINT16_PLANAR_420=90 CU_AD_FORMAT_UINT8_PLANAR_422=91 CU_AD_FORMAT_UINT16_PLANAR_422=92
        CU_AD_FORMAT_UINT8_PLANAR_444=93 CU_AD_FORMAT_UINT16_PLANAR_444=94 CU_AD_FORMAT_MAX=2147483647""",
    "CUaddress_mode": """
        CU_TR_ADDRESS_MODE_WRAP=0 CU_TR_ADDRESS_MODE_CLAMP=1 CU_TR_ADDRESS_MODE_MIRROR=2
        CU_TR_ADDRESS_MODE_BORDER=3""",
    "CUfilter_mode": "CU_TR_FILTER_MODE_POINT=0 CU_TR_FILTER_MODE_LINEAR=1",
    "CUdevice_attribute": """
        CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_BLOCK=1 CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_X=2
        CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_Y=3 CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_Z=4
        CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_X=5 CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_Y=6
        CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_Z=7 CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK=8
        CU_DEVICE_ATTRIBUTE_SHARED_MEMORY_PER_BLOCK=8 CU_DEVICE_ATTRIBUTE_TOTAL_CONSTANT_MEMORY=9
        CU_DEVICE_ATTRIBUTE_WARP_SIZE=10 CU_DEVICE_ATTRIBUTE_MAX_PITCH=11
        CU_DEVICE_ATTRIBUTE_MAX_REGISTERS_PER_BLOCK=12 CU_DEVICE_ATTRIBUTE_REGISTERS_PER_BLOCK=12
        CU_DEVICE_ATTRIBUTE_CLOCK_RATE=13 CU_DEVICE_ATTRIBUTE_TEXTURE_ALIGNMENT=14
        CU_DEVICE_ATTRIBUTE_GPU_OVERLAP=15 CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT=16
        CU_DEVICE_ATTRIBUTE_KERNEL_EXEC_TIMEOUT=17 CU_DEVICE_ATTRIBUTE_INTEGRATED=18
        CU_DEVICE_ATTRIBUTE_CAN_MAP_HOST_MEMORY=19 CU_DEVICE_ATTRIBUTE_COMPUTE_MODE=20
        CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_WIDTH=21 CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_WIDTH=22
        CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_HEIGHT=23 CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_WIDTH=24
        CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_HEIGHT=25 CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_DEPTH=26
        CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LAYERED_WIDTH=27
        CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LAYERED_HEIGHT=28
        CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LAYERED_LAYERS=29
        CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_ARRAY_WIDTH=27
        CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_ARRAY_HEIGHT=28
        CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_ARRAY_NUMSLICES=29 CU_DEVICE_ATTRIBUTE_SURFACE_ALIGNMENT=30
        CU_DEVICE_ATTRIBUTE_CONCURRENT_KERNELS=31 CU_DEVICE_ATTRIBUTE_ECC_ENABLED=32
        CU_DEVICE_ATTRIBUTE_PCI_BUS_ID=33 CU_DEVICE_ATTRIBUTE_PCI_DEVICE_ID=34
        CU_DEVICE_ATTRIBUTE_TCC_DRIVER=35 CU_DEVICE_ATTRIBUTE_MEMORY_CLOCK_RATE=36
        CU_DEVICE_ATTRIBUTE_GLOBAL_MEMORY_BUS_WIDTH=37 CU_DEVICE_ATTRIBUTE_L2_CACHE_SIZE=38
        CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_MULTIPROCESSOR=39 CU_DEVICE_ATTRIBUTE_ASYNC_ENGINE_COUNT=40
        CU_DEVICE_ATTRIBUTE_UNIFIED_ADDRESSING=41 CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_LAYERED_WIDTH=42
        CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_LAYERED_LAYERS=43 CU_DEVICE_ATTRIBUTE_CAN_TEX2D_GATHER=44
        CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_GATHER_WIDTH=45
        CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_GATHER_HEIGHT=46
        CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_WIDTH_ALTERNATE=47
        CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_HEIGHT_ALTERNATE=48
        CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_DEPTH_ALTERNATE=49 CU_DEVICE_ATTRIBUTE_PCI_DOMAIN_ID=50
        CU_DEVICE_ATTRIBUTE_TEXTURE_PITCH_ALIGNMENT=51 CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURECUBEMAP_WIDTH=52
        CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURECUBEMAP_LAYERED_WIDTH=53
        CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURECUBEMAP_LAYERED_LAYERS=54
        CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE1D_WIDTH=55 CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_WIDTH=56
        CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_HEIGHT=57 CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE3D_WIDTH=58
        CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE3D_HEIGHT=59 CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE3D_DEPTH=60
        CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE1D_LAYERED_WIDTH=61
        CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE1D_LAYERED_LAYERS=62
        CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_LAYERED_WIDTH=63
        CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_LAYERED_HEIGHT=64
        CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_LAYERED_LAYERS=65
        CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACECUBEMAP_WIDTH=66
        CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACECUBEMAP_LAYERED_WIDTH=67
        CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACECUBEMAP_LAYERED_LAYERS=68
        CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_LINEAR_WIDTH=69
        CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LINEAR_WIDTH=70
        CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LINEAR_HEIGHT=71
        CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LINEAR_PITCH=72
        CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_MIPMAPPED_WIDTH=73
        CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_MIPMAPPED_HEIGHT=74
        CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR=75 CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR=76
        CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_MIPMAPPED_WIDTH=77
        CU_DEVICE_ATTRIBUTE_STREAM_PRIORITIES_SUPPORTED=78 CU_DEVICE_ATTRIBUTE_GLOBAL_L1_CACHE_SUPPORTED=79
        CU_DEVICE_ATTRIBUTE_LOCAL_L1_CACHE_SUPPORTED=80
        CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_MULTIPROCESSOR=81
        CU_DEVICE_ATTRIBUTE_MAX_REGISTERS_PER_MULTIPROCESSOR=82 CU_DEVICE_ATTRIBUTE_MANAGED_MEMORY=83
        CU_DEVICE_ATTRIBUTE_MULTI_GPU_BOARD=84 CU_DEVICE_ATTRIBUTE_MULTI_GPU_BOARD_GROUP_ID=85
        CU_DEVICE_ATTRIBUTE_HOST_NATIVE_ATOMIC_SUPPORTED=86
        CU_DEVICE_ATTRIBUTE_SINGLE_TO_DOUBLE_PRECISION_PERF_RATIO=87
        CU_DEVICE_ATTRIBUTE_PAGEABLE_MEMORY_ACCESS=88 CU_DEVICE_ATTRIBUTE_CONCURRENT_MANAGED_ACCESS=89
        CU_DEVICE_ATTRIBUTE_COMPUTE_PREEMPTION_SUPPORTED=90
        CU_DEVICE_ATTRIBUTE_CAN_USE_HOST_POINTER_FOR_REGISTERED_MEM=91
        CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_MEM_OPS_V1=92
        CU_DEVICE_ATTRIBUTE_CAN_USE_64_BIT_STREAM_MEM_OPS_V1=93
        CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_WAIT_VALUE_NOR_V1=94 CU_DEVICE_ATTRIBUTE_COOPERATIVE_LAUNCH=95
        CU_DEVICE_ATTRIBUTE_COOPERATIVE_MULTI_DEVICE_LAUNCH=96
        CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN=97
        CU_DEVICE_ATTRIBUTE_CAN_FLUSH_REMOTE_WRITES=98 CU_DEVICE_ATTRIBUTE_HOST_REGISTER_SUPPORTED=99
        CU_DEVICE_ATTRIBUTE_PAGEABLE_MEMORY_ACCESS_USES_HOST_PAGE_TABLES=100
        CU_DEVICE_ATTRIBUTE_DIRECT_MANAGED_MEM_ACCESS_FROM_HOST=101
        CU_DEVICE_ATTRIBUTE_VIRTUAL_ADDRESS_MANAGEMENT_SUPPORTED=102
        CU_DEVICE_ATTRIBUTE_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED=102
        CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR_SUPPORTED=103
        CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_WIN32_HANDLE_SUPPORTED=104
        CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_WIN32_KMT_HANDLE_SUPPORTED=105
        CU_DEVICE_ATTRIBUTE_MAX_BLOCKS_PER_MULTIPROCESSOR=106
        CU_DEVICE_ATTRIBUTE_GENERIC_COMPRESSION_SUPPORTED=107
        CU_DEVICE_ATTRIBUTE_MAX_PERSISTING_L2_CACHE_SIZE=108
        CU_DEVICE_ATTRIBUTE_MAX_ACCESS_POLICY_WINDOW_SIZE=109
        CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_WITH_CUDA_VMM_SUPPORTED=110
        CU_DEVICE_ATTRIBUTE_RESERVED_SHARED_MEMORY_PER_BLOCK=111
        CU_DEVICE_ATTRIBUTE_SPARSE_CUDA_ARRAY_SUPPORTED=112
        CU_DEVICE_ATTRIBUTE_READ_ONLY_HOST_REGISTER_SUPPORTED=113
        CU_DEVICE_ATTRIBUTE_TIMELINE_SEMAPHORE_INTEROP_SUPPORTED=114
        CU_DEVICE_ATTRIBUTE_MEMORY_POOLS_SUPPORTED=115 CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_SUPPORTED=116
        CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_FLUSH_WRITES_OPTIONS=117
        CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_WRITES_ORDERING=118
        CU_DEVICE_ATTRIBUTE_MEMPOOL_SUPPORTED_HANDLE_TYPES=119 CU_DEVICE_ATTRIBUTE_CLUSTER_LAUNCH=120
        CU_DEVICE_ATTRIBUTE_DEFERRED_MAPPING_CUDA_ARRAY_SUPPORTED=121
        CU_DEVICE_ATTRIBUTE_CAN_USE_64_BIT_STREAM_MEM_OPS=122
        CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_WAIT_VALUE_NOR=123 CU_DEVICE_ATTRIBUTE_DMA_BUF_SUPPORTED=124
        CU_DEVICE_ATTRIBUTE_IPC_EVENT_SUPPORTED=125 CU_DEVICE_ATTRIBUTE_MEM_SYNC_DOMAIN_COUNT=126
        CU_DEVICE_ATTRIBUTE_TENSOR_MAP_ACCESS_SUPPORTED=127
        CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_FABRIC_SUPPORTED=128 CU_DEVICE_ATTRIBUTE_UNIFIED_FUNCTION_POINTERS=129
        CU_DEVICE_ATTRIBUTE_NUMA_CONFIG=130 CU_DEVICE_ATTRIBUTE_NUMA_ID=131
        CU_DEVICE_ATTRIBUTE_MULTICAST_SUPPORTED=132 CU_DEVICE_ATTRIBUTE_MPS_ENABLED=133
        CU_DEVICE_ATTRIBUTE_HOST_NUMA_ID=134 CU_DEVICE_ATTRIBUTE_D3D12_CIG_SUPPORTED=135
        CU_DEVICE_ATTRIBUTE_MEM_DECOMPRESS_ALGORITHM_MASK=136
        CU_DEVICE_ATTRIBUTE_MEM_DECOMPRESS_MAXIMUM_LENGTH=137 CU_DEVICE_ATTRIBUTE_VULKAN_CIG_SUPPORTED=138
        CU_DEVICE_ATTRIBUTE_GPU_PCI_DEVICE_ID=139 CU_DEVICE_ATTRIBUTE_GPU_PCI_SUBSYSTEM_ID=140
        CU_DEVICE_ATTRIBUTE_HOST_NUMA_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED=141
        CU_DEVICE_ATTRIBUTE_HOST_NUMA_MEMORY_POOLS_SUPPORTED=142
        CU_DEVICE_ATTRIBUTE_HOST_NUMA_MULTINODE_IPC_SUPPORTED=143
        CU_DEVICE_ATTRIBUTE_HOST_MEMORY_POOLS_SUPPORTED=144
        CU_DEVICE_ATTRIBUTE_HOST_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED=145
        CU_DEVICE_ATTRIBUTE_HOST_ALLOC_DMA_BUF_SUPPORTED=146
        CU_DEVICE_ATTRIBUTE_ONLY_PARTIAL_HOST_NATIVE_ATOMIC_SUPPORTED=147
        CU_DEVICE_ATTRIBUTE_ATOMIC_REDUCTION_SUPPORTED=148 CU_DEVICE_ATTRIBUTE_LOCALITY_DOMAIN_COUNT=149
        CU_DEVICE_ATTRIBUTE_MAX_OVERSIZED_SHARED_MEMORY_PER_BLOCK=150
        CU_DEVICE_ATTRIBUTE_D3D12_CIG_STREAMS_SUPPORTED=151 CU_DEVICE_ATTRIBUTE_DMA_BUF_MMAP_SUPPORTED=152
        CU_DEVICE_ATTRIBUTE_LOGICAL_ENDPOINT_UNICAST_SUPPORTED=153
        CU_DEVICE_ATTRIBUTE_LOGICAL_ENDPOINT_MULTICAST_SUPPORTED=154
        CU_DEVICE_ATTRIBUTE_LOGICAL_ENDPOINT_COUNTED_OPS_SUPPORTED=155
        CU_DEVICE_ATTRIBUTE_LOGICAL_ENDPOINT_UNICAST_ACCESS_ON_OWNER_DEVICE_SUPPORTED=156
        CU_DEVICE_ATTRIBUTE_LOCALITY_DOMAIN_MULTIPROCESSOR_COUNT=157
        CU_DEVICE_ATTRIBUTE_LOGICAL_ENDPOINT_SUPPORTED_HANDLE_TYPES=158
        CU_DEVICE_ATTRIBUTE_VULKAN_CIG_STREAMS_SUPPORTED=159
        CU_DEVICE_ATTRIBUTE_TENSOR_MAP_LARGE_TENSOR_MIN_SIZE=160
        CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_WITH_LOCALIZED_MEMORY_SUPPORTED=161 CU_DEVICE_ATTRIBUTE_MAX=162""",
    "CUpointer_attribute": """
        CU_POINTER_ATTRIBUTE_CONTEXT=1 CU_POINTER_ATTRIBUTE_MEMORY_TYPE=2
        CU_POINTER_ATTRIBUTE_DEVICE_POINTER=3 CU_POINTER_ATTRIBUTE_HOST_POINTER=4
        CU_POINTER_ATTRIBUTE_P2P_TOKENS=5 CU_POINTER_ATTRIBUTE_SYNC_MEMOPS=6 CU_POINTER_ATTRIBUTE_BUFFER_ID=7
        CU_POINTER_ATTRIBUTE_IS_MANAGED=8 CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL=9
        CU_POINTER_ATTRIBUTE_IS_LEGACY_CUDA_IPC_CAPABLE=10 CU_POINTER_ATTRIBUTE_RANGE_START_ADDR=11
        CU_POINTER_ATTRIBUTE_RANGE_SIZE=12 CU_POINTER_ATTRIBUTE_MAPPED=13
        CU_POINTER_ATTRIBUTE_ALLOWED_HANDLE_TYPES=14 CU_POINTER_ATTRIBUTE_IS_GPU_DIRECT_RDMA_CAPABLE=15
        CU_POINTER_ATTRIBUTE_ACCESS_FLAGS=16 CU_POINTER_ATTRIBUTE_MEMPOOL_HANDLE=17
        CU_POINTER_ATTRIBUTE_MAPPING_SIZE=18 CU_POINTER_ATTRIBUTE_MAPPING_BASE_ADDR=19
        CU_POINTER_ATTRIBUTE_MEMORY_BLOCK_ID=20 CU_POINTER_ATTRIBUTE_IS_HW_DECOMPRESS_CAPABLE=21
        CU_POINTER_ATTRIBUTE_LOCALITY_DOMAIN_ORDINAL=22""",
    "CUfunction_attribute": """
        CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK=0 CU_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES=1
        CU_FUNC_ATTRIBUTE_CONST_SIZE_BYTES=2 CU_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES=3 CU_FUNC_ATTRIBUTE_NUM_REGS=4
        CU_FUNC_ATTRIBUTE_PTX_VERSION=5 CU_FUNC_ATTRIBUTE_BINARY_VERSION=6 CU_FUNC_ATTRIBUTE_CACHE_MODE_CA=7
        CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES=8 CU_FUNC_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT=9
        CU_FUNC_ATTRIBUTE_CLUSTER_SIZE_MUST_BE_SET=10 CU_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_WIDTH=11
        CU_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_HEIGHT=12 CU_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_DEPTH=13
        CU_FUNC_ATTRIBUTE_NON_PORTABLE_CLUSTER_SIZE_ALLOWED=14
        CU_FUNC_ATTRIBUTE_CLUSTER_SCHEDULING_POLICY_PREFERENCE=15
        CU_FUNC_ATTRIBUTE_DEVICE_NODE_UPDATE_SUPPORTED=16 CU_FUNC_ATTRIBUTE_SHARED_MEMORY_MODE=17
        CU_FUNC_ATTRIBUTE_MAX=18""",
    "CUfunc_cache": """
        CU_FUNC_CACHE_PREFER_NONE=0 CU_FUNC_CACHE_PREFER_SHARED=1 CU_FUNC_CACHE_PREFER_L1=2
        CU_FUNC_CACHE_PREFER_EQUAL=3""",
    "CUsharedconfig": """
        CU_SHARED_MEM_CONFIG_DEFAULT_BANK_SIZE=0 CU_SHARED_MEM_CONFIG_FOUR_BYTE_BANK_SIZE=1
        CU_SHARED_MEM_CONFIG_EIGHT_BYTE_BANK_SIZE=2""",
    "CUshared_carveout": """
        CU_SHAREDMEM_CARVEOUT_DEFAULT=-1 CU_SHAREDMEM_CARVEOUT_MAX_SHARED=100 CU_SHAREDMEM_CARVEOUT_MAX_L1=0""",
    "CUmemorytype": """
        CU_MEMORYTYPE_HOST=1 CU_MEMORYTYPE_DEVICE=2 CU_MEMORYTYPE_ARRAY=3 CU_MEMORYTYPE_UNIFIED=4""",
    "CUcomputemode": """
        CU_COMPUTEMODE_DEFAULT=0 CU_COMPUTEMODE_PROHIBITED=2 CU_COMPUTEMODE_EXCLUSIVE_PROCESS=3""",
    "CUmem_advise": """
        CU_MEM_ADVISE_SET_READ_MOSTLY=1 CU_MEM_ADVISE_UNSET_READ_MOSTLY=2
        CU_MEM_ADVISE_SET_PREFERRED_LOCATION=3 CU_MEM_ADVISE_UNSET_PREFERRED_LOCATION=4
        CU_MEM_ADVISE_SET_ACCESSED_BY=5 CU_MEM_ADVISE_UNSET_ACCESSED_BY=6""",
    "CUmem_range_attribute": """
        CU_MEM_RANGE_ATTRIBUTE_READ_MOSTLY=1 CU_MEM_RANGE_ATTRIBUTE_PREFERRED_LOCATION=2
        CU_MEM_RANGE_ATTRIBUTE_ACCESSED_BY=3 CU_MEM_RANGE_ATTRIBUTE_LAST_PREFETCH_LOCATION=4
        CU_MEM_RANGE_ATTRIBUTE_PREFERRED_LOCATION_TYPE=5 CU_MEM_RANGE_ATTRIBUTE_PREFERRED_LOCATION_ID=6
        CU_MEM_RANGE_ATTRIBUTE_LAST_PREFETCH_LOCATION_TYPE=7
        CU_MEM_RANGE_ATTRIBUTE_LAST_PREFETCH_LOCATION_ID=8""",
    "CUjit_option": """
        CU_JIT_MAX_REGISTERS=0 CU_JIT_THREADS_PER_BLOCK=1 CU_JIT_WALL_TIME=2 CU_JIT_INFO_LOG_BUFFER=3
        CU_JIT_INFO_LOG_BUFFER_SIZE_BYTES=4 CU_JIT_ERROR_LOG_BUFFER=5 CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES=6
        CU_JIT_OPTIMIZATION_LEVEL=7 CU_JIT_TARGET_FROM_CUCONTEXT=8 CU_JIT_TARGET=9 CU_JIT_FALLBACK_STRATEGY=10
        CU_JIT_GENERATE_DEBUG_INFO=11 CU_JIT_LOG_VERBOSE=12 CU_JIT_GENERATE_LINE_INFO=13 CU_JIT_CACHE_MODE=14
        CU_JIT_NEW_SM3X_OPT=15 CU_JIT_FAST_COMPILE=16 CU_JIT_GLOBAL_SYMBOL_NAMES=17
        CU_JIT_GLOBAL_SYMBOL_ADDRESSES=18 CU_JIT_GLOBAL_SYMBOL_COUNT=19 CU_JIT_LTO=20 CU_JIT_FTZ=21
        CU_JIT_PREC_DIV=22 CU_JIT_PREC_SQRT=23 CU_JIT_FMA=24 CU_JIT_REFERENCED_KERNEL_NAMES=25
        CU_JIT_REFERENCED_KERNEL_COUNT=26 CU_JIT_REFERENCED_VARIABLE_NAMES=27
        CU_JIT_REFERENCED_VARIABLE_COUNT=28 CU_JIT_OPTIMIZE_UNUSED_DEVICE_VARIABLES=29
        CU_JIT_POSITION_INDEPENDENT_CODE=30 CU_JIT_MIN_CTA_PER_SM=31 CU_JIT_MAX_THREADS_PER_BLOCK=32
        CU_JIT_OVERRIDE_DIRECTIVE_VALUES=33 CU_JIT_SPLIT_COMPILE=34 CU_JIT_BINARY_LOADER_THREAD_COUNT=35
        CU_JIT_NUM_OPTIONS=36""",
    "CUjit_target": """
        CU_TARGET_COMPUTE_30=30 CU_TARGET_COMPUTE_32=32 CU_TARGET_COMPUTE_35=35 CU_TARGET_COMPUTE_37=37
        CU_TARGET_COMPUTE_50=50 CU_TARGET_COMPUTE_52=52 CU_TARGET_COMPUTE_53=53 CU_TARGET_COMPUTE_60=60
        CU_TARGET_COMPUTE_61=61 CU_TARGET_COMPUTE_62=62 CU_TARGET_COMPUTE_70=70 CU_TARGET_COMPUTE_72=72
        CU_TARGET_COMPUTE_75=75 CU_TARGET_COMPUTE_80=80 CU_TARGET_COMPUTE_86=86 CU_TARGET_COMPUTE_87=87
        CU_TARGET_COMPUTE_89=89 CU_TARGET_COMPUTE_90=90 CU_TARGET_COMPUTE_100=100 CU_TARGET_COMPUTE_110=110
        CU_TARGET_COMPUTE_103=103 CU_TARGET_COMPUTE_107=107 CU_TARGET_COMPUTE_120=120
        CU_TARGET_COMPUTE_121=121 CU_TARGET_COMPUTE_90A=65626 CU_TARGET_COMPUTE_100A=65636
        CU_TARGET_COMPUTE_110A=65646 CU_TARGET_COMPUTE_103A=65639 CU_TARGET_COMPUTE_107A=65643
        CU_TARGET_COMPUTE_120A=65656 CU_TARGET_COMPUTE_121A=65657 CU_TARGET_COMPUTE_100F=131172
        CU_TARGET_COMPUTE_110F=131182 CU_TARGET_COMPUTE_103F=131175 CU_TARGET_COMPUTE_107F=131179
        CU_TARGET_COMPUTE_120F=131192 CU_TARGET_COMPUTE_121F=131193""",
    "CUjit_fallback": "CU_PREFER_PTX=0 CU_PREFER_BINARY=1",
    "CUjit_cacheMode": "CU_JIT_CACHE_OPTION_NONE=0 CU_JIT_CACHE_OPTION_CG=1 CU_JIT_CACHE_OPTION_CA=2",
    "CUjitInputType": """
        CU_JIT_INPUT_CUBIN=0 CU_JIT_INPUT_PTX=1 CU_JIT_INPUT_FATBINARY=2 CU_JIT_INPUT_OBJECT=3
        CU_JIT_INPUT_LIBRARY=4 CU_JIT_INPUT_NVVM=5 CU_JIT_NUM_INPUT_TYPES=6""",
    "CUgraphicsRegisterFlags": """
        CU_GRAPHICS_REGISTER_FLAGS_NONE=0 CU_GRAPHICS_REGISTER_FLAGS_READ_ONLY=1
        CU_GRAPHICS_REGISTER_FLAGS_WRITE_DISCARD=2 CU_GRAPHICS_REGISTER_FLAGS_SURFACE_LDST=4
        CU_GRAPHICS_REGISTER_FLAGS_TEXTURE_GATHER=8""",
    "CUgraphicsMapResourceFlags": """
        CU_GRAPHICS_MAP_RESOURCE_FLAGS_NONE=0 CU_GRAPHICS_MAP_RESOURCE_FLAGS_READ_ONLY=1
        CU_GRAPHICS_MAP_RESOURCE_FLAGS_WRITE_DISCARD=2""",
    "CUarray_cubemap_face": """
        CU_CUBEMAP_FACE_POSITIVE_X=0 CU_CUBEMAP_FACE_NEGATIVE_X=1 CU_CUBEMAP_FACE_POSITIVE_Y=2
        CU_CUBEMAP_FACE_NEGATIVE_Y=3 CU_CUBEMAP_FACE_POSITIVE_Z=4 CU_CUBEMAP_FACE_NEGATIVE_Z=5""",
    "CUlimit": """
        CU_LIMIT_STACK_SIZE=0 CU_LIMIT_PRINTF_FIFO_SIZE=1 CU_LIMIT_MALLOC_HEAP_SIZE=2
        CU_LIMIT_DEV_RUNTIME_SYNC_DEPTH=3 CU_LIMIT_DEV_RUNTIME_PENDING_LAUNCH_COUNT=4
        CU_LIMIT_MAX_L2_FETCH_GRANULARITY=5 CU_LIMIT_PERSISTING_L2_CACHE_SIZE=6 CU_LIMIT_SHMEM_SIZE=7
        CU_LIMIT_CIG_ENABLED=8 CU_LIMIT_CIG_SHMEM_FALLBACK_ENABLED=9 CU_LIMIT_PER_BLOCK_MEMORY_SIZE=10
        CU_LIMIT_MAX=11""",
    "CUresourcetype": """
        CU_RESOURCE_TYPE_ARRAY=0 CU_RESOURCE_TYPE_MIPMAPPED_ARRAY=1 CU_RESOURCE_TYPE_LINEAR=2
        CU_RESOURCE_TYPE_PITCH2D=3""",
    "CUaccessProperty": """
        CU_ACCESS_PROPERTY_NORMAL=0 CU_ACCESS_PROPERTY_STREAMING=1 CU_ACCESS_PROPERTY_PERSISTING=2""",
    "CUgraphConditionalNodeType": """
        CU_GRAPH_COND_TYPE_IF=0 CU_GRAPH_COND_TYPE_WHILE=1 CU_GRAPH_COND_TYPE_SWITCH=2""",
    "CUgraphNodeType": """
        CU_GRAPH_NODE_TYPE_KERNEL=0 CU_GRAPH_NODE_TYPE_MEMCPY=1 CU_GRAPH_NODE_TYPE_MEMSET=2
        CU_GRAPH_NODE_TYPE_HOST=3 CU_GRAPH_NODE_TYPE_GRAPH=4 CU_GRAPH_NODE_TYPE_EMPTY=5
        CU_GRAPH_NODE_TYPE_WAIT_EVENT=6 CU_GRAPH_NODE_TYPE_EVENT_RECORD=7
        CU_GRAPH_NODE_TYPE_EXT_SEMAS_SIGNAL=8 CU_GRAPH_NODE_TYPE_EXT_SEMAS_WAIT=9
        CU_GRAPH_NODE_TYPE_MEM_ALLOC=10 CU_GRAPH_NODE_TYPE_MEM_FREE=11 CU_GRAPH_NODE_TYPE_BATCH_MEM_OP=12
        CU_GRAPH_NODE_TYPE_CONDITIONAL=13 CU_GRAPH_NODE_TYPE_MEMCPY_BATCH=14 CU_GRAPH_NODE_TYPE_RESERVED_16=16
        CU_GRAPH_NODE_TYPE_EXTERNAL_ENGINE=17 CU_GRAPH_NODE_TYPE_FABRIC_CPY_BATCH=18""",
    "CUgraphDependencyType": "CU_GRAPH_DEPENDENCY_TYPE_DEFAULT=0 CU_GRAPH_DEPENDENCY_TYPE_PROGRAMMATIC=1",
    "CUgraphInstantiateResult": """
        CUDA_GRAPH_INSTANTIATE_SUCCESS=0 CUDA_GRAPH_INSTANTIATE_ERROR=1
        CUDA_GRAPH_INSTANTIATE_INVALID_STRUCTURE=2 CUDA_GRAPH_INSTANTIATE_NODE_OPERATION_NOT_SUPPORTED=3
        CUDA_GRAPH_INSTANTIATE_MULTIPLE_CTXS_NOT_SUPPORTED=4
        CUDA_GRAPH_INSTANTIATE_CONDITIONAL_HANDLE_UNUSED=5""",
    "CUsynchronizationPolicy": """
        CU_SYNC_POLICY_AUTO=1 CU_SYNC_POLICY_SPIN=2 CU_SYNC_POLICY_YIELD=3 CU_SYNC_POLICY_BLOCKING_SYNC=4""",
    "CUclusterSchedulingPolicy": """
        CU_CLUSTER_SCHEDULING_POLICY_DEFAULT=0 CU_CLUSTER_SCHEDULING_POLICY_SPREAD=1
        CU_CLUSTER_SCHEDULING_POLICY_LOAD_BALANCING=2 CU_CLUSTER_SCHEDULING_POLICY_RUBIN_DSMEM_LOCALITY=3""",
    "CUlaunchMemSyncDomain": "CU_LAUNCH_MEM_SYNC_DOMAIN_DEFAULT=0 CU_LAUNCH_MEM_SYNC_DOMAIN_REMOTE=1",
    "CUlaunchAttributePortableClusterMode": """
        CU_LAUNCH_PORTABLE_CLUSTER_MODE_DEFAULT=0 CU_LAUNCH_PORTABLE_CLUSTER_MODE_REQUIRE_PORTABLE=1
        CU_LAUNCH_PORTABLE_CLUSTER_MODE_ALLOW_NON_PORTABLE=2""",
    "CUsharedMemoryMode": """
        CU_SHARED_MEMORY_MODE_DEFAULT=0 CU_SHARED_MEMORY_MODE_REQUIRE_PORTABLE=1
        CU_SHARED_MEMORY_MODE_ALLOW_NON_PORTABLE=2 CU_SHARED_MEMORY_MODE_ALLOW_OVERSIZED_SHARED_MEMORY=3
        CU_SHARED_MEMORY_MODE_PREFER_OVERSIZED_SHARED_MEMORY=4""",
    "CUlaunchAttributeID": """
        CU_LAUNCH_ATTRIBUTE_IGNORE=0 CU_LAUNCH_ATTRIBUTE_ACCESS_POLICY_WINDOW=1
        CU_LAUNCH_ATTRIBUTE_COOPERATIVE=2 CU_LAUNCH_ATTRIBUTE_SYNCHRONIZATION_POLICY=3
        CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION=4 CU_LAUNCH_ATTRIBUTE_CLUSTER_SCHEDULING_POLICY_PREFERENCE=5
        CU_LAUNCH_ATTRIBUTE_PROGRAMMATIC_STREAM_SERIALIZATION=6 CU_LAUNCH_ATTRIBUTE_PROGRAMMATIC_EVENT=7
        CU_LAUNCH_ATTRIBUTE_PRIORITY=8 CU_LAUNCH_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP=9
        CU_LAUNCH_ATTRIBUTE_MEM_SYNC_DOMAIN=10 CU_LAUNCH_ATTRIBUTE_PREFERRED_CLUSTER_DIMENSION=11
        CU_LAUNCH_ATTRIBUTE_LAUNCH_COMPLETION_EVENT=12 CU_LAUNCH_ATTRIBUTE_DEVICE_UPDATABLE_KERNEL_NODE=13
        CU_LAUNCH_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT=14
        CU_LAUNCH_ATTRIBUTE_NVLINK_UTIL_CENTRIC_SCHEDULING=16
        CU_LAUNCH_ATTRIBUTE_PORTABLE_CLUSTER_SIZE_MODE=17 CU_LAUNCH_ATTRIBUTE_SHARED_MEMORY_MODE=18""",
    "CUstreamCaptureStatus": """
        CU_STREAM_CAPTURE_STATUS_NONE=0 CU_STREAM_CAPTURE_STATUS_ACTIVE=1
        CU_STREAM_CAPTURE_STATUS_INVALIDATED=2""",
    "CUstreamCaptureMode": """
        CU_STREAM_CAPTURE_MODE_GLOBAL=0 CU_STREAM_CAPTURE_MODE_THREAD_LOCAL=1 CU_STREAM_CAPTURE_MODE_RELAXED=2""",
    "CUdriverProcAddress_flags": """
        CU_GET_PROC_ADDRESS_DEFAULT=0 CU_GET_PROC_ADDRESS_LEGACY_STREAM=1
        CU_GET_PROC_ADDRESS_PER_THREAD_DEFAULT_STREAM=2""",
    "CUdriverProcAddressQueryResult": """
        CU_GET_PROC_ADDRESS_SUCCESS=0 CU_GET_PROC_ADDRESS_SYMBOL_NOT_FOUND=1
        CU_GET_PROC_ADDRESS_VERSION_NOT_SUFFICIENT=2""",
    "CUexecAffinityType": "CU_EXEC_AFFINITY_TYPE_SM_COUNT=0 CU_EXEC_AFFINITY_TYPE_MAX=1",
    "CUcigDataType": "CIG_DATA_TYPE_D3D12_COMMAND_QUEUE=1 CIG_DATA_TYPE_NV_BLOB=2",
    "CUstreamCigDataType": """
        STREAM_CIG_DATA_TYPE_D3D12_COMMAND_LIST=1 STREAM_CIG_DATA_TYPE_VULKAN_COMMAND_BUFFER_HANDLE_NV=2""",
    "CUlibraryOption": """
        CU_LIBRARY_HOST_UNIVERSAL_FUNCTION_AND_DATA_TABLE=0 CU_LIBRARY_BINARY_IS_PRESERVED=1
        CU_LIBRARY_NUM_OPTIONS=2""",
    "CUresult": """
        CUDA_SUCCESS=0 CUDA_ERROR_INVALID_VALUE=1 CUDA_ERROR_OUT_OF_MEMORY=2 CUDA_ERROR_NOT_INITIALIZED=3
        CUDA_ERROR_DEINITIALIZED=4 CUDA_ERROR_PROFILER_DISABLED=5 CUDA_ERROR_PROFILER_NOT_INITIALIZED=6
        CUDA_ERROR_PROFILER_ALREADY_STARTED=7 CUDA_ERROR_PROFILER_ALREADY_STOPPED=8 CUDA_ERROR_STUB_LIBRARY=34
        CUDA_ERROR_CALL_REQUIRES_NEWER_DRIVER=36 CUDA_ERROR_DEVICE_UNAVAILABLE=46
        CUDA_ERROR_MULTICAST_RESOURCE_FULL=47 CUDA_ERROR_NO_DEVICE=100 CUDA_ERROR_INVALID_DEVICE=101
        CUDA_ERROR_DEVICE_NOT_LICENSED=102 CUDA_ERROR_INVALID_IMAGE=200 CUDA_ERROR_INVALID_CONTEXT=201
        CUDA_ERROR_CONTEXT_ALREADY_CURRENT=202 CUDA_ERROR_MAP_FAILED=205 CUDA_ERROR_UNMAP_FAILED=206
        CUDA_ERROR_ARRAY_IS_MAPPED=207 CUDA_ERROR_ALREADY_MAPPED=208 CUDA_ERROR_NO_BINARY_FOR_GPU=209
        CUDA_ERROR_ALREADY_ACQUIRED=210 CUDA_ERROR_NOT_MAPPED=211 CUDA_ERROR_NOT_MAPPED_AS_ARRAY=212
        CUDA_ERROR_NOT_MAPPED_AS_POINTER=213 CUDA_ERROR_ECC_UNCORRECTABLE=214 CUDA_ERROR_UNSUPPORTED_LIMIT=215
        CUDA_ERROR_CONTEXT_ALREADY_IN_USE=216 CUDA_ERROR_PEER_ACCESS_UNSUPPORTED=217
        CUDA_ERROR_INVALID_PTX=218 CUDA_ERROR_INVALID_GRAPHICS_CONTEXT=219 CUDA_ERROR_NVLINK_UNCORRECTABLE=220
        CUDA_ERROR_JIT_COMPILER_NOT_FOUND=221 CUDA_ERROR_UNSUPPORTED_PTX_VERSION=222
        CUDA_ERROR_JIT_COMPILATION_DISABLED=223 CUDA_ERROR_UNSUPPORTED_EXEC_AFFINITY=224
        CUDA_ERROR_UNSUPPORTED_DEVSIDE_SYNC=225 CUDA_ERROR_CONTAINED=226
        CUDA_ERROR_INSUFFICIENT_LOADER_VERSION=227 CUDA_ERROR_INVALID_SOURCE=300 CUDA_ERROR_FILE_NOT_FOUND=301
        CUDA_ERROR_SHARED_OBJECT_SYMBOL_NOT_FOUND=302 CUDA_ERROR_SHARED_OBJECT_INIT_FAILED=303
        CUDA_ERROR_OPERATING_SYSTEM=304 CUDA_ERROR_INVALID_HANDLE=400 CUDA_ERROR_ILLEGAL_STATE=401
        CUDA_ERROR_LOSSY_QUERY=402 CUDA_ERROR_NOT_FOUND=500 CUDA_ERROR_NOT_READY=600
        CUDA_ERROR_ILLEGAL_ADDRESS=700 CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES=701 CUDA_ERROR_LAUNCH_TIMEOUT=702
        CUDA_ERROR_LAUNCH_INCOMPATIBLE_TEXTURING=703 CUDA_ERROR_PEER_ACCESS_ALREADY_ENABLED=704
        CUDA_ERROR_PEER_ACCESS_NOT_ENABLED=705 CUDA_ERROR_PRIMARY_CONTEXT_ACTIVE=708
        CUDA_ERROR_CONTEXT_IS_DESTROYED=709 CUDA_ERROR_ASSERT=710 CUDA_ERROR_TOO_MANY_PEERS=711
        CUDA_ERROR_HOST_MEMORY_ALREADY_REGISTERED=712 CUDA_ERROR_HOST_MEMORY_NOT_REGISTERED=713
        CUDA_ERROR_HARDWARE_STACK_ERROR=714 CUDA_ERROR_ILLEGAL_INSTRUCTION=715
        CUDA_ERROR_MISALIGNED_ADDRESS=716 CUDA_ERROR_INVALID_ADDRESS_SPACE=717 CUDA_ERROR_INVALID_PC=718
        CUDA_ERROR_LAUNCH_FAILED=719 CUDA_ERROR_COOPERATIVE_LAUNCH_TOO_LARGE=720
        CUDA_ERROR_TENSOR_MEMORY_LEAK=721 CUDA_ERROR_NOT_PERMITTED=800 CUDA_ERROR_NOT_SUPPORTED=801
        CUDA_ERROR_SYSTEM_NOT_READY=802 CUDA_ERROR_SYSTEM_DRIVER_MISMATCH=803
        CUDA_ERROR_COMPAT_NOT_SUPPORTED_ON_DEVICE=804 CUDA_ERROR_MPS_CONNECTION_FAILED=805
        CUDA_ERROR_MPS_RPC_FAILURE=806 CUDA_ERROR_MPS_SERVER_NOT_READY=807
        CUDA_ERROR_MPS_MAX_CLIENTS_REACHED=808 CUDA_ERROR_MPS_MAX_CONNECTIONS_REACHED=809
        CUDA_ERROR_MPS_CLIENT_TERMINATED=810 CUDA_ERROR_CDP_NOT_SUPPORTED=811
        CUDA_ERROR_CDP_VERSION_MISMATCH=812 CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED=900
        CUDA_ERROR_STREAM_CAPTURE_INVALIDATED=901 CUDA_ERROR_STREAM_CAPTURE_MERGE=902
        CUDA_ERROR_STREAM_CAPTURE_UNMATCHED=903 CUDA_ERROR_STREAM_CAPTURE_UNJOINED=904
        CUDA_ERROR_STREAM_CAPTURE_ISOLATION=905 CUDA_ERROR_STREAM_CAPTURE_IMPLICIT=906
        CUDA_ERROR_CAPTURED_EVENT=907 CUDA_ERROR_STREAM_CAPTURE_WRONG_THREAD=908 CUDA_ERROR_TIMEOUT=909
        CUDA_ERROR_GRAPH_EXEC_UPDATE_FAILURE=910 CUDA_ERROR_EXTERNAL_DEVICE=911
        CUDA_ERROR_INVALID_CLUSTER_SIZE=912 CUDA_ERROR_FUNCTION_NOT_LOADED=913
        CUDA_ERROR_INVALID_RESOURCE_TYPE=914 CUDA_ERROR_INVALID_RESOURCE_CONFIGURATION=915
        CUDA_ERROR_KEY_ROTATION=916 CUDA_ERROR_STREAM_DETACHED=917 CUDA_ERROR_GRAPH_RECAPTURE_FAILURE=918
        CUDA_ERROR_FABRIC_NOT_READY=919 CUDA_ERROR_UNKNOWN=999""",
    "CUdevice_P2PAttribute": """
        CU_DEVICE_P2P_ATTRIBUTE_PERFORMANCE_RANK=1 CU_DEVICE_P2P_ATTRIBUTE_ACCESS_SUPPORTED=2
        CU_DEVICE_P2P_ATTRIBUTE_NATIVE_ATOMIC_SUPPORTED=3 CU_DEVICE_P2P_ATTRIBUTE_ACCESS_ACCESS_SUPPORTED=4
        CU_DEVICE_P2P_ATTRIBUTE_CUDA_ARRAY_ACCESS_SUPPORTED=4
        CU_DEVICE_P2P_ATTRIBUTE_ONLY_PARTIAL_NATIVE_ATOMIC_SUPPORTED=5""",
    "CUresourceViewFormat": """
        CU_RES_VIEW_FORMAT_NONE=0 CU_RES_VIEW_FORMAT_UINT_1X8=1 CU_RES_VIEW_FORMAT_UINT_2X8=2
        CU_RES_VIEW_FORMAT_UINT_4X8=3 CU_RES_VIEW_FORMAT_SINT_1X8=4 CU_RES_VIEW_FORMAT_SINT_2X8=5
        CU_RES_VIEW_FORMAT_SINT_4X8=6 CU_RES_VIEW_FORMAT_UINT_1X16=7 CU_RES_VIEW_FORMAT_UINT_2X16=8
        CU_RES_VIEW_FORMAT_UINT_4X16=9 CU_RES_VIEW_FORMAT_SINT_1X16=10 CU_RES_VIEW_FORMAT_SINT_2X16=11
        CU_RES_VIEW_FORMAT_SINT_4X16=12 CU_RES_VIEW_FORMAT_UINT_1X32=13 CU_RES_VIEW_FORMAT_UINT_2X32=14
        CU_RES_VIEW_FORMAT_UINT_4X32=15 CU_RES_VIEW_FORMAT_SINT_1X32=16 CU_RES_VIEW_FORMAT_SINT_2X32=17
        CU_RES_VIEW_FORMAT_SINT_4X32=18 CU_RES_VIEW_FORMAT_FLOAT_1X16=19 CU_RES_VIEW_FORMAT_FLOAT_2X16=20
        CU_RES_VIEW_FORMAT_FLOAT_4X16=21 CU_RES_VIEW_FORMAT_FLOAT_1X32=22 CU_RES_VIEW_FORMAT_FLOAT_2X32=23
        CU_RES_VIEW_FORMAT_FLOAT_4X32=24 CU_RES_VIEW_FORMAT_UNSIGNED_BC1=25 CU_RES_VIEW_FORMAT_UNSIGNED_BC2=26
        CU_RES_VIEW_FORMAT_UNSIGNED_BC3=27 CU_RES_VIEW_FORMAT_UNSIGNED_BC4=28 CU_RES_VIEW_FORMAT_SIGNED_BC4=29
        CU_RES_VIEW_FORMAT_UNSIGNED_BC5=30 CU_RES_VIEW_FORMAT_SIGNED_BC5=31
        CU_RES_VIEW_FORMAT_UNSIGNED_BC6H=32 CU_RES_VIEW_FORMAT_SIGNED_BC6H=33
        CU_RES_VIEW_FORMAT_UNSIGNED_BC7=34""",
    "CUtensorMapDataType": """
        CU_TENSOR_MAP_DATA_TYPE_UINT8=0 CU_TENSOR_MAP_DATA_TYPE_UINT16=1 CU_TENSOR_MAP_DATA_TYPE_UINT32=2
        CU_TENSOR_MAP_DATA_TYPE_INT32=3 CU_TENSOR_MAP_DATA_TYPE_UINT64=4 CU_TENSOR_MAP_DATA_TYPE_INT64=5
        CU_TENSOR_MAP_DATA_TYPE_FLOAT16=6 CU_TENSOR_MAP_DATA_TYPE_FLOAT32=7 CU_TENSOR_MAP_DATA_TYPE_FLOAT64=8
        CU_TENSOR_MAP_DATA_TYPE_BFLOAT16=9 CU_TENSOR_MAP_DATA_TYPE_FLOAT32_FTZ=10
        CU_TENSOR_MAP_DATA_TYPE_TFLOAT32=11 CU_TENSOR_MAP_DATA_TYPE_TFLOAT32_FTZ=12
        CU_TENSOR_MAP_DATA_TYPE_16U4_ALIGN8B=13 CU_TENSOR_MAP_DATA_TYPE_16U4_ALIGN16B=14
        CU_TENSOR_MAP_DATA_TYPE_16U6_ALIGN16B=15""",
    "CUtensorMapInterleave": """
        CU_TENSOR_MAP_INTERLEAVE_NONE=0 CU_TENSOR_MAP_INTERLEAVE_16B=1 CU_TENSOR_MAP_INTERLEAVE_32B=2""",
    "CUtensorMapSwizzle": """
        CU_TENSOR_MAP_SWIZZLE_NONE=0 CU_TENSOR_MAP_SWIZZLE_32B=1 CU_TENSOR_MAP_SWIZZLE_64B=2
        CU_TENSOR_MAP_SWIZZLE_128B=3 CU_TENSOR_MAP_SWIZZLE_128B_ATOM_32B=4
        CU_TENSOR_MAP_SWIZZLE_128B_ATOM_32B_FLIP_8B=5 CU_TENSOR_MAP_SWIZZLE_128B_ATOM_64B=6""",
    "CUtensorMapL2promotion": """
        CU_TENSOR_MAP_L2_PROMOTION_NONE=0 CU_TENSOR_MAP_L2_PROMOTION_L2_64B=1
        CU_TENSOR_MAP_L2_PROMOTION_L2_128B=2 CU_TENSOR_MAP_L2_PROMOTION_L2_256B=3""",
    "CUtensorMapFloatOOBfill": """
        CU_TENSOR_MAP_FLOAT_OOB_FILL_NONE=0 CU_TENSOR_MAP_FLOAT_OOB_FILL_NAN_REQUEST_ZERO_FMA=1""",
    "CUtensorMapIm2ColWideMode": "CU_TENSOR_MAP_IM2COL_WIDE_MODE_W=0 CU_TENSOR_MAP_IM2COL_WIDE_MODE_W128=1",
    "CUtensorMapAllocClass": """
        CU_TENSOR_MAP_ALLOC_CLASS_AUTO=0 CU_TENSOR_MAP_ALLOC_CLASS_SMALL=1 CU_TENSOR_MAP_ALLOC_CLASS_LARGE=2""",
    "CUDA_POINTER_ATTRIBUTE_ACCESS_FLAGS": """
        CU_POINTER_ATTRIBUTE_ACCESS_FLAG_NONE=0 CU_POINTER_ATTRIBUTE_ACCESS_FLAG_READ=1
        CU_POINTER_ATTRIBUTE_ACCESS_FLAG_READWRITE=3""",
    "CUexternalMemoryHandleType": """
        CU_EXTERNAL_MEMORY_HANDLE_TYPE_OPAQUE_FD=1 CU_EXTERNAL_MEMORY_HANDLE_TYPE_OPAQUE_WIN32=2
        CU_EXTERNAL_MEMORY_HANDLE_TYPE_OPAQUE_WIN32_KMT=3 CU_EXTERNAL_MEMORY_HANDLE_TYPE_D3D12_HEAP=4
        CU_EXTERNAL_MEMORY_HANDLE_TYPE_D3D12_RESOURCE=5 CU_EXTERNAL_MEMORY_HANDLE_TYPE_D3D11_RESOURCE=6
        CU_EXTERNAL_MEMORY_HANDLE_TYPE_D3D11_RESOURCE_KMT=7 CU_EXTERNAL_MEMORY_HANDLE_TYPE_NVSCIBUF=8
        CU_EXTERNAL_MEMORY_HANDLE_TYPE_DMABUF_FD=9""",
    "CUexternalSemaphoreHandleType": """
        CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_OPAQUE_FD=1 CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_OPAQUE_WIN32=2
        CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_OPAQUE_WIN32_KMT=3 CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_D3D12_FENCE=4
        CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_D3D11_FENCE=5 CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_NVSCISYNC=6
        CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_D3D11_KEYED_MUTEX=7
        CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_D3D11_KEYED_MUTEX_KMT=8
        CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_TIMELINE_SEMAPHORE_FD=9
        CU_EXTERNAL_SEMAPHORE_HANDLE_TYPE_TIMELINE_SEMAPHORE_WIN32=10""",
    "CUmemAllocationHandleType": """
        CU_MEM_HANDLE_TYPE_NONE=0 CU_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR=1 CU_MEM_HANDLE_TYPE_WIN32=2
        CU_MEM_HANDLE_TYPE_WIN32_KMT=4 CU_MEM_HANDLE_TYPE_FABRIC=8 CU_MEM_HANDLE_TYPE_MAX=2147483647""",
    "CUmemAccess_flags": """
        CU_MEM_ACCESS_FLAGS_PROT_NONE=0 CU_MEM_ACCESS_FLAGS_PROT_READ=1 CU_MEM_ACCESS_FLAGS_PROT_READWRITE=3
        CU_MEM_ACCESS_FLAGS_PROT_MAX=2147483647""",
    "CUmemLocationType": """
        CU_MEM_LOCATION_TYPE_INVALID=0 CU_MEM_LOCATION_TYPE_NONE=0 CU_MEM_LOCATION_TYPE_DEVICE=1
        CU_MEM_LOCATION_TYPE_HOST=2 CU_MEM_LOCATION_TYPE_HOST_NUMA=3 CU_MEM_LOCATION_TYPE_HOST_NUMA_CURRENT=4
        CU_MEM_LOCATION_TYPE_INVISIBLE=5 CU_MEM_LOCATION_TYPE_DEVICE_LOCALITY_DOMAIN=6
        CU_MEM_LOCATION_TYPE_MAX=2147483647""",
    "CUmemAllocationType": """
        CU_MEM_ALLOCATION_TYPE_INVALID=0 CU_MEM_ALLOCATION_TYPE_PINNED=1 CU_MEM_ALLOCATION_TYPE_MANAGED=2
        CU_MEM_ALLOCATION_TYPE_MAX=2147483647""",
    "CUmemAllocationGranularity_flags": """
        CU_MEM_ALLOC_GRANULARITY_MINIMUM=0 CU_MEM_ALLOC_GRANULARITY_RECOMMENDED=1""",
    "CUmemRangeHandleType": "CU_MEM_RANGE_HANDLE_TYPE_DMA_BUF_FD=1 CU_MEM_RANGE_HANDLE_TYPE_MAX=2147483647",
    "CUmemRangeFlags": "CU_MEM_RANGE_FLAG_DMA_BUF_MAPPING_TYPE_PCIE=1",
    "CUarraySparseSubresourceType": """
        CU_ARRAY_SPARSE_SUBRESOURCE_TYPE_SPARSE_LEVEL=0 CU_ARRAY_SPARSE_SUBRESOURCE_TYPE_MIPTAIL=1""",
    "CUmemOperationType": "CU_MEM_OPERATION_TYPE_MAP=1 CU_MEM_OPERATION_TYPE_UNMAP=2",
    "CUmemHandleType": "CU_MEM_HANDLE_TYPE_GENERIC=0",
    "CUmemAllocationCompType": "CU_MEM_ALLOCATION_COMP_NONE=0 CU_MEM_ALLOCATION_COMP_GENERIC=1",
    "CUmulticastGranularity_flags": """
        CU_MULTICAST_GRANULARITY_MINIMUM=0 CU_MULTICAST_GRANULARITY_RECOMMENDED=1""",
    "CUgraphExecUpdateResult": """
        CU_GRAPH_EXEC_UPDATE_SUCCESS=0 CU_GRAPH_EXEC_UPDATE_ERROR=1
        CU_GRAPH_EXEC_UPDATE_ERROR_TOPOLOGY_CHANGED=2 CU_GRAPH_EXEC_UPDATE_ERROR_NODE_TYPE_CHANGED=3
        CU_GRAPH_EXEC_UPDATE_ERROR_FUNCTION_CHANGED=4 CU_GRAPH_EXEC_UPDATE_ERROR_PARAMETERS_CHANGED=5
        CU_GRAPH_EXEC_UPDATE_ERROR_NOT_SUPPORTED=6 CU_GRAPH_EXEC_UPDATE_ERROR_UNSUPPORTED_FUNCTION_CHANGE=7
        CU_GRAPH_EXEC_UPDATE_ERROR_ATTRIBUTES_CHANGED=8""",
    "CUmemPool_attribute": """
        CU_MEMPOOL_ATTR_REUSE_FOLLOW_EVENT_DEPENDENCIES=1 CU_MEMPOOL_ATTR_REUSE_ALLOW_OPPORTUNISTIC=2
        CU_MEMPOOL_ATTR_REUSE_ALLOW_INTERNAL_DEPENDENCIES=3 CU_MEMPOOL_ATTR_RELEASE_THRESHOLD=4
        CU_MEMPOOL_ATTR_RESERVED_MEM_CURRENT=5 CU_MEMPOOL_ATTR_RESERVED_MEM_HIGH=6
        CU_MEMPOOL_ATTR_USED_MEM_CURRENT=7 CU_MEMPOOL_ATTR_USED_MEM_HIGH=8 CU_MEMPOOL_ATTR_ALLOCATION_TYPE=9
        CU_MEMPOOL_ATTR_EXPORT_HANDLE_TYPES=10 CU_MEMPOOL_ATTR_LOCATION_ID=11 CU_MEMPOOL_ATTR_LOCATION_TYPE=12
        CU_MEMPOOL_ATTR_MAX_POOL_SIZE=13 CU_MEMPOOL_ATTR_HW_DECOMPRESS_ENABLED=14
        CU_MEMPOOL_ATTR_LOCALITY_DOMAIN_ID=15""",
    "CUmemcpyFlags": "CU_MEMCPY_FLAG_DEFAULT=0 CU_MEMCPY_FLAG_PREFER_OVERLAP_WITH_COMPUTE=1",
    "CUmemcpySrcAccessOrder": """
        CU_MEMCPY_SRC_ACCESS_ORDER_INVALID=0 CU_MEMCPY_SRC_ACCESS_ORDER_STREAM=1
        CU_MEMCPY_SRC_ACCESS_ORDER_DURING_API_CALL=2 CU_MEMCPY_SRC_ACCESS_ORDER_ANY=3
        CU_MEMCPY_SRC_ACCESS_ORDER_MAX=2147483647""",
    "CUmemcpy3DOperandType": """
        CU_MEMCPY_OPERAND_TYPE_POINTER=1 CU_MEMCPY_OPERAND_TYPE_ARRAY=2 CU_MEMCPY_OPERAND_TYPE_MAX=2147483647""",
    "CUgraphMem_attribute": """
        CU_GRAPH_MEM_ATTR_USED_MEM_CURRENT=0 CU_GRAPH_MEM_ATTR_USED_MEM_HIGH=1
        CU_GRAPH_MEM_ATTR_RESERVED_MEM_CURRENT=2 CU_GRAPH_MEM_ATTR_RESERVED_MEM_HIGH=3""",
    "CUgraphChildGraphNodeOwnership": """
        CU_GRAPH_CHILD_GRAPH_OWNERSHIP_CLONE=0 CU_GRAPH_CHILD_GRAPH_OWNERSHIP_MOVE=1
        CU_GRAPH_CHILD_GRAPH_OWNERSHIP_INVALID=-1""",
    "CUflushGPUDirectRDMAWritesOptions": """
        CU_FLUSH_GPU_DIRECT_RDMA_WRITES_OPTION_HOST=1 CU_FLUSH_GPU_DIRECT_RDMA_WRITES_OPTION_MEMOPS=2""",
    "CUGPUDirectRDMAWritesOrdering": """
        CU_GPU_DIRECT_RDMA_WRITES_ORDERING_NONE=0 CU_GPU_DIRECT_RDMA_WRITES_ORDERING_OWNER=100
        CU_GPU_DIRECT_RDMA_WRITES_ORDERING_ALL_DEVICES=200""",
    "CUflushGPUDirectRDMAWritesScope": """
        CU_FLUSH_GPU_DIRECT_RDMA_WRITES_TO_OWNER=100 CU_FLUSH_GPU_DIRECT_RDMA_WRITES_TO_ALL_DEVICES=200""",
    "CUflushGPUDirectRDMAWritesTarget": "CU_FLUSH_GPU_DIRECT_RDMA_WRITES_TARGET_CURRENT_CTX=0",
    "CUgraphDebugDot_flags": """
        CU_GRAPH_DEBUG_DOT_FLAGS_VERBOSE=1 CU_GRAPH_DEBUG_DOT_FLAGS_RUNTIME_TYPES=2
        CU_GRAPH_DEBUG_DOT_FLAGS_KERNEL_NODE_PARAMS=4 CU_GRAPH_DEBUG_DOT_FLAGS_MEMCPY_NODE_PARAMS=8
        CU_GRAPH_DEBUG_DOT_FLAGS_MEMSET_NODE_PARAMS=16 CU_GRAPH_DEBUG_DOT_FLAGS_HOST_NODE_PARAMS=32
        CU_GRAPH_DEBUG_DOT_FLAGS_EVENT_NODE_PARAMS=64
        CU_GRAPH_DEBUG_DOT_FLAGS_EXT_SEMAS_SIGNAL_NODE_PARAMS=128
        CU_GRAPH_DEBUG_DOT_FLAGS_EXT_SEMAS_WAIT_NODE_PARAMS=256
        CU_GRAPH_DEBUG_DOT_FLAGS_KERNEL_NODE_ATTRIBUTES=512 CU_GRAPH_DEBUG_DOT_FLAGS_HANDLES=1024
        CU_GRAPH_DEBUG_DOT_FLAGS_MEM_ALLOC_NODE_PARAMS=2048 CU_GRAPH_DEBUG_DOT_FLAGS_MEM_FREE_NODE_PARAMS=4096
        CU_GRAPH_DEBUG_DOT_FLAGS_BATCH_MEM_OP_NODE_PARAMS=8192 CU_GRAPH_DEBUG_DOT_FLAGS_EXTRA_TOPO_INFO=16384
        CU_GRAPH_DEBUG_DOT_FLAGS_CONDITIONAL_NODE_PARAMS=32768
        CU_GRAPH_DEBUG_DOT_FLAGS_MEMCPY_BATCH_NODE_PARAMS=65536
        CU_GRAPH_DEBUG_DOT_FLAGS_FABRIC_CPY_BATCH_NODE_PARAMS=131072""",
    "CUuserObject_flags": "CU_USER_OBJECT_NO_DESTRUCTOR_SYNC=1",
    "CUuserObjectRetain_flags": "CU_GRAPH_USER_OBJECT_MOVE=1",
    "CUgraphInstantiate_flags": """
        CUDA_GRAPH_INSTANTIATE_FLAG_AUTO_FREE_ON_LAUNCH=1 CUDA_GRAPH_INSTANTIATE_FLAG_UPLOAD=2
        CUDA_GRAPH_INSTANTIATE_FLAG_DEVICE_LAUNCH=4 CUDA_GRAPH_INSTANTIATE_FLAG_USE_NODE_PRIORITY=8""",
    "CUdeviceNumaConfig": "CU_DEVICE_NUMA_CONFIG_NONE=0 CU_DEVICE_NUMA_CONFIG_NUMA_NODE=1",
    "CUprocessState": """
        CU_PROCESS_STATE_RUNNING=0 CU_PROCESS_STATE_LOCKED=1 CU_PROCESS_STATE_CHECKPOINTED=2
        CU_PROCESS_STATE_FAILED=3 CU_PROCESS_STATE_CHECKPOINTING=4 CU_PROCESS_STATE_RESTORING=5""",
    "CUmoduleLoadingMode": "CU_MODULE_EAGER_LOADING=1 CU_MODULE_LAZY_LOADING=2",
    "CUmemDecompressAlgorithm": """
        CU_MEM_DECOMPRESS_UNSUPPORTED=0 CU_MEM_DECOMPRESS_ALGORITHM_DEFLATE=1
        CU_MEM_DECOMPRESS_ALGORITHM_SNAPPY=2 CU_MEM_DECOMPRESS_ALGORITHM_LZ4=4""",
    "CUcliqueType": """
        CU_CLIQUE_TYPE_UNICAST_POINTER=0 CU_CLIQUE_TYPE_MULTICAST_POINTER=1
        CU_CLIQUE_TYPE_UNICAST_LOGICAL_ENDPOINT=2 CU_CLIQUE_TYPE_MULTICAST_LOGICAL_ENDPOINT=3""",
    "CUlogicalEndpointIpcHandleType": """
        CU_LOGICAL_ENDPOINT_IPC_HANDLE_TYPE_NONE=0 CU_LOGICAL_ENDPOINT_IPC_HANDLE_TYPE_FABRIC=1""",
    "CUlogicalEndpointType": """
        CU_LOGICAL_ENDPOINT_TYPE_INVALID=0 CU_LOGICAL_ENDPOINT_TYPE_UNICAST=1
        CU_LOGICAL_ENDPOINT_TYPE_MULTICAST=2""",
    "CUlogicalEndpointFlag": "CU_LOGICAL_ENDPOINT_FLAG_NONE=0 CU_LOGICAL_ENDPOINT_FLAG_COUNTED_OPS=1",
    "CUfabricCpyOperandType": """
        CU_FABRIC_COPY_OPERAND_TYPE_POINTER=1 CU_FABRIC_COPY_OPERAND_TYPE_LOGICAL_ENDPOINT=2
        CU_FABRIC_COPY_OPERAND_TYPE_MAX=2147483647""",
    "CUgraphRecaptureStatus": """
        CU_GRAPH_RECAPTURE_ELIGIBLE_FOR_UPDATE=0 CU_GRAPH_RECAPTURE_INELIGIBLE_FOR_UPDATE=1
        CU_GRAPH_RECAPTURE_ERROR=2""",
    "CUfunctionLoadingState": """
        CU_FUNCTION_LOADING_STATE_UNLOADED=0 CU_FUNCTION_LOADING_STATE_LOADED=1
        CU_FUNCTION_LOADING_STATE_MAX=2""",
    "CUcoredumpSettings": """
        CU_COREDUMP_ENABLE_ON_EXCEPTION=1 CU_COREDUMP_TRIGGER_HOST=2 CU_COREDUMP_LIGHTWEIGHT=3
        CU_COREDUMP_ENABLE_USER_TRIGGER=4 CU_COREDUMP_FILE=5 CU_COREDUMP_PIPE=6 CU_COREDUMP_GENERATION_FLAGS=7
        CU_COREDUMP_MAX=8""",
    "CUCoredumpGenerationFlags": """
        CU_COREDUMP_DEFAULT_FLAGS=0 CU_COREDUMP_SKIP_NONRELOCATED_ELF_IMAGES=1
        CU_COREDUMP_SKIP_GLOBAL_MEMORY=2 CU_COREDUMP_SKIP_SHARED_MEMORY=4 CU_COREDUMP_SKIP_LOCAL_MEMORY=8
        CU_COREDUMP_SKIP_ABORT=16 CU_COREDUMP_SKIP_CONSTBANK_MEMORY=32 CU_COREDUMP_GZIP_COMPRESS=64
        CU_COREDUMP_FAULTED_CONTEXTS_ONLY=128 CU_COREDUMP_SKIP_TENSOR_MEMORY=256
        CU_COREDUMP_NO_ERRBAR_AT_EXIT=1073741824 CU_COREDUMP_LOG_ONLY=-2147483648
        CU_COREDUMP_LIGHTWEIGHT_FLAGS=303""",
    "CUgreenCtxCreate_flags": "CU_GREEN_CTX_NONE=0 CU_GREEN_CTX_DEFAULT_STREAM=1",
    "CUdevSmResourceGroup_flags": """
        CU_DEV_SM_RESOURCE_GROUP_DEFAULT=0 CU_DEV_SM_RESOURCE_GROUP_BACKFILL=1
        CU_DEV_SM_RESOURCE_GROUP_LOCALITY_DOMAIN_ID=2
        CU_DEV_SM_RESOURCE_GROUP_LOCALITY_DOMAIN_SUPPLEMENTAL_SMS=4""",
    "CUdevSmResourceSplitByCount_flags": """
        CU_DEV_SM_RESOURCE_SPLIT_IGNORE_SM_COSCHEDULING=1
        CU_DEV_SM_RESOURCE_SPLIT_MAX_POTENTIAL_CLUSTER_SIZE=2""",
    "CUdevResourceType": """
        CU_DEV_RESOURCE_TYPE_INVALID=0 CU_DEV_RESOURCE_TYPE_SM=1 CU_DEV_RESOURCE_TYPE_WORKQUEUE_CONFIG=1000
        CU_DEV_RESOURCE_TYPE_WORKQUEUE=10000""",
    "CUdevWorkqueueConfigScope": "CU_WORKQUEUE_SCOPE_DEVICE_CTX=0 CU_WORKQUEUE_SCOPE_GREEN_CTX_BALANCED=1",
    "CUlogLevel": "CU_LOG_LEVEL_ERROR=0 CU_LOG_LEVEL_WARNING=1",
    "CUoutput_mode": "CU_OUT_KEY_VALUE_PAIR=0 CU_OUT_CSV=1",
    "CUeglFrameType": "CU_EGL_FRAME_TYPE_ARRAY=0 CU_EGL_FRAME_TYPE_PITCH=1",
    "CUeglResourceLocationFlags": "CU_EGL_RESOURCE_LOCATION_SYSMEM=0 CU_EGL_RESOURCE_LOCATION_VIDMEM=1",
    "CUeglColorFormat": """
        CU_EGL_COLOR_FORMAT_YUV420_PLANAR=0 CU_EGL_COLOR_FORMAT_YUV420_SEMIPLANAR=1
        CU_EGL_COLOR_FORMAT_YUV422_PLANAR=2 CU_EGL_COLOR_FORMAT_YUV422_SEMIPLANAR=3 CU_EGL_COLOR_FORMAT_RGB=4
        CU_EGL_COLOR_FORMAT_BGR=5 CU_EGL_COLOR_FORMAT_ARGB=6 CU_EGL_COLOR_FORMAT_RGBA=7
        CU_EGL_COLOR_FORMAT_L=8 CU_EGL_COLOR_FORMAT_R=9 CU_EGL_COLOR_FORMAT_YUV444_PLANAR=10
        CU_EGL_COLOR_FORMAT_YUV444_SEMIPLANAR=11 CU_EGL_COLOR_FORMAT_YUYV_422=12
        CU_EGL_COLOR_FORMAT_UYVY_422=13 CU_EGL_COLOR_FORMAT_ABGR=14 CU_EGL_COLOR_FORMAT_BGRA=15
        CU_EGL_COLOR_FORMAT_A=16 CU_EGL_COLOR_FORMAT_RG=17 CU_EGL_COLOR_FORMAT_AYUV=18
        CU_EGL_COLOR_FORMAT_YVU444_SEMIPLANAR=19 CU_EGL_COLOR_FORMAT_YVU422_SEMIPLANAR=20
        CU_EGL_COLOR_FORMAT_YVU420_SEMIPLANAR=21 CU_EGL_COLOR_FORMAT_Y10V10U10_444_SEMIPLANAR=22
        CU_EGL_COLOR_FORMAT_Y10V10U10_420_SEMIPLANAR=23 CU_EGL_COLOR_FORMAT_Y12V12U12_444_SEMIPLANAR=24
        CU_EGL_COLOR_FORMAT_Y12V12U12_420_SEMIPLANAR=25 CU_EGL_COLOR_FORMAT_VYUY_ER=26
        CU_EGL_COLOR_FORMAT_UYVY_ER=27 CU_EGL_COLOR_FORMAT_YUYV_ER=28 CU_EGL_COLOR_FORMAT_YVYU_ER=29
        CU_EGL_COLOR_FORMAT_YUV_ER=30 CU_EGL_COLOR_FORMAT_YUVA_ER=31 CU_EGL_COLOR_FORMAT_AYUV_ER=32
        CU_EGL_COLOR_FORMAT_YUV444_PLANAR_ER=33 CU_EGL_COLOR_FORMAT_YUV422_PLANAR_ER=34
        CU_EGL_COLOR_FORMAT_YUV420_PLANAR_ER=35 CU_EGL_COLOR_FORMAT_YUV444_SEMIPLANAR_ER=36
        CU_EGL_COLOR_FORMAT_YUV422_SEMIPLANAR_ER=37 CU_EGL_COLOR_FORMAT_YUV420_SEMIPLANAR_ER=38
        CU_EGL_COLOR_FORMAT_YVU444_PLANAR_ER=39 CU_EGL_COLOR_FORMAT_YVU422_PLANAR_ER=40
        CU_EGL_COLOR_FORMAT_YVU420_PLANAR_ER=41 CU_EGL_COLOR_FORMAT_YVU444_SEMIPLANAR_ER=42
        CU_EGL_COLOR_FORMAT_YVU422_SEMIPLANAR_ER=43 CU_EGL_COLOR_FORMAT_YVU420_SEMIPLANAR_ER=44
        CU_EGL_COLOR_FORMAT_BAYER_RGGB=45 CU_EGL_COLOR_FORMAT_BAYER_BGGR=46 CU_EGL_COLOR_FORMAT_BAYER_GRBG=47
        CU_EGL_COLOR_FORMAT_BAYER_GBRG=48 CU_EGL_COLOR_FORMAT_BAYER10_RGGB=49
        CU_EGL_COLOR_FORMAT_BAYER10_BGGR=50 CU_EGL_COLOR_FORMAT_BAYER10_GRBG=51
        CU_EGL_COLOR_FORMAT_BAYER10_GBRG=52 CU_EGL_COLOR_FORMAT_BAYER12_RGGB=53
        CU_EGL_COLOR_FORMAT_BAYER12_BGGR=54 CU_EGL_COLOR_FORMAT_BAYER12_GRBG=55
        CU_EGL_COLOR_FORMAT_BAYER12_GBRG=56 CU_EGL_COLOR_FORMAT_BAYER14_RGGB=57
        CU_EGL_COLOR_FORMAT_BAYER14_BGGR=58 CU_EGL_COLOR_FORMAT_BAYER14_GRBG=59
        CU_EGL_COLOR_FORMAT_BAYER14_GBRG=60 CU_EGL_COLOR_FORMAT_BAYER20_RGGB=61
        CU_EGL_COLOR_FORMAT_BAYER20_BGGR=62 CU_EGL_COLOR_FORMAT_BAYER20_GRBG=63
        CU_EGL_COLOR_FORMAT_BAYER20_GBRG=64 CU_EGL_COLOR_FORMAT_YVU444_PLANAR=65
        CU_EGL_COLOR_FORMAT_YVU422_PLANAR=66 CU_EGL_COLOR_FORMAT_YVU420_PLANAR=67
        CU_EGL_COLOR_FORMAT_BAYER_ISP_RGGB=68 CU_EGL_COLOR_FORMAT_BAYER_ISP_BGGR=69
        CU_EGL_COLOR_FORMAT_BAYER_ISP_GRBG=70 CU_EGL_COLOR_FORMAT_BAYER_ISP_GBRG=71
        CU_EGL_COLOR_FORMAT_BAYER_BCCR=72 CU_EGL_COLOR_FORMAT_BAYER_RCCB=73 CU_EGL_COLOR_FORMAT_BAYER_CRBC=74
        CU_EGL_COLOR_FORMAT_BAYER_CBRC=75 CU_EGL_COLOR_FORMAT_BAYER10_CCCC=76
        CU_EGL_COLOR_FORMAT_BAYER12_BCCR=77 CU_EGL_COLOR_FORMAT_BAYER12_RCCB=78
        CU_EGL_COLOR_FORMAT_BAYER12_CRBC=79 CU_EGL_COLOR_FORMAT_BAYER12_CBRC=80
        CU_EGL_COLOR_FORMAT_BAYER12_CCCC=81 CU_EGL_COLOR_FORMAT_Y=82
        CU_EGL_COLOR_FORMAT_YUV420_SEMIPLANAR_2020=83 CU_EGL_COLOR_FORMAT_YVU420_SEMIPLANAR_2020=84
        CU_EGL_COLOR_FORMAT_YUV420_PLANAR_2020=85 CU_EGL_COLOR_FORMAT_YVU420_PLANAR_2020=86
        CU_EGL_COLOR_FORMAT_YUV420_SEMIPLANAR_709=87 CU_EGL_COLOR_FORMAT_YVU420_SEMIPLANAR_709=88
        CU_EGL_COLOR_FORMAT_YUV420_PLANAR_709=89 CU_EGL_COLOR_FORMAT_YVU420_PLANAR_709=90
        CU_EGL_COLOR_FORMAT_Y10V10U10_420_SEMIPLANAR_709=91
        CU_EGL_COLOR_FORMAT_Y10V10U10_420_SEMIPLANAR_2020=92
        CU_EGL_COLOR_FORMAT_Y10V10U10_422_SEMIPLANAR_2020=93 CU_EGL_COLOR_FORMAT_Y10V10U10_422_SEMIPLANAR=94
        CU_EGL_COLOR_FORMAT_Y10V10U10_422_SEMIPLANAR_709=95 CU_EGL_COLOR_FORMAT_Y_ER=96
        CU_EGL_COLOR_FORMAT_Y_709_ER=97 CU_EGL_COLOR_FORMAT_Y10_ER=98 CU_EGL_COLOR_FORMAT_Y10_709_ER=99
        CU_EGL_COLOR_FORMAT_Y12_ER=100 CU_EGL_COLOR_FORMAT_Y12_709_ER=101 CU_EGL_COLOR_FORMAT_YUVA=102
        CU_EGL_COLOR_FORMAT_YUV=103 CU_EGL_COLOR_FORMAT_YVYU=104 CU_EGL_COLOR_FORMAT_VYUY=105
        CU_EGL_COLOR_FORMAT_Y10V10U10_420_SEMIPLANAR_ER=106
        CU_EGL_COLOR_FORMAT_Y10V10U10_420_SEMIPLANAR_709_ER=107
        CU_EGL_COLOR_FORMAT_Y10V10U10_444_SEMIPLANAR_ER=108
        CU_EGL_COLOR_FORMAT_Y10V10U10_444_SEMIPLANAR_709_ER=109
        CU_EGL_COLOR_FORMAT_Y12V12U12_420_SEMIPLANAR_ER=110
        CU_EGL_COLOR_FORMAT_Y12V12U12_420_SEMIPLANAR_709_ER=111
        CU_EGL_COLOR_FORMAT_Y12V12U12_444_SEMIPLANAR_ER=112
        CU_EGL_COLOR_FORMAT_Y12V12U12_444_SEMIPLANAR_709_ER=113 CU_EGL_COLOR_FORMAT_UYVY_709=114
        CU_EGL_COLOR_FORMAT_UYVY_709_ER=115 CU_EGL_COLOR_FORMAT_UYVY_2020=116 CU_EGL_COLOR_FORMAT_MAX=117""",
    "CUGLDeviceList": """
        CU_GL_DEVICE_LIST_ALL=1 CU_GL_DEVICE_LIST_CURRENT_FRAME=2 CU_GL_DEVICE_LIST_NEXT_FRAME=3""",
    "CUGLmap_flags": """
        CU_GL_MAP_RESOURCE_FLAGS_NONE=0 CU_GL_MAP_RESOURCE_FLAGS_READ_ONLY=1
        CU_GL_MAP_RESOURCE_FLAGS_WRITE_DISCARD=2""",
}
VARIANTS = {
    "CUcoredumpSettings": """
        CU_COREDUMP_ENABLE_ON_EXCEPTION=bool CU_COREDUMP_TRIGGER_HOST=bool CU_COREDUMP_LIGHTWEIGHT=bool
        CU_COREDUMP_ENABLE_USER_TRIGGER=bool CU_COREDUMP_FILE=text[1024] CU_COREDUMP_PIPE=text[1024]
        CU_COREDUMP_GENERATION_FLAGS=u32""",
    "CUgraphMem_attribute": """
        CU_GRAPH_MEM_ATTR_USED_MEM_CURRENT=cuuint64_t CU_GRAPH_MEM_ATTR_USED_MEM_HIGH=cuuint64_t
        CU_GRAPH_MEM_ATTR_RESERVED_MEM_CURRENT=cuuint64_t CU_GRAPH_MEM_ATTR_RESERVED_MEM_HIGH=cuuint64_t""",
    "CUjit_option": """
        CU_JIT_MAX_REGISTERS=u32 CU_JIT_THREADS_PER_BLOCK=u32 CU_JIT_WALL_TIME=f32
        CU_JIT_INFO_LOG_BUFFER=wptr@CU_JIT_INFO_LOG_BUFFER_SIZE_BYTES CU_JIT_INFO_LOG_BUFFER_SIZE_BYTES=u32
        CU_JIT_ERROR_LOG_BUFFER=wptr@CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES=u32
        CU_JIT_OPTIMIZATION_LEVEL=u32 CU_JIT_TARGET_FROM_CUCONTEXT=u32 CU_JIT_TARGET=CUjit_target
        CU_JIT_FALLBACK_STRATEGY=CUjit_fallback CU_JIT_GENERATE_DEBUG_INFO=u32 CU_JIT_LOG_VERBOSE=u32
        CU_JIT_GENERATE_LINE_INFO=u32 CU_JIT_CACHE_MODE=CUjit_cacheMode CU_JIT_NEW_SM3X_OPT=u32
        CU_JIT_FAST_COMPILE=u32 CU_JIT_GLOBAL_SYMBOL_NAMES=str* CU_JIT_GLOBAL_SYMBOL_ADDRESSES=ptr*
        CU_JIT_GLOBAL_SYMBOL_COUNT=u32 CU_JIT_LTO=u32 CU_JIT_FTZ=u32 CU_JIT_PREC_DIV=u32 CU_JIT_PREC_SQRT=u32
        CU_JIT_FMA=u32 CU_JIT_REFERENCED_KERNEL_NAMES=str* CU_JIT_REFERENCED_KERNEL_COUNT=u32
        CU_JIT_REFERENCED_VARIABLE_NAMES=str* CU_JIT_REFERENCED_VARIABLE_COUNT=u32
        CU_JIT_OPTIMIZE_UNUSED_DEVICE_VARIABLES=u32 CU_JIT_POSITION_INDEPENDENT_CODE=u32
        CU_JIT_MIN_CTA_PER_SM=u32 CU_JIT_MAX_THREADS_PER_BLOCK=u32 CU_JIT_OVERRIDE_DIRECTIVE_VALUES=u32
        CU_JIT_SPLIT_COMPILE=u32 CU_JIT_BINARY_LOADER_THREAD_COUNT=u32""",
    "CUlibraryOption": """
        CU_LIBRARY_HOST_UNIVERSAL_FUNCTION_AND_DATA_TABLE=ptr CU_LIBRARY_BINARY_IS_PRESERVED=u32""",
    "CUlogicalEndpointIpcHandleType": "CU_LOGICAL_ENDPOINT_IPC_HANDLE_TYPE_FABRIC=CUlogicalEndpointFabricHandle",
    "CUmemAllocationHandleType": """
        CU_MEM_HANDLE_TYPE_NONE=i32 CU_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR=i32 CU_MEM_HANDLE_TYPE_WIN32=ptr
        CU_MEM_HANDLE_TYPE_WIN32_KMT=u32 CU_MEM_HANDLE_TYPE_FABRIC=CUmemFabricHandle""",
    "CUmemPool_attribute": """
        CU_MEMPOOL_ATTR_REUSE_FOLLOW_EVENT_DEPENDENCIES=i32 CU_MEMPOOL_ATTR_REUSE_ALLOW_OPPORTUNISTIC=i32
        CU_MEMPOOL_ATTR_REUSE_ALLOW_INTERNAL_DEPENDENCIES=i32 CU_MEMPOOL_ATTR_RELEASE_THRESHOLD=cuuint64_t
        CU_MEMPOOL_ATTR_RESERVED_MEM_CURRENT=cuuint64_t CU_MEMPOOL_ATTR_RESERVED_MEM_HIGH=cuuint64_t
        CU_MEMPOOL_ATTR_USED_MEM_CURRENT=cuuint64_t CU_MEMPOOL_ATTR_USED_MEM_HIGH=cuuint64_t
        CU_MEMPOOL_ATTR_ALLOCATION_TYPE=i32 CU_MEMPOOL_ATTR_EXPORT_HANDLE_TYPES=i32
        CU_MEMPOOL_ATTR_LOCATION_ID=i32 CU_MEMPOOL_ATTR_LOCATION_TYPE=i32
        CU_MEMPOOL_ATTR_MAX_POOL_SIZE=cuuint64_t CU_MEMPOOL_ATTR_HW_DECOMPRESS_ENABLED=i32
        CU_MEMPOOL_ATTR_LOCALITY_DOMAIN_ID=i32""",
    "CUmem_range_attribute": """
        CU_MEM_RANGE_ATTRIBUTE_READ_MOSTLY=i32 CU_MEM_RANGE_ATTRIBUTE_PREFERRED_LOCATION=i32
        CU_MEM_RANGE_ATTRIBUTE_ACCESSED_BY=i32[] CU_MEM_RANGE_ATTRIBUTE_LAST_PREFETCH_LOCATION=i32
        CU_MEM_RANGE_ATTRIBUTE_PREFERRED_LOCATION_TYPE=i32 CU_MEM_RANGE_ATTRIBUTE_PREFERRED_LOCATION_ID=i32
        CU_MEM_RANGE_ATTRIBUTE_LAST_PREFETCH_LOCATION_TYPE=i32
        CU_MEM_RANGE_ATTRIBUTE_LAST_PREFETCH_LOCATION_ID=i32""",
    "CUpointer_attribute": """
        CU_POINTER_ATTRIBUTE_CONTEXT=CUcontext CU_POINTER_ATTRIBUTE_MEMORY_TYPE=u32
        CU_POINTER_ATTRIBUTE_DEVICE_POINTER=CUdeviceptr CU_POINTER_ATTRIBUTE_HOST_POINTER=ptr
        CU_POINTER_ATTRIBUTE_P2P_TOKENS=CUDA_POINTER_ATTRIBUTE_P2P_TOKENS
        CU_POINTER_ATTRIBUTE_SYNC_MEMOPS=bool32 CU_POINTER_ATTRIBUTE_BUFFER_ID=u64
        CU_POINTER_ATTRIBUTE_IS_MANAGED=bool32 CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL=i32
        CU_POINTER_ATTRIBUTE_IS_LEGACY_CUDA_IPC_CAPABLE=bool32
        CU_POINTER_ATTRIBUTE_RANGE_START_ADDR=CUdeviceptr CU_POINTER_ATTRIBUTE_RANGE_SIZE=u64
        CU_POINTER_ATTRIBUTE_MAPPED=bool32 CU_POINTER_ATTRIBUTE_ALLOWED_HANDLE_TYPES=u32
        CU_POINTER_ATTRIBUTE_IS_GPU_DIRECT_RDMA_CAPABLE=u32 CU_POINTER_ATTRIBUTE_ACCESS_FLAGS=u32
        CU_POINTER_ATTRIBUTE_MEMPOOL_HANDLE=CUmemoryPool CU_POINTER_ATTRIBUTE_MAPPING_SIZE=u64
        CU_POINTER_ATTRIBUTE_MAPPING_BASE_ADDR=CUdeviceptr CU_POINTER_ATTRIBUTE_MEMORY_BLOCK_ID=u64
        CU_POINTER_ATTRIBUTE_IS_HW_DECOMPRESS_CAPABLE=bool32 CU_POINTER_ATTRIBUTE_LOCALITY_DOMAIN_ORDINAL=i32""",
}
HANDLES = {
    "VdpDevice": "u32 VdpDevice",
    "VdpVideoSurface": "u32 VdpVideoSurface",
    "VdpOutputSurface": "u32 VdpOutputSurface",
    "VdpGetProcAddress": "u64 VdpGetProcAddress",
    "cuuint32_t": "u32 cuuint32_t",
    "cuuint64_t": "u64 cuuint64_t",
    "CUdeviceptr": "u64 CUdeviceptr",
    "CUdevice": "i32 CUdevice",
    "CUcontext": "ptr CUcontext family=CUctx_st",
    "CUmodule": "ptr CUmodule family=CUmod_st",
    "CUfunction": "ptr CUfunction family=CUfunc_st",
    "CUlibrary": "ptr CUlibrary family=CUlib_st",
    "CUkernel": "ptr CUkernel family=CUfunc_st",
    "CUarray": "ptr CUarray family=CUarray_st",
    "CUmipmappedArray": "ptr CUmipmappedArray family=CUmipmappedArray_st",
    "CUtexref": "ptr CUtexref family=CUtexref_st",
    "CUsurfref": "ptr CUsurfref family=CUsurfref_st",
    "CUevent": "ptr CUevent family=CUevent_st",
    "CUstream": "ptr CUstream family=CUstream_st",
    "CUgraphicsResource": "ptr CUgraphicsResource family=CUgraphicsResource_st",
    "CUtexObject": "u64 CUtexObject",
    "CUsurfObject": "u64 CUsurfObject",
    "CUexternalMemory": "ptr CUexternalMemory family=CUextMemory_st",
    "CUexternalSemaphore": "ptr CUexternalSemaphore family=CUextSemaphore_st",
    "CUgraph": "ptr CUgraph family=CUgraph_st",
    "CUgraphNode": "ptr CUgraphNode family=CUgraphNode_st",
    "CUgraphExec": "ptr CUgraphExec family=CUgraphExec_st",
    "CUmemoryPool": "ptr CUmemoryPool family=CUmemPoolHandle_st",
    "CUuserObject": "ptr CUuserObject family=CUuserObject_st",
    "CUgraphDeviceNode": "ptr CUgraphDeviceNode family=CUgraphDeviceUpdatableNode_st",
    "CUasyncCallbackHandle": "ptr CUasyncCallbackHandle family=CUasyncCallbackEntry_st",
    "CUgreenCtx": "ptr CUgreenCtx family=CUctx_st",
    "CUasyncCallback": "ptr CUasyncCallback",
    "CUlinkState": "ptr CUlinkState family=CUlinkState_st",
    "CUhostFn": "ptr CUhostFn",
    "CUstreamCallback": "ptr CUstreamCallback",
    "CUoccupancyB2DSize": "ptr CUoccupancyB2DSize",
    "CUmemGenericAllocationHandle": "u64 CUmemGenericAllocationHandle",
    "CUcheckpointOperationHandle": "ptr CUcheckpointOperationHandle family=CUIcheckpointOperation_st",
    "CUgraphRecaptureCallback": "ptr CUgraphRecaptureCallback",
    "CUcoredumpCallbackHandle": "ptr CUcoredumpCallbackHandle family=CUcoredumpCallbackEntry_st",
    "CUcoredumpStatusCallback": "ptr CUcoredumpStatusCallback",
    "CUdevResourceDesc": "ptr CUdevResourceDesc family=CUdevResourceDesc_st",
    "CUlogsCallbackHandle": "ptr CUlogsCallbackHandle family=CUlogsCallbackEntry_st",
    "CUlogsCallback": "ptr CUlogsCallback",
    "CUlogIterator": "u32 CUlogIterator",
    "EGLImageKHR": "ptr EGLImageKHR",
    "EGLStreamKHR": "ptr EGLStreamKHR",
    "EGLSyncKHR": "ptr EGLSyncKHR",
    "EGLint": "i32 EGLint",
    "CUeglStreamConnection": "ptr CUeglStreamConnection family=CUeglStreamConnection_st",
    "GLenum": "u32 GLenum",
    "GLuint": "u32 GLuint",
}
STRUCTS = {
    "CUuuid": "16 1, char[16] bytes 0",
    "CUmemFabricHandle": "64 1, char[64] data 0",
    "CUipcEventHandle": "64 1, char[64] reserved 0 hidden",
    "CUipcMemHandle": "64 1, char[64] reserved 0 hidden",
    "CUstreamMemOpWaitValueParams_st": """
        40 8, CUstreamBatchMemOpType operation 0, CUdeviceptr address 8, cuuint32_t value 16, cuuint64_t
        value64 16, u32 flags 24, CUdeviceptr alias 32""",
    "CUstreamMemOpWriteValueParams_st": """
        40 8, CUstreamBatchMemOpType operation 0, CUdeviceptr address 8, cuuint32_t value 16, cuuint64_t
        value64 16, u32 flags 24, CUdeviceptr alias 32""",
    "CUstreamMemOpFlushRemoteWritesParams_st": "8 4, CUstreamBatchMemOpType operation 0, u32 flags 4",
    "CUstreamMemOpMemoryBarrierParams_st": "8 4, CUstreamBatchMemOpType operation 0, u32 flags 4",
    "CUstreamMemOpAtomicReductionParams_st": """
        40 8, CUstreamBatchMemOpType operation 0, u32 flags 4, CUstreamAtomicReductionOpType reductionOp 8,
        CUstreamAtomicReductionDataType dataType 12, CUdeviceptr address 16, cuuint64_t value 24, CUdeviceptr
        alias 32""",
    "CUstreamBatchMemOpParams": """
        48 8, CUstreamBatchMemOpType operation 0, CUstreamMemOpWaitValueParams_st waitValue 0,
        CUstreamMemOpWriteValueParams_st writeValue 0, CUstreamMemOpFlushRemoteWritesParams_st
        flushRemoteWrites 0, CUstreamMemOpMemoryBarrierParams_st memoryBarrier 0,
        CUstreamMemOpAtomicReductionParams_st atomicReduction 0, cuuint64_t[6] pad 0""",
    "CUDA_BATCH_MEM_OP_NODE_PARAMS": """
        32 8, CUcontext ctx 0, u32 count 8, CUstreamBatchMemOpParams* paramArray 16 count=count, u32 flags 24""",
    "CUDA_BATCH_MEM_OP_NODE_PARAMS_v2": """
        32 8, CUcontext ctx 0, u32 count 8, CUstreamBatchMemOpParams* paramArray 16 count=count, u32 flags 24""",
    "anon_struct0": "8 8, u64 bytesOverBudget 0",
    "anon_union2": "8 8, anon_struct0 overBudget 0",
    "CUasyncNotificationInfo": "16 8, CUasyncNotificationType type 0, anon_union2 info 8",
    "CUdevprop": """
        56 4, i32 maxThreadsPerBlock 0, i32[3] maxThreadsDim 4, i32[3] maxGridSize 16, i32 sharedMemPerBlock
        28, i32 totalConstantMemory 32, i32 SIMDWidth 36, i32 memPitch 40, i32 regsPerBlock 44, i32 clockRate
        48, i32 textureAlign 52""",
    "CUaccessPolicyWindow": """
        32 8, ptr base_ptr 0, u64 num_bytes 8, f32 hitRatio 16, CUaccessProperty hitProp 20, CUaccessProperty
        missProp 24""",
    "CUDA_KERNEL_NODE_PARAMS_v1": """
        56 8, CUfunction func 0, u32 gridDimX 8, u32 gridDimY 12, u32 gridDimZ 16, u32 blockDimX 20, u32
        blockDimY 24, u32 blockDimZ 28, u32 sharedMemBytes 32, kernel kernelParams 40, ptr extra 48""",
    "CUDA_KERNEL_NODE_PARAMS": """
        72 8, CUfunction func 0, u32 gridDimX 8, u32 gridDimY 12, u32 gridDimZ 16, u32 blockDimX 20, u32
        blockDimY 24, u32 blockDimZ 28, u32 sharedMemBytes 32, kernel kernelParams 40, ptr extra 48, CUkernel
        kern 56, CUcontext ctx 64""",
    "CUDA_KERNEL_NODE_PARAMS_v3": """
        72 8, CUfunction func 0, u32 gridDimX 8, u32 gridDimY 12, u32 gridDimZ 16, u32 blockDimX 20, u32
        blockDimY 24, u32 blockDimZ 28, u32 sharedMemBytes 32, kernel kernelParams 40, ptr extra 48, CUkernel
        kern 56, CUcontext ctx 64""",
    "CUDA_MEMSET_NODE_PARAMS": """
        40 8, CUdeviceptr dst 0, u64 pitch 8, u32 value 16, u32 elementSize 20, u64 width 24, u64 height 32""",
    "CUDA_MEMSET_NODE_PARAMS_v2": """
        48 8, CUdeviceptr dst 0, u64 pitch 8, u32 value 16, u32 elementSize 20, u64 width 24, u64 height 32,
        CUcontext ctx 40""",
    "CUDA_HOST_NODE_PARAMS": "16 8, CUhostFn fn 0, ptr userData 8",
    "CUDA_HOST_NODE_PARAMS_v2": """
        32 8, CUhostFn fn 0, ptr userData 8, u32 syncMode 16, CUcontext ctx 24, CUgreenCtx gCtx 24""",
    "CUDA_CONDITIONAL_NODE_PARAMS": """
        32 8, cuuint64_t handle 0, CUgraphConditionalNodeType type 8, u32 size 12, CUgraph* phGraph_out 16
        count=size, CUcontext ctx 24""",
    "CUgraphEdgeData": "8 1, u8 from_port 0, u8 to_port 1, u8 type 2, char[5] reserved 3 hidden",
    "CUDA_GRAPH_INSTANTIATE_PARAMS": """
        32 8, cuuint64_t flags 0, CUstream hUploadStream 8, CUgraphNode hErrNode_out 16,
        CUgraphInstantiateResult result_out 24""",
    "CUlaunchMemSyncDomainMap": "2 1, u8 default_ 0, u8 remote 1",
    "anon_struct1": "12 4, u32 x 0, u32 y 4, u32 z 8",
    "anon_struct2": "16 8, CUevent event 0, i32 flags 8, i32 triggerAtBlockStart 12",
    "anon_struct3": "16 8, CUevent event 0, i32 flags 8",
    "anon_struct4": "12 4, u32 x 0, u32 y 4, u32 z 8",
    "anon_struct5": "16 8, i32 deviceUpdatable 0, CUgraphDeviceNode devNode 8",
    "CUlaunchAttributeValue": """
        64 8, char[64] pad 0, CUaccessPolicyWindow accessPolicyWindow 0, i32 cooperative 0,
        CUsynchronizationPolicy syncPolicy 0, anon_struct1 clusterDim 0, CUclusterSchedulingPolicy
        clusterSchedulingPolicyPreference 0, i32 programmaticStreamSerializationAllowed 0, anon_struct2
        programmaticEvent 0, anon_struct3 launchCompletionEvent 0, i32 priority 0, CUlaunchMemSyncDomainMap
        memSyncDomainMap 0, CUlaunchMemSyncDomain memSyncDomain 0, anon_struct4 preferredClusterDim 0,
        anon_struct5 deviceUpdatableKernelNode 0, u32 sharedMemCarveout 0, u32 nvlinkUtilCentricScheduling 0,
        CUlaunchAttributePortableClusterMode portableClusterSizeMode 0, CUsharedMemoryMode sharedMemoryMode 0""",
    "CUlaunchAttribute": "72 8, CUlaunchAttributeID id 0, char[4] pad 4, CUlaunchAttributeValue value 8",
    "CUlaunchConfig": """
        56 8, u32 gridDimX 0, u32 gridDimY 4, u32 gridDimZ 8, u32 blockDimX 12, u32 blockDimY 16, u32
        blockDimZ 20, u32 sharedMemBytes 24, CUstream hStream 32, CUlaunchAttribute* attrs 40 count=numAttrs,
        u32 numAttrs 48""",
    "CUexecAffinitySmCount": "4 4, u32 val 0",
    "anon_union4": "4 4, CUexecAffinitySmCount smCount 0",
    "CUexecAffinityParam": "8 4, CUexecAffinityType type 0, anon_union4 param 4",
    "CUctxCigParam": "16 8, CUcigDataType sharedDataType 0, ptr sharedData 8",
    "CUctxCreateParams": """
        24 8, CUexecAffinityParam* execAffinityParams 0 count=numExecAffinityParams, i32 numExecAffinityParams
        8, CUctxCigParam* cigParams 16""",
    "CUstreamCigParam": "16 8, CUstreamCigDataType streamSharedDataType 0, ptr streamSharedData 8",
    "CUstreamCigCaptureParams": "8 8, CUstreamCigParam* streamCigParams 0",
    "CUlibraryHostUniversalFunctionAndDataTable": """
        32 8, ptr functionTable 0, u64 functionWindowSize 8, ptr dataTable 16, u64 dataWindowSize 24""",
    "CUDA_MEMCPY2D": """
        128 8, u64 srcXInBytes 0, u64 srcY 8, CUmemorytype srcMemoryType 16, ptr srcHost 24, CUdeviceptr
        srcDevice 32, CUarray srcArray 40, u64 srcPitch 48, u64 dstXInBytes 56, u64 dstY 64, CUmemorytype
        dstMemoryType 72, wptr dstHost 80, CUdeviceptr dstDevice 88, CUarray dstArray 96, u64 dstPitch 104,
        u64 WidthInBytes 112, u64 Height 120""",
    "CUDA_MEMCPY3D": """
        200 8, u64 srcXInBytes 0, u64 srcY 8, u64 srcZ 16, u64 srcLOD 24, CUmemorytype srcMemoryType 32, ptr
        srcHost 40, CUdeviceptr srcDevice 48, CUarray srcArray 56, ptr reserved0 64 hidden, u64 srcPitch 72,
        u64 srcHeight 80, u64 dstXInBytes 88, u64 dstY 96, u64 dstZ 104, u64 dstLOD 112, CUmemorytype
        dstMemoryType 120, wptr dstHost 128, CUdeviceptr dstDevice 136, CUarray dstArray 144, ptr reserved1
        152 hidden, u64 dstPitch 160, u64 dstHeight 168, u64 WidthInBytes 176, u64 Height 184, u64 Depth 192""",
    "CUDA_MEMCPY3D_PEER": """
        200 8, u64 srcXInBytes 0, u64 srcY 8, u64 srcZ 16, u64 srcLOD 24, CUmemorytype srcMemoryType 32, ptr
        srcHost 40, CUdeviceptr srcDevice 48, CUarray srcArray 56, CUcontext srcContext 64, u64 srcPitch 72,
        u64 srcHeight 80, u64 dstXInBytes 88, u64 dstY 96, u64 dstZ 104, u64 dstLOD 112, CUmemorytype
        dstMemoryType 120, wptr dstHost 128, CUdeviceptr dstDevice 136, CUarray dstArray 144, CUcontext
        dstContext 152, u64 dstPitch 160, u64 dstHeight 168, u64 WidthInBytes 176, u64 Height 184, u64 Depth
        192""",
    "CUDA_MEMCPY_NODE_PARAMS": """
        216 8, i32 flags 0, i32 reserved 4 hidden, CUcontext copyCtx 8, CUDA_MEMCPY3D copyParams 16""",
    "CUDA_ARRAY_DESCRIPTOR": "24 8, u64 Width 0, u64 Height 8, CUarray_format Format 16, u32 NumChannels 20",
    "CUDA_ARRAY3D_DESCRIPTOR": """
        40 8, u64 Width 0, u64 Height 8, u64 Depth 16, CUarray_format Format 24, u32 NumChannels 28, u32 Flags
        32""",
    "anon_struct6": "12 4, u32 width 0, u32 height 4, u32 depth 8",
    "CUDA_ARRAY_SPARSE_PROPERTIES": """
        48 8, anon_struct6 tileExtent 0, u32 miptailFirstLevel 12, u64 miptailSize 16, u32 flags 24, u32[4]
        reserved 28 hidden""",
    "CUDA_ARRAY_MEMORY_REQUIREMENTS": "32 8, u64 size 0, u64 alignment 8, u32[4] reserved 16 hidden",
    "anon_struct7": "8 8, CUarray hArray 0",
    "anon_struct8": "8 8, CUmipmappedArray hMipmappedArray 0",
    "anon_struct9": """
        24 8, CUdeviceptr devPtr 0, CUarray_format format 8, u32 numChannels 12, u64 sizeInBytes 16""",
    "anon_struct10": """
        40 8, CUdeviceptr devPtr 0, CUarray_format format 8, u32 numChannels 12, u64 width 16, u64 height 24,
        u64 pitchInBytes 32""",
    "anon_struct11": "128 4, i32[32] reserved 0 hidden",
    "anon_union5": """
        128 8, anon_struct7 array 0, anon_struct8 mipmap 0, anon_struct9 linear 0, anon_struct10 pitch2D 0,
        anon_struct11 reserved 0 hidden""",
    "CUDA_RESOURCE_DESC": "144 8, CUresourcetype resType 0, anon_union5 res 8, u32 flags 136",
    "CUDA_TEXTURE_DESC": """
        104 4, CUaddress_mode[3] addressMode 0, CUfilter_mode filterMode 12, u32 flags 16, u32 maxAnisotropy
        20, CUfilter_mode mipmapFilterMode 24, f32 mipmapLevelBias 28, f32 minMipmapLevelClamp 32, f32
        maxMipmapLevelClamp 36, f32[4] borderColor 40, i32[12] reserved 56 hidden""",
    "CUDA_RESOURCE_VIEW_DESC": """
        112 8, CUresourceViewFormat format 0, u64 width 8, u64 height 16, u64 depth 24, u32 firstMipmapLevel
        32, u32 lastMipmapLevel 36, u32 firstLayer 40, u32 lastLayer 44, u32[16] reserved 48 hidden""",
    "CUtensorMap": "128 128, cuuint64_t[16] opaque 0",
    "CUDA_POINTER_ATTRIBUTE_P2P_TOKENS": "16 8, u64 p2pToken 0, u32 vaSpaceToken 8",
    "CUDA_LAUNCH_PARAMS": """
        56 8, CUfunction function 0, u32 gridDimX 8, u32 gridDimY 12, u32 gridDimZ 16, u32 blockDimX 20, u32
        blockDimY 24, u32 blockDimZ 28, u32 sharedMemBytes 32, CUstream hStream 40, kernel kernelParams 48""",
    "anon_struct12": "16 8, ptr handle 0, ptr name 8",
    "anon_union6": "16 8, i32 fd 0, anon_struct12 win32 0, ptr nvSciBufObject 0",
    "CUDA_EXTERNAL_MEMORY_HANDLE_DESC": """
        104 8, CUexternalMemoryHandleType type 0, anon_union6 handle 8, u64 size 24, u32 flags 32, u32[16]
        reserved 36 hidden""",
    "CUDA_EXTERNAL_MEMORY_BUFFER_DESC": """
        88 8, u64 offset 0, u64 size 8, u32 flags 16, u32[16] reserved 20 hidden""",
    "CUDA_EXTERNAL_MEMORY_MIPMAPPED_ARRAY_DESC": """
        120 8, u64 offset 0, CUDA_ARRAY3D_DESCRIPTOR arrayDesc 8, u32 numLevels 48, u32[16] reserved 52 hidden""",
    "anon_struct13": "16 8, ptr handle 0, ptr name 8",
    "anon_union7": "16 8, i32 fd 0, anon_struct13 win32 0, ptr nvSciSyncObj 0",
    "CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC": """
        96 8, CUexternalSemaphoreHandleType type 0, anon_union7 handle 8, u32 flags 24, u32[16] reserved 28
        hidden""",
    "anon_struct14": "8 8, u64 value 0",
    "anon_union8": "8 8, ptr fence 0, u64 reserved 0 hidden",
    "anon_struct15": "8 8, u64 key 0",
    "anon_struct16": """
        72 8, anon_struct14 fence 0, anon_union8 nvSciSync 8, anon_struct15 keyedMutex 16, u32[12] reserved 24
        hidden""",
    "CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS": """
        144 8, anon_struct16 params 0, u32 flags 72, u32[16] reserved 76 hidden""",
    "anon_struct17": "8 8, u64 value 0",
    "anon_union9": "8 8, ptr fence 0, u64 reserved 0 hidden",
    "anon_struct18": "16 8, u64 key 0, u32 timeoutMs 8",
    "anon_struct19": """
        72 8, anon_struct17 fence 0, anon_union9 nvSciSync 8, anon_struct18 keyedMutex 16, u32[10] reserved 32
        hidden""",
    "CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS": """
        144 8, anon_struct19 params 0, u32 flags 72, u32[16] reserved 76 hidden""",
    "CUDA_EXT_SEM_SIGNAL_NODE_PARAMS": """
        24 8, CUexternalSemaphore* extSemArray 0 count=numExtSems, CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS*
        paramsArray 8 count=numExtSems, u32 numExtSems 16""",
    "CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_v2": """
        32 8, CUexternalSemaphore* extSemArray 0 count=numExtSems, CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS*
        paramsArray 8 count=numExtSems, u32 numExtSems 16, CUcontext ctx 24, CUgreenCtx gCtx 24""",
    "CUDA_EXT_SEM_WAIT_NODE_PARAMS": """
        24 8, CUexternalSemaphore* extSemArray 0 count=numExtSems, CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS*
        paramsArray 8 count=numExtSems, u32 numExtSems 16""",
    "CUDA_EXT_SEM_WAIT_NODE_PARAMS_v2": """
        32 8, CUexternalSemaphore* extSemArray 0 count=numExtSems, CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS*
        paramsArray 8 count=numExtSems, u32 numExtSems 16, CUcontext ctx 24, CUgreenCtx gCtx 24""",
    "anon_union12": "8 8, CUmipmappedArray mipmap 0, CUarray array 0",
    "anon_struct20": """
        32 4, u32 level 0, u32 layer 4, u32 offsetX 8, u32 offsetY 12, u32 offsetZ 16, u32 extentWidth 20, u32
        extentHeight 24, u32 extentDepth 28""",
    "anon_struct21": "24 8, u32 layer 0, u64 offset 8, u64 size 16",
    "anon_union13": "32 8, anon_struct20 sparseLevel 0, anon_struct21 miptail 0",
    "anon_union14": "8 8, CUmemGenericAllocationHandle memHandle 0",
    "CUarrayMapInfo": """
        96 8, CUresourcetype resourceType 0, anon_union12 resource 8, CUarraySparseSubresourceType
        subresourceType 16, anon_union13 subresource 24, CUmemOperationType memOperationType 56,
        CUmemHandleType memHandleType 60, anon_union14 memHandle 64, u64 offset 72, u32 deviceBitMask 80, u32
        flags 84, u32[2] reserved 88 hidden""",
    "anon_struct22": "2 1, u8 deviceId 0, u8 localityDomainId 1",
    "CUmemLocation": "8 4, CUmemLocationType type 0, i32 id 4, anon_struct22 localized 4",
    "anon_struct23": """
        8 2, u8 compressionType 0, u8 gpuDirectRDMACapable 1, u16 usage 2, char[4] reserved 4 hidden""",
    "CUmemAllocationProp": """
        32 8, CUmemAllocationType type 0, CUmemAllocationHandleType requestedHandleTypes 4, CUmemLocation
        location 8, ptr win32HandleMetaData 16, anon_struct23 allocFlags 24""",
    "CUmulticastObjectProp": "32 8, u32 numDevices 0, u64 size 8, u64 handleTypes 16, u64 flags 24",
    "CUmemAccessDesc": "12 4, CUmemLocation location 0, CUmemAccess_flags flags 8",
    "CUgraphExecUpdateResultInfo": """
        24 8, CUgraphExecUpdateResult result 0, CUgraphNode errorNode 8, CUgraphNode errorFromNode 16""",
    "CUmemPoolProps": """
        88 8, CUmemAllocationType allocType 0, CUmemAllocationHandleType handleTypes 4, CUmemLocation location
        8, ptr win32SecurityAttributes 16, u64 maxSize 24, u16 usage 32, u8 gpuDirectRDMACapable 34, char[53]
        reserved 35 hidden""",
    "CUmemPoolPtrExportData": "64 1, char[64] reserved 0 hidden",
    "CUmemcpyAttributes": """
        24 4, CUmemcpySrcAccessOrder srcAccessOrder 0, CUmemLocation srcLocHint 4, CUmemLocation dstLocHint
        12, u32 flags 20""",
    "CUoffset3D": "24 8, u64 x 0, u64 y 8, u64 z 16",
    "CUextent3D": "24 8, u64 width 0, u64 height 8, u64 depth 16",
    "anon_struct24": "32 8, CUdeviceptr ptr 0, u64 rowLength 8, u64 layerHeight 16, CUmemLocation locHint 24",
    "anon_struct25": "32 8, CUarray array 0, CUoffset3D offset 8",
    "anon_union16": "32 8, anon_struct24 ptr 0, anon_struct25 array 0",
    "CUmemcpy3DOperand": "40 8, CUmemcpy3DOperandType type 0, anon_union16 op 8",
    "CUDA_MEMCPY3D_BATCH_OP": """
        112 8, CUmemcpy3DOperand src 0, CUmemcpy3DOperand dst 40, CUextent3D extent 80, CUmemcpySrcAccessOrder
        srcAccessOrder 104, u32 flags 108""",
    "CUDA_MEM_ALLOC_NODE_PARAMS": """
        120 8, CUmemPoolProps poolProps 0, CUmemAccessDesc* accessDescs 88 count=accessDescCount, u64
        accessDescCount 96, u64 bytesize 104, CUdeviceptr dptr 112""",
    "CUDA_MEM_ALLOC_NODE_PARAMS_v2": """
        120 8, CUmemPoolProps poolProps 0, CUmemAccessDesc* accessDescs 88 count=accessDescCount, u64
        accessDescCount 96, u64 bytesize 104, CUdeviceptr dptr 112""",
    "CUDA_MEM_FREE_NODE_PARAMS": "8 8, CUdeviceptr dptr 0",
    "CUDA_CHILD_GRAPH_NODE_PARAMS": "16 8, CUgraph graph 0, CUgraphChildGraphNodeOwnership ownership 8",
    "CUDA_EVENT_RECORD_NODE_PARAMS": "16 8, CUevent event 0, CUcontext ctx 8, CUgreenCtx gCtx 8",
    "CUDA_EVENT_WAIT_NODE_PARAMS": "8 8, CUevent event 0",
    "CUDA_MEMCPY_BATCH_NODE_PARAMS": """
        64 8, u64 count 0, CUdeviceptr* dsts 8 count=count, CUdeviceptr* srcs 16 count=count, ptr sizes 24,
        CUmemcpyAttributes* attrs 32 count=numAttrs sets, ptr attrsIdxs 40, u64 numAttrs 48, CUcontext ctx 56,
        CUgreenCtx gCtx 56""",
    "CUDA_FABRIC_CPY_BATCH_NODE_PARAMS": """
        32 8, u64 numOps 0, CUDA_FABRIC_COPY_BATCH_OP* opList 8 count=numOps sets, u64 flags 16, CUcontext ctx
        24, CUgreenCtx gCtx 24""",
    "CUgraphNodeParams": """
        256 8, CUgraphNodeType type 0, i32[3] reserved0 4 hidden, i64[29] reserved1 16 hidden,
        CUDA_KERNEL_NODE_PARAMS_v3 kernel 16, CUDA_MEMCPY_NODE_PARAMS memcpy 16, CUDA_MEMSET_NODE_PARAMS_v2
        memset 16, CUDA_HOST_NODE_PARAMS_v2 host 16, CUDA_CHILD_GRAPH_NODE_PARAMS graph 16,
        CUDA_EVENT_WAIT_NODE_PARAMS eventWait 16, CUDA_EVENT_RECORD_NODE_PARAMS eventRecord 16,
        CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_v2 extSemSignal 16, CUDA_EXT_SEM_WAIT_NODE_PARAMS_v2 extSemWait 16,
        CUDA_MEM_ALLOC_NODE_PARAMS_v2 alloc 16, CUDA_MEM_FREE_NODE_PARAMS free 16,
        CUDA_BATCH_MEM_OP_NODE_PARAMS_v2 memOp 16, CUDA_CONDITIONAL_NODE_PARAMS conditional 16,
        CUDA_MEMCPY_BATCH_NODE_PARAMS memcpyBatch 16, CUDA_FABRIC_CPY_BATCH_NODE_PARAMS fabricCpyBatch 16,
        char[232] asBytes 16, i64 reserved2 248 hidden""",
    "CUcheckpointCustomStoragePerDeviceData": "24 8, CUdeviceptr devPtr 0, u64 size 8, CUstream stream 16",
    "CUcheckpointCustomStorageInfo": """
        24 8, CUcheckpointOperationHandle handle 0, CUcheckpointCustomStoragePerDeviceData* perDeviceData 8
        count=deviceCount, u32 deviceCount 16""",
    "CUcheckpointLockArgs": "64 8, u32 timeoutMs 0, u32 reserved0 4 hidden, cuuint64_t[7] reserved1 8 hidden",
    "CUcheckpointCheckpointArgs": "64 8, ptr customStorageInfo_out 0, char[56] reserved 8 hidden",
    "CUcheckpointGpuPair": "32 1, CUuuid oldUuid 0, CUuuid newUuid 16",
    "CUcheckpointRestoreArgs": """
        64 8, CUcheckpointGpuPair* gpuPairs 0 count=gpuPairsCount, u32 gpuPairsCount 8, u32 padding0 12
        hidden, ptr customStorageInfo_out 16, char[40] reserved 24 hidden""",
    "CUcheckpointUnlockArgs": "64 8, cuuint64_t[8] reserved 0 hidden",
    "CUmemDecompressParams": """
        64 8, u64 srcNumBytes 0, u64 dstNumBytes 8, ptr dstActBytes 16, ptr src 24, ptr dst 32,
        CUmemDecompressAlgorithm algo 40, char[20] padding 44 hidden""",
    "CUcliqueInfo": "8 4, CUcliqueType type 0, u32 id 4",
    "CUlogicalEndpointFabricHandle": "64 1, char[64] data 0",
    "anon_struct26": "4 4, CUdevice device 0",
    "anon_struct27": "4 4, u32 numDevices 0",
    "CUlogicalEndpointProp": """
        24 8, CUlogicalEndpointType type 0, anon_struct26 unicast 4, anon_struct27 multicast 4, u64 size 8,
        u32 ipcHandleTypes 16, u32 flags 20""",
    "anon_struct28": "16 8, CUdeviceptr ptr 0, CUmemLocation locHint 8",
    "anon_struct29": "16 8, cuuint32_t id 0, cuuint64_t offset 8",
    "anon_union22": "16 8, anon_struct28 ptr 0, anon_struct29 le 0",
    "CUfabricCpyOperand": "24 8, CUfabricCpyOperandType type 0, anon_union22 op 8",
    "CUDA_FABRIC_COPY_BATCH_OP": """
        64 8, CUfabricCpyOperand src 0, CUfabricCpyOperand dst 24, u64 size 48, u32 flags 56""",
    "CUdevSmResource": """
        20 4, u32 smCount 0, u32 minSmPartitionSize 4, u32 smCoscheduledAlignment 8, u32 flags 12, u32
        localityDomainId 16""",
    "CUdevWorkqueueConfigResource": """
        12 4, CUdevice device 0, u32 wqConcurrencyLimit 4, CUdevWorkqueueConfigScope sharingScope 8""",
    "CUdevWorkqueueResource": "40 1, char[40] reserved 0 hidden",
    "CU_DEV_SM_RESOURCE_GROUP_PARAMS": """
        64 4, u32 smCount 0, u32 coscheduledSmCount 4, u32 preferredCoscheduledSmCount 8, u32 flags 12, u32
        localityDomainId 16, u32[11] reserved 20 hidden""",
    "CUdevResource": """
        144 8, CUdevResourceType type 0, char[92] _internal_padding 4 hidden, CUdevSmResource sm 96,
        CUdevWorkqueueConfigResource wqConfig 96, CUdevWorkqueueResource wq 96, char[40] _oversize 96,
        CUdevResource* nextResource 136""",
    "anon_union24": "24 8, CUarray[3] pArray 0, ptr[3] pPitch 0",
    "CUeglFrame": """
        64 8, anon_union24 frame 0, u32 width 24, u32 height 28, u32 depth 32, u32 pitch 36, u32 planeCount
        40, u32 numChannels 44, CUeglFrameType frameType 48, CUeglColorFormat eglColorFormat 52,
        CUarray_format cuFormat 56""",
}
CONSTANTS = {
    "CUDA_VERSION": 13050,
    "CU_IPC_HANDLE_SIZE": 64,
    "CU_STREAM_LEGACY": 1,
    "CU_STREAM_PER_THREAD": 2,
    "CU_COMPUTE_ACCELERATED_TARGET_BASE": 65536,
    "CU_COMPUTE_FAMILY_TARGET_BASE": 131072,
    "CU_GRAPH_COND_ASSIGN_DEFAULT": 1,
    "CU_GRAPH_KERNEL_NODE_PORT_DEFAULT": 0,
    "CU_GRAPH_KERNEL_NODE_PORT_PROGRAMMATIC": 1,
    "CU_GRAPH_KERNEL_NODE_PORT_LAUNCH_ORDER": 2,
    "CU_KERNEL_NODE_ATTRIBUTE_ACCESS_POLICY_WINDOW": 1,
    "CU_KERNEL_NODE_ATTRIBUTE_COOPERATIVE": 2,
    "CU_KERNEL_NODE_ATTRIBUTE_CLUSTER_DIMENSION": 4,
    "CU_KERNEL_NODE_ATTRIBUTE_CLUSTER_SCHEDULING_POLICY_PREFERENCE": 5,
    "CU_KERNEL_NODE_ATTRIBUTE_PRIORITY": 8,
    "CU_KERNEL_NODE_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP": 9,
    "CU_KERNEL_NODE_ATTRIBUTE_MEM_SYNC_DOMAIN": 10,
    "CU_KERNEL_NODE_ATTRIBUTE_PREFERRED_CLUSTER_DIMENSION": 11,
    "CU_KERNEL_NODE_ATTRIBUTE_DEVICE_UPDATABLE_KERNEL_NODE": 13,
    "CU_KERNEL_NODE_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT": 14,
    "CU_STREAM_ATTRIBUTE_ACCESS_POLICY_WINDOW": 1,
    "CU_STREAM_ATTRIBUTE_SYNCHRONIZATION_POLICY": 3,
    "CU_STREAM_ATTRIBUTE_PRIORITY": 8,
    "CU_STREAM_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP": 9,
    "CU_STREAM_ATTRIBUTE_MEM_SYNC_DOMAIN": 10,
    "CU_MEMHOSTALLOC_PORTABLE": 1,
    "CU_MEMHOSTALLOC_DEVICEMAP": 2,
    "CU_MEMHOSTALLOC_WRITECOMBINED": 4,
    "CU_MEMHOSTREGISTER_PORTABLE": 1,
    "CU_MEMHOSTREGISTER_DEVICEMAP": 2,
    "CU_MEMHOSTREGISTER_IOMEMORY": 4,
    "CU_MEMHOSTREGISTER_READ_ONLY": 8,
    "CU_ARRAY_SPARSE_PROPERTIES_SINGLE_MIPTAIL": 1,
    "CU_TENSOR_MAP_NUM_QWORDS": 16,
    "CUDA_EXTERNAL_MEMORY_DEDICATED": 1,
    "CUDA_EXTERNAL_SEMAPHORE_SIGNAL_SKIP_NVSCIBUF_MEMSYNC": 1,
    "CUDA_EXTERNAL_SEMAPHORE_WAIT_SKIP_NVSCIBUF_MEMSYNC": 2,
    "CUDA_NVSCISYNC_ATTR_SIGNAL": 1,
    "CUDA_NVSCISYNC_ATTR_WAIT": 2,
    "CU_MEM_CREATE_USAGE_TILE_POOL": 1,
    "CU_MEM_CREATE_USAGE_HW_DECOMPRESS": 2,
    "CU_MEM_CREATE_USAGE_GPU_DIRECT_RDMA_OVER_PCIE": 4,
    "CU_MEM_POOL_CREATE_USAGE_HW_DECOMPRESS": 2,
    "CUDA_COOPERATIVE_LAUNCH_MULTI_DEVICE_NO_PRE_LAUNCH_SYNC": 1,
    "CUDA_COOPERATIVE_LAUNCH_MULTI_DEVICE_NO_POST_LAUNCH_SYNC": 2,
    "CUDA_ARRAY3D_LAYERED": 1,
    "CUDA_ARRAY3D_2DARRAY": 1,
    "CUDA_ARRAY3D_SURFACE_LDST": 2,
    "CUDA_ARRAY3D_CUBEMAP": 4,
    "CUDA_ARRAY3D_TEXTURE_GATHER": 8,
    "CUDA_ARRAY3D_DEPTH_TEXTURE": 16,
    "CUDA_ARRAY3D_COLOR_ATTACHMENT": 32,
    "CUDA_ARRAY3D_SPARSE": 64,
    "CUDA_ARRAY3D_DEFERRED_MAPPING": 128,
    "CUDA_ARRAY3D_VIDEO_ENCODE_DECODE": 256,
    "CU_TRSA_OVERRIDE_FORMAT": 1,
    "CU_TRSF_READ_AS_INTEGER": 1,
    "CU_TRSF_NORMALIZED_COORDINATES": 2,
    "CU_TRSF_SRGB": 16,
    "CU_TRSF_DISABLE_TRILINEAR_OPTIMIZATION": 32,
    "CU_TRSF_SEAMLESS_CUBEMAP": 64,
    "CU_LAUNCH_KERNEL_REQUIRED_BLOCK_DIM": 1,
    "CU_LAUNCH_PARAM_END_AS_INT": 0,
    "CU_LAUNCH_PARAM_END": 0,
    "CU_LAUNCH_PARAM_BUFFER_POINTER_AS_INT": 1,
    "CU_LAUNCH_PARAM_BUFFER_POINTER": 1,
    "CU_LAUNCH_PARAM_BUFFER_SIZE_AS_INT": 2,
    "CU_LAUNCH_PARAM_BUFFER_SIZE": 2,
    "CU_PARAM_TR_DEFAULT": -1,
    "CU_DEVICE_CPU": -1,
    "CU_DEVICE_INVALID": -2,
    "CU_DEV_SM_RESOURCE_GROUP_LOCALITY_DOMAIN_ID_ANY": 4294967295,
    "MAX_PLANES": 3,
    "CUDA_EGL_INFINITE_TIMEOUT": 4294967295,
}
ALIASES = {
    "CUlogicalEndpointId": "cuuint32_t",
    "CUgraphConditionalHandle": "cuuint64_t",
    "CUdeviceptr_v2": "CUdeviceptr",
    "CUdevice_v1": "CUdevice",
    "CUtexObject_v1": "CUtexObject",
    "CUsurfObject_v1": "CUsurfObject",
    "CUuuid_st": "CUuuid",
    "CUmemFabricHandle_v1": "CUmemFabricHandle",
    "CUmemFabricHandle_st": "CUmemFabricHandle",
    "CUipcEventHandle_v1": "CUipcEventHandle",
    "CUipcEventHandle_st": "CUipcEventHandle",
    "CUipcMemHandle_v1": "CUipcMemHandle",
    "CUipcMemHandle_st": "CUipcMemHandle",
    "CUstreamBatchMemOpParams_v1": "CUstreamBatchMemOpParams",
    "CUstreamBatchMemOpParams_union": "CUstreamBatchMemOpParams",
    "CUDA_BATCH_MEM_OP_NODE_PARAMS_v1": "CUDA_BATCH_MEM_OP_NODE_PARAMS",
    "CUDA_BATCH_MEM_OP_NODE_PARAMS_v1_st": "CUDA_BATCH_MEM_OP_NODE_PARAMS",
    "CUDA_BATCH_MEM_OP_NODE_PARAMS_v2_st": "CUDA_BATCH_MEM_OP_NODE_PARAMS_v2",
    "CUasyncNotificationInfo_st": "CUasyncNotificationInfo",
    "CUdevprop_v1": "CUdevprop",
    "CUdevprop_st": "CUdevprop",
    "CUaccessPolicyWindow_v1": "CUaccessPolicyWindow",
    "CUaccessPolicyWindow_st": "CUaccessPolicyWindow",
    "CUDA_KERNEL_NODE_PARAMS_st": "CUDA_KERNEL_NODE_PARAMS_v1",
    "CUDA_KERNEL_NODE_PARAMS_v2": "CUDA_KERNEL_NODE_PARAMS",
    "CUDA_KERNEL_NODE_PARAMS_v2_st": "CUDA_KERNEL_NODE_PARAMS",
    "CUDA_KERNEL_NODE_PARAMS_v3_st": "CUDA_KERNEL_NODE_PARAMS_v3",
    "CUDA_MEMSET_NODE_PARAMS_v1": "CUDA_MEMSET_NODE_PARAMS",
    "CUDA_MEMSET_NODE_PARAMS_st": "CUDA_MEMSET_NODE_PARAMS",
    "CUDA_MEMSET_NODE_PARAMS_v2_st": "CUDA_MEMSET_NODE_PARAMS_v2",
    "CUDA_HOST_NODE_PARAMS_v1": "CUDA_HOST_NODE_PARAMS",
    "CUDA_HOST_NODE_PARAMS_st": "CUDA_HOST_NODE_PARAMS",
    "CUDA_HOST_NODE_PARAMS_v2_st": "CUDA_HOST_NODE_PARAMS_v2",
    "CUgraphEdgeData_st": "CUgraphEdgeData",
    "CUDA_GRAPH_INSTANTIATE_PARAMS_st": "CUDA_GRAPH_INSTANTIATE_PARAMS",
    "CUlaunchMemSyncDomainMap_st": "CUlaunchMemSyncDomainMap",
    "CUkernelNodeAttrID": "CUlaunchAttributeID",
    "CUstreamAttrID": "CUlaunchAttributeID",
    "CUkernelNodeAttrValue_v1": "CUlaunchAttributeValue",
    "CUkernelNodeAttrValue": "CUlaunchAttributeValue",
    "CUstreamAttrValue_v1": "CUlaunchAttributeValue",
    "CUstreamAttrValue": "CUlaunchAttributeValue",
    "CUlaunchAttributeValue_union": "CUlaunchAttributeValue",
    "CUlaunchAttribute_st": "CUlaunchAttribute",
    "CUlaunchConfig_st": "CUlaunchConfig",
    "CUexecAffinitySmCount_v1": "CUexecAffinitySmCount",
    "CUexecAffinitySmCount_st": "CUexecAffinitySmCount",
    "CUexecAffinityParam_v1": "CUexecAffinityParam",
    "CUexecAffinityParam_st": "CUexecAffinityParam",
    "CUctxCigParam_st": "CUctxCigParam",
    "CUctxCreateParams_st": "CUctxCreateParams",
    "CUstreamCigParam_st": "CUstreamCigParam",
    "CUstreamCigCaptureParams_st": "CUstreamCigCaptureParams",
    "CUlibraryHostUniversalFunctionAndDataTable_st": "CUlibraryHostUniversalFunctionAndDataTable",
    "CUDA_MEMCPY2D_v2": "CUDA_MEMCPY2D",
    "CUDA_MEMCPY2D_st": "CUDA_MEMCPY2D",
    "CUDA_MEMCPY3D_v2": "CUDA_MEMCPY3D",
    "CUDA_MEMCPY3D_st": "CUDA_MEMCPY3D",
    "CUDA_MEMCPY3D_PEER_v1": "CUDA_MEMCPY3D_PEER",
    "CUDA_MEMCPY3D_PEER_st": "CUDA_MEMCPY3D_PEER",
    "CUDA_MEMCPY_NODE_PARAMS_st": "CUDA_MEMCPY_NODE_PARAMS",
    "CUDA_ARRAY_DESCRIPTOR_v2": "CUDA_ARRAY_DESCRIPTOR",
    "CUDA_ARRAY_DESCRIPTOR_st": "CUDA_ARRAY_DESCRIPTOR",
    "CUDA_ARRAY3D_DESCRIPTOR_v2": "CUDA_ARRAY3D_DESCRIPTOR",
    "CUDA_ARRAY3D_DESCRIPTOR_st": "CUDA_ARRAY3D_DESCRIPTOR",
    "CUDA_ARRAY_SPARSE_PROPERTIES_v1": "CUDA_ARRAY_SPARSE_PROPERTIES",
    "CUDA_ARRAY_SPARSE_PROPERTIES_st": "CUDA_ARRAY_SPARSE_PROPERTIES",
    "CUDA_ARRAY_MEMORY_REQUIREMENTS_v1": "CUDA_ARRAY_MEMORY_REQUIREMENTS",
    "CUDA_ARRAY_MEMORY_REQUIREMENTS_st": "CUDA_ARRAY_MEMORY_REQUIREMENTS",
    "CUDA_RESOURCE_DESC_v1": "CUDA_RESOURCE_DESC",
    "CUDA_RESOURCE_DESC_st": "CUDA_RESOURCE_DESC",
    "CUDA_TEXTURE_DESC_v1": "CUDA_TEXTURE_DESC",
    "CUDA_TEXTURE_DESC_st": "CUDA_TEXTURE_DESC",
    "CUDA_RESOURCE_VIEW_DESC_v1": "CUDA_RESOURCE_VIEW_DESC",
    "CUDA_RESOURCE_VIEW_DESC_st": "CUDA_RESOURCE_VIEW_DESC",
    "CUtensorMap_st": "CUtensorMap",
    "CUDA_POINTER_ATTRIBUTE_P2P_TOKENS_v1": "CUDA_POINTER_ATTRIBUTE_P2P_TOKENS",
    "CUDA_POINTER_ATTRIBUTE_P2P_TOKENS_st": "CUDA_POINTER_ATTRIBUTE_P2P_TOKENS",
    "CUDA_LAUNCH_PARAMS_v1": "CUDA_LAUNCH_PARAMS",
    "CUDA_LAUNCH_PARAMS_st": "CUDA_LAUNCH_PARAMS",
    "CUDA_EXTERNAL_MEMORY_HANDLE_DESC_v1": "CUDA_EXTERNAL_MEMORY_HANDLE_DESC",
    "CUDA_EXTERNAL_MEMORY_HANDLE_DESC_st": "CUDA_EXTERNAL_MEMORY_HANDLE_DESC",
    "CUDA_EXTERNAL_MEMORY_BUFFER_DESC_v1": "CUDA_EXTERNAL_MEMORY_BUFFER_DESC",
    "CUDA_EXTERNAL_MEMORY_BUFFER_DESC_st": "CUDA_EXTERNAL_MEMORY_BUFFER_DESC",
    "CUDA_EXTERNAL_MEMORY_MIPMAPPED_ARRAY_DESC_v1": "CUDA_EXTERNAL_MEMORY_MIPMAPPED_ARRAY_DESC",
    "CUDA_EXTERNAL_MEMORY_MIPMAPPED_ARRAY_DESC_st": "CUDA_EXTERNAL_MEMORY_MIPMAPPED_ARRAY_DESC",
    "CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC_v1": "CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC",
    "CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC_st": "CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC",
    "CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS_v1": "CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS",
    "CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS_st": "CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS",
    "CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS_v1": "CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS",
    "CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS_st": "CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS",
    "CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_v1": "CUDA_EXT_SEM_SIGNAL_NODE_PARAMS",
    "CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_st": "CUDA_EXT_SEM_SIGNAL_NODE_PARAMS",
    "CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_v2_st": "CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_v2",
    "CUDA_EXT_SEM_WAIT_NODE_PARAMS_v1": "CUDA_EXT_SEM_WAIT_NODE_PARAMS",
    "CUDA_EXT_SEM_WAIT_NODE_PARAMS_st": "CUDA_EXT_SEM_WAIT_NODE_PARAMS",
    "CUDA_EXT_SEM_WAIT_NODE_PARAMS_v2_st": "CUDA_EXT_SEM_WAIT_NODE_PARAMS_v2",
    "CUmemGenericAllocationHandle_v1": "CUmemGenericAllocationHandle",
    "CUarrayMapInfo_v1": "CUarrayMapInfo",
    "CUarrayMapInfo_st": "CUarrayMapInfo",
    "CUmemLocation_v1": "CUmemLocation",
    "CUmemLocation_st": "CUmemLocation",
    "CUmemAllocationProp_v1": "CUmemAllocationProp",
    "CUmemAllocationProp_st": "CUmemAllocationProp",
    "CUmulticastObjectProp_v1": "CUmulticastObjectProp",
    "CUmulticastObjectProp_st": "CUmulticastObjectProp",
    "CUmemAccessDesc_v1": "CUmemAccessDesc",
    "CUmemAccessDesc_st": "CUmemAccessDesc",
    "CUgraphExecUpdateResultInfo_v1": "CUgraphExecUpdateResultInfo",
    "CUgraphExecUpdateResultInfo_st": "CUgraphExecUpdateResultInfo",
    "CUmemPoolProps_v1": "CUmemPoolProps",
    "CUmemPoolProps_st": "CUmemPoolProps",
    "CUmemPoolPtrExportData_v1": "CUmemPoolPtrExportData",
    "CUmemPoolPtrExportData_st": "CUmemPoolPtrExportData",
    "CUmemcpyAttributes_v1": "CUmemcpyAttributes",
    "CUmemcpyAttributes_st": "CUmemcpyAttributes",
    "CUoffset3D_v1": "CUoffset3D",
    "CUoffset3D_st": "CUoffset3D",
    "CUextent3D_v1": "CUextent3D",
    "CUextent3D_st": "CUextent3D",
    "CUmemcpy3DOperand_v1": "CUmemcpy3DOperand",
    "CUmemcpy3DOperand_st": "CUmemcpy3DOperand",
    "CUDA_MEMCPY3D_BATCH_OP_v1": "CUDA_MEMCPY3D_BATCH_OP",
    "CUDA_MEMCPY3D_BATCH_OP_st": "CUDA_MEMCPY3D_BATCH_OP",
    "CUDA_MEM_ALLOC_NODE_PARAMS_v1": "CUDA_MEM_ALLOC_NODE_PARAMS",
    "CUDA_MEM_ALLOC_NODE_PARAMS_v1_st": "CUDA_MEM_ALLOC_NODE_PARAMS",
    "CUDA_MEM_ALLOC_NODE_PARAMS_v2_st": "CUDA_MEM_ALLOC_NODE_PARAMS_v2",
    "CUDA_MEM_FREE_NODE_PARAMS_st": "CUDA_MEM_FREE_NODE_PARAMS",
    "CUDA_CHILD_GRAPH_NODE_PARAMS_st": "CUDA_CHILD_GRAPH_NODE_PARAMS",
    "CUDA_EVENT_RECORD_NODE_PARAMS_st": "CUDA_EVENT_RECORD_NODE_PARAMS",
    "CUDA_EVENT_WAIT_NODE_PARAMS_st": "CUDA_EVENT_WAIT_NODE_PARAMS",
    "CUDA_MEMCPY_BATCH_NODE_PARAMS_V1": "CUDA_MEMCPY_BATCH_NODE_PARAMS",
    "CUDA_MEMCPY_BATCH_NODE_PARAMS_V1_st": "CUDA_MEMCPY_BATCH_NODE_PARAMS",
    "CUDA_FABRIC_COPY_BATCH_OP_v1": "CUDA_FABRIC_COPY_BATCH_OP",
    "CUDA_FABRIC_COPY_BATCH_OP_st": "CUDA_FABRIC_COPY_BATCH_OP",
    "CUDA_FABRIC_CPY_BATCH_NODE_PARAMS_V1": "CUDA_FABRIC_CPY_BATCH_NODE_PARAMS",
    "CUDA_FABRIC_CPY_BATCH_NODE_PARAMS_V1_st": "CUDA_FABRIC_CPY_BATCH_NODE_PARAMS",
    "CUgraphNodeParams_st": "CUgraphNodeParams",
    "CUcheckpointCustomStoragePerDeviceData_st": "CUcheckpointCustomStoragePerDeviceData",
    "CUcheckpointCustomStorageInfo_st": "CUcheckpointCustomStorageInfo",
    "CUcheckpointLockArgs_st": "CUcheckpointLockArgs",
    "CUcheckpointCheckpointArgs_st": "CUcheckpointCheckpointArgs",
    "CUcheckpointGpuPair_st": "CUcheckpointGpuPair",
    "CUcheckpointRestoreArgs_st": "CUcheckpointRestoreArgs",
    "CUcheckpointUnlockArgs_st": "CUcheckpointUnlockArgs",
    "CUmemDecompressParams_st": "CUmemDecompressParams",
    "CUcliqueInfo_st": "CUcliqueInfo",
    "CUlogicalEndpointFabricHandle_st": "CUlogicalEndpointFabricHandle",
    "CUlogicalEndpointProp_struct": "CUlogicalEndpointProp",
    "CUfabricCpyOperand_st": "CUfabricCpyOperand",
    "CUdevSmResource_st": "CUdevSmResource",
    "CUdevWorkqueueConfigResource_st": "CUdevWorkqueueConfigResource",
    "CUdevWorkqueueResource_st": "CUdevWorkqueueResource",
    "CU_DEV_SM_RESOURCE_GROUP_PARAMS_st": "CU_DEV_SM_RESOURCE_GROUP_PARAMS",
    "CUdevResource_v1": "CUdevResource",
    "CUdevResource_st": "CUdevResource",
    "CUeglFrame_v1": "CUeglFrame",
    "CUeglFrame_st": "CUeglFrame",
}
