"""`core.checkpoint` compared with NVIDIA's on a mock driver. No test may suspend a real process."""

import ctypes
import importlib
from uuid import UUID

import pytest

from tests.support.mock_library import MockLibrary, run_in_subprocess
from tests.support.mock_nvml import get_argument, read_struct, write_values

for_both_packages = pytest.mark.parametrize("package", ["cupola", "cuda"])
OLD_UUID, NEW_UUID = (UUID(bytes=bytes(range(first, first + 16))) for first in (0, 16))
ERROR_TEXT = ctypes.create_string_buffer(b"mock error")


def create_process_and_driver(package, version=13000):
    library = MockLibrary("driver")
    library.set_handler("cuDriverGetVersion", write_values(0, "i", version))
    for function in ("cuGetErrorName", "cuGetErrorString"):
        library.set_handler(function, write_values(1, "Q", ctypes.addressof(ERROR_TEXT)))
    if package == "cuda":
        library.load_nvidia_module()
    return importlib.import_module(f"{package}.core.checkpoint").Process(4321), library


@for_both_packages
@run_in_subprocess
def test_checkpoint_and_restore_sequence(package):
    (process, library), recorded_values = create_process_and_driver(package), []

    def restore(call):
        pairs, count = read_struct(call, 1, "QI") if call.words[1] else (0, 0)
        recorded_values.append(ctypes.string_at(pairs, 32 * count))

    library.set_handler(
        "cuCheckpointProcessLock", lambda call: recorded_values.append(*read_struct(call, 1, "I"))
    )
    library.set_handler("cuCheckpointProcessRestore", restore)
    library.set_handler("cuCheckpointProcessGetRestoreThreadId", write_values(1, "i", 99))
    new_uuid = importlib.import_module(f"{package}.bindings.driver").CUuuid()
    ctypes.memmove(new_uuid.getPtr(), NEW_UUID.bytes, 16)

    process.lock()
    process.lock(timeout_ms=250)
    process.checkpoint()
    process.restore()
    process.restore({})
    process.restore(gpu_mapping={str(OLD_UUID): new_uuid, NEW_UUID.hex: str(OLD_UUID)})
    process.unlock()
    assert (process.pid, process.restore_thread_id) == (4321, 99)
    assert recorded_values == [
        0,
        250,
        b"",
        b"",
        OLD_UUID.bytes + NEW_UUID.bytes + NEW_UUID.bytes + OLD_UUID.bytes,
    ]
    calls = [call for call in library.calls if "Checkpoint" in call.function]
    call_sequence = " ".join(call.function.removeprefix("cuCheckpointProcess") for call in calls)
    assert call_sequence == "Lock Lock Checkpoint Restore Restore Restore Unlock GetRestoreThreadId"
    assert {get_argument(call, 0) for call in calls} == {4321}

    for code, state in enumerate(["running", "locked", "checkpointed", "failed"]):
        library.set_handler("cuCheckpointProcessGetState", write_values(1, "i", code))
        assert process.state == state


@for_both_packages
@run_in_subprocess
def test_invalid_arguments_and_driver_errors(package):
    process, library = create_process_and_driver(package)
    for function, error, values in [
        (type(process), TypeError, ["1", True, 1.0]),
        (type(process), ValueError, [0, -1]),
        (process.lock, TypeError, [None, True, 0.5]),
        (process.lock, ValueError, [-1]),
        (process.lock, OverflowError, [2**32]),
        (process.restore, TypeError, [[(str(OLD_UUID), str(NEW_UUID))], {0: 1}]),
        (process.restore, ValueError, [{"12": str(NEW_UUID)}, {str(OLD_UUID): "z" * 32}]),
    ]:
        for value in values:
            with pytest.raises(error):
                function(value)
    assert not [call for call in library.calls if "Checkpoint" in call.function]

    library.set_handler("cuCheckpointProcessUnlock", lambda call: 801)
    with pytest.raises(RuntimeError, match="not supported"):
        process.unlock()
    library.set_handler("cuCheckpointProcessUnlock", lambda call: 401)
    with pytest.raises(Exception, match=r"mock error|ILLEGAL_STATE") as caught:
        process.unlock()
    assert caught.typename == "CUDAError"


@run_in_subprocess
def test_error_reports_old_driver_version():
    process, _ = create_process_and_driver("cupola", version=12040)
    with pytest.raises(RuntimeError, match=r"12\.8 or later, but it is for 12\.4"):
        process.lock()


@run_in_subprocess
def test_newer_states_do_not_crash_the_query():
    from cupola.core.typing import ProcessStateType

    process, library = create_process_and_driver("cupola")
    for code, state in {4: "checkpointing", 5: "restoring", 77: "unknown"}.items():
        library.set_handler("cuCheckpointProcessGetState", write_values(1, "i", code))
        assert process.state is ProcessStateType(state)
