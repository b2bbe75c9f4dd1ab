"""Lists the symbols in PTX text or in a cubin, without a driver."""

from __future__ import annotations

import re
import struct
from collections.abc import Iterable, Iterator

from cupola.core._launch._signature import Parameter, Signature
from cupola.core.compiler.reflection._cxx_types import build_signature_from_symbol

_PTX_COMMENT_OR_STRING = re.compile(rb'//[^\n]*|/\*.*?(?:\*/|\Z)|"[^"\n]*"?', re.DOTALL)
_PTX_ENTRY = re.compile(rb"\.entry\s+([\w$%]+)\s*(?:\(([^(){}]*)\))?")
_PTX_DECLARATOR = rb"\s++(?:(?:\.\w++|\d++|\([^()]*+\))\s*+){1,12}([A-Za-z_$][\w$]*)"
_PTX_EXPORT = re.compile(rb"\.visible" + _PTX_DECLARATOR)
_PTX_PARAMETER = re.compile(rb"\.([bsuf])(8|16|32|64|128)\b(\s*\.ptr)?[^\[]*(?:\[\s*(\d{1,18})\s*\])?")
_PTX_KINDS = {b"s": "integer", b"u": "integer", b"f": "float", b"b": "bytes"}
# NVRTC starts each declaration at module scope in the first column, and indents function bodies.
_PTX_VARIABLE = re.compile(rb"\n(?:\.(?:visible|weak|common) +)?\.(?:global|const)" + _PTX_DECLARATOR)
_PTX_STATIC_DEFINITION = re.compile(rb"\n\.(?:entry\s+([\w$]+)|(?:global|const)" + _PTX_DECLARATOR + rb")")
_PTX_DECLARATION_START = re.compile(
    rb"\n(?=\.(?:visible|weak|common|extern|global|const|func|entry|section)\b)"
)
_PTX_DECLARED_NAME = re.compile(rb"\.\w+" + _PTX_DECLARATOR.replace(b"{1,12}", b"{0,12}"))
_PTX_IDENTIFIER = re.compile(rb"(?<![\w$%.])[A-Za-z_$][\w$]*")

_ELF_SECTION_TABLE = struct.Struct("<40xQ10xHH")  # e_shoff, e_shentsize, e_shnum
_ELF_SECTION = struct.Struct("<4xI16xQQI")  # sh_type, sh_offset, sh_size, sh_link
_ELF_SYMBOL = struct.Struct("<IBBH16x")  # st_name, st_info, st_other, st_shndx
_SHT_SYMTAB = 2
_STO_CUDA_ENTRY = 0x10
_STB_GLOBAL = 1
_SHN_UNDEF, _SHN_COMMON = 0, 0xFFF2


def _remove_comments(ptx: bytes) -> bytes:
    return _PTX_COMMENT_OR_STRING.sub(b" ", ptx)


def read_ptx_signatures(ptx: bytes) -> dict[str, Signature]:
    """Return, by symbol, the signature of each kernel whose parameters all have fundamental types."""
    signatures = {}
    for symbol, declarations in _PTX_ENTRY.findall(_remove_comments(ptx)):
        matches = [_PTX_PARAMETER.search(text) for text in declarations.split(b",") if text.strip()]
        parameters = [_create_ptx_parameter(*match.groups()) for match in matches if match]
        if len(parameters) == len(matches):
            signatures[symbol.decode()] = build_signature_from_symbol(symbol.decode(), parameters)
    return signatures


def _create_ptx_parameter(
    type_code: bytes, bit_count: bytes, pointer_attribute: bytes | None, length: bytes | None
) -> Parameter:
    ptx_type, size = f".{type_code.decode()}{bit_count.decode()}", int(bit_count) // 8
    if length:
        return Parameter(f"{ptx_type}[{int(length)}]", "bytes", size * int(length))
    return Parameter(ptx_type, "integer" if pointer_attribute else _PTX_KINDS[type_code], size)


def list_ptx_kernels(ptx: bytes) -> list[str]:
    """Return the symbols of the kernels in `ptx`."""
    return [entry[1].decode() for entry in _PTX_ENTRY.finditer(_remove_comments(ptx))]


def list_ptx_exports(ptx: bytes) -> list[str]:
    """Return the symbols that `ptx` defines and that no other input of a link may define."""
    return [symbol.decode() for symbol in _PTX_EXPORT.findall(_remove_comments(ptx))]


def list_ptx_variables(ptx: bytes) -> list[str]:
    """Return the symbols of the global and constant variables that NVRTC's output `ptx` defines."""
    return [symbol.decode() for symbol in _PTX_VARIABLE.findall(ptx)]


def list_ptx_static_symbols(ptx: bytes) -> list[str]:
    """Return the kernels and variables that have no linkage directive in NVRTC's output `ptx`."""
    names = dict.fromkeys(kernel or variable for kernel, variable in _PTX_STATIC_DEFINITION.findall(ptx))
    return [name.decode() for name in names]


def find_reachable_symbols(ptx: bytes, roots: Iterable[str]) -> dict[str, set[str]]:
    """Return, for each of `roots`, the symbols that it refers to transitively in NVRTC's output `ptx`."""
    references: dict[str, set[str]] = {}
    for declaration in _PTX_DECLARATION_START.split(_remove_comments(ptx)):
        if name := _PTX_DECLARED_NAME.match(declaration):
            identifiers = set(_PTX_IDENTIFIER.findall(declaration))
            references.setdefault(name[1].decode(), set()).update(map(bytes.decode, identifiers))
    reachable: dict[str, set[str]] = {}
    for root in roots:
        visited, worklist = reachable.setdefault(root, set()), [root]
        while worklist:
            new_symbols = references.get(worklist.pop(), set()) - visited
            visited |= new_symbols
            worklist += new_symbols
    return reachable


def list_cubin_kernels(cubin: bytes) -> list[str]:
    """Return the symbols of the kernels in `cubin`."""
    return [name for name, _, flags in _iter_cubin_definitions(cubin) if flags & _STO_CUDA_ENTRY]


def list_cubin_exports(cubin: bytes) -> list[str]:
    """Return the symbols that `cubin` defines and that no other input of a link may define."""
    try:
        return [name for name, info, _ in _iter_cubin_definitions(cubin) if info >> 4 == _STB_GLOBAL]
    except (struct.error, IndexError, OverflowError, ValueError):
        return []  # The linker reports the corruption.


def _iter_cubin_definitions(cubin: bytes) -> Iterator[tuple[str, int, int]]:
    table_offset, stride, section_count = _ELF_SECTION_TABLE.unpack_from(cubin)
    sections = [
        _ELF_SECTION.unpack_from(cubin, table_offset + index * stride) for index in range(section_count)
    ]
    name_budget = 2 * len(cubin)  # In a corrupt cubin, every name may be the same long string.
    for _, offset, size, string_table in [section for section in sections if section[0] == _SHT_SYMTAB][:1]:
        for name_offset, info, flags, section_index in _ELF_SYMBOL.iter_unpack(cubin[offset : offset + size]):
            if section_index not in (_SHN_UNDEF, _SHN_COMMON):
                start = sections[string_table][1] + name_offset
                name = cubin[start : cubin.index(0, start, start + name_budget)]
                name_budget -= len(name)
                yield name.decode(), info, flags
