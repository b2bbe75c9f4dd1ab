"""The driver's linker. Its output is a cubin that contains only PTX, which is linked at load time."""

import ctypes

from cupola.cpu.driver import images
from cupola.cpu.driver.abi import EnumNames, Pointer
from cupola.cpu.driver.code import modules
from cupola.cpu.driver.entry_points import implements
from cupola.cpu.driver.handles import HandleObject
from cupola.cpu.driver.status import DriverError, create_unsupported_error

_INPUT_TYPES = EnumNames("CUjitInputType", "CU_JIT_INPUT_")
_JIT_OPTIONS = EnumNames("CUjit_option", "CU_JIT_")


class LinkState(HandleObject):
    """The inputs and the options of a link."""

    def __init__(self, options: dict[str, int]) -> None:
        super().__init__()
        self.ptx_units: list[bytes] = []
        self.output = ctypes.create_string_buffer(0)
        self._options = options

    def add_input(self, input_type: int, image: bytes) -> None:
        """Add `image`, whose `CUjitInputType` is `input_type`."""
        if _INPUT_TYPES[input_type] not in ("PTX", "CUBIN"):
            raise create_unsupported_error(f"linking inputs of type {_INPUT_TYPES[input_type]}")
        self.ptx_units += images.extract_ptx(image)

    def log_error(self, error: DriverError) -> None:
        """Write `error` to the caller's error log buffer, if the options have one."""
        address = self._options.get("ERROR_LOG_BUFFER")
        capacity = self._options.get("ERROR_LOG_BUFFER_SIZE_BYTES")
        if address and capacity:
            Pointer(address).write_string(error.detail or error.status.value, capacity)


@implements
def cuLinkCreate(count: int, options: Pointer, values: Pointer) -> LinkState:
    names = [_JIT_OPTIONS[option] for option in options.read_elements(count)]
    return LinkState(dict(zip(names, values.read_elements(count), strict=True)))


@implements
def cuLinkAddData(
    state: LinkState, input_type: int, data: Pointer, size: int, *name_and_options: int
) -> None:
    state.add_input(input_type, data.read_bytes(size))


@implements
def cuLinkAddFile(state: LinkState, input_type: int, path: bytes, *options: int) -> None:
    state.add_input(input_type, modules.read_image_file(path))


@implements
def cuLinkComplete(state: LinkState) -> tuple[int, int]:
    try:
        modules.load_ptx(state.ptx_units).close()
    except DriverError as error:
        state.log_error(error)
        raise
    image = images.embed_ptx(images.EMPTY_CUBIN, state.ptx_units)
    state.output = ctypes.create_string_buffer(image, len(image))
    return ctypes.addressof(state.output), len(image)


@implements
def cuLinkDestroy(state: LinkState) -> None:
    state.destroy()
