"""The sound effects are made when the package is built."""

import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

from companion.voice import effects
from companion.voice.sound import from_wav
from tools.sounds.recipes import RECIPES

ROOT = Path(__file__).parents[2]


def test_a_wheel_built_from_the_bare_source_holds_every_effect_and_no_other(tmp_path):
    generated = shutil.ignore_patterns("__pycache__", "*.mo", effects.FOLDER.name)
    for folder in "boot_drive", "companion", "hardware", "tools":
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=generated)
    for file in "pyproject.toml", "README.md", ".gitignore":
        shutil.copy(ROOT / file, tmp_path)
    (stale := tmp_path / effects.FOLDER.relative_to(ROOT) / "stale.wav").parent.mkdir()
    stale.touch()
    subprocess.run([sys.executable, "-m", "hatchling", "build", "--target", "wheel"], cwd=tmp_path, check=True)
    with zipfile.ZipFile(next(tmp_path.glob("dist/*.whl"))) as wheel:
        built = {Path(name).stem: from_wav(wheel.read(name)) for name in wheel.namelist() if name.endswith(".wav")}
    assert built == {name: recipe() for name, recipe in RECIPES.items()}


def test_make_builds_again_after_any_recipe_has_changed(tmp_path):
    shutil.copytree(ROOT / "tools/sounds", tmp_path / "tools/sounds")
    (tmp_path / ".venv/bin").mkdir(parents=True)
    for name in "pyproject.toml", "constraints.txt", ".venv/bin/python", ".venv/installed":
        (tmp_path / name).touch()
    is_up_to_date = ["make", "--file", ROOT / "Makefile", "--directory", tmp_path, "--question", ".venv/installed"]
    assert subprocess.run(is_up_to_date).returncode == 0
    for recipes in "antics.py", "journey.py", "recipes.py", "synthesis.py":
        assert subprocess.run([*is_up_to_date, "--what-if", f"tools/sounds/{recipes}"]).returncode == 1
