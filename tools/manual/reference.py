"""Adapts autodoc to this package, whose classes and their bases are defined in private modules."""

import enum
import re
import sys
from typing import Any

from docutils import nodes
from sphinx import addnodes
from sphinx.application import Sphinx
from sphinx.util.typing import ExtensionMetadata

from cupola import core, pathfinder
from cupola.core._options import Options

_EXPORTED_NAMES = {
    name for module in (core, core.graph, core.system, core.utils, pathfinder) for name in module.__all__
}


def _convert_to_restructured_text(
    app: Sphinx, object_type: str, name: str, obj: Any, options: Any, lines: list[str]
) -> None:
    """Docstrings mark code with Markdown's backticks, and the rest is plain text."""
    segments = re.split(r"`([^`]+)`", "\n".join(lines))
    segments[::2] = [re.sub(r"[*|_\\]", r"\\\g<0>", prose) for prose in segments[::2]]
    segments[1::2] = [rf"\ ``{code}``\ " for code in segments[1::2]]
    # Omit paragraphs that mention private names.
    paragraphs = [
        paragraph for paragraph in "".join(segments).split("\n\n") if not re.search("``_[a-z]", paragraph)
    ]
    lines[:] = [*"\n\n".join(paragraphs).split("\n"), ""]


def _get_public_bases(cls: type) -> list[type]:
    """Return the nearest base classes that users can import."""
    public_bases = [
        base
        for base in cls.__mro__[1:]
        if base.__name__ in _EXPORTED_NAMES or not base.__module__.startswith("cupola")
    ]
    return [base for base in public_bases if not any(base in other.__mro__[1:] for other in public_bases)]


def _show_public_bases(app: Sphinx, name: str, obj: Any, options: Any, bases: list[Any]) -> None:
    bases[:] = _get_public_bases(obj)


def _hide_constructor(
    app: Sphinx,
    object_type: str,
    name: str,
    obj: Any,
    options: Any,
    signature: str | None,
    result: str | None,
) -> tuple[str, None] | None:
    """A constructor that accepts `*args` only raises an error, so hide its signature."""
    if (
        object_type == "class"
        and signature
        and (signature.startswith("(*args") or issubclass(obj, enum.Enum))
    ):
        return "", None
    return None


def _skip_duplicate_member(
    app: Sphinx, object_type: str, name: str, obj: Any, skip: bool, options: Any
) -> bool | None:
    """Skip members that a public base documents, and fields in an options class's signature."""
    document = app.env.current_document
    owner = getattr(sys.modules.get(document.autodoc_module), document.autodoc_class, None)
    if object_type == "module" or not isinstance(owner, type):
        return None
    if issubclass(owner, Options) and name in owner.__match_args__:
        return True
    is_inherited = name not in vars(owner) and any(
        getattr(base, name, base) == getattr(owner, name, None) for base in _get_public_bases(owner)
    )
    return is_inherited or None


def _postprocess_doctree(app: Sphinx, tree: nodes.document) -> None:
    package = "cupola.core.system" if app.env.docname.endswith("system") else "cupola.core"
    for link in tree.findall(addnodes.pending_xref):
        if link["reftarget"] == "Device":
            link["reftarget"] = f"{package}.Device"
    for paragraph in list(tree.findall(nodes.paragraph)):
        if paragraph.astext() == "Bases: object":
            paragraph.parent.remove(paragraph)


def setup(app: Sphinx) -> ExtensionMetadata:
    """Sphinx calls this to load the extension."""
    app.setup_extension("sphinx.ext.autodoc")
    app.connect("autodoc-process-docstring", _convert_to_restructured_text)
    app.connect("autodoc-process-bases", _show_public_bases)
    app.connect("autodoc-process-signature", _hide_constructor)
    app.connect("autodoc-skip-member", _skip_duplicate_member)
    app.connect("doctree-read", _postprocess_doctree)
    return {"parallel_read_safe": True, "parallel_write_safe": True}
