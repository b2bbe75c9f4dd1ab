// A TVM-FFI launcher for saxpy, on the tensors' current stream. It checks no dtype, device or layout.
#include <tvm/ffi/container/tensor.h>
#include <tvm/ffi/error.h>
#include <tvm/ffi/extra/c_env_api.h>
#include <tvm/ffi/function.h>

extern "C" int cuLaunchKernel(void *, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned,
                              void *, void **, void **);

static void *saxpy_function;

static void set_function(int64_t handle) { saxpy_function = reinterpret_cast<void *>(handle); }

static void launch_saxpy(float a, tvm::ffi::TensorView x, tvm::ffi::TensorView y, int n) {
    void *x_address = x.data_ptr(), *y_address = y.data_ptr();
    void *parameters[] = {&a, &x_address, &y_address, &n};
    void *stream = TVMFFIEnvGetStream(x.device().device_type, x.device().device_id);
    if (int status = cuLaunchKernel(saxpy_function, 1, 1, 1, 1, 1, 1, 0, stream, parameters, nullptr))
        TVM_FFI_THROW(RuntimeError) << "cuLaunchKernel returned " << status;
}

TVM_FFI_DLL_EXPORT_TYPED_FUNC(set_function, set_function);
TVM_FFI_DLL_EXPORT_TYPED_FUNC(launch_saxpy, launch_saxpy);
