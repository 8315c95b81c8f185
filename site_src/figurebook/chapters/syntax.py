"""A chapter's Markdown: CommonMark with tables, footnotes, formulas and Quarto's references."""

import re
from types import SimpleNamespace

from markdown_it import MarkdownIt, helpers
from markdown_it.rules_inline import StateInline
from mdit_py_plugins.dollarmath import dollarmath_plugin
from mdit_py_plugins.footnote import footnote_plugin

from figurebook.text.latex import formula_rule

CITATION = re.compile(r"(?<!\w)@fig-([^\s.,;:!?()\[\]\"'’”*/—–]+)")  # "@fig-journeys"
ATTRIBUTES = re.compile(r"\{(?:[#.]|[\w-]+=)[^{}\n]*+\}")  # "{#fig-journeys width=80%}"
# "..\data\my file (2).csv", up to the bracket that closes its link
TYPED_PATH = re.compile(r"(?:[^()<>\"\n]|\([^()\n]*+\))+\.[A-Za-z]\w{1,7}(?:#[\w-]*)?(?=\))")


def _citation_rule(state: StateInline, silent: bool) -> bool:
    found = None if state.linkLevel else CITATION.match(state.src, state.pos, state.posMax)
    if found:
        if not silent:
            token = state.push("citation", "", 0)
            token.markup, token.content = found[0], found[1]
        state.pos = found.end()
    return bool(found)


def _attributes_rule(state: StateInline, silent: bool) -> bool:
    """Passes over what Quarto sets after an image."""
    follows_image = not state.pending and state.tokens and state.tokens[-1].type == "image"
    found = follows_image and ATTRIBUTES.match(state.src, state.pos, state.posMax)
    if found:
        state.pos = found.end()
    return bool(found)


def _destination(text: str, start: int, end: int) -> object:
    """People type a path with its spaces and backslashes, which CommonMark takes for no link."""
    found = helpers.parseLinkDestination(text, start, end)
    if (typed := TYPED_PATH.match(text, start, end)) and "://" not in typed[0]:
        found.ok, found.pos, found.str = True, typed.end(), typed[0].replace("\\", "/")
    return found


MARKDOWN = (
    MarkdownIt("js-default")
    .use(footnote_plugin, inline=False)
    .use(dollarmath_plugin, allow_labels=False)
    .disable(["math_inline", "text_join"])
)
MARKDOWN.helpers = SimpleNamespace(**vars(helpers) | {"parseLinkDestination": _destination})  # type: ignore[assignment]
for rule in (formula_rule, _citation_rule, _attributes_rule):
    MARKDOWN.inline.ruler.before("escape", rule.__name__, rule)
