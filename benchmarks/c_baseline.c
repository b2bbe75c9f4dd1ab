/* The C baseline: each function repeats one driver call, and returns non-zero if any call failed.
   The prototypes are declared here, so that the build needs no CUDA headers. */
#include <stddef.h>

typedef void *handle;
typedef unsigned long long address;

int cuCtxGetDevice(int *);
int cuDeviceGetAttribute(int *, int, int);
int cuPointerGetAttribute(void *, int, address);
int cuStreamQuery(handle);
int cuStreamSynchronize(handle);
int cuEventCreate(handle *, unsigned);
int cuEventRecord(handle, handle);
int cuEventDestroy_v2(handle);
int cuMemAllocAsync(address *, size_t, handle);
int cuMemFreeAsync(address, handle);
int cuMemcpyAsync(address, address, size_t, handle);
int cuGraphLaunch(handle, handle);
int cuLaunchKernel(handle, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned, handle,
                   void **, void **);

int PyGILState_Ensure(void);
void PyGILState_Release(int);
void *PyEval_SaveThread(void);
void PyEval_RestoreThread(void *);

enum { MAX_THREADS_PER_BLOCK = 1, POINTER_MEMORY_TYPE = 2, EVENT_DISABLE_TIMING = 2 };

#define REPEAT(call)                    \
    while (call_count--)                     \
        if (call) return 1;             \
    return 0

int release_and_acquire_gil(size_t call_count) {
    int gil_state = PyGILState_Ensure();
    while (call_count--) PyEval_RestoreThread(PyEval_SaveThread());
    PyGILState_Release(gil_state);
    return 0;
}

int get_device(size_t call_count) {
    int device;
    REPEAT(cuCtxGetDevice(&device));
}

int get_device_attribute(size_t call_count) {
    int value;
    REPEAT(cuDeviceGetAttribute(&value, MAX_THREADS_PER_BLOCK, 0));
}

int get_pointer_attribute(size_t call_count, address pointer) {
    unsigned value;
    REPEAT(cuPointerGetAttribute(&value, POINTER_MEMORY_TYPE, pointer));
}

int query_stream(size_t call_count, handle stream) { REPEAT(cuStreamQuery(stream)); }

int sync_stream(size_t call_count, handle stream) { REPEAT(cuStreamSynchronize(stream)); }

int record_event(size_t call_count, handle event, handle stream) { REPEAT(cuEventRecord(event, stream)); }

int record_new_event(size_t call_count, handle stream) {
    handle event;
    REPEAT(cuEventCreate(&event, EVENT_DISABLE_TIMING) || cuEventRecord(event, stream) ||
           cuEventDestroy_v2(event));
}

int allocate_and_free(size_t call_count, handle stream) {
    address pointer;
    REPEAT(cuMemAllocAsync(&pointer, 1024, stream) || cuMemFreeAsync(pointer, stream));
}

int replay_and_wait(size_t call_count, handle graph) { REPEAT(cuGraphLaunch(graph, NULL) || cuStreamSynchronize(NULL)); }

int copy_and_wait(size_t call_count, address destination, address source, size_t size) {
    REPEAT(cuMemcpyAsync(destination, source, size, NULL) || cuStreamSynchronize(NULL));
}

int launch_saxpy(size_t call_count, handle function, handle stream, address x, address y) {
    float a = 2;
    int n = 0;
    void *parameters[] = {&a, &x, &y, &n};
    REPEAT(cuLaunchKernel(function, 1, 1, 1, 1, 1, 1, 0, stream, parameters, NULL));
}
