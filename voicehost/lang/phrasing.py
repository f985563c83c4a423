"""The ways of saying one thing. Each language's package fills these with its own words.

Templates are in hassil's syntax: `(one|other)`, `[optional]`, `<rule>` and `{slot}`. A `+` after
the name of a rule or a slot lets it recur. Every part of a template is made of whole words.
"""

from dataclasses import dataclass, replace
from functools import cached_property


@dataclass(frozen=True)
class Templates:
    texts: tuple[str, ...]
    slots: tuple[tuple[str, "Phrasing"], ...] = ()


@dataclass(frozen=True)
class Phrasing:
    """`says` are keyphrases: few, short, and heard even while others talk. The first is taught.

    `templates` stand for all the other wordings, which count only as a whole utterance.
    """

    says: tuple[str, ...]
    templates: tuple[Templates, ...] = ()

    @cached_property
    def _hash(self) -> int:
        return hash((self.says, self.templates))

    def __hash__(self) -> int:
        return self._hash

    def __or__(self, other: "Phrasing") -> "Phrasing":
        return Phrasing(
            tuple(dict.fromkeys(self.says + other.says)), self.templates + other.templates
        )

    def also(self, *templates: str) -> "Phrasing":
        return self | worded(*templates)

    def of(self, **slots: "str | Phrasing") -> "Phrasing":
        """With its slots filled. Inside a keyphrase, a phrasing stands as its first one."""
        fillers = {name: saying(s) if isinstance(s, str) else s for name, s in slots.items()}
        first = {name: filler.says[0] for name, filler in fillers.items() if filler.says}
        return Phrasing(
            tuple(say.format_map(first) for say in self.says),
            tuple(replace(t, slots=(*t.slots, *fillers.items())) for t in self.templates),
        )


def saying(*says: str) -> Phrasing:
    return Phrasing(says)


def worded(*templates: str) -> Phrasing:
    """With no keyphrase."""
    return Phrasing((), (Templates(templates),))
