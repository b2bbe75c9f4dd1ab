"""Creates the enum classes of the tables, each at its first use."""

from __future__ import annotations

from enum import EnumType, IntEnum
from types import new_class

from cupola.bindings import _schema
from cupola.bindings._ffi.cdata import register_enum_class
from cupola.bindings._symbols import get_table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_enum_classes: dict[tuple[str, str], type[CEnum]] = {}


class CEnumType(EnumType):
    """A private metaclass, so that `register_enum_class` affects no other enum."""


class CEnum(IntEnum, metaclass=CEnumType):
    """A C enum. Its `str` has the form `<CUresult.CUDA_SUCCESS: 0>`, which existing programs match."""

    def __str__(self) -> str:
        return repr(self)

    def __format__(self, spec: str) -> str:
        return int.__format__(self, spec) if spec else repr(self)

    def __setattr__(self, name: str, value: object) -> None:
        if name in ("name", "value"):
            raise AttributeError(f"the {name} of an enum member cannot be changed")
        super().__setattr__(name, value)

    def __delattr__(self, name: str) -> None:
        raise AttributeError(f"the {name} of an enum member cannot be deleted")


# Hide Enum's `name` and `value` descriptors, which run Python code, in favor of instance attributes.
type.__setattr__(CEnum, "name", None)
type.__setattr__(CEnum, "value", None)


def _create_member(cls: type[CEnum], name: str, value: int, sort_order: int) -> CEnum:
    member = int.__new__(cls, value)
    vars(member).update(
        name=name, value=value, _name_=name, _value_=value, _sort_order_=sort_order, __objclass__=cls
    )
    return member


def _create_enum_class(module_name: str, name: str, values: dict[str, int]) -> type[CEnum]:
    """Return the equivalent of `CEnum(name, values)`, which is too slow for program start-up."""
    cls: Any = new_class(name, (CEnum,))
    cls.__module__, cls.__doc__ = module_name, f"The C enum {name}."
    members_by_value, members_by_name = cls._value2member_map_, cls._member_map_
    canonical_names = cls._member_names_
    for member_name, value in values.items():
        if value not in members_by_value:
            members_by_value[value] = _create_member(cls, member_name, value, len(canonical_names))
            canonical_names.append(member_name)
        members_by_name[member_name] = members_by_value[value]
        type.__setattr__(cls, member_name, members_by_value[value])
    register_enum_class(cls)
    return cls  # type: ignore[no-any-return]


def get_enum_class(library: str, name: str) -> type[CEnum]:
    """Return the enum `name` of `library`."""
    if (library, name) not in _enum_classes:
        cls = _create_enum_class(get_table(library).MODULE, name, _schema.parse_enum_values(library, name))
        _enum_classes.setdefault((library, name), cls)  # If threads race, all use the first class.
    return _enum_classes[library, name]


def get_status_member(library: str, status: int) -> CEnum:
    """Return the member of `library`'s status enum for `status`, or a new member if it is unknown."""
    cls = get_enum_class(library, get_table(library).STATUS)
    if status in cls._value2member_map_:
        return cls(status)
    return _create_member(cls, f"UNKNOWN_STATUS_{status}", status, len(cls))
