"""Decides what a text is (a document, several descriptions, or one) and cuts it accordingly."""

from functools import lru_cache

from msgspec import structs

from figurebook.model.diagnostic import Diagnostic
from figurebook.splitting.chunks import scan
from figurebook.splitting.documents import signs
from figurebook.splitting.documents.figures import cut_document, group_pictures
from figurebook.splitting.documents.merging import merge_json
from figurebook.splitting.excerpt import Excerpt
from figurebook.splitting.links import image_links
from figurebook.splitting.piece import Cut, Piece
from figurebook.splitting.run_together import cut_run_together, second_figure

_READ_AS_ONE = (
    "another figure seems to start here, but the file is read as one; "
    'if it does, put a heading such as "## Figure 2" above each figure'
)


@lru_cache(maxsize=512)  # `serve` cuts every file again after each save
def cut_text(whole: Excerpt, path: str) -> Cut:
    chunks = list(scan(whole))
    document = group_pictures(chunks)
    if signs.is_converted(whole.text, document) or signs.has_body(document):
        return cut_document(document, path)
    has_several = signs.has_several_figures(document)
    is_captioned_below = has_several and signs.has_captions_below(document)
    if not is_captioned_below and (several := cut_run_together(chunks)):
        return several
    if has_several:
        return cut_document(document, path)
    line = second_figure(chunks)
    warnings = (Diagnostic("warning", path, line, _READ_AS_ONE),) if line else ()
    return Cut((Piece(whole, links=image_links(whole.text)),), diagnostics=warnings)


def cut_with_json(whole: Excerpt, cut: Cut, of_json: Cut, private: str, path: str) -> Cut:
    """`cut` is that of the text alone, and `of_json` that of the same conversion's JSON.

    `private` are the lines that were taken out of the text.
    """
    if cut.is_document:
        return merge_json(whole, cut, of_json, private)
    chunks = group_pictures(list(scan(whole)))
    is_same = any(chunk.converter for chunk in chunks)
    both = merge_json(whole, cut_document(chunks, path) if is_same else cut, of_json, private)
    if is_same and len(both.pieces) == len(cut.pieces) == 1:  # it keeps the slug of its file
        return structs.replace(both, pieces=(structs.replace(both.pieces[0], name=None),))
    return both
