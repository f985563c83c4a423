"""The rules that templates refer to as `<name>`, and the spellings that count as one word."""

from voicehost.lang.en.fillers import HESITATIONS

RULES = {
    # Padding, which may stand before and after anything, any number of times.
    "lead": "(<um>|oh|ooh|ah|aw|well|so|and|now|then|hey|right|okay|alright|all right|yes|yeah|yep"
    "|actually|please|sorry|maybe|probably|definitely|obviously|honestly|just|fine|great|cool|good"
    "|ha|haha|wow|go on|come on|i (think|guess|reckon|suppose|mean)|we (think|reckon)|let's see"
    "|you know what|okey dokey|righto|yay|oops|whoops|ugh"
    "|anyway|yes (dear|love))",
    "tail": "(please|thanks|thank you|cheers|then|now|host|<um>|okay|i (think|guess|reckon|suppose)"
    "|for (me|us|sure)|definitely|obviously|of course|actually|this time|already|though|mate|ha"
    "|haha|dear|love|guys|today|tonight|if you (like|can|would)|for (now|a change)"
    "|probably|sorry|really|surely|isn't it|wasn't it|i'd say|i'm afraid)",
    "surely": "(definitely|probably|obviously|totally|clearly|actually|really)",
    "um": f"({'|'.join(HESITATIONS)})",
    # Yes and no, and their longer kin.
    "yes": "(yes|yeah|okey dokey|righto|yep|yup|yea|yeh|aye|uh huh|mm hmm|sure"
    "|okay|alright|all right|absolutely"
    "|definitely|certainly|of course|indeed|yes please|sure thing)",
    "no": "(no|nope|nah|naw|no way|no thanks|no thank you|not really|(definitely|absolutely) not)",
    "good": "(good|fine|great|okay|alright|all right|perfect|lovely|brilliant|cool|fair|right|nice"
    "|excellent|fun|better|super|awesome|wonderful|fantastic)",
    "very": "(very|really|so|all|just|absolutely|totally|pretty|quite)",
    # How a wish begins.
    "i": "(i|we)",
    "i_am": "(i'm|we're)",
    "i_will": "(i'll|we'll|<i_am> (going to|gonna))",
    "want": "(<i> [really] (want|need)|(i'd|we'd) (like|love|prefer))",
    "lets": "(let's|<i_will> [just] [have to]|"
    "<want> to|<i> wanna|(i'd|we'd) rather|<i> (should|can|could)|let me"
    "|(can|could|may) <i> [please]|time to|how about we|why don't we|(i'd|we'd) better) [just]",
    "you": "((can|could|would|will) you [please]|you can|<want> you to) [just]",
    "do": "(<lets>|<you>)",
    "give": "([<you>] (give|get) (me|us)|(can|could|may) <i> [please] (have|get)"
    "|<want>|let's have|<i> could (do with|use))",
    "tell": "([<you>] (tell|remind) (me|us) [of]|<want> to know|do you know)",
    "hear": "([<lets>] (hear|listen to)|[<you>] (say|read|play|repeat|go (over"
    "|through)|tell (me|us))"
    " [out])",
    "again": "[out] (again|once more|one more time|over|back)",
    "take": "(go (with|for)|take|pick|choose|have|do|play|try|say|use|select|vote for|plump for"
    "|have a go at|stick with)",
    "chose": "(<i_am> (going (with|for)|picking|choosing|taking|playing)|<i> (chose"
    "|picked|prefer|preferred"
    "|choose|pick|vote [for]|go (with|for)|say))",
    # Things.
    "it": "(it|that|this|(this|that) (one|card))",
    "them": "(them|those|these|them all|all of them|the (answers|responses|cards|questions|options"
    "|choices|list|games))",
    "one": "(one|answer|card|question|response|option|game|choice)",
    "best": "[the] (best|funniest|most|winner|favourite|best one|funniest one|better)",
    "bit": "(a (bit|little|little bit|touch|lot)|much|even)",
    "moment": "(a|one|two) (sec|secs|second|seconds|minute|minutes|moment|mo|tick|bit)",
    "everyone": "(everyone|everybody|all of us)",
    "nobody": "(nobody|no one|noone|none|none of (us|them)|neither|neither of us)",
    "someone": "(someone|somebody|(a|another|one more|a new) (player|person))",
    "kids": "[the|our|some|two|three] [young|little|small] (kids|children|little ones|kid|child)",
    "start": "(start|begin|go|play|get (started|going|on with it)|crack on|kick off|roll)",
    "clock": "[the] (clock|timer|time limit|countdown)",
    "number": "[and|or] [number|numbers|card|cards] (one|two|three|four|five|six"
    "|seven|eight|nine|ten"
    "|eleven|twelve|thirteen|fourteen|fifteen|sixteen|seventeen|eighteen|nineteen|twenty)",
    # Before an option, these turn it into a refusal of it, or into a question for someone else.
    "not": "(not|don't|never|anything but|<i> (don't|didn't) [want [to [play]]"
    "|like|think [it's]|say]"
    "|(it|that) (wasn't|isn't)|(it's|that's|<i_am>|let's) not)",
    "asks": "((is|was) (it|that)|(do|did|would|are) you [like|want|think|say]|(shall|should) <i>"
    "|who (said|wants|likes)|why|it's between)",
}

_CONTRACTIONS = {
    "'m": ("am",),
    "'re": ("are",),
    "'ll": ("will",),
    "'ve": ("have",),
    "'d": ("would",),
    "'s": ("is", "has"),
}
_HEADS = {
    "'m": "i",
    "'re": "we you they",
    "'ll": "i we that it",
    "'ve": "i we you",
    "'d": "i we that",
    "'s": "it that what who he she there everyone everybody nobody someone",
}
SPELLINGS: dict[str, tuple[str, ...]] = {
    **{
        head + ending: tuple(f"{head} {full}" for full in _CONTRACTIONS[ending])
        for ending, heads in _HEADS.items()
        for head in heads.split()
    },
    **{
        f"{verb}n't": (f"{verb} not",) for verb in ("do", "does", "did", "is", "was", "are", "have")
    },
    "can't": ("cannot", "can not"),
    "let's": ("let us",),
    "favourite": ("favorite",),
    "maths": ("math",),
    "mum": ("mom", "mummy", "mommy"),
    "mom": ("mum", "mummy", "mommy"),
    "dad": ("daddy",),
    "mum's": ("mom's", "mummy's", "mommy's"),
    "mom's": ("mum's", "mummy's", "mommy's"),
    "dad's": ("daddy's",),
    "versus": ("v", "against"),
}
