"""A description's text as its outline."""

from collections.abc import Sequence

from figurebook.model.outline import Block
from figurebook.text.blocks import flat_blocks
from figurebook.text.draft import BlockDraft
from figurebook.text.nesting import nest
from figurebook.text.repairs import REPAIRS


def parse_outline(text: str, lines: Sequence[int] = ()) -> Block:
    """`lines` gives the file's line for each line of the text, where they differ."""
    draft = BlockDraft.of(text, lines)
    for repair in REPAIRS:
        draft = repair(draft)
    return nest(flat_blocks(draft))
