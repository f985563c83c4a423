"""Decks as players publish them, written for other programs or for paper."""

import json

import pytest

FILMS = ["Jaws", "Toy Story", "Casablanca", "Robin Hood"]
ASKED = ["What is best on toast?", "Who would win?", "Where would I hide?", "Why me?"]


def faces(deck):
    return [card[deck.schema.columns[0]] for card in deck.cards]


@pytest.mark.parametrize(
    "text",
    [
        "**Scary**\n{0}\n*{1}*\n\n**Old ones**\n_{2}_\n`{3}`",
        "**Scary:**\n{0}\n{1}\n\n__Old ones__\n{2}\n{3}",
        "[Scary]\n{0}\n{1}\n[Old ones]\n{2}\n{3}",
        "== Scary ==\n{0}\n{1}\n--- Old ones ---\n{2}\n{3}",
        "Scary\n-----\n{0}\n{1}\n\nOld ones\n-----\n{2}\n{3}",
        "#Scary\n{0}\n{1}\n#Old\n{2}\n{3}",
        "SCARY\n{0}\n{1}\n\nOLD ONES\n{2}\n{3}",
        "Scary\n\n{0}\n{1}\n\nOld ones\n\n{2}\n{3}",
        "Our Quiz\n\nScary\n\n{0}\n{1}\n\nOld ones\n\n{2}\n{3}",
        "Scary\n- {0}\n- {1}\nOld ones\n- {2}\n- {3}",
        "Scary\n1 {0}\n2 {1}\nOld ones\n1 {2}\n2 {3}",
        "Scary\n  {0}\n  {1}\nOld ones\n  {2}\n  {3}",
        "Scary\n\t{0}\n\t{1}\nOld ones\n\t{2}\n\t{3}",
        "Round 1\n{0}\n{1}\nRound 2: Old ones\n{2}\n{3}",
        "Category: Scary\n{0}\n{1}\nCategory: Old\n{2}\n{3}",
        "Easy\n{0}\n{1}\n\nHard\n{2}\n{3}",
        "Movies\n{0}\n{1}\nFamous People\n{2}\n{3}",
        "🎬 Films (2)\n{0}\n{1}\n\n🦸 Heroes (2)\n{2}\n{3}",
        "1. Films\n   - {0}\n   - {1}\n2. Heroes\n   - {2}\n   - {3}",
        "---\ntitle: Ours\n---\n<!-- for Sunday -->\n[{0}](https://a.example)\n{1}[2]\n{2}\n{3}",
        "{0} - film\n{1} – Disney film\n{2}\n{3} - character",
        "{0} - a shark\n{1} - Woody and Buzz\n{2} - Bogart\n{3} - steals from the rich",
        "**{0}** - a shark\n**{1}**: toys\n**{2}** - Bogart\n**{3}** - archer",
        "{0}: shark, sea, boat\n{1}: toys, Woody, Buzz\n{2}: war, bar, piano\n{3}: bow, rich, poor",
        "{0}=shark\n{1}=toys\n{2}=war\n{3}=bow",
        "{0} | film | 1\n{1} | film | 2\n{2} | film | 3\n{3} | person | 1",
        "{0}|shark|sea\n{1}|toys|Buzz\n{2}|war|bar\n{3}|bow|rich",
        "Film: {0}\nFilm: {1}\nMovie - {2}\nPerson: {3}",
        "Films: {0}, {1}, {2}\nPeople: {3}",
        "{0}, {1}, {2}, and {3}",
        "{0};{1};{2};{3}",
        "{0}\t{1}\t{2}\t{3}",
        "Party Words\n\nOld:\n{0}\n{1}\n\nNew:\n{2}\n{3}",
        "These are the names that we use for our family game every year.\n{0}\n{1}\n{2}\n{3}",
        "- {0}\n- {1}\n  - level: 2\n- {2}\n- {3}\n\nHave fun!",
        "<Scary>\n{0}\n{1}\n<Old ones>\n{2}\n{3}",
        "AT SEA\n{0}\n{1}\nON LAND\n{2}\n{3}",
        "film_title\n{0}\n{1}\n{2}\n{3}",
        "{0}, movie\n{1} / film\n{2}—film\n{3}, person",
        "101 - {0}\n102 - {1}\n103 - {2}\n104 - {3}",
        "101,{0}\n102,{1}\n103,{2}\n104,{3}",
        "Films: {0}, {1}\nLong ago: {2}, {3}",
        'Names: "{0}", "{1}", "{2}", "{3}"',
        "{0} • {1} • {2} • {3}",
        "# Ours\n{0},{1},{2},{3},",
    ],
)
def test_a_list_gives_its_names_and_nothing_else(read, text):
    deck = read(text.format(*FILMS), "deck.txt")
    assert (faces(deck), deck.problems) == (FILMS, ())


@pytest.mark.parametrize(
    "text",
    [
        "Cars\nJaws\nFriends\nUp",
        "ABBA\nQueen\nBlur\n\nOasis\nPulp\nINXS",
        "Jaws\nUp\n\nShrek\n\nCars\nBig",
        "Jaws\n\nUp\n\nCars\n\nBig",
        "Jaws\n[REC]\nUp\nM*A*S*H\nE=mc2",
        "Star Wars - A New Hope\nStar Wars - The Last Jedi\nStar Wars - Rogue One",
        "Alien: Covenant\nThor: Ragnarok\nJackass: The Movie\nPokémon: Detective Pikachu",
        "Twilight: New Moon\nPixar - Toy Story\nOrwell - Animal Farm\nJaws\nUp",
        "Level 42\nBlur\nPulp",
        "Head, Shoulders, Knees and Toes\nJaws\nUp",
        "Planes, Trains and Automobiles\nI, Robot",
        "Guess Who?\nWhere's Wally?\nJaws",
    ],
)
def test_names_that_look_like_headings_or_labels_are_kept(read, text):
    assert faces(read(text, "deck.txt")) == [line for line in text.splitlines() if line]


def test_what_stands_beside_a_name_is_its_hint(read):
    deck = read("Jaws - film\nBook: Matilda\nStar Wars - A New Hope - film", "deck.txt")
    assert [(card["title"], card["title_hint"]) for card in deck.cards] == [
        ("Jaws", "film"),
        ("Matilda", "Book"),
        ("Star Wars - A New Hope", "film"),
    ]


def test_brackets_that_several_names_share_are_a_hint(read):
    deck = read("Fiona (Shrek)\nDonkey (Shrek)\nGingy (Shrek)\nGrandma (Nana)", "deck.txt")
    assert faces(deck) == ["Fiona [Shrek]", "Donkey [Shrek]", "Gingy [Shrek]", "Grandma (Nana)"]


@pytest.mark.parametrize(
    "text",
    [
        "Warm up\n{0}\n{1}\nGetting personal\n{2}\n{3}",
        "Food:\n{0}\n{1}\n\nTravel:\n{2}\n{3}",
        "Silly\n\n{0}\n\n{1}\n\nDeep ones\n\n{2}\n\n{3}",
        "{0} (easy)\n{1} [Sport]\n{2} - hard\n{3} #deep #short",
        "1. {0} | level: 1\n2. {1} | level: 2\n3. {2}|x\n4. {3} (Category: Life)",
        "Food: {0}\n[Fights] {1}\n(Easy) {2}\nQuestion 4: {3}",
        "Q: {0}\nA: Jam\nQ: {1}\nA: Me\nQ: {2}\nAnswer: Here\nQ: {3} Answer: No",
        "{0} - Jam\n{1} - Me\n{2} - The shed\n{3} - Fate",
        "1. {0}\n  a) Jam\n  b) Egg\n2. {1}\n  a) Me\n  b) You\n3. {2}\n4. {3}",
        "1. Food\n{0}\n{1}\n2. Travel\n{2}\n{3}",
        "easy | {0}\nhard | {1}\neasy | {2}\neasy | {3}",
        "{0} {1} {2} {3}",
        "id,question_text,topic\nq1,{0},a\nq2,{1},b\nq3,{2},c\nq4,{3},d",
        "Ref\tAsk this\n1\t{0}\n2\t{1}\n3\t{2}\n4\t{3}",
    ],
)
def test_questions_lose_their_headings_and_labels(read, text):
    deck = read(text.format(*ASKED), "deck.md", "say-anything")
    assert (faces(deck), deck.problems) == (ASKED, ())


def test_a_question_keeps_its_own_brackets_and_colons(read):
    asked = [
        "Be honest: who snores?",
        "Worst gift? (No names.)",
        "Name a smell",
        "Pets - yes or no?",
    ]
    assert faces(read("\n".join([*asked, *ASKED]), "deck.txt", "say-anything")) == asked + ASKED


@pytest.mark.parametrize(
    ("game", "cards"),
    [
        ("say-anything", ["Best pizza topping", *ASKED[:2], "Dream job", *ASKED[2:]]),
        ("say-anything", [f"Question {n}: what then?" for n in range(5)]),
        ("things-you-can-say", [f"thing{n}" for n in range(5)]),
        ("say-my-name", [f"Rocky - {1976 + n}" for n in range(5)]),
    ],
)
@pytest.mark.parametrize("headed", [False, True])
def test_short_or_numbered_cards_are_all_kept(read, game, cards, headed):
    header = {"say-anything": "question", "things-you-can-say": "card"}.get(game, "title")
    assert faces(read("\n".join([header] * headed + cards), "deck.txt", game)) == cards


def test_red_cards_may_be_kinds_of_thing(read):
    cards = ["movies", "your dog", "animals", "soup", "books", "rain"]
    assert faces(read("\n".join(cards), "deck.txt", "things-you-can-say")) == cards


@pytest.mark.parametrize(
    "text",
    [
        "movieId,movieTitle,genres\n7,{0},a\n19,{1},b\n23,{2},c\n90,{3},d",
        "#,Film,Director\n1,{0},A B\n2,{1},C D\n3,{2},E F\n4,{3},G H",
        "Category,Answer,Points\nOld,{0},1\nOld,{1},2\nNew,{2},1\nNew,{3},3",
        "Movie,Actor\n{0},A B\n{1},C D\n{2},E F\n{3},G H",
        "Time,Name,Who goes in?\n1:00,Ana,{0}\n1:01,Ana,{1}\n1:02,Cy,{2}\n1:03,Ana,{3}",
        "Card,Points\n{0},1\n{1},2\n{2},1\n{3},3\nTotal,7",
        "card,name\n1,{0}\n2,{1}\n3,{2}\n4,{3}",
        "name,phrase\nc_01,{0}\nc_02,{1}\nc_03,{2}\nc_04,{3}",
        "Question,Answer\nWhich?,{0}\nWhat?,{1}\nWhere?,{2}\nWho?,{3}",
        "Films,Famous People\n{0},{3}\n{1},\n{2},",
        "Easy,Medium,Hard\n{0},{2},{3}\n{1},,",
        "name,hint,points\nROUND 1,,\n{0},a,1\n{1},b,1\nClassic films,,\n{2},c,2\n{3},d,2",
        "| Wer | Warum |\n|---|---|\n| {0} | a |\n| {1} | b |\n| {2} | c |\n| {3} | d |",
        "id,First Name,Last Name\n1,{0},\n2,Toy,Story\n3,{2},\n4,Robin,Hood",
    ],
)
def test_a_table_in_other_terms_gives_its_names(read, text):
    deck = read(text.format(*FILMS), game="say-my-name")
    assert (faces(deck), deck.problems) == (FILMS, ())


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("A1,{0},x\nA2,{1},y\nB1,{2},x\nB2,{3},y", "only column 2 is read; add a first row"),
        ("Film,{0}\nFilm,{1}\nFilm,{2}\nPerson,{3}", "only column 2 is read; add a first row"),
        ("{0}, sea, fin\n{1}, toy, fun\n{2}, war, bar\n{3}, bow, rich", "a row of its own"),
    ],
)
def test_where_the_cards_are_a_guess_the_fault_says_how_to_settle_it(read, text, why):
    deck = read(text.format(*FILMS))
    assert faces(deck) == FILMS
    assert why in deck.problems[0]


def test_cards_above_their_banned_words_are_asked_about(read):
    deck = read("Jaws\n- sea\n- fin\nIgloo\n- ice\n- hut\nOwl\n- hoot\n- night", "deck.txt")
    assert '"Card = word, word"' in deck.problems[0]


def test_a_column_of_other_names_gives_forms(read):
    deck = read("name,aliases\nPrince,The Artist; Mr Nelson\nJaws,")
    assert faces(deck) == ["Prince (aka The Artist; aka Mr Nelson)", "Jaws"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    "value",
    [
        FILMS,
        {"name": "Ours", "tags": ["fun"], "cards": FILMS},
        {"Scary": FILMS[:1], "Others": FILMS[1:]},
        {"data": {"films": {"easy": FILMS[:2], "hard": FILMS[2:]}}},
        [{"category": "A", "words": FILMS[:2]}, {"category": "B", "words": FILMS[2:]}],
        [
            {"id": n, "Person": name, "Text": "Long ago.", "Score": 1}
            for n, name in enumerate(FILMS)
        ],
        [{"word": name, "taboo_words": ["a", "b"]} for name in FILMS],
        [{"title": {"en": name, "fr": "Le film"}} for name in FILMS],
        [{"title": name, "words": ["sea", "fin"]} for name in FILMS],
        [{"label": name} for name in FILMS],
        [["title", "easy"], *([name, True] for name in FILMS)],
        {name: ["sea", "fin"] for name in FILMS},
        dict.fromkeys(FILMS, "A film"),
        {name: {"points": 1} for name in FILMS},
        {f"c{n}": {"title": name} for n, name in enumerate(FILMS)},
        [FILMS[0], None, *({"name": name} for name in FILMS[1:])],
    ],
)
def test_json_of_any_usual_shape_gives_its_names(read, value, encoding):
    deck = read(json.dumps(value, indent=1).encode(encoding), "deck.json")
    assert (faces(deck), deck.problems) == (FILMS, ())


@pytest.mark.parametrize("way", ["```json\n{}\n```", "// Ours\n{}", "const cards = {};\n"])
def test_json_may_be_copied_with_what_stood_round_it(read, way):
    assert faces(read(way.format(json.dumps(FILMS)), "deck.txt")) == FILMS


def test_json_lines_and_keys_that_name_the_game(read):
    deck = read("\n".join(json.dumps({"question": text}) for text in ASKED), "deck.jsonl")
    assert (deck.schema.game, faces(deck)) == ("say-anything", ASKED)


def test_a_deck_that_was_checked_as_json_can_be_read_again(read):
    deck = read("title,character,key_word,easy\n1984,Big Brother (BB),eye,yes")
    assert read(json.dumps({"cards": deck.cards, "problems": []}), "d.json").cards == deck.cards


@pytest.mark.parametrize(
    "sheets",
    [
        {"Scores": [["Name", "Points"], *[["Ana", 3]] * 9], "Sheet2": [[n] for n in FILMS]},
        {"Read me": [[f"Step {n} is this."] for n in range(9)], "Ours": [[n] for n in FILMS]},
        {"Sheet1": [[letter, 4] for letter in "ABCDEFGHI"], "Sheet2": [[n] for n in FILMS]},
        {"Ideas": [[f"Idea {n}"] for n in range(9)], "Cards": [[n] for n in FILMS]},
        {"Old": [["title"], ["Big"]], "Sheet2": [["id", "film"], *enumerate(FILMS)]},
    ],
)
def test_the_sheet_of_cards_is_the_one_that_is_read(read, workbook, sheets):
    assert faces(read(workbook(**sheets), "deck.xlsx")) == FILMS
