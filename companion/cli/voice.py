"""The command `voice prepare`, which renders the natural voice."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import click

from companion.store import archive, profile, spare
from companion.store.lock import lock
from companion.voice.clips import voice_folder
from companion.voice.download import Progress
from companion.voice.errors import VoiceError
from companion.voice.models import Model, find_model
from companion.voice.name_requests import clip_texts, request_file
from companion.voice.preparing import VoicePreparation, render_names
from companion.words.languages import LANGUAGES, Language
from companion.words.system_language import system_language

from .options import PATH, state_dir_option

LANGUAGE_CHECK_EVERY = 10  # sentences: the family may choose another language or add a child meanwhile


@click.group()
@state_dir_option
def voice(state_dir: Path) -> None:
    """Give the donkey a natural voice."""


@voice.command()
@click.argument("codes", metavar=f"[{'|'.join(LANGUAGES)}]...", nargs=-1, type=click.Choice(list(LANGUAGES), False))
@click.option("--all", "every", is_flag=True, help="Every language, the device's own first.")
@click.option("--from", "source", type=PATH, metavar="FOLDER", help="Take NAME.onnx and NAME.onnx.json from here.")
@click.option("--names", "only_names", is_flag=True, help="Only the children's names, with the voices that are there.")
@state_dir_option
def prepare(codes: tuple[str, ...], every: bool, source: Path | None, only_names: bool, state_dir: Path) -> None:
    """Fetch a language's Piper voice, and render each sentence that has no clip yet.

    By default it is the device's language. This can run beside a game, and be interrupted at any time.
    """

    def device_language() -> str:
        """Return the code of the language that the device has now."""
        return archive.read_language(state_dir) or system_language()

    def should_pause() -> bool:
        """Return whether something more urgent is waiting: the device's new language, or a new name."""
        return device_language() in left or request_file(state_dir).exists()

    if source and source.is_file() and (every or len(set(codes)) > 1):
        raise click.UsageError("one model speaks one language; give --from a folder, or name one language")
    left = [] if only_names else list(LANGUAGES if every else dict.fromkeys(codes or [device_language()]))
    with lock(voice_folder(state_dir)), _restoring_owner(state_dir):
        failed = not _prepare_names(state_dir, device_language())
        while left:
            language = LANGUAGES[code if (code := device_language()) in left else left[0]]
            left.remove(language.code)
            try:
                model = _find(source, language, needed=not every) if source else None
                if not _prepare(language, model, state_dir, should_pause):
                    left.append(language.code)
            except VoiceError as error:
                click.echo(f"Error: {language.english_name}: {error}", err=True)
                failed = True
            failed |= not _prepare_names(state_dir, device_language())
    if failed:
        sys.exit(1)


def _prepare(language: Language, model: Model | None, state_dir: Path, should_pause: Callable[[], bool]) -> bool:
    """Render one language's missing clips. Return False if it paused to let something else go first."""
    name, preparation = language.english_name, VoicePreparation(state_dir, language)
    preparation.remove_unused_clips()
    if model:
        preparation.use_model(model)
    total = len(preparation.sentences)
    if preparation.find_missing():
        with _progress_bar(f"{name}: fetching {language.piper_voice}") as progress:
            preparation.download_if_needed(progress)
    if missing := preparation.find_missing():  # all of them, after a new model
        with _progress_bar(f"{name}: rendering {len(missing)} of {total} sentences") as progress:
            for done, _ in enumerate(preparation.render(missing), 1):
                progress(done, len(missing))
                if done % LANGUAGE_CHECK_EVERY == 0 and should_pause():
                    return False
    click.echo(f"{name}: all {total} sentences are ready.", err=True)
    return True


def _prepare_names(state_dir: Path, first: str) -> bool:
    """Render the children's names in every language that has a model. Return False if that failed in one."""
    succeeded, texts = True, None
    while True:  # until no child has come or gone meanwhile
        with suppress(OSError):
            request_file(state_dir).unlink()
        before, texts = texts, clip_texts(profile.read_children(spare.read(state_dir / spare.NAME)))
        if texts == before:
            return succeeded
        for language in sorted(LANGUAGES.values(), key=lambda language: language.code != first):
            try:
                if count := render_names(state_dir, language, texts):
                    click.echo(f"{language.english_name}: names rendered: {count}.", err=True)
            except VoiceError as error:
                click.echo(f"Error: {language.english_name}: {error}", err=True)
                succeeded = False


def _find(source: Path, language: Language, needed: bool) -> Model | None:
    if not (model := find_model(source, language)) and needed:
        raise VoiceError(f"{source} has no voice for it, such as {language.piper_voice}.onnx")
    return model


@contextmanager
def _progress_bar(label: str) -> Iterator[Progress]:
    """Yield a function that shows progress. The bar appears at its first call, or as one line without a terminal."""
    with ExitStack() as stack:
        bar = None

        def progress(done: int, total: int) -> None:
            nonlocal bar
            if bar is None:
                bar = stack.enter_context(click.progressbar(length=total, label=label, width=0, file=sys.stderr))
            bar.update(done - bar.pos)

        yield progress


@contextmanager
def _restoring_owner(state_dir: Path) -> Iterator[None]:
    """Give the voice files to the state directory's owner at the end. The service cannot replace root's files."""
    try:
        yield
    finally:
        if sys.platform != "win32" and os.geteuid() == 0:
            owner, folder = state_dir.stat(), voice_folder(state_dir)
            for path in (folder, *folder.rglob("*")):
                os.lchown(path, owner.st_uid, owner.st_gid)
