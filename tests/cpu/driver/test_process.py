"""Behaviour that needs a subprocess: signals, fork, exit and environment variables."""

SPIN_KERNEL_SETUP = """
spin_kernel = load_function('extern "C" __global__ void spin(volatile int* x) { while (!*x); }', "spin")
flag = unwrap(cu.cuMemAllocHost(4))
view_host_memory(flag, 1)[0] = 0
"""


def assert_prints(result, text):
    assert (result.stderr, result.stdout, result.returncode) == ("", text, 0)


def test_keyboard_interrupt_cancels_kernel_in_every_call_style(run_script):
    script = """
from cupola.bindings.checked import driver as checked
signal.signal(signal.SIGINT, signal.default_int_handler)
filled_address = unwrap(cu.cuMemAlloc(4))
for wait in (cu.cuCtxSynchronize, checked.cuCtxSynchronize, lambda: download(flag)):
    unwrap(launch(spin_kernel, 0, flag, grid=4, block=64))
    unwrap(launch(spin_kernel, 0, flag))
    unwrap(cu.cuMemsetD32Async(filled_address, 7, 1, 0))
    try:
        threading.Timer(0.2, os.kill, (os.getpid(), signal.SIGINT)).start()
        wait()
    except KeyboardInterrupt:
        print(get_status_name(cu.cuCtxSynchronize()), download(filled_address))
"""
    assert_prints(run_script(SPIN_KERNEL_SETUP + script), "SUCCESS [7]\n" * 3)


def test_signal_handler_exception_is_never_lost(run_script):
    script = """
class Alarm(Exception):
    pass
def raise_alarm(*_):
    raise Alarm
signal.signal(signal.SIGALRM, raise_alarm)
event = unwrap(cu.cuEventCreate(0))
unwrap(cu.cuEventRecord(event, 0))
for attempt in range(300):
    try:
        signal.setitimer(signal.ITIMER_REAL, 0.0003)
        while True:
            unwrap(cu.cuEventRecord(event, 0))
    except Alarm:
        pass
unwrap(launch(spin_kernel, 0, flag))
try:
    signal.setitimer(signal.ITIMER_REAL, 0.2)
    cu.cuCtxSynchronize()
except Alarm:
    print(get_status_name(cu.cuCtxSynchronize()), get_status_name(cu.cuCtxSynchronize()))
"""
    assert_prints(run_script(SPIN_KERNEL_SETUP + script), "LAUNCH_TIMEOUT SUCCESS\n")


def test_driver_state_survives_arbitrary_interrupts(run_script):
    script = """
count = load_function('extern "C" __global__ void k(volatile int* x) { while (*x < 3) *x = *x + 1; }', "k")
def run_job():
    pool_address = unwrap(cu.cuMemAllocAsync(4, 0))
    unwrap(cu.cuMemsetD32Async(pool_address, 0, 1, 0))
    unwrap(launch(count, 0, pool_address))
    assert download(pool_address) == [3]
    unwrap(cu.cuMemFreeAsync(pool_address, 0))
    unwrap(cu.cuMemFree(unwrap(cu.cuMemAlloc(8))))
run_job()
signal.signal(signal.SIGALRM, signal.default_int_handler)
for attempt in range(1000):
    try:
        signal.setitimer(signal.ITIMER_REAL, 0.0001 + attempt * 1e-6)
        while True:
            run_job()
    except KeyboardInterrupt:
        unwrap(cu.cuCtxSynchronize())
run_job()
"""
    assert_prints(run_script(script), "")


def test_exit_with_pending_work_prints_nothing(run_script):
    script = """
class LateFinalizer:
    def __del__(self, wait=cu.cuCtxSynchronize, free=cu.cuMemFreeHost, flag=flag):
        wait(), free(flag)
cu.cuCtxSynchronize(), cu.cuMemFreeHost(0)
late = LateFinalizer()
unwrap(launch(spin_kernel, 0, flag, grid=4))
unwrap(launch(spin_kernel, 0, flag))
"""
    assert_prints(run_script(SPIN_KERNEL_SETUP + script), "")


def test_forked_child_fails_and_parent_continues(run_script):
    script = """
import gc, warnings
warnings.simplefilter("ignore")
unwrap(launch(spin_kernel, 0, flag))
if not os.fork():
    print(get_status_name(cu.cuInit(0)), get_status_name(cu.cuCtxSynchronize()), gc.isenabled())
    sys.exit()
print(os.wait()[1])
view_host_memory(flag, 1)[0] = 1
unwrap(cu.cuCtxSynchronize())
"""
    assert_prints(run_script(SPIN_KERNEL_SETUP + script), "NOT_INITIALIZED NOT_INITIALIZED True\n0\n")


def test_stream_0_follows_per_thread_setting(run_script):
    script = "print([unwrap(cu.cuStreamGetId(0)) == unwrap(cu.cuStreamGetId(handle)) for handle in (1, 2)])"
    assert_prints(run_script(script, CUDA_PYTHON_CUDA_PER_THREAD_DEFAULT_STREAM="1"), "[False, True]\n")


def test_two_devices(run_script):
    script = """
first, second = unwrap(cu.cuCtxGetCurrent()), unwrap(cu.cuDevicePrimaryCtxRetain(1))
source = '__device__ int g; extern "C" __global__ void k(int* x) { *x = ++g; }'
library = unwrap(load_library(compile_image(source)))
kernel = unwrap(cu.cuLibraryGetKernel(library, b"k"))
first_address, pool_address = unwrap(cu.cuMemAlloc(8)), unwrap(cu.cuMemAllocAsync(4, 0))
unwrap(launch(kernel, 0, first_address))
unwrap(launch(kernel, 0, first_address))
unwrap(cu.cuCtxSynchronize())

unwrap(cu.cuCtxSetCurrent(second))
second_address = unwrap(cu.cuMemAlloc(8))
unwrap(launch(kernel, 0, second_address))
unwrap(cu.cuMemcpyPeer(int(second_address) + 4, second, first_address, first, 4))
ordinal = get_pointer_attributes(second_address, "DEVICE_ORDINAL")
print(download(second_address, 2), ordinal, unwrap(cu.cuDeviceCanAccessPeer(1, 0)))

def print_access_flags():
    print(*(get_pointer_attributes(address, "ACCESS_FLAGS")[0] for address in (first_address, pool_address)))
print_access_flags()
unwrap(cu.cuCtxEnablePeerAccess(first, 0))
print(get_status_name(cu.cuCtxEnablePeerAccess(first, 0)))
print_access_flags()
access = create_struct(cu.CUmemAccessDesc, location=create_location("DEVICE", 1), flags=3)
unwrap(cu.cuMemPoolSetAccess(unwrap(cu.cuDeviceGetDefaultMemPool(0)), [access], 1))
print_access_flags()

unwrap(cu.cuDevicePrimaryCtxReset(1))
print(get_status_name(cu.cuMemAlloc(4)), get_pointer_attributes(second_address, "MEMORY_TYPE"))
"""
    expected = "[1, 2] [1] 1\n0 0\nPEER_ACCESS_ALREADY_ENABLED\n3 0\n3 3\nCONTEXT_IS_DESTROYED [0]\n"
    assert_prints(run_script(script, CUPOLA_CPU_DEVICES="2"), expected)


def test_cubin_runs_in_another_process(run_script, tmp_path):
    path = tmp_path / "answer.cubin"
    source = 'extern "C" __global__ void answer(int* x) { *x = 42; }'
    assert_prints(run_script(f"open({str(path)!r}, 'wb').write(compile_image({source!r}))"), "")
    script = f"""
x = unwrap(cu.cuMemAlloc(4))
unwrap(launch(unwrap(cu.cuModuleGetFunction(unwrap(cu.cuModuleLoad({bytes(path)!r})), b"answer")), 0, x))
print(download(x))
"""
    assert_prints(run_script(script), "[42]\n")


def test_keyboard_interrupt_during_polled_wait_cancels_kernel(run_script):
    script = """
import cupola
spin = cupola.compile("__global__ void spin(int* y, volatile int* x) { while (!*x); *y = 7; }").spin
signal.signal(signal.SIGALRM, signal.default_int_handler)
for attempt in range(5):
    output = cupola.zeros(1, "i4")
    spin[1, 1](output, cupola.zeros(1, "i4"))
    try:
        signal.setitimer(signal.ITIMER_REAL, 0.2)
        output.numpy()
    except KeyboardInterrupt:
        pass
    try:
        output.numpy()
    except cupola.core.CUDAError as error:
        print("cancelled by KeyboardInterrupt" in str(error))
"""
    assert_prints(run_script(script), "True\n" * 5)


def test_signal_handler_never_interrupts_non_blocking_call(run_script):
    script = """
def raise_alarm(signal_number, frame):
    interrupted_files.add(frame.f_code.co_filename)
    raise KeyboardInterrupt
signal.signal(signal.SIGALRM, raise_alarm)
interrupted_files, create_stream, destroy_stream = set(), cu.cuStreamCreate, cu.cuStreamDestroy
destroy_stream(unwrap(create_stream(0)))
for attempt in range(300):
    try:
        signal.setitimer(signal.ITIMER_REAL, 0.0003)
        while True:
            destroy_stream(create_stream(0)[1])
    except KeyboardInterrupt:
        pass
print(interrupted_files)
"""
    result = run_script(script)
    assert (result.stderr, result.returncode) == ("", 0)
    assert "<string>" in result.stdout
    assert "cpu/driver" not in result.stdout
