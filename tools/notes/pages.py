"""Renders notes as Markdown pages."""

import textwrap

from tools.notes.files import HEADINGS, Note
from tools.notes.history import History, Version


def render_release_page(history: History, version: Version) -> str:
    """Return the page of one release."""
    return _render_page(str(version), history.list_released_notes(version))


def render_unreleased_page(history: History) -> str:
    """Return the page of the notes that no release contains."""
    return _render_page("Unreleased", history.list_unreleased_notes())


def _render_page(title: str, notes: list[Note]) -> str:
    sections = [f"# {title}"] if notes else [f"# {title}", "There are no notes."]
    for note_type, heading in HEADINGS.items():
        texts = [note.text for note in sorted(notes) if note.name.type == note_type]
        if texts and heading:
            sections += [f"## {heading}", *(f"- {textwrap.indent(text, '  ').lstrip()}" for text in texts)]
        else:
            sections += texts
    return "\n\n".join(sections) + "\n"
