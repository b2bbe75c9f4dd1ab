"""The enums of `core` match the C enums, accept strings and are returned as members."""

import dataclasses
import enum
import re

import pytest

from cupola import core
from cupola.bindings import driver, nvml
from cupola.core import graph, system, typing
from tests.support.api_introspection import find_classes, get_signature, list_members

ENUMS = {name: cls for name, cls in find_classes("cupola").items() if issubclass(cls, enum.Enum)}
SOURCE = 'extern "C" __global__ void nothing() {}'


def map_to_c_enum(c_enum, prefix="", omitted="", **c_names):
    """Members have their C name without `prefix`, or that in `c_names`, where `None` means no C member."""
    return c_enum, prefix, omitted.split(), c_names


_PACKED_FORMATS = " ".join(
    [f"{sign}NORM_INT{bits}X{lanes}" for sign in "US" for bits in (8, 16) for lanes in (1, 2, 4)]
    + [f"BC{number}_UNORM{space}" for number in (1, 2, 3, 7) for space in ("", "_SRGB")]
    + [f"BC{number}_{sign}NORM" for number in (4, 5) for sign in "US"]
    + ["BC6H_UF16 BC6H_SF16 UNORM_INT_101010_2"]
)
_VIDEO_FORMATS = " ".join(
    ["NV12 NV16 P010 P016 P210 P216 YUY2 Y210 Y216 AYUV Y410 Y416 UINT8_PACKED_422 UINT8_PACKED_444"]
    + ["YUV444_8bit_SemiPlanar YUV444_16bit_SemiPlanar Y444_PLANAR8 Y444_PLANAR10"]
    + [
        f"UINT{bits}_{semi}PLANAR_{rates}"
        for bits in (8, 16)
        for semi in ("", "SEMI")
        for rates in (420, 422, 444)
    ]
)
_OTHER_LOCATIONS = "INVALID INVISIBLE DEVICE_LOCALITY_DOMAIN MAX"
C_ENUM_MAPPINGS = {
    "AddressModeType": map_to_c_enum(driver.CUaddress_mode, "CU_TR_ADDRESS_MODE_"),
    "ArrayFormatType": map_to_c_enum(
        driver.CUarray_format,
        "CU_AD_FORMAT_",
        f"{_PACKED_FORMATS} {_VIDEO_FORMATS} MAX",
        FLOAT16="HALF",
        FLOAT32="FLOAT",
        **{f"UINT{bits}": f"UNSIGNED_INT{bits}" for bits in (8, 16, 32)},
        **{f"INT{bits}": f"SIGNED_INT{bits}" for bits in (8, 16, 32)},
    ),
    "FilterModeType": map_to_c_enum(driver.CUfilter_mode, "CU_TR_FILTER_MODE_"),
    "GraphConditionalType": map_to_c_enum(driver.CUgraphConditionalNodeType, "CU_GRAPH_COND_TYPE_"),
    "ManagedMemoryLocationType": map_to_c_enum(
        driver.CUmemLocationType, "CU_MEM_LOCATION_TYPE_", f"HOST_NUMA_CURRENT {_OTHER_LOCATIONS}"
    ),
    "MemcpyOverlapMode": map_to_c_enum(driver.CUmemcpyFlags, "CU_MEMCPY_FLAG_"),
    "MemcpySrcAccessOrder": map_to_c_enum(
        driver.CUmemcpySrcAccessOrder, "CU_MEMCPY_SRC_ACCESS_ORDER_", "INVALID MAX"
    ),
    "ProcessStateType": map_to_c_enum(driver.CUprocessState, "CU_PROCESS_STATE_", UNKNOWN=None),
    "RegisterFlag": map_to_c_enum(driver.CUgraphicsRegisterFlags, "CU_GRAPHICS_REGISTER_FLAGS_"),
    "TensorMapDataType": map_to_c_enum(
        driver.CUtensorMapDataType, "CU_TENSOR_MAP_DATA_TYPE_", "16U4_ALIGN8B 16U4_ALIGN16B 16U6_ALIGN16B"
    ),
    "TensorMapInterleave": map_to_c_enum(
        driver.CUtensorMapInterleave, "CU_TENSOR_MAP_INTERLEAVE_", INTERLEAVE_16B="16B", INTERLEAVE_32B="32B"
    ),
    "TensorMapL2Promotion": map_to_c_enum(driver.CUtensorMapL2promotion, "CU_TENSOR_MAP_L2_PROMOTION_"),
    "TensorMapOOBFill": map_to_c_enum(driver.CUtensorMapFloatOOBfill, "CU_TENSOR_MAP_FLOAT_OOB_FILL_"),
    "TensorMapSwizzle": map_to_c_enum(
        driver.CUtensorMapSwizzle,
        "CU_TENSOR_MAP_SWIZZLE_",
        "128B_ATOM_32B 128B_ATOM_32B_FLIP_8B 128B_ATOM_64B",
        **{f"SWIZZLE_{span}B": f"{span}B" for span in (32, 64, 128)},
    ),
    "VirtualMemoryAccessType": map_to_c_enum(
        driver.CUmemAccess_flags, "CU_MEM_ACCESS_FLAGS_PROT_", "NONE MAX", READ_WRITE="READWRITE"
    ),
    "VirtualMemoryAllocationType": map_to_c_enum(
        driver.CUmemAllocationType, "CU_MEM_ALLOCATION_TYPE_", "INVALID MAX"
    ),
    "VirtualMemoryGranularityType": map_to_c_enum(
        driver.CUmemAllocationGranularity_flags, "CU_MEM_ALLOC_GRANULARITY_"
    ),
    "VirtualMemoryHandleType": map_to_c_enum(
        driver.CUmemAllocationHandleType,
        "CU_MEM_HANDLE_TYPE_",
        "NONE WIN32 MAX",
        POSIX_FD="POSIX_FILE_DESCRIPTOR",
    ),
    "VirtualMemoryLocationType": map_to_c_enum(
        driver.CUmemLocationType, "CU_MEM_LOCATION_TYPE_", _OTHER_LOCATIONS
    ),
    "WorkqueueSharingScopeType": map_to_c_enum(driver.CUdevWorkqueueConfigScope, "CU_WORKQUEUE_SCOPE_"),
    "system.AddressingMode": map_to_c_enum(nvml.DeviceAddressingModeType, omitted="NONE"),
    "system.AffinityScope": map_to_c_enum(nvml.AffinityScope),
    "system.ClockId": map_to_c_enum(nvml.ClockId, omitted="APP_CLOCK_TARGET APP_CLOCK_DEFAULT COUNT"),
    "system.ClockType": map_to_c_enum(nvml.ClockType, omitted="COUNT", MEMORY="MEM"),
    "system.ClocksEventReasons": map_to_c_enum(nvml.ClocksEventReasons, "(EVENT|THROTTLE)_REASON_"),
    "system.CoolerControl": map_to_c_enum(nvml.CoolerControl, omitted="NONE COUNT"),
    "system.CoolerTarget": map_to_c_enum(nvml.CoolerTarget, omitted="GPU_RELATED"),
    "system.DeviceArch": map_to_c_enum(nvml.DeviceArch, omitted="DLA DLA2 RUBIN NPU3"),
    "system.EventType": map_to_c_enum(nvml.EventType),
    "system.FanControlPolicy": map_to_c_enum(
        nvml.FanControlPolicy, TEMPERATURE_CONTROLLED="TEMPERATURE_CONTINUOUS_SW"
    ),
    "system.GpuP2PCapsIndex": map_to_c_enum(nvml.GpuP2PCapsIndex, PROP="PCI"),
    "system.GpuP2PStatus": map_to_c_enum(nvml.GpuP2PStatus),
    "system.GpuTopologyLevel": map_to_c_enum(nvml.GpuTopologyLevel),
    "system.InforomObject": map_to_c_enum(nvml.InforomObject, omitted="COUNT"),
    "system.SystemEventType": map_to_c_enum(nvml.SystemEventType, "GPU_DRIVER_"),
    "system.TemperatureThresholds": map_to_c_enum(nvml.TemperatureThresholds, omitted="COUNT"),
    "system.ThermalController": map_to_c_enum(nvml.ThermalController, omitted="NONE"),
    "system.ThermalTarget": map_to_c_enum(nvml.ThermalTarget, omitted="UNKNOWN"),
}
WITHOUT_A_C_ENUM = {"CompilerBackendType", "GraphMemoryType", "ObjectCodeFormatType", "PCHStatusType"}
WITHOUT_A_C_ENUM |= {"ReadModeType", "SourceCodeType"}


def test_every_enum_is_classified():
    assert ENUMS.keys() == C_ENUM_MAPPINGS.keys() | WITHOUT_A_C_ENUM
    assert system.typing.FieldId is nvml.FieldId


@pytest.mark.parametrize("name", C_ENUM_MAPPINGS)
def test_an_enum_has_the_members_of_its_c_enum(name):
    c_enum, prefix, omitted, c_names = C_ENUM_MAPPINGS[name]
    c_members = {re.sub(f"^{prefix}", "", member.name): member for member in c_enum}
    c_name_by_member = {member: c_names.get(member.name, member.name) for member in ENUMS[name]}
    assert {*c_name_by_member.values(), *omitted} - {None} == c_members.keys()
    assert set(c_name_by_member.values()).isdisjoint(omitted)
    if not issubclass(ENUMS[name], enum.StrEnum):
        assert [int(member) for member in c_name_by_member] == [
            c_members[c_name] for c_name in c_name_by_member.values()
        ]


def test_enums_are_string_enums_unless_nvidia_uses_integers():
    integer_enums = {name for name, cls in ENUMS.items() if not issubclass(cls, enum.StrEnum)}
    assert integer_enums == {name for name in ENUMS if name.startswith("TensorMap")} | {"system.DeviceArch"}


def find_enum_in_annotation(annotation):
    names = [
        name for name in re.findall(r"\w+", str(annotation)) if name in ENUMS or f"system.{name}" in ENUMS
    ]
    return names and (ENUMS.get(names[0]) or ENUMS[f"system.{names[0]}"])


def test_annotations_use_enums_and_accept_strings():
    for name, cls in find_classes("cupola").items():
        if name not in find_classes("cuda") or name in ENUMS:
            continue
        for function in [cls, *(getattr(cls, member, None) for member in list_members(cls))]:
            for parameter in getattr(
                callable(function) and get_signature(function), "parameters", {}
            ).values():
                hint = str(parameter.annotation)
                assert "Literal" not in hint, (name, parameter)
                assert not find_enum_in_annotation(hint) or re.search(r"\bstr\b", hint), (name, parameter)


REQUIRED_FIELDS = {"shape": (4,), "format": "uint8", "num_channels": 1, "num_levels": 1, "box_dim": (4,)}
ENUM_FIELDS = [
    pytest.param(cls, field.name, enum_class, id=f"{name}.{field.name}")
    for name, cls in find_classes("cupola").items()
    if dataclasses.is_dataclass(cls) and name != "Options"
    for field in dataclasses.fields(cls)
    if issubclass(enum_class := find_enum_in_annotation(field.type) or type(field.default), enum.StrEnum)
]


@pytest.mark.parametrize(("cls", "field", "enum_class"), ENUM_FIELDS)
def test_option_converts_string_to_member(cls, field, enum_class):
    required_fields = {name: value for name, value in REQUIRED_FIELDS.items() if name in list_members(cls)}
    for member in enum_class:
        assert getattr(cls(**required_fields | {field: member.value}), field) is member
    with pytest.raises(ValueError, match=", ".join(repr(member.value) for member in enum_class)):
        cls(**required_fields | {field: "no such choice"})


def test_enum_fields_are_discovered():
    assert len(ENUM_FIELDS) >= 14


def test_results_are_members(device):
    program = core.Program(SOURCE, "c++")
    assert program.backend is typing.CompilerBackendType.NVRTC
    assert program.compile("ptx").code_type is typing.ObjectCodeFormatType.PTX
    assert core.ObjectCode.from_cubin(b"\x7fELF").code_type is typing.ObjectCodeFormatType.CUBIN
    assert isinstance(core.Linker.which_backend(), typing.CompilerBackendType)
    managed = core.ManagedMemoryResource({"preferred_location_type": "host"})
    assert managed.preferred_location[0] is typing.ManagedMemoryLocationType.HOST
    definition = graph.GraphDefinition()
    assert definition.allocate(8, memory_type="device").memory_type is typing.GraphMemoryType.DEVICE
    assert definition.while_loop(definition.create_condition()).cond_type is typing.GraphConditionalType.WHILE


@pytest.mark.parametrize(
    ("call", "error", "enum_class"),
    [
        (lambda invalid_value: core.Program(SOURCE, invalid_value), RuntimeError, typing.SourceCodeType),
        (
            lambda invalid_value: core.Program(SOURCE, "c++").compile(invalid_value),
            ValueError,
            typing.ObjectCodeFormatType,
        ),
        (
            lambda invalid_value: graph.GraphDefinition().allocate(8, memory_type=invalid_value),
            ValueError,
            typing.GraphMemoryType,
        ),
    ],
)
def test_invalid_argument_error_lists_valid_values(device, call, error, enum_class):
    with pytest.raises(error, match=re.escape(", ".join(repr(member.value) for member in enum_class))):
        call("no such choice")
