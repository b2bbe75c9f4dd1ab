"""Calls every function through the mock library, with NVIDIA's binding and ours, and compares."""

import ctypes
import importlib
import itertools
import os
import platform
import struct

import pytest

from cupola.bindings import _schema, _symbols
from cupola.bindings._ffi.type_registry import get_type_registry
from cupola.bindings.errors import CUDAError
from tests.bindings.samples import COUNT, SampleFactory
from tests.support.mock_library import MockLibrary, run_in_subprocess

INPUT_ROLES = {"in", "fill", "ref", "copy", "options", "release", "refrelease", "inout", "field"}
# NVIDIA's binding requires one object here instead of a list, or a subclass that is an alias in cupola.
SINGLE_ELEMENT_FUNCTIONS = {"cuMemBatchDecompressAsync"} | {
    f"{prefix}Graphics{verb}Resources" for prefix in ("cu", "cuda") for verb in ("Map", "Unmap")
}
SPECIAL_TYPES = {
    "cuMemGetLocationInfo.location_out": "CUmemLocation",
    "cudaMemGetLocationInfo.location_out": "cudaMemLocation",
    "cudaGetExportTable.pExportTableId": "cudaUUID_t",
    "cuStreamSetAttribute.value": "CUstreamAttrValue",
    "cuGraphKernelNodeSetAttribute.value": "CUkernelNodeAttrValue",
    "cudaStreamSetAttribute.value": "cudaStreamAttrValue",
    "cudaGraphKernelNodeSetAttribute.value": "cudaKernelNodeAttrValue",
}
# Calls for which NVIDIA's binding has no valid result, with the reason. Other tests cover them.
NOT_COMPARABLE = {
    "cuDeviceGetLuid": "it reads past the eight bytes",
    "cuTexRefSetBorderColor": "it passes one float of the four",
    "cuTexRefGetBorderColor": "it allocates one float of the four",
    "cudaCreateChannelDesc": "it returns a struct, which the mock library cannot",
    "cuPointerSetAttribute CU_POINTER_ATTRIBUTE_HOST_POINTER": "it raises TypeError",
    "cudaMemPoolExportToShareableHandle cudaMemHandleTypeFabric": "it raises TypeError",
}
INFALLIBLE_FUNCTIONS = {
    "nvrtcGetErrorString",
    "cudaGetErrorName",
    "cudaGetErrorString",
    "nvrtcGetSupportedArchs",
    "getLocalRuntimeVersion",
}
# NVIDIA's binding replaces these arguments with its own trampoline and context.
WRAPPED_PARAMETERS = ("callback", "callbackFunc", "userData")


def get_ctype(library, type_name):
    return get_type_registry(library).get_type(type_name)


class CallCase:
    """One call: creates its arguments, records the values that C receives, and writes the outputs."""

    def __init__(self, cupola_samples, function, key):
        self.cupola_samples, self.library, self.function, self.key = (
            cupola_samples,
            cupola_samples.library,
            function,
            key,
        )
        self.parameters = _schema.parse_parameters(cupola_samples.library, function)
        options = [parameter.options for parameter in self.parameters]
        self.lengths = {
            entry[key].partition("-")[0]
            for entry in options
            for key in ("size", "pitch", "rows", "granularity")
            if key in entry
        }
        self.selectors = {entry["selector"] for entry in options if "selector" in entry}
        self.received = None
        self.keepalive = []

    def resolve_type(self, parameter):
        if "selector" not in parameter.options:
            return parameter.type
        selector = next(other for other in self.parameters if other.name == parameter.options["selector"])
        return self.get_variant(selector)[1].partition("@")[0]

    def get_variant(self, selector):
        variants = list(_schema.parse_variants(self.library, selector.type.rstrip("*")).items())
        return variants[self.key % len(variants)]

    def list_keys(self):
        """Return the attributes or options that this call uses."""
        return [
            self.get_variant(parameter)[0]
            for parameter in self.parameters
            if parameter.name in self.selectors
        ]

    def create_argument(self, samples, parameter):
        type_name = self.resolve_type(parameter)
        if parameter.name == "count" and self.function in SINGLE_ELEMENT_FUNCTIONS:
            return 1
        if parameter.name in self.lengths:
            return COUNT
        if type_name.endswith("*") and self.function in SINGLE_ELEMENT_FUNCTIONS:
            return samples.create_value(type_name[:-1], parameter.name)
        if parameter.name in self.selectors:
            member = getattr(samples.get_class(type_name.rstrip("*")), self.get_variant(parameter)[0])
            return [member] * COUNT if type_name.endswith("*") else member
        if parameter.name == "dataSizes":
            return [COUNT] * COUNT
        if special := SPECIAL_TYPES.get(f"{self.function}.{parameter.name}"):
            return samples.create_value(special, parameter.name)
        if parameter.role == "options" and type_name == "ptr":
            name = next(name for name in samples.table.STRUCTS if name.endswith("FunctionAndDataTable"))
            return [samples.get_class(name)(_ptr=0x1000)] * COUNT
        if parameter.role == "options":
            return [
                bytearray(b"log") if type_name == "wptr" else samples.create_value(type_name, str(i))
                for i in range(COUNT)
            ]
        if type_name in ("ptr", "wptr") and parameter.role != "field" and parameter.options:
            return bytearray(range(200))
        return samples.create_value(type_name, parameter.name)

    def create_arguments(self, samples):
        return {
            parameter.name: self.create_argument(samples, parameter)
            for parameter in self.parameters
            if parameter.role in INPUT_ROLES
        }

    def assign_slots(self):
        """Yield each parameter with its argument slot, computed independently of the call interface."""
        registers, stack = iter(range(6)), itertools.count(6)
        for parameter in self.parameters:
            size = get_ctype(self.library, parameter.type).size if parameter.is_by_value else 8
            if parameter.type == "f32" and parameter.is_by_value:
                yield parameter, None
            elif size > 16:
                yield parameter, min(itertools.islice(stack, (size + 7) // 8))
            elif parameter.role != "returns":
                slot = next(registers, None)
                yield parameter, next(stack) if slot is None else slot

    def decode_value(self, type_name, data, has_size):
        """Return the contents of a value, with its pointers dereferenced."""
        address = int.from_bytes(data[:8], "little")
        if type_name == "str":
            return ctypes.string_at(address)
        if type_name.endswith("*"):
            size, count = (
                get_ctype(self.library, type_name[:-1]).size,
                1 if self.function in SINGLE_ELEMENT_FUNCTIONS else COUNT,
            )
            return [
                self.decode_value(type_name[:-1], ctypes.string_at(address + i * size, size), False)
                for i in range(count)
            ]
        if type_name in ("ptr", "wptr") and has_size:
            return ctypes.string_at(address, 3)
        return data[: get_ctype(self.library, type_name).size]

    def encode_value(self, type_name, seed):
        if type_name.endswith("]") and not type_name.startswith(("char", "text")):
            element, _, length = type_name[:-1].partition("[")
            return b"".join(self.encode_value(element, f"{seed}{i}") for i in range(int(length or COUNT)))
        value = self.cupola_samples.create_value(type_name, seed)
        if type_name.endswith("*") or type_name == "str":
            data = value if type_name == "str" else self.encode_value(type_name[:-1] + "[]", seed)
            self.keepalive.append(ctypes.create_string_buffer(data))
            return struct.pack("Q", ctypes.addressof(self.keepalive[-1]))
        if isinstance(value, (bytes, float)):
            return (
                struct.pack("f", value)
                if type_name == "f32"
                else value + b"\0" * type_name.startswith("text")
            )
        size = get_ctype(self.library, type_name).size
        if hasattr(value, "getPtr"):
            return ctypes.string_at(value.getPtr(), size)
        return int(value).to_bytes(8, "little", signed=True)[:size]

    def handle_call(self, call):
        if self.function != "nvrtcGetNumSupportedArchs" == call.function:
            return call.write(0, ctypes.c_int(COUNT))
        if call.function.endswith("Size") and call.function == self.function + "Size":
            return call.write(1, ctypes.c_size_t(COUNT))
        self.received = {"C symbol": call.symbol}
        memory, float_bytes = (
            struct.pack(f"{len(call.words)}Q", *call.words),
            [call.float_bytes[:4], call.float_bytes[8:12]],
        )
        for parameter, slot in self.assign_slots():
            type_name, name, role = self.resolve_type(parameter), parameter.name, parameter.role
            if slot is None:
                self.received[name] = float_bytes.pop(0)
            elif parameter.is_by_value:
                self.received[name] = self.decode_value(
                    type_name, memory[8 * slot :], bool(parameter.options)
                )
            elif role == "options":
                self.received[name] = [
                    self.decode_value(type_name, call.read(slot, 8 * COUNT)[8 * i :], type_name == "wptr")
                    for i in range(COUNT)
                ]
            elif role == "values":
                for address in struct.unpack(f"{COUNT}Q", call.read(slot, 8 * COUNT)):
                    data = self.encode_value(type_name, name)[: COUNT if type_name.endswith("[]") else None]
                    ctypes.memmove(address, data, len(data))
            elif role == "sizeof":
                self.received[name] = call.read(slot, 8)
            elif role in INPUT_ROLES:
                size = 10 if type_name.startswith("text") else get_ctype(self.library, type_name).size
                self.received[name] = call.read(slot, size)
            if role in ("out", "owner", "inout"):
                data = self.encode_value(type_name, name + "out")
                if name in self.lengths:
                    data = COUNT.to_bytes(len(data), "little")
                call.write(
                    slot,
                    data[: COUNT if "selector" in parameter.options and type_name.endswith("[]") else None],
                )
        returns_text = self.parameters and self.parameters[-1].role == "returns"
        return int.from_bytes(self.encode_value("str", "returned"), "little") if returns_text else 0

    def run(self, mock, samples, status=None):
        """Return the values that C received, and the result."""
        self.received = None
        mock.set_handler("*", self.handle_call if status is None else lambda call: status)
        result = getattr(samples.module, self.function)(**self.create_arguments(samples))
        return self.received, samples.to_comparable(result)


def generate_cases(cupola_samples):
    """Yield a case for every function, and for every attribute or option that selects a type."""
    for function in cupola_samples.table.FUNCTIONS:
        first = CallCase(cupola_samples, function, 0)
        selectors = [
            parameter.type.rstrip("*") for parameter in first.parameters if parameter.name in first.selectors
        ]
        keys = max(
            [len(_schema.parse_variants(cupola_samples.library, enum)) for enum in selectors], default=1
        )
        yield from (CallCase(cupola_samples, function, key) for key in range(keys))


def create_cupola_samples(library):
    table = _symbols.get_table(library)
    driver = _symbols.get_table(getattr(table, "DRIVER", library)).MODULE
    return SampleFactory(library, importlib.import_module(table.MODULE), importlib.import_module(driver))


pytestmark = pytest.mark.skipif(platform.machine() != "x86_64", reason="decodes arguments by the x86-64 ABI")


@pytest.mark.parametrize("library", ["driver", "runtime", "nvrtc"])
@run_in_subprocess
def test_arguments_and_results_match_nvidia(library):
    mock = MockLibrary(library)
    cupola_samples = create_cupola_samples(library)
    nvidia_samples = SampleFactory(
        library, mock.load_nvidia_module(), importlib.import_module("cuda.bindings.driver")
    )
    compared = set()
    for case in generate_cases(cupola_samples):
        function, keys = case.function, case.list_keys()
        received, result = case.run(mock, cupola_samples)
        if not hasattr(nvidia_samples.module, function) or NOT_COMPARABLE.keys() & {
            function,
            " ".join([function, *keys]),
        }:
            continue
        if any(key.endswith(("WALL_TIME", "WallTime")) for key in keys):  # an output: it ignores the value
            continue
        try:
            nvidia_received, nvidia_result = case.run(mock, nvidia_samples)
        except TypeError as error:
            if str(error).startswith("Unsupported attribute"):
                continue
            raise
        if "AddCallback" in function or "RegisterAsync" in function or "LogsRegister" in function:
            nvidia_received |= {name: received[name] for name in WRAPPED_PARAMETERS if name in received}
        assert (received, result) == (nvidia_received, nvidia_result), (
            function,
            keys,
            received,
            nvidia_received,
        )
        if case.key == 0 and function not in INFALLIBLE_FUNCTIONS:
            assert case.run(mock, cupola_samples, status=1) == case.run(mock, nvidia_samples, status=1), (
                function
            )
        compared.add(function)
    assert compared == {
        name for name in cupola_samples.table.FUNCTIONS if hasattr(nvidia_samples.module, name)
    } - set(NOT_COMPARABLE)


@pytest.mark.parametrize("library", ["driver", "runtime", "nvrtc"])
@run_in_subprocess
def test_checked_functions_match_tuple_functions(library):
    mock = MockLibrary(library)
    cupola_samples = create_cupola_samples(library)
    checked = SampleFactory(
        library, importlib.import_module(f"cupola.bindings.checked.{library}"), cupola_samples.driver
    )
    for function in cupola_samples.table.FUNCTIONS:
        case = CallCase(cupola_samples, function, 0)
        received, result = case.run(mock, cupola_samples)
        if not function.startswith("make_"):
            outputs = result[1:]
            result = outputs if len(outputs) > 1 else outputs[0] if outputs else ("NoneType", None)
        assert case.run(mock, checked) == (received, result), function
        if received and function not in INFALLIBLE_FUNCTIONS:
            with pytest.raises(CUDAError, match=function) as caught:
                case.run(mock, checked, status=1)
            assert caught.value.status is getattr(cupola_samples.module, cupola_samples.table.STATUS)(1)


@pytest.mark.parametrize("library", ["driver12", "runtime12", "nvrtc12"])
@run_in_subprocess
def test_every_cuda_12_function_calls_its_symbol(library):
    mock = MockLibrary(library, soname="libcudart.so.12" if library == "runtime12" else None)
    cupola_samples = create_cupola_samples(library)
    for case in generate_cases(cupola_samples):
        received, result = case.run(mock, cupola_samples)
        function = case.function
        if not any(parameter.role == "constructed" for parameter in case.parameters):
            assert received["C symbol"] == cupola_samples.table.SYMBOLS.get(function, function), (
                function,
                received,
            )
            assert result[0] == (cupola_samples.table.STATUS, 0)


@pytest.mark.parametrize("library", ["driver", "runtime"])
@run_in_subprocess
def test_per_thread_default_stream(library):
    os.environ["CUDA_PYTHON_CUDA_PER_THREAD_DEFAULT_STREAM"] = "1"
    mock = MockLibrary(library)
    cupola_samples = create_cupola_samples(library)
    symbols_by_function = {}
    for function in cupola_samples.table.FUNCTIONS:
        if received := CallCase(cupola_samples, function, 0).run(mock, cupola_samples)[0]:
            symbols_by_function[function] = received["C symbol"]
    expected = {
        "driver": {
            "cuMemcpyHtoD": "cuMemcpyHtoD_v2_ptds",
            "cuLaunchKernel": "cuLaunchKernel_ptsz",
            "cuInit": "cuInit",
        },
        "runtime": {
            "cudaMemcpy": "cudaMemcpy_ptds",
            "cudaStreamQuery": "cudaStreamQuery_ptsz",
            "cudaFree": "cudaFree",
        },
    }
    assert expected[library].items() <= symbols_by_function.items()
    per_thread_symbols = [
        symbol for symbol in symbols_by_function.values() if symbol.endswith(("_ptds", "_ptsz"))
    ]
    assert len(per_thread_symbols) >= {"driver": 93, "runtime": 69}[library], len(per_thread_symbols)
