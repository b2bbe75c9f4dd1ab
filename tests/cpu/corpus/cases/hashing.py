import hashlib
import zlib
from base64 import b64encode

import numpy as np

from cupola import to_device, zeros
from tests.cpu.corpus.harness import expect_approximate, expect_exact


def run_philox(kernels, rng):
    key, words = int(rng.integers(2**63, 2**64, dtype=np.uint64)), zeros(1024, np.uint64)
    kernels.philox[2, 128](key, words)
    yield expect_exact(words, np.random.Philox(key=key).random_raw(1024))


def run_box_muller(kernels, rng):
    generators = [np.random.SFC64(seed) for seed in rng.integers(2**32, size=40)]
    states = to_device(np.array([generator.state["state"]["state"] for generator in generators]))
    normals = zeros((40, 10), complex)
    kernels.box_muller[1, 40](states, normals, 10)
    uniforms = np.array([np.random.Generator(generator).random((10, 2)) for generator in generators])
    expected = np.sqrt(-2 * np.log(1 - uniforms[..., 0])) * np.exp(2j * np.pi * uniforms[..., 1])
    yield expect_approximate(normals, expected, atol=1e-14)
    yield expect_exact(states, [generator.state["state"]["state"] for generator in generators])


def run_crc32(kernels, rng):
    messages, checksums = rng.integers(0, 256, (50, 101), np.uint8), zeros(50, np.uint32)
    kernels.crc32[1, 50](to_device(messages), 101, checksums)
    yield expect_exact(checksums, [zlib.crc32(message) for message in messages])


def run_sha1(kernels, rng):
    messages, digests = rng.integers(0, 2**32, (40, 8), np.uint32), zeros((40, 5), np.uint32)
    kernels.sha1[1, 40](to_device(messages), digests)
    yield expect_exact(
        digests, [np.frombuffer(hashlib.sha1(message).digest(), np.uint32) for message in messages]
    )


def run_base64(kernels, rng):
    data, text = rng.integers(0, 256, 300, np.uint8), zeros(400, np.int8)
    kernels.base64[1, 100](to_device(data), text)
    yield expect_exact(text, list(b64encode(data)))
