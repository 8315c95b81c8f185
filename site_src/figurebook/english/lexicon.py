"""The closed classes of words that more than one stage needs. Each word is a token's key."""


def words(text: str) -> frozenset[str]:
    return frozenset(text.split())


SMALL_NUMBERS = """
    zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
    sixteen seventeen eighteen nineteen twenty
""".split()
TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()
ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth".split()
POWERS = {
    "k": 3, "K": 3, "M": 6, "MM": 6, "B": 9, "T": 12, "bn": 9, "mn": 6, "tn": 12,
    "thousand": 3, "lakh": 5, "million": 6, "crore": 7, "billion": 9, "trillion": 12,
}  # fmt: skip
SCALE_TIMES = {"": 1, "ten": 10, "hundred": 100}  # before a word of scale: "hundred billion"
SEASONS = words("spring summer autumn fall winter")

# Words that say that the number after them is not exact, by the side on which the truth lies.
HEDGES = {
    "about": "about, approximately, approx, approx., roughly, around, near, close to, circa, ca., "
    "some, estimated, est.",
    "nearly": "nearly, almost, nearing, approaching, just under, just below, slightly under, "
    "slightly below, little under, little below, just shy of, just short of, not quite",
    "just over": "just over, just above, slightly over, slightly above, little over, little above",
}
HEDGE_KEYS = frozenset(tuple(h.split()) for hedges in HEDGES.values() for h in hedges.split(", "))
HEDGE_WORDS = frozenset(keys[0] for keys in HEDGE_KEYS if len(keys) == 1)
