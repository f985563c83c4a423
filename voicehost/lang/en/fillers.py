"""Words that may stand beside a keyphrase without changing it."""

HESITATIONS = ("um", "umm", "uh", "uhh", "er", "err", "erm", "hm", "hmm", "hmmm", "mm", "mmm")
TYPED = ("um", "uh", "er", "oh", "well", "please", "thanks", "then")
