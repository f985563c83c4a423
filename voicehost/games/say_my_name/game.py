"""Say My Name and Everyone vs. Everyone, as the host sees them."""

from dataclasses import replace

from voicehost.core.cards import Cards
from voicehost.core.table import Setup
from voicehost.dialogue.prompts import Choice, Question, TimerKind
from voicehost.games.game import Game, TeamMode
from voicehost.games.say_my_name import stage, views
from voicehost.games.say_my_name.highlights import HIGHLIGHTS
from voicehost.games.say_my_name.rules import common, dealing, fairness, rewinding
from voicehost.games.say_my_name.schema import SCHEMA
from voicehost.games.say_my_name.script import lesson, prompts, reactions
from voicehost.games.say_my_name.state import State, census, standing
from voicehost.lang.en.intents import lobby as say
from voicehost.lang.en.words import listed, number

MOST_OWN_CARDS = 99

CARDS_EACH = Question(
    "cards",
    "",
    tuple(
        Choice(str(n), say.CARDS_EACH.of(count=number(n)) if n > 1 else say.ONE_CARD_EACH)
        for n in range(1, 11)
    ),
    offer="For a shorter game, say: three cards each.",
)


def _team_questions(setup: Setup, deck: Cards) -> tuple[Question, ...]:
    if dealing.uses_own_cards(setup):
        counts = range(len(setup.players), MOST_OWN_CARDS + 1)
        sizes = tuple(Choice(str(n), say.PILE_SIZE.of(count=str(n))) for n in counts)
        text = "We'll use your own cards, or names on slips of paper. How many are there?"
        return () if "cards" in setup.choices else (Question("pile", text, sizes),)
    categories = dealing.categories_of(deck, len(setup.players))
    if len(categories) < 2:
        return (CARDS_EACH,)
    names = listed((lesson.CATEGORY_NAMES[category] for category in categories), "or")
    choices = tuple(Choice(category, say.CATEGORIES[category]) for category in categories)
    return (Question("category", f"Which category: {names}?", choices), CARDS_EACH)


SAY_MY_NAME = Game(
    key="say-my-name",
    title="Say My Name",
    pitch="Teams guess famous names.",
    called=say.SAY_MY_NAME,
    players=range(4, 17),
    schema=SCHEMA,
    state_type=State,
    starter=lambda setup: "Who last won an Oscar, or else finished a book?",
    lesson=lesson.team_lesson,
    questions=_team_questions,
    pick=dealing.pick,
    start=common.start,
    apply=common.apply,
    standing=standing,
    census=census,
    table_view=views.table_view,
    seat_view=views.seat_view,
    prompt=prompts.prompt,
    react=reactions.react,
    stage=stage.stage,
    secret=prompts.secret,
    opening=reactions.opening,
    guesses=views.guesses,
    highlights=HIGHLIGHTS,
    rewind=rewinding.rewind,
    move_names=reactions.MOVE_NAMES,
    timer_kind=TimerKind.TURN,
    team_mode=TeamMode.TEAMS,
    for_odd_tables="everyone-vs-everyone",
    for_listeners="host-gives-clues",
    has_mime=True,
    by_level=True,
    relevel=fairness.relevel,
)

EVERYONE_VS_EVERYONE = replace(
    SAY_MY_NAME,
    key="everyone-vs-everyone",
    title="Everyone versus Everyone",
    pitch="Guess famous names, with no teams.",
    called=say.EVERYONE_VS_EVERYONE,
    players=range(3, 17),
    lesson=lesson.everyone_lesson,
    questions=lambda setup, deck: (CARDS_EACH,),
    team_mode=TeamMode.PLAYERS,
    for_odd_tables="",
    has_mime=False,
)
