"""The tables and stubs, against the headers, the C compiler and NVIDIA's packages."""

import importlib
import inspect
import subprocess
import sys
from pathlib import Path

import pytest

from cupola.bindings import _schema, _symbols
from tests.bindings.samples import SampleFactory

ROOT = Path(__file__).parents[2]
LIBRARIES = ["driver", "runtime", "nvrtc"]
# Imports and internal names of NVIDIA's modules.
NOT_API = {"Any", "Optional", "ctypes", "cuda", "cudaBindingsDriverGlobal", "cudaBindingsRuntimeGlobal"}


def import_both_modules(library):
    return (importlib.import_module(f"{package}.bindings.{library}") for package in ("cupola", "cuda"))


def test_tables_and_stubs_regenerate_unchanged():
    pytest.importorskip("clang.cindex")
    process = subprocess.run(
        [sys.executable, "-m", "tools.bindgen", "--check"], cwd=ROOT, capture_output=True, text=True
    )
    assert process.returncode == 0, process.stdout + process.stderr
    assert "matches nothing" not in process.stderr


def test_generator_rejects_an_unclassified_parameter(tmp_path):
    pytest.importorskip("clang.cindex")
    from tools.bindgen import overlay
    from tools.bindgen.tuple_api.table import build_table

    text = (overlay.OVERLAY_DIRECTORY / "nvrtc.toml").read_text()
    (tmp_path / "nvrtc.toml").write_text(text.replace('"nvrtcGetPTX.ptx"', '"somethingElse"'))
    with pytest.raises(SystemExit, match=r"nvrtcGetPTX\.ptx \(char\*\)"):
        build_table(overlay.Overlay(tmp_path / "nvrtc.toml"), "nvrtc")


def generate_layout_checks(library, name, c_type):
    """Yield C expressions that are true if the layout is correct, including that of anonymous structs."""
    size, alignment, members = _schema.parse_layout(library, name)
    yield f"sizeof({c_type}) == {size} && alignof({c_type}) == {alignment}"
    for member in members:
        field = f"(({c_type}*)0)->{member.name}"
        yield f"__builtin_offsetof({c_type}, {member.name}) == {member.offset}"
        yield f"sizeof({field}) == {getattr(get_class(library, name), member.name).ctype.size}"
        if member.type[0] in "iu" and member.type[1:].isdigit():
            yield f"((__typeof__({field}))-1 < 0) == {int(member.type[0] == 'i')}"
        if member.type.startswith("anon_"):
            yield from generate_layout_checks(library, member.type, f"__typeof__({field})")


def get_class(library, name):
    return getattr(importlib.import_module(_symbols.get_table(library).MODULE), name)


@pytest.mark.parametrize("library", LIBRARIES + [f"{library}12" for library in LIBRARIES])
def test_layouts_and_values_match_the_c_compiler(library, tmp_path):
    pytest.importorskip("clang.cindex")
    from tools.bindgen.headers import STUB_INCLUDE_DIRECTORY
    from tools.bindgen.overlay import OVERLAY_DIRECTORY, Overlay

    overlay, table = (
        Overlay(OVERLAY_DIRECTORY / f"{library.removesuffix('12')}.toml"),
        _symbols.get_table(library),
    )
    checks = [f"(long long)({name}) == {value}" for name, value in table.CONSTANTS.items()]
    checks += [f"sizeof({name}) == {get_class(library, name)._ctype.size}" for name in table.HANDLES]
    for enum in table.ENUMS:
        checks += [
            f"{name} == {member.value}" for name, member in get_class(library, enum).__members__.items()
        ]
    for name in table.STRUCTS:
        if not name.startswith("anon_"):
            checks += generate_layout_checks(library, name, name)
    # In C++, a tag is a type name, and a nested one must be qualified.
    nested = {name for name in table.STRUCTS if name.startswith("CUstreamMemOp")}
    source = "".join(f"#include <{header}>\n" for header in ["stdio.h", *overlay.settings["headers"]])
    source += "".join(f"typedef CUstreamBatchMemOpParams::{name} {name};\n" for name in nested)
    source += "int main() {\n" + "".join(f'if (!({check})) puts("{check}");\n' for check in checks) + "}"
    include_flags = [
        f"-I{directory}"
        for directory in (*overlay.fetch_include_directories(library), STUB_INCLUDE_DIRECTORY)
    ]
    command = ["c++", "-xc++", "-", "-w", *include_flags, "-o", tmp_path / "check"]
    subprocess.run(command, input=source, text=True, check=True)
    assert subprocess.check_output([tmp_path / "check"], text=True) == ""
    assert len(checks) > 10


@pytest.mark.parametrize("library", LIBRARIES)
def test_public_names_match_nvidia(library):
    cupola_module, load_nvidia_module = import_both_modules(library)
    names = {name for name in dir(load_nvidia_module) if not name.startswith("_")} - NOT_API
    assert names <= set(dir(cupola_module))
    for name in names:
        cupola_value, nvidia_value = getattr(cupola_module, name), getattr(load_nvidia_module, name)
        if isinstance(nvidia_value, type) and issubclass(nvidia_value, int):
            assert dict(cupola_value.__members__) == dict(nvidia_value.__members__), name
        elif isinstance(nvidia_value, type):
            assert {field for field in dir(nvidia_value) if not field.startswith("_")} <= set(
                dir(cupola_value)
            ), name
        elif callable(nvidia_value):
            signatures = [
                [(p.name, p.default) for p in inspect.signature(f).parameters.values()]
                for f in (cupola_value, nvidia_value)
            ]
            assert signatures[0] == signatures[1], name
        else:
            assert cupola_value == nvidia_value, name


@pytest.mark.parametrize("library", LIBRARIES)
def test_field_access_matches_nvidia(library):
    factories = [
        SampleFactory(library, *pair)
        for pair in zip(import_both_modules(library), import_both_modules("driver"), strict=True)
    ]
    cupola_samples, nvidia_samples = factories
    structs = [
        n
        for n in cupola_samples.table.STRUCTS
        if hasattr(nvidia_samples.module, n) and not n.startswith(("anon_", "CUstreamMemOp"))
    ]
    for name in structs:
        values = [samples.create_value(name, name) for samples in factories]
        assert cupola_samples.to_comparable(values[0]) == nvidia_samples.to_comparable(values[1]), name
        for member in cupola_samples.list_members(name):
            if member.type.startswith("anon_") or member.name == "dstActBytes":
                continue
            if member.type.endswith("*"):  # read back immediately, since fields may share a union
                for samples, value in zip(factories, values, strict=True):
                    if member.name not in ("dsts", "srcs", "phGraph_out"):
                        setattr(value, member.name, samples.create_value(member.type, member.name))
                if member.name == "phGraph_out":
                    continue
            try:
                expected = nvidia_samples.to_comparable(getattr(values[1], member.name))
            except ValueError:  # another member of the union overwrote this enum
                continue
            assert cupola_samples.to_comparable(getattr(values[0], member.name)) == expected, (
                name,
                member.name,
            )
    assert structs


def test_stubs_have_precise_types(tmp_path):
    api = pytest.importorskip("mypy.api")
    (tmp_path / "program.py").write_text(
        "from cupola.bindings import driver, runtime\n"
        "from cupola.bindings.checked import driver as checked\n"
        "reveal_type(driver.cuMemAlloc(4))\n"
        "reveal_type(checked.cuGraphGetNodes(0))\n"
        "reveal_type(driver.CUmemPoolProps().location.type)\n"
        "driver.cuStreamQuery(runtime.cudaStreamCreate()[1])\n"
        "driver.cuStreamQuery(driver.CUevent())\n"
    )
    options = [
        "--follow-imports=silent",
        "--no-site-packages",
        "--cache-dir",
        str(ROOT / "build" / "mypy-stubs"),
    ]
    report = api.run([*options, "--config-file", str(ROOT / "pyproject.toml"), str(tmp_path / "program.py")])[
        0
    ]
    lines = [
        line for line in report.replace("cupola.bindings.driver.", "").splitlines() if "program.py" in line
    ]
    assert '"tuple[CUresult, CUdeviceptr]"' in lines[0]
    assert "list[CUgraphNode]" in lines[1]
    assert '"CUmemLocationType"' in lines[2]
    assert [line.split(":")[1] for line in lines if "error" in line] == ["7"]
