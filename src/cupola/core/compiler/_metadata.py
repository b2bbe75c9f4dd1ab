"""The types of a module's kernels and variables, and their serialized form.

The form is JSON, because pickles and cubin files must stay readable in later versions of Python.
"""

from __future__ import annotations

import json
from collections.abc import Sequence
from typing import Any, NamedTuple

from cupola.core._launch._signature import DataType, Member, Signature, create_parameter
from cupola.ptx.accesses import KernelAccesses


class Variable(NamedTuple):
    """A `__device__`, `__constant__` or `__managed__` variable.

    `type` is `None` unless a debug compile has described it. `kernel_symbols` lists the kernels that
    refer to the variable, among those that were compiled from a name expression.
    """

    type: DataType | None = None
    kernel_symbols: tuple[str, ...] = ()


class ModuleMetadata(NamedTuple):
    """The signatures of a module's kernels, and its variables, both by symbol.

    `static_symbols` has those with internal linkage, once for each linked file that defines them.
    """

    signatures: dict[str, Signature]
    variables: dict[str, Variable]
    static_symbols: tuple[str, ...] = ()

    def check_unambiguous(self, symbol: str) -> None:
        """Raise if several linked files define `symbol`, because the driver would return any of them."""
        if self.static_symbols.count(symbol) > 1:
            name = self.signatures[symbol].name if symbol in self.signatures else symbol
            raise ValueError(
                f"{name} is ambiguous, because several of the linked files define it as static. "
                "Rename all but one, or compile the files separately."
            )


def merge_metadata(parts: Sequence[ModuleMetadata]) -> ModuleMetadata:
    """Return the metadata of the module that results from linking `parts`."""
    merged = ModuleMetadata({}, {}, tuple(symbol for part in parts for symbol in part.static_symbols))
    for part in parts:
        for symbol, signature in part.signatures.items():
            # The linker may keep either definition of a weak kernel.
            if merged.signatures.setdefault(symbol, signature).accesses != signature.accesses:
                merged.signatures[symbol] = signature.replace(accesses=None)
        merged.variables.update(part.variables)
    return merged


def encode_metadata(metadata: ModuleMetadata) -> bytes:
    """Return `metadata` as one line of JSON, in which types are indices into a table."""
    rows: list[tuple[object, ...]] = []
    indices: dict[int, int] = {}

    def encode_type(data_type: DataType | None) -> int | None:
        if data_type is None:
            return None
        if id(data_type) not in indices:
            members = data_type.members and [
                (member.name, member.offset, encode_type(member.type), member.bit_offset, member.bit_size)
                for member in data_type.members
            ]
            fields = data_type._get_fields() | {"target": encode_type(data_type.target), "members": members}
            indices[id(data_type)] = len(rows)
            rows.append(tuple(fields.values()))
        return indices[id(data_type)]

    signatures = {
        symbol: (
            signature.name,
            [encode_type(parameter.type) for parameter in signature.parameters],
            signature.accesses,
        )
        for symbol, signature in metadata.signatures.items()
    }
    variables = {
        symbol: (encode_type(variable.type), variable.kernel_symbols)
        for symbol, variable in metadata.variables.items()
    }
    return json.dumps((rows, signatures, variables, *metadata.static_symbols), separators=(",", ":")).encode()


def decode_metadata(data: bytes) -> ModuleMetadata:
    """Return the metadata that `encode_metadata` encoded as `data`."""
    rows, signatures, variables, *static_symbols = json.loads(data)
    types: list[DataType] = []
    for name, kind, size, alignment, is_const, target, length, members in rows:
        if members is not None:
            members = tuple(Member(row[0], row[1], types[row[2]], row[3], row[4]) for row in members)
        target = None if target is None else types[target]
        types.append(DataType(name, kind, size, alignment, is_const, target, length, members))
    parameters = [create_parameter(data_type) for data_type in types]
    return ModuleMetadata(
        {
            symbol: Signature(
                name,
                tuple([parameters[index] for index in indices]),
                accesses and KernelAccesses(*_to_tuples(accesses)),
            )
            for symbol, (name, indices, accesses) in signatures.items()
        },
        {
            symbol: Variable(None if index is None else types[index], tuple(kernel_symbols))
            for symbol, (index, kernel_symbols) in variables.items()
        },
        tuple(static_symbols),
    )


def _to_tuples(items: list[Any]) -> tuple[Any, ...]:
    return tuple([_to_tuples(item) if type(item) is list else item for item in items])
