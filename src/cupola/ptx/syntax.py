"""The abstract syntax tree of a PTX program, with all names resolved."""

from __future__ import annotations

import struct
from dataclasses import dataclass, field


class PtxError(ValueError):
    """The PTX is malformed."""


class UnsupportedPtxError(PtxError):
    """The PTX uses a feature that the CPU device does not support."""


@dataclass(frozen=True, eq=False, slots=True)
class Type:
    """A PTX type. `kind` is `b` (bits), `u`, `s`, `f` or `p` (predicate); `f16x2` has two `lanes`."""

    name: str
    kind: str
    bits: int
    lanes: int = 1

    @property
    def size(self) -> int:
        """The size in bytes."""
        return (self.bits + 7) // 8

    @property
    def lane_type(self) -> Type:
        """The type of one lane of a packed type, or the type itself."""
        return TYPES[self.name.removesuffix("x2")]

    def with_bit_width(self, bits: int) -> Type:
        """Return the type of the same kind that is `bits` wide."""
        return TYPES[f"{self.kind}{bits}"]


TYPES = {
    ptx_type.name: ptx_type
    for ptx_type in (
        *(Type(f"{kind}{bits}", kind, bits) for kind in "bus" for bits in (8, 16, 32, 64, 128)),
        *(Type(f"f{bits}", "f", bits) for bits in (16, 32, 64)),
        *(Type(f"{name}x2", name[-3], 32, 2) for name in ("f16", "bf16", "u16", "s16")),
        Type("bf16", "f", 16),
        Type("pred", "p", 1),
    )
}
PRED, U8, U16, U32, U64, S32, S64 = (
    TYPES[name] for name in ("pred", "u8", "u16", "u32", "u64", "s32", "s64")
)
F16, BF16, F32, F64 = (TYPES[name] for name in ("f16", "bf16", "f32", "f64"))


def get_unsigned_type(bits: int) -> Type:
    """Return the unsigned integer type that is `bits` wide, or the predicate type for 1."""
    return PRED if bits == 1 else TYPES[f"u{bits}"]


@dataclass(eq=False, slots=True)
class Register:
    """A declared register."""

    name: str
    type: Type


@dataclass(eq=False, slots=True)
class Variable:
    """A variable in a state space. `relocations` are the parts of `initializer` that contain addresses."""

    name: str
    space: str
    size: int
    alignment: int
    element_size: int
    managed: bool = False
    is_defined: bool = True
    is_weak: bool = False
    initializer: bytes = b""
    relocations: list[Relocation] = field(default_factory=list)


# From sm_80 on, cooperative groups keep their scratch space here. It does not count towards a kernel's limit.
RESERVED_SHARED_MEMORY = Variable("reserved shared memory", "shared", 1024, 16, 1)


@dataclass(frozen=True, slots=True)
class Relocation:
    """`size` bytes at `offset` in a variable that hold the address of `target`, shifted right by `shift`."""

    offset: int
    size: int
    target: Symbol
    shift: int = 0


@dataclass(eq=False, slots=True)
class Label:
    """A branch target in a function body, or the list of `targets` of an indexed branch."""

    name: str
    targets: list[LabelReference] = field(default_factory=list)


@dataclass(eq=False, slots=True)
class LabelReference:
    """A reference to a label. It may precede the label's definition."""

    target: Label
    line: int


@dataclass(frozen=True, slots=True)
class Symbol:
    """The address of a variable or a function."""

    target: Variable | Function
    offset: int = 0


@dataclass(frozen=True, slots=True)
class SpecialRegister:
    """An undeclared, read-only register such as `%tid.x`."""

    name: str


@dataclass(frozen=True, slots=True)
class FloatBits:
    """A floating-point literal in hexadecimal notation."""

    pattern: int
    type: Type

    def to_float(self) -> float:
        """Return the literal's value."""
        return float(
            struct.unpack(
                "<f" if self.type is F32 else "<d", self.pattern.to_bytes(self.type.size, "little")
            )[0]
        )


@dataclass(frozen=True, slots=True)
class Address:
    """A memory operand: `[base + offset]`. The coordinates in `[handle, {x, y}]` become the next operand."""

    base: Register | Variable | None
    offset: int


@dataclass(frozen=True, slots=True)
class Negated:
    """`!predicate` or `-register`."""

    operand: Operand


@dataclass(frozen=True, slots=True)
class RegisterPart:
    """A byte or half-word selection of a register in a video instruction, such as `%r1.b0`."""

    register: Register
    selector: str


@dataclass(frozen=True, slots=True)
class RegisterSum:
    """`register + addend` as a source operand. The parser replaces it with an addition."""

    register: Register
    addend: int


@dataclass(frozen=True, slots=True)
class ResultPair:
    """Two destination operands, such as `%r1|%p1`."""

    first: Operand
    second: Operand


# A tuple is a vector operand or an argument list, and None is the sink operand `_`.
type Operand = (
    Register
    | SpecialRegister
    | int
    | float
    | FloatBits
    | Symbol
    | Address
    | LabelReference
    | Negated
    | RegisterPart
    | RegisterSum
    | ResultPair
    | tuple[Operand, ...]
    | None
)


@dataclass(frozen=True, slots=True)
class SourceLine:
    """A line of CUDA C++ source. `caller` is the line into which it was inlined."""

    file: int
    line: int
    caller: SourceLine | None


@dataclass(eq=False, slots=True)
class Instruction:
    """One instruction. `line` is its line number in the PTX text."""

    opcode: str
    name: str
    operands: tuple[Operand, ...]
    guard: Operand
    line: int
    source: SourceLine | None


@dataclass(eq=False, slots=True)
class Function:
    """A kernel or a device function.

    `parameter_scopes` lists its `.param` variables: first those of the outermost scope, then one list for
    each nested call scope. `referenced_symbols` is the ordered set of the variables and functions that it
    references.
    """

    name: str
    is_kernel: bool = False
    is_defined: bool = False
    is_weak: bool = False
    results: list[Register | Variable] = field(default_factory=list)
    parameters: list[Register | Variable] = field(default_factory=list)
    body: list[Instruction | Label] = field(default_factory=list)
    locals: list[Variable] = field(default_factory=list)
    parameter_scopes: list[list[Variable]] = field(default_factory=lambda: [[]])
    referenced_symbols: dict[Variable | Function, None] = field(default_factory=dict)
    calls_indirectly: bool = False
    is_debug: bool = False
    bounds: dict[str, tuple[int, ...]] = field(default_factory=dict)
    files: dict[int, str] = field(default_factory=dict)

    @property
    def variadic_parameter(self) -> Variable | None:
        """The last parameter if it is an unsized array, which represents C's `...`."""
        last = self.parameters[-1] if self.parameters and not self.is_kernel else None
        return last if isinstance(last, Variable) and not last.size else None


@dataclass(slots=True)
class Program:
    """One or more linked PTX modules. `address_taken_functions` maps each such function to an index."""

    functions: list[Function] = field(default_factory=list)
    variables: list[Variable] = field(default_factory=list)
    address_taken_functions: dict[Function, int] = field(default_factory=dict)
    target: int = 0
