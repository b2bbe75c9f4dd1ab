"""Combines symbols, type queries, DWARF and the access analysis into the metadata of one compile."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence

from cupola.core._launch._signature import DataType, Parameter, Signature, create_parameter
from cupola.core.compiler._metadata import ModuleMetadata, Variable
from cupola.core.compiler.reflection._cxx_types import (
    describe_parameter,
    format_type_name,
    get_value_type,
    is_opaque,
    replace_value_type,
)
from cupola.core.compiler.reflection._declarations import (
    get_declaration,
    get_variable_name,
    split_kernel_symbol,
)
from cupola.core.compiler.reflection._symbol_table import (
    find_reachable_symbols,
    list_ptx_static_symbols,
    list_ptx_variables,
    read_ptx_signatures,
)
from cupola.core.compiler.reflection._type_queries import TypeQueries, format_function_pointer
from cupola.ptx.access_analysis import analyze_accesses

# String literals, local initializers, virtual tables, and the tables of the math library.
_GENERATED_SYMBOL = re.compile(r".*\$|__const[._]|__cudart_|__unnamed_|__T\d|_ZT[VTIS]|_ZG")
_LIBRARY_NAMESPACES = ("cuda::", "cub::", "thrust::", "cooperative_groups::", "nv::")


class MetadataBuilder:
    """Collects what is known of the kernels `kernel_symbols`.

    `ptx` may be empty. `query_keys` maps a kernel's symbol to its key in the `TypeQueries`, and may grow.
    """

    def __init__(
        self, kernel_symbols: Iterable[str], ptx: bytes, query_keys: dict[str, str], user_text: bytes
    ) -> None:
        self._ptx = ptx
        self._query_keys = query_keys
        self._declarations = {symbol: split_kernel_symbol(symbol) for symbol in kernel_symbols}
        self._parameters: dict[str, tuple[Parameter, ...]] = {}
        self._variable_types: dict[str, DataType | None] = dict.fromkeys(_list_user_variables(ptx, user_text))

    def add_query_results(self, results: Mapping[str, tuple[Parameter, ...]]) -> None:
        """Resolve each kernel from its own query, or else from its symbol and the types in `results`."""
        measured = {parameter.c_type: parameter for result in results.values() for parameter in result}
        for symbol, (_, type_names) in self._declarations.items():
            if (key := self._query_keys.get(symbol, "")) in results:
                self._parameters[symbol] = results[key]
            elif type_names is not None:
                parameters = [describe_parameter(type_name) for type_name in type_names]
                if all(
                    parameter.c_type in measured or not _has_opaque_value(parameter)
                    for parameter in parameters
                ):
                    self._parameters[symbol] = tuple(measured.get(item.c_type, item) for item in parameters)

    def needs_debug_info(self, describes_variables: bool) -> bool:
        """Return whether a kernel is unresolved or has a complete struct, or a variable needs its type."""
        return (
            len(self._parameters) < len(self._declarations)
            or (describes_variables and bool(self._variable_types))
            or any(
                _has_opaque_value(parameter) and get_value_type(parameter.type).size
                for parameter in {
                    id(item): item for items in self._parameters.values() for item in items
                }.values()
            )
        )

    def add_missing_queries(self, queries: TypeQueries) -> None:
        """Add a query for each unresolved kernel whose symbol names its parameter types."""
        for symbol, (_, type_names) in self._declarations.items():
            if symbol not in self._parameters and type_names is not None:
                self._query_keys[symbol] = format_function_pointer(type_names)
                queries.add_expression(self._query_keys[symbol])

    def add_debug_info(self, debug_ptx: bytes) -> None:
        """Complete the types from the DWARF of a debug compile of the same source."""
        from cupola.core.compiler.reflection._dwarf import DebugInfo

        debug_info = DebugInfo(debug_ptx)
        for symbol, (_, type_names) in self._declarations.items():
            debug_types = debug_info.get_parameter_types(symbol)
            if debug_types is None:
                continue
            declared = self._parameters.get(symbol)
            if declared is None and type_names is not None:
                declared = tuple(map(describe_parameter, type_names))
            if declared is None:
                self._parameters[symbol] = tuple(map(create_parameter, debug_types))
            elif len(declared) == len(debug_types):
                self._parameters[symbol] = tuple(map(_complete_parameter, declared, debug_types))
        self._variable_types = {
            symbol: debug_info.get_variable_type(symbol) for symbol in self._variable_types
        }

    def build_metadata(self, named_symbols: Sequence[str]) -> ModuleMetadata:
        """Return the metadata. `named_symbols` are the lowered names of the name expressions."""
        accesses = analyze_accesses(self._ptx)
        is_complete = len(self._parameters) == len(self._declarations)
        ptx_signatures = {} if is_complete else read_ptx_signatures(self._ptx)
        signatures = {}
        for symbol, (name, _) in self._declarations.items():
            if symbol in self._parameters:
                signatures[symbol] = Signature(
                    format_type_name(name), self._parameters[symbol], accesses.get(symbol)
                )
            elif symbol in ptx_signatures:
                signatures[symbol] = ptx_signatures[symbol].replace(accesses=accesses.get(symbol))
        reachable = (
            find_reachable_symbols(self._ptx, named_symbols) if named_symbols and self._variable_types else {}
        )
        variables = {
            symbol: Variable(data_type, tuple(kernel for kernel in reachable if symbol in reachable[kernel]))
            for symbol, data_type in self._variable_types.items()
        }
        static_symbols = [
            symbol
            for symbol in list_ptx_static_symbols(self._ptx)
            if symbol in signatures or symbol in variables
        ]
        return ModuleMetadata(signatures, variables, tuple(static_symbols))


def _has_opaque_value(parameter: Parameter) -> bool:
    return is_opaque(get_value_type(parameter.type))


def _complete_parameter(parameter: Parameter, debug_type: DataType) -> Parameter:
    """Add the DWARF's layout to `parameter`, which has the qualified name and the declared alignment."""
    declared, described = get_value_type(parameter.type), get_value_type(debug_type)
    if not is_opaque(declared) or not described.size or declared.size not in (0, described.size):
        return parameter
    if declared.size:
        described = described.replace(alignment=declared.alignment)
    return create_parameter(replace_value_type(parameter.type, described))


def _list_user_variables(ptx: bytes, user_text: bytes) -> list[str]:
    """Return the symbols of the variables in `ptx`, except those of the compiler and of CUDA's headers."""
    may_paste_names = b"##" in user_text
    return [
        symbol
        for symbol in list_ptx_variables(ptx)
        if not _GENERATED_SYMBOL.match(symbol)
        and not get_declaration(symbol).startswith(_LIBRARY_NAMESPACES)
        and (may_paste_names or get_variable_name(symbol).encode() in user_text)
    ]
