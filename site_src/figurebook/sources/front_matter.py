"""Takes the YAML front matter off a description."""

import re

from msgspec import Struct

from figurebook.model.diagnostic import Diagnostic
from figurebook.model.settings import Overrides
from figurebook.sources import limits
from figurebook.sources.override_rules import valid_overrides
from figurebook.sources.refusal import RefusalError
from figurebook.sources.validation import is_like_hidden, line_of, lower_hidden_key, validated

_FENCED = re.compile(r"\s*+---[ \t]*\n(.*?)^(?:---|\.\.\.)[ \t]*$\n?", re.S | re.M)
_KEY = re.compile(r"^([^\W\d][\w-]*)[ \t]*[:=]", re.M)  # "title:"
_SWITCHED_ON = re.compile(  # "hidden: true" on a line of its own, but not in a block of code
    r"^```(?s:.*?)^```|^ {,3}[\"']?(?P<key>\w+)[\"' \t]*[:=][^\S\n]*(?:true|yes)[ \t]*(?:#.*)?$",
    re.I | re.M,
)
_VALUE_KEYS = frozenset(["data", "series", "values", "points", "rows"])


class FrontMatter(Struct, frozen=True):
    body: str
    first_line: int = 1  # of the body, in the file
    overrides: Overrides = Overrides()
    diagnostics: tuple[Diagnostic, ...] = ()


def split_front_matter(text: str, path: str) -> FrontMatter:
    """Other tools' keys (`tags`, `date`) are warned of; whatever is valid still applies."""
    front = _split(text, path)
    for found in () if front.overrides.hidden else _SWITCHED_ON.finditer(front.body):
        if is_like_hidden(found["key"] or ""):
            advice = 'start the file with the three lines "---", "hidden: true" and "---"'
            problem = f"`{found['key']}` is not in front matter, so the file is left out; {advice}"
            line = front.first_line + front.body.count("\n", 0, found.start())
            raise RefusalError(problem, line, private=True)
    return front


def _split(text: str, path: str) -> FrontMatter:
    fenced = _FENCED.match(text)
    if not fenced or not _holds_settings(fenced[1], is_alone=not text[fenced.end() :].strip()):
        return FrontMatter(text)
    limits.FRONT_MATTER.check(fenced.end(), 1)
    yaml_text = "\n" * text.count("\n", 0, fenced.start(1)) + fenced[1]
    overrides, faults = validated(_parsed(yaml_text), Overrides, strict=False)
    overrides, invalid = valid_overrides(overrides)
    notes = []
    for fault in faults + invalid:
        line = line_of(fault.keys, yaml_text)
        if fault.is_about_hiding:
            problem = f"{fault.message}; the file is left out until that is corrected"
            raise RefusalError(problem, line, private=True)
        notes.append(Diagnostic("warning" if fault.unknown else "error", path, line, fault.message))
    return FrontMatter(text[fenced.end() :], fenced[0].count("\n") + 1, overrides, tuple(notes))


def _holds_settings(text: str, *, is_alone: bool) -> bool:
    """A description may stand between rules too: "Type: bar chart", or YAML with its `data`."""
    opening = next((line for line in text.split("\n") if line.strip() and line[0] != "#"), "")
    keys = _KEY.findall(text)
    if "hidden" in map(str.lower, keys):
        return True
    if not _KEY.match(opening) or not _VALUE_KEYS.isdisjoint(keys):
        return False
    known = [key.lower() in Overrides.__struct_fields__ for key in keys]
    return all(known) or (keys[0][0].islower() and (any(known) or not is_alone))


def _parsed(text: str) -> dict[str, object]:
    import yaml

    advice = 'write each setting as "key: value", in quotes if the value holds a colon'
    try:
        # This loader leaves every scalar as text, so a title of 2024 or a series "NO" stays so.
        data = yaml.load(text, yaml.BaseLoader)
    except (yaml.YAMLError, RecursionError) as error:
        mark = getattr(error, "problem_mark", None)
        line = mark.line + 1 if mark else 1
        raise RefusalError(f"the front matter is not valid YAML; {advice}", line) from error
    if not isinstance(data, dict):
        raise RefusalError(f"the front matter holds no keys; {advice}", 2)
    data = lower_hidden_key(data)
    if isinstance(hidden := data.get("hidden"), str):
        data["hidden"] = yaml.SafeLoader.bool_values.get(hidden.lower(), hidden)  # "yes", "off"
    return {key: value for key, value in data.items() if value != ""}
