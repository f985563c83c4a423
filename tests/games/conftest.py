import pytest


@pytest.fixture
def deck(tmp_path):
    """Writes a plain list of cards, and returns its path."""

    def write(cards):
        path = tmp_path / "cards.txt"
        path.write_text("\n".join(cards))
        return path

    return write


@pytest.fixture
def leave(table):
    """Someone leaves, and the game ends if the host offers that."""

    def leave(name):
        table.say(f"hey host {name} leaves")
        if table.moves("yes"):
            table.say("yes")

    return leave
