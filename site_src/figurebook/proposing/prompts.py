"""What a model is sent: the bodies of chat completion requests."""

import base64
import json
from functools import cache
from importlib.resources import files
from typing import Any

import msgspec
from msgspec import Struct

from figurebook.arithmetic.table import DIMS
from figurebook.arithmetic.tabulating import table_of
from figurebook.grounding.names import LabelFinder
from figurebook.grounding.plain import PlainText, TextRange
from figurebook.model.proposal import Proposal
from figurebook.model.source import Image, Source
from figurebook.reading.figure import read_figure
from figurebook.text.outline import parse_outline

Body = dict[str, Any]

MOST_LABELS = 60  # of one kind; of more, only those are sent that the text mentions
DESCRIBE = (  # as docs/reading.md gives it
    "Name the kind of chart and its title. Give each axis's title, unit, range and scale, and the "
    "legend with its colours. Then list every value under its panel and series, as "
    '"position: value", with ~ before an estimate. Put your commentary last, under the heading '
    '"Observations".'
)


class Model(Struct, frozen=True):
    name: str
    max_tokens: int | None = None

    def request(self, **parts: object) -> Body:
        """No setting is sent unasked: some hosted models refuse even a temperature."""
        limit = {"max_tokens": self.max_tokens} if self.max_tokens else {}
        return {"model": self.name, **parts, **limit}


def proposal_request(source: Source, model: Model) -> Body:
    """The description, and a data file's labels. Its values stay here."""
    outline = parse_outline(source.text, source.lines)
    plain = PlainText(source, outline)
    question = f"<description>\n{plain.text}</description>"
    if source.table:
        table = table_of(read_figure(source, outline))
        names, whole = LabelFinder(table, plain, {}), [TextRange(0, len(plain.text))]
        labels: dict[str, list[str]] = {
            dim: [x for x in own if len(own) <= MOST_LABELS or names.labels([x], whole)]
            for dim in DIMS
            if (own := table.labels(dim))
        }
        measures = (measure.title or measure.unit for measure in table.measures)
        labels["measured"] = sorted(set(filter(None, measures)))
        question += f"\nThe chart's labels: {json.dumps(labels, ensure_ascii=False)}"
    return model.request(
        messages=[
            {"role": "system", "content": _instructions()},
            {"role": "user", "content": question},
        ],
        response_format={
            "type": "json_schema",
            "json_schema": {"name": "proposal", "schema": _schema()},
        },
    )


def description_request(image: Image, model: Model) -> Body:
    kind = {".jpg": "jpeg"}.get(image.suffix, image.suffix[1:])
    url = f"data:image/{kind};base64,{base64.b64encode(image.content).decode()}"
    parts = [{"type": "image_url", "image_url": {"url": url}}, {"type": "text", "text": DESCRIBE}]
    return model.request(messages=[{"role": "user", "content": parts}])


@cache
def _instructions() -> str:
    return files("figurebook.proposing").joinpath("instructions.md").read_text("utf-8")


@cache
def _schema() -> Body:
    """OpenAI wants an object at the root, not a reference to one."""
    _, records = msgspec.json.schema_components([Proposal])
    return {**records.pop("Proposal"), "$defs": records}
