"""Finds the texts in the source code that are marked for translation."""

import ast
from collections.abc import Iterator
from pathlib import Path

from .messages import Message

PACKAGE = Path(__file__).parents[1]
KINDS = {kind.__name__: kind for kind in Message.__subclasses__()}


def messages_in(folder: Path) -> Iterator[Message]:
    """Yield every message in a folder's Python files, in file and line order, with its placeholders unfilled."""
    for path in sorted(folder.rglob("[!.]*.py")):
        calls = [node for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.Call)]
        for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
            match call:
                case ast.Call(ast.Name(kind), [ast.Constant(str(text)), *_]) if kind in KINDS:
                    yield KINDS[kind](text)
                case ast.Call(ast.Name(kind)) if kind in KINDS:
                    raise ValueError(f"{path}, line {call.lineno}: {kind} takes its text as it is written")
