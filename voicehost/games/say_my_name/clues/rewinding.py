"""Undo where the host gives the clues. What it has since read out earns nobody a point."""

from dataclasses import replace

from voicehost.core.cards import without
from voicehost.games.game import Rewound
from voicehost.games.say_my_name.clues.rules import Missed, State, next_card


def rewind(then: State, now: State) -> Rewound[State]:
    """A spare stands in for each card that has been named, or had a further clue read.

    With no spare left, a named card is passed over, and a clue that has been read stays read.
    """
    named = now.played + now.replaced + without(then.to_come, now.to_come + now.spares)
    is_same_card = now.to_come[:1] == then.to_come[:1]
    hinted = now.to_come[:1] if now.clue > max(then.clue * is_same_card, 1) else ()
    spares, pile = list(without(then.spares, named + hinted)), []
    for card in then.to_come:
        pile.append(spares.pop(0) if card in named + hinted and spares else card)
    replaced = then.replaced + without(then.to_come + then.spares, (*pile, *spares))
    if replaced == then.replaced and not hinted and then.to_come[0] not in named:
        return Rewound(then)
    state = replace(then, pile=tuple(pile), spares=tuple(spares), replaced=replaced)
    live = then.to_come[0]
    if live in named and then.clue:
        state = replace(state, missed=Missed(live, then.up, then.points, pile[0] != live))
    if pile[0] != live:
        why = "You've heard that one, so here's another." if then.clue else ""
        return Rewound(replace(state, clue=min(then.clue, 1)), why)
    if live in hinted:
        return Rewound(replace(state, clue=now.clue), "But that clue is out, so it counts.")
    if live not in named:
        return Rewound(state)
    while not state.finished and state.to_come[0] in named:
        state = next_card(state)
    if state.to_come[:1] == hinted:
        state = replace(state, clue=now.clue)
    return Rewound(state, "You've heard that one, and I have no spare.")
