# The definitions that the generated stubs share. This module does not exist at run time.
from collections.abc import Buffer, Sequence
from typing import Any, Self, SupportsIndex, SupportsInt, overload

from cupola.bindings._ffi import cdata, structs

class Handle(cdata.Handle):
    def __init__(self, init_value: SupportsInt | None = 0, _ptr: int = 0) -> None: ...

class Struct(structs.PlainStruct):
    def __init__(self, _ptr: int = 0) -> None: ...

class Field[Loaded, Stored]:
    @overload
    def __get__(self, struct: None, cls: type, /) -> Self: ...
    @overload
    def __get__(self, struct: Struct, cls: type, /) -> Loaded: ...
    def __set__(self, struct: Struct, value: Stored, /) -> None: ...

type Address = SupportsIndex | Buffer | Struct | None
type Text = bytes | bytearray | str | None
type KernelParameters = Address | tuple[Sequence[Any], Sequence[Any]]
