"""Integer, bit and video instructions, compared with references on Python's unbounded integers."""

import itertools
import operator

import pytest

from cupola.cpu.selection import uses_cpu
from tests.cpu.instruction_forms import check_forms, create_form, get_bit_width, saturate, wrap_integer

INTEGER_TYPES = ("u16", "u32", "u64", "s16", "s32", "s64")
WORD_TYPES = ("u32", "s32")
COMPARISONS = {name: getattr(operator, name) for name in ("eq", "ne", "lt", "le", "gt", "ge")}


def divide_toward_zero(a, b):
    return abs(a) // abs(b) * (1 if (a < 0) == (b < 0) else -1)


def split_word(value, type):
    return [wrap_integer(value >> shift, type) for shift in range(0, 32, get_bit_width(type))]


def pack_bits(bits):
    return sum(bit << index for index, bit in enumerate(bits))


def generate_arithmetic_forms(t):
    w, binary_types, ternary_types = get_bit_width(t), f"{t} {t} {t}", f"{t} {t} {t} {t}"
    for name, reference in {"add": operator.add, "sub": operator.sub, "min": min, "max": max}.items():
        yield create_form(f"{name}.{t}", binary_types, reference)
    yield create_form(f"mul.lo.{t}", binary_types, operator.mul)
    yield create_form(f"mul.hi.{t}", binary_types, lambda a, b: a * b >> w)
    yield create_form(f"mad.lo.{t}", ternary_types, lambda a, b, c: a * b + c)
    yield create_form(f"mad.hi.{t}", ternary_types, lambda a, b, c: (a * b >> w) + c)
    yield create_form(f"div.{t}", binary_types, lambda a, b: divide_toward_zero(a, b) if b else None)
    yield create_form(f"rem.{t}", binary_types, lambda a, b: a - b * divide_toward_zero(a, b) if b else None)
    yield create_form(f"sad.{t}", ternary_types, lambda a, b, c: abs(a - b) + c)
    if w < 64:
        wide = f"{t[0]}{2 * w}"
        yield create_form(f"mul.wide.{t}", f"{wide} {t} {t}", operator.mul)
        yield create_form(f"mad.wide.{t}", f"{wide} {t} {t} {wide}", lambda a, b, c: a * b + c)
    if t[0] == "s":
        yield create_form(f"abs.{t}", f"{t} {t}", abs)
        yield create_form(f"neg.{t}", f"{t} {t}", operator.neg)
    if w == 32:
        low = f"{t[0]}24"
        yield create_form(
            f"mul24.lo.{t}", binary_types, lambda a, b: wrap_integer(a, low) * wrap_integer(b, low)
        )
        yield create_form(
            f"mad24.hi.{t}",
            ternary_types,
            lambda a, b, c: (wrap_integer(a, low) * wrap_integer(b, low) >> 16) + c,
        )
    if t == "s32":
        yield create_form("add.sat.s32", binary_types, lambda a, b: saturate(a + b, t))
        yield create_form("sub.sat.s32", binary_types, lambda a, b: saturate(a - b, t))
        yield create_form("mad.hi.sat.s32", ternary_types, lambda a, b, c: saturate((a * b >> 32) + c, t))


def generate_carry_forms(t):
    w, quaternary_types = get_bit_width(t), " ".join([t] * 5)
    yield create_form(
        f"add.cc.{t} d, a, b; addc.{t} d, c, e;", quaternary_types, lambda a, b, c, e: c + e + (a + b >> w)
    )
    yield create_form(
        f"sub.cc.{t} d, a, b; subc.{t} d, c, e;", quaternary_types, lambda a, b, c, e: c - e - (a < b)
    )
    yield create_form(
        f"add.cc.{t} d, a, b; addc.cc.{t} d, c, e; addc.{t} d, 0, 0;",
        quaternary_types,
        lambda a, b, c, e: c + e + (a + b >> w) >> w,
    )
    yield create_form(
        f"sub.cc.{t} d, a, b; subc.cc.{t} d, c, e; subc.{t} d, 0, 0;",
        quaternary_types,
        lambda a, b, c, e: c - e - (a < b) >> w,
    )
    yield create_form(
        f"mad.lo.cc.{t} d, a, b, c; madc.hi.{t} d, a, b, e;",
        quaternary_types,
        lambda a, b, c, e: (a * b + c >> w) + e,
    )


def generate_comparison_forms(t):
    for name, compare in COMPARISONS.items():
        yield create_form(
            f"setp.{name}.{t} p, a, b; selp.{t} d, a, 7, p;",
            f"{t} {t} {t}",
            lambda a, b, f=compare: a if f(a, b) else 7,
        )
    yield create_form(f"set.lt.u32.{t}", f"u32 {t} {t}", lambda a, b: -(a < b))
    yield create_form(
        f"setp.gt.{t} q, c, 2; setp.le.xor.{t} p|q, a, b, !q; selp.u32 d, 1, 0, p; @q add.u32 d, d, 2;",
        f"u32 {t} {t} {t}",
        lambda a, b, c: 1 if (a <= b) == (c > 2) else 2,
    )
    yield create_form(f"slct.{t}.s32", f"{t} {t} {t} s32", lambda a, b, c: a if c >= 0 else b)


def generate_conversion_forms(source):
    for target in (*INTEGER_TYPES, "u8", "s8"):
        types = f"{target if get_bit_width(target) > 8 else 'u32'} {source}"
        yield create_form(f"cvt.{target}.{source}", types, lambda a, t=target: wrap_integer(a, t))
        if any(
            saturate(limit, source) != saturate(saturate(limit, source), target)
            for limit in (-(2**64), 2**64)
        ):
            yield create_form(f"cvt.sat.{target}.{source}", types, lambda a, t=target: saturate(a, t))
    if source == "s32":
        yield create_form("cvt.s64.s8", "s64 u32", lambda a: wrap_integer(a, "s8"))
        yield create_form(
            "cvt.pack.sat.u16.s32", "u32 s32 s32", lambda a, b: saturate(a, "u16") << 16 | saturate(b, "u16")
        )
        yield create_form(
            "cvt.pack.sat.s4.s32.b32",
            "u32 s32 s32 u32",
            lambda a, b, c: c << 8 | saturate(a, "s4") % 16 << 4 | saturate(b, "s4") % 16,
        )


def is_field_unspecified(t, start, length):
    """The ISA uses the low 8 bits of the bounds, but ptxas does not mask them for 64-bit operands."""
    return get_bit_width(t) == 64 and max(start, length) > 255 and not uses_cpu()


def extract_field(t, a, start, length):
    if is_field_unspecified(t, start, length):
        return None
    start, length, top = start % 256, length % 256, get_bit_width(t) - 1
    sign = t[0] == "s" and length > 0 and a >> min(start + length - 1, top) & 1
    return pack_bits(
        a >> start + i & 1 if i < length and start + i <= top else sign for i in range(get_bit_width(t))
    )


def insert_field(t, field, base, start, length):
    if is_field_unspecified(t, start, length):
        return None
    field_bits = range(start % 256, start % 256 + length % 256)
    return pack_bits(
        (field >> i - field_bits.start if i in field_bits else base >> i) & 1 for i in range(get_bit_width(t))
    )


def generate_bit_field_forms(t):
    w, binary_types = get_bit_width(t), f"{t} {t} {t}"
    yield create_form(f"shr.{t}", f"{t} {t} n32", lambda a, n: a >> min(n, w))
    if w > 16:
        yield create_form(f"bfe.{t}", f"{t} {t} n32 n32", lambda *operands: extract_field(t, *operands))
        yield create_form(f"bfind.{t}", f"u32 {t}", lambda a: max(a, ~a).bit_length() - 1)
        yield create_form(
            f"bfind.shiftamt.{t}", f"u32 {t}", lambda a: w - max(a, ~a).bit_length() if max(a, ~a) else -1
        )
    if t[0] == "s":
        return
    yield create_form(f"shl.b{w}", f"{t} {t} n32", lambda a, n: a << min(n, w))
    for name, reference in {"and": operator.and_, "or": operator.or_, "xor": operator.xor}.items():
        yield create_form(f"{name}.b{w}", binary_types, reference)
    yield create_form(f"not.b{w}", f"{t} {t}", operator.invert)
    yield create_form(f"cnot.b{w}", f"{t} {t}", operator.not_)
    if w > 16:
        yield create_form(f"popc.b{w}", f"u32 {t}", int.bit_count)
        yield create_form(f"clz.b{w}", f"u32 {t}", lambda a: w - a.bit_length())
        yield create_form(f"brev.b{w}", f"{t} {t}", lambda a: int(f"{a:0{w}b}"[::-1], 2))
        yield create_form(
            f"bfi.b{w}", f"{binary_types} n32 n32", lambda *operands: insert_field(t, *operands)
        )


def permute_bytes(a, b, choose):
    source_bytes = split_word(a, "s8") + split_word(b, "s8")
    selectors = (choose(index) for index in range(4))
    return sum(
        (source_bytes[selector & 7] >> (7 if selector & 8 else 0)) % 256 << 8 * index
        for index, selector in enumerate(selectors)
    )


def find_nth_set_bit(mask, base, offset):
    indices = range(base, 32) if offset > 0 else range(base, -1, -1) if offset < 0 else [base]
    set_indices = [index for index in indices if mask >> index & 1][max(abs(offset) - 1, 0) :]
    return set_indices[0] if set_indices else -1


def generate_word_forms():
    ternary_types = "u32 u32 u32 u32"
    for mode, count in {"wrap": lambda n: n % 32, "clamp": lambda n: min(n, 32)}.items():
        yield create_form(
            f"shf.l.{mode}.b32", "u32 u32 u32 n32", lambda a, b, n, f=count: (b << 32 | a) << f(n) >> 32
        )
        yield create_form(
            f"shf.r.{mode}.b32", "u32 u32 u32 n32", lambda a, b, n, f=count: (b << 32 | a) >> f(n)
        )
        yield create_form(
            f"bmsk.{mode}.b32", "u32 n32 n32", lambda start, n, f=count: (1 << f(n)) - 1 << f(start)
        )
        yield create_form(
            f"szext.{mode}.s32", "s32 s32 n32", lambda a, n, f=count: f(n) and wrap_integer(a, f"s{f(n)}")
        )
    yield create_form("lop3.b32 d, a, b, c, 0xCA;", ternary_types, lambda a, b, c: (a & b) | (~a & c))
    yield create_form(
        "lop3.b32 d, a, b, c, (0xF0 ^ 0xCC) & ~0xAA;", ternary_types, lambda a, b, c: (a ^ b) & ~c
    )
    yield create_form(
        "setp.lt.u32 q, a, b; lop3.and.b32 _|p, a, b, c, 0x80, q; selp.u32 d, 1, 0, p;",
        ternary_types,
        lambda a, b, c: a < b and a & b & c != 0,
    )
    modes = {
        "": lambda c, i: c >> 4 * i & 15,
        ".f4e": lambda c, i: c % 4 + i,
        ".b4e": lambda c, i: (c % 4 - i) % 8,
        ".rc8": lambda c, i: c % 4,
        ".ecl": lambda c, i: max(c % 4, i),
        ".ecr": lambda c, i: min(c % 4, i),
        ".rc16": lambda c, i: c % 2 * 2 + i % 2,
    }
    for mode, select in modes.items():
        yield create_form(
            f"prmt.b32{mode}", ternary_types, lambda a, b, c, f=select: permute_bytes(a, b, lambda i: f(c, i))
        )
    yield create_form(
        "and.b32 b, b, 31; and.b32 c, c, 15; sub.s32 c, c, 7; fns.b32 d, a, b, c;",
        "u32 u32 n32 n32",
        lambda a, b, c: find_nth_set_bit(a, b % 32, c % 16 - 7),
    )


def generate_dot_product_forms(first, second):
    def compute_dot_product(a, b, c, bits, skip=0):
        return c + sum(
            map(operator.mul, split_word(a, f"{first[0]}{bits}"), split_word(b, f"{second[0]}8")[skip:])
        )

    types = f"s32 {first} {second} s32"
    yield create_form(f"dp4a.{first}.{second}", types, lambda a, b, c: compute_dot_product(a, b, c, 8))
    yield create_form(f"dp2a.lo.{first}.{second}", types, lambda a, b, c: compute_dot_product(a, b, c, 16))
    yield create_form(
        f"dp2a.hi.{first}.{second}", types, lambda a, b, c: compute_dot_product(a, b, c, 16, skip=2)
    )


def generate_video_forms(t, name, f):
    types, byte, half = f"{t} {t} {t} {t}", f"{t[0]}8", f"{t[0]}16"

    def apply_lanewise(a, b, type):
        return list(map(f, split_word(a, type), split_word(b, type)))

    def pack_lanes(values, type):
        return sum(
            value % 2 ** get_bit_width(type) << get_bit_width(type) * index
            for index, value in enumerate(values)
        )

    def saturate_word(a, b, c):
        # On an H100, an unsigned sum wraps although the ISA specifies saturation.
        return None if t == "u32" and f(a, b) >= 2**32 and not uses_cpu() else saturate(f(a, b), t)

    suffix = f"{t}.{t}.{t}"
    yield create_form(
        f"{name}4.{suffix}", types, lambda a, b, c: pack_lanes(apply_lanewise(a, b, byte), byte)
    )
    yield create_form(f"{name}4.{suffix}.add", types, lambda a, b, c: sum(apply_lanewise(a, b, byte)) + c)
    yield create_form(
        f"{name}2.{suffix}.sat",
        types,
        lambda a, b, c: pack_lanes([saturate(x, half) for x in apply_lanewise(a, b, half)], half),
    )
    if name != "vavrg":
        yield create_form(f"{name}.{suffix}.sat d, a, b;", types, saturate_word)
        yield create_form(
            f"{name}.{suffix}.add d, a.b1, b.h1, c;",
            types,
            lambda a, b, c: f(split_word(a, byte)[1], split_word(b, half)[1]) + c,
        )


def generate_other_video_forms(t):
    types, byte = f"{t} {t} {t} {t}", f"{t[0]}8"
    yield create_form(
        f"vshr.{t}.{t}.u32.clamp.add", f"{t} {t} n32 {t}", lambda a, n, c: (a >> min(n, 32)) + c
    )
    yield create_form(f"vshl.{t}.{t}.u32.wrap.add", f"{t} {t} n32 {t}", lambda a, n, c: (a << n % 32) + c)
    yield create_form(
        f"vmad.{t}.{t}.{t} d, a.b2, b, c;", types, lambda a, b, c: split_word(a, byte)[2] * b + c
    )
    yield create_form(
        f"vset4.{t}.{t}.lt.add",
        types,
        lambda a, b, c: c + sum(map(operator.lt, split_word(a, byte), split_word(b, byte))),
    )


def generate_atomic_forms(space):
    updates = {
        "add.u32": lambda old, b, c: old + b,
        "add.u64": lambda old, b, c: old + b,
        "min.s32": lambda old, b, c: min(old, b),
        "max.u64": lambda old, b, c: max(old, b),
        "xor.b32": lambda old, b, c: old ^ b,
        "exch.b64": lambda old, b, c: b,
        "inc.u32": lambda old, b, c: 0 if old >= b else old + 1,
        "dec.u32": lambda old, b, c: b if old == 0 or old > b else old - 1,
        "cas.b16": lambda old, b, c: c if old == b else old,
    }
    address_setup = (
        "mov.u64 in, out;"
        if space == "global"
        else ".shared .b64 s[1024]; mov.u64 in, s; mad.wide.u32 in, thread, 8, in;"
    )
    for opcode, update in updates.items():
        t = opcode.partition(".")[2].replace("b", "u")
        prefix = f"{address_setup} st.{space}.{t} [in], a; "
        prefix += f"atom.{space}.{opcode} d, [in], b{', c' * ('cas' in opcode)};"
        yield create_form(prefix, f"{t} {t} {t} {t}", lambda a, b, c: a)
        yield create_form(f"{prefix} ld.volatile.{space}.{t} d, [in];", f"{t} {t} {t} {t}", update)


@pytest.mark.parametrize(
    "family",
    [
        generate_arithmetic_forms,
        generate_comparison_forms,
        generate_conversion_forms,
        generate_bit_field_forms,
    ],
)
@pytest.mark.parametrize("type", INTEGER_TYPES)
def test_each_width(device, family, type):
    check_forms(device, family(type))


@pytest.mark.parametrize("type", ["u32", "u64"])
def test_carries(device, type):
    check_forms(device, generate_carry_forms(type))


def test_shifts_masks_and_permutations_of_words(device):
    check_forms(device, generate_word_forms())


def test_dot_products(device):
    check_forms(
        device,
        (
            instruction_form
            for pair in itertools.product(WORD_TYPES, WORD_TYPES)
            for instruction_form in generate_dot_product_forms(*pair)
        ),
    )


@pytest.mark.parametrize("type", WORD_TYPES)
def test_video_instructions(device, type):
    operations = {
        "vadd": operator.add,
        "vsub": operator.sub,
        "vabsdiff": lambda a, b: abs(a - b),
        "vmin": min,
        "vmax": max,
        "vavrg": lambda a, b: divide_toward_zero(a + b + (1 if a + b >= 0 else -1), 2),
    }
    check_forms(
        device,
        [
            *generate_other_video_forms(type),
            *(
                instruction_form
                for pair in operations.items()
                for instruction_form in generate_video_forms(type, *pair)
            ),
        ],
    )


@pytest.mark.parametrize("space", ["global", "shared"])
def test_atomics(device, space):
    check_forms(device, generate_atomic_forms(space))
