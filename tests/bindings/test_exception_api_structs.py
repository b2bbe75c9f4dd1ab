"""The struct classes of the exception-based API."""

import gc
import importlib
import pickle
import subprocess
import weakref

import numpy as np
import pytest

from cupola.bindings import cudla, cufile, nvml


@pytest.mark.parametrize("library", ["nvml", "cufile", "cudla"])
def test_layouts_match_the_c_compiler(library):
    pytest.importorskip("clang.cindex")
    from tools.bindgen.exception_api.type_mapper import TypeMapper
    from tools.bindgen.overlay import OVERLAY_DIRECTORY, Overlay

    overlay, module = (
        Overlay(OVERLAY_DIRECTORY / f"{library}.toml"),
        importlib.import_module(f"cupola.bindings.{library}"),
    )
    mapper = TypeMapper(overlay.parse_headers(library), overlay)
    checks, checked_names = [], set()

    def add_checks(c_type, record, dtype):
        checks.append(f"sizeof({c_type}) == {dtype.itemsize}")
        for field, name in zip(record.fields, dtype.names, strict=True):
            member, (field_dtype, offset) = f"(({c_type}*)0)->{field.name}", dtype.fields[name]
            checks.append(f"__builtin_offsetof({c_type}, {field.name}) == {offset}")
            checks.append(f"sizeof({member}) == {field_dtype.itemsize}")
            if field.type.startswith("anon_"):
                first = member + "[0]" * field_dtype.ndim
                add_checks(
                    f"__typeof__({first})",
                    mapper.headers.records[field.type.partition("[")[0]],
                    field_dtype.base,
                )

    for c_name, record in mapper.headers.records.items():
        if (name := mapper.get_class_name(c_name)) in dir(module):
            dtype = getattr(module, name)._get_dtype()
            assert memoryview(np.frombuffer(getattr(module, name)(), "u1")).nbytes == dtype.itemsize
            add_checks(c_name, record, dtype)
            checked_names.add(name)
    assert checked_names == {name for name in dir(module) if hasattr(getattr(module, name), "from_ptr")}
    source = f"#include <{overlay.settings['headers'][0]}>\n" + "".join(
        f'_Static_assert({c}, "{c}");\n' for c in checks
    )
    command = [
        "cc",
        "-xc",
        "-",
        "-fsyntax-only",
        *(f"-I{directory}" for directory in overlay.fetch_include_directories(library)),
    ]
    process = subprocess.run(command, input=source, text=True, capture_output=True)
    assert process.returncode == 0, process.stderr


def test_a_struct_is_zeroed_memory_with_fields():
    memory = nvml.Memory()
    memory.free = 2**63
    assert bytes(memory) == bytes(8) + (2**63).to_bytes(8, "little") + bytes(8)
    assert int(memory) == memory.ptr
    assert memory == nvml.Memory.from_buffer(bytes(memory)) != nvml.Memory()
    memory[0] = np.array([(1, 2, 3)], nvml.memory_dtype)
    assert (memory.total, memory.free, memory.used) == (1, 2, 3)


def test_views_share_memory_and_copies_do_not():
    data = np.zeros(1, nvml.memory_dtype)
    nvml.Memory.from_data(data).total = 1
    nvml.Memory.from_ptr(data.ctypes.data, owner=data).free = 2
    nvml.Memory.from_ptr(data.ctypes.data).used = 3
    assert data.tolist() == [(1, 2, 0)]


def test_nested_field_is_a_view_that_retains_its_parent():
    stats = cufile.StatsLevel3()
    stats.detailed.basic.read_ops.ok = 5
    stats.detailed.read_size_kb_hist[3] = 6
    stats.per_gpu_stats[15].n_mmap = 7
    counter, histogram, gpus = (
        stats.detailed.basic.read_ops,
        stats.detailed.read_size_kb_hist,
        stats.per_gpu_stats,
    )
    del stats
    other_structs = [cufile.StatsLevel3() for _ in range(8)]
    assert (counter.ok, histogram[3], gpus.n_mmap[15], len(other_structs)) == (5, 6, 7, 8)


def test_array_fields_are_scalars_or_columns_by_length():
    processes = nvml.ProcessInfo(3)
    processes.pid = [10, 20, 30]
    processes[-1].used_gpu_memory = 7
    processes[0] = processes[2]
    assert [(process.pid, process.used_gpu_memory) for process in processes] == [(30, 7), (20, 0), (30, 7)]
    assert type(processes[1].pid) is int
    assert processes[1:].pid.tolist() == processes["pid"][1:].tolist() == [20, 30]
    assert processes[::2].pid.tolist() == [30, 30]
    assert np.asarray(processes).dtype == nvml.process_info_dtype
    assert pickle.loads(pickle.dumps(processes)) == processes
    assert (len(nvml.ProcessInfo(0)), nvml.ProcessInfo(0).pid.tolist()) == (0, [])


def test_union_in_an_array_is_accessed_through_numpy():
    descriptor = cufile.Descr()
    descriptor.handle.fd = 5
    assert np.frombuffer(descriptor, "i4")[2] == descriptor.handle.fd[0] == 5


def test_pointer_field_retains_its_array_and_sets_its_count():
    task, process_list = cudla.Task(), nvml.ProcessDetailList_v1()
    assert process_list.proc_array == []
    task.output_tensor = [2**40, 2**41]
    process_list.proc_array = nvml.ProcessDetail_v1(2)
    process_list.proc_array[1].pid = 9
    old_array = process_list.proc_array
    process_list.proc_array = nvml.ProcessDetail_v1(1)
    process_list.num_proc_array_entries = 1000
    assert (list(task.output_tensor), task.num_output_tensors) == ([2**40, 2**41], 2)
    assert (old_array.pid.tolist(), len(process_list.proc_array)) == ([0, 9], 1)


def test_array_releases_its_owner():
    data = np.zeros(2, nvml.process_info_dtype)
    reference = weakref.ref(data)
    processes = nvml.ProcessInfo.from_data(data)
    del data
    assert processes.pid.tolist() == [0, 0]
    assert reference() is not None
    del processes
    gc.collect()
    assert reference() is None


def create_assignment(target, name, value):
    return lambda: setattr(target, name, value)


@pytest.mark.parametrize(
    ("action", "error", "message"),
    [
        (create_assignment(nvml.Memory(), "total", -1), OverflowError, "Memory.total is -1"),
        (create_assignment(nvml.Memory(), "total", 1.5), TypeError, "Memory.total must be an integer"),
        (create_assignment(nvml.Memory(), "totl", 1), AttributeError, "totl"),
        (create_assignment(nvml.PciInfo(), "bus_id", "x" * 32), ValueError, "at most 31"),
        (create_assignment(nvml.PlatformInfo_v2(), "ib_guid", [1, 2]), ValueError, "holds 16 items, not 2"),
        (create_assignment(nvml.ExcludedDeviceInfo(), "pci_info", nvml.Memory()), TypeError, "PciInfo"),
        (create_assignment(nvml.Memory.from_buffer(bytes(24)), "total", 1), ValueError, "read-only"),
        (
            create_assignment(nvml.ExcludedDeviceInfo.from_buffer(bytes(148)).pci_info, "bus", 1),
            ValueError,
            "read-only",
        ),
        (create_assignment(nvml.ProcessInfo.from_buffer(bytes(48)), "pid", 1), ValueError, "read-only"),
        (lambda: nvml.Memory.from_buffer(bytes(48)), ValueError, "24 bytes"),
        (lambda: nvml.Memory.from_data(np.zeros(3)), ValueError, "dtype"),
        (lambda: nvml.Memory.from_data([1]), TypeError, "NumPy"),
        (lambda: nvml.Memory.from_ptr(0), ValueError, "null"),
        (lambda: nvml.Memory(1), TypeError, "no arguments"),
        (lambda: nvml.Memory.__new__(nvml.Memory).total, TypeError, "Memory"),
        (lambda: nvml.Memory.total.__get__(nvml.PciInfo()), TypeError, "field of Memory"),
        (lambda: nvml.ProcessInfo(-1), ValueError, "cannot hold"),
        (lambda: nvml.ProcessInfo(2**61), ValueError, "cannot hold"),
        (lambda: nvml.ProcessInfo(2)[2], IndexError, "out of bounds"),
        (
            lambda: nvml.ProcessInfo.from_data(np.zeros(4, nvml.process_info_dtype)[::2]),
            ValueError,
            "contiguous",
        ),
        (lambda: int(nvml.ProcessInfo(2)), TypeError, "ptr"),
    ],
)
def test_invalid_use_raises(action, error, message):
    with pytest.raises(error, match=message):
        action()
