"""Repairs that let the Markdown parser see tables and data which are not fenced or framed."""

import re
from itertools import groupby

from figurebook.text.draft import BlockDraft

HTML_TABLE_LANGUAGE = "html-table"

DEPLOT_BREAK = re.compile(r" ?<0x0A> ?")
DEPLOT_TITLE = re.compile(r"^TITLE \|[ \t]*(\S?)", re.M)  # "TITLE | Sales by year"
HTML_TABLE = re.compile(r"<table\b(?:(?!<table\b).)*?(?:</table>|\Z)", re.S | re.I)
BARE_JSON = re.compile(  # a text that opens with {" or [{, as far as its closing bracket
    r'\A\s*[\[{]\s*[{"\'](?:[^\n]*[\]}]$(?!\n\s*[\[{])|.*?(?:^[\]}]|\Z))', re.S | re.M
)
# One key, with all the rest indented under it. A line can match in only one way, so a text that
# does not match fails in linear time.
BARE_YAML = re.compile(r"\A[a-z_]+:\n(?=(?:[^ ]* ){4})(?: .*\n)*(?: .*)?\Z")
TIKZ_PICTURE = re.compile(r"\\begin\{tikzpicture\}.*?(?:\\end\{tikzpicture\}|\Z)", re.S)
BARE_LISTS = re.compile(r"(?:^\w[\w ]{0,40} = \[[^][\n]+\]$\n?){2,}", re.M)  # "day = [1, 2, 3]"
WHOLE_TEXT = re.compile(r"\A.+", re.S)
ROW_SHAPES = (
    r"[^\n,\t|`]{0,60}(?:[,\t](?! )[^\n,\t|]{0,40})+",  # "Oslo,12,14"
    r"[^\n;:=|`]{0,40}(?:;[^\n;:=|]{0,24})+",  # "Oslo; 1,2; 1,4"
    r"[^\n,;:=|`(]{0,30}(?:, [^\n,;:=|(]{0,16}){2,}",  # "Oslo, 12, 14"
)
BARE_ROWS = tuple(re.compile(rf"(?:^{row}(?:\n|\Z)){{3,}}", re.M) for row in ROW_SHAPES)
_CELL = r"[^\s|:█■#*][^\s|:]*(?: [^\s|:]+)?"
_ALIGNED_ROW = rf'^ *[^\s|:"]+(?: [^\s|:]+)*(?: {{2,}}{_CELL}){{2,}} *$'  # "Oslo   12   14"
ALIGNED_ROWS = re.compile(rf"(?:{_ALIGNED_ROW}\n?){{3,}}", re.M)
COLUMN_EDGE = re.compile(r"^ *(?=\S)|(?P<inner>(?<=\S) {2,}(?=\S))", re.M)
BLANK_CELL = 4  # spaces
THOUSANDS_ONLY = re.compile(r"^[^,\t]*[ :]\D?\d{1,3}(?:,\d{3})+[^,\t]*$", re.M)  # "Oslo: 12,400"
NUMBER_CELL = re.compile(r"(?:^|[,;\t]) ?[^\w\s,;]{0,2}\d[^ ,;\t\n]* ?\S{0,3}(?:[,;\t]|$)", re.M)
NAMED_NUMBERS = re.compile(r"^(?![\s>]*\|)[^|]*(?:\| [^\W\d][^|\d]* \W?\d[^|]*)+$")  # "A 5 | B 7"
WHOLE_LINE = re.compile(r"^.*$", re.M)
DELIMITER_ROW = re.compile(r"[\s>|:]*-[\s|:+-]*")  # "|:--|--:|"
# A blank line between two rows of values, unless the second heads a table of its own.
GAP_IN_TABLE = re.compile(r"(?<=\|\n)\n(?=\|[^|\n]*[a-z][^\n]*\| ?\d[^\n]*$(?!\n[|: ]*--))", re.M)
CELL_EDGE = re.compile(r"(?<!\\)\|")  # "|", but not "\|"
FIELD = re.compile(r"[=:] ?\W?\d")  # "Recall = 0.4 | F1 = 0.5" is a line of fields, not a row
ITEM = re.compile(r"[\s>]*(?:[-*+]|\d+\.) ")


def unfold_deplot(draft: BlockDraft) -> BlockDraft:
    draft = draft.sub(DEPLOT_BREAK, "\n")
    return draft.sub(DEPLOT_TITLE, lambda title: f"# {title[1]}" if title[1] else "")


def fence_html_tables(draft: BlockDraft) -> BlockDraft:
    fence = "`" * 8
    return draft.sub(HTML_TABLE, lambda m: f"\n{fence}{HTML_TABLE_LANGUAGE}\n{m[0]}\n{fence}\n")


def pipe_aligned_columns(draft: BlockDraft) -> BlockDraft:
    """A table that is set out with spaces. Its header may have no first cell."""
    return draft.sub_within(ALIGNED_ROWS.finditer(draft.text), COLUMN_EDGE, _pipe)


def _pipe(gap: re.Match[str]) -> str:
    if gap["inner"]:
        return " | "
    return "| | " if len(gap[0]) > BLANK_CELL else "| "


def fence_bare_data(draft: BlockDraft) -> BlockDraft:
    """JSON, TikZ, lists of code, YAML or CSV that stand in the text with no fence."""
    if "```" in draft.text:
        return draft
    if BARE_JSON.match(draft.text):
        return draft.sub(BARE_JSON, _fenced("json"))
    if TIKZ_PICTURE.search(draft.text):
        return draft.sub(TIKZ_PICTURE, _fenced("tikz"))
    if BARE_LISTS.search(draft.text):
        return draft.sub(BARE_LISTS, _fenced("python"))
    if BARE_YAML.match(draft.text) and "**" not in draft.text:
        return draft.sub(WHOLE_TEXT, _fenced("yaml"))
    for rows in BARE_ROWS:
        if tables := [match for match in rows.finditer(draft.text) if _is_csv(match[0])]:
            return draft.sub_within(tables, rows, _fenced("csv"))
    return draft


def _fenced(language: str) -> str:
    """A replacement that puts the whole match in a code fence."""
    return f"```{language}\n\\g<0>\n```\n"


def _is_csv(rows: str) -> bool:
    delimiter = next(sign for sign in "\t;," if sign in rows)
    widths = {row.count(delimiter) for row in rows.splitlines() if '"' not in row}
    is_list = ITEM.match(rows) or (delimiter == "," and THOUSANDS_ONLY.search(rows))
    return len(widths) == 1 and not is_list and bool(NUMBER_CELL.search(rows))


def frame_pipe_tables(draft: BlockDraft) -> BlockDraft:
    """Set each run of rows apart from its neighbours, and give it the delimiter row it lacks."""
    if "|" not in draft.text:
        return draft
    draft = draft.sub(GAP_IN_TABLE, "")
    before: dict[int, str] = {}
    after: dict[int, str] = {}
    for is_row, group in groupby(WHOLE_LINE.finditer(draft.text), lambda line: _is_row(line[0])):
        rows = list(group)
        if not is_row or len(rows) < 2 or all(NAMED_NUMBERS.search(row[0]) for row in rows):
            continue
        header = rows[0][0]
        margin = header[: len(header) - len(header.lstrip(" \t>"))]
        before[rows[0].start()] = margin + "\n"
        after[rows[-1].start()] = "\n" + margin
        width, below = (_width(row[0].removeprefix(margin)) for row in rows[:2])
        if not DELIMITER_ROW.fullmatch(rows[1][0]) or below != width:
            after[rows[0].start()] = "\n" + margin + "|---" * width + "|"
    return draft.sub(
        WHOLE_LINE, lambda m: before.get(m.start(), "") + m[0] + after.get(m.start(), "")
    )


def _width(row: str) -> int:
    return len(CELL_EDGE.findall(row.strip().removeprefix("|").removesuffix("|"))) + 1


def _is_row(line: str) -> bool:
    if line.lstrip(" \t>").startswith("|"):
        return True
    return "|" in line and "$" not in line and not FIELD.search(line) and not ITEM.match(line)
