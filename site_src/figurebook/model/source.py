"""One figure's input, as loaded from the user's files."""

from msgspec import Struct

from figurebook.model.data_table import DataTable
from figurebook.model.diagnostic import Diagnostic
from figurebook.model.proposal import Answer
from figurebook.model.settings import Overrides

STANDARD_INPUT = "<stdin>"  # its path, which is "-" on the command line


class Image(Struct, frozen=True):
    """The original picture."""

    suffix: str  # ".png"
    content: bytes


class RecordDetails(Struct, frozen=True):
    """What `check` reports of a batch's record."""

    fields: dict[str, str]  # those that `keep` names, each as JSON
    removed: tuple[tuple[int, int], ...] = ()  # what was taken out of its text, in that order

    def offset(self, offset: int) -> int:
        """Where a character of `Source.text` stands in the record's own text."""
        for start, end in reversed(self.removed):
            offset += end - start if offset >= start else 0
        return offset


class Source(Struct, frozen=True):
    text: str  # with "\n" line ends and no front matter
    path: str = "description.md"  # inside the source folder, with "/"
    slug: str = "description"
    position: int = 1  # among the figures of its file
    record_id: str | None = None  # of a batch's record, as written
    record: RecordDetails | None = None
    lines: tuple[int, ...] = ()  # the file's line for each line of `text`; empty when they agree
    section: str | None = None  # its folder, or its document's title
    document: str | None = None  # the title of the document that it was cut from
    label: str = "Figure"  # or "Exhibit", as its document has it
    number: str | None = None  # "3" for "Figure 3"
    page: int | None = None  # of its document, from 1
    caption: str | None = None  # without "Figure 3:"
    kind_hint: str | None = None  # a converter's word for the picture: "bar", "natural_image"
    incidental: bool = False  # a document's or batch's logo or photo: not for the gallery
    data_name: str = "description.csv"  # where a corrected data.csv is to be saved
    table: DataTable | None = None
    table_refusal: Diagnostic | None = None  # why its data file gave no table
    image: Image | None = None
    overrides: Overrides = Overrides()
    ruled_elsewhere: tuple[str, ...] = ()  # words of rulings meant for others in its file
    answer: Answer | None = None  # a model's current proposal

    @property
    def has_own_table(self) -> bool:
        """Whether its record gave it a table, or one that was refused."""
        given = self.table or self.table_refusal
        return given is not None and given.path == self.path and self.record is not None

    @property
    def first_line(self) -> int:
        return self.lines[0] if self.lines else 1
