"""The list of ticks or categories in what is said of an axis."""

from figurebook.english.lexicon import words
from figurebook.english.tokens import Quantity
from figurebook.reading.language.names import enumeration, is_capital, is_generic
from figurebook.reading.language.phrase import Phrase

INTRODUCERS = words(": - at lists categories are for")
PROSE_WORDS = words("""
    ticks tick linear logarithmic log scale gridlines every ranging labelled labeled to spaced
""")
LONGEST_CLAUSE = 600  # tokens
MOST_STARTS = 8  # places in one clause where a list is looked for


def longest_list(said: Phrase) -> list[Phrase]:
    """Numbers win a tie, since "at indices 1, 2, 3" is also a list of three phrases."""
    said = said[:LONGEST_CLAUSE]
    starts = [i + 1 for i, key in enumerate(said.keys) if key in INTRODUCERS and not said.depths[i]]
    places = [*said.asides(), *(said[start:] for start in reversed(starts[:MOST_STARTS])), said]
    return max([_numbers(said), *map(_members, places)], key=len)


def _numbers(said: Phrase) -> list[Phrase]:
    runs: list[list[Phrase]] = [[]]
    for index, token in enumerate(said.tokens):
        if isinstance(token, Quantity):
            runs[-1].append(said[index : index + 1])
        elif token.key not in (",", "and", "→"):
            runs.append([])
    longest = max(runs, key=len)
    return longest if len(longest) > 2 else []


def _members(place: Phrase) -> list[Phrase]:
    place = place[: place.find((".", ":"))]
    if place.find((",",)) is not None:
        place = place[: place.find((";",))]
    for start, stop in place.brackets():
        if start and stop == len(place) and is_generic(place[start:]):  # "… (top to bottom)"
            place = place[:start]
    members = [] if place.key(0) in ("(", "[") else enumeration(place)
    if any(
        member.bare().has(PROSE_WORDS) or member.key(0) in ("with", "from", "in")
        for member in members
    ):
        return []
    first = next((i for i, member in enumerate(members) if not member.text.islower()), 0)
    if len(members) - first > 2 and all(
        member.text[0].isupper() for member in members[first + 1 :]
    ):
        capitals = (i for i in range(len(members[first])) if is_capital(members[first], i))
        members = [members[first][next(capitals, 0) :], *members[first + 1 :]]  # "including Oak, …"
    cases = {member.text[0].islower() for member in members}
    if len(members) == 2:  # "Year, 2010–2020" is a title and a range
        has_number = [bool(member.quantity(0)) for member in members]
        is_pair = cases == {False} and has_number[0] == has_number[1] and not place.has(("%", "/"))
        return members if is_pair and not any(member.has(("(",)) for member in members) else []
    return members if len(cases) == 1 or len(members) > 3 else []
