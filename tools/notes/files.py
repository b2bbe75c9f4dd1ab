"""Note files: their names, their text, and their directory."""

import re
import secrets
from dataclasses import dataclass
from pathlib import Path

from tools.notes.repository import NotesError

NOTES_DIRECTORY = "releasenotes"
HEADINGS = {
    "prelude": "",
    "feature": "New features",
    "upgrade": "Upgrade steps",
    "deprecation": "Deprecations",
    "critical": "Critical changes",
    "security": "Security",
    "fix": "Fixes",
    "other": "Other changes",
    "issue": "Known issues",
}
"""The types of note, in page order."""

PLACEHOLDER = "TODO: say what changes for users, in their terms."
_NAME_PATTERN = re.compile(rf"({'|'.join(HEADINGS)})-([a-z0-9]+(?:-[a-z0-9]+)*)-([0-9a-f]{{16}})\.md")
_NAME_RULE = (
    f"A name is TYPE-SLUG-ID.md. TYPE is one of {', '.join(HEADINGS)}. "
    "SLUG is words of a-z and 0-9, joined by hyphens. ID is 16 hex digits."
)


@dataclass(frozen=True, order=True)
class NoteName:
    """The components of a note's file name. `id` identifies the note across renames."""

    type: str
    slug: str
    id: str

    def __str__(self) -> str:
        return f"{self.type}-{self.slug}-{self.id}.md"


@dataclass(frozen=True, order=True)
class Note:
    """A note's name and its Markdown."""

    name: NoteName
    text: str


def parse_name(file_name: str) -> NoteName | None:
    """Return the components of `file_name`, or `None` if it is not a valid note name."""
    match = _NAME_PATTERN.fullmatch(file_name)
    return NoteName(*match.groups()) if match else None


def normalize_text(text: str) -> str:
    """Return `text` without a byte order mark or surrounding whitespace."""
    return text.removeprefix("\ufeff").strip()


def create_note(root: Path, note_type: str, slug: str) -> Path:
    """Create a note that contains the placeholder, and return its path."""
    name = NoteName(note_type, "-".join(slug.lower().replace("_", " ").split()), secrets.token_hex(8))
    if not parse_name(str(name)):
        raise NotesError(f"{name} would be an invalid name. {_NAME_RULE}")
    path = root / NOTES_DIRECTORY / str(name)
    path.parent.mkdir(exist_ok=True)
    path.write_text(f"{PLACEHOLDER}\n", encoding="utf-8")
    return path


def read_notes(root: Path) -> dict[str, Note]:
    """Return the working tree's notes by id, or raise with one line for each invalid note."""
    notes: dict[str, Note] = {}
    error_messages = []
    for path in sorted((root / NOTES_DIRECTORY).glob("[!.]*")):
        try:
            note = _read_note(path)
            if (existing_note := notes.setdefault(note.name.id, note)) is not note:
                raise NotesError(f"It has the same id as {existing_note.name}. Create each note with `add`.")
        except (NotesError, OSError) as error:
            error_messages.append(f"{NOTES_DIRECTORY}/{path.name}: {error}")
    if error_messages:
        raise NotesError("\n".join(error_messages))
    return notes


def _read_note(path: Path) -> Note:
    name = parse_name(path.name)
    if name is None:
        raise NotesError(f"The name is invalid. {_NAME_RULE}")
    try:
        text = normalize_text(path.read_text(encoding="utf-8"))
    except UnicodeDecodeError:
        raise NotesError("The note is not UTF-8. Save it with that encoding.") from None
    if not text:
        raise NotesError("The note is empty.")
    if PLACEHOLDER in text:
        raise NotesError("The note still has its placeholder.")
    return Note(name, text)
