"""Write, display and check the release notes of the repository that contains the current directory."""

import argparse
import subprocess
import sys
from pathlib import Path

from tools.notes import checks, files, pages
from tools.notes.history import History, Version
from tools.notes.repository import NotesError, Repository


def _build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m tools.notes", description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    add_parser = commands.add_parser("add", help="create a note, with a placeholder")
    add_parser.add_argument("type", choices=files.HEADINGS, metavar="TYPE", help=", ".join(files.HEADINGS))
    add_parser.add_argument("slug", metavar="SLUG", help="a few words for the file's name")
    add_parser.add_argument("--edit", action="store_true", help="open it in the editor that git uses")
    show_parser = commands.add_parser("show", help="print a release's page, or the unreleased notes")
    show_parser.add_argument("version", nargs="?", metavar="X.Y.Z")
    commands.add_parser("lint", help="reject invalid names, empty notes, placeholders and duplicate ids")
    check_parser = commands.add_parser(
        "check", help=f"reject a change to src/ with no note and no '{checks.EXEMPTION_TRAILER}'"
    )
    check_parser.add_argument("base", metavar="BASE", help="the branch that the change will be merged into")
    gate_parser = commands.add_parser("gate", help="reject a release that has no notes")
    gate_parser.add_argument("version", metavar="VERSION", help="X.Y.Z, tagged or about to be")
    return parser


def _open_editor(repository: Repository, path: Path) -> None:
    editor = repository.run_git("var", "GIT_EDITOR").strip()
    # As in git, the editor is a shell command. The path is a separate argument, so the shell does not parse
    # it.
    if subprocess.run(["sh", "-c", f'{editor} "$1"', "sh", path]).returncode:
        raise NotesError(f"The editor, {editor}, failed. The note was kept.")


def _run_command(arguments: argparse.Namespace, repository: Repository) -> None:
    match arguments.command:
        case "add":
            path = files.create_note(repository.root, arguments.type, arguments.slug)
            print(path, flush=True)
            if arguments.edit:
                _open_editor(repository, path)
        case "show" if arguments.version is None:
            print(pages.render_unreleased_page(History(repository)), end="")
        case "show":
            print(pages.render_release_page(History(repository), Version.parse(arguments.version)), end="")
        case "lint":
            files.read_notes(repository.root)
        case "check":
            checks.check_change(repository, arguments.base)
        case "gate":
            checks.check_release(repository, Version.parse(arguments.version))


def main(argv: list[str] | None = None) -> int:
    """Run one command, and return its exit status."""
    try:
        _run_command(_build_parser().parse_args(argv), Repository(Path.cwd()))
    except (NotesError, OSError) as error:
        print(error, file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.stdout.reconfigure(encoding="utf-8")  # type: ignore[union-attr]
    sys.exit(main())
