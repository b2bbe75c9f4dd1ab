"""Sphinx's settings. `make docs` builds the manual into docs/_build/html."""

import os
import sys
from pathlib import Path

import cupola

sys.path.insert(0, str(Path(__file__).parents[1]))
os.environ["CUPOLA_DEVICE"] = "cpu"  # Reading the API starts a device, and a build needs no GPU.

project = "cupola"
release = cupola.__version__

extensions = [
    "myst_parser",
    "tools.manual.figures",
    "tools.manual.reference",
    "tools.manual.signatures",
    "tools.notes.extension",
]
exclude_patterns = ["_build"]
myst_heading_anchors = 3

autodoc_default_options = dict.fromkeys(
    ["members", "undoc-members", "inherited-members", "show-inheritance"], True
)
autodoc_preserve_defaults = True
add_module_names = False
python_use_unqualified_type_names = True
maximum_signature_line_length = 100
toc_object_entries_show_parents = "hide"

html_theme = "furo"
html_title = "cupola"
html_static_path = ["_static"]
html_css_files = ["manual.css"]
html_show_copyright = False
