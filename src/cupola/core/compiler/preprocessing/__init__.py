"""Gets the device code out of sources that were written for nvcc. Importing it does not load the parser."""

from cupola.core.compiler.preprocessing._driver import compile_device_code
from cupola.core.compiler.preprocessing._source_unit import SourceUnit

__all__ = ["SourceUnit", "compile_device_code"]
