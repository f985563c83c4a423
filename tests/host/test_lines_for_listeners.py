import ast
import re
from pathlib import Path

import pytest

import voicehost

NEEDS_EYES = re.compile(
    r"\b(look|looking|glance|peek|watch|as you can see|see (your|the)|"
    r"read (your|the) \w+|(on|at|check) (the|my|your) screen)\b",
    re.IGNORECASE,
)


def lines_of(path):
    """Its string literals of several words, without the docstrings."""
    nodes = list(ast.walk(ast.parse(path.read_text(encoding="utf-8"))))
    docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
    strings = (n.value for n in nodes if isinstance(n, ast.Constant) and n not in docstrings)
    return [text for text in strings if isinstance(text, str) and " " in text]


@pytest.mark.parametrize("package", ["games", "host"])
def test_no_line_of_the_hosts_tells_anyone_to_look(package):
    paths = Path(voicehost.__path__[0], package).rglob("*.py")
    lines = [line for path in paths for line in lines_of(path)]
    assert len(lines) > 100
    assert list(filter(NEEDS_EYES.search, lines)) == []
