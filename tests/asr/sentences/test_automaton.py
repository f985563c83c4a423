"""The automaton accepts just what its pattern stands for."""

import re
from itertools import product

from hypothesis import given, settings
from hypothesis import strategies as st

from voicehost.asr.kaldi.sentences.automaton import automaton
from voicehost.dialogue.patterns import Alternatives, Repeat, Sequence, optional

WORDS = "abc"
PATTERNS = st.recursive(
    st.sampled_from(WORDS),
    lambda inner: st.one_of(
        st.builds(Repeat, inner),
        *(st.lists(inner, max_size=3).map(tuple).map(kind) for kind in (Sequence, Alternatives)),
    ),
    max_leaves=7,
)


def accepts(state, words):
    for word in words:
        if word not in state.words:
            return False
        state = state.after(word)
    return state.is_final


def expression(pattern):
    match pattern:
        case Sequence(parts):
            return "".join(map(expression, parts))
        case Alternatives(choices):
            return f"(?:{'|'.join(map(expression, choices)) if choices else '(?!)'})"
        case Repeat(part):
            return f"(?:{expression(part)})+"
    return pattern


@settings(max_examples=100, deadline=None, derandomize=True)
@given(PATTERNS)
def test_it_agrees_with_a_regular_expression(pattern):
    start, _ = automaton(pattern)
    for words in (words for length in range(4) for words in product(WORDS, repeat=length)):
        assert accepts(start, words) == bool(re.fullmatch(expression(pattern), "".join(words)))


def test_a_long_list_under_a_repeat_is_one_state():
    names = Alternatives(tuple(f"name{number}" for number in range(1400)))
    start, words = automaton(Repeat(Sequence((optional("and"), names))))
    assert len(words) == 1401
    assert start.after("name7") is start.after("name9").after("and").after("name1000")
    assert start.words["name7"] > start.words["name1000"]
