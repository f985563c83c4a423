"""Say Anything, as the host sees it, and what is settled in its lobby."""

from dataclasses import replace

from voicehost.core.cards import Cards
from voicehost.core.levels import suited_first
from voicehost.core.table import Privacy, Setup
from voicehost.dialogue.prompts import Choice, Question
from voicehost.games.game import Game, PhoneticKeys, TooFewCards
from voicehost.games.say_anything import length, reactions, rules, script, stage, views
from voicehost.games.say_anything.dealing import QUESTIONS_ON_A_CARD
from voicehost.games.say_anything.highlights import HIGHLIGHTS
from voicehost.games.say_anything.schema import SCHEMA
from voicehost.games.say_anything.state import Edition, State, census, standing
from voicehost.games.shared.seating import FEWEST
from voicehost.lang.en.intents import lobby as say
from voicehost.lang.en.words import counted

MOST_QUESTIONS = 120  # twice what twelve rounds offer


def _starter(setup: Setup) -> str:
    return f"Who is the {'youngest' if length.edition_of(setup) is Edition.LATER else 'shortest'}?"


def _lesson(setup: Setup) -> tuple[str, ...]:
    how = "on hidden fingers" if setup.privacy is Privacy.NONE else "in secret"
    if length.edition_of(setup) is Edition.LATER:
        how_long = f"We play {length.ROUNDS_IN_2013} rounds"
    else:
        how_long = f"Everyone asks {counted(length.questions_each(len(setup.players)), 'question')}"
    return (
        "Each round, one of you is the judge, and picks a question.",
        "The others all think at once, and give different answers. I play them back, numbered.",
        f"The judge chooses a favorite {how}, and gives no hints.",
        "Then the others each bet two tokens on what the judge chose.",
        "A right token is a point for you, and one for the judge. "
        "The favorite answer earns a point too. Three a round is the most.",
        "While someone is still thinking, you can change your answer: say change, and your name.",
        f"{how_long}, and whoever has the most points wins.",
    )


def _questions(setup: Setup, cards: Cards) -> tuple[Question, ...]:
    editions = (
        Choice(Edition.ORIGINAL.value, say.ORIGINAL_RULES),
        Choice(Edition.LATER.value, say.LATER_RULES),
    )
    return (Question("edition", "", editions),)


def _relevel(state: State, cards: Cards, setup: Setup) -> State:
    return replace(state, pile=suited_first(state.pile, cards, setup.table_levels, SCHEMA.faces))


def _pick(setup: Setup, cards: Cards, sounds: PhoneticKeys) -> Cards:
    if len(cards) < QUESTIONS_ON_A_CARD:
        raise TooFewCards(
            f"Say Anything needs {QUESTIONS_ON_A_CARD} questions for the judge to pick from, "
            f"and this deck has {len(cards)}."
        )
    return cards[:MOST_QUESTIONS]


SAY_ANYTHING: Game[State, views.TableView, views.SeatView] = Game(
    key="say-anything",
    title="Say Anything",
    pitch="Answer a question, and guess the judge's favorite.",
    called=say.SAY_ANYTHING,
    players=range(FEWEST, 9),
    schema=SCHEMA,
    state_type=State,
    starter=_starter,
    lesson=_lesson,
    questions=_questions,
    pick=_pick,
    relevel=_relevel,
    start=rules.start,
    apply=rules.apply,
    standing=standing,
    census=census,
    table_view=views.table_view,
    seat_view=views.seat_view,
    prompt=script.prompt,
    react=reactions.react,
    stage=stage.stage,
    secret=script.secret,
    highlights=HIGHLIGHTS,
    rewind=rules.rewind,
    move_names=reactions.MOVE_NAMES,
)
