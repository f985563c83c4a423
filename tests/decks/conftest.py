import io

import pytest
import xlsxwriter

from voicehost.decks.loading import read_deck
from voicehost.games.catalogue import SCHEMAS


@pytest.fixture
def read(tmp_path):
    """Saves text or bytes under a name, and reads it as a deck."""

    def read(content, name="deck.csv", game=None):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_deck(path, [schema for schema in SCHEMAS if game in (None, schema.game)])

    return read


@pytest.fixture
def workbook():
    """The bytes of a workbook, from another library than the one that reads it.

    A cell is a value, or a value and its number format.
    """

    def workbook(**sheets):
        content = io.BytesIO()
        with xlsxwriter.Workbook(content, {"in_memory": True}) as book:
            for name, rows in sheets.items():
                sheet = book.add_worksheet(name)
                if name == "hidden":
                    sheet.hide()
                for row, cells in enumerate(rows):
                    for column, cell in enumerate(cells):
                        if isinstance(cell, tuple):
                            style = book.add_format({"num_format": cell[1]})
                            sheet.write(row, column, cell[0], style)
                        else:
                            sheet.write(row, column, cell)
        return content.getvalue()

    return workbook
