"""Triton's pipelined matrix product, compiled ahead of time to PTX for sm_80."""

import numpy as np
import pytest

import cupola
from cupola.core import ObjectCode
from cupola.ptx.access_analysis import analyze_accesses
from cupola.ptx.accesses import READ, WRITE

triton = pytest.importorskip("triton")
tl = pytest.importorskip("triton.language")

TILE_SIZE, WARP_COUNT = 32, 2


@triton.jit
def multiply_matrices(a, b, c, n, k, TILE_SIZE: tl.constexpr):
    offsets = tl.arange(0, TILE_SIZE)
    rows = tl.program_id(0) * TILE_SIZE + offsets[:, None]
    columns = tl.program_id(1) * TILE_SIZE + offsets[None, :]
    sums = tl.zeros((TILE_SIZE, TILE_SIZE), tl.float32)
    for start in range(0, k, TILE_SIZE):
        a_tile = tl.load(a + rows * k + start + offsets[None, :], start + offsets[None, :] < k, 0)
        b_tile = tl.load(b + (start + offsets[:, None]) * n + columns, start + offsets[:, None] < k, 0)
        sums = tl.dot(a_tile, b_tile, sums)
    tl.store(c + rows * n + columns, sums)


def compile_product(element_type):
    signature = {"a": f"*{element_type}", "b": f"*{element_type}", "c": "*fp32", "n": "i32", "k": "i32"}
    alignments = {(index,): [["tt.divisibility", 16]] for index in range(len(signature))}
    source = triton.compiler.ASTSource(
        multiply_matrices, signature | {"TILE_SIZE": "constexpr"}, {"TILE_SIZE": TILE_SIZE}, alignments
    )
    target = triton.backends.compiler.GPUTarget("cuda", 80, 32)
    return triton.compile(source, target, {"num_warps": WARP_COUNT, "num_stages": 3})


@pytest.mark.parametrize(
    ("element_type", "dtype", "opcode_suffix", "tolerance"),
    [("fp16", np.float16, "f16.f16.f32", 1e-5), ("fp32", np.float32, "tf32.tf32.f32", 2e-2)],
)
def test_dot_matches_numpy(device, monkeypatch, tmp_path, element_type, dtype, opcode_suffix, tolerance):
    if int(device.arch) < 80:
        pytest.skip("requires compute capability 80")
    monkeypatch.setenv("TRITON_CACHE_DIR", str(tmp_path))
    monkeypatch.setenv("TRITON_DEFAULT_FP_FUSION", "1")
    compiled = compile_product(element_type)
    ptx = compiled.asm["ptx"]
    assert all(text in ptx for text in (opcode_suffix, "cp.async.wait_group", "ldmatrix"))
    accesses = analyze_accesses(ptx.encode())[compiled.name]
    assert (accesses.parameters[:3], accesses.has_untraced_access) == ((READ, READ, WRITE), False)

    rng, (m, n, k) = np.random.default_rng(0), (64, 96, 112)
    a, b = (rng.uniform(-1, 1, shape).astype(dtype) for shape in ((m, k), (k, n)))
    c, kernel = cupola.zeros((m, n), np.float32), ObjectCode.from_ptx(ptx.encode()).get_kernel(compiled.name)
    scratch_pointers = [np.uint64(0)] * (kernel.num_arguments - 5)
    launch = kernel[(m // TILE_SIZE, n // TILE_SIZE), 32 * WARP_COUNT, None, compiled.metadata.shared]
    launch(cupola.to_device(a), cupola.to_device(b), c, np.int32(n), np.int32(k), *scratch_pointers)
    np.testing.assert_allclose(c.numpy(), a.astype(float) @ b.astype(float), rtol=0, atol=tolerance)
