"""The parser of modules and function bodies, which also links modules by symbol name."""

from dataclasses import fields

from cupola.ptx.constants import parse_integer
from cupola.ptx.desugaring import desugar_instruction
from cupola.ptx.operands import Scope, parse_operand, parse_operand_list
from cupola.ptx.syntax import (
    Address,
    Function,
    Instruction,
    Label,
    LabelReference,
    Program,
    Register,
    SourceLine,
    Symbol,
    UnsupportedPtxError,
    Variable,
)
from cupola.ptx.tokens import END, TokenStream
from cupola.ptx.variables import STATE_SPACES, Declaration

_LINKAGES = (".visible", ".extern", ".weak", ".common")
_CLUSTER_DIRECTIVES = (".explicitcluster", ".reqnctapercluster", ".blocksareclusters")


def parse(*texts: str) -> Program:
    """Parse the PTX modules `texts` and link them into one program."""
    program = Program()
    visible_symbols: dict[str, Variable | Function] = {}
    for text in texts:
        _ModuleParser(text, program, visible_symbols).parse_module()
    return program


class _ModuleParser:
    def __init__(self, text: str, program: Program, visible_symbols: dict[str, Variable | Function]) -> None:
        self.tokens, self.program, self.visible_symbols = TokenStream(text), program, visible_symbols
        self.scope, self.is_debug = Scope(), False
        self.files: dict[int, str] = {}
        self.source: SourceLine | None = None
        self.sources: dict[tuple[int, int, int], SourceLine] = {}

    def parse_module(self) -> None:
        tokens = self.tokens
        if not tokens.accept(".version"):
            raise tokens.create_error("PTX must begin with a .version directive")
        tokens.consume()
        while tokens.next is not END:
            linkage = tokens.consume() if tokens.next in _LINKAGES else ""
            if tokens.next in (".entry", ".func"):
                self._parse_function(linkage)
            elif tokens.next in (".global", ".const", ".shared"):
                self._parse_module_variables(linkage)
            else:
                self._parse_module_directive(tokens.consume())

    def _parse_module_directive(self, directive: str) -> None:
        tokens = self.tokens
        if directive == ".target":
            digits = "".join(filter(str.isdecimal, tokens.parse_identifier()))
            self.program.target = max(self.program.target, int(digits[:4] or 0))
            while tokens.accept(","):
                self.is_debug |= tokens.parse_identifier() == "debug"
        elif directive == ".address_size":
            if parse_integer(tokens) != 64:
                raise tokens.create_error("the CPU device requires .address_size 64", UnsupportedPtxError)
        elif directive == ".file":
            number = parse_integer(tokens)
            self.files[number] = tokens.consume().strip('"')
            while tokens.accept(","):
                parse_integer(tokens)
        elif directive == ".alias":
            alias = self.scope.lookup(tokens.parse_identifier())
            tokens.expect(",")
            original = self.scope.lookup(tokens.parse_identifier())
            tokens.expect(";")
            if not isinstance(alias, Function) or not isinstance(original, Function):
                raise tokens.create_error(".alias requires two declared functions")
            _copy_fields(alias, original)
        elif directive == ".pragma":
            self._skip_statement()
        else:
            raise tokens.create_error(f"expected a directive, a variable or a function, found {directive!r}")

    def _skip_statement(self) -> None:
        while self.tokens.consume() != ";":
            pass

    def _link_symbol(self, symbol: Variable | Function, linkage: str) -> None:
        """Merge `symbol` into any previous declaration of its name, to which references already point."""
        previous = self.scope.names.get(symbol.name) or (
            self.visible_symbols.setdefault(symbol.name, symbol) if linkage else symbol
        )
        if not isinstance(previous, Variable | Function) or type(previous) is not type(symbol):
            raise self.tokens.create_error(f"'{symbol.name}' is both a variable and a function")
        if previous is symbol and isinstance(symbol, Function):
            self.program.functions.append(symbol)
        elif previous is symbol and isinstance(symbol, Variable):
            self.program.variables.append(symbol)
        elif symbol.is_defined and previous.is_defined and not (symbol.is_weak or previous.is_weak):
            raise self.tokens.create_error(f"'{symbol.name}' is defined twice")
        elif symbol.is_defined and not (previous.is_defined and symbol.is_weak):
            _copy_fields(previous, symbol)
        self.scope.names[symbol.name] = previous

    def _parse_module_variables(self, linkage: str) -> None:
        # A separate scope keeps any previous declaration visible to `_link_symbol`.
        declaration = Declaration(self.tokens, Scope(self.scope))
        while True:
            variable = declaration.parse_declarator()
            assert isinstance(variable, Variable)
            variable.is_defined, variable.is_weak = linkage != ".extern", linkage in (".weak", ".common")
            self._record_address_taken_functions(variable)
            self._link_symbol(variable, linkage)
            if not self.tokens.accept(","):
                return self.tokens.expect(";")

    def _record_address_taken_functions(self, variable: Variable) -> None:
        for relocation in variable.relocations:
            if isinstance(relocation.target.target, Function):
                self.program.address_taken_functions.setdefault(
                    relocation.target.target, len(self.program.address_taken_functions)
                )

    def _parse_function(self, linkage: str) -> None:
        tokens, scope = self.tokens, Scope(self.scope)
        is_kernel = tokens.consume() == ".entry"
        results = self._parse_signature(scope)
        name = tokens.parse_identifier()
        self._link_symbol(Function(name, is_kernel), linkage)
        function = Function(name, is_kernel, True, linkage == ".weak", results, files=self.files)
        function.parameters, function.is_debug = self._parse_signature(scope), self.is_debug
        declaration = self.scope.names[name]
        if isinstance(declaration, Function) and not declaration.is_defined:
            declaration.parameters = function.parameters  # A call needs the types of constant arguments.
        while tokens.next[0] == ".":
            directive = tokens.consume()
            if directive in _CLUSTER_DIRECTIVES:
                raise tokens.create_error(
                    f"the CPU device does not support thread block clusters ({directive})",
                    UnsupportedPtxError,
                )
            if directive == ".pragma":
                self._skip_statement()
            elif tokens.next[0].isdigit():
                numbers = [parse_integer(tokens)]
                while tokens.accept(","):
                    numbers.append(parse_integer(tokens))
                function.bounds[directive[1:]] = tuple(numbers)
        if tokens.accept("{"):
            self.source = None
            self._parse_block(function, scope, function.parameter_scopes[0])
            self._link_symbol(function, linkage)
        elif tokens.next != END and not tokens.accept(";") and tokens.next[0] != ".":
            tokens.expect("{")

    def _parse_signature(self, scope: Scope) -> list[Register | Variable]:
        tokens, parameters = self.tokens, list[Register | Variable]()
        if tokens.accept("(") and not tokens.accept(")"):
            while not parameters or tokens.accept(","):
                parameter = Declaration(tokens, scope).parse_declarator()
                if isinstance(parameter, tuple):  # Each element of a vector register is passed separately.
                    parameters += parameter
                elif isinstance(parameter, Register) or (
                    isinstance(parameter, Variable) and parameter.space == "param"
                ):
                    parameters.append(parameter)
                else:
                    raise tokens.create_error("a parameter must be one register or one .param variable")
            tokens.expect(")")
        return parameters

    def _parse_block(self, function: Function, scope: Scope, parameters: list[Variable]) -> None:
        tokens = self.tokens
        tokens.open_bracket()
        while tokens.next != "}":
            if tokens.accept(".loc"):
                self._parse_location()
            elif tokens.next in STATE_SPACES or tokens.next in _LINKAGES:
                self._parse_function_variables(function, scope, parameters)
            elif tokens.accept(".pragma") or tokens.next == ";":
                self._skip_statement()
            elif tokens.accept("{"):
                inner = [] if parameters is function.parameter_scopes[0] else parameters
                self._parse_block(function, Scope(scope), inner)
                if inner and inner is not parameters:
                    function.parameter_scopes.append(inner)
            elif tokens.after_next == ":":
                self._parse_label(function, scope)
            else:
                function.body += desugar_instruction(self._parse_instruction(function, scope))
        tokens.close_bracket("}")
        scope.resolve_labels()

    def _parse_location(self) -> None:
        tokens = self.tokens
        position = (parse_integer(tokens), parse_integer(tokens), parse_integer(tokens))
        caller = None
        while tokens.accept(","):
            if tokens.parse_identifier() == "inlined_at":
                caller_position = (parse_integer(tokens), parse_integer(tokens), parse_integer(tokens))
                caller = self.sources.get(caller_position) or SourceLine(*caller_position[:2], None)
            elif tokens.parse_identifier() and tokens.next == "+":
                parse_integer(tokens)
        self.sources[position] = SourceLine(*position[:2], caller)
        if position[1]:
            self.source = self.sources[position]

    def _parse_function_variables(self, function: Function, scope: Scope, parameters: list[Variable]) -> None:
        is_extern = self.tokens.next in _LINKAGES and self.tokens.consume() == ".extern"
        declaration = Declaration(self.tokens, scope)
        while True:
            variable = declaration.parse_declarator()
            if isinstance(variable, Variable):
                variable.is_defined = not is_extern
                self._record_address_taken_functions(variable)
                lists_by_space = {"param": parameters, "local": function.locals}
                lists_by_space.get(variable.space, self.program.variables).append(variable)
            if not self.tokens.accept(","):
                return self.tokens.expect(";")

    def _parse_label(self, function: Function, scope: Scope) -> None:
        tokens = self.tokens
        label = Label(tokens.parse_identifier())
        if scope.labels.setdefault(label.name, label) is not label:
            raise tokens.create_error(f"the label '{label.name}' is defined twice")
        tokens.expect(":")
        if tokens.accept(".branchtargets"):
            label.targets = [
                target
                for target in parse_operand_list(tokens, scope, ";")
                if isinstance(target, LabelReference)
            ]
        elif tokens.next in (".callprototype", ".calltargets"):
            self._skip_statement()
        else:
            function.body.append(label)

    def _parse_instruction(self, function: Function, scope: Scope) -> Instruction:
        tokens = self.tokens
        guard = parse_operand(tokens, scope) if tokens.accept("@") else None
        opcode, line = tokens.parse_identifier(), tokens.line
        while tokens.next[0] == ".":
            opcode += tokens.consume()
        name = opcode.partition(".")[0]
        operands = parse_operand_list(tokens, scope, ";", is_call=name == "call")
        for operand in operands:
            if isinstance(operand, Symbol):
                function.referenced_symbols[operand.target] = None
                if name != "call" and isinstance(operand.target, Function):
                    self.program.address_taken_functions.setdefault(
                        operand.target, len(self.program.address_taken_functions)
                    )
            elif isinstance(operand, Address) and isinstance(operand.base, Variable):
                function.referenced_symbols[operand.base] = None
            elif name == "call" and isinstance(operand, Register):
                function.calls_indirectly = True
        return Instruction(opcode, name, operands, guard, line, self.source)


def _copy_fields(target: Variable | Function, source: Variable | Function) -> None:
    for field in fields(source):
        setattr(target, field.name, getattr(source, field.name))
