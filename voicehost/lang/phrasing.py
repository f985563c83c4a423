"""The ways of saying one thing. Each language's package fills these with its own words."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Phrasing:
    """`says` are keyphrases, and may hold `{slots}`. The first is the one that is taught."""

    says: tuple[str, ...]

    def __or__(self, other: "Phrasing") -> "Phrasing":
        return Phrasing(tuple(dict.fromkeys(self.says + other.says)))

    def of(self, **slots: str) -> "Phrasing":
        """With its slots filled. Raises KeyError if one is missing."""
        return Phrasing(tuple(say.format_map(slots) for say in self.says))

    def after(self, opening: str) -> "Phrasing":
        return Phrasing(tuple(f"{opening} {say}" for say in self.says))


def saying(*says: str) -> Phrasing:
    return Phrasing(says)
