"""Selects the linker, which is also the backend of PTX programs."""

from __future__ import annotations

from collections.abc import Iterable

from cupola.bindings.checked import driver
from cupola.core.compiler._compiled import CompiledImage, create_image
from cupola.core.compiler._linker_options import LinkerOptions
from cupola.core.compiler._request import CompileRequest, Source
from cupola.core.compiler._result import CompileResult
from cupola.core.compiler.backends._driver_link import DriverLink
from cupola.core.compiler.backends._link_base import Link
from cupola.core.compiler.backends._nvjitlink import NvJitLink, get_nvjitlink_version
from cupola.core.typing import ObjectCodeFormatType


def get_link_class() -> type[Link]:
    """Return the class for nvJitLink if that is installed, and otherwise for the driver's linker."""
    return NvJitLink if get_nvjitlink_version() else DriverLink


def start_link(inputs: Iterable[CompiledImage], options: LinkerOptions) -> Link:
    """Return a link to which `inputs` have been added."""
    return get_link_class()(inputs, options)


def get_null_handle() -> int | driver.CUlinkState:
    return 0 if get_nvjitlink_version() else driver.CUlinkState(0)


def create_program(source: Source) -> Link:
    """Return the link that compiles the PTX program `source`."""
    ptx = create_image(source.code, ObjectCodeFormatType.PTX, source.name)
    return start_link([ptx], source.get_linker_options())


def compile_request(request: CompileRequest, link: Link | None = None) -> CompileResult:
    """Compile a PTX program, with `link` if the user holds its handle."""
    link = link or create_program(request.source)
    return CompileResult(link.get_image(request.target), link.get_log("info"), ([], []))
