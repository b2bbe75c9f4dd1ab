"""The parser of register and variable declarations and their initializers."""

import math
import struct

from cupola.ptx.constants import RELATIONAL_PRECEDENCE, parse_constant, parse_integer
from cupola.ptx.operands import DeclaredSymbol, Scope, create_register
from cupola.ptx.syntax import (
    TYPES,
    FloatBits,
    Function,
    Relocation,
    Symbol,
    Type,
    UnsupportedPtxError,
    Variable,
)
from cupola.ptx.tokens import MAX_NESTING, TokenStream

STATE_SPACES = (".reg", ".param", ".local", ".shared", ".global", ".const")
MAX_VARIABLE_BYTES = 1 << 36
MAX_ALIGNMENT = 1 << 16
_STRUCT_FORMATS = {16: "<e", 32: "<f", 64: "<d"}


def encode_constant(value: int | float | FloatBits, type: Type) -> int:
    """Return the bit pattern of the constant `value` as an operand or initializer of `type`."""
    if isinstance(value, FloatBits):
        if value.type.bits == type.bits or type.kind != "f":
            return value.pattern % (1 << type.bits)
        value = value.to_float()
    if isinstance(value, int) and not (type.kind == "f" and type.bits > 16 and type.lanes == 1):
        return int(value != 0) if type.kind == "p" else value % (1 << type.bits)
    struct_format = _STRUCT_FORMATS.get(type.bits, "<f")
    try:
        packed = struct.pack(struct_format, value)
    except OverflowError:
        packed = struct.pack(struct_format, math.inf if value > 0 else -math.inf)
    return int.from_bytes(packed, "little") % (1 << type.bits)


class Declaration:
    """The state space, type and attributes that precede the declared names: `.shared .align 4 .b8`."""

    def __init__(self, tokens: TokenStream, scope: Scope) -> None:
        self.tokens, self.scope = tokens, scope
        self.space = tokens.consume()[1:]
        self.lanes, self.alignment, self.managed = 1, 1, False
        type = None
        is_pointer = False
        while tokens.next[0] == ".":
            directive = tokens.consume()[1:]
            if directive in TYPES:
                type = TYPES[directive]
            elif directive in ("v2", "v4", "v8"):
                self.lanes = int(directive[1])
            elif directive == "align":
                alignment = parse_integer(tokens)
                if not 0 < alignment <= MAX_ALIGNMENT or alignment.bit_count() != 1:
                    raise tokens.create_error(f"an alignment must be a power of two up to {MAX_ALIGNMENT}")
                self.alignment = self.alignment if is_pointer else alignment
            elif directive == "attribute":
                for token in ("(", ".managed", ")"):
                    tokens.expect(token)
                self.managed = True
            elif directive == "ptr" or (is_pointer and f".{directive}" in STATE_SPACES):
                is_pointer = True
            else:
                raise tokens.create_error(
                    f"the CPU device does not support .{directive} variables", UnsupportedPtxError
                )
        if type is None or f".{self.space}" not in STATE_SPACES:
            raise tokens.create_error("expected a state space and a type")
        self.type = type

    def parse_declarator(self) -> DeclaredSymbol | None:
        """Parse and declare one name. Return None for a register range such as `%r<100>`."""
        tokens, name = self.tokens, self.tokens.parse_identifier()
        symbol: DeclaredSymbol
        if self.space != "reg":
            symbol = self._parse_variable(name)
        elif tokens.accept("<"):
            self.scope.register_ranges[name] = (
                parse_integer(tokens, RELATIONAL_PRECEDENCE),
                self.type,
                self.lanes,
            )
            tokens.expect(">")
            return None
        else:
            symbol = create_register(name, self.type, self.lanes)
        self.scope.names[name] = symbol
        return symbol

    def _parse_variable(self, name: str) -> Variable:
        tokens, element_size = self.tokens, self.type.size * self.lanes
        shape: list[int] = []
        while tokens.accept("["):
            shape.append(0 if tokens.next == "]" else parse_integer(tokens))
            tokens.expect("]")
            if len(shape) > MAX_NESTING:
                raise tokens.create_error(f"'{name}' has more than {MAX_NESTING} dimensions")
        size = element_size * math.prod(shape)
        if element_size * math.prod(filter(None, shape)) > MAX_VARIABLE_BYTES or min(shape, default=0) < 0:
            raise tokens.create_error(f"the size of '{name}' is not between 0 and {MAX_VARIABLE_BYTES} bytes")
        variable = Variable(
            name, self.space, size, max(self.alignment, element_size), element_size, self.managed
        )
        if tokens.accept("="):
            if not isinstance(self.scope.lookup(name), Variable):
                self.scope.names[name] = variable  # The initializer may contain the variable's own address.
            data = bytearray()
            self._parse_initializer(variable, data)
            if size and len(data) > size:
                raise tokens.create_error(f"'{name}' has more initializers than elements")
            variable.initializer, variable.size = bytes(data), size or len(data)
        return variable

    def _parse_initializer(self, variable: Variable, data: bytearray) -> None:
        """Append the values to `data`. Like ptxas, and unlike C, do not pad a short row."""
        tokens, size, start = self.tokens, self.type.size, len(data)
        if tokens.accept("{"):
            tokens.open_bracket()
            while tokens.next != "}":
                self._parse_initializer(variable, data)
                if not tokens.accept(","):
                    break
            tokens.close_bracket("}")
            return
        value: int | float | FloatBits = 0
        if tokens.next[0].isalpha() or tokens.next[0] in "_$":
            variable.relocations.append(Relocation(start, size, self._parse_symbol()))
        else:
            value = parse_constant(tokens)
            if isinstance(value, int) and tokens.accept("("):  # One byte of an address: 0xFF00(name).
                shift = max(value.bit_length() - 8, 0)
                variable.relocations.append(Relocation(start, size, self._parse_symbol(), shift))
                tokens.expect(")")
        data += encode_constant(value, self.type).to_bytes(size, "little")

    def _parse_symbol(self) -> Symbol:
        tokens = self.tokens
        generic = tokens.after_next == "(" and tokens.accept("generic") and tokens.accept("(")
        name = tokens.parse_identifier()
        target = self.scope.lookup(name)
        if not isinstance(target, Variable | Function):
            raise tokens.create_error(f"'{name}' is not declared")
        if isinstance(target, Variable) and target.space not in ("global", "const"):
            raise tokens.create_error(f"the address of '{name}' is not a constant")
        if generic:
            tokens.expect(")")
        return Symbol(target, parse_integer(tokens) if tokens.next in ("+", "-") else 0)
