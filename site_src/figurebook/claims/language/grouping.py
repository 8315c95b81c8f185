"""Terms into larger terms: asides, lists and ranges. Each pass is one small rewrite."""

from collections.abc import Callable, Collection, Sequence

from msgspec.structs import replace

from figurebook.claims.language.terms import CUES, Tag, Term
from figurebook.claims.statements.amount import BOUNDS, Amount

Rewrite = tuple[int, list[Term]]  # the index after what it used, and what stands for that
Pass = Callable[[Sequence[Term], int, list[Term]], Rewrite | None]  # terms, index, output so far

NOTHING = Term(Tag.BREAK, "edge")
IDLE = (Tag.PLAIN, Tag.TOPIC, Tag.THE, Tag.A)
LONGEST_ASIDE = 40  # terms
GAP_IN_LIST = 4  # idle terms between two items: "5 million people and the"


def get(terms: Sequence[Term], index: int) -> Term:
    return terms[index] if 0 <= index < len(terms) else NOTHING


def skip(terms: Sequence[Term], index: int, tags: Sequence[Tag] = IDLE, most: int = 6) -> int:
    """The index of the next term that is not one of `tags`."""
    last = index + most
    while index < last and get(terms, index).tag in tags:
        index += 1
    return index


def last_said(done: Sequence[Term], tags: Sequence[Tag] = IDLE) -> Term:
    return next((term for term in reversed(done[-6:]) if term.tag not in tags), NOTHING)


def rewritten(terms: Sequence[Term], rule: Pass, tags: Collection[Tag]) -> Sequence[Term]:
    """Tries the rule at each term that has one of the tags."""
    done: list[Term] = []
    index = 0
    for start in [start for start, term in enumerate(terms) if term.tag in tags]:
        if start >= index:
            done += terms[index:start]
            index, made = rule(terms, start, done) or (start + 1, [terms[start]])
            done += made
    return [*done, *terms[index:]]


def aside(terms: Sequence[Term], index: int, done: list[Term]) -> Rewrite | None:
    """What stands in brackets is a value, a place, a gloss to pass over, or a clause."""
    if terms[index].tag is not Tag.OPEN:
        return (index + 1, []) if terms[index].tag is Tag.CLOSE else None
    reach = range(index + 1, min(index + LONGEST_ASIDE, len(terms)))
    close = next((i for i in reach if terms[i].tag is Tag.CLOSE), None)
    if close is None:
        return index + 1, [replace(terms[index], tag=Tag.BREAK)]
    inner = [term for term in terms[index + 1 : close] if term.tag is not Tag.OPEN]
    said = [term for term in inner if term.tag not in (*IDLE, Tag.PREP)]
    tags, before = {term.tag for term in said}, last_said(done)
    if len(said) == 1 and tags <= {Tag.AMOUNT, Tag.DATA}:
        return close + 1, [replace(said[0], role="aside", end=terms[close].end)]
    if tags == {Tag.NAME} and before.tag is not Tag.NAME:
        at = [replace(terms[index], tag=Tag.PREP, kind="at")]
        is_place = before.tag in (Tag.AMOUNT, Tag.DATA)
        return close + 1, [*(at if is_place else []), *inner[:-1], _until(inner[-1], terms[close])]
    is_last = get(terms, skip(terms, close + 1)).tag in (Tag.BREAK, Tag.COMMA, Tag.AND, Tag.CAUSE)
    is_pair = [term.tag for term in inner[1:-1]] == [Tag.COMMA]  # "(63, 940)"
    if is_last and tags & {Tag.AMOUNT, *CUES} and not is_pair:
        edges = [replace(terms[i], tag=Tag.BREAK, kind="aside") for i in (index, close)]
        return close + 1, [edges[0], *inner, edges[1]]
    return close + 1, [replace(terms[index], tag=Tag.PLAIN, end=terms[close].end)]


def _until(term: Term, last: Term) -> Term:
    return replace(term, end=last.end)


def adjectives(terms: Sequence[Term], index: int, done: list[Term]) -> Rewrite | None:
    """No clause ends inside "a sharp, sustained drop" or "a steady and clear rise"."""
    link, pair = terms[index], (get(terms, index - 1), get(terms, index + 1))
    if link.tag not in (Tag.COMMA, Tag.AND) and link.word != "but":
        return None
    are_adjectives = all(term.kind in ("degree", "size") or term.tag is Tag.MANNER for term in pair)
    has_article = any(term.tag is Tag.A for term in done[-3:])
    return (index + 1, [replace(link, tag=Tag.PLAIN)]) if are_adjectives and has_article else None


def attached_amount(terms: Sequence[Term], index: int, done: list[Term]) -> Rewrite | None:
    """ "Qatar (15)" and "Qatar: 15"."""
    term = terms[index]
    if term.tag is not Tag.NAME or len(term.names) > 1:
        return None
    after = skip(terms, index + 1, most=2)
    colon = get(terms, after).tag is Tag.COLON
    after = skip(terms, after + 1, [Tag.PLAIN], 1) if colon else after
    amount = get(terms, after)
    if amount.tag not in (Tag.AMOUNT, Tag.DATA) or not (colon or amount.role == "aside"):
        return None
    if colon and get(terms, skip(terms, after + 1)).tag in (*CUES, Tag.PREP, Tag.UNKNOWN):
        return None
    name = replace(
        term.names[0], amount=next(iter(amount.amounts), None), listed=not amount.amounts
    )
    return after + 1, [replace(term, names=(name,), end=amount.end)]


def shared_hedge(terms: Sequence[Term], index: int, done: list[Term]) -> Rewrite | None:
    """In "about 90 in May, 85 in June and 70 in July", all three are approximate."""
    term, between = terms[index], (*IDLE, Tag.NAME, Tag.PREP, Tag.COMMA, Tag.AND)
    earlier = next((t for t in reversed(done[-8:]) if t.tag not in between), NOTHING)
    relations = [amount.relation for amount in (*earlier.amounts, *term.amounts)]
    if relations != ["about", "is"] or last_said(done).tag not in (Tag.COMMA, Tag.AND):
        return None
    return index + 1, [replace(term, amounts=(replace(term.amounts[0], relation="about"),))]


def amount_range(terms: Sequence[Term], index: int, done: list[Term]) -> Rewrite | None:
    """ "Between 5 and 7", "ranging from 5 to 7", "5 to 7", "above 5 but below 7"."""
    low = terms[index]
    join = skip(terms, index + 1, most=GAP_IN_LIST)
    link, high = get(terms, join), get(terms, join + 1)
    if low.tag is not Tag.AMOUNT or high.tag is not Tag.AMOUNT:
        return None
    opener = last_said(done)
    sides = {BOUNDS.get(term.amounts[0].relation, (0,))[0] for term in (low, high)}
    if link.kind == "to" and link.tag is Tag.PREP:
        ranges = any(term.tag in (Tag.RANGE, Tag.SPREAD, Tag.WAVER) for term in done[-4:])
        is_range = ranges or (opener.kind != "from" and link.word == "to")
    else:
        is_range = link.tag is Tag.AND and opener.kind == "between"
        is_range |= sides == {1, -1} and link.tag in (Tag.AND, Tag.BREAK)
    if not is_range:
        return None
    if opener.kind in ("from", "between") and done[-1] is opener:
        done[-1] = replace(opener, tag=Tag.PLAIN, kind="")
    amount = _spanning(low.amounts[0], high.amounts[0])
    return join + 2, [replace(low, kind="", amounts=(amount,), end=high.end)]


def _spanning(low: Amount, high: Amount) -> Amount:
    low = like(low, high)
    hedged = not {low.relation, high.relation} <= {"is", *BOUNDS}
    return replace(low, relation="within", high=high.value, hedged=hedged)


def like(amount: Amount, last: Amount) -> Amount:
    """In "4 and 3 million", the 4 is millions too."""
    if amount.scale == 1 < last.scale and abs(amount.value) * last.scale < 1000 * abs(last.value):
        amount = replace(amount.scaled(last.scale), scale=last.scale)
    return replace(amount, unit=amount.unit or last.unit)


def listing(terms: Sequence[Term], index: int, done: list[Term]) -> Rewrite | None:
    """ "A, B and C", of names of one dimension or of amounts."""
    first = terms[index]
    if first.tag not in (Tag.NAME, Tag.AMOUNT) or first.kind or first.role:
        return None
    items, closed = [index], False
    while not closed and (found := _next_item(terms, items[-1])):
        items.append(found[0])
        closed = found[1]
    if not closed and len(items) < 3:
        return None
    has_comma = any(term.tag is Tag.COMMA for term in terms[index : items[-1]])
    if closed and ((len(items) == 2 and has_comma) or _starts_clause(terms, items, done)):
        return None
    parts = [terms[item] for item in items]
    names = tuple(name for part in parts for name in part.names)
    amounts = tuple(like(part.amounts[0], parts[-1].amounts[0]) for part in parts if part.amounts)
    if amounts and amounts[0].relation == "about":
        amounts = tuple(replace(a, relation="about") if a.relation == "is" else a for a in amounts)
    return items[-1] + 1, [replace(first, names=names, amounts=amounts, end=parts[-1].end)]


def _next_item(terms: Sequence[Term], index: int) -> tuple[int, bool] | None:
    """Where the list goes on, and whether with "and"."""
    join = skip(terms, index + 1, most=GAP_IN_LIST)
    after = join + (get(terms, join).tag is Tag.COMMA)
    after = skip(terms, after, [Tag.PLAIN], 1)  # a closing quotation mark
    closes = get(terms, after).tag is Tag.AND or get(terms, after).word == "nor"
    following = skip(terms, after + closes, most=GAP_IN_LIST)
    here, there = terms[index], get(terms, following)
    joined = closes or get(terms, join).tag is Tag.COMMA
    same = here.tag is there.tag and not there.kind and not there.role
    if not joined or not same or (here.names and here.names[0].dim is not there.names[0].dim):
        return None
    return following, closes


def _starts_clause(terms: Sequence[Term], items: list[int], done: list[Term]) -> bool:
    """In "A beats B and C is last", C is no part of a list."""
    following = get(terms, skip(terms, items[-1] + 1, [Tag.PLAIN]))
    if terms[items[0]].tag is Tag.AMOUNT:  # "0.08 on A and 0.22 on B" is not reached here
        return False
    predicate = following.tag in (*CUES, Tag.VERB, Tag.STAY, Tag.REACH, Tag.ORDINAL)
    if not predicate or last_said(done).kind == "between":
        return False
    for term in reversed(done[-12:]):
        if term.tag in (Tag.BREAK, Tag.COMMA, Tag.COLON, Tag.THAT, Tag.AND):
            return False
        if term.tag in (*CUES, Tag.AMOUNT, Tag.DATA) and not _is_noun(term, done):
            return True
    return False


def _is_noun(cue: Term, done: list[Term]) -> bool:
    """ "The highest values of A and B are...": no verb has come yet."""
    return not any(term.tag is Tag.VERB for term in done[-12:]) and cue.tag in (Tag.SUPER, Tag.PEAK)


def paired_places(terms: Sequence[Term], index: int, done: list[Term]) -> Rewrite | None:
    """ "Between layer 10 and layer 12" and "2010 - 2015" name the two ends of a stretch."""
    term = terms[index]
    if term.tag is not Tag.NAME or term.kind:
        return None
    if len(term.names) == 2 and last_said(done).kind == "between":
        return index + 1, [replace(term, kind="stretch")]
    dash, last = get(terms, index + 1), get(terms, index + 2)
    if dash.word == "-" and last.tag is Tag.NAME and last.names[0].dim is term.names[0].dim:
        return index + 3, [
            replace(term, kind="stretch", names=term.names + last.names, end=last.end)
        ]
    return None


def restated(terms: Sequence[Term], index: int, done: list[Term]) -> Rewrite | None:
    """In "the Louvre in Paris", "Paris" is more of the same label."""
    term, after = terms[index], index + 1 + (get(terms, index + 1).kind in ("at", "of"))
    other = get(terms, after)
    if term.tag is not Tag.NAME or other.tag is not Tag.NAME or other.names[0].amount:
        return None
    same = term.names[0].dim is other.names[0].dim and not term.names[0].twin
    if not same or not term.labels or not set(term.labels) <= set(other.labels):
        return None
    return after + 1, [_until(term, other)]


def chain(terms: Sequence[Term], index: int, done: list[Term]) -> Rewrite | None:
    """ "A > B > C"."""
    sign, last = get(terms, index + 1).word, index
    if terms[index].tag is not Tag.NAME or sign not in ("<", ">"):
        return None
    dim = terms[index].names[0].dim
    while get(terms, last + 1).word == sign and [n.dim for n in get(terms, last + 2).names] == [
        dim
    ]:
        last += 2
    names = tuple(term.names[0] for term in terms[index : last + 1 : 2])
    made = replace(terms[index], kind=sign, names=names, end=terms[last].end)
    return (last + 1, [made]) if last > index else None


def offset(terms: Sequence[Term], index: int, done: list[Term]) -> Rewrite | None:
    """ "5 points below the 80% target" is 75%."""
    term, line = terms[index], get(terms, index + 1)
    if len(term.amounts) != 1 or len(line.amounts) != 1 or term.role or line.role:
        return None
    step, bound = term.amounts[0], line.amounts[0]
    if not step.is_point or bound.relation not in ("above", "below"):
        return None
    if step.unit in ("%", "times"):  # a proportion of the line, or points of it?
        return index + 2, [replace(term, tag=Tag.FOREIGN, amounts=(), end=line.end)]
    value = bound.value + BOUNDS[bound.relation][0] * step.value
    amount = replace(
        step, value=value, unit=bound.unit, relation="is" if step.relation == "is" else "about"
    )
    return index + 2, [replace(term, kind="", amounts=(amount,), end=line.end)]
