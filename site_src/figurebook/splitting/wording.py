"""The words by which a description is told from other prose."""


def is_incidental(text: str, kind_hint: str | None) -> bool:
    return False
