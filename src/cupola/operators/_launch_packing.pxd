from libc.string cimport memcpy, memset

from cupola.core._launch.arguments._packing cimport Arguments
from cupola.core._launch.arguments._slots cimport POINTER, Slot
from cupola.core.submission._allocation cimport ANY_DEVICE
from cupola.core.submission._cpython cimport PySequence_Fast_ITEMS

cdef bint _extract_relocations(Slot slot, dict arrays_by_address, list relocations) except -1
