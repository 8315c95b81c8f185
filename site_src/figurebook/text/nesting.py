"""Nest blocks under what introduces them, whether or not their indentation survived.

Headings and indentation decide, where there are any. Elsewhere a line that acts as a heading (an
*opener*: "**Left panel**", "Values:") holds what follows, until an opener of the same shape.
"""

import re
from dataclasses import dataclass, field

from msgspec.structs import replace

from figurebook.model.outline import Block
from figurebook.text.blocks import Placed

ASIDE = re.compile(r"\([^()]*\)")
FIELD_NAME = re.compile(  # "Data Points", as against the name of a series or a panel
    r"(?i)\W*(?:(?:approx\w*|estimated|key|visual|extracted|specific|notable) )*"
    r"(?:data|values|points|trends?|entries|legends?|[xy][- ]ax[ie]s|axes|readings|coordinates"
    r"|categories|labels|markers|observations|analysis|summary|notes)\b"
)
# A line that heads others with no markup: "(a) Dry", "Panel B", "Northern sites"
PLAIN_TITLE = re.compile(
    r"(?:\(?[a-hA-H]\) |Panel ).{1,60}|(?!\d+ [-–—] )[^:=→>|.]{1,50}[^\W\d]\)?"
)
LABELLED = re.compile(r"[^:.]{1,60}[:→=]")
LONGEST_ENTRY = 240  # characters; a longer paragraph with a colon is prose
DEEPEST = 24  # levels
INDENT = 2  # spaces; a smaller step is only ragged


@dataclass(frozen=True)
class OpenerShape:
    """What openers of one rank have in common."""

    kind: str
    numbered: bool
    bold: bool
    bare: bool  # nothing follows its label
    field_name: bool


@dataclass
class Node:
    placed: Placed
    shape: OpenerShape | None  # None unless it is an opener
    height: int = 0  # how many openers stand in a row, from this one on
    children: list["Node"] = field(default_factory=list)

    @property
    def block(self) -> Block:
        return self.placed.block

    def frozen(self) -> Block:
        below = tuple(child.frozen() for child in self.children)
        return replace(self.block, children=below) if below else self.block


def nest(blocks: list[Placed]) -> Block:
    nodes = [Node(placed, _shape(blocks, index)) for index, placed in enumerate(blocks)]
    height = 0
    for node in reversed(nodes):
        node.height = height = height + 1 if node.shape else 0
    stack = [Node(Placed(Block("root"), 0, False), None)]
    for node in nodes:
        del stack[min(_depth(stack, node), DEEPEST) :]
        stack[-1].children.append(node)
        stack.append(node)
    return stack[0].frozen()


def _depth(stack: list[Node], node: Node) -> int:
    """How much of the stack of open blocks stays open above this one."""
    depth = len(stack)
    while not _may_hold(stack[depth - 1], node):
        depth -= 1
    if stack[depth - 1].shape and not stack[depth - 1].children:
        return depth
    peer = _peer(stack[:depth], node)
    if peer:
        return peer
    while not _holds(stack[depth - 1], node):
        depth -= 1
    return depth


def _peer(stack: list[Node], node: Node) -> int | None:
    """The depth of the open block that this one is the next of."""
    level = [
        (depth, other)
        for depth, other in reversed(list(enumerate(stack)))
        if other.shape and abs(other.placed.indent - node.placed.indent) < INDENT
    ]
    number = node.block.number
    next_in_list = [d for d, other in level if number and other.block.number == number - 1]
    last = stack[-1].children[-1].block.number if stack[-1].children else None
    if number and last == number - 1:
        return None
    alike = [(depth, other) for depth, other in level if other.shape == node.shape]
    as_high = [depth for depth, other in alike if other.height == node.height]
    return next(iter(next_in_list + as_high + [depth for depth, _ in alike]), None)


def _may_hold(parent: Node, node: Node) -> bool:
    """Whether kinds, heading levels and indentation allow it."""
    above, block = parent.block, node.block
    if above.kind in ("root", "heading"):
        return block.kind != "heading" or block.level > above.level
    if block.kind in ("heading", "rule") or above.kind not in ("item", "paragraph"):
        return False
    step = node.placed.indent - parent.placed.indent
    if abs(step) >= INDENT:
        return step > 0 and (above.kind == "item" or parent.shape is not None)
    was_indented = parent.children and _is_indented(parent.children[0], parent)
    return parent.shape is not None and not (was_indented and above.kind == "item")


def _is_indented(node: Node, parent: Node) -> bool:
    return node.placed.indent >= parent.placed.indent + INDENT


def _holds(parent: Node, node: Node) -> bool:
    """Whether an opener that may hold this block still does, after its earlier children."""
    if not _may_hold(parent, node):
        return False
    if not parent.shape or not parent.children or _is_indented(node, parent):
        return True
    first, block = parent.children[0].block, node.block
    if block.kind == "paragraph":
        return _holds_paragraph(parent, parent.shape, node)
    if parent.block.kind == "item" and block.kind == "item" and not parent.shape.numbered:
        return _starts_bold(first) or not _starts_bold(block) or not parent.shape.bare
    return True


def _holds_paragraph(parent: Node, shape: OpenerShape, node: Node) -> bool:
    last = parent.children[-1]
    after_list = last.block.kind != "paragraph"
    is_title = shape.kind == "paragraph" and shape.bare and not parent.block.text.endswith(":")
    if node.shape:
        return (is_title or shape.bold or shape.numbered) and not (node.shape.bold and after_list)
    if after_list or shape.kind == "item":
        return node.placed.tight and not after_list
    if node.placed.tight:
        return True
    if LABELLED.match(node.block.text) and len(node.block.text) < LONGEST_ENTRY:
        return not last.placed.tight or len(parent.children) == 1
    return is_title and not last.children and not LABELLED.match(last.block.text)


def _shape(blocks: list[Placed], index: int) -> OpenerShape | None:
    block = blocks[index].block
    if block.kind not in ("item", "paragraph") or not _opens(blocks, index):
        return None
    text = ASIDE.sub("", block.text).strip()
    bare = ":" not in text[:-1] or _is_bold_title(block)
    named = bool(FIELD_NAME.match(text))
    return OpenerShape(block.kind, block.number is not None, _starts_bold(block), bare, named)


def _opens(blocks: list[Placed], index: int) -> bool:
    if index + 1 == len(blocks):
        return False
    block, following = blocks[index].block, blocks[index + 1]
    if block.text.rstrip().endswith(":"):
        return True
    leads_list = following.block.kind in ("item", "table") and following.block.number is None
    if block.kind == "paragraph":
        if _is_bold_title(block) or (leads_list and (following.tight or _starts_bold(block))):
            return True
        return _is_plain_title(block) and not _is_plain_title(following.block)
    if block.number is not None and leads_list and following.tight:
        return True
    return _is_bold_title(block) and not _in_legend(blocks, index)


def _in_legend(blocks: list[Placed], index: int) -> bool:
    """Whether a bold item stands in a row of its like, as "**Name** (blue)" does in a legend."""
    here = blocks[index]
    return any(
        other.block.kind == "item"
        and other.indent == here.indent
        and _is_bold_title(other.block)
        and (other.block.number is None) == (here.block.number is None)
        and "(" in other.block.text
        and "(" in here.block.text
        for other in (*blocks[max(index - 1, 0) : index], blocks[index + 1])
    )


def _is_bold_title(block: Block) -> bool:
    rest = "".join(run.text for run in block.runs if "strong" not in run.styles)
    return _starts_bold(block) and not ASIDE.sub("", rest).strip()


def _is_plain_title(block: Block) -> bool:
    return block.kind == "paragraph" and bool(PLAIN_TITLE.fullmatch(block.text.strip()))


def _starts_bold(block: Block) -> bool:
    return bool(block.runs) and "strong" in block.runs[0].styles
