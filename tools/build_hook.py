"""Compiles the translations and makes the sound effects when the package is built."""

import subprocess
import sys
from pathlib import Path
from typing import Any

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class GeneratedFiles(BuildHookInterface):
    """The build step that writes the files which the package needs and git does not hold."""

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        """Write the generated files into the source tree, where an editable install finds them too."""
        # A Mac leaves a ._da.po beside each da.po that it copies to a memory card.
        for source in Path(self.root, "companion/words/locale").glob("[!.]*.po"):
            with source.open("rb") as po, source.with_suffix(".mo").open("wb") as mo:
                write_mo(mo, read_po(po))
        subprocess.run([sys.executable, "-B", "-m", "tools.sounds"], cwd=self.root, check=True)
