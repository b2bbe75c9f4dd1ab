"""Enums, handles, structs and functions as Python objects."""

import array
import copy
import ctypes
import enum
import gc
import inspect
import pickle
import pydoc
import weakref

import numpy as np
import pytest

from cupola.bindings import driver, nvrtc, runtime
from cupola.bindings.checked import driver as checked
from cupola.bindings.cu12 import driver as driver12


class TestEnums:
    def test_are_int_enums(self):
        status = driver.CUresult.CUDA_ERROR_OUT_OF_MEMORY
        assert issubclass(driver.CUresult, enum.IntEnum)
        assert driver.CUresult(2) is driver.CUresult["CUDA_ERROR_OUT_OF_MEMORY"] is status
        assert driver.CUresult(value=2) is driver.CUresult(np.int32(2)) is driver.CUresult(status) is status
        assert (status.name, status.value, status + 1) == ("CUDA_ERROR_OUT_OF_MEMORY", 2, 3)
        assert status in driver.CUresult
        assert list(driver.CUresult)[:3] == [0, 1, 2]

    def test_match_standard_int_enums(self):
        enum_class = driver.CUctx_flags
        reference = enum.IntEnum(
            "CUctx_flags", {name: int(member) for name, member in enum_class.__members__.items()}
        )
        assert len(enum_class) == len(reference) < len(enum_class.__members__)
        assert [repr(member) for member in reversed(enum_class)] == [
            repr(member) for member in reversed(reference)
        ]
        assert {k: m.name for k, m in enum_class.__members__.items()} == {
            k: m.name for k, m in reference.__members__.items()
        }
        assert set(dir(reference)) <= set(dir(enum_class))

    def test_string_formats(self):
        status = driver.CUresult(0)
        assert str(status) == f"{status}" == repr(status) == "<CUresult.CUDA_SUCCESS: 0>"
        assert f"{status:03d}" == "000"

    @pytest.mark.parametrize("protocol", range(pickle.HIGHEST_PROTOCOL + 1))
    def test_pickle(self, protocol):
        for value in (driver.CUresult(2), runtime.cudaError_t(2), driver12.CUresult(2), nvrtc.nvrtcResult):
            assert pickle.loads(pickle.dumps(value, protocol)) is value
        assert copy.deepcopy(driver.CUresult(2)) is driver.CUresult(2)

    def test_are_immutable(self):
        with pytest.raises(AttributeError):
            driver.CUresult.CUDA_SUCCESS = 1
        with pytest.raises(AttributeError):
            driver.CUresult.CUDA_SUCCESS.value = 1
        with pytest.raises(AttributeError):
            del driver.CUresult.CUDA_SUCCESS.value
        with pytest.raises(ValueError, match="12345 is not a valid CUresult"):
            driver.CUresult(12345)


class TestHandles:
    def test_value_equality_and_hash(self):
        stream = driver.CUstream(0x50)
        assert (int(stream), repr(stream), stream.__cuda_stream__()) == (0x50, "<CUstream 0x50>", (0, 0x50))
        assert stream == driver.CUstream(0x50) == runtime.cudaStream_t(0x50)
        assert stream not in (driver.CUstream(1), driver.CUevent(0x50), 0x50)
        assert len({driver.CUdeviceptr(5), driver.CUdeviceptr(5)}) == 1
        assert isinstance(runtime.cudaStream_t(), driver.CUstream)
        assert driver.CUstream(0)

    def test_range(self):
        assert repr(driver.CUdevice(-1)) == "<CUdevice -1>"
        assert int(driver.CUdeviceptr(2**64 - 1)) == 2**64 - 1
        assert int(driver.cuuint32_t(2**32 - 1)) == 2**32 - 1
        with pytest.raises(OverflowError):
            driver.CUstream(-1)

    def test_storage_is_mutable(self):
        storage = ctypes.c_uint64(7)
        view = driver.CUstream(_ptr=ctypes.addressof(storage))
        storage.value = 9
        assert (int(view), view.getPtr()) == (9, ctypes.addressof(storage))
        event = driver.CUevent(init_value=3)
        ctypes.c_uint64.from_address(event.getPtr()).value = 4
        assert int(event) == 4

    def test_constructor_converts_between_handle_types(self):
        assert int(driver.CUcontext(driver.CUevent(3))) == 3

    def test_subclass_with_a_reference_cycle_is_collected(self):
        class Named(driver.CUstream):
            pass

        stream = Named(5)
        stream.self_reference = stream
        reference = weakref.ref(stream)
        assert stream == driver.CUstream(5)
        del stream
        gc.collect()
        assert reference() is None


class TestStructs:
    def test_nested_fields_are_views_that_retain_their_parent(self):
        properties = driver.CUmemPoolProps()
        location = properties.location
        location.id = 3
        assert properties.location.id == 3
        del properties
        other_structs = [driver.CUmemPoolProps() for _ in range(50)]
        assert (location.id, len(other_structs)) == (3, 50)

    def test_pointer_referents_are_retained_through_a_copy(self):
        data = array.array("b", b"abc")
        reference, inner, outer = weakref.ref(data), driver.CUDA_MEMCPY3D(), driver.CUgraphNodeParams()
        inner.srcHost = data
        outer.memcpy.copyParams = inner
        del data, inner
        assert ctypes.string_at(outer.memcpy.copyParams.srcHost, 3) == b"abc"
        assert reference() is not None
        del outer
        assert reference() is None

    def test_array_pointer_field_copies_on_write_and_returns_views(self):
        config, attribute = driver.CUlaunchConfig(), driver.CUlaunchAttribute()
        attribute.value.priority = 1
        config.attrs = [attribute, attribute]
        config.attrs[1].value.priority = 2
        assert [item.value.priority for item in (*config.attrs, attribute)] == [1, 2, 1]
        element = config.attrs[1]
        config.attrs = []
        assert (config.attrs, element.value.priority) == ([], 2)

    def test_output_array_length_is_its_count(self):
        graphs, parameters = (ctypes.c_uint64 * 2)(8, 9), driver.CUDA_CONDITIONAL_NODE_PARAMS()
        parameters.size = 2
        assert parameters.phGraph_out == [driver.CUgraph(0)] * 2
        parameters.phGraph_out = ctypes.addressof(graphs)
        assert parameters.phGraph_out == [driver.CUgraph(8), driver.CUgraph(9)]

    def test_set_dsts_srcs_sets_both_arrays_and_the_count(self):
        batch = driver.CUDA_MEMCPY_BATCH_NODE_PARAMS()
        batch.set_dsts_srcs([1, 2], [3, 4])
        assert (batch.count, [int(pointer) for pointer in batch.dsts + batch.srcs]) == (2, [1, 2, 3, 4])

    def test_unfilled_output_array_with_an_implausible_count_raises(self):
        parameters = runtime.cudaGraphNodeParams()
        parameters.conditional.size = 2**32 - 1
        assert "phGraph_out : []" in repr(parameters)
        with pytest.raises(ValueError, match="has a count of 4294967295"):
            parameters.conditional.phGraph_out  # noqa: B018

    def test_char_array_can_be_filled_completely(self):
        properties = runtime.cudaDeviceProp()
        properties.name = b"x" * 256
        assert (properties.name, properties.uuid.bytes) == (b"x" * 256, bytes(16))
        with pytest.raises(ValueError, match="at most 256 bytes, not 257"):
            properties.name = b"x" * 257

    def test_inline_array_elements_are_copies_that_retain_referents(self):
        data, frame, pitched = array.array("b", b"abc"), runtime.cudaEglFrame(), runtime.cudaPitchedPtr()
        pitched.pitch, pitched.ptr = 1, data
        frame.frame.pPitch = [pitched] * 3
        element, reference = frame.frame.pPitch[0], weakref.ref(data)
        element.pitch = 2
        assert frame.frame.pPitch[0].pitch == 1
        del data, frame, pitched
        assert reference() is not None
        del element
        assert reference() is None

    def test_view_clears_the_array_pointers_that_it_allocated(self):
        config = driver.CUlaunchConfig()
        view = driver.CUlaunchConfig(_ptr=config.getPtr())
        view.attrs, view.numAttrs = [driver.CUlaunchAttribute()], 1
        assert len(config.attrs) == 1
        del view
        assert (config.attrs, config.numAttrs) == ([], 1)

    def test_view_leaves_an_overwritten_array_pointer(self):
        config, attribute = driver.CUlaunchConfig(), driver.CUlaunchAttribute()
        view = driver.CUlaunchConfig(_ptr=config.getPtr())
        view.attrs = [driver.CUlaunchAttribute()]
        config.attrs, config.numAttrs = attribute.getPtr(), 1
        del view
        assert config.attrs[0].getPtr() == attribute.getPtr()

    def test_fractional_grid_dimension_is_truncated_with_a_warning(self):
        config, grid = driver.CUlaunchConfig(), runtime.dim3()
        with pytest.warns(DeprecationWarning, match="grid dimension 2.5 is truncated to 2"):
            config.gridDimX = grid.x = np.float32(2.5)
        assert (config.gridDimX, grid.x) == (2, 2)
        for field, value in [("gridDimX", float("nan")), ("gridDimX", -0.5), ("blockDimX", 2.5)]:
            with pytest.raises(TypeError, match="must be an integer"):
                setattr(config, field, value)

    def test_ipc_handle_bytes(self):
        handle = driver.CUipcMemHandle()
        handle.reserved = bytes(range(64))
        assert handle.reserved == ctypes.string_at(handle.getPtr(), 64) == bytes(range(64))

    def test_tensor_map_is_aligned(self):
        assert {tensor_map.getPtr() % 128 for tensor_map in [driver.CUtensorMap() for _ in range(20)]} == {0}

    def test_unknown_enum_value_reads_as_an_int(self):
        location = driver.CUmemLocation()
        location.type = 777
        assert location.type == 777

    def test_invalid_value_names_the_field_and_leaves_it_unchanged(self):
        texture = driver.CUDA_TEXTURE_DESC()
        texture.borderColor = [1, 2, 3, 4]
        with pytest.raises(TypeError, match=r"CUDA_TEXTURE_DESC\.borderColor has an item, at index 1"):
            texture.borderColor = [9, "red"]
        with pytest.raises(ValueError, match="at most 4 items"):
            texture.borderColor = [0] * 5
        assert texture.borderColor == [1, 2, 3, 4]
        with pytest.raises(TypeError, match="dstHost is a read-only bytes"):
            driver.CUDA_MEMCPY2D().dstHost = b"abc"
        with pytest.raises(AttributeError):
            texture.bordercolor = 1
        with pytest.raises(TypeError, match="not of CUmemLocation"):
            driver.CUDA_TEXTURE_DESC.flags.__get__(driver.CUmemLocation(), None)

    def test_constructors(self):
        assert repr(runtime.make_cudaExtent(1, 2, d=3)) == "width : 1\nheight : 2\ndepth : 3"
        status, channels = runtime.cudaCreateChannelDesc(8, 16, 0, 0, runtime.cudaChannelFormatKind(2))
        assert (status, channels.x, channels.y, channels.f) == (0, 8, 16, 2)

    def test_sizeof(self):
        assert (driver.sizeof(driver.CUdevice), driver.sizeof(driver.CUipcMemHandle)) == (4, 64)
        with pytest.raises(TypeError, match="objType"):
            driver.sizeof(int)


class TestFunctions:
    def test_signature_and_help(self):
        assert str(inspect.signature(driver.cuGraphGetNodes)) == "(hGraph, numNodes=0)"
        assert "nodes (list of CUgraphNode)" in pydoc.render_doc(driver.cuGraphGetNodes)
        assert "CUDA_SUCCESS" in pydoc.render_doc(driver.CUresult)
        assert "gridDimX" in pydoc.plain(pydoc.render_doc(driver.CUlaunchConfig))

    def test_pickle_by_name(self):
        for function in (driver.cuInit, checked.cuInit):
            assert pickle.loads(pickle.dumps(function)) is function

    def test_checked_module_shares_classes(self):
        assert (checked.CUstream, checked.CUresult) == (driver.CUstream, driver.CUresult)

    def test_star_import_and_unknown_name(self):
        namespace = {}
        exec("from cupola.bindings.nvrtc import *", namespace)
        assert namespace["nvrtcVersion"] is nvrtc.nvrtcVersion
        with pytest.raises(AttributeError, match="cuNothing"):
            driver.cuNothing  # noqa: B018

    def test_cuda_12_has_its_own_signatures(self):
        assert str(inspect.signature(driver12.cuCtxCreate)) == "(flags, dev)"
        assert str(inspect.signature(driver.cuCtxCreate)) == "(ctxCreateParams, flags, dev)"
