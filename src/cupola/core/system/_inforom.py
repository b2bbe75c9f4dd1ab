"""The InfoROM: the flash memory that stores a board's identity and error counters."""

from cupola.bindings import nvml
from cupola.core.system._enum_maps import INFOROM_OBJECTS
from cupola.core.system._properties import define_query
from cupola.core.system.typing import InforomObject


class InforomInfo:
    """A board's InfoROM."""

    def __init__(self, handle: int) -> None:
        self._handle = handle

    image_version = define_query(nvml.device_get_inforom_image_version, "The version of the InfoROM image.")
    board_part_number = define_query(nvml.device_get_board_part_number, "The board's part number.")
    configuration_checksum = define_query(
        nvml.device_get_inforom_configuration_checksum, "The checksum of the board configuration."
    )
    bbx_flush_time = define_query(
        nvml.device_get_last_bbx_flush_time,
        "The timestamp of the last black box flush, and its duration in microseconds.",
    )

    def get_version(self, inforom: InforomObject | str) -> str:
        """Return the version of the InfoROM object `inforom`."""
        return nvml.device_get_inforom_version(self._handle, INFOROM_OBJECTS.encode(inforom, "inforom"))

    def validate(self) -> None:
        """Read the InfoROM, and raise `CorruptedInforomError` if a checksum is invalid."""
        nvml.device_validate_inforom(self._handle)
