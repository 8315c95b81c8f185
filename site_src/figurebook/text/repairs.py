"""Turn Markdown as models and converters mangle it into Markdown that parses.

`REPAIRS` gives the order of the repairs.
"""

import json
import re

from figurebook.text.draft import BlockDraft
from figurebook.text.latex import superscript
from figurebook.text.latex_repairs import tex_to_markdown
from figurebook.text.table_repairs import (
    fence_bare_data,
    fence_html_tables,
    frame_pipe_tables,
    pipe_aligned_columns,
    unfold_deplot,
)

CARRIAGE_RETURN = re.compile(r"\r\n?")
UNSEEN = re.compile("[\ufeff\u200b\u00ad\x00]")  # a byte-order mark, a soft hyphen
DOT_LEADER = re.compile(r" ?(?:\. ?){5,}(?=[^\s.])")  # "Pasture ........ 44 %"
# What stands around a description in JSON: {"text": "…"}
JSON_WRAPPER = re.compile(r'\A\s*(?:\{\s*"\w+":\s*)?"|"(?:(?:,\s*"[^\n]*)?\})?\s*\Z')
ALL_QUOTED = re.compile(r'\A\s*(?:alt=)?["“][^"“”]+["”]\s*\Z')  # a text that is one quotation
QUOTE_MARK = re.compile(r'(?:alt=)?["“”]')
WRITTEN_NEWLINE = re.compile(r"\\n")  # "## Title\n- a: 1", copied out of a JSON string
WRITTEN_CHARACTER = re.compile(r'\\u(?![dD][89a-fA-F]|00[01])[0-9a-fA-F]{4}|\\"')  # "\u00b0"
FENCE = re.compile(r"^```(\w*)[ \t]*\n(.*?)(?:^```[ \t]*$|\Z)", re.M | re.S)
MARKDOWN_LINE = re.compile(r"^(?:#+ |[-*] \*\*|\|? ?:?---)", re.M)  # "## Title", "|---|"
ESCAPE = re.compile(r"\\(?=[*_~#.<>|+\-])")  # "\*\*Title\*\*", "1\."
ESCAPED_BOLD = r"\*\*"
CONVERTER_MARK = re.compile(  # "<!-- PageBreak -->", "<figure>", an empty anchor
    r"(?<!`)(?:<!-- ?(?:Page\w+[^>\n]*|image ?)-->|</?(?:figure|figcaption|details|summary)>"
    r'|<span id="[^"\n]*"></span>)(?!`)'
)
FENCE_MARK = re.compile(r"^```(\w*)[ \t]*$", re.M)
SCRIPT_TAG = re.compile(r"<(su[pb])>([^<\n]{1,12})</\1>")  # "10<sup>5</sup>"
BREAK_TAG = re.compile(r"(?<!`)<br ?/?>")
LAYOUT_TAG = re.compile(r"<(/?(?:li|[uo]l|p|strong|b|h[1-4]))>")
TAGS_AS_MARKDOWN = {
    "li": "\n- ", "/li": "", "strong": "**", "/strong": "**", "b": "**", "/b": "**",
    **{f"h{level}": "\n\n" + "#" * level + " " for level in range(1, 5)},
}  # fmt: skip
ODD_BULLET = re.compile(r"(?<![^\n])([ \t]*)[•◦▪‣●○·–—](?=[ \t])")  # "• Apples: 4"
TIMES_STAR = re.compile(r"(?<=\d)\*(?=\d)")  # "5*10^3"
BULLET_SIGN = re.compile(r"^([ \t]*[-*+] +)(?=> ?\d|# of )", re.M)  # "- > 65 years: 12"

LINE = re.compile(r"[^\n]+")
# Markup in the middle of a line: "text ## Title", "| |---|", "Sales: - a - b"
FOLD_SIGN = re.compile(r"\S #{2,4} \w|\| \|:? ?-{2}|: [-*] \S.{0,200}? [-*] \S")
FOLD = re.compile(
    r" (?=#{1,4} \w)"  # before a heading
    # before a list item, but not before the dash of "5 - 7"
    r"|(?<!\d) (?=[-*] [^\s|]|\d{1,2}\. \*\*)| (?=[-*] [^\s\d|~$]|[-*] [^\s:]+:|\d{1,2}\. \*\*)"
    r"|(?<=\w) (?=\*\*[^*]+(?:\*\*:|:\*\*) [-*] )"  # before a bold line that heads a list
    r"|(?<=\|) (?=\|)|(?<=[.:]) (?=\|)|(?<=\|) (?=\*\*[^*|]+:\*\*)"  # around rows
)
RUN_ON_NUMBERS = re.compile(r"\d\d?\) [^()]* \d\d?\) [^(]*$")  # "1) Kettle: 5 2) Oven: 9"
NEXT_NUMBER = re.compile(r" (?=\d\d?\) )")
RUN_ON_HEADING = re.compile(  # "### Overview The chart compares two kinds of hotel."
    r"^(#{1,4} [^\n.]{3,80}?) (?=(?:The|This|[A-Z]\w*(?= [a-z]+ [a-z]+)) [a-z].*\.)", re.M
)
MARKUP_LANGUAGES = ("markdown", "md", "html", "latex")


def plain_lines(draft: BlockDraft) -> BlockDraft:
    """One kind of line break, no unseen characters, and no escapes of a JSON string."""
    draft = draft.sub(CARRIAGE_RETURN, "\n").sub(UNSEEN, "")
    if draft.text.count("\\n") > 2 + draft.text.strip().count("\n") * 2:
        draft = draft.sub(WRITTEN_NEWLINE, "\n").sub(JSON_WRAPPER, "")
        return draft.sub(WRITTEN_CHARACTER, lambda code: json.loads(f'"{code[0]}"'))
    return draft


def unquote(draft: BlockDraft) -> BlockDraft:
    return draft.sub(QUOTE_MARK, "") if ALL_QUOTED.match(draft.text) else draft


def unfence_markdown(draft: BlockDraft) -> BlockDraft:
    """A description that was handed over inside a code fence."""
    wrappers: set[int] = set()
    for fence in FENCE.finditer(draft.text):
        language = fence[1].lower()
        is_unnamed_markdown = language in ("", "text") and MARKDOWN_LINE.search(fence[2])
        if language in MARKUP_LANGUAGES or is_unnamed_markdown:
            wrappers |= {fence.start(), fence.end(2)}
    return draft.sub(FENCE_MARK, lambda mark: "" if mark.start() in wrappers else mark.group())


def unescape_markdown(draft: BlockDraft) -> BlockDraft:
    """Each line that has escaped bold; every line, if no bold is left unescaped."""
    if ESCAPED_BOLD not in draft.text:
        return draft
    if "**" not in draft.text:
        return draft.sub(ESCAPE, "")
    escaped = (line for line in LINE.finditer(draft.text) if line[0].count(ESCAPED_BOLD) > 1)
    return draft.sub_within(escaped, ESCAPE, "")


def drop_converter_marks(draft: BlockDraft) -> BlockDraft:
    draft = draft.sub(CONVERTER_MARK, "")
    return draft.sub(SCRIPT_TAG, lambda tag: superscript(tag[2]) if tag[1] == "sup" else tag[2])


def html_to_markdown(draft: BlockDraft) -> BlockDraft:
    """Line breaks and lists that were written as HTML, outside any table."""
    if "<table" in draft.text or ("|" in draft.text and "<li>" not in draft.text):
        return draft
    draft = draft.sub(BREAK_TAG, "\n")
    if "<li>" not in draft.text or "`" in draft.text:
        return draft
    return draft.sub(LAYOUT_TAG, lambda tag: TAGS_AS_MARKDOWN.get(tag[1], "\n\n"))


def unfold_lines(draft: BlockDraft) -> BlockDraft:
    """Headings, lists and tables whose line breaks were turned into spaces."""
    folded = [line for line in LINE.finditer(draft.text) if FOLD_SIGN.search(line[0])]
    if not folded:
        return draft
    return draft.sub_within(folded, FOLD, "\n").sub(RUN_ON_HEADING, "\\1\n")


def unfold_numbered(draft: BlockDraft) -> BlockDraft:
    """A numbered list that was written on one line."""
    folded = (line for line in LINE.finditer(draft.text) if RUN_ON_NUMBERS.match(line[0]))
    return draft.sub_within(folded, NEXT_NUMBER, "\n")


def plain_bullets(draft: BlockDraft) -> BlockDraft:
    """Give odd bullets a dash, and escape the signs that would pass for markup."""
    draft = draft.sub(DOT_LEADER, ": ")
    return draft.sub(ODD_BULLET, r"\1-").sub(BULLET_SIGN, r"\1\\").sub(TIMES_STAR, r"\\*")


REPAIRS = (
    plain_lines,
    unquote,
    unfence_markdown,
    unescape_markdown,
    html_to_markdown,
    drop_converter_marks,
    tex_to_markdown,
    unfold_deplot,
    unfold_lines,
    unfold_numbered,
    plain_bullets,
    fence_html_tables,
    pipe_aligned_columns,
    fence_bare_data,
    frame_pipe_tables,
)
