"""The special cases of cuFile and cuDLA, on mock libraries."""

import ctypes
import errno
import pickle
import struct

import pytest

from cupola.bindings import cudla, cufile
from tests.support.mock_library import MockLibrary, run_in_subprocess


@run_in_subprocess
def test_a_cufile_error_has_both_statuses():
    mock = MockLibrary("cufile")
    mock.set_handler("cuFileDriverOpen", lambda call: 5011 | 2 << 32)
    with pytest.raises(
        cufile.cuFileError, match=r"CUDA_DRIVER_ERROR \(5011\).*CUDA_ERROR_OUT_OF_MEMORY"
    ) as caught:
        cufile.driver_open()
    copy = pickle.loads(pickle.dumps(caught.value))
    assert (copy.status, copy.cuda_error) == (cufile.OpError.CUDA_DRIVER_ERROR, 2)
    assert cufile.op_status_error(5001) == "driver not initialized"


@run_in_subprocess
def test_transfer_returns_byte_count_or_raises_with_errno():
    mock, libc = MockLibrary("cufile"), ctypes.CDLL(None)
    mock.set_handler("cuFileRead", lambda call: 2**33)
    assert cufile.read(1, 2, 2**33, 0, 0) == 2**33
    mock.set_handler("cuFileWrite", lambda call: libc.close(-1))
    with pytest.raises(cufile.cuFileError, match="Bad file descriptor") as caught:
        cufile.write(1, 2, 3, 0, 0)
    assert caught.value.status == errno.EBADF
    mock.set_handler("cuFileUseCount", lambda call: 4)
    assert cufile.use_count() == 4


@run_in_subprocess
def test_a_batch_is_checked_against_its_count():
    mock = MockLibrary("cufile")
    with pytest.raises(
        ValueError, match=r"batch_io_submit\(\): iocbp has 2 IOParams structs, but the call needs 3"
    ):
        cufile.batch_io_submit(1, 3, cufile.IOParams(2), 0)
    with pytest.raises(TypeError, match="must be a IOVec"):
        cufile.readv(1, 4096, 0)
    with pytest.raises(ValueError, match="cannot hold"):
        cufile.get_parameter_string(0, -1)
    assert mock.calls == []


@run_in_subprocess
def test_module_attributes_match_nvidia():
    pytest.importorskip("cuda.bindings.cudla")
    mock, size = MockLibrary("cudla"), cudla.module_tensor_descriptor_dtype.itemsize

    def write_attribute(call):
        kind = call.words[1] & 0xFFFFFFFF
        if kind in (0, 1, 4):
            return call.write(2, ctypes.c_uint(kind))
        (start,) = struct.unpack("Q", call.read(2, 8))
        for index in range({2: 0, 3: 1, 5: 4}[kind]):
            ctypes.memmove(start + index * size, b"tensor%d\0" % index, 8)

    mock.set_handler("cudlaModuleGetAttributes", write_attribute)
    for module in (cudla, mock.load_nvidia_module()):
        results = [module.module_get_attributes(1, kind) for kind in range(6)]
        names = [result if isinstance(result, int) else [item.name for item in result] for result in results]
        assert names == [0, 1, [], ["tensor0"], 4, ["tensor0", "tensor1", "tensor2", "tensor3"]]
        with pytest.raises(ValueError, match="Unknown attribute type"):
            module.module_get_attributes(1, 9)
        with pytest.raises(module.CudlaError, match=r"ERROR_INVALID_PARAM \(1\)"):
            module.check_status(1)
