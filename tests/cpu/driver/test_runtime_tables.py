"""The tables that map the runtime API to the CPU driver."""

import ctypes

import pytest

from cupola.bindings import _schema, _symbols
from cupola.cpu.selection import uses_cpu

pytestmark = pytest.mark.skipif(not uses_cpu(), reason="needs the CPU device")


def get_abi_signature(library, function_name):
    """Return the size of each parameter, and the field offsets of each struct that one refers to."""
    from cupola.cpu.driver import abi

    signature, table = [], _symbols.get_table(library)
    for parameter in _schema.parse_parameters(library, function_name):
        type_name = parameter.type.removesuffix("*").partition("[")[0]
        size = ctypes.sizeof(abi.get_c_type(type_name, library))
        is_struct = table.ALIASES.get(type_name, type_name) in table.STRUCTS
        members = _schema.parse_layout(library, type_name)[2] if is_struct else []
        offsets = {member.offset for member in members if "hidden" not in member.options}
        signature.append((parameter.is_by_value, size, offsets))
    return signature


def test_forwarded_functions_have_identical_prototypes():
    _symbols.get_provider("runtime")
    from cupola.cpu.runtime_api import forwarding, provider, state

    mismatches, forwarded_count = [], 0
    for name in _symbols.get_table("runtime").FUNCTIONS:
        driver_name = forwarding.find_driver_function(name)
        if driver_name and name not in state.runtime_handlers and name not in provider._NATIVE_FUNCTIONS:
            forwarded_count += 1
            pairs = zip(
                get_abi_signature("runtime", name), get_abi_signature("driver", driver_name), strict=True
            )
            for (*runtime_type, runtime_offsets), (*driver_type, driver_offsets) in pairs:
                # The runtime may reserve a field that the driver names.
                if runtime_type != driver_type or not runtime_offsets <= driver_offsets:
                    mismatches.append(name)
    assert not mismatches
    assert forwarded_count > 100


def test_every_runtime_function_has_address():
    names = [name for name in _symbols.get_table("runtime").FUNCTIONS if name.startswith("cuda")]
    assert all(_symbols.get_function_address("runtime", name) for name in names)


def test_device_reset_frees_memory_and_reactivates_context(run_script):
    script = """
from cupola.bindings import runtime
unwrap(runtime.cudaSetDevice(1))
address = unwrap(runtime.cudaMalloc(8))
unwrap(runtime.cudaDeviceReset())
print(unwrap(runtime.cudaPointerGetAttributes(address)).type.name)
print(unwrap(runtime.cudaPointerGetAttributes(unwrap(runtime.cudaMalloc(8)))).device)
"""
    result = run_script(script, initialize=False, CUPOLA_CPU_DEVICES="2")
    assert (result.stderr, result.stdout) == ("", "cudaMemoryTypeUnregistered\n1\n")
