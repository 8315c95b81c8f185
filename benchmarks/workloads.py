"""Inputs of any size for speed.py, made from the corpus."""

import json
import re
import shutil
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
