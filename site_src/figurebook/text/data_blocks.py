"""Fenced CSV, JSON and YAML as the tables and lists that they would be in Markdown.

A page shows the code as it was written; the reader sees these blocks, and so needs no second path.
"""

import csv
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from figurebook.english.scanner import scan
from figurebook.english.tokens import Quantity
from figurebook.model.outline import Block, Run
from figurebook.text.sentences import Passage
from figurebook.text.tables import table_of

LINE = re.compile(r"[^\n]*\S[^\n]*")
WORD_JOINT = re.compile(r"_|(?<=[a-z])(?=[A-Z][a-z])")  # "floor_area", "xLabel"
NAMING_KEYS = ("name", "series", "label", "title", "category", "group", "panel", "id")
PROGRAMS = ("python", "py", "r", "matlab", "julia", "tikz", "sh")
COMMENT = re.compile(r"^# (.+)", re.M)
LIST = re.compile(r"\w[\w ]* = \[[^\[\]]+\]$")  # "weeks = [5, 20, 48]"
DEEPEST = 24  # levels
LONGEST_ROW = 100_000  # characters; the csv module refuses a much longer field


@dataclass(frozen=True)
class DataRecord:
    fields: list[tuple[Run, "Tree"]]


Tree = Run | DataRecord | list["Tree"]


def unpack(code: Block) -> list[Block]:
    passage = Passage(code.runs)
    if code.language in PROGRAMS:
        return _program(passage)
    if code.language in ("yaml", "yml") or passage.text.lstrip()[:1] in ("{", "["):
        return list(_blocks(_tree(passage, passage.text)))
    lines = list(LINE.finditer(passage.text))
    for delimiter in "\t;|,":
        if table := _table(passage, lines, delimiter):
            return [table]
    return [Block("paragraph", (_run(passage, line[0], line.start()),)) for line in lines]


def _program(passage: Passage) -> list[Block]:
    """Its comments, and its lists as a table. Its other numbers are no data."""
    comments = [_run(passage, c[1], c.start(1)) for c in COMMENT.finditer(passage.text)]
    lines = passage.text.split("\n")
    as_yaml = (line.replace("=", ":", 1) if LIST.match(line) else " " * len(line) for line in lines)
    tree = _tree(passage, "\n".join(as_yaml))
    table = _columns_table(tree[0]) if isinstance(tree, list) and tree else None
    return [*(Block("paragraph", (run,)) for run in comments), *filter(None, [table])]


def _run(passage: Passage, text: str, start: int) -> Run:
    return Run(text, passage.span(start, start + len(text)))


def _table(passage: Passage, lines: list[re.Match[str]], delimiter: str) -> Block | None:
    rows = []
    for line in lines:
        cells, at = [], line.start()
        row = line[0][:LONGEST_ROW].strip("|")
        for text in next(csv.reader([row], delimiter=delimiter, skipinitialspace=True)):
            at = max(at, passage.text.find(text, at, line.end()))
            cells.append(Block("cell", (_run(passage, text, at),) if text else ()))
            at += len(text)
        if len(cells) > 1:
            rows.append(cells)
    is_table = len(rows) > max(1, len(lines) / 2) and not _is_field(lines[0][0], delimiter)
    return table_of(rows) if is_table else None


def _is_field(line: str, delimiter: str) -> bool:
    """Whether it opens as "Ferry: 12, 15" does. The colon of "08:00" does not count."""
    first_cell = line.split(delimiter)[0]
    return not line.startswith("#") and ":" in first_cell[: -len(":00")]


def _tree(passage: Passage, text: str) -> Tree:
    """JSON is YAML, whose parser gives offsets, and events up to where the text is cut off."""
    import yaml

    stack: list[tuple[bool, list[Tree]]] = [(False, [])]
    try:
        for event in yaml.parse(text.replace("\t", " "), yaml.SafeLoader):
            if isinstance(event, yaml.ScalarEvent) and event.start_mark:
                start = event.start_mark.index + bool(event.style)
                stack[-1][1].append(_run(passage, event.value, start))
            elif isinstance(event, yaml.CollectionStartEvent):
                stack.append((isinstance(event, yaml.MappingStartEvent), []))
            elif isinstance(event, yaml.CollectionEndEvent):
                _close(stack)
            if len(stack) > DEEPEST:
                break
    except (yaml.YAMLError, ValueError):
        pass  # what came before the fault still stands
    while len(stack) > 1:
        _close(stack)
    return stack[0][1]


def _close(stack: list[tuple[bool, list[Tree]]]) -> None:
    is_record, items = stack.pop()
    pairs = zip(items[::2], items[1::2], strict=False)
    fields = [(_spaced(key), value) for key, value in pairs if isinstance(key, Run)]
    stack[-1][1].append(DataRecord(fields) if is_record else items)


def _spaced(key: Run) -> Run:
    return Run(WORD_JOINT.sub(" ", key.text), key.span) if key.text[:1].islower() else key


def _blocks(tree: Tree) -> Iterator[Block]:
    if isinstance(tree, Run):
        yield Block("item", (tree,))
    elif (table := _columns_table(tree)) and not _is_number(table.children[1].children[0].text):
        yield table
    elif isinstance(tree, DataRecord):
        yield from (_field(key, value) for key, value in tree.fields)
    elif table := _records_table(tree):
        yield table
    elif tree and all(map(_is_flat, tree)):
        yield Block("item", tuple(_inline(tree)))
    else:
        for member in tree:
            yield from _member(member, alone=len(tree) == 1)


def _member(member: Tree, alone: bool) -> Iterator[Block]:
    """A record in a list stands under its own name."""
    fields = member.fields if isinstance(member, DataRecord) and not alone else []
    for key, name in fields:
        if key.text.lower().rpartition(" ")[2] in NAMING_KEYS and isinstance(name, Run):
            yield _field(name, DataRecord([field for field in fields if field[0] is not key]))
            return
    yield from _blocks(member)


def _field(key: Run, value: Tree) -> Block:
    label = (key, _punctuation(": ", key))
    if isinstance(value, Run):
        return Block("item", (*label, value))
    if isinstance(value, list) and all(map(_is_flat, value)):
        return Block("item", (*label, *_inline(value)))
    return Block("item", label, tuple(_blocks(value)))


def _is_flat(tree: Tree) -> bool:
    """A scalar, or a short list of them such as a pair of coordinates."""
    if isinstance(tree, list):
        return 0 < len(tree) <= 3 and all(isinstance(member, Run) for member in tree)
    return isinstance(tree, Run)


def _inline(members: Sequence[Tree]) -> Iterator[Run]:
    """Flat members on one line: "4, 9" or "(1, 4), (2, 9)"."""
    for index, member in enumerate(members):
        runs = list(_inline(member)) if isinstance(member, list) else []
        first = member if isinstance(member, Run) else runs[0]
        if index:
            yield _punctuation(", ", first)
        yield from (_punctuation("(", first), *runs, _punctuation(")", first)) if runs else (first,)


def _punctuation(text: str, near: Run) -> Run:
    return Run(text, near.span)


def _records_table(members: list[Tree]) -> Block | None:
    """A list of flat records: [{"town": "Ely", "visits": 14}, {"town": "Rye", "visits": 9}]."""
    records = [member for member in members if isinstance(member, DataRecord)]
    flat = [
        {key.text: value for key, value in record.fields if isinstance(value, Run)}
        for record in records
    ]
    if len(records) < 2 or any(len(r.fields) != len(f) for r, f in zip(records, flat, strict=True)):
        return None
    if not any(isinstance(t, Quantity) for value in flat[0].values() for t in scan(value.text)):
        return None
    keys = {key.text: key for record in records for key, _ in record.fields}
    header = [Block("cell", (key,), header=True) for key in keys.values()]
    rows = [[Block("cell", (row[key],) if key in row else ()) for key in keys] for row in flat]
    return table_of([header, *rows])


def _columns_table(tree: Tree) -> Block | None:
    """A record of lists that are all as long: {"town": ["Ely", "Rye"], "visits": [14, 9]}."""
    fields = tree.fields if isinstance(tree, DataRecord) else []
    columns = [
        [key, *(member for member in value if isinstance(member, Run))]
        for key, value in fields
        if isinstance(value, list)
    ]
    sizes = set(map(len, columns))
    if len(columns) < max(2, len(fields)) or len(sizes) > 1 or min(sizes) < 3:
        return None
    rows = ([Block("cell", (run,)) for run in runs] for runs in zip(*columns, strict=True))
    return table_of(rows) if _is_number(columns[-1][1].text) else None


def _is_number(text: str) -> bool:
    """A value, as against a name or a year."""
    return any(isinstance(token, Quantity) and not token.is_year for token in scan(text)[:1])
