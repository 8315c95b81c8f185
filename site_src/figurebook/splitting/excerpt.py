"""Text that knows the file's line for each of its own."""

from collections.abc import Iterable

from msgspec import Struct


class Excerpt(Struct, frozen=True):
    text: str
    lines: tuple[int, ...]

    @classmethod
    def on_line(cls, text: str, line: int) -> "Excerpt":
        """For text that has no lines in its file, as a string of JSON has none."""
        return cls(text, (line,) * (text.count("\n") + 1))

    def part(self, start: int, end: int) -> "Excerpt":
        first = self.text.count("\n", 0, start)
        text = self.text[start:end]
        return Excerpt(text, self.lines[first : first + text.count("\n") + 1])

    def stripped(self) -> "Excerpt":
        return self.part(len(self.text) - len(self.text.lstrip()), len(self.text.rstrip()))


def joined(parts: Iterable[Excerpt]) -> Excerpt:
    """With an empty line between two, unless they stood on neighbouring lines. It ends its line."""
    texts: list[str] = []
    lines: list[int] = []
    for part in parts:
        if lines and part.lines[0] != lines[-1] + 1:
            texts.append("")
            lines.append(min(lines[-1] + 1, part.lines[0]))
        texts.append(part.text)
        lines += part.lines
    whole = Excerpt("\n".join(texts), tuple(lines)).stripped()
    return Excerpt(whole.text + "\n", (*whole.lines, whole.lines[-1]))
