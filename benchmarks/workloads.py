"""Inputs of any size for speed.py, made from the corpus."""

import csv
import json
import re
import shutil
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path

CORPUS = Path(__file__).with_name("corpus")
NAMES = sorted(path.stem for path in (CORPUS / "descriptions").iterdir())
NUMBER = re.compile(r"(?<![\w.])\d+(?:\.\d+)?(?![\w.]\d|\w)")  # the 41.5 of "(2019, 41.5)."


def variant(name: str, shift: int) -> str:
    """A description with `shift` added, modulo 10, to the last digit of each plotted value."""
    points = json.loads((CORPUS / "expected" / f"{name}.json").read_text("utf-8"))["points"]
    values = {abs(y) for _, _, _, y, *_ in points if isinstance(y, int | float)}
    values -= {x for _, _, x, *_ in points if isinstance(x, int | float)}

    def shifted(match: re.Match[str]) -> str:
        number = match[0]
        if float(number) not in values:
            return number
        return number[:-1] + str((int(number[-1]) + shift) % 10)

    return NUMBER.sub(shifted, (CORPUS / "descriptions" / f"{name}.md").read_text("utf-8"))


def write_corpus(folder: Path, copies: int) -> Path:
    """The corpus, and further copies of it that differ in their values and titles."""
    for part in ("descriptions", "expected"):
        shutil.copytree(CORPUS / part, folder / part)
    for copy in range(1, copies):
        for name in NAMES:
            text = f"---\ntitle: Copy {copy} of {name}\n---\n{variant(name, copy)}"
            (folder / "descriptions" / f"{name}-{copy}.md").write_text(text, "utf-8")
            shutil.copy(folder / f"expected/{name}.json", folder / f"expected/{name}-{copy}.json")
    return folder


def write_batch(path: Path, records: int) -> Path:
    texts = ((f"{name}-{copy}", variant(name, copy)) for copy in count() for name in NAMES)
    with path.open("w", encoding="utf-8") as batch:
        for name, text in islice(texts, records):
            print(json.dumps({"id": name, "description": text}), file=batch)
    return path


def write_tables(folder: Path, records: Path | None) -> Path:
    """Each text beside its table: those of a JSON Lines file, or else five copies of the corpus."""
    lines = records.read_text("utf-8").splitlines() if records else ()
    for number, record in enumerate(map(json.loads, lines) if records else _corpus_records(5)):
        title = json.dumps(record.get("title") or f"Chart {number}", ensure_ascii=False)
        text = f"---\ntitle: {title}\n---\n{record['text']}\n"
        (folder / f"{number}.md").write_text(text, "utf-8")
        with (folder / f"{number}.csv").open("w", newline="", encoding="utf-8") as file:
            csv.writer(file).writerows(record["table"])
    return folder


def _corpus_records(copies: int) -> Iterator[dict]:
    """The figures whose values are one panel's, each at a place of its own."""
    for name in NAMES:
        points = json.loads((CORPUS / "expected" / f"{name}.json").read_text("utf-8"))["points"]
        rows = [[str(cell or "").split("||")[0] for cell in point[1:4]] for point in points]
        if rows and len({(series, x) for series, x, _ in rows}) == len(rows):
            table = [["Series", "Position", "Value"], *rows]
            yield from ({"text": variant(name, copy), "table": table} for copy in range(copies))
