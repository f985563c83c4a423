"""Words that may stand beside a keyphrase without changing it."""

TYPED = ("um", "uh", "er", "oh", "well", "please", "thanks", "then")
# Typed, each of these could be an answer in itself.
SPOKEN = (*TYPED, "okay", "thank you", "i think", "i guess", "maybe", "it's", "let's do")
