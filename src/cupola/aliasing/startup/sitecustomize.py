"""Installs the aliases in child processes. Python imports it at startup from a `PYTHONPATH` entry.

A child can be any Python 3 version, with or without cupola, so this module uses no recent syntax.
"""

import os
import sys


def _install_aliases() -> None:
    directory = os.path.dirname(os.path.abspath(__file__))
    sys.path[:] = [entry for entry in sys.path if entry != directory]
    try:
        from cupola.aliasing import _finder
    except ImportError:
        pass  # An interpreter without cupola keeps its own packages.
    else:
        _finder.install_finders()

    # Run the `sitecustomize` module that this one shadows.
    current_module = sys.modules.pop(__name__)
    try:
        __import__(__name__)
    except ImportError as error:
        if error.name != __name__:
            raise
        sys.modules[__name__] = current_module


if __name__ == "sitecustomize":
    _install_aliases()
