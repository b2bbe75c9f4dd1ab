"""The corpus computes the same results on a GPU and, in a child process, on the CPU device.

After PTX, a GPU's assembler may still fuse a multiply and an add, which rounds once and not twice. So both
devices run the corpus built with `fma=False`, which forbids that; an explicit `fmaf` stays fused on both.
Every output must then agree bit for bit, unless its case declares it approximate. Those may differ by twice
their stated error, since each device may be that far from the reference.
"""

import fcntl
import os
import pickle
import subprocess
import sys
import traceback
from pathlib import Path

import numpy as np
import pytest

from cupola.core import Device
from tests.cpu.corpus import harness

MAX_REPORTED_MISMATCHES = 6


@pytest.fixture(scope="module")
def cpu_results(request, tmp_path_factory):
    """The selected cases' outputs on the CPU device. The first xdist worker computes them for all."""
    names = [
        item.callspec.params["name"] for item in request.session.items if "cpu_results" in item.fixturenames
    ]
    base_directory = tmp_path_factory.getbasetemp()
    file = (
        base_directory.parent if "PYTEST_XDIST_WORKER" in os.environ else base_directory
    ) / "corpus-on-cpu.pickle"
    with file.open("a+b") as shared:
        fcntl.flock(shared, fcntl.LOCK_EX)
        if not file.stat().st_size:
            child = subprocess.run(
                [
                    sys.executable,
                    "-X",
                    "faulthandler",
                    "-m",
                    "tests.cpu.corpus.test_same_on_both_devices",
                    file,
                    *names,
                ],
                cwd=Path(__file__).parents[3],
                env=os.environ | {"CUPOLA_DEVICE": "cpu"},
                capture_output=True,
                text=True,
            )
            if child.returncode:
                pytest.fail(f"status {child.returncode} after {child.stdout[-60:]}{child.stderr}", False)
    return pickle.loads(file.read_bytes())


def format_difference(gpu_output, cpu_output):
    """Describe how two outputs differ, with the first mismatches and their bits. Empty if they agree."""
    try:
        if gpu_output.kind == "approximate":
            cpu_output.assert_close(gpu_output.values, tolerance_factor=2)
        else:
            harness.assert_same_bits(cpu_output.values, gpu_output.values)
    except AssertionError as failure:
        summary = "; ".join(
            line for line in str(failure).splitlines() if line.startswith(("Mismatched", "Max"))
        )
    else:
        return ""
    lines = [
        f"{gpu_output.kind} {gpu_output.label} (rtol {gpu_output.rtol}, atol {gpu_output.atol}): {summary}"
    ]
    reference = np.broadcast_to(gpu_output.reference, gpu_output.values.shape)
    for index in np.ndindex(gpu_output.values.shape):
        gpu, cpu = gpu_output.values[index], cpu_output.values[index]
        is_close = gpu_output.kind == "approximate" and np.isclose(
            complex(cpu), complex(gpu), 2 * gpu_output.rtol, 2 * gpu_output.atol, equal_nan=True
        )
        if gpu.tobytes() != cpu.tobytes() and not is_close and len(lines) <= MAX_REPORTED_MISMATCHES:
            formatted = [f"{value!s} ({value.dtype} 0x{value.tobytes()[::-1].hex()})" for value in (gpu, cpu)]
            lines.append(
                f"  {list(index)}: GPU {formatted[0]}, CPU {formatted[1]}, reference {reference[index]}"
            )
    return "\n".join(lines)


def test_a_difference_is_reported_with_its_index_and_bits():
    gpu_output, cpu_output = (harness.expect_exact(np.float32([1, zero]), [1, 0]) for zero in (0.0, -0.0))
    assert not format_difference(gpu_output, gpu_output)
    assert "[1]: GPU 0.0 (float32 0x00000000), CPU -0.0 (float32 0x80000000)" in format_difference(
        gpu_output, cpu_output
    )


@pytest.mark.gpu
@pytest.mark.parametrize("name", harness.collect_cases())
def test_both_devices_agree(name, device, cpu_results):
    assert cpu_results["device"] != device.name
    if isinstance(cpu_results[name], str):
        pytest.fail(f"on the CPU device: {cpu_results[name]}", pytrace=False)
    pairs = zip(harness.run_case(name, "unfused"), cpu_results[name], strict=True)
    if report := [
        f"output {index}, {message}"
        for index, pair in enumerate(pairs)
        if (message := format_difference(*pair))
    ]:
        pytest.fail("\n".join(report), pytrace=False)


def run_or_format_traceback(name):
    print(name, flush=True)  # The last line printed names the case that crashed.
    try:
        return harness.run_case(name, "unfused")
    except (Exception, pytest.skip.Exception):
        return traceback.format_exc()


if __name__ == "__main__":
    Device(0).set_current()
    results = {name: run_or_format_traceback(name) for name in sys.argv[2:]}
    Path(sys.argv[1]).write_bytes(pickle.dumps(results | {"device": Device(0).name}))
