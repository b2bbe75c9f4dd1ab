import pickle
import re
import threading
import weakref
from concurrent.futures import ThreadPoolExecutor

import pytest

from cupola.bindings import driver
from cupola.core import LEGACY_DEFAULT_STREAM, Context, Device, Event, Stream
from tests.support.driver_api import get_device_attribute, unwrap


def test_device_object_is_unique_per_thread(device):
    assert Device() is Device(0) is Device(device) is Device(device_id=0) is device
    assert Device.get_all_devices()[0] is device
    assert len(Device.get_all_devices()) == unwrap(driver.cuDeviceGetCount())
    thread_devices = []
    thread = threading.Thread(target=lambda: thread_devices.append(Device(0)))
    thread.start()
    thread.join()
    assert thread_devices[0] is not device
    assert (thread_devices[0], hash(thread_devices[0])) == (device, hash(device))


@pytest.mark.parametrize(("ordinal", "error"), [(-1, ValueError), (1000, ValueError), ("0", TypeError)])
def test_invalid_ordinal(ordinal, error):
    with pytest.raises(error):
        Device(ordinal)


def test_identity(device):
    assert int(device) == device.device_id == 0
    assert device != 0
    assert repr(device) == f"<Device 0 ({device.name})>"
    assert unwrap(driver.cuDeviceGetName(256, 0)).startswith(device.name.encode() + b"\0")
    assert re.fullmatch(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}", device.uuid)
    assert re.fullmatch(r"\w{4}:\w\w:\w\w\.\w", device.pci_bus_id)
    assert pickle.loads(pickle.dumps(device)) is weakref.ref(device)() is device
    assert device.can_access_peer(0)


def test_architecture(device):
    major, minor = (
        get_device_attribute("COMPUTE_CAPABILITY_MAJOR"),
        get_device_attribute("COMPUTE_CAPABILITY_MINOR"),
    )
    assert device.compute_capability == (major, minor)
    assert (device.compute_capability.major, device.arch) == (major, f"{major}{minor}")


def test_properties_match_driver_attributes(device):
    names = [name for name in dir(device.properties) if not name.startswith("_")]
    assert len(names) > 130
    for name in names:
        status, value = driver.cuDeviceGetAttribute(
            getattr(driver.CUdevice_attribute, f"CU_DEVICE_ATTRIBUTE_{name.upper()}"), 0
        )
        assert getattr(device.properties, name) == (0 if status else value), name
    assert device.properties.unified_addressing is True
    with pytest.raises(AttributeError):
        device.properties.warp_size = 64


def test_context_is_primary_context(device):
    context = device.context
    assert int(context.handle) == int(unwrap(driver.cuCtxGetCurrent()))
    assert repr(context) == f"<Context handle={int(context.handle):#x} device=0>"
    assert (context.is_green, context.is_closed) == (False, False)
    assert device.set_current() is None
    previous_context = device.set_current(context)
    assert (previous_context, hash(previous_context)) == (context, hash(context))
    with pytest.raises(RuntimeError, match="green"):
        context.create_stream()
    with pytest.raises(TypeError):
        device.set_current(3)


def test_closed_context(stream):
    context = stream.context
    with pytest.raises(RuntimeError, match="current"):
        context.close()
    with ThreadPoolExecutor() as executor:
        executor.submit(context.close).result()
    assert (context.is_closed, context.handle) == (True, None)
    stream.sync()


def test_default_stream_and_memory_resource(device):
    assert device.default_stream == LEGACY_DEFAULT_STREAM
    assert device.allocate(8, stream=device.default_stream).memory_resource is device.memory_resource
    with pytest.raises(TypeError):
        device.memory_resource = 3


@pytest.mark.parametrize("cls", [Context, Event, Stream])
def test_direct_instantiation_raises(cls):
    with pytest.raises(RuntimeError, match="cannot be instantiated directly"):
        cls()
