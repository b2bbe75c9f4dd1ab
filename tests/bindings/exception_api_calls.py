"""Sample arguments and a mock implementation for any function of the exception-based API."""

import ctypes
import inspect

import numpy as np

from cupola.bindings import _schema, _symbols

COUNT = 3
TEXT = ctypes.create_string_buffer(b"some text")
PLACEHOLDER_STRUCT = ctypes.create_string_buffer(b"\1" * 64)
SIZES = {"handle": 8, "enum": 4, "bool": 1, "utf8": 8}


def get_size(library, type_name):
    if type_name.endswith("]"):
        element, _, length = type_name[:-1].partition("[")
        return int(length) * (1 if element in ("text", "char") else get_size(library, element))
    if type_name in _symbols.get_table(library).STRUCTS:
        return _schema.parse_layout(library, type_name)[0]
    return SIZES.get(type_name) or int(type_name[1:]) // 8


def fill_memory(library, type_name, address, seed):
    """Write a value that depends on `seed`, and has a bit set in its last byte. Pointers are not written."""
    if type_name in _symbols.get_table(library).STRUCTS:
        fields = _schema.parse_layout(library, type_name)[2]
        counters = {field.options.get("count"): field.type.endswith("]") for field in fields}
        for field in fields:
            if counters.get(field.name):
                ctypes.memset(address + field.offset, 0, get_size(library, field.type))
                ctypes.memset(address + field.offset, 2, 1)
            elif field.name not in counters:
                fill_memory(library, field.type, address + field.offset, seed + field.offset)
    elif type_name.startswith("text["):
        ctypes.memmove(address, b"t%d\0" % (seed % 10), 3)
    elif type_name.endswith("]"):
        element, _, length = type_name.replace("char", "u8")[:-1].partition("[")
        for index in range(min(int(length), 16)):
            fill_memory(library, element, address + index * get_size(library, element), seed + index)
    elif type_name != "utf8" and not type_name.endswith("*"):
        size = get_size(library, type_name)
        ctypes.memmove(
            address,
            (1 if type_name == "bool" else seed % 100 | 1 << 8 * size - 2).to_bytes(size, "little"),
            size,
        )


def create_arguments(module, library, parameters):
    """Return a value for each input parameter, distinct where possible."""
    counts = {parameter.options.get(key) for parameter in parameters for key in ("size", "count", "capacity")}
    values = []
    for seed, parameter in enumerate(parameters, 5):
        if parameter.role == "struct_in":
            if parameter.type.startswith(("PowerSmoothing", "VgpuSchedulerSetState")):
                values.append(
                    ctypes.addressof(PLACEHOLDER_STRUCT)
                )  # NVIDIA's binding has no class for these.
            else:
                cls = getattr(module, parameter.type)
                values.append(cls(COUNT) if hasattr(cls, "__len__") else cls())
                fill_memory(library, parameter.type, values[-1].ptr, seed)
                if parameter.type in _symbols.get_table(library).VERSIONS:
                    ctypes.c_uint.from_address(values[-1].ptr).value = _symbols.get_table(library).VERSIONS[
                        parameter.type
                    ]
        elif parameter.role == "sized":
            values.append(["-a", "-b", "-c"] if parameter.type == "options" else bytearray(b"abc"))
        elif parameter.role in ("in", "member_in"):
            count = 1 if parameter.name == "num_tasks" else COUNT
            by_type = {"str": f"text{seed}", "text[64]": "host", "char[32]": b"n" * 32, "char[41]": b"u" * 40}
            by_type |= {"option": ctypes.addressof(TEXT), "bool": True, "handle": 2**40 + seed}
            values.append(
                count
                if parameter.name in counts
                else by_type.get(parameter.type, {"type": 1, "flags": 0}.get(parameter.name, seed))
            )
    return values


def handle_call(library, parameters, call, log):
    """Append the received arguments to `log`, write the outputs, and return the C return value."""
    c_parameters = [
        parameter
        for parameter in parameters
        if "parent" not in parameter.options and parameter.role not in ("returns", "transfer_size")
    ]
    words = {parameter.name: word for parameter, word in zip(c_parameters, call.words, strict=False)}

    def get_member_address(parameter):
        return words[parameter.options["parent"]] + int(parameter.options.get("offset", 0))

    def get_array_address(parameter):
        return (
            ctypes.c_uint64.from_address(get_member_address(parameter)).value
            if "parent" in parameter.options
            else words[parameter.name]
        )

    received = {}
    for parameter in parameters:
        word = words.get(parameter.name)
        if parameter.type in ("str", "option"):
            received[parameter.name] = ctypes.string_at(word)
        elif parameter.role in ("in", "constant", "length"):
            received[parameter.name] = word % 256 ** get_size(library, parameter.type)
        elif parameter.type == "options":
            received[parameter.name] = list((ctypes.c_char_p * COUNT).from_address(word))
        elif parameter.role == "sized":
            received[parameter.name] = ctypes.string_at(word, COUNT)
        elif parameter.role == "member_in" and parameter.type.startswith(("text", "char")):
            received[parameter.name] = ctypes.string_at(
                get_member_address(parameter), get_size(library, parameter.type) - 1
            ).split(b"\0")[0]
        elif parameter.role in ("member_in", "count"):
            received[parameter.name] = ctypes.string_at(
                get_member_address(parameter), get_size(library, parameter.type)
            )
        elif parameter.role in ("array_out", "member_array"):
            received[parameter.name] = bool(get_array_address(parameter))
        elif parameter.role == "struct_in":
            received[parameter.name] = ctypes.string_at(word, get_size(library, parameter.type))
        elif parameter.role == "struct_out" or "first_word" in parameter.options:
            received[parameter.name] = ctypes.string_at(word, 4)
    log.append((call.symbol, received))

    for seed, parameter in enumerate(parameters):
        if parameter.role in ("out", "struct_out"):
            fill_memory(library, parameter.type, words[parameter.name], seed)
        elif parameter.role == "member_out":
            fill_memory(library, parameter.type, get_member_address(parameter), seed)
        elif parameter.role == "count":
            ctypes.c_uint.from_address(get_member_address(parameter)).value = COUNT
        elif parameter.role in ("array_out", "member_array") and get_array_address(parameter):
            length = int(parameter.options.get("initial_capacity", COUNT))
            fill_memory(
                library, f"{parameter.type.removesuffix('[1]')}[{length}]", get_array_address(parameter), seed
            )
        elif parameter.type == "wptr":
            ctypes.memmove(words[parameter.name], b"xyz", COUNT)
        elif parameter.role in ("returns", "transfer_size"):
            return ctypes.addressof(TEXT) if parameter.type == "utf8" else 2
    return 0


def to_comparable(value, reference):
    """Convert `value` to builtin data, with the struct attributes that NVIDIA's result `reference` has."""
    if hasattr(reference, "from_ptr"):
        fields = [
            name
            for name, attribute in vars(type(reference)).items()
            if inspect.isdatadescriptor(attribute) and name[0] != "_" and name != "ptr"
        ]
        class_name = "" if type(reference).__name__[0] == "_" else type(value).__name__
        return class_name, {
            name: to_comparable(getattr(value, name), getattr(reference, name)) for name in fields
        }
    if isinstance(reference, tuple | list):
        return [to_comparable(*pair) for pair in zip(value, reference, strict=True)]
    if isinstance(reference, np.ndarray) and reference.dtype.names:
        return (
            type(value).__name__,
            value.shape,
            {
                name: to_comparable(value[name], reference[name])
                for name in reference.dtype.names
                if name != "ul_val"
            },
        )
    if isinstance(reference, np.ndarray):
        return type(value).__name__, value.tolist()
    return list(value) if hasattr(reference, "itemsize") else (type(value).__name__, value)
