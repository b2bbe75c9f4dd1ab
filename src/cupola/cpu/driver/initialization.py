"""Driver initialization, fork handling, and the calls that work before `cuInit`."""

import os
from _thread import get_ident

from cupola.bindings import _symbols
from cupola.cpu.driver import faults, tasks
from cupola.cpu.driver.c_callbacks import driver_lock
from cupola.cpu.driver.entry_points import also_implements, get_error_detail, implements
from cupola.cpu.driver.status import STATUS_CODES, DriverError, Status, check_flags, require

_STATELESS_FUNCTIONS = ("cuInit", "cuDriverGetVersion", "cuGetErrorName", "cuGetErrorString")

_is_initialized = False
_is_forked_child = False


def check_callable(function_name: str) -> None:
    """Fail if the driver is not initialized, or if the calling thread is executing a host function."""
    if _is_initialized and not tasks.host_function_thread_ids:
        return
    if function_name not in _STATELESS_FUNCTIONS:
        require(_is_initialized, status=Status.NOT_INITIALIZED)
        if get_ident() in tasks.host_function_thread_ids:
            raise DriverError(Status.NOT_PERMITTED, f"a host function must not call {function_name}")


def _reset_after_fork() -> None:
    """Disable the driver in the child if the parent had initialized it, as on a GPU."""
    global _is_initialized, _is_forked_child
    driver_lock.__exit__()
    if _is_initialized:
        _is_initialized, _is_forked_child = False, True
        tasks.reset_after_fork()
        faults.reset_after_fork()


os.register_at_fork(
    before=driver_lock.__enter__, after_in_parent=driver_lock.__exit__, after_in_child=_reset_after_fork
)


@implements
def cuInit(flags: int) -> None:
    global _is_initialized
    check_flags(flags)
    require(not _is_forked_child, status=Status.NOT_INITIALIZED)
    _is_initialized = True


@implements
def cuDriverGetVersion() -> int:
    return int(_symbols.get_table("driver").CONSTANTS["CUDA_VERSION"])


@implements
def cuGetErrorName(code: int) -> str:
    names = [name for name, value in STATUS_CODES.items() if value == code]
    require(names, f"{code} is not a valid CUresult")
    return names[0]


@implements
def cuGetErrorString(code: int) -> str:
    """Appends the detail of the thread's last such error, which tuple-style callers cannot otherwise read."""
    name = cuGetErrorName(code).removeprefix("CUDA_").removeprefix("ERROR_")
    description = Status[name].value if name in Status.__members__ else name.lower().replace("_", " ")
    detail = get_error_detail(code)
    return f"{description}: {detail}" if detail else description


@also_implements("cuProfilerStop cuCtxResetPersistingL2Cache")
def cuProfilerStart() -> None:
    """No-op: the CPU device has no profiler and no L2 cache."""
