"""The address as a QR code, for a terminal and for the table view."""

import io

import segno


def qr_text(url: str) -> str:
    """Half-height blocks with no escape codes. The light parts are inked, for a dark terminal."""
    text = io.StringIO()
    segno.make_qr(url).terminal(out=text, compact=True, border=2)
    return text.getvalue().rstrip("\n")


def qr_svg(url: str) -> bytes:
    picture = io.BytesIO()
    segno.make_qr(url).save(picture, kind="svg", border=3, light="#fff", omitsize=True)
    return picture.getvalue()
