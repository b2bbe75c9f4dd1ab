"""Grids, blocks and shared memory."""

import pickle

import numpy as np
import pytest

import cupola
from cupola.core import CUDAError, LaunchConfig, launch
from cupola.core.submission._scope import Scope


@pytest.mark.parametrize(
    ("grid", "block", "expected"),
    [
        (2, 3, [2, 1, 1, 3, 1, 1]),
        (np.int64(2), [3, np.uint8(2)], [2, 1, 1, 3, 2, 1]),
        (np.array([1, 2, 3]), (4, 3, 2), [1, 2, 3, 4, 3, 2]),
    ],
)
def test_dimensions_accept_integers_and_sequences(kernels, stream, grid, block, expected):
    launchers = (
        kernels.shape[grid, block],
        lambda output: launch(stream, LaunchConfig(grid=grid, block=block), kernels.shape, output),
        lambda output: launch(stream, {"grid": grid, "block": block}, kernels.shape, output),
    )
    for launcher in launchers:
        output = cupola.zeros(6, np.uint32)
        launcher(output)
        assert output.numpy().tolist() == expected


@pytest.mark.parametrize(
    ("grid", "block", "message_pattern"),
    [
        (1, 2048, "2048 threads, but the limit is 1024"),
        (1, (64, 32), "2048 threads, but the limit is 1024"),
        (1, (1, 1, 65), "65 along z, but the limit is 64"),
        (1, (2**30, 2**30, 16), "threads, but the limit is 1024"),
        ((1, 70000), 1, "70000 along y, but the limit is 65535"),
        (2**40, 1, "2147483647"),
        (1, 0, "at least 1, but has 0"),
        (-1, 1, "at least 0, but has -1"),
        (1, -4, "at least 1, but has -4"),
        (2.0, 1, "integers, but has 2.0"),
        ((1, 1, 1, 1), 1, "up to three"),
    ],
)
def test_invalid_dimensions_report_the_value_and_the_limit(kernels, grid, block, message_pattern):
    with pytest.raises(ValueError, match=message_pattern):
        kernels.fill[grid, block](None, 0, 0)


def test_a_kernel_has_its_own_limit_and_cuda_error_still_catches_it(kernels):
    kernels.narrow[1, 64]()
    with pytest.raises(CUDAError, match=r"65 threads, but the limit is 64.*__launch_bounds__.*INVALID_VALUE"):
        kernels.narrow[1, 65]()


def test_shared_memory_works_up_to_the_limit_of_the_device(kernels, device):
    limit, output = device.properties.max_shared_memory_per_block_optin, cupola.zeros(1, np.int32)
    assert limit > 48 * 1024
    kernels.last_shared[1, 1, None, limit](output, limit // 4)
    assert output.numpy() == 7
    with pytest.raises(ValueError, match=f"{limit + 4} bytes.*the limit is {limit}"):
        kernels.last_shared[1, 1, None, limit + 4](output, 1)


@pytest.mark.parametrize("grid", [0, (3, 0)])
def test_an_empty_grid_checks_the_arguments_and_runs_nothing(kernels, grid):
    output = cupola.zeros(6, np.uint32)
    kernels.shape[grid, 1](output)
    assert not output.numpy().any()
    with pytest.raises(TypeError, match="float64"):
        kernels.shape[grid, 1](cupola.zeros(6))


def test_stream_zero_is_the_default_stream(kernels):
    output = cupola.zeros(1, np.int32)
    kernels.last_shared[1, 1, 0, 8](output, 2)
    assert output.numpy() == 7


def test_a_launch_hook_receives_an_equal_config(kernels, stream):
    config = LaunchConfig((2, 3), (2, 1), 4, 8, True, True, "SPREAD", -1)
    scope, calls = Scope(), []
    scope._launch_hook = lambda *call: calls.append(call)
    with scope:
        launch(stream, config, kernels.narrow, "unchecked")
    assert calls == [(kernels.narrow, config, stream, ("unchecked",))]


def test_too_many_cooperative_blocks(kernels, stream):
    with pytest.raises(ValueError, match="1000000 blocks to be resident, but the limit is"):
        launch(stream, LaunchConfig(grid=10**6, block=64, is_cooperative=True), kernels.narrow)


def test_invalid_launch_syntax_shows_the_usage(kernels):
    for invalid_launch in (
        lambda: kernels.narrow(),
        lambda: kernels.narrow[1],
        lambda: kernels.narrow[1, 1, None, 0, 0],
    ):
        with pytest.raises(TypeError, match=r"kernel\[grid, block\]"):
            invalid_launch()
    with pytest.raises(TypeError, match="by position"):
        kernels.fill[1, 1](None, 0, n=0)
    with pytest.raises(TypeError, match=r"kernel\[grid, block, None, shared_bytes\]"):
        kernels.narrow[1, 1, 1024]


def test_a_misspelt_key_suggests_the_nearest(kernels, stream):
    with pytest.raises(TypeError, match=r"'blocks'.*'block'"):
        launch(stream, {"grid": 1, "blocks": 1}, kernels.narrow)


def test_a_misspelt_kernel_suggests_the_nearest(kernels):
    with pytest.raises(AttributeError, match=r"'fil'.*fill"):
        _ = kernels.fil


def test_a_config_pickles_and_is_unchanged_by_a_rejected_assignment():
    config = LaunchConfig(grid=(2, 3), block=4, shmem_size=8, is_cooperative=True)
    with pytest.raises(ValueError, match="at least 1"):
        config.grid = (5, 0)
    with pytest.raises(TypeError, match="True or False"):
        config.is_cooperative = "no"
    assert pickle.loads(pickle.dumps(config)) == config
    assert config.grid == (2, 3, 1)
