"""Real processes, on full disks and in poor terminals."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from samples import EXAMPLES

from coldtrail import InputError
from coldtrail.base.files import write_files

resource = pytest.importorskip("resource")


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(EXAMPLES / "short-hunt", tmp_path / "friday's hunt")


def coldtrail(folder, command, env=(), **how):
    how = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | how
    arguments = [sys.executable, "-m", "coldtrail", *command.split()]
    return subprocess.run(arguments, cwd=folder, env=os.environ | dict(env), check=False, **how)


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.mark.parametrize(
    "command", ["new --seed a --out . --force", "reroll . names", "render . --out brief.md --force --system pbta"]
)
def test_a_full_disk_leaves_the_old_files_whole(folder, command):
    before = contents(folder)
    result = coldtrail(folder, command, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (900, 900)))
    assert result.returncode == 2 and b"Cannot be written" in result.stderr
    assert contents(folder) == before


@pytest.mark.parametrize("fault", [OSError(28, "No space left on device"), KeyboardInterrupt()])
def test_no_file_is_replaced_until_all_are_written(tmp_path, monkeypatch, fault):
    first, second = tmp_path / "first", tmp_path / "second"
    write_files({first: "old", second: "old"})
    write_bytes = Path.write_bytes

    def stop_partway(path, data):
        write_bytes(path, data[:1] if "second" in path.name else data)
        if "second" in path.name:
            raise fault

    monkeypatch.setattr(Path, "write_bytes", stop_partway)
    with pytest.raises((InputError, KeyboardInterrupt)):
        write_files({first: "new", second: "new"})
    assert contents(tmp_path) == {"first": b"old", "second": b"old"}


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
@pytest.mark.parametrize("command", ["render .", "status"])
def test_output_to_a_full_disk_is_an_error(folder, command):
    with Path("/dev/full").open("w") as full:
        result = coldtrail(folder, command, {"PYTHONUNBUFFERED": ""}, stdout=full)
    assert result.returncode == 2 and result.stderr.startswith(b"error: Standard output: No space left")
    assert result.stderr.count(b"\n") == 1


@pytest.mark.parametrize("command", ["check .", "plan .", "status", "twist --seed a", "stuck", "npc"])
def test_a_narrow_ascii_terminal_with_no_home(folder, command):
    poor = {"COLUMNS": "40", "NO_COLOR": "1", "LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    homeless = {"HOME": str(folder / "brief.md"), "XDG_CACHE_HOME": "", "COLDTRAIL_CACHE": ""}
    result = coldtrail(folder, command, poor | homeless)
    assert (result.returncode, result.stderr) == (0, b"")
    lines = result.stdout.decode("ascii").splitlines()
    assert len(lines) > 3 and b"\x1b" not in result.stdout and b"\\u" not in result.stdout
    assert [line for line in lines if len(line) > 40 and "coldtrail " not in line] == []
