"""The sound effects are made when the package is built."""

import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from companion.voice import effects
from companion.voice.effect_recipes import RECIPES
from companion.voice.effects import load_effect, write_effects
from companion.voice.sound import from_wav, to_wav

from .conftest import tone

ROOT = Path(__file__).parents[2]


def test_a_wheel_built_from_the_bare_source_holds_every_effect(tmp_path):
    generated = shutil.ignore_patterns("__pycache__", "*.mo", effects.FOLDER.name)
    for folder in "boot_drive", "companion", "hardware", "tools":
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=generated)
    for file in "pyproject.toml", "README.md", ".gitignore":
        shutil.copy(ROOT / file, tmp_path)
    subprocess.run([sys.executable, "-m", "hatchling", "build", "--target", "wheel"], cwd=tmp_path, check=True)
    with zipfile.ZipFile(next(tmp_path.glob("dist/*.whl"))) as wheel:
        for name, recipe in RECIPES.items():
            assert from_wav(wheel.read(f"companion/voice/effect_sounds/{name}.wav")) == recipe()


def test_an_effect_is_read_from_its_file_and_computed_only_if_that_is_missing_or_damaged(tmp_path, monkeypatch):
    monkeypatch.setattr(effects, "FOLDER", tmp_path)
    assert load_effect("stride") == RECIPES["stride"]()
    (tmp_path / "stride.wav").write_bytes(to_wav(tone(0.1)))
    assert load_effect("stride") == tone(0.1)
    (tmp_path / "stride.wav").write_bytes(b"RIFF")
    assert load_effect("stride") == RECIPES["stride"]()


@pytest.mark.parametrize("change", ["nothing", "the code", "a file is gone", "a recipe is gone"])
def test_a_second_build_makes_them_again_only_after_a_change(tmp_path, monkeypatch, change):
    recipes = {"one": lambda: tone(0.1), "two": lambda: tone(0.1)}
    monkeypatch.setattr(effects, "RECIPES", recipes)
    write_effects(tmp_path)
    recipes["one"] = lambda: tone(0.2)
    if change == "the code":
        monkeypatch.setattr(effects, "SOURCES", effects.SOURCES[1:])
    elif change == "a file is gone":
        (tmp_path / "two.wav").unlink()
    elif change == "a recipe is gone":
        del recipes["two"]
    write_effects(tmp_path)
    assert {path.stem for path in tmp_path.glob("*.wav")} == set(recipes)
    assert from_wav((tmp_path / "one.wav").read_bytes()) == tone(0.1 if change == "nothing" else 0.2)
