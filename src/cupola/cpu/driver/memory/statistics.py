"""The memory statistics of a pool, or of a device's graphs."""

import ctypes

from cupola.cpu.driver.abi import Pointer
from cupola.cpu.driver.status import require


class MemoryStatistics:
    """The current values and high-water marks of used and reserved bytes, by attribute name."""

    def __init__(self) -> None:
        self.attributes = {
            f"{counter}_MEM_{suffix}": 0 for counter in ("USED", "RESERVED") for suffix in ("CURRENT", "HIGH")
        }

    @property
    def used_bytes(self) -> int:
        """The total size of the live allocations."""
        return self.attributes["USED_MEM_CURRENT"]

    @property
    def peak_used_bytes(self) -> int:
        """The high-water mark of `used_bytes`."""
        return self.attributes["USED_MEM_HIGH"]

    @property
    def reserved_bytes(self) -> int:
        """The total capacity of the used and the cached blocks."""
        return self.attributes["RESERVED_MEM_CURRENT"]

    def add_bytes(self, counter: str, delta: int) -> None:
        """Add `delta` to `counter`, which is "USED" or "RESERVED"."""
        current_name, peak_name = counter + "_MEM_CURRENT", counter + "_MEM_HIGH"
        self.attributes[current_name] += delta
        self.attributes[peak_name] = max(self.attributes[peak_name], self.attributes[current_name])

    def set_attribute(self, name: str, value: Pointer) -> None:
        """Reset the high-water mark `name`. No other attribute is writable."""
        require(name.endswith("_HIGH"), f"{name} is read-only")
        require(value.cast(ctypes.c_uint64).value == 0, f"{name} can only be set to 0")
        self.attributes[name] = self.attributes[name.replace("HIGH", "CURRENT")]
