"""The natural voice."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

import click

from companion.store import archive
from companion.store.lock import lock
from companion.voice import models
from companion.voice.clips import voice_folder
from companion.voice.download import Progress
from companion.voice.errors import VoiceError
from companion.voice.preparing import Preparation
from companion.words.languages import LANGUAGES, Language
from companion.words.system_language import system_language

from .options import PATH, state_dir_option

ASK_EVERY = 10  # sentences, whether the device has another language now


@click.group()
@state_dir_option
def voice(state_dir: Path) -> None:
    """Give the donkey a natural voice."""


@voice.command()
@click.argument("codes", metavar=f"[{'|'.join(LANGUAGES)}]...", nargs=-1, type=click.Choice(list(LANGUAGES), False))
@click.option("--all", "every", is_flag=True, help="Every language, the device's own first.")
@click.option("--from", "source", type=PATH, metavar="FOLDER", help="Take NAME.onnx and NAME.onnx.json from here.")
@state_dir_option
def prepare(codes: tuple[str, ...], every: bool, source: Path | None, state_dir: Path) -> None:
    """Fetch a language's Piper voice, and render each sentence that has no clip yet.

    By default it is the device's language. This can run beside a game, and be interrupted at any time.
    """

    def chosen() -> str:
        return archive.read_language(state_dir) or system_language()

    if source and source.is_file() and (every or len(set(codes)) > 1):
        raise click.UsageError("one model speaks one language; give --from a folder, or name one language")
    left = list(LANGUAGES if every else dict.fromkeys(codes or [chosen()]))
    failed = False
    with lock(voice_folder(state_dir)), _for_the_owner(state_dir):
        while left:
            language = LANGUAGES[code if (code := chosen()) in left else left[0]]
            left.remove(language.code)
            try:
                model = _find(source, language, needed=not every) if source else None
                if not _prepare(language, model, state_dir, gives_way=lambda: chosen() in left):
                    left.append(language.code)
            except VoiceError as error:
                click.echo(f"Error: {language.english_name}: {error}", err=True)
                failed = True
    if failed:
        sys.exit(1)


def _prepare(language: Language, model: models.Model | None, state_dir: Path, gives_way: Callable[[], bool]) -> bool:
    """False if it gave way to another language."""
    name, preparation = language.english_name, Preparation(state_dir, language)
    preparation.tidy()
    if model:
        preparation.take(model)
    total = len(preparation.sentences)
    if preparation.missing():
        with _bar(f"{name}: fetching {language.piper_voice}") as progress:
            preparation.fetch_if_needed(progress)
    if missing := preparation.missing():  # all of them, after a new model
        with _bar(f"{name}: rendering {len(missing)} of {total} sentences") as progress:
            for done, _ in enumerate(preparation.render(missing), 1):
                progress(done, len(missing))
                if done % ASK_EVERY == 0 and gives_way():
                    return False
    click.echo(f"{name}: all {total} sentences are ready.", err=True)
    return True


def _find(source: Path, language: Language, needed: bool) -> models.Model | None:
    if not (model := models.find(source, language)) and needed:
        raise VoiceError(f"{source} has no voice for it, such as {language.piper_voice}.onnx")
    return model


@contextmanager
def _bar(label: str) -> Iterator[Progress]:
    """It appears with the first progress. Where no terminal shows it, the label is one line."""
    with ExitStack() as stack:
        bar = None

        def progress(done: int, total: int) -> None:
            nonlocal bar
            if bar is None:
                bar = stack.enter_context(click.progressbar(length=total, label=label, width=0, file=sys.stderr))
            bar.update(done - bar.pos)

        yield progress


@contextmanager
def _for_the_owner(state_dir: Path) -> Iterator[None]:
    """What root wrote with sudo, the service could not replace later."""
    try:
        yield
    finally:
        if sys.platform != "win32" and os.geteuid() == 0:
            owner, folder = state_dir.stat(), voice_folder(state_dir)
            for path in (folder, *folder.rglob("*")):
                os.lchown(path, owner.st_uid, owner.st_gid)
