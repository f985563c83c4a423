from contextlib import ExitStack, closing

import pytest

from tests.support.soundcard import SoundCard


@pytest.fixture
def card(monkeypatch):
    """The virtual sound card, as this very process's sound system."""
    with SoundCard() as card:
        for name, value in card.variables.items():
            monkeypatch.setenv(name, value)
        yield card


@pytest.fixture
def keep(card):
    """Closes a device before the card goes."""
    with ExitStack() as devices:
        yield lambda device: devices.enter_context(closing(device))
