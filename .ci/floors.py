"""Print the lowest declared version of each dependency, and of the named extras', as pip requirements."""

import sys
import tomllib
from pathlib import Path

project = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text(encoding="utf-8"))["project"]
extras = [one for name in sys.argv[1:] for one in project["optional-dependencies"][name]]
for requirement in project["dependencies"] + extras:
    if ">=" not in requirement and "==" not in requirement:
        sys.exit(f"{requirement} declares no lowest version")
    print(requirement.replace(">=", "==", 1))
