"""Names whose spelling misleads eSpeak, and so Piper too, written as they sound.

Only the engine sees these. Each was chosen by its phonemes, from `espeak-ng -x -q WORD`.
"""

import re

_SOUNDS = {
    "Antoinette": "Antwa-net",
    "Attenborough": "Attn-bruh",
    "Baloo": "Buh-loo",
    "Bluey": "Blooey",
    "Boleyn": "Buh-linn",
    "Celine": "Suh-leen",
    "Cocomelon": "Coco-melon",
    "Cruella": "Crewella",
    "DiCaprio": "Dee Caprio",
    "Djokovic": "Jockovitch",
    "Dumbledore": "Dumble-door",
    "Feta": "Fetta",
    "Frère": "Frair",
    "Gagarin": "Guh-gahrin",
    "Hokage": "Ho-kah-gay",
    "Houdini": "Hoodini",
    "Icarus": "Ikkarus",
    "Incy": "Inssy",
    "Jumanji": "Joo-mahnjee",
    "Kimchi": "Kimchee",
    "Lilo": "Leelo",
    "Macarena": "Macka-rayna",
    "Madeira": "Muh-deera",
    "Mahatma": "Muh-hahtma",
    "Maleficent": "Muh-leffi-sent",
    "Masha": "Mahsha",
    "Midas": "Mydas",
    "Moana": "Mo-ahna",
    "Ms": "Miz",
    "Mufasa": "Moo-fahsa",
    "Mulan": "Moo-lahn",
    "Nadal": "Nah-dahl",
    "Oktoberfest": "October-fest",
    "Pascal": "Pass-kal",
    "Pikachu": "Peekachoo",
    "Quasimodo": "Kwozzimodo",
    "Rapunzel": "Ruh-punzel",
    "Reggae": "Reggay",
    "Remy": "Remmy",
    "Roblox": "Roe-blocks",
    "Simone": "See-moan",
    "Sofia": "So-feea",
    "Sudoku": "Soo-doe-koo",
    "Tchaikovsky": "Chykoffsky",
    "Tiana": "Tee-ahna",
    "Timon": "Tim-own",
    "Tutankhamun": "Tootan-kah-moon",
    "Vanellope": "Vuh-nellopee",
    "Versailles": "Ver-sigh",
    "Wazowski": "Wazouski",
}
_WORD = re.compile(r"[^\W\d_]+")


def respelled(text: str) -> str:
    return _WORD.sub(lambda word: _SOUNDS.get(word[0], word[0]), text)
