"""The behavior of each object type under `==`, `hash`, `weakref`, `pickle` and `close`."""

import copy
import pickle
import weakref
from types import SimpleNamespace

import pytest

from cupola import core
from cupola.core import graph, texture, utils
from tests.support.graphs import ONE_THREAD, kernels  # noqa: F401


def build_empty_graph(device):
    return device.create_graph_builder().begin_building().end_building()


def create_array(device):
    return device.create_opaque_array(texture.OpaqueArrayOptions((4,), "float32", 1, True))


def create_descriptor(device):
    return texture.ResourceDescriptor.from_opaque_array(create_array(device))


def create_green_context(device):
    groups, _ = device.resources.sm.split(core.SMResourceOptions())
    return device.create_context(core.ContextOptions(groups))


def create_parameters(factories, marks=()):
    return [pytest.param(create_object, id=name, marks=marks) for name, create_object in factories.items()]


CLOSABLE_OBJECTS = create_parameters(
    {
        "stream": lambda fixtures: fixtures.device.create_stream(),
        "event": lambda fixtures: fixtures.stream.record(),
        "program": lambda fixtures: core.Program("", "c++"),
        "builder": lambda fixtures: build_empty_graph(fixtures.device),
        "graph": lambda fixtures: build_empty_graph(fixtures.device).complete(),
        "array": lambda fixtures: create_array(fixtures.device),
        "mipmap": lambda fixtures: fixtures.device.create_mipmapped_array(
            texture.MipmappedArrayOptions((4,), "uint8", 1, 2)
        ),
        "texture": lambda fixtures: fixtures.device.create_texture_object(
            resource=create_descriptor(fixtures.device)
        ),
        "surface": lambda fixtures: fixtures.device.create_surface_object(
            resource=create_descriptor(fixtures.device)
        ),
    }
) + create_parameters(
    {"green context": lambda fixtures: create_green_context(fixtures.device)}, pytest.mark.gpu
)
HANDLE_OWNERS = create_parameters(
    {
        "definition": lambda fixtures: graph.GraphDefinition(),
        "node": lambda fixtures: graph.GraphDefinition().launch(ONE_THREAD, fixtures.kernel),
        "kernel attributes": lambda fixtures: fixtures.kernel.attributes,
        "occupancy": lambda fixtures: fixtures.kernel.occupancy,
        "pool attributes": lambda fixtures: fixtures.device.memory_resource.attributes,
        "view": lambda fixtures: utils.StridedMemoryView.from_buffer(
            fixtures.device.allocate(4, stream=fixtures.stream), (4,), itemsize=1
        ),
    }
) + create_parameters({"multiprocessors": lambda fixtures: fixtures.device.resources.sm}, pytest.mark.gpu)


@pytest.fixture
def fixtures(device, stream, kernels):  # noqa: F811
    return SimpleNamespace(device=device, stream=stream, kernel=kernels.do_nothing)


@pytest.mark.parametrize("create_object", CLOSABLE_OBJECTS)
def test_identity_equality_and_idempotent_close(fixtures, create_object):
    first, second = create_object(fixtures), create_object(fixtures)
    assert (first == first, first == second, first == 3, len({first, second})) == (True, False, False, 2)
    assert weakref.ref(first)() is first
    assert type(first).__name__ in repr(first)
    for _ in range(2):
        first.close()
        assert (first.is_closed, second.is_closed) == (True, False)
    assert type(first).__name__ in repr(first)


@pytest.mark.parametrize("create_object", CLOSABLE_OBJECTS[:1] + CLOSABLE_OBJECTS[2:] + HANDLE_OWNERS)
def test_handle_cannot_be_pickled_or_copied(fixtures, create_object):
    for duplicate in (pickle.dumps, copy.copy):
        with pytest.raises(TypeError):
            duplicate(create_object(fixtures))


@pytest.mark.parametrize(
    "options_type",
    [
        core.DeviceMemoryResourceOptions,
        core.EventOptions,
        core.LinkerOptions,
        core.ManagedMemoryResourceOptions,
        core.PinnedMemoryResourceOptions,
        core.ProgramOptions,
        core.SMResourceOptions,
        core.VirtualMemoryResourceOptions,
        core.WorkqueueResourceOptions,
        graph.GraphCompleteOptions,
        graph.GraphDebugPrintOptions,
        texture.TextureObjectOptions,
        utils.CopyOptions,
    ],
)
def test_options_have_value_semantics(device, options_type):
    options = options_type()
    assert options == options_type() == pickle.loads(pickle.dumps(options)) == copy.deepcopy(options) != 3
    assert repr(options).startswith(f"{options_type.__name__}(")


def test_managed_buffer_accepts_new_attributes(device, stream):
    buffer = core.ManagedMemoryResource().allocate(4, stream=stream)
    buffer.label = "weights"
    assert buffer.label == "weights"


def test_integral_float_is_accepted_as_integer(device, stream):
    assert len(utils.InMemoryProgramCache(max_size_bytes=1e9)) == 0
    image = texture.ResourceDescriptor.from_pitch2d(
        device.allocate(64, stream=stream),
        format="uint8",
        num_channels=1,
        width=8 / 2,
        height=2,
        pitch_bytes=32,
    )
    assert image.width == 4
