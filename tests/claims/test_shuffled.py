"""A verdict comes from a sentence's structure, and not from the words that happen to be in it."""

import random

from tests.claims.checking import cases, claims_of, outcome_of, source_of


def shuffled(sentence, chance):
    words = sentence.rstrip(".").split()
    mixed = words[:]
    while mixed == words:
        chance.shuffle(mixed)
    return f"{' '.join(mixed)}."


def test_under_a_tenth_of_shuffled_sentences_are_decided():
    chance = random.Random(15)
    sample = [case for case in cases() if len(set(case.sentence.split())) > 2]
    outcomes = [
        outcome_of(claims_of(shuffled(case.sentence, chance), source_of(case.figure)))
        for case in sample
    ]
    assert sum(outcome in ("supported", "contradicted") for outcome in outcomes) < len(sample) / 10
