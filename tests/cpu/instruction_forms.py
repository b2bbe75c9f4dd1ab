"""Runs single PTX instructions on seeded inputs and compares the results with reference functions.

A form is a PTX snippet that computes the register `d` from `a`, `b`, `c` and `e`. Its reference receives
the operands as Python numbers. It returns any congruent integer for an integer result, the bits from
`encode_float` for a floating-point result, or `None` for a result that PTX leaves unspecified.
"""

import functools
import itertools
import math
import random
import struct
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction

import numpy as np

import cupola
from cupola.core import ObjectCode

SAMPLE_COUNT = 384
ROUNDING_MODES = ("rn", "rz", "rm", "rp")
FRACTION_BITS = {"f16": 10, "bf16": 7, "f32": 23, "f64": 52}


@dataclass(frozen=True)
class Form:
    """`types` has the result type followed by the operand types. The type `n32` is a small count."""

    text: str
    types: tuple[str, ...]
    reference: Callable
    tolerance: Callable | None = None


def create_form(text, types, reference, tolerance=None):
    """Create a form from a snippet, or from an opcode whose operands are `d, a, b, ...`."""
    types = tuple(types.split())
    return Form(
        text if " " in text else f"{text} {', '.join('dabce'[: len(types)])};", types, reference, tolerance
    )


def get_bit_width(type):
    return 32 if type.endswith("x2") else int(type.lstrip("busfn"))


def wrap_integer(bits, type):
    """Return the low bits of `bits` interpreted as the integer `type`."""
    bits %= 1 << get_bit_width(type)
    return bits - (1 << get_bit_width(type)) if type[0] == "s" and bits >> get_bit_width(type) - 1 else bits


def saturate(value, type):
    low = -(1 << get_bit_width(type) - 1) if type[0] == "s" else 0
    return max(low, min(value, low + (1 << get_bit_width(type)) - 1))


def decode_bits(bits, type):
    if type.endswith("x2"):
        return decode_bits(bits & 0xFFFF, type[:-2]), decode_bits(bits >> 16, type[:-2])
    if type == "bf16":
        return decode_bits(bits << 16, "f32")
    if type in FRACTION_BITS:
        return struct.unpack(
            {"f16": "e", "f32": "f", "f64": "d"}[type], bits.to_bytes(get_bit_width(type) // 8, "little")
        )[0]
    return wrap_integer(bits, type)


def get_infinity_bits(type):
    return (1 << get_bit_width(type) - 1) - (1 << FRACTION_BITS[type])


def round_to_integer(value, mode):
    return {"rn": round, "rz": math.trunc, "rm": math.floor, "rp": math.ceil}[mode](value)


def encode_float(value, type, mode="rn"):
    """Return the bits of the exact number or float `value`, rounded to `type` as IEEE 754 defines."""
    fraction, sign = FRACTION_BITS[type], 1 << get_bit_width(type) - 1
    if value != value:
        return sign - 1
    sign *= value < 0 or (value == 0 and math.copysign(1, value) < 0)
    if value == 0 or abs(value) == math.inf:
        return sign | (get_infinity_bits(type) if value else 0)
    value, lowest = Fraction(value), 2 - (1 << get_bit_width(type) - fraction - 2)
    exponent = abs(value.numerator).bit_length() - value.denominator.bit_length()
    exponent = max(exponent - (abs(value) < Fraction(2) ** exponent), lowest)
    size = ((exponent - lowest) << fraction) + abs(
        round_to_integer(value / Fraction(2) ** (exponent - fraction), mode)
    )
    return sign | min(size, get_infinity_bits(type) - (mode not in ("rn", "rm" if sign else "rp")))


def get_edge_values(type):
    bits, sign_bit = get_bit_width(type), 1 << get_bit_width(type) - 1
    if type == "n32":
        return [0, 1, 7, 8, 15, 16, 31, 32, 33, 63, 64, 255, 257, 2**32 - 1]
    if type.endswith("x2"):
        halves = get_edge_values(type[:-2])
        return [low | high << 16 for low, high in zip(halves, halves[3:] + halves[:3], strict=True)]
    if type not in FRACTION_BITS:
        return [
            0,
            1,
            2,
            3,
            128,
            255,
            sign_bit - 1,
            sign_bit,
            sign_bit + 1,
            2 * sign_bit - 1,
            2 * sign_bit - 2,
            (1 << bits // 2) + 1,
        ]
    unit, inf = 1 << FRACTION_BITS[type], get_infinity_bits(type)
    one = inf & inf >> 1
    positive = [
        0,
        1,
        unit,
        one - 1,
        one,
        one - unit,
        one + unit + unit // 4,
        inf - 1,
        inf,
        inf + unit // 2 + 5,
    ]
    return positive + [sign_bit | value for value in (0, unit - 1, one + unit // 2, inf - 1, inf)]


def draw_random_value(type, rng):
    if type == "n32":
        return rng.randrange(40)
    if rng.random() < 0.5 or type.endswith("x2"):
        return rng.getrandbits(get_bit_width(type))
    if type in FRACTION_BITS:
        return encode_float(rng.gauss(0, 1) * 2.0 ** rng.choice([0, rng.randrange(-26, 36)]), type)
    return rng.getrandbits(rng.randrange(1, get_bit_width(type)))


@functools.cache
def generate_samples(types):
    """Return every pair of edge values for the first two operands, followed by random values."""
    rng = random.Random(zlib.crc32(" ".join(types).encode()))
    rows = [
        [*pair, *(rng.choice(get_edge_values(type)) for type in types[2:])]
        for pair in itertools.product(*map(get_edge_values, types[:2]))
    ]
    return rows + [[draw_random_value(type, rng) for type in types] for _ in range(SAMPLE_COUNT - len(rows))]


def generate_kernel_ptx(name, form):
    result, *operands = map(get_bit_width, form.types)
    loads = "".join(
        f".reg .b{bits} {register}; ld.global.b{bits} {register}, [in + {8 * SAMPLE_COUNT * index}];\n"
        for index, (register, bits) in enumerate(zip("abce", operands, strict=False))
    )
    return f"""
.visible .entry {name}(.param .u64 inputs, .param .u64 outputs) {{
.reg .b64 in, out; .reg .b32 thread; .reg .pred p, q; .reg .b{result} d;
ld.param.u64 in, [inputs]; ld.param.u64 out, [outputs]; mov.u32 thread, %tid.x;
mad.wide.u32 in, thread, 8, in; mad.wide.u32 out, thread, 8, out;
{loads}{form.text}
st.global.b{result} [out], d;
}}"""


def is_expected_result(form, operands, actual, expected):
    type = form.types[0]
    if expected is None or actual == expected % (1 << get_bit_width(type)):
        return True
    if type not in FRACTION_BITS:
        return False
    actual, expected = decode_bits(actual, type), decode_bits(expected, type)
    if (
        type == "f64" and actual != actual and expected != expected
    ):  # The payload depends on the operand order.
        return True
    return bool(form.tolerance) and abs(actual - expected) <= form.tolerance(expected, *operands)


def check_forms(device, forms):
    """Run `forms` on `device`, and fail with the first wrong result of each."""
    forms, failures = list(forms), []
    text = f".version 8.4\n.target sm_{min(int(device.arch), 90)}\n.address_size 64\n"
    text += "".join(generate_kernel_ptx(f"form{index}", form) for index, form in enumerate(forms))
    code = ObjectCode.from_ptx(text.encode())
    for index, form in enumerate(forms):
        rows, outputs = generate_samples(form.types[1:]), cupola.zeros(SAMPLE_COUNT, np.uint64)
        code.get_kernel(f"form{index}")[1, SAMPLE_COUNT](
            cupola.to_device(np.array(rows, np.uint64).T.copy()), outputs
        )
        for row, actual in zip(rows, outputs.numpy().tolist(), strict=True):
            operands = list(map(decode_bits, row, form.types[1:]))
            if not is_expected_result(form, operands, actual, expected := form.reference(*operands)):
                failures.append(
                    f"{form.text} of {[hex(value) for value in row]} "
                    f"returned {actual:#x}, expected {expected:#x}"
                )
                break
    assert forms
    assert not failures, "\n".join(failures)
