"""`cupola run` and `cupola.alias()`."""

import importlib.util
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import cupola

DEVICE = "gpu" if cupola.is_available() else "cpu"
requires_nvidia_packages = pytest.mark.skipif(
    not importlib.util.find_spec("cuda"), reason="needs NVIDIA's packages"
)
PRINT_CORE_MODULE = "import cuda.core; print(cuda.core.__name__)"


def get_stdout(process):
    assert (process.returncode, process.stderr) == (0, "")
    return process.stdout.strip()


def prepend_to_pythonpath(environment, directory):
    return os.pathsep.join(filter(None, [str(directory), environment.get("PYTHONPATH")]))


@pytest.mark.parametrize(("program", "module"), [("core", "core"), ("bindings", "bindings.driver")])
def test_cuda_python_program_runs_unchanged(run_cupola, program, module):
    path = Path(__file__).with_name("programs") / f"with_{program}.py"
    assert get_stdout(run_cupola("run", "--device", DEVICE, path)) == f"passed on cupola.{module}"


@pytest.mark.parametrize(
    "arguments",
    [
        ["a directory/é.py", "--device", "cpu", "-h", "", "--", "-I"],
        ["-m", "show", "-E", "two words"],
        ["-uO", "-W", "ignore", "-XIS", "-mshow"],
        ["-c", "import show", "-S"],
        ["-", "x"],
        ["missing.py"],
        ["-m", "missing"],
        ["-c", "raise SystemExit(7)"],
        ["-c", "1 / 0"],
        ["-c", "import os; os.kill(os.getpid(), 15)"],
        ["-c", "raise KeyboardInterrupt"],
    ],
    ids=" ".join,
)
def test_arguments_and_exit_status_match_python(run_python, run_cupola, tmp_path, arguments):
    script = "import sys; print(__name__, sys.argv, sys.orig_argv, sys.path, sys.flags, sys.stdin.read())"
    (tmp_path / "a directory").mkdir()
    for name in ("show.py", "a directory/é.py"):
        (tmp_path / name).write_text(script)
    actual, expected = run_cupola("run", *arguments, stdin=script), run_python(*arguments, stdin=script)
    assert (actual.returncode, actual.stdout, actual.stderr) == (
        expected.returncode,
        expected.stdout,
        expected.stderr,
    )
    assert expected.stdout or expected.returncode


def test_signal_is_delivered_to_program(environment):
    program = """
import os, signal, sys, time
signal.signal(signal.SIGTERM, lambda *_: sys.exit(9))
print(os.getpid(), flush=True)
for _ in range(6000): time.sleep(0.01)"""
    arguments = [sys.executable, "-m", "cupola", "run", "-c", program]
    with subprocess.Popen(arguments, env=environment, stdout=subprocess.PIPE) as child:
        assert int(child.stdout.readline()) == child.pid
        child.send_signal(signal.SIGTERM)
    assert child.returncode == 9


CHILD_PROCESS_PROGRAM = f"""
import multiprocessing, subprocess, sys

if __name__ == "__main__":
    if sys.argv[1:]:
        import cupola
        cupola.alias()
    subprocess.run([sys.executable, "-c", {PRINT_CORE_MODULE!r}])
    for method in ("fork", "spawn", "forkserver"):
        child = multiprocessing.get_context(method).Process(target=exec, args=[{PRINT_CORE_MODULE!r}])
        child.start()
        child.join()
    {PRINT_CORE_MODULE}
"""


def test_child_processes_inherit_aliases(run_python, run_cupola, tmp_path):
    (tmp_path / "children.py").write_text(CHILD_PROCESS_PROGRAM)
    for process in (run_cupola("run", "children.py"), run_python("children.py", "by alias()")):
        assert get_stdout(process).split() == ["cupola.core"] * 5


def test_aliases_resolve_to_identical_objects(run_cupola):
    program = """
import importlib, importlib.util, pickle, cupola
import cuda.bindings.driver, cuda.core.system.typing
from cuda import pathfinder
from cuda.core.graph import GraphBuilder
from cuda.core._utils.cuda_utils import CUDAError, NVRTCError
assert cuda.bindings.driver is importlib.import_module("cupola.bindings.driver")
assert cuda.core.system.typing is importlib.import_module("cupola.core.system.typing")
assert pathfinder is cupola.pathfinder and pathfinder.__spec__.name == "cupola.pathfinder"
assert pickle.loads(pickle.dumps(GraphBuilder)) is cupola.core.graph.GraphBuilder
assert (CUDAError, NVRTCError) == (cupola.core.CUDAError, cupola.core.NVRTCError)
assert importlib.util.find_spec("cuda.core.utils") and not importlib.util.find_spec("cuda.core.cu13")
"""
    get_stdout(run_cupola("run", "-c", program))


def test_versions_match_implemented_api(run_cupola):
    program = """
from importlib.metadata import version
from cuda import bindings, core, pathfinder
print(bindings.__version__, core.__version__, pathfinder.__version__)
print(version("cuda-bindings"), version("cuda_core"), version("CUDA.pathfinder"))
"""
    assert get_stdout(run_cupola("run", "-c", program)).splitlines() == ["13.5.1 1.3.1 1.10.2"] * 2


@pytest.mark.parametrize("nvidia", [pytest.param("visible", marks=requires_nvidia_packages), "hidden"])
def test_other_cuda_packages_resolve_as_before(run_cupola, tmp_path, nvidia):
    (tmp_path / "later/cuda/tile").mkdir(parents=True)
    (tmp_path / "later/cuda/tile/__init__.py").write_text("from cuda.core import Device")
    program = f"""
import os, sys
if {nvidia == "hidden"}:
    sys.path[:] = [entry for entry in sys.path if not os.path.isdir(entry + "/cuda")]
{PRINT_CORE_MODULE}
sys.path.append("later")
import cuda.tile
print(cuda.tile.Device is sys.modules["cupola.core"].Device)
import cuda.missing
"""
    process = run_cupola("run", "-c", program)
    assert process.stdout.split() == ["cupola.core", "True"]
    assert "No module named 'cuda.missing'" in process.stderr


def test_user_sitecustomize_runs_once(run_cupola, environment, tmp_path):
    (tmp_path / "site").mkdir()
    (tmp_path / "site/sitecustomize.py").write_text("print('mine'); mine = True")
    program = f"import sitecustomize; assert sitecustomize.mine; {PRINT_CORE_MODULE}"
    process = run_cupola(
        "run", "-u", "-c", program, PYTHONPATH=prepend_to_pythonpath(environment, tmp_path / "site")
    )
    assert get_stdout(process).split()[-2:] == ["mine", "cupola.core"]


@pytest.mark.parametrize(
    ("arguments", "variable", "expected_device"),
    [
        ([], None, "gpu"),
        ([], "cpu", "cpu"),
        (["--device", "cpu"], "gpu", "cpu"),
        (["--device=auto"], "", "auto"),
    ],
)
def test_device_defaults_to_gpu(run_cupola, arguments, variable, expected_device):
    program = "import os; print(os.environ['CUPOLA_DEVICE'])"
    assert get_stdout(run_cupola("run", *arguments, "-c", program, CUPOLA_DEVICE=variable)) == expected_device


@pytest.mark.skipif(DEVICE == "gpu", reason="needs a machine with no GPU")
def test_gpu_probe_fails_without_gpu(run_cupola):
    program = "from cuda.bindings import driver\ntry: driver.cuInit(0)\nexcept RuntimeError as e: print(e)"
    assert "libcuda.so.1 was not found" in get_stdout(run_cupola("run", "-c", program, CUPOLA_DEVICE=None))


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "Specify a program"),
        (["--device", "cuda", "x.py"], "--device must be gpu, cpu or auto, not 'cuda'"),
        (["--device"], "--device must be"),
        (["-uI", "x.py"], "-I would disable the aliases"),
        (["-W", "ignore", "-E", "x.py"], "-E would disable the aliases"),
    ],
)
def test_invalid_command_prints_one_line(run_cupola, arguments, message):
    process = run_cupola("run", *arguments)
    assert (process.returncode, process.stderr.count("\n")) == (1, 1)
    assert message in process.stderr


def test_alias_can_be_called_twice_and_keeps_the_device_in_use(run_python):
    program = f"""
import os, cupola
cupola.core.Device()
cupola.alias(), cupola.alias()
{PRINT_CORE_MODULE}
print(os.environ["CUPOLA_DEVICE"], os.environ["PYTHONPATH"].count("startup"))
cupola.alias("gpu")
"""
    process = run_python("-c", program, CUPOLA_DEVICE="cpu")
    assert process.stdout.split() == ["cupola.core", "cpu", "1"]
    assert "already runs on the cpu" in process.stderr


@requires_nvidia_packages
def test_alias_raises_if_nvidia_modules_are_imported(run_python):
    process = run_python("-c", "import cuda.pathfinder, cupola; cupola.alias()")
    assert "cuda.pathfinder is already imported" in process.stderr


@pytest.mark.parametrize("arguments", [["--help"], ["run", "-c", "pass"]])
def test_startup_avoids_slow_imports(run_cupola, arguments):
    imported_modules = run_cupola(*arguments, PYTHONPROFILEIMPORTTIME=1).stderr.split()
    assert "cupola.cli" in imported_modules
    assert not {"numpy", "cupola.core", "cupola.pathfinder", "importlib.metadata"} & set(imported_modules)


def test_explicitly_unloaded_library_is_not_unloaded_twice(run_cupola):
    program = """
from cuda.bindings import driver
from cuda.core import Device, Program
Device().set_current()
code = Program("__global__ void nothing() {}", "c++").compile("cubin")
handle = code.handle
del code
print(driver.cuLibraryUnload(handle)[0].name)
"""
    assert get_stdout(run_cupola("run", "--device", DEVICE, "-c", program)) == "CUDA_SUCCESS"
