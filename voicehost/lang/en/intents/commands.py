"""What may follow the wake word."""

from voicehost.lang.en.intents import lobby, replies
from voicehost.lang.phrasing import Phrasing, saying, worded


def _command(*says: str, like: Phrasing) -> Phrasing:
    """With the wordings of a reply, but only its own keyphrases, which are always listened for."""
    return saying(*says) | worded("{reply}").of(reply=like)


_SPEAK = "[<you>] [speak|talk|read|say it|go|be] [<bit>]"
_TURN = "[the|this|my|our|their] (turn|go)"
_GAME = "[the|this] game"

UNDO = saying("undo", "undo that", "take that back").also(
    "[<do>] (undo [<it>|the last (one|move|point|card|thing)]"
    "|take (<it>|(that|the) [last] (point|one)) (back|away|off)|go back [one|a step]|rewind)",
    "[<no>] ((<i>|<nobody>|they) (didn't|never) (say|said|get|got|mean) <it>|<nobody> said <it>"
    "|you (misheard [me|us|<it>]|(got|heard) <it> wrong))",
    "[<no>] ((that's|that was) (wrong|a mistake|not (right|what <i> (said|meant)))"
    "|(you|<i>) made a mistake|that (doesn't|shouldn't) count|oops|(scratch|reverse) that)",
    "(that|it) wasn't right|<i> didn't get (<it>|that one) [right]",
    "[<do>] (cancel|remove) (the|that) [last] point|wrong (card|one|person)|go back",
    "(that|it) (wasn't|isn't|was not) (the (answer|card|name)|correct|it|a guess)",
)
REPEAT = _command(
    "repeat",
    "repeat that",
    "say that again",
    like=replies.PARDON.also("what|huh|sorry|again|one more time|once more"),
)
PAUSE = saying("pause", "wait").also(
    f"[<do>] (pause|freeze|hold) [<it>|{_GAME}|<clock>|everything] [[for] <moment>]",
    "[<do>] stop [<clock>|for <moment>]",
    "(hang on|hold on|wait) [[for] <moment>]|(just|give (me|us)|<i> need) <moment>",
    "one (sec|second|moment|minute)|time out",
    "([<lets>] (take|have)|<give>|time for) a [quick|short|little] (break|pause|breather)",
    "[we'll] be right back",
    "[<i>] need the (loo|toilet|bathroom)|(dinner's|tea's|food's) ready|someone's at the door",
    "[<do>] (hold everything|take five)|break",
)
RESUME = _command(
    "resume",
    "continue",
    "carry on",
    like=replies.RESUME
    | replies.CARRY_ON
    | replies.READY.also(
        "go on|where were we|<i_am> [all] (back|here) [again]|[<do>] (start|restart) <clock> again"
    ),
)
SCORES = saying("score", "scores", "what's the score").also(
    "[what's|what are|<tell>|<give>|[<you>] read [out]] [the|our|my] [current]"
    " (score|scores|points|standings) [so far|again]",
    "[<tell>] (who's|which team is) (winning|ahead|leading|in the lead|in front|losing)",
    "(are we|am i) winning",
    "how many points (do|have|does|has) (<i>|they|everyone) [have|got]|how are we doing",
    "where do we stand|<tell> what the score is",
    "points|scoreboard|score (check|update)|who's (got|has) the most|(what|where) are we on",
    "who's winning [so far]",
)
WHOSE_TURN = saying("whose turn", "whose turn is it").also(
    "[<tell>] (whose|who's) (turn|go) [is it|it is|is next]",
    "who's (next|up [next]|[the] (judge|dealer)|giving [the] clues)",
    "who (goes|plays) [next]|is it (my|our) (turn|go)|who are (we|you) waiting for",
    "whose (turn|go)|who's it now|who's (on|going) now",
    "who's (meant|supposed) to be (going|next|playing)",
)
WHO_PLAYS = saying("who's playing", "what are the teams").also(
    "[<tell>] (who's (playing|in the game|on (my|our|which|each|what) team)"
    "|[the] (teams|players)) [again]",
    "(what|who) are the (teams|players) [again]|(which|what) team am i (on|in)",
    "who am i [playing] with",
)
TIME_LEFT = saying("time left", "how much time is left").also(
    "[<tell>] how (long|much time|much longer|many seconds)"
    " [is there|is|are|(do|have) <i> [have|got]] [left|to go|remaining]",
    "time (check|remaining)|what's (left on the clock|the time left)",
    "(is it|are we) nearly (time|out of time|over|done)|how's the (time|clock)",
    "is there (much|any) time [left]|how long|is (the|our) time up",
    "is (the|our|my) (time|turn) (nearly|almost) (up|over|done)",
)
HELP = saying("help").also(
    "[<you>] help [me|us] [out]|<want> [some] help|<i_am> [<very>|<bit>] (confused|lost|stuck)",
    "<i> don't (understand|get it|know what to do)",
    "what (do|should|shall) <i> do [next]|what (am i|are we) (supposed|meant) to do",
    "what (now|next)|what's (happening|going on|next)|what happens [next]",
    "what do you want (me|us) to (do|say)|(i'm|we're) not sure what to do|now what",
)
PHRASES = saying("what can I say").also(
    "what (can|do|should) <i> say|what are (my|our|the) (options|choices)"
)
MORE_HELP = saying("more help").also(
    "what (else can <i> say|[else] can you do)|[what are|<tell>|list] (the|your) commands"
)
RULES = _command(
    "explain the rules",
    "rules",
    like=worded(
        "{teach} [<again>]|<hear> the rules <again>|[the] (rules|instructions) [again]",
        "how (does (the scoring|this [round]) work|do (you|we) (win|score))",
    ).of(teach=lobby.TEACH),
)
SLOWER = saying("slower", "speak slower").also(
    f"{_SPEAK} (slower|[more] slowly)|[<you>] slow [it] down [<bit>]|not so fast",
    "[you're|that's] [talking|speaking|going] [<bit>] too (fast|quickly)",
    "too (fast|quick)|<i> can't keep up",
)
FASTER = saying("faster", "speak faster").also(
    f"{_SPEAK} (faster|quicker|more quickly)|[<you>] (speed [it]|hurry) up [<bit>]",
    "[you're|that's] [talking|speaking|going] [<bit>] too (slow|slowly)",
)
LOUDER = saying("louder", "speak up").also(
    f"{_SPEAK} louder",
    "[<you>] (speak up|turn (it|yourself|the (volume|sound)) up"
    "|(turn up|raise|increase) the (volume|sound)) [<bit>]",
    "volume up|<i> can't hear [you|it]|[you're|it's|that's] [<bit>] too (quiet|soft)",
    "(can't|cannot) hear (you|it|a thing)|(too|very) quiet|(turn|crank|pump) it up|more volume",
)
QUIETER = saying("quieter", "softer").also(
    f"{_SPEAK} (quieter|softer|more (quietly|softly))",
    "[<you>] (turn (it|yourself|the (volume|sound)) down"
    "|(turn down|lower|reduce) (the|your) (volume|sound|voice)) [<bit>]",
    "volume down|not so loud|keep it down|[you're|it's|that's] [<bit>] too loud",
    "(too|so|very) loud|(shh|shush|hush)|[<you>] (quiet|pipe) down|less volume",
    "(don't|stop) (shout|shouting)",
)
MORE_TIME = saying("more time", "longer turns").also(
    "[<give>|[<you>] add] [<bit>|some] (more time|extra time|longer [turns])",
    "[<do>] make [the] (turns|timer) longer",
    "[the] turns are too short|(that's|it's) not (enough time|long enough)",
)
LESS_TIME = saying("less time", "shorter turns").also(
    "[<give>] [<bit>] (less time|shorter turns)|[<do>] make [the] (turns|timer) shorter",
    "[the] turns are too long",
)
CLOCK_OFF = saying("clock off", "no clock").also(
    "[[<do>] (turn|switch)] <clock> off",
    "[<do>] ((turn|switch) off|get rid of|disable|play without [a]) <clock>",
    "no (timer|time limit)|<i> don't want [a] <clock>",
)
CLOCK_ON = saying("clock on", "use the clock").also(
    "[[<do>] (turn|switch|put)] <clock> [back] on",
    "[<do>] ((turn|switch) on|use|bring back) <clock>|<want> <clock> back",
)
LESS_CHAT = saying("less chat").also(
    "[<you>] [<bit>] (less (chat|chatter|talk|talking)|(talk|chat|say) less|stop chatting)",
    "[<you>] (keep it (short|brief)|be (brief|less chatty)|cut the (chat|chatter))",
    "[<you>] (stop (talking|chatting)|(don't|not) (talk|chat)) (so|as|too) much",
    "you (talk|chat) too much|you're too chatty|no (more chat|comments|commentary)",
)
MORE_CHAT = saying("more chat").also(
    "[<you>] [<bit>] (more (chat|chatter|talk|talking)|(talk|chat) more|be [more] chatty) [again]",
    "[<do>] (turn|put) the chat [back] on|[<do>] bring back the chat|(normal|usual) chat",
)
_RECORDS = "[all] [the|our|your] [family] (records|wins [and records]|high scores|best scores)"
RECORDS = saying("records", "who's won the most").also(
    f"[what are|<tell>|<give>|[<you>] read [out]] {_RECORDS}|what's the (record|high score)",
    "[<tell>] who's won [the] most [games]|who (holds|has) the record",
    "how many (games|times) (have|has) (<i>|everyone) won",
)
FORGET = saying("forget our records").also(
    f"[<do>] (forget|clear|reset|delete|erase|wipe) {_RECORDS}|[<you>] forget who's won"
)
ADDRESS = saying("phone address").also(
    "[what's|<tell>] the [phone|web] (address|link|code) [again]",
    "how (do|can) <i> (join|connect) [(on|with|from)] [my|a|our] (phone|phones)",
)
SWITCH = _command(
    "switch game",
    "new game",
    "another game",
    like=lobby.ANOTHER_GAME.also(
        "[<do>] (start a new|(switch|change) to (another|a different)) game"
    ),
)
QUIT = saying("quit", "goodbye").also(
    f"[<do>] (quit|exit) [{_GAME}]",
    "[<do>] (shut down|(turn|switch) [yourself] off|stop playing|save and (quit|exit|stop)"
    "|call it a (day|night))",
    "bye [bye]|good (bye|night)|goodnight|see you [later|next time]",
    "<i_am> (done|finished) [playing|for (now|today|tonight)]",
    "that's (enough|all|it) for (now|today|tonight)",
    "<i> (want|have|need) to (stop|go) [now]|(we've|i've) had enough",
    "[<do>] (go to sleep|pack (it in|up)|power (off|down))|that's all",
)
THROW_OUT = saying("throw out this card", "throw out the card").also(
    "[<do>] ((throw (out|away)|get rid of|discard|remove|replace|swap|change|bin)"
    " (<it>|(the|my) card)|throw (<it>|the card) (out|away))",
    "[<give>] [a] (new|different|another) card|<i> don't know (this|that) (one|card)",
)
END_TURN = saying("end turn", "end the turn").also(
    f"[<do>] (end|finish|stop) {_TURN} [early|here]|{_TURN} is over|<i_am> done with {_TURN}"
)
SKIP = saying("skip them", "skip").also(
    "[<do>] skip [them|him|her|me|us|(his|her|their|my|our|this|the) (turn|go)"
    "|this (player|person)]",
    "[<do>] (move on|go) to the next (player|person)|next (player|person)|[<do>] move on",
)
JOIN = _command("someone joins", "add a player", like=lobby.SOMEONE_JOINS)
LEAVE = saying("someone leaves", "remove a player").also(
    "(<someone>|one of us) (leaves|is (leaving|going)|[has] left|(has|wants|needs) to (go|leave))",
    "someone's leaving|[<do>] remove <someone>|i'm leaving|i (have|need) to (go|leave)",
)
# This may also be a wish for a break and the scores, so it is always asked back.
SEE_WHO_WON = worded("(see|find out|tell (me|us)) (who (won|wins)|who's won)")
_STOP_AND_SEE = worded(
    f"[<do>] (stop|finish|end) [playing|{_GAME}] [now|here|there] and {{see}}"
).of(see=SEE_WHO_WON)
FINISH = _STOP_AND_SEE | saying("finish the game", "end the game").also(
    f"[<do>] (finish|end) ({_GAME}|it) [here|early|there]|[<do>] wrap (it|this|things) up",
    "game over|[<you>] (declare|announce) (a|the) winner",
    "[<do>] wrap (the|this) game up|[<do>] (finish|end) (early|here|now)",
)
DISMISS = saying("never mind") | worded("{reply}|thanks|thank you").of(reply=replies.NEVER_MIND)

MORE_TIME_FOR = saying("more time for {player}").also(
    "[<give>] (more|extra) time for {player}",
    "([<do>] give {player}|{player} (needs|wants|gets)) [<bit>|some] (more time|extra time|longer)",
)
LESS_TIME_FOR = saying("less time for {player}").also(
    "([<do>] give {player}|{player} (needs|wants|gets)) [<bit>] less time"
)
_CHANNEL = (
    "([<do>] give {player}|{player} (needs|wants [to use]|will use|uses|would like))"
    " [the|an|a|his|her|their]"
)
EARPIECE_FOR = saying("earpiece for {player}").also(
    f"{_CHANNEL} (earpiece|headphones)|headphones for {{player}}",
    "{player} (wants to|would rather|will) listen",
)
SCREEN_FOR = saying("screen for {player}").also(
    f"{_CHANNEL} screen|{{player}} (wants to|would rather|will) read"
)
PHONE_FOR = saying("phone for {player}").also(f"{_CHANNEL} phone")
PLAYER_LEAVES = saying("{player} leaves", "{player} is leaving").also(
    "{player} (is (leaving|going [home|to bed]|out)|[has] left [the game]"
    "|(has|wants|needs) to (go [home|to bed]|leave|stop)|has gone [home|to bed]"
    "|isn't playing [any more|anymore])",
    "{players} (leaving|going [home|to bed])",
    "[<do>] (remove {player} [from the game]|take {player} out [of the game])",
)
SKIP_PLAYER = saying("skip {player}").also(
    "[<do>] (skip [over]|go past|miss out) ({player}|{players} (turn|go))"
)
_WOKEN = worded("{wake} [<lead+>] {command+}")
AFTER_A_JOINER = worded(
    "(joins|is joining|wants to (join|play)|has joined|is playing) [in|us|too|the game]"
)


def woken(wake_word: str, command: Phrasing) -> Phrasing:
    keyphrases = saying(*(f"{wake_word} {say}" for say in command.says))
    return keyphrases | _WOKEN.of(wake=wake_word, command=command)
