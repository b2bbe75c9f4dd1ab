"""The Python names of an exception-based library's functions, types, fields and enum members."""

from __future__ import annotations

import re
from collections.abc import Mapping
from itertools import takewhile
from typing import Any

# Terms that are one word in snake case, despite their capitalization.
COMPOUND_WORDS = {"NvLink": "Nvlink", "P2P": "P2p", "C2C": "C2c", "TileIR": "TileIr"}
# A field with the name of a NumPy array's attribute gets an underscore.
ARRAY_ATTRIBUTES = {"base", "data", "device", "flags", "max", "min", "size"}


def to_snake_case(name: str) -> str:
    """Convert `name`, for example from `memoryClockMHz` to `memory_clock_m_hz`."""
    for spelling, word in COMPOUND_WORDS.items():
        name = name.replace(spelling, word)
    return re.sub(r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", "_", name).lower()


def remove_library_prefix(name: str, prefix: str) -> str:
    """Remove `prefix` from `name` in any spelling, such as `cuFile`, `CUfile` or `CU_FILE_`."""
    return re.sub(f"^{'_?'.join(prefix)}_?", "", name, flags=re.IGNORECASE)


def convert_field_name(name: str) -> str:
    """Return the attribute name for the struct field `name`."""
    return to_snake_case(name) + "_" * (name in ARRAY_ATTRIBUTES)


def convert_constant_name(name: str) -> str:
    """Return `name` in upper snake case."""
    return name if name.isupper() else to_snake_case(name).upper()


def _find_common_prefix(names: list[str]) -> str:
    """Return the leading words that all `names` share, if each is still an identifier without them."""
    columns = zip(*(name.split("_")[:-1] for name in names), strict=False)
    common_prefix = "".join(
        f"{words[0]}_" for words in takewhile(lambda words: len(set(words)) == 1, columns)
    )
    return (
        common_prefix
        if len(names) > 1 and all(name[len(common_prefix) :][:1].isalpha() for name in names)
        else ""
    )


def convert_enum_members(
    enum: str, values: Mapping[str, int], prefix: str, rules: Mapping[str, Any]
) -> dict[str, int]:
    """Return the members of a C enum: first the canonical names, then their aliases.

    A canonical name omits the common prefix, or else the library's `prefix`. An alias omits `prefix` and
    the enum's name. `rules` can override the prefix of canonical names (`drop`) and of aliases (`alias`),
    and name a member that must be an alias (`demote`).
    """
    dropped_prefix = rules.get("drop", _find_common_prefix(list(values)) or None)
    enum_name_pattern = f"{to_snake_case(enum).upper()}_(?=[A-Z])"
    canonical: dict[str, int] = {}
    aliases: dict[str, int] = {}
    for name, value in values.items():
        unprefixed_name = remove_library_prefix(name, prefix)
        short_name = convert_constant_name(
            unprefixed_name
            if dropped_prefix is None or not name.isupper()
            else name.removeprefix(dropped_prefix)
        )
        (aliases if short_name == rules.get("demote") else canonical)[short_name] = value
        if "alias" in rules:
            aliases[name.removeprefix(rules["alias"])] = value
        elif dropped_prefix != "":
            aliases[re.sub(enum_name_pattern, "", unprefixed_name).replace(f"{prefix.upper()}_", "")] = value
    return canonical | aliases


def exclude_member(members: dict[str, int], suffix: str) -> dict[str, int]:
    """Return `members` without the name that ends in `suffix`, and with `COUNT` decremented."""
    return {
        name: value - name.endswith("COUNT") for name, value in members.items() if not name.endswith(suffix)
    }


def collect_macro_members(
    constants: Mapping[str, Any], pattern: str, renames: Mapping[str, str]
) -> dict[str, int]:
    """Return the members of an enum that the header defines as macros."""
    regex = re.compile(pattern if "(" in pattern else f"{pattern}(.+)")
    members = {
        convert_constant_name(match[1]): value
        for name, value in constants.items()
        if (match := regex.fullmatch(name))
    }
    return {renames.get(name, name): value for name, value in members.items()}
