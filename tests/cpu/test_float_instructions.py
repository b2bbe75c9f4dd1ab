"""Floating-point instructions, compared with exact rational arithmetic rounded as IEEE 754 defines."""

import math
import operator
from fractions import Fraction

import ml_dtypes
import numpy as np
import pytest

from tests.cpu.instruction_forms import (
    ROUNDING_MODES,
    check_forms,
    create_form,
    decode_bits,
    encode_float,
    get_bit_width,
    round_to_integer,
    saturate,
)

SMALLEST_NORMAL = {"f16": 2.0**-14, "bf16": 2.0**-126, "f32": 2.0**-126, "f64": 2.0**-1022}
INTEGER_TYPES = ("u8", "s8", "u16", "s16", "u32", "s32", "u64", "s64")


def evaluate_with_numpy(function, *values):
    with np.errstate(all="ignore"):
        return float(function(*map(np.float64, values)))


def multiply_exactly(a, b):
    return Fraction(a) * Fraction(b) if a and b and math.isfinite(a) and math.isfinite(b) else a * b


def add_exactly(a, b, mode):
    non_finite = [operand for operand in (a, b) if isinstance(operand, float) and not math.isfinite(operand)]
    if non_finite:
        return sum(non_finite)
    if a == b == 0 and math.copysign(1, a) == math.copysign(1, b):
        return a
    return Fraction(a) + Fraction(b) or (-0.0 if mode == "rm" else 0.0)


def divide_exactly(a, b):
    return (
        Fraction(a) / Fraction(b)
        if a and b and math.isfinite(a) and math.isfinite(b)
        else evaluate_with_numpy(np.divide, a, b)
    )


def compute_square_root(a):
    if not 0 < a < math.inf:
        return evaluate_with_numpy(np.sqrt, a)
    scaled = int(Fraction(a) * 4**700)
    integer_root = math.isqrt(scaled)
    return Fraction(2 * integer_root + (integer_root * integer_root != scaled), 2**701)


OPERATIONS = {
    "add": (2, lambda mode, a, b: add_exactly(a, b, mode)),
    "sub": (2, lambda mode, a, b: add_exactly(a, -b, mode)),
    "mul": (2, lambda mode, a, b: multiply_exactly(a, b)),
    "fma": (3, lambda mode, a, b, c: add_exactly(multiply_exactly(a, b), c, mode)),
    "div": (2, lambda mode, a, b: divide_exactly(a, b)),
    "rcp": (1, lambda mode, a: divide_exactly(1.0, a)),
    "sqrt": (1, lambda mode, a: compute_square_root(a)),
}


def flush_subnormal(value, type):
    return math.copysign(0, value) if abs(value) < SMALLEST_NORMAL[type] else value


def encode_result(value, type, mode, modifier):
    """Return the bits of the exact result `value` after rounding and the `.ftz` or `.sat` modifier."""
    if modifier == ".sat":
        return encode_float(min(value, 1) if value > 0 else 0.0, type, mode)
    bits = encode_float(value, type, mode)
    if modifier != ".ftz" or value != value:
        return bits
    rounded = decode_bits(bits, type)
    # PTX does not specify whether a result that rounds up to the smallest normal number is flushed.
    return (
        None
        if abs(value) < abs(rounded) == SMALLEST_NORMAL[type]
        else encode_float(flush_subnormal(rounded, type), type)
    )


def apply_lanewise(type, reference):
    if not type.endswith("x2"):
        return reference

    def evaluate_packed(*operands):
        low, high = (reference(*lane) for lane in zip(*operands, strict=True))
        return None if None in (low, high) else low | high << 16

    return evaluate_packed


def create_arithmetic_form(name, type, mode, modifier=""):
    (count, operate), lane = OPERATIONS[name], type.removesuffix("x2")

    def reference(*values):
        values = [flush_subnormal(value, lane) for value in values] if modifier == ".ftz" else values
        return encode_result(operate(mode, *values), lane, mode, modifier)

    return create_form(
        f"{name}.{mode}{modifier}.{type}", " ".join([type] * (count + 1)), apply_lanewise(type, reference)
    )


@pytest.mark.parametrize("mode", ROUNDING_MODES)
@pytest.mark.parametrize(("type", "modifier"), [("f32", ""), ("f32", ".ftz"), ("f64", "")])
def test_arithmetic(device, type, modifier, mode):
    check_forms(device, (create_arithmetic_form(name, type, mode, modifier) for name in OPERATIONS))


@pytest.mark.parametrize("type", ["f16", "f16x2", "bf16", "bf16x2", "f32"])
def test_narrow_and_saturating_arithmetic(device, type):
    if type[0] == "b" and 75 < int(device.arch) < 90:
        pytest.skip("this GPU lacks some bfloat16 instructions")
    modifiers = [""] if type[0] == "b" else ["", ".ftz", ".sat"]
    check_forms(
        device,
        (
            create_arithmetic_form(name, type, "rn", modifier)
            for name in ("add", "sub", "mul", "fma")
            for modifier in modifiers
        ),
    )


def select_extremum(choose, a, b):
    return choose(
        [operand for operand in (a, b) if operand == operand] or [a], key=lambda x: (x, math.copysign(1, x))
    )


def generate_comparison_forms(t):
    def encode_unless_nan(value):
        return encode_float(value, t) if value == value else None

    yield create_form(f"min.{t}", f"{t} {t} {t}", lambda a, b: encode_float(select_extremum(min, a, b), t))
    yield create_form(f"max.{t}", f"{t} {t} {t}", lambda a, b: encode_float(select_extremum(max, a, b), t))
    yield create_form(f"abs.{t}", f"{t} {t}", lambda a: encode_unless_nan(abs(a)))
    yield create_form(f"neg.{t}", f"{t} {t}", lambda a: encode_unless_nan(-a))
    predicates = {"num": lambda a, b: a == a and b == b, "nan": lambda a, b: a != a or b != b}
    for name in ("eq", "ne", "lt", "le", "gt", "ge"):
        predicate = getattr(operator, name)
        predicates[name] = lambda a, b, f=predicate: predicates["num"](a, b) and f(a, b)
        predicates[f"{name}u"] = lambda a, b, f=predicate: predicates["nan"](a, b) or f(a, b)
    for name, predicate in predicates.items():
        yield create_form(f"setp.{name}.{t} p, a, b; selp.u32 d, 1, 0, p;", f"u32 {t} {t}", predicate)
    if t == "f16":
        yield create_form(
            "set.lt.f16x2.f16x2",
            "f16x2 f16x2 f16x2",
            apply_lanewise("f16x2", lambda a, b: encode_float(int(a < b), t)),
        )
        return
    yield create_form(f"set.ge.f32.{t}", f"f32 {t} {t}", lambda a, b: encode_float(int(a >= b), "f32"))
    yield create_form(f"copysign.{t}", f"{t} {t} {t}", lambda a, b: encode_unless_nan(math.copysign(b, a)))
    classes = {
        "finite": math.isfinite,
        "infinite": math.isinf,
        "notanumber": math.isnan,
        "subnormal": lambda a: 0 < abs(a) < SMALLEST_NORMAL[t],
    }
    for name, predicate in classes.items():
        yield create_form(f"testp.{name}.{t} p, a; selp.u32 d, 1, 0, p;", f"u32 {t}", predicate)


@pytest.mark.parametrize("type", ["f16", "f32", "f64"])
def test_comparisons_and_signs(device, type):
    check_forms(device, generate_comparison_forms(type))


def convert_to_integer(value, target, source, mode):
    if value != value:
        return (
            saturate(-(2**64), f"s{get_bit_width(target)}")
            if get_bit_width(target) == 64
            else None
            if source == "f64"
            else 0
        )
    return saturate(round_to_integer(max(-(2.0**70), min(value, 2.0**70)), mode), target)


def generate_conversion_forms(t, mode):
    def skip_nan(bits, value):
        return bits if value == value else None

    def round_in_place(a):
        return skip_nan(
            encode_float(math.copysign(round_to_integer(a, mode), a) if math.isfinite(a) else a, t), a
        )

    yield create_form(f"cvt.{mode}i.{t}.{t}", f"{t} {t}", round_in_place)
    for integer_type in INTEGER_TYPES:
        register = integer_type if get_bit_width(integer_type) > 8 else f"{integer_type[0]}32"
        yield create_form(
            f"cvt.{mode}i.{integer_type}.{t}",
            f"{register} {t}",
            lambda a, i=integer_type: convert_to_integer(a, i, t, mode),
        )
        if get_bit_width(integer_type) > 8:
            yield create_form(
                f"cvt.{mode}.{t}.{integer_type}", f"{t} {integer_type}", lambda a: encode_float(a, t, mode)
            )
    for float_type in ("f16", "f32", "f64"):
        if get_bit_width(float_type) != get_bit_width(t):
            rounding = f".{mode}" * (get_bit_width(float_type) < get_bit_width(t))
            yield create_form(
                f"cvt{rounding}.{float_type}.{t}",
                f"{float_type} {t}",
                lambda a, f=float_type: skip_nan(encode_float(a, f, mode), a),
            )
    if t == "f32":
        yield create_form(
            f"cvt.{mode}.sat.f16.f32", "f16 f32", lambda a: encode_result(a, "f16", mode, ".sat")
        )
        yield create_form(
            f"cvt.{mode}i.ftz.s32.f32",
            "s32 f32",
            lambda a: convert_to_integer(flush_subnormal(a, t), "s32", t, mode),
        )
    if t == "f32" and mode in ("rn", "rz"):
        yield create_form(f"cvt.{mode}.bf16.f32", "bf16 f32", lambda a: encode_float(a, "bf16", mode))


@pytest.mark.parametrize("mode", ROUNDING_MODES)
@pytest.mark.parametrize("type", ["f16", "f32", "f64"])
def test_conversions(device, type, mode):
    check_forms(device, generate_conversion_forms(type, mode))


def skip_below_architecture(device, minimum):
    if int(device.arch) < minimum:
        pytest.skip(f"requires compute capability {minimum}")


@pytest.mark.parametrize("relu", ["", ".relu"])
@pytest.mark.parametrize("name", ["e4m3", "e5m2"])
def test_8_bit_float_conversions(device, name, relu):
    skip_below_architecture(device, 89)
    dtype = {"e4m3": ml_dtypes.float8_e4m3fn, "e5m2": ml_dtypes.float8_e5m2}[name]
    limit = float(ml_dtypes.finfo(dtype).max)

    def apply_relu(value):
        return 0.0 if relu and value <= 0 else value

    def encode_pair(low, high):
        values = np.float32([apply_relu(low), apply_relu(high)]).clip(-limit, limit)
        return int(np.where(np.isnan(values), 0x7F, values.astype(dtype).view(np.uint8)).view(np.uint16)[0])

    def decode_pair(bits):
        low, high = (encode_float(apply_relu(float(value)), "f16") for value in np.uint16([bits]).view(dtype))
        return low | high << 16

    forms = [
        create_form(f"cvt.rn.satfinite{relu}.{name}x2.f32", "u16 f32 f32", lambda a, b: encode_pair(b, a)),
        create_form(f"cvt.rn.satfinite{relu}.{name}x2.f16x2", "u16 f16x2", lambda a: encode_pair(*a)),
        create_form(f"cvt.rn{relu}.f16x2.{name}x2", "f16x2 u16", decode_pair),
    ]
    check_forms(device, forms)


def test_tf32_rounding_and_finite_saturation(device):
    skip_below_architecture(device, 80)

    def round_to_tf32(value):
        if not math.isfinite(value):
            return encode_float(value, "f32") if value == value else None
        unit = 2.0 ** (max(math.frexp(value)[1], -125) - 11)
        return encode_float(math.copysign(math.floor(abs(value) / unit + 0.5) * unit, value), "f32")

    def saturate_to_half(value):
        return encode_float(float(np.clip(value, -65504, 65504)), "f16")

    forms = [
        create_form("cvt.rna.tf32.f32", "u32 f32", round_to_tf32),
        create_form("cvt.rn.satfinite.f16.f32", "f16 f32", saturate_to_half),
    ]
    check_forms(device, forms)


def test_minimum_magnitude_with_the_product_of_the_signs(device):
    skip_below_architecture(device, 86)

    def select_minimum(a, b):
        sign = math.copysign(1, a) * math.copysign(1, b)
        return encode_float(math.copysign(np.fmin(abs(a), abs(b)), sign), "f32")

    check_forms(device, [create_form("min.xorsign.abs.f32", "f32 f32 f32", select_minimum)])


def test_approximate_instructions_keep_their_documented_error(device):
    def create_approximate_form(opcode, function, relative, absolute=0.0, domain=lambda *values: True):
        def reference(*values):
            values = [flush_subnormal(value, "f32") for value in values]
            return encode_float(evaluate_with_numpy(function, *values), "f32") if domain(*values) else None

        types = "f32 f32 f32" if opcode.startswith("div") else "f32 f32"
        return create_form(
            opcode, types, reference, lambda exact, *_: abs(exact) * relative + absolute + 2.0**-126
        )

    near_zero = {"absolute": 2**-20, "domain": lambda a: not math.pi < abs(a) < math.inf}
    forms = [
        create_approximate_form("rcp.approx.ftz.f32", np.reciprocal, 2**-22),
        create_approximate_form("sqrt.approx.ftz.f32", np.sqrt, 2**-22),
        create_approximate_form("rsqrt.approx.ftz.f32", lambda a: 1 / np.sqrt(a), 2**-22),
        create_approximate_form("ex2.approx.ftz.f32", np.exp2, 2**-21),
        create_approximate_form("lg2.approx.ftz.f32", np.log2, 2**-21, 2**-21),
        create_approximate_form("sin.approx.ftz.f32", np.sin, 0, **near_zero),
        create_approximate_form("cos.approx.ftz.f32", np.cos, 0, **near_zero),
        create_approximate_form("tanh.approx.f32", np.tanh, 2**-10),
        create_approximate_form(
            "div.approx.ftz.f32",
            np.divide,
            2**-21,
            domain=lambda a, b: max(abs(a), abs(b)) < 2**63 < 2**126 * abs(b),
        ),
    ]
    check_forms(device, forms)


@pytest.mark.parametrize("type", ["f16", "f32", "f64"])
def test_a_product_is_fused_only_where_ptxas_contracts_it(device, type):
    def compute_fused(a, b, c):
        return encode_float(add_exactly(multiply_exactly(a, b), c, "rn"), type)

    def compute_rounded_product(a, b):
        return decode_bits(encode_float(multiply_exactly(a, b), type), type)

    def compute_unfused(a, b, c):
        return encode_float(add_exactly(compute_rounded_product(a, b), c, "rn"), type)

    prefix, types = f".reg .b{get_bit_width(type)} m, n; mul.{type} m, a, b;", " ".join([type] * 4)
    forms = [
        create_form(f"{prefix} add.{type} d, c, m;", types, compute_fused),
        create_form(f"{prefix} sub.{type} d, m, c;", types, lambda a, b, c: compute_fused(a, b, -c)),
        create_form(f"{prefix} sub.{type} d, c, m;", types, lambda a, b, c: compute_fused(-a, b, c)),
        create_form(
            f"{prefix} mul.{type} n, c, c; sub.{type} d, m, n;",
            types,
            lambda a, b, c: compute_fused(a, b, -compute_rounded_product(c, c)),
        ),
        create_form(f"{prefix} add.rn.{type} d, m, c;", types, compute_unfused),
        create_form(
            f"{prefix} add.{type} d, m, c; st.global.b{get_bit_width(type)} [in], m;", types, compute_unfused
        ),
    ]
    check_forms(device, forms)


@pytest.mark.parametrize("type", ["f16", "f32", "f64"])
def test_atomic_addition(device, type):
    def reference(a, b):
        if type != "f32":
            return encode_float(add_exactly(a, b, "rn"), type)
        return encode_result(
            add_exactly(flush_subnormal(a, type), flush_subnormal(b, type), "rn"), type, "rn", ".ftz"
        )

    bits, opcode = f"b{get_bit_width(type)}", "atom.global.add" + ".noftz" * (type == "f16")
    text = f"st.global.{bits} [in], a; {opcode}.{type} d, [in], b; ld.volatile.global.{bits} d, [in];"
    check_forms(device, [create_form(text, f"{type} {type} {type}", reference)])
