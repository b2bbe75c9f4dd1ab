"""`add`, `lint`, `check` and `gate`."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

NOTE_ID = "0123456789abcdef"


def test_add_works_in_subdirectory_and_placeholder_fails_lint(project):
    directory = project.write_file("src/a.py", "").parent
    environment = os.environ | {"PYTHONPATH": str(Path(__file__).parents[3])}
    command = [sys.executable, "-m", "tools.notes"]
    subprocess.run([*command, "add", "fix", "Wrong sums"], cwd=directory, env=environment, check=True)
    (note,) = (project.root / "releasenotes").iterdir()
    assert re.fullmatch(r"fix-wrong-sums-[0-9a-f]{16}\.md", note.name)
    lint = subprocess.run([*command, "lint"], cwd=directory, env=environment, capture_output=True, text=True)
    assert lint.returncode == 1
    assert lint.stderr == f"releasenotes/{note.name}: The note still has its placeholder.\n"


@pytest.mark.parametrize("slug", ["", "../up", "a--b", "é"])
def test_add_rejects_invalid_slug(project, slug):
    assert "invalid name" in project.assert_fails("add", "fix", slug)
    assert not list(project.root.rglob("*.md"))


def test_add_opens_the_editor(project, monkeypatch):
    monkeypatch.setenv("EDITOR", "sed -i s/.*/Written/")
    project.assert_succeeds("add", "fix", "one", "--edit")
    assert project.list_notes() == {"Written"}
    monkeypatch.setenv("EDITOR", "false")
    assert "The editor, false, failed" in project.assert_fails("add", "fix", "two", "--edit")


@pytest.mark.parametrize(
    ("name", "content", "expected_message"),
    [
        (f"bug-slug-{'f' * 16}.md", b"Text", "name is invalid"),
        (f"fix-{'f' * 16}.md", b"Text", "name is invalid"),
        (f"fix-slug-{'f' * 15}.md", b"Text", "name is invalid"),
        (f"fix-slug-{'f' * 16}.rst", b"Text", "name is invalid"),
        (f"fix-slug-{'f' * 16}.md", "\ufeff \r\n".encode(), "empty"),
        (f"fix-slug-{'f' * 16}.md", "Text".encode("utf-16"), "not UTF-8"),
        (f"fix-slug-{NOTE_ID}.md", b"Text", f"same id as feature-good-{NOTE_ID}.md"),
    ],
)
def test_lint_reports_invalid_note(project, name, content, expected_message):
    valid_note = project.write_file(f"releasenotes/feature-good-{NOTE_ID}.md", "Good")
    project.write_file("releasenotes/.gitkeep", "")
    project.assert_succeeds("lint")
    valid_note.with_name(name).write_bytes(content)
    (line,) = project.assert_fails("lint").splitlines()
    assert line.startswith(f"releasenotes/{name}: ")
    assert expected_message in line


@pytest.fixture
def old_note(project):
    """The branch has changed src/. Since the merge base, main has gained a note and an exemption trailer."""
    note = project.add_note("feature", "Old")
    project.commit()
    project.run_git("branch", "work")
    project.add_note("fix", "On main")
    project.commit("Tidy\n\nRelease-Note: none")
    project.run_git("switch", "work")
    project.write_file("README.md", "No note is needed for this.")
    project.commit()
    project.assert_succeeds("check", "main")
    project.write_file("src/a.py", "")
    project.commit()
    return note


def test_check_requires_committed_note(project, old_note):
    old_note.rename(old_note.with_name(old_note.name.replace("a-note", "moved")))
    project.commit()
    project.add_note("fix", "New")
    assert "no release note" in project.assert_fails("check", "main")
    project.commit()
    project.assert_succeeds("check", "main")


def test_check_accepts_edited_note_but_not_deleted_note(project, old_note):
    old_note.write_text("Old, and better")
    project.commit()
    project.assert_succeeds("check", "main")
    old_note.unlink()
    project.commit()
    project.assert_fails("check", "main")


def test_check_accepts_trailer_only_on_separate_line(project, old_note):
    project.commit("Explain why Release-Note: none is wrong here")
    project.assert_fails("check", "main")
    project.commit("Tidy\n\nRelease-Note: none")
    project.assert_succeeds("check", "main")
    assert "nowhere" in project.assert_fails("check", "nowhere")


def test_gate_requires_new_committed_note(project):
    project.add_note("issue", "Slow")
    project.commit(tag="v1.0.0")
    project.commit(tag="v1.0.1")
    project.add_note("fix", "New")
    assert "1.0.2 has no notes" in project.assert_fails("gate", "1.0.2")
    project.commit()
    project.assert_succeeds("gate", "1.0.2")
    project.assert_succeeds("gate", "v1.0.0")
    project.assert_fails("gate", "1.0.1")


@pytest.mark.parametrize("command", ["show", "show 1.0.0", "check HEAD", "gate 1.1.0"])
def test_shallow_clone_error_suggests_unshallow(project, shallow_clone, monkeypatch, command):
    monkeypatch.chdir(shallow_clone)
    assert "git fetch --unshallow --tags" in project.assert_fails(*command.split())
    project.assert_succeeds("lint")


def test_show_fails_outside_repository(project):
    shutil.rmtree(project.root / ".git")
    project.add_note("fix", "One")
    project.assert_succeeds("lint")
    assert "not in a repository" in project.assert_fails("show")
