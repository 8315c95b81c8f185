"""The repair that turns LaTeX's lists, tables and emphasis into Markdown."""

import re

from figurebook.text.draft import BlockDraft

BOLD = re.compile(r"\\textbf\{([^{}]*)\}")
ITALIC = re.compile(r"\\(?:textit|emph|caption)\{([^{}]*)\}")
ENVIRONMENT = re.compile(
    r"\\(?:begin|end)\{(?:itemize|enumerate|array|tab[a-z]+|figure|center)\}.*"
)
RULE = re.compile(r"\\(?:hline|toprule|midrule|bottomrule|centering)\b[ \t]*\n?")
TINT_OR_RULE = re.compile(r"\\(?:rowcolor|cellcolor|cmidrule|cline)(?:\(\w+\))?\{[^{}]*\} ?")
CELL_WRAPPER = re.compile(r"\\(?:underline|multirow\{\d+\}\{[^{}]*\})\{([^{}]*)\}")
DISPLAYED_ARRAY = re.compile(  # an array alone between "$$" lines
    r"^(?:\\\[|\$\$)\n(\\begin\{array[^$]{1,4000}?array\})\n(?:\\\]|\$\$)$", re.M
)
ITEM = re.compile(r"\\item\b")
TABULAR_ROW = re.compile(r"^(?=.*&)(.*?)(?:\\\\.*)?$", re.M)  # "A & 1 & 2 \\\\"
CELL_BREAK = re.compile(r"(?<!\\)&")


def tex_to_markdown(draft: BlockDraft) -> BlockDraft:
    draft = draft.sub(DISPLAYED_ARRAY, r"\1")
    if "\\begin{tabular" in draft.text or "\\begin{array" in draft.text:
        draft = draft.sub(TINT_OR_RULE, "").sub(CELL_WRAPPER, r"\1")
        draft = draft.sub(TABULAR_ROW, r"| \1").sub(CELL_BREAK, "|")
    draft = draft.sub(BOLD, r"**\1**").sub(ITALIC, r"*\1*")
    return draft.sub(ENVIRONMENT, "").sub(RULE, "").sub(ITEM, "-")
