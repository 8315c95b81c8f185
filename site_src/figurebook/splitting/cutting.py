"""Decides what a text is (a document, several descriptions, or one) and cuts it accordingly."""

from figurebook.splitting.chunks import scan
from figurebook.splitting.document import cut_document, is_document
from figurebook.splitting.links import image_links
from figurebook.splitting.piece import Cut, Piece, Text
from figurebook.splitting.run_together import cut_run_together
from figurebook.splitting.unmarked import with_unmarked


def cut_text(text: Text, path: str) -> Cut:
    content = text.content
    chunks = list(scan(content))
    gathered = with_unmarked(content, chunks)
    if is_document(gathered):
        return cut_document(text, gathered, path)
    if several := cut_run_together(text, chunks):
        return several
    return Cut((Piece(content, text.lines, links=image_links(content)),))
