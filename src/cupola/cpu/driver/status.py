"""The status codes of the CPU device, and the exception that propagates one to the entry point."""

from enum import Enum

from cupola.bindings import _schema

STATUS_CODES = _schema.parse_enum_values("driver", "CUresult")


class Status(Enum):
    """A `CUresult` name without its prefix. The value is the text of `cuGetErrorString`."""

    INVALID_VALUE = "an argument is invalid"
    OUT_OF_MEMORY = "out of memory"
    NOT_INITIALIZED = "the driver is not initialized"
    INVALID_DEVICE = "the device ordinal is invalid"
    INVALID_IMAGE = "the code image is invalid"
    INVALID_CONTEXT = "the context is invalid"
    NO_BINARY_FOR_GPU = "the image has no code for this device"
    UNSUPPORTED_LIMIT = "the device does not support the limit"
    PEER_ACCESS_UNSUPPORTED = "the devices do not support peer access"
    INVALID_PTX = "the PTX cannot be compiled"
    FILE_NOT_FOUND = "the file cannot be read"
    OPERATING_SYSTEM = "a system call failed"
    INVALID_HANDLE = "a handle is invalid"
    ILLEGAL_STATE = "the operation is invalid in the object's current state"
    LOSSY_QUERY = "the query would lose information"
    NOT_FOUND = "the symbol was not found"
    NOT_READY = "the work has not completed"
    ILLEGAL_ADDRESS = "device work accessed an illegal address"
    LAUNCH_TIMEOUT = "a kernel was cancelled before it completed"
    PEER_ACCESS_ALREADY_ENABLED = "peer access is already enabled"
    PEER_ACCESS_NOT_ENABLED = "peer access is not enabled"
    CONTEXT_IS_DESTROYED = "the context has been destroyed"
    ASSERT = "an assertion failed in a kernel"
    HOST_MEMORY_ALREADY_REGISTERED = "the host memory is already registered"
    HOST_MEMORY_NOT_REGISTERED = "the host memory is not registered"
    HARDWARE_STACK_ERROR = "a kernel overflowed its stack"
    ILLEGAL_INSTRUCTION = "a kernel executed an illegal instruction"
    MISALIGNED_ADDRESS = "a kernel accessed a misaligned address"
    INVALID_PC = "a kernel called an invalid function address"
    LAUNCH_FAILED = "a kernel failed"
    COOPERATIVE_LAUNCH_TOO_LARGE = "the cooperative grid has more blocks than can be resident"
    NOT_PERMITTED = "the operation is not permitted"
    NOT_SUPPORTED = "the operation is not supported"
    STREAM_CAPTURE_UNSUPPORTED = "the operation is not permitted during stream capture"
    STREAM_CAPTURE_INVALIDATED = "an earlier error invalidated the stream capture"
    STREAM_CAPTURE_MERGE = "the operation would merge two stream captures"
    STREAM_CAPTURE_UNMATCHED = "the capture did not begin on this stream"
    STREAM_CAPTURE_UNJOINED = "the capture has unjoined work"
    STREAM_CAPTURE_ISOLATION = "captured work cannot depend on work outside the capture"
    STREAM_CAPTURE_IMPLICIT = "the legacy stream would depend on a capturing stream"
    CAPTURED_EVENT = "the event was last recorded in a stream capture"
    STREAM_CAPTURE_WRONG_THREAD = "the capture began on another thread"
    GRAPH_EXEC_UPDATE_FAILURE = "the graph is incompatible with the executable graph"
    UNKNOWN = "internal error in the CPU device"

    @property
    def code(self) -> int:
        """The `CUresult` value."""
        return STATUS_CODES["CUDA_ERROR_" + self.name]

    @classmethod
    def from_code(cls, code: int) -> "Status":
        """Return the member whose `CUresult` value is `code`."""
        return next(status for status in cls if status.code == code)


class DriverError(Exception):
    """Fails an API call with `status`. `detail` appears in the message of the user's `CUDAError`."""

    def __init__(self, status: Status, detail: str | None = None) -> None:
        super().__init__(status, detail)
        self.status = status
        self.detail = detail


def require(condition: object, detail: str | None = None, status: Status = Status.INVALID_VALUE) -> None:
    """Fail the call with `status` unless `condition` is true."""
    if not condition:
        raise DriverError(status, detail)


def check_flags(flags: int, valid_bits: int = 0) -> int:
    """Return `flags`, or fail if it has a bit outside `valid_bits`."""
    if flags & ~valid_bits:
        raise DriverError(
            Status.INVALID_VALUE, f"flags is {flags:#x}, but the valid bits are {valid_bits:#x}"
        )
    return flags


def create_unsupported_error(feature: str) -> DriverError:
    """Return the error for a feature that requires a GPU."""
    return DriverError(Status.NOT_SUPPORTED, f"the CPU device does not support {feature}; that needs a GPU")
