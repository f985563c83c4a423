"""The full screen's colours. Bars and keys use reverse video, so they show without colour too."""

_NIGHT, _WHITE, _GOLD = "#121212", "#ffffff", "#ffd75f"
_GREEN, _RED, _BLUE, _PINK = "#5fd787", "#ff8787", "#5fd7ff", "#ff87d7"

PALETTE = {
    "screen": f"bg:{_NIGHT} {_WHITE}",
    "heading": "#af87ff reverse bold",
    "private": f"{_GOLD} reverse bold",
    "headline": "bold",
    "answer": "bold",
    "card": f"{_GOLD} bold",
    "note": _WHITE,
    "name": f"{_BLUE} bold",
    "winner": f"{_PINK} bold",
    "number": f"{_BLUE} reverse bold",
    "caption": _WHITE,
    "faint": "#b2b2b2",
    "say": f"{_BLUE} bold",
    "key": "#d0d0d0 reverse",
    "calm": f"{_GREEN} bold",
    "hurry": f"{_RED} bold",
    "bar": "reverse",
    "good": f"{_GREEN} reverse bold",
    "bad": f"{_RED} reverse bold",
    "warning": "#ffaf5f reverse bold",
    "news": f"{_BLUE} reverse bold",
    "code": f"bg:#000000 {_WHITE}",
    "blocks": "nobold",
    "input": f"bg:#303030 {_WHITE}",
}
