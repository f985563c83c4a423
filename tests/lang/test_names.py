"""Which typed lines name a card. Speech is given the same forms."""

import pytest

from voicehost.core.cards import first_form
from voicehost.core.moves import Move
from voicehost.dialogue.grammar import MatchMode
from voicehost.dialogue.prompts import Option
from voicehost.dialogue.text_match import within
from voicehost.lang.en.names import forms, forms_in_play, parse_name
from voicehost.lang.phrasing import saying


def names_it(line, cell, *others, players=()):
    says = forms_in_play((cell, *others), players)[0]
    return bool(within(line, (Option(Move("guess"), saying(*says), MatchMode.NAME),)))


@pytest.mark.parametrize(
    ("cell", "right", "never"),
    [
        ("Madonna (singer)", "madonna", "she is a singer"),
        ("Madonna (Singer)", "madonna", "singer"),
        ("Venus (The Planet)", "venus", "planet"),
        ("Dune (2021 film)", "dune", "a 2021 film"),
        ("Napoleon (1769-1821)", "napoleon", "1769 1821"),
        ("Cleopatra (69-30 BC)", "cleopatra", "69 30 bc"),
        ("Batman (Film, 1989)", "batman", "film|1989"),
        ("The Office (US)", "office", "tell us"),
        ("Pelé (Brazilian Footballer)", "pele", "brazilian footballer"),
        ("Paris (Capital of France)", "paris", "the capital of france"),
        ("Olaf (from Frozen)", "olaf", "he is from frozen"),
        ("Olaf [Frozen]", "olaf", "frozen"),
        ("Dumbo (elephant)", "dumbo", "an elephant"),
        ("Jaws (shark)", "jaws", "shark"),
        ("Sting (singer; Gordon Sumner)", "gordon sumner", "singer"),
        ("Mulan (Fa Mulan) (1998) [Disney]", "fa mulan", "1998|disney"),
        ("Cher (3 points)", "cher", "3 points"),
        ("Grandma (granny; nana)", "granny|nana", ""),
        ("Bicycle (bike)", "bike", ""),
        ("Sing (Singing; Song)", "song", ""),
        ("Spain (Spanish)", "spanish", ""),
        ("Prince (aka The Artist)", "the artist", ""),
        ("James Bond (007)", "double oh seven", ""),
        ("Nineteen Eighty-Four (1984)", "1984", ""),
        ("Война и мир (war and peace)", "war and peace", ""),
        ("(500) Days of Summer", "500 days of summer|days of summer", "500"),
        ("Star Wars: Episode IV - A New Hope", "star wars", "star|a new hope"),
        ("Mission: Impossible - Fallout", "mission impossible", "mission"),
        ("Avengers: Endgame", "the avengers", ""),
        ("Alien: Covenant", "alien covenant", "an alien"),
        ("It: Chapter Two", "it chapter two", "is it scary"),
        ("Kill Bill Vol. 1", "kill bill", "bill"),
        ("Indiana Jones and the Last Crusade", "indiana jones", "crusade"),
        ("The Old Man and the Sea", "old man and the sea", "an old man"),
        ("Beauty and the Beast", "beauty and the beast", "beauty"),
        ("Good Morning, Vietnam", "good morning vietnam", "good morning"),
        ("Toy Story 2", "toy story two", "toy story"),
        ("Dr. Martin Luther King, Jr.", "martin luther king|doctor martin luther king", "king"),
        ("Sir Elton John", "elton john", "john"),
        ("Count Dracula", "dracula", "count"),
        ("Queen Elizabeth II", "queen elizabeth|elizabeth the second", "elizabeth taylor"),
        ("Samuel L. Jackson", "samuel jackson", "jackson"),
        ("Kermit the Frog", "kermit", "frog"),
        ("Dr. Pepper", "doctor pepper", "salt and pepper"),
        ("Doctor Who", "dr who", "who"),
        ("Captain America", "captain america", "america"),
        ("King Kong", "king kong", "hong kong"),
        ("Prince Harry", "prince harry", "harry potter"),
        ("King of the Hill", "king of the hill", "top of the hill"),
        ('Dwayne "The Rock" Johnson', "dwayne johnson|the rock", "rock music"),
        ("Earvin 'Magic' Johnson", "magic johnson|earvin johnson", "magic"),
        ("Bruce Wayne/Batman", "batman|bruce wayne", "bruce"),
        ("Eminem aka Slim Shady", "eminem|slim shady", ""),
        ("Face/Off", "face off", "face|off"),
        ("Fahrenheit 9/11", "fahrenheit 9 11", "11"),
        ("Deal or No Deal", "deal or no deal", "deal|no deal"),
        ("Heads or Tails", "heads or tails", "tails"),
        ("Hobbit, The (1937)", "the hobbit", "1937"),
        ("Einstein, Albert", "albert einstein", "albert"),
        ("Tom & Jerry", "jerry and tom", "tom"),
        ("Dr Jekyll and Mr Hyde", "jekyll and hyde", ""),
        ("<em>Little Women</em> (<b>novel</b>)", "little women", "novel"),
        ("Ben &amp; Jerry&#39;s", "ben and jerry's", ""),
        ("A$AP Rocky", "asap rocky", ""),
        ("Guns N' Roses", "guns and roses|guns n roses", "roses"),
        ("Singin' in the Rain", "singing in the rain", ""),
        ("Life of π", "life of pi", ""),
    ],
)
def test_what_a_fair_person_accepts_scores_and_a_clue_does_not(cell, right, never):
    assert [line for line in right.split("|") if not names_it(line, cell)] == []
    assert [line for line in never.split("|") if names_it(line, cell)] == []


@pytest.mark.parametrize(
    ("cell", "line", "other"),
    [
        ("Star Wars: A New Hope", "star wars", "Star Wars: The Last Jedi"),
        ("Dr. Watson", "watson", "Emma Watson"),
        ("Robert Downey Jr.", "robert downey", "Robert Downey Sr."),
        ("Count Dracula", "dracula", "Vlad (Dracula)"),
    ],
)
def test_a_derived_form_that_could_mean_another_card_does_not_count(cell, line, other):
    assert names_it(line, cell, "Jaws")
    assert not names_it(line, cell, other)
    assert set(forms(cell)).isdisjoint(forms(other))  # so both can still be dealt


def test_nor_does_one_that_is_a_players_name():
    assert not names_it("kermit", "Kermit the Frog", players=("Ana", "Kermit"))


def test_hints_are_kept_as_written_and_apart_from_the_name():
    cell = "Mulan (Fa Mulan) (1998) [Disney]"
    assert (first_form(cell), parse_name(cell).hints) == ("Mulan", ("1998", "Disney"))


@pytest.mark.parametrize(
    "cell", ["", "()", "(a)", "a ()", "/", "x (;)", '"" a', "Dr. ", "? (1999)"]
)
def test_a_cell_with_next_to_nothing_in_it_has_its_own_text_for_a_form(cell):
    assert forms_in_play((cell,))[0][:1] == ((first_form(cell),) if cell else ())
