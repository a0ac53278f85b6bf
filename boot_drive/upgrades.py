"""Decides which project on the drive is to be installed, and remembers which have been."""

from . import messages, projects
from .files import Tally
from .language import Text
from .places import Places
from .projects import Project, Release

MAX_FAILURES = 3


def choose(places: Places, found: list[Project]) -> tuple[Project | None, list[Text]]:
    """Return the project to upgrade to, if any, and messages that say what becomes of each. `found` is newest first."""
    if not found:
        return None, []
    installed = _installed_release(places)
    chosen, notices = None, []
    for project in found:
        if _is_handled(places, project) and project.release.version >= installed.version:
            continue
        if project.release < installed:
            notices.append(messages.OLDER.format(name=project.name))
        elif count_failures(places, project) >= MAX_FAILURES:
            notices.append(messages.GIVEN_UP.format(name=project.name, count=MAX_FAILURES))
        elif chosen:
            notices.append(messages.NEWER_ONE_WAITS.format(name=project.name, newest=chosen.name))
        else:
            chosen = project
            notices.append(messages.UPGRADE_WAITS.format(name=project.name))
    return chosen, notices


def record_success(places: Places, installed: Project, found: list[Project]) -> list[Text]:
    """Remember that a project is installed, and return a message for each other one that is just as new."""
    handled = [each for each in found if each.release <= installed.release and not _is_handled(places, each)]
    Tally(places.own / "projects").add(*(each.fingerprint for each in handled))
    twins = [each.name for each in handled if each.release == installed.release and each.name != installed.name]
    return [messages.SAME_AGE.format(name=name) for name in twins]


def record_failure(places: Places, project: Project) -> None:
    """Remember that a project has failed to install once more."""
    Tally(places.own / "failed").add(project.fingerprint)


def count_failures(places: Places, project: Project) -> int:
    """Return how often a project has failed to install."""
    return Tally(places.own / "failed").count(project.fingerprint)


def _is_handled(places: Places, project: Project) -> bool:
    return Tally(places.own / "projects").count(project.fingerprint) > 0


def _installed_release(places: Places) -> Release:
    try:
        return projects.read_release(places.proven / "project")
    except projects.READ_ERRORS:
        return Release((), 0)  # any project may repair it
