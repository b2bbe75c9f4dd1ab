"""Each form of `mma` against a product whose fragments are laid out by the formulas of the PTX ISA."""

import itertools
import re

import ml_dtypes
import numpy as np
import pytest

from cupola.bindings.errors import CUDAError
from cupola.cpu.selection import uses_cpu
from tests.cpu.instructions.snippets import run_snippet

FLOAT_TYPES = {
    "f16": np.float16,
    "bf16": ml_dtypes.bfloat16,
    "tf32": np.float32,
    "f32": np.float32,
    "f64": np.float64,
    "e4m3": ml_dtypes.float8_e4m3fn,
    "e5m2": ml_dtypes.float8_e5m2,
}
LANES = np.arange(32)[:, None]
GROUP, THREAD_IN_GROUP = LANES >> 2, LANES % 4
cpu_only = pytest.mark.skipif(not uses_cpu(), reason="the behavior depends on the GPU, or is undefined on it")


def get_bit_width(type):
    return 8 * np.dtype(FLOAT_TYPES[type]).itemsize if type in FLOAT_TYPES else int(type[1:])


def pack_registers(elements, type):
    """Pack each lane's row of `elements` into registers."""
    if type in FLOAT_TYPES:
        return np.ascontiguousarray(elements.astype(FLOAT_TYPES[type])).view("u8" if type == "f64" else "u4")
    bits = elements.astype(int)[..., None] >> np.arange(get_bit_width(type)) & 1
    return np.packbits(np.ascontiguousarray(bits.reshape(32, -1)), axis=1, bitorder="little").view(np.uint32)


def get_fragment_indices(matrix, shape, type):
    """Return the row and the column of element `i` of each lane."""
    if matrix == "c":
        i = np.arange(shape[0] // 4)
        return GROUP + 8 * (i // 2), THREAD_IN_GROUP * 2 + i % 2
    run_length = max(1, 32 // get_bit_width(type))
    register, position = np.divmod(np.arange(shape[0] * shape[1] // 32), run_length)
    if matrix == "b":
        return (THREAD_IN_GROUP + 4 * register) * run_length + position, GROUP
    column_tile, row_tile = np.divmod(register, shape[0] // 8)
    return GROUP + 8 * row_tile, (THREAD_IN_GROUP + 4 * column_tile) * run_length + position


def distribute_matrix(matrix, values, type):
    return pack_registers(values[get_fragment_indices(matrix, values.shape, type)], type)


def generate_matrix(rng, shape, type):
    """Return small integers, whose products every tensor core sums exactly."""
    low, high = {"b": (0, 2), "u": (0, 16)}[type[0]] if re.fullmatch(r"[bu]\d", type) else (-4, 5)
    return rng.integers(low, high, shape)


def run_multiply(device, form, operands, result_count, suffix=""):
    """Run `mma` on the register arrays `operands`, and return the registers of the result."""
    starts = np.cumsum([0, *(operand.shape[1] for operand in operands)])
    names = [",".join(f"x{index}" for index in range(*pair)) for pair in itertools.pairwise(starts)]
    results = ",".join(f"y{index}" for index in range(result_count))
    sources = ", ".join([*(f"{{{name}}}" for name in names[:3]), *names[3:]])
    architecture = 89 if re.search("e4m3|e5m2", form) else 80
    text = f"mma.{form} {{{results}}}, {sources}{suffix};"
    return run_snippet(device, architecture, text, np.hstack(operands), result_count)


def run_dense_multiply(device, form, a, b, c):
    d_type, a_type, b_type, c_type = re.findall(r"\.(\w?f\d+|[bsu]\d+|e\dm\d)\b", form)
    operands = [distribute_matrix(*entry) for entry in (("a", a, a_type), ("b", b, b_type), ("c", c, c_type))]
    return run_multiply(device, f"sync.aligned.{form}", operands, operands[2].shape[1]), d_type


@pytest.mark.parametrize(
    "form",
    [
        "m16n8k8.row.col.f16.f16.f16.f16",
        "m16n8k16.row.col.f32.f16.f16.f32",
        "m16n8k8.row.col.f32.bf16.bf16.f32",
        "m16n8k4.row.col.f32.tf32.tf32.f32",
        "m16n8k8.row.col.f32.tf32.tf32.f32",
        "m16n8k32.row.col.f32.e4m3.e5m2.f32",
        "m16n8k16.row.col.f16.e5m2.e4m3.f16",
        "m8n8k4.row.col.f64.f64.f64.f64",
        "m8n8k16.row.col.s32.s8.u8.s32",
        "m16n8k32.row.col.s32.u8.s8.s32",
        "m16n8k64.row.col.s32.s4.u4.s32",
        "m8n8k128.row.col.s32.b1.b1.s32.and.popc",
        "m16n8k256.row.col.s32.b1.b1.s32.xor.popc",
    ],
)
def test_dense_product(device, form):
    (m, n, k), rng = map(int, re.findall(r"\d+", form)[:3]), np.random.default_rng(0)
    _, a_type, b_type, c_type = form.split(".")[3:7]
    a, b, c = (generate_matrix(rng, *pair) for pair in (((m, k), a_type), ((k, n), b_type), ((m, n), c_type)))
    expected = c + ((a[:, :, None] ^ b).sum(axis=1) if "xor" in form else a @ b)
    actual, d_type = run_dense_multiply(device, form, a, b, c)
    np.testing.assert_array_equal(actual, distribute_matrix("c", expected, d_type))


@pytest.mark.parametrize(("modifier", "expected"), [("", -(2**31) + 6), (".satfinite", 2**31 - 1)])
def test_integer_overflow_wraps_or_saturates(device, modifier, expected):
    a, b, c = np.ones((8, 16)), np.ones((16, 8)), np.full((8, 8), 2**31 - 10)
    actual, _ = run_dense_multiply(device, f"m8n8k16.row.col{modifier}.s32.s8.s8.s32", a, b, c)
    assert (actual.view(np.int32) == expected).all()


@pytest.mark.parametrize(("mode", "expected"), [("rn", 1.0), ("rp", 1 + 4 * 2.0**-52)])
def test_doubles_are_accumulated_in_the_rounding_mode(device, mode, expected):
    a, b, c = np.full((8, 4), 2.0**-30), np.full((4, 8), 2.0**-30), np.ones((8, 8))
    actual, _ = run_dense_multiply(device, f"m8n8k4.row.col.{mode}.f64.f64.f64.f64", a, b, c)
    assert (actual.view(np.float64) == expected).all()


@pytest.mark.parametrize(
    ("form", "a_element", "b_element", "expected"),
    [
        # Each of the 8 products is 2 ** -24: the smallest that survives the alignment to 1.
        ("m16n8k8.row.col.f32.f16.f16.f32", 2.0**-12, 2.0**-12, 1 + 2.0**-21),
        pytest.param("m16n8k8.row.col.f32.f16.f16.f32", 2.0**-12, 2.0**-13, 1, marks=cpu_only),
        ("m16n8k8.row.col.f32.f16.f16.f32", 2.0**-12, 2.0**-14, 1),
        # The low 13 bits of a TF32 operand are ignored.
        ("m16n8k4.row.col.f32.tf32.tf32.f32", 1 + 2.0**-11 + 2.0**-12, 1, 5),
        pytest.param("m16n8k32.row.col.f32.e5m2.e5m2.f32", 2.0**-7, 2.0**-7, 1, marks=cpu_only),
        ("m16n8k8.row.col.f32.bf16.bf16.f32", 2.0**100, -(2.0**100), -np.inf),
    ],
)
def test_products_are_truncated_before_the_sum(device, form, a_element, b_element, expected):
    k = int(re.search(r"k(\d+)", form)[1])
    actual, _ = run_dense_multiply(
        device, form, np.full((16, k), a_element), np.full((k, 8), b_element), np.ones((16, 8))
    )
    assert (actual.view(np.float32) == expected).all()


@pytest.mark.parametrize(("a_layout", "b_layout", "type"), [("row", "col", "f32"), ("col", "row", "f16")])
def test_four_quad_pairs_compute_independent_products(device, a_layout, b_layout, type):
    rng, i = np.random.default_rng(0), np.arange(8)
    a, b, c = (generate_matrix(rng, (4, *shape), "f16") for shape in ((8, 4), (4, 8), (8, 8)))
    batch, upper_half, k = GROUP % 4, LANES // 16 * 4, i[:4]
    indices_by_layout = {"row": (THREAD_IN_GROUP + upper_half, k), "col": (k + upper_half, THREAD_IN_GROUP)}
    a_indices = indices_by_layout[a_layout]
    b_indices = indices_by_layout["row" if b_layout == "col" else "col"][::-1]
    c_indices = (THREAD_IN_GROUP + upper_half, i)
    if type == "f32":
        c_indices = (LANES % 2 + (i & 2) + upper_half, (i & 5) + (LANES & 2))
    operands = [pack_registers(a[batch, *a_indices], "f16"), pack_registers(b[batch, *b_indices], "f16")]
    operands.append(pack_registers(c[batch, *c_indices], type))
    form = f"sync.aligned.m8n8k4.{a_layout}.{b_layout}.{type}.f16.f16.{type}"
    actual = run_multiply(device, form, operands, operands[2].shape[1])
    np.testing.assert_array_equal(actual, pack_registers((a @ b + c)[batch, *c_indices], type))


@pytest.mark.parametrize(
    ("type", "k", "selector"),
    [("f16", 16, 3), ("bf16", 32, 1), ("tf32", 16, 0), ("s8", 32, 1), ("s4", 128, 0)],
)
def test_sparse_product(device, type, k, selector):
    rng, accumulator = np.random.default_rng(0), "f32" if type in FLOAT_TYPES else "s32"
    # A chunk has 4 units, of which 2 are stored. A TF32 element is 2 units, and a unit has 2 4-bit elements.
    chunk_length = {"tf32": 2, "s4": 8}.get(type, 4)
    nibbles = rng.choice([4, 14] if type == "tf32" else [4, 8, 9, 12, 13, 14], (16, k // chunk_length))
    is_stored = (np.arange(4) == nibbles[..., None] % 4) | (np.arange(4) == nibbles[..., None] // 4)
    is_stored = is_stored[..., np.arange(chunk_length) * 4 // chunk_length].reshape(16, k)
    a, b, c = (generate_matrix(rng, shape, type) for shape in ((16, k), (k, 8), (16, 8)))
    if type in FLOAT_TYPES:  # A lane has 4 chunks of row g, and then 4 of row g + 8.
        words = nibbles.reshape(2, 8, -1, 4).transpose(1, 2, 0, 3).reshape(8, -1, 8)
    else:  # Lanes alternate between 8 chunks of row g and 8 of row g + 8.
        words = nibbles.reshape(2, 8, -1, 8).transpose(1, 2, 0, 3).reshape(8, -1, 8)
    metadata = np.full((8, 4, 8), 4)
    metadata[:, selector * words.shape[1] :][:, : words.shape[1]] = words
    operands = [
        distribute_matrix("a", a[is_stored].reshape(16, -1), type),
        distribute_matrix("b", b, type),
        distribute_matrix("c", c, accumulator),
        pack_registers(metadata.reshape(32, 8), "u4"),
    ]
    form = f"sp::ordered_metadata.sync.aligned.m16n8k{k}.row.col.{accumulator}.{type}.{type}.{accumulator}"
    actual = run_multiply(device, form, operands, 4, f", {selector}")
    np.testing.assert_array_equal(actual, distribute_matrix("c", (a * is_stored) @ b + c, accumulator))


@cpu_only
@pytest.mark.parametrize(
    ("guard", "thread_count", "mask"), [("", 20, "0x000fffff"), ("@p", 32, "0x0000000f")]
)
def test_a_matrix_instruction_by_part_of_a_warp_is_a_fault(device, guard, thread_count, mask):
    text = f"setp.lt.u32 p, x0, 4; mov.b32 y0, 0; {guard} movmatrix.sync.aligned.m8n8.trans.b16 y0, x0;"
    with pytest.raises(CUDAError, match=f"movmatrix by part of a warp.*mask is {mask}"):
        run_snippet(device, 75, text, LANES[:thread_count].astype(np.uint32), 1)


def test_a_sparse_product_ignores_the_rows_that_no_element_selects(device):
    b = np.where(np.arange(16)[:, None] % 4 < 2, np.ones((16, 8)), np.nan)
    operands = [
        distribute_matrix("a", np.ones((16, 8)), "f16"),
        distribute_matrix("b", b, "f16"),
        distribute_matrix("c", np.zeros((16, 8)), "f32"),
        np.full((32, 1), 0x44444444, np.uint32),
    ]
    form = "sp::ordered_metadata.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32"
    assert (run_multiply(device, form, operands, 4, ", 0").view(np.float32) == 8).all()
