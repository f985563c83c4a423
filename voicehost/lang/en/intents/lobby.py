"""What is said while the table is being set."""

from voicehost.lang.en.intents.replies import KNOWN
from voicehost.lang.phrasing import saying, worded

# Who plays.
THATS_EVERYONE = saying(
    "that's everyone", "that's everybody", "that's all", "that's it", "done", "nobody else"
).also(
    "[<no>] (that's|it's) (<everyone>|all|it|us|the lot|our lot|the last one"
    "|the whole (family|table)) [here|playing|there is]",
    "[<no>] [there's] (<nobody> else|no more [players|people|names]) [is playing]|[it's] just us",
    "let's (start|play|go|begin)",
    "[<i_am>] [all] (done|finished)|(we're all|everyone's|everybody's) (here|in)",
    "(you've|you) got (<everyone>|us all)",
    "[<no>] (just|only) (us|the) (two|three|four|five|six|seven|eight) [of us]",
    "[<no>] that's all [the players|for now]|[<no>] there's (two|three|four|five|six) of us",
    "[<no>] (everyone's|everybody's) (named|been said)|[<no>] that's the (end|last) [of (us|them)]",
)
WRONG_NAME = saying("wrong", "no", "that's wrong").also(
    "<no>|[you've|you] (got|heard|have) (<it>|the name|my name) wrong|you misheard [me|<it>]",
    "wrong name",
    "(that's|it's) not (right|it|(my|the|his|her|their) name|what i said)|<i> didn't say that",
    "(that's|it's) (the wrong name|not me)|(i'm|(he's|she's)) not called that",
    "(there's no|nobody's) [one] called that|[<do>] (take that (one|name) (off|back)|try again)",
)
INTRODUCTION = worded(
    "[hi|hello] (there's me <i_am>|<i_am>|it's|this is|that's|my name (is|was)|my name's"
    "|[you can] call me"
    "|i'm called|(he's|she's) called)",
    "(next|first|last|then) (is|it's|comes|we have)|there's|(we've|we) (got|have)|add|plus|also",
    "don't forget",
    "the players are|our names are|hi|hello",
    "me [i'm]|[there's] also|(here's|here is)|(my|her|his) name is|put down|<i> [also] have",
    "[<you>] (put|add|include|count) [down|in]|let's (add|have)",
    "[it's|this is|that's|there's] (my|our) [little|big|baby] [husband|wife|partner|boyfriend"
    "|girlfriend|son|daughter|brother|sister|grandson|granddaughter|niece|nephew|friend|neighbour]",
)
OWN_NAME = worded("i'm [called]|my name is|my name's")
AFTER_A_NAME = worded(
    "[is|are] (playing|here|next|first|last|joining|in) [too|as well]|too|as well|wants to play",
    "down [too|as well]|[is] (also|gonna be|going to be) playing|(is|are) (too|as well)",
)
NAMES = worded("[{introduction}] {name} [{later+}] [{after}] [{closing}]")
LATER_NAME = worded("[and] [then] {name}")
USE_A_NUMBER = saying("use a number", "give me a number").also(
    "([<do>] use|<give>) a number [instead]"
)
HEAD_COUNT = saying("{count}").also(
    "[there are|there's|we're|we have|it's] [just] {count} [of us|players|player|people] [playing]"
)
SOMEONE_JOINS = saying("someone joins", "add a player").also(
    "<someone> [else|new] (joins|is joining|wants to (join|play)|(has|just) (joined|arrived))"
    " [in|us|the game]",
    "[<do>] add <someone> [else|new]|(we've|we) (got|have) <someone> [else|new]|new player",
    "(can|may) i (join|play) [in|too]",
)
# Just after the names, only these and those whom this home knows are seated in one step.
RELATIVES = (
    *("Mum", "Mom", "Dad", "Grandma", "Grandpa", "Granny", "Grandad", "Gran", "Nan", "Nana"),
)
ALSO_PLAYS = saying("{name} is playing too").also(
    "(and|plus|also|add|don't forget|(<i>|you) (forgot|missed)) {name} [too|as well]",
    "{name} (is playing|wants to play) [too|as well]|{name} (too|as well)",
)
SOMEONE_IS_MISSING = saying("we forgot someone").also("(<i>|you) (forgot|missed) <someone>")
DOES_NOT_PLAY = saying("{player} isn't playing").also(
    "({player} isn't|{players} not) playing|{player} doesn't want to play",
    "({player} is|{players}) (just|only) watching|[<do>] (remove {player}|take {player} (off|out))",
)
NEW_PLAYERS = saying("new players").also(
    "[(we've|we) (got|have)|with|it's] (new|different|other) (players|people)",
    "[<lets>] change [the] players",
)

SAME_PLAYERS = worded("[it's] [the] same (players|people|lot|as before)|(that's|it's) us [again]")
START_AFRESH = worded(
    "[<no>] [<lets>] ([start|play] [a] new (game|one)|start (again|over|fresh|afresh))"
)

# Shortcuts.
JUST_START = saying("just start").also(
    "[<do>] just <start> [the game|playing|something|anything]|quick start|[<do>] get on with it",
    "[<do>] (skip (all this|the (setup|questions))|use the defaults)|surprise us",
)
SAME_AS_LAST_TIME = saying("same as last time").also(
    "[[<do>] (do|play|have)|it's] [the] same [game|thing] as"
    " (last (time|night|week)|before|yesterday|usual)",
    "[<do>] (do|play) what we (did|played) (last time|before|yesterday)|[just] like last time",
    "the usual|same again",
)

# Which game.
SAY_MY_NAME = saying("say my name").also(
    "the (<one> (with|in) teams|team <one>|names <one>|name game)", "the name <one>"
)
EVERYONE_VS_EVERYONE = saying("everyone versus everyone", "everyone against everyone").also(
    "(everyone|everybody) versus (everyone|everybody)|the <one> (with no|without) teams",
    "the (everyone|no teams) <one>",
    "[the <one> where it's] ((everyone|everybody) for themselves|every man for himself)",
)
SAY_ANYTHING = saying("say anything").also(
    "the (<one> with [the] (judge|questions|betting|bets)|(judge|question|betting) <one>)"
)
THINGS_YOU_CAN_SAY = saying("things you can say", "things").also(
    "the (things <one>|<one> with [the] red cards)"
)
HOST_GIVES_CLUES = saying(
    "you give the clues", "I give the clues", "host gives clues", "clues"
).also(
    "[the <one> where] (you|i|[the] host) (give|gives|do|does) [us] [the] clues"
    "|the (clue|clues) <one>",
    "the <one> with [the] clues",
)
LETS_PLAY = worded(
    "([<lets>] (play|start|switch to)|[<i>] fancy) [a (game|round) of] {game} [instead]",
    "{game} instead",
    "the {game} <one>",
    "<lets> (play|do|have) the {game} <one>",
)
SWITCH_TO_IT = worded(
    "[<lets>] (switch|change|try (it|that)|play that [one] [instead]|have no teams)"
)
STICK_WITH = worded(
    "[<no>] [<lets>] (stick (with|to)|stay with|keep) ({game}|<it>|what we (have|said))",
    "[<no>] [<i> still want [to play]|<lets> play] {game} [anyway|is fine]",
    "[<no>] [<lets>] (stay as we are|keep (it|things) (as it is|the same)"
    "|have (uneven teams|a team of three)|play (in teams|it anyway))",
    "[<no>] <want> teams",
)
DESCRIBE = saying("describe them", "what are they", "I don't know").also(
    "[<you>] (describe|explain|list) (<them>|each (one|game))",
    "<tell> (about (<them>|each (one|game))|more)",
    "what are (they|<them>) [like|about|again]|what's the difference [between them]",
    "how do they work",
    "(what|which) games (are there|(do you|have you) (have|got|know))",
    "<i> don't know (<them>|any of them)",
    "what (are|were) (the|our) (games|choices|options)|what do they (mean|involve)",
    "<i> don't know what they are|what (is|does) each [<one>] [do|like]",
    "<tell> [<bit>] [more] about (<them>|each (one|game))",
    "<i> don't know (any of (those|these|them)|the games)",
    "(never|haven't) heard of (them|any of them)",
)
_WHAT_TO_PLAY = (
    "((what|which [<one>]) (should|shall|can|could) we (play|pick|choose)"
    "|(what|which [<one>]) (do|would) you (recommend|suggest)"
    "|(what's|which [<one>] is) (best|good|a good <one>)"
    "|[<you>] (recommend|suggest) (one|a game|something)|any (suggestions|ideas))"
)
ADVICE = saying("what should we play").also(
    f"{_WHAT_TO_PLAY} [for us|tonight]|you (pick|choose|decide) [one|for us]|<i> can't decide"
)
ADVICE_FOR_CHILDREN = saying("what's good for children").also(
    f"({_WHAT_TO_PLAY}|something) (with|for) [a] <kids>",
    "((we've|we) (got|have)|there are) [a] <kids> [playing|here]",
)
ANOTHER_GAME = saying("another game", "a different game").also(
    "[<no>] [<lets> (play|try|do)|<want>|how about]"
    " (something (else|different|new)|[a] (different|new) <one>|another game)",
    "[<do>] (switch|change) [the] (game|games)",
)
PLAY_AGAIN = saying("play again").also(
    "[<lets>] (play|go|do) [<it>] again|again",
    "[<lets> (have|play)] (one more|another) [go|round|one]|one more (game|time)|[a] rematch",
    "same again",
)
GOODBYE = saying("goodbye").also(
    "bye [bye]|good (bye|night)|goodnight|<i_am> [all] (done|finished) [for (now|today|tonight)]",
    "that's (enough|it|all) [for (now|today|tonight)]|we've had enough",
    "[<lets>] (stop [there|here]|call it a (day|night))",
)

# Who listens, and who starts.
EVERYONE = saying("everyone", "all of us").also("<everyone> [would|does]|we all (would|do)")
ALL_READ = worded(
    "we (can all|all can|can|all) read|(everyone|everybody) (can read|reads)",
    "we'll [all] read [them]|we're [all] (fine|good)",
)
YOU_PICK = saying("you pick").also(
    "[<you>|you] (pick|choose|decide) [one|someone|somebody|for us] [at random]|[at] random",
    "[<do>] draw lots",
    "anyone|anybody|whoever|[<i>] don't (mind|care|know)|[it] doesn't matter|no idea",
    "[it's] up to you",
    "surprise us|[<do>] (flip|toss) a coin|<i> can't (remember|decide)",
)
PHONES_READY = saying("ready", "we're ready").also(
    "(we've all|everyone's|everybody's) joined|no phones"
)

# Teams.
TOGETHER = saying("together", "all together").also(
    "[<lets>|we] [all] [play|work|be|stay] [all] (together|as (one|a) [big] team|on the same team)",
    "[<want>] (one [big] team|no teams)|<everyone> together",
    "[<lets>] [put] <everyone> (on|in) (one|the same) team",
    "[<everyone>|us] against (you|the host)|as (one|a (group|family|team))",
    "[<lets>] (cooperate|work as a team)|[<lets>] [be] [all] on the same (side|team)",
    "<lets> do it [all] together",
)
IN_TEAMS = saying("teams", "in teams").also(
    "[[<lets>] (play|do|have|be|make|split [up]|go (with|for))|<want>] [in|into|as] teams",
    "[<lets>] (play against each other|compete|split up)|teams (would be|is|are) [more] <good>",
    "[<do>] (split|put|divide) us [up] (in|into) teams",
)
TEAM_COUNT = saying("{count} teams").also(
    "([<do>] (play|do|have|make [it]|split [up|us])|<want>|how about) [in|into] {count} teams"
)
TEAMS_ARE_FINE = worded(
    "(the|those|these) teams (are|sound|look) [<very>] <good>|<good> teams",
    "[<lets>] keep (them|those)",
    "(the|those|these) teams (work|will do)",
)
OWN_TEAMS = saying("we'll pick", "no", "our own teams").also(
    "<no>|[<lets>] (pick|choose|make|do) ([the|our|our own] teams|our own|them) [ourselves]",
    "<lets> (pick|choose) [ourselves]",
    "[<do>] (change|swap|mix up|redo) (the teams|them)",
    "[<want>] (different|other|new|our own) teams",
    "<i> don't like (that|those|them|(the|those|these) teams)|[<i_am>] not happy [with that]",
    "that's not fair",
    "<lets> (sort|work) (them|it|the teams) out [ourselves]|[<do>] mix (them|us|it) up",
    "<want> to be (with|on) (someone|somebody) else",
)
SIDES = worded("[it's|<lets> (have|do|play)] ({one} versus {other}|{other} versus {one})")
AND_PLAYER = worded("[and] {player}")
WHO_WITH_WHOM = saying("pick the teams").also(
    "[it's|<lets> (have|do|play)] {players+} versus {players+}",
    "[<do>] (put|swap) {player} (with|and) {players+} [together]",
    "({player} (wants to|should|can)|(can|could) {player}|<lets>) (be|go|play) with {players+}",
    "{player} {players+} (together|are a team|on one team)",
)
TEAM = saying("team {count}").also("(i'm|i'll be|i'll go|put me|i want to be) (on|in) team {count}")

# The cards, and the length of the game.
NO_SECRETS = saying("no screen", "our own cards").also(
    "([<lets>] (use|play with)|(we've|we) (got|have)) our own cards",
    "we (don't have a|have no) screen",
)
EASY_CARDS = saying("easy cards").also(
    "[[<do>] (use|deal|have|play with)|<give>] [the|some] (easy|easier|simple|kids|children's)"
    " (cards|ones|names|questions|mode) [for <kids>]",
    "[<do>] (make|keep) (it|them|the cards) (easy|easier|simple) [for <kids>]",
    "[<do>] (go|be) easy on (us|<kids>)|[<want>] (something|it) (easy|easier) [for <kids>]",
    "(easy|easier) (mode|please)",
)
ALL_CARDS = saying("all the cards").also(
    "[[<do>] (use|deal|have|play with)|<give>]"
    " (all [of] [the]|[the] (normal|regular|usual|hard|harder)) cards"
)
_LENGTH = "[[<do>] (do|have|play|deal|make it)|<give>|only]"
ONE_CARD_EACH = saying("one card each", "one each").also(
    f"{_LENGTH} one card (each|per (player|person))"
)
CARDS_EACH = saying("{count} cards each", "{count} each").also(
    f"{_LENGTH} {{count}} [cards] (each|per (player|person))"
)
PILE_SIZE = saying("{count}", "{count} cards").also(
    "(there are|there's|(we've|we) (got|have)|it's) {count} [cards|slips|names|of them]"
)
FIRST_TO = saying("first to {count}", "play to {count}").also(
    f"{_LENGTH} (first to|up to|to) {{count}} [points|cards|wins]"
)
ORIGINAL_RULES = saying("original rules").also(
    "[[<lets>] (use|play [by])] the (original|old|classic) rules"
)
LATER_RULES = saying("twelve rounds", "2013 rules").also(
    "[[<lets>] (use|play [by])] (twelve rounds|the (new|newer|later) rules)"
)
CATEGORIES = {
    "title": saying("titles", "title").also("the titles [<one>]|films|movies"),
    "character": saying("characters", "character").also(
        "the (characters|character) [<one>]|people"
    ),
    "anything": saying("anything goes", "anything").also("the anything [goes] <one>"),
}

# The rules.
PLAY = KNOWN | saying("play", "let's play").also(
    "[<do>] [just] (start|begin|play|get (started|going|on with it)|crack on) [the game|playing]",
    "let's (go|do this)|[<i_am>] [all] (ready|set) [to <start>]|<i_am> (good|fine|okay)",
    "<i_will> (pick it up|learn|work it out) [as we go]|[let's] (give it a (go|try)|have a go)",
    "go for it|bring it on",
)
TEACH = saying("teach me").also(
    "[<you>|you'd better|you should] (teach (me|us)|explain [<it>|them|the (rules|game)]"
    "|tell (me|us) [the rules|how to play|how it works])",
    "how (do (you|we|i) play|does (it|the game) (work|go)) [<it>]|what are the rules",
    "[<want>|<hear>] the rules|remind (me|us) [[of] the rules|how to play]",
    "(i've|we've|<i> have|<i>) never played [<it>] [before]|<i> haven't played [<it>] [before]",
    "(it's|this is) (my|our) first time",
    "<i> (don't know|forgot|can't remember) (how [to play]|the rules)",
    "<i> (don't|do not) know (it|this (game|one))|(i'm|we're) new [to (it|this)]",
    "[<you>] (go|run) (over|through) (them|the rules)|how does (this|that) (game|one) work",
    "[<give>|<want>] a [quick] (reminder|recap|refresher)",
)
SKIP_RULES = saying("skip", "ready")
RULES_AGAIN = saying("again", "say that again").also(
    "(<hear>|[<you>] explain) [<it>|them|the rules] <again>|[<you>] repeat [<it>|them|the rules]",
    "one more time|once more",
    "<i> (don't|didn't) (get|understand|follow|catch) [<it>]|<i_am> confused|pardon|what was that",
)
NOT_YET = worded("not yet")
