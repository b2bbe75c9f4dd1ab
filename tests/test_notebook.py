import sys

import pytest

import cupola

SOURCE = "__global__ void store(int* x) { *x = VALUE; }"


@pytest.fixture(scope="module")
def shell(tmp_path_factory):
    module = pytest.importorskip("IPython.core.interactiveshell")
    config = pytest.importorskip("traitlets.config").Config({"HistoryManager": {"enabled": False}})
    with pytest.MonkeyPatch.context() as monkeypatch:
        monkeypatch.setitem(sys.modules, "__main__", sys.modules["__main__"])  # IPython replaces it.
        shell = module.InteractiveShell(ipython_dir=str(tmp_path_factory.mktemp("ipython")), config=config)
    shell.run_line_magic("load_ext", "cupola")
    return shell


@pytest.mark.parametrize(("line", "name"), [("-DVALUE=7", "kernels"), ("module '-DVALUE=3 + 4'", "module")])
def test_cell_compiles_into_a_variable(shell, line, name):
    shell.run_cell_magic("cuda", line, SOURCE)
    x = cupola.zeros(1, "int32")
    shell.user_ns[name].store[1, 1](x)
    assert x.item() == 7


def test_error_has_the_line_of_the_cell_and_keeps_the_variable(shell):
    shell.user_ns["previous"] = 1
    with pytest.raises(Exception, match=r'\(2\).*"VALUE" is undefined'):
        shell.run_cell_magic("cuda", "previous", SOURCE)
    assert shell.user_ns["previous"] == 1


def test_invalid_name(shell):
    with pytest.raises(ValueError, match="takes a variable name"):
        shell.run_cell_magic("cuda", "a.b", SOURCE)
