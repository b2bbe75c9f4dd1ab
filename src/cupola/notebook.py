"""The IPython extension: `%load_ext cupola` defines the `%%cuda` cell magic."""

from __future__ import annotations

import keyword
import shlex
from typing import Any

from cupola.kernels import compile


def register_magics(shell: Any) -> None:
    """Define `%%cuda` in the IPython `shell`."""

    def cuda(line: str, cell: str) -> None:
        """Compile the cell as CUDA C++ into a variable: `%%cuda [NAME] [COMPILER FLAGS]`.

        The default name is `kernels`. If the compile fails, the variable keeps its value.
        """
        flags = shlex.split(line)
        name = flags.pop(0) if flags and not flags[0].startswith("-") else "kernels"
        if not name.isidentifier() or keyword.iskeyword(name):
            raise ValueError(f"%%cuda takes a variable name and then compiler flags, but got {name!r}.")
        shell.user_ns[name] = compile("\n" + cell, flags or None)  # Line numbers then match the cell's.

    shell.register_magic_function(cuda, "cell")
