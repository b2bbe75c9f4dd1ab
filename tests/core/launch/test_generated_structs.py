"""A seeded property test: each value of a generated struct is read back exactly, or rejected.

The kernels read the members by name, so the C++ compiler is the oracle for every offset.
"""

import copy
import os
import random
from typing import NamedTuple

import numpy as np
import pytest

import cupola

STRUCT_COUNT = int(os.environ.get("CUPOLA_GENERATED_STRUCT_COUNT", "24"))
SCALARS = {
    "signed char": "i1",
    "unsigned short": "u2",
    "int": "i4",
    "long long": "i8",
    "float": "f4",
    "double": "f8",
}
VECTORS = {"float3": ("float", 3), "int2": ("int", 2), "ushort4": ("unsigned short", 4)}


class Aggregate(NamedTuple):
    """`members` maps each accessor, such as ".x" or "[0]", to an `Aggregate` or to a scalar's C type."""

    name: str
    members: dict


def generate_struct(rng, name, earlier_structs, declarations):
    members, lines = {}, []
    template_argument = rng.choice(list(SCALARS))
    for index in range(rng.randint(1, 5)):
        choice = rng.random()
        if choice < 0.2 and earlier_structs:
            member_type = rng.choice(earlier_structs)
        elif choice < 0.35:
            vector_name = rng.choice(list(VECTORS))
            scalar, length = VECTORS[vector_name]
            member_type = Aggregate(vector_name, {f".{axis}": scalar for axis in "xyzw"[:length]})
        else:
            member_type = rng.choice(list(SCALARS))
        type_name = "T" if member_type == template_argument else getattr(member_type, "name", member_type)
        length = rng.choice([0, 0, 0, 2, 3])
        if length:
            member_type = Aggregate("", {f"[{position}]": member_type for position in range(length)})
        members[f".m{index}"] = member_type
        lines.append(
            f"{rng.choice(['', '', '', 'alignas(32) '])}{type_name} m{index}{f'[{length}]' * bool(length)};"
        )
    declarations.append(f"template <class T> struct {name} {{ {' '.join(lines)} }};")
    return Aggregate(f"{name}<{template_argument}>", members)


def list_scalar_paths(data_type, path=""):
    if isinstance(data_type, str):
        return [path]
    return [
        scalar_path
        for accessor, member_type in data_type.members.items()
        for scalar_path in list_scalar_paths(member_type, path + accessor)
    ]


@pytest.fixture(scope="module")
def generated_module():
    rng, structs, declarations = random.Random(13), [], []
    for index in range(STRUCT_COUNT):
        small_structs = [struct for struct in structs if len(list_scalar_paths(struct)) < 8]
        structs.append(generate_struct(rng, f"Struct{index}", small_structs, declarations))
        name, paths = structs[-1].name, list_scalar_paths(structs[-1])
        body = " ".join(f"y[{position}] = s{path};" for position, path in enumerate(paths))
        declarations += [
            f"__global__ void by_value{index}(double* y, {name} s) {{ {body} }}",
            f"__global__ void by_pointer{index}(double* y, const {name}* p) {{ auto& s = p[1]; {body} }}",
        ]
    return cupola.compile("\n".join(declarations)), structs


def generate_value(rng, data_type, scalars, uses_dicts):
    """Return nested tuples or dicts, and append their numbers to `scalars`."""
    if isinstance(data_type, str):
        scalars.append(rng.randint(1, 120))
        return scalars[-1]
    values = {
        accessor[1:]: generate_value(rng, member_type, scalars, uses_dicts)
        for accessor, member_type in data_type.members.items()
    }
    if uses_dicts and data_type.name:
        return dict(rng.sample(list(values.items()), len(values)))
    return tuple(values.values())


def assign_value(destination, value):
    """Assign nested tuples to a NumPy view, matching fields by their original names."""
    if not isinstance(value, tuple):
        destination[...] = value
    for index, member_value in enumerate(value if isinstance(value, tuple) else ()):
        assign_value(destination[index, ...] if destination.ndim else destination[f"m{index}"], member_value)


def mutate_dtype(rng, dtype):
    """Return `dtype` with one field's type, byte order, offset or name changed, at any depth."""
    if dtype.subdtype:
        return np.dtype((mutate_dtype(rng, dtype.base), dtype.shape))
    if dtype.names is None:
        other_kind = "i" if dtype.kind == "f" else "f"
        return rng.choice([dtype.newbyteorder(), np.dtype(f"{other_kind}{max(dtype.itemsize, 2)}")])
    names = list(dtype.names)
    formats, offsets = ([dtype.fields[name][column] for name in names] for column in (0, 1))
    index, choice = rng.randrange(len(names)), rng.random()
    if choice < 0.5:
        formats[index] = mutate_dtype(rng, formats[index])
    elif choice < 0.7:
        offsets[index] += rng.choice([1, 2, 4])
    else:
        order, position = rng.sample(range(len(names)), len(names)), 0
        for index in order:
            offsets[index], position = position, position + formats[index].itemsize
    end = max(offset + member.itemsize for offset, member in zip(offsets, formats, strict=True))
    return np.dtype(
        {"names": names, "formats": formats, "offsets": offsets, "itemsize": max(end, dtype.itemsize)}
    )


@pytest.mark.parametrize("index", range(STRUCT_COUNT))
def test_value_is_read_back_exactly_or_rejected(generated_module, index):
    (kernels, structs), rng, expected = generated_module, random.Random(index), []
    by_value, by_pointer = kernels[f"by_value{index}"][1, 1], kernels[f"by_pointer{index}"][1, 1]

    def read_members(launch_kernel, argument):
        output = cupola.zeros(len(expected))
        launch_kernel(output, argument)
        return output.numpy().tolist()

    value = generate_value(copy.copy(rng), structs[index], expected, uses_dicts=False)
    assert read_members(by_value, value) == expected
    dict_scalars = []
    assert read_members(by_value, generate_value(rng, structs[index], dict_scalars, True)) == dict_scalars

    matching_dtype, rejected_count = kernels.get_dtype(structs[index].name), 0
    for dtype in [matching_dtype, *(mutate_dtype(rng, matching_dtype) for _ in range(12))]:
        records = np.zeros(2, dtype)
        assign_value(records[1, ...], value)
        # An upload converts the byte order, after which the array may match again.
        for launch_kernel, argument in ((by_value, records[1]), (by_pointer, cupola.to_device(records))):
            try:
                assert read_members(launch_kernel, argument) == expected
            except TypeError:
                assert dtype != matching_dtype
                rejected_count += 1
    assert rejected_count
