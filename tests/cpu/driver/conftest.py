import os
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest

PRELUDE = """
import os, signal, sys, threading, time
from cupola.bindings import driver as cu
from tests.support.driver_api import *
"""
INITIALIZATION = """
unwrap(cu.cuInit(0))
unwrap(cu.cuCtxSetCurrent(unwrap(cu.cuDevicePrimaryCtxRetain(0))))
"""


@pytest.fixture
def run_script():
    """A function that runs a script in a subprocess on the CPU device, by default with a current context."""

    def run_in_subprocess(script, initialize=True, **environment):
        return subprocess.run(
            [sys.executable, "-c", PRELUDE + INITIALIZATION * initialize + textwrap.dedent(script)],
            env=os.environ | {"CUPOLA_DEVICE": "cpu"} | environment,
            cwd=Path(__file__).parents[3],
            capture_output=True,
            text=True,
            timeout=120,
        )

    return run_in_subprocess
