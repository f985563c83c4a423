import csv
import io
import re

import pytest

from voicehost.errors import BadInput

HEADER = ["title", "title_hint", "character", "character_hint", "anything", "anything_hint"]
HEADER += ["key_word"]
ROWS = [
    ["1984", "Book", "Amélie", "Film", "Washington, D.C.", "Place", "city"],
    ["Charlotte's Web", "Book", "Zoë (Zo; Zozo)", "", '"Weird Al" Yankovic', "Singer", "odd"],
    ["12 Angry Men", "Film", "Judge Judy", "Television", "", "", "court"],
]
CARDS = tuple(dict(zip(HEADER, row, strict=True)) for row in ROWS)


def table(rows=(HEADER, *ROWS), **options):
    text = io.StringIO()
    csv.writer(text, **{"lineterminator": "\n", **options}).writerows(rows)
    return text.getvalue()


SAME = {
    "clean": table(),
    **{f"parted by {mark!r}": table(delimiter=mark) for mark in "\t;|"},
    **{f"lines end in {end!r}": table(lineterminator=end) for end in ("\r\n", "\r", "\r\r\n")},
    **{
        encoding: table().encode(encoding)
        for encoding in (
            *("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
            "cp1252",
        )
    },
    "encoded twice": table().encode().decode("cp1252"),
    "all quoted": table(quoting=csv.QUOTE_ALL),
    "spaces round quotes": table(quoting=csv.QUOTE_ALL).replace('","', '" , "'),
    "header in words": table([[name.replace("_", " ").title() for name in HEADER], *ROWS]),
    "header as on the box": table(
        [["Titles", "Hint", "Characters", "Hint", "Anything Goes", "Hint", "KEYWORD:"], *ROWS]
    ),
    "columns reversed": table([row[::-1] for row in (HEADER, *ROWS)]),
    "more columns": table([["card", *HEADER, "notes"], *(["7", *row, "x"] for row in ROWS)]),
    "title above": "Our cards, for the holidays\n\n" + table(delimiter=";"),
    "title that is a column's name": "Cards\n" + table(),
    "sep line": "sep=;\n" + table(delimiter=";"),
    "code fence": f"```csv\n{table()}```\n",
    "blank rows": table([[], HEADER, [""] * 7, ROWS[0], [" "], *ROWS[1:], [""] * 7]),
    "pasted together": table([HEADER, ROWS[0], HEADER, *ROWS[1:]]),
    "markdown": "".join(f"| {' | '.join(row)} |\n" for row in (HEADER, ["---"] * 7, *ROWS)),
    "typed without quotes": "\n".join(",".join(row) for row in (HEADER, *ROWS)),
    "word processor": table().replace("'", "’").replace(" ", "\xa0").replace("é", "e\u0301"),
    "number with decimals": table().replace("1984", "1984.0"),
}


@pytest.mark.parametrize("name", ["deck.csv", "deck.txt"])
@pytest.mark.parametrize("way", SAME)
def test_a_table_gives_the_same_cards_however_it_was_saved(read, way, name):
    deck = read(SAME[way], name)
    assert (deck.cards, deck.problems) == (CARDS, ())


@pytest.mark.parametrize(
    ("text", "encoding", "named"),
    [
        ("Les Misérables\nPokémon\nCrème brûlée", "cp1252", "1252"),
        ("Les Misérables\nPokémon\nCrème brûlée", "mac_roman", "MacRoman"),
        ("Война и мир\nМастер и Маргарита\nТри сестры", "cp1251", "1251"),
    ],
)
def test_a_guessed_encoding_is_named(read, text, encoding, named):
    deck = read(text.encode(encoding))
    assert [card["title"] for card in deck.cards] == text.splitlines()
    assert named in deck.notes[0]


def test_an_accent_far_down_a_long_file_is_read(read):
    text = "title,notes\n" + "".join(f"Film {n},{'word ' * 100}\n" for n in range(500))
    assert read(f"{text}Les Misérables".encode("cp1252")).cards[-1]["title"] == "Les Misérables"


@pytest.mark.parametrize(
    "text",
    [
        "question\nIf I ruled, what then?\n",
        'Questions\n"If I ruled, what then?"\n',
        "question,easy\nIf I ruled, what then?\n",
        "question,easy\nIf I ruled, what then?,no\n",
        "No.;Question\n1;If I ruled, what then?\n",
        "# Exported: today\n# By: Ana\nquestion\nIf I ruled, what then?\n",
        "For Saturday\n\nQuestions\n1. If I ruled, what then?\n",
    ],
)
def test_the_header_picks_the_game_and_a_question_keeps_its_comma(read, text):
    deck = read(text)
    assert (deck.cards, deck.problems) == (({"question": "If I ruled, what then?"},), ())


def test_an_unquoted_comma_is_mended_in_the_last_row_too(read):
    deck = read("title,title_hint,character\n20,000 Leagues,Book,\nI, Robot,Film,\n")
    assert [card["title"] for card in deck.cards] == ["20,000 Leagues", "I, Robot"]


def test_easy_is_yes_or_absent(read):
    deck = read("card,easy\nsoup,X\nrain,TRUE\ntax,No\nwork,\n")
    assert [card.get("easy") for card in deck.cards] == ["yes", "yes", None, None]


def test_the_wild_card_may_repeat_in_any_case(read):
    deck = read("Anything Goes\nanything goes!\nsoup\n", game="things-you-can-say")
    assert [card["card"] for card in deck.cards] == ["Anything Goes", "Anything Goes", "soup"]
    assert not deck.problems


@pytest.mark.parametrize(
    ("text", "titles", "words"),
    [
        ("title,title_hint\nI,Robot,Film\nJaws,Film", ["Jaws"], "Row 2, .* more cells"),
        ('title,title_hint\n"Up,Film\nJaws,Film', ["Up", "Jaws"], "Row 2 .* never closed"),
        ("title,title_hint\nJaws,Film\n,Book", ["Jaws"], "Row 3 has no title"),
        ("title\nThe Mask\n\nmask", ["The Mask"], "Row 4, .* repeats row 2"),
        ("title,character\nUp,Carl\nup,Dug", ["Up", "up"], "Row 3 repeats .* row 2"),
        ("title\nMulan (Fa Mulan", ["Mulan (Fa Mulan"], "row 2, .* bracket"),
        ("title\n#NAME?\nJaws", ["Jaws"], "row 2, .* error"),
        ("title,easy\nJaws,maybe", ["Jaws"], 'row 2, "maybe"'),
        ("title,charcter\nJaws,Quint", ["Jaws"], 'read as "character"'),
        ("title,title\nJaws,Up", ["Jaws"], "twice"),
        ("Jaws,Film\nEmma,Book", ["Jaws", "Emma"], "Row 1 .* no header"),
        ("Jaws,Title\nShrek,Character", ["Jaws", "Shrek"], "Row 1 .* no header"),
        ("Who?\nWhy?\nWhen?", ["Who?", "Why?", "When?"], "say-anything"),
    ],
)
def test_a_fault_gets_one_sentence_and_the_other_cards_stand(read, text, titles, words):
    deck = read(text)
    assert [card["title"] for card in deck.cards] == titles
    [problem] = deck.problems
    assert re.search(words, problem)


def test_a_deck_for_another_game_is_explained(read):
    with pytest.raises(BadInput, match="row 1 is for say-anything, not say-my-name"):
        read("question\nWhy me?\n", game="say-my-name")


def test_one_table_can_serve_two_games(read):
    text = "question,card\nWhy me?,soup\n"
    assert read(text, game="things-you-can-say").cards == ({"card": "soup"},)
    assert read(text, game="say-anything").cards == ({"question": "Why me?"},)


@pytest.mark.parametrize("text", ["easy\nyes\n", "Title hint,Key word\nFilm,sea\n"])
def test_a_header_without_the_cards_column_is_refused(read, text):
    with pytest.raises(BadInput, match="no column for the cards"):
        read(text)
