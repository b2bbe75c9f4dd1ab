import os
import subprocess

import pytest

from tools.notes.__main__ import main


class Project:
    """A real git repository, in which the command line runs."""

    def __init__(self, root, capsys):
        self.root, self._capsys = root, capsys
        root.mkdir()
        self.run_git("init", "-b", "main")

    def run_git(self, *arguments):
        subprocess.run(["git", *arguments], cwd=self.root, check=True, capture_output=True)

    def commit(self, message="Change", tag=None):
        self.run_git("add", "-A")
        self.run_git("commit", "--allow-empty", "-m", message)
        if tag:
            self.run_git("tag", tag)

    def write_file(self, name, text):
        path = self.root / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, encoding="utf-8")
        return path

    def add_note(self, note_type, text):
        path = self.root / self.assert_succeeds("add", note_type, "a note").strip()
        path.write_text(text, encoding="utf-8")
        return path

    def assert_succeeds(self, *arguments):
        status, captured = main(list(arguments)), self._capsys.readouterr()
        assert status == 0, captured.err
        return captured.out

    def assert_fails(self, *arguments):
        assert main(list(arguments)) == 1
        return self._capsys.readouterr().err

    def list_notes(self, *version):
        return {
            line[2:] for line in self.assert_succeeds("show", *version).splitlines() if line.startswith("- ")
        }


@pytest.fixture
def project(tmp_path, monkeypatch, capsys):
    for name in [name for name in os.environ if name.startswith("GIT_")]:
        monkeypatch.delenv(name)
    config_path = tmp_path / "gitconfig"
    config_path.write_text("[user]\nname = Test\nemail = test@example.invalid\n")
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", str(config_path))
    monkeypatch.setenv("GIT_CONFIG_NOSYSTEM", "1")
    project = Project(tmp_path / "the café's $project", capsys)
    monkeypatch.chdir(project.root)
    return project


@pytest.fixture
def shallow_clone(project, tmp_path):
    project.add_note("feature", "One")
    project.commit(tag="v1.0.0")
    project.commit()
    project.run_git("clone", "--depth=1", project.root.as_uri(), tmp_path / "shallow")
    return tmp_path / "shallow"
