"""Fixtures that run Python and the `cupola` command in a subprocess."""

import os
import subprocess
import sys

import pytest


def get_child_environment():
    """Return the environment with an absolute `PYTHONPATH`, which is valid in any working directory."""
    entries = os.environ.get("PYTHONPATH", "").split(os.pathsep)
    return os.environ | {"PYTHONPATH": os.pathsep.join(map(os.path.abspath, filter(None, entries)))}


@pytest.fixture
def environment(tmp_path):
    """The environment of a child process, with a private cache directory."""
    variables = get_child_environment() | {"CUPOLA_CACHE_DIR": str(tmp_path / "cache")}
    return {name: value for name, value in variables.items() if value and name != "CUPOLA_CACHE"}


@pytest.fixture
def run_python(tmp_path, environment):
    """Run Python in `tmp_path`. Keyword arguments set environment variables, and `None` unsets one."""

    def run_interpreter(*arguments, stdin="", **variables):
        child_environment = {
            name: str(value) for name, value in (environment | variables).items() if value is not None
        }
        command_line = [sys.executable, *arguments]
        return subprocess.run(
            command_line, cwd=tmp_path, env=child_environment, input=stdin, capture_output=True, text=True
        )

    return run_interpreter


@pytest.fixture
def run_cupola(run_python):
    """Run the `cupola` command, with the same arguments as `run_python`."""
    return lambda *arguments, **variables: run_python("-m", "cupola", *arguments, **variables)
