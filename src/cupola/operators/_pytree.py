"""Flattens nested tuples, lists and dicts into a list of leaves and a hashable structure."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from typing import Any

Structure = tuple[Any, tuple[Any, ...] | None, tuple[Any, ...]] | None
"""`None` for a leaf. Otherwise the container's type, its keys if it is a dict, and its children."""


def flatten(tree: Any) -> tuple[list[Any], Structure]:
    leaves: list[Any] = []
    return leaves, _append_leaves(tree, leaves)


def _append_leaves(tree: Any, leaves: list[Any]) -> Structure:
    kind = type(tree)
    if kind is dict:
        return kind, tuple(tree), tuple([_append_leaves(child, leaves) for child in tree.values()])
    if kind is list or isinstance(tree, tuple):
        return kind, None, tuple([_append_leaves(child, leaves) for child in tree])
    leaves.append(tree)
    return None


def unflatten(structure: Structure, leaves: Iterable[Any]) -> Any:
    return _build_tree(structure, iter(leaves))


def _build_tree(structure: Structure, leaves: Iterator[Any]) -> Any:
    if structure is None:
        return next(leaves)
    kind, keys, child_structures = structure
    children = [next(leaves) if child is None else _build_tree(child, leaves) for child in child_structures]
    if keys is not None:
        return dict(zip(keys, children, strict=True))
    return kind._make(children) if hasattr(kind, "_make") else kind(children)


def map_leaves(function: Callable[[Any], Any], tree: Any) -> Any:
    leaves, structure = flatten(tree)
    return unflatten(structure, map(function, leaves))


def list_leaf_names(name: str, structure: Structure) -> list[str]:
    """Return an expression for each leaf of the variable `name`, such as `weights[0]`."""
    if structure is None:
        return [name]
    _, keys, children = structure
    pairs = zip(keys or range(len(children)), children, strict=True)
    return [leaf for key, child in pairs for leaf in list_leaf_names(f"{name}[{key!r}]", child)]
