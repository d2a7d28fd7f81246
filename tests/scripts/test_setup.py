"""`scripts/setup`, on a machine whose Pythons are stand-ins that install nothing."""

import shutil
import subprocess
from pathlib import Path

import pytest

SETUP = Path(__file__).parents[2] / "scripts" / "setup"
PYTHON = """#!/bin/sh
case "$1 $2" in
  "-m venv") mkdir -p .venv/bin && cp "$0" .venv/bin/python && : > .venv/bin/pip ;;
  "-m pip") [ ! -e offline ] && echo {version} >> installs ;;
  *) shift 2; case " $* " in *" {version} "*) ;; *) exit 1 ;; esac ;;
esac
"""


class Machine:
    def __init__(self, root):
        self.root, self.bin = root, root / "bin"
        for folder in (self.bin, root / "scripts"):
            folder.mkdir()
        shutil.copy(SETUP, root / "scripts")
        for name in ("requirements.txt", "pyproject.toml"):
            (root / name).touch()
        for tool in ("bash", "dirname", "cat", "cksum", "rm", "mkdir", "cp", "cut"):
            (self.bin / tool).symlink_to(shutil.which(tool))
        self.program("uname", "#!/bin/sh\necho Linux x86_64")

    def program(self, name, text):
        (self.bin / name).write_text(text)
        (self.bin / name).chmod(0o755)

    def python(self, name, version):
        self.program(name, PYTHON.format(version=version))

    def set_up(self):
        command = [self.root / "scripts" / "setup", "requirements.txt"]
        return subprocess.run(command, env={"PATH": f"{self.root}/.pyenv:{self.bin}"}, capture_output=True, text=True)

    @property
    def installs(self):
        return (self.root / "installs").read_text().split()


@pytest.fixture
def machine(tmp_path):
    return Machine(tmp_path)


@pytest.mark.parametrize(("default", "used"), [("3.15", "3.12"), ("3.9", "3.12"), ("3.11", "3.11")])
def test_it_installs_once_with_a_python_that_the_pins_support(machine, default, used):
    machine.python("python3", default)
    machine.python("python3.12", "3.12")
    assert ([machine.set_up().returncode for _ in range(2)], machine.installs) == ([0, 0], [used])


@pytest.mark.parametrize(("of_the_system", "used"), [("3.11", "3.11"), ("3.9", "3.12")])
def test_a_distributions_python_is_preferred_to_pyenvs_if_it_will_do(machine, of_the_system, used):
    (machine.root / ".pyenv").mkdir()
    machine.python("../.pyenv/python3", "3.12")
    machine.python("python3", of_the_system)
    assert (machine.set_up().returncode, machine.installs) == (0, [used])


def test_with_none_it_has_uv_get_one(machine):
    machine.python("python3", "3.15")
    machine.python("downloaded", "3.13")
    machine.program("uv", "#!/bin/sh\nexec downloaded -m venv")
    assert (machine.set_up().returncode, machine.installs) == (0, ["3.13"])


def test_with_no_way_to_get_one_it_names_the_versions(machine):
    assert "Python 3.13 3.12 3.11" in machine.set_up().stderr


def test_a_failed_install_is_made_afresh(machine):
    machine.python("python3", "3.12")
    (machine.root / "offline").touch()
    assert "The install failed" in machine.set_up().stderr
    (machine.root / "offline").rename(machine.root / ".venv" / "half-written")
    assert (machine.set_up().returncode, (machine.root / ".venv" / "half-written").exists()) == (0, False)


@pytest.mark.parametrize(("platform", "advice"), [("Darwin x86_64", "Intel Macs"), ("MINGW64_NT x86_64", "WSL")])
def test_a_platform_that_cannot_work_is_told_so_before_any_install(machine, platform, advice):
    machine.program("uname", f"#!/bin/sh\necho {platform}")
    assert advice in machine.set_up().stderr
