"""Parses C headers with libclang, and describes them with the type names of `bindings._schema`."""

from __future__ import annotations

import itertools
import re
import subprocess
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from clang.cindex import Cursor, CursorKind, Diagnostic, Index, TranslationUnit, Type, TypeKind

STUB_INCLUDE_DIRECTORY = Path(__file__).parent / "include"
SIGNED_KINDS = {TypeKind.SCHAR, TypeKind.SHORT, TypeKind.INT, TypeKind.LONG, TypeKind.LONGLONG}
UNSIGNED_KINDS = {TypeKind.UCHAR, TypeKind.USHORT, TypeKind.UINT, TypeKind.ULONG, TypeKind.ULONGLONG}
PRIMITIVE_TYPE_NAMES = {
    TypeKind.VOID: "void",
    TypeKind.BOOL: "bool",
    TypeKind.CHAR_S: "char",
    TypeKind.CHAR_U: "char",
    TypeKind.FLOAT: "f32",
    TypeKind.DOUBLE: "f64",
    TypeKind.FUNCTIONPROTO: "void",
    TypeKind.FUNCTIONNOPROTO: "void",
}
RECORD_KINDS = (CursorKind.STRUCT_DECL, CursorKind.UNION_DECL)


@dataclass(frozen=True)
class Declaration:
    """A parameter or a field. `const` is true if it points to a const type."""

    name: str
    type: str
    const: bool = False
    offset: int = 0


@dataclass(frozen=True)
class Function:
    """A function under its API name, with the symbol that this name expands to."""

    symbol: str
    result: str
    parameters: list[Declaration]


@dataclass(frozen=True)
class Record:
    """A struct or a union, including the fields of its anonymous members."""

    size: int
    alignment: int
    fields: list[Declaration]


@dataclass(frozen=True)
class Handle:
    """A typedef of a pointer or an integer. `target` is the tag of the struct that it points to."""

    type: str
    target: str | None
    is_callback: bool


def _is_anonymous(cursor: Cursor) -> bool:
    return not cursor.spelling.isidentifier()


def _rank_name(name: str) -> tuple[bool, bool]:
    """Return a sort key for the names of one type: plain names, then versioned names, then tags."""
    return bool(re.search(r"_(st|struct|union|enum)$", name)), bool(re.search(r"_[vV]\d$", name))


class Headers:
    """The declarations of the headers `names` in `include_directories`."""

    def __init__(
        self, include_directories: Sequence[Path], names: Sequence[str], defines: Sequence[str] = ()
    ) -> None:
        self._include_directories = [*include_directories, STUB_INCLUDE_DIRECTORY]
        self._prelude = "".join(f"#include <{name}>\n" for name in names)
        self._defines = defines
        unit = self._parse()
        if errors := [str(item) for item in unit.diagnostics if item.severity >= Diagnostic.Error]:
            raise SystemExit("\n".join(errors))
        self._cursors = [
            cursor for cursor in unit.cursor.get_children() if self._is_in_library_headers(cursor)
        ]
        self._names: dict[int, str] = {}
        self.aliases: dict[str, str] = {}
        self.enums: dict[str, dict[str, int]] = {}
        self.records: dict[str, Record] = {}
        self.handles: dict[str, Handle] = {}
        self.functions: dict[str, Function] = {}
        self.constants: dict[str, int | str] = {}
        self._name_types()
        self._read_types()
        self._read_functions_and_macros()

    def _parse(self, probe: str = "", defines: Sequence[str] = ()) -> TranslationUnit:
        compiler = subprocess.check_output(["cc", "-print-file-name=include"], text=True).strip()
        flags = [f"-I{directory}" for directory in self._include_directories] + [
            f"-D{item}" for item in (*self._defines, *defines)
        ]
        return Index.create().parse(
            "probe.c",
            [*flags, "-isystem", compiler, "-std=gnu11", "-ferror-limit=0"],
            [("probe.c", self._prelude + probe)],
            TranslationUnit.PARSE_DETAILED_PROCESSING_RECORD | TranslationUnit.PARSE_SKIP_FUNCTION_BODIES,
        )

    def _is_in_library_headers(self, cursor: Cursor) -> bool:
        file = cursor.location.file
        return file is not None and file.name.startswith(
            tuple(f"{directory}/" for directory in self._include_directories)
        )

    def _filter_cursors(self, *kinds: CursorKind) -> Iterator[Cursor]:
        return (cursor for cursor in self._cursors if cursor.kind in kinds)

    def _name_types(self) -> None:
        """Choose a canonical name for each enum, struct and handle, and record its other names as aliases."""
        groups: dict[int | str, list[str]] = {}
        roots: dict[str, str] = {}
        for cursor in self._filter_cursors(CursorKind.TYPEDEF_DECL):
            target = cursor.underlying_typedef_type
            declaration = target.get_canonical().get_declaration()
            if declaration.kind in (*RECORD_KINDS, CursorKind.ENUM_DECL):
                if declaration.get_definition() is not None:
                    groups.setdefault(declaration.canonical.hash, []).append(cursor.spelling)
            elif target.get_canonical().kind in {TypeKind.POINTER, *SIGNED_KINDS, *UNSIGNED_KINDS}:
                roots[cursor.spelling] = roots.get(target.spelling, cursor.spelling)
                groups.setdefault(roots[cursor.spelling], []).append(cursor.spelling)
        for cursor in self._walk_definitions():
            if not _is_anonymous(cursor) and not cursor.spelling.endswith("_enum"):
                groups.setdefault(cursor.canonical.hash, []).append(cursor.spelling)
        for key, names in groups.items():
            canonical_name = min(names, key=_rank_name)
            self.aliases |= {name: canonical_name for name in names if name != canonical_name}
            if isinstance(key, int):
                self._names[key] = canonical_name
        for cursor in self._filter_cursors(CursorKind.TYPEDEF_DECL):
            if cursor.spelling in roots and cursor.spelling not in self.aliases:
                target = cursor.underlying_typedef_type.get_canonical()
                pointer = target.kind == TypeKind.POINTER
                tag = target.get_pointee().get_declaration().spelling if pointer else None
                is_callback = pointer and target.get_pointee().kind == TypeKind.FUNCTIONPROTO
                self.handles[cursor.spelling] = Handle(
                    "ptr" if pointer else self.format_type(target), tag or None, is_callback
                )

    def _walk_definitions(self) -> Iterator[Cursor]:
        """Yield every enum and struct definition, in post-order."""

        def walk_cursors(cursors: Iterator[Cursor]) -> Iterator[Cursor]:
            for cursor in cursors:
                if cursor.kind in (*RECORD_KINDS, CursorKind.ENUM_DECL) and cursor.is_definition():
                    yield from walk_cursors(cursor.get_children())
                    yield cursor

        return walk_cursors(iter(self._cursors))

    def _read_types(self) -> None:
        counters = {kind: itertools.count() for kind in RECORD_KINDS}
        for cursor in self._walk_definitions():
            if cursor.kind in RECORD_KINDS and cursor.canonical.hash not in self._names:
                kind = "struct" if cursor.kind == CursorKind.STRUCT_DECL else "union"
                self._names[cursor.canonical.hash] = f"anon_{kind}{next(counters[cursor.kind])}"
        for cursor in self._walk_definitions():
            name = self._names.get(cursor.canonical.hash)
            if cursor.kind != CursorKind.ENUM_DECL:
                fields = list(self._read_fields(cursor.type, 0))
                self.records[str(name)] = Record(cursor.type.get_size(), cursor.type.get_align(), fields)
                continue
            children = (
                child for child in cursor.get_children() if child.kind == CursorKind.ENUM_CONSTANT_DECL
            )
            values = {child.spelling: child.enum_value for child in children}
            if name is None:
                self.constants |= values
            else:
                self.enums[name] = values

    def _read_fields(self, record: Type, base_offset: int) -> Iterator[Declaration]:
        for field in record.get_fields():
            offset = base_offset + field.get_field_offsetof() // 8
            if _is_anonymous(field):
                yield from self._read_fields(field.type.get_canonical(), offset)
            else:
                type_name = (
                    f"bits{field.get_bitfield_width()}"
                    if field.is_bitfield()
                    else self.format_type(field.type)
                )
                yield Declaration(field.spelling, type_name, _points_to_const(field.type), offset)

    def format_type(self, c_type: Type) -> str:
        """Return the tables' name for `c_type`, except that every pointer type ends in `*`."""
        if c_type.kind == TypeKind.ELABORATED:
            return self.format_type(c_type.get_named_type())
        if c_type.kind == TypeKind.TYPEDEF:
            declaration = c_type.get_declaration()
            name = self.aliases.get(declaration.spelling, declaration.spelling)
            return name if name in self.handles else self.format_type(declaration.underlying_typedef_type)
        if c_type.kind == TypeKind.POINTER:
            tag = c_type.get_pointee().get_canonical().get_declaration().spelling
            handles = (name for name, handle in self.handles.items() if handle.target == tag)
            target = self.format_type(c_type.get_pointee())
            return next(handles, "void*") if target == "void" else f"{target}*"
        if c_type.kind in (TypeKind.CONSTANTARRAY, TypeKind.INCOMPLETEARRAY):
            length = c_type.element_count if c_type.kind == TypeKind.CONSTANTARRAY else ""
            return f"{self.format_type(c_type.element_type)}[{length}]"
        if c_type.kind in (TypeKind.RECORD, TypeKind.ENUM):
            fallback_name = "i32" if c_type.kind == TypeKind.ENUM else "void"
            return self._names.get(c_type.get_declaration().canonical.hash, fallback_name)
        if c_type.kind in SIGNED_KINDS | UNSIGNED_KINDS:
            return f"{'i' if c_type.kind in SIGNED_KINDS else 'u'}{8 * c_type.get_size()}"
        return PRIMITIVE_TYPE_NAMES[c_type.kind]

    def expand_macros(self, names: Sequence[str], defines: Sequence[str] = ()) -> dict[str, str]:
        """Return the macro expansion of each of `names`."""
        probe = "#define TEXT_(...) #__VA_ARGS__\n#define TEXT(...) TEXT_(__VA_ARGS__)\n"
        probe += "".join(f"const char* probe_{name} = TEXT({name});\n" for name in names)
        expansions = {}
        for cursor in self._parse(probe, defines).cursor.get_children():
            if cursor.kind == CursorKind.VAR_DECL and cursor.spelling.startswith("probe_"):
                literals = (
                    child for child in cursor.walk_preorder() if child.kind == CursorKind.STRING_LITERAL
                )
                expansions[cursor.spelling.removeprefix("probe_")] = (
                    next(literals).spelling[1:-1].replace('\\"', '"')
                )
        return expansions

    def _read_functions_and_macros(self) -> None:
        declared = {}
        for cursor in self._filter_cursors(CursorKind.FUNCTION_DECL):
            if cursor.storage_class.name != "STATIC":
                parameters = [
                    Declaration(
                        argument.spelling, self.format_type(argument.type), _points_to_const(argument.type)
                    )
                    for argument in cursor.get_arguments()
                ]
                declared[cursor.spelling] = Function(
                    cursor.spelling, self.format_type(cursor.result_type), parameters
                )
        names = [
            child.spelling
            for child in self._filter_cursors(CursorKind.MACRO_DEFINITION)
            if not child.spelling.startswith("_")
        ]
        macros = {
            name: text
            for name, text in self.expand_macros(list(dict.fromkeys(names))).items()
            if text not in ("", name)
        }
        renamed = {name: declared[text] for name, text in macros.items() if text in declared}
        hidden = {function.symbol for function in renamed.values() if re.search(r"_v\d+$", function.symbol)}
        self.functions = {
            name: function for name, function in declared.items() if name not in hidden
        } | renamed
        numeric_names = []
        for name, text in macros.items():
            if (target := self.aliases.get(text, text)) in self.enums or target in self.records:
                self.aliases[name] = target
            elif re.fullmatch(r'"[^"]*"', text):
                self.constants[name] = text[1:-1]
            elif name not in renamed and not re.search(r"[{};]|__attribute__|\d\.", text):
                numeric_names.append(name)
        self.constants |= self._evaluate_macros(numeric_names)

    def _evaluate_macros(self, names: Sequence[str]) -> dict[str, int]:
        """Return the values of the macros in `names` that are integer constants."""
        probe = "".join(
            f"enum {{ bits_{name} = (long long)({name}), positive_{name} = ({name}) > 0 }};\n"
            for name in names
        )
        unit = self._parse(probe)
        first_line = self._prelude.count("\n") + 1
        failed = {item.location.line for item in unit.diagnostics if item.severity >= Diagnostic.Error}
        values = {}
        for cursor in unit.cursor.get_children():
            line = cursor.location.line
            if (
                cursor.kind == CursorKind.ENUM_DECL
                and cursor.location.file.name == "probe.c"
                and line not in failed
            ):
                bits, positive = (child.enum_value for child in cursor.get_children())
                values[names[line - first_line]] = bits % 2**64 if positive else bits
        return values


def _points_to_const(c_type: Type) -> bool:
    return bool(c_type.kind == TypeKind.POINTER and c_type.get_pointee().get_canonical().is_const_qualified())
