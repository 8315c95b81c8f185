"""Reads converters' JSON into the chunks that their Markdown gives, with exact edges and pages."""

import json
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import product
from typing import Any

import msgspec
from msgspec import structs

from figurebook.sources import limits
from figurebook.sources.conversions import JsonForm
from figurebook.sources.private_text import public_part
from figurebook.sources.refusal import RefusalError
from figurebook.sources.text_file import well_formed
from figurebook.splitting.chunks import Chunk, scan
from figurebook.splitting.converters import DOCLING, MARKUP_COMMENT, MINERU, Converter
from figurebook.splitting.documents.markup import Picture, hint_of
from figurebook.splitting.documents.pipe_table import pipe_table
from figurebook.splitting.excerpt import Excerpt
from figurebook.splitting.wording import CAPTION, CREDIT, plain

JsonValue = Any

_STRING_FIELD = re.compile(r'\s*(?:"\w+":\s*)?(".{20,100000}"),?')  # on a line of its own


class _Reader:
    def __init__(self, written: str, first_line: int) -> None:
        self._first_line = first_line
        self._size = 0
        self._lines: dict[str, int] = {}  # of each string, where the JSON is indented
        for number, line in enumerate(written.split("\n"), first_line):
            with suppress(ValueError):
                if field := _STRING_FIELD.fullmatch(line):
                    self._lines.setdefault(json.loads(field[1]), number)

    def excerpt(self, text: str) -> Excerpt:
        self._size += len(text)
        limits.DOCUMENT.check(self._size)
        public = public_part(well_formed(text).replace("\r\n", "\n"), MARKUP_COMMENT).text
        return Excerpt.on_line(public, self._lines.get(text, self._first_line))

    def prose(self, text: str, page: int | None, is_heading: bool = False) -> Iterator[Chunk]:
        return scan(self.excerpt(f"## {text}" if is_heading else text), page)

    def picture(
        self, picture: Picture, texts: list[str], around: list[str], page: int | None
    ) -> Chunk:
        """`around` are its captions and then its footnotes, of which the first may be empty."""
        description = tuple(each for each in map(self.excerpt, texts) if each.text.strip())
        titles = [plain(self.excerpt(text).text) for text in around]
        credits = (credit[1] for credit in map(CREDIT.search, titles) if credit)
        return Chunk(
            "picture",
            Excerpt.on_line("", description[0].lines[0] if description else self._first_line),
            title=next(filter(CAPTION.match, titles), titles[0] if titles else ""),
            picture=structs.replace(picture, description=description, is_whole=True),
            credit=next(credits, None),
            page=page,
        )

    def table(self, text: str, captions: list[str], page: int | None) -> Iterator[Chunk]:
        """A chart that was taken for a table is known by its caption."""
        if any(map(CAPTION.match, captions)):
            yield self.picture(Picture(Converter()), [text], captions, page)


def _docling(reader: _Reader, document: JsonValue) -> Iterator[Chunk]:
    def item_at(reference: JsonValue) -> JsonValue:
        _, collection, index = reference.get("$ref", reference.get("cref")).split("/")
        return document[collection][int(index)]

    waiting, seen = document["body"]["children"][::-1], set()
    while waiting:
        item = item_at(waiting.pop())
        if id(item) in seen or item.get("content_layer", "body") != "body":
            continue
        seen.add(id(item))
        page = item["prov"][0]["page_no"] if item.get("prov") else None
        captions, notes = ([item_at(r) for r in item.get(k, ())] for k in ("captions", "footnotes"))
        seen.update(map(id, captions + notes))
        around = [*([each["text"] for each in captions] or [""]), *(n["text"] for n in notes)]
        if item["label"] in ("picture", "chart") and "text" not in item and "captions" in item:
            yield reader.picture(*_docling_picture(item), around, page)
            continue
        if item["label"] == "table":
            yield from reader.table(_docling_table(item["data"]), around, page)
        elif item.get("text"):
            is_heading = item["label"] in ("title", "section_header")
            yield from reader.prose(item["text"], page, is_heading)
        waiting += item.get("children", [])[::-1]


def _docling_picture(item: JsonValue) -> tuple[Picture, list[str]]:
    """`meta` has the fields that older releases list as `annotations`."""
    older = {each["kind"]: each for each in item.get("annotations", ())[::-1]}
    fields = older | {name: field for name, field in (item.get("meta") or {}).items() if field}
    classes = fields.get("classification", {})
    classes = classes.get("predictions") or classes.get("predicted_classes") or [{}]
    likeliest = max(classes, key=lambda each: each.get("confidence") or 0).get("class_name")
    chart = fields.get("tabular_chart") or fields.get("tabular_chart_data")
    texts = [fields.get("description", {}).get("text", "")]
    texts += [_docling_table(chart["chart_data"])] if chart else []
    link = (item.get("image") or {}).get("uri")
    return Picture(DOCLING, link=link, hint=hint_of(likeliest)), texts


def _docling_table(data: JsonValue) -> str:
    height, width = data["num_rows"], data["num_cols"]
    limits.CELLS.check(max(height, 1) * max(width, 1))
    rows, filled = [[""] * width for _ in range(height)], 0
    for cell in data["table_cells"]:
        down, across = (
            range(cell[f"start_{way}_offset_idx"], min(cell[f"end_{way}_offset_idx"], most))
            for way, most in (("row", height), ("col", width))
        )
        limits.CELLS.check(filled := filled + len(down) * len(across))
        for row, column in product(down, across):
            rows[row][column] = cell["text"]
    return pipe_table(rows) if height and width else ""


def _mineru(reader: _Reader, items: JsonValue) -> Iterator[Chunk]:
    for item in items:
        form, page = item["type"], item["page_idx"] + 1
        captions = item.get(f"{form}_caption") or item.get("img_caption") or [""]
        around = [*captions, *item.get(f"{form}_footnote", ())]
        if form in ("image", "chart"):
            picture = Picture(MINERU, link=item.get("img_path"), hint=hint_of(item.get("sub_type")))
            yield reader.picture(picture, [item.get("content") or ""], around, page)
        elif form == "table":
            yield from reader.table(item.get("table_body", ""), around, page)
        elif form == "text":
            yield from reader.prose(item["text"], page, bool(item.get("text_level")))


def _mineru_pages(reader: _Reader, pages: JsonValue) -> Iterator[Chunk]:
    """The second version of the list has the same items, by page, with each text in spans."""

    def text(spans: JsonValue) -> str:
        return "".join(str(span.get("content", "")) for span in spans)

    def flattened(item: JsonValue, index: int) -> JsonValue:
        form, content = item["type"], item["content"]
        if form in ("title", "paragraph"):
            fields = {"type": "text", "text": text(content[f"{form}_content"])}
            return fields | {"text_level": content.get("level"), "page_idx": index}
        return item | {
            **{key: [text(content[key])] for key in content if key.endswith(("caption", "note"))},
            "content": content.get("content"),
            "table_body": content.get("html", ""),
            "img_path": content.get("image_source", {}).get("path"),
            "page_idx": index,
        }

    return _mineru(reader, (flattened(item, n) for n, page in enumerate(pages) for item in page))


def _landing_ai(reader: _Reader, response: JsonValue) -> Iterator[Chunk]:
    for chunk in response.get("data", response).get("chunks", ()):
        yield from reader.prose(chunk["markdown"], chunk["grounding"]["page"] + 1)


def _mistral(reader: _Reader, response: JsonValue) -> Iterator[Chunk]:
    """A page is Markdown, and each of its images has its description beside that."""
    for page in response.get("response", {}).get("body", response)["pages"]:
        images = {image["id"]: image for image in page.get("images", ())}
        for chunk in reader.prose(page["markdown"], page["index"] + 1):
            if image := images.get(chunk.picture.link):
                hint, texts = _annotation(image.get("image_annotation") or "")
                link = image.get("image_base64") or image["id"]
                picture = structs.replace(chunk.picture, link=link, hint=hint_of(hint))
                yield reader.picture(picture, texts, [], chunk.page)
            else:
                yield chunk


def _annotation(written: str) -> tuple[str | None, list[str]]:
    """The kind and the description in an annotation, whose fields are the user's own choice."""
    try:
        fields = dict(json.loads(written))
    except (ValueError, TypeError):
        return None, [written]
    kinds = [key for key, value in fields.items() if "type" in key and isinstance(value, str)]
    texts = [
        value
        if isinstance(value, str)
        else f"```json\n{json.dumps(value, ensure_ascii=False)}\n```"
        for key, value in fields.items()
        if key not in kinds and value and isinstance(value, str | list | dict)
    ]
    return fields[kinds[0]] if kinds else None, texts


_FORMS: dict[JsonForm, Callable[[_Reader, JsonValue], Iterator[Chunk]]] = {
    "docling": _docling,
    "mineru": _mineru,
    "mineru-pages": _mineru_pages,
    "landing-ai": _landing_ai,
    "mistral": _mistral,
}


def chunks_of_json(
    form: JsonForm, parsed: JsonValue, written: str = "", line: int = 1
) -> list[Chunk]:
    """`written` is the JSON's own text, which starts on `line` of its file."""
    try:
        chunks = list(_FORMS[form](_Reader(written, line), parsed))
        for chunk in chunks:  # these two are passed on as they were found
            msgspec.convert((chunk.page, chunk.picture.link), tuple[int | None, str | None])
    except (LookupError, TypeError, AttributeError, ValueError, RecursionError) as error:
        problem = "not the JSON that its converter writes, as a field is missing or of another type"
        raise RefusalError(f"{problem}; convert it again, or use the Markdown", line) from error
    return chunks
