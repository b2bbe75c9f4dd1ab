"""Virtual memory management."""

import pytest

from cupola.bindings import driver as cu
from tests.support.driver_api import create_location, create_struct, download, get_status_name, launch, unwrap

PAGE_SIZE = 2 << 20
READ_WRITE = 3


@pytest.fixture
def reservation():
    """The address of two reserved pages."""
    address = int(unwrap(cu.cuMemAddressReserve(2 * PAGE_SIZE, 0, 0, 0)))
    yield address
    unwrap(cu.cuMemAddressFree(address, 2 * PAGE_SIZE))


def create_physical_memory(size=PAGE_SIZE):
    return cu.cuMemCreate(
        size, create_struct(cu.CUmemAllocationProp, type=1, location=create_location("DEVICE")), 0
    )


def map_page(address, handle):
    unwrap(cu.cuMemMap(address, PAGE_SIZE, 0, handle, 0))
    access = create_struct(cu.CUmemAccessDesc, location=create_location("DEVICE"), flags=READ_WRITE)
    unwrap(cu.cuMemSetAccess(address, PAGE_SIZE, [access], 1))


def test_two_mappings_alias_memory_after_handle_is_released(reservation, append):
    handle = unwrap(create_physical_memory())
    map_page(reservation, handle)
    map_page(reservation + PAGE_SIZE, handle)
    unwrap(cu.cuMemRelease(handle))
    unwrap(cu.cuMemsetD32(reservation, 4, 1))
    unwrap(launch(append, 0, reservation + PAGE_SIZE, 2))
    assert download(reservation) == [42]
    assert unwrap(cu.cuMemGetAccess(create_location("DEVICE"), reservation)) == READ_WRITE
    unwrap(cu.cuMemUnmap(reservation, 2 * PAGE_SIZE))


def test_fill_and_copy_span_adjacent_mappings(reservation):
    for offset in (0, PAGE_SIZE):
        handle = unwrap(create_physical_memory())
        map_page(reservation + offset, handle)
        unwrap(cu.cuMemRelease(handle))
    unwrap(cu.cuMemsetD32(reservation + PAGE_SIZE - 4, 7, 2))
    assert download(reservation + PAGE_SIZE - 4, 2) == [7, 7]
    unwrap(cu.cuMemUnmap(reservation, 2 * PAGE_SIZE))


def test_invalid_sizes_and_overlapping_mappings_are_rejected(reservation):
    assert get_status_name(create_physical_memory(4096)) == "INVALID_VALUE"
    handle = unwrap(create_physical_memory())
    map_page(reservation, handle)
    assert get_status_name(cu.cuMemMap(reservation, PAGE_SIZE, 0, handle, 0)) == "INVALID_VALUE"
    assert get_status_name(cu.cuMemsetD8(reservation + PAGE_SIZE, 0, 4)) == "INVALID_VALUE"
    unwrap(cu.cuMemUnmap(reservation, PAGE_SIZE))
    unwrap(cu.cuMemRelease(handle))
