"""LaTeX as MathML, which browsers draw with no script."""

import html
from functools import lru_cache
from xml.etree.ElementTree import Element

from figurebook.site.markup import element

# latex2mathml passes on whatever \href, \style and \text are given, so only these are kept.
TAGS = frozenset(
    {"math", "mrow", "mi", "mn", "mo", "mtext", "mspace", "mstyle", "mpadded", "mphantom"}
    | {"msub", "msup", "msubsup", "munder", "mover", "munderover", "mfrac", "msqrt", "mroot"}
    | {"mtable", "mtr", "mtd"}
)
ATTRIBUTES = frozenset(
    {"accent", "columnalign", "displaystyle", "fence", "form", "linethickness", "mathvariant"}
    | {"movablelimits", "separator", "stretchy"}
)


@lru_cache(maxsize=1024)
def mathml(tex: str) -> str:
    """A formula that cannot be converted is shown as its source."""
    from latex2mathml.converter import convert_to_element

    try:
        return _serialise(convert_to_element(tex))
    except Exception:  # the converter has no base class for its errors
        return element("code", html.escape(tex))


def _serialise(node: Element) -> str:
    text = html.escape(html.unescape(node.text or ""))
    return element(
        node.tag if node.tag in TAGS else "mrow",
        text + "".join(map(_serialise, node)),
        {key: value for key, value in node.attrib.items() if key in ATTRIBUTES},
    )
