import pytest

NAMES = [
    "2001: A Space Odyssey",
    "12 Angry Men",
    "50 Cent",
    "The Good, the Bad and the Ugly",
    "1984",
    "*NSYNC",
    "3:10 to Yuma",
    "A. A. Milne",
    "#1 Crush",
    "Mulan (Fa Mulan;Hua Mulan)",
]


def titles(deck):
    return [card["title"] for card in deck.cards]


@pytest.mark.parametrize("name", ["deck.txt", "deck.csv"])
@pytest.mark.parametrize("heading", ["", "# Films\n", "Our films:\n", "Films\n=====\n"])
@pytest.mark.parametrize(
    "line",
    [
        *("{name}", "  {name} ", "\t{name}", "{name},", '"{name}"'),
        *("- {name}", "* {name}", "•{name}", "•\t{name}", "– {name}", "\uf0b7\t{name}"),
        *(
            "- [ ] {name}",
            "[ ] {name}",
            "{n}. {name}",
            "{n}) {name}",
            "({n}) {name}",
            "{n}.\t{name}",
        ),
        *("{n} - {name}", "{n}: {name}", "{n} {name}", "{n}\t{name}", "#{n} {name}"),
        "{letter}) {name}",
    ],
)
def test_bullets_numbers_and_headings_are_not_part_of_a_name(read, line, heading, name):
    lines = [line.format(n=n, letter=chr(96 + n), name=name) for n, name in enumerate(NAMES, 1)]
    deck = read(heading + "\n".join(lines), name)
    assert (titles(deck), deck.problems) == (NAMES, ())


@pytest.mark.parametrize("name", ["deck.txt", "deck.csv"])
@pytest.mark.parametrize(
    "names",
    [
        ["I, Robot", "Monsters, Inc.", "Paris, Texas"],
        ["10,000 BC", "20,000 Leagues Under the Sea"],
        ["12 Angry Men", "13 Going on 30", "14 Peaks"],
        ["Jaws", "Character", "Up"],
        ["1 Giant Leap", "2 Guns"],
        ["1917", "1984", "300"],
        ["2001: A Space Odyssey", "2010: The Year We Make Contact"],
        ["Jaws", "Up", "Cars", "Question", "Anything Goes"],
        ["<b>Bold</b> &amp;", "[red]Alert[/red]", "$(reboot)", "{0}"],
    ],
)
def test_a_list_that_only_looks_like_something_else_stays_as_typed(read, names, name):
    deck = read("\n".join(names), name)
    assert (titles(deck), deck.problems) == (names, ())


def test_the_one_line_without_a_number_is_the_heading(read):
    assert titles(read("Saturday\n1. **Jaws**\n2. Up\n3.\n", "deck.txt")) == ["Jaws", "Up"]


def test_a_first_line_that_may_be_a_heading_is_kept_and_asked_about(read):
    deck = read("House of Cards\n\nJaws\nUp\n", "deck.txt")
    assert titles(deck) == ["House of Cards", "Jaws", "Up"]
    assert "Row 1" in deck.problems[0]


def test_a_plain_list_is_for_the_game_asked_for(read):
    questions = ["If I ruled, what then?", "Finish this line:", "Who, me?"]
    deck = read("\n".join(questions), "deck.txt", game="say-anything")
    assert [card["question"] for card in deck.cards] == questions


@pytest.mark.parametrize(
    "typed",
    [
        "\x1b[31mJaws\x1b[0m",
        "\x1b]0;a title\x07Jaws",
        "\x1b]8;;https://example.com\x1b\\Jaws\x1b]8;;\x1b\\",
        "\x9b2JJa\x08ws\0",
        "\u202eJa\u200bw\xads\u200d",
    ],
)
def test_escape_sequences_and_invisible_marks_are_removed(read, typed):
    assert titles(read(f"Up\n{typed}\n", "deck.txt")) == ["Up", "Jaws"]
