"""Writes a WAV file for each recipe into the package: `python -m tools.sounds`."""

from companion.voice.effects import FOLDER
from companion.voice.sound import to_wav

from .recipes import RECIPES

FOLDER.mkdir(exist_ok=True)
for old in list(FOLDER.iterdir()):
    old.unlink()
for name, recipe in RECIPES.items():
    (FOLDER / f"{name}.wav").write_bytes(to_wav(recipe()))
