"""Draw the Mandelbrot set on a two-dimensional grid, and save it: `python mandelbrot.py [FILE.png]`."""

import struct
import sys
import zlib
from pathlib import Path

import numpy as np

import cupola

kernels = cupola.compile("""
__global__ void render(uchar3* image, int width, int height, float2 center, float pixel_size, int max_steps) {
    int column = blockIdx.x * blockDim.x + threadIdx.x, row = blockIdx.y * blockDim.y + threadIdx.y;
    if (column >= width || row >= height) return;

    float2 c = {center.x + (column - width / 2) * pixel_size, center.y + (height / 2 - row) * pixel_size};
    float2 z = c;
    int step = 0;
    for (; step < max_steps && z.x * z.x + z.y * z.y < 256; step++)
        z = {z.x * z.x - z.y * z.y + c.x, 2 * z.x * z.y + c.y};

    uchar3 color = {0, 0, 0};
    if (step < max_steps) {
        // A fractional step count, so that the colors show no bands.
        float phase = sqrtf(step + 4 - log2f(log2f(z.x * z.x + z.y * z.y)));
        auto get_channel = [=](float shift) { return 140 + 115 * cosf(phase + shift); };
        color = make_uchar3(get_channel(1.8f), get_channel(2.4f), get_channel(3.0f));
    }
    image[row * width + column] = color;
}""")


def encode_png(pixels: np.ndarray) -> bytes:
    """Return an RGB image as the bytes of a PNG file."""

    def encode_chunk(body: bytes) -> bytes:
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    header = struct.pack(">II5B", pixels.shape[1], pixels.shape[0], 8, 2, 0, 0, 0)
    compressed_rows = zlib.compress(b"".join(b"\0" + row.tobytes() for row in pixels))
    return (
        b"\x89PNG\r\n\x1a\n"
        + encode_chunk(b"IHDR" + header)
        + encode_chunk(b"IDAT" + compressed_rows)
        + encode_chunk(b"IEND")
    )


width, height, center, pixel_size = 901, 601, -0.65 + 0j, 1 / 256
image = cupola.empty((height, width, 3), np.uint8)
grid = ((width + 15) // 16, (height + 15) // 16)
kernels.render[grid, (16, 16)](image, width, height, center, pixel_size, 200)
pixels = image.numpy()

# The set is symmetric about the real axis, and its area is about 1.51.
area = (pixels.max(axis=2) == 0).sum() * pixel_size**2
assert np.array_equal(pixels, pixels[::-1])
assert 1.5 < area < 1.56

path = Path(sys.argv[1] if len(sys.argv) > 1 else "mandelbrot.png")
path.write_bytes(encode_png(pixels))
print(f"Wrote {path}. The set covers an area of {area:.2f}.")
