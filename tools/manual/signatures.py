"""The directive `stub-signatures`, which lists the functions of a binding from its stub."""

import re
from importlib import resources

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective
from sphinx.util.typing import ExtensionMetadata


class StubSignatures(SphinxDirective):
    """One line for each function of `cupola.bindings.NAME`: its parameters' names, and what it returns."""

    required_arguments = 1

    def run(self) -> list[nodes.Node]:
        stub = resources.files("cupola.bindings") / f"{self.arguments[0]}.pyi"
        self.env.note_dependency(str(stub))
        functions = re.findall(r"^def (\w+)\((.*)\) -> (.*):", stub.read_text(encoding="utf-8"), re.M)
        lines = [
            f"{name}({', '.join(re.findall(r'(\w+):', parameters))}) -> {result}"
            for name, parameters, result in sorted(functions)
        ]
        text = re.sub(r"\b(_t|builtins)\.", "", "\n".join(lines))
        return [nodes.literal_block(text, text, language="python")]


def setup(app: Sphinx) -> ExtensionMetadata:
    """Sphinx calls this to load the extension."""
    app.add_directive("stub-signatures", StubSignatures)
    return {"parallel_read_safe": True, "parallel_write_safe": True}
