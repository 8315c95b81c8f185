"""The series of prose that has no legend, but keeps coming back to a few names."""

from collections import Counter
from collections.abc import Sequence

from figurebook.reading.language.names import Name, names_in
from figurebook.reading.language.phrase import Phrase


def compared_in(sentences: Sequence[Phrase]) -> list[Phrase]:
    """The "men" and "women" of "hours that men and women work", if values go on to name them."""
    uses = Counter(key for each in sentences[1:] if each.quantities for key in each.keys)
    opening = (s for index, s in enumerate(sentences[:2]) if index == 0 or not s.quantities)
    for sentence in opening:
        for listed in _lists_of_names(sentence):
            members = [_as_used(member, uses) for member in listed]
            if all(members):
                others = (sentence[n.start : n.stop] for n in names_in(sentence) if n.marked)
                return members + [name for name in others if len(_as_used(name, uses)) == len(name)]
    return _counted_nouns(sentences)


def _counted_nouns(sentences: Sequence[Phrase]) -> list[Phrase]:
    """The nouns of "12 gold, 7 silver and 5 bronze", if the text counts the same ones again."""
    lists = [nouns for sentence in sentences for nouns in _counts_in(sentence)]
    counts = Counter(tuple(noun.text for noun in nouns) for nouns in lists)
    for nouns in lists:
        texts = tuple(noun.text for noun in nouns)
        are_distinct = len(texts) > 1 and len(set(texts)) == len(texts)
        if are_distinct and counts[texts] > 1 and all(map(names_in, nouns)):
            return nouns
    return []


def _counts_in(sentence: Phrase) -> list[list[Phrase]]:
    lists: list[list[Phrase]] = []
    last = None
    for index in (i for i in range(len(sentence) - 1) if sentence.quantity(i)):
        if last != index - 3 or sentence.key(index - 1) not in (",", "and"):
            lists.append([])
        lists[-1].append(sentence[index + 1 : index + 2])
        last = index
    return lists


def _as_used(name: Phrase, uses: Counter[str]) -> Phrase:
    """Its last words, as far back as later sentences keep repeating them."""
    rare = [index for index, key in enumerate(name.keys) if uses[key] < 3]
    return name[rare[-1] + 1 if rare else 0 :]


def _lists_of_names(sentence: Phrase) -> list[list[Phrase]]:
    lists: list[list[Name]] = []
    for name in names_in(sentence):
        gap = set(sentence.keys[lists[-1][-1].stop : name.start]) if lists else set()
        if gap and gap <= {",", "and"}:
            lists[-1].append(name)
        else:
            lists.append([name])
    return [[sentence[n.start : n.stop] for n in names] for names in lists if len(names) > 1]
