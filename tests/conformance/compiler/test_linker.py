"""`Linker`."""

import pickle
import weakref

import pytest

from cupola.core import Linker, LinkerOptions, ObjectCode
from cupola.core.typing import CompilerBackendType
from tests.support.compiling import ARCH, CALLER, HELPER, STORE, compile_source, run_store_kernel


def require_nvjitlink(*version):
    from cupola.bindings import nvjitlink

    if Linker.which_backend() is CompilerBackendType.DRIVER or nvjitlink.version() < version:
        pytest.skip("needs a newer nvJitLink")


def compile_inputs(target, **options):
    options |= {"link_time_optimization": target == "ltoir", "relocatable_device_code": True}
    return [compile_source(source, target, **options) for source in (CALLER, HELPER)]


def create_linker(*codes, **options):
    return Linker(*codes, options=LinkerOptions(**options))


@pytest.mark.parametrize("target", ["ptx", "cubin"])
def test_linked_code_runs(device, target):
    code = create_linker(*compile_inputs(target), name="both").link("cubin")
    assert (code.name, code.code_type, code.symbol_mapping) == ("both", "cubin", {})
    assert run_store_kernel(code.get_kernel("store")) == 42


def test_inputs_can_be_files(device, tmp_path):
    caller, helper = compile_inputs("ptx")
    (tmp_path / "helper.ptx").write_bytes(helper.code.rstrip(b"\0"))
    code = Linker(caller, ObjectCode.from_ptx(tmp_path / "helper.ptx")).link("cubin")
    assert run_store_kernel(code.get_kernel("store")) == 42


def test_link_time_optimization(device):
    require_nvjitlink()
    code = create_linker(*compile_inputs("ltoir"), link_time_optimization=True).link("cubin")
    assert run_store_kernel(code.get_kernel("store")) == 42
    ptx = create_linker(*compile_inputs("ltoir"), link_time_optimization=True, ptx=True).link("ptx").code
    assert b"42" in ptx.partition(b".entry")[2]
    assert b"call" not in ptx


def test_ltoir_output_can_be_relinked(device):
    require_nvjitlink(13, 3)
    first_output = create_linker(*compile_inputs("ltoir"), link_time_optimization=True).link("ltoir")
    assert first_output.code_type == "ltoir"
    second_input = ObjectCode.from_ltoir(first_output.code)
    assert (
        run_store_kernel(
            create_linker(second_input, link_time_optimization=True).link("cubin").get_kernel("store")
        )
        == 42
    )


def test_incremental_link(device):
    require_nvjitlink(13, 2)
    caller, helper = compile_inputs("cubin")
    partial = create_linker(caller, incremental=True).link("cubin")
    assert run_store_kernel(create_linker(partial, helper).link("cubin").get_kernel("store")) == 42
    with pytest.raises(ValueError, match="incremental"):
        create_linker(caller, incremental=True).link("ptx")


def test_undefined_symbol_is_named(device):
    require_nvjitlink()
    linker = create_linker(compile_inputs("cubin")[0])
    with pytest.raises(Exception, match="_Z6helperi"):
        linker.link("cubin")
    assert "_Z6helperi" in linker.get_error_log()


def test_logs_are_available_after_close(device):
    require_nvjitlink()
    linker = create_linker(*compile_inputs("ptx"), verbose=True)
    linker.link("cubin")
    linker.close()
    assert linker.get_error_log() == ""
    assert "store" in linker.get_info_log()


def test_closed_linker(device):
    linker = create_linker(compile_source(STORE))
    assert int(linker.handle) != 0
    assert not linker.is_closed
    assert weakref.ref(linker)() is linker
    with pytest.raises(TypeError):
        pickle.dumps(linker)
    linker.close()
    linker.close()
    assert (linker.is_closed, int(linker.handle)) == (True, 0)
    for operation in (lambda: linker.link("cubin"), linker.get_info_log, linker.get_error_log):
        with pytest.raises(RuntimeError, match="closed"):
            operation()


def test_invalid_arguments():
    require_nvjitlink()
    code = compile_source(STORE, arch=ARCH)
    with pytest.raises(ValueError, match="At least one"):
        Linker()
    with pytest.raises(TypeError, match="ObjectCode"):
        create_linker(code.code, arch=ARCH)
    with pytest.raises(ValueError, match="fatbin"):
        create_linker(code, arch=ARCH).link("fatbin")
    with pytest.raises(ValueError, match="link_time_optimization"):
        create_linker(code, arch=ARCH).link("ltoir")
    with pytest.raises(ValueError, match="LTOIR output is not supported"):
        create_linker(code, arch=ARCH, link_time_optimization=True).link("ltoir")
    with pytest.raises(ValueError, match="incremental and ptx"):
        create_linker(code, arch=ARCH, incremental=True, ptx=True)
