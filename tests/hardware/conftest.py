import pytest

from hardware.drivers.pi import open_parts
from hardware.wiring import Wiring
from tests.chip_fixtures import board  # noqa: F401


@pytest.fixture
def connect(board):  # noqa: F811
    """Opens the parts with some sections of the wiring changed, and closes them after the test."""
    opened = []

    def connect(**sections):
        opened.append(open_parts(Wiring(**sections)))
        return opened[-1]

    yield connect
    for parts in opened:
        for part in filter(None, vars(parts).values()):
            part.close()


@pytest.fixture
def parts(connect):
    return connect()
