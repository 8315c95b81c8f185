"""Puts a ruling into the text of site.toml, and leaves its comments and layout as they are.

tomlkit drops an edit to a table that is spread over the file, and misplaces a new one after dotted
keys. So it is given one section at a time, and a result counts only if it reads back as it should.
"""

import re
import tomllib
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any

import tomlkit
from msgspec import structs

from figurebook.model.settings import Acceptance, Dismissal, Ruling
from figurebook.sources.refusal import RefusalError
from figurebook.sources.validation import Keys

Covers = Callable[[str], bool]  # whether an entry's words are those of the clause that is ruled on

LISTS: dict[type[Ruling], str] = {Acceptance: "accept", Dismissal: "dismiss"}
BEFORE_HEADER = re.compile(r"^(?=[ \t]*\[)", re.M)  # "[aliases]", or a line of a long value
COMMENT = re.compile(r"^[ \t]*#.*\n?", re.M)


def with_ruling(text: str, table: Keys, ruling: Ruling, covers: Covers) -> str:
    """`table` is such as ("figures", SLUG). The ruling replaces earlier ones on its clause."""
    keys, entry = (*table, LISTS[type(ruling)]), structs.asdict(ruling)
    wanted = tomllib.loads(text)
    _replace_earlier(wanted, table, ruling, covers)
    sections = [_without_earlier(each, table, ruling, covers) for each in _sections(text)]
    attempts = iter(["".join(sections)])
    if entry not in (entries := _list_at(wanted, keys, dict, list)):
        entries.append(entry)
        attempts = _ways_to_add(sections, keys, entry)
    for attempt in attempts:
        with suppress(tomllib.TOMLDecodeError):
            if _with_lists(tomllib.loads(attempt), table) == _with_lists(wanted, table):
                return attempt
    header = f"[{'.'.join(table)}]"
    raise RefusalError(f"cannot be edited in this layout; write {header} as a table of its own")


def _sections(text: str) -> Iterator[str]:
    section = ""
    for part in BEFORE_HEADER.split(text):
        section += part
        with suppress(tomllib.TOMLDecodeError):
            tomllib.loads(section)
            yield section
            section = ""


def _without_earlier(section: str, table: Keys, ruling: Ruling, covers: Covers) -> str:
    document = tomlkit.parse(section)
    if _replace_earlier(document, table, ruling, covers) and section.lstrip().startswith("[["):
        return "".join(COMMENT.findall(section))  # they may be about the next section
    return document.as_string()


def _replace_earlier(data: Any, table: Keys, ruling: Ruling, covers: Covers) -> bool:
    """Rewrites the clause's entries of the same kind. Says whether it removed one of the other."""
    has_removed = False
    for key in table:
        data = data.get(key, {})
    for kind, name in LISTS.items():
        entries = data.get(name, [])
        for index in reversed([n for n, each in enumerate(entries) if covers(each["claim"])]):
            if isinstance(ruling, kind):
                entries[index].update(structs.asdict(ruling))
            else:
                del entries[index]
                has_removed = True
    return has_removed


def _ways_to_add(sections: list[str], keys: Keys, entry: dict[str, str]) -> Iterator[str]:
    """At the end; or else inline, as no header can add to what is written in brackets."""
    text = "".join(sections)
    gap = "" if not text or text.endswith("\n\n") else "\n" if text.endswith("\n") else "\n\n"
    yield f"{text}{gap}[[{tomlkit.key(keys).as_string()}]]\n{tomlkit.dumps(entry)}"
    for index, section in enumerate(sections):
        document, inline = tomlkit.parse(section), tomlkit.inline_table()
        inline.update(entry)
        with suppress(ValueError):
            _list_at(document, keys, tomlkit.inline_table, tomlkit.array).append(inline)
            yield "".join([*sections[:index], document.as_string(), *sections[index + 1 :]])


def _list_at(data: Any, keys: Keys, table: Callable[[], Any], array: Callable[[], Any]) -> Any:
    for key in keys[:-1]:
        data = data.setdefault(key, table())
    return data.setdefault(keys[-1], array())


def _with_lists(data: dict[str, Any], table: Keys) -> dict[str, Any]:
    """Removing a list's last entry may or may not leave the list."""
    for name in LISTS.values():
        _list_at(data, (*table, name), dict, list)
    return data
