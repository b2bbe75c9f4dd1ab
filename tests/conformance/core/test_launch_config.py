import numpy as np
import pytest

from cupola.bindings import driver
from cupola.core import LaunchConfig, LegacyPinnedMemoryResource, Program, ProgramOptions, launch
from tests.support.driver_api import unwrap


def test_fields_equality_and_repr():
    config = LaunchConfig(grid=2, block=(3, 4), shmem_size=8)
    assert repr(config) == (
        "LaunchConfig(grid=(2, 1, 1), cluster=None, block=(3, 4, 1), shmem_size=8, is_cooperative=False, "
        "programmatic_stream_serialization=False, cluster_scheduling_policy_preference=None, priority=0)"
    )
    equal_config = LaunchConfig(grid=(2, 1), block=(3, 4, 1), shmem_size=8)
    assert (equal_config, hash(equal_config)) == (config, hash(config))
    equal_config.grid = (5, 1, 1)
    assert equal_config != config


@pytest.mark.parametrize(
    "invalid_fields",
    [{"grid": None}, {"grid": 0}, {"grid": 1.0}, {"block": (1, 1, 1, 1)}, {"priority": 99}],
)
def test_invalid_values(device, invalid_fields):
    with pytest.raises(ValueError, match=next(iter(invalid_fields))):
        LaunchConfig(**{"grid": 1, "block": 1} | invalid_fields)


def run_kernel_body(device, stream, body, **fields):
    source = f'#include <cooperative_groups.h>\nextern "C" __global__ void k(int* out, int n) {{ {body} }}'
    options = ProgramOptions(arch=f"sm_{device.arch}", include_path=find_include_paths())
    kernel = Program(source, "c++", options).compile("cubin").get_kernel("k")
    output = LegacyPinnedMemoryResource().allocate(8)
    values = np.from_dlpack(output).view(np.int32)
    values[:] = 0
    launch(stream, LaunchConfig(**fields), kernel, output, np.int32(7))
    stream.sync()
    return values.tolist()


def find_include_paths():
    from cupola.pathfinder import find_nvidia_header_directory

    return [find_nvidia_header_directory(name) for name in ("cudart", "cccl")]


def test_cooperative_launch_synchronizes_grid(device, stream):
    body = "atomicAdd(out, n); cooperative_groups::this_grid().sync(); out[1] = out[0];"
    assert run_kernel_body(device, stream, body, grid=2, block=32, is_cooperative=True) == [448, 448]


def test_launch_with_priority(device, stream):
    priority = unwrap(driver.cuCtxGetStreamPriorityRange())[1]
    assert run_kernel_body(device, stream, "*out = n;", grid=1, block=1, priority=priority) == [7, 0]


@pytest.mark.gpu
def test_grid_is_measured_in_clusters(device, stream):
    body = "out[0] = gridDim.x; out[1] = cooperative_groups::this_cluster().num_blocks();"
    fields = {"grid": 3, "cluster": 2, "block": 1, "cluster_scheduling_policy_preference": "SPREAD"}
    assert run_kernel_body(device, stream, body, **fields) == [6, 2]


@pytest.mark.gpu
def test_programmatic_dependent_launch(device, stream):
    body = 'asm volatile("griddepcontrol.wait;"); *out = n;'
    assert run_kernel_body(device, stream, body, grid=1, block=1, programmatic_stream_serialization=True) == [
        7,
        0,
    ]
