"""Invalid texture and surface accesses."""

import numpy as np
import pytest

from cupola.bindings.errors import CUDAError
from cupola.cpu.selection import uses_cpu
from tests.cpu.instructions.snippets import run_snippet
from tests.cpu.instructions.texture_objects import create_surface, create_texture

pytestmark = pytest.mark.skipif(not uses_cpu(), reason="a fault makes a GPU's context unusable")

TEXELS = np.ones((4, 5, 1), np.float32)
FETCH = "tex.2d.v4.f32.f32 {y0, y1, y2, y3}, [handle, {x0, x1}];"


def run_at(device, text, handle, x=0, y=0):
    return run_snippet(device, 75, text, np.int32([[x, y]]), 4, handle)


def test_a_null_handle_is_a_fault(device):
    with pytest.raises(CUDAError, match="0x0 is not the handle of a texture object"):
        run_at(device, FETCH, 0)


def test_a_surface_is_not_a_texture(device):
    with (
        create_surface(TEXELS) as handle,
        pytest.raises(CUDAError, match="not the handle of a texture object"),
    ):
        run_at(device, FETCH, handle)


def test_a_destroyed_texture_is_a_fault(device):
    with create_texture(TEXELS) as handle:
        assert run_at(device, FETCH, handle)[0, 0] == TEXELS.view(np.int32)[0, 0, 0]
    with pytest.raises(CUDAError, match="ILLEGAL_ADDRESS"):
        run_at(device, FETCH, handle)


@pytest.mark.parametrize(
    ("x", "y", "message"),
    [
        (20, 0, r"out-of-bounds surface access.* is \(20, 0, 0\), and the extents of x and y are \(20, 4\)"),
        (0, -1, r"out-of-bounds surface access.* is \(0, -1, 0\)"),
        (1, 0, "MISALIGNED_ADDRESS"),
    ],
)
def test_an_invalid_surface_coordinate_is_a_fault(device, x, y, message):
    with create_surface(TEXELS) as handle, pytest.raises(CUDAError, match=message):
        run_at(device, "sust.b.2d.b32.trap [handle, {x0, x1}], 0;", handle, x, y)
