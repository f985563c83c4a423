from contextlib import ExitStack, closing

import pytest


@pytest.fixture
def card(card, monkeypatch):
    """The virtual sound card, as this very process's sound system."""
    for name, value in card.variables.items():
        monkeypatch.setenv(name, value)
    return card


@pytest.fixture
def keep(card):
    """Closes a device before the card goes."""
    with ExitStack() as devices:
        yield lambda device: devices.enter_context(closing(device))
