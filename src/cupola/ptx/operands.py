"""The operand parser and name resolution."""

from __future__ import annotations

from cupola.ptx.constants import parse_constant, parse_integer
from cupola.ptx.syntax import (
    RESERVED_SHARED_MEMORY,
    Address,
    Function,
    Label,
    LabelReference,
    Negated,
    Operand,
    PtxError,
    Register,
    RegisterPart,
    RegisterSum,
    ResultPair,
    SpecialRegister,
    Symbol,
    Type,
    Variable,
)
from cupola.ptx.tokens import TokenStream

DeclaredSymbol = Register | Variable | Function | tuple[Register, ...]
_COMPONENTS = {letter: index % 4 for index, letter in enumerate("xyzwrgba")}
_VECTOR_SPECIAL_REGISTERS = ("%tid", "%ntid", "%ctaid", "%nctaid")
# The special registers that are equivalent to other operands.
_SPECIAL_OPERANDS: dict[str, Operand] = {
    **{
        name: (*(SpecialRegister(f"{name}.{axis}") for axis in "xyz"), 0)
        for name in _VECTOR_SPECIAL_REGISTERS
    },
    **{f"{name}.w": 0 for name in _VECTOR_SPECIAL_REGISTERS},
    **{f"%reserved_smem_offset_{suffix}": Symbol(RESERVED_SHARED_MEMORY) for suffix in ("begin", "0", "1")},
    "%reserved_smem_offset_end": Symbol(RESERVED_SHARED_MEMORY, RESERVED_SHARED_MEMORY.size),
    "%reserved_smem_offset_cap": RESERVED_SHARED_MEMORY.size,
}


def create_register(name: str, type: Type, lanes: int) -> Register | tuple[Register, ...]:
    """Return a new register, or a tuple of them for a vector of several `lanes`."""
    return Register(name, type) if lanes == 1 else tuple(Register(name, type) for _ in range(lanes))


class Scope:
    """The symbol table of a module, a function or a nested block."""

    def __init__(self, parent: Scope | None = None) -> None:
        self.parent = parent
        self.names: dict[str, DeclaredSymbol] = {}
        self.register_ranges: dict[str, tuple[int, Type, int]] = {}
        self.labels: dict[str, Label] = {}
        self.unresolved: list[LabelReference] = []

    def lookup(self, name: str) -> DeclaredSymbol | None:
        """Look up `name` here and in enclosing scopes. Registers of `%r<100>` are created on first use."""
        declaration = self.names.get(name)
        if declaration is not None:
            return declaration
        stem = name.rstrip("0123456789")
        for prefix_length in range(max(len(stem), len(name) - 10), len(name)):
            register_range = self.register_ranges.get(name[:prefix_length])
            if register_range and int(name[prefix_length:]) < register_range[0]:
                return self.names.setdefault(name, create_register(name, *register_range[1:]))
        return self.parent.lookup(name) if self.parent else None

    def resolve_labels(self) -> None:
        """Resolve references to this scope's labels, and move the remaining ones to the parent scope."""
        assert self.parent is not None
        for reference in self.unresolved:
            if reference.target.name in self.labels:
                reference.target = self.labels[reference.target.name]
            elif self.parent.parent is None:
                raise PtxError(f"line {reference.line} of the PTX: '{reference.target.name}' is not declared")
            else:
                self.parent.unresolved.append(reference)


def parse_operand_list(
    tokens: TokenStream, scope: Scope, closing_token: str, is_call: bool = False
) -> tuple[Operand, ...]:
    """Parse comma-separated operands up to `closing_token`. In a call, parentheses enclose a list."""
    tokens.open_bracket()
    operands: list[Operand] = []
    while tokens.accept(",") if operands else tokens.next != closing_token:
        if tokens.accept("["):
            operands += _parse_address(tokens, scope)
        elif is_call and tokens.accept("("):
            operands.append(parse_operand_list(tokens, scope, ")"))
        else:
            operands.append(parse_operand(tokens, scope))
    tokens.close_bracket(closing_token)
    return tuple(operands)


def parse_operand(tokens: TokenStream, scope: Scope) -> Operand:
    """Parse one operand."""
    if _is_identifier(tokens.next):
        operand = _parse_named_operand(tokens, scope)
        return ResultPair(operand, _parse_named_operand(tokens, scope)) if tokens.accept("|") else operand
    if tokens.accept("{"):
        vector = parse_operand_list(tokens, scope, "}")
        return ResultPair(vector, _parse_named_operand(tokens, scope)) if tokens.accept("|") else vector
    if tokens.next in ("!", "-") and _is_identifier(tokens.after_next):
        tokens.consume()
        return Negated(_parse_named_operand(tokens, scope))
    return parse_constant(tokens)


def _is_identifier(token: str) -> bool:
    return (token[0] in "%_$" or token[0].isalpha()) and token != "WARP_SZ"


def _parse_named_operand(tokens: TokenStream, scope: Scope) -> Operand:
    token = tokens.parse_identifier()
    declaration = scope.lookup(token)
    if isinstance(declaration, Variable | Function):
        offset = parse_integer(tokens) if tokens.next in ("+", "-") else 0
        if isinstance(declaration, Variable) and tokens.accept("["):
            offset = parse_integer(tokens) * declaration.element_size
            tokens.expect("]")
        return Symbol(declaration, offset)
    if isinstance(declaration, Register) and tokens.next == "+":
        return RegisterSum(declaration, parse_integer(tokens))
    if declaration is not None or token == "_":
        return declaration
    name, _, suffix = token.partition(".")
    base_register = scope.lookup(name) if suffix else None
    if isinstance(base_register, tuple) and _COMPONENTS.get(suffix, 4) < len(base_register):
        return base_register[_COMPONENTS[suffix]]
    if isinstance(base_register, Register):
        return RegisterPart(base_register, suffix)
    if token[0] == "%":
        return _SPECIAL_OPERANDS.get(token, SpecialRegister(token))
    scope.unresolved.append(LabelReference(Label(token), tokens.line))
    return scope.unresolved[-1]


def _parse_address(tokens: TokenStream, scope: Scope) -> tuple[Operand, ...]:
    """Parse an address, and any texture or surface coordinates that share its brackets."""
    base: Register | Variable | None = None
    if _is_identifier(tokens.next):
        name = tokens.consume()
        declaration = scope.lookup(name)
        if not isinstance(declaration, Register | Variable):
            raise tokens.create_error(f"'{name}' is not a declared register or variable")
        base = declaration
    offset = 0 if tokens.next in ("]", ",") else parse_integer(tokens)
    address = Address(base, (offset + 2**63) % 2**64 - 2**63)
    if tokens.accept(","):
        return address, *parse_operand_list(tokens, scope, "]")
    tokens.expect("]")
    tokens.accept(".unified")
    return (address,)
