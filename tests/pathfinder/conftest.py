"""A fake installation in a temporary directory, which a subprocess searches."""

import ast
import os
import shutil
import subprocess
import sys

import pytest

PRELUDE = """
import ctypes, site, sys
import {package}.pathfinder as p
if "{package}" == "cupola":
    from cupola._support import operating_system
    operating_system.LOADER_CACHE_PATH = p._search_paths.DEFAULT_TOOLKIT_ROOT = "/nonexistent"
sys.path[:] = [entry for entry in sys.path if not entry.endswith("-packages")] + [{site_directory!r}]
site.getsitepackages = lambda: [{site_directory!r}]
load = p.load_nvidia_dynamic_lib
def locate(name):
    return load(name).abs_path, load(name).found_via
def capture_error(function, name):
    try:
        function(name)
    except Exception as error:
        return type(error).__name__, str(error)
"""


class FakeInstallation:
    def __init__(self, root, build_directory):
        self.root, self.build_directory = root, build_directory
        self.site_directory = root / "site-packages"
        self.environment = {"PATH": os.environ["PATH"]}
        self.cwd = root

    def create_file(self, path, text=""):
        path = self.root / path
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        path.chmod(0o755)
        return str(path)

    def create_library(self, path, code=""):
        """Compile a shared library at `path`, with its file name as its soname."""
        path = self.create_file(path)
        soname = os.path.basename(path)
        binary = self.build_directory / f"{soname}.{hash(code)}"
        if not binary.exists():
            command = ["cc", "-shared", "-fPIC", f"-Wl,-soname,{soname}", "-o", binary, "-xc", "-"]
            subprocess.run(command, input=code, text=True, check=True)
        shutil.copy(binary, path)
        return path

    def install_driver(self, version):
        self.create_library(
            "driver/libcuda.so.1", f"int cuDriverGetVersion(int* v) {{ *v = {version}; return 0; }}"
        )
        self.set_path_variables(LD_LIBRARY_PATH="driver")

    def set_path_variables(self, **directories):
        self.environment |= {name: str(self.root / directory) for name, directory in directories.items()}

    def evaluate(self, expression, setup_code="", package="cupola"):
        prelude = PRELUDE.format(package=package, site_directory=str(self.site_directory))
        script = f"import sys; sys.path[:] = {sys.path!r}\n{prelude}{setup_code}\nprint(repr(({expression})))"
        process = subprocess.run(
            [sys.executable, "-c", script], env=self.environment, cwd=self.cwd, capture_output=True, text=True
        )
        assert process.returncode == 0, process.stderr
        return ast.literal_eval(process.stdout)


@pytest.fixture(scope="session")
def library_build_directory(tmp_path_factory):
    return tmp_path_factory.mktemp("libraries")


@pytest.fixture
def installation(tmp_path, library_build_directory):
    root = tmp_path.resolve() / "café au lait"
    root.mkdir()
    return FakeInstallation(root, library_build_directory)
