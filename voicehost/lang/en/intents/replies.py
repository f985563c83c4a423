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
    "(that'll|that would|that'd) (do [nicely]|be <good>)|[<i>] don't mind",
    "no (problem|complaints)|no objections|[let's] give it a (go|try)",
)
NO = saying("no", "nope", "no thanks").also(
    "<no>",
    "<i> (don't|can't)|<i> don't (think so|want to|want that)|[i'd|we'd] rather not|let's not",
    "better not",
    "not (now|today|tonight|this time|at all|quite)|no need|[that's] not (right|necessary)",
    "maybe later",
    "no (ta|way)|not for (me|us)|<i_am> (good|fine|okay) (thanks|thank you)",
    "<no> <i_am> (good|fine|okay|all right)",
)
READY = saying("ready", "I'm ready").also(
    "[<i_am>|everyone's|everybody's] [all] (ready|set|good to go) [to <start>|when you are]",
    "[<do>] (start|begin) [<clock>|[the|my|our] (turn|round|go)]",
    "[let's] go|let's (<start>|do (it|this))|go (ahead|for it)|here we go|off we go",
    "ready steady go",
    "bring it on|hit (me|it)|fire away|<i_am> good|<give> the (first|next) (card|clue)",
    "(i've|we've|i) got (it|the (screen|phone|earpiece))",
    "[<i_am>] ready (to go|as (i'll|we'll) ever be)|born ready|action",
    "(let's|lets) (have it|roll)|you can (start|go)|start (it|us) [off|up]",
    "<i_am> [all] (here|listening)",
    "[okay] (off you go|go for launch|on your marks|three two one [go])",
)
# Where the host has just asked "Ready?". During a pause, a yes is only talk.
WE_ARE_READY = READY | saying("we're ready").also(
    "<yes>|go on|<i> (am|are)|[that's|it's] [all] (right|correct|good) next (team|turn|player)",
    "[that's|it's] all (right|correct|good)|who's next let's go",
    "[on to the] next (turn|team|player|person|round|go)|[let's] (carry on|move on|continue)",
)
NOBODY = saying("nobody", "no one").also(
    "[it was|that was] <nobody> [did|does|has|is|would|here|at all|else]",
    "<nobody> (got|guessed|said|wants|needs) (<it>|to)",
    "<nobody> (gets|deserves) (it|the point)|no (point|points)",
    "<nobody> here (has|did|does|is)|not any of us|don't give (it|the point) to (anyone|anybody)",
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
    "[<i>|we've|i've] (got|get) (it|the (idea|gist))|understood|[that] makes sense"
    "|(i've|we've) played [<it>] before",
    "[<do>] skip (<it>|them|the (rules|rest|explanation|instructions))",
    "<i> don't need (them|the rules|<it>)|no (rules|need [to explain])|don't bother",
    "<i> (played|did) <it> (before|yesterday|last (time|week|night|year))",
    "(we've|i've) (done|heard) (<it>|them) [before|already]|(that's|it's|all) clear",
    "(sounds|seems) (easy|simple) [enough]|<i> follow|<i_am> with you|no questions",
)
ENOUGH = saying("skip", "stop", "enough").also("that's enough|stop talking|be quiet") | KNOWN
# Fewer than `YES`, which holds what a clue-giver says to a guesser: "exactly", "that's it".
ACCEPT = saying("yes", "yes please").also("<yes>|go on then|please do|do (it|that)")

_PARDON = (
    "<hear> (<it>|the (question|clue|last (bit|part))) <again>",
    "[<you>] repeat [<it>|yourself|the (question|clue)]",
    "pardon [me]|come again|say again|sorry what|what was (that|it) [again]",
    "what did you [just] say",
    "(what's|what was) the (question|clue|phrase) [again]",
    "<i> (wasn't|weren't) listening|(i've|i) (forgot|forgotten) the question",
    "what did (it|he|she) say",
    "<give> (<it>|the (question|clue)) again",
    "<i> (didn't|couldn't) [quite] (hear|catch) [<it>|you|the (question|clue)]|<i> missed <it>",
)
PARDON = saying("say that again").also(*_PARDON)
THE_QUESTION = frozenset(("question", "phrase"))  # with one of these, it asks for nothing else

LOST = saying("what do I do now").also(
    "is it (my (turn|go)|me [now]|recording|listening)|what (do|should) i do",
    "what am i (meant|supposed) to (do|say)",
)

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
    "(hang on|hold on|wait) (i've nearly got (it|one)|i'm not (ready|done))",
    "<i> (need|want) to think|nearly [there|ready]|[my] mind's (gone blank|blank)",
    "(oh|ooh) (dear|gosh|no|boy)|gosh|thinking",
)
THINKING = worded("i'm [still|trying to] (thinking|think)|let me (think|see)|give me <moment>")
SPEAKER = "I"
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
    "[<lets>] (ask|do|use|keep) (that|this) [<one>]",
    "(that|this) <one> (will do|is (it|the one)|sounds <good>)|that's (funny|my one)|<i> love it",
)
NEXT = saying("next", "next one").also(
    "[<give>|on to|what's|[<do>] (read|hear|try)] [the] (next|another|a different) [<one>]",
    "<no>|not (that|this) [<one>]|<i> don't (like|want) (<it>|(that|this) <one>)|[too] boring",
    "[<do>] (keep (going|reading)|carry on|move on|continue|skip <it>)",
    "what else [is there|have you got]",
    "(that's|it's|that one's) [<bit>|too|so] (boring|rubbish|silly|dull|hard|no good)|pass",
    "[<do>] (read on|go on)|any (more|others)|<want> (something|a) (else|better one)|not keen",
    "no good",
    "<i> don't (fancy|know) <it>|something else|nah not <it>",
)
BACK = saying("go back", "the one before").also(
    "[<do>] go back [one|a <one>]|back [one]",
    "[what was|<give>|[<do>] go back to] [the] (<one> before [that]|previous [<one>]) [again]",
)
# While a list is being read, its end has not been heard.
JUST_BEFORE = worded("[what was|[<do>] go back to] the last <one> [again]")
ALL_AGAIN = worded(
    "<hear> <them> [all] <again>|[<you>] (repeat|replay) <them>|[<lets>] hear <them>",
    "(what were|what are|<tell>) (they|<them>) [again]|remind (me|us)|one more time|once more",
    "<i> (forgot|can't remember) [<them>|what they were]",
    "(<hear>|[<you>] run through) <them> [all] [out] (again|one more time)",
    "(i've|we've) forgotten [<them>|what they were]|can (i|we) (have|get) <them> again",
    "[wait|hang on] what did (<everyone>|they|people) (say|put|answer) [again]",
    "what was [number] (one|two|three|four|five) again|what (have|did) we (got|have) [again]",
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
    "{it} (would be <good>|will do|for the win|by (far|a mile)|all the way|hands down"
    "|is (my|the) (pick|choice|one)|(wins|gets) <it>|takes it|[is|was] <best>)",
    "(<i_am> giving|<i> give|<i_will> give) (it|the (point|card)) to {it}",
    "(i'm|we're) (gonna|going to) have to (say|go with) {it}|(stick|put) (me|us) down for {it}",
    "{it} [is|was|sounds|looks] (perfect|ideal|the one|spot on)",
    "[<lets>] (put down|lay down|throw in) {it}|[<lets>] give {it} a (go|try)|{it} should win",
    "{it} (has it|nailed it)",
    "(it's|that's|it was|that was|that'd be) <surely> {it}",
    "{it} [is|was|sounds] (better|funnier|the better <one>)|[it's] {it} by a (mile|long way)",
)
_PLAYER = saying("{player}", "player {seat}", "seat {seat}")
_THEIRS = worded(
    "[that's|it's|that was|it was] {players} (point|card|guess|turn|go|one)",
    "(that|this) (one's|one is|is|was) {players}",
)
_ABOUT_A_PLAYER = worded(
    "((that|it) (was|is|would be|will be|must be|should be)|(that's|it's|that'll be|that'd be))"
    " {it}",
    "{it} (did|does|is|was|has|would|will|can|won|(got|guessed|said|had) <it> [first|right])",
    "[let] {it} [can|should|will|wants to] (go first|goes first|start|starts|begin)",
    "[<lets>] start with {it}",
    "{it} (is|was) (first|[the] (youngest|shortest|oldest))|(point|one) (for|to) {it}",
    "{it} (would rather|wants to|needs to|will) (listen|hear them)",
    "{it} (can't (read|see)|is (leaving|going))",
    "{it} [just] (got there|was) (first|quickest|fastest)",
    "{it} [just] beat (him|her|me|us|them|everyone) [to it]",
    "{it} (shouted|called|answered) [it] [out] [first]|(one|a point) (for|to) {it}",
    "{it} (goes|gets to (go first|start)|can go)",
    "[me|that's me] (i'm|it's me) {it}|me {it}",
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
    who |= worded("(little|young|old|our|my) {player}").of(player=name)
    return choosing(who) | _ABOUT_A_PLAYER.of(it=who) | _THEIRS.of(players=f"{name}'s")


def about(players: Players, name: str, phrasing: Phrasing) -> Phrasing:
    """Fills the slots `{player}` and `{players}`, which is the possessive."""
    return phrasing.of(player=called(players, name), players=f"{name}'s")
