import itertools

import numpy as np

from cupola import to_device, zeros
from tests.cpu.corpus.harness import expect_approximate, expect_exact
from tests.cpu.instructions.texture_objects import create_linear_texture, create_surface, create_texture

PAD_MODES = {"wrap": "wrap", "clamp": "edge", "mirror": "symmetric", "border": "constant"}


def _sample_texture(kernel, texture, points, shape=(), dtype=np.float32):
    """Return the results of `kernel` at the rows of `points`, which have up to four coordinates."""
    out, points = zeros((len(points), *shape), dtype), np.pad(points, ((0, 0), (0, 4 - points.shape[1])))
    with texture as handle:
        kernel[1, len(points)](handle, to_device(points.astype(np.float32)), out)
        return out.numpy()


def _interpolate_texels(texels, points, mode):
    """Interpolate linearly with exact weights. `points` are in texels, with x first."""
    dimension_count = points.shape[1]
    padded = np.pad(texels, [(64, 64)] * dimension_count + [(0, 0)], PAD_MODES[mode]).astype(float)
    first, fractions = np.divmod(points[:, ::-1] - 0.5, 1)
    return sum(
        padded[*(first.astype(int) + corner + 64).T]
        * np.where(corner, fractions, 1 - fractions).prod(1)[:, None]
        for corner in itertools.product((0, 1), repeat=dimension_count)
    )


def run_rotate_image(kernels, rng):
    image, out = rng.integers(0, 256, (16, 32, 4), np.uint8), zeros((24 * 40, 4), np.float32)
    with create_texture(image, filter="linear", address_mode="mirror", normalized=True) as handle:
        kernels.rotate_image[24, 40](handle, out, 1.25, 0.75)
        result = out.numpy()
    v, u = ((np.indices((24, 40)).reshape(2, -1).T + 0.5) / [24, 40] - 0.5).T
    points = np.stack([u * 1.25 - v * 0.75 + 0.5, u * 0.75 + v * 1.25 + 0.5], axis=1) * [32, 16]
    yield expect_approximate(result, _interpolate_texels(image / 255, points, "mirror"), atol=2**-7)


def run_weights_have_eight_bits(kernels, rng):
    points = rng.integers(0, 4096, (512, 1)) / 4096
    texture = create_texture(np.float32([[0], [1]]), filter="linear")
    yield expect_exact(
        _sample_texture(kernels.sample_1d, texture, points + 0.5), np.floor(points[:, 0] * 256 + 0.5) / 256
    )


def run_trilinear_weights(kernels, rng):
    """The weight of each corner results from rounding along z, x and y in turn."""
    x, y, z = fractions = rng.integers(0, 256, (3, 512))
    for corner, expected in {
        (1, 1, 1): (((z * x + 128) >> 8) * y + 128) >> 8,
        (0, 0, 0): (((256 - z) - (((256 - z) * x + 128) >> 8)) * (256 - y) + 128) >> 8,
    }.items():
        texels = np.zeros((2, 2, 2, 1), np.float32)
        texels[corner] = 256
        texture = create_texture(texels, filter="linear")
        yield expect_exact(_sample_texture(kernels.sample_3d, texture, fractions.T / 256 + 0.5), expected)


def run_normalized_coordinates_are_truncated(kernels, rng):
    texture = create_texture(np.arange(7, dtype=np.float32)[:, None], normalized=True)
    yield expect_exact(
        _sample_texture(kernels.sample_1d, texture, np.arange(1, 7)[:, None] / 7), np.arange(6)
    )


def run_filtered_bytes_have_sixteen_bits(kernels, rng):
    texture, weights = create_texture(np.uint8([[10], [201]]), filter="linear"), np.arange(256) / 256
    expected = np.floor((10 + 191 * weights) * 257 + 0.5) / 65535
    yield expect_exact(_sample_texture(kernels.sample_1d, texture, weights[:, None] + 0.5), expected)


def run_seamless_cubemap(kernels, rng):
    """At an edge, two faces have equal weights. At a vertex, three have."""
    texels = np.broadcast_to(np.float32([6, 0, 12, 0, 24, 0])[:, None, None, None], (6, 4, 4, 1))
    texture = create_texture(texels, filter="linear", is_cubemap=True, is_seamless=True, normalized=True)
    points = np.array([[1, 0, 0], [1, 1, 0], [0, 1, 1], [1, 1, 1]])
    yield expect_approximate(
        _sample_texture(kernels.sample_cubemap, texture, points), [6, 9, 18, 14], atol=0.1
    )


def run_address_modes(kernels, rng):
    """Fractions of quarters and small integers make the interpolation exact."""
    texels, points = rng.integers(-99, 99, (4, 8, 1)).astype(np.float32), rng.integers(-60, 90, (512, 2)) / 4
    for mode, filter in itertools.product(PAD_MODES, ("point", "linear")):
        texture = create_texture(texels, filter=filter, address_mode=mode, normalized=True)
        expected = _interpolate_texels(texels, points if filter == "linear" else np.floor(points) + 0.5, mode)
        result = _sample_texture(kernels.sample_2d, texture, points / [8, 4])
        yield expect_exact(result + 0, expected[:, 0] + 0, label=f"{mode} {filter}")


def run_trilinear_volume(kernels, rng):
    texels, points = rng.integers(1, 99, (3, 4, 5, 1)).astype(np.float32), rng.integers(-4, 24, (512, 3)) / 4
    result = _sample_texture(kernels.sample_3d, create_texture(texels, filter="linear"), points)
    yield expect_exact(result, _interpolate_texels(texels, points, "clamp")[:, 0])


def run_integer_layers(kernels, rng):
    texels, (x, y, layer) = (
        rng.integers(-999, 999, (3, 4, 5, 2), np.int16),
        rng.integers(0, [[5], [4], [5]], (3, 64)),
    )
    texture = create_texture(texels, is_layered=True, read_as_integer=True)
    result = _sample_texture(kernels.sample_layer, texture, np.stack([x, y, layer], axis=1), (2,), np.int32)
    yield expect_exact(result, texels[layer.clip(max=2), y, x])


def run_cubemap(kernels, rng):
    texels, (face, row, column) = rng.random((6, 4, 4, 1), np.float32), np.indices((6, 4, 4)).reshape(3, -1)
    s, t, one = (column - 1.5) / 2, (row - 1.5) / 2, np.ones(96)
    directions = [(one, -t, -s), (-one, -t, s), (s, one, t), (s, -one, -t), (s, -t, one), (-s, -t, -one)]
    points = 3 * np.array(directions)[face, :, np.arange(96)]
    texture = create_texture(texels, is_cubemap=True, normalized=True)
    yield expect_exact(_sample_texture(kernels.sample_cubemap, texture, points), texels.ravel())


def run_mipmaps(kernels, rng):
    levels = [np.full((8 >> level, 8 >> level, 1), 10 * level + 1, np.float32) for level in range(4)]
    level = np.arange(-4, 17) / 4
    points = np.stack([np.full(21, 0.5), np.full(21, 0.5), level, level * 0], axis=1)
    texture = create_texture(*levels, filter="linear", mipmap_filter="linear", normalized=True)
    yield expect_exact(_sample_texture(kernels.sample_level, texture, points), 10 * level.clip(0, 3) + 1)
    points = np.array([[0.5, 0.5, 2.0**level / 8, 1 / 64] for level in range(4)])
    texture = create_texture(*levels, normalized=True)
    yield expect_exact(_sample_texture(kernels.sample_gradient, texture, points), [1, 11, 21, 31])


def run_linear_memory(kernels, rng):
    values = rng.random(20, np.float32)
    result = _sample_texture(
        kernels.fetch_linear, create_linear_texture(to_device(values)), np.arange(-3, 23)[:, None]
    )
    yield expect_exact(result, np.pad(values, 3))


def run_gather(kernels, rng):
    texels, (x, y) = rng.random((5, 6, 2), np.float32), rng.integers(0, [[5], [4]], (2, 32))
    texture = create_texture(texels, allows_gather=True)
    result = _sample_texture(kernels.gather, texture, np.stack([x + 0.75, y + 1.25], axis=1), (4,))
    yield expect_exact(result.T, texels[[y + 1, y + 1, y, y], [x, x + 1, x + 1, x], 1])


def run_surface_transpose(kernels, rng):
    texels = rng.integers(1, 999, (5, 7, 2), np.int16)
    zeroed, clamped = zeros((9, 7, 2), np.int16), zeros((9, 7, 2), np.int16)
    with create_surface(texels) as source, create_surface(np.zeros((7, 5, 2), np.int16)) as destination:
        kernels.transpose_surface[1, (7, 5)](source, destination)
        kernels.read_surface[1, (7, 9)](destination, zeroed, clamped)
        for result, mode in ((zeroed, "constant"), (clamped, "edge")):
            yield expect_exact(result, np.pad(texels.transpose(1, 0, 2), ((1, 1), (1, 1), (0, 0)), mode))


def run_surface_reductions(kernels, rng):
    values, out = rng.integers(-999, 999, 100, np.int32), zeros(3, np.int32)
    with create_surface(np.zeros((3, 1), np.int32)) as surface:
        kernels.reduce_into_surface[1, 100](surface, to_device(values))
        kernels.read_1d_surface[1, 3](surface, out)
        yield expect_exact(out, [values.sum(), values.min(), values[values < 0].max()])


def run_query_extents(kernels, rng):
    out = zeros(4, np.int32)
    with (
        create_texture(np.zeros((3, 4, 5, 1), np.float32)) as texture,
        create_surface(np.zeros((6, 7, 2), np.int16)) as surface,
    ):
        kernels.query_extents[1, 1](texture, surface, out)
        yield expect_exact(out, [5, 3, 7, 6])
