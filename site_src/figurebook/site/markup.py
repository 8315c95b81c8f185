"""HTML elements, for the parts of a page that are too many for a template to fill quickly."""

from html import escape


def element(tag: str, content: str, attributes: dict[str, object] | None = None) -> str:
    """`content` is HTML already. Attribute values are escaped, and those that are None left out."""
    if not attributes:
        return f"<{tag}>{content}</{tag}>"
    pairs = [f' {k}="{escape(str(value))}"' for k, value in attributes.items() if value is not None]
    return f"<{tag}{''.join(pairs)}>{content}</{tag}>"
