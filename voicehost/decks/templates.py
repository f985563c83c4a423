"""A deck file to fill in. Its example rows are a sound deck, and no file is ever overwritten."""

import csv
import io
from pathlib import Path

from voicehost.core.cards import DeckSchema
from voicehost.decks.cells import clean
from voicehost.errors import BadInput, UserError


def write_template(path: Path, schema: DeckSchema) -> None:
    """Raises `BadInput` for an unknown suffix or a file that exists, `UserError` if unwritable."""
    header = (*schema.columns, *schema.extras)
    examples = [tuple(card.get(column, "") for column in header) for card in schema.examples]
    match path.suffix.lower():
        case ".csv":
            content = _delimited([header, *examples], ",")
        case ".tsv":
            content = _delimited([header, *examples], "\t")
        case ".xlsx":
            from voicehost.decks.formats.workbooks import new_workbook

            content = new_workbook([header, *examples])
        case ".txt":
            advice = '# Write one card on each line. Lines that begin with "# " are not read.'
            content = "\n".join((advice, header[0], *(row[0] for row in examples), "")).encode()
        case _:
            raise BadInput("A template's name must end in .csv, .tsv, .xlsx or .txt.")
    try:
        with path.open("xb") as stream:
            stream.write(content)
    except FileExistsError:
        raise BadInput(f"{clean(str(path))} already exists; choose another name.") from None
    except OSError as error:
        raise UserError(
            f"{clean(str(path))} cannot be written ({error.strerror}); choose another folder."
        ) from error


def _delimited(rows: list[tuple[str, ...]], separator: str) -> bytes:
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    return text.getvalue().encode("utf-8-sig")  # with the mark, Excel keeps the file in UTF-8
