"""Print the lowest declared version of each dependency, and of the named extras', as pip requirements."""

import sys
import tomllib
from pathlib import Path

root = Path(__file__).resolve().parents[1]
project = tomllib.loads((root / "pyproject.toml").read_text(encoding="utf-8"))["project"]
extras = [one for name in sys.argv[1:] for one in project["optional-dependencies"][name]]
for requirement in project["dependencies"] + extras:
    if not any(sign in requirement for sign in (">=", "==", "@")):
        sys.exit(f"{requirement} declares no lowest version")
    print(requirement.replace(">=", "==", 1).replace("{root:uri}", root.as_uri()))
