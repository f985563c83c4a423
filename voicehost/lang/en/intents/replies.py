"""Replies that many prompts share."""

from functools import lru_cache

from voicehost.core.table import Players
from voicehost.lang.en.intents.references import numbered
from voicehost.lang.en.normalize import readings
from voicehost.lang.en.words import number
from voicehost.lang.phrasing import Phrasing, saying, worded

YES = saying("yes", "yeah", "okay", "sure").also(
    "<yes>",
    "[that's|it's|they're|those are|(that|it|they) (sounds|sound|looks|look)|sounds|looks]"
    " [<very>] <good>"
    " [(with|by|to) (me|us)]",
    "[that's] correct|that's (it|us)|exactly|[that] works|that'll (do|work)|suits (me|us)|deal",
    "go (ahead|on|for it)|[let's] do (it|that)|[let's] go (for it|with that)|why not|please [do]",
    "let's",
    "[(that's|what) a] (good|great) idea|sounds like (fun|a plan)|if you (like|want)|might as well",
    "<i> (do|can|would|are|am|did|will|agree)|it is|<i> (guess|think|suppose) so",
    "(i'd|we'd) (like|love) (that|to)",
    "[<i_am>] [<very>] happy [with (that|those|them)]|<i> (like|love) (it|that|them|those)",
)
NO = saying("no", "nope", "no thanks").also(
    "<no>",
    "<i> (don't|can't)|<i> don't (think so|want to|want that)|[i'd|we'd] rather not|let's not",
    "better not",
    "not (now|today|tonight|this time|at all|quite)|no need|[that's] not (right|necessary)",
    "maybe later",
)
READY = saying("ready", "I'm ready").also(
    "[<i_am>|everyone's|everybody's] [all] (ready|set|good to go) [to <start>|when you are]",
    "[<do>] (start|begin) [<clock>|[the|my|our] (turn|round|go)]",
    "[let's] go|let's (<start>|do (it|this))|go (ahead|for it)|here we go|off we go",
    "ready steady go",
    "bring it on|hit (me|it)|fire away|<i_am> good|<give> the (first|next) (card|clue)",
    "(i've|we've|i) got (it|the (screen|phone|earpiece))",
)
# Where the host has just asked "Ready?". During a pause, a yes is only talk.
WE_ARE_READY = READY | saying("we're ready").also(
    "<yes>|<i> (am|are)",
    "[on to the] next (turn|team|player|round|go)|[let's] (carry on|move on|continue)",
)
NOBODY = saying("nobody", "no one").also(
    "[it was|that was] <nobody> [did|does|has|is|would|here|at all|else]",
    "<nobody> (got|guessed|said|wants|needs) (<it>|to)",
)
NEVER_MIND = saying("never mind", "nobody", "cancel").also(
    "<nobody>|<no>|nevermind|nothing|(cancel|forget|ignore|leave) <it>|[it] doesn't matter|not you",
    "(my|a) mistake|false alarm|(it's|that's) (okay|fine|alright)",
    "<i> changed (my|our) (mind|minds)",
)
RESUME = saying("resume").also("[<do>] (resume|unpause) [the game|play]|<i_am> [all] back")
CARRY_ON = saying("carry on").also(
    "[<do>] (carry on|continue|keep (going|playing)|play on|pick (it up|up where we left off))"
    " [playing|with (it|that|the game)|the game]",
    "[<lets> (get|go)] back to (it|the game)|let's finish (it|that)",
)
KNOWN = worded(
    "<i> [all|already] (know|remember|understand)"
    " [<it>|them|the (rules|game)|how [to play|it (works|goes)]"
    "|what to do]",
    "[<i>|we've|i've] (got|get) it|understood|[that] makes sense|(i've|we've) played [<it>] before",
    "[<do>] skip (<it>|them|the (rules|rest|explanation|instructions))",
    "<i> don't need (them|the rules|<it>)|no (rules|need [to explain])|don't bother",
)
ENOUGH = saying("skip", "stop", "enough").also("that's enough|stop talking|be quiet") | KNOWN

_PARDON = (
    "<hear> (<it>|the (question|clue|last (bit|part))) <again>",
    "[<you>] repeat [<it>|yourself|the (question|clue)]",
    "pardon [me]|come again|say again|sorry what|what was (that|it) [again]",
    "what did you [just] say",
    "(what's|what was) the (question|clue|phrase) [again]",
    "<i> (didn't|couldn't) [quite] (hear|catch) [<it>|you|the (question|clue)]|<i> missed <it>",
)
PARDON = saying("say that again").also(*_PARDON)

# These ask for nothing, and are nobody's answer.
HOLD_ON = worded(
    "<um>|oh|ooh|well",
    "[no] (hang on|hold on|wait|hold up|hold it) [<moment>] [<i_am> [still] (thinking|deciding)]",
    "(just|give (me|us)|<i> need|wait) <moment> [to think]|one (sec|second|moment|minute)",
    "bear with (me|us)",
    "let (me|us) (think|see|have a think) [about <it>] [[for] <moment>]|let's (see|think)",
    "[<i_am>] [still] (thinking|deciding)|[<i_am>] not (sure|ready) [yet]|<i> don't know yet",
    "(that's|this is|it's) [a] (hard|tricky|tough|difficult) [one|question]|good question",
    "what (shall|should|can|do) i (say|put)",
)
MYSELF = worded(
    "[it was|that was|it's|that's|that would be] (me|mine)|i (did|do|am|would|was|got it)"
)

CARD_AGAIN = saying("card again", "say it again").also(
    "<hear> (the|my) (card|cards|hand) <again>|(what's|what was) (the|my) card [again]"
)
WORD_AGAIN = saying("again", "say it again", "ready").also(*_PARDON)
USE_IT_ANYWAY = saying("use it anyway").also(
    "[<lets>] (use it|carry on) anyway|<nobody> [else] can hear it"
)

THAT_ONE = saying("that one", "this one").also(
    "[[<lets>] <take>|<chose>|<want>|<i> [really] (like|love)] (that|this) <one>",
    "([<lets>] <take>|<want>|<i> [really] (like|love)) (that|this|it)",
    "[that's|this is|it's] a (good|great|nice|fun|funny) <one>|(good|nice) one|that's (it|the one)",
    "(that's|[that|this] one's|(that|this) one is|sounds) [<very>] <good>|perfect|that'll do",
    "stop [there]",
    "yes|yeah|yep|yes please",
)
NEXT = saying("next", "next one").also(
    "[<give>|on to|what's|[<do>] (read|hear|try)] [the] (next|another|a different) [<one>]",
    "<no>|not (that|this) [<one>]|<i> don't (like|want) (<it>|(that|this) <one>)|[too] boring",
    "[<do>] (keep (going|reading)|carry on|move on|continue|skip <it>)",
    "what else [is there|have you got]",
)
BACK = saying("go back", "the one before").also(
    "[<do>] go back [one|a <one>]|back [one]",
    "[what was|[<do>] go back to] [the] (<one> before [that]|previous [<one>]) [again]",
)
# While a list is being read, its end has not been heard.
JUST_BEFORE = worded("[what was|[<do>] go back to] the last <one> [again]")
ALL_AGAIN = worded(
    "<hear> <them> [all] <again>|[<you>] (repeat|replay) <them>|[<lets>] hear <them>",
    "(what were|what are|<tell>) (they|<them>) [again]|remind (me|us)|one more time|once more",
    "<i> (forgot|can't remember) [<them>|what they were]",
)
READ_AGAIN = ALL_AGAIN | saying("again", "read them again", "say them again").also(
    "[<do>] start (again|over|from the (top|start|beginning))|from the top"
)

_CHOICE = worded(
    "{it}",
    "([<lets>] <take>|<chose>|<want>|<give>|<i> [really] (like|love|liked|loved)|i'd say|how about"
    "|make it|[<do>] go back to) {it} [<best>]",
    "(it's|it was|that's|it's (got to|gotta) be|[it] (has to|must) be|[it's] (got to|gotta) be)"
    " {it}",
    "((my|our) (favourite|choice|pick|answer|vote)|<best>) (is|was|goes to) {it}",
    "{it} (it is|wins|wins it|gets it|gets (my vote|the (point|card))"
    "|(is|was) (<best>|my favourite)"
    "|goes best|sounds <good>|made me laugh [the most])",
    "([<do>] give (it|the (point|card))|[the] (point|card) [goes]) to {it}",
)
_PLAYER = saying("{player}", "player {seat}", "seat {seat}")
_ABOUT_A_PLAYER = worded(
    "((that|it) (was|is|would be|will be|must be|should be)|(that's|it's|that'll be|that'd be))"
    " {it}",
    "{it} (did|does|is|was|has|would|will|can|won|(got|guessed|said|had) <it> [first|right])",
    "[let] {it} [can|should|will|wants to] (go first|goes first|start|starts|begin)",
    "[<lets>] start with {it}",
    "{it} (is|was) (first|[the] (youngest|shortest|oldest))|(point|one) (for|to) {it}",
    "{it} (would rather|wants to|needs to|will) (listen|hear them)",
    "{it} (can't (read|see)|is (leaving|going))",
)


@lru_cache(maxsize=1024)
def choosing(thing: Phrasing) -> Phrasing:
    """Its keyphrases, and every way of saying that it is the one."""
    return saying(*thing.says) | _CHOICE.of(it=thing)


def item(place: int) -> Phrasing:
    """Chooses by number alone, from 1. `references.listed` knows more of the thing."""
    return choosing(numbered(place))


@lru_cache(maxsize=256)
def called(players: Players, name: str) -> Phrasing:
    """A player answers to their name, and to their seat unless that is another player's name."""
    ways = _PLAYER.of(player=name, seat=number(players.index(name) + 1)).says
    taken = {readings(other) for other in players if other != name}
    return saying(*(way for way in ways if readings(way) not in taken or way == name))


@lru_cache(maxsize=256)
def player(players: Players, name: str) -> Phrasing:
    """The answer to any question that asks who."""
    who = called(players, name)
    return choosing(who) | _ABOUT_A_PLAYER.of(it=who)


def about(players: Players, name: str, phrasing: Phrasing) -> Phrasing:
    """Fills the slots `{player}` and `{players}`, which is the possessive."""
    return phrasing.of(player=called(players, name), players=f"{name}'s")
