"""What is said in the games in which names are guessed.

In a turn, a clue or a cheer must never be taken for a call. So "you got it" does not score, and a
guesser's "no idea" does not pass.
"""

from collections.abc import Iterable

from voicehost.lang.en.intents.references import listed
from voicehost.lang.phrasing import Phrasing, saying, worded

_DISCARD = (
    "([<do>] (drop|discard|remove|lose|ditch|bin|dump|get rid of|throw (out|away)"
    "|take (out|away))|<i> don't (want|like|know))"
)
_KEEP = "[<lets>] (keep|take|have|(hang|hold) on to)"
KEEP_NUMBERS = worded(f"{_KEEP} <number+>")
KEEP_FIRST = (
    saying("keep the first", "keep").also(f"{_KEEP} the (first|top) [one|card]") | KEEP_NUMBERS
)
KEEP_FIRST_FEW = KEEP_NUMBERS | saying("keep the first {count}", "keep").also(
    f"[{_KEEP}] the (first|top) ({{count}} [cards]|ones) [are fine]|you (pick|choose) [for me]",
    "<give> the first {count}|(these|those|they) are [all] fine|any {count} [will do]",
    "the (first|top) {count} (will do|are (good|okay))",
)
DROP_NUMBERS = worded(f"{_DISCARD} <number+>")
DROP_SEVERAL = saying("drop") | DROP_NUMBERS
_DROP = saying("drop {number}", "drop number {number}", "{number}").also(
    f"{_DISCARD} {{card}}|(throw|take) {{card}} (out|away)|{{card}} can go",
    "(<i> don't know|[i've] never heard of) {card} (get rid of|drop|bin|lose) <it>",
    "[i've] never heard of {card}|{card} (has to go|is out|goes)",
)

SCORE_IT = saying("score it").also(
    "[<you>] (score|count) <it>|that (counts|should count)",
    "[<you>] give (us|them|him|her) (the|a|that) point",
)
CORRECT = saying("correct") | SCORE_IT
DONT_KNOW = worded(
    "i (don't know|do not know|can't do) (this|that) (one|card|name)",
    "i don't know (who|what) (this|that) is",
    "[i've|i have] never heard of (<it>|him|her|them)",
)
PASS = DONT_KNOW | saying("pass").also(
    "[<lets>|<i>] (pass|skip) [[on] <it>]|[<give>|on to] [the] (next|another|a new) (one|card)",
    "next",
    "[<lets>] move on|[it's|that's|this is] too hard",
    "<give> (a different|another|the next) (one|card)|[<no>] too hard <give> another [one]",
    "(no idea|not a clue|too hard|i can't [do it]) (next [one|card]|pass|skip [it])",
    "[<do>] (put <it> back|leave <it>|come back to <it>)",
)
WRONG = saying("wrong").also(
    "[<no>] [that's|it's|that was] ([the|a] wrong [answer|guess|one|name]|incorrect)",
    "[<no>] (that's|it's) not (it|right|correct)|[<no>] (you|they|he|she) got it wrong",
)
FOUL = saying("foul").also(
    "[that's|it's|that was|i call] [a] foul|that's (cheating|not allowed|against the rules)",
    "you (can't|aren't allowed to) (say|do) that",
    "(you|he|she|they) said (the (word|name|key word)|part of (it|the name))",
    "(that's|you're) (a cheat|cheating)",
    "(you're|he's|she's) not (allowed|supposed) to (say|do) that|foul play",
    "(that was|that's) (more than one|two) (word|words)",
    "(i'm|we're) calling [a] foul",
)
_GIVING_UP = worded(
    "[<i>|<lets>] give (up|in)|[<i>] (don't know|dunno)",
    "[(i've|we've|<i> have) [got]] no (idea|clue)|(<i> haven't [got]|not) a clue",
    "<nobody> knows|[<i_am>] (stuck|stumped)|[<lets>|<i>] (pass|skip) [[on] <it>]",
    "[<lets>] move on|next card",
    "[<you>] tell (us|me) [the answer|(who|what) (it is|you are)]|what's the answer",
    "<give> the answer",
    "give up (what|who) is it|<i> give up (what|who) (is it|are you)",
    "(we'll|i'll) never get (it|this [one])|[it's|that's|this is] too hard",
    "<i> (can't (get|guess) it|surrender)|put us out of our misery|you've got (us|me)",
    "go on tell us",
    "[<no>] [<i>] can't (get|guess|do|work out) <it>|[<no>] (no idea|we give up)",
    "just tell (us|me)",
    "<no> (<i_am> (stuck|stumped)|<i> (give up|don't know))",
)
GIVE_UP = saying("we give up", "skip").also("next [one]") | _GIVING_UP

NEXT_CLUE = saying("next clue", "another clue", "next").also(
    "[<give>|what's|[<lets>] hear] (another|[the] (next|second|third|last)|one more|a"
    "|an easier) (clue|hint)",
    "[<give>] (more [clues]|another [one]|one more)|next one|<tell> more|keep going|hint|clue",
    "[<give>] clue [number] (two|three)|<want> (more|some) help",
    "(what else|anything else|any more [clues])|[<you>] (make it easier|give us more)",
    "what's next",
)
TELL_US = saying("pass", "I don't know", "we don't know", "I give up", "we give up") | _GIVING_UP

ONE_FEWER = saying("one fewer", "one less").also(
    "(we got|it was|that's) one (fewer|less|too many)|[<you>] take one (off|away)|minus one"
)
ONE_MORE = saying("one more", "we got one more").also(
    "we got another [one]|you missed one|[<you>] add one [more]|plus one"
)
NO_CORRECTIONS = saying("continue", "no", "go on", "ready").also(
    "<no>|none|no corrections|[that's|it's] [all] (right|correct|fine|good)",
    "[let's] (carry on|move on)",
)
RETIRE = saying("yes", "retire them").also(
    "<yes>|go ahead|[<do>] (retire|drop|get rid of) (<it>|them)|<i> give up"
)
KEEP_GOING = saying("no", "keep going", "ready").also(
    "<no>|[<lets>] (keep (going|trying|playing|them|it)|carry on|try again)|one more (go|try|lap)"
)

_TAKE_BACK = worded(
    "[<no>] (<i>|they|<nobody>) (didn't|never) [actually|really]"
    " (get|got|say|said|guess|guessed) {card}",
    "<nobody> (got|said|guessed) {card}",
    "[<no>] {card} ((doesn't|shouldn't|didn't) count|(was|is) (wrong|a (foul|mistake))"
    "|(wasn't|isn't) (right|guessed|ours))",
    "[<do>] (remove|cancel|don't count|take (off|away|back|out)) {card}",
    "[<do>] take {card} (off|away|back|out)|it wasn't {card}",
    "(<i>|they) (passed|skipped|missed) [on] {card}",
    "{card} (was (passed|skipped)|shouldn't be there|wasn't (one|said|one of them))",
    "<no> {card} (was wrong|doesn't count|wasn't right)",
)
_ALSO_GOT = worded(
    "[but|wait|hang on|hold on] (<i>|they) [also|did] (got|get|said|say|guessed|had) {card} [too"
    "|as well|also|right]",
    "(you (missed|forgot|left out|didn't (count|hear))|[<you>] (add|count)|what about"
    "|don't forget) {card} [too|as well]",
    "{card} (should count|counts|was right) [too|as well]|{card} (too|as well)",
    "[but] (<i>|they|he|she) [definitely|also|did] (got|get|shouted|said|guessed) {card}"
    " [too|as well|in time|first]",
    "(<i>|they) (should|need to) (get|have) (a|the) point for {card} [too|as well]",
    "you didn't (give us|say) {card}|(where's|plus) {card}",
    "[<no>] (somebody|someone) [did] (say|said|got) {card}",
)


def drop(place: int, count: int) -> Phrasing:
    return _DROP.of(number=str(place), card=listed(place, count))


def take_back(forms: Iterable[str]) -> Phrasing:
    card = saying(*forms)
    return saying(*(f"not {form}" for form in card.says)) | _TAKE_BACK.of(card=card)


def also_got(forms: Iterable[str]) -> Phrasing:
    card, leads = saying(*forms), ("we also got", "we got", "also")
    return saying(*(f"{lead} {form}" for form in card.says for lead in leads)) | _ALSO_GOT.of(
        card=card
    )
