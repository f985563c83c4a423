"""How a team asks for a name of its own, and the names that can be given by voice."""

from functools import lru_cache

from voicehost.lang.phrasing import Phrasing, saying, worded

# Plurals, since the host says "Tigers win!". The first four are its examples.
NAMES = (
    *("Tigers", "Dragons", "Rockets", "Bananas", "Lions", "Sharks", "Wolves", "Eagles", "Dolphins"),
    *("Monkeys", "Elephants", "Giraffes", "Crocodiles", "Dinosaurs", "Unicorns", "Flamingos"),
    *("Kangaroos", "Hedgehogs", "Squirrels", "Kittens", "Puppies", "Butterflies", "Cheetahs"),
    *("Pirates", "Ninjas", "Wizards", "Robots", "Vikings", "Mermaids", "Princesses", "Aliens"),
    *("Superheroes", "Champions", "Legends", "Geniuses", "Underdogs", "Superstars", "Monsters"),
    *("Tornadoes", "Thunderbolts", "Rainbows", "Pancakes", "Sausages", "Pickles", "Cupcakes"),
    *("Potatoes", "Marshmallows", "Boys", "Girls", "Kids", "Grown-ups", "Parents"),
)

_WE_ARE = (
    "(we're|we'll be|<lets> be|(we're|<lets> be) called|[<you>] call (us|them)"
    "|<lets> call ourselves|(our|my) (team|name|team name|team's name) is [called])"
)
INTRODUCTION = worded(f"{_WE_ARE} [the]")
SUGGESTION = worded(
    "[{player}] (<um>|(how|what) about|maybe|i think|let's (have|go (with|for))) [the]"
)
# How a question to the table, or a remark, begins.
TALK = worded(
    "[{player}] (what|who|which|how|why|where)"
    " (do|does|did|should|shall|are|is|was|can|could|would)",
    "[{player}] (do|does|did|are|is|can|could|shall|should|would|have|has)"
    " (you|we|i|it|that|anyone|anybody)",
    "[{player}] (what's|who's|where's|any (ideas|suggestions)|<i>|i'm|i've|i'll|you|you're|let's"
    "|let me|that's|it's|this is|don't|not (that|sure|yet)|no idea|dunno|hang on|hold on)",
    "{player} (is|can|should|wants|what|stop|come)",
)
NAME_TEAMS = (
    saying("name the teams", "team names")
    .also(
        "[<do>] (name|rename) (the|our|my) [own] (team|teams)",
        "([<do>] (pick|choose|change|make up|have)|<want>) [the|our|my|a|some] [own|new|different]"
        " team (name|names)",
        "[<do>] change (the|our) (name|names)|<i> don't like (our|that|the|those) (name|names)",
        f"{_WE_ARE} [the] {{name}}",
    )
    .of(name=saying(*NAMES))
)
KEEP = saying("keep it").also("[<lets>] (keep|leave) (it|that|(the|our) name)|never mind|it's fine")

_RENAME = saying("rename the {team}").also(
    "[<do>] rename [the] {team}|[the] {team} (want|need) (a (new|different)|another) name",
    "<i> don't want to be [the] {team}",
)
_CALLED = saying("{name}", "the {name}").also(f"[{_WE_ARE}|how about|team] [the] {{name}}")


@lru_cache(maxsize=64)
def rename(team: str) -> Phrasing:
    return _RENAME.of(team=team)


@lru_cache(maxsize=64)
def called(name: str) -> Phrasing:
    return _CALLED.of(name=name)
