import datetime
import io

import openpyxl
import pytest

from voicehost.errors import BadInput


def titles(deck):
    return [card["title"] for card in deck.cards]


def test_numbers_read_as_the_spreadsheet_shows_them(read, workbook):
    rows = [["Title"], [1984], [300.0], [2.5], [(7, "000")], [(1, "0%")], ["Ja\x1b[0mws"]]
    deck = read(workbook(cards=rows), "deck.xlsx")
    assert (titles(deck), deck.problems) == (["1984", "300", "2.5", "007", "100%", "Jaws"], ())


def test_a_name_that_became_a_date_is_reported(read, workbook):
    rows = [["title"], [(datetime.date(2020, 9, 11), "d-mmm")], ["Jaws"]]
    deck = read(workbook(cards=rows), "deck.xlsx")
    assert titles(deck) == ["Jaws"]
    assert deck.problems[0].startswith("Row 2 has a date")


def test_the_table_is_found_on_any_visible_sheet_and_anywhere_near_its_top(read, workbook):
    cards = [["Our deck"], [], ["", "Title", "Easy"], ["", "Jaws", True]]
    book = workbook(notes=[["Read me"]] * 9, hidden=[["title"], ["Old"]], cards=cards)
    deck = read(book, "misnamed.csv")
    assert (titles(deck), deck.cards[0]["easy"], deck.problems) == (["Jaws"], "yes", ())


def test_each_game_finds_its_own_sheet(read, workbook):
    book = workbook(names=[["title"], ["Jaws"]], red=[["card"], ["soup"]])
    assert read(book, "deck.xlsx", "things-you-can-say").cards == ({"card": "soup"},)


def test_a_second_sheet_of_cards_is_not_dropped_in_silence(read, workbook):
    deck = read(workbook(one=[["title"], ["Jaws"]], two=[["title"], ["Up"]]), "deck.xlsx")
    assert 'The sheet "two" is not read' in deck.problems[0]


def test_a_numbered_column_without_a_header_is_a_plain_list(read, workbook):
    deck = read(workbook(cards=[[1, "Jaws"], [2, 1984], [3, "I, Robot"]]), "deck.xlsx")
    assert (titles(deck), deck.problems) == (["Jaws", "1984", "I, Robot"], ())


def test_a_formula_without_a_result_is_reported(read):
    book, content = openpyxl.Workbook(), io.BytesIO()
    for text in ("title", "Jaws", '=UPPER("up")'):
        book.active.append([text])
    book.save(content)
    assert "formulas" in read(content.getvalue(), "deck.xlsx").problems[0]


def test_half_a_workbook_is_refused(read, workbook):
    with pytest.raises(BadInput, match="damaged"):
        read(workbook(cards=[["Jaws"]])[:900], "deck.xlsx")
