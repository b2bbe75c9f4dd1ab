"""`ObjectCode`: compiled code in any format."""

from __future__ import annotations

import os
from _weakref import ref

import cython

from cupola.bindings.checked import driver
from cupola.core.compiler._kernel import Kernel, wrap_kernel
from cupola.core.compiler._library import create_driver_error
from cupola.core.compiler._source import encode_text
from cupola.core.submission._context_state import ensure_context
from cupola.core.submission._errors import create_constructor_error
from cupola.core.typing import ObjectCodeFormatType

if not cython.compiled:
    from cupola.core.compiler._compiled import CompiledImage, create_image
    from cupola.core.compiler._library import Library

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping
    from typing import Any

    Module = bytes | bytearray | memoryview | str | os.PathLike[str]
    Symbols = Mapping[str, str] | None

PICKLE_VERSION = 2
_CODE_TYPES = {member.value: member for member in ObjectCodeFormatType}
_CUBIN = ObjectCodeFormatType.CUBIN


class ObjectCode:
    """Compiled code, from `Program.compile`, `Linker.link` or one of the `from_` methods.

    Those take the code's bytes or its file's path, a `name` for messages, and a `symbol_mapping`
    from the names that `get_kernel` accepts to symbols. The driver loads the code on first use.
    """

    _image: CompiledImage
    _library_instance: Library | None
    _kernels: dict[str | bytes, Kernel] | None

    def __init__(self, *args: object, **kwargs: object) -> None:
        raise create_constructor_error(
            "ObjectCode", "Program.compile, Linker.link or a method such as ObjectCode.from_cubin"
        )

    @staticmethod
    def from_cubin(module: Module, *, name: str = "", symbol_mapping: Symbols = None) -> ObjectCode:
        """Wrap machine code for one architecture."""
        return _wrap_module(module, _CUBIN, name, symbol_mapping)

    @staticmethod
    def from_ptx(module: Module, *, name: str = "", symbol_mapping: Symbols = None) -> ObjectCode:
        """Wrap PTX. A string with a line break is the text itself, and any other string is a path."""
        if isinstance(module, str) and "\n" in module:
            module = encode_text(module, name or "The PTX")
        return _wrap_module(module, _CODE_TYPES["ptx"], name, symbol_mapping)

    @staticmethod
    def from_ltoir(module: Module, *, name: str = "", symbol_mapping: Symbols = None) -> ObjectCode:
        """Wrap LTO IR, for a `Linker`."""
        return _wrap_module(module, _CODE_TYPES["ltoir"], name, symbol_mapping)

    @staticmethod
    def from_fatbin(module: Module, *, name: str = "", symbol_mapping: Symbols = None) -> ObjectCode:
        """Wrap a fatbin, which contains code for several architectures."""
        return _wrap_module(module, _CODE_TYPES["fatbin"], name, symbol_mapping)

    @staticmethod
    def from_object(module: Module, *, name: str = "", symbol_mapping: Symbols = None) -> ObjectCode:
        """Wrap a host object file that contains device code, for a `Linker`."""
        return _wrap_module(module, _CODE_TYPES["object"], name, symbol_mapping)

    @staticmethod
    def from_library(module: Module, *, name: str = "", symbol_mapping: Symbols = None) -> ObjectCode:
        """Wrap an archive of such object files, for a `Linker`."""
        return _wrap_module(module, _CODE_TYPES["library"], name, symbol_mapping)

    def get_kernel(self, name: str | bytes) -> Kernel:
        """Return the kernel with this symbol, name expression, C++ name or, for an overload, signature."""
        kernel = self._find_kernel(name)
        if kernel is None:
            message = self._get_library().name_index.format_lookup_error(os.fsdecode(name))
            raise create_driver_error(driver.CUresult.CUDA_ERROR_NOT_FOUND, message)
        return kernel

    def _get_library(self) -> Library:
        if self._library_instance is None:
            library = Library(self._image)
            library.object_code = ref(self)
            with cython.critical_section(self):
                if self._library_instance is None:
                    self._library_instance = library
        return self._library_instance

    def _find_kernel(self, name: str | bytes) -> Kernel | None:
        if self._kernels is None:
            self._kernels = {}
        kernel = self._kernels.get(name)
        if kernel is not None:
            return kernel
        if not isinstance(name, (str, bytes)):
            raise TypeError(f"A kernel's name must be a str or bytes, not {type(name).__name__}.")
        library = self._get_library()
        match = library.find_kernel(name if type(name) is str else str(os.fsdecode(name)))
        return (
            None
            if match is None
            else self._kernels.setdefault(name, wrap_kernel(match[0], match[1], library))
        )

    def get_module(self) -> driver.CUmodule:
        """Return the code's module in the current context, for the driver calls that take one."""
        library_handle = self._get_library().get_handle()
        ensure_context()
        return driver.cuLibraryGetModule(library_handle)

    @property
    def code(self) -> bytes | bytearray | str:
        """The code's bytes, or the path of its file."""
        return self._image.code

    @property
    def name(self) -> str:
        """The name of the code in messages."""
        return self._image.name

    @property
    def code_type(self) -> ObjectCodeFormatType:
        """The format of the code."""
        return self._image.code_type

    @property
    def symbol_mapping(self) -> dict[str | bytes, Any]:
        """A copy of the mapping from name expressions to symbols."""
        return dict(self._image.symbols)

    @property
    def handle(self) -> driver.CUlibrary:
        """The driver's handle. Reading it loads the code, and makes the caller responsible for unloading."""
        return driver.CUlibrary(int(self._get_library().release_ownership()))

    def __reduce__(self) -> tuple[object, ...]:
        image = self._image
        fields = image.code, str(image.code_type), image.name, image.symbols, image.encode_metadata()
        return restore_object_code, (PICKLE_VERSION, *fields)

    def __repr__(self) -> str:
        library = self._get_library()
        handle = int(library.get_handle()) if library.is_loaded else 0
        return f"<ObjectCode handle={handle:#x} code_type='{self.code_type}'>"


def wrap_image(image: CompiledImage) -> ObjectCode:
    """Return a new `ObjectCode` for `image`."""
    code: ObjectCode = cython.declare(ObjectCode, ObjectCode.__new__(ObjectCode))
    code._image, code._library_instance, code._kernels = image, None, None
    return code


def wrap_library(library: Library) -> ObjectCode:
    """Return the `ObjectCode` of `library`. Format-1 pickles refer to this function by name."""
    existing_code = library.object_code and library.object_code()
    if existing_code is not None:
        return existing_code
    code = wrap_image(library.image)
    code._library_instance, library.object_code = library, ref(code)
    return code


def restore_object_code(version: int, *fields: Any) -> ObjectCode:
    """Restore a pickled `ObjectCode`. Pickles refer to this function by name."""
    if version != PICKLE_VERSION:
        raise ValueError(f"This code was pickled in format {version}, by a newer cupola. Upgrade to read it.")
    code, code_type, name, symbols, metadata = fields
    return wrap_image(create_image(code, _CODE_TYPES[code_type], name, symbols, metadata))


def _wrap_module(module: Module, code_type: ObjectCodeFormatType, name: str, symbols: Symbols) -> ObjectCode:
    if not isinstance(module, (bytes, bytearray)):
        try:
            is_path = isinstance(module, (str, os.PathLike))
            module = os.fspath(module) if is_path else memoryview(module).tobytes()  # type: ignore[arg-type]
        except TypeError:
            raise TypeError(
                f"The {code_type} must be bytes or a path, not {type(module).__name__}."
            ) from None
    return wrap_image(create_image(module, code_type, name or "", dict(symbols) if symbols else None))
