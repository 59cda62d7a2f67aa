import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

PRESS_TAB = """
eval "$(assess completion bash)"
COMP_LINE=$1 COMP_POINT=${#1} COMP_TYPE=9
function=$(complete -p assess | sed 's/.*-F //; s/ .*//')
"$function" assess 2>/dev/null
printf '%s\\n' "${COMPREPLY[@]}"
"""


@pytest.mark.parametrize("shell", ["bash", "zsh", "fish", "PowerShell"])
def test_each_shell_gets_a_script(shell, assess):
    status, out, _ = assess("completion", shell)
    assert status == 0
    assert "_ARGCOMPLETE" in out
    assert "assess" in out


@pytest.mark.skipif(os.name != "posix" or not shutil.which("bash"), reason="needs bash")
@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("assess gra", {"grade", "grammar"}),
        ("assess grade --tog", {"--together"}),
        ("assess grade min", {"minuet.mid"}),
        ("assess grade --rubric he", {"henle", "hers.yaml"}),
        ("assess suggest --skill le", {"leaps"}),
    ],
)
def test_bash_completes(typed, offered, tmp_path):
    for name in ("minuet.mid", "hers.yaml"):
        (tmp_path / name).touch()
    settings = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    output = subprocess.check_output(
        ["bash", "-c", PRESS_TAB, "bash", typed], cwd=tmp_path, env=settings, text=True
    )
    assert set(output.split()) == offered
