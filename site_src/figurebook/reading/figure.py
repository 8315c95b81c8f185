"""The reader, top to bottom: frame, binding, reconciling, layout, and the user's last word."""

from collections.abc import Sequence
from pathlib import PurePosixPath

from msgspec.structs import replace

from figurebook.model.figure import Figure
from figurebook.model.outline import Block
from figurebook.model.source import Source
from figurebook.reading.binding.datum import Datum
from figurebook.reading.binding.walk import data_in
from figurebook.reading.data_files.data_file import with_data_file
from figurebook.reading.description import Description
from figurebook.reading.layout.checks import checks
from figurebook.reading.layout.figures import figure_from
from figurebook.reading.offers.joining import Joined, joined
from figurebook.reading.offers.offer import Offer
from figurebook.reading.overrides import with_overrides
from figurebook.sources.tables.export import is_export


def read_figure(source: Source, outline: Block) -> Figure:
    description = Description.of(source, outline)
    data = _data(description) if _needs_own_values(source, outline) else []
    return _finished(figure_from(data, description), source, description)


def read_with_offer(source: Source, outline: Block, offer: Offer) -> Joined:
    """The same, with the values that a model pointed out."""
    description = Description.of(source, outline)
    found = joined(offer, _data(description), description)
    return replace(found, figure=found.figure and _finished(found.figure, source, description))


def _needs_own_values(source: Source, outline: Block) -> bool:
    """Beside a data file, only listed values are checked as values: prose is checked as claims."""
    if source.table is None or is_export(source.table.rows[0].cells):
        return True
    return any(block.is_entry for block in outline.walk())


def _data(description: Description) -> Sequence[Datum]:
    return [] if description.frame.form.kind == "diagram" else data_in(description)


def _finished(figure: Figure, source: Source, description: Description) -> Figure:
    figure = with_data_file(figure, source, description)
    figure = with_overrides(replace(figure, title=figure.title or _file_title(source)), source)
    return replace(figure, diagnostics=(*figure.diagnostics, *checks(figure, source)))


def _file_title(source: Source) -> str:
    name = PurePosixPath(source.path).stem.replace("-", " ").replace("_", " ")
    return name[:1].upper() + name[1:] + (f" ({source.position})" if source.position > 1 else "")
