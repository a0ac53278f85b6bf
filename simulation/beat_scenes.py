"""Stops a scene at one of its beats. Otherwise a scene shows the picture that stays when all is told."""

from dataclasses import replace

from companion.dialogue.beats import Act, Beat, Moment
from companion.dialogue.instructions import Action
from companion.dialogue.view import View
from companion.telling.beats import beats


def at_each_beat(view: View) -> list[View]:
    """Return the view while each of its beats is on, and then when all are told."""
    told = tuple(beats(view))
    return [replace(view, told=told[:at], beats=told[at:]) for at in range(len(told) + 1)]


def showing(view: View, kind: Action | Act) -> View:
    """Return the view at the first beat that shows this kind of picture."""
    return next(each for each in at_each_beat(view) if each.beat and _kind(each.beat) is kind)


def _kind(beat: Beat) -> Action | Act | None:
    if isinstance(beat.picture, Moment):
        return beat.picture.act
    return beat.picture.action if beat.picture else None
