"""HTML elements, for the parts of a page that are too many for a template to fill quickly."""

from markupsafe import escape


def element(tag: str, content: str, attributes: dict[str, object] | None = None) -> str:
    """`content` is HTML already. Attribute values are escaped, and those that are None left out."""
    if not attributes:
        return f"<{tag}>{content}</{tag}>"
    pairs = [f'{key}="{escape(value)}"' for key, value in attributes.items() if value is not None]
    return f"<{' '.join([tag, *pairs])}>{content}</{tag}>"
