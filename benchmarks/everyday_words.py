"""Makes voicehost/lang/en/everyday_words.txt, the words that a table's talk is likely to hold.

    python -m benchmarks.everyday_words /usr/share/dict/american-english-small

PocketSphinx's language model gives the order, but knows no capitals. SCOWL's small word list
(the Debian package wamerican-small) tells "pepper" from "Batman".
"""

import re
import sys
from pathlib import Path

import pocketsphinx

from voicehost.asr.lexicon.cmudict import sphinx_folder
from voicehost.lang import en

WITH_NAMES = 1000  # this far down, a name such as "America" is everyday talk too
WITHOUT_NAMES = 25_000

NOTICE = """\
# Commonest first. Made by benchmarks/everyday_words.py from PocketSphinx's language model
# (Carnegie Mellon University, BSD licence) and SCOWL, whose notice follows.
# Copyright 2000-2011 by Kevin Atkinson. Permission to use, copy, modify, distribute and sell these
# word lists, the associated scripts, the output created from the scripts, and its documentation for
# any purpose is hereby granted without fee, provided that the above copyright notice appears in all
# copies and that both that copyright notice and this permission notice appear in supporting
# documentation. Kevin Atkinson makes no representations about the suitability of this array for any
# purpose. It is provided "as is" without express or implied warranty.
"""


def main() -> None:
    ordinary = set(Path(sys.argv[1]).read_text(encoding="utf-8").split())
    entries = (sphinx_folder() / "cmudict-en-us.dict").read_text(encoding="utf-8")
    model = pocketsphinx.NGramModel(
        pocketsphinx.Config(), pocketsphinx.LogMath(), str(sphinx_folder() / "en-us.lm.bin")
    )
    ranked = sorted(re.findall(r"(?m)^[a-z]+(?= )", entries), key=lambda word: -model.prob([word]))
    kept = ranked[:WITH_NAMES] + [w for w in ranked[WITH_NAMES:WITHOUT_NAMES] if w in ordinary]
    text = NOTICE + "".join(f"{word}\n" for word in kept)
    Path(en.__path__[0], "everyday_words.txt").write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
