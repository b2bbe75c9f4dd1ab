"""Classifies PTX opcodes by what they do to addresses and to memory."""

from __future__ import annotations

from collections import namedtuple
from functools import lru_cache

Opcode = namedtuple("Opcode", ("kind", "space", "element_size", "element_count"))
Opcode.__doc__ = """`kind` selects the scanner's handler. `space` is empty for a generic address."""

_SPACES = frozenset(("global", "const", "shared", "local", "param"))
_SIZES = {
    f"{kind}{bits}": bits // 8 for kind in ("b", "u", "s", "f", "bf") for bits in (8, 16, 32, 64, 128)
} | {"f16x2": 4, "bf16x2": 4, "f32x2": 8}
_VECTOR_LENGTHS = {"v2": 2, "v4": 4, "v8": 8}

_KIND_BY_NAME = {
    name: kind
    for kind, names in {
        # No result depends on a global address, and no global memory is accessed.
        "ignored": """applypriority bar barrier bra brkpt brx clusterlaunchcontrol elect exit fence
            griddepcontrol isspacep istypep ldmatrix membar movmatrix nanosleep pmevent prefetch prefetchu ret
            set setmaxnreg setp stackrestore stmatrix testp trap vote""",
        "load": "ld ldu",
        "store": "st",
        "atomic": "atom red discard",
        "call": "call",
        "texture": "suld suq sured sust tex tld4 txq",
        "convert": "cvt",
        "convert_address": "cvta",
    }.items()
    for name in names.split()
}
_KIND_BY_64_BIT_NAME = {
    name: kind
    for kind, names in {
        "move": "mov",
        "select": "selp slct min max",
        "add": "add",
        "subtract": "sub",
        "negate": "neg not",
        "bitwise_and": "and",
        "bitwise_or": "or",
        "bitwise_xor": "xor",
        "multiply": "mul",
        "multiply_add": "mad",
        "remainder": "rem",
        "shift_left": "shl",
        "divide": "div shr",
        "scale": "popc clz bfind",
        # The result has no relation to the operands that the analysis can use.
        "opaque": """abs activemask addc alloca bfe bfi bmsk brev clmad cnot copysign cos createpolicy dp2a
            dp4a ex2 fma fns getctarank lg2 lop3 mad24 madc mapa match mbarrier mma mul24 prmt rcp redux rsqrt
            sad shf shfl sin sqrt stacksave subc szext tanh tcgen05 vabsdiff vabsdiff2 vabsdiff4 vadd vadd2
            vadd4 vavrg2 vavrg4 vmad vmax vmax2 vmax4 vmin vmin2 vmin4 vset vset2 vset4 vshl vshr vsub vsub2
            vsub4 wgmma""",
    }.items()
    for name in names.split()
}


@lru_cache(maxsize=4096)
def classify_opcode(text: str) -> Opcode:
    """Classify an opcode with its modifiers. One that is not listed has the kind `unknown`."""
    name, *modifiers = (part.strip().partition("::")[0] for part in text.split("."))
    spaces = [modifier for modifier in modifiers if modifier in _SPACES]
    sizes = [_SIZES[modifier] for modifier in modifiers if modifier in _SIZES] or [0]
    element_count = max(_VECTOR_LENGTHS.get(modifier, 1) for modifier in ("", *modifiers))
    kind = _KIND_BY_NAME.get(name, "unknown")
    if name in _KIND_BY_64_BIT_NAME:
        kind = _KIND_BY_64_BIT_NAME[name]
        if max(sizes) < 8 and "wide" not in modifiers:
            kind = "ignored"
        elif name != "mov" and kind != "select" and {"f64", "f32x2", "hi", "cc"}.intersection(modifiers):
            kind = "opaque"
    elif name == "cvt" and len(sizes) > 1 and sizes[1] >= 8:
        kind = "move" if sizes[0] == 8 and "f64" not in modifiers else "scale"
    elif name == "cvt" and modifiers and modifiers[-1][0] not in "us" and sizes[0] >= 8:
        kind = "opaque"
    elif name == "cvta" and "to" in modifiers and spaces == ["shared"]:
        kind = "convert"
    elif name == "wmma" and modifiers:
        kind = {"load": "matrix_load", "store": "matrix_store"}.get(modifiers[0], "opaque")
    elif name == "cp" and "tensor" not in modifiers:
        # The first state space is the destination's. The other forms wait, signal or prefetch.
        kind = "copy" if len(spaces) == 2 else "ignored"
    return Opcode(kind, spaces[0] if spaces else "", sizes[0], element_count)
