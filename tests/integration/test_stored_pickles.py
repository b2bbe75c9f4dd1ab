"""Pickles that earlier releases wrote still load, and new pickles name only public modules.

`format-1-objects.json` maps an expression to its base64-encoded pickle from release ac4017f. Never
regenerate it. If a refactoring fails a case, update `cupola/_support/legacy_modules.py` or add a
`__setstate__` method.
"""

import base64
import copy
import json
import pickle
import pickletools
from pathlib import Path

import numpy as np
import pytest

import cupola
import cupola.bindings.cufile
import cupola.bindings.driver
import cupola.bindings.nvfatbin
import cupola.bindings.nvjitlink
import cupola.bindings.nvml
import cupola.bindings.nvrtc
import cupola.bindings.nvvm
import cupola.bindings.runtime
from cupola import bindings, core, pathfinder

STORED_PICKLES = json.loads(Path(__file__).with_name("format-1-objects.json").read_text())
NAMESPACE = {"np": np, "cupola": cupola, "core": core, "bindings": bindings, "pathfinder": pathfinder}
# The state to compare, for the types that compare by identity.
STATE_GETTERS = {
    "Process": lambda process: process.pid,
    "FieldValue": lambda values: [(value.field_id, value.timestamp) for value in values],
    "DeviceProperties": lambda properties: (properties.warp_size, properties.max_threads_per_block),
    "GraphMemoryResource": lambda resource: resource.device_id,
    "LegacyPinnedMemoryResource": lambda resource: resource.allocate(4).size,
}
# The stored values of the named tuples whose current values depend on the device.
STORED_TUPLES = {
    "ComputeCapability": {"major": 7, "minor": 5},
    "MaxPotentialBlockSizeOccupancyResult": {"min_grid_size": 256, "max_block_size": 32},
}
# The stored cache has the relative path "cache", so that it resolves inside the test's directory.
CACHE_EXPRESSION = next(expression for expression in STORED_PICKLES if "FileStream" in expression)


class DerivedOptions(core.StreamOptions):
    label: str = ""


def load_stored_pickle(expression):
    return pickle.loads(base64.b64decode(STORED_PICKLES[expression]))


def get_state(value):
    if isinstance(value, Exception):
        return value.args[-1] if isinstance(value, core.CUDAError) else getattr(value, "status", value.args)
    return STATE_GETTERS.get(type(value).__name__, lambda value: value)(value)


def list_pickled_strings(value):
    return [
        argument for _, argument, _ in pickletools.genops(pickle.dumps(value)) if isinstance(argument, str)
    ]


@pytest.mark.parametrize("expression", sorted(STORED_PICKLES.keys() - {CACHE_EXPRESSION}))
def test_stored_pickle_equals_new_object(device, expression):
    requires_cpu_device = any(text in expression for text in ("Device(0)", "Resource(0)"))
    if requires_cpu_device and cupola.is_available():
        pytest.skip("the pickle describes the CPU device")
    actual, expected = load_stored_pickle(expression), eval(expression, NAMESPACE)
    assert type(actual) is type(expected)
    if type(actual).__name__ in STORED_TUPLES:
        assert actual._asdict() == STORED_TUPLES[type(actual).__name__]
    else:
        assert get_state(actual) == get_state(expected)


def test_stored_program_cache_keeps_its_directory_and_limit(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "cache").mkdir()
    cache = load_stored_pickle(CACHE_EXPRESSION)
    cache["key"] = b"value"
    assert core.utils.FileStreamProgramCache(tmp_path / "cache")["key"] == b"value"
    for index in range(8):
        cache[f"large {index}"] = bytes(1500)
    assert len(cache) < 4


@pytest.mark.parametrize(
    "expression",
    [
        expression
        for expression in STORED_PICKLES
        if any(
            name in expression for name in ("Options(", "core.LaunchConfig(", "core.Host(", "core.Device(")
        )
        # The types of these values have no public name.
        and not any(name in expression for name in ("TensorMap", "CopyOptions", "Device(0)."))
    ],
)
def test_new_pickle_names_only_public_modules(device, expression):
    value = eval(expression, NAMESPACE)
    module_names = [
        text.partition(":")[0] for text in list_pickled_strings(value) if text.startswith("cupola")
    ]
    assert module_names
    assert [name for name in module_names if "._" in name] == []
    for duplicate in (pickle.loads(pickle.dumps(value)), copy.copy(value), copy.deepcopy(value)):
        assert type(duplicate) is type(value)
        assert get_state(duplicate) == get_state(value)


def test_copy_of_options_subclass_is_independent():
    options = DerivedOptions(priority=-1, label="first")
    duplicate = copy.copy(options)
    duplicate.label = "second"
    assert (type(duplicate), duplicate.priority, options.label) == (DerivedOptions, -1, "first")


def test_pickle_loads_in_a_process_that_has_not_imported_cupola(run_python):
    stored_pickle = base64.b64decode(STORED_PICKLES["core.Host(1)"])
    process = run_python("-c", f"import pickle; print(pickle.loads({stored_pickle!r}).numa_id)")
    assert (process.stdout, process.stderr) == ("1\n", "")


@pytest.mark.parametrize("module_name", ["cupola.core._missing", "cupola.core.views._missing"])
def test_unknown_module_is_still_an_import_error(module_name):
    with pytest.raises(ModuleNotFoundError, match=module_name):
        __import__(module_name)
