"""Things You Can Say, as the host sees it, and what is settled in its lobby."""

from dataclasses import replace

from voicehost.core.cards import Cards
from voicehost.core.levels import suited_first
from voicehost.core.table import Privacy, Setup
from voicehost.dialogue.prompts import Choice, Question, TimerKind
from voicehost.games.game import Game, PhoneticKeys, TooFewCards
from voicehost.games.shared.seating import FEWEST
from voicehost.games.things_you_can_say import reactions, rules, script, stage, views
from voicehost.games.things_you_can_say.dealing import HAND
from voicehost.games.things_you_can_say.highlights import HIGHLIGHTS
from voicehost.games.things_you_can_say.schema import SCHEMA
from voicehost.games.things_you_can_say.state import State, census, standing
from voicehost.lang.en.intents import lobby as say
from voicehost.lang.en.words import counted, number

MOST_CARDS = 250
TARGETS = range(1, 11)


def _starter(setup: Setup) -> str:
    """Someone who does not read may be a child, though nobody has said so yet."""
    return f"Who last had a {'hug' if setup.has_children or setup.listeners else 'kiss'}?"


def _relevel(state: State, cards: Cards, setup: Setup) -> State:
    pile = suited_first(state.reds.pile, cards, setup.table_levels, SCHEMA.faces)
    return replace(state, reds=replace(state.reds, pile=pile))


def _lesson(setup: Setup) -> tuple[str, ...]:
    hand = "Each of you holds five red cards: people, places and things."
    if setup.privacy is Privacy.NONE:
        hand += " I read yours out on your turn."
    return (
        hand,
        "The dealer plays one. Everyone else offers one, and the dealer picks the best match.",
        "A white card joins them: one thing and another, or one thing but not another.",
        "For instance: things you can say about your dog, but not your teacher. "
        "You might answer: he loves a tummy rub.",
        "Everyone but the dealer gives a response, and the dealer picks the funniest.",
        f"That wins the white card. The first to {counted(rules.target_of(setup), 'card')} wins.",
    )


def _questions(setup: Setup, cards: Cards) -> tuple[Question, ...]:
    targets = tuple(
        Choice(str(target), say.FIRST_TO.of(count=number(target))) for target in TARGETS
    )
    return (Question("points", "", targets, offer="For a shorter game, say: first to three."),)


def _pick(setup: Setup, cards: Cards, sounds: PhoneticKeys) -> Cards:
    needed = HAND * len(setup.players)
    if len(cards) < needed:
        raise TooFewCards(
            f"Things You Can Say needs {needed} red cards for {len(setup.players)} players, "
            f"and this deck has {len(cards)}."
        )
    return cards[:MOST_CARDS]


THINGS_YOU_CAN_SAY: Game[State, views.TableView, views.SeatView] = Game(
    key="things-you-can-say",
    title="Things You Can Say",
    pitch="Find a funny line that fits two cards.",
    called=say.THINGS_YOU_CAN_SAY,
    players=range(FEWEST, 13),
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
    move_names=reactions.MOVE_NAMES,
    timer_kind=TimerKind.REPLY,
)
