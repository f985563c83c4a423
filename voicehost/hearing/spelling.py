"""Guesses at the sound of a word that is in no dictionary."""

import re

from voicehost.hearing.dictionary import Phones

_RULES = dict(
    rule.split("=")
    for rule in [
        "ch=CH",
        "sh=SH",
        "th=TH",
        "ph=F",
        "ck=K",
        "qu=K W",
        "ng=NG",
        "ee=IY",
        "oo=UW",
        "ou=UW",
        "ai=EY",
        "ay=EY",
        "a=AA",
        "b=B",
        "c=K",
        "d=D",
        "e=EH",
        "f=F",
        "g=G",
        "h=HH",
        "i=IY",
        "j=JH",
        "k=K",
        "l=L",
        "m=M",
        "n=N",
        "o=AA",
        "p=P",
        "q=K",
        "r=R",
        "s=S",
        "t=T",
        "u=UW",
        "v=V",
        "w=W",
        "x=K S",
        "y=IY",
        "z=Z",
    ]
)


def guesses(word: str) -> tuple[Phones, ...]:
    letters = re.findall("|".join(_RULES), re.sub(r"([^aeiou])\1", r"\1", word))
    return (tuple(" ".join(_RULES[group] for group in letters).split()),) if letters else ()
