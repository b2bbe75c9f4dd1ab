"""A Sphinx extension that writes `releases/index.md`, and a page for each release, before a build.

The pages are MyST files in the source directory, which git should ignore.
"""

from pathlib import Path

from sphinx.application import Sphinx
from sphinx.errors import ConfigError
from sphinx.util import logging
from sphinx.util.typing import ExtensionMetadata

from tools.notes import pages
from tools.notes.history import History
from tools.notes.repository import NotesError, Repository

_TITLE = "# Release notes\n\n"


def _render_pages(repository: Repository) -> dict[str, str]:
    try:
        repository.require_history()
    except NotesError as error:
        # The rest of the manual is still valid in a shallow clone or an unpacked archive.
        logging.getLogger(__name__).info("No release notes: %s", error)
        return {"index": f"{_TITLE}This build has none. {error}\n"}
    history = History(repository)
    release_pages = (
        {"unreleased": pages.render_unreleased_page(history)} if history.list_unreleased_notes() else {}
    )
    release_pages |= {
        str(version): pages.render_release_page(history, version) for version in reversed(history.versions)
    }
    return release_pages | {
        "index": _TITLE + "\n".join(["```{toctree}", ":maxdepth: 1", "", *release_pages, "```", ""])
    }


def _write_pages(app: Sphinx) -> None:
    try:
        page_texts = _render_pages(Repository(Path(app.srcdir)))
    except NotesError as error:
        raise ConfigError(str(error)) from None
    directory = Path(app.srcdir, "releases")
    directory.mkdir(exist_ok=True)
    for stale_page in (*directory.glob("unreleased.md"), *directory.glob("[0-9]*.[0-9]*.[0-9]*.md")):
        stale_page.unlink()
    for name, text in page_texts.items():
        (directory / f"{name}.md").write_text(text, encoding="utf-8")


def setup(app: Sphinx) -> ExtensionMetadata:
    """Sphinx calls this to load the extension."""
    app.setup_extension("myst_parser")
    app.connect("builder-inited", _write_pages)
    return {"parallel_read_safe": True, "parallel_write_safe": True}
